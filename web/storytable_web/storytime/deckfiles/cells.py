"""Rows of cells, and splitting text into them.

The csv module would drop the quotation marks from a typed `"Not again," I said`, and let one that is
never closed swallow the rows below. Here a cell counts as quoted only if it is quoted properly.
"""

import re
from collections.abc import Iterator

from storytable.language import tr
from storytable_web.storytime.deckfiles.labels import kind_of
from storytable_web.storytime.deckfiles.preview import Row

SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
MAX_COLUMNS = 256
_NUMBER = re.compile(r"[x×]? ?(\d{1,12})(?:[.,]0+)? ?(?:[x×]|copy|copies)?", re.IGNORECASE)

# A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe is in front.
FORMULA = re.compile(r"'*[=+\-@]")


class Quoted(str):
    """A cell that was in quotation marks. `typed` is how it stood in the file."""

    typed: str

    def __new__(cls, typed: str) -> "Quoted":
        cell = super().__new__(cls, typed.strip(" ")[1:-1].replace('""', '"'))
        cell.typed = typed
        return cell


class Doubtful(str):
    """A cell that may not say what was typed into it. If it is `lost`, it makes no card."""

    reason: str
    lost: bool

    def __new__(cls, text: str, reason: str, lost: bool = False) -> "Doubtful":
        cell = super().__new__(cls, text)
        cell.reason, cell.lost = reason, lost
        return cell


def whole_number(cell: str) -> int | None:
    """
    >>> whole_number(" 2,0"), whole_number("x3"), whole_number("1.5"), whole_number("1,000")
    (2, 3, None, None)
    """
    found = _NUMBER.fullmatch(cell.strip())
    return int(found[1]) if found and not re.search(r"[.,]000\b", cell) else None


def column_letter(column: int) -> str:
    """
    >>> column_letter(0), column_letter(27)
    ('A', 'AB')
    """
    first, last = divmod(column, 26)
    return f"{chr(64 + first) if first else ''}{chr(65 + last)}"


def split_rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that hold something, numbered as a spreadsheet would."""
    mark = re.escape(separator)
    empty_rows = re.compile(rf'(?:(?:[{mark} \t]++|"")*+\n)++')
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?=[{mark}\n])|(?: *+"[^"\n]*+")?[^{mark}\n]*+')
    text += "\n"
    at = number = 0
    while at < len(text):
        if gap := empty_rows.match(text, at):
            number += gap[0].count("\n")
            at = gap.end()
            continue
        end = text.index("\n", at)
        if '"' in (line := text[at:end]):
            cells, end = _split_quoted(text, at, separator, cell)
        else:
            cells = line.split(separator, MAX_COLUMNS)
        at, number = end + 1, number + 1
        if any(map(str.strip, cells)):
            yield Row(number, cells)


def _split_quoted(text: str, at: int, separator: str, pattern: re.Pattern[str]) -> tuple[list[str], int]:
    cells: list[str] = []
    while len(cells) < MAX_COLUMNS and (found := pattern.match(text, at)):
        inside = found[1]
        if inside is not None and not _holds_rows(inside, separator):
            cells.append(Quoted(found[0]))
        elif inside is not None or (found[0].lstrip().startswith('"') and found[0].count('"') == 1):
            end = text.index("\n", at)
            reason = tr("A quotation mark opens here and is never closed. Was the file cut short?")
            return [*cells, Doubtful(text[at:end], reason, lost=True)], end
        else:
            cells.append(found[0])
        if text[found.end()] == "\n":
            return cells, found.end()
        at = found.end() + 1
    end = text.index("\n", at)
    return [*cells, text[at:end]], end


def _holds_rows(inside: str, separator: str) -> bool:
    return "\n" in inside and any(
        separator in line and kind_of(line.partition(separator)[0]) for line in inside.split("\n", 9)[1:]
    )
