"""A host with no browser, in which no time passes. Pre-rendering and the screen tests start from it."""

from collections.abc import Callable

from storytable_web.kit.runtime.device import Device
from storytable_web.kit.runtime.effects import HostEffect
from storytable_web.kit.runtime.regions import Frame, expanded
from storytable_web.kit.storage.all_or_none import Storage


class MemoryStorage:
    def __init__(self) -> None:
        self.values: dict[str, str] = {}

    def names(self) -> list[str]:
        return list(self.values)

    def under(self, prefix: str) -> dict[str, str]:
        return {name: text for name, text in self.values.items() if name.startswith(prefix)}

    def get(self, name: str) -> str | None:
        return self.values.get(name)

    def size_outside(self, prefix: str) -> int:
        return sum(len(name + text) for name, text in self.values.items() if not name.startswith(prefix))

    def remove(self, name: str) -> None:
        self.values.pop(name, None)

    def put(self, name: str, text: str) -> bool:
        self.values[name] = text
        return True


class MemoryHost:
    def __init__(self) -> None:
        self.storage: Storage | None = MemoryStorage()
        self.device = Device()
        self.html = self.title = ""
        self._regions: dict[int, str] = {}

    def now(self) -> int:
        return 0

    def minutes_ahead(self, moment: int) -> int:
        return self.device.minutes_ahead

    def seed(self) -> int:
        return 0

    def render(self, frame: Frame, title: str) -> None:
        self._regions |= frame.fresh
        self.html, self.title = expanded(frame.html, self._regions), title

    def perform(self, effect: HostEffect) -> None:
        pass

    def later(self, milliseconds: int, then: Callable[[], None]) -> None:
        pass

    def after_paint(self, then: Callable[[], None]) -> None:
        then()

    def load(self, bundle: str, then: Callable[[bool], None]) -> None:
        then(True)
