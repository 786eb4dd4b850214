"""Parts of a page that are drawn, sent and morphed only when their inputs change."""

import re
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from itertools import count
from typing import NamedTuple, ParamSpec

import htpy as h
from htpy import Element, Node

P = ParamSpec("P")

_MARK = re.compile(r"<!--region (\d+)-->")
_WAITING = '<li class="waiting"></li>'
_drawing: ContextVar["Renderer | None"] = ContextVar("drawing", default=None)


class Region:
    """A call that is put off until the page is drawn, and then perhaps not made at all."""

    __slots__ = ("args", "draw", "kwargs")
    can_wait = False

    def __init__(self, draw: Callable[..., Element], args: tuple[object, ...], kwargs: dict[str, object]):
        self.draw, self.args, self.kwargs = draw, args, kwargs

    def __html__(self) -> str:
        renderer = _drawing.get()
        return renderer.mark_for(self) if renderer else str(self.draw(*self.args, **self.kwargs))


class ListItem(Region):
    __slots__ = ()
    can_wait = True


def region(draw: Callable[P, Element]) -> Callable[P, Region]:
    """For a function that draws one element from its arguments alone. Regions may nest.

    The arguments are compared with those of the last page, which is quickest when they are the same
    objects. So pass immutable values, only those that are needed, and never the world or a drawn node.
    """
    return lambda *args, **kwargs: Region(draw, args, kwargs)


def list_item(draw: Callable[P, Element]) -> Callable[P, Region]:
    """A region that is one `li` of many. After the effect `Gradually`, it may wait for a later frame."""
    return lambda *args, **kwargs: ListItem(draw, args, kwargs)


class Frame(NamedTuple):
    """A page with a mark for each region, and the regions that the last frame did not have, by number."""

    html: str
    fresh: Mapping[int, str]


class _Drawn(NamedTuple):
    call: Region
    number: int
    inner: list["_Drawn"]
    whole: bool  # no list item inside it is waiting


class Renderer:
    """Remembers the regions of the last frame, as morph.js does."""

    def __init__(self) -> None:
        self._numbers = count()
        self._last: dict[Callable[..., Element], list[_Drawn]] = {}
        self._found: list[_Drawn] = []
        self._fresh: dict[int, str] = {}
        self._items_left: int | None = None
        self.waiting = 0  # list items that the last frame left empty

    def frame(self, page: Node, most_items: int | None = None) -> Frame:
        """`most_items` limits how many list items are drawn afresh."""
        self._found, self._fresh, self._items_left, self.waiting = [], {}, most_items, 0
        outer = _drawing.set(self)
        try:
            html = str(h.fragment[page])
        finally:
            _drawing.reset(outer)
        self._last = {}
        self._remember(self._found)
        return Frame(html, self._fresh)

    def _remember(self, regions: list[_Drawn]) -> None:
        for drawn in reversed(regions):
            if drawn.whole:
                self._last.setdefault(drawn.call.draw, []).append(drawn)
            self._remember(drawn.inner)

    def mark_for(self, call: Region) -> str:
        drawn = self._earlier(call)
        if not drawn and call.can_wait and self._items_left is not None:
            if not self._items_left:
                self.waiting += 1
                return _WAITING
            self._items_left -= 1
        drawn = drawn or self._draw(call)
        self._found.append(drawn)
        return f"<!--region {drawn.number}-->"

    def _earlier(self, call: Region) -> _Drawn | None:
        # The first on the page is last in the list, so an unchanged list takes one comparison an item.
        earlier = self._last.get(call.draw, [])
        for at in range(len(earlier) - 1, -1, -1):
            if earlier[at].call.args == call.args and earlier[at].call.kwargs == call.kwargs:
                return earlier.pop(at)
        return None

    def _draw(self, call: Region) -> _Drawn:
        number, waiting = next(self._numbers), self.waiting
        outer, self._found = self._found, []
        self._fresh[number] = str(call.draw(*call.args, **call.kwargs))
        inner, self._found = self._found, outer
        return _Drawn(call, number, inner, self.waiting == waiting)


def expanded(html: str, regions: Mapping[int, str]) -> str:
    return _MARK.sub(lambda mark: expanded(regions[int(mark[1])], regions), html)
