"""What a reader found, before anything is kept."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from storytable import StorytableError
from storytable.storytime.cards import BLANK, MAX_LETTERS, BadCard, Card, Kind, make_card
from storytable.storytime.deck import MAX_CARDS, Deck
from storytable.words import shortened, tidy

_DASHED_BLANK = re.compile(r"(?:\\_){2,}(?!_)|(?<!\w)_(?: _){2,}(?!\w)")
_GARBLED = re.compile("\ufffd|Ã[\xa1-\xbf]|â€")


class BadFile(StorytableError):
    """No deck can be made from a file."""


class Note(NamedTuple):
    """Something that a reader changed or passed over. With `left_out`, it was probably a card."""

    place: str
    text: str
    reason: str
    left_out: bool = False

    def __str__(self) -> str:
        where = ", ".join(filter(None, [self.place, self.text and f"“{self.text}”"]))
        return f"{where}: {self.reason}" if where else self.reason


class Pack(NamedTuple):
    name: str
    cards: tuple[Card, ...]
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Preview:
    """`chosen` is a set of positions in `packs`, or None for all. `remarks` are about the whole file."""

    name: str
    understood: str
    packs: tuple[Pack, ...]
    remarks: tuple[Note, ...] = ()
    prompts: bool = False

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
            raise BadFile("Choose at least one pack that has cards.")
        if len(cards) > MAX_CARDS and len(packs) > 1:
            raise BadFile(
                f"These {len(packs):,} packs hold {len(cards):,} cards, and the limit for a deck is "
                f"{MAX_CARDS:,}. Choose fewer packs."
            )
        return Deck(packs[0].name if len(packs) == 1 < len(self.packs) else self.name, cards)

    def _picked(self, chosen: Iterable[int] | None) -> list[Pack]:
        return list(self.packs) if chosen is None else [self.packs[index] for index in sorted(set(chosen))]


def excerpt(text: str, most: int = 80) -> str:
    return shortened(tidy(text[: 8 * most]), most)


class Tray:
    """Collects one pack's cards and notes, and stops the reader as soon as there are too many of either."""

    def __init__(self, within: str = "", most: int = MAX_CARDS) -> None:
        self.cards: list[Card] = []
        self.notes: list[Note] = []
        self.title = ""
        self._within = within
        self._most = most

    def add(self, place: str, kind: Kind, text: str, copies: int = 1) -> None:
        if "_" in text and len(text) < 9 * MAX_LETTERS and (joined := _DASHED_BLANK.sub(BLANK, text)) != text:
            self.remark(place, text, "The broken line was read as one blank.")
            text = joined
        try:
            card = make_card(kind, text)
        except BadCard as error:
            self.leave_out(place, text, str(error))
            return
        if len(self.cards) + copies > self._most:
            raise BadFile(
                f"{self._placed(place)}: This takes the deck past the limit of {MAX_CARDS:,} cards."
            )
        if not text.isascii() and _GARBLED.search(text):
            self.remark(place, text, "Some letters seem to have been garbled before the file was saved.")
        self.cards += [card] * copies

    def remark(self, place: str, text: str, reason: str) -> None:
        self._note(Note(self._placed(place), excerpt(text), reason))

    def leave_out(self, place: str, text: str, reason: str) -> None:
        self._note(Note(self._placed(place), excerpt(text), reason, left_out=True))

    def above_cards(self, place: str, text: str) -> None:
        """The first thing above the cards is their title."""
        self.remark(place, text, "This is above the cards, so it was not read as one." if self.title
                    else "This was read as the title.")  # fmt: skip
        self.title = self.title or tidy(text)

    def pack(self, name: str = "") -> Pack:
        return Pack(name, tuple(self.cards), tuple(self.notes))

    def _note(self, note: Note) -> None:
        self.notes.append(note)
        if len(self.notes) > 4 * self._most:
            first = min(self.notes, key=lambda note: not note.left_out)
            raise BadFile(f"The file has far more entries than the limit of {MAX_CARDS:,} cards. {first}")

    def _placed(self, place: str) -> str:
        words = ", ".join(filter(None, [self._within, place]))
        return words[:1].upper() + words[1:]
