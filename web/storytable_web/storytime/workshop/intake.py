"""Bringing a deck in, from a file, pasted text or a link. Nothing is saved until its preview is accepted."""

from collections.abc import Callable

from storytable import StorytableError
from storytable.storytime import Deck
from storytable.storytime.deck import MAX_CARDS, MAX_NAME
from storytable.words import counted
from storytable_web import deckfiles as df
from storytable_web.kit.effects import After, Announce, Download, Effect, Focus, Go, Load, Reveal, Toast
from storytable_web.kit.legacy import Message
from storytable_web.kit.screen import Page, Screen, Step, World
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.workshop.library import Target
from storytable_web.storytime.workshop.preview import PROBLEM, Intake, preview_page

# Long enough for "Reading…" to be painted, before a large file keeps Python busy.
_PAINT = 40


def previewing(intake: Intake, preview: df.Preview) -> Intake:
    chosen = range(len(preview.packs) if preview.size <= MAX_CARDS else 0)
    fresh = Intake(intake.home, Target(intake.target.id, preview.name), intake.pasted, preview=preview)
    return fresh.choosing(frozenset(chosen))


def _refused(intake: Intake, problem: str) -> Step[Intake]:
    return Step(intake._replace(source=None, problem=problem), Focus(PROBLEM), Reveal(PROBLEM))


def _reading(intake: Intake, source: bytes | str, name: str = "") -> Step[Intake]:
    bundle = df.bundle_for(source)
    then = Load(bundle, "read", otherwise="cancel") if bundle else After(_PAINT, "read")
    return Step(intake._replace(source=source, file_name=name, problem=""), Announce("Reading…"), then)


def _file(intake: Intake, message: Message, world: World) -> Intake | Step[Intake]:
    if message.file is None:
        return intake
    try:
        return _reading(intake, message.file.read(), message.file.name)
    except StorytableError as error:
        return _refused(intake._replace(file_name=message.file.name), str(error))


def _paste(intake: Intake, message: Message, world: World) -> Step[Intake]:
    if not intake.pasted.strip():
        return _refused(intake._replace(file_name=""), "Paste or type some cards into the box first.")
    return _reading(intake, intake.pasted)


def _read(intake: Intake, message: Message, world: World) -> Intake | Step[Intake]:
    if intake.source is None:
        return intake
    try:
        preview = df.read_deck(intake.source, intake.file_name)
    except StorytableError as error:
        return _refused(intake, str(error))
    if not preview.size:
        return _refused(intake, f"No cards could be read. {preview.notes()[0]}")
    if any(decision.blocks for decision in preview.decisions):
        return _refused(intake, "The file is unclear. Save it as UTF-8, with columns headed Kind and Text.")
    intake = previewing(intake, preview)
    found = Announce(f"{counted(preview.size, 'card')} found, with {counted(len(intake.notes), 'note')}.")
    return Step(intake, found, Focus("title"), Reveal("title"))


def _cancel(intake: Intake, message: Message, world: World) -> Step[Intake]:
    return Step(Intake(intake.home, intake.target, intake.pasted), Focus("title"), Reveal("title"))


def _pack(intake: Intake, message: Message, world: World) -> Step[Intake]:
    one = {message.number()}
    return _chose(intake, intake.chosen | one if message.value else intake.chosen - one)


def _packs(intake: Intake, message: Message, world: World) -> Step[Intake]:
    found = frozenset(intake.packs_found())
    return _chose(intake, intake.chosen | found if message.text() == "all" else frozenset())


def _chose(intake: Intake, chosen: frozenset[int]) -> Step[Intake]:
    before, intake = intake, intake.choosing(chosen)
    if before.target.name == before.suggested_name:
        intake = intake._replace(target=intake.target._replace(name=intake.suggested_name))
    return Step(intake, Announce(f"{counted(len(intake.cards), 'card')} chosen."))


def _twin(deck: Deck, world: World) -> str:
    """The id of a deck that is this one already, perhaps numbered. A link opened twice adds one deck."""
    stem, size = deck.name[: MAX_NAME - 4].rstrip(), DECKS.label(deck).detail
    for entry in world.store.entries(DECKS.name):
        if entry.title.startswith(stem) and entry.detail == size:
            other = world.store.readable(DECKS, entry.id)
            if other and other.cards == deck.cards:
                return entry.id
    return ""


def _accept(intake: Intake, message: Message, world: World) -> Intake | Step[Intake]:
    if intake.preview is None:
        return intake
    cards = intake.preview.deck(sorted(intake.chosen)).cards
    target, play = intake.target, message.name == "play"
    effects: list[Effect]
    if not target.id and (id := _twin(Deck(target.name, cards), world)):
        route, effects = f"/decks/open/{id}", [] if play else [Toast("You already have this deck.")]
    else:
        before = target.deck(world.store)
        save = target.adding(cards, world)
        id, effects = save.id, [save, Toast(f"Added {counted(len(cards), 'card')} to “{before.name}”.")]
        route = f"/decks/sort/{id}/{len(before.cards)}" if intake.preview.prompts else f"/decks/open/{id}"
    return Step(
        intake, *effects, Go(f"/storytime/new/{id}" if play else route, replace=intake.home != "/decks")
    )


def _template(intake: Intake, message: Message, world: World) -> Step[Intake]:
    return Step(intake, Download(df.TEMPLATE_NAME, df.template(), df.XLSX_TYPE))


def intake_screen(
    open: Callable[[World, str], Intake | Step[Intake]], waiting: Callable[[Intake, World], Page]
) -> Screen[Intake]:
    """A screen that shows `waiting` until it has been given something to preview."""

    def view(intake: Intake, world: World) -> Page:
        return preview_page(intake, intake.preview, world) if intake.preview else waiting(intake, world)

    screen = Screen(open, view)
    screen.handlers |= {
        "file": _file,
        "pasted": lambda intake, message, _: intake._replace(pasted=message.value),
        "paste": _paste,
        "read": _read,
        "template": lambda intake, message, _: Step(intake, Load("xlsx", "template-ready")),
        "template-ready": _template,
        "cancel": _cancel,
        "pack": _pack,
        "packs": _packs,
        "pack-search": lambda intake, message, _: intake._replace(pack_search=message.value, pack_page=0),
        "pack-page": lambda intake, message, _: intake._replace(pack_page=message.number()),
        "note-page": lambda intake, message, _: intake._replace(note_page=message.number()),
        "page": lambda intake, message, _: intake._replace(page=message.number()),
        "target": lambda intake, message, _: intake._replace(target=intake.target._replace(id=message.value)),
        "target-name": lambda intake, message, _: intake._replace(target=Target("", message.value)),
        "accept": _accept,
        "play": _accept,
    }
    return screen
