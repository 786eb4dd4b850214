"""Dealing a new game and going to its table."""

from collections.abc import Sequence

from storytable import storytime as st
from storytable.chance import Chance
from storytable.storytime.deck import BUILTIN
from storytable_web.kit.effects import Delete, Effect, Go, Save, Sound
from storytable_web.kit.screen import Page, Screen, Step, World
from storytable_web.storytime.storage import GAMES, SavedGame, hidden_texts

FINISHED_KEPT = 5
YOU = "You"


def deal(players: Sequence[st.Player], deck: st.Deck, rules: st.Rules, seed: int, world: World) -> st.Game:
    return st.new_game(
        players, st.without_hidden(deck, frozenset(hidden_texts(world.store)), seed), rules, seed
    )


def sit_down(table: SavedGame, world: World, replace: bool = False) -> list[Effect]:
    """Old finished games make room: their stories are in the storybook."""
    id = world.new_id()
    finished = [entry.id for entry in world.store.entries(GAMES.name) if entry.done]
    old = [Delete(GAMES, each) for each in finished[FINISHED_KEPT:] if world.store.readable(GAMES, each)]
    return [*old, Save(GAMES, id, table), Go(f"/storytime/game/{id}", replace), Sound("deal")]


def quick_play(world: World, rest: str) -> Step[None]:
    players = [st.Player(YOU), st.Player("Quill", st.Level.EXPERT), st.Player("Blot", st.Level.NORMAL)]
    key = Chance(world.seed).pick(BUILTIN) if world.store.entries(GAMES.name) else BUILTIN[0]
    game = deal(players, st.builtin_deck(key), st.Rules(keep_moving=True), world.seed, world)
    return Step(None, *sit_down(SavedGame(game, (key,)), world, replace=True))


QUICK: Screen[None] = Screen(quick_play, lambda model, world: Page("Quick play", None))
