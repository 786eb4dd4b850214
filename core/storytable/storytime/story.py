"""The chain of cards on the table, and where a card can join it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from storytable.storytime.cards import Card, Kind
from storytable.storytime.prose import Part, parts_of
from storytable.words import counted, listed


class Fill(NamedTuple):
    """A Filler in a blank, and who put it there."""

    card: Card
    seat: int
    written: str = ""

    @property
    def text(self) -> str:
        return self.written or self.card.text


class Segment(NamedTuple):
    """A Stage, Bridge or End on the table, who laid it, and what is in each of its blanks."""

    card: Card
    seat: int
    fills: tuple[Fill | None, ...] = ()

    @property
    def parts(self) -> tuple[Part, ...]:
        return parts_of(self.card.text, [fill.text if fill else None for fill in self.fills])

    @property
    def text(self) -> str:
        return "".join([part.text for part in self.parts])


class Place(NamedTuple):
    """A Segment becomes number `at` of the chain, from 0. A Filler goes in that Segment's `blank`."""

    at: int
    blank: int | None = None


class Need(NamedTuple):
    """What a story lacks."""

    stage: bool
    end: bool
    fillers: int

    @property
    def cards(self) -> int:
        return self.stage + self.end + self.fillers

    def __str__(self) -> str:
        wanted = [
            ("a Stage", self.stage),
            ("an End", self.end),
            (counted(self.fillers, "Filler"), self.fillers),
        ]
        return listed(words for words, lacking in wanted if lacking) or "nothing"


@dataclass(frozen=True)
class Story:
    segments: tuple[Segment, ...] = ()

    @cached_property
    def text(self) -> str:
        return " ".join([segment.text for segment in self.segments])

    @cached_property
    def open_blanks(self) -> tuple[Place, ...]:
        return tuple(
            [
                Place(at, blank)
                for at, segment in enumerate(self.segments)
                for blank, fill in enumerate(segment.fills)
                if fill is None
            ]
        )

    @cached_property
    def need(self) -> Need:
        if not self.segments:
            return Need(stage=True, end=True, fillers=0)
        first, last = self.segments[0].card.kind, self.segments[-1].card.kind
        return Need(first is not Kind.STAGE, last is not Kind.END, len(self.open_blanks))

    @property
    def complete(self) -> bool:
        return not self.need.cards

    @property
    def fills(self) -> tuple[Fill, ...]:
        return tuple([fill for segment in self.segments for fill in segment.fills if fill])

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*[segment.card for segment in self.segments], *[fill.card for fill in self.fills])

    def places(self, kind: Kind, slip_in: bool = False) -> tuple[Place, ...]:
        """Everywhere that a card of this kind fits, from left to right."""
        if kind is Kind.FILLER:
            return self.open_blanks
        length = len(self.segments)
        if not length:
            return (Place(0),)
        left = [0] if self.need.stage and kind is not Kind.END else []
        between = range(1, length) if slip_in and kind is Kind.BRIDGE else ()
        right = [length] if self.need.end and kind is not Kind.STAGE else []
        return tuple([Place(at) for at in (*left, *between, *right)])

    def with_card(self, card: Card, place: Place, seat: int, written: str = "") -> "Story":
        segments = list(self.segments)
        if place.blank is None:
            segments.insert(place.at, Segment(card, seat, (None,) * card.blanks))
        else:
            fills = list(segments[place.at].fills)
            fills[place.blank] = Fill(card, seat, written)
            segments[place.at] = segments[place.at]._replace(fills=tuple(fills))
        return Story(tuple(segments))

    def can_finish_with(self, cards: Iterable[Card]) -> bool:
        """Whether these cards hold the Stage, the End and the Fillers that are needed, at best."""
        need = self.need
        fewest: dict[Kind, int | None] = {
            Kind.STAGE: None if need.stage else 0,
            Kind.END: None if need.end else 0,
        }
        spare = -need.fillers
        for card in cards:
            if card.kind is Kind.FILLER:
                spare += 1
            elif card.kind is not Kind.BRIDGE:
                least = fewest[card.kind]
                fewest[card.kind] = card.blanks if least is None else min(least, card.blanks)
            stage, end = fewest.values()
            if stage is not None and end is not None and spare >= stage + end:
                return True
        return not need.cards


class FinishedStory(NamedTuple):
    """Under Revenge, `victim` is the seat that took its Fillers as `penalty` points."""

    story: Story
    finisher: int
    points: int
    victim: int | None = None
    penalty: int = 0

    @property
    def text(self) -> str:
        return self.story.text
