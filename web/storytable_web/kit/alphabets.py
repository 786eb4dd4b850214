"""Bytes to text, for every file that a user brings. The browser fetches this with the first such file."""

import re
from typing import NamedTuple

import chardet

from storytable.documents import MAX_BYTES, BadDocument, check_size
from storytable.language import tr
from storytable.words import shortened, tidy

# Those that people still save files in, by Python's name for each.
_NAMES = {
    "utf-8": "UTF-8",
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "cp1254": "Windows-1254",
    "cp1255": "Windows-1255",
    "cp1256": "Windows-1256",
    "cp1257": "Windows-1257",
    "cp1258": "Windows-1258",
    "cp874": "Windows-874",
    "mac-roman": "Mac Roman",
    "cp850": "MS-DOS 850",
    "koi8-r": "KOI8-R",
    "cp932": "Shift-JIS",
    "gb18030": "GBK",
    "big5hkscs": "Big5",
    "cp949": "EUC-KR",
}
_CERTAIN = ("ascii", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_CODECS = {name.lower().replace(" ", "-"): codec for codec, name in _NAMES.items()}
_CODES = {codec: code for code, codec in _CODECS.items()}
ALPHABETS = {code: _NAMES[codec] for code, codec in _CODECS.items()}  # by the code that a user gives


class Decoded(NamedTuple):
    """`alphabet` is one of `ALPHABETS`, or empty where the file leaves no choice."""

    text: str
    alphabet: str

    @property
    def is_guess(self) -> bool:
        return self.alphabet not in ("", "utf-8")


def decode(raw: bytes, alphabet: str = "") -> Decoded:
    """In the alphabet that the user chose, or else in the likeliest."""
    check_size(len(raw))
    if b"\0" not in raw:  # MS-DOS ends a text with Ctrl-Z. In UTF-16 that byte may be half of a letter.
        raw = raw.rstrip(b"\x1a")
    if alphabet:
        return Decoded(raw.decode(_CODECS[alphabet], "replace"), alphabet)
    codec = chardet.detect(
        raw, max_bytes=MAX_BYTES, compat_names=False, include_encodings=[*_NAMES, *_CERTAIN]
    )["encoding"]
    if not codec:
        raise BadDocument(tr("This file is not text. Save it again as plain text, in UTF-8."))
    try:
        return Decoded(raw.decode(codec), _CODES.get(codec, ""))
    except UnicodeDecodeError as error:
        raise BadDocument(tr("The file is damaged, or was cut short. Save it again as UTF-8.")) from error


def samples(raw: bytes) -> dict[str, str]:
    """A few of the file's words in each alphabet, for the user to choose by."""
    found = re.search(rb"[\x80-\xff][^\r\n]{0,120}", raw)
    start, end = found.span() if found else (0, 0)
    before = raw[max(0, start - 20) : start].rpartition(b"\n")[2]
    return {code: shortened(tidy(decode(before + raw[start:end], code).text), 50) for code in ALPHABETS}
