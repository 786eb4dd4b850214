"""The import screen: somewhere to drop a file or paste cards, and then their preview."""

import htpy as h
from htpy import Element, Node

from storytable.language import tr, trc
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
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.storytime.routes import deck_editor
from storytable_web.storytime.workshop import routes
from storytable_web.storytime.workshop.import_deck import update
from storytable_web.storytime.workshop.import_deck.model import PROBLEM, Import
from storytable_web.storytime.workshop.import_deck.preview import preview_page

_EXAMPLE = tr(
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
                h.p[
                    tr_html("<b>{file}</b> is waiting, with your answers.", file=isolated(model.file_name))
                    if model.file_name
                    else tr_html("<b>What you pasted</b> is waiting, with your answers.")
                ],
                row(
                    button(
                        trc("an import", "Carry on"),
                        tap(update.set_aside, False),
                        "arrow-right",
                        look="primary",
                    ),
                    button(tr("Cancel"), tap(update.cancel), look="quiet"),
                ),
                look="spread",
            ),
        )
    if model.reading:
        return note(
            tr_html("Reading {file}…", file=isolated(model.file_name))
            if model.file_name
            else tr("Reading your cards…"),
            "hourglass",
        )
    if not model.problem:
        return None
    what: Node = model.file_name and [
        h.b[tr_html("{file} was not imported.", file=isolated(model.file_name))],
        " ",
    ]
    return h.div(id=PROBLEM, tabindex="-1")[note([what, model.problem], "circle-alert", "warning")]


def view(model: Import, world: World) -> Page:
    if model.preview and not model.set_aside:
        return preview_page(model, model.preview, world)
    drop = h.section(class_="workshop-drop")[
        icon("file-spreadsheet"),
        h.h2[tr("Drop a file here")],
        file_button(tr("Choose a file"), changed(update.take_file), look="primary"),
        h.p(class_="dim")[
            tr(
                "A spreadsheet (.xlsx, .ods, CSV), a document (.docx, .rtf, plain text), "
                "or a deck from Storytable, "
                "JSON Against Humanity, Many Decks, Cardcast or CrCast."
            )
        ],
    ]
    paste = forms.form(
        tap(update.take_pasted),
        text_field(
            tr("Or paste cards"),
            forms.draft("pasted"),
            model.draft("pasted"),
            detail=tr("Cells from a spreadsheet, a list, or a shared link."),
            placeholder=_EXAMPLE,
            lines=7,
        ),
        row(button(trc("verb", "Preview"), symbol="eye", id="paste"), look="end"),
        look="panel",
    )
    template = panel(
        tr("Writing cards with a class?"),
        row(
            h.p[tr("Give each card a row, with one column for its kind and one for its text. _ is a blank.")],
            button(tr("Download a template"), tap(update.fetch_template), "download"),
            look="spread",
        ),
    )
    body = column(progress(model), h.div(class_="workshop-pair")[drop, paste], template, look="wide")
    back = deck_editor(model.into) if model.into else routes.DECKS
    return Page(tr("Import cards"), drop_area(top_bar(tr("Import cards"), back), body))


SCREEN = Screen(update.open, view, update.resume)
