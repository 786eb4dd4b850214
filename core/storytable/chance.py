"""Shuffles and dice that give the same result for a seed on every Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A seeded source of luck, built on `Random.random()`: the one sequence that Python keeps stable."""

    def __init__(self, seed: int) -> None:
        self.fraction = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def die(self) -> int:
        return self.below(6) + 1

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        mixed = list(items)
        fraction = self.fraction
        for last in range(len(mixed) - 1, 0, -1):
            other = int(fraction() * (last + 1))
            mixed[last], mixed[other] = mixed[other], mixed[last]
        return mixed
