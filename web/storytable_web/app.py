"""Which screens answer which routes, and what must be loaded for them."""

from collections.abc import Callable
from importlib import import_module

from storytable_web.kit.host import Host
from storytable_web.kit.loop import Area, Loop, print_fault
from storytable_web.kit.screen import Routes
from storytable_web.kit.still_host import StillHost

PRERENDERED = ("/", "/about", "/storytime/new", "/storytime/rules", "/u/rules")


def _area(module: str, *bundles: str) -> Area:
    def routes() -> Routes:
        found: Routes = import_module(f"storytable_web.{module}").ROUTES
        return found

    return Area(bundles, routes)


# By the first part of the route.
AREAS = {
    "": _area("home.routes"),
    "storytime": _area("storytime.routes", "storytime"),
    "storybook": _area("storytime.storybook.routes", "storytime"),
    "decks": _area("storytime.workshop.routes", "storytime", "deckfiles"),
    "u": _area("u.routes", "u"),
    "adventure": _area("home.adventure", "storytime", "u"),
    "saves": _area("home.saves", "storytime", "u"),
}


def area_of(route: str) -> Area:
    return AREAS.get(route.strip("/").partition("/")[0], AREAS[""])


def start(host: Host, report: Callable[[Exception], None] = print_fault) -> Loop:
    return Loop(host, area_of, report)


def prerendered() -> dict[str, str]:
    """The screens that show before Python has started, as a first-time visitor gets them."""
    pages = {}
    for route in PRERENDERED:
        host = StillHost()
        start(host, _raise).visit(route)
        pages[route] = host.html
    return pages


def _raise(error: Exception) -> None:
    raise error
