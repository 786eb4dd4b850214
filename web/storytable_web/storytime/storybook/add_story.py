"""How a game's stories get into the storybook, and stay true to it."""

from storytable.storytime import Game
from storytable_web.kit.effects import Delete, Save
from storytable_web.kit.screen import World
from storytable_web.storytime.storybook.storage import STORIES, Kept


def story_id(game_id: str, number: int) -> str:
    """`number` is the story's place in `game.finished`."""
    return f"{game_id}-{number}"


def keep(game_id: str, game: Game, number: int, world: World) -> Save:
    kept = Kept(game.finished[number], game.players, game.deck.name, world.now)
    return Save(STORIES, story_id(game_id, number), kept)


def take_back(game_id: str, number: int) -> Delete:
    return Delete(STORIES, story_id(game_id, number))


def rewrite(game_id: str, game: Game, world: World) -> list[Save]:
    """After a card is swapped out. A story that was deleted stays deleted."""
    saves = []
    for number, told in enumerate(game.finished):
        id = story_id(game_id, number)
        kept = world.store.readable(STORIES, id)
        if kept and kept.story != told.story:
            saves.append(Save(STORIES, id, kept._replace(told=told)))
    return saves
