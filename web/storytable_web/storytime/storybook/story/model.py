"""The story being read, and its dialogs."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from storytable_web.kit.runtime.routes import Route
from storytable_web.storytime.show import ShowModel
from storytable_web.storytime.storybook.routes import EVERYTHING, Filter
from storytable_web.storytime.storybook.storage import Kept


class Way(Enum):
    """For a story to leave by the clipboard."""

    LINK = "link"
    TEXT = "text"
    BLOG = "blog"


class Sharing(NamedTuple):
    way: Way
    text: str


class Renaming(NamedTuple):
    pass


@dataclass(frozen=True)
class Reading(ShowModel[Sharing | Renaming]):
    """`id` is empty for a story from a link. `newer` and `older` are its neighbours in the list."""

    kept: Kept
    id: str = ""
    wanted: Filter = EVERYTHING
    newer: str = ""
    older: str = ""
    origin: Route | None = None  # the game whose Share led here
    names: bool = False  # the players' names leave with it
