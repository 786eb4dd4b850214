"""Short notices. An offer, such as Undo, has a line of its own, so that no later notice takes it away."""

from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from storytable.language import tr
from storytable_web.kit.runtime.effects import CloseToast, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import M, Step, World, tap
from storytable_web.kit.widgets.controls import button, icon_button


class Toasts(NamedTuple):
    notice: Toast | None = None
    offer: Toast | None = None

    def after(self, effect: Toast | CloseToast) -> "Toasts":
        if isinstance(effect, CloseToast):
            return self._replace(offer=None) if effect.offer else self._replace(notice=None)
        return Toasts(offer=effect) if effect.message else self._replace(notice=effect)

    def elsewhere(self, carried: Toast | None) -> "Toasts":
        """What is left on another screen. `carried` was said by the step that led there."""
        notice = self.notice if self.notice is carried else None
        return Toasts(notice, self.offer if self.offer and self.offer.anywhere else None)

    def without(self, toast: Toast) -> "Toasts":
        return Toasts(*[None if each is toast else each for each in self])


def milliseconds_shown(toast: Toast) -> int:
    return 20_000 if toast.message else 7_000


@handler
def _dismiss_toasts(model: M, world: World) -> Step[M]:
    return Step(model, CloseToast(offer=False), CloseToast())


@handler
def _accept_offer(model: M, world: World) -> Step[M]:
    return Step(model, CloseToast(offer=False), CloseToast(accepted=True))


def drawn(toasts: Toasts) -> Element | None:
    shown = [toast for toast in toasts if toast]
    if not shown:
        return None
    action: Node = toasts.offer and button(toasts.offer.action, tap(_accept_offer), look="primary")
    return h.div(id="toast", class_="toast")[
        h.span[[(h.span(dir="auto")[toast.text], " ") for toast in shown]],
        action,
        icon_button("x", tr("Dismiss"), tap(_dismiss_toasts), look="quiet"),
    ]
