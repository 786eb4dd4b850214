"""What a ready-made story is made of."""

from typing import NamedTuple

from storytable.u.campaign.story import Story
from storytable.u.rules.character import (
    NOBODY,
    PRICES,
    Attribute,
    Character,
    Purchase,
    Ware,
    favouring,
)

Dots = dict[str, int]


class ReadyMade(NamedTuple):
    """`heroes` are for the players. `extras` are the Referee's own, and as secret as the story."""

    genre: str
    teaser: str
    x_name: str
    story: Story
    heroes: tuple[Character, ...]
    extras: tuple[Character, ...]


def _bought(ware: Ware, dots: Dots, price: int) -> tuple[Purchase, ...]:
    return tuple([Purchase(ware, name, price) for name, count in dots.items() for _ in range(count)])


def hero(name: str, description: str, favourite: Attribute, studies: Dots, items: Dots) -> Character:
    # Any player stands in until `adopt` gives it a real one.
    purchases = _bought(Ware.STUDY, studies, PRICES[Ware.STUDY]) + _bought(
        Ware.ITEM, items, PRICES[Ware.ITEM]
    )
    return Character(NOBODY, name, description, 1, favouring(favourite), purchases=purchases)


def extra(
    name: str, description: str, base: tuple[int, int, int], threshold: int, studies: Dots
) -> Character:
    return Character(
        NOBODY, name, description, NOBODY, base, threshold, _bought(Ware.STUDY, studies, 0), resting=True
    )
