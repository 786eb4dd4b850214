"""Room used, the backup file, and saves that cannot be read."""

from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from storytable import StorytableError
from storytable.words import counted, listed
from storytable_web.home.storage import SHELVES
from storytable_web.kit.backup import (
    BACKUP,
    Merge,
    download_backup,
    download_save,
    merge,
    problem_with,
)
from storytable_web.kit.effects import After, Persist, Put, Toast
from storytable_web.kit.legacy import Message, dialog, file_button, say
from storytable_web.kit.screen import Page, Screen, Step, World, tap
from storytable_web.kit.shelf import entry_of
from storytable_web.kit.widgets import button, column, icon, icon_button, note, panel, row, top_bar

ROOM = 5_000_000  # characters, in most browsers
LARGEST = 8
CHECKED_AT_ONCE = 40_000  # characters, so that a tap never waits long
COUNTED = {
    "game": ("game", ""),
    "campaign": ("campaign", ""),
    "deck": ("deck", ""),
    "story": ("story", "stories"),
}


class Model(NamedTuple):
    unchecked: tuple[str, ...]
    problems: tuple[tuple[str, str], ...] = ()  # keys, and why they cannot be read
    backup: dict[str, str] | None = None  # waiting to be restored
    plan: Merge | None = None
    refusal: str = ""
    asked: bool = False


def _open(world: World, rest: str) -> Step[Model]:
    return Step(Model(tuple(world.store.all_keys())), After(0, "check"))


def _size(characters: int) -> str:
    return f"{characters / 1e6:.1f} MB" if characters >= 999_500 else f"{-(-characters // 1000)} KB"


def _tally(keys: list[str]) -> str:
    names = [key.partition(":")[0] for key in keys]
    parts = [counted(names.count(name), *nouns) for name, nouns in COUNTED.items() if name in names]
    others = any(name not in COUNTED for name in names)
    return listed([*parts, *["settings"] * others]) or "nothing"


def _line(key: str, symbol: str, detail: str, world: World) -> Element:
    shelf = SHELVES.get(key.partition(":")[0])
    entry = entry_of(key, world.store.text(key) or "")
    title = entry.title if entry.at else key
    facts = [
        shelf.format.noun.capitalize() if shelf else "",
        entry.detail,
        world.ago(entry.at) if entry.at else "",
    ]
    words = h.span(class_="words")[
        h.b(dir="auto")[title], " ", h.small[" · ".join(filter(None, [*facts, detail]))]
    ]
    return h.li(class_="item")[
        h.div[icon(symbol), words],
        icon_button("download", f"Download {title}", tap(download_save, key), look="quiet"),
        icon_button("trash-2", f"Delete {title}", say("delete", key), look="quiet"),
    ]


def _keeping(model: Model, world: World) -> Node:
    if not world.store.lasts:
        return note("This browser keeps nothing here. Download a backup before you leave.", look="warning")
    if world.device.persistent:
        return note("This browser has agreed to keep your saves when it runs short of room.", "check", "good")
    return [
        row(button("Ask the browser to keep my saves", "persist", "shield-check")),
        h.p(role="status")[model.asked and "It has not agreed so far. Installing Storytable often helps."],
    ]


def _restoring(plan: Merge) -> Element:
    lines = {
        "Adds {}.": plan.added,
        "Brings up to date: {}.": plan.updated,
        "Leaves alone, since this device has the same or newer: {}.": plan.kept,
        "Cannot read {}: nothing is replaced there.": plan.unreadable,
    }
    return dialog(
        "Restore this backup?",
        "close",
        [h.p[line.format(_tally(keys))] for line, keys in lines.items() if keys],
        not plan.writes and h.p["There is nothing in it that this device lacks."],
        row(bool(plan.writes) and button("Restore", "restore", look="primary"), button("Cancel", "close")),
    )


def _view(model: Model, world: World) -> Page:
    sizes = {key: len(world.store.text(key) or "") for key in world.store.all_keys()}
    used = sum(sizes.values())
    problems = {key: why for key, why in model.problems if key in sizes}
    largest = sorted([key for key in sizes if key not in problems], key=lambda key: -sizes[key])[:LARGEST]
    backup = panel(
        "Backup",
        h.p[
            "Your saves live only in this browser. Browsers may clear a site that goes unused: Safari does "
            "so after about a week, unless Storytable is on your Home Screen. A backup holds everything."
        ],
        row(
            button("Download a backup", tap(download_backup), "download", look="primary", id="backup"),
            file_button("Restore a backup", "read"),
        ),
        model.refusal and h.div(role="alert")[note(model.refusal, "circle-alert", "warning")],
    )
    room = panel(
        "Room",
        h.p[f"{_size(used)} used of about {_size(ROOM).replace('.0', '')}, by {_tally(list(sizes))}."],
        h.progress(class_="home-room", max=ROOM, value=used, aria_label="Room used"),
        _keeping(model, world),
    )
    unreadable = bool(problems) and panel(
        "Saves that cannot be opened",
        h.p["They are kept just as they are, and are never written over."],
        h.ul(class_="items")[[_line(key, "circle-alert", why, world) for key, why in problems.items()]],
    )
    large = bool(largest) and panel(
        "Largest saves",
        h.ul(class_="items")[[_line(key, "file", _size(sizes[key]), world) for key in largest]],
    )
    body = column(backup, unreadable, room, large, look="narrow")
    return Page("Saves", [top_bar("Saves and backup"), body, model.plan and _restoring(model.plan)])


SAVES = Screen(_open, _view)
SCREEN = SAVES


@SAVES.on("check")
def _check(model: Model, message: Message, world: World) -> Step[Model]:
    keys, problems, read = list(model.unchecked), dict(model.problems), 0
    while keys and read < CHECKED_AT_ONCE:
        key = keys.pop()
        text = world.store.stored_text(key)
        if text is not None and (problem := problem_with(key, text, SHELVES)):
            problems[key] = str(problem)
        read += len(text or "")
    checked = model._replace(unchecked=tuple(keys), problems=tuple(problems.items()))
    return Step(checked, *[After(0, "check")] * bool(keys))


@SAVES.on("read")
def _read(model: Model, message: Message, world: World) -> Model:
    try:
        backup = BACKUP.load(message.file.read() if message.file else b"")
    except StorytableError as error:
        return model._replace(refusal=f"{error} Nothing was changed.")
    return model._replace(backup=backup, plan=merge(backup.items(), world.store, SHELVES), refusal="")


@SAVES.on("restore")
def _restore(model: Model, message: Message, world: World) -> Step[Model]:
    # Planned afresh, since another tab may have saved something newer meanwhile.
    writes = merge((model.backup or {}).items(), world.store, SHELVES).writes
    return Step(Model(()), *writes, After(0, "restored"))


@SAVES.on("restored")
def _restored(model: Model, message: Message, world: World) -> Step[Model]:
    short = "Not all of the backup fits. Delete something below to make room before you leave."
    opened = _open(world, "")
    return Step(opened.model, Toast(short if world.store.full else "Backup restored."), *opened.effects)


@SAVES.on("close")
def _close(model: Model, message: Message, world: World) -> Model:
    return model._replace(backup=None, plan=None)


@SAVES.on("delete")
def _delete(model: Model, message: Message, world: World) -> Step[Model]:
    return Step(model, Put(message.text(), None, "Deleted."))


@SAVES.on("persist")
def _persist(model: Model, message: Message, world: World) -> Step[Model]:
    return Step(model._replace(asked=True), Persist())
