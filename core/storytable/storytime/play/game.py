"""The state of a game. `rules` says which moves it allows, and `actions` what they do."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Protocol

from storytable.arguments import BadArgument, described
from storytable.errors import StorytableError
from storytable.language import trc
from storytable.storytime.cards.card import Card
from storytable.storytime.cards.deck import Deck
from storytable.storytime.cards.plot import NOTHING_HEARD, Heard
from storytable.storytime.play.house_rules import Rules
from storytable.storytime.play.moves import Event, LoggedMove
from storytable.storytime.play.story import FinishedStory, Story

MIN_PLAYERS, MAX_PLAYERS = 2, 8


class IllegalMove(StorytableError):
    """The rules do not allow this move now."""


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


class Player(NamedTuple):
    """A person, or with a `level`, a computer player.

    `picture` is an emoji, and `opponent` is the key of one of the ladder's opponents. Somebody who plays
    alone may be `you`, and then needs no name.
    """

    name: str
    level: Level | None = None
    picture: str = ""
    opponent: str = ""
    you: bool = False

    @property
    def shown_name(self) -> str:
        """As a label. A sentence about a player who is `you` needs a message of its own."""
        return trc("player", "You") if self.you else self.name


def people_among(players: tuple[Player, ...], seats: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([seat for seat in seats if not players[seat].level])


class Ending(StrEnum):
    TARGET = "target"
    OUT_OF_CARDS = "out_of_cards"
    AGREED = "agreed"
    ONE_LEFT = "one_left"


@dataclass(frozen=True)
class Game:
    """A whole game at one moment. `deck`, `seed` and `heard` are what it was dealt from."""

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
    applauding: bool = False  # the last finished story waits for `Applaud`
    dealt_to: tuple[Player, ...] = ()  # empty unless a seat has changed hands
    log: tuple[LoggedMove, ...] = field(default=(), repr=False)  # for looking back; no rule reads it
    heard: Heard = NOTHING_HEARD  # of this deck's plots, before the game
    picking: bool = False  # the story has had no move yet, so its plot may still be picked
    picked: bool = False  # somebody has picked it

    @property
    def heard_by_now(self) -> Heard:
        """With the stories that this game has finished."""
        return _heard_after(self.heard, self.finished)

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
        return self.rules.scoring.scores(self.points, self.penalties, [len(hand) for hand in self.hands])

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
        return self.rules.scoring.worth(self.story)

    @property
    def pile_size(self) -> int:
        return len(self.pile)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats still playing that no computer has."""
        return people_among(self.players, self.seated)

    @property
    def players_as_dealt(self) -> tuple[Player, ...]:
        return self.dealt_to or self.players

    @property
    def last_event(self) -> int:
        """Its number, or 0 before the first."""
        return self.events[-1].number if self.events else 0

    def standing(self, seat: int) -> tuple[int, int]:
        """Sorts seats from worst to best."""
        return self.rules.scoring.standing(self.scores[seat], self.stories_by(seat))

    def check_seat(self, seat: int) -> None:
        if seat not in range(len(self.players)):
            raise BadArgument(f"There is no seat {described(seat)} at this table.")

    def stories_by(self, seat: int) -> int:
        return sum(story.finisher == seat for story in self.finished)

    def next_seat(self, seat: int) -> int:
        return next((other for other in self.seated if other > seat), self.seated[0])


@lru_cache(maxsize=4)  # Every Segment that is drawn asks.
def _heard_after(heard: Heard, finished: tuple[FinishedStory, ...]) -> Heard:
    for told in finished:
        heard = heard.after(told.story.plot, told.story.cards)
    return heard


class Position(Protocol):
    """All that decides whether a move is legal. A game has it, and so has the view of the seat to move."""

    @property
    def rules(self) -> Rules: ...
    @property
    def players(self) -> tuple[Player, ...]: ...
    @property
    def current(self) -> int: ...
    @property
    def hand(self) -> tuple[Card, ...]: ...
    @property
    def story(self) -> Story: ...
    @property
    def finished(self) -> tuple[FinishedStory, ...]: ...
    @property
    def points(self) -> tuple[int, ...]: ...
    @property
    def passed(self) -> tuple[bool, ...]: ...
    @property
    def pile_size(self) -> int: ...
    @property
    def applauding(self) -> bool: ...
    @property
    def over(self) -> bool: ...
