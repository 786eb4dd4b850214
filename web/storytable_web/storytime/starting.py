"""Dealing a new game and going to its table."""

from collections.abc import Sequence
from dataclasses import replace

from storytable import storytime as st
from storytable.language import current_language
from storytable.storytime.cards.deck import decks_with_new_plots
from storytable.storytime.cards.plot import NOTHING_HEARD
from storytable_web.kit.runtime.effects import Delete, Effect, Go, Save, Sound
from storytable_web.kit.runtime.screen import World
from storytable_web.kit.storage.store import Store
from storytable_web.storytime import routes
from storytable_web.storytime.players import with_animals
from storytable_web.storytime.storage import GAMES, SavedGame, deck_at, heard_in, hidden_texts

FINISHED_KEPT = 5


def mixed_deck(keys: tuple[str, ...], store: Store) -> st.Deck:
    return st.mix_decks([deck_at(store, key) for key in keys])


def deal(
    players: Sequence[st.Player],
    deck: st.Deck,
    rules: st.Rules,
    seed: int,
    world: World,
    heard: st.Heard = NOTHING_HEARD,
) -> st.Game:
    deck = st.without_hidden(deck, hidden_texts(world.store), seed)
    return st.new_game(with_animals(players), deck, rules, seed, heard)


def table_for(
    players: Sequence[st.Player], keys: tuple[str, ...], rules: st.Rules, world: World
) -> SavedGame:
    """With no `keys`, the cards are from the language's decks that have plots still untold on this device."""
    heard = heard_in(world.store)
    first = st.builtin_keys(current_language())[0]
    decks = keys or decks_with_new_plots(heard, rules.target(len(players)), first)
    deck = mixed_deck(decks, world.store)
    game = deal(players, deck, replace(rules, own_cards_first=bool(deck.own)), world.seed, world, heard)
    return SavedGame(game, decks, picks_first=True, any_decks=not keys)


def sit_down(saved: SavedGame, world: World, replace: bool = False, id: str = "") -> list[Effect]:
    """Old finished games make room: their stories are in the storybook."""
    id = id or world.new_id()
    finished = [entry.id for entry in world.store.entries(GAMES.name) if entry.done]
    old = [
        Delete(GAMES, each, for_good=GAMES.label(game).leftover)
        for each in finished[FINISHED_KEPT:]
        if (game := world.store.readable(GAMES, each))
    ]
    return [*old, Save(GAMES, id, saved, unbegun=True), Go(routes.game(id), replace), Sound("deal")]
