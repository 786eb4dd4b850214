"""The pocket rules: one page that folds into a booklet."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable.language import tr
from storytable_web.kit.runtime.screen import Page, Screen, World
from storytable_web.kit.widgets.paper import usual_paper
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.u import routes
from storytable_web.u.dice import die
from storytable_web.u.printing.preview import Printout, preview, same_paper
from storytable_web.u.rules import CREDIT, PITCH, sections

# Eight panels of 63 by 88 mm. The top row is printed upside down.
_PANEL_ORDER = 5, 4, 3, 2, 6, 7, 8, 1
_LINES = Markup(
    '<svg viewBox="0 0 252 176" aria-hidden="true">'
    '<path class="fold" d="M63 0V176M126 0V176M189 0V176M0 88H63M189 88H252"/>'
    '<path class="cut" d="M0 0H252V176H0ZM63 88H189"/></svg>'
)
_FOLDING = (
    tr("Cut round the solid outer line. Crease every dotted line."),
    tr("Fold the short edges together, and cut the solid middle line from the fold."),
    tr("Open it, and fold the long edges together with the words outside."),
    tr("Push the ends in to make a cross, and fold it flat with the cover in front."),
)


def _pocket(paper: str) -> Node:
    cover = h.section(class_="u-pocket-cover")[
        h.h2[tr_html("<b>-U-</b> the Game of Stories")],
        h.span(class_="u-three")[die(5, True), die(2), die(5, True)],
        h.p[PITCH],
        h.small[CREDIT],
    ]
    pages = [cover] + [
        h.section(class_="u-rule")[h.h2[title], body, h.small(class_="u-folio")[number]]
        for number, (title, body) in enumerate(sections(), 2)
    ]
    placed = [
        h.div(class_=f"u-panel at-{_PANEL_ORDER.index(number)}")[page] for number, page in enumerate(pages, 1)
    ]
    return h.div(class_=f"paper {paper} u-paper u-pocket")[
        h.div(class_="u-booklet")[placed, _LINES, h.p(class_="u-margin")[" ".join(_FOLDING)]]
    ]


def _view(model: Printout, world: World) -> Page:
    advice = (
        h.p[tr("One page becomes a booklet the size of a playing card. Print it at actual size.")],
        h.ol[[h.li[each] for each in _FOLDING]],
    )
    return preview(model, tr("Pocket rules"), routes.CAMPAIGNS, _pocket(model.paper), advice)


SCREEN = Screen(lambda world, rest: Printout(paper=usual_paper(world.device)), _view, same_paper)
