"""A character: what everyone starts with, and every dot bought since."""

from enum import StrEnum
from typing import NamedTuple

from storytable.language import tr, trc

STARTING_POINTS = 20
STARTING_THRESHOLD = 5
NOBODY = 0  # in place of an id
UNNAMED = tr("New character")  # A save holds a keyword in its place.
USUAL_X = tr("Luck")


class Attribute(StrEnum):
    ACTION = "action"
    THOUGHT = "thought"
    X = "x"

    def named(self, x_name: str = "X") -> str:
        if self is Attribute.X:
            return x_name
        return trc("Attribute", "Action") if self is Attribute.ACTION else trc("Attribute", "Thought")


class Ware(StrEnum):
    """What points can buy."""

    STUDY = "study"
    ITEM = "item"
    ABILITY = "ability"
    THRESHOLD = "threshold"
    ATTRIBUTE = "attribute"

    @property
    def label(self) -> str:
        return _WARES[self]


_WARES = {
    Ware.STUDY: tr("Study"),
    Ware.ITEM: tr("Item"),
    Ware.ABILITY: tr("Ability"),
    Ware.THRESHOLD: tr("Wound Threshold"),
    Ware.ATTRIBUTE: tr("Attribute"),
}
TRAITS = (Ware.STUDY, Ware.ITEM, Ware.ABILITY)
PRICES = {Ware.STUDY: 5, Ware.ITEM: 5, Ware.THRESHOLD: 5, Ware.ATTRIBUTE: 15}


class Purchase(NamedTuple):
    """One dot. Its price was `starting` points of the character's own and `earned` points of a player's."""

    ware: Ware
    name: str  # of a trait, or an Attribute's value; empty for Threshold
    starting: int = 0
    earned: int = 0
    entry: int = NOBODY  # the line of the ledger that paid `earned`
    at: int = 0  # the journal's length at the time
    effect: str = ""  # of an Ability


class Trait(NamedTuple):
    ware: Ware
    name: str
    dots: int
    effect: str = ""


def favouring(attribute: Attribute) -> tuple[int, ...]:
    """A new character's Attributes: one dot in each, and one more in this one."""
    return tuple([1 + (each is attribute) for each in Attribute])


class Character(NamedTuple):
    """With no `player`, it is one of the Referee's own: built without points, and perhaps for one `story`."""

    id: int
    name: str
    description: str = ""
    player: int = NOBODY
    base: tuple[int, ...] = favouring(Attribute.ACTION)
    base_threshold: int = STARTING_THRESHOLD
    purchases: tuple[Purchase, ...] = ()
    wounds: int = 0
    resting: bool = False  # away from the table
    story: int = NOBODY
    portrait: str = ""  # an emoji

    @property
    def is_blank(self) -> bool:
        """Begun and abandoned."""
        return self.name == UNNAMED and not self.description and not self.purchases

    @property
    def is_secret(self) -> bool:
        return self.resting and not self.is_main and not self.is_blank

    @property
    def is_main(self) -> bool:
        return self.player != NOBODY

    @property
    def favourite(self) -> Attribute:
        return list(Attribute)[self.base.index(max(self.base))]

    @property
    def starting_points(self) -> int:
        """What is left of them."""
        return STARTING_POINTS - sum([purchase.starting for purchase in self.purchases])

    @property
    def threshold(self) -> int:
        return self.base_threshold + self.bought(Ware.THRESHOLD, "")

    @property
    def out(self) -> bool:
        return (
            self.wounds > self.base_threshold and self.wounds > self.threshold
        )  # The first test is quicker.

    @property
    def helpers(self) -> list[Trait]:
        """What can help a check."""
        return self.traits(Ware.STUDY) + self.traits(Ware.ITEM)

    def wounded(self, amount: int) -> "Character":
        """An amount below zero heals, as far as there are Wounds."""
        return self._replace(wounds=max(0, self.wounds + amount))

    def bought(self, ware: Ware, name: str) -> int:
        return len([each for each in self.purchases if each.ware is ware and each.name == name])

    def dots(self, attribute: Attribute) -> int:
        return self.base[list(Attribute).index(attribute)] + self.bought(Ware.ATTRIBUTE, attribute)

    def traits(self, ware: Ware) -> list[Trait]:
        """In the order they were first bought."""
        found: dict[str, Trait] = {}
        for each in self.purchases:
            if each.ware is ware:
                dots = found[each.name].dots if each.name in found else 0
                found[each.name] = Trait(ware, each.name, dots + 1, each.effect)
        return list(found.values())
