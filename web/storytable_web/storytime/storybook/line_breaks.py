"""Breaking text into lines, for where no browser does it for us: on a canvas, and across printed pages."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from storytable.storytime.cards.prose import Part

# Chinese and Japanese, with their full-width marks, and emoji: a line may end between any two of them.
_SQUARE = "\u2e80-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff9f\U0001f000-\U0003ffff"
_NEVER_FIRST = r"\s,.!?:;%)\]”’»…、。，．！？：；）」』】〉》〕・ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々"
_NEVER_LAST = r"(\[“‘«（「『【〈《〔"
# Compiled on first use: ranges this wide would slow the storybook's opening.
_BREAK = (
    rf"(?<= )(?=[^ !?:;»])|(?<=\w[-–—])(?=\w)"
    rf"|(?<=[^{_NEVER_LAST}])(?:(?<=[{_SQUARE}])|(?=[{_SQUARE}]))(?=[^{_NEVER_FIRST}])"
)
_JOINER = "\u200d"
_FLAG_HALVES = re.compile("[\U0001f1e6-\U0001f1ff]+$")

Line = tuple[int, int]  # where it starts and ends in the text
Measure = Callable[[Part], float]


def runs_right_to_left(text: str) -> bool:
    """By its first letter, as `dir="auto"` decides."""
    kinds = map(unicodedata.bidirectional, text)
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)


def _inside_a_letter(text: str, at: int) -> bool:
    """Whether a cut here would part an accent, a vowel sign or a piece of an emoji from its base."""
    before, after = text[at - 1], text[at]
    if after.isascii():
        return False
    if "\U0001f1e6" <= after <= "\U0001f1ff":
        halves = _FLAG_HALVES.search(text, 0, at)
        return halves is not None and len(halves[0]) % 2 == 1
    return (
        _JOINER in (before, after)
        or unicodedata.category(after)[0] == "M"
        or unicodedata.combining(before) == 9  # a virama, which joins two consonants
        or "\U0001f3fb" <= after <= "\U0001f3ff"
        or "\U000e0020" <= after <= "\U000e007f"
        or "เ" <= before <= "ไ"  # Thai vowels that are written first
        or after in "ะาำ"
    )


class Paragraph(NamedTuple):
    """Parts, read as one text. So a full stop stays with the Filler before it."""

    parts: Sequence[Part]

    @property
    def text(self) -> str:
        return "".join([part.text for part in self.parts])

    @property
    def right_to_left(self) -> bool:
        return runs_right_to_left("".join([part.text for part in self.parts if not part.filled]) or self.text)

    def cut(self, start: int, end: int) -> list[Part]:
        pieces, at = [], 0
        for part in self.parts:
            text = part.text[max(0, start - at) : max(0, end - at)]
            if text:
                pieces.append(part._replace(text=text))
            at += len(part.text)
        return pieces

    def lines(self, width: float, measure: Measure) -> list[Line]:
        """Without the spaces at their ends. A word that is longer than a line is broken between letters."""
        text = self.text

        def trimmed(start: int, end: int) -> Line:
            return start, start + len(text[start:end].rstrip(" "))

        def fits(start: int, end: int) -> bool:
            return sum(map(measure, self.cut(*trimmed(start, end)))) <= width

        breaks = [found.start() for found in re.finditer(_BREAK, text)]
        words = [*[at for at in breaks if not _inside_a_letter(text, at)], len(text)]
        lines, start = [], 0
        while start < len(text):
            ahead = [at for at in words if at > start]
            end = _furthest(start, ahead, fits)
            if not fits(start, end):
                end = _furthest(start, [*_letter_ends(text, start, end), end], fits)
            lines.append(trimmed(start, end))
            start = end
        return lines


def _letter_ends(text: str, start: int, end: int) -> Iterator[int]:
    return (at for at in range(start + 1, end) if text[at] != " " and not _inside_a_letter(text, at))


def _furthest(start: int, ends: list[int], fits: Callable[[int, int], bool]) -> int:
    """The last end that fits, or else the first."""
    return ends[bisect(ends, False, lo=1, key=lambda end: not fits(start, end)) - 1]


# Literata's widest face, in em, rounded up.
_WIDTHS = {" ": 0.22, ".,:;!'’‘ijl": 0.35, "ft": 0.42, "cersz": 0.52, "agkovxy": 0.6, "hnu": 0.67, "w": 0.88}
_BROAD = "mMW@%—…æœÆŒжшщюфымЖШЩЮФЫМ"


def _letter_width(letter: str) -> float:
    for letters, width in _WIDTHS.items():
        if letter in letters:
            return width
    if letter in _BROAD:
        return 1.1
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if letter < "\u0590" or "\u2010" <= letter <= "\u2027":
        return 0.84 if letter.isupper() else 0.64
    if letter < "\u0700":
        return 0.7
    return 1.05 if unicodedata.east_asian_width(letter) in "WF" and letter < "\U00010000" else 1.4


_USUAL_WIDTHS = {letter: _letter_width(letter) for letter in map(chr, range(32, 127))}


def generous_width(part: Part) -> float:
    """In em, with no font to ask: a little more than the text will need."""
    widths = [_USUAL_WIDTHS.get(letter) or _letter_width(letter) for letter in part.text]
    return sum(widths) + (0.4 if part.filled else 0)
