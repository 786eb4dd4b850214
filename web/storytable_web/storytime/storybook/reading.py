"""A story's own screen, whether it is in the storybook or has arrived in a link."""

from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable.words import tidy
from storytable_web.kit.effects import Announce, Copy, Delete, Download, Go, Reveal, Save, Toast
from storytable_web.kit.fields import copy_field
from storytable_web.kit.files import file_name
from storytable_web.kit.legacy import Message, dialog, say, text_field
from storytable_web.kit.screen import Page, Screen, Step, World
from storytable_web.kit.widgets import button, column, icon, icon_button, link, note, row
from storytable_web.storytime import aloud
from storytable_web.storytime.storybook import leaving, paths, spread
from storytable_web.storytime.storybook.contents import DELETED
from storytable_web.storytime.storybook.finding import Filter, every_story, find
from storytable_web.storytime.storybook.picture import as_picture
from storytable_web.storytime.storybook.storage import MAX_TITLE, STORIES, Kept

_LONG_LINK = 2000


class Way(NamedTuple):
    """A way for a story to leave by the clipboard."""

    title: str
    advice: str
    label: str


_WAYS = {
    "text": Way("As text", "Paste it into a message or a document, or keep it as a file.", "The text"),
    "link": Way(
        "As a link",
        "The link itself holds the story and the players’ names. Whoever opens it can read it and keep it.",
        "The link",
    ),
    "snippet": Way(
        "For a blog",
        "Paste this into a post’s HTML, or into a “Custom HTML” block. It needs no script or style sheet.",
        "The HTML",
    ),
}


class Reading(NamedTuple):
    """`id` is empty for a story from a link. `newer` and `older` are its neighbours in the list."""

    kept: Kept
    id: str = ""
    wanted: Filter = Filter()
    newer: str = ""
    older: str = ""
    speaking: int = -1
    draft: str | None = None  # of a title
    way: str = ""
    outgoing: str = ""


def _open(world: World, rest: str) -> Reading:
    id, wanted = paths.read_place(rest)
    kept = world.store.need(STORIES, id)
    ids = ["", *[glance.id for glance in find(world.store, wanted)], ""]
    if id not in ids:
        return Reading(kept, id, wanted)
    return Reading(kept, id, wanted, ids[ids.index(id) - 1], ids[ids.index(id) + 1])


def _twin(kept: Kept, world: World) -> str:
    """The same story, if the storybook has it already."""
    for glance in every_story(world.store):
        other = world.store.readable(STORIES, glance.id) if glance.at == kept.at else None
        if other and other.story == kept.story:
            return glance.id
    return ""


def _view(model: Reading, world: World) -> Page:
    kept = model.kept
    listening = " storybook-listening" if model.speaking >= 0 else ""
    read = h.div(class_=f"storybook-aloud{listening}")[aloud.aloud_button(model.speaking)]
    cards = spread.cards(kept, model.speaking)
    if model.id:
        top, offer = _top(paths.list_route(model.id, model.wanted), kept.favourite), None
        beside: Node = [
            h.div(class_="storybook-doing")[read, _ways_out(model.id)],
            cards,
            _turning(model.newer, model.older, model.wanted),
        ]
    else:
        top, offer, beside = _SHARED_TOP, _offer(_twin(kept, world)), [read, cards, _INVITATION]
    page = spread.page(kept, world.date(kept.at), model.speaking)
    main = column(offer, h.div(class_="storybook-spread")[page, h.div[beside]], look="wide")
    return Page(kept.name, [top, main, _dialog(model)])


def _bar(back: str, *tools: Node) -> Markup:
    # The screen's heading is on the page itself, so this is a top bar without one.
    return Markup(
        h.header(class_="top-bar storybook-bar")[
            link("Storybook", back, "arrow-left"), h.div(class_="tools")[tools]
        ]
    )


@lru_cache(maxsize=8)
def _top(back: str, favourite: bool) -> Markup:
    return _bar(
        back,
        icon_button(
            "heart", "Favourite", "favourite", look="storybook-heart", pressed=favourite, repeat=True
        ),
        icon_button("pencil", "Change the title", "rename"),
        icon_button("trash-2", "Delete this story", "delete"),
    )


_SHARED_TOP = _bar(paths.BOOK)
_INVITATION = h.section(class_="panel")[
    h.h2["Tell one of your own"],
    h.p["This story was made in StoryTime, a card game for 2 to 8. You can play it here, on one device."],
    row(link("Play StoryTime", "/storytime/new", "play")),
]


def _offer(twin: str) -> Node:
    if twin:
        words = "This story is in your storybook."
        action = link("Open it there", paths.story_route(twin), "book-open", look="primary")
    else:
        words = "Somebody has sent you a story."
        action = button("Keep it in my storybook", "keep", "book-heart", look="primary")
    return h.div(class_="storybook-offer")[h.p[icon("mail-open"), " ", words], action]


_WAY_BUTTONS = Markup(
    h.fragment[
        button("Picture", "picture", "image"),
        button("Link", say("way", "link"), "link"),
        button("Text", say("way", "text"), "text"),
        button("Blog", say("way", "snippet"), "code"),
    ]
)


@lru_cache(maxsize=8)
def _ways_out(id: str) -> Markup:
    ways = h.div(class_="storybook-ways", role="group", aria_label="Share it")
    return Markup(
        h.fragment[
            link("Play this as an adventure", f"/adventure/{id}", "dices"),
            ways[_WAY_BUTTONS, link("Print", paths.booklet_route([id]), "printer")],
        ]
    )


@lru_cache(maxsize=8)
def _turning(newer: str, older: str, wanted: Filter) -> Markup:
    links = [
        link(label, paths.story_route(id, wanted), symbol, look="quiet")
        for id, label, symbol in [
            (newer, "Newer story", "chevron-left"),
            (older, "Older story", "chevron-right"),
        ]
        if id
    ]
    return Markup(h.nav(class_="storybook-pager", aria_label="More stories")[links] if links else "")


def _dialog(model: Reading) -> Node:
    if model.draft is not None:
        field = text_field(
            "Title",
            "draft",
            model.draft,
            most=MAX_TITLE,
            placeholder=model.kept._replace(title="").name,
            detail="Leave it empty, and the story names itself.",
            autofocus=True,
        )
        actions = row(button("Save", look="primary"), button("Cancel", "close", id="cancel-title"))
        form = h.form(class_="storybook-form", data_submit="title")[field, actions]
        return dialog("Change the title", "close", form, id="rename")
    if not model.way:
        return None
    way = _WAYS[model.way]
    risky = model.way == "link" and len(model.outgoing) > _LONG_LINK
    return dialog(
        way.title,
        "close",
        h.p[way.advice],
        risky and note("This link is long, and some chat and mail apps may cut it short.", look="warning"),
        copy_field(way.label, model.outgoing, "outgoing", lines={"text": 7, "link": 1}.get(model.way, 4)),
        row(
            button("Copy", "copy", "copy", look="primary"),
            model.way == "text" and button("Save as a file", "save-text", "download"),
        ),
        id=f"way-{model.way}",
    )


READING = Screen(_open, _view)
SHARED = Screen(lambda world, code: Reading(leaving.from_link(code)), _view)
SHARED.handlers = READING.handlers


@READING.on("aloud")
def _aloud(model: Reading, message: Message, world: World) -> Step[Reading]:
    speaking, effect = aloud.toggle(model.kept.story, model.speaking, world)
    return Step(model._replace(speaking=speaking), effect, Reveal("do-aloud"))


@READING.on("spoke")
def _spoke(model: Reading, message: Message, world: World) -> Step[Reading]:
    at = message.number()
    if at < 0:
        return Step(model._replace(speaking=-1), Reveal("do-aloud"))
    return Step(model._replace(speaking=at), Reveal(spread.card_id(at)))


def _changed(model: Reading, kept: Kept, *said: Announce) -> Step[Reading]:
    return Step(model._replace(kept=kept, draft=None), Save(STORIES, model.id, kept), *said)


@READING.on("favourite")
def _favourite(model: Reading, message: Message, world: World) -> Step[Reading]:
    return _changed(model, model.kept._replace(favourite=not model.kept.favourite))


@READING.on("rename")
def _rename(model: Reading, message: Message, world: World) -> Reading:
    return model._replace(draft=model.kept.title)


@READING.on("draft")
def _draft(model: Reading, message: Message, world: World) -> Reading:
    return model if model.draft is None else model._replace(draft=message.value)


@READING.on("title")
def _title(model: Reading, message: Message, world: World) -> Step[Reading]:
    kept = model.kept._replace(title=tidy(model.draft or "")[:MAX_TITLE].rstrip())
    return _changed(model, kept, Announce(f"The title is now {kept.name}."))


@READING.on("delete")
def _delete(model: Reading, message: Message, world: World) -> Step[Reading]:
    back = paths.list_route(model.older or model.newer, model.wanted)
    return Step(model, Delete(STORIES, model.id, DELETED), Go(back, replace=True))


@READING.on("keep")
def _keep(model: Reading, message: Message, world: World) -> Step[Reading]:
    id = world.new_id()
    there = Go(paths.story_route(id), replace=True)
    return Step(model, Save(STORIES, id, model.kept), Toast("Kept in your storybook."), there)


@READING.on("picture")
def _picture(model: Reading, message: Message, world: World) -> Step[Reading]:
    return Step(model, as_picture(model.kept, world.date(model.kept.at)), Announce("Making the picture."))


@READING.on("way")
def _way(model: Reading, message: Message, world: World) -> Reading:
    kept, date, address = model.kept, world.date(model.kept.at), world.device.address
    match way := message.text():
        case "link":
            outgoing = leaving.as_link(kept, address)
        case "snippet":
            outgoing = leaving.as_snippet(kept, date, address)
        case _:
            outgoing = leaving.as_text(kept, date)
    return model._replace(way=way, outgoing=outgoing)


@READING.on("copy")
def _copy(model: Reading, message: Message, world: World) -> Step[Reading]:
    return Step(model, Copy(model.outgoing))


@READING.on("save-text")
def _save_text(model: Reading, message: Message, world: World) -> Step[Reading]:
    return Step(
        model, Download(file_name(model.kept.name, "txt"), model.outgoing, "text/plain;charset=utf-8")
    )


@READING.on("close")
def _close(model: Reading, message: Message, world: World) -> Reading:
    return model._replace(draft=None, way="", outgoing="")
