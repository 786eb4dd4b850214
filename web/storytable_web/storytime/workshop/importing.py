"""The import screen, and the screen that a shared link opens."""

import htpy as h

from storytable_web import deckfiles as df
from storytable_web.kit.legacy import file_button, text_field
from storytable_web.kit.screen import Page, World
from storytable_web.kit.widgets import button, column, icon, panel, row, top_bar
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.workshop.intake import intake_screen, previewing
from storytable_web.storytime.workshop.library import Target
from storytable_web.storytime.workshop.preview import SHARED, Intake, progress

_EXAMPLE = (
    "Stage: We went camping with _.\nEnd: We do not speak of it at dinner.\nFiller: Grandad’s lucky shorts"
)


def _open(world: World, id: str) -> Intake:
    if id:
        world.store.need(DECKS, id)
    return Intake("/decks/import", Target(id))


def _view(intake: Intake, world: World) -> Page:
    drop = h.section(class_="workshop-drop")[
        icon("file-spreadsheet"),
        h.h2["Drop a file here"],
        file_button("Choose a file", "file", look="primary"),
        h.p(class_="dim")[
            "A spreadsheet (.xlsx, CSV or TSV), plain text, or a deck from Storytable, "
            "JSON Against Humanity, Many Decks, Cardcast or CrCast."
        ],
    ]
    paste = h.form(class_="panel", data_submit="paste")[
        text_field(
            "Or paste cards",
            "pasted",
            intake.pasted,
            detail="Cells from a spreadsheet, a list, or a shared link.",
            placeholder=_EXAMPLE,
            lines=7,
        ),
        row(button("Preview", symbol="eye", id="paste"), look="end"),
    ]
    template = panel(
        "Writing cards with a class?",
        row(
            h.p["Give each card a row, with one column for its kind and one for its text. _ is a blank."],
            button("Download a template", "template", "download"),
            look="spread",
        ),
    )
    back = f"/decks/open/{intake.target.id}" if intake.target.id else "/decks"
    body = column(progress(intake), h.div(class_="workshop-pair")[drop, paste], template, look="wide")
    return Page(
        "Import cards", h.div(class_="workshop-catch", data_file="file")[top_bar("Import cards", back), body]
    )


IMPORT = intake_screen(_open, _view)
SHARED_DECK = intake_screen(lambda world, code: previewing(Intake(SHARED), df.read_link(code)), _view)
