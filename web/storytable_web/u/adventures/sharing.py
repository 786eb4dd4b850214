"""Ways for an adventure to leave the device: a link, a Twee file, a frame in a blog, or a website."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from storytable.language import tr
from storytable.u import adventures as adv
from storytable_web.kit.embedding import frame_html, only_here
from storytable_web.kit.links import BadLink, link_to, pack, too_long
from storytable_web.kit.publishing.panels import blog_panel, download_website, website_button, website_panel
from storytable_web.kit.publishing.website import Publication
from storytable_web.kit.runtime.effects import Copy, Share
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.routes import Route
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, tap
from storytable_web.kit.widgets.controls import button, column, note, panel, row, top_bar
from storytable_web.kit.widgets.fields import copy_field
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.parts import authored
from storytable_web.u.adventures.storage import adventure_at, export, is_made_up, named_by
from storytable_web.u.editor.routes import editor

_PITCH = tr("An adventure in which you are the hero.")


class Sharing(NamedTuple):
    key: str
    back: Route
    adventure: adv.Adventure
    link: str = ""
    snippet: str = ""
    problem: str = ""  # why there is neither


def publication(adventure: adv.Adventure) -> Publication:
    twee, cover, lacks_dice = adv.to_twee(adventure), adventure.cover, not adventure.has_dice
    return Publication(
        adventure.title, _PITCH, twee, routes.WEBSITE, "u", "adventure", cover, lacks_dice, adventure.language
    )


def _open(world: World, rest: str) -> Sharing:
    key, _, origin = rest.partition("/")
    back = editor(key) if origin == "editor" else routes.heroes(key)
    adventure, address = adventure_at(world.store, key), world.device.address
    try:
        code = key if named_by(key) else pack(adventure.twee)
    except BadLink as error:
        return Sharing(key, back, adventure, problem=str(error))
    route = routes.heroes(key) if code == key else routes.shared(code)
    source = world.device.poster_address + publication(adventure).poster(code)
    return Sharing(key, back, adventure, link_to(address, route), frame_html(source, adventure.title))


@handler
def _share_link(model: Sharing, world: World) -> Step[Sharing]:
    return Step(model, Share(link=model.link))


@handler
def _copy_snippet(model: Sharing, world: World) -> Step[Sharing]:
    return Step(model, Copy(model.snippet))


@handler
def _export(model: Sharing, world: World) -> Step[Sharing]:
    return Step(model, export(model.adventure))


@handler
def _download_website(model: Sharing, world: World) -> Step[Sharing]:
    return download_website(model, publication(model.adventure))


def _by_link(model: Sharing) -> Node:
    inside = tr("The story travels inside the link, so nothing is uploaded. After a change, send a new link.")
    download = tap(_download_website)
    as_file = button(tr("Save a file"), tap(_export), "download", id="link-file")
    link = panel(
        tr("Send a link"),
        not named_by(model.key) and h.p[inside],
        is_made_up(model.key) and h.p[tr("Your friend gets the same story, with the same truth to find.")],
        copy_field(tr("Link to this adventure"), model.link, "adventure-link"),
        row(button(tr("Share the link"), tap(_share_link), "share-2", look="primary")),
        too_long(model.link, as_file, website_button(download, "link-website")),
    )
    poster = tr("Your readers see a small poster. When they press Play, this adventure starts in its place.")
    return link, blog_panel(poster, model.snippet, tap(_copy_snippet), download)


def _view(model: Sharing, world: World) -> Page:
    file = panel(
        tr("Save a file"),
        h.p[tr("A Twee file can be imported here, or opened in Twine as the start of a story of your own.")],
        row(button(tr("Export as Twee"), tap(_export), "download")),
    )
    ways = note(model.problem, "circle-alert", "warning") if model.problem else _by_link(model)
    body = column(only_here(world.device), ways, website_panel(tap(_download_website)), file, look="narrow")
    title = model.adventure.title
    bar = top_bar(tr_html("Share {title}", title=authored(model.adventure, title)), model.back)
    return Page(tr("Share {title}", title=title), [bar, body])


SCREEN = Screen(_open, _view)
