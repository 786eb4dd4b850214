"""A character sheet to print, filled in or blank."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from storytable import u
from storytable.language import tr, trc
from storytable.u.ready_made import sheet_language
from storytable_web.kit.runtime.screen import Page, Screen, World
from storytable_web.kit.widgets.controls import column, top_bar
from storytable_web.kit.widgets.paper import usual_paper
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.u import routes, secrets
from storytable_web.u.character.sheet import player_name
from storytable_web.u.dice import die
from storytable_web.u.model import CampaignModel
from storytable_web.u.parts import PLURALS, label
from storytable_web.u.printing.preview import Printout, preview, same_paper
from storytable_web.u.rules import CREDIT, TITLE
from storytable_web.u.storage import CAMPAIGNS

_RINGS = 6
_FEWEST = {u.Ware.STUDY: 7, u.Ware.ITEM: 7, u.Ware.ABILITY: 3}


@dataclass(frozen=True, kw_only=True)
class Sheet(CampaignModel[None], Printout):
    """With no `character`, it is blank."""

    character: u.Character | None = None


def _open(world: World, rest: str) -> Sheet:
    paper = usual_paper(world.device)
    if not rest:
        return Sheet(paper=paper, id="", campaign=u.Campaign("", x_name=""))
    id, character, _ = routes.parts_of(rest)
    campaign = world.store.need(CAMPAIGNS, id)
    return Sheet(paper=paper, id=id, campaign=campaign, character=campaign.character(character))


def _ruled(name: str, dots: int = 0, detail: str = "") -> Node:
    rings: Node = [h.i(class_="on" if place < dots else None) for place in range(_RINGS)]
    return h.div(class_="u-ruled")[
        h.span(dir="auto", lang=sheet_language(name.removeprefix("X: ")))[
            name, detail and h.small[" ", detail]
        ],
        h.span(class_="u-rings", role="img", aria_label=tr("Dots: {number}", number=dots))[
            rings if dots <= _RINGS else [h.i(class_="on"), f"×{dots}"]
        ],
    ]


def _written(title: str, text: str, look: str = "") -> Node:
    return h.div(class_=f"u-written {look}")[label(title), h.p(dir="auto", lang=sheet_language(text))[text]]


def _sheet(model: Sheet) -> Node:
    campaign, filled = model.campaign, model.character is not None
    character = model.character or u.Character(u.NOBODY, "", base=(1, 1, 1))
    names = [each.named(f"X: {campaign.x_name}") for each in u.Attribute]
    threshold = (
        tr("Wound Threshold {number}.", number=character.threshold)
        if filled
        else tr("Wound Threshold {number} to start with.", number=character.threshold)
    )
    boxes = max(character.threshold, 0 if filled else 10)

    def traits(ware: u.Ware) -> Node:
        held = character.traits(ware)
        blanks = max(1, _FEWEST[ware] - len(held))
        rows = [_ruled(each.name, each.dots, each.effect) for each in held] + [_ruled("")] * blanks
        return h.section(class_=f"u-{ware}-lines")[label(PLURALS[ware]), rows]

    def number(title: str, value: int) -> Node:
        return _written(title, str(value) if character.is_main else "")

    return h.div(class_=f"paper {model.paper} u-paper u-paper-sheet")[
        h.header[h.h2[TITLE], h.span(class_="u-three")[die(5, True), die(2), die(5, True)]],
        h.div(class_="u-pair")[
            _written(tr("Name"), character.name, "large"),
            _written(trc("on a sheet", "Player"), player_name(campaign, character), "large"),
        ],
        _written(tr("Description"), character.description, "long"),
        h.div(class_="u-pair")[
            h.section[
                label(tr("Attributes")),
                [_ruled(name, character.dots(each)) for name, each in zip(names, u.Attribute, strict=True)],
            ],
            h.section[
                label(tr("Wounds")),
                h.div(class_="u-ticks", aria_hidden="true")[
                    [
                        h.i(class_="spare" if place >= character.threshold else None)[
                            place < character.wounds and "×"
                        ]
                        for place in range(boxes)
                    ]
                ],
                h.p[threshold, " ", tr("With more Wounds than that, you are out.")],
            ],
        ],
        h.div(class_="u-pair")[traits(u.Ware.STUDY), traits(u.Ware.ITEM)],
        traits(u.Ware.ABILITY),
        h.div(class_="u-pair")[
            number(tr("Starting points left"), character.starting_points),
            number(tr("Player’s earned points"), campaign.balance(character.player)),
        ],
        h.div(class_="u-jottings")[label(tr("Notes"))],
        h.footer[
            h.p[
                tr_html(
                    "<b>A check:</b> Attribute dots + one Study or Item = chances. Roll three dice for each, "
                    "and keep the best. Two alike succeed; three alike are a critical."
                )
            ],
            h.small[CREDIT],
        ],
    ]


def _view(model: Sheet, world: World) -> Page:
    back = routes.character(model.id, model.character.id) if model.character else routes.CAMPAIGNS
    if model.character and model.character.is_secret and not model.uncovered:
        covered = secrets.cover(tr("The players have not met this character."))
        return Page(tr("Character sheet"), [top_bar(tr("Character sheet"), back), column(covered)])
    return preview(model, tr("Character sheet"), back, _sheet(model))


SCREEN = Screen(_open, _view, same_paper)
