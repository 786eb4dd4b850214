"""`storytable adventure check` and `storytable adventure convert`. Not shipped to the browser."""

import argparse
import io
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from storytable import StorytableError
from storytable.documents import MAX_BYTES
from storytable.u import adventures
from storytable.words import tidy
from storytable_web.kit.alphabets import ALPHABETS, decode


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    adventure = subparsers.add_parser("adventure", help="check or convert a -U- adventure")
    commands = adventure.add_subparsers(metavar="COMMAND", required=True)
    for name, command, purpose in (
        ("check", _check, "list an adventure's problems, by passage and line"),
        ("convert", _convert, "print an adventure as Twee"),
    ):
        parser = commands.add_parser(name, help=purpose, description=purpose)
        parser.add_argument(
            "file", metavar="FILE", help="Twee 3, or Twine 2 HTML or JSON; - for standard input"
        )
        parser.add_argument(
            "--alphabet", metavar="NAME", type=str.lower, choices=ALPHABETS, help="such as windows-1251"
        )
        parser.add_argument("--story", metavar="N", type=int, default=1, help="which of an archive's, from 1")
        parser.set_defaults(run=partial(_run, command))


def _run(command: Callable[[str, str, int], int], options: argparse.Namespace) -> int:
    name = tidy(options.file)
    try:
        decoded = decode(read_file(options.file), options.alphabet or "")
        if decoded.is_guess and not options.alphabet:
            print(f"Note: The file was read as --alphabet {decoded.alphabet}.", file=sys.stderr)
        return command(name, decoded.text, options.story)
    except StorytableError as error:
        raise StorytableError(f"storytable: {name}: {error}") from error


def read_file(name: str) -> bytes:
    if name == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise StorytableError(f"The file cannot be opened: {error.strerror}.") from error


def _list_stories(adventure: adventures.Adventure) -> None:
    for number, title in enumerate(adventure.titles_in_file, 1):
        print(f"Note: --story {number} is “{title}”.", file=sys.stderr)


def _convert(name: str, text: str, story: int) -> int:
    adventure = adventures.load(text, story)
    _list_stories(adventure)
    sys.stdout.buffer.write(adventures.to_twee(adventure).encode())
    return 0


def _check(name: str, text: str, story: int) -> int:
    report = adventures.check(text, story)
    _list_stories(report.adventure)
    adventure, notes = report.adventure, [each for each in report.problems if each.is_note]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    print(f"{adventure.title}: {', '.join(report.sizes)}")
    for problem in report.problems:
        print(f"{name}:{problem.file_line}: {'note: ' if problem.is_note else ''}{problem}")
    if report.depends_on_code:
        print("This story depends on code, which is never run, so it will not play as its author meant.")
    faults = len(report.problems) - len(notes)
    print(f"{faults:,} problem{'s' * (faults > 1)} to mend." if faults else "No problems.")
    return int(faults > 0)
