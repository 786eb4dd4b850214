"""The fields of a cover, for a deck and an adventure alike."""

import htpy as h
from htpy import Element, Node

from storytable.covers import COLOUR_SCHEMES, MAX_BYLINE
from storytable.language import tr, trc
from storytable_web.kit.runtime.messages import Input
from storytable_web.kit.widgets.fields import choices, text_field

_COLOUR_NAMES = {
    "teal": trc("colours", "Teal"),
    "plum": trc("colours", "Plum"),
    "forest": trc("colours", "Forest"),
    "ember": trc("colours", "Ember"),
    "midnight": trc("colours", "Midnight"),
    "charcoal": trc("colours", "Charcoal"),
}


def byline_field(message: Input[str], byline: str) -> Element:
    detail = tr("Everybody who plays it sees this. A pen name will do.")
    return text_field(tr("Written by"), message, byline, most=MAX_BYLINE, detail=detail)


def colours_field(message: Input[str], colours: str) -> Element:
    """It sends "" for the app's own."""
    own = COLOUR_SCHEMES[0]
    options: list[tuple[str, Node]] = [
        ("" if name == own else name, h.span(data_colours=name)[_COLOUR_NAMES[name]])
        for name in COLOUR_SCHEMES
    ]
    return h.div(class_="colour-schemes")[
        choices(tr("Colours"), message, options, "" if colours == own else colours)
    ]
