"""The import screen: somewhere to drop a file or paste cards, and then their preview."""

import htpy as h
from htpy import Element, Node

from storytable_web.kit.runtime.screen import Page, Screen, World, changed, tap
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import (
    button,
    column,
    file_button,
    icon,
    isolated,
    note,
    panel,
    row,
    top_bar,
)
from storytable_web.kit.widgets.fields import text_field
from storytable_web.storytime.routes import deck_editor
from storytable_web.storytime.workshop import routes
from storytable_web.storytime.workshop.import_deck import update
from storytable_web.storytime.workshop.import_deck.model import PROBLEM, Import
from storytable_web.storytime.workshop.import_deck.preview import preview_page

_EXAMPLE = (
    "Stage: We went camping with _.\nEnd: We do not speak of it at dinner.\nFiller: Grandad’s lucky shorts"
)


def drop_area(*children: Node) -> Element:
    return h.div(class_="workshop-catch", data_file=changed(update.take_file).attribute("file"))[children]


def progress(model: Import) -> Node:
    """That something is being read, or is waiting to be added, or why it could not be read."""
    if model.set_aside:
        return panel(
            None,
            row(
                h.p[h.b[isolated(model.file_name or "What you pasted")], " is waiting, with your answers."],
                row(
                    button("Carry on", tap(update.set_aside, False), "arrow-right", look="primary"),
                    button("Cancel", tap(update.cancel), look="quiet"),
                ),
                look="spread",
            ),
        )
    if model.reading:
        return note(["Reading ", isolated(model.file_name or "your cards"), "…"], "hourglass")
    if not model.problem:
        return None
    what: Node = model.file_name and [h.b[isolated(model.file_name), " was not imported."], " "]
    return h.div(id=PROBLEM, tabindex="-1")[note([what, model.problem], "circle-alert", "warning")]


def view(model: Import, world: World) -> Page:
    if model.preview and not model.set_aside:
        return preview_page(model, model.preview, world)
    drop = h.section(class_="workshop-drop")[
        icon("file-spreadsheet"),
        h.h2["Drop a file here"],
        file_button("Choose a file", changed(update.take_file), look="primary"),
        h.p(class_="dim")[
            "A spreadsheet (.xlsx, .ods, CSV), a document (.docx, .rtf, plain text), "
            "or a deck from Storytable, "
            "JSON Against Humanity, Many Decks, Cardcast or CrCast."
        ],
    ]
    paste = forms.form(
        tap(update.take_pasted),
        text_field(
            "Or paste cards",
            forms.draft("pasted"),
            model.draft("pasted"),
            detail="Cells from a spreadsheet, a list, or a shared link.",
            placeholder=_EXAMPLE,
            lines=7,
        ),
        row(button("Preview", symbol="eye", id="paste"), look="end"),
        look="panel",
    )
    template = panel(
        "Writing cards with a class?",
        row(
            h.p["Give each card a row, with one column for its kind and one for its text. _ is a blank."],
            button("Download a template", tap(update.fetch_template), "download"),
            look="spread",
        ),
    )
    body = column(progress(model), h.div(class_="workshop-pair")[drop, paste], template, look="wide")
    back = deck_editor(model.into) if model.into else routes.DECKS
    return Page("Import cards", drop_area(top_bar("Import cards", back), body))


SCREEN = Screen(update.open, view, update.resume)
