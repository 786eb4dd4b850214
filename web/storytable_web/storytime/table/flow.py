"""What follows from a change to the game: the save, the storybook, the announcement and the next timer."""

from storytable import storytime as st
from storytable.storytime.turns import changed
from storytable_web.kit.effects import After, Announce, Effect, Focus, Hush, Reveal, Save, Sound
from storytable_web.kit.legacy import say
from storytable_web.kit.screen import Step, World
from storytable_web.kit.settings import save_settings
from storytable_web.storytime.aloud import speak
from storytable_web.storytime.storage import GAMES, SavedGame
from storytable_web.storytime.storybook.add_story import keep
from storytable_web.storytime.table.model import Model, card_ids
from storytable_web.storytime.table.telling import what_changed
from storytable_web.storytime.table.tips import tip_for

# In milliseconds.
PAUSE, FAST_PAUSE = 1500, 450
TIME_TO_UNDO = 2000


def paced(model: Model, world: World, *effects: Effect) -> Step[Model]:
    """Set the timer for whatever happens next by itself: a computer's move, or new cards turning over."""
    model = model.but(beat=model.beat + 1)
    if model.dialog or not model.playing:
        return Step(model, *effects)
    if model.computer:
        wait = FAST_PAUSE if world.settings.fast else TIME_TO_UNDO if model.undo else PAUSE
    elif model.face_up != model.hand:
        wait = TIME_TO_UNDO
    else:
        return Step(model, *effects)
    return Step(model, *effects, After(wait, say("beat", model.beat)))


def with_table(model: Model, table: SavedGame) -> Model:
    """Nothing that was chosen, said or open carries over to another state of the game."""
    lifted = model.lifted and table.game.turn == model.game.turn
    return Model(model.id, table, model.known, lifted, hide_swapped=model.hide_swapped, beat=model.beat)


def saved(model: Model, world: World, *effects: Effect) -> Step[Model]:
    return paced(model, world, Save(GAMES, model.id, model.table), *effects)


def tip_learnt(model: Model, world: World) -> list[Effect]:
    tip, settings = tip_for(model, world.settings), world.settings
    return [save_settings(settings._replace(tips_seen=(*settings.tips_seen, tip[0])))] if tip else []


def tip_said(model: Model, world: World) -> list[Effect]:
    tip = tip_for(model, world.settings)
    return [Announce(f"Tip: {tip[1]}")] if tip else []


def show_latest(model: Model) -> list[Effect]:
    """Scroll a long story to where the action is, both as cards and as prose."""
    if not model.playing or (at := model.spotlight) < 0:
        return []
    return [
        Reveal(card_ids("laid", [segment.card for segment in model.story.segments])[at]),
        Reveal("spotlight"),
    ]


def _shows_a_card(move: st.Move) -> bool:
    return isinstance(move, st.Buy) or (
        isinstance(move, st.Play) and move.card.write_in and move.text is None
    )


def moved(model: Model, move: st.Move, world: World) -> Step[Model]:
    before = model.game
    game = st.apply(before, move)
    after = with_table(model, model.table._replace(game=game))
    effects: list[Effect] = [Announce(what_changed(before, game)), *tip_learnt(model, world)]
    if model.computer:
        after = after.but(chosen=model.chosen if after.holder == model.holder else None)
        effects += tip_said(after, world)
    elif not _shows_a_card(move):
        gave_up = not isinstance(move, st.Skip) or st.skip_swaps(before)
        known = changed(model.known, before.current, max(len(model.face_up) - gave_up, 0))
        after = after.but(undo=model.table, known=known)
    if moment := after.moment:
        effects += [keep(model.id, game, len(game.finished) - 1, world), Sound("finish")]
        if world.settings.read_aloud and world.device.has_voice:
            after = after.but(speaking=0)
            effects.append(speak(moment.story))
    else:
        effects += [Sound("win" if game.over else "play" if isinstance(move, st.Play) else "deal")]
    if model.speaking >= 0 > after.speaking:
        effects.append(Hush())
    if isinstance(move, st.Buy) and not model.computer:
        drawn = card_ids("held", game.hand)[-1]
        effects += [Focus(drawn), Reveal(drawn)]
    elif not model.computer or after.curtained or not after.playing:
        effects.append(Focus("title"))
    return saved(after, world, *effects, *show_latest(after))
