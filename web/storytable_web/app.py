"""Every route, and the screens that are drawn ahead of time."""

from collections.abc import Callable

from storytable_web.home import routes as home
from storytable_web.kit.runtime.host import Host
from storytable_web.kit.runtime.loop import Loop, print_fault
from storytable_web.kit.runtime.memory_host import MemoryHost
from storytable_web.kit.runtime.routes import HOME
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
PRERENDERED = (HOME, home.ABOUT, storytime.SETUP, storytime.RULES, u.RULES)


def start(host: Host, report: Callable[[Exception], None] = print_fault) -> Loop:
    return Loop(host, ROUTES, report)


def prerendered() -> dict[str, str]:
    """The screens that show before Python has started, as a first-time visitor gets them."""
    pages: dict[str, str] = {}
    for route in PRERENDERED:
        host = MemoryHost()
        start(host, raise_fault).visit(route)
        pages[route] = host.html
    return pages


def raise_fault(error: Exception) -> None:
    raise error
