"""A game against computer players, with nothing to choose first."""

from storytable import storytime as st
from storytable.chance import Chance
from storytable.storytime.deck import BUILTIN
from storytable_web.kit.screen import Page, Screen, Step, World
from storytable_web.storytime.players import YOU
from storytable_web.storytime.starting import deal, sit_down
from storytable_web.storytime.storage import GAMES, SavedGame


def quick_play(world: World, rest: str) -> Step[None]:
    players = [st.Player(YOU), st.Player("Quill", st.Level.EXPERT), st.Player("Blot", st.Level.NORMAL)]
    key = Chance(world.seed).pick(BUILTIN) if world.store.entries(GAMES.name) else BUILTIN[0]
    game = deal(players, st.builtin_deck(key), st.Rules(keep_moving=True), world.seed, world)
    return Step(None, *sit_down(SavedGame(game, (key,)), world, replace=True))


SCREEN: Screen[None] = Screen(quick_play, lambda model, world: Page("Quick play", None))
