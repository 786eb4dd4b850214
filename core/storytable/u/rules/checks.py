"""A check: a chance for each dot, three dice to a chance, and the best chance counts."""

import unicodedata
from collections.abc import Iterable, Sequence, Sized
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from storytable.chance import Chance
from storytable.language import tr, trn
from storytable.u.limits import MAX_CHANCES, Refused, checked
from storytable.u.rules.character import Attribute, Character, Trait

Throw = tuple[int, int, int]
Dots = tuple[tuple[str, int], ...]  # what adds up to a check's chances: the Attribute, then each helper

# Of one chance.
NO_MATCH = Fraction(5, 9)
NO_TRIPLE = Fraction(35, 36)

_FACES = range(1, 7)


class Outcome(StrEnum):
    FAILURE = "failure"
    SUCCESS = "success"
    CRITICAL = "critical"

    @property
    def label(self) -> str:
        return _OUTCOMES[self]


_OUTCOMES = {Outcome.FAILURE: tr("Failure"), Outcome.SUCCESS: tr("Success"), Outcome.CRITICAL: tr("Critical")}
_BEST_FIRST = (Outcome.CRITICAL, Outcome.SUCCESS, Outcome.FAILURE)


class Odds(NamedTuple):
    """`success` includes `critical`."""

    success: Fraction
    critical: Fraction

    @property
    def failure(self) -> Fraction:
        return 1 - self.success


def dots_of(
    character: Character, attribute: Attribute, x_name: str, helpers: Sequence[Trait], both_help: bool
) -> Dots:
    if len(helpers) > 1 and not both_help:
        raise Refused(tr("One Study or one Item can help a check, not both."))
    if len({trait.ware for trait in helpers}) < len(helpers):
        raise Refused(tr("One Study and one Item can help a check, and no more."))
    own = attribute.named(x_name), character.dots(attribute)
    return own, *[(trait.name, trait.dots) for trait in helpers]


def check_throws(throws: Sequence[Throw], chances: int) -> None:
    if len([outcome(throw) for throw in throws]) != chances:
        raise Refused(
            trn(
                "This check has {n} chance, not {given}.",
                "This check has {n} chances, not {given}.",
                chances,
                given=len(throws),
            )
        )


def outcome(throw: Sequence[int]) -> Outcome:
    """
    >>> [str(outcome(throw)) for throw in [(1, 2, 3), (2, 2, 5), (6, 6, 6)]]
    ['failure', 'success', 'critical']
    """
    is_three = isinstance(throw, Sized) and len(throw) == 3
    if not is_three or not all(type(face) is int and face in _FACES for face in throw):
        raise Refused(tr("A chance is three dice, each showing 1 to 6."))
    return _BEST_FIRST[len(set(throw)) - 1]


@checked
def tally(throws: Iterable[Throw]) -> dict[Outcome, int]:
    """How many chances came out each way, best first, leaving out the ways that none did."""
    outcomes = [outcome(throw) for throw in throws]
    return {each: outcomes.count(each) for each in _BEST_FIRST if each in outcomes}


def best(throws: Iterable[Throw]) -> Outcome:
    return next(iter(tally(throws)), Outcome.FAILURE)


@checked
def odds(chances: int) -> Odds:
    """
    >>> odds(3)
    Odds(success=Fraction(604, 729), critical=Fraction(3781, 46656))
    """
    _check_chances(chances)
    return Odds(1 - NO_MATCH**chances, 1 - NO_TRIPLE**chances)


@checked
def roll(chances: int, seed: int) -> tuple[Throw, ...]:
    _check_chances(chances)
    die = Chance(seed).die
    return tuple([(die(), die(), die()) for _ in range(chances)])


def faces_in(typed: str) -> list[int]:
    """The dice in what someone typed, in any script's digits and with anything but letters between them.

    >>> faces_in("2, 2, 5 / 61３")
    [2, 2, 5, 6, 1, 3]
    """
    faces = []
    for letter in filter(str.isalnum, typed):
        face = unicodedata.digit(letter, 0)
        if face not in _FACES:
            raise Refused(tr("A die shows 1 to 6, not “{letter}”.", letter=letter))
        faces.append(face)
    return faces


def in_threes(faces: Iterable[int]) -> tuple[Throw, ...]:
    """Dice left over at the end are dropped."""
    each = iter(faces)
    return tuple(zip(each, each, each, strict=False))


@checked
def read_throws(typed: str, chances: int) -> tuple[Throw, ...]:
    """Real dice, in the order they were rolled."""
    _check_chances(chances)
    faces = faces_in(typed)
    if len(faces) != 3 * chances:
        needed = tr("This check needs {number} dice: three for each chance.", number=3 * chances)
        entered = trn("You have entered {n} die.", "You have entered {n} dice.", len(faces))
        raise Refused(f"{needed} {entered}")
    return in_threes(faces)


def _check_chances(chances: int) -> None:
    if not 1 <= chances <= MAX_CHANCES:
        raise Refused(tr("A check has 1 to {most} chances.", most=MAX_CHANCES))
