"""Telling a file's kind from its bytes, and what to do with the kinds that cannot be read."""

import re

from storytable.language import tr

_ZIP = b"PK\x03\x04"

# An archive lists its members' names unpacked.
_BY_MEMBER = {
    b"opendocument.text": tr(
        "This is an OpenDocument text (.odt). Copy its text and paste that, or save it as plain text (.txt)."
    ),
    b"xl/workbook.bin": tr(
        "This is a binary Excel workbook (.xlsb). "
        "Save or export it as Excel (.xlsx) or CSV, or copy its cells and paste them."
    ),
    b"ppt/presentation.xml": tr(
        "This is a PowerPoint presentation. Copy its text and paste that, or save it as plain text (.txt)."
    ),
    b"Index/Document.iwa": tr(
        "This is a Numbers or Pages file. Export it as Excel (.xlsx), CSV or plain text."
    ),
    b"xl/worksheets/": tr("This workbook is damaged or was cut short. Save it again."),
}
_BY_START = {
    rb"\xd0\xcf\x11\xe0": (
        tr(
            "This is an old Excel or Word file (.xls or .doc), or one with a password. "
            "Save it as Excel (.xlsx), CSV or plain text, with no password."
        )
    ),
    rb"%PDF-": tr("This is a PDF. Copy its text and paste that, or use the file that it was made from."),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp(?:hei|mif|avi)|II\*\0|MM\0\*|BM....\0\0\0\0": (
        tr("This is a picture, and its words cannot be read. Type the cards, or paste their text.")
    ),
    rb"PK[\x03\x05]|\x1f\x8b|7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ": (
        tr(
            "This is an archive, such as a .zip, or a workbook that was cut short. "
            "Unpack it and choose the deck inside, or save the workbook again."
        )
    ),
    rb"(?i:(?:\xef\xbb\xbf)?\s{0,99}<(?:!doctype|html|\?xml|table|svg))": (
        tr("This is a web page or XML. Open it, copy the cards and paste them, or save it as CSV.")
    ),
}


_OFFICE_MEMBERS = {
    "xlsx": b"xl/workbook.xml",
    "docx": b"word/document",
    "ods": b"opendocument.spreadsheet",
}


def office_form(raw: bytes) -> str | None:
    if raw.startswith(_ZIP):
        return next((form for form, member in _OFFICE_MEMBERS.items() if member in raw), None)
    return "rtf" if raw.startswith(b"{\\rtf") else None


def bundle_for(source: bytes | str) -> str | None:
    """The bundle that the browser must load before this is read."""
    form = office_form(source) if isinstance(source, bytes) else None
    return form if form in ("xlsx", None) else "office"


def why_unreadable(raw: bytes) -> str | None:
    if raw.startswith(_ZIP):
        for member, advice in _BY_MEMBER.items():
            if member in raw:
                return advice
    return next((advice for start, advice in _BY_START.items() if re.match(start, raw, re.DOTALL)), None)
