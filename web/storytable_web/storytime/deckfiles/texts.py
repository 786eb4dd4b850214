"""Deciding whether text is a table or a list, and reading it as that."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from storytable.language import tr
from storytable.storytime.cards.card import Kind
from storytable.storytime.cards.deck import MAX_CARDS
from storytable_web.storytime.deckfiles.cells import SEPARATORS, Doubtful, Quoted, split_rows
from storytable_web.storytime.deckfiles.collector import Collector, Found, Location
from storytable_web.storytime.deckfiles.columns import SAMPLE_ROWS, find_header, headings_in
from storytable_web.storytime.deckfiles.decisions import LINES, Certainty, Option, Question, Topic
from storytable_web.storytime.deckfiles.labels import kind_of
from storytable_web.storytime.deckfiles.lists import Listing, list_evidence
from storytable_web.storytime.deckfiles.preview import BadFile, Row
from storytable_web.storytime.deckfiles.tables import Table

MAX_LINES = 50_000
_FILLED_LINE = re.compile(r'[^\s,;|"].*')
_RUNS_ON = re.compile(r" (?!\d+\s*$)|[”’]|\d{3}\b")  # what follows a comma in a sentence, or in 1,000
_SAMPLE_LETTERS = 200_000
_SEP_LINE = re.compile(r'\A"?sep=[\t;,|]"?[\t;, ]*(?=\n)', re.IGNORECASE)
_TABLES = {
    "tabs": tr("A table separated by tabs."),
    "semicolons": tr("A table separated by semicolons."),
    "commas": tr("A table separated by commas."),
    "bars": tr("A table separated by bars."),
}
_REJOINED = {
    ",": tr("The commas were read as part of its text."),
    ";": tr("The semicolons were read as part of its text."),
}


def read_text(text: str, collector: Collector, kind: Kind | None = None, nested: bool = False) -> str:
    """Fill the collector and describe the form. `kind` is for text that names no kind itself."""
    if text.count("\n") > MAX_LINES and any(islice(_FILLED_LINE.finditer(text), MAX_LINES, None)):
        raise BadFile(
            tr(
                "The file has over {lines} lines, far past the limit of {most} cards.",
                lines=MAX_LINES,
                most=MAX_CARDS,
            )
        )
    text = _SEP_LINE.sub("", text)
    head = text[:_SAMPLE_LETTERS]
    samples = {mark: list(islice(split_rows(head, mark), SAMPLE_ROWS)) for mark in SEPARATORS}
    question = Question(Topic.SEPARATOR, collector.sheet)
    padded_first = sorted(samples, key=lambda mark: mark not in head.partition("\n")[0][-1:])
    for mark in [] if nested or collector.decisions.answer(question) else padded_first:
        if _is_saved_column(samples[mark], gaps="\n\n" in head.strip()):
            return read_column(split_rows(text, mark), collector, kind)
    marks = {name: mark for mark, name in SEPARATORS.items() if mark in head and samples[mark]}
    guess, certainty = _likeliest({name: samples[mark] for name, mark in marks.items()}, list_evidence(head))
    name = collector.decisions.decide(question, guess, certainty, map(Option, [*marks, LINES]))
    if name == LINES:
        Listing(collector, "row" if nested else "line", kind).read(text)
        return tr("A list of cards.")
    header = find_header(samples[marks[name]])
    width = len(header.cells) if header else 2
    Table(collector, kind).read([_rejoined(row, marks[name], width) for row in split_rows(text, marks[name])])
    return _TABLES[name]


def _likeliest(samples: dict[str, list[Row]], as_list: int) -> tuple[str, Certainty]:
    """`as_list` is how many of the lines name a kind as a list would."""
    evidence = {LINES: as_list}
    for name, rows in samples.items():
        header = find_header(rows)
        kinds = sum(len(row.filled) > 1 and any(map(kind_of, row.cells)) for row in rows if row is not header)
        evidence[name] = kinds + (headings_in(header) if header else 0)
    if any(evidence.values()):
        return max(evidence, key=evidence.__getitem__), Certainty.SURE
    for name, rows in samples.items():
        split = sum(len(row.cells) > 1 and not any(map(_RUNS_ON.match, row.cells[1:])) for row in rows)
        if len(rows) > 1 and 4 * split >= 3 * len(rows):
            return name, Certainty.GUESSED
    return LINES, Certainty.SURE


def _rejoined(row: Row, mark: str, width: int) -> Row:
    """A card that was typed with no quotation marks is cut at its own commas, making its row too wide."""
    cells, spare = row.cells[:1], len(row.cells) - width if mark in ",;" else 0
    for cell in row.cells[1:]:
        last, typed = cells[-1], cell.typed if isinstance(cell, Quoted) else cell
        runs_on = cell.strip() and _RUNS_ON.match(typed) and (not typed[0].isdigit() or last[-1:].isdigit())
        if spare > 0 and runs_on and not (isinstance(last, Quoted) or kind_of(last) or kind_of(cell)):
            cells[-1] = Doubtful(last + mark + typed, _REJOINED[mark])
            spare -= 1
        else:
            cells.append(cell)
    return Row(row.number, cells)


def read_column(rows: Iterable[Row], collector: Collector, kind: Kind | None = None) -> str:
    """A list, or a whole CSV file, that has one cell in each row of a spreadsheet."""
    parts, number = [], 1
    for row in rows:
        cell, place = row.filled[0], Location("row", row.number)
        if row.filled[1:] or (isinstance(cell, Doubtful) and cell.lost):
            problem = cell.reason if isinstance(cell, Doubtful) else tr("This row alone has several cells.")
            collector.add(place, Found(None, row.text, problem=problem))
            continue
        if isinstance(cell, Doubtful):
            collector.remark(place, cell, cell.reason)
        elif isinstance(cell, Quoted) and len(row.cells) == 1:
            collector.remark(place, cell, tr("The quotation marks round the whole row were taken off."))
        parts += ["\n" * (row.number - number), cell.replace("\n", " ")]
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
    return all(reasons.intersection(cell) for cell in quoted) or bool(list_evidence("\n".join(quoted)))
