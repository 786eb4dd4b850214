"""A page to print, under a choice of paper."""

from dataclasses import dataclass, replace
from typing import TypeVar

import htpy as h
from htpy import Node

from storytable.language import tr
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.routes import Route
from storytable_web.kit.runtime.screen import Page, Step, World, changed, tap
from storytable_web.kit.widgets.controls import button, column, row, top_bar
from storytable_web.kit.widgets.paper import paper_field


@dataclass(frozen=True, kw_only=True)
class Printout:
    paper: str


P = TypeVar("P", bound=Printout)


def same_paper(fresh: P, last: P) -> P:
    return replace(fresh, paper=last.paper)


@handler
def _choose_paper(model: P, world: World, paper: str) -> P:
    return replace(model, paper=paper)


@handler
def _print(model: P, world: World) -> Step[P]:
    return Step(model, fx.Print())


def preview(model: Printout, title: str, back: Route, page: Node, advice: Node = None) -> Page:
    start = button(tr("Print"), tap(_print), "printer", look="primary big")
    controls = row(paper_field(changed(_choose_paper), model.paper), start, look="spread")
    body = column(
        h.div(class_="u-stack screen-only")[controls, advice],
        h.div(class_="u-proof", role="region", aria_label=tr("The page to print"), tabindex="0")[page],
        look="u-printing",
    )
    return Page(title, [top_bar(title, back), body])
