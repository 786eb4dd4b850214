"""What a reader found, before anything is kept."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from storytable import StorytableError
from storytable.covers import Cover
from storytable.language import current_language, tr, trc
from storytable.storytime.cards.card import Card, Inflection, Kind
from storytable.storytime.cards.deck import MAX_CARDS, Deck
from storytable.storytime.cards.plot import TitleCard
from storytable.words import shortened, tidy
from storytable_web.storytime.deckfiles.decisions import Certainty, Decision


class BadFile(StorytableError):
    """No deck can be made from a file."""


class Note(NamedTuple):
    """Something that a reader changed or passed over. With `left_out`, it was probably a card."""

    place: str
    text: str
    reason: str
    left_out: bool = False

    def __str__(self) -> str:
        where = ", ".join(filter(None, [self.place, self.text and trc("quoted", "“{text}”", text=self.text)]))
        return f"{where}: {self.reason}" if where else self.reason


class Fate(StrEnum):
    KEPT = "kept"
    LEFT_OUT = "left-out"  # it makes no card as it stands, for a `reason`
    DROPPED = "dropped"  # by an answer, or for having 0 copies


class Entry(NamedTuple):
    """A row, line or cell that was meant as a card. `key` names it in answers: "3", "B3" or "Sheet!3"."""

    key: str
    place: str
    fate: Fate
    kind: Kind | None
    text: str
    copies: int
    short: str
    picture: str
    reason: str
    plot: str = ""
    forms: tuple[Inflection, ...] = ()


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]

    @property
    def text(self) -> str:
        return " | ".join([cell.strip() for cell in self.filled])


class Grid(NamedTuple):
    """A table as the file has it. `header` may have no cells, and `columns` are those that hold something."""

    sheet: str
    header: Row
    rows: tuple[Row, ...]
    columns: tuple[int, ...]


class Pack(NamedTuple):
    name: str
    cards: tuple[Card, ...]
    notes: tuple[Note, ...] = ()
    entries: tuple[Entry, ...] = ()
    grids: tuple[Grid, ...] = ()
    title_cards: tuple[TitleCard, ...] = ()
    spares: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Preview:
    """`chosen` is a set of positions in `packs`, or None for all. `remarks` are about the whole file."""

    name: str
    understood: str
    packs: tuple[Pack, ...]
    remarks: tuple[Note, ...] = ()
    prompts: bool = False
    language: str = ""  # where the file names none
    decisions: tuple[Decision, ...] = ()
    cover: Cover = field(default_factory=Cover)

    @property
    def unclear(self) -> tuple[Decision, ...]:
        return tuple([decision for decision in self.decisions if decision.certainty is Certainty.UNCLEAR])

    def decisions_for(self, chosen: Iterable[int] | None) -> tuple[Decision, ...]:
        """A question about a sheet that is not taken needs no answer."""
        others = {pack.name for pack in self.packs} - {"", *[pack.name for pack in self._picked(chosen)]}
        places = {entry.place for pack in self.packs if pack.name in others for entry in pack.entries}
        asked = [each for each in self.decisions if not (each.places and places.issuperset(each.places))]
        return tuple([each for each in asked if each.question.sheet not in others])

    def all_clear(self, chosen: Iterable[int] | None = None) -> bool:
        """Whether nothing was guessed or left out."""
        guessed = any(decision.is_open for decision in self.decisions_for(chosen))
        return not guessed and not any(note.left_out for note in self.notes(chosen))

    def entries(self, chosen: Iterable[int] | None = None) -> tuple[Entry, ...]:
        return tuple([entry for pack in self._picked(chosen) for entry in pack.entries])

    @property
    def size(self) -> int:
        return sum(len(pack.cards) for pack in self.packs)

    def notes(self, chosen: Iterable[int] | None = None) -> tuple[Note, ...]:
        """What was left out comes first."""
        notes = [*self.remarks, *[note for pack in self._picked(chosen) for note in pack.notes]]
        return tuple(sorted(notes, key=lambda note: not note.left_out))

    def deck(self, chosen: Iterable[int] | None = None) -> Deck:
        packs = self._picked(chosen)
        cards = tuple([card for pack in packs for card in pack.cards])
        if not cards:
            raise BadFile(tr("Choose at least one pack that has cards."))
        if len(cards) > MAX_CARDS and len(packs) > 1:
            raise BadFile(
                tr(
                    "These packs hold {cards} cards, and the limit for a deck is {most}. Choose fewer packs.",
                    cards=len(cards),
                    most=MAX_CARDS,
                )
            )
        name = packs[0].name if len(packs) == 1 < len(self.packs) else self.name
        return Deck(
            name,
            cards,
            self.language or current_language(),
            self.title_cards(chosen),
            self.spares(chosen),
            cover=self.cover,
        )

    def title_cards(self, chosen: Iterable[int] | None = None) -> tuple[TitleCard, ...]:
        return tuple([each for pack in self._picked(chosen) for each in pack.title_cards])

    def spares(self, chosen: Iterable[int] | None = None) -> tuple[Card, ...]:
        return tuple([card for pack in self._picked(chosen) for card in pack.spares])

    def _picked(self, chosen: Iterable[int] | None) -> list[Pack]:
        return list(self.packs) if chosen is None else [self.packs[index] for index in sorted(set(chosen))]


def excerpt(text: str, most: int = 80) -> str:
    return shortened(tidy(text[: 8 * most]), most)
