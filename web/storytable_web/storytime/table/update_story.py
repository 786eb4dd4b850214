"""What a tap does once a story is finished."""

from dataclasses import replace

from storytable import storytime as st
from storytable_web.kit.runtime.effects import Announce, Effect, Focus, Save, Sound
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World
from storytable_web.storytime.storybook.add_story import find_kept, rewrite
from storytable_web.storytime.storybook.storage import STORIES
from storytable_web.storytime.table import changes
from storytable_web.storytime.table.model import Moment, Pick, TableModel
from storytable_web.storytime.table.narration import stakes, what_changed, why_over, winners

APPLAUD = "applaud"


@handler
def replay(model: TableModel, world: World) -> Step[TableModel]:
    return changes.performed(model, world)


@handler
def favour(model: TableModel, world: World, place: st.Place) -> TableModel | Step[TableModel]:
    """Only marks the card, since a tap that was meant for the show may land on it."""
    if model.phase is not Moment.APPLAUSE:
        return model
    return Step(replace(model, pick=Pick(favourite=place)), Focus(APPLAUD))


@handler
def applaud(model: TableModel, world: World, place: st.Place | None) -> TableModel | Step[TableModel]:
    if model.phase is not Moment.APPLAUSE:
        return model
    game = st.apply(model.game, st.Applaud(place))
    after = replace(changes.with_saved(model, model.saved._replace(game=game)), undo=(model.saved,))
    cheer: list[Effect] = (
        [Sound("finish"), Announce(what_changed(after.table.view, model.game.last_event))] if place else []
    )
    return changes.stored(after, world, *rewrite(model.id, model.game, game, world), *cheer, Focus("title"))


@handler
def heart(model: TableModel, world: World, number: int) -> TableModel | Step[TableModel]:
    if not (found := find_kept(model.id, model.game.finished[number], number, world.store)):
        return model
    id, kept = found
    return Step(model, Save(STORIES, id, kept._replace(favourite=not kept.favourite)))


@handler
def onward(model: TableModel, world: World) -> TableModel | Step[TableModel]:
    if model.phase is not Moment.FINISHED:
        return model
    undo = model.undo if model.alone else ()
    model = replace(changes.with_saved(model, model.saved._replace(told=model.saved.told + 1)), undo=undo)
    view = model.table.view
    said = f"{why_over(view)} {winners(view)}" if view.over else stakes(view)
    return changes.stored(
        model,
        world,
        Announce(said),
        Focus("title"),
        Sound("win" if view.over else "deal"),
    )
