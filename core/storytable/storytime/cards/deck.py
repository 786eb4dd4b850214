"""Decks, and our own deck file."""

import pkgutil
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from storytable import arguments
from storytable.documents import BadDocument, Data, Field, Format
from storytable.errors import StorytableError
from storytable.pictures import is_picture
from storytable.storytime.cards.card import (
    BLANK,
    MAX_LETTERS,
    BadCard,
    Card,
    Kind,
    all_sound,
    checked_card,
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


@dataclass(frozen=True)
class Deck:
    """`language` is a BCP 47 tag, such as "fr" or "pt-BR"."""

    name: str
    cards: tuple[Card, ...] = ()
    language: str = ENGLISH

    def __post_init__(self) -> None:
        arguments.text(self.name, "The deck’s name", MAX_NAME, BadDeck)
        cards = arguments.several(self.cards, "A deck’s cards", BadDeck)
        if len(cards) > MAX_CARDS:
            raise BadDeck(f"The deck has {len(cards):,} cards, and the limit is {MAX_CARDS:,}.")
        object.__setattr__(self, "cards", cards if all_sound(cards) else tuple(map(checked_card, cards)))
        object.__setattr__(self, "language", _checked_language(self.language))

    @cached_property
    def numbered(self) -> tuple[Card, ...]:
        """The cards as they are dealt: each has its position as its `id`."""
        return tuple([card._replace(id=position) for position, card in enumerate(self.cards)])

    @cached_property
    def written(self) -> tuple[list[object], ...]:
        """The cards as a saved game holds them. A game is saved after every move, and they are most of it."""
        return tuple([write_card(card) for card in self.cards])


def _checked_language(typed: object) -> str:
    tag = language_tag(typed) if isinstance(typed, str) else None
    if not tag:
        raise BadDeck(f"A language is a code such as en, fr or pt-BR, not {arguments.described(typed)}.")
    return tag


def check_deck(deck: Deck) -> None:
    arguments.instance(deck, Deck, "The deck", BadDeck)


def mix_decks(decks: Sequence[Deck]) -> Deck:
    """Several decks as one, in the language that most of their cards are in."""
    decks = arguments.several(decks, "The decks", BadDeck)
    for deck in decks:
        check_deck(deck)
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


def _write_card(card: Card) -> Data:
    data: Data = {"kind": card.kind, "text": card.text}
    if card.short:
        data["short"] = card.short
    if card.picture:
        data["picture"] = card.picture
    return data


def _write(deck: Deck) -> Data:
    language = {} if deck.language == ENGLISH else {"language": deck.language}
    return {"name": deck.name, **language, "cards": [_write_card(card) for card in deck.cards]}


def _version_needed(deck: Deck) -> int:
    plain = not any(card.short or card.picture or card.mentions_star for card in deck.cards)
    return 1 if plain and deck.language == ENGLISH else 2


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


DECK = Format("storytable/deck", "deck", 2, _read, _write, {1: _from_version_1}, _version_needed)


def load_deck(json_text: str | bytes) -> Deck:
    return DECK.load(json_text)


def dump_deck(deck: Deck) -> str:
    check_deck(deck)
    for card in deck.cards:
        tidy_card(card.kind, card.text)  # A game can hold cards that a deck file cannot, such as empty ones.
    return DECK.dump(deck)


def builtin_deck(key: str) -> Deck:
    if key not in BUILTIN:
        raise BadDeck(f"There is no built-in deck called {arguments.described(key)}.")
    return _shipped_deck(key)


@cache
def _shipped_deck(key: str) -> Deck:
    return load_deck(pkgutil.get_data("storytable.storytime.cards", f"decks/{key}.json") or b"")


def builtin_decks() -> dict[str, Deck]:
    return {key: builtin_deck(key) for key in BUILTIN}
