"""What restoring some documents would do to those on the device."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from storytable.documents import BadDocument, NewerDocument
from storytable.language import tr
from storytable_web.home.storage import SAVE_TYPES
from storytable_web.kit.runtime.effects import Put, Save
from storytable_web.kit.storage.deleted import Deleted, recently_deleted
from storytable_web.kit.storage.save_types import DEVICE, RESTORED, entry_of, grew_from, retitled
from storytable_web.kit.storage.store import Store


class Merge(Enum):
    ADDED = auto()
    UPDATED = auto()
    BOTH_KEPT = auto()  # each has changes that the other lacks
    SET_ASIDE = auto()  # the device has room for only one of its kind, and its own is the later
    LEFT = auto()  # the device has the same, or one that grew from it
    UNREADABLE = auto()


class Arrival(NamedTuple):
    """`key` and `text` are the file's."""

    key: str
    text: str
    fate: Merge
    write: Put | Save | None = None


def problem_with(key: str, text: str) -> BadDocument | None:
    save_type = SAVE_TYPES.get(key.partition(":")[0])
    if save_type is None:
        return NewerDocument(tr("This is a kind of save that only a newer Storytable knows."))
    try:
        save_type.format.load(text)
    except BadDocument as error:
        return error
    return None


def plan(documents: Mapping[str, str], store: Store, now: int) -> tuple[Arrival, ...]:
    return tuple([_change(key, text, store, now) for key, text in documents.items()])


def _change(key: str, theirs: str, store: Store, now: int) -> Arrival:
    def change(fate: Merge, write: Put | Save | None = None) -> Arrival:
        return Arrival(key, theirs, fate, write)

    ours = store.latest_text(key)
    if ours == theirs:
        return change(Merge.LEFT)
    if problem_with(key, theirs):
        return change(Merge.UNREADABLE, Put(key, theirs) if ours is None else None)
    if ours is None:
        return change(Merge.ADDED, Put(key, theirs))
    name, _, id = key.partition(":")
    save_type, problem = SAVE_TYPES[name], problem_with(key, ours)
    if isinstance(problem, NewerDocument):
        return change(Merge.LEFT)
    if problem and id == DEVICE:
        return change(Merge.UNREADABLE)
    if not problem:
        mine, other = save_type.format.load(ours), save_type.format.load(theirs)
        if mine == other or (grew_from(ours, theirs) and not save_type.join):
            return change(Merge.LEFT)
        if save_type.join:
            both = save_type.join(mine, other)
            return change(Merge.LEFT) if both == mine else change(Merge.UPDATED, Save(save_type, id, both))
        if grew_from(theirs, ours) or (id == DEVICE and entry_of(key, theirs).at > entry_of(key, ours).at):
            return change(Merge.UPDATED, Put(key, theirs))
        if id == DEVICE:
            there = any(
                each.original == key and store.text(each.key) == theirs for each in recently_deleted(store)
            )
            return (
                change(Merge.LEFT) if there else change(Merge.SET_ASIDE, Put(Deleted(now, key).key, theirs))
            )
    # What is damaged or different is never written over, so the file's copy goes beside it.
    beside = _change(f"{key}-{RESTORED}", theirs if problem else retitled(theirs, (RESTORED,)), store, now)
    return change(
        Merge.BOTH_KEPT if beside.fate is Merge.ADDED and not problem else beside.fate, beside.write
    )
