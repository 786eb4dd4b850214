"""Train the expert's network by self-play, and write its weights. Needs numpy, which play does not.

OMP_NUM_THREADS=1 python tests/bench/train.py
"""

import argparse
import json
import time
from base64 import b64decode, b64encode
from pathlib import Path
from typing import NamedTuple

import numpy as np
from train_games import SEATS, F
from train_tables import partner_scores, random_games

from storytable.storytime.bots import features, network

WEIGHTS = Path(network.__file__).with_name("weights.json")
HIDDEN = 72, 32
GAMES, STEPS, LOOK_AHEAD, BATCH = 2048, 48, 16, 1024
TRACE = 0.7  # the lambda of TD(lambda)


class Stage(NamedTuple):
    rounds: int
    rate: float  # of learning, at first
    doubt: float  # between close options, at first
    newcomers: float  # share of the tables


# Self-play alone makes a player too wary to make the most of a beginner's mistakes.
STAGES = Stage(1500, 0.0015, 0.05, 0), Stage(450, 0.0008, 0.02, 0.4)


class Model:
    """The network of `bots.network` in floats, with Adam to train it and a running average to ship."""

    def __init__(self, rng, inputs):
        self.weights = []
        for wide, narrow in zip((inputs, *HIDDEN), (*HIDDEN, 1), strict=True):
            self.weights += [rng.normal(0, wide**-0.5, (narrow, wide)).astype(F), np.zeros((narrow, 1), F)]
        self.average = [each.copy() for each in self.weights]
        self.moments = [np.zeros((2, *each.shape), F) for each in self.weights]
        self.steps = 0

    def log_odds(self, outcomes, tables, rows):
        w1, b1, w2, b2, w3, b3 = self.weights
        hidden = outcomes.T @ w1[:, : len(outcomes)].T
        hidden += (tables.T @ w1[:, len(outcomes) :].T + b1.T)[rows]
        hidden = np.maximum(hidden, 0, out=hidden) @ w2.T
        hidden += b2.T
        return np.maximum(hidden, 0, out=hidden) @ w3[0] + b3[0]

    def learn(self, inputs, targets, rate):
        w1, b1, w2, b2, w3, b3 = self.weights
        first = np.maximum(w1 @ inputs.T + b1, 0)
        second = np.maximum(w2 @ first + b2, 0)
        error = (sigmoid(w3 @ second + b3) - targets) / len(targets)
        back2 = w3.T * error * (second > 0)
        back1 = w2.T @ back2 * (first > 0)
        slopes = []
        for back, below in ((back1, inputs), (back2, first.T), (error, second.T)):
            slopes += [back @ below, back.sum(1, keepdims=True)]
        self.steps += 1
        rate *= min(1, self.steps / 300)
        for weights, average, (mean, square), slope in zip(
            self.weights, self.average, self.moments, slopes, strict=True
        ):
            # The tiny constants keep idle weights out of the subnormal floats, which are slow.
            mean += 0.1 * (slope - mean) + 1e-20
            square += 0.005 * (slope * slope - square) + 1e-20
            weights -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.01 * weights)
            average += 0.002 * (weights - average)

    @classmethod
    def load(cls, rng, text):
        data, numbers = json.loads(text), []
        for layer in (data["first"], data["second"]):
            small = np.frombuffer(b64decode(layer["weights"]), np.uint8).reshape(len(layer["scales"]), -1)
            numbers += [(small.T - 128.0) * layer["scales"], layer["biases"]]
        model = cls(rng, len(data["first"]["scales"]))
        for weights, average, each in zip(
            model.weights, model.average, [*numbers, data["last"], data["bias"]], strict=True
        ):
            weights[:] = average[:] = np.reshape(each, weights.shape) / (1 << network.WEIGHT_BITS)
        return model

    def dump(self):
        w1, b1, w2, b2, w3, b3 = [each * (1 << network.WEIGHT_BITS) for each in self.average]

        def whole(numbers):
            return np.rint(numbers).astype(int).ravel().tolist()

        def layer(weights, biases):
            scales = np.maximum(np.ceil(abs(weights).max(0) / 127), 1)
            small = (np.rint(weights / scales).T + 128).astype(np.uint8)
            return {
                "weights": b64encode(small.tobytes()).decode(),
                "scales": whole(scales),
                "biases": whole(biases),
            }

        data = {"first": layer(w1, b1), "second": layer(w2, b2), "last": whole(w3), "bias": whole(b3)[0]}
        return json.dumps(data, separators=(",", ":")) + "\n"


def sigmoid(log_odds):
    return 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))


def feature(table, rows, outcome):
    spread = features.Table(*[each[..., rows] for each in table])
    return np.array(features.outcome_features(spread, outcome), F)


def best_of(scores, rows, count):
    """The index of each game's highest score. `rows` says whose each score is, in order."""
    starts = np.searchsorted(rows, np.arange(count))
    best = np.flatnonzero(scores == np.maximum.reduceat(scores, starts)[rows])
    return best[np.searchsorted(rows[best], np.arange(count))]


class SelfPlay:
    def __init__(self, rng, newcomers, model):
        self.rng, self.newcomers, self.games = rng, newcomers, random_games(rng, GAMES, newcomers)
        self.fresh, self.used = random_games(rng, 20 * GAMES, newcomers), 0
        self.count = len(self.games.current)
        self.history, self.model = [], model
        self.ended, self.sparring = 0, []

    def move(self, noise):
        games, rng, count = self.games, self.rng, self.count
        seats = games.current.copy()
        partner = games.partner[np.arange(count), seats]
        unbound = partner & (games.keep_moving == 0) & (rng.random(count) < 0.7)
        rows, options = np.nonzero(games.options(unbound))
        table, rivals = games.look()
        outcome, need, last, paid = games.outcomes(rows, options)
        tables = np.array(features.table_features(table, rivals), F)
        outcomes = feature(table, rows, outcome)
        self.model = self.model or Model(rng, len(outcomes) + len(tables))
        odds = self.model.log_odds(outcomes, tables, rows)
        odds[last] = np.log(paid / (1 - paid))

        # Mostly a little doubt between close options, and now and then any option at all.
        doubt = np.where(rng.random(count) < 0.03, 3, noise)[rows] * rng.gumbel(size=len(rows))
        liking = np.where(partner[rows], partner_scores(games, rows, options, need), odds + doubt)
        chosen, best = best_of(liking, rows, count), best_of(odds, rows, count)
        inputs = np.hstack([outcomes.T[chosen], tables.T])
        learns = ~partner & (outcome.stories_left[chosen] > 0)
        over = games.step(options[chosen])
        shares, leads = games.results(over)
        values = sigmoid(odds[chosen]), sigmoid(odds[best])
        self.history.append((seats, inputs, learns, *values, over, features.payoff(shares, leads)))
        duels = (games.players[over] == 2) & games.partner[over, :2].any(1)
        self.sparring += shares[duels, :2][~games.partner[over[duels], :2]].tolist()
        self.restart(over)

    def restart(self, over):
        if self.used + len(over) > len(self.fresh.current):
            self.fresh, self.used = random_games(self.rng, 20 * GAMES, self.newcomers), 0
        self.games.restart(over, self.fresh, np.arange(self.used, self.used + len(over)))
        self.used += len(over)
        self.ended += len(over)

    def lessons(self, noise):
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


def train(seed, stage, start, out):
    rng, rounds = np.random.default_rng(seed), stage.rounds
    play = SelfPlay(rng, stage.newcomers, start and Model.load(rng, start.read_text()))
    for done in range(1, rounds + 1):
        to_go = 1 - done / rounds
        inputs, targets = play.lessons(noise=0.015 + stage.doubt * to_go)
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


def main():
    parser = argparse.ArgumentParser(description="Train the expert computer player.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights from the first stage, to run only the second")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--check", action="store_true", help="only compare training's games with the rules")
    args = parser.parse_args()
    if args.check:
        from train_check import check

        check()
    else:
        if not args.start:
            train(args.seed, STAGES[0], None, args.out)
        train(args.seed + 1, STAGES[1], args.start or args.out, args.out)


if __name__ == "__main__":
    main()
