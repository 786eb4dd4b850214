"""The Saves screen."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from storytable.language import listed
from storytable.words import counted
from storytable_web.home.saves import update
from storytable_web.home.saves.model import Restoring, Saves
from storytable_web.home.saves.restoring import Merge
from storytable_web.home.storage import SAVE_TYPES
from storytable_web.kit.runtime.notices import ask_to_empty, ask_to_remove
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, World, changed, tap
from storytable_web.kit.storage.all_or_none import DELETED, PREFIX
from storytable_web.kit.storage.backup import download_backup, download_save
from storytable_web.kit.storage.deleted import DAYS_KEPT, Deleted, keys_in_use, recently_deleted
from storytable_web.kit.storage.photos import without_photos
from storytable_web.kit.storage.save_types import entry_of
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import (
    button,
    column,
    file_button,
    icon,
    icon_button,
    isolated,
    note,
    panel,
    row,
    top_bar,
)
from storytable_web.kit.widgets.fields import select
from storytable_web.kit.widgets.paging import Paged, steps_through

ROOM = 5_000_000  # characters, in most browsers
PER_PAGE = 8
MOST_NAMED = 12
COUNTED = {
    "game": ("game", "games"),
    "campaign": ("campaign", "campaigns"),
    "deck": ("deck", "decks"),
    "story": ("story", "stories"),
    "adventure": ("adventure", "adventures"),
    "hero": ("hero", "heroes"),
    "tale": ("tale", "tales"),
}
_FATES = {
    Merge.ADDED: "Adds {}:",
    Merge.UPDATED: "Brings up to date {}, and keeps what it replaces in Recently deleted:",
    Merge.BOTH_KEPT: "Keeps both copies of {}, since each has changes that the other lacks:",
    Merge.SET_ASIDE: "Puts {} in Recently deleted, since this device has a later one:",
    Merge.UNREADABLE: "Cannot read {}, so nothing is replaced there:",
    Merge.LEFT: "Leaves alone {}, since this device has the same or newer:",
}


def _size(characters: int) -> str:
    return f"{characters / 1e6:.1f} MB" if characters >= 999_500 else f"{-(-characters // 1000)} KB"


def _tally(keys: Sequence[str]) -> str:
    names = [key.partition(":")[0] for key in keys]
    parts = [counted(names.count(name), *nouns) for name, nouns in COUNTED.items() if name in names]
    if others := sum(name not in COUNTED for name in names):
        parts.append(counted(others, "other save" if parts else "save"))
    return listed(parts) or "nothing"


def _title(key: str, text: str) -> str:
    entry = entry_of(key, text)
    return entry.title if entry.at else key


def _words(key: str, text: str, *facts: str) -> Element:
    save_type = SAVE_TYPES.get(key.partition(":")[0])
    kind = save_type.format.label if save_type else ""
    known = filter(None, [kind, entry_of(key, text).detail, *facts])
    details = [[" · " if at else "", isolated(fact)] for at, fact in enumerate(known)]
    return h.span(class_="words")[h.b(dir="auto")[_title(key, text)], " ", h.small[details]]


def _save_line(key: str, detail: str, world: World, ticked: bool | None = None) -> Element:
    text = world.store.text(key) or ""
    title, at = _title(key, text), entry_of(key, text).at
    words, ticking = _words(key, text, world.ago(at) if at else "", detail), changed(update.tick, key)
    box = h.input(id=ticking.id, type="checkbox", checked=ticked, data_input=ticking.attribute("flag"))
    return h.li(class_="item")[
        h.div[icon("circle-alert"), words] if ticked is None else h.label[box, words],
        icon_button("download", f"Download {title}", tap(download_save, key), look="quiet"),
        icon_button("trash-2", f"Delete {title}", tap(update.delete, key), look="quiet"),
    ]


def _backup(model: Saves, world: World) -> Element:
    return panel(
        "Backup",
        h.p[
            "Your saves live only in this browser. Browsers may clear a site that goes unused: Safari does "
            "so after about a week, unless Storytable is on your Home Screen. A backup holds everything."
        ],
        world.device.safari
        and not world.device.installed
        and note(
            "On the Home Screen, Storytable starts empty. Download a backup here, and restore it there."
        ),
        row(
            button("Download a backup", tap(download_backup), "download", look="primary", id="backup"),
            file_button("Restore a backup or a save", changed(update.read_file)),
        ),
        model.refusal and h.div(role="alert")[note(model.refusal, "circle-alert", "warning")],
    )


def _keeping(model: Saves, world: World) -> Node:
    if not world.store.lasts:
        return note("This browser keeps nothing here. Download a backup before you leave.", look="warning")
    if world.device.saves_end_with_browser:
        return note("Safari forgets a frame’s saves when it quits. Download a backup.", look="warning")
    if world.device.persistent:
        return note("This browser has agreed to keep your saves when it runs short of room.", "check", "good")
    return [
        row(button("Ask the browser to keep my saves", tap(update.persist), "shield-check")),
        h.p(role="status")[
            model.asked_to_keep and "It has not agreed so far. Installing Storytable often helps."
        ],
    ]


def _room(model: Saves, world: World, sizes: dict[str, int]) -> Element:
    keys = keys_in_use(world.store)
    used, others = sum(sizes[key] for key in keys), world.store.used_by_others()
    deleted = sum(sizes.values()) - used
    return panel(
        "Room",
        h.p[
            f"{_size(used)} used of about {ROOM // 10**6} MB, by {_tally(keys)}.",
            bool(deleted) and f" Recently deleted takes {_size(deleted)} more.",
            others > 1000 and f" Other sites at this address share that room, and take {_size(others)}.",
        ],
        h.progress(class_="home-room", max=ROOM, value=used + deleted + others, aria_label="Room used"),
        _keeping(model, world),
    )


def _saves(model: Saves, world: World, sizes: dict[str, int]) -> Element:
    keys = sorted(update.listed_keys(model, world), key=lambda key: -sizes[key])
    paged, ticked = Paged(keys, model.page, PER_PAGE), len(model.ticked.intersection(keys))
    kinds = [("", "Everything"), *[(name, plural.capitalize()) for name, (_, plural) in COUNTED.items()]]
    everything = bool(keys) and ticked == len(keys)
    return panel(
        "Your saves, largest first",
        row(
            select("Show", changed(update.choose_type), kinds, model.save_type, hide_label=True),
            button(
                "Tick none" if everything else "Tick all", tap(update.tick_all, not everything), id="tick-all"
            ),
            button(f"Delete {ticked} ticked", tap(update.delete_ticked), "trash-2", blocked=not ticked),
        ),
        h.ul(class_="items")[
            [_save_line(key, _size(sizes[key]), world, key in model.ticked) for key in paged.items]
        ],
        paged.pager(changed(update.turn_page), steps_through("saves")),
    )


def _recently_deleted(model: Saves, world: World) -> Element:
    def line(gone: Deleted) -> Element:
        text = world.store.text(gone.key) or ""
        title, left = _title(gone.original, text), counted(gone.days_left(world.now), "day")
        return h.li(class_="item")[
            h.div[_words(gone.original, text, f"deleted {world.ago(gone.at)}", f"{left} left")],
            icon_button("undo-2", f"Bring back {title}", tap(update.bring_back, gone), look="quiet"),
            icon_button("x", f"Remove for good: {title}", tap(ask_to_remove, gone.key), look="quiet"),
        ]

    paged = Paged(recently_deleted(world.store), model.deleted_page, PER_PAGE)
    return panel(
        "",
        row(
            h.h2(id="deleted-title", tabindex="-1")["Recently deleted"],
            bool(paged.items) and button("Empty it", tap(ask_to_empty), "trash-2"),
            look="spread",
        ),
        h.p(class_="dim")[f"Most things that you delete or replace wait here for {DAYS_KEPT} days."],
        bool(paged.items) and h.ul(class_="items")[[line(gone) for gone in paged.items]],
        paged.pager(changed(update.turn_deleted), steps_through("deleted saves")),
    )


def _restoring(restoring: Restoring, world: World) -> Dialog:
    def group(fate: Merge, sentence: str) -> Node:
        changes = [change for change in restoring.plan if change.fate is fate]
        lines = [
            h.li[_words(key, text, f"saved {world.ago(at)}" if (at := entry_of(key, text).at) else "")]
            for key, text, *_ in changes[:MOST_NAMED]
        ]
        more = len(changes) - len(lines)
        return bool(changes) and [
            h.p[sentence.format(_tally([change.key for change in changes]))],
            h.ul(class_="home-changes")[lines, bool(more) and h.li[f"and {more:,} more"]],
        ]

    writes = any(change.write for change in restoring.plan)
    body = [
        [group(fate, sentence) for fate, sentence in _FATES.items()],
        not writes and h.p["There is nothing in it that this device lacks."],
        row(
            writes and button("Restore", tap(update.restore), look="primary"),
            button("Cancel", tap(dialogs.close)),
        ),
    ]
    return Dialog("Restore this file?", body)


def _sizes(world: World) -> dict[str, int]:
    """By key. A photo counts for the first save that holds it, and the deleted ones come last."""
    sizes, counted_already = {}, set[str]()
    for key in sorted(world.store.all_keys(), key=lambda key: key.startswith(DELETED)):
        words, photos = without_photos(world.store.text(key) or "")
        own = sum([len(photos[id]) for id in photos.keys() - counted_already])
        sizes[key] = len(PREFIX + key) + world.device.room_for(words) + own
        counted_already.update(photos)
    return sizes


def _view(model: Saves, world: World) -> Page:
    store = world.store
    sizes = _sizes(world)
    problems = [_save_line(key, why, world) for key, why in model.problems.items() if key in sizes]
    unreadable = bool(problems) and panel(
        "Saves that cannot be opened",
        h.p["They are kept just as they are, and are never written over."],
        h.ul(class_="items")[problems],
    )
    body = column(
        _backup(model, world),
        unreadable,
        _room(model, world, sizes),
        bool(keys_in_use(store)) and _saves(model, world, sizes),
        _recently_deleted(model, world),
        look="narrow",
    )
    return Page(
        "Saves", [top_bar("Saves and backup"), body], model.dialog and _restoring(model.dialog, world)
    )


SCREEN = Screen(update.open, _view, update.resume)
