"""The near side of the table: a hand and its other moves, the curtain, or a computer player's cards."""

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable.language import tr, trc, trn
from storytable_web.kit.runtime.messages import Message
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets.controls import button, flag, heading, icon, isolated, unseen
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.storytime import cards
from storytable_web.storytime.players import default_name
from storytable_web.storytime.table import update
from storytable_web.storytime.table.model import Tabletop, held_id
from storytable_web.storytime.table.narration import deed, quoted, stakes

BACKS_SHOWN = 5


@region
def _card(
    id: int | None, card: st.Card, star: st.Card | None, language: str, misfit: str | None, chosen: bool
) -> Element:
    face = cards.card_face(card, misfit or "", st.card_parts(card, star, language), language)
    return h.button(
        id=held_id(card),
        class_=f"card {card.kind} misfit" if misfit else f"card {card.kind}",
        type="button",
        data_tap=tap(update.choose, id).attribute,
        data_drag=None if misfit else tap(update.pick_up, id).attribute,
        aria_pressed=flag(chosen),
    )[face(class_="face", data_note=tr("won’t fit")) if misfit else face]


def _cards(table: Tabletop) -> Element:
    story, pick, misfits = table.view.story, table.pick, table.misfits
    star, turn_up = story.star and story.star.as_played, tap(update.turn_up).attribute
    held = [
        _card(
            card.id,
            card,
            star if card.mentions_star and card.kind is not st.Kind.STAGE else None,
            story.language,
            None if pick.begging else misfits.get(card.id),
            card.id == pick.card,
        )
        for card in table.hand
    ]
    fitting = len(held) - len(misfits)
    backs = [
        h.button(id=f"new-{number}", class_="card back", type="button", data_tap=turn_up)[
            icon("book-open"), unseen(tr("New card, face down."))
        ]
        for number in range(table.face_down)
    ]
    look = "hand turning" if table.turning_over else "hand"
    return h.div(id="hand", class_=look, role="group", aria_label=tr("Your cards"), data_arrows=True)[
        held[:fitting], backs, held[fitting:]
    ]


@region
def _action(
    label: str,
    message: Message,
    symbol: str,
    detail: str,
    blocked: bool,
    hinted: bool = False,
    pressed: bool = False,
) -> Element:
    symbol, look = ("lightbulb", "primary") if hinted else (symbol, "")
    return button(label, message, symbol, look=look, detail=detail, blocked=blocked, pressed=pressed or None)


def _actions(table: Tabletop) -> Element:
    view, rules, hint = table.view, table.view.rules, table.pick.hint
    if view.scoring.currency is st.Unit.SEGMENT:
        price = trn("{n} Segment, 1 card", "{n} Segments, 1 card", rules.buy_price)
    else:
        price = trn("{n} point, 1 card", "{n} points, 1 card", rules.buy_price)
    trade = tr("Trade this card") if table.card else tr("Trade a card")
    # Until the new cards have turned up, what is allowed would tell what they are.
    known = not table.face_down
    idle = tr("Trade oldest card") if known and view.skip_swaps else tr("Do nothing")
    no_buy = bool(view.refusal(st.Buy()))
    no_beg = not table.acting or (known and bool(view.why_no_beg()))
    no_skip = not table.acting or (known and bool(view.refusal(st.Skip())))
    return h.div(class_="table-actions", role="group", aria_label=tr("Other moves"))[
        rules.allows_buy
        and _action(trc("move", "Buy"), tap(update.buy), "coins", price, no_buy, isinstance(hint, st.Buy)),
        rules.allows_beg
        and _action(
            trc("move", "Beg"),
            tap(update.beg),
            "hand-helping",
            trade,
            no_beg,
            isinstance(hint, st.Beg),
            table.pick.begging,
        ),
        _action(
            trc("move", "Skip"), tap(update.skip), "skip-forward", idle, no_skip, isinstance(hint, st.Skip)
        ),
        not table.first_try
        and _action(
            trc("move", "Hint"), tap(update.hint), "lightbulb", tr("Ask the expert"), not table.acting
        ),
        table.secret_hands
        and _action(
            trc("hand of cards", "Hide"), tap(update.lower), "eye-off", tr("Lower the curtain"), False
        ),
    ]


@region
def _backs(count: int) -> Element:
    return h.div(class_="table-near table-waiting", aria_hidden="true")[
        [cards.card_back() for _ in range(count)]
    ]


def near_side(table: Tabletop) -> Node:
    if table.view.seat is None:
        return _backs(min(table.view.hand_sizes[table.view.current], BACKS_SHOWN))
    return h.div(id="near", class_="table-near")[_cards(table), _actions(table)]


def curtain(view: st.View) -> Element:
    """Its button is where the prompt was, so that no tap that ends a turn can also land on it."""
    player = view.players[view.current]
    name = default_name(player, view.current) if player.you else player.name  # Somebody else is reading.
    lines = [
        h.li[
            cards.player_avatar(view.players[event.seat], event.seat),
            h.span[
                deed(view, event, h.b[isolated(view.names[event.seat])]),
                bool(parts := quoted(view, event))
                and [": ", h.i(dir="auto", lang=view.story.language)[cards.words(parts)]],
            ],
        ]
        for event in reversed(view.news)
    ]
    news = h.ol(tabindex="0", reversed=True, aria_label=tr("Since your last turn, latest first"))[lines]
    return h.div(id=f"curtain-{view.turn}", class_="table-curtain")[
        h.div(class_="table-pass")[
            cards.player_avatar(player, view.current),
            heading(tr_html("Pass to {name}", name=isolated(name))),
            button(tr("Show my cards"), tap(update.lift), "eye", look="primary big", guarded=True),
        ],
        bool(view.story.segments) and h.p[stakes(view)],
        bool(lines) and h.div(class_="table-since")[h.h2[tr("Since your last turn")], news],
    ]
