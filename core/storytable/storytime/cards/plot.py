"""Plots, and what a device remembers of those that it has told."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, NamedTuple
from zlib import crc32

from storytable.arguments import Checker, Limit, checked
from storytable.chance import Chance
from storytable.documents import Data, Field, Format
from storytable.language import tr
from storytable.pictures import picture_fault, tidy_picture
from storytable.storytime.cards.card import MAX_TITLE, BadCard, Card
from storytable.words import tidy

PLOTS_OFFERED = 3
PLOTS_REMEMBERED = 100
LINES_REMEMBERED = 600
_MARKS = 16_777_213  # a prime that six hexadecimal digits hold
_DIGITS = 6


class TitleCard(NamedTuple):
    """What a story keeps of its plot. `backdrop` is a place in one word, such as "kitchen"."""

    title: str = ""
    picture: str = ""
    backdrop: str = ""


class Plot(NamedTuple):
    """`segments` are its lines, each once, whether the deck deals them or holds them spare."""

    title: str
    picture: str
    backdrop: str
    segments: tuple[Card, ...]

    @property
    def title_card(self) -> TitleCard:
        return TitleCard(self.title, self.picture, self.backdrop)


@Checker(BadCard)
def make_title_card(
    title: Annotated[str, Limit(most=MAX_TITLE, called=tr("Plot title"))],
    picture: str = "",
    backdrop: Annotated[str, Limit(most=MAX_TITLE, called=tr("Backdrop"))] = "",
) -> TitleCard:
    """From what somebody typed, tidied and held to the limits."""
    made = TitleCard(tidy(title), tidy_picture(picture), tidy(backdrop))
    if not made.title:
        raise BadCard(tr("The plot has no title."))
    if fault := picture_fault(made.picture):
        raise BadCard(fault)
    return made


def write_title_card(card: TitleCard) -> Data:
    return {key: text for key, text in card._asdict().items() if text}


def read_title_card(entry: Field) -> TitleCard:
    picture, backdrop = [entry.get(key, None).maybe(Field.text) or "" for key in ("picture", "backdrop")]
    return make_title_card(entry["title"].text(), picture, backdrop)


def _mark(line: Card) -> int:
    return crc32(line.text.encode()) % _MARKS


@dataclass(frozen=True)
class Heard:
    """The titles of the plots that have been told, and a checksum of each line. The oldest come first."""

    plots: tuple[Annotated[str, Limit(most=MAX_TITLE)], ...] = ()
    lines: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        checked.fields(self)
        lines = [mark % _MARKS for mark in self.lines]
        for name, items, most in (
            ("plots", self.plots, PLOTS_REMEMBERED),
            ("lines", lines, LINES_REMEMBERED),
        ):
            latest_first = tuple(dict.fromkeys(reversed(items)))
            object.__setattr__(self, name, latest_first[:most][::-1])

    def after(self, plot: str, cards: Iterable[Card]) -> "Heard":
        """With one more story, as in `heard.after(story.plot, story.cards)`. Only lines of plots count."""
        marks = [_mark(card) for card in cards if card.plot]
        return Heard((*self.plots, plot) if plot else self.plots, (*self.lines, *marks))

    def joined(self, later: "Heard") -> "Heard":
        return Heard(self.plots + later.plots, self.lines + later.lines)

    def within(self, plots: Sequence[Plot]) -> "Heard":
        """Only what bears on these plots."""
        titles = {plot.title for plot in plots}
        marks = {_mark(line) for plot in plots for line in plot.segments} if self.lines else set()
        return Heard(
            tuple([title for title in self.plots if title in titles]),
            tuple([mark for mark in self.lines if mark in marks]),
        )

    def plots_in_turn(self, plots: Iterable[Plot]) -> list[Plot]:
        """Those that have not been told, in the order given; then the rest, from the longest ago."""
        told = {title: at for at, title in enumerate(self.plots)}
        return sorted(plots, key=lambda plot: told.get(plot.title, -1))

    def lines_in_turn(self, lines: Iterable[Card], seed: int) -> list[Card]:
        """The same for lines, but shuffled. Taking one away leaves the order of the others as it was."""
        factor = 1 + Chance(seed).below(_MARKS - 1)

        def turn(line: Card) -> tuple[int, int]:
            mark = _mark(line)
            return self._when.get(mark, -1), mark * factor % _MARKS

        return sorted(lines, key=turn)

    @cached_property
    def _when(self) -> dict[int, int]:
        return {mark: at for at, mark in enumerate(self.lines)}


NOTHING_HEARD = Heard()


def write_heard(heard: Heard) -> Data:
    return {"plots": heard.plots, "lines": "".join([f"{mark:0{_DIGITS}x}" for mark in heard.lines])}


def read_heard(entry: Field) -> Heard:
    plots = entry.get("plots", ()).each(lambda title: title.text(MAX_TITLE), most=PLOTS_REMEMBERED)
    digits = entry.get("lines", "").text(_DIGITS * LINES_REMEMBERED)
    try:
        return Heard(
            plots, tuple([int(digits[at : at + _DIGITS], 16) for at in range(0, len(digits), _DIGITS)])
        )
    except ValueError:
        entry["lines"].refuse("should be hexadecimal digits")


HEARD = Format("storytable/heard", tr("List of stories told"), 1, read_heard, write_heard)
