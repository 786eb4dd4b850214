"""A screen is three pure things: `open` makes a model, handlers change it, and `view` draws it."""

import time
from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from htpy import Node

from storytable.words import counted
from storytable_web.kit.effects import Effect
from storytable_web.kit.host import Device
from storytable_web.kit.messages import Message
from storytable_web.kit.settings import Settings
from storytable_web.kit.store import Store

M = TypeVar("M")

_MONTHS = "January February March April May June July August September October November December"


class World(NamedTuple):
    """All that a screen may know besides its model. `seed` is fresh for every message."""

    store: Store
    device: Device
    settings: Settings
    now: int
    seed: int

    def new_id(self) -> str:
        return f"{self.seed:012x}"

    def date(self, moment: int) -> str:
        day = time.gmtime(moment // 1000 + self.device.minutes_ahead * 60)
        return f"{day.tm_mday} {_MONTHS.split()[day.tm_mon - 1]} {day.tm_year}"

    def ago(self, moment: int) -> str:
        minutes = (self.now - moment) // 60_000
        if minutes < 1:
            return "just now"
        if minutes < 60:
            return f"{counted(minutes, 'minute')} ago"
        return f"{counted(minutes // 60, 'hour')} ago" if minutes < 24 * 60 else self.date(moment)


class Page(NamedTuple):
    title: str
    body: Node


class Step(Generic[M]):
    """A new model, with effects."""

    def __init__(self, model: M, *effects: Effect) -> None:
        self.model = model
        self.effects = effects


Handler = Callable[[M, Message, World], M | Step[M]]


class Screen(Generic[M]):
    """`open` gets what the route's "*" stood for.

    A handler that raises a StorytableError changes nothing, and its message is shown. When another tab
    changes a document that `open` or a handler has read, the screen is opened again. So read lists from
    the store in `view`, and keep in the model only the documents that it edits.
    """

    def __init__(self, open: Callable[[World, str], M | Step[M]], view: Callable[[M, World], Page]) -> None:
        self.open = open
        self.view = view
        self.handlers: dict[str, Handler[M]] = {}

    def on(self, name: str) -> Callable[[Handler[M]], Handler[M]]:
        def register(handler: Handler[M]) -> Handler[M]:
            if name in self.handlers:
                raise ValueError(f"Two handlers for {name!r}")
            self.handlers[name] = handler
            return handler

        return register


def still(view: Callable[[World], Page]) -> Screen[None]:
    """A screen with no model."""
    return Screen(lambda world, rest: None, lambda model, world: view(world))


# A route may end in "/*", which stands for the rest of the address.
Routes = Mapping[str, Screen[Any]]


def find_screen(routes: Routes, route: str) -> tuple[str, str] | None:
    """The longest pattern that matches, and what its "*" stands for."""
    if route.rstrip("/") in routes or route in routes:
        return route.rstrip("/") or "/", ""
    matches = [pattern for pattern in routes if pattern.endswith("/*") and route.startswith(pattern[:-1])]
    if not matches:
        return None
    pattern = max(matches, key=len)
    return pattern, route[len(pattern) - 1 :]
