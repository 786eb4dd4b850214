"""Cards from rows of cells, whether they came from text, a workbook or a document.

Every filled cell ends in a card, an entry or a note, or is in a column that is shown as not used.
"""

import re
from collections.abc import Sequence

from storytable.language import tr
from storytable.pictures import picture_fault, tidy_picture
from storytable.storytime.cards.card import Kind
from storytable_web.storytime.deckfiles.cells import FORMULA, Doubtful, Quoted, column_letter, whole_number
from storytable_web.storytime.deckfiles.collector import Collector, Found, Location, column_named
from storytable_web.storytime.deckfiles.columns import HOLDS_CARDS, decide_columns, decide_header
from storytable_web.storytime.deckfiles.decisions import ABOVE, DROP, FORM_USES, Use, forms_from
from storytable_web.storytime.deckfiles.labels import (
    ABOUT_WORDS,
    YES,
    has_blank,
    is_plot_word,
    kind_of,
    label,
    says_yes,
    unknown_kind,
    words_for,
)
from storytable_web.storytime.deckfiles.preview import Grid, Row, excerpt

_RULE = re.compile(r"\s*:?-{2,}:?\s*")
_TOTAL = "|".join(words_for("total", "totals?", "sum"))
_HINT_OR_TOTAL = re.compile(rf"(?:(?:\d+|\([^_|]*\)|(?:{_TOTAL}):?)(?: \| |\Z)){{2,}}", re.IGNORECASE)
_ERROR = re.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!|SPILL!)")
_MISPLACED = tr("The card’s text is not in the same column as the others.")
_SPOILT = tr(
    "The spreadsheet shows an error here. If the card starts with = + - or @, type ' in front of it."
)


class Table:
    """`kind` is what the file or sheet is named after. With `merged`, a kind may span several rows."""

    def __init__(self, collector: Collector, kind: Kind | None = None, merged: bool = False) -> None:
        self.collector, self.kind, self.merged = collector, kind, merged
        self.header = Row(0, [])
        self.uses: dict[int, str] = {}
        self.form_uses: list[str] = []
        self.kind_above: Kind | None = None

    def read(self, rows: Sequence[Row]) -> None:
        rows = [row for row in rows if not all(_RULE.fullmatch(cell[:200]) for cell in row.filled)]
        self.header = decide_header(rows, self.collector) or self.header
        start = self.header.number or next((row.number for row in rows if len(row.filled) > 1), 0)
        body = [row for row in rows if not self._set_aside(row, above=row.number < start)]
        self.uses = decide_columns(self.header, body, self.collector, named=bool(self.kind))
        self.form_uses = [use for use in FORM_USES if use in self.uses.values()]
        self.collector.grids.append(Grid(self.collector.sheet, self.header, tuple(body), (*self.uses,)))
        for at, use in self.uses.items():
            if use in HOLDS_CARDS:
                self.collector.met_kind(self.header.cell(at))
            if use == DROP:
                self.collector.remark(
                    column_named(column_letter(at)), self.header.cell(at), tr("It is not used.")
                )
        for row in body:
            self._read_row(row, Location("row", row.number))

    def _set_aside(self, row: Row, above: bool) -> bool:
        """Whether the row holds the headings, a title, a comment or a total."""
        (first, *rest), place = row.filled, Location("row", row.number)
        if row is self.header or (rest and _folded(row) == _folded(self.header)):
            return True  # the headings come again where two tables were joined
        if above and len(rest) == 1 and label(first) in ABOUT_WORDS:
            self.collector.about(place, first, rest[0])
        elif above and not any(map(kind_of, row.filled)):
            self.collector.above_cards(place, row.text)
        elif _HINT_OR_TOTAL.fullmatch(row.text) or (not rest and first.startswith("# ")):
            self.collector.remark(
                place, row.text, tr("This is a total, a hint or a comment, so it makes no card.")
            )
        else:
            return False
        return True

    def _read_row(self, row: Row, place: Location) -> None:
        unread = {at for at, use in self.uses.items() if use != DROP and row.cell(at).strip()}
        columns = [at for at, use in self.uses.items() if use in HOLDS_CARDS]
        texts = [at for at in columns if at in unread]
        if len(texts) > 1 and all(kind_of(row.cell(at)) for at in texts):
            self.uses |= {at: kind_of(row.cell(at)) or "" for at in texts}
            self.collector.remark(place, row.text, tr("This was read as new headings, not as cards."))
            return
        for at in sorted(unread):
            if self.uses[at] in (Use.DECK_NAME, Use.DECK_LANGUAGE):
                self.collector.about(place, self.uses[at].removeprefix("deck-"), _unguarded(row.cell(at)))
                unread.remove(at)
        if len(texts) == 1 and is_plot_word(row.cell(self._beside(texts[0], Use.KIND))):
            unread -= self._read_plot(row, texts.pop(), place)
            columns = []
        for at in texts:
            unread -= self._read_card(
                row, at, place._replace(column=column_letter(at)) if columns[1:] else place
            )
        if columns and not texts:
            self._read_textless(row, place, row.cell(self._beside(columns[0], Use.KIND)).strip())
        elif unread:
            text = " | ".join([row.cell(at) for at in sorted(unread)])
            self.collector.remark(place, text, tr("This belongs to no card, so it was not read."))

    def _beside(self, column: int, use: str) -> int | None:
        """The column that says this of a column's cards. A kind comes before its card, and the rest after."""
        behind = use == Use.KIND
        found = [at for at, each in self.uses.items() if each == use]
        return min(found, key=lambda at: ((at < column) != behind, abs(at - column)), default=None)

    def _read_plot(self, row: Row, column: int, place: Location) -> set[int | None]:
        """A row whose kind is "plot" is that plot's title card. Gives the columns that it read."""
        details = [column, self._beside(column, Use.PICTURE), self._beside(column, Use.BACKDROP)]
        self.collector.open_plot(place, *[_unguarded(row.cell(at).strip()) for at in details])
        return {*details, self._beside(column, Use.KIND), self._beside(column, Use.PLOT)}

    def _read_card(self, row: Row, column: int, place: Location) -> set[int | None]:
        """Gives the columns that it read."""
        use = self.uses[column]
        wanted: list[str] = [Use.COPIES, Use.PLOT, Use.SPARE, *([Use.KIND] if use == Use.TEXT else [])]
        wanted += [Use.SHORT, Use.PICTURE, *self.form_uses] if use in (Use.TEXT, Kind.FILLER) else []
        beside = {each: self._beside(column, each) for each in wanted}
        found = self._found(
            row.cell(column), place, {each: row.cell(at).strip() for each, at in beside.items()}
        )
        if beside[Use.PLOT] is not None:
            found = found._replace(plot=_unguarded(row.cell(beside[Use.PLOT]).strip()))
        found = found._replace(spare=says_yes(spare := row.cell(beside[Use.SPARE]).strip()))
        if found.spare and spare.casefold() not in YES:
            self.collector.remark(place, spare, tr("This was read as “yes”: the card is spare."))
        if use != Use.TEXT:
            self.collector.add(place, found._replace(kind=Kind(use)))
        elif word := row.cell(beside[Use.KIND]).strip():
            self.collector.add_named(place, word, found)
            self.kind_above = self.collector.entries[-1].kind
        elif self.kind and beside[Use.KIND] is None:
            self.collector.add(place, found._replace(kind=self.kind))
        elif found.forms:
            self.collector.add(place, found._replace(kind=Kind.FILLER))
        else:
            self.collector.add_kindless(place, found, self.kind_above, ABOVE if self.merged else DROP)
        return {column, *beside.values()}

    def _read_textless(self, row: Row, place: Location, word: str) -> None:
        self.kind_above = kind_of(word) if word else self.kind_above
        strays = [cell for at, cell in enumerate(row.cells) if has_blank(cell) or not self.header.cell(at)]
        if word and not kind_of(word):
            self.collector.add(place, Found(None, row.text, problem=unknown_kind(word)))
        elif text := " ".join([cell for cell in strays if cell.strip() not in ("", word)]):
            self.collector.add(place, Found(self.kind_above, text, problem=_MISPLACED))
        if row.text != word or kind_of(word):
            self.collector.remark(place, row.text, tr("The row has no text where the cards are."))

    def _found(self, cell: str, place: Location, beside: dict[str, str]) -> Found:
        text, count, picture = cell.strip(), beside[Use.COPIES], beside.get(Use.PICTURE, "")
        copies = whole_number(count) if count else 1
        if picture and (fault := picture_fault(tidy_picture(picture))):
            self.collector.remark(place, picture, " ".join([fault, tr("The card is kept without it.")]))
            picture = ""
        forms = forms_from({use: _unguarded(beside[use]) for use in self.form_uses if use in beside})
        found = Found(None, _unguarded(text), 1, _unguarded(beside.get(Use.SHORT, "")), picture, forms=forms)
        if isinstance(cell, Doubtful) and cell.lost:
            return found._replace(problem=cell.reason)
        if _ERROR.fullmatch(text) and not isinstance(cell, Quoted):
            return found._replace(problem=_SPOILT)
        if copies is None:
            reason = tr(
                "The number of copies should be a plain whole number, not “{text}”.", text=excerpt(count, 30)
            )
            return found._replace(problem=reason)
        if not copies:
            self.collector.remark(place, text, tr("It has 0 copies, so it is not in the deck."))
        if isinstance(cell, Doubtful):
            self.collector.remark(place, text, cell.reason)
        if found.text != text:
            self.collector.remark(
                place, found.text, tr("The ' that keeps this from being a formula was taken off.")
            )
        return found._replace(copies=copies)


def _folded(row: Row) -> list[str]:
    return [cell.strip("\ufeff ").casefold() for cell in row.filled]


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
