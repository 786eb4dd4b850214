"""Choosing the picture of the open scene, or of the cover."""

import htpy as h
from htpy import Element

from storytable.u import adventures as adv
from storytable.u.adventures.editing.cover import picture_in, with_picture
from storytable.u.adventures.scenes import BACKDROPS
from storytable.u.adventures.twine.syntax import MAX_EMOJI
from storytable_web.kit.runtime.messages import Message, handler
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, Step, World, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, row
from storytable_web.kit.widgets.pictures import backdrop, sticker
from storytable_web.u.adventures.parts import picture
from storytable_web.u.editor.model import Authoring
from storytable_web.u.editor.update_lines import with_lines

_STICKERS = {
    "👻": "Ghost", "🐉": "Dragon", "🤖": "Robot", "👽": "Alien", "🧙": "Wizard", "👵": "Old woman",
    "🐺": "Wolf", "🐐": "Goat", "🏰": "Castle", "🏠": "House", "🚪": "Door", "🚀": "Rocket",
    "🔑": "Key", "📦": "Parcel", "💎": "Jewel", "👑": "Crown", "🔥": "Fire", "🎂": "Cake",
}  # fmt: skip


def _passage(model: Authoring, for_cover: bool) -> str:
    return model.work.setting if for_cover else model.scene


@handler
def _set_picture(model: Authoring, world: World, for_cover: bool, chosen: adv.Picture) -> Step[Authoring]:
    name = _passage(model, for_cover)
    return with_lines(model, world, name, with_picture(model.lines_of(name), chosen))


def _chosen(model: Authoring, for_cover: bool) -> adv.Picture:
    return picture_in(model.lines_of(_passage(model, for_cover)))


@handler
def _set_backdrop(model: Authoring, world: World, for_cover: bool, name: str) -> Step[Authoring]:
    return _set_picture(model, world, for_cover, adv.Picture(name, _chosen(model, for_cover).emoji))


@handler
def _toggle_sticker(model: Authoring, world: World, for_cover: bool, emoji: str) -> Step[Authoring]:
    scenery, had = _chosen(model, for_cover)
    stickers = [each for each in had if each != emoji] if emoji in had else [*had[: MAX_EMOJI - 1], emoji]
    return _set_picture(model, world, for_cover, adv.Picture(scenery, tuple(stickers)))


@region
def _option(name: str, emoji: str, message: Message, chosen: bool) -> Element:
    face = sticker(emoji) if emoji else backdrop(name)
    return button(
        face, message, id=f"picture-{name.replace(' ', '-')}", name=name, pressed=chosen, repeat=True
    )


def picture_dialog(model: Authoring, for_cover: bool) -> Dialog:
    chosen = _chosen(model, for_cover)
    stickers = [
        _option(name, emoji, tap(_toggle_sticker, for_cover, emoji), emoji in chosen.emoji)
        for emoji, name in _STICKERS.items()
    ]
    places = [
        _option(name, "", tap(_set_backdrop, for_cover, name), name == chosen.backdrop) for name in BACKDROPS
    ]
    body = [
        h.div(class_="editor-picture")[picture(chosen)],
        h.div(class_="editor-options", role="group", aria_label="Stickers", data_arrows=True)[stickers],
        h.div(class_="editor-options", role="group", aria_label="Places", data_arrows=True)[places],
        row(
            button("No picture", tap(_set_picture, for_cover, adv.Picture()), look="quiet"),
            button("Done", tap(dialogs.close), look="primary"),
            look="end",
        ),
    ]
    return Dialog("Picture", body, "picture-dialog", wide=True)
