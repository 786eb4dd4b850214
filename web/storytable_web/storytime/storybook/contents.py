"""The list of stories: search, favourites, deleting, and choosing some for a booklet."""

from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable import StorytableError
from storytable.words import counted
from storytable_web.kit.effects import After, Announce, Delete, Effect, Focus, Go, Save, Toast
from storytable_web.kit.legacy import Message, id_for, say, text_field
from storytable_web.kit.screen import Page, Screen, Step, World
from storytable_web.kit.widgets import button, column, empty, icon, icon_button, link, row, top_bar
from storytable_web.storytime.storybook import paths
from storytable_web.storytime.storybook.finding import MAX_QUERY, Filter, Glance, every_story, find, words_of
from storytable_web.storytime.storybook.paths import MAX_CHOSEN
from storytable_web.storytime.storybook.storage import STORIES
from storytable_web.storytime.storybook.tiles import first_match, tile

PER_PAGE = 12
DELETED = "The story was deleted."
_SLICE = 15  # stories made ready between two frames
_FULL = f"A booklet holds up to {MAX_CHOSEN} stories."


class Contents(NamedTuple):
    wanted: Filter = Filter()
    page: int = 0
    chosen: frozenset[str] | None = None  # while choosing for a booklet


def _open(world: World, rest: str) -> Step[Contents]:
    """`rest` is empty, "at/..." or "choose/..."."""
    how, _, rest = rest.partition("/")
    get_ready = After(60, say("prepare", 0))
    if how == "choose":
        there = {glance.id for glance in every_story(world.store)}
        return Step(Contents(chosen=paths.read_chosen(rest) & there), get_ready)
    if how not in ("", "at"):
        raise StorytableError("There is no such page in the storybook.")
    id, wanted = paths.read_place(rest)
    ids = [glance.id for glance in find(world.store, wanted)] if id else []
    if id not in ids:
        return Step(Contents(wanted), get_ready)
    return Step(Contents(wanted, ids.index(id) // PER_PAGE), Focus(id_for(say("open", id))), get_ready)


def _pages(count: int) -> int:
    return max(1, -(-count // PER_PAGE))


def _page(model: Contents, count: int) -> int:
    return min(model.page, _pages(count) - 1)


def _view(model: Contents, world: World) -> Page:
    found = find(world.store, model.wanted)
    if not found and not world.store.entries(STORIES.name):
        return Page("Storybook", _EMPTY)
    page = _page(model, len(found))
    tiles = [_tile(glance, model, world) for glance in found[page * PER_PAGE : (page + 1) * PER_PAGE]]
    main = column(
        h.div(class_="storybook-finder", role="search")[
            _SEARCH_ICON,
            text_field(
                "Search the storybook",
                "search",
                model.wanted.query,
                most=MAX_QUERY,
                placeholder="Search words, players and decks",
                hide_label=True,
            ),
            _favourites_button(model.wanted.favourites),
        ],
        h.p(id="storybook-count", class_="dim", role="status")[_count(len(found), page, model.wanted)],
        h.ul(class_="storybook-tiles")[Markup("".join(tiles))] if found else _nothing_found(model.wanted),
        _pager(page, _pages(len(found))),
        model.chosen is not None and _choosing_bar(len(model.chosen), len(found)),
        look="wide storybook-contents",
    )
    return Page("Storybook", [_top(model.chosen is not None), main])


def _tile(glance: Glance, model: Contents, world: World) -> Markup:
    kept = world.store.readable(STORIES, glance.id)
    start = first_match(kept, model.wanted.query) if kept else 0
    chosen = None if model.chosen is None else glance.id in model.chosen
    return tile(glance.id, kept, world.date(kept.at) if kept else "", start, chosen)


def _count(count: int, page: int, wanted: Filter) -> str:
    words = counted(count, "favourite") if wanted.favourites else counted(count, "story", "stories")
    found = " found" if wanted.query.strip() else ""
    return words + found + (f" · page {page + 1} of {_pages(count)}" if count > PER_PAGE else "")


_SEARCH_ICON = icon("search")
_EMPTY = [
    top_bar("Storybook"),
    column(
        empty(
            "book-heart",
            "No stories yet. Every story that you finish in StoryTime is kept here, to read aloud and share.",
            link("Play StoryTime", "/storytime/new", "play", look="primary big"),
        ),
        look="narrow",
    ),
]


@lru_cache
def _top(choosing: bool) -> Markup:
    if choosing:
        return Markup(top_bar("Choose stories", "/", button("Cancel", "booklet", "x")))
    return Markup(top_bar("Storybook", "/", button("Booklet", "booklet", "printer")))


@lru_cache
def _favourites_button(on: bool) -> Markup:
    return Markup(button("Favourites", "favourites", "heart", pressed=on, repeat=True))


def _nothing_found(wanted: Filter) -> Node:
    show_all = button("Show every story", "everything")
    if wanted.query.strip():
        return empty("search-x", "Nothing matches. Try fewer words, or shorter ones.", show_all)
    return empty("heart", "No favourites yet. Tap the heart on a story that you love.", show_all)


@lru_cache
def _pager(page: int, pages: int) -> Markup:
    def to(number: int, label: str, symbol: str) -> Node:
        blocked = number == page or not 0 <= number < pages
        if symbol.startswith("chevrons"):
            return pages > 3 and icon_button(
                symbol, label, say("page", number), id=id_for(label), blocked=blocked
            )
        return button(label, say("page", number), symbol, id=id_for(label), blocked=blocked)

    steps = [
        to(0, "Newest", "chevrons-left"),
        to(page - 1, "Newer", "chevron-left"),
        to(page + 1, "Older", "chevron-right"),
        to(pages - 1, "Oldest", "chevrons-right"),
    ]
    return Markup(h.nav(class_="storybook-pager", aria_label="Pages")[steps] if pages > 1 else "")


@lru_cache
def _choosing_bar(chosen: int, found: int) -> Markup:
    return Markup(
        h.div(class_="storybook-choosing")[
            h.b(role="status")[f"{chosen} chosen" if chosen else "Tick the stories for your booklet"],
            row(
                button("All" if found <= MAX_CHOSEN else f"Newest {MAX_CHOSEN}", "all", blocked=not found),
                button("None", "none", blocked=not chosen),
                button("Next", "next", "arrow-right", look="primary", blocked=not chosen),
            ),
        ]
    )


CONTENTS = Screen(_open, _view)


@CONTENTS.on("prepare")
def _prepare(model: Contents, message: Message, world: World) -> Step[Contents]:
    """While the reader looks at the first page, fill the caches that searching and paging use."""
    start, glances = message.number(), every_story(world.store)
    for glance in glances[start : start + _SLICE]:
        words_of(glance.text)
        _tile(glance, Contents(), world)
    more = start + _SLICE < len(glances)
    return Step(model, *[After(0, say("prepare", start + _SLICE))] * more)


@CONTENTS.on("search")
def _search(model: Contents, message: Message, world: World) -> Contents:
    query = message.value[:MAX_QUERY]
    return model._replace(wanted=model.wanted._replace(query=query), page=0)


@CONTENTS.on("favourites")
def _favourites(model: Contents, message: Message, world: World) -> Contents:
    return model._replace(wanted=model.wanted._replace(favourites=not model.wanted.favourites), page=0)


@CONTENTS.on("everything")
def _everything(model: Contents, message: Message, world: World) -> Step[Contents]:
    return Step(model._replace(wanted=Filter(), page=0), Focus("storybook-count"))


@CONTENTS.on("page")
def _turn(model: Contents, message: Message, world: World) -> Contents | Step[Contents]:
    count, page = len(find(world.store, model.wanted)), message.number()
    if page == _page(model, count) or not 0 <= page < _pages(count):
        return model
    return Step(model._replace(page=page), Focus("storybook-count"))


@CONTENTS.on("open")
def _open_story(model: Contents, message: Message, world: World) -> Step[Contents]:
    # The list's own address changes first, so that the browser's Back finds this place again.
    place = message.text(), model.wanted
    return Step(model, Go(paths.list_route(*place), replace=True), Go(paths.story_route(*place)))


def _focus_beside(id: str, model: Contents, world: World) -> Effect:
    """Where the focus goes when a story leaves the list: to the one that takes its place."""
    ids = [glance.id for glance in find(world.store, model.wanted)]
    others = [other for other in ids if other != id]
    if not others or id not in ids:
        return Focus("title")
    return Focus(id_for(say("open", others[min(ids.index(id), len(others) - 1)])))


@CONTENTS.on("favourite")
def _favourite(model: Contents, message: Message, world: World) -> Step[Contents]:
    id = message.text()
    kept = world.store.need(STORIES, id)
    save = Save(STORIES, id, kept._replace(favourite=not kept.favourite))
    if model.wanted.favourites:
        return Step(model, save, _focus_beside(id, model, world), Announce("No longer a favourite."))
    return Step(model, save)


@CONTENTS.on("delete")
def _delete(model: Contents, message: Message, world: World) -> Step[Contents]:
    id = message.text()
    return Step(model, Delete(STORIES, id, DELETED), _focus_beside(id, model, world))


@CONTENTS.on("booklet")
def _booklet(model: Contents, message: Message, world: World) -> Step[Contents]:
    if model.chosen is not None:
        return Step(model._replace(chosen=None))
    return Step(model._replace(chosen=frozenset()), Announce("Tick the stories for your booklet."))


@CONTENTS.on("choose")
def _choose(model: Contents, message: Message, world: World) -> Contents:
    id, chosen = message.text(), model.chosen or frozenset()
    if not message.value:
        return model._replace(chosen=chosen - {id})
    world.store.need(STORIES, id)
    if len(chosen) >= MAX_CHOSEN:
        raise StorytableError(_FULL)
    return model._replace(chosen=chosen | {id})


@CONTENTS.on("all")
def _all(model: Contents, message: Message, world: World) -> Step[Contents]:
    chosen = model.chosen or frozenset()
    more = [glance.id for glance in find(world.store, model.wanted) if glance.id not in chosen]
    room = MAX_CHOSEN - len(chosen)
    return Step(model._replace(chosen=chosen.union(more[:room])), *[Toast(_FULL)] * (len(more) > room))


@CONTENTS.on("none")
def _none(model: Contents, message: Message, world: World) -> Contents:
    return model._replace(chosen=frozenset())


@CONTENTS.on("next")
def _next(model: Contents, message: Message, world: World) -> Step[Contents]:
    if not model.chosen:
        raise StorytableError("Tick at least one story first.")
    here, there = paths.choosing_route(model.chosen), paths.booklet_route(model.chosen)
    return Step(model, Go(here, replace=True), Go(there))
