"""What the Saves screen's controls do."""

from dataclasses import replace

from storytable import StorytableError
from storytable.language import tr, trn
from storytable.words import shortened
from storytable_web.home.saves.files import documents_in
from storytable_web.home.saves.model import Restoring, Saves
from storytable_web.home.saves.restoring import plan, problem_with
from storytable_web.home.storage import SAVE_TYPES
from storytable_web.kit.runtime.effects import (
    After,
    DeleteKeys,
    Effect,
    Focus,
    IfSaved,
    Persist,
    Put,
    Save,
    Toast,
)
from storytable_web.kit.runtime.messages import Upload, handler
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.kit.storage.deleted import Deleted, keys_in_use
from storytable_web.kit.storage.save_types import DEVICE, RESTORED, entry_of, retitled
from storytable_web.storytime.workshop.storage import with_drafts

CHECKED_AT_ONCE = 40_000  # characters, so that a tap never waits long


def open(world: World, rest: str) -> Step[Saves]:
    return Step(Saves(unchecked=tuple(keys_in_use(world.store))), After(0, tap(_check)))


def resume(fresh: Saves, earlier: Saves) -> Saves:
    return replace(fresh, save_type=earlier.save_type, page=earlier.page, ticked=earlier.ticked)


def listed_keys(model: Saves, world: World) -> list[str]:
    return [
        key
        for key in keys_in_use(world.store)
        if key not in model.problems and model.save_type in ("", key.partition(":")[0])
    ]


@handler
def _check(model: Saves, world: World) -> Step[Saves]:
    keys, problems, read = list(model.unchecked), dict(model.problems), 0
    while keys and read < CHECKED_AT_ONCE:
        key = keys.pop()
        text = world.store.stored_text(key)
        if text is not None and (problem := problem_with(key, text)):
            problems[key] = str(problem)
        read += len(text or "")
    checked = replace(model, unchecked=tuple(keys), problems=problems)
    return Step(checked, After(0, tap(_check)) if keys else None)


@handler
def read_file(model: Saves, world: World, file: Upload) -> Saves:
    try:
        documents = documents_in(file.text(), world)
    except StorytableError as error:
        return replace(model, refusal=" ".join([str(error), tr("Nothing was changed.")]))
    return replace(model, refusal="").showing(Restoring(documents, plan(documents, world.store, world.now)))


@handler
def restore(model: Saves, world: World) -> Step[Saves]:
    # Planned afresh, since another tab may have saved something meanwhile.
    changes = plan(model.dialog.documents if model.dialog else {}, world.store, world.now)
    writes = [change.write for change in changes]
    return Step(Saves(), *writes, IfSaved(Toast(tr("Restored."))), After(0, tap(_check_all)))


@handler
def _check_all(model: Saves, world: World) -> Step[Saves]:
    return _check(replace(model, unchecked=tuple(keys_in_use(world.store))), world)


@handler
def persist(model: Saves, world: World) -> Step[Saves]:
    return Step(replace(model, asked_to_keep=True), Persist())


@handler
def choose_type(model: Saves, world: World, save_type: str) -> Saves:
    return replace(model, save_type=save_type, page=0, ticked=frozenset())


@handler
def turn_page(model: Saves, world: World, page: int) -> Saves:
    return replace(model, page=page)


@handler
def turn_deleted(model: Saves, world: World, page: int) -> Saves:
    return replace(model, deleted_page=page)


@handler
def tick(model: Saves, world: World, on: bool, key: str) -> Saves:
    return replace(model, ticked=model.ticked | {key} if on else model.ticked - {key})


@handler
def tick_all(model: Saves, world: World, on: bool) -> Saves:
    return replace(model, ticked=frozenset(listed_keys(model, world) if on else ()))


@handler
def delete(model: Saves, world: World, key: str) -> Step[Saves]:
    notice = tr("Deleted “{title}”.", title=shortened(entry_of(key, world.store.text(key) or "").title, 40))
    return Step(replace(model, ticked=model.ticked - {key}), DeleteKeys(with_drafts(key), notice))


@handler
def delete_ticked(model: Saves, world: World) -> Step[Saves]:
    keys = tuple([key for key in listed_keys(model, world) if key in model.ticked])
    if not keys:
        raise StorytableError(tr("Tick the saves to delete first."))
    return Step(
        replace(model, ticked=frozenset()),
        DeleteKeys(with_drafts(*keys), trn("Deleted {n} save.", "Deleted {n} saves.", len(keys))),
    )


def _joined(key: str, text: str, world: World) -> Save | None:
    """A deleted record together with the one that has grown in its place."""
    name, _, id = key.partition(":")
    save_type = SAVE_TYPES.get(name)
    if not (save_type and save_type.join) or problem_with(key, text):
        return None
    ours = world.store.readable(save_type, id)
    return None if ours is None else Save(save_type, id, save_type.join(ours, save_type.format.load(text)))


@handler
def bring_back(model: Saves, world: World, gone: Deleted) -> Step[Saves]:
    store, key = world.store, gone.original
    text = store.latest_text(gone.key)
    if text is None:
        raise StorytableError(tr("It has been removed for good."))
    writes: list[Effect] = [Put(key, text, gone.key)]
    if store.latest_text(key) is None:
        said = tr("Brought back.")
    elif both := _joined(key, text, world):
        writes, said = (
            [both, DeleteKeys((gone.key,))],
            tr("Brought back, and joined with the one that you have."),
        )
    elif key.endswith(f":{DEVICE}"):
        said = tr("Brought back. The one that you had is now in Recently deleted.")
    else:
        key = store.free_key(key, RESTORED)
        writes = [Put(key, retitled(text, (RESTORED,)), gone.key)]
        said = tr("Brought back as a copy, beside the one that you have.")
    checking = replace(model, unchecked=(*model.unchecked, key))
    return Step(checking, *writes, IfSaved(Toast(said)), Focus("deleted-title"), After(0, tap(_check)))
