"""Opening the list, and its handlers."""

from storytable import StorytableError
from storytable.language import tr
from storytable_web.kit.runtime.effects import After, Announce, Delete, Focus, Go, Gradually, Save, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.storytime.storybook import routes
from storytable_web.storytime.storybook.routes import EVERYTHING, MAX_CHOSEN, MAX_QUERY
from storytable_web.storytime.storybook.search import every_story, find
from storytable_web.storytime.storybook.storage import DELETED, STORIES
from storytable_web.storytime.storybook.story_list.model import PER_PAGE, StoryList

_SLICE = 8  # stories read ahead between two frames
_FULL = tr("A booklet holds up to {most} stories.", most=MAX_CHOSEN)


def open(world: World, rest: str) -> Step[StoryList]:
    """`rest` is empty, "at/..." or "choose/..."."""
    how, _, rest = rest.partition("/")
    if how not in ("", "at", "choose"):
        raise StorytableError(tr("There is no such page in the storybook."))
    subject, wanted = routes.read_filtered(rest)
    ahead = After(100, tap(_read_ahead, 0))
    if how == "choose":
        chosen = routes.read_chosen(subject).intersection(find(world.store, EVERYTHING))
        return Step(StoryList(wanted, chosen=chosen), ahead)
    ids = find(world.store, wanted)
    if subject not in ids:
        return Step(StoryList(wanted), ahead)
    return Step(StoryList(wanted, ids.index(subject) // PER_PAGE), After(0, tap(_point_at, subject)), ahead)


def resume(fresh: StoryList, left: StoryList) -> StoryList:
    return fresh if left == StoryList() else left


@handler
def _point_at(model: StoryList, world: World, id: str) -> Step[StoryList]:
    shown = model.chosen is None and id in model.paged(world.store).items
    return Step(model, Focus(tap(read, id).id) if shown else None)


@handler
def _read_ahead(model: StoryList, world: World, start: int) -> Step[StoryList]:
    """While the reader looks at the first page, do the slow parts of searching and paging."""
    summaries = every_story(world.store)
    for summary in summaries[start : start + _SLICE]:
        if summary.words:
            world.store.readable(STORIES, summary.id)
    more = start + _SLICE < len(summaries)
    return Step(model, After(0, tap(_read_ahead, start + _SLICE)) if more else None)


@handler
def search(model: StoryList, world: World, query: str) -> Step[StoryList]:
    return Step(model._replace(wanted=model.wanted._replace(query=query[:MAX_QUERY]), page=0), Gradually())


@handler
def favourites(model: StoryList, world: World) -> Step[StoryList]:
    wanted = model.wanted._replace(favourites=not model.wanted.favourites)
    return Step(model._replace(wanted=wanted, page=0), Gradually())


@handler
def show_everything(model: StoryList, world: World) -> Step[StoryList]:
    return Step(model._replace(wanted=EVERYTHING, page=0), Gradually(), Focus("storybook-count"))


@handler
def turn_to(model: StoryList, world: World, page: int) -> Step[StoryList]:
    moved = page != model.paged(world.store).number
    return Step(model._replace(page=page), Gradually(), Focus("storybook-count") if moved else None)


@handler
def read(model: StoryList, world: World, id: str) -> Step[StoryList]:
    # The search moves into the list's address, where Back finds it, and the plain list starts afresh.
    here = Go(routes.list_at(id, model.wanted), replace=True)
    return Step(StoryList(), here, Go(routes.story(id, model.wanted)))


def _focus_beside(id: str, model: StoryList, world: World) -> Focus:
    """Where the focus goes when a story leaves the list: to the one that takes its place."""
    ids = find(world.store, model.wanted)
    others = [other for other in ids if other != id]
    if not others or id not in ids:
        return Focus("title")
    return Focus(tap(read, others[min(ids.index(id), len(others) - 1)]).id)


@handler
def favourite(model: StoryList, world: World, id: str) -> Step[StoryList]:
    kept = world.store.need(STORIES, id)
    save = Save(STORIES, id, kept._replace(favourite=not kept.favourite))
    if model.wanted.favourites:
        return Step(model, save, _focus_beside(id, model, world), Announce(tr("No longer a favourite.")))
    return Step(model, save)


@handler
def delete(model: StoryList, world: World, id: str) -> Step[StoryList]:
    return Step(model, Delete(STORIES, id, DELETED), _focus_beside(id, model, world))


@handler
def booklet(model: StoryList, world: World) -> Step[StoryList]:
    if model.chosen is not None:
        return Step(model._replace(chosen=None))
    return Step(model._replace(chosen=frozenset()), Announce(tr("Tick the stories for your booklet.")))


@handler
def choose(model: StoryList, world: World, ticked: bool, id: str) -> StoryList:
    chosen = model.chosen or frozenset()
    if not ticked:
        return model._replace(chosen=chosen - {id})
    world.store.need(STORIES, id)
    if len(chosen) >= MAX_CHOSEN:
        raise StorytableError(_FULL)
    return model._replace(chosen=chosen | {id})


@handler
def choose_all(model: StoryList, world: World) -> Step[StoryList]:
    chosen = model.chosen or frozenset()
    more = [id for id in find(world.store, model.wanted) if id not in chosen]
    room = MAX_CHOSEN - len(chosen)
    return Step(model._replace(chosen=chosen.union(more[:room])), Toast(_FULL) if len(more) > room else None)


@handler
def choose_none(model: StoryList, world: World) -> StoryList:
    return model._replace(chosen=frozenset())


@handler
def make_booklet(model: StoryList, world: World) -> Step[StoryList]:
    if not model.chosen:
        raise StorytableError(tr("Tick at least one story first."))
    here = Go(routes.choosing(model.chosen, model.wanted), replace=True)
    return Step(StoryList(), here, Go(routes.booklet(model.chosen)))
