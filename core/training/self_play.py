"""TD(lambda) on thousands of games at once."""

import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from storytable.storytime.bots import features
from training.games import SEATS, Array, F, Numbers, spread_features
from training.model import Model, sigmoid
from training.tables import partner_scores, random_games

GAMES, STEPS, LOOK_AHEAD, BATCH = 2048, 48, 16, 1024
TRACE = 0.7  # the lambda of TD(lambda)


class Stage(NamedTuple):
    rounds: int
    rate: float  # of learning, at first
    doubt: float  # between close options, at first
    newcomers: float  # share of the tables


# Self-play alone makes a player too wary to make the most of a beginner's mistakes.
STAGES = Stage(1500, 0.0015, 0.05, 0), Stage(450, 0.0008, 0.02, 0.4)


def best_of(scores: Array, rows: Array, count: int) -> Array:
    """The index of each game's highest score. `rows` says whose each score is, in order."""
    starts = np.searchsorted(rows, np.arange(count))
    best = np.flatnonzero(scores == np.maximum.reduceat(scores, starts)[rows])
    return best[np.searchsorted(rows[best], np.arange(count))]


class SelfPlay:
    def __init__(self, rng: Generator, newcomers: float, model: Model | None) -> None:
        self.rng, self.newcomers, self.games = rng, newcomers, random_games(rng, GAMES, newcomers)
        self.fresh, self.used = random_games(rng, 20 * GAMES, newcomers), 0
        self.count = len(self.games.current)
        self.model, self.ended = model, 0
        self.history: list[tuple[Numbers, ...]] = []
        self.sparring: list[float] = []

    def move(self, noise: float) -> None:
        games, rng, count = self.games, self.rng, self.count
        seats = games.current.copy()
        partner = games.partner[np.arange(count), seats]
        unbound = partner & (games.keep_moving == 0) & (rng.random(count) < 0.7)
        rows, options = np.nonzero(games.options(unbound))
        table, rivals = games.look()
        outcome, need, last, paid = games.outcomes(rows, options)
        tables = np.array(features.table_features(table, rivals), F)
        outcomes = spread_features(table, rows, outcome)
        self.model = self.model or Model(rng, len(outcomes) + len(tables))
        odds = self.model.log_odds(outcomes, tables, rows)
        odds[last] = np.log(paid / (1 - paid))

        # Mostly a little doubt between close options, and now and then any option at all.
        doubt = np.where(rng.random(count) < 0.03, 3, noise)[rows] * rng.gumbel(size=len(rows))
        liking = np.where(partner[rows], partner_scores(games, rows, options, need), odds + doubt)
        chosen, best = best_of(liking, rows, count), best_of(odds, rows, count)
        inputs = np.hstack([outcomes.T[chosen], tables.T])
        learns = ~partner & (np.asarray(outcome.stories_left)[chosen] > 0)
        over = games.step(options[chosen])
        shares, leads = games.results(over)
        values = sigmoid(odds[chosen]), sigmoid(odds[best])
        self.history.append((seats, inputs, learns, *values, over, features.payoff(shares, leads)))
        duels = (games.players[over] == 2) & games.partner[over, :2].any(1)
        self.sparring += shares[duels, :2][~games.partner[over[duels], :2]].tolist()
        self.restart(over)

    def restart(self, over: Array) -> None:
        if self.used + len(over) > len(self.fresh.current):
            self.fresh, self.used = random_games(self.rng, 20 * GAMES, self.newcomers), 0
        self.games.restart(over, self.fresh, np.arange(self.used, self.used + len(over)))
        self.used += len(over)
        self.ended += len(over)

    def lessons(self, noise: float) -> tuple[Array, Array]:
        """Positions, each with the value that the same seat's later turns showed it to have."""
        while len(self.history) < STEPS + LOOK_AHEAD:
            self.move(noise)
        every = np.arange(self.count)
        later = np.full((self.count, SEATS), np.nan, F)
        lessons = []
        for seats, inputs, learns, value, best, over, paid in reversed(self.history):
            later[over] = paid
            target = later[every, seats]
            target = np.where(np.isnan(target), value, target)
            # Built on the best option's value, so that exploring does not count against earlier moves.
            later[every, seats] = best + TRACE * (target - value)
            lessons.append((inputs, target, learns))
        del self.history[:STEPS]
        lessons = lessons[LOOK_AHEAD:]
        return (
            np.concatenate([inputs[learns] for inputs, _, learns in lessons]),
            np.concatenate([target[learns] for _, target, learns in lessons]),
        )


def train(seed: int, stage: Stage, start: Path | None, out: Path) -> None:
    rng, rounds = np.random.default_rng(seed), stage.rounds
    play = SelfPlay(rng, stage.newcomers, Model.load(rng, start.read_text()) if start else None)
    for done in range(1, rounds + 1):
        to_go = 1 - done / rounds
        inputs, targets = play.lessons(noise=0.015 + stage.doubt * to_go)
        assert play.model  # The first move makes one, once the number of inputs is known.
        order = rng.permutation(len(targets))
        for batch in np.array_split(order, len(order) // BATCH):
            play.model.learn(inputs[batch], targets[batch], 0.00003 + stage.rate * to_go)
        if done % 50 == 0 or done == rounds:
            out.write_text(play.model.dump())
            print(
                f"round {done}: {play.ended:,} games in {time.process_time():.0f} s, "
                f"{np.mean(play.sparring):.1%} of duels won against sparring partners",
                flush=True,
            )
            play.sparring.clear()
