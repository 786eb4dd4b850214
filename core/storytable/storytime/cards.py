"""The four kinds of card, and how typed text becomes one."""

import re
from enum import StrEnum
from typing import NamedTuple

from storytable.errors import StorytableError
from storytable.words import tidy

BLANK = "_____"
MAX_LETTERS = 300
MAX_BLANKS = 4

_TYPED_BLANK = re.compile(r"_*\[blank\]_*|_{2,}|(?<!\w)_(?!\w)", re.IGNORECASE)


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


class Card(NamedTuple):
    """A write-in Filler is textless to its holder: its `text` is what it says if nobody writes on it."""

    kind: Kind
    text: str
    write_in: bool = False

    @property
    def blanks(self) -> int:
        return self.text.count(BLANK)

    @property
    def shape(self) -> Shape:
        """All that the rules care about."""
        return self.kind, self.text.count(BLANK)


def mark_blanks(text: str) -> str:
    """Write every way of typing a blank as five underscores.

    >>> mark_blanks("I gave _ to [blank] in snake_case.")
    'I gave _____ to _____ in snake_case.'
    """
    if "_" not in text and "[" not in text:
        return text
    marked = _TYPED_BLANK.sub(BLANK, text)
    # Two blanks that touch would be read back as one.
    while BLANK * 2 in marked:
        marked = marked.replace(BLANK * 2, f"{BLANK} {BLANK}")
    return marked


def make_card(kind: Kind, text: str) -> Card:
    """A card from what somebody typed, tidied and held to the limits."""
    text = tidy(text)
    card = Card(Kind(kind), mark_blanks(text) if len(text) <= 4 * MAX_LETTERS else text)
    if not card.text:
        raise BadCard("The card has no text.")
    if len(card.text) > MAX_LETTERS:
        raise BadCard(f"The card has {len(card.text):,} characters, and the limit is {MAX_LETTERS}.")
    if card.kind is Kind.FILLER and card.blanks:
        raise BadCard("A Filler cannot have a blank of its own.")
    if card.blanks > MAX_BLANKS:
        raise BadCard(f"The card has {card.blanks} blanks, and the limit is {MAX_BLANKS}.")
    return card
