"""Word (.docx) and rich text (.rtf) documents: their paragraphs are a list, and each table is a sheet."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from striprtf.striprtf import rtf_to_text

from storytable_web.storytime.deckfiles.cells import Row
from storytable_web.storytime.deckfiles.collector import Collector, Place
from storytable_web.storytime.deckfiles.decisions import Decisions
from storytable_web.storytime.deckfiles.labels import has_blank, kind_of
from storytable_web.storytime.deckfiles.lists import list_evidence, split_lines
from storytable_web.storytime.deckfiles.office.archives import DAMAGED, attribute, parse, tag, unpack
from storytable_web.storytime.deckfiles.office.sheets import MAX_CELLS, Sheet, read_sheet, too_many_cells
from storytable_web.storytime.deckfiles.preview import BadFile, Preview
from storytable_web.storytime.deckfiles.texts import read_text

Block = str | list[list[str]]  # a line, or a table's rows

MAX_RICH_TEXT = 2 * 2**20
_CELL, _ROW, _IN_TABLE = "\ue000", "\ue001", "\ue002"
_MARKS = {"cell": _CELL, "row": _ROW, "intbl": _IN_TABLE, "listtext": "•", "pntext": "•"}
_CONTROL = re.compile(r"\\\\|\\(cell|row|intbl)(?![a-zA-Z]) ?|\{\\(listtext|pntext)(?![a-z])")
_PICTURE_DATA = re.compile(r"(?:[0-9a-fA-F]{60,}+\s*+)++")


def docx_blocks(raw: bytes) -> Iterator[Block]:
    """python-docx would need lxml, which the browser lacks."""
    for element in _within(parse(unpack(raw), "word/document.xml"), ("p", "tbl")):
        if tag(element) == "tbl":
            yield [_row(row) for row in _within(element, ("tr",))]
            continue
        text, style = _words(element), attribute(element.find("{*}pPr/{*}pStyle"), "val").lower()
        numbering = attribute(element.find("{*}pPr/{*}numPr/{*}numId"), "val")
        if level := re.fullmatch(r"heading([1-6])", style):
            yield f"{'#' * int(level[1])} {text}" if text.strip() else ""
        elif numbering not in ("", "0") or style.startswith(("listbullet", "listnumber")):
            yield "• " + text.replace("\n", " ")
        else:
            yield from text.split("\n")


def _within(element: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    for child in element:
        if tag(child) in tags:
            yield child
        else:
            yield from _within(child, tags)


def _row(row: Element) -> list[str]:
    cells = []
    for cell in _within(row, ("tc",)):
        span = attribute(cell.find("{*}tcPr/{*}gridSpan"), "val")[:2]
        cells += [
            "\n".join(map(_words, _within(cell, ("p",)))),
            *[""] * (int(span) - 1 if span.isdecimal() else 0),
        ]
    return cells


def _words(element: Element) -> str:
    name = tag(element)
    if name in ("pPr", "del", "moveFrom", "Fallback"):
        return ""
    if name == "t":
        return element.text or ""
    marks = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
    text = marks.get(name) or "".join(map(_words, element))
    underlined = name == "r" and attribute(element.find("{*}rPr/{*}u"), "val") not in ("", "none")
    if underlined and text.isspace() and len(text.expandtabs()) > 2:
        return "[blank]"
    return f"{text}\n" if name == "txbxContent" else text


def rtf_blocks(raw: bytes) -> Iterator[Block]:
    source = _PICTURE_DATA.sub("", raw.decode("cp1252", "replace"))
    if len(source) > MAX_RICH_TEXT:
        raise BadFile(f"The document is past the limit of {MAX_RICH_TEXT // 2**20} MB of rich text.")
    if not source.rstrip("\0 \r\n").endswith("}"):
        raise BadFile(DAMAGED)
    # striprtf would drop the bullets, part cells with a bar that a card may hold, and spell out links.
    source = _CONTROL.sub(_marked, source).replace("HYPERLINK", "")
    try:
        text = rtf_to_text(source)  # type: ignore[no-untyped-call]
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    except (LookupError, ValueError, TypeError, OverflowError) as error:
        raise BadFile("The document’s letters cannot be read. Copy its text and paste that.") from error
    table: list[list[str]] = []
    for piece in text.split(_ROW):
        start = re.search(f"(?m)^.*[{_CELL}{_IN_TABLE}]", piece) if _CELL in piece else None
        before = (piece[: start.start()] if start else piece).replace(_IN_TABLE, "")
        if table and (before or not start):
            yield table
            table = []
        yield from before.splitlines()
        if start:
            table.append(piece[start.start() :].replace(_IN_TABLE, "").split(_CELL)[:-1])
    if table:
        yield table


def _marked(control: re.Match[str]) -> str:
    if control[2]:
        return f"{_MARKS[control[2]]} {{\\*{control[0][1:]}"
    return _MARKS[control[1]] if control[1] else control[0]


def read_document(blocks: Iterable[Block], decisions: Decisions, stem: str) -> Preview:
    lines: list[str] = []
    tables: list[Sheet] = []
    for block in blocks:
        if isinstance(block, str):
            lines.append(block)
        elif all(len(cells) < 2 for cells in block):
            lines += [" ".join(cells).replace("\n", " ") for cells in block]
        else:
            # A heading just above a table may give its cards their kind.
            at = next((at for at in reversed(range(len(lines))) if lines[at].strip()), None)
            name = ""
            if at is not None and kind_of(lines[at]):
                name, lines[at] = lines[at], ""
            rows = [Row(number, cells) for number, cells in enumerate(block, 1)]
            tables.append(Sheet(name, [row for row in rows if row.filled]))
    if sum(len(row.filled) for table in tables for row in table.rows) > MAX_CELLS:
        raise too_many_cells()
    collector, text = Collector(decisions), "\n".join(lines)
    tables = [table for table in tables if table.rows]
    if not tables or list_evidence(split_lines(text)):
        read_text(text, collector, kind_of(stem))
    else:
        for line in split_lines(text):
            if has_blank(line.text):
                collector.remark(
                    Place("line", line.number), line.text, "This is outside the table, so it was not read."
                )
            else:
                collector.above_cards(Place("line", line.number), line.text.strip("#• "))
    for number, table in enumerate(tables, 1):
        collector.sheet = collector.within = f"Table {number}"
        read_sheet(table._replace(name=table.name or stem), collector)
    return Preview(
        collector.title,
        "A document.",
        (collector.pack(),),
        prompts=collector.prompts,
        language=collector.language,
    )
