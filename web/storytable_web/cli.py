"""The installed `storytable` command. Not shipped to the browser."""

import argparse
import sys
from pathlib import Path

from storytable import StorytableError
from storytable_web import __version__, hosting
from storytable_web.storytime.deckfiles import commands
from storytable_web.u.adventures import command as adventure_command

SITE = Path(__file__).with_name("site")


def _site() -> Path:
    if not (SITE / "index.html").is_file():
        raise StorytableError("This copy has no built site. In a checkout, run: python3 build.py serve")
    return SITE


def _serve(options: argparse.Namespace) -> int:
    hosting.serve(_site(), options)
    return 0


def _export(options: argparse.Namespace) -> int:
    hosting.write_site(hosting.read_site(_site()), options.folder)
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
