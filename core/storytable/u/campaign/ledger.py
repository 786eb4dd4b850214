"""A player's points, line by line. Why they moved is kept as codes, and put into words here."""

from typing import NamedTuple

from storytable.language import tr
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
    words: str = ""  # why, if a file gives it in words that are not ours

    @property
    def reason(self) -> str:
        if bought := self.bought:
            ware = ware_words(bought.ware, bought.name, bought.x_name)
            return tr("{purchase} for {name}", purchase=ware, name=bought.character)
        return parts_words(self.parts) or self.words


def parts_words(parts: Parts) -> str:
    return " · ".join([f"{reason.label} +{points}" for reason, points in parts])


def ware_words(ware: Ware, name: str, x_name: str) -> str:
    if ware is Ware.ATTRIBUTE and name in list(Attribute):
        return Attribute(name).named(x_name)
    return ware.label if ware is Ware.THRESHOLD else name
