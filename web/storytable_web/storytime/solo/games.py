"""Starting a ladder game or a daily deal, and what its end adds to the device's progress."""

from storytable import StorytableError
from storytable import storytime as st
from storytable.language import current_language, tr
from storytable.storytime.cards.deck import decks_with_new_plots
from storytable.storytime.solo.ladder import LADDER_RULES, rung_won
from storytable_web.kit.runtime.effects import Effect, Save
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import M, Step, World
from storytable_web.kit.storage.save_types import DEVICE
from storytable_web.storytime.players import YOU
from storytable_web.storytime.solo.storage import (
    PROGRESS,
    RECORD,
    Progress,
    is_first_try,
    progress_in,
    record_in,
)
from storytable_web.storytime.starting import deal, mixed_deck, sit_down
from storytable_web.storytime.storage import SavedGame, heard_in, hidden_texts

PLAYER = YOU


def start_ladder_game(world: World, rung: int, number: int, seed: int, replace: bool = False) -> list[Effect]:
    """`number` says which deck's turn it is. Others join it or stand in, once its plots have been told."""
    progress = progress_in(world.store)
    players, heard = [PLAYER, st.LADDER[rung].player], heard_in(world.store)
    first = st.deck_in_turn(number, current_language())
    keys = decks_with_new_plots(heard, LADDER_RULES.target(len(players)), first)
    game = deal(players, mixed_deck(keys, world.store), LADDER_RULES, seed, world, heard)
    saved = SavedGame(game, keys, ladder=True)
    return [
        Save(PROGRESS, DEVICE, progress._replace(dealt=progress.dealt + 1)),
        *sit_down(saved, world, replace),
    ]


def deal_on(day: int) -> st.DailyDeal:
    return st.daily_deal(day, current_language())


def daily_game(day: int, world: World) -> SavedGame:
    daily = deal_on(day)
    return SavedGame(daily.game(PLAYER, hidden_texts(world.store)), (daily.deck_key,), day=day)


def way_up_to(rung: int) -> str:
    return tr("Beat {name} to meet {next}.", name=st.LADDER[rung - 1].name, next=st.LADDER[rung].name)


@handler
def play(model: M, world: World, rung: int) -> Step[M]:
    progress = progress_in(world.store)
    if rung > progress.rung:
        raise StorytableError(way_up_to(rung))
    return Step(model, *start_ladder_game(world, rung, progress.dealt, world.seed))


@handler
def practise(model: M, world: World, day: int) -> Step[M]:
    return Step(model, *sit_down(daily_game(day, world), world))


def recorded(id: str, saved: SavedGame, world: World) -> Effect | None:
    """Written with the move itself, so that nothing done afterwards can lose or change it."""
    game = saved.game
    if saved.day is not None and is_first_try(id, saved):
        record = record_in(world.store)
        if game.over:
            return Save(RECORD, DEVICE, record.with_result(st.daily_result(saved.day, game)))
        return None if record.tried(saved.day) else Save(RECORD, DEVICE, record.with_begun(saved.day))
    if game.over and saved.ladder and (rung := rung_won(game)) is not None:
        return Save(PROGRESS, DEVICE, progress_in(world.store).joined(Progress(beaten=rung + 1)))
    return None
