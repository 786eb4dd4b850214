"""The top of the table: the players with their scores, and the tools."""

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable.language import tr, trn
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import icon, icon_button, unseen
from storytable_web.storytime.aloud import mute_button
from storytable_web.storytime.cards import player_avatar
from storytable_web.storytime.storage import progress
from storytable_web.storytime.table import update
from storytable_web.storytime.table.model import Menu, Moment, Tabletop, seat_id

LOW_PILE = 20  # from here on, running out is worth planning for


@region
def _seat(player: st.Player, seat: int, score: int, unit: st.Unit, current: bool) -> Element:
    counts = trn("card", "cards", score) if unit is st.Unit.CARD else trn("point", "points", score)
    return h.li(id=seat_id(seat), class_="seat", aria_current="true" if current else None)[
        player_avatar(player, seat),
        player.level and h.span(class_="seat-bot", role="img", aria_label=tr("Computer"))[icon("bot")],
        h.bdi[player.shown_name],
        " ",
        unit is st.Unit.CARD and icon("layers"),
        h.b[str(score).replace("-", "−"), unseen(f" {counts}")],
    ]


def seats(table: Tabletop) -> Element:
    view = table.view
    current = view.current if table.playing else view.plot_picker if table.phase is Moment.TITLE else None
    # Between stories, a phone's seats share their row with the tools.
    crowded = len(view.seated) > (5 if table.playing else 2)
    look = "seats crowded" if crowded else "seats"
    return h.ul(class_=look, data_seats=len(view.seated), aria_label=tr("Players and scores"))[
        [_seat(view.players[at], at, view.scores[at], view.scoring.unit, at == current) for at in view.seated]
    ]


@region
def _tools(offers_undo: bool, can_undo: bool, playing: bool, speaking: bool, sounds: bool) -> Element:
    symbol, name = ("square", tr("Stop reading")) if speaking else ("speech", tr("Read aloud"))
    return h.div(class_="tools")[
        offers_undo and icon_button("undo-2", tr("Undo"), tap(update.undo), blocked=not can_undo),
        playing and icon_button(symbol, name, tap(update.read_aloud)),
        mute_button(sounds),
        icon_button("menu", tr("Menu"), tap(dialogs.show, Menu.MENU)),
    ]


def top(table: Tabletop, can_undo: bool, speaking: bool, sounds: bool) -> Node:
    left = table.view.pile_size
    pile = left <= LOW_PILE and h.span[trn("{n} card left", "{n} cards left", left)]
    par = table.par and h.span(class_="solo-par")[icon("flag"), " ", tr("Par {par}", par=table.par)]
    return h.header(class_="table-top")[
        seats(table),
        table.playing and h.p(class_="table-progress")[h.b[progress(table.view)], " ", par, " ", pile],
        _tools(not table.first_try, can_undo, table.playing, speaking, sounds),
    ]
