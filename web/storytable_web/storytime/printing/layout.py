"""Where things go on paper, in millimetres. printing.css has the same measures."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

WIDTH, HEIGHT = 63, 88
ACROSS = DOWN = 3
PER_SHEET = ACROSS * DOWN
MARK = 6  # how far a cut mark reaches into the margin

# The room for a card's text, and the sizes of type to try in it.
_TEXT_WIDTH, _TEXT_HEIGHT, _LEADING = 48.0, 56.0, 1.3
_PICTURE_HEIGHT = 30.0
MARK_OF_PLOT = 5.0  # the height of the line that names a Segment's plot
MOST_PICTURED = 80  # characters: a longer card needs the picture's room
SIZES = (5.6, 4.9, 4.3, 3.8, 3.4, 3.05, 2.75, 2.45, 2.1)
_SPACE_WIDTH = 0.28
_FOOT_WIDTH, _FOOT_HEIGHT, _FOOT_LEADING = 46.0, 8.0, 1.1
_LARGEST_SHORT = 4  # in SIZES
_FORMS_HEIGHT, _FORMS_LEADING = 36.0, 1.2
FORM_LABEL = 4.2  # the height of the line that names a form, with the space above it


def mirrored(sheet: Sequence[T]) -> list[T | None]:
    """A sheet as seen from behind, when it is turned over like the page of a book."""
    full = [*sheet, *[None] * (PER_SHEET - len(sheet))]
    return [each for row in range(0, PER_SHEET, ACROSS) for each in reversed(full[row : row + ACROSS])]


def cut_marks() -> str:
    """An SVG path: lines in the margins, and a cross at every corner for printers that leave margins bare."""
    xs = [WIDTH * at for at in range(ACROSS + 1)]
    ys = [HEIGHT * at for at in range(DOWN + 1)]
    crosses = [f"M{x - 2} {y}h4M{x} {y - 2}v4" for x in xs for y in ys]
    upright = [f"M{x} 0v-{MARK}M{x} {ys[-1]}v{MARK}" for x in xs]
    level = [f"M0 {y}h-{MARK}M{xs[-1]} {y}h{MARK}" for y in ys]
    return "".join([*crosses, *upright, *level])


def _letter_width(letter: str) -> float:
    """In ems, and on the wide side: other scripts come from whichever font the device has."""
    if letter in "ijlft.,:;!'’‘ ":
        return 0.42
    if letter in "mwMW@%&—…æœÆŒ":
        return 1.1
    if letter < "\u0250" or letter in "“”–":
        return 0.82 if letter.isupper() else 0.66
    if letter < "\u0800":
        return 1.05 if letter.isupper() else 0.85
    return 1.05 if "\u2e80" <= letter < "\ufb00" or "\uff00" <= letter <= "\uffef" else 1.3


def _lines(widths: Sequence[float], room: float) -> int:
    lines, used = 1, 0.0
    for width in widths:
        if used and used + width > room:
            lines, used = lines + 1, 0.0
        while width > room:
            # A word that is broken leaves up to a letter's room unused.
            lines, width = lines + 1, width - (room - 1)
        used += width + _SPACE_WIDTH
    return lines


def _widths(text: str) -> list[float]:
    return [sum(map(_letter_width, word)) for word in text.split()] or [0.0]


def foot_for(short: str) -> tuple[int, float]:
    """The number of the type for a short name and its star, and the room that it takes from the text."""
    widths = _widths(f"W {short}")
    for at in range(_LARGEST_SHORT, len(SIZES)):
        height = _lines(widths, _FOOT_WIDTH / SIZES[at]) * SIZES[at] * _FOOT_LEADING
        if height <= _FOOT_HEIGHT:
            break
    return at, max(height - _FOOT_HEIGHT, 0)


def forms_for(lines: Sequence[str], forms: int) -> tuple[int, float]:
    """The same for a Filler's other forms, each of which has a label and these lines."""
    for at in range(_LARGEST_SHORT, len(SIZES)):
        count = sum([_lines(_widths(line), _TEXT_WIDTH / SIZES[at]) for line in lines])
        height = count * SIZES[at] * _FORMS_LEADING + forms * FORM_LABEL
        if height <= _FORMS_HEIGHT:
            break
    return at, height


def size_for(text: str, pictured: bool = False, taken: float = 0) -> int:
    """The number of the largest type in SIZES that holds the text, with no word broken if that can be."""
    widths = _widths(text)
    height = _TEXT_HEIGHT - taken - (_PICTURE_HEIGHT if pictured else 0)
    fitting = [
        at for at, size in enumerate(SIZES) if _lines(widths, _TEXT_WIDTH / size) * size * _LEADING <= height
    ] or [len(SIZES) - 1]
    unbroken = [at for at in fitting if max(widths) * SIZES[at] <= _TEXT_WIDTH and SIZES[at] > 3.5]
    return (unbroken or fitting)[0]
