"""Every route."""

from collections.abc import Callable

from storytable_web.home import routes as home
from storytable_web.kit.runtime.host import Host
from storytable_web.kit.runtime.loop import Loop, print_fault
from storytable_web.storytime import routes as storytime
from storytable_web.storytime.printing import routes as printing
from storytable_web.storytime.storybook import routes as storybook
from storytable_web.storytime.workshop import routes as workshop
from storytable_web.u import routes as u
from storytable_web.u.adventures import routes as adventures
from storytable_web.u.editor import routes as editor

ROUTES = {
    **home.ROUTES,
    **storytime.ROUTES,
    **storybook.ROUTES,
    **workshop.ROUTES,
    **printing.ROUTES,
    **u.ROUTES,
    **adventures.ROUTES,
    **editor.ROUTES,
}


def start(host: Host, report: Callable[[Exception], None] = print_fault) -> Loop:
    return Loop(host, ROUTES, report)
