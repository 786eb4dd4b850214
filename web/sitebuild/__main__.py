"""The commands of `build.py`, once it has set up the tools."""

import argparse
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from sitebuild import checks, languages
from sitebuild.assemble import assemble
from sitebuild.tools import ROOT
from storytable import StorytableError
from storytable_web import hosting


def _site(out: Path) -> Path:
    print("Building the site...", file=sys.stderr, flush=True)
    hosting.write_site(assemble(), out)
    return out


def _bench(parser: argparse.ArgumentParser, arguments: list[str], scratch: Path) -> int:
    which, *rest = arguments or [""]
    if which not in ("", "speed", "strength", "room"):
        parser.error("choose speed, strength or room, or none for all three")
    status = 0
    if which in ("", "speed"):
        status |= import_module("bench.speed").main(_site(scratch), rest)
    if which in ("", "strength"):
        status |= import_module("bench.strength").main(rest) or 0
    if which in ("", "room"):
        status |= import_module("bench.room").main()
    return status


def _serve(parser: argparse.ArgumentParser, arguments: list[str], scratch: Path) -> None:
    hosting.add_serve_options(parser)
    parser.add_argument("--watch", action="store_true", help="build again whenever a source file changes")
    options = parser.parse_args(arguments)
    if options.watch:
        with import_module("sitebuild.watching").kept_fresh(scratch):
            hosting.serve(scratch, options)
    else:
        hosting.serve(_site(ROOT / "dist"), options)


def _translations(parser: argparse.ArgumentParser, arguments: list[str]) -> int:
    parser.add_argument("code", nargs="?", metavar="CODE", help="such as fr or pt-BR; default: every one")
    asked, source = parser.parse_args(arguments).code, languages.template()
    for code in [asked] if asked else languages.codes():
        lacking = languages.update(code, source)
        print(f"{languages.LOCALES / code}.po lacks {lacking:,} of {len(source):,} messages.")
    return 0


def main(arguments: list[str], scratch: Path) -> int:
    command, *rest = arguments
    parser = argparse.ArgumentParser(prog=f"python3 build.py {command}")
    if command == "test":
        return checks.some_tests(rest) if rest else checks.everything(lambda: _site(scratch))
    if command == "fix":
        parser.parse_args(rest)
        return checks.fix()
    if command == "translations":
        return _translations(parser, rest)
    if command == "bench":
        return _bench(parser, rest, scratch)
    if command == "browsers":
        return int(import_module("browser.other_browsers").main(_site(scratch), rest))
    if command == "site":
        parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist")
        print(f"The site is in {_site(parser.parse_args(rest).out)}")
    else:
        _serve(parser, rest, scratch)
    return 0


if __name__ == "__main__":
    try:
        with tempfile.TemporaryDirectory() as folder:
            sys.exit(main(sys.argv[1:], Path(folder)))
    except StorytableError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
