"""Choosing what to print, with a preview of each sheet."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable.language import tr, trc, trn
from storytable.storytime import BadDeck, Card, Deck
from storytable_web.kit.runtime.effects import After, Announce, Print
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, changed, tap
from storytable_web.kit.widgets.controls import button, column, empty, isolated, note, panel, row, top_bar
from storytable_web.kit.widgets.fields import select, stepper, switch
from storytable_web.kit.widgets.paging import Paged, Steps, steps_through
from storytable_web.kit.widgets.paper import paper_field, usual_paper
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.storytime.printing.layout import HEIGHT, PER_SHEET, WIDTH
from storytable_web.storytime.printing.plots import PlotCard, PlotSegment, plot_cards, usual_choice
from storytable_web.storytime.printing.sheets import Piece, backs, fronts, textless
from storytable_web.storytime.routes import deck_editor
from storytable_web.storytime.storage import deck_at

MOST_EXTRA = 12
# Up to this many sheets wait in the page, so that the browser's own Print works too. More would slow each
# tap, so they are laid out on request, a few at a time.
BATCH = 30
_AT_A_TIME = 6
_PLOTS = 8
_SHEETS = Steps(
    tr("First sheet"),
    tr("Previous sheet"),
    tr("Next sheet"),
    tr("Last sheet"),
    lambda number, sheets: tr("Sheet {number} of {sheets}", number=number, sheets=sheets),
)


class Job(NamedTuple):
    id: str
    deck: Deck
    paper: str
    shared: tuple[Card, ...]  # the cards of no plot
    plots: tuple[PlotCard, ...]
    chosen: frozenset[int]  # the plots' numbers
    plot_page: int = 0
    cards: bool = True
    backs: bool = False
    low_ink: bool = False
    rules: bool = False
    extra: int = 0  # sheets with textless cards; the first is what the other cards leave of theirs
    part: int | None = None  # which batch of a large deck, or all of it
    page: int = 0
    laid_out: tuple[Markup, ...] | None = None  # a large job's sheets so far, once Print has been tapped

    @property
    def _printed(self) -> int:
        plots = sum([1 + len(plot.segments) for plot in self.plots if plot.number in self.chosen])
        return plots + (len(self.shared) if self.cards else 0) + int(self.rules)

    @property
    def textless(self) -> int:
        return self.extra * PER_SHEET - self._printed % PER_SHEET if self.extra else 0

    @property
    def pieces(self) -> list[Piece]:
        pieces = list[Piece]()
        for plot in self.plots:
            if plot.number in self.chosen:
                pieces += [plot, *[PlotSegment(plot.number, card) for card in plot.segments]]
        pieces += [*(self.shared if self.cards else ()), *textless(self.textless)]
        return [*pieces, "rules"] if self.rules else pieces

    @property
    def all_sheets(self) -> range:
        return range(-(-(self._printed + self.textless) // PER_SHEET))

    @property
    def sheets(self) -> range:
        return self.all_sheets if self.part is None else self.all_sheets[self.part * BATCH :][:BATCH]

    @property
    def busy(self) -> bool:
        return self.laid_out is not None and len(self.laid_out) < len(self.sheets)

    def sides(self, numbers: Sequence[int]) -> list[Node]:
        """The front of each of these sheets, and its back if it has one."""
        pieces, sides = self.pieces, list[Node]()
        for number in numbers:
            sheet = tuple(pieces[number * PER_SHEET : (number + 1) * PER_SHEET])
            sides.append(fronts(sheet, self.deck.name, self.deck.language, self.deck.forms_asked))
            if self.backs:
                sides.append(backs(sheet))
        return sides

    def papers(self, numbers: Sequence[int]) -> Node:
        return [h.div(class_=f"paper {self.paper}")[side] for side in self.sides(numbers)]

    def settled(self) -> "Job":
        """After an option has changed."""
        whole = len(self.all_sheets) <= BATCH or not self.sheets
        return self._replace(laid_out=None, part=None if whole else self.part)

    def at_last_sheet(self) -> "Job":
        job = self.settled()
        return job._replace(page=len(job.sheets) - 1)


def _open(world: World, id: str) -> Job:
    deck = deck_at(world.store, id)
    shared, plots = tuple([card for card in deck.cards if not card.plot]), plot_cards(deck)
    paper = usual_paper(world.device)
    return Job(id, deck, paper, shared, plots, usual_choice(plots), extra=0 if deck.every_card else 2)


def _resume(fresh: Job, left: Job) -> Job:
    chosen = left.chosen if left.plots == fresh.plots else fresh.chosen
    return left._replace(deck=fresh.deck, shared=fresh.shared, plots=fresh.plots, chosen=chosen).settled()


@handler
def _with_plot(job: Job, world: World, on: bool, number: int) -> Job:
    return job._replace(chosen=job.chosen | {number} if on else job.chosen - {number}, page=0).settled()


@handler
def _with_plots(job: Job, world: World, on: bool) -> Job:
    return job._replace(chosen=frozenset([plot.number for plot in job.plots if on]), page=0).settled()


@handler
def _turn_plots(job: Job, world: World, page: int) -> Job:
    return job._replace(plot_page=page)


@handler
def _choose_paper(job: Job, world: World, paper: str) -> Job:
    return job._replace(paper=paper).settled()


@handler
def _with_cards(job: Job, world: World, on: bool) -> Job:
    return job._replace(cards=on, page=0).settled()


@handler
def _with_backs(job: Job, world: World, on: bool) -> Job:
    return job._replace(backs=on).settled()


@handler
def _with_low_ink(job: Job, world: World, on: bool) -> Job:
    return job._replace(low_ink=on).settled()


@handler
def _with_rules(job: Job, world: World, on: bool) -> Job:
    return job._replace(rules=on).at_last_sheet()


@handler
def _add_textless(job: Job, world: World, sheets: int) -> Job:
    return job._replace(extra=max(0, min(job.extra + sheets, MOST_EXTRA))).at_last_sheet()


@handler
def _choose_part(job: Job, world: World, part: int | None) -> Job:
    return job._replace(part=part, page=0).settled()


@handler
def _turn(job: Job, world: World, page: int) -> Job:
    return job._replace(page=page)


@handler
def _print(job: Job, world: World) -> Job | Step[Job]:
    if not job.sheets:
        raise BadDeck(tr("There is nothing to print yet. Choose the deck’s cards, or some textless ones."))
    if job.busy:
        return job
    if len(job.sheets) <= BATCH or job.laid_out:
        return Step(job, Print())
    return Step(job._replace(laid_out=()), Announce(tr("Laying out the sheets…")), After(0, tap(_lay_out)))


@handler
def _lay_out(job: Job, world: World) -> Job | Step[Job]:
    if job.laid_out is None or not job.busy:
        return job
    more = [Markup(h.fragment[job.papers([sheet])]) for sheet in job.sheets[len(job.laid_out) :][:_AT_A_TIME]]
    job = job._replace(laid_out=(*job.laid_out, *more))
    return Step(job, After(0, tap(_lay_out)) if job.busy else Print())


def _parts(job: Job) -> Node:
    count = len(job.all_sheets)
    if count <= BATCH:
        return None
    parts = [
        (at // BATCH, trc("paper", "{first} to {last}", first=at + 1, last=min(at + BATCH, count)))
        for at in range(0, count, BATCH)
    ]
    return select(
        trc("paper", "Sheets"),
        changed(_choose_part),
        [(None, trc("paper", "All {count}", count=count)), *parts],
        job.part,
    )


def _plots(job: Job) -> Node:
    paged, every = Paged(job.plots, job.plot_page, _PLOTS), len(job.chosen) == len(job.plots)
    switches = [
        switch(
            isolated(plot.title_card.title, job.deck.language),
            changed(_with_plot, plot.number),
            plot.number in job.chosen,
            trn(
                "Plot {number}: {n} card", "Plot {number}: {n} cards", len(plot.segments), number=plot.number
            ),
        )
        for plot in paged.items
    ]
    all_or_none = button(
        tr("Choose none") if every else tr("Choose all"), tap(_with_plots, not every), look="chip", id="plots"
    )
    return bool(switches) and panel(
        None,
        row(
            h.h2[tr("Plots: {chosen} of {count}", chosen=len(job.chosen), count=len(job.plots))],
            len(job.plots) > 1 and all_or_none,
            look="spread",
        ),
        h.p(class_="dim")[
            tr("On paper, a game uses one plot and some Fillers. Each plot’s title card says how many.")
        ],
        h.div(class_="print-plots")[switches],
        paged.pager(changed(_turn_plots), steps_through(tr("Plots"))),
        look="print-choosing",
    )


def _options(job: Job) -> Node:
    count = len(job.sheets)
    label = trn("Print {n} sheet", "Print {n} sheets", count)
    if job.busy:
        label = tr("Laying out sheet {number} of {count}…", number=len(job.laid_out or ()) + 1, count=count)
    shared = tr("Fillers and other shared cards") if job.plots else tr("The deck’s cards")
    sides = " " + tr("Print on both sides, flipping on the long edge.") if job.backs else ""
    return panel(
        None,
        paper_field(changed(_choose_paper), job.paper),
        bool(job.shared)
        and switch(shared, changed(_with_cards), job.cards, trn("{n} card", "{n} cards", len(job.shared))),
        switch(tr("Card backs"), changed(_with_backs), job.backs, tr("For printing on both sides.")),
        switch(
            tr("Low ink"),
            changed(_with_low_ink),
            job.low_ink,
            tr("Black outlines, with no colour or pictures."),
        ),
        switch(tr("Rules card"), changed(_with_rules), job.rules, tr("How to play, on one card.")),
        stepper(tr("Textless cards"), changed(_add_textless), job.textless, tr("To write on by hand.")),
        _parts(job),
        button(label, tap(_print), "printer", look="primary big wide", blocked=job.busy or not count),
        note(
            tr(
                "Print at 100%, not “fit to page”, for cards of {width} × {height} mm.",
                width=WIDTH,
                height=HEIGHT,
            )
            + sides,
            "ruler",
        ),
    )


def _preview(job: Job) -> Node:
    paged = Paged(job.sheets, job.page, 1)
    if not paged.items:
        return empty("printer", tr("Choose something to print."))
    number = paged.number + 1
    names = tr("Front of sheet {number}", number=number), tr("Back of sheet {number}", number=number)
    pictures = [
        h.div(class_=f"print-preview {job.paper}", role="img", aria_label=name)[
            h.div(aria_hidden="true")[side]
        ]
        for name, side in zip(names, job.sides(paged.items), strict=False)
    ]
    return h.div(class_="print-previews")[h.div[pictures], paged.pager(changed(_turn), _SHEETS)]


def _on_paper(job: Job) -> Node:
    if len(job.sheets) <= BATCH:
        return job.papers(job.sheets)
    if job.laid_out and not job.busy:
        return job.laid_out
    return h.p[tr("This deck is large. Use the Print button on the page, which lays out its sheets first.")]


def _view(job: Job, world: World) -> Page:
    ink = "print-low-ink" if job.low_ink else "print-colour"
    return Page(
        tr("Print {deck}", deck=job.deck.name),
        [
            top_bar(tr_html("Print {deck}", deck=isolated(job.deck.name)), deck_editor(job.id)),
            column(
                h.div(class_=f"print-options {ink}")[_plots(job), _options(job), _preview(job)],
                look="wide screen-only",
            ),
            h.div(class_=f"print-only {ink}")[_on_paper(job)],
        ],
    )


SCREEN = Screen(_open, _view, _resume)
