"""Working out from a table's first rows which column holds what."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from storytable.storytime.cards import Kind
from storytable.words import listed
from storytable_web.deckfiles.cells import Row, column_name
from storytable_web.deckfiles.labels import (
    ABOUT_WORDS,
    COPIES_HEADINGS,
    KIND_HEADINGS,
    TEXT_HEADINGS,
    has_blank,
    is_misspelt_kind,
    kind_of,
    label,
)

SAMPLE_ROWS = 200
NAME_HEADING = "deck name"

_NUMBER = re.compile(r"[x×]? ?(\d{1,12})(?:[.,]0+)? ?(?:[x×]|copy|copies)?", re.IGNORECASE)
_WORD = re.compile(r"(?<!\S)[^\s\d@]*[^\W\d_]{2}[^\s\d@]*(?!\S)")
_HEADING_WORDS = {"kind", "type", "text", "card", "category"}


@dataclass(frozen=True)
class Layout:
    """`texts` gives each column of cards its kind, or None when the `kind` column does."""

    texts: dict[int, Kind | None]
    kind: int | None = None
    copies: dict[int, int] = field(default_factory=dict)  # by column of cards
    header: Row | None = None
    start: int = 0  # rows with a lower number are above the table
    evidence: int = 0

    @property
    def used(self) -> set[int | None]:
        return {*self.texts, self.kind, *self.copies.values()}

    def __str__(self) -> str:
        parts = [] if self.kind is None else [f"kinds in {column_name(self.kind)}"]
        for column, kind in self.texts.items():
            parts.append(f"{f'{kind.label}s' if kind else 'text'} in {column_name(column)}")
        return listed([*parts, *[f"copies in {column_name(column)}" for column in self.copies.values()]])


def whole_number(cell: str) -> int | None:
    """
    >>> whole_number(" 2,0"), whole_number("x3"), whole_number("1.5"), whole_number("1,000")
    (2, 3, None, None)
    """
    found = _NUMBER.fullmatch(cell.strip())
    return int(found[1]) if found and not re.search(r"[.,]000\b", cell) else None


def headed(row: Row | None, headings: Sequence[str]) -> list[int]:
    """The columns with one of these headings, the likeliest first."""
    labels = [label(cell) for cell in row.cells] if row else []
    return [
        column
        for heading in headings
        for column, found in enumerate(labels)
        if found in (heading, f"{heading}s")
    ]


def find_layout(rows: Sequence[Row]) -> Layout | None:
    header = next((row for row in rows if headed(row, KIND_HEADINGS) and headed(row, TEXT_HEADINGS)), None)
    return (None if header else _column_per_kind(rows)) or _kind_beside_text(rows, header)


def one_kind_layout(rows: Sequence[Row], kind: Kind) -> Layout:
    """For a sheet that is named after a kind."""
    for row in rows[:5]:
        own = [column for column, cell in enumerate(row.cells) if kind_of(cell) is kind]
        if columns := headed(row, TEXT_HEADINGS) or own:
            copies = dict(zip(columns[:1], headed(row, COPIES_HEADINGS), strict=False))
            return Layout({columns[0]: kind}, copies=copies, header=row, start=row.number)
    return Layout({_wordiest(rows, None) or 0: kind})


def _column_per_kind(rows: Sequence[Row]) -> Layout | None:
    for index, row in enumerate(rows):
        kinds = {column: kind for column, cell in enumerate(row.cells) if (kind := kind_of(cell))}
        others = [other for other in rows if other is not row and len(other.filled) > 1] if kinds else []
        if any(
            2 * sum(bool(kind_of(other.cell(column))) for other in others) > len(others) for column in kinds
        ):
            return None
        counts = headed(row, COPIES_HEADINGS)
        if (len(kinds) > 1 or (kinds and counts) or _heads_one_column(row, kinds, rows)) and (
            rows[index + 1 :] or len(kinds) > 2
        ):
            copies = {column: column + 1 for column in kinds if column + 1 in counts}
            if len(counts) == 1 < len(kinds):
                copies = dict.fromkeys(kinds, counts[0])
            return Layout(dict(kinds), None, copies, row, row.number, evidence=max(2, len(kinds)))
    return None


def _heads_one_column(row: Row, kinds: dict[int, Kind], rows: Sequence[Row]) -> bool:
    """As in a table headed "Fillers" and "Written by"."""
    return (
        len(row.filled) > 1
        and any(label(row.cell(column)).endswith("s") and rows[-1].cell(column).strip() for column in kinds)
        and not any(kind_of(cell) for other in rows if other is not row for cell in other.cells)
    )


def _kind_beside_text(rows: Sequence[Row], header: Row | None) -> Layout | None:
    votes = Counter(dict.fromkeys(headed(header, KIND_HEADINGS), 0))
    votes.update(column for row in rows for column, cell in enumerate(row.cells) if kind_of(cell))
    if not votes:
        return None
    kind = votes.most_common(1)[0][0]
    cards = [row for row in rows if kind_of(row.cell(kind)) and len(row.filled) > 1]
    first = next((row.number for row in rows if kind_of(row.cell(kind))), 0)
    above = [row for row in rows if row.number < first]
    header = header or next((row for row in reversed(above) if _is_like_header(row, kind)), None)
    named = [column for column in headed(header, TEXT_HEADINGS) if column != kind]
    text = named[0] if named else None
    # A column headed "Card" may hold only the cards' numbers.
    if text is None or (text in headed(header, ["card"]) and _is_numbers(cards, text)):
        text = next(
            (at for at in (_wordiest(cards or rows[len(above) :], kind), text) if at is not None), None
        )
    if text in headed(header, [NAME_HEADING]):
        return None
    if text is None or not (cards or header or _has_sections(rows, kind, text)):
        return None
    counts = headed(header, COPIES_HEADINGS) if header else _counts_after(cards, max(kind, text))
    if header and (not first or header.number < first):
        start = header.number
    else:
        start = next((row.number for row in above if _is_like_card(row, kind, text)), first)
    evidence = len(cards) + (2 if named else 0)
    return Layout({text: None}, kind, dict(zip([text], counts, strict=False)), header, start, evidence)


def _has_sections(rows: Sequence[Row], kind: int, text: int) -> bool:
    return all(kind_of(row.cell(kind)) or not row.cell(kind).strip() for row in rows[1:]) and text != kind


def _is_like_header(row: Row, kind: int) -> bool:
    """Headings in other words, such as a form's questions, or "Art" and "Karte"."""
    if len(row.filled) < 2 or not row.cell(kind).strip() or any(map(has_blank, row.cells)):
        return False
    if _HEADING_WORDS & set(label(row.cell(kind)).split()) or headed(row, (*TEXT_HEADINGS, *COPIES_HEADINGS)):
        return True
    return all(cell.strip().isalpha() for cell in row.filled) and not is_misspelt_kind(row.cell(kind))


def _is_like_card(row: Row, kind: int, text: int) -> bool:
    """A row whose kind is wrong or missing, as opposed to a title."""
    if text < kind and len(row.filled) > 2 and kind_of(row.filled[-1]):
        return True  # its own commas pushed the kind along
    word = label(row.cell(kind))
    if word in ABOUT_WORDS or " " in word or not row.cell(text).strip():
        return False
    return bool(word) or has_blank(row.cell(text))


def _is_numbers(rows: Sequence[Row], column: int) -> bool:
    cells = [cell for row in rows if (cell := row.cell(column).strip())]
    return bool(cells) and all(whole_number(cell) is not None for cell in cells)


def _counts_after(rows: Sequence[Row], last: int) -> list[int]:
    """With no header, small numbers just after the card are copies, unless they only count the rows."""
    numbers = [whole_number(row.cell(last + 1)) or 0 for row in rows]
    counting = len(numbers) > 2 and numbers == sorted(set(numbers))
    return [last + 1] if _is_numbers(rows, last + 1) and max(numbers) < 100 and not counting else []


def _wordiest(rows: Sequence[Row], but: int | None) -> int | None:
    words: Counter[int] = Counter()
    for row in rows:
        for column, cell in enumerate(row.cells):
            # What follows a typed comma and a space is the rest of a sentence.
            follows = cell.startswith(" ") and column - 1 != but and column > 0
            if column != but and any(map(str.isalpha, cell[:400])):
                words[column] += 1 if follows else 1 + len(_WORD.findall(cell[:400])) + 9 * has_blank(cell)
    return words.most_common(1)[0][0] if words else None
