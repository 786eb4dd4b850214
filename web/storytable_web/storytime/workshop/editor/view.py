"""The editor's page: the card being written, the meter, and the deck's cards."""

import htpy as h
from htpy import Element, Node

from storytable.language import tr, trc
from storytable.pictures import emoji_in
from storytable.storytime import ALL_BUILTIN
from storytable.storytime.cards.deck import MAX_NAME
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, World, changed, tap
from storytable_web.kit.widgets import dialogs, forms
from storytable_web.kit.widgets.controls import button, column, icon_button, link, panel, row, top_bar
from storytable_web.kit.widgets.fields import text_field
from storytable_web.kit.widgets.picture_picker import PictureRequest, picture_picker
from storytable_web.storytime.routes import deck_printing, setup_with
from storytable_web.storytime.workshop import routes
from storytable_web.storytime.workshop.editor import update, update_filler
from storytable_web.storytime.workshop.editor.card_list import card_list
from storytable_web.storytime.workshop.editor.composer import composer, in_a_story
from storytable_web.storytime.workshop.editor.cover import cover_dialog, cover_picker
from storytable_web.storytime.workshop.editor.grammar import forms_dialog
from storytable_web.storytime.workshop.editor.language import language_dialog
from storytable_web.storytime.workshop.editor.meter import meter
from storytable_web.storytime.workshop.editor.model import Editor, EditorDialog
from storytable_web.storytime.workshop.editor.plots import plot_dialog, plot_row
from storytable_web.storytime.workshop.library import copy_deck


@region
def _top_bar(id: str, name: str) -> Element:
    return top_bar(
        name,
        routes.DECKS,
        id not in ALL_BUILTIN
        and icon_button("pencil", tr("Rename the deck"), tap(dialogs.show, EditorDialog.RENAME)),
        id not in ALL_BUILTIN
        and icon_button("palette", tr("Cover and colours"), tap(dialogs.show, EditorDialog.COVER)),
        link(tr("Share"), routes.share(id), "share-2"),
        link(tr("Print"), deck_printing(id), "printer"),
        link(trc("a game", "Play"), setup_with(id), "play", look="primary"),
    )


def _work(editor: Editor) -> Node:
    if editor.own:
        return panel(None, h.h2(class_="unseen")[tr("Write a card")], composer(editor))
    return panel(
        tr("A built-in deck"),
        h.p(class_="dim")[
            tr(
                "Make a copy to change its cards. To add a few of your own, "
                "write them in a new deck, and choose both decks when you set up a game."
            )
        ],
        row(button(tr("Make a copy"), tap(copy_deck, editor.id), "copy")),
        in_a_story("new", editor.sample, editor.sample.segments[0]),
    )


def _card_picker(editor: Editor) -> Dialog:
    card, pick = editor.typed, changed(update_filler.pick)
    emoji = emoji_in(card.picture)
    if editor.dialog is EditorDialog.BADGE:
        badge = PictureRequest(pick, emoji[1:], about=card.text, remove=tr("No badge"))
        return picture_picker(editor, tr("Choose a badge"), badge)
    subject = PictureRequest(pick, emoji[:1] or (card.picture,), editor.pad, about=card.text)
    return picture_picker(editor, tr("Choose a picture"), subject)


def _dialog(editor: Editor) -> Dialog | None:
    if editor.dialog is EditorDialog.RENAME:
        name = editor.draft("name", editor.deck.name)
        field = text_field(tr("Name"), forms.draft("name"), name, most=MAX_NAME, autofocus=True)
        form = forms.form(tap(update.rename), field, row(button(tr("Rename"), look="primary"), look="end"))
        return Dialog(tr("Rename the deck"), form, "rename")
    if editor.dialog is EditorDialog.LANGUAGE:
        return language_dialog(editor)
    if editor.dialog in (EditorDialog.PICTURE, EditorDialog.BADGE):
        return _card_picker(editor)
    if editor.dialog is EditorDialog.COVER:
        return cover_dialog(editor)
    if editor.dialog is EditorDialog.COVER_PICTURE:
        return cover_picker(editor)
    if editor.dialog is EditorDialog.FORMS and editor.writing.change:
        return forms_dialog(editor)
    if editor.writing.plot:
        return plot_dialog(editor.writing.plot, editor.deck.language)
    if change := editor.writing.change:
        return Dialog(
            tr("Edit card"), composer(editor, change), "edit", wide=True, close=tap(update.close_edit)
        )
    return None


def _view(editor: Editor, world: World) -> Page:
    body = column(
        plot_row(editor),
        h.div(class_="workshop-editor")[_work(editor), meter(editor)],
        card_list(editor),
        look="wide",
    )
    return Page(
        editor.deck.name,
        [_top_bar(editor.id, editor.deck.name), body],
        _dialog(editor),
        editor.deck.cover.colours,
    )


SCREEN = Screen(update.open, _view, update.resume)
