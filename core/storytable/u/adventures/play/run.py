"""One playing of an adventure. It is immutable."""

from collections.abc import Container, Iterable
from enum import StrEnum
from typing import NamedTuple

from storytable.arguments import trusted
from storytable.u.adventures.adventure import Adventure
from storytable.u.adventures.languages import speech_in
from storytable.u.adventures.looks import PLAIN, Look
from storytable.u.adventures.scenes import Hero, Picture
from storytable.u.rules.character import Attribute
from storytable.u.rules.checks import Dots, Outcome, Throw, best

MAX_PARTY = 20
MAX_CLUES = 300  # held at once
MAX_TURNING_POINTS = 5
MAX_PAGES = 500  # A run that goes round and round forgets its earliest.


class Clue(NamedTuple):
    """One without `text` is the author's own mark, and is never shown."""

    key: str
    text: str = ""
    emoji: str = ""


class Question(NamedTuple):
    key: str
    text: str
    suggestions: tuple[str, ...] = ()


class Answer(NamedTuple):
    """One without `text` was only spoken aloud."""

    key: str
    question: str
    text: str = ""
    hero: int = 0


class Exit(NamedTuple):
    """A link that the scene offers."""

    text: str
    target: str
    heroes: tuple[int, ...] = ()  # if only these may take it
    clue: str = ""  # the key of the clue that opened it


class State(NamedTuple):
    """Where things stand. A hero is known by their place in the party. Wounds are on their sheet."""

    scene: str
    bonuses: tuple[int, ...] = ()  # those past its end have none
    clock: int = 0
    clock_struck: bool = False  # its scene has been reached, which happens once
    clues: tuple[Clue, ...] = ()
    seen: tuple[str, ...] = ()
    spotlight: int = 0  # who makes the next decision
    actors: tuple[int, ...] = (0,)  # who last decided or rolled; of several, those who failed
    helpers: tuple[str, ...] = ()  # what the actors used
    place: str = ""
    picture: Picture = Picture()
    exits: tuple[Exit, ...] = ()
    diverted: str = ""  # where the clock, or the last hero's Wounds, force the story next
    ending: str | None = None  # its title as the author wrote it, by which endings are counted
    named_ending: str = ""  # the same with its names filled in, if it has any
    question: Question | None = None  # that the next choice answers
    answers: tuple[Answer, ...] = ()


class Shown(StrEnum):
    PROSE = "prose"
    SPEECH = "speech"
    TIP = "tip"
    SECRET = "secret"  # for a human Referee only
    CLUE = "clue"
    WOUND = "wound"
    OUT = "out"
    HEAL = "heal"
    TICK = "tick"
    BONUS = "bonus"


class Block(NamedTuple):
    """A paragraph, or something that happened between two."""

    shown: Shown
    text: str = ""
    label: str = ""  # a speaker, or a clue's emoji
    heroes: tuple[int, ...] = ()
    amount: int = 0
    look: Look = PLAIN


_SPELT = {each.title(): each for each in (Attribute.ACTION, Attribute.THOUGHT)}


def attribute_shown(spelt: str) -> str:
    """In the interface's language. X has only the name that the adventure gives it."""
    return _SPELT.get(spelt, Attribute.X).named(spelt)


class Attempt(NamedTuple):
    """One hero's part in a check. Its Attribute is spelt as in a file, so a save holds no translation."""

    hero: int
    dots: Dots
    throws: tuple[Throw, ...] = ()

    @property
    def chances(self) -> int:
        return sum([dots for _, dots in self.dots])

    @property
    def helpers(self) -> tuple[str, ...]:
        return tuple([name for name, _ in self.dots[1:]])

    @property
    def outcome(self) -> Outcome:
        return best(self.throws)


class Roll(NamedTuple):
    scene: str
    purpose: str
    attempts: tuple[Attempt, ...]
    outcome: Outcome
    real: bool = False  # the dice were
    ruled: bool = False  # a human Referee gave the outcome
    said: str = ""  # what the player said that they try


class Page(NamedTuple):
    """What one step showed: the `choice`, the check's own words in `lead`, its `roll`, and the scene."""

    scene: str
    place: str
    blocks: tuple[Block, ...]
    choice: str = ""  # empty where there was nothing to decide
    chooser: int = 0
    lead: tuple[Block, ...] = ()
    roll: Roll | None = None
    answer: Answer | None = None  # to the question of the page before


class Turn(StrEnum):
    DECISION = "decision"
    GUESS = "guess"  # at a riddle or the truth, or among things to say
    SETBACK = "setback"  # a failed roll


class TurningPoint(NamedTuple):
    """How things stood just before a choice."""

    turn: Turn
    step: int
    page: int  # how many of the run's pages had been shown
    state: State
    wounds: tuple[int, ...]
    cost: int = 0  # of a setback


@trusted
class Run(NamedTuple):
    """A hero who is `resting` has left the table, and keeps their place in the party."""

    adventure: Adventure
    heroes: tuple[Hero, ...]
    seed: int
    state: State
    pages: tuple[Page, ...] = ()
    steps: int = 0
    both_help: bool = False  # a Study and an Item may help one check
    before_roll: State | None = None  # of the latest page, so that it can be overruled
    turning_points: tuple[TurningPoint, ...] = ()
    gone_back: bool = False  # to one of them

    @property
    def scene(self) -> str:
        return self.state.scene

    @property
    def ending(self) -> str | None:
        return self.state.named_ending or self.state.ending

    @property
    def over(self) -> bool:
        return self.state.ending is not None

    @property
    def stopped_by_code(self) -> bool:
        """Over only because the way on is a story format's code, which is not run."""
        scene = self.adventure.scene(self.scene)
        return self.state.ending == scene.name and scene.leads_on_by_code and not scene.endings

    @property
    def ended_well(self) -> bool:
        return any(
            each.good and each.title == self.state.ending for each in self.adventure.scene(self.scene).endings
        )

    @property
    def page(self) -> Page:
        return self.pages[-1]

    @property
    def text(self) -> str:
        """The words of the latest page, as the players see them."""
        return "\n\n".join(
            speech_in(self.adventure.language, block.label, block.text)
            if block.shown is Shown.SPEECH
            else block.text
            for block in (*self.page.lead, *self.page.blocks)
            if block.text and block.shown in (Shown.PROSE, Shown.SPEECH, Shown.TIP)
        )

    @property
    def known(self) -> list[Clue]:
        return [clue for clue in self.state.clues if clue.text]

    @property
    def standing(self) -> tuple[int, ...]:
        """The heroes who are here and not out, in turn from the spotlight."""
        count, state = len(self.heroes), self.state
        in_turn = [(state.spotlight + step) % count for step in range(count)]
        sheets = [hero.character for hero in self.heroes]
        return tuple([at for at in in_turn if not sheets[at].resting and not sheets[at].out])

    @property
    def wounds(self) -> tuple[int, ...]:
        return tuple([hero.character.wounds for hero in self.heroes])

    def names(self, heroes: Iterable[int]) -> tuple[str, ...]:
        return tuple([self.heroes[at].name for at in sorted(heroes)])

    def bonus(self, hero: int) -> int:
        return self.state.bonuses[hero] if hero < len(self.state.bonuses) else 0

    def wounded(self, heroes: Container[int], amount: int) -> "Run":
        party = [
            hero._replace(character=hero.character.wounded(amount)) if at in heroes else hero
            for at, hero in enumerate(self.heroes)
        ]
        return self._replace(heroes=tuple(party))

    def changed(self, **members: object) -> "Run":
        """With these members of its state replaced."""
        return self._replace(state=self.state._replace(**members))  # type: ignore[arg-type]
