"""Paper: the pocket rules, and a character sheet."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable import u
from storytable_web.kit import effects as fx
from storytable_web.kit.legacy import Message, paper_field
from storytable_web.kit.paper import usual_paper
from storytable_web.kit.screen import Page, Screen, Step, World
from storytable_web.kit.widgets import button, column, row, top_bar
from storytable_web.u.desk import Desk, open_desk
from storytable_web.u.dice import die
from storytable_web.u.parts import PLURALS, label
from storytable_web.u.rules import CREDIT, PITCH, TITLE, sections
from storytable_web.u.sheet import player_name

# Eight panels of 63 by 88 mm. The top row is printed upside down.
_PANEL_ORDER = 5, 4, 3, 2, 6, 7, 8, 1
_LINES = Markup(
    '<svg viewBox="0 0 252 176" aria-hidden="true">'
    '<path class="fold" d="M63 0V176M126 0V176M189 0V176M0 88H63M189 88H252"/>'
    '<path class="cut" d="M0 0H252V176H0ZM63 88H189"/></svg>'
)
_FOLDING = (
    "Cut round the solid outer line. Crease every dotted line.",
    "Fold the short edges together, and cut the solid middle line from the fold.",
    "Open it, and fold the long edges together with the words outside.",
    "Push the ends in to make a cross, and fold it flat with the cover in front.",
)

_RINGS = 6
_FEWEST = {u.Ware.STUDY: 7, u.Ware.ITEM: 7, u.Ware.ABILITY: 3}


@dataclass(frozen=True)
class Printout:
    paper: str
    desk: Desk | None = None  # whose subject is on the sheet


def _pocket(paper: str) -> Node:
    cover = h.section(class_="u-pocket-cover")[
        h.h2[h.b["-U-"], " the Game of Stories"],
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


def _ruled(name: str, dots: int = 0, detail: str = "") -> Node:
    rings: Node = [h.i(class_="on" if place < dots else None) for place in range(_RINGS)]
    return h.div(class_="u-ruled")[
        h.span(dir="auto")[name, detail and h.small[" ", detail]],
        h.span(class_="u-rings", role="img", aria_label=f"Dots: {dots}")[
            rings if dots <= _RINGS else [h.i(class_="on"), f"×{dots}"]
        ],
    ]


def _written(title: str, text: str, look: str = "") -> Node:
    return h.div(class_=f"u-written {look}")[label(title), h.p(dir="auto")[text]]


def _sheet(printout: Printout) -> Node:
    desk = printout.desk
    character = desk.campaign.character(desk.subject) if desk else u.Character(u.NOBODY, "", base=(1, 1, 1))
    x_name = desk.campaign.x_name if desk else ""
    names = "Action", "Thought", f"X: {x_name}"
    threshold = character.threshold if desk else f"{character.threshold} to start with"
    boxes = max(character.threshold, 0 if desk else 10)

    def traits(ware: u.Ware) -> Node:
        held = character.traits(ware)
        blanks = max(1, _FEWEST[ware] - len(held))
        rows = [_ruled(each.name, each.dots, each.effect) for each in held] + [_ruled("")] * blanks
        return h.section(class_=f"u-{ware}-lines")[label(PLURALS[ware]), rows]

    def number(title: str, value: int) -> Node:
        return _written(title, str(value) if desk and character.is_main else "")

    return h.div(class_=f"paper {printout.paper} u-paper u-paper-sheet")[
        h.header[h.h2[TITLE], h.span(class_="u-three")[die(5, True), die(2), die(5, True)]],
        h.div(class_="u-pair")[
            _written("Name", character.name, "large"),
            _written("Player", player_name(desk.campaign, character) if desk else "", "large"),
        ],
        _written("Description", character.description, "long"),
        h.div(class_="u-pair")[
            h.section[
                label("Attributes"),
                [_ruled(name, character.dots(each)) for name, each in zip(names, u.Attribute, strict=True)],
            ],
            h.section[
                label("Wounds"),
                h.div(class_="u-ticks", aria_hidden="true")[
                    [
                        h.i(class_="spare" if place >= character.threshold else None)[
                            "×" * (place < character.wounds)
                        ]
                        for place in range(boxes)
                    ]
                ],
                h.p[f"Wound Threshold {threshold}. With more Wounds than that, you are out."],
            ],
        ],
        h.div(class_="u-pair")[traits(u.Ware.STUDY), traits(u.Ware.ITEM)],
        traits(u.Ware.ABILITY),
        h.div(class_="u-pair")[
            number("Starting points left", character.starting_points),
            number("Player’s earned points", desk.campaign.balance(character.player) if desk else 0),
        ],
        h.div(class_="u-jottings")[label("Notes")],
        h.footer[
            h.p[
                h.b["A check: "],
                "Attribute dots + one Study or Item = chances. Roll three dice for each, and keep the best. "
                "Two alike succeed; three alike are a critical.",
            ],
            h.small[CREDIT],
        ],
    ]


def _page(printout: Printout, title: str, paper: Node, advice: Node = None) -> Page:
    desk = printout.desk
    controls = h.div(class_="u-stack screen-only")[
        row(
            paper_field(printout.paper),
            button("Print", "print", "printer", look="primary big"),
            look="spread",
        ),
        advice,
    ]
    preview = h.div(class_="u-proof", role="region", aria_label="The page to print", tabindex="0")[paper]
    back = desk.route("character", desk.subject) if desk else "/u"
    return Page(title, [top_bar(title, back), column(controls, preview, look="u-printing")])


def _pocket_view(printout: Printout, world: World) -> Page:
    advice = (
        h.p["One page becomes a booklet the size of a playing card. Print it at actual size."],
        h.ol[[h.li[each] for each in _FOLDING]],
    )
    return _page(printout, "Pocket rules", _pocket(printout.paper), advice)


def _open_sheet(world: World, rest: str) -> Printout:
    if not rest:
        return Printout(usual_paper(world.device))
    desk = open_desk(Desk, world, rest)
    desk.campaign.character(desk.subject)
    return Printout(usual_paper(world.device), desk)


def _paper(printout: Printout, message: Message, world: World) -> Printout:
    return replace(printout, paper=message.value)


def _print(printout: Printout, message: Message, world: World) -> Step[Printout]:
    return Step(printout, fx.Print())


POCKET = Screen(lambda world, rest: Printout(usual_paper(world.device)), _pocket_view)
SHEET = Screen(_open_sheet, lambda printout, world: _page(printout, "Character sheet", _sheet(printout)))
for _screen in POCKET, SHEET:
    _screen.on("paper")(_paper)
    _screen.on("print")(_print)
