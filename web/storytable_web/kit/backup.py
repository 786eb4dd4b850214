"""One file that holds every document, and how it merges with what a device already has."""

import zlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from storytable.documents import BadDocument, Data, Field, Format, NewerDocument
from storytable_web.kit.effects import Download, Put, Save
from storytable_web.kit.files import file_name
from storytable_web.kit.messages import handler
from storytable_web.kit.screen import M, Step, World
from storytable_web.kit.shelf import Shelf, entry_of
from storytable_web.kit.store import Store

Shelves = Mapping[str, Shelf[Any]]


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def _write(documents: dict[str, str]) -> Data:
    # As text, so that even a damaged document is carried exactly. The sum tells that from new damage.
    return {
        "documents": [{"key": key, "crc32": _checksum(text), "text": text} for key, text in documents.items()]
    }


def _read(backup: Field) -> dict[str, str]:
    def document(entry: Field) -> tuple[str, str]:
        text = entry["text"].text()
        if _checksum(text) != entry["crc32"].integer():
            entry.refuse("has been changed since the backup was made")
        return entry["key"].text(200), text

    return dict(backup["documents"].each(document))


BACKUP = Format("storytable/backup", "backup", 1, _read, _write)


@handler
def download_backup(model: M, world: World) -> Step[M]:
    store = world.store
    texts = {
        key: (store.latest_text(key) or "").encode(errors="replace").decode() for key in store.all_keys()
    }
    name = file_name(f"Storytable backup, {world.date(world.now)}", "json")
    return Step(model, Download(name, BACKUP.dump(texts), "application/json"))


@handler
def download_save(model: M, world: World, key: str) -> Step[M]:
    text = (world.store.latest_text(key) or "").encode(errors="replace")
    return Step(model, Download(file_name(f"Storytable {key}", "json"), text, "application/json"))


def problem_with(key: str, text: str, shelves: Shelves) -> BadDocument | None:
    shelf = shelves.get(key.partition(":")[0])
    if shelf is None:
        return NewerDocument("This is a kind of save that only a newer Storytable knows.")
    try:
        shelf.format.load(text)
    except BadDocument as error:
        return error
    return None


class Merge(NamedTuple):
    """What restoring would do. All but `writes` are keys of the backup."""

    added: list[str]
    updated: list[str]
    kept: list[str]  # the device has the same, or a newer one
    unreadable: list[str]
    writes: list[Put | Save]


def merge(documents: Iterable[tuple[str, str]], store: Store, shelves: Shelves) -> Merge:
    plan = Merge([], [], [], [], [])
    for key, theirs in documents:
        _merge_one(plan, key, theirs, store, shelves)
    return plan


def _merge_one(plan: Merge, key: str, theirs: str, store: Store, shelves: Shelves) -> None:
    ours = store.latest_text(key)
    name, _, id = key.partition(":")
    write: Put | Save | None = Put(key, theirs)
    if ours == theirs:
        fate, write = plan.kept, None
    elif problem_with(key, theirs, shelves):
        fate, write = plan.unreadable, write if ours is None else None
    elif ours is None:
        fate = plan.added
    elif problem := problem_with(key, ours, shelves):
        if not isinstance(problem, NewerDocument) and id != "device":
            # What is damaged is never written over, so the good copy goes beside it.
            return _merge_one(plan, f"{key}-restored", theirs, store, shelves)
        fate, write = plan.kept if isinstance(problem, NewerDocument) else plan.unreadable, None
    elif join := (shelf := shelves[name]).join:
        both = join(mine := shelf.format.load(ours), shelf.format.load(theirs))
        fate, write = (plan.kept, None) if both == mine else (plan.updated, Save(shelf, id, both))
    elif entry_of(key, theirs).at > entry_of(key, ours).at:
        fate = plan.updated
    else:
        fate, write = plan.kept, None
    fate.append(key)
    plan.writes.extend([write] if write else [])
    return None
