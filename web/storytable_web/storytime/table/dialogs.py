"""The table's menu, and all that opens from it."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from storytable import StorytableError
from storytable import storytime as st
from storytable.storytime.cards import MAX_LETTERS
from storytable_web.kit.fields import copy_field
from storytable_web.kit.legacy import dialog, say, select, switch, switches, text_field
from storytable_web.kit.screen import World
from storytable_web.kit.widgets import button, isolated, link, note, panel, row
from storytable_web.storytime import cards
from storytable_web.storytime.rule_words import SEATS, in_force
from storytable_web.storytime.rulebook import rule_sections
from storytable_web.storytime.same_deal import deal_link
from storytable_web.storytime.table.board import player_avatar
from storytable_web.storytime.table.model import Model
from storytable_web.storytime.table.results import told_stories

Parts = tuple[Node, Node]  # a title, and what is under it


def swappable(model: Model) -> list[st.Card]:
    """Every card whose text is on the screen."""
    game = model.game
    stories = [model.story, *[told.story for told in game.finished if game.over and not model.moment]]
    held = [card for card in model.face_up if not card.write_in]
    laid = [segment.card for story in stories for segment in story.segments]
    fillers = [st.Card(st.Kind.FILLER, fill.text) for story in stories for fill in story.fills]
    return list(dict.fromkeys([*held, *laid, *fillers]))


def _menu(model: Model, world: World) -> Parts:
    running = not model.game.over
    entries = [
        ("rules", "Rules", "circle-help", True),
        ("stories", "Stories so far", "book-open", running and bool(model.game.finished)),
        ("swap", "Swap out a card", "eye-off", True),
        ("players", "Players", "users", running),
        ("settings", "Settings", "settings", True),
        ("deal", "Challenge a friend", "link", running),
        ("end", "End the game", "flag", running),
    ]
    buttons = [button(label, say("show", name), symbol) for name, label, symbol, shown in entries if shown]
    saved = "Every move is saved. You can come back to this game from the home screen."
    return "Menu", [
        h.div(class_="table-menu")[buttons, link("Home", "/", "house")],
        running and world.store.lasts and not world.store.full and h.p(class_="dim")[saved],
    ]


def _rules(model: Model, world: World) -> Parts:
    lines = [h.p[h.b[name, "."], " ", line] for name, line in in_force(model.game.rules)]
    return "Rules", [bool(lines) and panel("In this game", lines), rule_sections()]


def _swap(model: Model, world: World) -> Parts:
    choices = [
        h.button(
            id=f"swap-{number}", class_=f"card {card.kind}", type="button", data_tap=say("swap", number)
        )[cards.card_face(card)]
        for number, card in enumerate(swappable(model))
    ]
    return "Swap out a card", [
        h.p["Tap any card that you would rather not have. You need no reason. Only its words will change."],
        switch("Hide it from later games too", "hide-swapped", model.hide_swapped),
        h.div(class_="table-swaps", data_arrows=True)[choices]
        if choices
        else note("No card is showing just now."),
    ]


def _players(model: Model, world: World) -> Parts:
    game = model.game

    def line(seat: int) -> Node:
        name, level = game.players[seat]
        return h.li[
            player_avatar(game, seat),
            h.b[isolated(name)],
            select(f"Who plays for {name}", say("hand-over", seat), SEATS, level or "", hide_label=True),
            button("Leave", say("leaving", seat), name=f"Leave: {name}"),
        ]

    return "Players", [
        h.ul(class_="table-players")[[line(seat) for seat in game.seated]],
        len(model.people) > 1
        and switch("Open hands", "open-hands", model.table.open_hands, "No curtain between turns."),
    ]


def _leaving(model: Model, world: World) -> Parts:
    last = len(model.game.seated) == 2
    after = "That leaves one player, so the game ends." if last else "The others play on."
    person = not model.game.players[model.leaver].level
    return ["Leaving: ", isolated(model.names[model.leaver])], [
        person
        and button(
            "Let the computer take over", "take-over", "bot", detail="It keeps the cards and the score."
        ),
        button(
            "Leave the game",
            "leave",
            "log-out",
            look="danger",
            detail=f"The cards go under the pile. {after}",
        ),
        button("Stay", "close"),
    ]


def _end(model: Model, world: World) -> Parts:
    return "End the game", [
        switch("End after this story", "last-story", model.game.last_story, "Finish it, then see who won."),
        button("End now", "end-now", "flag", look="danger", detail="The story on the table scores nothing."),
        button("Keep playing", "close"),
    ]


def _deal(model: Model, world: World) -> Parts:
    try:
        address = deal_link(model.table, world.device.address)
    except StorytableError as error:
        return "Challenge a friend", note(str(error), "circle-alert", "warning")
    carried = "names and scores" if model.game.over else "names"
    return "Challenge a friend", [
        h.p[f"This link gives a friend the same deck, rules and shuffle. It holds your {carried}."],
        copy_field("Same-deal link", address, "deal-link"),
        row(button("Copy the link", "copy-deal", "copy", look="primary")),
    ]


def _write(model: Model, world: World) -> Parts:
    segment = model.game.story.segments[model.blank.at if model.blank else 0]
    return "Write your own Filler", h.form(class_="table-write", data_submit="write")[
        h.p(class_="prose", dir="auto")[cards.sentence(segment)],
        text_field(
            "Your Filler",
            "draft",
            model.draft,
            most=MAX_LETTERS,
            placeholder="a very loud hat",
            autofocus=True,
        ),
        row(button("Play it", look="primary"), button("Surprise me", "surprise", "shuffle")),
    ]


_DIALOGS: dict[str, Callable[[Model, World], Parts]] = {
    "menu": _menu,
    "rules": _rules,
    "stories": lambda model, world: ("Stories so far", told_stories(model, world)),
    "swap": _swap,
    "players": _players,
    "leaving": _leaving,
    "settings": lambda model, world: ("Settings", switches(world.settings)),
    "end": _end,
    "deal": _deal,
    "write": _write,
}


def open_dialog(model: Model, world: World) -> Node:
    if not model.dialog:
        return None
    title, body = _DIALOGS[model.dialog](model, world)
    look = "wide" if model.dialog in ("rules", "stories", "swap") else ""
    return dialog(title, "close", body, look=look, id=f"dialog-{model.dialog}")
