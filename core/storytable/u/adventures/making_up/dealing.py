"""Which pieces a seed stands for.

A seed is a place in a series of stories. The series shuffles a genre's premises and situations once, and each
story takes the next of them. So a device remembers one number for each genre, and a link needs no more.
"""

import re
from collections.abc import Mapping
from typing import Annotated, NamedTuple

from storytable.arguments import Limit
from storytable.chance import Chance
from storytable.language import tr
from storytable.u.adventures.making_up.pieces import (
    Genre,
    Premise,
    genre_at,
    index,
    premise_at,
    premises_of,
)
from storytable.u.adventures.twine.passages import Passage
from storytable.u.limits import Refused, checked

SERIES = 10_000  # A seed's last four digits name its series, and the rest count its stories.
ROUND = 6  # stories, among which a genre's situations are shared out
LAST_SEED = 10**15 - 1

StorySeed = Annotated[int, Limit(0, LAST_SEED)]


class Deal(NamedTuple):
    """All that `make_up` needs to give the same story again."""

    seed: int
    genre: str

    @property
    def code(self) -> str:
        """For a link, such as “ghost-4711”."""
        return f"{self.genre}-{self.seed}"


class Hand(NamedTuple):
    """`situations` are this story's share of each kind."""

    deal: Deal
    genre: Genre
    premise: Premise
    truth: Passage
    situations: dict[str, list[Passage]]


def deal_in(code: str) -> Deal | None:
    """By its spelling alone, so it needs none of the genres' files."""
    found = re.fullmatch(r"([a-z]{1,20})-([0-9]{1,15})", code.strip().lower())
    return Deal(int(found[2]), found[1]) if found else None


@checked
def read_deal(code: str) -> Deal:
    if not (deal := deal_in(code)):
        raise Refused(tr("That is not the code of a made-up story, which looks like “ghost-4711”."))
    premises_of(deal.genre)
    return deal


@checked
def next_deal(latest: Mapping[str, int], luck: int, genre: str | None = None) -> Deal:
    """The story after the `latest` seed that a device has met in the genre. `luck` is any random number.

    Left to chance, the genre is one of those met least.
    """
    if genre is None:
        turns = {key: latest.get(key, -1) // SERIES for key in index()}
        genre = Chance(luck).pick([key for key, turn in turns.items() if turn == min(turns.values())])
    premises_of(genre)
    return Deal(seed_after(latest.get(genre), luck), genre)


def seed_after(latest: int | None, luck: int) -> int:
    """The next in its series, or else the first of the series that `luck` picks."""
    return luck % SERIES if latest is None else (latest + SERIES) % (LAST_SEED + 1)


def hand_of(seed: int, genre_key: str | None) -> Hand:
    genre = genre_at(Chance(seed).pick(list(index())) if genre_key is None else genre_key)
    turn, series = divmod(seed, SERIES)
    chance = Chance(series)
    keys = chance.shuffled(premises_of(genre.key))
    rounds, place = divmod(turn, len(keys))
    premise = premise_at(genre.key, keys[place])
    first_truth = [chance.below(SERIES) for _ in keys][place]
    situations = {}
    for kind, pool in genre.situations.items():
        # Each round skips a share, so that a premise comes back with other situations.
        share, deck = len(pool) // ROUND, chance.shuffled(pool)
        taken = [deck[(share * (turn + rounds) + at) % len(deck)] for at in range(share)]
        situations[kind] = Chance(seed).shuffled(taken)
    truth = premise.truths[(first_truth + rounds) % len(premise.truths)]
    return Hand(Deal(seed, genre.key), genre, premise, truth, situations)
