"""The Player Points that one game pays."""

from enum import StrEnum

from storytable.language import tr
from storytable.u.limits import MAX_BONUS, Refused

REFEREE_POINTS = 3


class Reason(StrEnum):
    """Why points are earned. Saves hold the name, in lower case."""

    REFEREE = "Referee"
    TOOK_PART = "Took part"
    REACHED_END = "Reached the end"
    BONUS = "Bonus"

    @property
    def label(self) -> str:
        return _REASONS[self]


_REASONS = {
    Reason.REFEREE: tr("Referee"),
    Reason.TOOK_PART: tr("Took part"),
    Reason.REACHED_END: tr("Reached the end"),
    Reason.BONUS: tr("Bonus"),
}
Parts = tuple[tuple[Reason, int], ...]


def earned(reached_end: bool, bonus: int) -> Parts:
    """By a player who took part, however many characters they played."""
    if not 0 <= bonus <= MAX_BONUS:
        raise Refused(tr("A bonus is 0 to {most} points.", most=MAX_BONUS))
    parts = (Reason.TOOK_PART, 1), (Reason.REACHED_END, int(reached_end)), (Reason.BONUS, bonus)
    return tuple([part for part in parts if part[1]])
