"""What happened, line by line. This is a campaign's one history.

A line is never removed: undoing it strikes it out. An adventure's run is kept nowhere but in the lines of its
steps, so striking out the latest is all that it takes to go back.
"""

from enum import StrEnum
from typing import NamedTuple

from storytable.u.rules.character import NOBODY
from storytable.u.rules.checks import Outcome, Throw, best, in_threes
from storytable.words import counted


class Deed(StrEnum):
    BEGIN = "begin"
    ROLL = "roll"
    WOUND = "wound"
    HEAL = "heal"
    NOTE = "note"
    REWARD = "reward"
    # The steps of a run.
    FOLLOW = "follow"
    CARRY_ON = "carry-on"  # from where an earlier release left it
    CHOOSE = "choose"
    JUMP = "jump"
    OVERRULE = "overrule"
    CLOCK = "clock"
    LEAVE = "leave"
    RETURN = "return"


_STEPS = {
    Deed.FOLLOW: "The adventure begins: ",
    Deed.CARRY_ON: "The adventure goes on: ",
    Deed.CHOOSE: "Chosen: ",
    Deed.JUMP: "The Referee turns to another scene",
    Deed.OVERRULE: "The Referee overrules the check",
    Deed.CLOCK: "The Referee moves the clock: ",
    Deed.LEAVE: "The Referee sets the adventure aside",
    Deed.RETURN: "The Referee goes back to the adventure",
}
_VERBS = {
    Outcome.FAILURE: "fails at ",
    Outcome.SUCCESS: "succeeds at ",
    Outcome.CRITICAL: "rolls a critical on ",
}
_RESULTS = {
    Outcome.FAILURE: ", and fails",
    Outcome.SUCCESS: ", and succeeds",
    Outcome.CRITICAL: ", and succeeds brilliantly",
}

Paid = tuple[tuple[str, int], ...]


def _reward_words(paid: Paid, finale: bool) -> str:
    words = ", ".join([f"{name} {points}" for name, points in paid]) or "none"
    return f"{words}. The story ends" if finale else words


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
    purpose: str = ""  # of a roll; it follows "tries to"
    ruled: Outcome | None = None  # by the Referee, whatever the dice
    paid: Paid = ()  # of a reward, by player's name
    finale: bool = False  # of a reward
    step: str = ""  # what it changed in a run, which `adventures` reads and writes
    adventure: str = ""  # on the first step of a run: a built-in one's key, or packed Twee
    cause: int = 0  # the place of the step that rolled or dealt this
    overruled: tuple[int, ...] = ()  # the places of the lines that this step struck out

    @property
    def is_step(self) -> bool:
        return self.deed in _STEPS

    @property
    def throws(self) -> tuple[Throw, ...]:
        return in_threes(map(int, self.faces))

    @property
    def outcome(self) -> Outcome:
        return self.ruled or best(self.throws)

    @property
    def dice(self) -> str:
        return ", ".join(["{}-{}-{}".format(*throw) for throw in self.throws])

    @property
    def link(self) -> str:
        """Our words, which go between `who` and `words`."""
        match self.deed:
            case Deed.BEGIN:
                return f"Evening {self.evening} begins: "
            case Deed.ROLL:
                return " tries to " if self.purpose else " " + _VERBS[self.outcome]
            case Deed.WOUND:
                out = " and is out" if self.out else ""
                return f" takes {counted(self.amount, 'Wound')}{out}{': ' if self.text else ''}"
            case Deed.HEAL:
                return f" heals {counted(self.amount, 'Wound')}{': ' if self.text else ''}"
            case Deed.REWARD:
                return "Player Points: "
        return _STEPS.get(self.deed, "")

    @property
    def words(self) -> str:
        return (
            self.purpose
            or self.text
            or (_reward_words(self.paid, self.finale) if self.deed is Deed.REWARD else "")
        )

    @property
    def stop(self) -> str:
        if self.purpose or self.ruled:
            result = _RESULTS[self.outcome] if self.purpose else ""
            return f"{result}, as the Referee rules." if self.ruled else f"{result}."
        return "" if self.deed is Deed.NOTE or self.text.endswith((".", "!", "?", "…", "。", "”")) else "."

    @property
    def sentence(self) -> str:
        """
        >>> Line(Deed.ROLL, 1, "Thought with Knots", who="Marrow", faces="263515").sentence
        'Marrow succeeds at Thought with Knots.'
        >>> Line(Deed.ROLL, 1, "Action", who="Pim", faces="123", purpose="outrun the tide").sentence
        'Pim tries to outrun the tide, and fails.'
        """
        return self.who + self.link + self.words + self.stop


def by_evening(journal: tuple[Line, ...]) -> list[list[int]]:
    """The places of each evening's lines. An undone one has its own, though its number is used again."""
    evenings: list[list[int]] = []
    latest: dict[int, list[int]] = {}
    for place, line in enumerate(journal):
        if line.deed is Deed.BEGIN or line.evening not in latest:
            latest[line.evening] = []
            evenings.append(latest[line.evening])
        latest[line.evening].append(place)
    return evenings
