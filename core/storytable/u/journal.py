"""What happened, line by line. A line is never removed: undoing it strikes it out."""

from enum import StrEnum
from typing import NamedTuple

from storytable.u.character import NOBODY
from storytable.u.checks import Outcome, Throw, best, in_threes
from storytable.words import counted


class Deed(StrEnum):
    BEGIN = "begin"
    ROLL = "roll"
    WOUND = "wound"
    HEAL = "heal"
    NOTE = "note"
    REWARD = "reward"


_VERBS = {
    Outcome.FAILURE: "fails at ",
    Outcome.SUCCESS: "succeeds at ",
    Outcome.CRITICAL: "rolls a critical on ",
}


class Line(NamedTuple):
    """Names are kept as they were at the time, so that a line outlives its character."""

    deed: Deed
    evening: int  # counted from 1
    text: str = ""
    character: int = NOBODY
    who: str = ""
    faces: str = ""  # of a roll, as digits
    real: bool = False  # the dice were
    amount: int = 0  # of Wounds
    out: bool = False  # after this Wound
    struck: bool = False

    @property
    def throws(self) -> tuple[Throw, ...]:
        return in_threes(map(int, self.faces))

    @property
    def outcome(self) -> Outcome:
        return best(self.throws)

    @property
    def dice(self) -> str:
        return ", ".join(["{}-{}-{}".format(*throw) for throw in self.throws])

    @property
    def link(self) -> str:
        """Our words, which go between `who` and `text`."""
        match self.deed:
            case Deed.BEGIN:
                return f"Evening {self.evening} begins: "
            case Deed.ROLL:
                return " " + _VERBS[self.outcome]
            case Deed.WOUND:
                out = " and is out" if self.out else ""
                return f" takes {counted(self.amount, 'Wound')}{out}{': ' if self.text else ''}"
            case Deed.HEAL:
                return f" heals {counted(self.amount, 'Wound')}{': ' if self.text else ''}"
            case Deed.REWARD:
                return "Player Points: "
            case Deed.NOTE:
                return ""

    @property
    def stop(self) -> str:
        return "" if self.deed is Deed.NOTE or self.text.endswith((".", "!", "?", "…", "。")) else "."

    @property
    def sentence(self) -> str:
        """
        >>> Line(Deed.ROLL, 1, "Thought with Knots", who="Marrow", faces="263515").sentence
        'Marrow succeeds at Thought with Knots.'
        """
        return self.who + self.link + self.text + self.stop
