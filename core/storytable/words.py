"""Small ways with text that both games need."""

import re
import unicodedata
from typing import Literal

_PILE_OF_SIGNS = r"((?:[^\w\s\x00-\x7f]|[\uff9e\uff9f]){32,}+)"


def shortened(text: str, most: int) -> str:
    """
    >>> shortened("The Drowned Bell", 12), shortened("Bell", 12)
    ('The Drowned…', 'Bell')
    """
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def tidy(text: str) -> str:
    """One line with single spaces, and without the control characters that pasted text brings along.

    >>> tidy(" Old\\tsea \\x00charts\\n")
    'Old sea charts'
    """
    if not text.isprintable():
        text = "".join(letter for letter in text if letter.isspace() or not _is_junk(ord(letter)))
    return " ".join(text.split())


def normalized(text: str, form: Literal["NFC", "NFKD"] = "NFC") -> str:
    """In one of Unicode's forms. A pile of accents stays as it is, since sorting one is quadratic.

    >>> len(normalized("e\\u0301")), len(normalized("e" + "\\u0301" * 40))
    (1, 41)
    """
    if text.isascii():
        return text
    parts = re.split(_PILE_OF_SIGNS, text)
    parts[::2] = [unicodedata.normalize(form, part) for part in parts[::2]]
    return "".join(parts)


def _is_junk(code: int) -> bool:
    # Controls, half surrogate pairs, zero-width spaces and byte order marks. Joiners stay: scripts need them.
    return code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000 or code in (0x200B, 0xFEFF)
