"""Long lists, a page at a time."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

import htpy as h
from htpy import Element, Node

from storytable.language import tr
from storytable_web.kit.runtime.messages import Input
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.widgets.controls import icon_button

T = TypeVar("T")


def _page_of(number: int, pages: int) -> str:
    return tr("Page {number} of {pages}", number=number, pages=pages)


class Steps(NamedTuple):
    """What a pager's buttons and pages are called."""

    first: str
    previous: str
    next: str
    last: str
    place: Callable[[int, int], str] = _page_of


def steps_through(label: str) -> Steps:
    """`label` names the list, as a heading would."""
    return Steps(
        tr("{label}: first page", label=label),
        tr("{label}: previous page", label=label),
        tr("{label}: next page", label=label),
        tr("{label}: last page", label=label),
    )


class Paged(Generic[T]):
    """Page `number` of a list, from 0, or the nearest page that there is."""

    def __init__(self, everything: Sequence[T], number: int, size: int) -> None:
        self.pages = max(1, -(-len(everything) // size))
        self.number = max(0, min(number, self.pages - 1))
        self.start = self.number * size
        self.items = everything[self.start : self.start + size]

    def pager(self, message: Input[int], steps: Steps) -> Node:
        """Its buttons send the number of the page to show."""
        return _pager(self.number, self.pages, message, steps) if self.pages > 1 else None


@region
def _pager(number: int, pages: int, message: Input[int], steps: Steps) -> Element:
    def step(symbol: str, which: str, name: str, to: int) -> Node:
        to = max(0, min(to, pages - 1))
        id = f"{message.id}-{which}"
        return icon_button(symbol, name, message.given(to), id=id, blocked=to == number, repeat=True)

    far = pages > 3
    return h.div(class_="pager")[
        far and step("chevrons-left", "first", steps.first, 0),
        step("chevron-left", "previous", steps.previous, number - 1),
        h.span(role="status")[steps.place(number + 1, pages)],
        step("chevron-right", "next", steps.next, number + 1),
        far and step("chevrons-right", "last", steps.last, pages - 1),
    ]
