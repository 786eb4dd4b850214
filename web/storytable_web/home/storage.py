"""Every shelf of the app, for the backup and the Saves screen."""

from typing import Any

from storytable_web.kit.settings import SETTINGS
from storytable_web.kit.shelf import Shelf
from storytable_web.storytime import storage
from storytable_web.storytime.solo import storage as solo
from storytable_web.storytime.storybook import storage as storybook
from storytable_web.storytime.together.storage import LESSONS
from storytable_web.storytime.workshop import storage as workshop
from storytable_web.u.adventures import storage as adventures
from storytable_web.u.storage import CAMPAIGNS

_ALL: tuple[Shelf[Any], ...] = (
    SETTINGS,
    *storage.SHELVES,
    *solo.SHELVES,
    *storybook.SHELVES,
    LESSONS,
    *workshop.SHELVES,
    CAMPAIGNS,
    *adventures.SHELVES,
)
SHELVES = {shelf.name: shelf for shelf in _ALL}
