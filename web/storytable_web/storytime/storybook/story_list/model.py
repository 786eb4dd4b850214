"""What is being looked for, and what has been ticked."""

from typing import NamedTuple

from storytable_web.kit.storage.store import Store
from storytable_web.kit.widgets.paging import Paged
from storytable_web.storytime.storybook.routes import EVERYTHING, Filter
from storytable_web.storytime.storybook.search import find

PER_PAGE = 12


class StoryList(NamedTuple):
    wanted: Filter = EVERYTHING
    page: int = 0
    chosen: frozenset[str] | None = None  # while choosing for a booklet

    def paged(self, store: Store) -> Paged[str]:
        return Paged(find(store, self.wanted), self.page, PER_PAGE)
