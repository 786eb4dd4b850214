"""Every save type of the app, for the backup and the Saves screen."""

from typing import Any

from storytable_web.kit.storage.save_types import SaveType
from storytable_web.kit.storage.settings import SETTINGS
from storytable_web.storytime import storage
from storytable_web.storytime.solo import storage as solo
from storytable_web.storytime.storybook import storage as storybook
from storytable_web.storytime.together.storage import LESSONS
from storytable_web.storytime.workshop import storage as workshop
from storytable_web.u.adventures import storage as adventures
from storytable_web.u.storage import CAMPAIGNS

_ALL: tuple[SaveType[Any], ...] = (
    SETTINGS,
    *storage.SAVE_TYPES,
    *solo.SAVE_TYPES,
    *storybook.SAVE_TYPES,
    LESSONS,
    *workshop.SAVE_TYPES,
    CAMPAIGNS,
    *adventures.SAVE_TYPES,
)
SAVE_TYPES = {save_type.name: save_type for save_type in _ALL}
