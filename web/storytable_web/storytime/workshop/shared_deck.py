"""The screen that a deck's link opens."""

from storytable_web.kit.runtime.screen import Screen, World
from storytable_web.storytime import deckfiles as df
from storytable_web.storytime.workshop.import_deck.model import Import, Origin
from storytable_web.storytime.workshop.import_deck.update import previewing
from storytable_web.storytime.workshop.import_deck.view import view


def _open(world: World, code: str) -> Import:
    return previewing(Import(origin=Origin.LINK), df.read_link(code))


SCREEN = Screen(_open, view)
