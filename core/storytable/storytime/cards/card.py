"""The four kinds of card, and how typed text becomes one."""

import re
from enum import StrEnum
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple, Self

from storytable import arguments
from storytable.added_fields import AddedFields
from storytable.errors import StorytableError
from storytable.pictures import is_picture
from storytable.words import tidy

BLANK = "_____"
STAR = "⟨star⟩"
MAX_LETTERS = 300
MAX_BLANKS = 4

# One underscore between two eyes is the mouth of a face, as in -_-, or an arm of a shrug.
_EYE = r"[-^<>;=@¬•°]"
_FACE = rf"(?<={_EYE})_{_EYE}|(?<=¯\\)_|_/¯"
_TYPED_BLANK = re.compile(rf"_*\[blank\]_*|_{{2,}}|(?<!\w)(?!{_FACE})_(?!\w)", re.IGNORECASE)
_TYPED_STAR = re.compile(r"[\[⟨] ?star ?[\]⟩]", re.IGNORECASE)


class BadCard(StorytableError):
    """A text cannot be a card of that kind."""


class Kind(StrEnum):
    STAGE = "stage"
    BRIDGE = "bridge"
    END = "end"
    FILLER = "filler"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def a_label(self) -> str:
        return f"{'an' if self is Kind.END else 'a'} {self.label}"


Shape = tuple[Kind, int]


class _Card(NamedTuple):
    kind: Kind
    text: str
    write_in: bool = False


class Card(AddedFields, _Card):
    """A write-in Filler is textless to its holder: its `text` is what it says if nobody writes on it.

    `short` names a Filler the second time, and `picture` is one or two emoji. A card that has been dealt
    has an `id`, its position in the game's deck, which follows it from hand to story and is no part of `==`.
    """

    short: str = ""
    picture: str = ""
    id: int | None = None
    _compared = ("short", "picture")
    _uncompared = ("id",)

    def __new__(
        cls,
        kind: Kind,
        text: str,
        write_in: bool = False,
        *,
        short: str = "",
        picture: str = "",
        id: int | None = None,
    ) -> Self:
        card = tuple.__new__(cls, (kind, text, write_in))
        vars(card).update(short=short, picture=picture, id=id)
        return card

    @property
    def blanks(self) -> int:
        return self.text.count(BLANK)

    @cached_property
    def shape(self) -> Shape:
        """All that the rules care about."""
        return self.kind, self.blanks

    @property
    def mentions_star(self) -> bool:
        return STAR in self.text and self.kind != Kind.FILLER

    @cached_property
    def fault(self) -> str | None:
        """What keeps a card that was built by hand out of a saved game."""
        try:
            kind = arguments.choice(self.kind, Kind, "A card’s kind")
            text = arguments.text(self.text, "The card", MAX_LETTERS)
            arguments.flag(self.write_in, "A card’s “write_in”")
            short = arguments.text(self.short, "The short name", MAX_LETTERS)
            picture = arguments.text(self.picture, "The picture")
            if self.id is not None:
                arguments.whole_number(self.id, "A card’s id", 0)
        except arguments.BadArgument as error:
            return str(error)
        if kind is Kind.FILLER and BLANK in text:
            return "A Filler cannot have a blank of its own."
        if BLANK in short:
            return "A short name cannot have a blank."
        return "A picture is one or two emoji." if picture and not is_picture(picture) else None

    @cached_property
    def is_sound(self) -> bool:
        return not self.fault and type(self.kind) is Kind

    def reworded(self, like: "Card") -> "Card":
        """The same card of the game, with another's text, short name and picture."""
        return self._replace(text=like.text, short=like.short, picture=like.picture)


def mark_blanks(text: str) -> str:
    """Write every way of typing a blank as five underscores.

    >>> mark_blanks("I gave _ to [blank] in snake_case.")
    'I gave _____ to _____ in snake_case.'
    >>> mark_blanks("-_- ^_^ >_< (_) _-shaped")
    '-_- ^_^ >_< (_____) _____-shaped'
    """
    if "_" not in text and "[" not in text:
        return text
    marked = _TYPED_BLANK.sub(BLANK, text)
    # Two blanks that touch would be read back as one.
    while BLANK * 2 in marked:
        marked = marked.replace(BLANK * 2, f"{BLANK} {BLANK}")
    return marked


def mark_stars(text: str) -> str:
    """
    >>> mark_stars("I hid [Star] from ⟨star⟩.")
    'I hid ⟨star⟩ from ⟨star⟩.'
    """
    return _TYPED_STAR.sub(STAR, arguments.instance(text, str, "The text"))


def make_card(kind: Kind, text: str, short: str = "", picture: str = "") -> Card:
    """A card from what somebody typed, tidied and held to the limits. In a Segment, `[star]` is the star."""
    card = tidy_card(kind, text, short, picture)
    if card.kind is Kind.FILLER or (marked := mark_stars(card.text)) == card.text:
        return card
    return card._replace(text=marked)


def tidy_card(kind: Kind, text: str, short: str = "", picture: str = "") -> Card:
    """As `make_card`, for a stored card: there, `[star]` is only words."""
    kind, text = arguments.choice(kind, Kind, "A card’s kind", BadCard), _tidied(text, "A card’s text")
    card = Card(
        kind,
        mark_blanks(text) if len(text) <= 4 * MAX_LETTERS else text,
        short=_tidied(short, "The short name"),
        picture=_tidied(picture, "The picture").replace(" ", ""),
    )
    if not card.text:
        raise BadCard("The card has no text.")
    if card.fault:
        raise BadCard(card.fault)
    if card.blanks > MAX_BLANKS:
        raise BadCard(f"The card has {card.blanks} blanks, and the limit is {MAX_BLANKS}.")
    return card


def _tidied(typed: object, name: str) -> str:
    return tidy(typed if isinstance(typed, str) else arguments.text(typed, name, error=BadCard))


def check_is_card(card: Card) -> None:
    """Enough for a card that is only being read, such as a draft."""
    arguments.instance(card, Card, "The card", BadCard)
    for words in (card.text, card.short):
        arguments.instance(words, str, "What a card says", BadCard)


def checked_card(card: Card) -> Card:
    """A card from a program, which may have built it by hand."""
    if type(card) is Card and card.is_sound:
        return card
    if arguments.instance(card, Card, "Each card", BadCard).fault:
        raise BadCard(card.fault)
    if isinstance(card.kind, Kind):
        return card
    return card._replace(kind=arguments.choice(card.kind, Kind, "A card’s kind"))


def all_sound(cards: tuple[Card, ...]) -> bool:
    """With no loop in Python, since every change to a deck checks all of its cards."""
    return {*map(type, cards)} <= {Card} and all(map(attrgetter("is_sound"), cards))


def write_card(card: Card) -> list[object]:
    """Its kind and its text; then `true` if it is a write-in; then an object, if it has any details."""
    entry: list[object] = [card.kind, card.text, True] if card.write_in else [card.kind, card.text]
    details = {"short": card.short or None, "picture": card.picture or None, "id": card.id}
    details = {key: value for key, value in details.items() if value is not None}
    return [*entry, details] if details else entry
