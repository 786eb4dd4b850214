"""The near side of the table: whose turn it is, and then a hand, the curtain, or a computer thinking."""

from functools import cache

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from storytable import storytime as st
from storytable.storytime.rules import can_play, why_no_beg, why_no_buy, why_no_fit, why_no_skip
from storytable.words import counted
from storytable_web.kit.legacy import say
from storytable_web.kit.screen import World
from storytable_web.kit.widgets import button, flag, heading, icon, icon_button, isolated, unseen
from storytable_web.storytime import cards
from storytable_web.storytime.starting import YOU
from storytable_web.storytime.table.board import player_avatar
from storytable_web.storytime.table.model import Model, card_ids
from storytable_web.storytime.table.telling import deed, stakes
from storytable_web.storytime.table.tips import tip_for

NEWS_SHOWN = 3


def _asked(model: Model) -> str:
    if model.begging:
        return "tap the card to give up"
    if model.hinted and not isinstance(model.hinted, st.Play):
        return f"try {type(model.hinted).__name__}"
    if model.targets:
        return "tap a blank to fill it" if model.filling else "tap where it goes"
    return "pick a card" if can_play(model.game) or model.face_up != model.hand else "nothing fits"


def _title(model: Model) -> Node:
    name = model.names[model.game.current]
    if model.computer:
        return [isolated(name), " is thinking…"]
    return ["Your turn: " if name == YOU else [isolated(name), ", "], _asked(model), "."]


def _bubble(model: Model, world: World) -> Node:
    if model.advice:
        return h.p(id="advice", class_="table-advice")[
            icon("lightbulb" if model.hinted else "info"), model.advice
        ]
    tip = tip_for(model, world.settings)
    return (
        tip
        and h.div(id="tip", class_="table-advice", role="note")[
            icon("graduation-cap"),
            h.p[tip[1]],
            button("No tips", "setting tips", look="quiet", id="no-tips"),
            icon_button("x", "Close this tip", "close-tip", look="quiet"),
        ]
    )


def _prompt(model: Model, world: World) -> Element:
    news: list[Node] = [
        [isolated(model.names[event.seat]), f" {deed(event)}. "] for event in model.news[-NEWS_SHOWN:]
    ]
    return h.div(class_="table-prompt")[
        _bubble(model, world),
        not (model.secret_hands and model.acting) and h.p(class_="table-news")[news],
        h.div[heading(_title(model)), " ", h.p[stakes(model.game)]],
    ]


def _card(model: Model, number: int, card: st.Card, id: str) -> Element:
    misfit = why_no_fit(model.game, card) if model.acting and not model.begging else None
    return h.button(
        id=id,
        class_=f"card {card.kind} {'misfit' if misfit else ''}",
        type="button",
        data_tap=say("card", number),
        aria_pressed=flag(number == model.chosen),
    )[cards.card_face(card, misfit or "")]


def _cards(model: Model) -> Element:
    shown = model.face_up
    ids = card_ids("held", shown)
    face_down = [
        h.button(id=f"new-{number}", class_="card back", type="button", data_tap=say("card", number))[
            icon("book-open"), unseen("New card, face down")
        ]
        for number in range(len(shown), len(model.hand))
    ]
    return h.div(id="hand", class_="hand", role="group", aria_label="Your cards", data_arrows=True)[
        [_card(model, number, card, ids[number]) for number, card in enumerate(shown)], face_down
    ]


@cache
def _action(label: str, symbol: str, detail: str, hinted: bool, blocked: bool, pressed: bool) -> Markup:
    symbol, look = ("lightbulb", "primary") if hinted else (symbol, "")
    return Markup(
        button(
            label, label.lower(), symbol, look=look, detail=detail, blocked=blocked, pressed=pressed or None
        )
    )


def _actions(model: Model) -> Element:
    game, rules, acting = model.game, model.game.rules, model.acting

    def action(label: str, symbol: str, detail: str, refusal: str | None) -> Markup:
        hinted, pressed = type(model.hinted).__name__ == label, model.begging and label == "Beg"
        return _action(label, symbol, detail, hinted, not acting or bool(refusal), pressed)

    price = counted(rules.buy_price, "Segment" if rules.revenge else "point")
    trade = "Trade this card" if model.card else "Trade a card"
    idle = "Trade oldest card" if model.acting and st.skip_swaps(game) else "Do nothing"
    return h.div(class_="table-actions", role="group", aria_label="Other moves")[
        rules.allows_buy and action("Buy", "coins", f"{price}, 1 card", why_no_buy(game)),
        rules.allows_beg and action("Beg", "hand-helping", trade, why_no_beg(game)),
        action("Skip", "skip-forward", idle, why_no_skip(game)),
        action("Hint", "lightbulb", "Ask the expert", None),
    ]


def _curtain(model: Model) -> Element:
    game = model.game
    name = model.names[game.current]
    lines = [
        h.li[
            player_avatar(game, event.seat),
            h.span[
                h.b[isolated(model.names[event.seat])],
                f" {deed(event)}",
                event.card and [": ", h.i(dir="auto")[cards.card_words(event.card)]],
            ],
        ]
        for event in reversed(model.news)
    ]
    news = h.ol(tabindex="0", reversed=True, aria_label="Since your last turn, latest first")[lines]
    return h.div(id=f"curtain-{game.turn}", class_="table-curtain")[
        h.div(class_="table-pass")[
            player_avatar(game, game.current),
            heading(["Pass to ", isolated(name)]),
            h.p[stakes(game)],
            button("Show my cards", "lift", "eye", look="primary big", guarded=True),
        ],
        bool(lines) and h.div(class_="table-since")[h.h2["Since your last turn"], news],
    ]


def near_side(model: Model, world: World) -> Node:
    if model.curtained:
        return _curtain(model)
    if model.holder is None:
        backs = [cards.card_back() for _ in model.game.hand[:5]]
        return [_prompt(model, world), h.div(class_="table-waiting", aria_hidden="true")[backs]]
    return [_prompt(model, world), h.div(id="near", class_="table-near")[_cards(model), _actions(model)]]
