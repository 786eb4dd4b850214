"""Excel workbooks. This module imports openpyxl, so it is itself imported only on use."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font
from openpyxl.worksheet.datavalidation import DataValidation

from storytable import StorytableError
from storytable.documents import MAX_BYTES
from storytable.storytime.cards import Kind
from storytable.storytime.deck import MAX_CARDS, MAX_NAME
from storytable.words import counted
from storytable_web.deckfiles.cells import MAX_COLUMNS, Doubtful, Row
from storytable_web.deckfiles.labels import KIND_NAMES, kind_of, label
from storytable_web.deckfiles.layouts import SAMPLE_ROWS, find_layout, one_kind_layout
from storytable_web.deckfiles.preview import BadFile, Note, Pack, Preview, Tray, excerpt
from storytable_web.deckfiles.tables import Table
from storytable_web.deckfiles.texts import read_column

MAX_CELLS = 100_000
_LAST_ROW = 2**20
_ESCAPED_CONTROL = re.compile(r"_x00[01][0-9A-F]_")
_MERGED_DOWN = re.compile(rb'mergeCell ref="([A-Z]+)\d+:\1\d+"')
_HELP_SHEETS = ("instructions", "read me", "readme", "help", "how to", "how to use", "notes", "summary")
_DAMAGED = "This workbook is damaged or was cut short. Save it again, or copy its cells and paste them."


class _Sheet(NamedTuple):
    name: str
    aside: bool
    rows: list[Row]


def read_workbook(raw: bytes) -> Preview:
    """Each sheet of cards is a pack, unless the sheets are named after the kinds."""
    sheets, merged = _load(raw)
    packs: list[Pack] = []
    remarks: list[Note] = []
    forms, titles, by_kind = [], [], True
    # Hidden sheets and instructions count only when there are no cards anywhere else.
    for name, aside, rows in sorted(sheets, key=lambda sheet: sheet.aside):
        place = f"Sheet “{name}”"
        if aside and packs:
            remarks.append(Note(place, "", "This sheet is hidden or holds notes, so it was not read."))
            continue
        tray = Tray(place if len(sheets) > 1 else "")
        form = _read_sheet(rows, tray, kind_of(name), merged)
        if tray.cards:
            packs.append(tray.pack(name))
            forms.append(form)
            titles.append(tray.title)
            by_kind = by_kind and bool(kind_of(name))
        elif len(sheets) == 1 or any(note.left_out for note in tray.notes):
            remarks += tray.notes
        else:
            remarks.append(Note(place, excerpt(rows[0].text), "No cards were found on this sheet."))
    if len(packs) == 1:
        return Preview(titles[0], f"An Excel workbook: {forms[0]}.", tuple(packs), tuple(remarks))
    understood = f"An Excel workbook with cards on {counted(len(packs), 'sheet')}."
    preview = Preview("", understood, tuple(packs), tuple(remarks))
    if by_kind and packs:
        return Preview("", understood, (Pack("", preview.deck().cards, preview.notes()),))
    return preview


def _read_sheet(rows: list[Row], tray: Tray, kind: Kind | None, merged: bool) -> str | None:
    sample = rows[:SAMPLE_ROWS]
    layout = find_layout(sample)
    if kind and not (layout and layout.evidence > 1):
        layout = one_kind_layout(sample, kind)
    if not layout:
        return read_column(rows, tray)
    Table(layout, sample, tray, merged=merged).read(rows)
    return str(layout)


def _load(raw: bytes) -> tuple[list[_Sheet], bool]:
    """The sheets that hold anything, and whether any cells are merged down a column."""
    try:
        xml = _checked_sheets(raw)
        has_formulas = re.search(rb"[<:]f[ >]", xml)
        with warnings.catch_warnings(action="ignore"):
            values = load_workbook(BytesIO(raw), read_only=True, data_only=True, keep_links=False)
            typed = load_workbook(BytesIO(raw), read_only=True, keep_links=False) if has_formulas else None
            sheets = []
            for sheet in values.worksheets:
                aside = sheet.sheet_state != "visible" or label(sheet.title) in _HELP_SHEETS
                if rows := list(_rows(sheet, typed[sheet.title] if typed else None)):
                    sheets.append(_Sheet(excerpt(sheet.title, MAX_NAME), aside, rows))
            return sheets, bool(_MERGED_DOWN.search(xml))
    except (StorytableError, ImportError):
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise BadFile(_DAMAGED) from error


def _checked_sheets(raw: bytes) -> bytes:
    """Hold the workbook to the limits before openpyxl sees it, and give its sheets' XML."""
    archive = zipfile.ZipFile(BytesIO(raw))
    if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
        raise BadFile(f"The workbook unpacks to more than the limit of {MAX_BYTES // 2**20} MB.")
    sheets = []
    for member in archive.infolist():
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadFile(_DAMAGED)
        # Asking for the stated size stops a member that lies about it.
        part = archive.open(member).read(member.file_size + 1)
        if member.filename.endswith((".xml", ".rels")) and b"<!ENTITY" in part.replace(b"\0", b""):
            raise BadFile(_DAMAGED)
        if "worksheets/" in member.filename:
            sheets.append(part)
    xml = b"".join(sheets)
    if xml.count(b"</c>") + xml.count(b":c>") > MAX_CELLS:
        raise BadFile(
            f"The workbook has more than the limit of {MAX_CELLS:,} filled cells. "
            f"A deck holds up to {MAX_CARDS:,} cards."
        )
    return xml


def _cells(sheet: Any) -> Iterator[tuple[int, tuple[Any, ...]]]:
    sheet.reset_dimensions()  # some programs state a wrong size
    for number, cells in enumerate(sheet.iter_rows(max_row=_LAST_ROW), start=1):
        if len(cells) > MAX_COLUMNS and cells[-1].value is not None:
            raise BadFile(f"Row {number} is wider than the limit of {MAX_COLUMNS} columns.")
        if cells:
            yield number, cells[:MAX_COLUMNS]


def _rows(sheet: Any, typed: Any) -> Iterator[Row]:
    formulas = {
        (number, column): str(cell.value)
        for number, cells in (_cells(typed) if typed else ())
        for column, cell in enumerate(cells)
        if cell.data_type == "f"
    }
    for number, cells in _cells(sheet):
        row = Row(number, [_text(cell, formulas.get((number, column))) for column, cell in enumerate(cells)])
        if row.filled:
            yield row


def _text(cell: Any, formula: str | None) -> str:
    value = cell.value
    if cell.data_type == "e" or (formula and value is None and cell.data_type != "str"):
        reason = "The cell is a formula with no result. If it is a card, type ' in front of it."
        return Doubtful(formula or str(value), reason, lost=True)
    if value is None or isinstance(value, str):
        return _ESCAPED_CONTROL.sub(" ", value or "")
    if isinstance(value, bool):
        return Doubtful(str(value).upper(), "The spreadsheet keeps this as true or false, in capitals.")
    if isinstance(value, int | float):
        if not formula and cell.number_format in ("General", "@", "0"):
            return f"{value:.15g}"
        shown = f"{value * 100:.15g}%" if "%" in cell.number_format else f"{value:.15g}"
        return Doubtful(shown, "The spreadsheet keeps this as a number, and may have shown it another way.")
    return Doubtful(
        _moment(value), "The spreadsheet keeps this as a date or time. Check that it reads right."
    )


def _moment(value: object) -> str:
    if isinstance(value, datetime.datetime) and value.time() != datetime.time():
        return f"{_moment(value.date())}, {_moment(value.time())}"
    if isinstance(value, datetime.date):
        return f"{value.day} {value:%B} {value.year}"
    return str(value).removesuffix(":00")


_EXAMPLES = (
    (Kind.STAGE, "I opened my lunch box and found _____."),
    (Kind.BRIDGE, "The bell rang twice, then gave up."),
    (Kind.BRIDGE, "I tried to reason with _____."),
    (Kind.END, "These days I bring soup."),
    (Kind.FILLER, "a suspiciously calm goose"),
    (Kind.FILLER, "eleven left wellies"),
)
_HELP = (
    "Write one card in each row of the Cards sheet, over the examples.",
    f"Its kind is {KIND_NAMES}.",
    "Stages open a story, Bridges carry it on and Ends close it. Fillers go in their blanks.",
    "For a blank, type two or more underscores. Leave Copies empty for one copy.",
    "For each Stage, aim for two Bridges, one End, two Fillers and two blanks.",
    "Save the file, then import it in Storytable’s deck workshop.",
)


def write_template() -> bytes:
    book = Workbook()
    cards = book.worksheets[0]
    cards.title = "Cards"
    cards.append(["Kind", "Text", "Copies"])
    for kind, text in _EXAMPLES:
        cards.append([kind.label, text])
    for cell in cards[1]:
        cell.font = Font(bold=True)
    cards.freeze_panes = "A2"
    # As Text, a card that starts with = or - is not taken for a formula.
    column = cards.column_dimensions["B"]
    column.width = 70
    for styled in (column, *cards["B"]):
        styled.number_format, styled.alignment = "@", Alignment(wrap_text=True)
    kinds = DataValidation("list", f'"{",".join(kind.label for kind in Kind)}"', allow_blank=True)
    kinds.add(f"A2:A{MAX_CARDS + 1}")
    cards.add_data_validation(kinds)
    notes = book.create_sheet("Instructions")
    for line in _HELP:
        notes.append([line])
    book.save(saved := BytesIO())
    return saved.getvalue()
