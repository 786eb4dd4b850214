"""The expert's network as training holds it."""

import json
from base64 import b64decode, b64encode
from typing import Self

import numpy as np
from numpy.random import Generator

from storytable.storytime.bots import network
from training.games import Array, F

HIDDEN = 72, 32


class Model:
    """The network of `bots.network` in floats, with Adam to train it and a running average to ship."""

    def __init__(self, rng: Generator, inputs: int) -> None:
        self.weights: list[Array] = []
        for wide, narrow in zip((inputs, *HIDDEN), (*HIDDEN, 1), strict=True):
            self.weights += [rng.normal(0, wide**-0.5, (narrow, wide)).astype(F), np.zeros((narrow, 1), F)]
        self.average = [each.copy() for each in self.weights]
        self.moments = [np.zeros((2, *each.shape), F) for each in self.weights]
        self.steps = 0

    def log_odds(self, outcomes: Array, tables: Array, rows: Array) -> Array:
        w1, b1, w2, b2, w3, b3 = self.weights
        hidden = outcomes.T @ w1[:, : len(outcomes)].T
        hidden += (tables.T @ w1[:, len(outcomes) :].T + b1.T)[rows]
        hidden = np.maximum(hidden, 0, out=hidden) @ w2.T
        hidden += b2.T
        return np.maximum(hidden, 0, out=hidden) @ w3[0] + b3[0]

    def learn(self, inputs: Array, targets: Array, rate: float) -> None:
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
    def load(cls, rng: Generator, text: str) -> Self:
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

    def dump(self) -> str:
        w1, b1, w2, b2, w3, b3 = [each * (1 << network.WEIGHT_BITS) for each in self.average]

        def whole(numbers: Array) -> list[int]:
            return np.rint(numbers).astype(int).ravel().tolist()

        def layer(weights: Array, biases: Array) -> dict[str, object]:
            scales = np.maximum(np.ceil(abs(weights).max(0) / 127), 1)
            small = (np.rint(weights / scales).T + 128).astype(np.uint8)
            return {
                "weights": b64encode(small.tobytes()).decode(),
                "scales": whole(scales),
                "biases": whole(biases),
            }

        data = {"first": layer(w1, b1), "second": layer(w2, b2), "last": whole(w3), "bias": whole(b3)[0]}
        return json.dumps(data, separators=(",", ":")) + "\n"


def sigmoid(log_odds: Array) -> Array:
    return 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))
