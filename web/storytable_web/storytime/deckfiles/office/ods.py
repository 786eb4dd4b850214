"""OpenDocument spreadsheets. odfpy is unmaintained, and several times the size of the whole reader."""

from xml.etree.ElementTree import Element

from storytable.language import tr
from storytable_web.storytime.deckfiles.cells import MAX_COLUMNS, Doubtful
from storytable_web.storytime.deckfiles.office.archives import attribute, parse, tag, unpack
from storytable_web.storytime.deckfiles.office.sheets import MAX_CELLS, Sheet, too_many_cells, too_wide
from storytable_web.storytime.deckfiles.preview import Row

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def load_ods(raw: bytes) -> list[Sheet]:
    root = parse(unpack(raw), "content.xml")
    hidden = {
        attribute(style, "name")
        for style in root.iterfind("{*}automatic-styles/*")
        if attribute(style.find("{*}table-properties"), "display") == "false"
    }
    sheets, filled = [], 0
    for table in root.iterfind("{*}body/{*}spreadsheet/{*}table"):
        rows, number, merged = [], 1, False
        for element in table.iter(f"{_TABLE}table-row"):
            cells, repeats = _cells(element, number), _count(element, "number-rows-repeated")
            if cells:
                filled += sum(map(bool, cells)) * repeats
                if filled > MAX_CELLS:
                    raise too_many_cells()
                rows += [Row(number + more, cells) for more in range(repeats)]
                merged = merged or any(_count(cell, "number-rows-spanned") > 1 for cell in element)
            number += repeats
        sheets.append(Sheet(attribute(table, "name"), rows, attribute(table, "style-name") in hidden, merged))
    return sheets


def _count(element: Element, name: str) -> int:
    value = element.get(_TABLE + name, "")
    return max(1, int(value[:9])) if value.isdecimal() else 1


def _cells(row: Element, number: int) -> list[str]:
    cells: list[str] = []
    column = 0
    for cell in row:
        repeats = _count(cell, "number-columns-repeated")
        text = "\n".join([_words(part) for part in cell if tag(part) == "p"])
        if text.strip() and tag(cell) == "table-cell":
            if column + repeats > MAX_COLUMNS:
                raise too_wide(number)
            if cell.get(f"{_TABLE}formula") and text.startswith(("#", "Err:")):
                text = Doubtful(
                    text, tr("The cell shows an error. If it is a card, type ' in front of it."), lost=True
                )
            cells += [""] * (column - len(cells)) + [text] * repeats
        column += repeats
    return cells


def _words(element: Element) -> str:
    if tag(element) in ("s", "tab", "line-break"):
        return " "
    return (element.text or "") + "".join([_words(child) + (child.tail or "") for child in element])
