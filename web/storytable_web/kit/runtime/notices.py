"""What shows around any screen: the banner, toasts, and the app's own dialogs."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from storytable.language import tr, trc, trn
from storytable_web.kit.runtime import routes, toasts
from storytable_web.kit.runtime.effects import Alert, DeleteKeys, DismissBanner, Go, Notice, Reload, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Dialog, M, Page, Step, World, tap
from storytable_web.kit.runtime.toasts import Toasts
from storytable_web.kit.storage.backup import download_backup
from storytable_web.kit.storage.deleted import recently_deleted
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, icon_button, link, row
from storytable_web.kit.widgets.fields import copy_field


class Notices(NamedTuple):
    toasts: Toasts = Toasts()
    alert: Alert = Alert()
    dismissed: frozenset[str] = frozenset()

    def after(self, effect: Notice) -> "Notices":
        if isinstance(effect, Alert):
            # An earlier notice would show inside the dialog, as if it were about that.
            return self._replace(alert=effect, toasts=self.toasts._replace(notice=None))
        if isinstance(effect, DismissBanner):
            return self._replace(dismissed=self.dismissed | {effect.name})
        return self._replace(toasts=self.toasts.after(effect))

    def elsewhere(self, carried: Toast | None = None) -> "Notices":
        """What is left on another screen."""
        return self._replace(toasts=self.toasts.elsewhere(carried), alert=Alert())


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
    return Step(model, Toast(tr("Copied.")) if worked else Alert("copy", text))


@handler
def ask_to_empty(model: M, world: World) -> Step[M]:
    return Step(model, Alert("remove"))


@handler
def ask_to_remove(model: M, world: World, key: str) -> Step[M]:
    return Step(model, Alert("remove", key))


def _to_remove(only: str, world: World) -> tuple[str, ...]:
    return tuple([each.key for each in recently_deleted(world.store) if only in ("", each.key)])


@handler
def _remove_for_good(model: M, world: World, only: str) -> Step[M]:
    return Step(model, Alert(), DeleteKeys(_to_remove(only, world), tr("Removed for good.")))


@handler
def _reload_anyway(model: M, world: World) -> Step[M]:
    return Step(model, Alert(), Reload(agreed=True))


@handler
def not_spoken(model: M, world: World) -> Step[M]:
    return Step(
        model, Toast(tr("This device would not read that aloud. Try again, or read it out yourself."))
    )


def _banner(world: World, dismissed: frozenset[str]) -> Node:
    def saying(words: str, *actions: Node) -> Node:
        return h.aside(
            id="banner", class_="banner", aria_label=trc("banner", "Notice"), data_unsaved=world.store.full
        )[h.p(role="status")[words], row(*actions)]

    device = world.device
    if world.store.full:
        # iOS never asks before a page is left.
        leaving = tr("The rest is lost if you close or reload this page.") if device.ios else ""
        return saying(
            " ".join(filter(None, [tr("Not saved: storage is full. Your last save is whole."), leaving])),
            button(tr("Download a backup"), tap(download_backup), "download", id="banner-backup"),
            button(tr("Empty Recently deleted"), tap(ask_to_empty), id="banner-empty")
            if recently_deleted(world.store)
            else link(tr("Make room"), routes.SAVES),
        )
    if (world.store.lasts and not device.saves_end_with_browser) or "no-storage" in dismissed:
        return None
    dismiss = icon_button("x", tr("Dismiss notice"), tap(_dismiss_banner, "no-storage"), look="quiet")
    if not device.embedded:
        return saying(tr("Games are not saved in this browser."), dismiss)
    lost = tr("Games in this frame are forgotten when Safari quits.")
    if not world.store.lasts:
        lost = tr("Games are not saved in this frame.")
    if device.can_open_tab:
        tab = h.a(class_="button", href=device.address, target="_blank", rel="noopener")
        return saying(lost, tab[tr("Open in its own tab")], dismiss)
    address = h.input(
        type="text", readonly=True, value=device.address, aria_label=tr("Address to copy"), data_select=True
    )
    return saying(" ".join([lost, tr("To keep them, play at:")]), address, dismiss)


def _alert(alert: Alert, world: World) -> Dialog | None:
    close = tap(_close_alert)
    if alert.kind == "copy":
        words = tr("This browser did not allow copying. Select the text, and copy it yourself.")
        field = copy_field(words, alert.text, "by-hand", lines=5)
        return Dialog(tr("Copy this"), field, "copy-by-hand", close=close)
    if alert.kind == "remove":
        words = trn(
            "This removes {n} deleted save, and cannot be undone.",
            "This removes {n} deleted saves, and cannot be undone.",
            len(_to_remove(alert.text, world)),
        )
        remove = button(tr("Remove for good"), tap(_remove_for_good, alert.text), look="danger", guarded=True)
        question = [h.p[words], row(button(tr("Keep"), close), remove)]
        return Dialog(tr("Remove for good?"), question, "remove", close=close)
    if alert.kind == "reload":
        backup = button(tr("Download a backup"), tap(download_backup), look="primary", id="reload-backup")
        warning = [
            h.p[tr("Some of your work is not saved, and updating now would lose it.")],
            row(
                backup,
                button(tr("Not now"), close),
                button(tr("Update anyway"), tap(_reload_anyway), look="danger"),
            ),
        ]
        return Dialog(tr("Update, and lose work?"), warning, "reload", close=close)
    if alert.kind == "fault":
        body = [
            h.p[tr("That did not work, and nothing was changed. Everything is as it was a moment ago.")],
            h.details[h.summary[tr("Details")], h.p(class_="code", lang="en")[alert.text]],
            row(
                button(tr("Carry on"), close, look="primary"),
                button(tr("Go home"), tap(_go_home)),
                button(tr("Download a backup"), tap(download_backup), id="fault-backup"),
            ),
        ]
        return Dialog(tr("Something went wrong"), body, "fault", close=close)
    return None


def around(page: Page, screen_id: str, notices: Notices, world: World) -> Node:
    """A screen's page with everything else that shows. The toasts go with whatever is on top."""
    alert, shown = _alert(notices.alert, world), toasts.drawn(notices.toasts)
    dialog = page.dialog and dialogs.drawn(page.dialog, None if alert else shown)
    return [
        _banner(world, notices.dismissed),
        h.div(id=screen_id, class_="screen", data_colours=page.colours or None)[page.body, dialog],
        alert and dialogs.drawn(alert, shown),
        None if alert or dialog else shown,
    ]
