"""`storytable deck check` and `storytable deck convert`."""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TextIO

from storytable import StorytableError
from storytable.documents import MAX_BYTES
from storytable.storytime import balance
from storytable.storytime.cards.card import Kind
from storytable.storytime.cards.deck import MAX_CARDS, MAX_NAME, Deck
from storytable.words import tidy
from storytable_web.storytime.deckfiles.decisions import Answers, Certainty, Question, Topic
from storytable_web.storytime.deckfiles.exports import to_deck_file
from storytable_web.storytime.deckfiles.flags import add_flags, answers_in, explain
from storytable_web.storytime.deckfiles.preview import BadFile, Preview, excerpt
from storytable_web.storytime.deckfiles.reading import read_deck

_PLAIN_MARKS = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "…": "...", "–": "-", "—": "-"})


def _counted(number: int, noun: str) -> str:
    """The command line is in English."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    deck = subparsers.add_parser("deck", help="check or convert a StoryTime deck file")
    commands = deck.add_subparsers(metavar="COMMAND", required=True)
    for name, command, purpose in (
        ("check", _check, "print a deck's balance report"),
        ("convert", _convert, "print a deck as Storytable's JSON"),
    ):
        parser = commands.add_parser(name, help=purpose, description=purpose)
        parser.add_argument(
            "file",
            metavar="FILE",
            help="CSV, TSV, .xlsx, .ods, .docx, .rtf, text or JSON; - for standard input",
        )
        parser.add_argument(
            "--pack", metavar="NAME", action="append", help="take only this pack or sheet; may be repeated"
        )
        parser.add_argument(
            "--skip-bad", action="store_true", help="succeed without the cards that cannot be read"
        )
        add_flags(parser)
        parser.set_defaults(run=partial(_run, command))


def _run(command: Callable[[Preview, Deck, bool], None], args: argparse.Namespace) -> int:
    try:
        answers = answers_in(args)
        preview = _read(args.file, answers)
        _check_all_exist(preview, answers)
        chosen = _chosen(preview, args.pack)
        preview = replace(preview, decisions=preview.decisions_for(chosen))
        notes = preview.notes(chosen)
        for note in notes:
            _say(f"{'Left out' if note.left_out else 'Note'}: {note}", sys.stderr)
        for decision in preview.decisions:
            if decision.is_open:
                unclear = decision.certainty is Certainty.UNCLEAR
                _say(f"{'Unclear' if unclear else 'Note'}: {explain(decision, unclear)}", sys.stderr)
        if any(decision.blocks for decision in preview.decisions) or (preview.unclear and not preview.size):
            raise BadFile("The file is unclear. Settle it with the flags above.")
        if not preview.size:
            raise BadFile("No cards are left.")
        deck = preview.deck(chosen)
        failed = not args.skip_bad and (bool(preview.unclear) or any(note.left_out for note in notes))
        command(preview, deck, failed)
        if failed:
            raise BadFile("Some of the file was not read. Use the flags above, --mend, or --skip-bad.")
    except StorytableError as error:
        _say(f"storytable: {tidy(args.file)}: {error}", sys.stderr)
        return 1
    except BrokenPipeError:
        # Whatever was reading has had enough. Python would complain again as it flushed on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def _check_all_exist(preview: Preview, answers: Answers) -> None:
    keys = [entry.key for entry in preview.entries()]
    for key in answers.mends.keys() - keys:
        raise BadFile(f"There is no card at “{key}”. Rows are named like this: {', '.join(keys[:3])}.")
    columns = [each for each in preview.decisions if each.question.topic is Topic.COLUMN]
    questions = [
        *[each.question for each in columns],
        *[Question.column(each.question.sheet, each.sample) for each in columns],
    ]
    names = {"", *[each.about.casefold() for each in questions]}
    for topic, name in answers.choices:
        if topic is Topic.COLUMN and excerpt(name, 120).casefold() not in names:
            raise BadFile(f"There is no column “{name}”. Name one by its letter, as in B or Sheet!B.")


def _read(name: str, answers: Answers) -> Preview:
    if name == "-":
        return read_deck(sys.stdin.buffer.read(MAX_BYTES + 1), "", answers)
    try:
        with Path(name).open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadFile(f"The file cannot be opened: {error.strerror}.") from error
    # In an ASCII locale, Python cannot decode the name by itself.
    return read_deck(raw, os.fsencode(Path(name).name).decode(errors="replace"), answers)


def _chosen(preview: Preview, names: list[str] | None) -> list[int] | None:
    packs = [pack.name or preview.name for pack in preview.packs]
    menu = "".join(
        f"\n  {name} ({_counted(len(pack.cards), 'card')})"
        for name, pack in zip(packs, preview.packs, strict=True)
    )
    if not names:
        if preview.size > MAX_CARDS:
            raise BadFile(
                f"The packs hold {preview.size:,} cards, and the limit for a deck is {MAX_CARDS:,}. "
                f"Choose with --pack NAME from:{menu}"
            )
        return None
    chosen = []
    for name in names:
        wanted = excerpt(os.fsencode(name).decode(errors="replace"), MAX_NAME)
        found = [at for at, pack in enumerate(packs) if pack == wanted] or [
            at for at, pack in enumerate(packs) if pack.casefold() == wanted.casefold()
        ]
        if not found:
            raise BadFile(f"There is no pack called “{wanted}”. The file has:{menu}")
        chosen += found
    return chosen


def _convert(preview: Preview, deck: Deck, failed: bool) -> None:
    if failed:
        return
    text = to_deck_file(deck).rstrip()
    if not _takes_unicode(sys.stdout):
        text = re.sub(r"[^\0-\x7f]+", lambda letters: json.dumps(letters[0])[1:-1], text)
    _say(text, sys.stdout)


def _check(preview: Preview, deck: Deck, failed: bool) -> None:
    _say("\n".join(_report(preview, deck)), sys.stdout)


def _report(preview: Preview, deck: Deck) -> Iterator[str]:
    weight = balance.weigh(deck.cards)
    yield f"{deck.name}: {_counted(len(deck.cards), 'card')}"
    yield preview.understood
    yield from [f"Plot: {plot.title} ({_counted(len(plot.segments), 'Segment')})" for plot in deck.plots]
    yield f"\n{'':8}{'Has':>7}{'Aim':>7}"
    for kind in Kind:
        yield f"{kind.label + 's':8}{weight.counts[kind]:7,}{weight.goal[kind]:7,}"
    yield f"{'Blanks':8}{weight.blanks:7,}{weight.goal[Kind.FILLER]:7,}\n"
    yield weight.advice
    yield balance.run_trial(deck).summary
    if warnings := balance.warnings(deck.cards, deck.language):
        yield f"\n{_counted(len(warnings), 'card')} to look at:"
    for index, reasons in warnings.items():
        card = deck.cards[index]
        yield f"  {index + 1}. {card.kind.label}: {card.text}"
        yield from [f"     {reason}" for reason in reasons]


def _takes_unicode(stream: TextIO) -> bool:
    return (stream.encoding or "utf-8").lower().replace("-", "") == "utf8"


def _say(text: str, stream: TextIO) -> None:
    if not _takes_unicode(stream):
        text = (
            text.translate(_PLAIN_MARKS).encode(stream.encoding, "backslashreplace").decode(stream.encoding)
        )
    print(text, file=stream, flush=True)
