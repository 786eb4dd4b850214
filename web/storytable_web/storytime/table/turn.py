"""What a tap does on somebody's turn."""

from storytable import StorytableError
from storytable import storytime as st
from storytable.storytime.rules import why_no_beg, why_no_fit
from storytable_web.kit.effects import Announce, Effect, Focus, Hush, Reveal, Sound
from storytable_web.kit.legacy import Handler, Message, id_for
from storytable_web.kit.screen import Step, World
from storytable_web.storytime import aloud
from storytable_web.storytime.storybook.add_story import take_back
from storytable_web.storytime.table.board import place_message
from storytable_web.storytime.table.flow import (
    moved,
    paced,
    saved,
    show_latest,
    tip_learnt,
    tip_said,
    with_table,
)
from storytable_web.storytime.table.model import Model, card_ids
from storytable_web.storytime.table.telling import stakes, whose, why_over, winners


def _advised(model: Model, advice: str, *effects: Effect) -> Step[Model]:
    return Step(model.but(advice=advice), Announce(advice), *effects)


def _not_yours(model: Model) -> str | None:
    return None if model.acting else f"It is {model.names[model.game.current]}’s turn."


def _try(model: Model, move: st.Move, world: World) -> Step[Model]:
    if refusal := _not_yours(model) or st.why_not(model.game, move):
        return _advised(model.but(hinted=None), refusal)
    return moved(model, move, world)


def _turned_up(model: Model) -> Model:
    return model if model.face_up == model.hand else model.but(undo=None)


def _point_at(place: st.Place) -> list[Effect]:
    id = id_for(place_message(place))
    return [Focus(id), Reveal(id)]


def _card(model: Model, message: Message, world: World) -> Model | Step[Model]:
    number = message.number()
    if number >= len(model.hand):
        return model
    unseen = number >= len(model.face_up)
    if model.acting or unseen:
        model = _turned_up(model)
    if model.begging and not unseen:
        return _try(model, st.Beg(model.hand[number]), world)
    chosen = None if number == model.chosen and not model.hinted else number
    model = model.but(chosen=chosen, advice="", hinted=None, begging=False)
    if model.targets:
        return Step(model, *_point_at(model.targets[0 if model.filling else -1]))
    stay = Focus(card_ids("held", model.face_up)[number])
    if model.acting and model.card and (misfit := why_no_fit(model.game, model.card)):
        way_out = "" if why_no_beg(model.game) else " You can Beg to trade it."
        return _advised(model, f"That {model.card.kind.label} does not fit. {misfit}{way_out}", stay)
    return Step(model, stay)


def _put_back(model: Model, message: Message, world: World) -> Model | Step[Model]:
    if model.chosen is None and not model.begging:
        return model
    back = id_for("beg") if model.chosen is None else card_ids("held", model.hand)[model.chosen]
    return Step(model.but(chosen=None, begging=False, advice="", hinted=None), Focus(back))


def _place(model: Model, message: Message, world: World) -> Model | Step[Model]:
    place = st.Place(message.number(), None if message.number(1) < 0 else message.number(1))
    if not model.card or place not in model.targets:
        return model
    if model.card.write_in:
        return model.but(dialog="write", blank=place)
    return moved(model, st.Play(model.card, place), world)


def _write(model: Model, message: Message, world: World) -> Model | Step[Model]:
    text = (
        model.draft if message.name == "write" else None
    )  # "Surprise me" sends none, and gets the card's own.
    if text is not None and not text.strip():
        raise StorytableError("Write a few words first, or choose “Surprise me”.")
    if not model.card or model.dialog != "write":
        return model
    return moved(model, st.Play(model.card, model.blank, text), world)


def _beg(model: Model, message: Message, world: World) -> Step[Model]:
    if model.card:
        return _try(model, st.Beg(model.card), world)
    if refusal := _not_yours(model) or why_no_beg(model.game):
        return _advised(model, refusal)
    model = _turned_up(model).but(begging=not model.begging, advice="")
    if not model.begging:
        return Step(model, Announce("Not begging after all."))
    return Step(model, Announce("Choose the card to give up."), Focus(card_ids("held", model.hand)[0]))


def _hint(model: Model, message: Message, world: World) -> Step[Model]:
    if refusal := _not_yours(model):
        return _advised(model, refusal)
    game = model.game
    move, reason = st.hint(st.view(game, game.current), game.seed + game.turn)
    chosen = game.hand.index(move.card) if isinstance(move, st.Play | st.Beg) else None
    model = _turned_up(model).but(chosen=chosen, hinted=move, begging=False)
    name = type(move).__name__
    if isinstance(move, st.Play):
        advice = f"Play the marked {move.card.kind.label}. {reason}"
        return _advised(model, advice, *_point_at(move.place or model.targets[0]))
    advice = f"{name} with the marked {move.card.kind.label}" if isinstance(move, st.Beg) else name
    return _advised(model, f"{advice}. {reason}", Focus(id_for(name.lower())))


def _beat(model: Model, message: Message, world: World) -> Model | Step[Model]:
    game = model.game
    if message.number() != model.beat or model.dialog or not model.playing:
        return model
    if not model.computer:
        return _turned_up(model)
    if model.speaking >= 0:
        return paced(model, world)
    return moved(
        model, st.choose_move(st.view(game, game.current), model.computer, game.seed + game.turn), world
    )


def _lift(model: Model, message: Message, world: World) -> Model | Step[Model]:
    if not model.curtained:
        return model
    model = model.but(lifted=True, undo=None)
    effects = Focus("title"), Sound("deal"), *tip_said(model, world)
    if model.table.passing:
        return saved(model.but(table=model.table._replace(passing=False)), world, *effects)
    return Step(model, *effects)


def _undo(model: Model, message: Message, world: World) -> Step[Model]:
    if not model.undo:
        raise StorytableError("A move can be taken back only until somebody has seen a new card.")
    back = with_table(model, model.undo).but(lifted=False)
    unkept = [
        take_back(model.id, model.game.finished[number], number)
        for number in range(len(back.game.finished), len(model.game.finished))
    ]
    said = f"Taken back. {whose(back.names[back.game.current])} turn again."
    return saved(back, world, *unkept, Hush(), Announce(said), Focus("title"))


def _onward(model: Model, message: Message, world: World) -> Model | Step[Model]:
    if not model.moment:
        return model
    game = model.game
    model = with_table(model, model.table._replace(told=model.table.told + 1))
    said = f"{why_over(game)} {winners(game)}" if game.over else stakes(game)
    sound = Sound("win" if game.over else "deal")
    return saved(model, world, Hush(), Announce(said), Focus("title"), Reveal("title"), sound)


def _aloud(model: Model, message: Message, world: World) -> Step[Model]:
    speaking, effect = aloud.toggle(model.story, model.speaking, world)
    return Step(model.but(speaking=speaking), effect)


def _spoke(model: Model, message: Message, world: World) -> Model | Step[Model]:
    if model.speaking < 0:
        return model
    model = model.but(speaking=message.number())
    return Step(model, *show_latest(model))


def _close_tip(model: Model, message: Message, world: World) -> Step[Model]:
    return Step(model.but(tip_closed=True), *tip_learnt(model, world))


HANDLERS: dict[str, Handler[Model]] = {
    "card": _card,
    "put-back": _put_back,
    "place": _place,
    "draft": lambda model, message, world: model.but(draft=message.value),
    "write": _write,
    "surprise": _write,
    "buy": lambda model, message, world: _try(model, st.Buy(), world),
    "beg": _beg,
    "skip": lambda model, message, world: _try(model, st.Skip(), world),
    "hint": _hint,
    "beat": _beat,
    "lift": _lift,
    "undo": _undo,
    "onward": _onward,
    "aloud": _aloud,
    "spoke": _spoke,
    "close-tip": _close_tip,
}
