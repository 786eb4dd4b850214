"""What decorates a story, on screen and on paper."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from storytable_web.kit.widgets.pictures import backdrop, sticker
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.storytime.storybook.storage import OPENING, Kept, cut_at_word

ORNAMENT = h.div(class_="storybook-ornament", aria_hidden="true")[
    h.i(class_="stage"), h.i(class_="bridge"), h.i(class_="end")
]


def name_of(kept: Kept, tag: Element = h.span) -> Element:
    """Until somebody gives it a title, its name is words of its deck."""
    return tag(lang=None if kept.title else kept.story.language)[kept.name]


def deck_of(kept: Kept) -> Element:
    return h.bdi(lang=kept.story.language)[kept.deck]


def billing(kept: Kept) -> Node:
    """What tells it from other stories with its name: the star, or the plot that a title has replaced."""
    story, line = kept.story, h.div(class_="storybook-billing", dir="auto")
    if story.plot and kept.name != story.plot:
        return line[h.span(lang=story.language)[story.plot]]
    if story.plot and story.fills:
        star = h.bdi(lang=story.language)[cut_at_word(story.fills[0].text, OPENING)]
        return line[tr_html("Starring {star}", star=star)]
    return None


def scene(scenery: str, pictures: Sequence[str]) -> Element:
    """The cast, lined up on their backdrop."""
    return h.div(class_="storybook-scene")[backdrop(scenery), [sticker(picture) for picture in pictures]]
