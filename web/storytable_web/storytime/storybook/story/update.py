"""Opening a story, and its handlers."""

from dataclasses import replace

from storytable.language import tr
from storytable.words import tidy
from storytable_web.kit.files import file_name
from storytable_web.kit.runtime.effects import (
    Announce,
    Copy,
    Delete,
    Download,
    Focus,
    Go,
    IfSaved,
    Save,
    Toast,
)
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.storytime import show
from storytable_web.storytime.storybook import export, routes
from storytable_web.storytime.storybook.png import as_picture
from storytable_web.storytime.storybook.search import find
from storytable_web.storytime.storybook.storage import DELETED, MAX_TITLE, STORIES
from storytable_web.storytime.storybook.story.model import Reading, Sharing, Way


def open(world: World, rest: str) -> Reading:
    rest, origin = routes.read_origin(rest)
    id, wanted = routes.read_filtered(rest)
    kept = world.store.need(STORIES, id)
    if origin:
        return Reading(kept, id, origin=origin)
    ids = ["", *find(world.store, wanted), ""]
    if id not in ids:
        return Reading(kept, id, wanted)
    return Reading(kept, id, wanted, ids[ids.index(id) - 1], ids[ids.index(id) + 1])


@handler
def play(model: Reading, world: World, voice: bool) -> Step[Reading]:
    kept = model.kept
    return show.start(model, world, kept.told, kept.backdrop, kept.players, tap(_played, voice), voice)


@handler
def _played(model: Reading, world: World, voice: bool) -> Step[Reading]:
    return Step(model, Focus(tap(play, voice).id))


@handler
def favourite(model: Reading, world: World) -> Step[Reading]:
    kept = model.kept._replace(favourite=not model.kept.favourite)
    return Step(replace(model, kept=kept), Save(STORIES, model.id, kept))


@handler
def rename(model: Reading, world: World) -> Step[Reading]:
    kept = model.kept._replace(title=tidy(model.draft("title", model.kept.title))[:MAX_TITLE].rstrip())
    said = Announce(tr("The title is now {title}.", title=kept.name))
    return Step(replace(model.closed(), kept=kept), Save(STORIES, model.id, kept), said)


@handler
def delete(model: Reading, world: World) -> Step[Reading]:
    back = model.origin or routes.list_at(model.older or model.newer, model.wanted)
    return Step(model, Delete(STORIES, model.id, DELETED), Go(back, replace=True))


@handler
def keep(model: Reading, world: World) -> Step[Reading]:
    id = world.new_id()
    there = Go(routes.story(id), replace=True)
    return Step(model, Save(STORIES, id, model.kept), IfSaved(Toast(tr("Kept in your storybook."))), there)


@handler
def make_picture(model: Reading, world: World) -> Step[Reading]:
    picture = as_picture(model.kept, world.date(model.kept.at), model.names)
    return Step(model, picture, Announce(tr("Making the picture.")))


@handler
def with_names(model: Reading, world: World, on: bool) -> Reading:
    return replace(model, names=on)


@handler
def share(model: Reading, world: World, way: Way) -> Reading:
    kept, date, address = model.kept, world.date(model.kept.at), world.device.address
    match way:
        case Way.LINK:
            text = export.as_link(kept, address, model.names)
        case Way.BLOG:
            text = export.as_snippet(kept, date, address, model.names)
        case Way.TEXT:
            text = export.as_text(kept, date, model.names)
    return model.showing(Sharing(way, text))


@handler
def copy(model: Reading, world: World) -> Step[Reading]:
    return Step(model, Copy(model.dialog.text) if isinstance(model.dialog, Sharing) else None)


@handler
def save_text(model: Reading, world: World) -> Step[Reading]:
    text = export.as_text(model.kept, world.date(model.kept.at), model.names)
    return Step(model, Download(file_name(model.kept.name, "txt"), text, "text/plain;charset=utf-8"))
