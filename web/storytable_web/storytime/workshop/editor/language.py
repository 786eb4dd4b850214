"""The dialog in which a deck's language is chosen."""

import htpy as h

from storytable.language import current_language, formatted, tr
from storytable_web.kit.runtime.screen import Dialog, tap
from storytable_web.kit.searching import folded
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import button, row
from storytable_web.kit.widgets.fields import select, text_field
from storytable_web.storytime.workshop.editor import update
from storytable_web.storytime.workshop.editor.model import Editor

_OFFERED = "en ar zh cs da nl fi fr de el he hi hu id it ja ko nb pl pt ro ru es sv th tr uk vi"


def language_name(tag: str) -> str:
    first, _, rest = tag.partition("-")
    name = formatted("language", first)
    return f"{name} ({rest})" if rest else name


def _options(now: str) -> list[tuple[str, str]]:
    """The interface's language comes first."""
    names = {tag: language_name(tag) for tag in (*_OFFERED.split(), now)}
    in_order = sorted(names.items(), key=lambda each: (each[0] != current_language(), folded(each[1])))
    return [*in_order, ("", tr("Another language"))]


def language_dialog(editor: Editor) -> Dialog:
    now = editor.deck.language
    chosen = editor.draft("language", now)
    code = forms.draft("language-code")
    form = forms.form(
        tap(update.set_language),
        h.p(class_="dim")[
            tr(
                "It chooses the voice that reads the stories aloud, and the grammar that joins the cards. "
                "Advice on English wording is given only for English decks."
            )
        ],
        select(tr("Language"), forms.draft("language"), _options(now), chosen),
        not chosen
        and text_field(
            tr("Its code"),
            code,
            editor.draft("language-code"),
            detail=tr("Such as cy, sw or pt-BR."),
            most=20,
        ),
        row(button(tr("Save"), look="primary"), look="end"),
    )
    return Dialog(tr("The deck’s language"), form, "language")
