"""The one dialog in which a picture is chosen: a sticker, a drawing, or a photo from the device.

What it is in the middle of is kept in drafts. static/js/photos.js shrinks a photo before it comes here.
"""

from dataclasses import replace
from typing import Any, NamedTuple

import htpy as h
from htpy import Element, Node

from storytable.drawings import BadPicture, is_drawing
from storytable.language import tr, trc
from storytable.photos import sound_photo
from storytable.pictures import emoji_in
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.runtime.messages import Input, Message, handler, read_message
from storytable_web.kit.runtime.model import S
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, World, changed, tap
from storytable_web.kit.widgets import dialogs, picture_list
from storytable_web.kit.widgets.controls import button, flag, icon, row
from storytable_web.kit.widgets.drawing_pad import drawing_pad, drawn_on, pad_keys
from storytable_web.kit.widgets.fields import text_field
from storytable_web.kit.widgets.paging import Paged, steps_through
from storytable_web.kit.widgets.pictures import drawing_class, sticker

SCENE_PHOTO, FACE_PHOTO = 800, 256  # pixels, along the longer side

_PAGE = 48
_SEARCH, _AT, _DRAWING = _OWN_DRAFTS = "picture-search", "picture-page", "picture-on-pad"
_NO_ROOM = tr("There is no room for this photo, since storage is full. Make room under Saves and backup.")
_NO_PICTURE = tr(
    "That file is no picture that this browser can open. Choose a photo, such as a JPEG or a PNG."
)
_PHOTO_FAULTS = {
    "empty": tr("That file is empty."),
    "large": tr("That file is larger than the limit of 50 MB."),
}


class PictureRequest(NamedTuple):
    """`chosen` gets the picture, or "" for none. It closes the dialog, unless more may be chosen."""

    chosen: Input[str]
    now: tuple[str, ...] = ()  # the pictures that it has so far
    pad: str = ""  # the key of its drawing in progress. Without one, nothing can be drawn
    photo: int = 0  # `SCENE_PHOTO` or `FACE_PHOTO`. Without one, it takes no photo
    about: str = ""  # stickers that share a word with this come first
    remove: str = tr("No picture")  # the button that sends ""
    close: Message = tap(dialogs.close)


def _without(model: S, *keys: str) -> S:
    kept = {key: text for key, text in model.dialog_drafts.items() if key not in keys}
    return replace(model.without_drafts(*keys), dialog_drafts=kept)


def _pass_on(model: S, world: World, attribute: str, picture: str = "") -> Any:
    function, arguments = read_message(attribute, picture)
    return function(_without(model, *_OWN_DRAFTS), world, *arguments)


@handler
def _search_pictures(model: S, world: World, words: str) -> S:
    return model.with_draft(_SEARCH, words).with_draft(_AT, "0")


@handler
def _turn_pictures(model: S, world: World, page: int) -> S:
    return model.with_draft(_AT, str(page))


@handler
def _pick(model: S, world: World, emoji: str, chosen: str) -> Any:
    return _pass_on(model, world, chosen, emoji)


@handler
def _open_pad(model: S, world: World, pad: str, drawing: str) -> S:
    """With the drawing that was set aside, or else the one that it has."""
    return model.with_draft(_DRAWING, "yes").with_draft(pad, model.draft(pad) or drawing)


@handler
def _leave_pad(model: S, world: World) -> S:
    return _without(model, _DRAWING)


@handler
def _use_drawing(model: S, world: World, pad: str, chosen: str) -> Any:
    if not model.draft(_DRAWING):
        return model
    if not (picture := drawn_on(model, pad)):
        raise BadPicture(tr("Draw something first."))
    return _pass_on(_without(model, *pad_keys(pad)), world, chosen, picture)


@handler
def _use_photo(model: S, world: World, address: str, chosen: str) -> Any:
    if not (photo := sound_photo(address)):
        raise BadPicture(_PHOTO_FAULTS.get(address, _NO_PICTURE))
    if not world.store.has_room_for(photo):
        raise BadPicture(_NO_ROOM)
    return _pass_on(model, world, chosen, photo)


@handler
def _close_picker(model: S, world: World, pad: str, close: str) -> Any:
    """A drawing in progress is kept for next time."""
    aside = {key: model.draft(key) for key in pad_keys(pad) if key in model.dialog_drafts}
    return _pass_on(replace(model, drafts={**model.drafts, **aside}), world, close)


@memo
def _offers(search: str, about: str) -> list[tuple[str, str]]:
    if typed := emoji_in(search):
        return [(emoji, picture_list.names().get(emoji, emoji)) for emoji in dict.fromkeys(typed)]
    return picture_list.search(search) if search.strip() else picture_list.suited_to(about)


@region
def _offer(emoji: str, name: str, had: bool, chosen: str) -> Element:
    return h.button(
        id=f"pick-{drawing_class(emoji)}",
        type="button",
        class_="button quiet",
        title=name,
        data_tap=tap(_pick, emoji, chosen).attribute,
        aria_label=name,
        aria_pressed=flag(had),
    )[sticker(emoji)]


def _photo_button(side: int, chosen: str) -> Element:
    # No `accept`: an iPad greys out unusual extensions.
    sent = changed(_use_photo, chosen).attribute("text")
    field = h.input(id="picture-photo", class_="unseen", type="file", data_file=sent, data_photo=side)
    return h.label(class_="button")[field, icon("camera"), h.span[tr("Photo")]]


def _stickers(model: S, request: PictureRequest, chosen: str) -> Node:
    search = model.draft(_SEARCH)
    paged = Paged(_offers(search, request.about), int(model.draft(_AT, "0")), _PAGE)
    offers = [_offer(emoji, name, emoji in request.now, chosen) for emoji, name in paged.items]
    field = text_field(
        tr("Search the pictures"),
        changed(_search_pictures),
        search,
        placeholder=tr("Search, as in “cat”"),
        hide_label=True,
        most=60,
    )
    to_pad = tap(_open_pad, request.pad, next(filter(is_drawing, request.now), ""))
    return [
        h.div(class_="picker-search")[
            field,
            bool(request.pad)
            and button(trc("picture", "Draw"), to_pad, "pencil", name=tr("Draw your own"), id="picture-draw"),
            bool(request.photo) and _photo_button(request.photo, chosen),
        ],
        h.div(class_="picker-stickers", data_arrows=True)[
            offers or h.p(class_="dim")[tr("No picture has that name. Try another word, or type any emoji.")]
        ],
        row(
            paged.pager(changed(_turn_pictures), steps_through(tr("Pictures"))),
            any(request.now) and button(request.remove, tap(_pick, "", chosen), "x", id="picture-remove"),
            look="spread",
        ),
    ]


def closing(request: PictureRequest) -> Message:
    return tap(_close_picker, request.pad, request.close.attribute)


def picture_picker(model: S, title: str, request: PictureRequest, above: Node = None) -> Dialog:
    chosen, pad, close = request.chosen.attribute("text"), request.pad, closing(request)
    if not model.draft(_DRAWING):
        return Dialog(title, [above, _stickers(model, request, chosen)], "pictures", wide=True, close=close)
    actions = row(
        button(tr("Back"), tap(_leave_pad), "arrow-left", look="quiet", name=tr("Back to the stickers")),
        button(
            tr("Use this drawing"), tap(_use_drawing, pad, chosen), "check", look="primary", id="use-drawing"
        ),
        look="spread",
    )
    return Dialog(tr("Draw a picture"), [drawing_pad(model, pad), actions], "drawing", close=close)
