"""What the menu's dialogs do."""

from storytable import storytime as st
from storytable_web.kit.effects import Announce, Copy, Effect, Focus, Hush, Save, Toast
from storytable_web.kit.legacy import Handler, Message, switched
from storytable_web.kit.screen import Step, World
from storytable_web.storytime.rule_words import level_in
from storytable_web.storytime.same_deal import deal_link
from storytable_web.storytime.starting import deal, sit_down
from storytable_web.storytime.storage import HIDDEN, SavedGame, hidden_texts
from storytable_web.storytime.storybook.add_story import rewrite
from storytable_web.storytime.table.dialogs import swappable
from storytable_web.storytime.table.flow import paced, saved, with_table
from storytable_web.storytime.table.model import Model
from storytable_web.storytime.table.telling import what_changed


def _changed(model: Model, game: st.Game, world: World, *effects: Effect, dialog: str = "") -> Step[Model]:
    after = with_table(model, model.table._replace(game=game)).but(dialog=dialog)
    if model.secret_hands and not after.secret_hands:
        after = after.but(table=after.table._replace(passing=True))
    return saved(after, world, Hush(), *effects)


def _swap(model: Model, message: Message, world: World) -> Step[Model]:
    card, hidden = swappable(model)[message.number()], hidden_texts(world.store)
    game = st.swap_card(model.game, card, st.stand_in(card, model.game.deck, hidden, world.seed))
    hide = [Save(HIDDEN, "device", (*hidden, card.text))] * (model.hide_swapped and card.text not in hidden)
    return _changed(
        model,
        game,
        world,
        *hide,
        *rewrite(model.id, model.game, game, world),
        Toast("That card has new words."),
    )


def _hand_over(model: Model, message: Message, world: World) -> Step[Model]:
    game = st.hand_over(model.game, message.number(), level_in(message.value))
    return _changed(model, game, world, dialog="players")


def _take_over(model: Model, message: Message, world: World) -> Step[Model]:
    game = st.hand_over(model.game, model.leaver, st.Level.NORMAL)
    return _changed(model, game, world, Toast(f"The computer now plays for {model.names[model.leaver]}."))


def _leave(model: Model, message: Message, world: World) -> Step[Model]:
    game = st.leave(model.game, model.leaver)
    return _changed(model, game, world, Announce(what_changed(model.game, game)), Focus("title"))


def _end_now(model: Model, message: Message, world: World) -> Step[Model]:
    game = st.end_now(model.game)
    ended = with_table(model, model.table._replace(game=game)).but(undo=model.table)
    return saved(ended, world, Hush(), Announce(what_changed(model.game, game)), Focus("title"))


def _last_story(model: Model, message: Message, world: World) -> Step[Model]:
    return _changed(model, st.end_after_story(model.game, bool(message.value)), world, dialog="end")


def _open_hands(model: Model, message: Message, world: World) -> Step[Model]:
    model = model.but(table=model.table._replace(open_hands=bool(message.value)))
    return _changed(model, model.game, world, dialog="players")


def _rematch(model: Model, message: Message, world: World) -> Step[Model]:
    game = model.game
    first, *others = [game.players[seat] for seat in game.seated] if len(game.seated) > 1 else game.players
    # The lead passes round, except that somebody playing alone keeps it.
    players = [first, *others] if len(model.people) == 1 else [*others, first]
    again = deal(players, game.deck, game.rules, world.seed, world)
    return Step(model, *sit_down(SavedGame(again, model.table.decks, model.table.open_hands), world))


HANDLERS: dict[str, Handler[Model]] = {
    "show": lambda model, message, world: model.but(dialog=message.text()),
    "close": lambda model, message, world: paced(model.but(dialog=""), world),
    "setting": lambda model, message, world: Step(model, switched(world.settings, message)),
    "hide-swapped": lambda model, message, world: model.but(hide_swapped=bool(message.value)),
    "leaving": lambda model, message, world: model.but(dialog="leaving", leaver=message.number()),
    "copy-deal": lambda model, message, world: Step(
        model, Copy(deal_link(model.table, world.device.address))
    ),
    "swap": _swap,
    "hand-over": _hand_over,
    "take-over": _take_over,
    "leave": _leave,
    "end-now": _end_now,
    "last-story": _last_story,
    "open-hands": _open_hands,
    "rematch": _rematch,
}
