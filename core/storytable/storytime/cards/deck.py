"""Decks, and our own deck file."""

import pkgutil
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated

from storytable.arguments import Checker, Limit, described
from storytable.documents import BadDocument, Data, Field, Format
from storytable.errors import StorytableError
from storytable.pictures import is_picture
from storytable.storytime.cards.card import (
    BLANK,
    MAX_LETTERS,
    BadCard,
    Card,
    Kind,
    check_card,
    tidy_card,
    write_card,
)
from storytable.storytime.cards.languages import ENGLISH, language_tag
from storytable.words import shortened, tidy

MAX_CARDS = 5000
MAX_NAME = 60
BUILTIN = ("everyday", "fairytale", "space", "plain")


class BadDeck(StorytableError):
    """A deck is past a limit, or cannot be played."""


_checked = Checker(BadDeck)


@dataclass(frozen=True)
class Deck:
    """`language` is a BCP 47 tag, such as "fr" or "pt-BR"."""

    name: Annotated[str, Limit(most=MAX_NAME, called="The deck’s name")]
    cards: tuple[Card, ...] = ()
    language: str = ENGLISH

    def __post_init__(self) -> None:
        _checked.fields(self)
        if len(self.cards) > MAX_CARDS:
            raise BadDeck(f"The deck has {len(self.cards):,} cards, and the limit is {MAX_CARDS:,}.")
        for card in self.cards:
            check_card(*card)
        if not (tag := language_tag(self.language)):
            raise BadDeck(f"A language is a code such as en, fr or pt-BR, not {described(self.language)}.")
        object.__setattr__(self, "language", tag)

    @cached_property
    def numbered(self) -> tuple[Card, ...]:
        """The cards as they are dealt: each has its position as its `id`."""
        return tuple([Card(*card[:-1], position) for position, card in enumerate(self.cards)])

    @cached_property
    def written(self) -> tuple[list[object], ...]:
        """The cards as a saved game holds them. A game is saved after every move, and they are most of it."""
        return tuple([write_card(card) for card in self.cards])


@_checked
def mix_decks(decks: Sequence[Deck]) -> Deck:
    """Several decks as one, in the language that most of their cards are in."""
    name = shortened(" + ".join(deck.name for deck in decks), MAX_NAME)
    sizes: Counter[str] = Counter()
    for deck in decks:
        sizes[deck.language] += len(deck.cards)
    language = max(sizes, key=sizes.__getitem__, default=ENGLISH)
    return Deck(name, tuple([card for deck in decks for card in deck.cards]), language)


def _optional_text(entry: Field, key: str) -> str:
    return entry.get(key, None).maybe(Field.text) or ""


def _read_card(entry: Field) -> Card:
    kind = entry["kind"]
    kind.value = kind.text().strip().lower()
    short, picture = _optional_text(entry, "short"), _optional_text(entry, "picture")
    try:
        return tidy_card(kind.choice(Kind), entry["text"].text(), short, picture)
    except BadCard as error:
        raise BadDocument(f"In “{entry.path}”: {error}") from error


def _read(deck: Field) -> Deck:
    name = tidy(deck.get("name", "").text()) or "Untitled deck"
    cards = deck["cards"].each(_read_card, most=MAX_CARDS)
    return Deck(name, cards, _optional_text(deck, "language").strip() or ENGLISH)


def card_as_object(card: Card) -> Data:
    details = {"short": card.short, "picture": card.picture}
    return {"kind": card.kind, "text": card.text, **{key: text for key, text in details.items() if text}}


def _write(deck: Deck) -> Data:
    language = {} if deck.language == ENGLISH else {"language": deck.language}
    return {"name": deck.name, **language, "cards": [card_as_object(card) for card in deck.cards]}


def _from_version_1(deck: Data) -> Data:
    """Version 1 ignored the members that version 2 reads, so a file that used them otherwise still opens."""
    usable: dict[str, Callable[[str], object]] = {
        "language": language_tag,
        "short": lambda text: len(text) <= MAX_LETTERS and BLANK not in text,
        "picture": is_picture,
    }

    def cleaned(entry: Data) -> Data:
        return {
            key: value
            for key, value in entry.items()
            if key not in usable or (isinstance(value, str) and usable[key](value))
        }

    deck = cleaned(deck)
    if isinstance(cards := deck.get("cards"), list) and len(cards) <= MAX_CARDS:
        deck["cards"] = [cleaned(card) if isinstance(card, dict) else card for card in cards]
    return deck


DECK = Format("storytable/deck", "deck", 2, _read, _write, {1: _from_version_1})


def load_deck(json_text: str | bytes) -> Deck:
    return DECK.load(json_text)


@_checked
def dump_deck(deck: Deck) -> str:
    for card in deck.cards:
        tidy_card(card.kind, card.text)  # A game can hold cards that a deck file cannot, such as empty ones.
    return DECK.dump(deck)


def builtin_deck(key: str) -> Deck:
    if key not in BUILTIN:
        raise BadDeck(f"There is no built-in deck called {described(key)}.")
    return _shipped_deck(key)


@cache
def _shipped_deck(key: str) -> Deck:
    return load_deck(pkgutil.get_data("storytable.storytime.cards", f"decks/{key}.json") or b"")


def builtin_decks() -> dict[str, Deck]:
    return {key: builtin_deck(key) for key in BUILTIN}
