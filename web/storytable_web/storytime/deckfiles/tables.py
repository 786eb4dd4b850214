"""Cards from rows of cells, whether they came from text or from a workbook."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from storytable.pictures import is_picture
from storytable.storytime.cards.card import Kind
from storytable.words import counted, tidy
from storytable_web.storytime.deckfiles.cells import (
    FORMULA,
    SEPARATORS,
    Doubtful,
    Quoted,
    Row,
    column_letter,
    column_name,
)
from storytable_web.storytime.deckfiles.collector import Collector, Found, Place
from storytable_web.storytime.deckfiles.cut_at_commas import Cuts
from storytable_web.storytime.deckfiles.decisions import ABOVE, DROP
from storytable_web.storytime.deckfiles.labels import (
    KIND_NAMES,
    NAME_WORDS,
    has_blank,
    is_like,
    kind_of,
    label,
    unknown_kind,
)
from storytable_web.storytime.deckfiles.layouts import (
    LANGUAGE_HEADING,
    NAME_HEADING,
    Layout,
    headed,
    whole_number,
)
from storytable_web.storytime.deckfiles.preview import excerpt

_RULE = re.compile(r"\s*:?-{2,}:?\s*")
_COUNT_OR_HINT = re.compile(r"\s*(?:\d+|\([^_]*\))\s*")
_ERROR = re.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!|SPILL!)")
_MISPLACED = "The card’s text is not in the same column as the others."
_SPOILT = "The spreadsheet shows an error here. If the card starts with = + - or @, type ' in front of it."


class Table:
    """Reads rows by a layout. `sample` is the first rows, and `separator` is empty for a workbook.

    `kind` is what the file or sheet is named after.
    """

    def __init__(
        self,
        layout: Layout,
        sample: Sequence[Row],
        collector: Collector,
        separator: str = "",
        merged: bool = False,
        kind: Kind | None = None,
    ) -> None:
        self.layout, self.collector, self.separator = layout, collector, separator
        header = layout.header
        body = [row for row in sample if row.number >= layout.start and row is not header]
        self.cuts = Cuts.of(layout, body, separator)
        self.kinds = dict(layout.texts)
        self.named_kind = kind if layout.kind is None else None
        self.guess = ABOVE if layout.kind is not None and (merged or _is_grouped(body, layout)) else DROP
        self.headings = {
            column: label(header.cell(column)) for column in layout.used if header and column is not None
        }
        self.name_column = next(iter(headed(header, [NAME_HEADING])), None)
        self.language_column = next(iter(headed(header, [LANGUAGE_HEADING])), None)
        self.kind_above: Kind | None = None
        self.unread: dict[int, list[str]] = {}

    def read(self, rows: Iterable[Row]) -> None:
        for row in rows:
            place = Place("row", row.number)
            if self._is_header(row) or (self.separator and _is_rule(row)):
                continue
            if row.number < self.layout.start:
                self._read_above(row, place)
            elif self._is_aside(row):
                self.collector.remark(
                    place, row.text, "This is a total or a comment, so it was not read as a card."
                )
            elif self.layout.across:
                self._read_across(row, place)
            else:
                self._read_card(row, place)
        self._report_unread()

    def _is_header(self, row: Row) -> bool:
        """The header may come again, where two tables were joined."""
        if self.layout.header and row.number == self.layout.header.number:
            return True
        return len(self.headings) > 1 and all(
            label(row.cell(column)) == heading for column, heading in self.headings.items()
        )

    def _is_aside(self, row: Row) -> bool:
        first, *rest = row.filled
        if self.layout.kind is not None and kind_of(row.cell(self.layout.kind)):
            return False
        if rest and self.layout.kind is None and all(_COUNT_OR_HINT.fullmatch(cell) for cell in row.filled):
            return True
        if label(first) in ("total", "totals", "grand total", "sum"):
            return bool(rest or self.layout.kind is not None) and not any(map(label, rest))
        return first.startswith("# ") and first is row.cells[0] and self.layout.kind is not None

    def _read_above(self, row: Row, place: Place) -> None:
        first, *rest = row.filled
        if len(rest) == 1 and label(first) in NAME_WORDS:
            self.collector.title = tidy(rest[0])
        elif len(rest) == 1 and label(first) == "language":
            self.collector.set_language(place, rest[0])
        elif not rest or (self.separator and all(cell.startswith(" ") for cell in rest)):
            self.collector.above_cards(place, self.separator.join(row.filled).lstrip("# "))
        else:
            self.collector.remark(place, row.text, "This is above the cards, so it was not read as one.")

    def _read_across(self, row: Row, place: Place) -> None:
        kinds = {column: row.cell(column) for column in self.kinds if row.cell(column).strip()}
        if len(kinds) > 1 and all(map(kind_of, kinds.values())):
            self.kinds |= kinds
            self.collector.remark(place, row.text, "This was read as new headings, not as cards.")
            return
        if self.cuts.may_have_cut(row) and any(map(str.strip, row.cells[self.cuts.width :])):
            reason = "The row has more cells than headings. Put quotation marks round a card with {} in it."
            self.collector.add(
                place, Found(None, row.text, problem=reason.format(SEPARATORS[self.separator]))
            )
            return
        for column, heading in self.kinds.items():
            if row.cell(column).strip():
                cell = place._replace(column=column_letter(column))
                self.collector.add_named(cell, heading, self._found(row, column, cell, heading))
        self._keep_unread(row)

    def _read_card(self, row: Row, place: Place) -> None:
        (column,) = self.layout.texts
        if mended := self.cuts.mended(row, column):
            row = mended
            reason = f"The {SEPARATORS[self.separator]} in this card were read as part of its text."
            self.collector.remark(place, row.cell(column), reason)
        word, text = row.cell(self.layout.kind).strip(), row.cell(column).strip()
        if not text and (not word or kind_of(word)):
            self.kind_above = kind_of(word) or self.kind_above
            self._read_textless(row, place)
            return
        if not text:
            self.collector.add(place, Found(None, row.text, problem=unknown_kind(word)))
            self.kind_above = None
            return
        found = self._found(row, column, place)
        if word:
            self.collector.add_named(place, word, found)
            self.kind_above = self.collector.entries[-1].kind
        elif self.named_kind:
            self.collector.add(place, found._replace(kind=self.named_kind))
        else:
            self.collector.add_kindless(place, found, self.kind_above, self.guess)
        self._keep_unread(row)

    def _read_textless(self, row: Row, place: Place) -> None:
        if any(has_blank(cell) or (isinstance(cell, Doubtful) and cell.lost) for cell in row.cells):
            self.collector.add(place, Found(self.kind_above, row.text, problem=_MISPLACED))
        else:
            self.collector.remark(place, row.text, "The row has no text, so it makes no card.")

    def _found(self, row: Row, column: int, place: Place, heading: str = "") -> Found:
        cell, count = row.cell(column), row.cell(self.layout.copies.get(column)).strip()
        text = cell.strip()
        copies = whole_number(count) if count else 1
        if isinstance(cell, Doubtful) and cell.lost:
            return Found(None, text, problem=cell.reason)
        if _ERROR.fullmatch(text) and not isinstance(cell, Quoted):
            return Found(None, text, problem=_SPOILT)
        if copies is None:
            reason = f"The number of copies should be a plain whole number, not “{excerpt(count, 30)}”."
            return Found(None, text, problem=reason)
        if not copies:
            self.collector.remark(place, text, "It has 0 copies, so it is not in the deck.")
        if isinstance(cell, Doubtful):
            self.collector.remark(place, text, cell.reason)
        if _unguarded(text) != text:
            text = _unguarded(text)
            self.collector.remark(place, text, "The ' that keeps this from being a formula was taken off.")
        if heading and kind_of(heading) is not Kind.FILLER:
            return Found(None, text, copies)  # Beside a column for each kind, the rest describe the Fillers.
        picture = row.cell(self.layout.picture).strip()
        if picture and not is_picture(picture.replace(" ", "")):
            self.collector.remark(place, picture, "A picture is one or two emoji, so the card has none.")
            picture = ""
        return Found(None, text, copies, _unguarded(row.cell(self.layout.short)), picture)

    def _keep_unread(self, row: Row) -> None:
        used = self.layout.used
        for column, cell in enumerate(row.cells):
            if column in used or not cell.strip():
                continue
            if column == self.name_column:
                self.collector.title = tidy(_unguarded(cell))
            elif column == self.language_column:
                self.collector.set_language(Place("row", row.number), cell)
            else:
                self.unread.setdefault(column, []).append(cell)

    def _report_unread(self) -> None:
        for column, cells in sorted(self.unread.items()):
            heading = self.layout.header.cell(column) if self.layout.header else ""
            if self.layout.kind is None:
                holds_cards = any(map(has_blank, cells))
                advice = f"If they are cards, head the column {KIND_NAMES}."
            else:
                holds_cards = bool(label(heading)) and label(heading) in self.headings.values()
                holds_cards = holds_cards or (not heading and any(map(has_blank, cells)))
                advice = "If they are cards, move them under the others."
            reason = f"This column was not read ({counted(len(cells), 'cell')})."
            if holds_cards:
                self.collector.leave_out(column_name(column), heading or cells[0], f"{reason} {advice}")
            else:
                self.collector.remark(column_name(column), heading or cells[0], reason)


def _is_rule(row: Row) -> bool:
    return all(_RULE.fullmatch(cell[:200]) for cell in row.filled)


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def _is_grouped(rows: Sequence[Row], layout: Layout) -> bool:
    """Whether a kind is written once for a run of cards, as merged cells leave it, rather than forgotten."""
    column, above, kinds, carried = min(layout.texts), None, [], 0
    for row in rows:
        text = row.cell(column).strip()
        if row.cell(layout.kind).strip():
            above = kind_of(row.cell(layout.kind))
            kinds.append(above)
            carried += 0 if text else 1
        elif text and above:
            if not is_like(text, above):
                return False
            carried += 1
    return carried > 1 and all(one != other for one, other in pairwise(kinds))
