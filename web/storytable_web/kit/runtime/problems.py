"""The pages that stand in for a screen that cannot be opened, or is still on its way."""

from typing import NamedTuple

import htpy as h

from storytable.language import tr
from storytable_web.kit.runtime import routes
from storytable_web.kit.runtime.device import Device
from storytable_web.kit.runtime.effects import Reload, Reopen, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import M, Page, Screen, Step, World, tap
from storytable_web.kit.storage.backup import download_save
from storytable_web.kit.widgets.controls import button, column, empty, link, top_bar

NOT_LOADED = tr("This part of Storytable could not be fetched. Check your connection, and try again.")
OUTDATED = tr("A new version of Storytable has come out, and this part needs it.")


class Unopened(NamedTuple):
    """Why a route shows nothing. `key` is of a document that can still be downloaded."""

    text: str
    key: str = ""
    retry: bool = False
    update: bool = False


UNEXPECTED = Unopened(tr("Something went wrong here."), retry=True)


@handler
def _retry(problem: Unopened, world: World) -> Step[Unopened]:
    return Step(problem, Reopen())


@handler
def _update(model: M, world: World) -> Step[M]:
    return Step(model, Reload())


def not_loaded(device: Device) -> Unopened:
    return Unopened(OUTDATED, update=True) if device.update_ready else Unopened(NOT_LOADED, retry=True)


def not_loaded_toast(device: Device) -> Toast:
    return Toast(OUTDATED, tr("Update now"), tap(_update)) if device.update_ready else Toast(NOT_LOADED)


def _view(problem: Unopened, world: World) -> Page:
    actions = [
        problem.retry and button(tr("Try again"), tap(_retry), "rotate-cw", look="primary"),
        problem.update and button(tr("Update now"), tap(_update), "rotate-cw", look="primary"),
        problem.key and button(tr("Download it"), tap(download_save, problem.key), "download"),
        link(tr("Go home"), routes.HOME, "house"),
    ]
    kept = " " + tr("It has been left just as it is.") if problem.key else ""
    title = tr("This cannot be opened")
    return Page(
        title, [top_bar(title), column(empty("circle-alert", problem.text + kept, actions), look="narrow")]
    )


SCREEN = Screen(lambda world, text: Unopened(text), _view)
LOADING = h.main(class_="column narrow")[
    h.div(class_="empty")[h.h1[tr("One moment…")], h.progress(aria_label=tr("Loading"))]
]
