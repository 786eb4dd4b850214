"""A player's points, line by line. Why they moved is kept as codes, and put into words here."""

from typing import NamedTuple

from storytable.u.rules.character import Attribute, Ware
from storytable.u.rules.rewards import Parts


class Bought(NamedTuple):
    """Names are kept as they were at the time."""

    ware: Ware
    name: str
    character: str
    x_name: str = ""


class Entry(NamedTuple):
    """Points earned on an `evening` for its `parts`, or, below zero, spent on what was `bought`."""

    id: int
    player: int
    points: int
    evening: int = 0
    parts: Parts = ()
    bought: Bought | None = None
    words: str = ""  # all that the first release kept of why

    @property
    def reason(self) -> str:
        if bought := self.bought:
            return f"{ware_words(bought.ware, bought.name, bought.x_name)} for {bought.character}"
        parts = [f"{reason.lower()} +{points}" for reason, points in self.parts]
        return ", ".join(parts).capitalize() or self.words


def ware_words(ware: Ware, name: str, x_name: str) -> str:
    if ware is Ware.ATTRIBUTE:
        return x_name if name == Attribute.X else name.title()
    return "Wound Threshold" if ware is Ware.THRESHOLD else name
