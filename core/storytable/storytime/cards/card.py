"""The four kinds of card, and how typed text becomes one."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, NamedTuple

from storytable.arguments import Checker, Limit, checked
from storytable.errors import StorytableError
from storytable.language import trc
from storytable.pictures import picture_fault, tidy_picture
from storytable.words import tidy

BLANK = "_____"
STAR = "⟨star⟩"
MAX_LETTERS = 300
MAX_BLANKS = 4
MAX_TITLE = 60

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
        match self:
            case Kind.STAGE:
                return trc("card", "Stage")
            case Kind.BRIDGE:
                return trc("card", "Bridge")
            case Kind.END:
                return trc("card", "End")
            case Kind.FILLER:
                return trc("card", "Filler")

    @property
    def a_label(self) -> str:
        return f"{'an' if self is Kind.END else 'a'} {self.label}"


Shape = tuple[Kind, int]


class Card(NamedTuple):
    """A write-in Filler is textless to its holder: its `text` is what it says if nobody writes on it.

    `short` names a Filler the second time, and `picture` is emoji or a drawing. A card that has been dealt
    has an `id`, its position in the game's deck, which follows it from hand to story and is no part of `==`.
    `plot` is the title of the plot that a Segment's words belong to.
    """

    kind: Kind
    text: str
    write_in: bool = False
    short: str = ""
    picture: str = ""
    plot: str = ""
    id: int | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and self[:-1] == other[:-1]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.text)

    @property
    def blanks(self) -> int:
        return self.text.count(BLANK)

    @property
    def shape(self) -> Shape:
        """All that the rules care about."""
        return self.kind, self.text.count(BLANK)

    @property
    def mentions_star(self) -> bool:
        return STAR in self.text and self.kind != Kind.FILLER

    @property
    def revealed(self) -> "Card":
        """As it reads in a story, where a write-in has words like any other Filler."""
        return self._replace(write_in=False)

    def reworded(self, like: "Card") -> "Card":
        """The same card of the game, with another's text, short name and picture."""
        return self._replace(text=like.text, short=like.short, picture=like.picture)


@lru_cache(maxsize=10_000)  # Every change to a deck checks all of its cards.
@Checker(BadCard)
def check_card(
    kind: Kind,
    text: Annotated[str, Limit(most=MAX_LETTERS, called="The card")],
    write_in: bool,
    short: Annotated[str, Limit(most=MAX_LETTERS, called="The short name")],
    picture: str,
    plot: Annotated[str, Limit(most=MAX_TITLE, called="The plot’s title")],
    id: Annotated[int, Limit(0)] | None,
) -> None:
    """Refuses the fields of a card that could not be saved. A draft need not pass."""
    if kind is Kind.FILLER and BLANK in text:
        raise BadCard("A Filler cannot have a blank of its own.")
    if BLANK in short:
        raise BadCard("A short name cannot have a blank.")
    if picture and (fault := picture_fault(picture)):
        raise BadCard(fault)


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


@checked
def mark_stars(text: str) -> str:
    """
    >>> mark_stars("I hid [Star] from ⟨star⟩.")
    'I hid ⟨star⟩ from ⟨star⟩.'
    """
    return _TYPED_STAR.sub(STAR, text)


def make_card(kind: Kind, text: str, short: str = "", picture: str = "", plot: str = "") -> Card:
    """A card from what somebody typed, tidied and held to the limits. In a Segment, `[star]` is the star."""
    card = tidy_card(kind, text, short, picture, plot)
    return card if card.kind is Kind.FILLER else card._replace(text=mark_stars(card.text))


@Checker(BadCard)
def tidy_card(kind: Kind, text: str, short: str = "", picture: str = "", plot: str = "") -> Card:
    """As `make_card`, for a stored card: there, `[star]` is only words."""
    text = tidy(text)
    marked = mark_blanks(text) if len(text) <= 4 * MAX_LETTERS else text
    plot = "" if kind is Kind.FILLER else tidy(plot)
    card = Card(kind, marked, short=tidy(short), picture=tidy_picture(picture), plot=plot)
    if not card.text:
        raise BadCard("The card has no text.")
    check_card(*card)
    if card.blanks > MAX_BLANKS:
        raise BadCard(f"The card has {card.blanks} blanks, and the limit is {MAX_BLANKS}.")
    return card


def write_card(card: Card) -> list[object]:
    """Its kind and its text; then `true` if it is a write-in; then an object, if it has any details."""
    entry: list[object] = [card.kind, card.text, True] if card.write_in else [card.kind, card.text]
    details = {
        "short": card.short or None,
        "picture": card.picture or None,
        "plot": card.plot or None,
        "id": card.id,
    }
    details = {key: value for key, value in details.items() if value is not None}
    return [*entry, details] if details else entry
