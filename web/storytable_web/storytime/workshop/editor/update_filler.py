"""Giving a Filler its short name and its picture."""

from dataclasses import replace

from storytable.pictures import emoji_in
from storytable_web.kit.runtime.effects import Announce
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World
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
