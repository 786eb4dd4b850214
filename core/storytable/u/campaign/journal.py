"""What happened, line by line. This is a campaign's one history.

A line is never removed: undoing it strikes it out. An adventure's run is kept nowhere but in the lines of its
steps, so striking out the latest is all that it takes to go back.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from storytable.language import listed, tr, trn
from storytable.u.rules.character import NOBODY, Attribute
from storytable.u.rules.checks import Outcome, Throw, best, in_threes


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


_STEPS = frozenset(Deed) - {Deed.BEGIN, Deed.ROLL, Deed.WOUND, Deed.HEAL, Deed.NOTE, Deed.REWARD}
_STOPS = (".", "!", "?", "…", "。", "”")


class Phrase(StrEnum):
    """Words of ours in a line. They are kept as a code, and read in the language of the moment."""

    ACTION = "action"
    THOUGHT = "thought"
    # The usual causes of Wounds.
    HAND_TO_HAND = "hand-to-hand"
    WEAPON = "weapon"
    TRAUMA = "trauma"
    # Choices that an adventure's author did not word.
    GO_ON = "go-on"
    ROLL_DICE = "roll-dice"
    OWN_WAY = "own-way"
    # Notes.
    NO = "no"
    YES = "yes"
    YES_AND = "yes-and"
    ENDING = "ending"  # which `text` names
    IDEA = "idea"  # which `text` holds, in English


PHRASES = {
    Phrase.ACTION: Attribute.ACTION.named(),
    Phrase.THOUGHT: Attribute.THOUGHT.named(),
    Phrase.HAND_TO_HAND: tr("hand to hand"),
    Phrase.WEAPON: tr("a weapon driven by strength"),
    Phrase.TRAUMA: tr("a ranged weapon or heavy trauma"),
    Phrase.GO_ON: tr("Go on"),
    Phrase.ROLL_DICE: tr("Roll the dice"),
    Phrase.OWN_WAY: tr("Something else"),
    Phrase.NO: tr("The dice say no."),
    Phrase.YES: tr("The dice say yes."),
    Phrase.YES_AND: tr("The dice say yes, and more than was hoped for."),
}
USUAL_CAUSES = {1: Phrase.HAND_TO_HAND, 2: Phrase.WEAPON, 3: Phrase.TRAUMA}

Paid = tuple[tuple[str, int], ...]
Wrap = Callable[[str], str]


class Line(NamedTuple):
    """Names are kept as they were at the time, so that a line outlives its character.

    `text` is never ours. For a roll on X, it is X's name.
    """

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
    phrase: Phrase | None = None
    helpers: tuple[str, ...] = ()  # of a roll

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
    def sentence(self) -> str:
        """
        >>> Line(Deed.ROLL, 1, who="Pim", faces="515", phrase=Phrase.THOUGHT, helpers=("Knots",)).sentence
        'Pim succeeds at Thought with Knots.'
        >>> Line(Deed.ROLL, 1, "Luck", who="Pim", faces="123", purpose="outrun the tide").sentence
        'Pim tries to outrun the tide, and fails.'
        """
        return self.worded(self.who, str)

    def worded(self, name: str, wrap: Wrap) -> str:
        """The sentence for a screen: `name` stands for `who`, and users' words go through `wrap`."""
        if self.deed is Deed.ROLL:
            sentence = _tried(self, name, wrap(self.purpose)) if self.purpose else _rolled(self, name, wrap)
        elif self.amount:
            sentence = _hurt(self, name, self._words(wrap))
        else:
            sentence = _happened(self, self._words(wrap), wrap)
        last = self.helpers[-1] if self.helpers else self.text
        has_own_stop = last.endswith(_STOPS) and sentence.endswith(wrap(last) + ".")
        return sentence[:-1] if has_own_stop else sentence

    def rolled_on(self, wrap: Wrap = str) -> str:
        """A roll's Attribute, and what helped."""
        if not self.helpers:
            return self._words(wrap)
        return tr(
            "{attribute} with {helpers}", attribute=self._words(wrap), helpers=listed(map(wrap, self.helpers))
        )

    def _words(self, wrap: Wrap) -> str:
        return PHRASES[self.phrase] if self.phrase in PHRASES else self.text and wrap(self.text)


def _tried(line: Line, name: str, purpose: str) -> str:
    values = {"name": name, "purpose": purpose}
    match line.outcome, line.ruled:
        case Outcome.FAILURE, None:
            return tr("{name} tries to {purpose}, and fails.", **values)
        case Outcome.SUCCESS, None:
            return tr("{name} tries to {purpose}, and succeeds.", **values)
        case _, None:
            return tr("{name} tries to {purpose}, and succeeds brilliantly.", **values)
        case Outcome.FAILURE, _:
            return tr("{name} tries to {purpose}, and fails, as the Referee rules.", **values)
        case Outcome.SUCCESS, _:
            return tr("{name} tries to {purpose}, and succeeds, as the Referee rules.", **values)
    return tr("{name} tries to {purpose}, and succeeds brilliantly, as the Referee rules.", **values)


def _rolled(line: Line, name: str, wrap: Wrap) -> str:
    values = {"name": name, "check": line.rolled_on(wrap)}
    match line.outcome, line.ruled:
        case Outcome.FAILURE, None:
            return tr("{name} fails at {check}.", **values)
        case Outcome.SUCCESS, None:
            return tr("{name} succeeds at {check}.", **values)
        case _, None:
            return tr("{name} rolls a critical on {check}.", **values)
        case Outcome.FAILURE, _:
            return tr("{name} fails at {check}, as the Referee rules.", **values)
        case Outcome.SUCCESS, _:
            return tr("{name} succeeds at {check}, as the Referee rules.", **values)
    return tr("{name} rolls a critical on {check}, as the Referee rules.", **values)


def _hurt(line: Line, name: str, cause: str) -> str:
    n, values = line.amount, {"name": name, "cause": cause}
    match line.deed is Deed.HEAL, line.out, bool(cause):
        case True, _, False:
            return trn("{name} heals {n} Wound.", "{name} heals {n} Wounds.", n, **values)
        case True, _, True:
            return trn("{name} heals {n} Wound: {cause}.", "{name} heals {n} Wounds: {cause}.", n, **values)
        case _, False, False:
            return trn("{name} takes {n} Wound.", "{name} takes {n} Wounds.", n, **values)
        case _, False, True:
            return trn("{name} takes {n} Wound: {cause}.", "{name} takes {n} Wounds: {cause}.", n, **values)
        case _, True, False:
            return trn(
                "{name} takes {n} Wound and is out.", "{name} takes {n} Wounds and is out.", n, **values
            )
    return trn(
        "{name} takes {n} Wound and is out: {cause}.",
        "{name} takes {n} Wounds and is out: {cause}.",
        n,
        **values,
    )


def _happened(line: Line, words: str, wrap: Wrap) -> str:
    match line.deed:
        case Deed.BEGIN:
            return tr("Evening {number} begins: {title}.", number=line.evening, title=words)
        case Deed.NOTE if line.phrase is Phrase.ENDING:
            return tr("Storytable was the Referee. The ending: {title}.", title=words)
        case Deed.REWARD:
            points = ", ".join([f"{wrap(name)} {points}" for name, points in line.paid]) or words
            paid = tr("Player Points: {points}.", points=points) if points else tr("Player Points: none.")
            return paid + " " + tr("The story ends.") if line.finale else paid
        case Deed.FOLLOW:
            return tr("The adventure begins: {title}.", title=words)
        case Deed.CARRY_ON:
            return tr("The adventure goes on: {title}.", title=words)
        case Deed.CHOOSE:
            return tr("Chosen: {choice}.", choice=words)
        case Deed.JUMP:
            return tr("The Referee turns to another scene.")
        case Deed.OVERRULE:
            return tr("The Referee overrules the check.")
        case Deed.CLOCK:
            return tr("The Referee moves the clock: {clock}.", clock=words)
        case Deed.LEAVE:
            return tr("The Referee sets the adventure aside.")
        case Deed.RETURN:
            return tr("The Referee goes back to the adventure.")
    return words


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
