"""A small neural network, in whole numbers, so that it gives the same answer on every Python.

A row of weights is packed into one long integer, 32 bits a weight. Multiplying that integer by an input
multiplies the whole row at once, which is many times faster than a loop over floats.
"""

import json
import pkgutil
import struct
from binascii import a2b_base64
from collections.abc import Sequence
from functools import cache
from itertools import compress, count
from operator import mul, ne
from typing import NamedTuple

INPUT_BITS, WEIGHT_BITS = 9, 12  # after the binary point
ONE = 1 << INPUT_BITS
_ZERO = 1 << 31  # each sum starts here, so it never borrows from the next, and its top bit is its sign


class Layer(NamedTuple):
    rows: list[int]
    start: int
    signs: int
    sums: struct.Struct

    def fire(self, total: int) -> tuple[int, ...]:
        """Each sum, or 0 if it is negative. One mask does them all, and drops the spare precision."""
        positive = total & self.signs
        total &= positive - (positive >> 31 - WEIGHT_BITS)
        return self.sums.unpack((total >> WEIGHT_BITS).to_bytes(self.sums.size, "little"))


def _each(number: int, times: int) -> int:
    return int.from_bytes(number.to_bytes(4, "little") * times, "little")


def _read_layer(weights: str, scales: list[int], biases: list[int]) -> Layer:
    """A weight is stored as one byte: 128 more than its multiple of its row's scale."""
    small, width = a2b_base64(weights), 4 * len(biases)
    wide = bytearray(4 * len(small))
    wide[::4] = small
    middle = _each(128, len(biases))
    rows = [
        (int.from_bytes(wide[row * width : (row + 1) * width], "little") - middle) * scale
        for row, scale in enumerate(scales)
    ]
    sums = struct.Struct(f"<{len(biases)}I")
    start = int.from_bytes(sums.pack(*[_ZERO + bias * ONE for bias in biases]), "little")
    return Layer(rows, start, _each(_ZERO, len(biases)), sums)


class Network:
    """Two hidden layers. The first one's rows are for an outcome's features, then for the table's."""

    def __init__(self, text: str | bytes) -> None:
        data = json.loads(text)
        self.first, self.second = _read_layer(**data["first"]), _read_layer(**data["second"])
        self.last: list[int] = data["last"]
        self.bias: int = data["bias"]

    def log_odds(self, outcomes: Sequence[Sequence[float]], table: Sequence[float]) -> list[float]:
        """How good each outcome is, at one table."""
        first, second = self.first, self.second
        before = outcomes[0]
        total = first.start + _weighed([int(feature * ONE) for feature in (*before, *table)], first.rows)
        answers = []
        for outcome in outcomes:
            # One turn's outcomes are much alike, so each starts from the one before.
            total, before = total + _change(before, outcome, first.rows), outcome
            hidden = second.fire(second.start + _weighed(first.fire(total), second.rows))
            answers.append((_weighed(hidden, self.last) / ONE + self.bias) / (1 << WEIGHT_BITS))
        return answers


def _change(before: Sequence[float], after: Sequence[float], rows: list[int]) -> int:
    changed = compress(count(), map(ne, before, after))
    return sum([(int(after[at] * ONE) - int(before[at] * ONE)) * rows[at] for at in changed])


def _weighed(inputs: Sequence[int], rows: list[int]) -> int:
    return sum(map(mul, filter(None, inputs), compress(rows, inputs)))


@cache
def trained() -> Network:
    return Network(pkgutil.get_data("storytable.storytime.bots", "weights.json") or b"")
