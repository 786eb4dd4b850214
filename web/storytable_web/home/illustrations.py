"""The two pictures on the home screen."""

import htpy as h
from htpy import Element, Node

from storytable.language import tr, trc
from storytable_web.kit.widgets.controls import icon
from storytable_web.kit.widgets.sentences import tr_html

_PIPS = {2: (0, 8), 3: (0, 4, 8), 5: (0, 2, 4, 6, 8)}


def _card(kind: str, label: str, symbol: str, text: Node) -> Element:
    name = h.span(class_="kind")[icon(symbol), label]
    return h.span(class_=f"card {kind}")[h.span(class_="face")[name, h.span(class_="text")[text]]]


def _die(face: int, look: str = "") -> Element:
    pips = [h.i(class_="on" if spot in _PIPS[face] else None) for spot in range(9)]
    return h.span(class_=f"home-die {look}")[pips]


_FILLED = h.span(class_="filled")[tr("three owls in a coat")]
_BLANK = h.span(class_="blank")
CARDS = [
    _card(
        "stage",
        trc("card", "Stage"),
        "sunrise",
        tr_html("The new head teacher was {three_owls}.", three_owls=_FILLED),
    ),
    _card(
        "bridge",
        trc("card", "Bridge"),
        "waypoints",
        tr_html("Nobody said a word until I brought in {blank}.", blank=_BLANK),
    ),
    _card("end", trc("card", "End"), "moon", tr("We do not talk about sports day.")),
    _card("filler", trc("card", "Filler"), "feather", tr("a very persuasive mouse")),
]
DICE = [_die(5, "matched"), _die(3), _die(5, "matched")]
