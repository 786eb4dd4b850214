"""Giving a Filler its short name and its picture."""

from dataclasses import replace

from storytable.drawings import BadPicture, is_drawing
from storytable.pictures import emoji_in
from storytable_web.kit.runtime.effects import Announce
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World
from storytable_web.kit.widgets.drawing_pad import drawn_on, pad_keys
from storytable_web.storytime.workshop.editor.model import Editor, EditorDialog
from storytable_web.storytime.workshop.editor.update import typing


@handler
def write_short(editor: Editor, world: World, short: str, place: str) -> Step[Editor]:
    return typing(editor, editor.typed._replace(short=short))


@handler
def open_picker(editor: Editor, world: World, which: EditorDialog) -> Editor:
    return replace(editor.showing(which), picture_page=0)


@handler
def search_pictures(editor: Editor, world: World, words: str) -> Editor:
    return replace(editor.with_draft("picture-search", words), picture_page=0)


@handler
def turn_pictures(editor: Editor, world: World, page: int) -> Editor:
    return replace(editor, picture_page=page)


@handler
def pick(editor: Editor, world: World, emoji: str) -> Step[Editor]:
    """With no emoji, the badge goes, or the whole picture."""
    subject, badge, *_ = *emoji_in(editor.typed.picture), "", ""
    if editor.dialog is EditorDialog.BADGE:
        badge = emoji
    else:
        subject = emoji
    picture = subject + badge if subject else ""
    told = Announce("Picture chosen." if emoji else "Picture taken off.")
    return typing(editor.closed(), editor.typed._replace(picture=picture), told)


@handler
def open_pad(editor: Editor, world: World) -> Editor:
    """With the drawing that was set aside, or else the card's own."""
    editor, picture = editor.showing(EditorDialog.DRAWING), editor.typed.picture
    return editor.with_draft(editor.pad, editor.draft(editor.pad) or (picture if is_drawing(picture) else ""))


@handler
def use_drawing(editor: Editor, world: World) -> Editor | Step[Editor]:
    if editor.dialog is not EditorDialog.DRAWING:
        return editor
    if not (picture := drawn_on(editor, editor.pad)):
        raise BadPicture("Draw something first.")
    done = editor.closed().without_drafts(*pad_keys(editor.pad))
    return typing(done, editor.typed._replace(picture=picture), Announce("Picture drawn."))
