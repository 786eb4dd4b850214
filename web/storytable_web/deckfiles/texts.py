"""Deciding whether text is a table or a list, and reading it as that."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from storytable.storytime.cards import Kind
from storytable_web.deckfiles.cells import SEPARATORS, Doubtful, Quoted, Row, split_rows
from storytable_web.deckfiles.layouts import SAMPLE_ROWS, find_layout
from storytable_web.deckfiles.lists import Line, Listing, list_evidence, split_lines
from storytable_web.deckfiles.preview import Tray
from storytable_web.deckfiles.tables import Table

_SAMPLE_LETTERS = 200_000
_SEP_LINE = re.compile(r'\A"?sep=([\t;,|])"?[\t;, ]*(?=\n)', re.IGNORECASE)


def read_text(text: str, tray: Tray, kind: Kind | None = None, nested: bool = False) -> str | None:
    """Fill the tray and describe the form, or give None. `kind` is for text that names no kind itself."""
    declared = _SEP_LINE.match(text)
    text = text[declared.end() :] if declared else text
    head = text[:_SAMPLE_LETTERS]
    lines = list(islice(split_lines(head), SAMPLE_ROWS))
    samples = {mark: list(islice(split_rows(head, mark), SAMPLE_ROWS)) for mark in SEPARATORS if mark in head}
    as_list = list_evidence(lines)
    tables = [(layout, mark) for mark, rows in samples.items() if (layout := find_layout(rows))]
    if tables and as_list < len(lines):
        layout, mark = max(tables, key=lambda table: table[0].evidence)
        if layout.evidence > as_list or not layout.evidence:
            Table(layout, samples[mark], tray, mark).read(split_rows(text, mark))
            return f"a table separated by {SEPARATORS[mark]}, with {layout}"
    if not nested:
        for mark in [*samples, "\t"]:
            if _is_saved_column(samples.get(mark) or list(islice(split_rows(head, mark), SAMPLE_ROWS)), mark):
                return read_column(split_rows(text, mark), tray, kind, mark)
    if not as_list and not kind:
        return None
    Listing(lines, tray, "row" if nested else "line", None if as_list else kind).read(split_lines(text))
    return "a list of cards"


def read_column(
    rows: Iterable[Row], tray: Tray, kind: Kind | None = None, separator: str = " "
) -> str | None:
    """A list, or a whole CSV file, that sits in one column of a spreadsheet."""
    parts, number = [], 1
    for row in rows:
        first = row.filled[0]
        if isinstance(first, Doubtful):
            (tray.leave_out if first.lost else tray.remark)(f"row {row.number}", first, first.reason)
            if first.lost:
                continue
        parts += ["\n" * (row.number - number), separator.join(row.filled).replace("\n", " ")]
        number = row.number
    return read_text("".join(parts), tray, kind, nested=True)


def _is_saved_column(rows: Sequence[Row], separator: str) -> bool:
    """Whether a spreadsheet wrote this: it pads every row, or quotes the cells that need it and no others."""
    if not rows or any(len(row.filled) > 1 for row in rows):
        return False
    if all(len(row.cells) > 1 for row in rows):
        return True
    cells = [row.filled[0] for row in rows]
    quoted = [cell for cell in cells if isinstance(cell, Quoted)]
    if any('"' in cell for cell in cells if not isinstance(cell, Quoted)):
        return False
    needed = all(re.search(f'["\n{separator}]', cell) for cell in quoted)
    return bool(quoted) and (
        needed or len(quoted) == len(cells) or bool(list_evidence(Line(1, cell) for cell in quoted))
    )
