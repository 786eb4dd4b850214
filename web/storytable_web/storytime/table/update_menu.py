"""What the menu's dialogs do."""

from dataclasses import replace

from storytable import storytime as st
from storytable.language import tr
from storytable.storytime.play.undoing import ending_reveals
from storytable_web.kit.runtime.effects import Announce, Copy, Effect, Focus, Hush, Save, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World
from storytable_web.kit.storage.save_types import DEVICE
from storytable_web.kit.widgets import dialogs
from storytable_web.storytime.players import as_shown
from storytable_web.storytime.same_deal import deal_link
from storytable_web.storytime.starting import deal, sit_down, table_for
from storytable_web.storytime.storage import HIDDEN, SavedGame, heard_in, hidden_texts
from storytable_web.storytime.storybook.add_story import rewrite
from storytable_web.storytime.table import changes
from storytable_web.storytime.table.model import Challenge, Menu, Moment, Swapping, TableModel, Tabletop
from storytable_web.storytime.table.narration import what_changed


def swappable(table: Tabletop) -> list[st.Card]:
    """Every card whose text is on the screen."""
    view = table.view
    stories = [table.finished.story if table.finished else view.story]
    if table.phase is Moment.OVER:
        stories += [told.story for told in view.finished]
    held = [card for card in view.hand if not card.write_in]
    laid = [segment.card for story in stories for segment in story.segments]
    fills = [fill for story in stories for fill in story.fills if fill.card.id is not None]
    return list(dict.fromkeys([*held, *laid, *[fill.as_played.revealed for fill in fills]]))


def _changed(
    model: TableModel, game: st.Game, world: World, *effects: Effect | None, menu: Menu | None = None
) -> Step[TableModel]:
    after = changes.with_saved(model, model.saved._replace(game=game)).showing(menu)
    if model.secret_hands and not after.secret_hands:
        after = replace(after, saved=after.saved._replace(passing=True))
    return changes.stored(after, world, Hush(), *effects)


@handler
def close(model: TableModel, world: World) -> Step[TableModel]:
    """Computer players wait for an open dialog. A half-typed write-in is kept."""
    return changes.paced(dialogs.set_aside(model, world), world)


@handler
def hide_swapped(model: TableModel, world: World, on: bool) -> TableModel:
    return model.showing(Swapping(on))


@handler
def swap(model: TableModel, world: World, number: int, hide: bool) -> TableModel | Step[TableModel]:
    if not model.dialog:
        return model
    card, hidden = swappable(model.table)[number], hidden_texts(world.store)
    game = st.swap_card(model.game, card, st.stand_in(card, model.game.deck, hidden, world.seed))
    hiding = Save(HIDDEN, DEVICE, (*hidden, card.text)) if hide and card.text not in hidden else None
    retold = rewrite(model.id, model.game, game, world)
    return _changed(model, game, world, hiding, *retold, Toast(tr("That card has new words.")))


@handler
def hand_over(model: TableModel, world: World, level: st.Level | None, seat: int) -> Step[TableModel]:
    return _changed(model, st.hand_over(model.game, seat, level), world, menu=Menu.PLAYERS)


@handler
def take_over(model: TableModel, world: World, seat: int) -> Step[TableModel]:
    game = st.hand_over(model.game, seat, st.Level.NORMAL)
    said = tr("The computer now plays for {name}.", name=as_shown(game.players, game.people)[seat].name)
    return _changed(model, game, world, Toast(said))


def _announced(before: st.Game, game: st.Game) -> Announce:
    view = replace(st.onlooker_view(game), players=as_shown(game.players, game.people))
    return Announce(what_changed(view, before.last_event))


@handler
def leave(model: TableModel, world: World, seat: int) -> Step[TableModel]:
    game = st.leave(model.game, seat)
    return _changed(model, game, world, _announced(model.game, game), Focus("title"))


@handler
def end_now(model: TableModel, world: World) -> Step[TableModel]:
    game = st.end_now(model.game)
    ended = changes.with_saved(model, model.saved._replace(game=game))
    undo = changes.undo_after(model, ending_reveals(model.game))
    return changes.stored(
        replace(ended, undo=undo), world, Hush(), _announced(model.game, game), Focus("title")
    )


@handler
def last_story(model: TableModel, world: World, on: bool) -> Step[TableModel]:
    game = st.end_after_story(model.game, on, model.table.story_number)
    if game.over:
        return _changed(model, game, world, Announce(tr("That was the last story.")), Focus("title"))
    return _changed(model, game, world, menu=Menu.END)


@handler
def open_hands(model: TableModel, world: World, on: bool) -> Step[TableModel]:
    model = replace(model, saved=model.saved._replace(open_hands=on))
    return _changed(model, model.game, world, menu=Menu.PLAYERS)


@handler
def challenge(model: TableModel, world: World) -> TableModel:
    return challenge_with(model, world, False)


@handler
def challenge_with(model: TableModel, world: World, names: bool) -> TableModel:
    return model.showing(Challenge(deal_link(model.saved, world.device.address, names), names))


@handler
def copy_link(model: TableModel, world: World) -> Step[TableModel]:
    return Step(model, Copy(model.dialog.link) if isinstance(model.dialog, Challenge) else None)


@handler
def rematch(model: TableModel, world: World) -> Step[TableModel]:
    game, saved = model.game, model.saved
    players = st.rematch_players(game)
    if saved.any_decks:
        again = table_for(players, (), game.rules, world)
    else:
        dealt = deal(players, game.deck, game.rules, world.seed, world, heard_in(world.store))
        again = SavedGame(dealt, saved.decks, picks_first=True)
    return Step(model, *sit_down(again._replace(open_hands=saved.open_hands), world))
