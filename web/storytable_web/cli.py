"""The installed `storytable` command. Not shipped to the browser."""

import argparse
import re
import sys
from pathlib import Path

from storytable import StorytableError
from storytable.documents import check_size
from storytable.u import adventures
from storytable.words import tidy
from storytable_web import __version__, hosting
from storytable_web.kit.alphabets import decode
from storytable_web.kit.publishing.website import Publication, website
from storytable_web.storytime import deckfiles
from storytable_web.storytime.deckfiles import commands
from storytable_web.storytime.deckfiles.signatures import office_form, why_unreadable
from storytable_web.storytime.workshop import share_deck
from storytable_web.u.adventures import command as adventure_command
from storytable_web.u.adventures import sharing

SITE = Path(__file__).with_name("site")


def _site() -> Path:
    if not (SITE / "index.html").is_file():
        raise StorytableError("This copy has no built site. In a checkout, run: python3 build.py serve")
    return SITE


def _serve(options: argparse.Namespace) -> int:
    hosting.serve(_site(), options)
    return 0


def _is_adventure(text: str) -> bool:
    is_json = text.lstrip().startswith(("{", "["))
    return bool(re.search(r'"passages"\s*:' if is_json else r"(?m)^::|<tw-storydata", text))


def _adventure(text: str) -> Publication:
    report = adventures.check(text)
    if report.adventure.titles_in_file:
        raise StorytableError("It holds several stories. Take one out with: storytable adventure convert")
    if faults := [problem for problem in report.problems if not problem.is_note]:
        found = "1 problem" if len(faults) == 1 else f"{len(faults):,} problems"
        print(f"Note: It has {found} to mend. See: storytable adventure check", file=sys.stderr)
    return sharing.publication(report.adventure)


def _deck(raw: bytes, name: str) -> Publication:
    preview = deckfiles.read_deck(raw, name)
    if preview.unclear or any(note.left_out for note in preview.notes()):
        raise StorytableError("Some of it cannot be read as it is. Settle that with: storytable deck convert")
    return share_deck.publication(preview.deck())


def _publication(file: str) -> Publication:
    """An adventure or a deck, told by its content."""
    try:
        raw = adventure_command.read_file(file)
        check_size(len(raw))
        is_text = not office_form(raw) and not why_unreadable(raw)
        text = decode(raw).text if is_text else ""
        return _adventure(text) if _is_adventure(text) else _deck(raw, Path(file).name)
    except StorytableError as error:
        raise StorytableError(f"storytable: {tidy(file)}: {error}") from error


def _export(options: argparse.Namespace) -> int:
    site = hosting.read_site(_site())
    if options.game is not None:
        site = website(site, _publication(options.game))
    hosting.write_site(site, options.folder)
    print(f"The site is in {options.folder}. Put that folder on any static web host.")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="storytable", description="Two story games for one table.")
    parser.add_argument("--version", action="version", version=f"storytable {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    serve = subparsers.add_parser("serve", help="play in your browser (the default)")
    hosting.add_serve_options(serve)
    serve.set_defaults(run=_serve)
    export = subparsers.add_parser("export", help="write the site to a folder, for a web host")
    export.add_argument("folder", type=Path, metavar="DIR")
    export.add_argument(
        "--with", dest="game", metavar="FILE", help="an adventure or a deck for the site to open on"
    )
    export.set_defaults(run=_export)
    commands.add_to(subparsers)
    adventure_command.add_to(subparsers)
    return parser


def main(arguments: list[str] | None = None) -> int:
    words = sys.argv[1:] if arguments is None else arguments
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["serve", *words]
    options = _parser().parse_args(words)
    try:
        return int(options.run(options))
    except StorytableError as error:
        print(error, file=sys.stderr)
        return 1
