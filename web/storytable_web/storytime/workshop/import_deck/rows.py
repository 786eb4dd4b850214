"""The file's rows: those that made cards, those that were left out, and the dialog that mends one."""

import htpy as h
from htpy import Element, Node

from storytable.language import tr, trc, trn
from storytable.storytime import Card, Kind
from storytable.storytime.balance import card_count
from storytable.storytime.cards.card import MAX_LETTERS
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, changed, tap
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import button, icon, icon_button, note, panel, row
from storytable_web.kit.widgets.fields import choices, text_field
from storytable_web.kit.widgets.paging import Paged, steps_through
from storytable_web.storytime import deckfiles as df
from storytable_web.storytime.aloud import spoken
from storytable_web.storytime.workshop.import_deck import update
from storytable_web.storytime.workshop.import_deck.model import Import, Lists, Origin
from storytable_web.storytime.workshop.parts import CARD_STEPS, card_face_in, kind_options

_CARDS, _NOTES = 12, 8


@region
def _note(number: int, remark: df.Note, key: str | None) -> Element:
    return h.li[
        icon("circle-x" if remark.left_out else "info"),
        h.div[
            h.b[
                " · ".join(
                    filter(None, [remark.place, tr("Left out") if remark.left_out else trc("remark", "Note")])
                )
            ],
            " ",
            remark.text and h.q(dir="auto")[remark.text],
            " ",
            h.p(class_="dim")[remark.reason],
        ],
        key
        and button(
            tr("Mend"),
            tap(update.open_row, key),
            look="chip",
            id=f"mend-{number}",
            name=tr("Mend {place}", place=remark.place),
        ),
    ]


def notes(model: Import) -> Node:
    chosen = model.chosen
    paged, remarks = (
        Paged(chosen.notes, model.page_of(Lists.NOTES), _NOTES),
        len(chosen.notes) - chosen.left_out,
    )
    lines = []
    for number, remark in enumerate(paged.items):
        entry = (
            chosen.to_mend.get(remark.place) if remark.left_out and model.origin is not Origin.LINK else None
        )
        lines.append(_note(number, remark, entry.key if entry else None))
    titles = [
        trn("{n} left out", "{n} left out", chosen.left_out) if chosen.left_out else "",
        trn("{n} note", "{n} notes", remarks) if remarks else "",
    ]
    pager = paged.pager(changed(update.turn, Lists.NOTES), steps_through(trc("remarks", "Notes")))
    return bool(lines) and panel(", ".join(filter(None, titles)), h.ul(class_="workshop-notes")[lines], pager)


@region
def _card(
    number: int, entry: df.Entry, known: bool, dropped_by_hand: bool, editable: bool, language: str
) -> Element:
    card = Card(entry.kind or Kind.FILLER, entry.text[:MAX_LETTERS], picture=entry.picture)
    plot = entry.plot and h.span(lang=language)[entry.plot]
    if not editable:
        return h.li[h.div(class_=f"card {card.kind}")[card_face_in(card, language, plot)]]
    dropped = entry.fate is df.Fate.DROPPED
    foot = (
        tr("Left out")
        if dropped
        else tr("Already in the deck")
        if known
        else trn("{n} copy", "{n} copies", entry.copies)
        if entry.copies > 1
        else plot
    )
    tool: Node = None
    if dropped_by_hand:
        tool = icon_button(
            "undo-2",
            tr("Put back: {card}", card=spoken(card.text, language)),
            tap(update.restore, entry.key),
            look="quiet",
            id=f"drop-{number}",
        )
    elif not dropped:
        tool = icon_button(
            "x",
            tr("Leave out: {card}", card=spoken(card.text, language)),
            tap(update.drop, entry.key),
            look="quiet",
            id=f"drop-{number}",
        )
    look = f"card {card.kind} {'dropped' if dropped else 'known' if known else ''}"
    mend = tap(update.open_row, entry.key).attribute
    return h.li[
        h.button(id=f"row-{number}", type="button", class_=look, data_tap=mend, aria_haspopup="dialog")[
            card_face_in(card, language, foot)
        ],
        tool,
    ]


def cards(model: Import, known: frozenset[str], language: str) -> Node:
    chosen, mends, editable = model.chosen, model.answers.mends, model.origin is not Origin.LINK
    paged = Paged(chosen.entries, model.page_of(Lists.CARDS), _CARDS)
    drawn = [
        _card(
            at,
            entry,
            entry.text in known,
            entry.key in mends and mends[entry.key] is None,
            editable,
            language,
        )
        for at, entry in enumerate(paged.items, paged.start)
    ]
    title = h.div[
        h.h2[card_count(len(chosen.cards))], editable and h.p(class_="dim")[tr("Tap a card to change it.")]
    ]
    return (
        bool(drawn)
        and h.section(class_="workshop-list")[
            row(title, paged.pager(changed(update.turn, Lists.CARDS), CARD_STEPS), look="spread"),
            h.ul(class_="workshop-cards", data_arrows=editable)[drawn],
        ]
    )


def mend_dialog(model: Import, entry: df.Entry) -> Dialog:
    typed = update.mend_fields(model, entry)

    def field(label: str, key: str) -> Element:
        most = None if key == "picture" else MAX_LETTERS  # A drawing is longer.
        return text_field(label, forms.draft(key), typed[key], most=most)

    kinds = [(kind.value, words) for kind, words in kind_options()]
    form = forms.form(
        tap(update.mend),
        entry.reason and note(entry.reason, "circle-alert", "warning"),
        h.div(class_="workshop-kinds")[
            choices(tr("Kind of card"), forms.draft("kind"), kinds, typed["kind"])
        ],
        text_field(
            tr("Text"),
            forms.draft("text"),
            typed["text"],
            detail=tr("_ is a blank."),
            lines=3,
            enter_submits=True,
        ),
        h.div(class_="workshop-fields")[
            field(tr("Copies"), "copies"),
            entry.short and field(tr("Short name"), "short"),
            entry.picture and field(tr("Picture"), "picture"),
        ],
        row(
            button(tr("Leave out"), tap(update.drop, entry.key), "x", id="mend-drop"),
            button(tr("Keep this card"), symbol="check", look="primary", id="mend-keep"),
            look="spread",
        ),
    )
    return Dialog(entry.place, form, "mend")
