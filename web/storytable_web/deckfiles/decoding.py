"""Bytes to text. Unicode is certain; anything older is a guess, and is reported as one."""

import re

from storytable.documents import decode_text
from storytable_web.deckfiles.preview import BadFile, Note

_ADVICE = "save it again as UTF-8 (in Excel, “CSV UTF-8”)"
_OLD_CODES = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "MS-DOS 850"}
_SAMPLE = 200_000
_CONTROLS = re.compile(r"[\0-\x08\x0e-\x19]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
# What Western text looks like in the wrong code: cafŽ, caf‚, donÕt, ÒOh.
_MISREAD = re.compile(r"[a-z][À-ÖØ-ÞŒŽŠŸ]|[A-Za-z][‚ƒ‰ˆ‡─-▓]|[a-z]„[a-z]|Ò[A-Z][a-z]|[‚ƒ][^ -~]")
_OTHER_ALPHABET = re.compile(rb"[\xc0-\xff]{4}|[\xa1-\xff]{6}|(?:[\x81-\x83][\x40-\xfc]){3}")


def decode(raw: bytes) -> tuple[str, tuple[Note, ...]]:
    if raw[:4] in (b"\xff\xfe\0\0", b"\0\0\xfe\xff"):
        return raw.decode("utf-32", "replace"), ()
    if raw[:2] in (b"\xff\xfe", b"\xfe\xff") or raw[:400].count(0) > len(raw[:400]) // 8:
        text, guess = decode_text(raw), ""
    else:
        text, guess = _from_single_bytes(raw)
    if len(_CONTROLS.findall(text[:4000])) > 2 + len(text[:4000]) // 50:
        raise BadFile("This file is not text or a spreadsheet. Use Excel (.xlsx), CSV, plain text or JSON.")
    reason = f"The file was read as {guess}. If any letters look wrong, {_ADVICE}."
    return text, (Note("", "", reason),) if guess else ()


def _from_single_bytes(raw: bytes) -> tuple[str, str]:
    try:
        return raw.decode(), ""
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data" and not raw[: error.start].isascii():
            raise BadFile("The file was cut short, in the middle of a letter.") from error
    if _CONTROLS.search(sample := raw[:_SAMPLE].decode(errors="surrogateescape")):
        return raw.decode("cp1252", "replace"), _OLD_CODES["cp1252"]
    stray = len(_STRAY_BYTE.findall(sample))
    sound = len(sample) - len(sample.encode("ascii", "ignore")) - stray
    if sound > stray or not stray or sample.startswith("\ufeff"):
        as_windows = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
        return raw.decode(errors="surrogateescape").translate(as_windows), "UTF-8 mixed with Windows-1252"
    if not _OTHER_ALPHABET.search(raw[:_SAMPLE]):
        readings = {name: raw.decode(code, "replace") for code, name in _OLD_CODES.items()}
        for name, text in readings.items():
            if "\ufffd" not in text and not _MISREAD.search(text[:_SAMPLE]):
                return text, name
        name, text = next(iter(readings.items()))
        if "\ufffd" not in text:
            return text, name
    raise BadFile(
        f"The file’s letters are in an old encoding that cannot be told for sure. Please {_ADVICE}."
    )
