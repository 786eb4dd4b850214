"""A table as it stands in the file, with a menu over each column."""

import htpy as h
from htpy import Element, Node

from storytable.language import tr, trc
from storytable.storytime import Kind, form_of
from storytable.storytime.cards.languages import language_of
from storytable_web.kit.runtime.screen import changed, tap
from storytable_web.kit.widgets.controls import button, icon, isolated, row
from storytable_web.kit.widgets.fields import select
from storytable_web.kit.widgets.paging import Paged, steps_through
from storytable_web.storytime import deckfiles as df
from storytable_web.storytime.deckfiles.cells import column_letter
from storytable_web.storytime.deckfiles.decisions import FORM_USES, NONE, Use
from storytable_web.storytime.deckfiles.preview import Grid, Row, excerpt
from storytable_web.storytime.workshop.import_deck import update
from storytable_web.storytime.workshop.import_deck.model import COLUMNS, Import, Lists

_ROWS = 4
_MENU: dict[str, str] = {
    Use.DROP: tr("Not used"),
    Kind.STAGE.value: tr("Stage cards"),
    Kind.BRIDGE.value: tr("Bridge cards"),
    Kind.END.value: tr("End cards"),
    Kind.FILLER.value: tr("Filler cards"),
    Use.KIND: trc("of a card", "Kind"),
    Use.TEXT: tr("Text"),
    Use.COPIES: tr("Copies"),
    Use.SHORT: tr("Short name"),
    Use.PICTURE: tr("Picture"),
    Use.PLOT: tr("Plot"),
}
_SELDOM: dict[str, str] = {
    Use.BACKDROP: tr("Plot’s backdrop"),
    Use.SPARE: tr("Spare line"),
    Use.DECK_NAME: tr("Deck’s name"),
    Use.DECK_LANGUAGE: tr("Deck’s language"),
}


def _sample(grid: Grid) -> list[Row]:
    """The first rows, and for a column that is empty in those, the first row that fills it."""
    firsts = [next(each for each in grid.rows if each.cell(at).strip()) for at in grid.columns]
    shown = {each.number: each for each in [*grid.rows[:_ROWS], *firsts]}
    return [shown[number] for number in sorted(shown)]


def _look(decision: df.Decision) -> list[str]:
    return ["unused" if decision.choice == Use.DROP else "used", "open" if decision.is_open else "settled"]


def _form_options(chosen: str, language: str) -> list[tuple[str, str]]:
    own = [form.code for form in language_of(language).forms]
    forms = [
        (use, form_of(code, language).name, short)
        for use, (code, short) in FORM_USES.items()
        if code in own or use == chosen
    ]
    return [(use, tr("Short name: {form}", form=name) if short else name) for use, name, short in forms]


def _menu(at: int, decision: df.Decision, heading: str, language: str) -> Element:
    letter = column_letter(at)
    options = [
        *_MENU.items(),
        *[each for each in _SELDOM.items() if each[0] == decision.choice],
        *_form_options(decision.choice, language),
    ]
    name = tr("Column {letter}", letter=letter) + (f": {excerpt(heading, 40)}" if heading.strip() else "")
    message = changed(update.answer, decision.question)
    return h.td(class_=_look(decision))[
        h.span(class_="letter")[
            letter, decision.is_open and h.b[icon("circle-help"), trc("look it over", "Check")]
        ],
        select(name, message, options, decision.choice, hide_label=True, id=f"column-{letter}"),
    ]


def _table(grid: Grid, columns: dict[int, df.Decision], rows: list[Row], language: str) -> Element:
    def line(each: Row, cell: Element) -> Element:
        cells = [
            cell(class_=_look(one), dir="auto")[excerpt(each.cell(at), 60)] for at, one in columns.items()
        ]
        return h.tr[h.th(scope="row")[each.number], cells]

    menus = [_menu(at, decision, grid.header.cell(at), language) for at, decision in columns.items()]
    return h.div(class_="workshop-grid", role="group", aria_label=trc("of rows", "The table"), tabindex="0")[
        h.table[
            h.thead[h.tr[h.td, menus], bool(grid.header.cells) and line(grid.header, h.th)],
            h.tbody[[line(each, h.td) for each in rows]],
        ]
    ]


def _header_menu(decision: df.Decision) -> Element:
    options = [
        (
            each.code,
            tr("No row")
            if each.code == NONE
            else tr("Row {number}: {text}", number=each.code, text=each.sample),
        )
        for each in decision.options
    ]
    return select(
        tr("Headings"), changed(update.answer, decision.question), options, decision.choice, id="header"
    )


def _advice(columns: dict[int, df.Decision]) -> str:
    if not any(each.choice in (*Kind, Use.TEXT) for each in columns.values()):
        return tr("Which column holds the cards? Choose it in the menu above it.")
    if any(each.is_open for each in columns.values()):
        return tr("Check the marked columns. A column that is not used stays out of the deck.")
    return tr("The menu above each column says how it is read.")


def grid_panel(model: Import, language: str) -> Node:
    paged = Paged(model.chosen.grids, model.page_of(Lists.GRIDS), 1)
    if not paged.items:
        return None
    grid, decisions = paged.items[0], {each.question: each for each in model.chosen.decisions}
    columns = {at: decisions[df.Question.column(grid.sheet, column_letter(at))] for at in grid.columns}
    rows, unchecked = _sample(grid), any(each.is_open for each in columns.values())
    extent = []
    if len(rows) < len(grid.rows):
        extent.append(tr("These are {shown} of {total} rows.", shown=len(rows), total=len(grid.rows)))
    if len(columns) > 2:
        extent.append(
            tr(
                "There are {count} columns: slide the table sideways if some are out of view.",
                count=len(columns),
            )
        )
    confirm = tap(update.confirm_columns, grid.sheet)
    return h.section(id=COLUMNS, class_="panel", tabindex="-1")[
        row(
            h.h2[isolated(grid.sheet) if grid.sheet else tr("What is in each column?")],
            paged.pager(changed(update.turn, Lists.GRIDS), steps_through(tr("Tables"))),
            look="spread",
        ),
        h.p[_advice(columns)],
        bool(extent) and h.small(class_="dim")[" ".join(extent)],
        _table(grid, columns, rows, language),
        h.div(class_="workshop-grid-tools")[
            _header_menu(decisions[df.Question(df.Topic.HEADER, grid.sheet)]),
            unchecked
            and button(tr("The columns are right"), confirm, "check", look="primary", id="columns-right"),
        ],
    ]
