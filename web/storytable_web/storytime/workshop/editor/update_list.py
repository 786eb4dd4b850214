"""Finding cards in the deck, and deleting them."""

from bisect import bisect
from contextlib import suppress
from dataclasses import replace

from storytable.documents import BadDocument
from storytable.storytime import Card, Kind
from storytable.words import counted, shortened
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
from storytable_web.storytime.workshop.editor.model import CARDS_HEADING, Editor, Only, fitted
from storytable_web.storytime.workshop.editor.update import active, nearest, saved
from storytable_web.storytime.workshop.library import check_room
from storytable_web.storytime.workshop.storage import Draft


def _finding(editor: Editor, only: Only | Kind, words: str, *effects: Effect) -> Step[Editor]:
    step = active(replace(editor, only=only, search=words, page=0), Gradually(), *effects)
    return Step(step.model, Announce(f"{counted(len(step.model.found), 'card')} found."), *step.effects)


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


def _without(editor: Editor, places: set[int]) -> Step[Editor]:
    deck = editor.deck
    rising = sorted(places)
    removed = tuple([(at, deck.cards[at]) for at in rising])
    warnings = {
        at - bisect(rising, at): said for at, said in editor.advice.warnings.items() if at not in places
    }
    gone = replace(deck, cards=tuple([card for _, card in removed]))
    cards = list(deck.cards)
    for at in reversed(rising):
        del cards[at]
    left = replace(deck, cards=tuple(cards))
    editor = replace(
        editor.holding(left, warnings), writing=Draft(editor.writing.new), removed=(*editor.removed, removed)
    )
    what = f"“{shortened(spoken(gone.cards[0].text), 40)}”" if len(places) == 1 else f"{len(places):,} cards"
    return saved(
        editor,
        Discard(DECKS, editor.id, gone, f"({what} deleted from it)"),
        Toast(f"Deleted {what}.", "Undo", tap(undo)),
        Focus(nearest(editor, min(places) - 1)),
    )


@handler
def delete(editor: Editor, world: World, at: int) -> Step[Editor]:
    return _without(editor, {at})


@handler
def delete_found(editor: Editor, world: World) -> Step[Editor]:
    return _without(editor, set(editor.found))


def _removing_copy(store: Store, id: str, cards: tuple[Card, ...]) -> Effect | None:
    """Cards that are back in their deck need not wait in Recently deleted."""
    for gone in recently_deleted(store):
        with suppress(BadDocument):
            if (
                gone.original == DECKS.key(id)
                and DECKS.format.load(store.text(gone.key) or "").cards == cards
            ):
                return DeleteKeys((gone.key,))
    return None


@handler
def undo(editor: Editor, world: World) -> Editor | Step[Editor]:
    if not editor.removed:
        return editor
    *earlier, last = editor.removed
    check_room(editor.deck, len(last))
    cards = list(editor.deck.cards)
    for at, card in last:
        cards.insert(at, card)
    deck = replace(editor.deck, cards=tuple(cards))
    editor = replace(editor.holding(deck), removed=tuple(earlier), writing=fitted(editor.writing, deck))
    focus = None if earlier or editor.writing.change else Focus(nearest(editor, last[0][0]))
    removal = _removing_copy(world.store, editor.id, tuple([card for _, card in last]))
    told = Toast(f"Brought back {counted(len(last), 'card')}.")
    # At once, or for a moment the cards would be stored nowhere.
    return saved(editor, removal, CloseToast(), told, focus, at_once=True)
