"""Decks, and our own deck file."""

import pkgutil
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from storytable.documents import BadDocument, Data, Field, Format
from storytable.errors import StorytableError
from storytable.storytime.cards import BadCard, Card, Kind, make_card
from storytable.words import shortened, tidy

MAX_CARDS = 5000
MAX_NAME = 60
BUILTIN = ("everyday", "fairytale", "space")


class BadDeck(StorytableError):
    """A deck is past a limit, or cannot be played."""


@dataclass(frozen=True)
class Deck:
    name: str
    cards: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        if len(self.name) > MAX_NAME:
            raise BadDeck(f"The deck’s name has {len(self.name):,} characters, and the limit is {MAX_NAME}.")
        if len(self.cards) > MAX_CARDS:
            raise BadDeck(f"The deck has {len(self.cards):,} cards, and the limit is {MAX_CARDS:,}.")


def mix_decks(decks: Sequence[Deck]) -> Deck:
    """Several decks as one."""
    name = shortened(" + ".join(deck.name for deck in decks), MAX_NAME)
    return Deck(name, tuple([card for deck in decks for card in deck.cards]))


def _read_card(entry: Field) -> Card:
    kind = entry["kind"]
    kind.value = kind.text().strip().lower()
    try:
        return make_card(kind.choice(Kind), entry["text"].text())
    except BadCard as error:
        raise BadDocument(f"In “{entry.path}”: {error}") from error


def _read(deck: Field) -> Deck:
    name = tidy(deck.get("name", "").text()) or "Untitled deck"
    return Deck(name, deck["cards"].each(_read_card, most=MAX_CARDS))


def _write(deck: Deck) -> Data:
    return {"name": deck.name, "cards": [{"kind": kind, "text": text} for kind, text, _ in deck.cards]}


DECK = Format("storytable/deck", "deck", 1, _read, _write)


def load_deck(json_text: str | bytes) -> Deck:
    return DECK.load(json_text)


def dump_deck(deck: Deck) -> str:
    return DECK.dump(deck)


@cache
def builtin_deck(key: str) -> Deck:
    if key not in BUILTIN:
        raise BadDeck(f"There is no built-in deck called “{key}”.")
    return load_deck(pkgutil.get_data("storytable.storytime", f"decks/{key}.json") or b"")


def builtin_decks() -> dict[str, Deck]:
    return {key: builtin_deck(key) for key in BUILTIN}
