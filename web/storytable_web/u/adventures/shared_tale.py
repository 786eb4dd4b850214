"""A tale that came in a link."""

from storytable_web.kit.links import unpack
from storytable_web.kit.runtime.screen import Screen
from storytable_web.u.adventures.storage import TALE
from storytable_web.u.adventures.tale import Reading, view

SCREEN = Screen(lambda world, code: Reading(TALE.load(unpack(code))), view)
