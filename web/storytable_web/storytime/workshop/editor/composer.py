"""The card that is written on, with its kinds, its sample story and advice on its wording.

Each part is drawn for a `place`: "new" on the page, or "change" in the dialog.
"""

import htpy as h
from htpy import Element, Node

from storytable.language import language_mark, tr, trc, trn
from storytable.storytime import Card, Kind, TitleCard, as_typed, default_short, emoji_in, without_marks
from storytable.storytime import balance as bal
from storytable.storytime.cards.card import MAX_LETTERS
from storytable.storytime.cards.languages import is_english, language_of
from storytable.words import tidy
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import changed, tap
from storytable_web.kit.widgets import dialogs, forms
from storytable_web.kit.widgets.controls import button, icon, icon_button, note, row
from storytable_web.kit.widgets.fields import choices, select, text_field
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.storytime.cards import face
from storytable_web.storytime.workshop.editor import update, update_filler, update_list
from storytable_web.storytime.workshop.editor.grammar import filler_forms, gap_choices
from storytable_web.storytime.workshop.editor.model import Editor, EditorDialog, Mark
from storytable_web.storytime.workshop.editor.sample import (
    Sample,
    as_it_stands,
    examples,
    marked,
    sample_story,
)
from storytable_web.storytime.workshop.parts import kind_options
from storytable_web.storytime.workshop.storage import Change

_HINTS = {
    Kind.STAGE: tr("A Stage opens the story. Tell it as “I”, in the past, and leave a blank."),
    Kind.BRIDGE: tr("A Bridge is what happened next. It should make sense after any other card."),
    Kind.END: tr("An End closes the story, whatever went before."),
    Kind.FILLER: tr("A Filler is a person or a thing for a blank. Give it its own “a” or “the”."),
}
_HINTS_BEYOND_ENGLISH = _HINTS | {
    Kind.FILLER: tr("A Filler is a person or a thing for a blank. Give it its own article, if it needs one.")
}
_TEXT_OF = {
    Kind.STAGE: tr("Text of the Stage"),
    Kind.BRIDGE: tr("Text of the Bridge"),
    Kind.END: tr("Text of the End"),
    Kind.FILLER: tr("Text of the Filler"),
}
# Far past the limit, so that a long paste is seen and shortened by its writer, not cut off unnoticed.
_MOST_TYPED = 10 * MAX_LETTERS


@region
def _kinds(place: str, kind: Kind, language: str) -> Element:
    return h.div(class_="workshop-kinds")[
        choices(tr("Kind of card"), changed(update.choose_kind, place), kind_options(), kind),
        h.p(id=f"{place}-hint", class_="dim")[
            (_HINTS if is_english(language) else _HINTS_BEYOND_ENGLISH)[kind]
        ],
    ]


@region
def _writing_card(place: str, card: Card, refused: bool, pictured: bool, language: str) -> Element:
    kind, letters = card.kind, len(marked(card))
    over = letters - MAX_LETTERS
    count: Node = tr("{count} of {total}", count=letters, total=MAX_LETTERS)
    if over > 0:
        count = h.b(class_="over")[trn("{n} too many", "{n} too many", over)]
    example = as_typed(without_marks(examples(language)[kind]))
    area = h.textarea(
        id=f"{place}-text",
        name="write",
        data_input=changed(update.write).attribute("text"),
        data_enter=True,
        aria_label=_TEXT_OF[kind],
        aria_describedby=f"{place}-hint {place}-advice",
        aria_invalid="true" if refused else None,
        placeholder=example
        if language_mark(language)
        else tr("Write here, as in:\n{example}", example=example),
        maxlength=_MOST_TYPED,
        rows=5,
        dir="auto",
        lang=language,
        enterkeyhint="done",
        autocapitalize="none" if kind is Kind.FILLER else "sentences",
        autofocus=place == "change",
    )["\n", card.text]
    picture = card.picture if pictured else ""
    # As a label, the whole card takes a tap.
    label = h.label(class_=f"card {kind}")[
        face(kind, area, marked(card), letters > MAX_LETTERS // 2 and count, picture)
    ]
    return h.div(class_="workshop-writing")[label]


@region
def _actions(place: str, at: int | None, filler: bool) -> Element:
    blank = button(
        tr("Insert a blank"),
        tap(update.insert, Mark.BLANK),
        "text-cursor-input",
        id=f"{place}-blank",
        blocked=filler,
    )
    star = button(
        trc("in a card", "Star"),
        tap(update.insert, Mark.STAR),
        "star",
        id=f"{place}-star",
        name=tr("Star: name the first Filler again"),
        blocked=filler,
    )
    if at is None:
        return h.div(class_="workshop-actions")[
            blank, star, button(tr("Add card"), symbol="plus", look="primary", id="add")
        ]
    return h.div(class_="workshop-actions")[
        blank,
        star,
        button(tr("Save"), symbol="check", look="primary", id="save"),
        button(tr("Add as a copy"), tap(update.save_edit, True), "copy"),
        button(tr("Delete"), tap(update_list.delete, at), "trash-2", look="danger", id="change-delete"),
    ]


@region
def picture_buttons(place: str, picture: str) -> Element:
    def opener(which: EditorDialog, label: str, shown: str) -> Element:
        face: Node = [sticker(shown) or icon("image-plus"), label]
        return button(face, tap(dialogs.show, which), id=f"{place}-{which.value}")

    emoji = emoji_in(picture)
    return row(
        opener(EditorDialog.PICTURE, tr("Picture"), emoji[0] if emoji else picture),
        bool(emoji) and opener(EditorDialog.BADGE, trc("on a picture", "Badge"), "".join(emoji[1:])),
    )


def _filler_details(place: str, card: Card, shown: Card, language: str) -> Element:
    named = default_short(tidy(card.text), language)
    short = text_field(
        tr("Short name"),
        changed(update_filler.write_short, place),
        card.short,
        placeholder=shown.short or named or tr("Optional"),
        detail=tr("For when the story names it again."),
        most=MAX_LETTERS,
        language=language if card.short or shown.short or named else None,
    )
    return h.div(class_="workshop-details")[short, picture_buttons(place, card.picture)]


@region
def _plot_field(place: str, chosen: str, title_cards: tuple[TitleCard, ...]) -> Element:
    options = [("", tr("No plot")), *[(each.title, each.title) for each in title_cards]]
    return select(tr("Plot"), changed(update.choose_plot, place), options, chosen, id=f"{place}-plot")


def _segment_details(place: str, card: Card, title_cards: tuple[TitleCard, ...]) -> Element:
    return h.div(class_="workshop-details")[
        bool(title_cards) and _plot_field(place, card.plot, title_cards), picture_buttons(place, card.picture)
    ]


@region
def _sample_top(place: str) -> Element:
    again = tap(update.shuffle)
    shuffle = icon_button(
        "shuffle", tr("Another sample story"), again, look="quiet", id=f"{place}-shuffle", repeat=True
    )
    return h.div(class_="workshop-sample-top")[h.h3[tr("In a story")], shuffle]


def in_a_story(place: str, sample: Sample, card: Card, below: Node = None) -> Element:
    return h.div(class_="workshop-sample")[_sample_top(place), sample_story(sample, card), below]


def _warnings(editor: Editor, typed: Card, change: Change | None) -> tuple[str, ...]:
    card = as_it_stands(typed)
    if not card.text:
        return ()
    if change and change.untouched:
        return editor.advice.warnings.get(change.at, ())
    if card.kind is Kind.FILLER and card.blanks:
        return (tr("A Filler has no blanks. Is this a Stage, a Bridge or an End?"),)
    warnings = bal.warnings_for(card, editor.deck.language)
    double = editor.advice.last_saying.get(bal.double_key(card)) not in (None, change and change.at)
    return (*warnings, tr("The deck already has this card.")) if double else warnings


def _why_not(mark: Mark) -> Element:
    offer = button(tr("Make this card a Bridge"), tap(update.insert_in_bridge, mark), look="chip")
    return h.div(id=update.WHY_NOT)[note([h.p[update.NOT_ON_A_FILLER[mark]], offer])]


def _grammar(editor: Editor, place: str, card: Card, shown: Card) -> Node:
    language = editor.deck.language
    if not (language_of(language).forms and card.text.strip()):
        return None
    if card.kind is not Kind.FILLER:
        return gap_choices(place, as_it_stands(card).text, language)
    wanted = editor.wanted(card)
    return filler_forms(place, shown, wanted, language, editor.must_choose(card)) if wanted else None


def composer(editor: Editor, change: Change | None = None) -> Element:
    """For the new card, unless it is given a change."""
    place, card = ("change", change.now) if change else ("new", editor.writing.new)
    in_front, shown = change == editor.writing.change, editor.completed(card)
    problem = editor.problem if in_front else ""
    if in_front and editor.refused_mark:
        remarks = [_why_not(editor.refused_mark)]
    elif problem:
        remarks = [note(problem, "circle-alert", "warning")]
    elif editor.added and not card.text:
        remarks = [note(editor.added, "check", "good")]
    else:
        remarks = [note(words, "lightbulb") for words in _warnings(editor, card, change)]
    if change and change.was.forms and not card.forms and shown.forms:
        remarks.insert(
            0, note(tr("The words have changed, so the old forms are gone. Check the new ones."), "languages")
        )
    grammar = _grammar(editor, place, card, shown)
    return forms.form(
        tap(update.save_edit, False) if change else tap(update.add),
        _kinds(place, card.kind, editor.deck.language),
        _writing_card(place, card, bool(problem), editor.pictured(card), editor.deck.language),
        card.kind is not Kind.FILLER and grammar,
        _filler_details(place, card, shown, editor.deck.language)
        if card.kind is Kind.FILLER
        else editor.pictured(card) and _segment_details(place, card, editor.deck.title_cards),
        card.kind is Kind.FILLER and grammar,
        _actions(place, change.at if change else None, card.kind is Kind.FILLER),
        in_a_story(
            place, editor.sample, shown, h.div(id=f"{place}-advice", class_="workshop-remarks")[remarks]
        ),
        look="workshop-composer",
    )
