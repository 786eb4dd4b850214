"""A player's points, line by line. Why they moved is kept as codes, and put into words here."""

from enum import StrEnum
from typing import NamedTuple

from storytable.u.rules.character import Attribute, Ware


class Reason(StrEnum):
    """Why points are earned. Saves hold the name, in lower case."""

    REFEREE = "Referee"
    TOOK_PART = "Took part"
    REACHED_END = "Reached the end"
    BONUS = "Bonus"


Parts = tuple[tuple[Reason, int], ...]


class Bought(NamedTuple):
    """Names are kept as they were at the time."""

    ware: Ware
    name: str
    character: str
    x_name: str = ""


class Entry(NamedTuple):
    """Points earned on an `evening` for its `parts`, or, below zero, spent on what was `bought`.

    `reason` says either in words. Entries from the first release have only that.
    """

    id: int
    player: int
    points: int
    reason: str
    evening: int = 0
    parts: Parts = ()
    bought: Bought | None = None


def ware_words(ware: Ware, name: str, x_name: str) -> str:
    if ware is Ware.ATTRIBUTE:
        return x_name if name == Attribute.X else name.title()
    return "Wound Threshold" if ware is Ware.THRESHOLD else name


def reason_words(parts: Parts, bought: Bought | None) -> str:
    """
    >>> reason_words(((Reason.TOOK_PART, 1), (Reason.BONUS, 2)), None)
    'Took part +1, bonus +2'
    """
    if bought:
        return f"{ware_words(bought.ware, bought.name, bought.x_name)} for {bought.character}"
    return ", ".join([f"{reason.lower()} +{points}" for reason, points in parts]).capitalize()
