"""Cards from plain text: "Stage: text" on each line, or a heading for each kind with cards under it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from storytable.storytime.cards.card import Kind
from storytable.words import tidy
from storytable_web.storytime.deckfiles.collector import COUNT_AFTER, Collector, Found, Place
from storytable_web.storytime.deckfiles.decisions import (
    DROP,
    HEADING,
    TEXT,
    Certainty,
    Option,
    Question,
    Topic,
)
from storytable_web.storytime.deckfiles.labels import (
    ABOUT_WORDS,
    NAME_WORDS,
    TEXT_HEADINGS,
    has_blank,
    is_like,
    is_misspelt_kind,
    is_prompt_word,
    is_school_word,
    kind_of,
    label,
)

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
_DETAILS = ("short", "picture")
_RULE = re.compile(r"[-=*~#—– ]{3,}|_{12,}|```\w*")


class Line(NamedTuple):
    number: int
    text: str


class _Item(NamedTuple):
    """A line without its bullet. If it starts like "Stage: ", that is its `word` and the `rest` follows."""

    place: Place
    text: str
    bulleted: bool
    indented: bool
    word: str
    rest: str
    mark: str
    short: str = ""
    picture: str = ""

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


def names_no_kind(sample: Sequence[Line], kind: Kind | None) -> bool:
    """A lone "White" or "Middle" is a card, unless it opens a list that has no `kind` from its name."""
    items = [_entry(line, "", tight=False) for line in sample]
    words = [word for item in items if kind_of(word := item.word or item.text)]
    if not all(is_prompt_word(word) or is_school_word(word) for word in words):
        return False
    opening = kind_of(items[0].word or items[0].text) if items else None
    if kind:
        return opening is not kind
    return not opening and len(set(map(kind_of, words))) < 2


def _entry(line: Line, unit: str, tight: bool) -> _Item:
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
    return _Item(Place(unit, line.number), text, bool(bullet), line.text[0].isspace(), word, rest, mark)


class Listing:
    """Reads lines. `sample` is the first of them, and `kind` is for cards that come before any heading."""

    def __init__(
        self, sample: Sequence[Line], collector: Collector, unit: str = "line", kind: Kind | None = None
    ):
        self.collector, self.unit, self.kind = collector, unit, kind
        self.tight = 2 * sum(bool(_TIGHT_BULLET.match(line.text.strip())) for line in sample) > max(
            2, len(sample) - list_evidence(sample)
        )
        self.prefixed = any(kind_of(_entry(line, unit, self.tight).word) for line in sample)
        self.first_heading: _Item | None = None
        self.seen: set[Kind] = set()
        self.depth = 0
        self.unknown_heading = ""
        self.lone = False  # whether the heading in force is a "Bridge:" among whole "Kind: card" lines
        self.last_number = 0
        items = [_entry(line, unit, self.tight) for line in sample]
        self.bare = bool(kind) or names_no_kind(sample, None)
        self.started = False
        self.one_title = sum(_depth(item.text) == 1 for item in items) == 1
        collector.most_have_counts = 2 * sum(
            bool(COUNT_AFTER.search(item.text[-30:])) for item in items
        ) >= sum(not kind_of(item.text) for item in items)

    def read(self, lines: Iterable[Line]) -> None:
        entries = self._unwrapped(_entry(line, self.unit, self.tight) for line in lines)
        for entry, after in pairwise(chain(entries, [None])):
            if entry:
                self._read_entry(entry, after)
                self.last_number = entry.place.number

    def _unwrapped(self, entries: Iterable[_Item]) -> Iterator[_Item]:
        """An indented line under a bullet or a "Stage: " is the rest of that card."""
        held = None
        for entry in entries:
            detail = label(entry.word)
            if held and detail in _DETAILS and not entry.dashed:
                held = (
                    held._replace(short=entry.rest)
                    if detail == "short"
                    else held._replace(picture=entry.rest)
                )
                continue
            if (
                held
                and (kind_of(held.word) or (held.bulleted and not kind_of(held.text)))
                and entry.indented > held.indented
                and not (entry.bulleted or kind_of(entry.word or entry.text))
            ):
                self.collector.remark(entry.place, entry.text, "This was joined to the line above.")
                held = held._replace(text=f"{held.text} {entry.text}", rest=f"{held.rest} {entry.text}")
                continue
            if held:
                yield held
            held = entry
        if held:
            yield held

    def _read_entry(self, entry: _Item, after: _Item | None) -> None:
        place, text = entry.place, entry.text
        own = kind_of(entry.word) if self._may_name_kind(entry.word) else None
        if own and not (entry.dashed and self.kind and not label(entry.word).endswith("s")):
            self._read_prefixed(entry, own)
        elif (
            (kind := kind_of(text))
            and self.prefixed
            and not self.bare
            and text.endswith(":")
            and label(text)[-1] != "s"
        ):
            self._read_lone(entry, kind, after)
        elif kind and self._may_name_kind(text) and self._is_heading(entry, kind, after):
            if kind in self.seen:
                self.collector.remark(place, text, "This was read as a heading, not as a card.")
            elif not after or (kind_of(after.text) and not after.bulleted):
                self.collector.remark(place, text, "This heading has no cards under it.")
            self._open(entry, kind)
        elif (
            _RULE.fullmatch(text[:200])
            or _EMPTY_ITEM.fullmatch(text)
            or (not self.started and self._read_above(entry))
        ):
            return
        elif not (self._is_other_heading(entry, after) and self._open_other(entry)):
            self._read_unmarked(entry, known=bool(kind_of(entry.word)))

    def _may_name_kind(self, word: str) -> bool:
        """Under a heading such as Fillers, "White" is a card."""
        if self.bare:
            return not (is_prompt_word(word) or is_school_word(word))
        return not (is_prompt_word(word) and self.first_heading and not self.collector.prompts)

    def _read_unmarked(self, entry: _Item, known: bool) -> None:
        self.started = self.started or self.bare
        word, place = entry.word, entry.place
        found = Found(self.kind, entry.text, 1, entry.short, entry.picture)
        under_heading = (self.kind and not self.lone) or self.unknown_heading
        asks = (
            word.isalpha() and not known and (is_misspelt_kind(word) or not (under_heading or entry.dashed))
        )
        if asks and self.collector.decisions.answer(Question(Topic.KIND, word)) != TEXT:
            if self.collector.needs_kind(place):
                self.collector.offer_as_text(word)
            self.collector.add_named(place, word, found._replace(kind=None, text=entry.rest))
            return
        if asks:
            self.collector.offer_as_text(word)
        if self.kind:
            self.collector.add(place, found)
        elif self.unknown_heading:
            self.collector.add_named(place, self.unknown_heading, found)
        else:
            self.collector.add_kindless(
                place, found, self.collector.entries[-1].kind if self.collector.entries else None
            )

    def _read_prefixed(self, entry: _Item, kind: Kind) -> None:
        self.started = True
        plural = label(entry.word).endswith("s")
        if plural:
            self._open(entry, kind)
        elif self.lone:
            self.kind, self.lone = None, False
        if plural and (entry.dashed or entry.text.startswith("#")):
            self.collector.remark(entry.place, entry.text, "This was read as a heading, not as a card.")
        else:
            self.collector.add_named(
                entry.place, entry.word, Found(kind, entry.rest, 1, entry.short, entry.picture)
            )

    def _read_lone(self, entry: _Item, kind: Kind, after: _Item | None) -> None:
        """Among "Kind: card" lines, "Bridge:" is an empty card, unless Bridges follow it."""
        code = DROP
        if after and not kind_of(after.word or after.text):
            guess = HEADING if is_like(after.text, kind) and not after.word.isalpha() else DROP
            question, options = (
                Question(Topic.LONE_KIND, str(entry.place.number)),
                map(Option, [HEADING, DROP]),
            )
            place = self.collector.placed(entry.place)
            code = self.collector.decisions.decide(
                question, guess, Certainty.GUESSED, options, entry.text, place
            )
        if code == HEADING:
            self._open(entry, kind)
            self.lone = True
        else:
            self.kind, self.started = None if self.lone else self.kind, True
            self.collector.remark(entry.place, entry.text, "The line has no text, so it makes no card.")

    def _is_heading(self, entry: _Item, kind: Kind, after: _Item | None) -> bool:
        """A card may be "bridges", "9 stages" or "End!"."""
        first = self.first_heading
        if not first or entry.text.endswith(":"):
            return True
        if (
            is_school_word(entry.text)
            and not is_school_word(first.text)
            and not (after and is_like(after.text, kind))
        ):
            return False
        if kind in self.seen and (is_prompt_word(entry.text) or is_school_word(entry.text)):
            return False
        if has_blank(entry.text) and not _BOLD.fullmatch(entry.text):
            return False
        if _is_phrase(entry.text) and not _is_phrase(first.text):
            return False
        if entry.bulleted and not (first.bulleted and entry.indented == first.indented):
            return False
        doubtful = kind in self.seen or " " in entry.text
        return not (doubtful and entry.text[0].islower() and not first.text[0].islower())

    def _open(self, heading: _Item, kind: Kind) -> None:
        self.kind, self.started, self.unknown_heading = kind, True, ""
        self.lone = False
        self.collector.prompts = self.collector.prompts or is_prompt_word(heading.word or heading.text)
        self.first_heading = self.first_heading or heading
        self.depth = _depth(heading.text)
        self.seen.add(kind)

    def _is_other_heading(self, entry: _Item, after: _Item | None) -> bool:
        text = entry.text
        if entry.bulleted or has_blank(text):
            return False
        if _depth(text):
            return True
        if not after or len(text) > 40 or len(text.split()) > 2:
            return False
        gap = entry.place.number > self.last_number + 1
        odd = not self.kind or not (is_like(text, self.kind) and is_like(after.text, self.kind))
        if (
            is_misspelt_kind(text)
            and not kind_of(text)
            and not _is_phrase(text)
            and (odd or (text[0].isupper() and text.endswith("s")))
        ):
            return True
        if not text[0].isupper():
            return False
        set_apart = (gap or not (self.started or self.kind)) and after.place.number == entry.place.number + 1
        if (
            set_apart
            and odd
            and text[-1].isalpha()
            and (self.kind or self.unknown_heading or not is_like(after.text, Kind.FILLER))
        ):
            return True
        return text.endswith(":") or (after.bulleted and text[-1].isalpha())

    def _open_other(self, entry: _Item) -> bool:
        """False if the caller says that the line is a card after all."""
        if 0 < self.depth < _depth(entry.text) or len(entry.text.split(maxsplit=4)) > 3:
            self.collector.remark(entry.place, entry.text, "This was read as a comment, not as a card.")
            return True
        heading = entry.text.strip("#*: ") or entry.text
        if self.collector.offer_as_text(heading, entry.place) == TEXT:
            return False
        self.kind, self.unknown_heading, self.started = None, heading, True
        return True

    def _read_above(self, entry: _Item) -> bool:
        """False if the line is a card or a heading, though no kind has been named yet."""
        word = label(entry.word)
        if self.kind and word not in ("deck", "language") and label(entry.text) not in TEXT_HEADINGS[:2]:
            return False
        if word in NAME_WORDS and not entry.dashed:
            self.collector.title = tidy(entry.rest)
        elif word == "language":
            self.collector.set_language(entry.place, entry.rest)
        elif (
            word in ABOUT_WORDS
            or (_EXPLAINS.search(entry.text) and not self.bare)
            or (self.bare and label(entry.text) in TEXT_HEADINGS[:2])
        ):
            self.collector.remark(
                entry.place, entry.text, "This is above the cards, so it was not read as one."
            )
        elif (
            (self.bare and not (self.one_title and _depth(entry.text) == 1))
            or entry.bulleted
            or has_blank(entry.text)
            or self._is_mislabelled(entry)
        ):
            return False
        else:
            self.collector.above_cards(entry.place, entry.text.strip("#*= "))
        return True

    def _is_mislabelled(self, entry: _Item) -> bool:
        if not entry.word:
            return is_misspelt_kind(entry.text)
        return entry.word.isalpha() and not entry.dashed and (self.prefixed or is_misspelt_kind(entry.word))


def _depth(text: str) -> int:
    """The level of a Markdown heading, or 0."""
    marks = text.partition(" ")[0]
    return len(marks) if not marks.strip("#") else 0


def _is_phrase(text: str) -> bool:
    return text[0].isdigit() or text[0] in "“\"‘'" or text[-1] in ".!?…"
