"""Opening, closing and drawing a screen's dialog. Which one is open is `ScreenModel.dialog`."""

from dataclasses import replace
from enum import Enum

import htpy as h
from htpy import Element, Node

from storytable.language import tr
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.model import S
from storytable_web.kit.runtime.screen import Dialog, World, tap
from storytable_web.kit.widgets.controls import icon_button


@handler
def show(model: S, world: World, dialog: Enum | tuple[object, ...]) -> S:
    return model.showing(dialog)


@handler
def close(model: S, world: World) -> S:
    return model.closed()


@handler
def set_aside(model: S, world: World) -> S:
    """Closes a dialog, and keeps what was typed in it for next time."""
    return replace(model, drafts={**model.drafts, **model.dialog_drafts}).closed()


def drawn(dialog: Dialog, toasts: Node) -> Element:
    """Outside an open dialog nothing can be seen or tapped, so the toasts go inside."""
    id, closing = dialog.id, dialog.close or tap(close)
    return h.dialog(
        id=id,
        class_="dialog wide" if dialog.wide else "dialog",
        data_modal=True,
        data_cancel=closing.attribute,
        aria_labelledby=f"{id}-title",
    )[
        h.div(class_="dialog-box")[
            h.div(class_="dialog-top")[
                h.h2(id=f"{id}-title", dir="auto", tabindex="-1")[dialog.title],
                icon_button("x", tr("Close"), closing, look="quiet", id=f"{id}-close"),
            ],
            dialog.body,
        ],
        toasts,
    ]
