"""Small pieces of English that both games need."""

from collections.abc import Iterable


def counted(number: int, one: str, many: str = "") -> str:
    """
    >>> counted(1, "point"), counted(2, "story", "stories"), counted(5000, "card")
    ('1 point', '2 stories', '5,000 cards')
    """
    return f"{number:,} {one if abs(number) == 1 else many or one + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """
    >>> listed(["Fox", "Owl", "Hare"]), listed(["Fox"]), listed([])
    ('Fox, Owl and Hare', 'Fox', '')
    """
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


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


def _is_junk(code: int) -> bool:
    # Controls, half surrogate pairs, zero-width spaces and byte order marks. Joiners stay: scripts need them.
    return code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000 or code in (0x200B, 0xFEFF)
