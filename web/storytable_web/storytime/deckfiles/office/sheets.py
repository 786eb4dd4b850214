"""Cards from the sheets of any spreadsheet."""

from collections.abc import Sequence
from typing import NamedTuple

from storytable.language import tr, trc, trn
from storytable.storytime.cards.deck import MAX_CARDS, MAX_NAME
from storytable_web.storytime.deckfiles.cells import MAX_COLUMNS
from storytable_web.storytime.deckfiles.collector import Collector
from storytable_web.storytime.deckfiles.decisions import Decisions
from storytable_web.storytime.deckfiles.labels import kind_of, label, words_for
from storytable_web.storytime.deckfiles.preview import BadFile, Note, Pack, Preview, Row, excerpt
from storytable_web.storytime.deckfiles.tables import Table
from storytable_web.storytime.deckfiles.texts import read_column

MAX_CELLS = 100_000
_HELP_SHEETS = words_for(
    "instructions", "instructions", "read me", "readme", "help", "how to", "how to use", "notes", "summary"
)


class Sheet(NamedTuple):
    name: str
    rows: list[Row]
    hidden: bool = False
    merged: bool = False  # some cells are merged down a column

    @property
    def aside(self) -> bool:
        return self.hidden or label(self.name) in _HELP_SHEETS


def too_many_cells() -> BadFile:
    return BadFile(
        tr(
            "The file has more than the limit of {cells} filled cells. A deck holds up to {most} cards.",
            cells=MAX_CELLS,
            most=MAX_CARDS,
        )
    )


def too_wide(row: int) -> BadFile:
    return BadFile(tr("Row {row} is wider than the limit of {most} columns.", row=str(row), most=MAX_COLUMNS))


def read_sheets(sheets: Sequence[Sheet], decisions: Decisions, what: str, stem: str) -> Preview:
    """Each sheet of cards is a pack, unless the sheets are named after the kinds."""
    sheets = [sheet._replace(name=excerpt(sheet.name, MAX_NAME)) for sheet in sheets if sheet.rows]
    several = len(sheets) > 1
    read: list[tuple[str, str, Collector]] = []
    remarks: list[Note] = []
    # Hidden sheets and instructions count only when there are no cards anywhere else.
    for sheet in sorted(sheets, key=lambda sheet: sheet.aside):
        place = trc("of a workbook", "Sheet “{name}”", name=sheet.name)
        if sheet.aside and read:
            remarks.append(Note(place, "", tr("This sheet is hidden or holds notes, so it was not read.")))
            continue
        collector = Collector(decisions, sheet.name, place) if several else Collector(decisions)
        named = sheet if several or kind_of(sheet.name) else sheet._replace(name=stem)
        form = read_sheet(named, collector)
        if collector.entries or collector.grids:
            read.append((sheet.name, form, collector))
        else:
            remarks += collector.notes
    packs = tuple([collector.pack(name) for name, _, collector in read])
    prompts = any(collector.prompts for _, _, collector in read)
    language = next((collector.language for _, _, collector in read if collector.language), "")
    if len(read) == 1:
        return Preview(read[0][2].title, f"{what} {read[0][1]}", packs, tuple(remarks), prompts, language)
    understood = " ".join(
        [what, trn("It has cards on {n} sheet.", "It has cards on {n} sheets.", len(packs))]
    )
    if packs and all(kind_of(pack.name) for pack in packs):
        whole = Preview("", "", packs)
        cards = whole.deck().cards if whole.size else ()
        grids = sum([pack.grids for pack in packs], ())
        packs = (Pack("", cards, whole.notes(), whole.entries(), grids, whole.title_cards(), whole.spares()),)
    return Preview("", understood, packs, tuple(remarks), prompts, language)


def read_sheet(sheet: Sheet, collector: Collector) -> str:
    kind = kind_of(sheet.name)
    collector.met_kind(sheet.name)
    if all(len(row.filled) == 1 for row in sheet.rows):
        return read_column(sheet.rows, collector, kind)
    Table(collector, kind, sheet.merged).read(sheet.rows)
    return tr("A table.")
