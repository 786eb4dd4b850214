"""The two pictures on the home screen."""

import htpy as h
from htpy import Element, Node

from storytable_web.kit.widgets.controls import icon

_PIPS = {2: (0, 8), 3: (0, 4, 8), 5: (0, 2, 4, 6, 8)}


def _card(kind: str, symbol: str, *text: Node) -> Element:
    name = h.span(class_="kind")[icon(symbol), kind]
    return h.span(class_=f"card {kind}")[h.span(class_="face")[name, h.span(class_="text")[text]]]


def _die(face: int, look: str = "") -> Element:
    pips = [h.i(class_="on" if spot in _PIPS[face] else None) for spot in range(9)]
    return h.span(class_=f"home-die {look}")[pips]


CARDS = [
    _card(
        "stage", "sunrise", "The new head teacher was ", h.span(class_="filled")["three owls in a coat"], "."
    ),
    _card("bridge", "waypoints", "Nobody said a word until I brought in ", h.span(class_="blank"), "."),
    _card("end", "moon", "We do not talk about sports day."),
    _card("filler", "feather", "a very persuasive mouse"),
]
DICE = [_die(5, "matched"), _die(3), _die(5, "matched")]
