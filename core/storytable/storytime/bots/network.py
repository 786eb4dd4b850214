"""A small neural network, in whole numbers, so that it gives the same answer on every Python.

A row of weights is packed into one long integer, 32 bits a weight. Multiplying that integer by an input
multiplies the whole row at once, which is many times faster than a loop over floats.
"""

import json
import pkgutil
import struct
from binascii import a2b_base64
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

INPUT_BITS, WEIGHT_BITS = 10, 12  # after the binary point
ONE = 1 << INPUT_BITS
_ZERO = 1 << 31  # each sum starts here, so that a negative one never borrows from its neighbour


class Layer(NamedTuple):
    rows: list[int]
    start: int
    sums: struct.Struct

    def fire(self, total: int) -> list[int]:
        sums = self.sums.unpack(total.to_bytes(self.sums.size, "little"))
        return [(each - _ZERO) >> WEIGHT_BITS if each > _ZERO else 0 for each in sums]


def _packed(numbers: Iterable[int]) -> int:
    return sum([number << 32 * index for index, number in enumerate(numbers)])


def _read_layer(weights: str, scales: list[int], biases: list[int]) -> Layer:
    """A weight is stored as one byte: 128 more than its multiple of its row's scale."""
    small, width = a2b_base64(weights), 4 * len(biases)
    wide = bytearray(4 * len(small))
    wide[::4] = small
    middle = _packed([128] * len(biases))
    rows = [
        (int.from_bytes(wide[row * width : (row + 1) * width], "little") - middle) * scale
        for row, scale in enumerate(scales)
    ]
    return Layer(rows, _packed([_ZERO + bias * ONE for bias in biases]), struct.Struct(f"<{len(biases)}I"))


class Network:
    """Two hidden layers. The first one's rows are for an outcome's senses, then for the table's."""

    def __init__(self, text: str | bytes) -> None:
        data = json.loads(text)
        self.first, self.second = _read_layer(**data["first"]), _read_layer(**data["second"])
        self.last: list[int] = data["last"]
        self.bias: int = data["bias"]

    def log_odds(self, outcomes: Sequence[Sequence[float]], table: Sequence[float]) -> list[float]:
        """How good each outcome is, at one table."""
        first, second = self.first, self.second
        start = first.start + _weighed(table, first.rows[len(outcomes[0]) :])
        answers = []
        for outcome in outcomes:
            hidden = first.fire(start + _weighed(outcome, first.rows))
            total = sum([each * row for each, row in zip(hidden, second.rows, strict=True) if each])
            hidden = second.fire(second.start + total)
            total = sum([each * weight for each, weight in zip(hidden, self.last, strict=True) if each])
            answers.append((total / ONE + self.bias) / (1 << WEIGHT_BITS))
        return answers


def _weighed(senses: Sequence[float], rows: list[int]) -> int:
    return sum([int(sense * ONE) * row for sense, row in zip(senses, rows, strict=False) if sense])


@cache
def trained() -> Network:
    return Network(pkgutil.get_data("storytable.storytime.bots", "weights.json") or b"")
