"""Finding a scene: on the map, in the list, or by what is left to finish."""

import json
import zlib
from collections.abc import Callable, Mapping
from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from storytable.language import tr, trc, trn
from storytable.u.adventures.editing.overview import StoryOverview, scenes_near
from storytable.u.adventures.editing.review import Finding
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.runtime.messages import Message
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import changed, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, isolated, menu, row
from storytable_web.kit.widgets.fields import text_field
from storytable_web.kit.widgets.paging import Paged, steps_through
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.kit.widgets.sentences import quoting
from storytable_web.u.adventures import routes as adventures
from storytable_web.u.editor.model import Authoring, EditorDialog
from storytable_web.u.editor.scene_page import x_name
from storytable_web.u.editor.update import add_scene, bring_back, leave_for, open_scene, search, turn_list
from storytable_web.u.editor.words import attribute_words

_WHOLE_MAP = 24  # A longer story's map shows the scenes round the open one.
_NEAR = 10
_PAGE = 12


class SceneTile(NamedTuple):
    name: str
    emoji: str
    detail: str
    look: str
    quote: str = ""  # the author's words in the detail


def _tile(
    name: str, overview: StoryOverview, start: str, x: str, findings: Mapping[str, list[Finding]]
) -> SceneTile:
    scene = overview.scenes[name]
    emoji = scene.emoji or (
        "🎲" if scene.attribute else "🏁" if scene.ends else "🔑" if scene.clues else "📄"
    )
    if name in findings:
        return SceneTile(name, emoji, findings[name][0].label, "editor-unfinished")
    if scene.ends:
        return SceneTile(
            name,
            emoji,
            tr("Good ending") if scene.ends_well else trc("kind of scene", "Ending"),
            "editor-ends",
        )
    clue = next((words for _, words in scene.clues if words), "")
    gives = clue and tr("Gives: {clue}", clue=clue)
    return SceneTile(
        name,
        emoji,
        trc("first scene", "Start") if name == start else attribute_words(scene.attribute, x) or gives,
        "",
        x if scene.attribute else clue,
    )


def _key(name: str) -> str:
    return f"{zlib.crc32(name.encode()):08x}"


@region
def _node(tile: SceneTile, message: Message, is_open: bool, place: str, language: str) -> Element:
    name, detail = h.b(dir="auto", lang=language)[tile.name], quoting(tile.detail, language, tile.quote)
    return h.button(
        id=f"{place}-{_key(tile.name)}",
        class_=f"sheet editor-node {tile.look}",
        type="button",
        data_tap=message.attribute,
        data_node=_key(tile.name),
        aria_current="true" if is_open else None,
    )[sticker(tile.emoji), h.span(class_="words")[name, " ", h.small[detail]]]


@region
def _map(
    overview: StoryOverview,
    scene: str,
    start: str,
    x: str,
    findings: Mapping[str, list[Finding]],
    language: str,
) -> Element:
    """static/js/scene-map.js places the buttons, and draws the paths between them."""
    is_whole = len(overview.scenes) <= _WHOLE_MAP
    near = overview.scenes if is_whole else scenes_near(overview, scene, _NEAR)
    names = sorted(near, key=lambda name: name != start) if is_whole else sorted(near)
    paths = [
        (_key(name), _key(target), kind)
        for name in names
        for target, kind in overview.scenes[name].paths
        if target in near and target != name
    ]
    graph = json.dumps({"nodes": [_key(name) for name in names], "paths": paths}, separators=(",", ":"))
    nodes = [
        _node(
            _tile(name, overview, start, x, findings), tap(open_scene, name), name == scene, "node", language
        )
        for name in names
    ]
    return h.div(class_="editor-map")[
        not is_whole and h.p(class_="dim")[tr("These are the nearest scenes. The List has them all.")],
        h.scene_map(
            id="map",
            role="group",
            aria_label=trc("of scenes", "Map"),
            data_graph=graph,
            data_open=_key(scene),
        )[nodes],
    ]


def scene_map(model: Authoring) -> Node:
    return _map(
        model.overview, model.scene, model.work.start, x_name(model), model.review.by_scene, model.language
    )


@memo
def _matching(overview: StoryOverview, words: str) -> list[str]:
    return [name for name in overview.scenes if words in name.casefold()]


@region
def _search(words: str) -> Element:
    return text_field(
        tr("Find a scene"), changed(search), words, placeholder=tr("Find a scene"), hide_label=True
    )


def scenes_to_tap(model: Authoring, message: Callable[[str], Message], place: str) -> Node:
    """A page of them. In a long story, a box finds them by name."""
    words = model.draft("search")
    is_long = len(model.overview.scenes) > _PAGE
    paged = Paged(
        _matching(model.overview, words.casefold().strip() if is_long else ""), model.list_page, _PAGE
    )
    about = model.overview, model.work.start, x_name(model), model.review.by_scene
    nodes = [
        h.li[_node(_tile(name, *about), message(name), name == model.scene, place, model.language)]
        for name in paged.items
    ]
    return [
        is_long and _search(words),
        h.ul(class_="editor-list")[nodes]
        if nodes
        else h.p(class_="dim")[tr("No scene has that in its name.")],
        paged.pager(changed(turn_list), steps_through(tr("Scenes"))),
    ]


def scene_list(model: Authoring) -> Node:
    gone = [
        button(
            isolated(name, model.language),
            tap(bring_back, name),
            "undo-2",
            detail=tr("Bring it back"),
            id=f"back-{_key(name)}",
        )
        for name, twee in reversed(list(model.deleted.items()))
        if not model.work.has(name) or model.work.text(name) != twee
    ]
    return [
        scenes_to_tap(model, lambda name: tap(open_scene, name), "listed"),
        row(button(tr("A new scene"), tap(add_scene), "plus")),
        bool(gone) and [h.h2[tr("Deleted scenes")], menu(gone)],
    ]


@region
def things_to_finish(
    id: str, findings: tuple[Finding, ...], scene: str, is_done: bool, language: str
) -> Element:
    """It names one in another scene, since those of the open scene are on its page."""
    if not findings:
        playing = button(tr("Play it all"), tap(leave_for, adventures.heroes(id)), "users", id="play-all")
        return h.div(class_="editor-status")[
            h.p[tr("Nothing left to finish.") if is_done else tr("Checking…")], playing
        ]
    next_one = next((each for each in findings if each.scene != scene), findings[0])
    return h.div(class_="editor-status editor-some")[
        button(
            trn("{n} thing to finish", "{n} things to finish", len(findings)),
            tap(dialogs.show, EditorDialog.FINDINGS),
            look="quiet",
            detail=[
                isolated(next_one.scene, language) if next_one.scene else tr("The story"),
                " · ",
                next_one.label,
            ],
        ),
        button(tr("Go there"), tap(open_scene, next_one.scene), id="go-there"),
    ]
