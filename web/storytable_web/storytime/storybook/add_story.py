"""How a game's stories get into the storybook, and stay true to it.

`number` is a story's place in `game.finished`.
"""

import zlib

from storytable.storytime import FinishedStory, Game
from storytable_web.kit.runtime.effects import Delete, Save
from storytable_web.kit.runtime.screen import World
from storytable_web.kit.storage.store import Store
from storytable_web.storytime.scenery import scenery_in
from storytable_web.storytime.storybook.storage import STORIES, Kept


def story_id(game_id: str, told: FinishedStory, number: int) -> str:
    """A game that is restored from a backup can be told again in another way, so the words count too."""
    seats = [told.story.played_at(place).seat for place in told.story.card_places]
    return f"{game_id}-{number}-{zlib.crc32(f'{told.text}{seats}'.encode()):08x}"


def find_kept(game_id: str, told: FinishedStory, number: int, store: Store) -> tuple[str, Kept] | None:
    """With its id. The first release left the words out of that."""
    for id in (story_id(game_id, told, number), f"{game_id}-{number}"):
        kept = store.readable(STORIES, id)
        if kept and kept.story.text == told.text:
            return id, kept
    return None


def keep(game_id: str, game: Game, number: int, world: World) -> Save:
    """The very same story, told again, keeps its title and its heart."""
    told = game.finished[number]
    fresh = Kept(told, game.players, game.deck.name, world.now, backdrop=scenery_in(game, number))
    id, kept = find_kept(game_id, told, number, world.store) or (story_id(game_id, told, number), fresh)
    return Save(STORIES, id, kept._replace(told=told))


def take_back(game_id: str, told: FinishedStory, number: int) -> Delete:
    return Delete(STORIES, story_id(game_id, told, number))


def rewrite(game_id: str, before: Game, after: Game, world: World) -> list[Save | Delete]:
    """After a card is swapped out, or applauded. A story that was deleted stays deleted."""
    effects: list[Save | Delete] = []
    for number, (old, new) in enumerate(zip(before.finished, after.finished, strict=False)):
        if old != new and (found := find_kept(game_id, old, number, world.store)):
            id, kept = found
            if old.text != new.text:
                effects.append(Delete(STORIES, id, for_good=True))
                id = story_id(game_id, new, number)
            effects.append(Save(STORIES, id, kept._replace(told=new)))
    return effects
