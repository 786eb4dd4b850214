"""The home screen's list of languages. Until Python is ready, js/language-picker.js answers it alone."""

from collections.abc import Callable

import htpy as h
from htpy import Element, Node

from storytable.language import current_language, tr
from storytable_web.kit.runtime.messages import Message
from storytable_web.kit.runtime.screen import Dialog, World, tap
from storytable_web.kit.storage.backup import download_backup
from storytable_web.kit.widgets.controls import button, icon, row, unseen


def picker(world: World, choose: Callable[[str], Message]) -> Node:
    now, names = current_language(), dict(world.device.languages)

    def option(code: str) -> Element:
        chosen = code == now
        return h.button(
            id=f"language-{code}",
            class_="button quiet",
            type="button",
            lang=code,
            aria_current="true" if chosen else None,
            data_tap=None if chosen else choose(code).attribute,
            data_speaks=code,
        )[icon("check"), h.span[names[code]]]

    return (
        len(names) > 1
        and h.details(id="languages", class_="home-languages")[
            h.summary(class_="button quiet", title=tr("Language"))[
                icon("globe"), unseen(tr("Language")), " ", h.span(class_="name")[names[now]]
            ],
            h.div[[option(code) for code in names]],
        ]
    )


def warning(anyway: Message, close: Message) -> Dialog:
    body = [
        h.p[tr("Some of your work is not saved, and changing the language now would lose it.")],
        row(
            button(tr("Download a backup"), tap(download_backup), look="primary", id="language-backup"),
            button(tr("Not now"), close),
            button(tr("Change it anyway"), anyway, look="danger"),
        ),
    ]
    return Dialog(tr("Change the language, and lose work?"), body, "change-language", close=close)
