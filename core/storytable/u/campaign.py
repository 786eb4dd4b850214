"""A campaign: one group's players, characters, stories, points and journal. It is immutable."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeVar

from storytable.u.character import NOBODY, Attribute, Character
from storytable.u.journal import Line
from storytable.u.limits import MAX_LINES, Refused, check_room
from storytable.u.story import Story


class Player(NamedTuple):
    id: int
    name: str


class Ability(NamedTuple):
    name: str
    price: int
    effect: str = ""


class Options(NamedTuple):
    abilities: bool = False
    both_help: bool = False  # a Study and an Item may help one check
    spend_earned: bool = True


class Entry(NamedTuple):
    """A line of a player's ledger: points earned on an `evening`, or, below zero, spent."""

    id: int
    player: int
    points: int
    reason: str
    evening: int = 0


class Evening(NamedTuple):
    story: int
    title: str
    referee: int
    cast: tuple[int, ...]  # at its start
    began: int = 0  # milliseconds since 1970
    paid: bool = False
    finale: bool = False


class _HasId(Protocol):
    @property
    def id(self) -> int: ...


T = TypeVar("T", bound=_HasId)


def _find(things: Iterable[T], id: int, noun: str) -> T:
    for thing in things:
        if thing.id == id:
            return thing
    raise Refused(f"This campaign has no such {noun}.")


def swapped(things: tuple[T, ...], new: T) -> tuple[T, ...]:
    return tuple([new if thing.id == new.id else thing for thing in things])


def without(things: tuple[T, ...], id: int) -> tuple[T, ...]:
    return tuple([thing for thing in things if thing.id != id])


class Campaign(NamedTuple):
    name: str
    x_name: str = "Luck"
    options: Options = Options()
    abilities: tuple[Ability, ...] = ()
    players: tuple[Player, ...] = ()
    characters: tuple[Character, ...] = ()
    stories: tuple[Story, ...] = ()
    evenings: tuple[Evening, ...] = ()
    ledger: tuple[Entry, ...] = ()
    journal: tuple[Line, ...] = ()
    draft: str = ""  # a half-typed note
    last_id: int = 0  # no id is used twice

    def player(self, id: int) -> Player:
        return _find(self.players, id, "player")

    def character(self, id: int) -> Character:
        return _find(self.characters, id, "character")

    def story(self, id: int) -> Story:
        return _find(self.stories, id, "story")

    def characters_of(self, player: int) -> list[Character]:
        return [character for character in self.characters if character.player == player]

    def balance(self, player: int) -> int:
        return sum([entry.points for entry in self.ledger if entry.player == player])

    def attribute_name(self, attribute: Attribute) -> str:
        return self.x_name if attribute is Attribute.X else attribute.title()

    def has_ended(self, story: int) -> bool:
        return any(evening.finale and evening.story == story for evening in self.evenings)

    def lines_of(self, story: int) -> list[Line]:
        """What has happened in a story, and has not been undone."""
        numbers = {number for number, each in enumerate(self.evenings, 1) if each.story == story}
        return [line for line in self.journal if line.evening in numbers and not line.struck]

    def cast(self, referee: int) -> list[Character]:
        """Who is at the table: Main Characters first. A Referee's Main Characters sit the story out."""
        present = [each for each in self.characters if not each.resting]
        mains = [each for each in present if each.player not in (NOBODY, referee)]
        return mains + [each for each in present if not each.is_main]

    @property
    def tonight(self) -> Evening | None:
        """The evening that has begun and is not yet paid."""
        return self.evenings[-1] if self.evenings and not self.evenings[-1].paid else None

    def need_tonight(self) -> Evening:
        if self.tonight is None:
            raise Refused("No evening is being played. Begin one first.")
        return self.tonight

    def with_character(self, character: Character) -> "Campaign":
        return self._replace(characters=swapped(self.characters, character))

    def with_line(self, line: Line) -> "Campaign":
        check_room(self.journal, MAX_LINES, "A journal", "lines")
        return self._replace(journal=(*self.journal, line))

    def with_entry(self, player: int, points: int, reason: str, evening: int = 0) -> "Campaign":
        entry = Entry(self.last_id + 1, player, points, reason, evening)
        return self._replace(ledger=(*self.ledger, entry), last_id=entry.id)
