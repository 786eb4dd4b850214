"""Choosing the picture of the open scene, or of the cover: a place, and the things that stand in it."""

import htpy as h
from htpy import Element, Node

from storytable.drawings import is_drawing
from storytable.language import tr
from storytable.photos import is_photo
from storytable.pictures import BACKDROPS
from storytable.u import adventures as adv
from storytable.u.adventures.editing.cover import picture_in, with_picture, with_thing
from storytable.u.adventures.editing.lines import PROSE, first
from storytable.u.adventures.editing.overview import picture_at
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, Step, World, changed, tap
from storytable_web.kit.widgets import picture_list
from storytable_web.kit.widgets.controls import button, icon, row
from storytable_web.kit.widgets.picture_picker import SCENE_PHOTO, PictureRequest, closing, picture_picker
from storytable_web.kit.widgets.pictures import backdrop, sticker
from storytable_web.u.adventures.parts import picture
from storytable_web.u.editor.model import Authoring
from storytable_web.u.editor.update_lines import with_lines


def _passage(model: Authoring, for_cover: bool) -> str:
    return model.work.setting if for_cover else model.scene


def _chosen(model: Authoring, for_cover: bool) -> adv.Picture:
    return picture_in(model.lines_of(_passage(model, for_cover)))


def _showing(model: Authoring, world: World, for_cover: bool, chosen: adv.Picture) -> Step[Authoring]:
    name = _passage(model, for_cover)
    return with_lines(model, world, name, with_picture(model.lines_of(name), chosen))


@handler
def _set_backdrop(model: Authoring, world: World, for_cover: bool, name: str) -> Step[Authoring]:
    return _showing(model, world, for_cover, _chosen(model, for_cover)._replace(backdrop=name))


@handler
def _add_thing(model: Authoring, world: World, thing: str, for_cover: bool) -> Step[Authoring]:
    """With nothing, the whole picture goes."""
    chosen = with_thing(_chosen(model, for_cover), thing) if thing else adv.Picture()
    return _showing(model, world, for_cover, chosen)


@handler
def _remove_thing(model: Authoring, world: World, for_cover: bool, at: int) -> Step[Authoring]:
    scenery, things = _chosen(model, for_cover)
    return _showing(model, world, for_cover, adv.Picture(scenery, things[:at] + things[at + 1 :]))


def _removing(thing: str) -> str:
    if is_photo(thing) or is_drawing(thing):
        return tr("Take out the photo") if is_photo(thing) else tr("Take out the drawing")
    return tr("Take out: {picture}", picture=picture_list.names().get(thing, thing))


@region
def _places(for_cover: bool, chosen: str) -> Element:
    return h.div(class_="editor-options", role="group", aria_label=tr("Places"), data_arrows=True)[
        [
            button(
                backdrop(name),
                tap(_set_backdrop, for_cover, name),
                name=picture_list.BACKDROP_NAMES[name],
                pressed=name == chosen,
            )
            for name in BACKDROPS
        ]
    ]


def picture_dialog(model: Authoring, for_cover: bool) -> Dialog:
    chosen, name = _chosen(model, for_cover), _passage(model, for_cover)
    words = first(model.lines_of(name), PROSE)
    pad, about = f"drawing-{name.encode().hex()}", words.text if words else ""
    request = PictureRequest(changed(_add_thing, for_cover), chosen.emoji, pad, SCENE_PHOTO, about)
    things = [
        button([sticker(each), icon("x")], tap(_remove_thing, for_cover, at), name=_removing(each))
        for at, each in enumerate(chosen.emoji)
    ]
    done = button(tr("Done"), closing(request), "check", look="primary", id="picture-done")
    shown = chosen if for_cover else picture_at(model.work, model.overview, name, chosen)
    above: Node = [
        h.div(class_="editor-composing")[picture(shown), row(things, done)],
        _places(for_cover, chosen.backdrop),
    ]
    return picture_picker(model, tr("Picture"), request, above)
