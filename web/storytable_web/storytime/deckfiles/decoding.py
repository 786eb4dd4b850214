"""Bytes to text. Unicode is certain; anything older is a decision."""

import re

from storytable.documents import decode_text
from storytable_web.storytime.deckfiles.decisions import Decisions
from storytable_web.storytime.deckfiles.preview import BadFile, Note

_CONTROLS = re.compile(r"[\0-\x08\x0e-\x19]")


def decode(raw: bytes, decisions: Decisions) -> tuple[str, tuple[Note, ...]]:
    if (text := as_unicode(raw)) is not None:
        _check_is_text(text[:4000])
        return text, ()
    _check_is_text(raw[:4000].decode("latin-1"))
    try:
        raw.decode()
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data" and not raw[: error.start].isascii():
            raise BadFile("The file was cut short, in the middle of a letter.") from error
    from storytable_web.storytime.deckfiles.alphabets import decode_old

    return decode_old(raw, decisions)


def as_unicode(raw: bytes) -> str | None:
    if raw[:4] in (b"\xff\xfe\0\0", b"\0\0\xfe\xff"):
        return raw.decode("utf-32", "replace")
    if raw[:2] in (b"\xff\xfe", b"\xfe\xff") or raw[:400].count(0) > len(raw[:400]) // 8:
        return decode_text(raw)
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return None


def _check_is_text(start: str) -> None:
    if len(_CONTROLS.findall(start)) > 2 + len(start) // 50:
        raise BadFile("This file is not text or a spreadsheet. Use Excel (.xlsx), CSV, plain text or JSON.")
