"""What the table remembers besides the game, and who may see what."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from storytable import storytime as st
from storytable_web.storytime.storage import SavedGame


@dataclass(frozen=True)
class Model:
    """Only `table` is saved. A reload therefore drops the curtain again."""

    id: str
    table: SavedGame
    known: tuple[int, ...]  # by seat: how many of its cards, oldest first, have been shown
    lifted: bool = False
    chosen: int | None = None  # a position in the hand
    begging: bool = False
    advice: str = ""
    hinted: st.Move | None = None
    tip_closed: bool = False
    undo: SavedGame | None = None  # only while no new card has been seen
    dialog: str = ""
    leaver: int = 0
    blank: st.Place | None = None  # where the write-in Filler is going
    draft: str = ""
    hide_swapped: bool = True
    speaking: int = -1
    beat: int = 0  # a timer that was set for an earlier beat does nothing

    def but(self, **changes: Any) -> "Model":
        return replace(self, **changes)

    @cached_property
    def game(self) -> st.Game:
        return self.table.game

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple([player.name for player in self.game.players])

    @cached_property
    def people(self) -> list[int]:
        return [seat for seat in self.game.seated if not self.game.players[seat].level]

    @cached_property
    def moment(self) -> st.FinishedStory | None:
        """The story that has just been finished, until the table moves on."""
        return next(iter(self.game.finished[self.table.told :]), None)

    @cached_property
    def playing(self) -> bool:
        return not (self.moment or self.game.over)

    @cached_property
    def computer(self) -> st.Level | None:
        """The level of the player to move, unless that is a person."""
        return self.game.players[self.game.current].level

    @cached_property
    def secret_hands(self) -> bool:
        return (len(self.people) > 1 or self.table.passing) and not self.table.open_hands

    @cached_property
    def curtained(self) -> bool:
        return self.playing and self.secret_hands and not self.computer and not self.lifted

    @cached_property
    def holder(self) -> int | None:
        """The seat whose hand is on the screen."""
        if not self.playing or self.curtained:
            return None
        if len(people := self.people) == 1 and not self.secret_hands:
            return people[0]
        return None if self.computer else self.game.current

    @cached_property
    def acting(self) -> bool:
        return self.holder == self.game.current

    @cached_property
    def hand(self) -> tuple[st.Card, ...]:
        return () if (seat := self.holder) is None else self.game.hands[seat]

    @cached_property
    def face_up(self) -> tuple[st.Card, ...]:
        """New cards lie face down for as long as the last move can be taken back."""
        seat = self.holder
        return self.hand[: self.known[seat]] if self.undo and seat is not None else self.hand

    @cached_property
    def card(self) -> st.Card | None:
        return None if self.chosen is None else self.hand[self.chosen]

    @cached_property
    def targets(self) -> tuple[st.Place, ...]:
        card = None if isinstance(self.hinted, st.Beg) else self.card
        return st.places(self.game, card) if card and self.acting else ()

    @cached_property
    def filling(self) -> bool:
        return any(place.blank is not None for place in self.targets)

    @cached_property
    def story(self) -> st.Story:
        """The one on the screen."""
        return moment.story if (moment := self.moment) else self.game.story

    @cached_property
    def spotlight(self) -> int:
        """The Segment that is being read aloud, or else the one that changed last. -1 for none."""
        if self.speaking >= 0:
            return self.speaking
        played = next((event.card.text for event in reversed(self.game.events) if event.card), None)
        for at, segment in enumerate(self.story.segments):
            if played in (segment.card.text, *[fill.text for fill in segment.fills if fill]):
                return at
        return -1

    @cached_property
    def news(self) -> tuple[st.Event, ...]:
        """What whoever is looking has not answered yet."""
        seat = self.holder
        return self.game.since_last_turn(self.game.current if seat is None else seat)


def card_ids(prefix: str, cards: Iterable[st.Card]) -> list[str]:
    """Ids that stay with their cards as others come and go, so that only a new card is animated."""
    copies: Counter[st.Card] = Counter()
    ids = []
    for card in cards:
        copies[card] += 1
        ids.append(f"{prefix}-{hash(card) & 0xFFFFFFFF:x}-{copies[card]}")
    return ids
