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
_drawing: ContextVar["Renderer | None"] = ContextVar("drawing", default=None)


class Region:
    """A call that is put off until the page is drawn, and then perhaps not made at all."""

    __slots__ = ("args", "draw", "kwargs")

    def __init__(self, draw: Callable[..., Element], args: tuple[object, ...], kwargs: dict[str, object]):
        self.draw, self.args, self.kwargs = draw, args, kwargs

    def __html__(self) -> str:
        renderer = _drawing.get()
        return renderer.mark_for(self) if renderer else str(self.draw(*self.args, **self.kwargs))


def region(draw: Callable[P, Element]) -> Callable[P, Region]:
    """For a function that draws one element from its arguments alone. Regions may nest.

    The arguments are compared with those of the last page, which is quickest when they are the same
    objects. So pass immutable values, only those that are needed, and never the world or a drawn node.
    """
    return lambda *args, **kwargs: Region(draw, args, kwargs)


class Frame(NamedTuple):
    """A page with a mark for each region, and the regions that the last frame did not have, by number."""

    html: str
    fresh: Mapping[int, str]


class _Drawn(NamedTuple):
    call: Region
    number: int
    inner: list["_Drawn"]


class Renderer:
    """Remembers the regions of the last frame, as morph.js does."""

    def __init__(self) -> None:
        self._numbers = count()
        self._last: dict[Callable[..., Element], list[_Drawn]] = {}
        self._found: list[_Drawn] = []
        self._fresh: dict[int, str] = {}

    def frame(self, page: Node) -> Frame:
        self._found, self._fresh = [], {}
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
            self._last.setdefault(drawn.call.draw, []).append(drawn)
            self._remember(drawn.inner)

    def mark_for(self, call: Region) -> str:
        drawn = self._earlier(call) or self._draw(call)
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
        drawn = _Drawn(call, next(self._numbers), [])
        outer, self._found = self._found, drawn.inner
        self._fresh[drawn.number] = str(call.draw(*call.args, **call.kwargs))
        self._found = outer
        return drawn


def expanded(html: str, regions: Mapping[int, str]) -> str:
    return _MARK.sub(lambda mark: expanded(regions[int(mark[1])], regions), html)
