"""A drawing is strokes, written as a short text of letters, digits and hyphens.

Between "drawing-" and "-end", hyphens part the strokes. Each is a digit for its colour, a digit for its
width, and three base-62 digits for each point, which give `x * SIDE + y`.
"""

import heapq
import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from storytable.errors import StorytableError
from storytable.language import tr

SIDE = 400
MAX_LENGTH = 2000  # characters, as a picture
MAX_UNSIMPLIFIED = 20_000
MAX_STROKES = 150  # which leaves room for some bends, once each has its two ends
# Stored drawings name these by their places, so new ones go last. The keys are never shown.
COLOURS = {
    "Black": "#241f1a",
    "Red": "#e5383b",
    "Yellow": "#ffc21a",
    "Green": "#2fa84f",
    "Blue": "#1f7ae0",
    "Purple": "#8d4bd0",
    "Pink": "#ff8fb8",
    "Brown": "#96592b",
}
WIDTHS = {"Thin": 12, "Thick": 40}

_START, _END = "drawing-", "-end"
DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_VALUES = {digit: value for value, digit in enumerate(DIGITS)}
_BASE, _POINT_LENGTH = len(DIGITS), 3
_UNSEEN = 0.9  # how far a line may stray before anybody could tell

Point = tuple[int, int]


class BadPicture(StorytableError):
    """A text is no picture."""


class Stroke(NamedTuple):
    """`colour` and `width` are places in `COLOURS` and `WIDTHS`. Points run from 0 to `SIDE - 1`."""

    colour: int
    width: int
    points: tuple[Point, ...]


def is_drawing(text: str) -> bool:
    """Whether it is meant for one. It may be damaged."""
    return text.startswith(_START)


def too_long(text: str, most: int) -> str:
    return tr("The drawing has {count} characters, and the limit is {most}.", count=len(text), most=most)


@lru_cache(maxsize=1024)  # A pad reads its whole drawing again after every stroke.
def _read_stroke(text: str) -> Stroke:
    """What it raises is for programmers. Users are told only which stroke it is."""
    if strange := re.search("[^0-9A-Za-z]", text):
        raise ValueError(f"It holds the character {strange[0]!r}")
    colour, width, *digits = [_VALUES[digit] for digit in text.ljust(2, "0")]
    if not digits or len(digits) % _POINT_LENGTH:
        raise ValueError("It has a part missing")
    if colour >= len(COLOURS) or width >= len(WIDTHS):
        raise ValueError("It has an unknown colour or width")
    triples = zip(digits[::3], digits[1::3], digits[2::3], strict=True)
    points = tuple([divmod((high * _BASE + middle) * _BASE + low, SIDE) for high, middle, low in triples])
    if max(points)[0] >= SIDE:
        raise ValueError("It runs off the paper")
    return Stroke(colour, width, points)


def read_drawing(text: str) -> tuple[Stroke, ...]:
    """No text at all is an empty drawing.

    >>> read_drawing("drawing-10000fcd-end")
    (Stroke(colour=1, width=0, points=((0, 0), (399, 399))),)
    """
    if not text:
        return ()
    if len(text) > MAX_UNSIMPLIFIED:
        raise BadPicture(too_long(text, MAX_UNSIMPLIFIED))
    if not (is_drawing(text) and text.endswith(_END)):
        raise BadPicture(tr("The drawing is damaged: it was cut short."))
    strokes: list[Stroke] = []
    try:
        for each in text[len(_START) : -len(_END)].split("-"):
            strokes.append(_read_stroke(each))
    except ValueError as fault:
        words = tr("The drawing is damaged: stroke {number} cannot be read.", number=len(strokes) + 1)
        raise BadPicture(words) from fault
    return tuple(strokes)


@lru_cache(maxsize=1024)
def _write_stroke(stroke: Stroke) -> str:
    digits = [stroke.colour, stroke.width]
    for x, y in stroke.points:
        number = min(max(x, 0), SIDE - 1) * SIDE + min(max(y, 0), SIDE - 1)
        digits += number // _BASE**2, number // _BASE % _BASE, number % _BASE
    return "".join([DIGITS[digit] for digit in digits])


def write_drawing(strokes: Iterable[Stroke]) -> str:
    """A point that is off the paper goes on its edge."""
    written = "-".join(map(_write_stroke, strokes))
    return written and _START + written + _END


def _detour(before: Point, point: Point, after: Point) -> float:
    """How far `point` lies from the line that joins its neighbours."""
    x, y = point[0] - before[0], point[1] - before[1]
    across, down = after[0] - before[0], after[1] - before[1]
    along = min(max((x * across + y * down) / (across * across + down * down or 1), 0), 1)
    return math.hypot(x - along * across, y - along * down)


def thinned(strokes: Sequence[Stroke], surplus: int = 0) -> list[Stroke]:
    """Without the points that make no visible difference, and at least `surplus`, the least missed first."""
    points = [point for stroke in strokes for point in stroke.points]
    before, after = list(range(-1, len(points) - 1)), list(range(1, len(points) + 1))
    spans: list[range] = []
    for stroke in strokes:
        start = spans[-1].stop if spans else 0
        spans.append(range(start, start + len(stroke.points)))
    detours = {at: _detour(*points[at - 1 : at + 2]) for span in spans for at in span[1:-1]}
    queue = sorted([(detour, at) for at, detour in detours.items()])
    gone: set[int] = set()
    while queue and (queue[0][0] < _UNSEEN or len(gone) < surplus):
        detour, at = heapq.heappop(queue)
        if detours.get(at) != detour:
            continue
        del detours[at]
        gone.add(at)
        left, right = before[at], after[at]
        after[left], before[right] = right, left
        for each in (left, right):
            if each in detours:
                detours[each] = _detour(points[before[each]], points[each], points[after[each]])
                heapq.heappush(queue, (detours[each], each))
    return [
        stroke._replace(points=tuple([points[at] for at in span if at not in gone]))
        for stroke, span in zip(strokes, spans, strict=True)
    ]


def _reach(stroke: Stroke) -> int:
    xs, ys = zip(*stroke.points, strict=True)
    return int(max(xs) - min(xs) + max(ys) - min(ys))


def simplified(drawing: str) -> str:
    """Within `MAX_LENGTH`. One past it loses its slightest bends, and perhaps its smallest strokes."""
    strokes = read_drawing(drawing)
    if len(drawing) <= MAX_LENGTH:
        return drawing
    largest = heapq.nlargest(MAX_STROKES, range(len(strokes)), key=lambda at: _reach(strokes[at]))
    kept = [strokes[at] for at in sorted(largest)]
    return write_drawing(thinned(kept, math.ceil((len(write_drawing(kept)) - MAX_LENGTH) / _POINT_LENGTH)))
