"""Deciding from a table's first rows which column holds what."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from storytable.storytime.cards.card import Kind, mark_blanks
from storytable.words import listed
from storytable_web.storytime.deckfiles import labels as la
from storytable_web.storytime.deckfiles.cells import Row, column_letter, column_name
from storytable_web.storytime.deckfiles.decisions import (
    EACH,
    NONE,
    Certainty,
    Decisions,
    Option,
    Question,
    Topic,
)
from storytable_web.storytime.deckfiles.labels import has_blank, is_misspelt_kind, kind_of, label
from storytable_web.storytime.deckfiles.preview import BadFile, excerpt

SAMPLE_ROWS = 200
NAME_HEADING = "deck name"
LANGUAGE_HEADING = "deck language"

_NUMBER = re.compile(r"[x×]? ?(\d{1,12})(?:[.,]0+)? ?(?:[x×]|copy|copies)?", re.IGNORECASE)
_TIME_OR_ADDRESS = re.compile(r"\d:\d\d|\w@\w+\.|\d{1,4}[/.-]\d\d?[/.-]\d|^\d\d? \w+ \d{4}$")
_HEADING_WORDS = {"kind", "type", "text", "card", "category"}
_SURE, _GUESSED, _UNCLEAR = Certainty.SURE, Certainty.GUESSED, Certainty.UNCLEAR

Guess = tuple[int | None, Certainty]


@dataclass(frozen=True)
class Layout:
    """`texts` gives each column of cards its heading, or "" when that is not where its kind comes from."""

    texts: dict[int, str]
    kind: int | None = None
    copies: dict[int, int] = field(default_factory=dict)  # by column of cards
    header: Row | None = None
    start: int = 0  # rows with a lower number are above the table
    evidence: int = 0
    short: int | None = None
    picture: int | None = None

    @property
    def used(self) -> set[int | None]:
        return {*self.texts, self.kind, *self.copies.values(), self.short, self.picture}

    @property
    def across(self) -> bool:
        return any(self.texts.values())

    def __str__(self) -> str:
        parts = [] if self.kind is None else [f"kinds in {column_name(self.kind)}"]
        for column, heading in self.texts.items():
            kind = kind_of(heading)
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
    """The likeliest layout of a table that names kinds."""
    named = (row for row in rows if headed(row, la.KIND_HEADINGS) and headed(row, la.TEXT_HEADINGS))
    header = next(named, None)
    return (None if header else _column_per_kind(rows)) or _kind_beside_text(rows, header)


def kindless_layout(rows: Sequence[Row], kind: Kind | None) -> Layout:
    """For a table with no kind that we know in it. Its file or sheet may be named after a `kind`."""
    for row in rows[:5]:
        own = [column for column, cell in enumerate(row.cells) if kind and kind_of(cell) is kind]
        if columns := headed(row, la.TEXT_HEADINGS) or own:
            return Layout({columns[0]: ""}, header=row, start=row.number)
    first = next((row for row in rows if len(row.filled) > 1), None)
    header = (
        first
        if first and len(rows) > 1 and _is_like_header(first, first.cells.index(first.filled[0]))
        else None
    )
    start = header.number if header else 0
    body = [row for row in rows if row.number > start]
    text = _text_column(body, header, next(iter(headed(header, la.KIND_HEADINGS)), None))[0]
    if text is None and headed(header, la.KIND_HEADINGS):
        raise BadFile("No cards were found: the table has no column for their text.")
    text = text or 0
    return Layout({text: ""}, None if kind else _own_kinds_column(body, header, text), {}, header, start)


def decide_layout(found: Layout, rows: Sequence[Row], decisions: Decisions, sheet: str) -> Layout:
    """Put each part of the likeliest layout to the caller's answers."""
    found = _decide_header(found, rows, decisions, sheet)
    header = found.header
    body = [row for row in rows if row.number >= found.start and row is not header]
    columns = {
        column_letter(at): at
        for at in range(max([len(row.cells) for row in rows]))
        if at in found.used or any(row.cell(at).strip() for row in rows)
    }
    options = [
        Option(
            letter,
            excerpt(header.cell(at), 40) if header else "",
            excerpt(" · ".join([row.cell(at) for row in body if row.cell(at).strip()][:3])),
        )
        for letter, at in columns.items()
    ]

    def decide(topic: Topic, guess: Guess, otherwise: str = NONE) -> int | None:
        code = otherwise if guess[0] is None else column_letter(guess[0])
        offered = options if otherwise == EACH and not header else [*options, Option(otherwise)]
        return columns.get(decisions.decide(Question(topic, sheet), code, guess[1], offered))

    def by_heading(headings: Sequence[str]) -> Guess:
        return next((at for at in headed(header, headings) if at not in found.texts), None), _SURE

    if header and found.across and not decisions.answer(Question(Topic.TEXT_COLUMN, sheet)):
        text = decide(Topic.TEXT_COLUMN, (None, _SURE), EACH)
    else:
        guess, certainty = _text_column(body, header, found.kind)
        if guess is None or (not found.evidence and found.header and certainty is _SURE):
            guess, certainty = min(found.texts), _GUESSED
        text = decide(Topic.TEXT_COLUMN, (guess, certainty), EACH)
    short = decide(Topic.SHORT_COLUMN, by_heading(la.SHORT_HEADINGS))
    picture = decide(Topic.PICTURE_COLUMN, by_heading(la.PICTURE_HEADINGS))
    found = replace(found, short=short, picture=picture)
    if text is None:
        return _with_other_headings(found, body, columns)
    kind = found.kind if found.kind is not None else by_heading(la.KIND_HEADINGS)[0]
    kind = None if kind == text else kind
    known = kind is None or any(kind_of(row.cell(kind)) for row in body) or headed(header, la.KIND_HEADINGS)
    kind = decide(Topic.KIND_COLUMN, (kind, _SURE if known else _GUESSED))
    copies = decide(
        Topic.COPIES_COLUMN, by_heading(la.COPIES_HEADINGS) if header else _numbers(body, kind, text)
    )
    return replace(found, texts={text: ""}, kind=kind, copies={} if copies is None else {text: copies})


def _decide_header(found: Layout, rows: Sequence[Row], decisions: Decisions, sheet: str) -> Layout:
    header = found.header
    offered = {str(row.number): row for row in [*rows[:20], *([header] if header else [])]}
    options = [Option(code, sample=excerpt(row.text)) for code, row in offered.items()]
    known = not header or found.across or headed(header, (*la.KIND_HEADINGS, *la.TEXT_HEADINGS))
    code = decisions.decide(
        Question(Topic.HEADER, sheet),
        str(header.number) if header else NONE,
        _SURE if known else _GUESSED,
        [*options, Option(NONE)],
    )
    if (chosen := offered.get(code)) is header:
        return found
    across = chosen and _column_per_kind([row for row in rows if row.number >= chosen.number])
    if across and across.header is chosen:
        return across
    return Layout({min(found.texts): ""}, found.kind, header=chosen, start=chosen.number if chosen else 0)


def _with_other_headings(found: Layout, body: Sequence[Row], columns: dict[str, int]) -> Layout:
    """Columns that seem to hold cards, under headings that will have to be asked about."""
    texts = dict(found.texts) if found.across else {}
    taken = {*found.copies.values(), found.short, found.picture}
    for at in columns.values():
        heading = found.header.cell(at).strip() if found.header else ""
        holds_cards = (
            not found.across or is_misspelt_kind(heading) or any(has_blank(row.cell(at)) for row in body)
        )
        if heading and holds_cards and at not in taken:
            texts[at] = heading
    return replace(found, texts=dict(sorted(texts.items())), kind=None)


def _column_per_kind(rows: Sequence[Row]) -> Layout | None:
    for index, row in enumerate(rows):
        kinds = {column: cell for column, cell in enumerate(row.cells) if kind_of(cell)}
        others = [other for other in rows if other is not row and len(other.filled) > 1] if kinds else []
        if any(
            2 * sum(bool(kind_of(other.cell(column))) for other in others) > len(others) for column in kinds
        ) or (len(kinds) == 1 and headed(row, la.KIND_HEADINGS)):
            return None
        counts = headed(row, la.COPIES_HEADINGS)
        if (len(kinds) > 1 or (kinds and counts) or _heads_one_column(row, kinds, rows)) and (
            rows[index + 1 :] or len(kinds) > 2
        ):
            copies = {column: column + 1 for column in kinds if column + 1 in counts}
            if len(counts) == 1 < len(kinds):
                copies = dict.fromkeys(kinds, counts[0])
            return Layout(kinds, None, copies, row, row.number, evidence=max(2, len(kinds)))
    return None


def _heads_one_column(row: Row, kinds: dict[int, str], rows: Sequence[Row]) -> bool:
    """As in a table headed "Fillers" and "Written by"."""
    return (
        len(row.filled) > 1
        and any(label(row.cell(column)).endswith("s") and rows[-1].cell(column).strip() for column in kinds)
        and not any(kind_of(cell) for other in rows if other is not row for cell in other.cells)
    )


def _kind_beside_text(rows: Sequence[Row], header: Row | None) -> Layout | None:
    votes = Counter(dict.fromkeys(headed(header, la.KIND_HEADINGS), 0))
    voters = [
        row for row in rows if row is not rows[0] or not headed(row, la.KIND_HEADINGS[:2]) or not rows[1:]
    ]
    votes.update(column for row in voters for column, cell in enumerate(row.cells) if kind_of(cell))
    if not votes:
        return None
    kind = votes.most_common(1)[0][0]
    cards = [row for row in rows if kind_of(row.cell(kind)) and len(row.filled) > 1]
    first = next((row.number for row in rows if kind_of(row.cell(kind))), 0)
    above = [row for row in rows if row.number < first]
    header = header or next((row for row in reversed(above) if _is_like_header(row, kind)), None)
    text = _text_column(rows[len(above) :], header, kind)[0]
    if text is None or not (cards or header or _has_sections(rows, kind)):
        return None
    if header and (not first or header.number < first):
        start = header.number
    else:
        start = next((row.number for row in above if _is_like_card(row, kind, text)), first)
    evidence = len(cards) + (2 if text in headed(header, la.TEXT_HEADINGS) else 0)
    return Layout({text: ""}, kind, {}, header, start, evidence)


def _has_sections(rows: Sequence[Row], kind: int) -> bool:
    return all(kind_of(row.cell(kind)) or not row.cell(kind).strip() for row in rows[1:])


def _is_like_header(row: Row, kind: int) -> bool:
    """Headings in other words, such as a form's questions, or "Art" and "Karte"."""
    if len(row.filled) < 2 or not row.cell(kind).strip() or any(map(has_blank, row.cells)):
        return False
    if _HEADING_WORDS & set(label(row.cell(kind)).split()) or headed(row, la.OTHER_HEADINGS):
        return True
    return all(cell.strip().isalpha() for cell in row.filled) and not is_misspelt_kind(row.cell(kind))


def _is_like_card(row: Row, kind: int, text: int) -> bool:
    """A row whose kind is wrong or missing, as opposed to a title."""
    if text < kind and len(row.filled) > 2 and kind_of(row.filled[-1]):
        return True  # its own commas pushed the kind along
    word = label(row.cell(kind))
    if word in la.ABOUT_WORDS or " " in word or not row.cell(text).strip():
        return False
    return bool(word) or has_blank(row.cell(text))


def _is_numbers(rows: Sequence[Row], column: int) -> bool:
    cells = [cell for row in rows if (cell := row.cell(column).strip())]
    return bool(cells) and all(whole_number(cell) is not None for cell in cells)


def _numbers(rows: Sequence[Row], kind: int | None, text: int) -> Guess:
    """With no header, numbers just after the card may be its copies, its blanks or its row."""
    column = max(kind or 0, text) + 1
    if not _is_numbers(rows, column):
        return None, _SURE
    numbers = [whole_number(row.cell(column)) or 0 for row in rows]
    blanks = [mark_blanks(row.cell(text)[:2000]).count("_____") for row in rows]
    if set(numbers) == {1}:
        return column, _GUESSED
    if kind is None or numbers in (blanks, [max(1, count) for count in blanks]):
        return None, _UNCLEAR
    counting = len(numbers) > 2 and numbers == sorted(set(numbers))
    return None if counting or min(numbers) > 99 else column, _GUESSED


def _text_column(rows: Sequence[Row], header: Row | None, kind: int | None) -> Guess:
    """The column that is headed as the text, or else the one that reads most like cards."""
    named = [at for at in headed(header, la.TEXT_HEADINGS) if at != kind]
    # A column headed "Card" may hold only the cards' numbers.
    if named and not (named[0] in headed(header, ["card"]) and _is_numbers(rows, named[0])):
        return named[0], _SURE
    taken = [kind, *headed(header, (NAME_HEADING, LANGUAGE_HEADING, *la.SHORT_HEADINGS))]
    scores: Counter[int] = Counter()
    for row in [row for row in rows if kind_of(row.cell(kind)) and len(row.filled) > 1] or rows:
        for at, cell in enumerate(row.cells):
            # What follows a typed comma and a space is the rest of a sentence.
            follows = cell.startswith(" ") and at > 0 and at - 1 != kind and not header
            if at not in taken and not follows and any(map(str.isalpha, cell[:400])):
                scores[at] += _likeness(cell.strip()[:400], kind_of(row.cell(kind)))
    ranked = scores.most_common()
    wanted = [(at, score) for at, score in ranked if not (header and la.is_about_cards(header.cell(at)))]
    if not ranked:
        return next(iter(named), None), _GUESSED
    (best, score), *others = wanted or ranked
    if len(ranked) == 1 and wanted and (score or not _TIME_OR_ADDRESS.search(rows[-1].cell(best))):
        return best, _SURE
    return best, _GUESSED if score and all(2 * score >= 3 * other for _, other in others) else _UNCLEAR


def _likeness(cell: str, kind: Kind | None) -> int:
    if has_blank(cell):
        return 2
    if cell.istitle() and cell[-1].isalpha():
        return 0
    if _TIME_OR_ADDRESS.search(cell) and not la.is_like(cell, Kind.BRIDGE):
        return 0
    return 1 if kind is None or la.is_like(cell, kind) else 0


def _own_kinds_column(rows: Sequence[Row], header: Row | None, text: int) -> int | None:
    """A column of a few single words, which may be the kinds by other names."""
    for at in range(max([len(row.cells) for row in rows], default=0)):
        words = {row.cell(at).strip().casefold() for row in rows} - {""}
        wanted = at != text and not (header and la.is_about_cards(header.cell(at)))
        if wanted and 0 < len(words) <= 8 and all(word.isalpha() for word in words):
            return at
    return None
