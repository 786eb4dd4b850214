"""Dice: three to a chance, and the best chance counts."""

import unicodedata
from collections.abc import Iterable, Sequence, Sized
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from storytable import arguments
from storytable.chance import Chance
from storytable.u.limits import MAX_CHANCES, Refused
from storytable.words import counted

Throw = tuple[int, int, int]

# Of one chance.
NO_MATCH = Fraction(5, 9)
NO_TRIPLE = Fraction(35, 36)

_FACES = range(1, 7)


class Outcome(StrEnum):
    FAILURE = "failure"
    SUCCESS = "success"
    CRITICAL = "critical"


_BEST_FIRST = (Outcome.CRITICAL, Outcome.SUCCESS, Outcome.FAILURE)


class Odds(NamedTuple):
    """`success` includes `critical`."""

    success: Fraction
    critical: Fraction

    @property
    def failure(self) -> Fraction:
        return 1 - self.success


def outcome(throw: Sequence[int]) -> Outcome:
    """
    >>> [str(outcome(throw)) for throw in [(1, 2, 3), (2, 2, 5), (6, 6, 6)]]
    ['failure', 'success', 'critical']
    """
    is_three = isinstance(throw, Sized) and len(throw) == 3
    if not is_three or not all(type(face) is int and face in _FACES for face in throw):
        raise Refused("A chance is three dice, each showing 1 to 6.")
    return _BEST_FIRST[len(set(throw)) - 1]


def tally(throws: Iterable[Throw]) -> dict[Outcome, int]:
    """How many chances came out each way, best first, leaving out the ways that none did."""
    outcomes = [outcome(throw) for throw in arguments.several(throws, "The dice", Refused)]
    return {each: outcomes.count(each) for each in _BEST_FIRST if each in outcomes}


def best(throws: Iterable[Throw]) -> Outcome:
    return next(iter(tally(throws)), Outcome.FAILURE)


def odds(chances: int) -> Odds:
    """
    >>> odds(3)
    Odds(success=Fraction(604, 729), critical=Fraction(3781, 46656))
    """
    _check_chances(chances)
    return Odds(1 - NO_MATCH**chances, 1 - NO_TRIPLE**chances)


def roll(chances: int, seed: int) -> tuple[Throw, ...]:
    _check_chances(chances)
    die = Chance(seed if type(seed) is int else arguments.whole_number(seed, "The seed", error=Refused)).die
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
            raise Refused(f"A die shows 1 to 6, not “{letter}”.")
        faces.append(face)
    return faces


def in_threes(faces: Iterable[int]) -> tuple[Throw, ...]:
    """Dice left over at the end are dropped."""
    each = iter(faces)
    return tuple(zip(each, each, each, strict=False))


def read_throws(typed: str, chances: int) -> tuple[Throw, ...]:
    """Real dice, in the order they were rolled."""
    _check_chances(chances)
    faces = faces_in(arguments.text(typed, "The dice", error=Refused))
    if len(faces) != 3 * chances:
        raise Refused(
            f"This check needs {3 * chances} dice: three for each chance. "
            f"You have entered {counted(len(faces), 'die', 'dice')}."
        )
    return in_threes(faces)


def _check_chances(chances: int) -> None:
    if type(chances) is not int or not 1 <= chances <= MAX_CHANCES:
        raise Refused(f"A check has 1 to {MAX_CHANCES} chances.")
