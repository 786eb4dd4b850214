"""Stickers and backdrops. Both are decoration, so they are hidden from screen readers.

The markup names an emoji by a class, and a style sheet that loads after start-up holds their images.
Somebody's own drawing is an image made from its strokes, and a photo is its own image.
"""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from storytable.drawings import COLOURS, WIDTHS, BadPicture, Stroke, is_drawing, read_drawing
from storytable.photos import is_photo, sound_photo
from storytable.pictures import BACKDROPS, emoji_in

# Washes of colour, by which one backdrop makes several. Scenery is a backdrop and perhaps one: "park sunset".
LIGHTS = {"sunset": "#ff6a1a59", "moonlight": "#12206e80", "rose": "#e0309a4d", "mist": "#e6fff573"}

INKS, PEN_WIDTHS = tuple(COLOURS.values()), tuple(WIDTHS.values())
_LEAST_SIDE = 140  # A smaller drawing is not blown up to fill its sticker.


def _path(stroke: Stroke, width: float, paint: str = "") -> str:
    # The first point comes twice, so that a dot is a line too.
    points = " ".join([f"{x} {y}" for x, y in (stroke.points[0], *stroke.points)])
    return f"<path d='M{points}' stroke-width='{width:g}'{paint}/>"


@lru_cache(maxsize=1024)
def stroke_path(stroke: Stroke) -> Markup:
    return Markup(_path(stroke, PEN_WIDTHS[stroke.width], f" stroke='{INKS[stroke.colour]}'"))


@lru_cache(maxsize=128)
def drawing_address(drawing: str) -> str:
    """A data address for its sticker: cropped, standing on the bottom edge, on white, with a shadow."""
    strokes = read_drawing(drawing)
    xs, ys = zip(*[point for stroke in strokes for point in stroke.points], strict=True)
    pen = max([PEN_WIDTHS[stroke.width] for stroke in strokes])
    inked = max(max(xs) - min(xs) + pen, max(ys) - min(ys) + pen, _LEAST_SIDE)
    edge, side = inked // 22, inked * 8 // 7
    left, top = (min(xs) + max(xs) - side) // 2, max(ys) + (pen + side - inked) // 2 - side
    backing = "".join([_path(stroke, PEN_WIDTHS[stroke.width] + 2 * edge) for stroke in strokes])
    svg = (
        f"<svg xmlns='http://www.w3.org/2000/svg' width='400' height='400'"
        f" viewBox='{left} {top} {side} {side}' stroke-linecap='round' stroke-linejoin='round'>"
        f"<use href='#b' y='{edge // 2}' stroke='#000' opacity='.24'/>"
        f"<g fill='#fff' stroke='#fff'><g id='b'>{backing}</g></g>"
        f"<g fill='none'>{''.join(map(stroke_path, strokes))}</g></svg>"
    )
    return "data:image/svg+xml," + svg.replace("#", "%23").replace("<", "%3C").replace(">", "%3E")


def drawing_class(emoji: str) -> str:
    """The same with or without the selector that asks for colour, which keyboards differ over."""
    return "e-" + "-".join([f"{ord(character):04x}" for character in emoji if character != "\ufe0f"])


def sticker(picture: str, look: str = "") -> Markup:
    """A subject and perhaps its badge, in a square as wide as the font size. `look` adds classes."""
    if is_photo(picture):
        if not (photo := sound_photo(picture)):
            return Markup()
        # Checked, so it holds nothing to escape.
        image_tag = Markup(f'<img src="{photo}" alt="" draggable="false">')
        return Markup(h.span(class_=f"sticker photo {look}".rstrip(), aria_hidden="true")[image_tag])
    if is_drawing(picture):
        try:
            image = h.img(src=drawing_address(picture), alt="", draggable="false")
        except BadPicture:  # An import shows a card before it has been mended.
            return Markup()
        return Markup(h.span(class_=f"sticker {look}".rstrip(), aria_hidden="true")[image])
    emoji = emoji_in(picture)
    if not emoji:
        return Markup()
    badge = [h.span(class_=f"sticker-badge {drawing_class(each)}", data_emoji=each) for each in emoji[1:2]]
    classes = f"sticker {drawing_class(emoji[0])} {look}".rstrip()
    return Markup(h.span(class_=classes, data_emoji=emoji[0], aria_hidden="true")[badge])


def backdrop_class(name: str) -> str:
    return f"backdrop-{name if name in BACKDROPS else 'plain'}"


def place_and_wash(scenery: str) -> tuple[str, str]:
    name, _, light = scenery.partition(" ")
    return name, LIGHTS.get(light, "")


def backdrop(scenery: str, dim: bool = False) -> Markup:
    """Scenery that fills its positioned parent. A `dim` one is dark enough to lie behind light text."""
    name, wash = place_and_wash(scenery)
    light = f'<svg><rect width="100%" height="100%" fill="{wash}"/></svg>' if wash and not dim else ""
    classes = f"backdrop {backdrop_class(name)}{' backdrop-dim' if dim else ''}"
    return Markup(f'<span class="{classes}" aria-hidden="true">{light}</span>')
