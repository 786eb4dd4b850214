"""Excel workbooks. This module imports openpyxl, so it is itself imported only on use."""

import datetime
import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font
from openpyxl.worksheet.datavalidation import DataValidation

from storytable import StorytableError
from storytable.language import current_language, listed, tr
from storytable.storytime import as_typed, forms_asked, samples
from storytable.storytime.cards.card import Kind
from storytable.storytime.cards.deck import MAX_CARDS
from storytable.storytime.cards.languages import is_english, language_of
from storytable.storytime.cards.prose import capitalised
from storytable_web.storytime.deckfiles.cells import MAX_COLUMNS, Doubtful, column_letter
from storytable_web.storytime.deckfiles.decisions import Use, form_use
from storytable_web.storytime.deckfiles.labels import keyword
from storytable_web.storytime.deckfiles.office.archives import DAMAGED, repack, unpack
from storytable_web.storytime.deckfiles.office.sheets import MAX_CELLS, Sheet, too_many_cells, too_wide
from storytable_web.storytime.deckfiles.preview import BadFile, Row

_LAST_ROW = 2**20
_ESCAPED_CONTROL = re.compile(r"_x00[01][0-9A-F]_")
_MERGED_DOWN = re.compile(rb'mergeCell ref="([A-Z]+)\d+:\1\d+"')
_EMPTY_CELLS = re.compile(rb"<c(?: [^<>]*+)?(?<=/)>(?:<c(?: [^<>]*+)?(?<=/)>)*+(?P<end>(?=</row>|<c r=))?")
_EMPTY_ROWS = re.compile(rb"(?:<row\b[^<>]*+(?:(?<=/)>|></row>))++(?P<end>(?=</sheetData>|<row r=))?")


def load_xlsx(raw: bytes) -> list[Sheet]:
    parts = unpack(raw)
    parts |= {name: _without_empties(part) for name, part in parts.items() if "worksheets/" in name}
    xml = b"".join([part for name, part in parts.items() if "worksheets/" in name])
    if xml.count(b"</c>") + xml.count(b":c>") > MAX_CELLS:
        raise too_many_cells()
    lean = repack(parts)
    has_formulas, merged = re.search(rb"[<:]f[ >]", xml), bool(_MERGED_DOWN.search(xml))
    try:
        with warnings.catch_warnings(action="ignore"):
            values = load_workbook(lean, read_only=True, data_only=True, keep_links=False)
            typed = load_workbook(lean, read_only=True, keep_links=False) if has_formulas else None
            return [
                Sheet(
                    sheet.title,
                    list(_rows(sheet, typed[sheet.title] if typed else None)),
                    sheet.sheet_state != "visible",
                    merged,
                )
                for sheet in values.worksheets
            ]
    except (StorytableError, ImportError):
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise BadFile(DAMAGED) from error


def _without_empties(xml: bytes) -> bytes:
    """openpyxl is slow over cells that hold only a style. They can go where what follows says where it is."""
    xml = xml.replace(b'"></c>', b'"/>')
    for empties in (_EMPTY_CELLS, _EMPTY_ROWS):
        xml = empties.sub(lambda run: run[0] if run["end"] is None else b"", xml)
    return xml


def _cells(sheet: Any) -> Iterator[tuple[int, tuple[Any, ...]]]:
    sheet.reset_dimensions()  # some programs state a wrong size
    for number, cells in enumerate(sheet.iter_rows(max_row=_LAST_ROW), start=1):
        if len(cells) > MAX_COLUMNS and cells[-1].value is not None:
            raise too_wide(number)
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
        reason = tr("The cell is a formula with no result. If it is a card, type ' in front of it.")
        return Doubtful(formula or str(value), reason, lost=True)
    if value is None or isinstance(value, str):
        return _ESCAPED_CONTROL.sub(" ", value or "")
    if isinstance(value, bool):
        return Doubtful(str(value).upper(), tr("The spreadsheet keeps this as true or false, in capitals."))
    if isinstance(value, int | float):
        if not formula and cell.number_format in ("General", "@", "0"):
            return f"{value:.15g}"
        shown = f"{value * 100:.15g}%" if "%" in cell.number_format else f"{value:.15g}"
        return Doubtful(
            shown, tr("The spreadsheet keeps this as a number, and may have shown it another way.")
        )
    return Doubtful(
        _moment(value), tr("The spreadsheet keeps this as a date or time. Check that it reads right.")
    )


def _moment(value: object) -> str:
    if isinstance(value, datetime.datetime) and value.time() != datetime.time():
        return f"{_moment(value.date())}, {_moment(value.time())}"
    if isinstance(value, datetime.date):
        english = is_english(current_language())  # Python knows no other months.
        return f"{value.day} {value:%B} {value.year}" if english else value.isoformat()[:10]
    return str(value).removesuffix(":00")


_KIND_WORDS = [capitalised(keyword(kind)) for kind in Kind]
_EXAMPLES = (
    (Kind.STAGE, "I opened my lunch box and found _____."),
    (Kind.BRIDGE, "The bell rang twice, then gave up."),
    (Kind.BRIDGE, "I tried to reason with _____."),
    (Kind.END, "These days I bring soup."),
    (Kind.FILLER, "a suspiciously calm goose"),
    (Kind.FILLER, "eleven left wellies"),
)
_HELP = (
    tr("Write one card in each row of the Cards sheet, over the examples."),
    tr("Its kind is {kinds}.", kinds=listed(_KIND_WORDS, "or")),
    tr("Stages open a story, Bridges carry it on and Ends close it. Fillers go in their blanks."),
    tr("For a blank, type two or more underscores. Leave Copies empty for one copy."),
    tr("Type [star] to name the story’s first Filler again. Short is how a Filler is named then."),
    tr(
        "Picture is one or two emoji, or a drawing from an exported deck. "
        "Short and Picture may be left empty."
    ),
    tr("For each Stage, aim for two Bridges, one End, two Fillers and two blanks."),
    tr("Save the file, then import it in Storytable’s deck workshop."),
)
_FORMS_HELP = tr(
    "A blank or the star can ask for a form, as in __(dat) or [star](akk). Give each Filler those forms."
)


def _example_rows(language: str) -> list[list[str]]:
    """With a Filler's columns for each form that the language's sample sentences ask for."""
    headings: list[str] = [Use.KIND, Use.TEXT, Use.COPIES, Use.SHORT, Use.PICTURE]
    if is_english(language):
        rows = [[kind, text] for kind, text in _EXAMPLES]
    else:
        stage, bridge, end, fillers = samples(language)
        forms = forms_asked([stage, bridge, end])
        headings += [form_use(form, short) for form in forms for short in (False, True)]
        rows = [[card.kind, as_typed(card.text)] for card in (stage, bridge, end)]
        for card in fillers:
            inflected = [words for form in forms for words in card.in_form(form)[1:]]
            rows.append([card.kind, card.text, "", card.short, card.picture, *inflected])
    named = [[capitalised(keyword(kind)), *cells] for kind, *cells in rows]
    return [[capitalised(keyword(use)) for use in headings], *named]


def write_template() -> bytes:
    book = Workbook()
    cards = book.worksheets[0]
    cards.title = tr("Cards")
    for row in _example_rows(current_language()):
        cards.append([cell or None for cell in row])
    for cell in cards[1]:
        cell.font = Font(bold=True)
    cards.freeze_panes = "A2"
    # As Text, a card that starts with = or - is not taken for a formula.
    column = cards.column_dimensions["B"]
    column.width = 70
    for at in range(3, cards.max_column):
        cards.column_dimensions[column_letter(at)].width = 24
    for styled in (column, *cards["B"]):
        styled.number_format, styled.alignment = "@", Alignment(wrap_text=True)
    kinds = DataValidation("list", f'"{",".join(_KIND_WORDS)}"', allow_blank=True)
    kinds.add(f"A2:A{MAX_CARDS + 1}")
    cards.add_data_validation(kinds)
    notes = book.create_sheet(capitalised(keyword("instructions")))
    *advice, last = _HELP
    for line in (*advice, *([_FORMS_HELP] if language_of(current_language()).forms else []), last):
        notes.append([line])
    book.save(saved := BytesIO())
    return saved.getvalue()
