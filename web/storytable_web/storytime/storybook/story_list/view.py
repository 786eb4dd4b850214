"""The list's page."""

import htpy as h
from htpy import Element, Node

from storytable.language import tr, trc, trn
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.routes import HOME
from storytable_web.kit.runtime.screen import Page, Screen, World, changed, tap
from storytable_web.kit.searching import search_words
from storytable_web.kit.storage.save_types import as_copy
from storytable_web.kit.widgets.controls import button, column, empty, icon, link, row, top_bar
from storytable_web.kit.widgets.fields import text_field
from storytable_web.kit.widgets.paging import Paged, Steps
from storytable_web.storytime.routes import SETUP
from storytable_web.storytime.storybook.routes import MAX_CHOSEN, MAX_QUERY, Filter
from storytable_web.storytime.storybook.search import every_story, find
from storytable_web.storytime.storybook.storage import STORIES
from storytable_web.storytime.storybook.story_list import update
from storytable_web.storytime.storybook.story_list.model import StoryList
from storytable_web.storytime.storybook.story_list.tile import first_match, tile

_STEPS = Steps(
    trc("stories", "Newest"), trc("stories", "Newer"), trc("stories", "Older"), trc("stories", "Oldest")
)
_NONE_YET = tr(
    "No stories yet. Every story that you finish in StoryTime is kept here, to read aloud and share."
)


def view(model: StoryList, world: World) -> Page:
    if not every_story(world.store):
        invitation = empty(
            "book-heart", _NONE_YET, link(tr("Play StoryTime"), SETUP, "play", look="primary big")
        )
        return Page(tr("Storybook"), [top_bar(tr("Storybook")), column(invitation, look="narrow")])
    found, paged = len(find(world.store, model.wanted)), model.paged(world.store)
    longest = max(search_words(model.wanted.query), key=len, default="")
    tiles = [_tile(id, longest, model.chosen, world) for id in paged.items]
    main = column(
        _finder(model.wanted),
        h.p(id="storybook-count", class_="dim", role="status")[_count(found, paged, model.wanted)],
        h.ul(class_="storybook-tiles")[tiles] if found else _nothing_found(model.wanted),
        paged.pager(changed(update.turn_to), _STEPS),
        model.chosen is not None and _choosing_bar(len(model.chosen), found),
        look="wide storybook-list",
    )
    return Page(tr("Storybook"), [_top(model.chosen is not None), main])


def _tile(id: str, word: str, chosen: frozenset[str] | None, world: World) -> Node:
    kept = world.store.readable(STORIES, id)
    start = first_match(kept, word) if kept and word else 0
    copy = as_copy(STORIES.key(id), world.store.text(STORIES.key(id)) or "")
    return tile(
        id,
        kept,
        copy.title if copy else "",
        world.date(kept.at) if kept else "",
        start,
        None if chosen is None else id in chosen,
    )


def _how_many(count: int, wanted: Filter) -> str:
    if not wanted.query.strip():
        return (
            trn("{n} favourite", "{n} favourites", count)
            if wanted.favourites
            else trn("{n} story", "{n} stories", count)
        )
    if wanted.favourites:
        return trn("{n} favourite found", "{n} favourites found", count)
    return trn("{n} story found", "{n} stories found", count)


def _count(count: int, paged: Paged[str], wanted: Filter) -> str:
    page = tr("page {number} of {count}", number=paged.number + 1, count=paged.pages)
    return _how_many(count, wanted) + (f" · {page}" if paged.pages > 1 else "")


@region
def _top(choosing: bool) -> Element:
    if choosing:
        return top_bar(tr("Choose stories"), HOME, button(tr("Cancel"), tap(update.booklet), "x"))
    return top_bar(tr("Storybook"), HOME, button(tr("Booklet"), tap(update.booklet), "printer"))


@region
def _finder(wanted: Filter) -> Element:
    return h.div(class_="storybook-finder", role="search")[
        icon("search"),
        text_field(
            tr("Search the storybook"),
            changed(update.search),
            wanted.query,
            most=MAX_QUERY,
            placeholder=tr("Search words, players and decks"),
            hide_label=True,
        ),
        button(tr("Favourites"), tap(update.favourites), "heart", pressed=wanted.favourites, repeat=True),
    ]


def _nothing_found(wanted: Filter) -> Element:
    show_all = button(tr("Show every story"), tap(update.show_everything))
    if wanted.query.strip():
        return empty("search-x", tr("Nothing matches. Try fewer words, or shorter ones."), show_all)
    return empty("heart", tr("No favourites yet. Tap the heart on a story that you love."), show_all)


@region
def _choosing_bar(chosen: int, found: int) -> Element:
    every = trc("stories", "All") if found <= MAX_CHOSEN else trc("stories", "Newest {most}", most=MAX_CHOSEN)
    return h.div(class_="storybook-choosing")[
        h.b(role="status")[
            trn("{n} chosen", "{n} chosen", chosen) if chosen else tr("Tick the stories for your booklet")
        ],
        row(
            button(every, tap(update.choose_all), blocked=not found),
            button(trc("stories", "None"), tap(update.choose_none), blocked=not chosen),
            button(tr("Next"), tap(update.make_booklet), "arrow-right", look="primary", blocked=not chosen),
        ),
    ]


SCREEN = Screen(update.open, view, update.resume)
