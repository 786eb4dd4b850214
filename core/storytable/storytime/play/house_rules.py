"""The rules that a table chooses before it deals."""

from dataclasses import dataclass, replace
from typing import Annotated

from storytable.arguments import Checker, Limit
from storytable.errors import StorytableError
from storytable.language import tr
from storytable.storytime.cards.card import Card, Kind
from storytable.storytime.play.scoring import OPPOSITE_DAY, PRINTED, REVENGE, Scoring
from storytable.storytime.play.story import Place, Story

APPLAUSE_POINTS = 2
APPLAUSE_PEOPLE = 2
SHORT_STORY_BRIDGES = 3


class BadSetup(StorytableError):
    """These players or rules make no game."""


checked_setup = Checker(BadSetup)


@dataclass(frozen=True)
class Rules:
    """The three printed variants, then the house rules. `stories=None` is the printed target."""

    never_ending: bool = False
    revenge: bool = False
    opposite_day: bool = False
    keep_moving: bool = False
    slip_in: bool = False
    write_ins: bool = False
    hand_size: Annotated[int, Limit(1, called=tr("Hand size"))] = 5
    stories: Annotated[int, Limit(1, called=tr("Number of stories"))] | None = None
    buy_price: Annotated[int, Limit(1, called=tr("Price of Buy"))] = 1
    buy: bool = True
    beg: bool = True
    skip: bool = True
    face_down: bool = False
    applause: bool = False
    short_stories: bool = False
    own_cards_first: bool = False

    def __post_init__(self) -> None:
        checked_setup.fields(self)
        if self.revenge and self.opposite_day:
            raise BadSetup(tr("Revenge is about points, and Opposite Day has none. Choose one of the two."))
        if self.applause and not self.scoring.has_points:
            raise BadSetup(tr("Applause gives points, and Opposite Day has none. Choose one of the two."))

    @property
    def scoring(self) -> Scoring:
        return OPPOSITE_DAY if self.opposite_day else REVENGE if self.revenge else PRINTED

    @property
    def allows_buy(self) -> bool:
        return self.buy and self.scoring.has_points

    @property
    def allows_beg(self) -> bool:
        return self.beg and self.scoring.has_points

    @property
    def trades_for_a_fit(self) -> bool:
        """Where a player with nothing that fits must draw, a free trade would undo the variant."""
        return self.short_stories and not self.scoring.draws_until_fit

    @property
    def uses_party_rules(self) -> bool:
        return self.face_down or self.applause or self.short_stories

    def target(self, players: int) -> int | None:
        """How many stories end the game."""
        return None if self.never_ending else self.stories or self.scoring.target(players)

    def applause_among(self, people: int) -> bool:
        return self.applause and people >= APPLAUSE_PEOPLE

    def may_write_on(self, card: Card) -> bool:
        """With write-ins, any Filler can be turned over and written on."""
        return card.write_in or (self.write_ins and card.kind is Kind.FILLER)

    def places(self, story: Story, kind: Kind) -> tuple[Place, ...]:
        """Everywhere that a card of this kind may go, from left to right."""
        if self.short_stories and kind is Kind.BRIDGE and story.bridges >= SHORT_STORY_BRIDGES:
            return ()
        return story.places(kind, self.slip_in)


@checked_setup
def party_rules(base: Rules | None = None, people: int = APPLAUSE_PEOPLE) -> Rules:
    """`base` with write-ins and the three Party rules, less Applause where it cannot be played.

    >>> party_rules().applause, party_rules(people=1).applause, party_rules(Rules(opposite_day=True)).applause
    (True, False, False)
    """
    base = base or Rules()
    applause = people >= APPLAUSE_PEOPLE and base.scoring.has_points
    return replace(base, write_ins=True, face_down=True, applause=applause, short_stories=True)
