"""Word (.docx) and rich text (.rtf) documents: their paragraphs are a list, and each table is a sheet."""

import re
from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree.ElementTree import Element, tostring

from mammoth import documents, docx
from striprtf.striprtf import rtf_to_text

from storytable.language import tr, trc
from storytable_web.storytime.deckfiles.collector import Collector, Location
from storytable_web.storytime.deckfiles.decisions import Decisions
from storytable_web.storytime.deckfiles.labels import kind_of
from storytable_web.storytime.deckfiles.lists import list_evidence
from storytable_web.storytime.deckfiles.office.archives import DAMAGED, attribute, parse, repack, tag, unpack
from storytable_web.storytime.deckfiles.office.sheets import MAX_CELLS, Sheet, read_sheet, too_many_cells
from storytable_web.storytime.deckfiles.preview import BadFile, Preview, Row
from storytable_web.storytime.deckfiles.texts import read_text

Block = str | list[list[str]]  # a line, or a table's rows

MAX_RICH_TEXT = 2 * 2**20
MAX_TAGS = 400_000
MAX_ELEMENTS = 80_000  # that mammoth is given, since it is slow
_FORMATTING = ("pPr", "rPr", "tcPr")
_TELLING = ("pStyle", "numPr", "rPr", "del", "u", "gridSpan", "vMerge")  # the rest is only looks
_CELL, _ROW, _IN_TABLE = "\ue000", "\ue001", "\ue002"
_MARKS = {"cell": _CELL, "row": _ROW, "intbl": _IN_TABLE, "listtext": "•", "pntext": "•"}
_CONTROL = re.compile(r"\\\\|\\(cell|row|intbl)(?![a-zA-Z]) ?|\{\\(listtext|pntext)(?![a-z])")
_PICTURE_DATA = re.compile(r"(?:[0-9a-fA-F]{60,}+\s*+)++")
_PLACEHOLDER_STYLE = re.compile(r"\\(cs\d+)[^;{}]*Placeholder Text;")
_RTF_TOKEN = re.compile(r"\\(u-?\d+|[a-zA-Z]+-?\d*) ?|\\'..|\\.|[{}]|[^\\{}]+", re.DOTALL)
_RTF_LETTER = re.compile(r"u-?\d+|[lr]d?(?:bl)?quote|e[mn]dash|bullet|tab")


def docx_blocks(raw: bytes) -> Iterator[Block]:
    parts = unpack(raw)
    if sum(part.count(b"<") for name, part in parts.items() if name.endswith(".xml")) > MAX_TAGS:
        raise BadFile(
            tr("The document is past the limit of {most} tags. Copy its cards and paste them.", most=MAX_TAGS)
        )
    styles = parse(parts, "word/styles.xml") if "word/styles.xml" in parts else Element("styles")
    unseen = {"PlaceholderText", *[attribute(style, "styleId") for style in styles if _is_hidden(style)]}
    parts |= {
        name: _as_seen(parse(parts, name), unseen) for name in parts if name.startswith("word/document")
    }
    xml = [part for name, part in parts.items() if name.endswith(".xml")]
    if sum(part.count(b"<") - part.count(b"</") for part in xml) > MAX_ELEMENTS:
        raise BadFile(
            tr(
                "The document is past the limit of {most} paragraphs, cells and other parts. "
                "Copy its cards and paste them.",
                most=MAX_ELEMENTS,
            )
        )
    try:
        document = docx.read(repack(parts)).value
    except Exception as error:  # mammoth lets through whatever its parsers raise
        raise BadFile(DAMAGED) from error
    for element in document.children:
        if isinstance(element, documents.Table):
            yield [_cells(row) for row in element.children if isinstance(row, documents.TableRow)]
        elif isinstance(element, documents.Paragraph):
            text = _words(element).removesuffix("\n")
            level = re.fullmatch(r"heading ?([1-6])", (element.style_name or element.style_id or "").lower())
            if level and text.strip():
                yield f"{'#' * int(level[1])} {text}"
            else:
                yield from ("• " + text.replace("\n", "\n  ") if element.numbering else text).split("\n")


def _is_hidden(element: Element) -> bool:
    vanish = element.find("{*}rPr/{*}vanish")
    return vanish is not None and attribute(vanish, "val") not in ("0", "false", "off")


def _as_seen(root: Element, unseen_styles: set[str]) -> bytes:
    """Without hidden and placeholder text, which mammoth would keep, or the looks that would slow it."""
    for element in [each for each in root.iter() if len(each) and tag(each) in ("r", "p", "sdt")]:
        styles = {attribute(element.find(path), "val") for path in ("{*}rPr/{*}rStyle", "{*}pPr/{*}pStyle")}
        placeholder = element.find("{*}sdtPr/{*}showingPlcHdr") is not None
        if _is_hidden(element) or styles & unseen_styles or placeholder:
            for text in element.iterfind(".//{*}t"):
                text.text = ""
    for element in reversed([each for each in root.iter() if len(each)]):
        children = [each for each in element if len(each) or tag(each) not in _FORMATTING]
        element[:] = [each for each in children if tag(each) in _TELLING or tag(element) not in _FORMATTING]
    return bytes(tostring(root))


def _cells(row: Any) -> list[str]:
    cells = [cell for cell in row.children if isinstance(cell, documents.TableCell)]
    return [text for cell in cells for text in [_words(cell), *[""] * min(cell.colspan - 1, 99)]]


def _words(element: Any) -> str:
    if isinstance(element, documents.Text):
        return str(element.value).replace("\u2011", "-")
    if isinstance(element, documents.Tab | documents.Break):
        return "\t" if isinstance(element, documents.Tab) else "\n"
    text = "".join(map(_words, getattr(element, "children", ())))
    if getattr(element, "is_underline", False) and text.isspace() and len(text.expandtabs()) > 2:
        return "[blank]"
    return f"{text}\n" if isinstance(element, documents.Paragraph) else text


def _rtf_as_seen(source: str) -> Iterator[str]:
    """Without hidden, deleted and placeholder text, which striprtf would keep."""
    unseen = {"v", "deleted", *_PLACEHOLDER_STYLE.findall(source)}
    groups: list[frozenset[str]] = [frozenset()]  # for each open group, what hides its text
    for token in _RTF_TOKEN.finditer(source):
        word = token[1] or ""
        if token[0] == "{":
            groups.append(groups[-1])
        elif token[0] == "}":
            del groups[max(1, len(groups) - 1) :]
        elif word in unseen:
            groups[-1] |= {word}
        elif word in ("plain", "v0", "deleted0"):
            groups[-1] -= unseen if word == "plain" else {word[:-1]}
        elif groups[-1] and (not word or _RTF_LETTER.fullmatch(word)):
            continue
        yield token[0]


def rtf_blocks(raw: bytes) -> Iterator[Block]:
    source = _PICTURE_DATA.sub("", raw.decode("cp1252", "replace"))
    if len(source) > MAX_RICH_TEXT:
        raise BadFile(
            tr("The document is past the limit of {most} MB of rich text.", most=MAX_RICH_TEXT // 2**20)
        )
    if not source.rstrip("\0 \r\n").endswith("}"):
        raise BadFile(DAMAGED)
    # striprtf would drop the bullets, part cells with a bar that a card may hold, and spell out links.
    source = _CONTROL.sub(_marked, "".join(_rtf_as_seen(source))).replace("HYPERLINK", "")
    try:
        text = rtf_to_text(source)  # type: ignore[no-untyped-call]
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    except (LookupError, ValueError, TypeError, OverflowError) as error:
        raise BadFile(tr("The document’s letters cannot be read. Copy its text and paste that.")) from error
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
    if not tables or list_evidence(text):
        read_text(text, collector, kind_of(stem))
    else:
        for number, line in enumerate(lines, 1):
            if line.strip("#• \t"):
                collector.above_cards(Location("line", number), line.strip())
    for number, table in enumerate(tables, 1):
        collector.sheet = collector.within = trc("in a document", "Table {number}", number=number)
        read_sheet(table._replace(name=table.name or stem), collector)
    return Preview(
        collector.title,
        tr("A document."),
        (collector.pack(),),
        prompts=collector.prompts,
        language=collector.language,
    )
