"""A campaign: one group's players, characters, stories, points and journal. It is immutable."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple, Protocol, TypeVar

from storytable.arguments import trusted
from storytable.language import tr
from storytable.u.campaign.journal import Line
from storytable.u.campaign.ledger import Bought, Entry
from storytable.u.campaign.story import Story
from storytable.u.limits import MAX_LINES, Refused, check_room
from storytable.u.rules.character import NOBODY, USUAL_X, Attribute, Character
from storytable.u.rules.rewards import Parts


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


class Verdict(NamedTuple):
    """What the Referee decides. `absent` and `bonuses` go by player."""

    finale: bool = False
    absent: frozenset[int] = frozenset()
    bonuses: Mapping[int, int] = MappingProxyType({})


class Evening(NamedTuple):
    """When the app referees an adventure, its `story` and its `referee` are `NOBODY`.

    `verdict` is what the Referee has decided so far. It outlasts undoing the rewards.
    """

    story: int
    title: str
    referee: int
    cast: tuple[int, ...]  # at its start
    began: int = 0  # milliseconds since 1970
    paid: bool = False
    finale: bool = False
    players: tuple[int, ...] = ()  # who took part, whatever has become of their characters
    extras: tuple[int, ...] = ()  # the Referee's characters that the finale sent away
    verdict: Verdict | None = None
    left_early: tuple[int, ...] = ()  # Main Characters, who are back once it is paid
    ideas: tuple[tuple[str, int], ...] = ()  # how many the Referee has drawn from each pile


class _HasId(Protocol):
    @property
    def id(self) -> int: ...


T = TypeVar("T", bound=_HasId)

_NO_PLAYER = tr("This campaign has no such player.")
_NO_CHARACTER = tr("This campaign has no such character.")
_NO_STORY = tr("This campaign has no such story.")


def _find(things: Iterable[T], id: int, if_missing: str) -> T:
    for thing in things:
        if thing.id == id:
            return thing
    raise Refused(if_missing)


def swapped(things: tuple[T, ...], new: T) -> tuple[T, ...]:
    return tuple([new if thing.id == new.id else thing for thing in things])


def without(things: tuple[T, ...], id: int) -> tuple[T, ...]:
    return tuple([thing for thing in things if thing.id != id])


@trusted
class Campaign(NamedTuple):
    name: str
    x_name: str = USUAL_X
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
        return _find(self.players, id, _NO_PLAYER)

    def character(self, id: int) -> Character:
        return _find(self.characters, id, _NO_CHARACTER)

    def story(self, id: int) -> Story:
        return _find(self.stories, id, _NO_STORY)

    def characters_of(self, player: int) -> list[Character]:
        return [character for character in self.characters if character.player == player]

    def balance(self, player: int) -> int:
        return sum([entry.points for entry in self.ledger if entry.player == player])

    def attribute_name(self, attribute: Attribute) -> str:
        return attribute.named(self.x_name)

    def has_ended(self, story: int) -> bool:
        return any(evening.finale and evening.story == story for evening in self.evenings)

    def same_story(self, evening: int) -> set[int]:
        """The numbers of the evenings that share Wounds and a run with this one, and its own."""
        story = self.evenings[evening - 1].story
        return {
            evening,
            *[number for number, each in enumerate(self.evenings, 1) if story and each.story == story],
        }

    def lines_of(self, evening: int) -> dict[int, Line]:
        """What has happened in an evening's story, and has not been undone, by its place in the journal."""
        numbers = self.same_story(evening)
        return {
            at: line for at, line in enumerate(self.journal) if line.evening in numbers and not line.struck
        }

    def cast(self, referee: int, story: int = NOBODY) -> list[Character]:
        """Who is at the table for a story, or for the latest evening's: Main Characters first.

        A Referee's Main Characters sit the story out. So do blank ones, unless there are no others.
        """
        story = story or (self.evenings[-1].story if self.evenings else NOBODY)
        present = [each for each in self.characters if not each.resting]
        mains = [each for each in present if each.player not in (NOBODY, referee)]
        extras = [each for each in present if not each.is_main and each.story in (NOBODY, story)]
        mains = [each for each in mains if not each.is_blank] or mains
        return mains + [each for each in extras if not each.is_blank]

    @property
    def at_table(self) -> list[Character]:
        """On the latest evening. The app referees only those who set out."""
        evening = self.evenings[-1]
        if evening.story:
            return self.cast(evening.referee)
        return [each for each in self.characters if each.id in evening.cast]

    def extras_of(self, story: int) -> list[Character]:
        """Those that a story's Referee may see: its own, those of no story, and their own from ended ones."""
        extras, referee = self.characters_of(NOBODY), self.story(story).referee
        own = [each for each in extras if each.story in (NOBODY, story)]
        ended = {each.story for each in self.evenings if each.finale and each.referee == referee}
        names = {each.name for each in own}
        return own + [each for each in extras if each.story in ended and each.name not in names]

    @property
    def tonight(self) -> Evening | None:
        """The evening that has begun and is not yet paid."""
        return self.evenings[-1] if self.evenings and not self.evenings[-1].paid else None

    def need_tonight(self) -> Evening:
        if self.tonight is None:
            raise Refused(tr("No evening is being played. Begin one first."))
        return self.tonight

    def with_character(self, character: Character) -> "Campaign":
        return self._replace(characters=swapped(self.characters, character))

    def with_tonight(self, evening: Evening) -> "Campaign":
        return self._replace(evenings=(*self.evenings[:-1], evening))

    def with_line(self, line: Line) -> "Campaign":
        check_room(self.journal, MAX_LINES, tr("A journal holds at most {most} lines.", most=MAX_LINES))
        return self._replace(journal=(*self.journal, line))

    def with_lines(self, changed: Mapping[int, Line]) -> "Campaign":
        """With the lines at these places replaced."""
        journal = list(self.journal)
        for place, line in changed.items():
            journal[place] = line
        return self._replace(journal=tuple(journal))

    def with_points(
        self, player: int, points: int, parts: Parts = (), bought: Bought | None = None
    ) -> "Campaign":
        """Earned on the latest evening, or spent."""
        entry = Entry(self.last_id + 1, player, points, len(self.evenings) if parts else 0, parts, bought)
        return self._replace(ledger=(*self.ledger, entry), last_id=entry.id)
