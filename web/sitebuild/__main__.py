"""The commands of `build.py`, once it has set up the tools."""

import argparse
import runpy
import sys
import tempfile
from pathlib import Path

from sitebuild.tools import ROOT
from storytable import StorytableError
from storytable_web import hosting


def _site(out: Path) -> None:
    from sitebuild.assemble import assemble

    hosting.write_site(assemble(), out)


def main(arguments: list[str]) -> int:
    command, *rest = arguments
    parser = argparse.ArgumentParser(prog=f"python3 build.py {command}")
    if command == "site":
        parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist")
        out = parser.parse_args(rest).out
        _site(out)
        print(f"The site is in {out}")
    elif command == "serve":
        hosting.add_serve_options(parser)
        options = parser.parse_args(rest)
        print("Building the site...", file=sys.stderr)
        _site(ROOT / "dist")
        hosting.serve(ROOT / "dist", options)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except StorytableError as error:
        sys.exit(str(error))
