"""The dialog in which a deck gets its cover. Every change is kept at once."""

from dataclasses import replace

import htpy as h

from storytable.covers import Cover
from storytable.language import tr
from storytable.words import tidy
from storytable_web.kit.runtime.effects import Save
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Dialog, Step, World, changed, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, row
from storytable_web.kit.widgets.cover_fields import byline_field, colours_field
from storytable_web.kit.widgets.picture_picker import SCENE_PHOTO, PictureRequest, picture_picker
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.workshop.editor.model import Editor, EditorDialog
from storytable_web.storytime.workshop.parts import deck_backs


def _covered(editor: Editor, cover: Cover) -> Step[Editor]:
    deck = replace(editor.deck, cover=cover)
    return Step(replace(editor, deck=deck), Save(DECKS, editor.id, deck))


@handler
def _write_byline(editor: Editor, world: World, byline: str) -> Step[Editor]:
    return _covered(editor.with_draft("byline", byline), editor.deck.cover._replace(byline=tidy(byline)))


@handler
def _choose_colours(editor: Editor, world: World, colours: str) -> Step[Editor]:
    return _covered(editor, editor.deck.cover._replace(colours=colours))


@handler
def _choose_picture(editor: Editor, world: World, picture: str) -> Step[Editor]:
    return _covered(editor.showing(EditorDialog.COVER), editor.deck.cover._replace(picture=picture))


def cover_picker(editor: Editor) -> Dialog:
    deck, back = editor.deck, tap(dialogs.show, EditorDialog.COVER)
    request = PictureRequest(
        changed(_choose_picture), (deck.cover.picture,), "cover-drawing", SCENE_PHOTO, deck.name, close=back
    )
    return picture_picker(editor, tr("Choose a cover picture"), request)


def cover_dialog(editor: Editor) -> Dialog:
    cover = editor.deck.cover
    choose = tr("Change the picture") if cover.picture else tr("Add a picture")
    body = [
        h.div(class_="workshop-cover")[
            h.span(class_="workshop-fan", aria_hidden="true")[deck_backs(editor.id, editor.deck.name, cover)],
            button(choose, tap(dialogs.show, EditorDialog.COVER_PICTURE), "image-plus"),
        ],
        byline_field(changed(_write_byline), editor.draft("byline", cover.byline)),
        colours_field(changed(_choose_colours), cover.colours),
        row(button(tr("Done"), tap(dialogs.close), "check", look="primary"), look="end"),
    ]
    return Dialog(tr("The deck’s cover"), body, "cover")
