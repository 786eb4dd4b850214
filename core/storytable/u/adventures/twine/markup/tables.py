"""Tables that are drawn with bars. Each row becomes one plain paragraph."""

import re

from storytable.u.adventures.looks import Style
from storytable.u.adventures.twine.markup.dialects import Dialect
from storytable.u.adventures.twine.markup.marks import as_typed, closed, opened, unmarked

# A letter after the last bar makes a footer, a header, a caption, or a list of CSS classes.
ROW = re.compile(r"\|(.*)\|([fhck]?)")
_CELL = re.compile(r"(?:\{[^{}|]{0,60}\|[^{}|]{0,60}\}|[^|])++")  # {walks|walk} is a gap, in one cell
_CSS = re.compile(r"(?:[a-z-]++:[^; ][^;]*+; ?|[.#][\w.#-]++; ?)*+")
_NO_WORDS = re.compile(r"[>~]?|:?-{3,}+:?")  # joined to a neighbour, or Markdown's line under the headings


def without_bars(line: str, dialect: Dialect) -> str:
    """
    >>> without_bars("|>|Rope|2 gold|", Dialect.SUGARCUBE), without_bars("|x|", Dialect.UNKNOWN)
    ('Rope · 2 gold', '|x|')
    """
    row = ROW.fullmatch(line)
    if not row or dialect is Dialect.HARLOWE:
        return line
    cells = [each.strip() for each in _CELL.findall(row[1])]
    if dialect is not Dialect.SUGARCUBE and not _can_only_be_a_row(_CELL.findall(row[1]), row[2]):
        return line
    if row[2] == "k":
        return ""
    words = " · ".join(filter(None, [_cell(each) for each in cells if not _NO_WORDS.fullmatch(each)]))
    return as_typed(words[0]) + words[1:] if words.startswith("@") else words


def _can_only_be_a_row(cells: list[str], kind: str) -> bool:
    """Bars also draw pictures, and stand in sums such as |a| + |b|."""
    filled = [unmarked(each) for each in cells if each.strip() and "\1image" not in each]
    are_words = all(_NO_WORDS.fullmatch(each) or any(map(str.isalnum, each)) for each in filled)
    are_spaced_alike = len({each.startswith(" ") for each in cells if each.strip()}) == 1
    return are_words and are_spaced_alike and (len(cells) > 1 or bool(kind))


def _cell(text: str) -> str:
    text = _CSS.sub("", text, count=1)
    return opened([Style.STRONG]) + text[1:] + closed([Style.STRONG]) if text.startswith("!") else text
