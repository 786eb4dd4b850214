"""A finished story as a document. The same format is stored on the device and carried in a link."""

from typing import NamedTuple

from storytable.documents import Data, Field, Format
from storytable.storytime import FinishedStory, Player, Story
from storytable.storytime.deck import MAX_NAME
from storytable.storytime.game import MAX_PLAYERS
from storytable.storytime.saves import read_finished, read_player, write_finished
from storytable_web.kit.store import Label, Shelf

MAX_TITLE = 80
LAST_MOMENT = 2**45
_OPENING = 48


class Kept(NamedTuple):
    """`at` is when the story was finished. `title` is empty until somebody gives it one."""

    told: FinishedStory
    players: tuple[Player, ...]
    deck: str
    at: int
    title: str = ""
    favourite: bool = False

    @property
    def story(self) -> Story:
        return self.told.story

    @property
    def names(self) -> tuple[str, ...]:
        return tuple([player.name for player in self.players])

    @property
    def name(self) -> str:
        """For where a story must be called something."""
        return self.title or shortened(self.story.text, _OPENING)


def shortened(text: str, most: int) -> str:
    """
    >>> shortened("Three Tuesdays passed, all at once.", 24)
    'Three Tuesdays passed…'
    """
    if len(text) <= most:
        return text
    space = text.rfind(" ", most // 2, most)
    return text[: most - 1 if space < 0 else space].rstrip(" ,;:.") + "…"


def _read(saved: Field) -> Kept:
    players = saved["players"].each(read_player, most=MAX_PLAYERS)
    if not players:
        saved["players"].refuse("names nobody")
    return Kept(
        read_finished(saved, len(players)),
        players,
        saved["deck"].text(MAX_NAME),
        saved["at"].integer(0, LAST_MOMENT),
        saved["title"].text(MAX_TITLE),
        saved["favourite"].flag(),
    )


def _write(kept: Kept) -> Data:
    return {
        "at": kept.at,
        "title": kept.title,
        "favourite": kept.favourite,
        "deck": kept.deck,
        "players": [player._asdict() for player in kept.players],
        **write_finished(kept.told),
    }


STORY = Format("storytable/story", "story", 1, _read, _write)
STORIES = Shelf("story", STORY, lambda kept: Label(kept.name, kept.deck, done=True))
SHELVES = (STORIES,)
