"""Long lists, a page at a time."""

from collections.abc import Sequence
from typing import Generic, TypeVar

import htpy as h
from htpy import Node

from storytable_web.kit.legacy import say
from storytable_web.kit.widgets import icon_button

T = TypeVar("T")


class Paged(Generic[T]):
    """Page `number` of a list, from 0, or the nearest page that there is."""

    def __init__(self, everything: Sequence[T], number: int, size: int) -> None:
        self.pages = max(1, -(-len(everything) // size))
        self.number = max(0, min(number, self.pages - 1))
        self.start = self.number * size
        self.items = everything[self.start : self.start + size]

    def pager(self, message: str, of: str, noun: str = "Page") -> Node:
        """Its buttons send `message` with the number of the page to show."""
        if self.pages == 1:
            return None

        def step(symbol: str, name: str, to: int) -> Node:
            to = max(0, min(to, self.pages - 1))
            return icon_button(
                symbol,
                f"{name} {noun.lower()} of {of}",
                say(message, to),
                id=f"{message}-{name.lower()}",
                blocked=to == self.number,
                repeat=True,
            )

        far = self.pages > 4
        return h.div(class_="pager")[
            far and step("chevrons-left", "First", 0),
            step("chevron-left", "Previous", self.number - 1),
            h.span(role="status")[f"{noun} {self.number + 1:,} of {self.pages:,}"],
            step("chevron-right", "Next", self.number + 1),
            far and step("chevrons-right", "Last", self.pages - 1),
        ]
