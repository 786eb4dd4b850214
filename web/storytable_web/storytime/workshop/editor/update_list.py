"""Finding cards in the deck, and deleting them."""

from bisect import bisect
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from storytable.documents import BadDocument
from storytable.language import tr, trn
from storytable.storytime import Deck, Kind
from storytable.storytime.cards.deck import MAX_CARDS
from storytable.words import shortened
from storytable_web.kit.runtime.effects import (
    Announce,
    CloseToast,
    DeleteKeys,
    Discard,
    Effect,
    Focus,
    Gradually,
    Reveal,
    Toast,
)
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.kit.storage.deleted import recently_deleted
from storytable_web.kit.storage.store import Store
from storytable_web.storytime.aloud import spoken
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.workshop.editor.model import CARDS_HEADING, Editor, Only, Removed, fitted
from storytable_web.storytime.workshop.editor.update import active, nearest, saved
from storytable_web.storytime.workshop.library import check_room
from storytable_web.storytime.workshop.storage import Draft

T = TypeVar("T")


def _finding(editor: Editor, only: Only | Kind, words: str, *effects: Effect) -> Step[Editor]:
    step = active(replace(editor, only=only, search=words, page=0), Gradually(), *effects)
    return Step(
        step.model, Announce(trn("{n} card found.", "{n} cards found.", len(step.model.found))), *step.effects
    )


@handler
def search(editor: Editor, world: World, words: str) -> Step[Editor]:
    return _finding(editor, editor.only, words)


@handler
def narrow(editor: Editor, world: World, only: Only | Kind) -> Step[Editor]:
    return _finding(editor, only, editor.search)


@handler
def show_only(editor: Editor, world: World, only: Only) -> Step[Editor]:
    return _finding(editor, only, "", Focus(CARDS_HEADING), Reveal("cards"))


@handler
def turn(editor: Editor, world: World, page: int) -> Step[Editor]:
    return active(replace(editor, page=page), Gradually())


@handler
def more_cards(editor: Editor, world: World) -> Step[Editor]:
    after = replace(editor, page=editor.paged.number + 1)
    return active(after, Gradually(), Focus(CARDS_HEADING), Reveal(CARDS_HEADING))


def _taken(items: tuple[T, ...], places: list[int]) -> tuple[tuple[T, ...], tuple[tuple[int, T], ...]]:
    """What is left, and what was at these rising places."""
    left = list(items)
    for at in reversed(places):
        del left[at]
    return tuple(left), tuple([(at, items[at]) for at in places])


def _put_back(items: tuple[T, ...], taken: tuple[tuple[int, T], ...]) -> tuple[T, ...]:
    whole = list(items)
    for at, item in taken:
        whole.insert(at, item)
    return tuple(whole)


def _as_deck(deck: Deck, removed: Removed) -> Deck:
    """As it waits in Recently deleted."""
    cards = tuple([card for _, card in (*removed.cards, *removed.spares)])
    titles = {card.plot for card in cards}
    plots = [
        *[each for _, each in removed.title_cards],
        *[each for each in deck.title_cards if each.title in titles],
    ]
    return Deck(deck.name, cards[:MAX_CARDS], deck.language, tuple(plots), cards[MAX_CARDS:])


def _deleted(gone: Deck, name: str, plot: bool) -> str:
    n = len(gone.every_card)
    if plot and n:
        return trn("Deleted “{plot}” and its {n} card.", "Deleted “{plot}” and its {n} cards.", n, plot=name)
    return tr("Deleted “{name}”.", name=name) if name else trn("Deleted {n} card.", "Deleted {n} cards.", n)


def without(editor: Editor, places: set[int], plot: str = "") -> Step[Editor]:
    """These cards go, and with them this plot's title card."""
    deck, rising, size = editor.deck, sorted(places), len(editor.deck.cards)
    cards, gone_cards = _taken(deck.cards, [at for at in rising if at < size])
    spares, gone_spares = _taken(deck.spares, [at - size for at in rising if at >= size])
    titled = [at for at, each in enumerate(deck.title_cards) if each.title == plot]
    title_cards, gone_titles = _taken(deck.title_cards, titled)
    removed = Removed(gone_cards, gone_spares, gone_titles)
    warnings = {
        at - bisect(rising, at): said for at, said in editor.advice.warnings.items() if at not in places
    }
    gone, left = _as_deck(deck, removed), replace(deck, cards=cards, spares=spares, title_cards=title_cards)
    writing = fitted(Draft(editor.writing.new), left)
    editor = replace(editor.holding(left, warnings), writing=writing, removed=(*editor.removed, removed))
    name = plot or ("" if len(places) > 1 else shortened(spoken(gone.cards[0].text, deck.language), 40))
    return saved(
        editor,
        Discard(DECKS, editor.id, gone, ("cut", name or len(places))) if places else None,
        Toast(_deleted(gone, name, bool(plot)), tr("Undo"), tap(undo)),
        Focus("title" if plot else nearest(editor, min(places) - 1)),
    )


@handler
def delete(editor: Editor, world: World, at: int) -> Step[Editor]:
    return without(editor, {at})


@handler
def delete_found(editor: Editor, world: World) -> Step[Editor]:
    return without(editor, set(editor.found))


def _removing_copy(store: Store, id: str, gone_deck: Deck) -> Effect | None:
    """Cards that are back in their deck need not wait in Recently deleted."""
    for gone in recently_deleted(store):
        with suppress(BadDocument):
            if (
                gone.original == DECKS.key(id)
                and DECKS.format.load(store.text(gone.key) or "").every_card == gone_deck.every_card
            ):
                return DeleteKeys((gone.key,))
    return None


@handler
def undo(editor: Editor, world: World) -> Editor | Step[Editor]:
    if not editor.removed:
        return editor
    *earlier, last = editor.removed
    check_room(editor.deck, len(last.cards))
    deck = replace(
        editor.deck,
        cards=_put_back(editor.deck.cards, last.cards),
        spares=_put_back(editor.deck.spares, last.spares),
        title_cards=_put_back(editor.deck.title_cards, last.title_cards),
    )
    editor = replace(editor.holding(deck), removed=tuple(earlier), writing=fitted(editor.writing, deck))
    first = last.cards[0][0] if last.cards else len(deck.cards)
    focus = None if earlier or editor.writing.change or last.title_cards else Focus(nearest(editor, first))
    gone = _as_deck(deck, last)
    removal = _removing_copy(world.store, editor.id, gone)
    told = Toast(
        tr("Brought back “{name}”.", name=gone.title_cards[0].title)
        if last.title_cards
        else trn("Brought back {n} card.", "Brought back {n} cards.", len(gone.every_card))
    )
    # At once, or for a moment the cards would be stored nowhere.
    return saved(editor, removal, CloseToast(), told, focus, at_once=True)
