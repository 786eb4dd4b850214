"""A player's page: what they earned and spent, and the shop."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from storytable import u
from storytable.language import tr
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Page, Screen, World, changed
from storytable_web.kit.widgets.controls import column, isolated, link, panel, row, top_bar
from storytable_web.kit.widgets.fields import choices
from storytable_web.kit.widgets.paging import Paged, steps_through
from storytable_web.kit.widgets.sentences import tr_html, trn_html
from storytable_web.u import routes
from storytable_web.u.character import shop
from storytable_web.u.model import opened

_PAGE = 20


@dataclass(frozen=True, kw_only=True)
class Points(shop.ShopModel[None]):
    player: int = u.NOBODY
    page: int = 0


def _open(world: World, rest: str) -> Points:
    model = opened(Points, world, rest)
    player = model.campaign.player(routes.parts_of(rest)[1]).id
    characters = model.campaign.characters_of(player)
    return replace(model, player=player, shopper=characters[0].id if characters else u.NOBODY)


def _resume(fresh: Points, last: Points) -> Points:
    still_theirs = any(each.id == last.shopper for each in fresh.campaign.characters_of(fresh.player))
    return replace(last, campaign=fresh.campaign) if still_theirs else fresh


@handler
def _choose_shopper(model: Points, world: World, character: int) -> Points:
    return replace(model, shopper=character)


@handler
def _turn_page(model: Points, world: World, page: int) -> Points:
    return replace(model, page=page)


def _ledger(model: Points) -> Node:
    entries = [entry for entry in reversed(model.campaign.ledger) if entry.player == model.player]
    paged = Paged(entries, model.page, _PAGE)
    rows = [
        h.tr[
            h.td[
                h.b[tr("Evening {number}:", number=entry.evening), " "] if entry.evening else None,
                isolated(entry.reason),
            ],
            h.td[f"{entry.points:+}".replace("-", "−")],
        ]
        for entry in paged.items
    ]
    table = h.table[h.thead[h.tr[h.th[tr("Earned and spent")], h.th[tr("Points")]]], h.tbody[rows]]
    return h.section(class_="panel sheet u-ledger")[
        h.h2[tr("Ledger")],
        h.p(class_="u-balance")[
            trn_html(
                "<b>{n} point</b> to spend",
                "<b>{n} points</b> to spend",
                model.campaign.balance(model.player),
            )
        ],
        table
        if rows
        else h.p(class_="dim")[tr("Nothing yet. Points are handed out at the end of each evening.")],
        paged.pager(changed(_turn_page), steps_through(tr("Ledger"))),
    ]


def _shop(model: Points) -> Node:
    campaign = model.campaign
    characters = campaign.characters_of(model.player)
    if not characters:
        words = tr("Points are spent on your own characters, and you have none yet. They will keep.")
        return panel(
            tr("Shop"),
            h.p[words],
            row(link(tr("Make a character in the campaign"), routes.campaign(model.id), "user-plus")),
        )
    character = model.character
    options = [(each.id, isolated(each.name)) for each in characters]
    return panel(
        tr_html("Shop for {name}", name=isolated(character.name)),
        len(characters) > 1 and choices(tr("Character"), changed(_choose_shopper), options, character.id),
        not u.can_spend(campaign, model.player)
        and character.starting_points < u.PRICES[u.Ware.STUDY]
        and h.p[tr("Nothing to buy just now. Your points will keep, and every evening earns more.")],
        shop.purse(campaign, character),
        shop.growth(campaign, character),
        shop.traits(model, character),
    )


def _view(model: Points, world: World) -> Page:
    title = tr("{name}’s points", name=model.campaign.player(model.player).name)
    both = h.div(class_="u-builder")[_shop(model), h.div(class_="u-preview")[_ledger(model)]]
    return Page(title, [top_bar(title, routes.campaign(model.id)), column(both, look="wide")])


SCREEN = Screen(_open, _view, _resume)
