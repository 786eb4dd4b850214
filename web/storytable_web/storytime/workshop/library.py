"""Finding decks, built-in or home-made, and putting cards into one."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from htpy import Node

from storytable.storytime import BadDeck, Card, Deck, builtin_deck
from storytable.storytime.deck import BUILTIN, MAX_CARDS, MAX_NAME
from storytable.words import counted, tidy
from storytable_web.kit.effects import Go, Save, Toast
from storytable_web.kit.legacy import select, text_field
from storytable_web.kit.screen import World
from storytable_web.kit.store import Store
from storytable_web.storytime.storage import DECKS

NEW_NAME = "My deck"


def deck_at(store: Store, id: str) -> Deck:
    return builtin_deck(id) if id in BUILTIN else store.need(DECKS, id)


def free_name(store: Store, wanted: str) -> str:
    """The name, with a number after it if another deck has it."""
    taken = {entry.title for entry in store.entries(DECKS.name)} | {builtin_deck(key).name for key in BUILTIN}
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (wanted[: MAX_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(name for name in names if name not in taken)


def copy_of(deck: Deck, world: World) -> tuple[Save, Go, Toast]:
    """Make a copy of a deck, and open it."""
    id, copy = world.new_id(), Deck(free_name(world.store, deck.name), deck.cards)
    return Save(DECKS, id, copy), Go(f"/decks/open/{id}"), Toast("This copy is yours to change.")


def check_room(deck: Deck, more: int) -> None:
    if len(deck.cards) + more > MAX_CARDS:
        raise BadDeck(
            f"The deck has {counted(len(deck.cards), 'card')}. "
            f"{more:,} more would pass the limit of {MAX_CARDS:,}."
        )


class Target(NamedTuple):
    """Where cards are to go: the deck with this `id`, or without one, a new deck with this `name`."""

    id: str = ""
    name: str = ""

    def deck(self, store: Store) -> Deck:
        if self.id:
            return store.need(DECKS, self.id)
        return Deck(free_name(store, tidy(self.name) or NEW_NAME))

    def adding(self, cards: Sequence[Card], world: World) -> Save:
        deck = self.deck(world.store)
        check_room(deck, len(cards))
        return Save(DECKS, self.id or world.new_id(), Deck(deck.name, (*deck.cards, *cards)))


def target_fields(target: Target, store: Store) -> Node:
    """Sends "target" and "target-name"."""
    decks = [(entry.id, f"{entry.title} ({entry.detail})") for entry in store.entries(DECKS.name)]
    return [
        select("Put them in", "target", [("", "A new deck"), *decks], target.id) if decks else None,
        not target.id and text_field("Name of the new deck", "target-name", target.name, most=MAX_NAME),
    ]
