"""A player's page: what they earned and spent, and the shop."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from storytable import u
from storytable.words import counted
from storytable_web.kit.legacy import Message, choices
from storytable_web.kit.screen import Page, World
from storytable_web.kit.widgets import button, column, isolated, link, panel, row, top_bar
from storytable_web.u import shop
from storytable_web.u.desk import Desk, desk_screen, open_desk

_PAGE = 20


@dataclass(frozen=True, kw_only=True)
class Ledger(Desk):
    """`subject` is the character that is shopping."""

    player: int = u.NOBODY
    shown: int = _PAGE


def _open(world: World, rest: str) -> Ledger:
    desk = open_desk(Ledger, world, rest)
    characters = desk.campaign.characters_of(desk.campaign.player(desk.subject).id)
    return desk.but(player=desk.subject, subject=characters[0].id if characters else u.NOBODY)


def _ledger(desk: Ledger) -> Node:
    entries = [entry for entry in reversed(desk.campaign.ledger) if entry.player == desk.player]
    rows = [
        h.tr[
            h.td[h.b[f"Evening {entry.evening}: "] if entry.evening else None, isolated(entry.reason)],
            h.td[f"{entry.points:+}".replace("-", "−")],
        ]
        for entry in entries[: desk.shown]
    ]
    table = h.table[h.thead[h.tr[h.th["Earned and spent"], h.th["Points"]]], h.tbody[rows]]
    return h.section(class_="panel sheet u-ledger")[
        h.h2["Ledger"],
        h.p(class_="u-balance")[h.b[counted(desk.campaign.balance(desk.player), "point")], " to spend"],
        table
        if rows
        else h.p(class_="dim")["Nothing yet. Points are handed out at the end of each evening."],
        len(entries) > _PAGE and button("Show older lines", "older", blocked=desk.shown >= len(entries)),
    ]


def _shop(desk: Ledger) -> Node:
    campaign = desk.campaign
    characters = campaign.characters_of(desk.player)
    if not characters:
        words = "Points are spent on your own characters, and you have none yet. They will keep."
        return panel(
            "Shop", h.p[words], row(link("Make a character in the campaign", desk.route(), "user-plus"))
        )
    character = campaign.character(desk.subject)
    options = [(str(each.id), isolated(each.name)) for each in characters]
    return panel(
        ["Shop for ", isolated(character.name)],
        len(characters) > 1 and choices("Character", "shopper", options, str(character.id)),
        not u.can_spend(campaign, desk.player)
        and character.starting_points < u.PRICES[u.Ware.STUDY]
        and h.p["Nothing to buy just now. Your points will keep, and every evening earns more."],
        shop.purse(campaign, character),
        shop.growth(campaign, character),
        shop.traits(desk, character),
    )


def _view(desk: Ledger, world: World) -> Page:
    title = f"{desk.campaign.player(desk.player).name}’s points"
    both = h.div(class_="u-builder")[_shop(desk), h.div(class_="u-preview")[_ledger(desk)]]
    return Page(title, [top_bar(title, desk.route()), column(both, look="wide")])


LEDGER = desk_screen(_open, _view)
shop.handle_shop(LEDGER)


@LEDGER.on("shopper")
def _shopper(desk: Ledger, message: Message, world: World) -> Ledger:
    return desk.but(subject=int(message.value))


@LEDGER.on("older")
def _older(desk: Ledger, message: Message, world: World) -> Ledger:
    return desk.but(shown=desk.shown + _PAGE)
