"""Cards from plain text: "Stage: text" on each line, or a heading for each kind with cards under it.

Every line that holds words is a heading, or ends in a card, an entry or a note.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import islice, pairwise
from typing import NamedTuple

from storytable.language import tr
from storytable.storytime.cards.card import Kind
from storytable_web.storytime.deckfiles import labels as la
from storytable_web.storytime.deckfiles.collector import COUNT_AFTER, Collector, Found, Location
from storytable_web.storytime.deckfiles.columns import SAMPLE_ROWS
from storytable_web.storytime.deckfiles.decisions import (
    DROP,
    FORM_USES,
    HEADING,
    TEXT,
    Certainty,
    Option,
    Question,
    Topic,
    Use,
    forms_from,
)
from storytable_web.storytime.deckfiles.labels import kind_of, label

_BULLET = re.compile(
    r"""[-*+–—>]\s+(?:\[[ xX]\]\s+)? | [•◦▪▫‣·●○■□☐➢\uf0a7\uf0b7]\s* | o\t | [a-z](?:\)\s+|\.\t)
      | -(?=[^\W\d_]) | \(?\d{1,3}(?:[.)]\s+|\t|[.)](?=[^\W\d]|[“"\[]))""",
    re.VERBOSE,
)
_LONG_NUMBER = re.compile(r"(\d{4})[.)]\s+")
_PREFIX = re.compile(
    r"(\*\*)?(?P<word>[^:：\t*]{1,30}?)(?:\*\*)?(?P<mark>[:：]|\t| [-–—] )(?(1)(?:\*\*)?)\s*(?=\S)"
)
_WORDLESS = re.compile(r'[-*]?|""|\d{1,2}[.)]|[-=*~#—– ]{3,}|_{12,}|```\w*')
_PHRASE = re.compile(r"""[\d“"‘'].*|.*[.!?…]|.*(?<!\w)_+(?!\w).*""")
_MARKDOWN_HEADING = re.compile(r"#+ ")
_DETAILS = (Use.SHORT, Use.PICTURE, Use.BACKDROP, Use.SPARE, *FORM_USES)
_A_HEADING = tr("This was read as a heading, not as a card.")


class _Line(NamedTuple):
    """A line without its bullet. If it starts like "Stage: ", that is its `word` and the `rest` follows."""

    number: int
    text: str
    bulleted: bool
    indented: bool
    after_gap: bool
    word: str
    mark: str
    rest: str
    details: Mapping[str, str] = {}  # from the lines below it, by their uses

    def detail(self, use: str) -> str:
        return self.details.get(use, "")

    @property
    def plot(self) -> str | None:
        """The title, if this is a heading such as "Plot: The Picnic". "No plot:" has an empty one."""
        if la.is_plot_word(self.word) and not self.dashed:
            return self.rest
        return "" if label(self.text) in la.NO_PLOT and self.text.endswith(":") else None

    @property
    def dashed(self) -> bool:
        return self.mark.startswith(" ")


def _lines(text: str) -> Iterator[_Line]:
    number, at = 1, 0
    for found in re.finditer(r"(?m)^[^\S\n]*+\S.*", text):
        number, at = number + text.count("\n", at, found.start()), found.start()
        line = found[0].strip().lstrip("\ufeff")
        long = _LONG_NUMBER.match(line)  # A line that starts "1984. " is seldom a list's 1,984th item.
        bullet = long if long and int(long[1]) <= number else _BULLET.match(line)
        line = line[bullet.end() :] if bullet else line
        prefix = _PREFIX.match(line)
        word, mark, rest = (prefix["word"], prefix["mark"], line[prefix.end() :]) if prefix else ("", "", "")
        gap = text.endswith("\n\n", 0, at)
        if not _WORDLESS.fullmatch(line):
            yield _Line(number, line, bool(bullet), found[0][0].isspace(), gap, word, mark, rest)


def list_evidence(text: str) -> int:
    """How many of the first lines name a kind, or the deck, as a row of a table would not."""
    return sum(
        bool(kind_of(line.word) or line.plot or (line.number == 1 and label(line.word) in la.NAME_WORDS))
        if line.word and line.mark != "\t"
        else bool(kind_of(line.text) and not re.match(r"[^(]*[,;\t|]", line.text))
        for line in islice(_lines(text), SAMPLE_ROWS)
    )


class Listing:
    """`kind` is for cards that come before any heading, where the file is named after one."""

    def __init__(self, collector: Collector, unit: str, kind: Kind | None) -> None:
        self.collector, self.unit, self.kind = collector, unit, kind
        self.first_heading: _Line | None = None
        self.unknown_heading = ""
        self.prefixed = False  # some line is a whole "Kind: card"
        self.started = False  # what comes now is no title

    def read(self, text: str) -> None:
        lines = self._unwrapped(_lines(text))
        cards = [line for line in lines if not kind_of(line.text)]
        counts = sum(bool(COUNT_AFTER.search(line.text[-30:])) for line in cards)
        self.collector.most_have_counts = 2 * counts >= len(cards)
        self.prefixed = any(kind_of(line.word) for line in lines)
        names_kinds = any(self._kind_in(line.word or line.text, line is lines[0]) for line in lines)
        self.kind = None if names_kinds else self.kind
        for line, after in pairwise([*lines, None]):
            assert line
            place, before = Location(self.unit, line.number), len(self.collector.entries)
            if line.plot is not None:
                self.collector.open_plot(
                    place, line.plot, line.detail(Use.PICTURE), line.detail(Use.BACKDROP)
                )
                read: Collection[str] = (Use.PICTURE, Use.BACKDROP)
            else:
                self._read_line(line, after, place, titled=names_kinds)
                is_card = len(self.collector.entries) > before
                read = line.details.keys() - {Use.BACKDROP} if is_card else ()
            if unread := [text for use, text in line.details.items() if use not in read]:
                self.collector.remark(place, " ".join(unread), tr("This belongs to no card."))

    def _unwrapped(self, lines: Iterator[_Line]) -> list[_Line]:
        """An indented line under a bullet or a "Stage: " is the rest of that card."""
        whole: list[_Line] = []
        for line in lines:
            last, detail = whole[-1] if whole else line, "" if line.dashed else la.use_of(line.word)
            is_card = last is not line and not kind_of(last.text)
            if is_card and detail in _DETAILS and detail not in last.details:
                whole[-1] = last._replace(details={**last.details, detail: line.rest})
            elif (
                is_card
                and (kind_of(last.word) or last.bulleted)
                and line.indented > last.indented
                and not (line.bulleted or kind_of(line.word or line.text) or line.plot is not None)
            ):
                place = Location(self.unit, line.number)
                self.collector.remark(place, line.text, tr("This was joined to the line above."))
                whole[-1] = last._replace(text=f"{last.text} {line.text}", rest=f"{last.rest} {line.text}")
            else:
                whole.append(line)
        return whole

    def _kind_in(self, word: str, first: bool) -> Kind | None:
        """ "White" and "Middle" are cards, unless the list opens with such a word."""
        opening = self.first_heading.text if self.first_heading else word if first else ""
        borrowed = any(test(word) and not test(opening) for test in (la.is_prompt_word, la.is_school_word))
        return None if borrowed and not (self.prefixed or word.endswith(":")) else kind_of(word)

    def _read_line(self, line: _Line, after: _Line | None, place: Location, titled: bool) -> None:
        found = Found(self.kind, line.text, 1, line.detail(Use.SHORT), line.detail(Use.PICTURE))
        found = found._replace(spare=la.says_yes(line.detail(Use.SPARE)), forms=forms_from(line.details))
        own, plural = kind_of(line.word), la.is_plural_kind(line.word)
        kind = self._kind_in(line.text, not self.started and not self.kind)
        if own and plural and (line.dashed or line.text.startswith("#")):
            self.collector.remark(place, line.text, _A_HEADING)
            self._open(line, own)
        elif own and not (line.dashed and self.kind):
            self.kind, self.started = own if plural else self.kind, True
            self.collector.add_named(place, line.word, found._replace(text=line.rest))
        elif kind and self.prefixed and line.text.endswith(":") and not la.is_plural_kind(line.text):
            self._read_lone(line, kind, after, place)
        elif kind and self._is_heading(line):
            if not after or kind_of(after.text) or kind is self.kind:
                self.collector.remark(place, line.text, _A_HEADING)
            self._open(line, kind)
        elif not self.started and label(line.word) in (la.ABOUT_WORDS if titled else la.DECK_WORDS):
            self.collector.about(place, line.word, line.rest)
        elif (not self.started and label(line.text) in la.HEADINGS[TEXT][:2]) or self._is_subheading(line):
            self.collector.remark(place, line.text, _A_HEADING)
        elif (
            line.word.isalpha() and not line.dashed and self.collector.offer_as_text(line.word, place) != TEXT
        ):
            self.collector.add_named(place, line.word, found._replace(kind=None, text=line.rest))
        elif self._is_title(line, titled):
            self.collector.above_cards(place, line.text)
        elif not (self._is_like_heading(line, after) and self._open_unknown(line, place)):
            self._add(place, found)

    def _add(self, place: Location, found: Found) -> None:
        self.started = True
        if self.kind:
            self.collector.add(place, found)
        elif self.unknown_heading:
            self.collector.add_named(place, self.unknown_heading, found)
        else:
            above = self.collector.entries[-1].kind if self.collector.entries else None
            self.collector.add_kindless(place, found, above)

    def _read_lone(self, line: _Line, kind: Kind, after: _Line | None, place: Location) -> None:
        """Among "Kind: card" lines, "Bridge:" is an empty card, unless the user says that it is a heading."""
        question, options = Question(Topic.LONE_KIND, str(line.number)), map(Option, [HEADING, DROP])
        if after and not after.word and not kind_of(after.text):
            where = self.collector.placed(place)
            if (
                self.collector.decisions.decide(question, DROP, Certainty.UNCLEAR, options, line.text, where)
                != DROP
            ):
                self._open(line, kind)
                return
        self.kind, self.started = None, True
        self.collector.remark(place, line.text, tr("The line has no text, so it makes no card."))

    def _is_heading(self, line: _Line) -> bool:
        """A card may be "bridges", "9 stages" or "End!", so a heading is written as the first one was."""
        first = self.first_heading
        if not first or line.text.endswith(":"):
            return True
        return not (
            (_PHRASE.fullmatch(line.text) and not _PHRASE.fullmatch(first.text))
            or (line.bulleted and (first.bulleted, first.indented) != (True, line.indented))
            or (line.text[0].islower() and not first.text[0].islower() and self.kind is Kind.FILLER)
        )

    def _open(self, heading: _Line, kind: Kind) -> None:
        self.kind, self.started, self.unknown_heading = kind, True, ""
        self.collector.met_kind(heading.word or heading.text)
        self.first_heading = self.first_heading or heading

    def _is_subheading(self, line: _Line) -> bool:
        marks = self.first_heading and _MARKDOWN_HEADING.match(self.first_heading.text)
        return bool(marks and line.text.startswith(marks[0].strip() + "#"))

    def _is_title(self, line: _Line, titled: bool) -> bool:
        may_be = (titled or line.text.startswith("# ")) and not line.details
        return may_be and not (self.started or line.bulleted or la.is_misspelt_kind(line.text))

    def _is_like_heading(self, line: _Line, after: _Line | None) -> bool:
        if _MARKDOWN_HEADING.match(line.text):
            return True
        if not after or line.bulleted or _PHRASE.fullmatch(line.text) or line.text.count(" ") > 1:
            return False
        plural = line.text.isalpha() and line.text.istitle() and line.text.endswith("s")
        plural = plural and line.after_gap and not after.after_gap
        misspelt = la.is_misspelt_kind(line.text) and not kind_of(line.text)
        return bool(
            line.text.endswith(":") or (after.bulleted and line.text[0].isupper()) or plural or misspelt
        )

    def _open_unknown(self, line: _Line, place: Location) -> bool:
        """False if the user says that the line is a card after all."""
        heading = line.text.strip("#*: ") or line.text
        if self.collector.offer_as_text(heading, place, heading=True) == TEXT:
            return False
        self.kind, self.unknown_heading, self.started = None, heading, True
        return True
