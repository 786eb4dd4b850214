"""The deck being edited, the card being written, and which cards are on show."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, StrEnum
from typing import NamedTuple

from storytable.storytime import Card, Deck, Kind, why_unplayable
from storytable.storytime import balance as bal
from storytable.storytime.cards.card import mark_blanks
from storytable.storytime.cards.deck import BUILTIN
from storytable.words import tidy
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.widgets.paging import Paged
from storytable_web.storytime.searching import folded
from storytable_web.storytime.workshop.editor.sample import Sample
from storytable_web.storytime.workshop.storage import Draft

PAGE = 24
LARGE = 500  # The wording of more cards than this is looked at between taps.
CARDS_HEADING = "cards-title"

Removed = tuple[tuple[int, Card], ...]  # each with its place, in rising order


class EditorDialog(Enum):
    """The dialog that edits a card is open whenever the draft has a change, so that it survives a reload."""

    RENAME = "rename"
    LANGUAGE = "language"
    PICTURE = "picture"
    BADGE = "badge"
    DRAWING = "drawing"


class Mark(Enum):
    """What a Stage, a Bridge or an End can hold, and a Filler cannot."""

    BLANK = "blank"
    STAR = "star"


class Only(StrEnum):
    ALL = "all"
    TO_CHECK = "check"


class Advice(NamedTuple):
    balance: bal.Balance
    warnings: Mapping[int, tuple[str, ...]]
    last_saying: Mapping[str, int]  # by `double_key`
    unplayable: str | None
    no_star: str | None


def advice_on(deck: Deck, wording: bool = True) -> Advice:
    """The core remembers what it thinks of each card's wording, so only a first look at that is slow."""
    read = deck.cards if wording else ()
    last_saying = dict(zip(map(bal.double_key, read), range(len(read)), strict=True))
    return Advice(
        bal.weigh(deck.cards),
        bal.warnings(read, deck.language),
        last_saying,
        why_unplayable(deck),
        bal.star_warning(read),
    )


@dataclass(frozen=True, kw_only=True)
class Editor(ScreenModel[EditorDialog]):
    id: str
    deck: Deck
    advice: Advice
    sample: Sample
    writing: Draft
    search: str = ""
    only: Only | Kind = Only.ALL
    page: int = 0
    picture_page: int = 0
    advice_due: bool = False
    activity: int = 0  # counts changes and key presses, each of which stops the work done in a pause
    trial: bal.Trial | None = None
    removed: tuple[Removed, ...] = ()
    added: str = ""
    problem: str = ""
    refused_mark: Mark | None = None  # it was asked for on a Filler

    @property
    def own(self) -> bool:
        return self.id not in BUILTIN

    @property
    def typed(self) -> Card:
        return self.writing.change.now if self.writing.change else self.writing.new

    @property
    def typed_id(self) -> str:
        return "change-text" if self.writing.change else "new-text"

    @property
    def pad(self) -> str:
        """The key of this card's drawing in progress."""
        return f"drawing-{self.writing.change.at}" if self.writing.change else "drawing"

    @property
    def found(self) -> tuple[int, ...]:
        """In a home-made deck the newest card comes first."""
        return _found(self.deck.cards, self.advice.warnings, self.only, self.search, self.own)

    @property
    def paged(self) -> Paged[int]:
        return Paged(self.found, self.page, PAGE)

    def holding(self, deck: Deck, warnings: Mapping[int, tuple[str, ...]] | None = None) -> "Editor":
        """A large deck keeps its old advice until the next pause. `warnings` are by their new places."""
        editor = replace(self, deck=deck, trial=None, added="", problem="", refused_mark=None)
        if warnings is None or len(deck.cards) <= LARGE:
            return replace(editor, advice=advice_on(deck), advice_due=False)
        return replace(editor, advice=self.advice._replace(warnings=warnings), advice_due=True)


def card_id(at: int) -> str:
    return f"card-{at}"


@memo
def folded_texts(cards: tuple[Card, ...]) -> list[str]:
    return folded("\n".join([card.text for card in cards])).split("\n")


@memo
def _found(
    cards: tuple[Card, ...], warnings: Mapping[int, object], only: Only | Kind, search: str, backwards: bool
) -> tuple[int, ...]:
    if isinstance(only, Kind):
        found = [at for at, card in enumerate(cards) if card.kind is only]
    else:
        found = sorted(warnings) if only is Only.TO_CHECK else list(range(len(cards)))
    for word in folded(mark_blanks(tidy(search))).split():
        texts = folded_texts(cards)
        found = [at for at in found if word in texts[at]]
    return tuple(reversed(found) if backwards else found)


def fitted(draft: Draft, deck: Deck) -> Draft:
    """A draft from earlier. The card that it was changing may have moved since, or gone."""
    change = draft.change
    if change is None or deck.cards[change.at : change.at + 1] == (change.was,):
        return draft
    if change.was in deck.cards:
        return draft._replace(change=change._replace(at=deck.cards.index(change.was)))
    return Draft(draft.new if draft.new.text or change.untouched else change.now)
