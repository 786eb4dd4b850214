"""Cards from plain text: "Stage: text" on each line, or a heading for each kind with cards under it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from storytable.storytime.cards import Kind
from storytable.words import tidy
from storytable_web.deckfiles.labels import (
    ABOUT_WORDS,
    KIND_NAMES,
    NAME_WORDS,
    has_blank,
    is_misspelt_kind,
    kind_of,
    label,
    unknown_kind,
)
from storytable_web.deckfiles.preview import Tray

_BULLET = re.compile(
    r"""[-*+–—>]\s+(?:\[[ xX]\]\s+)? | [•◦▪▫‣·●○■□☐➢\uf0a7\uf0b7]\s* | o\t | [a-z](?:\)\s+|\.\t)
      | \(?(?P<number>\d{1,4})(?:[.)]\s+|\t|[.)](?=[^\W\d]|[“"\[]))""",
    re.VERBOSE,
)
_TIGHT_BULLET = re.compile(r"[-*](?=[^\d\s*-])")
_PREFIX = re.compile(
    r"(\*\*)?(?P<word>[^:：\t*]{1,30}?)(?:\*\*)?(?P<mark>[:：]|\t| [-–—] )(?(1)(?:\*\*)?)\s*"
)
_CELLS = re.compile(r"[^(]*[,;\t|]")
_BOLD = re.compile(r"__\w.*[^\s_]__:?")
_EMPTY_ITEM = re.compile(r'[-*]?|""|\d{1,2}[.)]')
_EXPLAINS = re.compile(r" (?:blank|gap|underscore)s?\b")
_RULE = re.compile(r"[-=*~#—– ]{3,}|_{12,}|```\w*")


class Line(NamedTuple):
    number: int
    text: str


class _Entry(NamedTuple):
    """A line without its bullet. If it starts like "Stage: ", that is its `word` and the `rest` follows."""

    place: str
    text: str
    bulleted: bool
    indented: bool
    word: str
    rest: str
    mark: str

    @property
    def dashed(self) -> bool:
        return self.mark.startswith(" ")


def split_lines(text: str) -> Iterator[Line]:
    number, at = 1, 0
    for found in re.finditer(r"(?m)^[^\S\n]*+\S.*", text):
        number, at = number + text.count("\n", at, found.start()), found.start()
        yield Line(number, found[0])


def list_evidence(sample: Iterable[Line]) -> int:
    """How many of these lines name a kind, or the deck, as a row of a table would not."""
    entries = [_entry(line, "", tight=False) for line in sample]
    return sum(
        bool(kind_of(entry.word) or (index == 0 and label(entry.word) in NAME_WORDS))
        if entry.word and entry.mark != "\t"
        else bool(kind_of(entry.text) and not _CELLS.match(entry.text))
        for index, entry in enumerate(entries)
    )


def _entry(line: Line, unit: str, tight: bool) -> _Entry:
    text = line.text.strip().lstrip("\ufeff")
    bullet = _BULLET.match(text)
    # A line that starts "1984. " is no list's 1,984th item.
    if bullet and bullet["number"] and int(bullet["number"]) > max(999, line.number):
        bullet = None
    bullet = bullet or (_TIGHT_BULLET.match(text) if tight else None)
    text = text[bullet.end() :] if bullet else text
    prefix = _PREFIX.match(text)
    rest = text[prefix.end() :] if prefix else ""
    word = prefix["word"] if prefix and rest else ""
    mark = prefix["mark"] if prefix else ""
    return _Entry(f"{unit} {line.number}", text, bool(bullet), line.text[0].isspace(), word, rest, mark)


class Listing:
    """Reads lines. `sample` is the first of them, and `kind` is for cards that come before any heading."""

    def __init__(self, sample: Sequence[Line], tray: Tray, unit: str = "line", kind: Kind | None = None):
        self.tray, self.unit, self.kind = tray, unit, kind
        self.tight = 2 * sum(bool(_TIGHT_BULLET.match(line.text.strip())) for line in sample) > max(
            2, len(sample) - list_evidence(sample)
        )
        self.prefixed = any(kind_of(_entry(line, unit, self.tight).word) for line in sample)
        self.first_heading: _Entry | None = None
        self.seen: set[Kind] = set()
        self.depth = 0
        self.unknown_heading = ""
        self.started = kind is not None

    def read(self, lines: Iterable[Line]) -> None:
        entries = self._unwrapped(_entry(line, self.unit, self.tight) for line in lines)
        for entry, after in pairwise(chain(entries, [None])):
            if entry:
                self._read_entry(entry, after)

    def _unwrapped(self, entries: Iterable[_Entry]) -> Iterator[_Entry]:
        """An indented line under a bullet or a "Stage: " is the rest of that card."""
        held = None
        for entry in entries:
            if (
                held
                and (kind_of(held.word) or (held.bulleted and not kind_of(held.text)))
                and entry.indented > held.indented
                and not (entry.bulleted or kind_of(entry.word or entry.text))
            ):
                self.tray.remark(entry.place, entry.text, "This was joined to the line above.")
                held = held._replace(text=f"{held.text} {entry.text}", rest=f"{held.rest} {entry.text}")
                continue
            if held:
                yield held
            held = entry
        if held:
            yield held

    def _read_entry(self, entry: _Entry, after: _Entry | None) -> None:
        place, text = entry.place, entry.text
        own = kind_of(entry.word)
        if own and not (entry.dashed and self.kind and not label(entry.word).endswith("s")):
            self._read_prefixed(entry, own)
        elif (kind := kind_of(text)) and self._is_heading(entry, kind):
            if kind in self.seen:
                self.tray.remark(place, text, "This was read as a heading, not as a card.")
            elif not after or (kind_of(after.text) and not after.bulleted):
                self.tray.remark(place, text, "This heading has no cards under it.")
            self._open(entry, kind)
        elif _RULE.fullmatch(text[:200]) or _EMPTY_ITEM.fullmatch(text):
            return
        elif not self.started:
            self._read_above(entry)
        elif self._is_other_heading(entry, after):
            self._open_other(entry)
        elif self.kind and (own or not is_misspelt_kind(entry.word)):
            self.tray.add(place, self.kind, text)
        else:
            self._leave_out(entry)

    def _read_prefixed(self, entry: _Entry, kind: Kind) -> None:
        self.started = True
        plural = label(entry.word).endswith("s")
        if plural:
            self._open(entry, kind)
        if plural and (entry.dashed or entry.text.startswith("#")):
            self.tray.remark(entry.place, entry.text, "This was read as a heading, not as a card.")
        else:
            self.tray.add(entry.place, kind, entry.rest)

    def _is_heading(self, entry: _Entry, kind: Kind) -> bool:
        """A card may be "bridges", "9 stages" or "End!"."""
        first = self.first_heading
        if not first or entry.text.endswith(":"):
            return True
        if has_blank(entry.text) and not _BOLD.fullmatch(entry.text):
            return False
        if _is_phrase(entry.text) and not _is_phrase(first.text):
            return False
        if entry.bulleted and not (first.bulleted and entry.indented == first.indented):
            return False
        doubtful = kind in self.seen or " " in entry.text
        return not (doubtful and entry.text[0].islower() and not first.text[0].islower())

    def _open(self, heading: _Entry, kind: Kind) -> None:
        self.kind, self.started, self.unknown_heading = kind, True, ""
        self.first_heading = self.first_heading or heading
        self.depth = _depth(heading.text)
        self.seen.add(kind)

    def _is_other_heading(self, entry: _Entry, after: _Entry | None) -> bool:
        text = entry.text
        if entry.bulleted or has_blank(text):
            return False
        if _depth(text):
            return True
        if not after or len(text) > 40 or len(text.split()) > 2 or not text[0].isupper():
            return False
        over_list = after.bulleted and text[-1].isalpha()
        return text.endswith(":") or over_list or (text.endswith("s") and is_misspelt_kind(text))

    def _open_other(self, entry: _Entry) -> None:
        if 0 < self.depth < _depth(entry.text) or len(entry.text.split(maxsplit=4)) > 3:
            self.tray.remark(entry.place, entry.text, "This was read as a comment, not as a card.")
        else:
            self.kind, self.unknown_heading = None, entry.text.strip("#*: ")
            self.tray.remark(entry.place, entry.text, "This was read as a heading, but it names no kind.")

    def _read_above(self, entry: _Entry) -> None:
        word = label(entry.word)
        if word in NAME_WORDS and not entry.dashed:
            self.tray.title = tidy(entry.rest)
        elif word in ABOUT_WORDS or _EXPLAINS.search(entry.text):
            self.tray.remark(entry.place, entry.text, "This is above the cards, so it was not read as one.")
        elif entry.bulleted or has_blank(entry.text) or self._is_mislabelled(entry):
            self._leave_out(entry)
        else:
            self.tray.above_cards(entry.place, entry.text.strip("#*= "))

    def _is_mislabelled(self, entry: _Entry) -> bool:
        return entry.word.isalpha() and not entry.dashed and (self.prefixed or is_misspelt_kind(entry.word))

    def _leave_out(self, entry: _Entry) -> None:
        if word := self.unknown_heading or (entry.word if entry.word.isalpha() else ""):
            reason = unknown_kind(word)
        else:
            reason = f"It has no kind. Start it with {KIND_NAMES} and a colon, or put it under a heading."
        self.tray.leave_out(entry.place, entry.text, reason)


def _depth(text: str) -> int:
    """The level of a Markdown heading, or 0."""
    marks = text.partition(" ")[0]
    return len(marks) if not marks.strip("#") else 0


def _is_phrase(text: str) -> bool:
    return text[0].isdigit() or text[0] in "“\"‘'" or text[-1] in ".!?…"
