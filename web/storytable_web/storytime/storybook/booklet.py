"""The screen that shows a booklet and prints it."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from storytable import StorytableError
from storytable.words import counted, tidy
from storytable_web.kit.effects import Print, Toast
from storytable_web.kit.legacy import Message, choices, paper_field, say, text_field
from storytable_web.kit.paper import usual_paper
from storytable_web.kit.screen import Page, Screen, Step, World
from storytable_web.kit.widgets import button, column, icon_button, note, panel, row, top_bar
from storytable_web.storytime.storybook import paths
from storytable_web.storytime.storybook.leaves import Booklet, sides
from storytable_web.storytime.storybook.storage import MAX_TITLE, STORIES

_UNTITLED = "Our stories"
_LAYOUTS = [("folded", "Folded in half"), ("flat", "Whole pages")]
_NOT_YET = h.p(class_="print-only")["To print the booklet, use the Print button on its screen."]


class Printing(NamedTuple):
    booklet: Booklet
    back: str
    title: str
    paper: str
    folded: bool
    opening: int = 0  # the cover is alone in the first; each of the others has two pages
    sheets: Node = None  # drawn only when they are to be printed


def _open(world: World, code: str) -> Step[Printing]:
    ids = sorted(paths.read_chosen(code))
    stories = [kept for id in ids if (kept := world.store.readable(STORIES, id))]
    if not stories:
        raise StorytableError("None of this booklet’s stories can be found on this device.")
    lone = len(ids) == 1
    model = Printing(
        Booklet(stories, world.date),
        paths.story_route(ids[0]) if lone else paths.choosing_route(ids),
        stories[0].name if lone else "",
        usual_paper(world.device),
        folded=not lone,
    )
    missing = len(ids) - len(stories)
    left_out = Toast(f"Left out: {counted(missing, 'story', 'stories')} that could not be opened.")
    return Step(model, *[left_out] * bool(missing))


def _page(model: Printing, index: int) -> Node:
    return model.booklet.page(index, tidy(model.title) or _UNTITLED, model.folded)


def _view(model: Printing, world: World) -> Page:
    length = model.booklet.length(model.folded)
    sheets = counted(length // 4 if model.folded else length, "sheet")
    advice = (
        f"{sheets}. Print in landscape on both sides, flipping on the short edge. Then fold the pile in half."
        if model.folded
        else f"{sheets}, or fewer if you print on both sides."
    )
    options = panel(
        None,
        paper_field(model.paper),
        choices("Layout", "layout", _LAYOUTS, "folded" if model.folded else "flat"),
        model.booklet.has_cover(model.folded)
        and text_field("Title on the cover", "title", model.title, most=MAX_TITLE, placeholder=_UNTITLED),
        note(h.span(role="status")[advice], "book-open"),
        button("Print, or save as a PDF", "print", "printer", look="primary big"),
    )
    main = column(h.div(class_="storybook-press")[options, _preview(model, length)], look="wide screen-only")
    return Page("Booklet", [top_bar("Booklet", model.back), main, model.sheets or _NOT_YET])


def _preview(model: Printing, length: int) -> Node:
    shown = [index for index in (2 * model.opening - 1, 2 * model.opening) if 0 <= index < length]
    numbers = " and ".join([str(index + 1) for index in shown])
    shape = f"storybook-{model.paper}-{'half' if model.folded else 'whole'}"
    return h.section(class_="storybook-preview")[
        h.h2(class_="unseen")["Preview"],
        h.div(class_=f"storybook-open {shape}")[[_page(model, index) for index in shown]],
        row(
            icon_button("chevron-left", "Turn back", say("turn", -1), blocked=not model.opening, repeat=True),
            h.span(role="status")[f"Page{'s' * (len(shown) - 1)} {numbers} of {length}"],
            icon_button(
                "chevron-right",
                "Turn over",
                say("turn", 1),
                blocked=model.opening == length // 2,
                repeat=True,
            ),
            look="centre",
        ),
    ]


BOOKLET = Screen(_open, _view)


@BOOKLET.on("title")
def _title(model: Printing, message: Message, world: World) -> Printing:
    return model._replace(title=message.value[:MAX_TITLE], opening=0, sheets=None)


@BOOKLET.on("paper")
def _paper(model: Printing, message: Message, world: World) -> Printing:
    return model._replace(paper=message.value, sheets=None)


@BOOKLET.on("layout")
def _layout(model: Printing, message: Message, world: World) -> Printing:
    return model._replace(folded=message.value == "folded", opening=0, sheets=None)


@BOOKLET.on("turn")
def _turn(model: Printing, message: Message, world: World) -> Printing:
    last = model.booklet.length(model.folded) // 2
    return model._replace(opening=max(0, min(last, model.opening + message.number())), sheets=None)


@BOOKLET.on("print")
def _print(model: Printing, message: Message, world: World) -> Step[Printing]:
    look = f"paper {model.paper} storybook-sheet{' storybook-folded' * model.folded}"
    papers = [
        h.div(class_=look)[[_page(model, index) for index in side]]
        for side in sides(model.booklet.length(model.folded), model.folded)
    ]
    return Step(model._replace(sheets=h.div(class_="print-only")[papers]), Print())
