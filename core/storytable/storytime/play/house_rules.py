"""The rules that a table chooses before it deals."""

from dataclasses import dataclass, fields, replace

from storytable import arguments
from storytable.errors import StorytableError
from storytable.storytime.cards.card import Kind
from storytable.storytime.play.scoring import OPPOSITE_DAY, PRINTED, REVENGE, Scoring
from storytable.storytime.play.story import Place, Story

APPLAUSE_POINTS = 2
APPLAUSE_PEOPLE = 2
SHORT_STORY_BRIDGES = 3
PARTY_RULES = ("face_down", "applause", "short_stories")


class BadSetup(StorytableError):
    """These players or rules make no game."""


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
    face_down: bool = False
    applause: bool = False
    short_stories: bool = False

    def __post_init__(self) -> None:
        for field in fields(self):
            if isinstance(field.default, bool) and not isinstance(getattr(self, field.name), bool):
                raise BadSetup(f"The rule “{field.name}” must be True or False.")
        if self.revenge and self.opposite_day:
            raise BadSetup("Revenge is about points, and Opposite Day has none. Choose one of the two.")
        if self.applause and not self.scoring.has_points:
            raise BadSetup("Applause gives points, and Opposite Day has none. Choose one of the two.")
        numbers = {
            "The hand size": self.hand_size,
            "The number of stories": 1 if self.stories is None else self.stories,
            "The price of Buy": self.buy_price,
        }
        for name, number in numbers.items():
            if type(number) is not int or number < 1:
                raise BadSetup(f"{name} must be a whole number, and at least 1.")
            arguments.whole_number(number, name, error=BadSetup)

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

    def places(self, story: Story, kind: Kind) -> tuple[Place, ...]:
        """Everywhere that a card of this kind may go, from left to right."""
        if self.short_stories and kind is Kind.BRIDGE and story.bridges >= SHORT_STORY_BRIDGES:
            return ()
        return story.places(kind, self.slip_in)


def party_rules(base: Rules | None = None, people: int = APPLAUSE_PEOPLE) -> Rules:
    """`base` with write-ins and the three Party rules, less Applause where it cannot be played.

    >>> party_rules().applause, party_rules(people=1).applause, party_rules(Rules(opposite_day=True)).applause
    (True, False, False)
    """
    base = Rules() if base is None else arguments.instance(base, Rules, "The rules", BadSetup)
    enough = arguments.whole_number(people, "The number of people", error=BadSetup) >= APPLAUSE_PEOPLE
    applause = enough and base.scoring.has_points
    return replace(base, write_ins=True, face_down=True, applause=applause, short_stories=True)
