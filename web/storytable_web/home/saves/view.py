"""The Saves screen."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from storytable.language import formatted, listed, tr, trc, trn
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
KINDS = {
    "game": tr("Games"),
    "campaign": tr("Campaigns"),
    "deck": tr("Decks"),
    "story": tr("Stories"),
    "adventure": tr("Adventures"),
    "hero": tr("Heroes"),
    "tale": tr("Tales"),
}
_FATES = (Merge.ADDED, Merge.UPDATED, Merge.BOTH_KEPT, Merge.SET_ASIDE, Merge.UNREADABLE, Merge.LEFT)


def _size(characters: int) -> str:
    if characters >= 999_500:
        whole, rest = divmod(round(characters / 1e5), 10)
        return tr("{size} MB", size=formatted("number", whole if rest == 0 else whole + rest / 10))
    return tr("{size} KB", size=-(-characters // 1000))


def _how_many(kind: str, n: int) -> str:
    match kind:
        case "game":
            return trn("{n} game", "{n} games", n)
        case "campaign":
            return trn("{n} campaign", "{n} campaigns", n)
        case "deck":
            return trn("{n} deck", "{n} decks", n)
        case "story":
            return trn("{n} story", "{n} stories", n)
        case "adventure":
            return trn("{n} adventure", "{n} adventures", n)
        case "hero":
            return trn("{n} hero", "{n} heroes", n)
        case "tale":
            return trn("{n} tale", "{n} tales", n)
    return trn("{n} save", "{n} saves", n)


def _tally(keys: Sequence[str]) -> str:
    """A label, which belongs after a colon."""
    names = [key.partition(":")[0] for key in keys]
    parts = [_how_many(name, names.count(name)) for name in KINDS if name in names]
    if others := sum(name not in KINDS for name in names):
        parts.append(trn("{n} other save", "{n} other saves", others) if parts else _how_many("", others))
    return listed(parts)


def _fate(fate: Merge, saves: str) -> str:
    match fate:
        case Merge.ADDED:
            return tr("Adds: {saves}.", saves=saves)
        case Merge.UPDATED:
            return tr("Brings up to date: {saves}. What is replaced waits in Recently deleted.", saves=saves)
        case Merge.BOTH_KEPT:
            return tr("Keeps both copies: {saves}. Each has changes that the other lacks.", saves=saves)
        case Merge.SET_ASIDE:
            return tr("Puts in Recently deleted: {saves}. This device has a later one.", saves=saves)
        case Merge.UNREADABLE:
            return tr("Cannot read: {saves}. Nothing is replaced there.", saves=saves)
        case Merge.LEFT:
            return tr("Leaves alone: {saves}. This device has the same or newer.", saves=saves)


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
        icon_button("download", tr("Download {title}", title=title), tap(download_save, key), look="quiet"),
        icon_button("trash-2", tr("Delete {title}", title=title), tap(update.delete, key), look="quiet"),
    ]


def _backup(model: Saves, world: World) -> Element:
    return panel(
        tr("Backup"),
        h.p[
            tr(
                "Your saves live only in this browser. Browsers may clear a site that goes unused: Safari "
                "does so after about a week, unless Storytable is on your Home Screen. "
                "A backup holds everything."
            )
        ],
        world.device.safari
        and not world.device.installed
        and note(
            tr("On the Home Screen, Storytable starts empty. Download a backup here, and restore it there.")
        ),
        row(
            button(tr("Download a backup"), tap(download_backup), "download", look="primary", id="backup"),
            file_button(tr("Restore a backup or a save"), changed(update.read_file)),
        ),
        model.refusal and h.div(role="alert")[note(model.refusal, "circle-alert", "warning")],
    )


def _keeping(model: Saves, world: World) -> Node:
    if not world.store.lasts:
        return note(
            tr("This browser keeps nothing here. Download a backup before you leave."), look="warning"
        )
    if world.device.saves_end_with_browser:
        return note(tr("Safari forgets a frame’s saves when it quits. Download a backup."), look="warning")
    if world.device.persistent:
        return note(
            tr("This browser has agreed to keep your saves when it runs short of room."), "check", "good"
        )
    return [
        row(button(tr("Ask the browser to keep my saves"), tap(update.persist), "shield-check")),
        h.p(role="status")[
            model.asked_to_keep and tr("It has not agreed so far. Installing Storytable often helps.")
        ],
    ]


def _room(model: Saves, world: World, sizes: dict[str, int]) -> Element:
    keys = keys_in_use(world.store)
    used, others = sum(sizes[key] for key in keys), world.store.used_by_others()
    deleted = sum(sizes.values()) - used
    sentences = [
        tr("{size} used of about {most} MB.", size=_size(used), most=ROOM // 10**6),
        tr("Kept here: {saves}.", saves=_tally(keys)) if keys else "",
        tr("Recently deleted takes {size} more.", size=_size(deleted)) if deleted else "",
        tr("Other sites at this address share that room, and take {size}.", size=_size(others))
        if others > 1000
        else "",
    ]
    return panel(
        trc("storage", "Room"),
        h.p[" ".join(filter(None, sentences))],
        h.progress(class_="home-room", max=ROOM, value=used + deleted + others, aria_label=tr("Room used")),
        _keeping(model, world),
    )


def _saves(model: Saves, world: World, sizes: dict[str, int]) -> Element:
    keys = sorted(update.listed_keys(model, world), key=lambda key: -sizes[key])
    paged, ticked = Paged(keys, model.page, PER_PAGE), len(model.ticked.intersection(keys))
    kinds = [("", tr("Everything")), *KINDS.items()]
    everything = bool(keys) and ticked == len(keys)
    return panel(
        tr("Your saves, largest first"),
        row(
            select(
                trc("filter", "Show"), changed(update.choose_type), kinds, model.save_type, hide_label=True
            ),
            button(
                tr("Tick none") if everything else tr("Tick all"),
                tap(update.tick_all, not everything),
                id="tick-all",
            ),
            button(
                tr("Delete {count} ticked", count=ticked),
                tap(update.delete_ticked),
                "trash-2",
                blocked=not ticked,
            ),
        ),
        h.ul(class_="items")[
            [_save_line(key, _size(sizes[key]), world, key in model.ticked) for key in paged.items]
        ],
        paged.pager(changed(update.turn_page), steps_through(tr("Saves"))),
    )


def _recently_deleted(model: Saves, world: World) -> Element:
    def line(gone: Deleted) -> Element:
        text = world.store.text(gone.key) or ""
        title, when = _title(gone.original, text), tr("deleted {when}", when=world.ago(gone.at))
        left = trn("{n} day left", "{n} days left", gone.days_left(world.now))
        return h.li(class_="item")[
            h.div[_words(gone.original, text, when, left)],
            icon_button(
                "undo-2", tr("Bring back {title}", title=title), tap(update.bring_back, gone), look="quiet"
            ),
            icon_button(
                "x", tr("Remove for good: {title}", title=title), tap(ask_to_remove, gone.key), look="quiet"
            ),
        ]

    paged = Paged(recently_deleted(world.store), model.deleted_page, PER_PAGE)
    return panel(
        "",
        row(
            h.h2(id="deleted-title", tabindex="-1")[tr("Recently deleted")],
            bool(paged.items) and button(tr("Empty it"), tap(ask_to_empty), "trash-2"),
            look="spread",
        ),
        h.p(class_="dim")[
            tr("Most things that you delete or replace wait here for {days} days.", days=DAYS_KEPT)
        ],
        bool(paged.items) and h.ul(class_="items")[[line(gone) for gone in paged.items]],
        paged.pager(changed(update.turn_deleted), steps_through(tr("Deleted saves"))),
    )


def _restoring(restoring: Restoring, world: World) -> Dialog:
    def group(fate: Merge) -> Node:
        changes = [change for change in restoring.plan if change.fate is fate]
        lines = [
            h.li[
                _words(
                    key,
                    text,
                    tr("saved {when}", when=world.ago(at)) if (at := entry_of(key, text).at) else "",
                )
            ]
            for key, text, *_ in changes[:MOST_NAMED]
        ]
        more = len(changes) - len(lines)
        return bool(changes) and [
            h.p[_fate(fate, _tally([change.key for change in changes]))],
            h.ul(class_="home-changes")[lines, bool(more) and h.li[tr("and {count} more", count=more)]],
        ]

    writes = any(change.write for change in restoring.plan)
    body = [
        [group(fate) for fate in _FATES],
        not writes and h.p[tr("There is nothing in it that this device lacks.")],
        row(
            writes and button(tr("Restore"), tap(update.restore), look="primary"),
            button(tr("Cancel"), tap(dialogs.close)),
        ),
    ]
    return Dialog(tr("Restore this file?"), body)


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
        tr("Saves that cannot be opened"),
        h.p[tr("They are kept just as they are, and are never written over.")],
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
        tr("Saves"), [top_bar(tr("Saves and backup")), body], model.dialog and _restoring(model.dialog, world)
    )


SCREEN = Screen(update.open, _view, update.resume)
