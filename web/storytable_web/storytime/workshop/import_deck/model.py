"""What is being imported, the answers given about it, and what follows from them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from storytable.language import current_language, tr, trn
from storytable.storytime import Card, Deck, Kind, TitleCard
from storytable.storytime.balance import double_key
from storytable.storytime.cards.deck import MAX_CARDS
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.searching import folded
from storytable_web.kit.storage.store import Store
from storytable_web.storytime import deckfiles as df
from storytable_web.storytime.deckfiles.preview import Grid
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.workshop.library import Destination

PROBLEM = "import-problem"
COLUMNS = "import-columns"
QUESTIONS = "import-questions"
QUESTIONS_A_PAGE = 5


class Origin(Enum):
    DECK_LIST = "deck list"
    IMPORT_SCREEN = "import screen"
    LINK = "link"


class Lists(Enum):
    """Those that are shown a page at a time."""

    DECKS = "decks"
    GRIDS = "grids"
    QUESTIONS = "questions"
    GUESSES = "guesses"
    SETTINGS = "settings"
    PACKS = "packs"
    NOTES = "notes"
    CARDS = "cards"


class Mending(NamedTuple):
    entry: df.Entry


class AllOptions(NamedTuple):
    question: df.Question


class Chosen(NamedTuple):
    """What the chosen packs hold."""

    cards: tuple[Card, ...]
    counts: Mapping[Kind, int]
    entries: tuple[df.Entry, ...]  # without those that are left out
    notes: tuple[df.Note, ...]  # those about something left out come first
    left_out: int
    to_mend: Mapping[str, df.Entry]  # by place
    decisions: tuple[df.Decision, ...]
    grids: tuple[Grid, ...]
    title_cards: tuple[TitleCard, ...]
    spares: tuple[Card, ...]

    @property
    def unclear(self) -> list[df.Decision]:
        return [each for each in self.decisions if each.certainty is df.Certainty.UNCLEAR]

    @property
    def unchecked(self) -> list[df.Decision]:
        """The columns that wait for the user's word."""
        return [each for each in self.unclear if each.question.topic is df.Topic.COLUMN]

    def about(self, questions: tuple[df.Question, ...]) -> list[df.Decision]:
        decisions = {each.question: each for each in self.decisions}
        return [decisions[question] for question in questions if question in decisions]


@dataclass(frozen=True, kw_only=True)
class Import(ScreenModel[Mending | AllOptions]):
    origin: Origin
    into: str = ""  # the deck that the address names
    source: bytes | str = ""
    file_name: str = ""
    reading: bool = False
    problem: str = ""
    preview: df.Preview | None = None
    answers: df.Answers = field(default_factory=df.Answers)
    # Once in doubt, a question stays in sight, and in its place.
    asked: tuple[df.Question, ...] = ()
    guessed: tuple[df.Question, ...] = ()
    set_aside: bool = False  # the preview was left by Back, and can be taken up again
    packs: frozenset[int] = frozenset()
    skip_known: bool = True
    pages: Mapping[Lists, int] = field(default_factory=dict)

    def page_of(self, which: Lists) -> int:
        return self.pages.get(which, 0)

    def cleared(self) -> "Import":
        """With nothing but what was pasted."""
        return Import(origin=self.origin, into=self.into, drafts={"pasted": self.draft("pasted")})

    @property
    def chosen(self) -> Chosen:
        return _chosen(self.preview or df.Preview("", "", ()), self.packs)

    @property
    def destination(self) -> Destination:
        preview = self.preview or df.Preview("", "", ())
        one_of_many = len(self.packs) == 1 < len(preview.packs)
        name = preview.packs[min(self.packs)].name if one_of_many else preview.name
        return Destination(self.into, name, preview.language).as_chosen(self)

    def language(self, store: Store) -> str:
        """The cards' own, or else that of the deck which they are to go into."""
        id, _, named = self.destination
        deck = store.readable(DECKS, id) if id and not named else None
        return named or (deck.language if deck else current_language())

    def packs_found(self) -> list[int]:
        wanted = folded(self.draft("pack-search")).split()
        packs = enumerate(self.preview.packs if self.preview else ())
        return [at for at, pack in packs if all(word in folded(pack.name) for word in wanted)]

    def known(self, store: Store) -> frozenset[str]:
        """The texts of those cards that the destination has already."""
        id = self.destination.id
        return _known(self.chosen.cards, store.readable(DECKS, id) if id else None)

    def to_add(self, store: Store) -> tuple[Card, ...]:
        known = self.known(store) if self.skip_known else None
        return (
            tuple([card for card in self.chosen.cards if card.text not in known])
            if known
            else self.chosen.cards
        )

    def hindrance(self, store: Store) -> str:
        """Why the cards cannot be added yet, if so."""
        chosen, size = self.chosen, len(self.to_add(store))
        if chosen.unchecked:
            return tr("Check the columns first.")
        if unclear := len(chosen.unclear):
            return tr("Answer the question first.") if unclear == 1 else tr("Answer the questions first.")
        if size > MAX_CARDS:
            return trn(
                "That is {n} card, and a deck holds up to {most}. Choose fewer packs.",
                "That is {n} cards, and a deck holds up to {most}. Choose fewer packs.",
                size,
                most=MAX_CARDS,
            )
        if not self.packs:
            return tr("Choose one or more packs.")
        if not size:
            return (
                tr("The deck has all of these cards already.")
                if chosen.cards
                else tr("There are no cards to add.")
            )
        return ""


@memo
def _chosen(preview: df.Preview, packs: frozenset[int]) -> Chosen:
    cards = tuple([card for at in sorted(packs) for card in preview.packs[at].cards])
    kinds, entries, notes = (
        Counter([card.kind for card in cards]),
        preview.entries(packs),
        preview.notes(packs),
    )
    return Chosen(
        cards,
        {kind: kinds[kind] for kind in Kind},
        tuple([entry for entry in entries if entry.fate is not df.Fate.LEFT_OUT]),
        notes,
        sum([note.left_out for note in notes]),
        {entry.place: entry for entry in entries if entry.fate is df.Fate.LEFT_OUT},
        preview.decisions_for(packs),
        tuple([grid for at in sorted(packs) for grid in preview.packs[at].grids]),
        preview.title_cards(packs),
        preview.spares(packs),
    )


@memo
def _known(cards: tuple[Card, ...], deck: Deck | None) -> frozenset[str]:
    there = set(map(double_key, deck.cards)) if deck else None
    return frozenset([card.text for card in cards if double_key(card) in there] if there else [])
