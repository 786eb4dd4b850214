"""The screen that shows a booklet and prints it."""

from typing import NamedTuple

import htpy as h
from htpy import Element

from storytable import StorytableError
from storytable.language import tr, trn
from storytable.words import tidy
from storytable_web.kit.runtime.effects import Print, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.routes import Route
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, changed, tap
from storytable_web.kit.widgets.controls import button, column, note, panel, top_bar
from storytable_web.kit.widgets.fields import choices, text_field
from storytable_web.kit.widgets.paging import Paged, Steps
from storytable_web.kit.widgets.paper import paper_field, usual_paper
from storytable_web.storytime.players import names_switch
from storytable_web.storytime.storybook import routes
from storytable_web.storytime.storybook.booklet_pages import Booklet, sides
from storytable_web.storytime.storybook.storage import MAX_TITLE, STORIES, Kept

_UNTITLED = tr("Our stories")
_LAYOUTS = [(True, tr("Folded in half")), (False, tr("Whole pages"))]
_STEPS = Steps(
    tr("To the front"),
    tr("Turn back"),
    tr("Turn over"),
    tr("To the back"),
    lambda number, spreads: tr("Spread {number} of {spreads}", number=number, spreads=spreads),
)
_FOLDING = tr("Print in landscape on both sides, flipping on the short edge. Then fold the pile in half.")
_OUT_OF_ORDER = tr("As a PDF, folded pages are out of order. To read it on a screen, choose Whole pages.")


class Printing(NamedTuple):
    booklet: Booklet
    stories: tuple[Kept, ...]
    ids: tuple[str, ...]
    title: str
    paper: str
    folded: bool
    origin: Route | None = None
    names: bool = False
    opening: int = 0  # the cover is alone in the first; each of the others has two pages
    printing: bool = False  # the sheets are drawn only then

    @property
    def shown_title(self) -> str:
        return tidy(self.title) or _UNTITLED


def _open(world: World, rest: str) -> Step[Printing]:
    code, origin = routes.read_origin(rest)
    ids = tuple(sorted(routes.read_chosen(code)))
    stories = [kept for id in ids if (kept := world.store.readable(STORIES, id))]
    if not stories:
        raise StorytableError(tr("None of this booklet’s stories can be found on this device."))
    lone, missing = len(ids) == 1, len(ids) - len(stories)
    title = stories[0].name if lone else ""
    model = Printing(
        Booklet(stories, world.date), tuple(stories), ids, title, usual_paper(world.device), not lone, origin
    )
    left_out = Toast(
        trn(
            "Left out: {n} story that could not be opened.",
            "Left out: {n} stories that could not be opened.",
            missing,
        )
    )
    return Step(model, left_out if missing else None)


def _resume(fresh: Printing, left: Printing) -> Printing:
    """With a story more or less, it is still the same booklet."""
    both_several = min(len(fresh.ids), len(left.ids)) > 1
    if fresh.ids == left.ids or (both_several and set(fresh.ids) & set(left.ids)):
        return fresh._replace(title=left.title, paper=left.paper, folded=left.folded)
    return fresh._replace(paper=left.paper)


@handler
def _title(model: Printing, world: World, title: str) -> Printing:
    return model._replace(title=title[:MAX_TITLE], opening=0, printing=False)


@handler
def _paper(model: Printing, world: World, paper: str) -> Printing:
    return model._replace(paper=paper, printing=False)


@handler
def _layout(model: Printing, world: World, folded: bool) -> Printing:
    return model._replace(folded=folded, opening=0, printing=False)


@handler
def _names(model: Printing, world: World, on: bool) -> Printing:
    return model._replace(booklet=Booklet(model.stories, world.date, on), names=on, printing=False)


@handler
def _turn(model: Printing, world: World, opening: int) -> Printing:
    return model._replace(opening=opening)


@handler
def _print(model: Printing, world: World) -> Step[Printing]:
    return Step(model._replace(printing=True), Print())


def _view(model: Printing, world: World) -> Page:
    length = model.booklet.length(model.folded)
    if model.folded:
        advice = trn("{n} sheet.", "{n} sheets.", length // 4) + " " + _FOLDING
    else:
        advice = trn(
            "{n} sheet, or fewer if you print on both sides.",
            "{n} sheets, or fewer if you print on both sides.",
            length,
        )
    title = text_field(
        tr("Title on the cover"), changed(_title), model.title, most=MAX_TITLE, placeholder=_UNTITLED
    )
    options = panel(
        None,
        paper_field(changed(_paper), model.paper),
        choices(tr("Layout"), changed(_layout), _LAYOUTS, model.folded),
        model.booklet.has_cover(model.folded) and title,
        names_switch(changed(_names), model.names),
        button(tr("Print, or save as a PDF"), tap(_print), "printer", look="primary big"),
        note(h.span(role="status")[advice], "book-open"),
        model.folded and note(_OUT_OF_ORDER, "file-text"),
    )
    main = column(
        h.div(class_="storybook-booklet")[options, _preview(model, length)], look="wide screen-only"
    )
    back = routes.story(model.ids[0]) if len(model.ids) == 1 else routes.choosing(model.ids)
    not_yet = h.p(class_="print-only")[tr("To print the booklet, use the Print button on its screen.")]
    paper = _sheets(model._replace(opening=0)) if model.printing else not_yet
    return Page(tr("Booklet"), [top_bar(tr("Booklet"), model.origin or back), main, paper])


def _preview(model: Printing, length: int) -> Element:
    paged = Paged(range(-1, length), model.opening, 2)
    pages = [model.booklet.page(at, model.shown_title, model.folded) for at in paged.items if at >= 0]
    shape = f"storybook-{model.paper}-{'half' if model.folded else 'whole'}"
    return h.section(class_="storybook-preview")[
        h.h2(class_="unseen")[tr("Preview")],
        h.div(class_=f"storybook-open {shape}")[pages],
        paged.pager(changed(_turn), _STEPS),
    ]


@region
def _sheets(model: Printing) -> Element:
    look = f"paper {model.paper} storybook-sheet{' storybook-folded' if model.folded else ''}"
    return h.div(class_="print-only")[
        [
            h.div(class_=look)[[model.booklet.page(at, model.shown_title, model.folded) for at in side]]
            for side in sides(model.booklet.length(model.folded), model.folded)
        ]
    ]


SCREEN = Screen(_open, _view, _resume, any_address=True)
