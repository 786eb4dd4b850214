"""What the loop shows around any screen: banners, toasts, and the pages and dialogs for things gone wrong."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from storytable_web.kit.effects import Toast
from storytable_web.kit.fields import copy_field
from storytable_web.kit.messages import say
from storytable_web.kit.screen import Page, Screen, World
from storytable_web.kit.widgets import button, column, dialog, empty, icon_button, link, row, top_bar


def toast(shown: Toast) -> Node:
    return h.div(id="toast", class_="toast")[
        h.span(dir="auto")[shown.text],
        shown.action and button(shown.action, "app:toast-action", look="primary"),
        icon_button("x", "Dismiss", "app:toast-close", look="quiet"),
    ]


def banner(world: World, dismissed: set[str]) -> Node:
    device = world.device
    if world.store.full:
        words = "Not saved: this browser’s storage is full. You can play on, and your last save is whole."
        return _banner(
            words, button("Download a backup", "app:backup", "download"), link("Make room", "/saves")
        )
    if not world.store.lasts and "no-storage" not in dismissed:
        words = f"Games are not saved {'in this frame' if device.embedded else 'in this browser'}."
        way_out: Node = None
        if device.embedded and device.can_open_tab:
            tab = h.a(class_="button", href=device.address, target="_blank", rel="noopener")
            way_out = tab["Open in its own tab"]
        elif device.embedded:
            words += " To keep them, play at:"
            way_out = h.input(
                type="text",
                readonly=True,
                value=device.address,
                aria_label="Address to copy",
                data_select=True,
            )
        return _banner(
            words, way_out, icon_button("x", "Dismiss notice", "app:dismiss no-storage", look="quiet")
        )
    return None


def _banner(words: str, *actions: Node) -> Node:
    return h.aside(id="banner", class_="banner", aria_label="Notice")[
        h.p(role="status")[words], row(*actions)
    ]


def fault_dialog(details: str) -> Node:
    return dialog(
        "Something went wrong",
        "app:close",
        h.p["That did not work, and nothing was changed. Everything is as it was a moment ago."],
        h.details[h.summary["Details"], h.p(class_="code")[details]],
        row(
            button("Carry on", "app:close", look="primary"),
            button("Go home", "app:home"),
            button("Download a backup", "app:backup", id="fault-backup"),
        ),
        id="fault",
    )


def copy_dialog(text: str) -> Node:
    words = "This browser did not allow copying. Select the text, and copy it yourself."
    return dialog("Copy this", "app:close", copy_field(words, text, "by-hand", lines=5), id="copy-by-hand")


class Problem(NamedTuple):
    """Why a route shows nothing. `key` is of a document that can still be downloaded."""

    text: str
    key: str = ""
    retry: bool = False


def _problem_view(problem: Problem, world: World) -> Page:
    actions = [
        problem.retry and button("Try again", "app:retry", "rotate-cw", look="primary"),
        problem.key and button("Download it", say("app:download", problem.key), "download"),
        link("Go home", "/", "house"),
    ]
    kept = " It has been left just as it is." if problem.key else ""
    title = "This cannot be opened"
    return Page(
        title, [top_bar(title), column(empty("circle-alert", problem.text + kept, actions), look="narrow")]
    )


PROBLEM = Screen(lambda world, text: Problem(text), _problem_view)
LOADING = h.main(class_="column narrow")[
    h.div(class_="empty")[h.h1["One moment…"], h.progress(aria_label="Loading")]
]
