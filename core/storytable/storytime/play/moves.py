"""What a player can ask to do, and what the table then sees."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from storytable.storytime.cards.card import Card, Inflection, Kind, make_card
from storytable.storytime.play.story import Place


@dataclass(frozen=True)
class Play:
    """Without a `place`, the card goes in the first that fits.

    `text` is written on a write-in Filler, or under that house rule on any Filler. A `picture` needs a text.
    So do `short` and `forms`. The text is in the form that the blank asks for, unless `forms` has that.
    """

    card: Card
    place: Place | None = None
    text: str | None = None
    picture: str = ""
    short: str = ""
    forms: tuple[Inflection, ...] = ()

    @property
    def writes(self) -> bool:
        return self.text is not None or bool(self.picture or self.short or self.forms)

    def as_filler(self) -> Card:
        """What it writes, tidied and held to the limits."""
        return make_card(Kind.FILLER, self.text or "", self.short, self.picture, forms=self.forms)


@dataclass(frozen=True)
class Beg:
    card: Card


@dataclass(frozen=True)
class Buy:
    pass


@dataclass(frozen=True)
class Skip:
    pass


@dataclass(frozen=True)
class Applaud:
    """The table's favourite card, by its place in the story just finished. With no place, it passes."""

    place: Place | None = None


Move = Play | Beg | Buy | Skip | Applaud


class Deed(StrEnum):
    PLAYED = "played"
    FINISHED = "finished"
    BOUGHT = "bought"
    BEGGED = "begged"
    SKIPPED = "skipped"
    SWAPPED = "swapped"  # a Skip that cost the oldest card, with Beg off
    DREW = "drew"  # the forced draw of Opposite Day
    LEFT = "left"
    TRADED = "traded"  # the oldest card for one that fits, under Short stories
    APPLAUDED = "applauded"  # the seat is the one whose card was chosen


_ENDS_A_TURN = frozenset({Deed.PLAYED, Deed.BEGGED, Deed.SKIPPED, Deed.SWAPPED, Deed.LEFT})


class Event(NamedTuple):
    """Something that the whole table saw. `amount` is cards drawn or bought, or points scored.

    `number` rises through the game. `story` is how many stories were finished before the one it belongs to,
    and `place` is where its card went at the time. A Filler played `face_down` has only a stand-in `card`.
    """

    seat: int
    deed: Deed
    card: Card | None = None
    amount: int = 0
    number: int = 0
    story: int = 0
    place: Place | None = None
    face_down: bool = False


def since_last_turn(events: tuple[Event, ...], seat: int) -> tuple[Event, ...]:
    """What the table has seen since this seat's last turn ended, with the story that it finished."""
    for index in range(len(events) - 1, -1, -1):
        if events[index].seat == seat and events[index].deed in _ENDS_A_TURN:
            return events[index + 1 :]
    return events


class Action(StrEnum):
    PLAY = "play"
    BEG = "beg"
    BUY = "buy"
    SKIP = "skip"
    APPLAUD = "applaud"


ACTIONS = {Play: Action.PLAY, Beg: Action.BEG, Buy: Action.BUY, Skip: Action.SKIP, Applaud: Action.APPLAUD}


class LoggedMove(NamedTuple):
    """A move without its words, so that it still holds after a card is swapped. `card` is an id."""

    action: Action
    card: int | None = None
    place: Place | None = None
