"""Naming and copying decks, and choosing the one that cards are to go into."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from htpy import Node

from storytable.covers import Cover
from storytable.language import current_language, tr, trn
from storytable.storytime import ALL_BUILTIN, BadDeck, Card, Deck, TitleCard, builtin_name
from storytable.storytime.cards.deck import MAX_CARDS, MAX_NAME
from storytable.words import tidy
from storytable_web.kit.runtime.effects import Go, IfSaved, Save, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.runtime.screen import M, Step, World
from storytable_web.kit.storage.store import Store
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.fields import select, text_field
from storytable_web.storytime.routes import deck_editor
from storytable_web.storytime.storage import DECKS, deck_at

NEW_NAME = tr("My deck")
BUILT_IN_NAMES = frozenset(map(builtin_name, ALL_BUILTIN))


def numbered(name: str, number: int) -> str:
    ending = f" {number}" if number > 1 else ""
    return name[: MAX_NAME - len(ending)].rstrip() + ending


def free_name(store: Store, wanted: str) -> str:
    """The name, with a number after it if another deck has it."""
    taken = {entry.title for entry in store.entries(DECKS.name)} | BUILT_IN_NAMES
    return next(name for number in count(1) if (name := numbered(wanted, number)) not in taken)


@handler
def copy_deck(model: M, world: World, original: str) -> Step[M]:
    id, deck = world.new_id(), deck_at(world.store, original)
    copy = replace(deck, name=free_name(world.store, deck.name), sources=())
    return Step(
        model, Save(DECKS, id, copy), Go(deck_editor(id)), IfSaved(Toast(tr("This copy is yours to change.")))
    )


def deck_size(deck: Deck) -> str:
    return trn("The deck has {n} card.", "The deck has {n} cards.", len(deck.cards))


def check_room(deck: Deck, more: int) -> None:
    if len(deck.cards) + more > MAX_CARDS:
        why = trn(
            "{n} more would pass the limit of {most}.",
            "{n} more would pass the limit of {most}.",
            more,
            most=MAX_CARDS,
        )
        raise BadDeck(f"{deck_size(deck)} {why}")


class Destination(NamedTuple):
    """The deck with this `id`, or without one, a new deck with this `name`.

    `language` is that of the cards. Where they name none, it is empty.
    """

    id: str
    name: str
    language: str

    def as_chosen(self, model: ScreenModel[Any]) -> "Destination":
        """With whatever has been changed in its `fields`."""
        return Destination(model.draft("deck", self.id), model.draft("deck-name", self.name), self.language)

    def _id_in(self, store: Store) -> str:
        """A new deck stands in for one that has been deleted since it was chosen."""
        return "" if store.text(DECKS.key(self.id)) is None else self.id

    def fields(self, store: Store) -> Node:
        id = self._id_in(store)
        decks = [(entry.id, f"{entry.title} ({entry.detail})") for entry in store.entries(DECKS.name)]
        name = text_field(tr("Name of the new deck"), forms.draft("deck-name"), self.name, most=MAX_NAME)
        return [
            bool(decks)
            and select(tr("Put them in"), forms.draft("deck"), [("", tr("A new deck")), *decks], id),
            not id and name,
        ]

    def deck(self, store: Store) -> Deck:
        if self._id_in(store):
            return store.need(DECKS, self.id)
        return Deck(free_name(store, tidy(self.name) or NEW_NAME), (), self.language or current_language())

    def adding(
        self,
        cards: Sequence[Card],
        world: World,
        title_cards: Sequence[TitleCard] = (),
        spares: Sequence[Card] = (),
        cover: Cover = Cover(),  # noqa: B008
    ) -> Save:
        deck = self.deck(world.store)
        check_room(deck, len(cards))
        # An empty deck has no language to speak of yet.
        language = deck.language if deck.cards else self.language or deck.language
        had = set(deck.spares)
        new_spares = [card for card in spares if card not in had]
        return Save(
            DECKS,
            self._id_in(world.store) or world.new_id(),
            Deck(
                deck.name,
                (*deck.cards, *cards),
                language,
                (*deck.title_cards, *title_cards),
                (*deck.spares, *new_spares),
                cover=deck.cover if deck.cards or any(deck.cover) else cover,
            ),
        )
