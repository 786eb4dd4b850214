"""For a language with forms: choosing one for each blank and star, and confirming a Filler's."""

from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from storytable.language import tr, trn
from storytable.storytime import (
    BLANK,
    Card,
    Inflection,
    filled_parts,
    form_of,
    forms_asked,
    guess_forms,
    samples,
)
from storytable.storytime.cards.card import MAX_BLANKS, MAX_LETTERS
from storytable.storytime.cards.languages import language_of
from storytable.storytime.cards.marks import split_at_gaps
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, changed, tap
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import button, icon, note, row, unseen
from storytable_web.kit.widgets.fields import choices
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.storytime.cards import words
from storytable_web.storytime.workshop.editor import update_filler
from storytable_web.storytime.workshop.editor.model import Editor, lack_of_forms
from storytable_web.storytime.workshop.filler_forms import places_lacking
from storytable_web.storytime.workshop.parts import asking

_MOST_GAPS = 2 * MAX_BLANKS


@region
def gap_choices(place: str, text: str, language: str) -> Element:
    """A row for each blank and star of a Segment's marked text, headed by the words round it."""
    grammar, (before, gaps) = language_of(language), split_at_gaps(text)
    options: list[tuple[str, Node]] = [
        (form.code, h.span(lang=language)[h.b[asking(form.code, language)], " ", h.small[form.name]])
        for form in (grammar.plain, *grammar.forms)
    ]
    rows = []
    for at, (sign, form, after) in enumerate(gaps[:_MOST_GAPS]):
        near = [*before.split()[-3:], BLANK if sign == BLANK else "★", *after.split()[: 0 if before else 2]]
        label = [unseen(f"{at + 1}. "), h.span(lang=language)[" ".join(near)]]
        rows.append(choices(label, changed(update_filler.choose_form, at, place), options, form))
        before = after
    hint = h.small(class_="dim")[tr("Choose the question that makes the sample story sound right.")]
    return h.div(class_="workshop-grammar workshop-gaps")[rows, hint if rows else None]


def _readings(place: str, filler: Card, wanted: tuple[str, ...], language: str, must_choose: bool) -> Node:
    found = guess_forms(filler.text, language, wanted).readings
    same = [name for name, each in found.items() if (each.short, each.forms) == (filler.short, filler.forms)]
    return len(found) > 1 and choices(
        tr("Which is right?"),
        changed(update_filler.choose_reading, place),
        [(name, h.span(lang=language)[name]) for name in found],
        same[0] if same and not must_choose else "",
    )


def _form(place: str, filler: Card, has: Inflection, language: str) -> Element:
    form = form_of(has.form, language)

    def field(short: bool, name: str, value: str, otherwise: str) -> Node:
        message = changed(update_filler.write_form, has.form, short, place)
        return h.input(
            id=message.id,
            type="text",
            value=value,
            data_input=message.attribute("text"),
            aria_label=name,
            placeholder=otherwise,
            maxlength=MAX_LETTERS,
            autocomplete="off",
            autocapitalize="none",
            lang=language,
        )

    text = has.text or filler.text
    return h.div(class_="workshop-form")[
        h.p(lang=language)[
            h.small(class_="dim")[f"{form.question} · {form.name}"],
            " ",
            h.span(class_="prose")[words(filled_parts(form.sample, filler, language))],
        ],
        field(False, form.name, has.text, filler.text),
        field(True, tr("Short name: {form}", form=form.name), has.short, text),
    ]


@region
def filler_forms(
    place: str, filler: Card, wanted: tuple[str, ...], language: str, must_choose: bool
) -> Element:
    """For a Filler that has been completed with guesses."""
    return h.div(class_="workshop-grammar")[
        _readings(place, filler, wanted, language, must_choose),
        not must_choose and [_form(place, filler, filler.in_form(form), language) for form in wanted],
    ]


def forms_dialog(editor: Editor) -> Dialog:
    filler, language, asked = editor.completed(editor.typed), editor.deck.language, editor.reviewing
    left = len(places_lacking(editor.deck, asked))
    form = forms.form(
        tap(update_filler.confirm),
        h.p(class_="workshop-reviewed")[
            sticker(filler.picture),
            h.b(lang=language)[filler.text],
            " ",
            h.small(class_="dim")[trn("{n} Filler to go", "{n} Fillers to go", left)],
        ],
        filler_forms(
            "review", filler, editor.wanted(editor.typed), language, editor.must_choose(editor.typed)
        ),
        row(
            left > 1 and button(tr("Later"), tap(update_filler.pass_over), id="forms-later", repeat=True),
            button(tr("It’s right"), symbol="check", look="primary", id="forms-right"),
            look="end workshop-verdict",
        ),
        left > 1
        and button(tr("Accept every sure guess"), tap(update_filler.accept_sure), "check-check", look="chip"),
    )
    return Dialog(tr("Do these sound right?"), form, "forms", close=tap(update_filler.stop))


class FormsState(NamedTuple):
    asked: tuple[str, ...] = ()
    lacking: int = 0
    plain_blanks: bool = False  # there are blanks, and none asks for a form
    in_a_mix: tuple[str, ...] = ()  # Fillers lack these, which only the deck that Play adds will ask for


def forms_state(editor: Editor) -> FormsState:
    deck, advice = editor.deck, editor.advice
    if not (editor.own and language_of(deck.language).forms):
        return FormsState()
    usual = forms_asked(samples(deck.language)[:3])
    mixed = usual if advice.unplayable and places_lacking(deck, usual) else ()
    return FormsState(
        deck.forms_asked, advice.lacking, advice.balance.blanks > 0 and not deck.forms_asked, mixed
    )


def forms_advice(state: FormsState) -> Node:
    """For the meter."""
    if state.lacking:
        begin = button(
            tr("Go through them"), tap(update_filler.review, state.asked), look="chip", id="review"
        )
        return note([h.p[lack_of_forms(state.lacking)], begin], "languages", "warning")
    plain = tr("No blank asks for a form yet, so Fillers go in unchanged. Tap a card to choose one.")
    mixing = tap(update_filler.review, state.in_a_mix)
    return [
        state.plain_blanks and h.p(class_="workshop-players")[icon("languages"), h.span[plain]],
        bool(state.in_a_mix) and row(button(tr("Forms for mixed games"), mixing, "languages", look="chip")),
    ]
