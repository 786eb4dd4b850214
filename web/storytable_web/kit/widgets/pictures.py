"""Stickers and backdrops. Both are decoration, so they are hidden from screen readers.

The markup names a drawing by a class, and a style sheet that loads after start-up holds the drawings.
"""

import htpy as h
from markupsafe import Markup

from storytable.pictures import emoji_in

# Each is a file in static/backdrops. Whatever stands in one belongs on its bottom quarter.
BACKDROPS = (
    "plain", "street", "kingdom", "orbit", "park",
    "dusk", "dawn", "quay", "ruins", "chapel", "ship", "orchard", "kitchen", "city", "cave",
)  # fmt: skip


def drawing_class(emoji: str) -> str:
    """The same with or without the selector that asks for colour, which keyboards differ over."""
    return "e-" + "-".join([f"{ord(character):04x}" for character in emoji if character != "\ufe0f"])


def sticker(picture: str, look: str = "") -> Markup:
    """A subject and perhaps its badge, in a square as wide as the font size. `look` adds classes."""
    emoji = emoji_in(picture)
    if not emoji:
        return Markup()
    badge = [h.span(class_=f"sticker-badge {drawing_class(each)}", data_emoji=each) for each in emoji[1:2]]
    classes = f"sticker {drawing_class(emoji[0])} {look}".rstrip()
    return Markup(h.span(class_=classes, data_emoji=emoji[0], aria_hidden="true")[badge])


def backdrop_class(name: str) -> str:
    return f"backdrop-{name if name in BACKDROPS else 'plain'}"


def backdrop(name: str, dim: bool = False) -> Markup:
    """Scenery that fills its positioned parent. A `dim` one is dark enough to lie behind light text."""
    classes = f"backdrop {backdrop_class(name)}{' backdrop-dim' if dim else ''}"
    return Markup(f'<span class="{classes}" aria-hidden="true"></span>')
