"""Long lists, a page at a time."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

import htpy as h
from htpy import Element, Node

from storytable_web.kit.runtime.messages import Input
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.widgets.controls import icon_button

T = TypeVar("T")


class Steps(NamedTuple):
    """What a pager's buttons and pages are called."""

    first: str
    previous: str
    next: str
    last: str
    noun: str = "Page"


def steps_through(things: str, noun: str = "Page") -> Steps:
    first, previous, next, last = [
        f"{which} {noun.lower()} of {things}" for which in ("First", "Previous", "Next", "Last")
    ]
    return Steps(first, previous, next, last, noun)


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
        h.span(role="status")[f"{steps.noun} {number + 1:,} of {pages:,}"],
        step("chevron-right", "next", steps.next, number + 1),
        far and step("chevrons-right", "last", steps.last, pages - 1),
    ]
