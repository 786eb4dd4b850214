"""The public part of the table: the players, and the story with the places where a card can go."""

from functools import cache, lru_cache

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from storytable import storytime as st
from storytable.storytime import Kind, Place
from storytable.words import counted
from storytable_web.kit.legacy import id_for, say
from storytable_web.kit.widgets import avatar, icon, icon_button, unseen
from storytable_web.storytime import cards
from storytable_web.storytime.aloud import aloud_button, spoken
from storytable_web.storytime.storage import progress
from storytable_web.storytime.table.model import Model, card_ids
from storytable_web.storytime.table.telling import score


def _avatar(player: st.Player, seat: int) -> Element:
    return avatar(player.name, seat, "bot" if player.level else "")


def player_avatar(game: st.Game, seat: int) -> Element:
    return _avatar(game.players[seat], seat)


@lru_cache(maxsize=64)
def _seat(player: st.Player, seat: int, scored: str, current: bool) -> Markup:
    number, _, unit = scored.partition(" ")
    chip = h.li(class_="seat", aria_current="true" if current else None)[
        _avatar(player, seat),
        h.bdi[player.name],
        " ",
        unit.startswith("card") and icon("layers"),
        h.b[number.replace("-", "−"), unseen(f" {unit}")],
    ]
    return Markup(chip)


@cache
def _tools(can_undo: bool, playing: bool, speaking: bool) -> Markup:
    tools = h.div(class_="tools")[
        icon_button("undo-2", "Undo", "undo", blocked=not can_undo),
        playing and aloud_button(0 if speaking else -1, small=True),
        icon_button("menu", "Menu", "show menu"),
    ]
    return Markup(tools)


def top(model: Model) -> Element:
    game = model.game
    seats = [
        _seat(game.players[seat], seat, score(game, seat), model.playing and seat == game.current)
        for seat in game.seated
    ]
    return h.header(class_="table-top")[
        h.ul(class_=f"seats {'many' if len(seats) > 3 else ''}", aria_label="Players and scores")[seats],
        model.playing
        and h.p(class_="table-progress")[
            h.b[progress(game)], " ", h.span[f"{counted(len(game.pile), 'card')} left"]
        ],
        _tools(bool(model.undo), model.playing, model.speaking >= 0),
    ]


def place_message(place: Place) -> str:
    return say("place", place.at, -1 if place.blank is None else place.blank)


def _target(model: Model, place: Place, look: str, name: str, *children: Node) -> Element:
    said = place_message(place)
    hinted = isinstance(model.hinted, st.Play) and model.hinted.place == place and len(model.targets) > 1
    return h.button(
        id=id_for(said),
        class_=f"{look} target {'hinted' if hinted else ''}",
        type="button",
        data_tap=said,
        aria_label=name + (" (hinted)" if hinted else ""),
    )[children, hinted and icon("lightbulb")]


def _slot(model: Model, at: int, takes: str, symbol: str, name: str) -> Element:
    if Place(at) in model.targets:
        return _target(
            model, Place(at), "table-slot", f"Play here: {name}", icon("plus"), h.span["Play here"]
        )
    return h.div(class_="table-slot")[icon(symbol), h.span[takes]]


def _segment(model: Model, at: int, segment: st.Segment, filling: bool) -> Node:
    if not (filling and None in segment.fills):
        return cards.segment_card(segment, model.names)

    def blank(number: int) -> Element:
        which = f"blank {number + 1}" if len(segment.fills) > 1 else "the blank"
        return _target(model, Place(at, number), "blank", f"Fill {which} in: {spoken(segment.text)}")

    return cards.draw_segment(segment, model.names, cards.words(segment.parts, blank))


def _chain(model: Model) -> Element:
    segments, targets = model.story.segments, model.targets
    filling = model.filling
    ids = card_ids("laid", [segment.card for segment in segments])
    links = []
    for at, segment in enumerate(segments):
        if at and Place(at) in targets:
            name = f"Play here: between cards {at} and {at + 1}"
            links.append(h.li[_target(model, Place(at), "table-slot between", name, icon("plus"))])
        look = "speaking" if at == model.speaking else None
        links.append(h.li(id=ids[at], class_=look)[_segment(model, at, segment, filling)])
    look = "chain long" if len(segments) > 4 else "chain"
    return h.ol(id="chain", class_=look, tabindex="0", aria_label="The story’s cards")[links]


def _prose(model: Model) -> Element:
    filling, spotlight = model.filling, model.spotlight

    def sentence(at: int, segment: st.Segment) -> Node:
        def blank(number: int) -> Element:
            # A second way in for a finger. Keyboards and screen readers have the one on the card.
            said = place_message(Place(at, number))
            return h.button(
                class_="blank lit", type="button", data_tap=said, tabindex="-1", aria_hidden="true"
            )

        words = (
            cards.words(segment.parts, blank)
            if filling and None in segment.fills
            else cards.sentence(segment)
        )
        return h.span(id="spotlight")[words] if at == spotlight else words

    return cards.prose(model.story, model.speaking, sentence)


def story(model: Model) -> Element:
    told, need = model.story, model.story.need
    if not told.segments:
        row: Node = _slot(model, 0, "Stage, Bridge or End", "book-open", "begin the story")
        prose: Node = h.p(class_="prose dim")["Every story starts somewhere…"]
    else:
        last = len(told.segments)
        row = [
            need.stage
            and _slot(model, 0, "Stage or Bridge", cards.SYMBOLS[Kind.STAGE], "before the first card"),
            _chain(model),
            need.end and _slot(model, last, "Bridge or End", cards.SYMBOLS[Kind.END], "after the last card"),
        ]
        prose = _prose(model)
    return h.div(class_="table-story")[
        h.div(id="row", class_="table-row", data_arrows=True)[row],
        h.section(id="prose", class_="table-prose", tabindex="0", aria_label="The story so far")[prose],
    ]
