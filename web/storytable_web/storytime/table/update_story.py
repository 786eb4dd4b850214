"""What a tap does once a story is finished, and until the next has its plot."""

from dataclasses import replace

from storytable import storytime as st
from storytable.language import tr
from storytable_web.kit.runtime.effects import Announce, Effect, Focus, Save, Sound
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World
from storytable_web.storytime.storybook.add_story import find_kept, rewrite
from storytable_web.storytime.storybook.storage import STORIES
from storytable_web.storytime.table import changes
from storytable_web.storytime.table.model import Moment, Pick, TableModel
from storytable_web.storytime.table.narration import (
    plots_on_offer,
    stakes,
    what_changed,
    whose_turn,
    why_over,
    winners,
)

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
    if model.phase is Moment.TITLE:
        said = plots_on_offer(view)
    return changes.stored(
        model,
        world,
        Announce(said),
        Focus("title"),
        Sound("win" if view.over else "deal"),
    )


@handler
def offer_plots(model: TableModel, world: World) -> TableModel | Step[TableModel]:
    if not model.may_change_plot:
        return model
    after = changes.with_saved(model, model.saved._replace(picks_first=True))
    return changes.paced(after, world, Announce(plots_on_offer(after.table.view)), Focus("title"))


@handler
def pick_plot(model: TableModel, world: World, offer: int) -> TableModel | Step[TableModel]:
    offers = model.table.view.plot_offers
    if model.phase is not Moment.TITLE or offer >= len(offers):
        return model
    game = st.pick_plot(model.game, offers[offer].title)
    after = replace(
        changes.with_saved(model, model.saved._replace(game=game)),
        undo=changes.undo_after(model, reveals=False),
        seen=model.seen | {card.id for card in game.hand},
    )
    said = tr(
        "The story is “{plot}”. The Segments in every hand turn over to its words.", plot=game.story.plot
    )
    turn = Announce(f"{said} {whose_turn(after.table.view)}")
    return changes.stored(after, world, turn, changes.tip_said(after, world), Focus("title"), Sound("deal"))
