"""Opening the table, and what a tap does on somebody's turn."""

from dataclasses import replace

from storytable import StorytableError
from storytable import storytime as st
from storytable.language import tr, trc
from storytable_web.kit.runtime.effects import Announce, Effect, Focus, Hush, Reveal, Sound, Speak, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World, changed, tap
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.drawing_pad import drawn_on
from storytable_web.storytime.aloud import NO_VOICE, spoken
from storytable_web.storytime.own_words import DRAFT, OwnWords, unfinished
from storytable_web.storytime.storage import GAMES
from storytable_web.storytime.storybook.add_story import rewrite, take_back
from storytable_web.storytime.table import changes
from storytable_web.storytime.table.model import Moment, Pick, TableModel, Writing, held_id, laid_id
from storytable_web.storytime.table.narration import whose_turn

PAD = "drawing"
_MISFIT = {
    st.Kind.STAGE: tr("That Stage does not fit."),
    st.Kind.BRIDGE: tr("That Bridge does not fit."),
    st.Kind.END: tr("That End does not fit."),
    st.Kind.FILLER: tr("That Filler does not fit."),
}
_PLAY_MARKED = {
    st.Kind.STAGE: tr("Play the marked Stage."),
    st.Kind.BRIDGE: tr("Play the marked Bridge."),
    st.Kind.END: tr("Play the marked End."),
    st.Kind.FILLER: tr("Play the marked Filler."),
}
_BEG_MARKED = {
    st.Kind.STAGE: tr("Beg with the marked Stage."),
    st.Kind.BRIDGE: tr("Beg with the marked Bridge."),
    st.Kind.END: tr("Beg with the marked End."),
    st.Kind.FILLER: tr("Beg with the marked Filler."),
}


def open(world: World, id: str) -> Step[TableModel]:
    model = TableModel(id, world.store.need(GAMES, id))
    return changes.paced(model, world, changes.story_in_view(model.table))


def resume(fresh: TableModel, left: TableModel) -> TableModel:
    """A half-typed write-in, and the moves that one person can take back, outlast a visit elsewhere."""
    if fresh.saved != left.saved:
        return fresh
    return replace(fresh, drafts=left.drafts, undo=left.undo if fresh.alone else ())


def _advised(model: TableModel, pick: Pick, *effects: Effect) -> Step[TableModel]:
    return Step(replace(model, pick=pick), Announce(pick.advice), *effects)


def _refused(model: TableModel, reason: str) -> Step[TableModel]:
    return _advised(model, model.pick._replace(hint=None, advice=reason))


def _try(model: TableModel, move: st.Move, world: World) -> TableModel | Step[TableModel]:
    if model.phase is not Moment.TURN:
        return model
    refusal = st.why_not(model.game, move) if model.table.acting else model.table.view.why_not(move)
    return _refused(model, refusal) if refusal else changes.moved(model, move, world)


@handler
def choose(model: TableModel, world: World, id: int | None) -> TableModel | Step[TableModel]:
    """A second tap puts the card back."""
    card = model.table.held(id)
    if card and model.pick.begging:
        return _try(model, st.Beg(card), world)
    return (
        put_back(model, world)
        if card and model.pick.card == id and not model.pick.hint
        else pick_up(model, world, id)
    )


@handler
def pick_up(model: TableModel, world: World, id: int | None) -> TableModel | Step[TableModel]:
    if not (card := model.table.held(id)):
        return model
    model = replace(changes.turned_up(model) if model.table.acting else model, pick=Pick(id))
    table, stay = model.table, Focus(held_id(card))
    if targets := table.targets:
        return Step(
            model,
            Reveal(held_id(card)),
            Focus(tap(place, targets[0 if card.kind is st.Kind.FILLER else -1]).id),
        )
    if table.acting:
        way_out = "" if table.view.why_no_beg() else tr("You can Beg to trade it.")
        advice = f"{_MISFIT[card.kind]} {table.view.why_no_fit(card)} {way_out}".strip()
        return _advised(model, Pick(id, advice=advice), stay)
    return Step(model, stay)


@handler
def turn_up(model: TableModel, world: World) -> TableModel | Step[TableModel]:
    if not (new := model.table.face_down):
        return model
    model = changes.turned_up(model)
    table = model.table
    return Step(model, changes.to_new_card(table, table.view.hand[-new]), changes.tip_said(model, world))


@handler
def put_back(model: TableModel, world: World) -> TableModel | Step[TableModel]:
    card = model.table.card
    if not (card or model.pick.begging):
        return model
    return Step(replace(model, pick=Pick()), Focus(held_id(card) if card else tap(beg).id))


@handler
def place(model: TableModel, world: World, where: st.Place) -> TableModel | Step[TableModel]:
    table = model.table
    if not (card := table.card) or where not in table.targets:
        return model
    return (
        model.showing(Writing(where)) if card.write_in else changes.moved(model, st.Play(card, where), world)
    )


@handler
def write_own(model: TableModel, world: World) -> TableModel:
    if not (card := model.table.to_write_on):
        return model
    return replace(model, pick=Pick(card.id)).showing(
        Writing(model.table.view.places(card)[0], pad_first=True)
    )


@handler
def next_blank(model: TableModel, world: World) -> TableModel:
    targets = model.table.targets
    if not (isinstance(model.dialog, Writing) and model.dialog.place in targets):
        return model
    after = targets[(targets.index(model.dialog.place) + 1) % len(targets)]
    return replace(model, dialog=model.dialog._replace(place=after))


def own_words(model: TableModel, writing: Writing) -> OwnWords:
    return OwnWords(model, model.game.deck, model.table.view.story, writing.place)


@handler
def write(model: TableModel, world: World) -> TableModel | Step[TableModel]:
    if not (isinstance(model.dialog, Writing) and (card := model.table.card)):
        return model
    if not model.draft(DRAFT).strip():
        asked = Toast(tr("Write a few words, so that the story can be read aloud."))
        return Step(model, asked, Focus(forms.draft(DRAFT).id))
    words = own_words(model, model.dialog)
    if asking := unfinished(words):
        return Step(model, *asking)
    own = words.filler
    play = st.Play(card, model.dialog.place, own.text, drawn_on(model, PAD), own.short, own.forms)
    return changes.moved(model, play, world)


@handler
def surprise(model: TableModel, world: World) -> TableModel | Step[TableModel]:
    if not (isinstance(model.dialog, Writing) and (card := model.table.card)):
        return model
    return changes.moved(model, st.Play(card, model.dialog.place), world)


@handler
def buy(model: TableModel, world: World) -> TableModel | Step[TableModel]:
    return _try(model, st.Buy(), world)


@handler
def skip(model: TableModel, world: World) -> TableModel | Step[TableModel]:
    return _try(model, st.Skip(), world)


@handler
def beg(model: TableModel, world: World) -> TableModel | Step[TableModel]:
    if card := model.table.card:
        return _try(model, st.Beg(card), world)
    if model.table.acting:
        model = changes.turned_up(model)
    if refusal := model.table.view.why_no_beg():
        return _refused(model, refusal)
    if model.pick.begging:
        return Step(replace(model, pick=Pick()), Announce(tr("Not begging after all.")))
    first = Focus(held_id(model.table.hand[0]))
    return Step(replace(model, pick=Pick(begging=True)), Announce(tr("Choose the card to give up.")), first)


@handler
def hint(model: TableModel, world: World) -> Step[TableModel]:
    if not model.table.acting:
        return _refused(model, model.table.view.why_not(st.Skip()) or "")
    game, model = model.game, changes.turned_up(model)
    advised = st.hint(st.view(game, game.current), game.seed + game.turn)
    move, reason = advised.move, advised.reason
    if not isinstance(move, st.Play | st.Beg):
        name, action = (trc("move", "Buy"), buy) if isinstance(move, st.Buy) else (trc("move", "Skip"), skip)
        return _advised(model, Pick(hint=move, advice=f"{name}. {reason}"), Focus(tap(action).id))
    if isinstance(move, st.Play):
        advice = f"{_PLAY_MARKED[move.card.kind]} {reason}"
        next_tap = tap(place, move.place or st.places(game, move.card)[0])
    else:
        advice, next_tap = f"{_BEG_MARKED[move.card.kind]} {reason}", tap(beg)
    pick = Pick(move.card.id, hint=move, advice=advice)
    return _advised(model, pick, Reveal(held_id(move.card)), Focus(next_tap.id))


@handler
def lift(model: TableModel, world: World) -> TableModel | Step[TableModel]:
    if model.phase is not Moment.CURTAIN:
        return model
    in_view = changes.story_in_view(model.table)
    model = replace(model, lifted=True, undo=())
    effects = Focus("title"), in_view, Sound("deal"), changes.tip_said(model, world)
    if model.saved.passing:
        return changes.stored(replace(model, saved=model.saved._replace(passing=False)), world, *effects)
    return Step(model, *effects)


@handler
def lower(model: TableModel, world: World) -> Step[TableModel]:
    return Step(replace(model, lifted=False, pick=Pick()), Focus("title"))


@handler
def undo(model: TableModel, world: World) -> Step[TableModel]:
    if not model.undo and model.alone:
        raise StorytableError(tr("There is no move to take back."))
    if not model.undo:
        raise StorytableError(tr("A move can be taken back only until somebody has seen a new card."))
    back = replace(changes.with_saved(model, model.undo[-1]), lifted=False, undo=model.undo[:-1])
    now = model.game
    unfinished = list(enumerate(now.finished))[len(back.game.finished) :]
    unkept = [take_back(model.id, told, number) for number, told in unfinished]
    said = [tr("Taken back."), *([whose_turn(back.table.view)] if back.table.playing else [])]
    retold = rewrite(model.id, now, back.game, world)
    in_view = changes.story_in_view(back.table)
    return changes.stored(
        back,
        world,
        *unkept,
        *retold,
        Hush(),
        Announce(" ".join(said)),
        Focus("title"),
        in_view,
        changes.hand_in_view(back.table),
    )


@handler
def read_aloud(model: TableModel, world: World) -> Step[TableModel]:
    if model.speaking is not None:
        return Step(replace(model, speaking=None), Hush())
    view = model.table.view
    if not world.device.has_voice:
        raise StorytableError(NO_VOICE)
    if not view.story.segments:
        raise StorytableError(tr("There is no story to read yet."))
    story = view.shared_story
    lines = tuple([spoken(segment.text, story.language) for segment in story.segments])
    return Step(replace(model, speaking=0), Speak(lines, changed(_spoke), story.language))


@handler
def _spoke(model: TableModel, world: World, at: int) -> TableModel | Step[TableModel]:
    if model.speaking is None or at < 0:
        return replace(model, speaking=None)
    return Step(replace(model, speaking=at), Reveal(laid_id(model.table.view.story.segments[at].card)))


@handler
def close_tip(model: TableModel, world: World) -> Step[TableModel]:
    return Step(replace(model, tips_closed=True), changes.tip_learnt(model, world))
