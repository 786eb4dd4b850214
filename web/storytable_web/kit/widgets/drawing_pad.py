"""A pad to draw a picture on, for a dialog. Its drawing is the draft that `key` names.

static/js/drawing-pad.js follows the pointer, and sends each stroke once it is finished.
"""

import json

import htpy as h
from htpy import Element, Node

from storytable import drawings
from storytable.drawings import COLOURS, SIDE, WIDTHS, BadPicture, Stroke, read_drawing, write_drawing
from storytable.language import tr, trc
from storytable_web.kit.runtime.messages import Message, handler
from storytable_web.kit.runtime.model import S
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import World, changed, tap
from storytable_web.kit.widgets.controls import flag, icon, icon_button
from storytable_web.kit.widgets.pictures import INKS, PEN_WIDTHS, stroke_path

_DOT_RADII = (5, 12)
_DRAW_HERE = tr("Draw here")
_NAMES = {
    "Black": trc("pen", "Black"),
    "Red": trc("pen", "Red"),
    "Yellow": trc("pen", "Yellow"),
    "Green": trc("pen", "Green"),
    "Blue": trc("pen", "Blue"),
    "Purple": trc("pen", "Purple"),
    "Pink": trc("pen", "Pink"),
    "Brown": trc("pen", "Brown"),
    "Thin": trc("pen", "Thin"),
    "Thick": trc("pen", "Thick"),
}


def drawn_on(model: S, key: str) -> str:
    """What is on the pad, as a picture."""
    return drawings.simplified(model.draft(key))


def _pen(model: S, key: str) -> tuple[int, int]:
    return int(model.draft(f"{key}-colour", "0")), int(model.draft(f"{key}-width", "0"))


@handler
def _add_stroke(model: S, world: World, points: str, key: str) -> S:
    stroke = Stroke(*_pen(model, key), tuple([(x, y) for x, y in json.loads(points)]))
    drawing = write_drawing([*read_drawing(model.draft(key)), *drawings.thinned([stroke])])
    if len(drawing) > drawings.MAX_UNSIMPLIFIED:
        raise BadPicture(tr("The pad is full. Undo a stroke to make room."))
    return model.with_draft(key, drawing).with_draft(f"{key}-wiped", "")


@handler
def _choose_pen(model: S, world: World, key: str, part: str, at: int) -> S:
    return model.with_draft(f"{key}-{part}", str(at))


@handler
def _undo_stroke(model: S, world: World, key: str) -> S:
    if wiped := model.draft(f"{key}-wiped"):
        return model.with_draft(key, wiped).with_draft(f"{key}-wiped", "")
    return model.with_draft(key, write_drawing(read_drawing(model.draft(key))[:-1]))


@handler
def _wipe(model: S, world: World, key: str) -> S:
    drawing = model.draft(key)
    return model.with_draft(key, "").with_draft(f"{key}-wiped", drawing) if drawing else model


def pad_keys(key: str) -> tuple[str, str]:
    """The drafts to drop once the drawing has been used."""
    return key, f"{key}-wiped"


def _tool(name: str, message: Message, chosen: bool, ink: str, radius: int) -> Element:
    return h.button(
        id=message.id,
        class_="button square quiet",
        type="button",
        title=name,
        data_tap=message.attribute,
        data_repeat=True,
        aria_label=name,
        aria_pressed=flag(chosen),
    )[h.svg(viewBox="-16 -16 32 32", aria_hidden="true")[h.circle(r=radius, fill=ink)]]


@region
def _tools(key: str, colour: int, width: int, can_undo: bool, can_wipe: bool) -> Element:
    return h.div(class_="pad-tools", role="group", aria_label=tr("Pens"), data_arrows=True)[
        [
            _tool(_NAMES[name], tap(_choose_pen, key, "colour", at), at == colour, INKS[at], 14)
            for at, name in enumerate(COLOURS)
        ],
        [
            _tool(_NAMES[name], tap(_choose_pen, key, "width", at), at == width, INKS[colour], _DOT_RADII[at])
            for at, name in enumerate(WIDTHS)
        ],
        icon_button(
            "undo-2", tr("Undo the last stroke"), tap(_undo_stroke, key), blocked=not can_undo, repeat=True
        ),
        icon_button("trash-2", tr("Wipe the pad"), tap(_wipe, key), blocked=not can_wipe),
    ]


def drawing_pad(model: S, key: str, invitation: str = _DRAW_HERE) -> Element:
    strokes, (colour, width) = read_drawing(model.draft(key)), _pen(model, key)
    paths: Node = [stroke_path(stroke) for stroke in strokes]
    paper = h.drawing_pad(
        id=f"{key}-pad",
        role="img",
        aria_label=tr("Drawing pad, for a finger, a pen or a mouse"),
        data_input=changed(_add_stroke, key).attribute("text"),
        data_side=SIDE,
        data_ink=INKS[colour],
        data_width=PEN_WIDTHS[width],
    )[h.svg(viewBox=f"0 0 {SIDE} {SIDE}")[paths], not strokes and h.p[icon("pencil"), invitation]]
    can_undo = bool(strokes or model.draft(f"{key}-wiped"))
    return h.div(class_="pad")[paper, _tools(key, colour, width, can_undo, bool(strokes))]
