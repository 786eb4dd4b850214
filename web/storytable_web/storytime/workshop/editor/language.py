"""The dialog in which a deck's language is chosen."""

import htpy as h

from storytable_web.kit.runtime.screen import Dialog, tap
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import button, row
from storytable_web.kit.widgets.fields import select, text_field
from storytable_web.storytime.workshop.editor import update
from storytable_web.storytime.workshop.editor.model import Editor

_NAMES = {
    "en": "English", "ar": "Arabic", "zh": "Chinese", "cs": "Czech", "da": "Danish", "nl": "Dutch",
    "fi": "Finnish", "fr": "French", "de": "German", "el": "Greek", "he": "Hebrew", "hi": "Hindi",
    "hu": "Hungarian", "id": "Indonesian", "it": "Italian", "ja": "Japanese", "ko": "Korean",
    "nb": "Norwegian", "pl": "Polish", "pt": "Portuguese", "ro": "Romanian", "ru": "Russian", "es": "Spanish",
    "sv": "Swedish", "th": "Thai", "tr": "Turkish", "uk": "Ukrainian", "vi": "Vietnamese",
}  # fmt: skip


def language_name(tag: str) -> str:
    first, _, rest = tag.partition("-")
    if first not in _NAMES:
        return tag
    return f"{_NAMES[first]} ({rest})" if rest else _NAMES[first]


def language_dialog(editor: Editor) -> Dialog:
    now = editor.deck.language
    chosen, options = (
        editor.draft("language", now),
        {**_NAMES, now: language_name(now), "": "Another language"},
    )
    code = forms.draft("language-code")
    form = forms.form(
        tap(update.set_language),
        h.p(class_="dim")[
            "It chooses the voice that reads the stories aloud. "
            "Advice on English wording is given only for English decks."
        ],
        select("Language", forms.draft("language"), list(options.items()), chosen),
        not chosen
        and text_field(
            "Its code", code, editor.draft("language-code"), detail="Such as cy, sw or pt-BR.", most=20
        ),
        row(button("Save", look="primary"), look="end"),
    )
    return Dialog("The deck’s language", form, "language")
