"""The table's menu, and all its other dialogs."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from storytable import storytime as st
from storytable.language import tr
from storytable_web.kit.links import too_long
from storytable_web.kit.runtime.routes import HOME
from storytable_web.kit.runtime.screen import Dialog, World, changed, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, isolated, link, note, panel, row
from storytable_web.kit.widgets.fields import copy_field, select, switch
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.kit.widgets.settings_form import switches
from storytable_web.storytime import cards
from storytable_web.storytime.players import names_switch
from storytable_web.storytime.rule_words import SEATS, in_force
from storytable_web.storytime.rulebook import rule_sections
from storytable_web.storytime.table import update_menu
from storytable_web.storytime.table.ending import told_story
from storytable_web.storytime.table.finished import InBook
from storytable_web.storytime.table.model import (
    Challenge,
    Leaving,
    Menu,
    Swapping,
    TableDialog,
    Tabletop,
)
from storytable_web.storytime.workshop import routes as workshop

_CLOSE = tap(update_menu.close)


def _dialog(name: str, title: Node, *body: Node, wide: bool = False) -> Dialog:
    return Dialog(title, body, f"dialog-{name}", wide, _CLOSE)


def _menu(table: Tabletop, world: World) -> Dialog:
    running = not table.view.over
    free = running and not table.first_try
    buttons = h.div(class_="table-menu")[
        button(tr("Rules"), tap(dialogs.show, Menu.RULES), "circle-help"),
        running
        and table.story_number > 0
        and button(tr("Stories so far"), tap(dialogs.show, Menu.STORIES), "book-open"),
        button(tr("Swap out a card"), tap(dialogs.show, Swapping()), "eye-off", id="do-show-swap"),
        free and button(tr("Players"), tap(dialogs.show, Menu.PLAYERS), "users"),
        button(tr("Settings"), tap(dialogs.show, Menu.SETTINGS), "settings"),
        free and button(tr("Challenge a friend"), tap(update_menu.challenge), "link"),
        free and button(tr("End the game"), tap(dialogs.show, Menu.END), "flag"),
        link(tr("Home"), HOME, "house"),
    ]
    saved = h.p(class_="dim")[tr("Every move is saved. You can come back to this game from the home screen.")]
    return _dialog("menu", tr("Menu"), buttons, running and world.store.saved() and saved)


def _rules(rules: st.Rules) -> Dialog:
    lines = [h.p[h.b[name, "."], " ", line] for name, line in in_force(rules)]
    return _dialog(
        "rules", tr("Rules"), bool(lines) and panel(tr("In this game"), lines), rule_sections(), wide=True
    )


def _swap(table: Tabletop, hide: bool) -> Dialog:
    choices = [
        h.button(
            id=f"swap-{number}",
            class_=f"card {card.kind}",
            type="button",
            data_tap=tap(update_menu.swap, number, hide).attribute,
        )[cards.card_face(card, language=table.view.story.language)]
        for number, card in enumerate(update_menu.swappable(table))
    ]
    return _dialog(
        "swap",
        tr("Swap out a card"),
        h.p[
            tr("Tap any card that you would rather not have. You need no reason. Only its words will change.")
        ],
        switch(tr("Hide it from later games too"), changed(update_menu.hide_swapped), hide),
        h.div(class_="table-swaps", data_arrows=True)[choices]
        if choices
        else note(tr("No card is showing just now.")),
        wide=True,
    )


def _players(table: Tabletop) -> Dialog:
    def line(seat: int) -> Node:
        player = table.view.players[seat]
        message = changed(update_menu.hand_over, seat)
        label = tr("Who plays for you") if player.you else tr("Who plays for {name}", name=player.name)
        return h.li[
            cards.player_avatar(player, seat),
            h.b[isolated(player.shown_name)],
            select(label, message, SEATS, player.level, hide_label=True),
            button(
                tr("Leave"),
                tap(dialogs.show, Leaving(seat)),
                name=tr("Leave: {name}", name=player.shown_name),
            ),
        ]

    seats = h.ul(class_="table-players")[[line(seat) for seat in table.view.seated]]
    hands = switch(
        tr("Open hands"),
        changed(update_menu.open_hands),
        not table.secret_hands,
        tr("No curtain between turns."),
    )
    return _dialog("players", tr("Players"), seats, len(table.view.people) > 1 and hands)


def _leaving(view: st.View, seat: int) -> Dialog:
    after = (
        tr("That leaves one player, so the game ends.")
        if len(view.seated) == 2
        else tr("The others play on.")
    )
    keeps, goes = tr("It keeps the cards and the score."), tr("The cards go under the pile.") + " " + after
    return _dialog(
        "leaving",
        tr_html("Leaving: {name}", name=isolated(view.names[seat])),
        seat in view.people
        and button(tr("Let the computer take over"), tap(update_menu.take_over, seat), "bot", detail=keeps),
        button(tr("Leave the game"), tap(update_menu.leave, seat), "log-out", look="danger", detail=goes),
        button(tr("Stay"), _CLOSE),
    )


def _end(table: Tabletop) -> Dialog:
    then = tr("Start no other, and see who won.") if table.finished else tr("Finish it, then see who won.")
    lost = "" if table.finished else tr("The story on the table scores nothing.")
    return _dialog(
        "end",
        tr("End the game"),
        switch(tr("End after this story"), changed(update_menu.last_story), table.view.last_story, then),
        button(tr("End now"), tap(update_menu.end_now), "flag", look="danger", detail=lost),
        button(tr("Keep playing"), _CLOSE),
    )


def _challenge(address: str, names: bool, over: bool) -> Dialog:
    return _dialog(
        "deal",
        tr("Challenge a friend"),
        h.p[
            tr("This link gives a friend the same deck, rules and shuffle."),
            over and [" ", tr("It holds your scores.")],
        ],
        names_switch(changed(update_menu.challenge_with), names),
        copy_field(tr("Same-deal link"), address, "deal-link"),
        too_long(address, link(tr("Share the deck instead"), workshop.DECKS, "layers")),
        row(button(tr("Copy the link"), tap(update_menu.copy_link), "copy", look="primary")),
    )


def stories(view: st.View, kept: Sequence[InBook | None]) -> Dialog:
    pages = [told_story(view, number, each) for number, each in enumerate(kept)]
    return _dialog("stories", tr("Stories so far"), pages, wide=True)


def dialog(which: TableDialog, table: Tabletop, world: World) -> Dialog:
    match which:
        case Menu.RULES:
            return _rules(table.view.rules)
        case Menu.PLAYERS:
            return _players(table)
        case Menu.SETTINGS:
            return _dialog("settings", tr("Settings"), switches(world))
        case Menu.END:
            return _end(table)
        case Swapping(hide):
            return _swap(table, hide)
        case Leaving(seat):
            return _leaving(table.view, seat)
        case Challenge(address, names):
            return _challenge(address, names, table.view.over)
    return _menu(table, world)
