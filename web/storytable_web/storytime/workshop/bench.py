"""A deck on the workbench: the editor's model, and what is worked out once for each change."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from storytable.storytime import Card, Deck, Kind, why_unplayable
from storytable.storytime import balance as bal
from storytable.storytime.cards import mark_blanks
from storytable.storytime.deck import BUILTIN, MAX_CARDS
from storytable.words import tidy
from storytable_web.storytime.old_paging import Paged
from storytable_web.storytime.searching import folded
from storytable_web.storytime.workshop.sample import Cast
from storytable_web.storytime.workshop.shelves import Change, Draft

PAGE = 24
ALL, TO_CHECK = "all", "check"

_searched_in = lru_cache(maxsize=2 * MAX_CARDS)(folded)

Removed = tuple[tuple[int, Card], ...]  # each with its place, in rising order


class Study(NamedTuple):
    balance: bal.Balance
    warnings: Mapping[int, tuple[str, ...]]
    keys: Mapping[str, int]  # the last card that says each thing
    unplayable: str | None


def study_of(deck: Deck, wording: bool = True) -> Study:
    """The core remembers what it thinks of each card's wording, so only a first look at that is slow."""
    read = deck.cards if wording else ()
    keys = dict(zip(map(bal.double_key, read), range(len(read)), strict=True))
    return Study(bal.weigh(deck.cards), bal.warnings(read), keys, why_unplayable(deck))


class Bench(NamedTuple):
    id: str
    deck: Deck
    study: Study
    cast: Cast
    draft: Draft
    search: str = ""
    only: str = ALL  # or a kind, or TO_CHECK
    found: tuple[int, ...] = ()
    page: int = 0
    edition: int = 0  # counts changes, so that the trial of an earlier deck stops
    trial: bal.Trial | None = None
    removed: tuple[Removed, ...] = ()
    dropped: Change | None = None
    naming: str | None = None
    added: str = ""
    problem: str = ""

    @property
    def own(self) -> bool:
        return self.id not in BUILTIN

    @property
    def typed(self) -> Card:
        """The card that is being written."""
        return self.draft.change.now if self.draft.change else self.draft.new

    @property
    def paged(self) -> Paged[int]:
        return Paged(self.found, self.page, PAGE)

    @property
    def filtered(self) -> bool:
        return self.only != ALL or bool(self.search.strip())

    def searched(self) -> "Bench":
        """With `found` up to date. In a home-made deck the newest card comes first."""
        cards = self.deck.cards
        if self.only == TO_CHECK:
            found = sorted(self.study.warnings)
        elif self.only == ALL:
            found = list(range(len(cards)))
        else:
            kind = Kind(self.only)
            found = [at for at, card in enumerate(cards) if card.kind is kind]
        for word in folded(mark_blanks(tidy(self.search))).split():
            found = [at for at in found if word in _searched_in(cards[at].text)]
        return self._replace(found=tuple(reversed(found) if self.own else found))

    def holding(self, cards: tuple[Card, ...]) -> "Bench":
        deck = Deck(self.deck.name, cards)
        changed = self._replace(deck=deck, study=study_of(deck), edition=self.edition + 1, trial=None)
        return changed._replace(added="", problem="").searched()


def resumed(draft: Draft, deck: Deck) -> Draft:
    """A draft from an earlier visit. The card that it was changing may have moved since, or gone."""
    change = draft.change
    if change is None or deck.cards[change.at : change.at + 1] == (change.was,):
        return draft
    if change.was in deck.cards:
        return draft._replace(change=change._replace(at=deck.cards.index(change.was)))
    return Draft(draft.new if draft.new.text or change.now == change.was else change.now)
