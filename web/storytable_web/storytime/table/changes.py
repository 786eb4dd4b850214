"""What follows from a change to the game: the save, the storybook, the announcement and the next timer."""

from dataclasses import replace

from storytable import storytime as st
from storytable.language import tr
from storytable_web.kit.runtime.effects import After, Announce, Effect, Fly, Focus, Hush, Reveal, Save, Sound
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.kit.storage.settings import save_settings
from storytable_web.storytime import show
from storytable_web.storytime.solo.games import recorded
from storytable_web.storytime.storage import GAMES, SavedGame, remember
from storytable_web.storytime.storybook.add_story import keep
from storytable_web.storytime.table.model import Moment, Pick, TableModel, Tabletop, held_id, laid_id, seat_id
from storytable_web.storytime.table.narration import what_changed
from storytable_web.storytime.table.tips import tip_for

# In milliseconds.
PAUSE, FAST_PAUSE = 1500, 450
TIME_TO_UNDO = 2000
FILLER_IN_FLIGHT = "last-filler"
_BOUGHT_MISFIT = {
    st.Kind.STAGE: tr("You bought a Stage. It does not fit."),
    st.Kind.BRIDGE: tr("You bought a Bridge. It does not fit."),
    st.Kind.END: tr("You bought an End. It does not fit."),
    st.Kind.FILLER: tr("You bought a Filler. It does not fit."),
}


def paced(model: TableModel, world: World, *effects: Effect | None) -> Step[TableModel]:
    """Set the timer for whatever happens next by itself: a computer's move, or new cards turning over."""
    model = replace(model, timer=model.timer + 1)
    table = model.table
    if model.dialog or not (table.computer or table.face_down):
        return Step(model, *effects)
    wait = TIME_TO_UNDO if model.undo and not model.alone else PAUSE
    if table.computer and world.settings.fast:
        wait = FAST_PAUSE
    return Step(model, *effects, After(wait, tap(_time_up, model.timer)))


@handler
def _time_up(model: TableModel, world: World, timer: int) -> TableModel | Step[TableModel]:
    if timer != model.timer or model.dialog:
        return model
    game = model.game
    if not model.table.computer:
        after = turned_up(model)
        return Step(after, None if model.pick.card else hand_in_view(after.table))
    if model.speaking is not None:
        return paced(model, world)
    return moved(model, st.computer_move(st.view(game, game.current), game.seed + game.turn), world)


def turned_up(model: TableModel) -> TableModel:
    """Once a new card has been seen, the last move stands."""
    return replace(model, undo=()) if model.table.face_down else model


def undo_after(model: TableModel, reveals: bool) -> tuple[SavedGame, ...]:
    """What a person's move leaves to go back to. Against computers it does not matter what was seen."""
    if model.table.first_try:
        return ()
    if model.alone:
        return (*model.undo, model.saved)
    return () if reveals else (model.saved,)


def with_saved(model: TableModel, saved: SavedGame) -> TableModel:
    """Nothing that was chosen, said or open carries over to another state of the game."""
    lifted = model.lifted and saved.game.turn == model.game.turn
    return TableModel(model.id, saved, lifted, seen=model.seen, timer=model.timer)


def stored(model: TableModel, world: World, *effects: Effect | None) -> Step[TableModel]:
    return paced(model, world, Save(GAMES, model.id, model.saved), *effects)


def tip_learnt(model: TableModel, world: World) -> Effect | None:
    tip, settings = tip_for(model, world.settings), world.settings
    return tip and save_settings(settings._replace(tips_seen=(*settings.tips_seen, *tip.names)))


def tip_said(model: TableModel, world: World) -> Effect | None:
    tip = tip_for(model, world.settings)
    return tip and Announce(tr("Tip: {text}", text=tip.text))


def latest_in_view(table: Tabletop) -> Effect | None:
    """Scrolls a long story to the card that changed last."""
    event, segments = table.view.last_play, table.view.story.segments
    if not (table.playing and segments):
        return None
    at = event.place.at if event and event.place and event.story == table.story_number else -1
    return Reveal(laid_id(segments[min(at, len(segments) - 1)].card))


def story_in_view(table: Tabletop) -> Effect | None:
    """Scrolls a long story to the last card that needs a Filler, or else to the latest."""
    unfilled = [segment for segment in table.view.story.segments if not all(segment.fills)]
    return Reveal(laid_id(unfilled[-1].card)) if table.playing and unfilled else latest_in_view(table)


def hand_in_view(table: Tabletop) -> Effect | None:
    """Scrolls a long hand back to its start, where the cards that fit are."""
    return Reveal(held_id(table.hand[0])) if table.acting and table.view.hand else None


def to_new_card(table: Tabletop, card: st.Card) -> Effect:
    """One that does not fit lies last, and going to it would scroll those that do out of sight."""
    return Focus(held_id(table.hand[0] if card.id in table.misfits else card))


def performed(model: TableModel, world: World, *effects: Effect | None) -> Step[TableModel]:
    """Put on the show of the story that is on the screen."""
    table = model.table
    if not table.finished:
        return Step(model)
    step = show.start(model, world, table.finished, model.backdrop, table.view.players, tap(_show_ended))
    return Step(step.model, *effects, *step.effects)


@handler
def _show_ended(model: TableModel, world: World) -> Step[TableModel]:
    told = model.table.finished
    return Step(model, Focus("title"), told and Announce(told.text))


def _flight(table: Tabletop, move: st.Move, seat: int) -> Effect | None:
    if not (isinstance(move, st.Play) and table.playing):
        return None
    return Fly(FILLER_IN_FLIGHT if move.card.kind is st.Kind.FILLER else laid_id(move.card), seat_id(seat))


def moved(model: TableModel, move: st.Move, world: World) -> Step[TableModel]:
    before, learnt = model.table, tip_learnt(model, world)
    game = st.apply(model.game, move)
    after = with_saved(model, model.saved._replace(game=game))
    if before.computer:
        pick = after.pick._replace(card=None if before.secret_hands else model.pick.card)
        after = replace(after, pick=pick, undo=model.undo if model.alone else ())
    else:
        seen = model.seen | {card.id for card in before.view.hand}
        after = replace(after, undo=undo_after(model, st.reveals(model.game, move)), seen=seen)
    table, result = after.table, recorded(model.id, after.saved, world)
    said = Announce(what_changed(table.view, before.view.last_event))
    if table.finished:
        kept = keep(model.id, game, table.story_number, world)
        heard = remember(table.finished.story, world.store)
        return performed(
            after,
            world,
            Save(GAMES, model.id, after.saved),
            result,
            kept,
            heard,
            learnt,
            said,
            Sound("finish"),
        )
    effects: list[Effect | None] = [
        result,
        said,
        learnt,
        Sound("win" if game.over else "play" if isinstance(move, st.Play) else "deal"),
        None if model.speaking is None else Hush(),
        tip_said(after, world) if before.computer else None,
    ]
    if isinstance(move, st.Buy) and not before.computer:
        bought = game.hand[-1]
        if bought.id in table.misfits:
            after = replace(after, pick=Pick(advice=_BOUGHT_MISFIT[bought.kind]))
            effects.append(Announce(after.pick.advice))
        effects.append(to_new_card(table, bought))
    elif not before.computer or table.phase is not Moment.TURN:
        effects.append(Focus("title"))
    return stored(
        after,
        world,
        *effects,
        latest_in_view(table),
        hand_in_view(table) if before.computer and not table.card else None,
        _flight(table, move, before.view.current),
    )
