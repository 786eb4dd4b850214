"""Thousands of games of StoryTime at once, as arrays of counts, for training.

parity.py holds them to the real rules. They differ in one place: with Beg off, a Skip swaps a
random card, not the oldest, as counts have no order.
"""

from types import SimpleNamespace
from typing import Any, Self

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from storytable import storytime as st
from storytable.storytime.bots import features
from storytable.storytime.bots.expert import ENDLESS

KINDS = (st.Kind.STAGE, st.Kind.END, st.Kind.BRIDGE, st.Kind.FILLER)
SHAPES = [(kind, blanks) for kind in KINDS[:3] for blanks in range(5)] + [(st.Kind.FILLER, 0)]
STAGE, END, BRIDGE, FILLER = range(4)
SEATS = 8
# An option is a number: Play each shape, Beg each shape, Buy, Skip.
BEG, BUY, SKIP = 16, 32, 33

F = np.float32
Array = NDArray[Any]
Numbers = Any  # An array that goes where `features` names one number. Its arithmetic works on either.
KIND = np.array([KINDS.index(kind) for kind, _ in SHAPES])
BLANKS = np.array([blanks for _, blanks in SHAPES], F)
GROUP = np.eye(features.GROUPS, dtype=F)[KIND * 3 + np.minimum(BLANKS, 2).astype(int)]
LAID = np.vstack([np.eye(4, dtype=F)[KIND], np.zeros((18, 4), F)]).T.copy()
ADDED = np.concatenate([BLANKS, np.zeros(18, F)])
GIVEN = np.vstack([GROUP, GROUP, np.zeros((2, features.GROUPS), F)]).T.copy()
RUNNING_TOTAL = np.triu(np.ones((16, 16), F))


class Games:
    """Every attribute but `rng` is an array with one row for each game."""

    # The rules, which the constructor takes by name
    keep_moving: Array
    revenge: Array
    opposite_day: Array
    slip_in: Array
    beg: Array
    skip: Array
    price: Array
    hand_size: Array
    # Which seats are sparring partners, and their habits, which tables.py deals out
    partner: Array
    whim: Array
    caution: Array
    patience: Array
    spending: Array
    rambling: Array

    def __init__(self, rng: Generator, deck: Array, players: Array, target: Array, **rules: Array) -> None:
        count = len(deck)
        self.rng, self.players = rng, players
        self.left = target.astype(F)
        for name, values in rules.items():
            setattr(self, name, values.astype(F))
        self.pile, self.alive, self.unplayed = deck.astype(F), deck.astype(F), deck.astype(F)
        self.pile_size = self.pile.sum(1)
        self.hands, self.removed = np.zeros((2, count, SEATS, 16), F)
        self.cards, self.points, self.penalties, self.stories, self.passed = np.zeros((5, count, SEATS), F)
        self.notes = np.zeros((count, SEATS, len(features.Notes())), F)
        self.seated = np.arange(SEATS) < players[:, None]
        self.stage, self.end = np.ones((2, count), F)
        self.blanks, self.segments, self.fillers = np.zeros((3, count), F)
        self.current = np.zeros(count, int)

    def deal(self) -> Self:
        for seat in reversed(range(SEATS)):
            self.current[:] = seat
            self.draw_up(np.flatnonzero(self.players > seat))
        self.begin_turn(np.arange(len(self.players)))
        return self

    def restart(self, games: Array, fresh: Self, rows: Array) -> None:
        for name, values in vars(self).items():
            if name != "rng":
                values[games] = getattr(fresh, name)[rows]

    def any_of(self, counts: Array) -> Array:
        totals = counts @ RUNNING_TOTAL
        return (totals > np.floor(self.rng.random(len(counts)) * totals[:, -1])[:, None]).argmax(1)

    def next_cards(self, games: Array) -> Array:
        return self.any_of(self.pile[games])

    def draw(self, games: Array) -> None:
        shapes, seats = self.next_cards(games), self.current[games]
        self.pile[games, shapes] -= 1
        self.pile_size[games] -= 1
        self.hands[games, seats, shapes] += 1
        self.cards[games, seats] += 1

    def draw_up(self, games: Array) -> None:
        while len(games):
            short = self.cards[games, self.current[games]] < self.hand_size[games]
            games = games[short & (self.pile_size[games] > 0)]
            self.draw(games)

    def playable(self, games: Array) -> Array:
        stage, end = self.stage[games], self.end[games]
        fits = np.stack([stage, end, stage + end + self.slip_in[games], self.blanks[games]], 1) > 0
        return fits[:, KIND] & (self.hands[games, self.current[games]] > 0)

    def begin_turn(self, games: Array) -> None:
        opposite = self.opposite_day[games] > 0
        self.draw_up(games[~opposite])
        games = games[opposite]
        while len(games):
            games = games[~self.playable(games).any(1) & (self.pile_size[games] > 0)]
            self.draw(games)

    def scores(self) -> Array:
        scores = np.where(self.opposite_day[:, None] > 0, -self.cards, self.points - self.penalties)
        return np.where(self.seated, scores, F(-1e6))

    def options(self, unbound: Array) -> Array:
        """Which options each current player has. The `unbound` may pass twice running."""
        games, seats = np.arange(len(self.current)), self.current
        plays, stocked = self.playable(games), self.pile_size > 0
        fits = plays.any(1)
        free = ~fits | unbound | (self.passed[games, seats] == 0)
        beg = free & stocked & (self.beg > 0)
        buy = stocked & (self.price > 0) & (self.points[games, seats] >= self.price)
        skip = np.where(fits, free & (self.skip > 0), ~beg)
        return np.column_stack([plays, (self.hands[games, seats] > 0) & beg[:, None], buy, skip])

    def look(self) -> tuple[features.Conditions, list[features.Rival]]:
        """The table and the rivals, as each current player sees them."""
        games, seats, players = np.arange(len(self.current)), self.current, self.players
        hand, scores = self.hands[games, seats], self.scores()
        columns: list[Numbers] = [
            players.astype(F),
            *[getattr(self, name) for name in features.Conditions._fields[1:9]],
            self.pile_size,
            self.stage + self.end + self.blanks,
            GROUP.T @ (self.unplayed - hand - self.removed[games, seats]).T,
        ]
        table = features.Conditions(*columns)
        rivals = []
        for step in (1, 2, -1):
            at = games, (seats + step) % players
            ahead, notes = scores[at] - scores[games, seats], features.Notes(*self.notes[at].T)
            rivals.append(features.Rival(self.passed[at], self.cards[at], self.points[at], ahead, notes))
        return table, rivals

    def effects(self, games: Array, options: Array) -> SimpleNamespace:
        """What each option does to the story of its game."""
        stage, end, bridge, filler = laid = LAID[:, options]
        it = SimpleNamespace(laid=laid, played=(options < BEG).astype(F))
        it.stage, it.end = self.stage[games] - stage, self.end[games] - end
        it.blanks = self.blanks[games] + ADDED[options] - filler
        it.segments = self.segments[games] + stage + end + bridge
        it.fillers = self.fillers[games] + ADDED[options]
        it.need = it.stage + it.end + it.blanks
        it.done = (it.need == 0).astype(F)
        revenge = self.revenge[games]
        it.won = it.done * (1 - self.opposite_day[games]) * np.where(revenge, it.segments, it.fillers)
        it.penalty = it.done * revenge * it.fillers
        it.stage, it.end = it.stage + it.done, it.end + it.done
        it.segments, it.fillers = it.segments * (1 - it.done), it.fillers * (1 - it.done)
        it.bought = (options == BUY).astype(F)
        it.begged = ((options >= BEG) & (options < BUY)).astype(F)
        it.passed = np.where(it.bought, self.passed[games, self.current[games]], 1 - it.played)
        it.gain = it.won - it.bought * self.price[games]
        it.left = self.left[games] - it.done * (self.left[games] < ENDLESS)
        return it

    def outcomes(self, games: Array, options: Array) -> tuple[features.Outcome, Array, Array, Numbers]:
        """Each option's outcome and need, and what it pays if it ends the game."""
        it, every, seats = self.effects(games, options), np.arange(len(self.current)), self.current
        following = (seats + 1) % self.players
        scores, stories = self.scores(), self.stories.copy()
        mine, my_stories = scores[every, seats], stories[every, seats]
        scores[every, seats] = stories[every, seats] = -1e6
        others = scores[games]
        others[np.arange(len(games)), following[games]] -= it.penalty
        mine = mine[games] + it.gain + it.played * self.opposite_day[games]
        lead = mine - others.T.copy().max(0)
        outcome = features.Outcome(
            (GROUP.T @ self.hands[every, seats].T)[:, games] - GIVEN[:, options],
            *(it.stage, it.end, it.blanks, it.segments, it.fillers),
            lead,
            (my_stories - stories.max(1))[games] + it.done,
            it.left,
            self.points[every, seats][games] + it.gain,
            *(it.passed, it.begged, it.bought),
        )
        last = np.flatnonzero(it.left == 0)
        ended = games[last]
        tie_break = self.opposite_day[ended] / 64
        ranks = others[last] + tie_break[:, None] * stories[ended]
        rank = (mine[last] + tie_break * (my_stories[ended] + 1))[:, None]
        share = (rank >= ranks).all(1) / (1 + (rank == ranks).sum(1))
        return outcome, it.need, last, features.payoff(share, lead[last])

    def step(self, options: Array) -> Array:
        """Make one move in every game. Returns the games that it ended."""
        games, seats = np.arange(len(options)), self.current.copy()
        at, it, shapes = (games, seats), self.effects(games, options), options % 16
        swaps = (options == SKIP) & (self.beg == 0) & (self.pile_size > 0) & ~self.playable(games).any(1)
        shapes[swaps] = self.any_of(self.hands[games[swaps], seats[swaps]])
        traded = it.begged + swaps
        seen: list[Numbers] = [*it.laid, traded, self.passed[at], self.stage, self.end, self.blanks, it.need]
        turn = features.Turn(*seen)
        notes = np.stack(features.noted(features.Notes(*self.notes[at].T), turn), 1)
        self.notes[at] = np.where(it.bought[:, None], self.notes[at], notes)

        self.hands[games, seats, shapes] -= it.played + traded
        self.cards[at] -= it.played + traded
        self.alive[games, shapes] -= it.played + traded
        self.removed[games, seats, shapes] += traded
        self.unplayed[games, shapes] -= it.played
        self.draw(np.flatnonzero(traded + it.bought))
        self.stage, self.end, self.blanks, self.left = it.stage, it.end, it.blanks, it.left
        self.segments, self.fillers = it.segments, it.fillers
        following = (seats + 1) % self.players
        self.points[at] += it.gain
        self.penalties[games, following] += it.penalty
        self.stories[at] += it.done
        self.passed[at] = it.passed

        over = (self.left == 0) | ~can_finish(self.alive, self.stage, self.end, self.blanks)
        moving = np.flatnonzero(~over & (options != BUY))
        self.current[moving] = following[moving]
        self.begin_turn(moving)
        return np.flatnonzero(over)

    def results(self, games: Array) -> tuple[Numbers, Numbers]:
        """Each seat's share of the win, and its lead."""
        scores = self.scores()[games]
        ranks = scores + self.opposite_day[games, None] * self.stories[games] / 64
        won = ranks == ranks.max(1, keepdims=True)
        second, best = np.sort(scores, 1)[:, -2:].T[:, :, None]
        return won / won.sum(1, keepdims=True), scores - np.where(scores == best, second, best)


def can_finish(cards: Array, stage: Array | int, end: Array | int, blanks: Array | int) -> Array:
    def fewest(first: int) -> Array:
        held = cards[:, first : first + 5] > 0
        return np.where(held.any(1), held.argmax(1), 10_000)

    return stage * fewest(0) + end * fewest(5) + blanks <= cards[:, 15]


def spread_features(table: features.Conditions, rows: Array, outcome: features.Outcome) -> Array:
    """The features of each option's outcome. `rows` says which game each option is of."""
    columns: list[Numbers] = list(table)
    spread = features.Conditions(*[each[..., rows] for each in columns])
    return np.array(features.outcome_features(spread, outcome), F)
