"""The state of a game, and the moves that can be asked of it. `rules` says what they do."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import NamedTuple, Self

from storytable.errors import StorytableError
from storytable.storytime.added_fields import AddedFields
from storytable.storytime.cards import Card
from storytable.storytime.deck import Deck
from storytable.storytime.story import FinishedStory, Place, Story

MIN_PLAYERS, MAX_PLAYERS = 2, 8


class BadSetup(StorytableError):
    """These players or rules make no game."""


class IllegalMove(StorytableError):
    """The rules do not allow this move now."""


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


class _Player(NamedTuple):
    name: str
    level: Level | None = None


class Player(AddedFields, _Player):
    """A person, or with a `level`, a computer player. `picture` is an emoji."""

    picture: str = ""
    _compared = ("picture",)

    def __new__(cls, name: str, level: Level | None = None, *, picture: str = "") -> Self:
        player = tuple.__new__(cls, (name, level))
        vars(player).update(picture=picture)
        return player


@dataclass(frozen=True)
class Rules:
    """The three printed variants, then the house rules. `stories=None` is the printed target."""

    never_ending: bool = False
    revenge: bool = False
    opposite_day: bool = False
    keep_moving: bool = False
    slip_in: bool = False
    write_ins: bool = False
    hand_size: int = 5
    stories: int | None = None
    buy_price: int = 1
    buy: bool = True
    beg: bool = True
    skip: bool = True

    def __post_init__(self) -> None:
        for field in fields(self):
            if isinstance(field.default, bool) and not isinstance(getattr(self, field.name), bool):
                raise BadSetup(f"The rule “{field.name}” must be True or False.")
        if self.revenge and self.opposite_day:
            raise BadSetup("Revenge is about points, and Opposite Day has none. Choose one of the two.")
        numbers = {
            "The hand size": self.hand_size,
            "The number of stories": 1 if self.stories is None else self.stories,
            "The price of Buy": self.buy_price,
        }
        for name, number in numbers.items():
            if type(number) is not int or number < 1:
                raise BadSetup(f"{name} must be a whole number, and at least 1.")

    @property
    def allows_buy(self) -> bool:
        return self.buy and not self.opposite_day

    @property
    def allows_beg(self) -> bool:
        return self.beg and not self.opposite_day

    def target(self, players: int) -> int | None:
        """How many stories end the game."""
        if self.never_ending:
            return None
        return self.stories or players + (0 if self.opposite_day else 1)


@dataclass(frozen=True)
class Play:
    """Without a `place`, the card goes in the first that fits. `text` is for a write-in Filler."""

    card: Card
    place: Place | None = None
    text: str | None = None


@dataclass(frozen=True)
class Beg:
    card: Card


@dataclass(frozen=True)
class Buy:
    pass


@dataclass(frozen=True)
class Skip:
    pass


Move = Play | Beg | Buy | Skip


class Deed(StrEnum):
    PLAYED = "played"
    FINISHED = "finished"
    BOUGHT = "bought"
    BEGGED = "begged"
    SKIPPED = "skipped"
    SWAPPED = "swapped"  # a Skip that cost the oldest card, with Beg off
    DREW = "drew"  # the forced draw of Opposite Day
    LEFT = "left"


class Event(NamedTuple):
    """Something that the whole table saw. `amount` is cards drawn or bought, or points scored."""

    seat: int
    deed: Deed
    card: Card | None = None
    amount: int = 0


class Ending(StrEnum):
    TARGET = "target"
    OUT_OF_CARDS = "out_of_cards"
    AGREED = "agreed"
    ONE_LEFT = "one_left"


@dataclass(frozen=True)
class Game:
    """A whole game at one moment. `deck` and `seed` are what it was dealt from."""

    players: tuple[Player, ...]
    rules: Rules
    deck: Deck
    seed: int
    hands: tuple[tuple[Card, ...], ...]  # oldest card first
    pile: tuple[Card, ...]
    removed: tuple[tuple[Card, ...], ...]  # face down, by the seat that gave them up
    points: tuple[int, ...]  # collected, and not spent on Buy
    penalties: tuple[int, ...]
    passed: tuple[bool, ...]  # Begged or Skipped on their last turn
    left: tuple[bool, ...]
    story: Story = Story()  # noqa: RUF009 (it is frozen)
    finished: tuple[FinishedStory, ...] = ()
    current: int = 0
    turn: int = 1
    last_story: bool = False  # the table has agreed to end after this one
    ending: Ending | None = None
    events: tuple[Event, ...] = ()  # the latest only

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.hands[self.current]

    @property
    def target(self) -> int | None:
        return self.rules.target(len(self.players))

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple([seat for seat, gone in enumerate(self.left) if not gone])

    @property
    def scores(self) -> tuple[int, ...]:
        """Points; on Opposite Day, cards held."""
        if self.rules.opposite_day:
            return tuple([len(hand) for hand in self.hands])
        return tuple([won - lost for won, lost in zip(self.points, self.penalties, strict=True)])

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody, until the game is over."""
        if not self.over:
            return ()
        best = max(self.standing(seat) for seat in self.seated)
        return tuple([seat for seat in self.seated if self.standing(seat) == best])

    @property
    def worth(self) -> int:
        """The least that the story on the table will score."""
        need = self.story.need
        if self.rules.opposite_day:
            return 0
        if self.rules.revenge:
            return len(self.story.segments) + need.stage + need.end
        return len(self.story.fills) + need.fillers

    def standing(self, seat: int) -> tuple[int, int]:
        """Sorts seats from worst to best."""
        if self.rules.opposite_day:
            return -self.scores[seat], self.stories_by(seat)
        return self.scores[seat], 0

    def stories_by(self, seat: int) -> int:
        return sum(story.finisher == seat for story in self.finished)

    def next_seat(self, seat: int) -> int:
        return next((other for other in self.seated if other > seat), self.seated[0])

    def since_last_turn(self, seat: int) -> tuple[Event, ...]:
        """What the table has seen since this seat's last turn ended, with the story that it finished."""
        for index in range(len(self.events) - 1, -1, -1):
            event = self.events[index]
            if event.seat == seat and event.deed not in (Deed.BOUGHT, Deed.DREW, Deed.FINISHED):
                return self.events[index + 1 :]
        return self.events
