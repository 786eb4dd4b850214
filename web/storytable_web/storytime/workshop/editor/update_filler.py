"""Giving a card its short name and its picture."""

from storytable.language import tr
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
def pick(editor: Editor, world: World, chosen: str) -> Step[Editor]:
    """With nothing chosen, the badge goes, or the whole picture."""
    subject, badge, *_ = *emoji_in(editor.typed.picture), "", ""
    if editor.dialog is EditorDialog.BADGE:
        picture = subject + chosen
    else:
        picture = chosen + badge if emoji_in(chosen) else chosen
    told = Announce(tr("Picture chosen.") if chosen else tr("Picture taken off."))
    return typing(editor.closed(), editor.typed._replace(picture=picture), told)
