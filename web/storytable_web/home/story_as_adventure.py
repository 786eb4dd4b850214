"""A StoryTime story as the first draft of a -U- adventure, with a scene for each of its cards."""

import htpy as h

from storytable.language import tr
from storytable.u.adventures.editing.starts import from_paragraphs
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, changed, tap
from storytable_web.kit.storage.save_types import SaveEntry
from storytable_web.kit.widgets.controls import button, column, empty, isolated, link, menu, top_bar
from storytable_web.kit.widgets.paging import Paged, steps_through
from storytable_web.storytime.routes import SETUP
from storytable_web.storytime.storybook.storage import STORIES
from storytable_web.u.editor import routes
from storytable_web.u.editor.starting import begin_writing

_TITLE = tr("Start from a StoryTime story")
_PAGE = 10


@handler
def _turn_page(shown: int, world: World, page: int) -> int:
    return page


@handler
def _start_from(page: int, world: World, id: str) -> Step[int]:
    kept = world.store.need(STORIES, id)
    paragraphs = [segment.text for segment in kept.story.segments]
    adventure = from_paragraphs(kept.name, paragraphs, world.seed, kept.story.language)
    return Step(page, *begin_writing(world, adventure))


def _title(world: World, entry: SaveEntry) -> h.Element:
    kept = world.store.readable(STORIES, entry.id)
    return isolated(entry.title, kept.story.language if kept and not kept.title else None)


def _view(page: int, world: World) -> Page:
    paged = Paged(world.store.entries(STORIES.name), page, _PAGE)
    stories = [
        button(_title(world, each), tap(_start_from, each.id), "book-open", detail=world.ago(each.at))
        for each in paged.items
    ]
    body = [
        h.p[tr("Each card of the story becomes a scene. Then you add the choices.")],
        menu(stories),
        paged.pager(changed(_turn_page), steps_through(tr("Stories"))),
    ]
    none = empty(
        "book-open",
        tr("Your storybook has no stories yet."),
        link(tr("Play StoryTime"), SETUP, look="primary"),
    )
    return Page(_TITLE, [top_bar(_TITLE, routes.NEW), column(body if stories else none, look="narrow")])


SCREEN = Screen(lambda world, rest: 0, _view)
