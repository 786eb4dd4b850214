"""Deciding whether text is a table or a list, and reading it as that."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from storytable.storytime.cards.card import Kind
from storytable.storytime.cards.deck import MAX_CARDS
from storytable_web.storytime.deckfiles.cells import SEPARATORS, Doubtful, Quoted, Row, split_rows
from storytable_web.storytime.deckfiles.collector import Collector, Found, Place
from storytable_web.storytime.deckfiles.cut_at_commas import rejoined
from storytable_web.storytime.deckfiles.decisions import LINES, Certainty, Option, Question, Topic
from storytable_web.storytime.deckfiles.labels import TEXT_HEADINGS
from storytable_web.storytime.deckfiles.layouts import (
    SAMPLE_ROWS,
    Layout,
    decide_layout,
    find_layout,
    headed,
    kindless_layout,
)
from storytable_web.storytime.deckfiles.lists import Line, Listing, list_evidence, names_no_kind, split_lines
from storytable_web.storytime.deckfiles.preview import BadFile
from storytable_web.storytime.deckfiles.tables import Table

MAX_LINES = 50_000
_FILLED_LINE = re.compile(r'[^\s,;|"].*')
_RUNS_ON = re.compile(r" |\d{3}\b")  # what follows a comma in a sentence, or in 1,000
_SAMPLE_LETTERS = 200_000
_SEP_LINE = re.compile(r'\A"?sep=([\t;,|])"?[\t;, ]*(?=\n)', re.IGNORECASE)


def read_text(text: str, collector: Collector, kind: Kind | None = None, nested: bool = False) -> str:
    """Fill the collector and describe the form. `kind` is for text that names no kind itself."""
    if text.count("\n") > MAX_LINES and any(islice(_FILLED_LINE.finditer(text), MAX_LINES, None)):
        raise BadFile(f"The file has over {MAX_LINES:,} lines, far past the limit of {MAX_CARDS:,} cards.")
    declared = _SEP_LINE.match(text)
    text = text[declared.end() :] if declared else text
    head = text[:_SAMPLE_LETTERS]
    lines = list(islice(split_lines(head), SAMPLE_ROWS))
    samples = {mark: list(islice(split_rows(head, mark), SAMPLE_ROWS)) for mark in SEPARATORS}
    padded_first = sorted(samples, key=lambda mark: mark not in head.partition("\n")[0][-1:])
    question = Question(Topic.SEPARATOR, collector.sheet)
    for mark in [] if nested or collector.decisions.answer(question) else padded_first:
        if _is_saved_column(samples[mark], gaps="\n\n" in head.strip()):
            return read_column(split_rows(text, mark), collector, kind)
    as_list = 0 if names_no_kind(lines, kind) else list_evidence(lines)
    joined = {mark: rejoined(rows, mark) for mark, rows in samples.items()}
    layouts = {mark: find_layout(rows) for mark, rows in joined.items()}
    guess, certainty = _likeliest_separator(samples, layouts, as_list, len(lines))
    marks = {name: mark for mark, name in SEPARATORS.items() if mark in head and samples[mark]}
    name = SEPARATORS.get(guess, LINES) if guess in marks.values() else LINES
    name = collector.decisions.decide(question, name, certainty, map(Option, [*marks, LINES]))
    if name != LINES:
        mark = marks[name]
        rows = joined[mark]
        layout = decide_layout(
            layouts[mark] or kindless_layout(rows, kind), rows, collector.decisions, collector.sheet
        )
        Table(layout, rows, collector, mark, kind=kind).read(split_rows(text, mark))
        return f"a table separated by {name}, with {layout}"
    Listing(lines, collector, "row" if nested else "line", None if as_list else kind).read(split_lines(text))
    return "a list of cards"


def _likeliest_separator(
    samples: dict[str, list[Row]], layouts: dict[str, Layout | None], as_list: int, lines: int
) -> tuple[str, Certainty]:
    """It is "" for a list. `as_list` is how many of the lines name a kind as a list would."""
    tables = [(layout, mark) for mark, layout in layouts.items() if layout]
    if tables and as_list < lines:
        layout, mark = max(tables, key=lambda table: table[0].evidence)
        if layout.evidence > as_list or not as_list or headed(layout.header, TEXT_HEADINGS):
            return mark, Certainty.SURE
    for mark, rows in {} if as_list else samples.items():
        widths = [len(row.cells) for row in rows if not any(map(_RUNS_ON.match, row.cells[1:]))]
        if len(rows) > 1 and 4 * sum(width > 1 for width in widths) >= 3 * len(rows):
            return mark, Certainty.GUESSED
    return "", Certainty.SURE


def read_column(rows: Iterable[Row], collector: Collector, kind: Kind | None = None) -> str:
    """A list, or a whole CSV file, that sits in one column of a spreadsheet."""
    parts, number = [], 1
    for row in rows:
        first = max(row.filled, key=len)
        if others := [cell for cell in row.filled if cell is not first]:
            collector.remark(f"row {row.number}", " | ".join(others), "Only the row’s longest cell was read.")
        if isinstance(first, Doubtful) and first.lost:
            collector.add(Place("row", row.number), Found(None, first, problem=first.reason))
            continue
        if isinstance(first, Doubtful):
            collector.remark(f"row {row.number}", first, first.reason)
        elif isinstance(first, Quoted) and len(row.cells) == 1:
            collector.remark(
                f"row {row.number}", first, "The quotation marks round the whole row were taken off."
            )
        parts += ["\n" * (row.number - number), first.replace("\n", " ")]
        number = row.number
    return read_text("".join(parts), collector, kind, nested=True)


def _is_saved_column(rows: Sequence[Row], gaps: bool) -> bool:
    """Whether a spreadsheet wrote this. It pads even an empty row, and quotes a cell only for a reason."""
    if not rows or any(len(row.filled) > 1 for row in rows):
        return False
    if not gaps and all(len(row.cells) > 1 for row in rows):
        return True
    cells = [row.filled[0] for row in rows]
    quoted = [cell for cell in cells if isinstance(cell, Quoted)]
    bare = "".join([cell for cell in cells if not isinstance(cell, Quoted)])
    if not quoted or '"' in bare:
        return False
    reasons = set('"\n,;') - set(bare)
    needed = all(reasons.intersection(cell) for cell in quoted)
    return needed or bool(list_evidence(Line(1, cell) for cell in quoted))
