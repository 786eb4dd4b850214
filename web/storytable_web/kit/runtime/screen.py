"""A screen is three pure things: `open` makes a model, handlers change it, and `view` draws it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from htpy import Node

from storytable.language import formatted, tr
from storytable_web.kit.runtime.device import Device
from storytable_web.kit.runtime.effects import Effect
from storytable_web.kit.runtime.messages import Input, Message
from storytable_web.kit.storage.settings import Settings
from storytable_web.kit.storage.store import Store

M = TypeVar("M")
T = TypeVar("T")
P = ParamSpec("P")


class World(NamedTuple):
    """All that a screen may know besides its model. `seed` is fresh for every message."""

    store: Store
    device: Device
    settings: Settings
    now: int
    seed: int
    minutes_ahead: Callable[[int], int]  # of UTC, at a moment

    @property
    def sounds(self) -> bool:
        """On until somebody says otherwise, except in another site's frame."""
        return not self.device.embedded if self.settings.sounds is None else self.settings.sounds

    def new_id(self) -> str:
        return f"{self.seed:012x}"

    def day_of(self, moment: int) -> int:
        """By the device's own calendar."""
        return (moment // 60_000 + self.minutes_ahead(moment)) // (24 * 60)

    @property
    def today(self) -> int:
        return self.day_of(self.now)

    def date(self, moment: int) -> str:
        return formatted("date", self.day_of(moment))

    def ago(self, moment: int) -> str:
        minutes = (self.now - moment) // 60_000
        if minutes < 1:
            return tr("just now")
        if minutes < 60:
            return formatted("minutes ago", minutes)
        return formatted("hours ago", minutes // 60) if minutes < 24 * 60 else self.date(moment)


def tap(handler: Callable[Concatenate[Any, World, P], object], /, *args: P.args, **_: P.kwargs) -> Message:
    """The message that calls a handler with these arguments, which go by position."""
    if _:
        raise TypeError("A message's arguments go by position.")
    return Message(handler, args)


def changed(
    handler: Callable[Concatenate[Any, World, T, P], object], /, *args: P.args, **_: P.kwargs
) -> Input[T]:
    """Like `tap`, for a control whose value comes before the other arguments."""
    if _:
        raise TypeError("A message's arguments go by position.")
    return Input(handler, args)


class Dialog(NamedTuple):
    """A modal. Give each kind its own `id`. Without `close`, it closes by `dialogs.close`."""

    title: Node
    body: Node
    id: str = "dialog"
    wide: bool = False
    close: Message | None = None


class Page(NamedTuple):
    title: str
    body: Node
    dialog: Dialog | None = None
    colours: str = ""  # an author's scheme


class Step(Generic[M]):
    """A new model, with effects. None stands for no effect."""

    def __init__(self, model: M, *effects: Effect | None) -> None:
        self.model = model
        self.effects = tuple([effect for effect in effects if effect is not None])


@dataclass(frozen=True)
class Screen(Generic[M]):
    """`open` gets what the route's "*" stood for.

    A handler that raises a StorytableError changes nothing, and its message is shown. When another tab
    changes a document that `open` or a handler has read, the screen is opened again. So read lists from
    the store in `view`, and keep in the model only the documents that it edits.

    `resume` gets the fresh model and the one last seen at this address, and gives the fresh one with
    whatever was typed or chosen before, so that it survives Back. With `any_address`, it gets the one last
    seen, whatever the "*" stood for.

    `keep` gets the model before any handler and the step that it gave, and adds the writes that let drafts
    outlast a reload.
    """

    open: Callable[[World, str], M | Step[M]]
    view: Callable[[M, World], Page]
    resume: Callable[[M, M], M] | None = None
    any_address: bool = False
    keep: Callable[[M, Step[M], World], Step[M]] | None = None


def without_model(view: Callable[[World], Page]) -> Screen[None]:
    """A screen with no model."""
    return Screen(lambda world, rest: None, lambda model, world: view(world))
