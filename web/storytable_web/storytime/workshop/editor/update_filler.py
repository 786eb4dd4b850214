"""Giving a card its short name, its forms and its picture, and going through the Fillers that lack forms."""

from dataclasses import replace

from storytable.language import tr, trn
from storytable.pictures import emoji_in
from storytable.storytime import BadDeck, Card, as_typed, forms_lacking, guess_forms, mark_typed
from storytable.storytime.cards.marks import split_at_gaps
from storytable_web.kit.runtime.effects import Announce, Effect, Focus, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.storytime.workshop.editor.model import Editor, EditorDialog
from storytable_web.storytime.workshop.editor.update import drafted, made, saved, typing
from storytable_web.storytime.workshop.filler_forms import (
    places_lacking,
    surely_completed,
    with_short,
    with_whole_forms,
)
from storytable_web.storytime.workshop.storage import Change, Draft


@handler
def write_short(editor: Editor, world: World, short: str, place: str) -> Step[Editor]:
    return typing(editor, with_short(editor.typed, short, editor.deck.language))


@handler
def choose_form(editor: Editor, world: World, form: str, at: int, place: str) -> Step[Editor]:
    """For blank or star number `at`."""
    text, gaps = split_at_gaps(mark_typed(editor.typed.text))
    for number, (sign, asks, after) in enumerate(gaps):
        code = form if number == at else asks
        text += f"{sign}({code}){after}" if code else sign + after
    return typing(editor, editor.typed._replace(text=as_typed(text)))


@handler
def choose_reading(editor: Editor, world: World, name: str, place: str) -> Step[Editor]:
    filler = editor.typed
    guess = guess_forms(filler.text, editor.deck.language, editor.wanted(filler))
    reading = guess.readings.get(name, guess.card)
    chosen = filler._replace(text=editor.completed(filler).text, short=reading.short, forms=reading.forms)
    return typing(editor, chosen)


@handler
def write_form(editor: Editor, world: World, text: str, form: str, short: bool, place: str) -> Step[Editor]:
    """The guesses on show become the draft's own, so that a field which is emptied stays empty."""
    filler = editor.completed(editor.typed)
    has = filler.in_form(form)
    now = has._replace(short=text) if short else has._replace(text=text)
    return typing(
        editor, filler._replace(forms=tuple([now if each == has else each for each in filler.forms]))
    )


def _at_next(editor: Editor, after: int) -> Editor:
    """With the next Filler that lacks a form in the dialog, or with the dialog closed."""
    places, new = places_lacking(editor.deck, editor.reviewing), editor.writing.new
    if not places:
        return replace(editor.closed(), writing=Draft(new))
    at = next((at for at in places if at > after), places[0])
    card = editor.deck.cards[at]
    return replace(
        editor.showing(EditorDialog.FORMS), writing=Draft(new, Change(at, card, with_whole_forms(card)))
    )


def _where(editor: Editor) -> list[Effect]:
    if change := editor.writing.change:
        return [Announce(change.was.text)]
    return [Toast(tr("Every Filler has its forms.")), Focus("title")]


@handler
def review(editor: Editor, world: World, asked: tuple[str, ...]) -> Step[Editor]:
    editor = _at_next(replace(editor, reviewing=asked, added=""), -1)
    return drafted(editor, editor.writing, *_where(editor))


@handler
def pass_over(editor: Editor, world: World) -> Editor | Step[Editor]:
    if (change := editor.writing.change) is None:
        return editor
    editor = _at_next(editor, change.at)
    return drafted(editor, editor.writing, *_where(editor))


@handler
def stop(editor: Editor, world: World) -> Step[Editor]:
    return drafted(editor.closed(), Draft(editor.writing.new))


def _with_cards(editor: Editor, changed: dict[int, Card]) -> Editor:
    cards = tuple([changed.get(at, card) for at, card in enumerate(editor.deck.cards)])
    return editor.holding(replace(editor.deck, cards=cards), editor.advice.warnings)


@handler
def confirm(editor: Editor, world: World) -> Editor | Step[Editor]:
    if (change := editor.writing.change) is None:
        return editor
    if forms_lacking(card := made(editor), editor.reviewing):
        raise BadDeck(tr("Fill in every form first."))
    editor = _at_next(_with_cards(editor, {change.at: card}), change.at)
    return saved(editor, *_where(editor))


@handler
def accept_sure(editor: Editor, world: World) -> Step[Editor]:
    deck, asked, change = editor.deck, editor.reviewing, editor.writing.change
    # What has been typed for the Filler on show is not to be guessed over.
    begun = change if change and change.now != with_whole_forms(change.was) else None
    places = [at for at in places_lacking(deck, asked) if not (begun and begun.at == at)]
    guessed = {at: surely_completed(deck.cards[at], asked, deck.language) for at in places}
    sure = {at: card for at, card in guessed.items() if card != deck.cards[at]}
    if not sure:
        raise BadDeck(tr("The guesses that are left are not sure. Look at each one."))
    editor = replace(_with_cards(editor, sure), unguessed={card: deck.cards[at] for at, card in sure.items()})
    told = trn("{n} Filler has been given its forms.", "{n} Fillers have been given their forms.", len(sure))
    return saved(editor if begun else _at_next(editor, -1), Toast(told, tr("Undo"), tap(_take_back_guesses)))


@handler
def _take_back_guesses(editor: Editor, world: World) -> Step[Editor]:
    cards = enumerate(editor.deck.cards)
    return saved(_with_cards(editor, {at: editor.unguessed.get(card, card) for at, card in cards}))


@handler
def pick(editor: Editor, world: World, chosen: str) -> Step[Editor]:
    """With nothing chosen, the badge goes, or the whole picture."""
    subject, badge, *_ = *emoji_in(editor.typed.picture), "", ""
    if editor.dialog is EditorDialog.BADGE:
        picture = subject + chosen
    else:
        picture = chosen + badge if emoji_in(chosen) else chosen
    told = Announce(tr("Picture chosen.") if chosen else tr("Picture taken off."))
    return typing(editor.closed(), editor.typed._replace(picture=picture), told)
