"""What the loop needs from its surroundings: a browser, a test, or the build that pre-renders screens."""

from collections.abc import Callable
from typing import Protocol

from storytable_web.kit.runtime.device import Device
from storytable_web.kit.runtime.effects import HostEffect
from storytable_web.kit.runtime.messages import Message, Upload
from storytable_web.kit.runtime.regions import Frame
from storytable_web.kit.storage.all_or_none import Storage


class Host(Protocol):
    @property
    def storage(self) -> Storage | None:
        """None where the browser allows none."""

    @property
    def device(self) -> Device: ...

    def now(self) -> int:
        """Milliseconds since 1970."""

    def minutes_ahead(self, moment: int) -> int:
        """Of UTC, in the device's time zone at that moment."""

    def seed(self) -> int:
        """A fresh random number below 2**48."""

    def render(self, frame: Frame, title: str) -> None:
        """Morph the children of the app's root. If focus is lost by it, focus goes to the first heading."""

    def perform(self, effect: HostEffect) -> None:
        """Called after `render`. For `Go`, move the history and call `Listener.visit` before returning."""

    def later(self, milliseconds: int, then: Callable[[], None]) -> None:
        """Run in a task of its own, so that the page can paint first."""

    def after_paint(self, then: Callable[[], None]) -> None:
        """Run once the last frame is on the screen."""

    def load(self, bundle: str, then: Callable[[bool], None]) -> None:
        """Make a bundle's modules importable, and say if that worked: at once, if they already are."""


class Listener(Protocol):
    """What a host calls. None of these raise."""

    def visit(self, route: str) -> None:
        """On start, and whenever the address after "#" changes. The route is not percent-decoded."""

    def receive(self, attribute: str, value: str = "", file: Upload | None = None) -> None:
        """A message from the page."""

    def send(self, message: Message) -> None: ...

    def storage_changed(self, name: str | None) -> None:
        """Another tab wrote or removed a value; None if it cleared them all."""

    def device_changed(self) -> None: ...
