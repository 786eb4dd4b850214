"""The dialog in which a Filler is written, and perhaps drawn."""

from storytable.language import tr
from storytable_web.kit.runtime.screen import Dialog, tap
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import button, row
from storytable_web.kit.widgets.drawing_pad import drawing_pad
from storytable_web.storytime.own_words import own_fields
from storytable_web.storytime.storybook.storage import cut_at_word
from storytable_web.storytime.table import update, update_menu
from storytable_web.storytime.table.model import TableModel, Tabletop, Writing

_MOST_IN_TITLE = 32  # characters


def dialog(model: TableModel, table: Tabletop, writing: Writing) -> Dialog:
    printed = table.card.text if table.card and not table.card.write_in else ""
    form = forms.form(
        tap(update.write),
        own_fields(update.own_words(model, writing), autofocus=not writing.pad_first),
        drawing_pad(model, update.PAD, tr("Draw it here, if you like")),
        row(
            button(tr("Play it"), look="primary"),
            not printed and button(tr("Surprise me"), tap(update.surprise), "shuffle"),
            len(table.targets) > 1 and button(tr("Next blank"), tap(update.next_blank), repeat=True),
        ),
        look="form table-write",
    )
    title = (
        tr("Instead of “{text}”", text=cut_at_word(printed, _MOST_IN_TITLE))
        if printed
        else tr("Your own Filler")
    )
    return Dialog(title, form, "dialog-write", close=tap(update_menu.close))
