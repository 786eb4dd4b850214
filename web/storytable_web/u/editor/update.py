"""Opening, keeping, undoing, and what is done to whole scenes.

A change stores only the passages that differ from the adventure's document. They are folded into that once
the author pauses, and then the checker reads what has changed, a few scenes at a time.
"""

from dataclasses import replace

from storytable.language import tr
from storytable.u import adventures as adv
from storytable.u.adventures.editing import draft as drafts
from storytable.u.adventures.editing.draft import Draft
from storytable.u.adventures.editing.lines import with_room_to_write
from storytable.u.adventures.editing.overview import overview_of
from storytable.u.adventures.editing.review import begin_review, reviewed_further
from storytable.u.limits import Refused
from storytable_web.kit.runtime.effects import After, Announce, Effect, Focus, Go, Reveal, Save, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.routes import Route
from storytable_web.kit.runtime.screen import Step, World, changed, tap
from storytable_web.u.adventures.storage import (
    ADVENTURES,
    WRITING,
    LatestWriting,
    saved_at,
)
from storytable_web.u.editor import routes
from storytable_web.u.editor.model import COVER, Authoring, Earlier, EditorDialog, EditorTab, LineAt
from storytable_web.u.editor.unfinished import taken_up, unfinished_in

_MOST_UNDONE = 100
_MOST_DELETED = 20
_SCENES_AT_A_TIME = 4
_PAUSE = 700  # milliseconds, and one more for each scene, since folding takes longer


def open(world: World, id: str) -> Step[Authoring]:
    """It writes nothing, or a second tab would answer every keystroke of the first."""
    stored, latest = world.store.need(ADVENTURES, id), world.store.readable(WRITING, id)
    problems: list[adv.Problem] = []
    draft = drafts.draft_of(adventure := adv.Adventure(stored.story, problems))
    if latest and latest.since == saved_at(world.store, id):
        draft = drafts.with_title(draft, latest.title)
        for name, twee in latest.texts.items():
            draft = drafts.with_text(draft, name, twee)
    model = Authoring(
        id=id,
        work=draft,
        stored=draft.story,
        scene="",
        pages={},
        overview=overview_of(draft),
        review=begin_review(adventure, problems),
        deleted=latest.deleted if latest else {},
        idea=world.seed,
    )
    model = at_scene(model, latest.scene if latest else "")
    if latest:
        model = taken_up(model, latest.unfinished, latest.scene)
    return Step(model, After(_PAUSE if draft.texts else 0, tap(_pause, model.changes)))


def resume(fresh: Authoring, last: Authoring) -> Authoring:
    """Undo still works after a trial or a visit to Share."""
    if drafts.adventure_of(fresh.work) != drafts.adventure_of(last.work):
        return fresh
    review = begin_review(fresh.review.adventure, list(fresh.review.problems), last.review)
    kept = replace(fresh, undo=last.undo, redo=last.redo, review=review)
    if fresh.dialog:  # It belongs to the scene and the tab that it was stored with.
        return kept
    return at_scene(replace(kept, tab=last.tab, on_page=last.on_page), last.scene)


def keep(last: Authoring, step: Step[Authoring], world: World) -> Step[Authoring]:
    if unfinished_in(last) == unfinished_in(step.model):
        return step
    others = [each for each in step.effects if not (isinstance(each, Save) and each.save_type is WRITING)]
    return Step(step.model, *others, _latest(step.model, world))


def at_scene(model: Authoring, name: str) -> Authoring:
    name = name if name in model.overview.scenes else model.work.start
    return replace(model, scene=name, pages={name: with_room_to_write(model.work.lines(name))}, typing=None)


def _latest(model: Authoring, world: World) -> Save:
    draft, since = model.work, saved_at(world.store, model.id)
    latest = LatestWriting(since, draft.title, draft.texts, model.scene, model.deleted, unfinished_in(model))
    return Save(WRITING, model.id, latest)


def _folded(model: Authoring, world: World) -> Step[Authoring]:
    if model.work.story is model.stored and not model.work.texts and model.work.title == model.stored.title:
        return Step(model)
    problems: list[adv.Problem] = []
    draft = drafts.draft_of(adventure := drafts.adventure_of(model.work, problems))
    review = begin_review(adventure, problems, model.review)
    model = replace(model, work=draft, stored=draft.story, overview=overview_of(draft), review=review)
    model = model if model.scene in model.overview.scenes else at_scene(model.closed(), "")
    return Step(model, Save(ADVENTURES, model.id, adventure), _latest(model, world))


def _kept(model: Authoring, world: World, *effects: Effect | None) -> Step[Authoring]:
    model = replace(model, changes=model.changes + 1)
    step = Step(model, _latest(model, world)) if model.work.story is model.stored else _folded(model, world)
    pause = After(_PAUSE + len(model.overview.scenes), tap(_pause, model.changes))
    return Step(step.model, *step.effects, pause, *effects)


def changed_to(
    model: Authoring,
    world: World,
    draft: Draft,
    *effects: Effect | None,
    typing: tuple[LineAt, str] | None = None,
    scene: str | None = None,
) -> Step[Authoring]:
    """Every change comes through here. A run of typing in one field is undone as one. `scene` is opened."""
    goes_on = typing is not None and typing == model.typing
    undo = model.undo if goes_on else (*model.undo[1 - _MOST_UNDONE :], Earlier(model.work, model.scene))
    overview = model.overview if typing else overview_of(draft)
    model = replace(model, work=draft, undo=undo, redo=(), typing=typing, overview=overview)
    return _kept(model if scene is None else at_scene(model, scene), world, *effects)


@handler
def _pause(model: Authoring, world: World, changes: int) -> Authoring | Step[Authoring]:
    if changes != model.changes:
        return model
    step = _folded(model, world)
    return Step(step.model, *step.effects, After(0, tap(_review, changes)))


@handler
def _review(model: Authoring, world: World, changes: int) -> Authoring | Step[Authoring]:
    if changes != model.changes or model.review.is_done:
        return model
    review = reviewed_further(model.review, _SCENES_AT_A_TIME)
    return Step(replace(model, review=review), None if review.is_done else After(20, tap(_review, changes)))


@handler
def leave_for(model: Authoring, world: World, route: Route) -> Step[Authoring]:
    step = _folded(model.closed(), world)
    return Step(step.model, *step.effects, Go(route))


@handler
def play_from_here(model: Authoring, world: World) -> Step[Authoring]:
    return leave_for(model, world, routes.trial(model.id, model.work.scenes.index(model.scene)))


def _back_to(model: Authoring, world: World, earlier: Earlier, said: str) -> Step[Authoring]:
    model = replace(model.closed(), work=earlier.draft, overview=overview_of(earlier.draft))
    return _kept(at_scene(model.without_drafts("title"), earlier.scene), world, Announce(said))


@handler
def undo(model: Authoring, world: World) -> Step[Authoring]:
    if not model.undo:
        raise Refused(tr("There is nothing to undo."))
    after = replace(model, undo=model.undo[:-1], redo=(*model.redo, Earlier(model.work, model.scene)))
    return _back_to(after, world, model.undo[-1], tr("Undone."))


@handler
def redo(model: Authoring, world: World) -> Step[Authoring]:
    if not model.redo:
        raise Refused(tr("There is nothing to redo."))
    after = replace(model, redo=model.redo[:-1], undo=(*model.undo, Earlier(model.work, model.scene)))
    return _back_to(after, world, model.redo[-1], tr("Redone."))


@handler
def show_tab(model: Authoring, world: World, tab: EditorTab | None) -> Authoring:
    """None is the scene."""
    return replace(model, tab=tab or model.tab, on_page=tab is None)


@handler
def open_scene(model: Authoring, world: World, name: str) -> Step[Authoring]:
    """A finding may be about the cover, or about the whole story."""
    if name not in model.overview.scenes:
        return Step(show_tab(model.closed(), world, EditorTab.COVER), Focus("title"))
    model = replace(at_scene(model.closed(), name), on_page=True)
    return Step(model, Focus("scene-name"), Reveal("editor-top"))


@handler
def turn_list(model: Authoring, world: World, page: int) -> Authoring:
    return replace(model, list_page=page)


@handler
def search(model: Authoring, world: World, words: str) -> Authoring:
    return replace(model.with_draft("search", words), list_page=0)


@handler
def show_title(model: Authoring, world: World) -> Step[Authoring]:
    return Step(show_tab(model, world, EditorTab.COVER), Focus(changed(type_title).id))


@handler
def type_title(model: Authoring, world: World, title: str) -> Step[Authoring]:
    draft = drafts.with_title(model.work, title)
    return changed_to(model.with_draft("title", title), world, draft, typing=(LineAt(COVER), "title"))


def _renamed(model: Authoring) -> tuple[Draft, str]:
    return drafts.renamed(model.work, model.scene, model.draft("name", model.scene))


@handler
def rename(model: Authoring, world: World) -> Authoring | Step[Authoring]:
    draft, name = _renamed(model)
    if draft is model.work:
        return model.closed()
    return changed_to(model.closed(), world, draft, scene=name)


@handler
def start_here(model: Authoring, world: World) -> Step[Authoring]:
    draft, name = _renamed(model)
    said = Toast(tr("The story now starts at “{name}”.", name=name))
    return changed_to(model.closed(), world, drafts.with_start(draft, name), said, scene=name)


@handler
def delete_scene(model: Authoring, world: World, name: str) -> Authoring | Step[Authoring]:
    if name != model.scene:
        return model
    draft = drafts.without_scene(model.work, name)
    deleted = [*[each for each in model.deleted.items() if each[0] != name], (name, model.work.text(name))]
    before = next((each for each in model.overview.ways_in.get(name, ()) if each != name), "")
    said = Toast(
        tr("Deleted “{name}”. It waits at the end of the List.", name=name), tr("Undo"), tap(bring_back, name)
    )
    model = replace(model.closed(), deleted=dict(deleted[-_MOST_DELETED:]))
    return changed_to(model, world, draft, said, Focus("scene-name"), scene=before)


@handler
def bring_back(model: Authoring, world: World, name: str) -> Authoring | Step[Authoring]:
    if name not in model.deleted:
        return model
    draft, free = drafts.with_scene_back(model.work, name, model.deleted[name])
    rest = {each: twee for each, twee in model.deleted.items() if each != name}
    model = replace(model.closed(), deleted=rest, on_page=True)
    return changed_to(model, world, draft, Focus("scene-name"), scene=free)


@handler
def add_scene(model: Authoring, world: World) -> Step[Authoring]:
    draft, name = drafts.with_scene(model.work, "")
    return changed_to(replace(model, on_page=True), world, draft, Focus("scene-name"), scene=name)


@handler
def type_scene_twee(model: Authoring, world: World, twee: str) -> Step[Authoring]:
    draft = drafts.with_text(model.work, model.scene, twee)
    pages = {model.scene: with_room_to_write(draft.lines(model.scene))}
    model = replace(model.with_draft("twee", twee), pages=pages)
    return changed_to(model, world, draft, typing=(LineAt(0), "twee"))


@handler
def show_whole_twee(model: Authoring, world: World) -> Step[Authoring]:
    step = _folded(model, world)
    return Step(step.model.showing(EditorDialog.WHOLE_TWEE), *step.effects)


def whole_twee(model: Authoring) -> str:
    return model.draft("whole-twee", model.review.adventure.twee)


@handler
def use_whole_twee(model: Authoring, world: World) -> Authoring | Step[Authoring]:
    if model.dialog is not EditorDialog.WHOLE_TWEE:
        return model
    adventure = adv.load(whole_twee(model))
    if adventure == model.review.adventure:
        return model.closed()
    return changed_to(
        model.closed().without_drafts("title"), world, drafts.draft_of(adventure), scene=model.scene
    )
