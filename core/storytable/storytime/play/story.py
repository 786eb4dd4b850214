"""The chain of cards on the table, and where a card can join it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from storytable.language import listed
from storytable.storytime.cards.card import Card, Inflection, Kind
from storytable.storytime.cards.languages import ENGLISH, language_of
from storytable.storytime.cards.marks import BLANK, STAR, forms_at
from storytable.storytime.cards.plot import TitleCard
from storytable.storytime.cards.prose import (
    Mention,
    Part,
    card_parts,
    mention_of,
    parts_of,
    somebody,
    stand_in_card,
    text_in,
)


def face_down_card(language: str = ENGLISH) -> Card:
    """What the others see of a face-down Filler."""
    return stand_in_card("face_down", language)


class Fill(NamedTuple):
    """A Filler in a blank, and who put it there. Only a view marks one as `face_down`.

    `written` and `drawn` take the place of the card's own text and picture. `short` and `forms` are those
    of the written words.
    """

    card: Card
    seat: int
    written: str = ""
    face_down: bool = False
    drawn: str = ""
    short: str = ""
    forms: tuple[Inflection, ...] = ()

    @property
    def text(self) -> str:
        return self.written or self.card.text

    @property
    def picture(self) -> str:
        return self.drawn if self.written else self.card.picture

    @property
    def as_played(self) -> Card:
        """The card with what was written on it, if anything was."""
        if not self.written:
            return self.card
        return self.card.reworded(
            Card(Kind.FILLER, self.written, False, self.short, self.drawn, forms=self.forms)
        )

    def written_as(self, own: Card) -> "Fill":
        return self._replace(written=own.text, drawn=own.picture, short=own.short, forms=own.forms)


class Segment(NamedTuple):
    """A Stage, Bridge or End on the table, who laid it, and what is in each of its blanks.

    The story that it joins sets `mentions`: how each of its mentions of the star reads there.
    It sets `language` too, if that is one which joins words.
    """

    card: Card
    seat: int
    fills: tuple[Fill | None, ...] = ()
    mentions: tuple[Part, ...] = ()
    language: str = ENGLISH

    @property
    def parts(self) -> tuple[Part, ...]:
        return _parts(self)

    @property
    def text(self) -> str:
        return "".join([part.text for part in self.parts])

    @property
    def seats(self) -> tuple[int, ...]:
        """Who laid it, then who filled its blanks, each once."""
        return tuple(dict.fromkeys([self.seat, *[fill.seat for fill in self.fills if fill]]))


@lru_cache(maxsize=1024)  # A page asks for them many times.
def _parts(segment: Segment) -> tuple[Part, ...]:
    def pictured(part: Part) -> Part:
        fill = segment.fills[part.blank] if part.filled and part.blank is not None else None
        return part._replace(picture=fill.picture, face_down=fill.face_down) if fill else part

    asked = zip(segment.fills, segment.card.blank_forms, strict=False)
    fillers = [text_in(fill.as_played, form) if fill else None for fill, form in asked]
    return tuple(map(pictured, parts_of(segment.card.text, fillers, segment.mentions, segment.language)))


class Place(NamedTuple):
    """A Segment becomes number `at` of the chain, from 0. A Filler goes in that Segment's `blank`."""

    at: int
    blank: int | None = None


class Played(NamedTuple):
    card: Card
    seat: int


class Need(NamedTuple):
    """What a story lacks."""

    stage: bool
    end: bool
    fillers: int

    @property
    def cards(self) -> int:
        return self.stage + self.end + self.fillers

    def __str__(self) -> str:
        """In English, for programs. The screens word it as whole sentences."""
        wanted = [
            ("a Stage", self.stage),
            ("an End", self.end),
            (f"{self.fillers} {'Filler' if self.fillers == 1 else 'Fillers'}", self.fillers),
        ]
        return listed(words for words, lacking in wanted if lacking) or "nothing"


@dataclass(frozen=True)
class Story:
    segments: tuple[Segment, ...] = ()
    language: str = ENGLISH
    title_card: TitleCard = TitleCard()  # noqa: RUF009 (it is frozen)

    def __post_init__(self) -> None:
        joining = self.language if language_of(self.language).joins else ENGLISH
        if any(segment.language != joining for segment in self.segments):
            object.__setattr__(
                self, "segments", tuple([each._replace(language=joining) for each in self.segments])
            )
        if any(STAR in segment.card.text for segment in self.segments):
            object.__setattr__(self, "segments", self._with_mentions())

    def _with_mentions(self) -> tuple[Segment, ...]:
        star, language = self.star and self.star.as_played, self.language

        def mention(too_early: bool, form: str) -> Part:
            if too_early and self.complete:
                return somebody(language, form)
            return mention_of(None if too_early else star, language, form)

        segments, introduced = [], False
        for segment in self.segments:
            if STAR in (text := segment.card.text):
                early = 0 if introduced else text.partition(BLANK)[0].count(STAR)
                mentions = [mention(at < early, form) for at, form in enumerate(forms_at(text, STAR))]
                segment = segment._replace(mentions=tuple(mentions))
            segments.append(segment)
            introduced = introduced or bool(segment.fills)
        return tuple(segments)

    @property
    def plot(self) -> str:
        """The title of the plot that it is told in, if any."""
        return self.title_card.title

    @cached_property
    def star(self) -> Fill | None:
        """The first Filler in reading order, once the Stage has settled which that is, and it is face up."""
        first = next((segment.fills[0] for segment in self.segments if segment.fills), None)
        return None if self.need.stage or not first or first.face_down else first

    @property
    def star_returns(self) -> bool:
        """Whether a later card names the star."""
        return any(part.mention is Mention.KNOWN for segment in self.segments for part in segment.mentions)

    def parts_for(self, card: Card) -> tuple[Part, ...]:
        """How a card in a hand reads beside this story. A Stage is for another story, with another star."""
        star = self.star.as_played if self.star and card.kind is not Kind.STAGE else None
        return card_parts(card, star, self.language)

    def form_at(self, place: Place) -> str:
        """The form that the blank there asks for. The plain form is ""."""
        return "" if place.blank is None else self.segments[place.at].card.blank_forms[place.blank]

    def text_for(self, card: Card) -> str:
        return "".join([part.text for part in self.parts_for(card)])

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

    @property
    def bridges(self) -> int:
        return self.least_segments - 2

    @property
    def least_segments(self) -> int:
        """How many it will have, once it has its Stage and its End."""
        return len(self.segments) + self.need.stage + self.need.end

    @cached_property
    def least_fillers(self) -> int:
        """How many it will have, once its open blanks are filled."""
        return sum([len(segment.fills) for segment in self.segments])

    @property
    def card_places(self) -> tuple[Place, ...]:
        """Where each of its cards lies, in reading order."""
        return tuple(
            [
                Place(at, blank)
                for at, segment in enumerate(self.segments)
                for blank in (None, *[blank for blank, fill in enumerate(segment.fills) if fill])
            ]
        )

    def played_at(self, place: Place) -> Played:
        """The card in one of `card_places`, with anything that was written on it."""
        segment = self.segments[place.at]
        fill = None if place.blank is None else segment.fills[place.blank]
        return Played(fill.as_played, fill.seat) if fill else Played(segment.card, segment.seat)

    def place_of(self, card: Card) -> Place | None:
        """Where a dealt card lies now, found by its `id`."""
        places = () if card.id is None else self.card_places
        return next((place for place in places if self.played_at(place).card.id == card.id), None)

    def with_fills(self, change: Callable[[Fill], Fill]) -> "Story":
        segments = [
            laid._replace(fills=tuple([fill and change(fill) for fill in laid.fills])) if laid.fills else laid
            for laid in self.segments
        ]
        return replace(self, segments=tuple(segments))

    def face_down_except(self, seat: int | None) -> "Story":
        """With every Filler turned over, and only this seat's still there to be read."""
        back = face_down_card(self.language)
        return self.with_fills(
            lambda fill: (fill if fill.seat == seat else Fill(back, fill.seat))._replace(face_down=True)
        )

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

    def with_card(self, card: Card, place: Place, seat: int, own: Card | None = None) -> "Story":
        """`own` is a Filler with the words that are written on the card."""
        segments = list(self.segments)
        if place.blank is None:
            segments.insert(place.at, Segment(card, seat, (None,) * card.blanks))
        else:
            fills = list(segments[place.at].fills)
            fills[place.blank] = Fill(card, seat).written_as(own) if own else Fill(card, seat)
            segments[place.at] = segments[place.at]._replace(fills=tuple(fills))
        return replace(self, segments=tuple(segments))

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
    """Under Revenge, `victim` is the seat that took its Fillers as `penalty` points.

    `applause` is the place of the card that the table chose, if it chose one.
    """

    story: Story
    finisher: int
    points: int
    victim: int | None = None
    penalty: int = 0
    applause: Place | None = None

    @property
    def text(self) -> str:
        return self.story.text

    @property
    def applauded(self) -> Played | None:
        return None if self.applause is None else self.story.played_at(self.applause)
