"""What shows around any screen: the banner, toasts, and the app's own dialogs."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from storytable_web.kit import dialogs, routes, toasts
from storytable_web.kit.backup import download_backup
from storytable_web.kit.effects import Alert, DismissBanner, Go, Notice, Toast
from storytable_web.kit.fields import copy_field
from storytable_web.kit.messages import handler
from storytable_web.kit.screen import Dialog, M, Page, Step, World, tap
from storytable_web.kit.toasts import Toasts
from storytable_web.kit.widgets import button, icon_button, link, row


class Notices(NamedTuple):
    toasts: Toasts = Toasts()
    alert: Alert = Alert()
    dismissed: frozenset[str] = frozenset()

    def after(self, effect: Notice) -> "Notices":
        if isinstance(effect, Alert):
            return self._replace(alert=effect)
        if isinstance(effect, DismissBanner):
            return self._replace(dismissed=self.dismissed | {effect.name})
        return self._replace(toasts=self.toasts.after(effect))

    def elsewhere(self) -> "Notices":
        """What is left on another screen."""
        return self._replace(toasts=self.toasts.elsewhere(), alert=Alert())


@handler
def _dismiss_banner(model: M, world: World, name: str) -> Step[M]:
    return Step(model, DismissBanner(name))


@handler
def _close_alert(model: M, world: World) -> Step[M]:
    return Step(model, Alert())


@handler
def _go_home(model: M, world: World) -> Step[M]:
    return Step(model, Go(routes.HOME))


@handler
def copied(model: M, world: World, text: str, worked: bool) -> Step[M]:
    return Step(model, Toast("Copied.") if worked else Alert("copy", text))


def _banner(world: World, dismissed: frozenset[str]) -> Node:
    def saying(words: str, *actions: Node) -> Node:
        return h.aside(id="banner", class_="banner", aria_label="Notice")[
            h.p(role="status")[words], row(*actions)
        ]

    device = world.device
    if world.store.full:
        return saying(
            "Not saved: this browser’s storage is full. You can play on, and your last save is whole.",
            button("Download a backup", tap(download_backup), "download", id="banner-backup"),
            link("Make room", routes.SAVES),
        )
    if world.store.lasts or "no-storage" in dismissed:
        return None
    dismiss = icon_button("x", "Dismiss notice", tap(_dismiss_banner, "no-storage"), look="quiet")
    if not device.embedded:
        return saying("Games are not saved in this browser.", dismiss)
    if device.can_open_tab:
        tab = h.a(class_="button", href=device.address, target="_blank", rel="noopener")
        return saying("Games are not saved in this frame.", tab["Open in its own tab"], dismiss)
    address = h.input(
        type="text", readonly=True, value=device.address, aria_label="Address to copy", data_select=True
    )
    return saying("Games are not saved in this frame. To keep them, play at:", address, dismiss)


def _alert(alert: Alert) -> Dialog | None:
    close = tap(_close_alert)
    if alert.kind == "copy":
        words = "This browser did not allow copying. Select the text, and copy it yourself."
        field = copy_field(words, alert.text, "by-hand", lines=5)
        return Dialog("Copy this", field, "copy-by-hand", close=close)
    if alert.kind == "fault":
        body = [
            h.p["That did not work, and nothing was changed. Everything is as it was a moment ago."],
            h.details[h.summary["Details"], h.p(class_="code")[alert.text]],
            row(
                button("Carry on", close, look="primary"),
                button("Go home", tap(_go_home)),
                button("Download a backup", tap(download_backup), id="fault-backup"),
            ),
        ]
        return Dialog("Something went wrong", body, "fault", close=close)
    return None


def around(page: Page, screen_id: str, notices: Notices, world: World) -> Node:
    """A screen's page with everything else that shows. The toasts go with whatever is on top."""
    alert, shown = _alert(notices.alert), toasts.drawn(notices.toasts)
    dialog = page.dialog and dialogs.drawn(page.dialog, None if alert else shown)
    body, bare = page.body, not (alert or dialog)
    if bare and shown:
        from markupsafe import Markup

        above, spot, below = str(h.fragment[body]).rpartition(str(dialogs.TOAST_SPOT))
        body, bare = Markup(above + str(shown) * bool(spot) + below), not spot
    return [
        _banner(world, notices.dismissed),
        h.div(id=screen_id, class_="screen")[body, dialog],
        alert and dialogs.drawn(alert, shown),
        bare and shown,
    ]
