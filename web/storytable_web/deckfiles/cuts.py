"""Mending cards that were typed into a CSV file without quotation marks, and so cut at their own commas."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from storytable_web.deckfiles.cells import Doubtful, Quoted, Row
from storytable_web.deckfiles.labels import kind_of
from storytable_web.deckfiles.layouts import Layout, whole_number

_STOPS = (".", "!", "?")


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
        return self.separator in (",", ";") and (self.by_hand or len(row.cells) != self.width)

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


def _typed(cell: str) -> str:
    return cell.typed if isinstance(cell, Quoted) else cell
