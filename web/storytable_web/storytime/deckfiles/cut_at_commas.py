"""Mending cards that were typed into a CSV file without quotation marks, and so cut at their own commas."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from storytable_web.storytime.deckfiles.cells import Doubtful, Quoted, Row
from storytable_web.storytime.deckfiles.labels import KIND_HEADINGS, kind_of
from storytable_web.storytime.deckfiles.layouts import Layout, headed, whole_number

_STOPS = (".", "!", "?")
_CUTTING = (",", ";")


class Cuts(NamedTuple):
    """How a file was written. `width` is how many cells a whole row has."""

    separator: str
    width: int
    by_hand: bool
    spaced: bool  # there is a space after every separator

    @classmethod
    def of(cls, layout: Layout, body: Sequence[Row], separator: str) -> "Cuts":
        cards = [row for row in body if kind_of(row.cell(layout.kind)) and len(row.filled) > 1]
        model = layout.header or min(cards or body, key=lambda row: len(row.cells), default=Row(0, []))
        width = max(len(model.cells), *[column + 1 for column in layout.used if column is not None])
        # A spreadsheet writes rows of one length.
        uneven = not layout.header or any(len(row.cells) != width for row in body)
        text = max(layout.texts)
        if any(row.cell(text).endswith(_STOPS) and row.cell(width)[:1].strip() for row in cards):
            width += text == width - 1  # a whole sentence is followed by a column with no heading
        return cls(separator, width, uneven, _typed(model.cell(1)).startswith(" "))

    def may_have_cut(self, row: Row) -> bool:
        return self.separator in _CUTTING and (self.by_hand or len(row.cells) != self.width)

    def mended(self, row: Row, column: int) -> Row | None:
        """The row with its card in one cell, or None if it already is."""
        if not self.may_have_cut(row) or type(row.cell(column)) is not str:
            return None
        cells = list(row.cells)
        while len(cells) > self.width and not cells[-1].strip():
            cells.pop()
        before = len(cells)
        while column + 1 < len(cells) and self._runs_on(cells[column], cells[column + 1], len(cells)):
            cells[column : column + 2] = [cells[column] + self.separator + _typed(cells[column + 1])]
        return Row(row.number, cells) if len(cells) < before else None

    def _runs_on(self, text: str, after: str, width: int) -> bool:
        too_wide, has_space = width > self.width, _typed(after).startswith(" ")
        if not (text.strip() and after.strip()) or (text.endswith(_STOPS) and not (too_wide and has_space)):
            return False
        if isinstance(after, Quoted | Doubtful) and not has_space:
            return False
        if text[-1].isdigit() and re.match(r"\d{3}\b", after):
            return too_wide
        if whole_number(after) is not None or (kind_of(after) and not too_wide):
            return False
        return too_wide or (has_space and not self.spaced)


def rejoined(rows: Sequence[Row], separator: str) -> list[Row]:
    """A sample with its cut cards joined up, or else their pieces could outvote the real columns."""
    if separator not in _CUTTING or not rows:
        return list(rows)
    if kind_of(rows[0].cell(0)) and not kind_of(rows[0].cell(1)):
        return [_joined_after_kind(row, separator) for row in rows]
    kinds = [next((at for at, cell in enumerate(row.cells) if kind_of(cell)), 0) for row in rows]
    by_heading = headed(rows[0], KIND_HEADINGS)[:1]
    leftmost = min(by_heading or filter(None, kinds), default=0)
    joined = []
    for row, kind in zip(rows, kinds, strict=True):
        # With a space after every separator, only the narrowest row shows where the kind belongs.
        limit = leftmost if by_heading or row.cell(kind).startswith(" ") else 1
        start = kind - 1
        while start >= max(1, limit) and _follows(row.cells[start - 1], row.cells[start]):
            start -= 1
        joined.append(_joined(row, start, kind, separator))
    return joined


def _joined_after_kind(row: Row, separator: str) -> Row:
    if not kind_of(row.cell(0)) or type(row.cell(1)) is not str or row.cell(1).startswith(" "):
        return row
    end = 2
    while _follows(row.cell(end - 1), row.cell(end)):
        end += 1
    return _joined(row, 1, end, separator)


def _joined(row: Row, start: int, end: int, separator: str) -> Row:
    if end - start < 2:
        return row
    text = separator.join(map(_typed, row.cells[start:end]))
    return Row(row.number, [*row.cells[:start], text, *row.cells[end:]])


def _follows(text: str, after: str) -> bool:
    """Whether a cell reads as the rest of the one before it. A number by itself is a column."""
    if text[-1:].isdigit() and re.match(r"\d{3}\b", after):
        return True
    is_number = whole_number(text) is not None or whole_number(after) is not None
    return bool(after.strip()) and _typed(after).startswith(" ") and not is_number


def _typed(cell: str) -> str:
    return cell.typed if isinstance(cell, Quoted) else cell
