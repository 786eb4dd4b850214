"""The parts of an adventure: its setting, its scenes, and their lines."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from storytable.language import ENGLISH
from storytable.u.adventures.languages import words_of
from storytable.u.adventures.looks import PLAIN, Look
from storytable.u.rules.character import Attribute, Character
from storytable.u.rules.checks import Outcome

GAPS = ("hero", "other", "party", "helper")  # what a run fills in, between braces


class Picture(NamedTuple):
    """The first of `emoji` is the subject. Any may be a drawing or a photo instead, as may a hero’s."""

    backdrop: str = ""
    emoji: tuple[str, ...] = ()


class Hero(NamedTuple):
    """With `names_helpers`, the adventure was not written for this hero, whose player says what helps."""

    character: Character
    emoji: str = ""
    names_helpers: bool = False

    @property
    def name(self) -> str:
        return self.character.name


class Clock(NamedTuple):
    name: str
    emoji: str
    length: int
    scene: str


class Setting(NamedTuple):
    teaser: str = ""
    genre: str = ""
    picture: Picture = Picture()
    x_name: str = words_of(ENGLISH).x_name
    heroes: tuple[Hero, ...] = ()
    clock: Clock | None = None
    out: str = ""  # the scene for when every hero is out
    byline: str = ""
    colours: str = ""
    language: str = ""  # a BCP 47 tag, if the file gives one


class Test(StrEnum):
    """What an @if asks."""

    KNOWS = "knows"  # a clue
    SEEN = "seen"  # a scene
    CLOCK = "clock"
    PRESENT = "present"  # a hero
    ACTS = "acts"  # a hero
    HAS = "has"  # a Study or Item
    USED = "used"  # a Study or Item
    ALONE = "alone"
    HURT = "hurt"


class Condition(NamedTuple):
    test: Test
    subject: str = ""  # in lower case, but for a scene's name
    wanted: bool = True


class Link(NamedTuple):
    text: str
    target: str


class Kind(StrEnum):
    """What a line of a scene does."""

    PROSE = "prose"
    SAY = "say"
    TIP = "tip"
    REFEREE = "referee"
    PLACE = "place"
    PICTURE = "picture"
    LEARN = "learn"
    FORGET = "forget"
    WOUND = "wound"
    HEAL = "heal"
    TICK = "tick"
    BONUS = "bonus"
    ENDING = "ending"
    ASK = "ask"


class SceneLine(NamedTuple):
    """With `otherwise`, it counts only if no line has since the last plain @if."""

    number: int
    kind: Kind
    text: str = ""
    name: str = ""  # of a speaker, or a clue's key
    amount: int = 0
    everyone: bool = False
    good: bool = False  # of an ending
    picture: Picture = Picture()
    links: tuple[Link, ...] = ()
    conditions: tuple[Condition, ...] = ()
    otherwise: bool = False
    look: Look = PLAIN
    suggestions: tuple[str, ...] = ()  # of answers to a question


class Rollers(StrEnum):
    ONE = "one hero"
    EVERYONE = "everyone"  # fails if anyone does
    TOGETHER = "together"  # succeeds if half do


class Way(NamedTuple):
    """A suggestion of what to try at an open check."""

    text: str
    attribute: Attribute
    helpers: tuple[str, ...] = ()


class SceneCheck(NamedTuple):
    """Where it `is_open`, the player says what they try, and picks the Attribute and what helps."""

    attribute: Attribute
    rollers: Rollers = Rollers.ONE
    helpers: tuple[str, ...] = ()
    purpose: str = ""  # follows "tries to"
    success: str = ""
    failure: str = ""
    critical: str = ""
    is_open: bool = False
    ways: tuple[Way, ...] = ()

    def leads_to(self, outcome: Outcome) -> str:
        if outcome is Outcome.FAILURE:
            return self.failure
        return self.critical if outcome is Outcome.CRITICAL and self.critical else self.success


class Ending(NamedTuple):
    title: str
    good: bool = False


@dataclass(frozen=True)
class Scene:
    """With `leads_on_by_code`, a story format's code would have taken the reader further."""

    name: str
    lines: tuple[SceneLine, ...]
    check: SceneCheck | None = None
    leads_on_by_code: bool = False
    parked: tuple[str, ...] = ()  # the scenes that only its comments link to

    @property
    def links(self) -> list[Link]:
        return [link for line in self.lines for link in line.links]

    @cached_property
    def sure_ticks(self) -> int:
        """How far it moves the clock, whatever the heroes know."""
        sure = [line for line in self.lines if not line.conditions and not line.otherwise]
        return sum([line.amount for line in sure if line.kind is Kind.TICK])

    @cached_property
    def only_a_check(self) -> bool:
        """Whether the choice that leads here rolls at once."""
        waits = any(line.links or line.kind in (Kind.ENDING, Kind.ASK) for line in self.lines)
        return self.check is not None and not self.check.is_open and not waits

    @property
    def always_ends(self) -> bool:
        endings = [line for line in self.lines if line.kind is Kind.ENDING]
        if any(not line.conditions and not line.otherwise for line in endings):
            return True
        return not self.check and not self.links

    @property
    def endings(self) -> list[Ending]:
        titled = [Ending(line.text, line.good) for line in self.lines if line.kind is Kind.ENDING]
        return titled or ([Ending(self.name)] if self.always_ends and not self.leads_on_by_code else [])

    @property
    def targets(self) -> list[str]:
        """The scenes that its choices and its check lead to."""
        if self.always_ends:
            return []
        outcomes = [self.check.leads_to(outcome) for outcome in Outcome] if self.check else []
        return [link.target for link in self.links] + outcomes
