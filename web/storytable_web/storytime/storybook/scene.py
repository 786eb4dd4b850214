"""What decorates a story, on screen and on paper."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from storytable_web.kit.widgets.pictures import backdrop, sticker
from storytable_web.storytime.storybook.storage import Kept

ORNAMENT = h.div(class_="storybook-ornament", aria_hidden="true")[
    h.i(class_="stage"), h.i(class_="bridge"), h.i(class_="end")
]


def billing(kept: Kept) -> Node:
    return kept.billing and h.div(class_="storybook-billing", dir="auto")[kept.billing]


def scene(scenery: str, pictures: Sequence[str]) -> Element:
    """The cast, lined up on their backdrop."""
    return h.div(class_="storybook-scene")[backdrop(scenery), [sticker(picture) for picture in pictures]]
