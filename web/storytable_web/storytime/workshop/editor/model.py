"""The deck being edited, the card being written, and which cards are on show."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum
from typing import NamedTuple

from storytable.language import trn
from storytable.storytime import ALL_BUILTIN, Card, Deck, Kind, TitleCard, why_unplayable, without_marks
from storytable.storytime import balance as bal
from storytable.storytime.cards.card import Shape
from storytable.storytime.cards.languages import language_of
from storytable.storytime.cards.marks import mark_blanks
from storytable.words import tidy
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.searching import folded
from storytable_web.kit.widgets.paging import Paged
from storytable_web.storytime.workshop.editor.sample import Sample
from storytable_web.storytime.workshop.filler_forms import completed, must_choose, places_lacking, wanted_of
from storytable_web.storytime.workshop.storage import Draft

PAGE = 24
PLOTS_PAGE = 12
LARGE = 500  # The wording of more cards than this is looked at between taps.
CARDS_HEADING = "cards-title"


class Removed(NamedTuple):
    """What one deletion took from the deck: each with its place, in rising order."""

    cards: tuple[tuple[int, Card], ...]
    spares: tuple[tuple[int, Card], ...]
    title_cards: tuple[tuple[int, TitleCard], ...]


class EditorDialog(Enum):
    """The dialog that edits a card is open whenever the draft has a change, so that it survives a reload."""

    RENAME = "rename"
    LANGUAGE = "language"
    PICTURE = "picture"
    BADGE = "badge"
    COVER = "cover"
    COVER_PICTURE = "cover-picture"
    FORMS = "forms"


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
    shapes: Mapping[str, Counter[Shape]]  # by plot
    lacking: int  # Fillers without a form that is asked for


def _asked(deck: Deck) -> tuple[str, ...]:
    return deck.forms_asked if language_of(deck.language).forms else ()


def lack_of_forms(fillers: int) -> str:
    return trn(
        "{n} Filler lacks a form that a blank or a star asks for.",
        "{n} Fillers lack a form that a blank or a star asks for.",
        fillers,
    )


def advice_on(deck: Deck, wording: bool = True) -> Advice:
    """The core remembers what it thinks of each card's wording, so only a first look at that is slow."""
    read = deck.every_card if wording else ()
    shapes = {each.title: Counter[Shape]() for each in deck.title_cards}
    for card in deck.every_card if shapes else ():
        if card.plot:
            shapes[card.plot][card.shape] += 1
    last_saying = dict(zip(map(bal.double_key, read), range(len(read)), strict=True))
    return Advice(
        bal.weigh(deck.cards),
        bal.warnings(read, deck.language),
        last_saying,
        why_unplayable(deck),
        bal.star_warning(read, deck.language),
        shapes,
        len(places_lacking(deck, _asked(deck))),
    )


@dataclass(frozen=True, kw_only=True)
class Editor(ScreenModel[EditorDialog]):
    """A card's place is in the deck's `every_card`."""

    id: str
    deck: Deck
    advice: Advice
    sample: Sample
    writing: Draft
    search: str = ""
    only: Only | Kind = Only.ALL
    page: int = 0
    plot_page: int = 0
    advice_due: bool = False
    activity: int = 0  # counts changes and key presses, each of which stops the work done in a pause
    trial: bal.Trial | None = None
    removed: tuple[Removed, ...] = ()
    added: str = ""
    problem: str = ""
    refused_mark: Mark | None = None  # it was asked for on a Filler
    reviewing: tuple[str, ...] = ()  # the forms that the dialog goes through the Fillers for
    unguessed: Mapping[Card, Card] = field(default_factory=dict)  # what each accepted guess replaced

    @property
    def own(self) -> bool:
        return self.id not in ALL_BUILTIN

    @property
    def plot(self) -> str:
        """The plot that is open: its cards are on show, and a new Segment goes into it."""
        return self.writing.new.plot

    @property
    def typed(self) -> Card:
        """A title card stands in as a card, so that it gets its words and its picture in the same way."""
        if plot := self.writing.plot:
            return Card(Kind.STAGE, plot.now.title, picture=plot.now.picture, plot=self.plot)
        return self.writing.change.now if self.writing.change else self.writing.new

    @property
    def typed_id(self) -> str:
        return "change-text" if self.writing.change else "new-text"

    @property
    def pad(self) -> str:
        """The key of this card's drawing in progress."""
        if self.writing.plot:
            return f"drawing-of-{self.writing.plot.was}"
        return f"drawing-{self.writing.change.at}" if self.writing.change else "drawing"

    @property
    def found(self) -> tuple[int, ...]:
        """In a home-made deck the newest card comes first."""
        dealt = len(self.deck.cards) if self.own else 0
        return _found(self.deck.every_card, self.advice.warnings, self.plot, self.only, self.search, dealt)

    @property
    def paged(self) -> Paged[int]:
        return Paged(self.found, self.page, PAGE)

    @property
    def asked(self) -> tuple[str, ...]:
        return self.reviewing if self.dialog is EditorDialog.FORMS else _asked(self.deck)

    def wanted(self, filler: Card) -> tuple[str, ...]:
        """The forms to show for it. Its old ones count while its text is being changed."""
        change = self.writing.change
        had = [each.form for each in change.was.forms] if change and filler is change.now else []
        return wanted_of(filler, [*self.asked, *had], self.deck.language)

    def completed(self, card: Card) -> Card:
        """A draft as it is shown, and as it would be kept."""
        return completed(card, self.wanted(card), self.deck.language) if card.kind is Kind.FILLER else card

    def must_choose(self, card: Card) -> bool:
        return must_choose(card, self.wanted(card), self.deck.language)

    def pictured(self, card: Card) -> bool:
        """In a deck with no plots, only a Filler is offered a picture. A Segment keeps one that it has."""
        change = self.writing.change
        had = change and change.was.kind is not Kind.FILLER and change.was.picture
        return bool(card.kind is Kind.FILLER or self.deck.title_cards or had)

    def holding(self, deck: Deck, warnings: Mapping[int, tuple[str, ...]] | None = None) -> "Editor":
        """A large deck keeps its old advice until the next pause. `warnings` are by their new places."""
        editor = replace(self, deck=deck, trial=None, added="", problem="", refused_mark=None)
        if warnings is None or len(deck.every_card) <= LARGE:
            return replace(editor, advice=advice_on(deck), advice_due=False)
        return replace(editor, advice=self.advice._replace(warnings=warnings), advice_due=True)


def card_id(at: int) -> str:
    return f"card-{at}"


@memo
def folded_texts(cards: tuple[Card, ...]) -> list[str]:
    return folded(without_marks("\n".join([card.text for card in cards]))).split("\n")


@memo
def _found(
    cards: tuple[Card, ...],
    warnings: Mapping[int, object],
    plot: str,
    only: Only | Kind,
    search: str,
    backwards: int,
) -> tuple[int, ...]:
    """Those before the place `backwards` are in reverse order. Every plot shares the Fillers."""
    if isinstance(only, Kind):
        found = [at for at, card in enumerate(cards) if card.kind is only]
    else:
        found = sorted(warnings) if only is Only.TO_CHECK else list(range(len(cards)))
    if plot and only not in (Kind.FILLER, Only.TO_CHECK):
        found = [at for at in found if cards[at].plot == plot]
    for word in folded(mark_blanks(tidy(search))).split():
        texts = folded_texts(cards)
        found = [at for at in found if word in texts[at]]
    turn = bisect_left(found, backwards)
    return (*reversed(found[:turn]), *found[turn:])


def title_card(deck: Deck, title: str) -> TitleCard:
    return next((each for each in deck.title_cards if each.title == title), TitleCard())


def fitted(draft: Draft, deck: Deck) -> Draft:
    """A draft from earlier. The card that it was changing may have moved since, or gone, as may a plot."""

    def placed(card: Card) -> Card:
        return card._replace(plot=title_card(deck, card.plot).title)

    (new, change, plot), cards = draft, deck.every_card
    plot = plot and plot._replace(was=title_card(deck, plot.was).title)
    if change is None:
        return Draft(placed(new), None, plot)
    if cards[change.at : change.at + 1] == (change.was,):
        return Draft(placed(new), change._replace(now=placed(change.now)))
    if change.was in cards:
        return Draft(placed(new), change._replace(at=cards.index(change.was), now=placed(change.now)))
    return Draft(placed(new if new.text or change.untouched else change.now))
