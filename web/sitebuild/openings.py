"""Openings, the first screens of games, and a few other screens, drawn ahead to be used while Python loads.

An opening is a small file that holds the screen, what it becomes after each tap that only picks something
up or puts it back, and its pictures. js/openings.js shows them, and knows nothing of any game.
"""

import json
import re
import zlib
from collections.abc import Callable, Iterator
from html import unescape
from itertools import product
from typing import Any, NamedTuple

from sitebuild import languages, pictures
from sitebuild.tools import Files, digest
from storytable.u.adventures.built_in import offered_keys
from storytable_web import app
from storytable_web.home.routes import ABOUT
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.device import Device
from storytable_web.kit.runtime.loop import Loop
from storytable_web.kit.runtime.memory_host import MemoryHost
from storytable_web.kit.runtime.messages import read_message
from storytable_web.kit.runtime.routes import HOME, Route, match_route
from storytable_web.kit.runtime.routes import SETTINGS as SETTINGS_ROUTE
from storytable_web.kit.runtime.screen import Step, World
from storytable_web.kit.storage.all_or_none import PREFIX
from storytable_web.kit.storage.save_types import SaveType
from storytable_web.kit.storage.settings import SETTINGS, Settings
from storytable_web.storytime import routes as storytime
from storytable_web.storytime.solo.storage import PROGRESS
from storytable_web.storytime.storage import GAMES, HIDDEN, TOLD
from storytable_web.storytime.table import update as table
from storytable_web.u import routes as u
from storytable_web.u.adventures import routes as adventures
from storytable_web.u.adventures.storage import RUNS

PRERENDERED = (HOME, ABOUT, storytime.SETUP, storytime.RULES, u.RULES)
# The members of Device that the banner depends on, and whether there is any storage.
FACTS = ("stores", "embedded", "can_open_tab", "safari", "other_origin")
_MESSAGE = re.compile(r'data-(?:tap|drag|escape)="([^"]*)"')


class Opening(NamedTuple):
    """A visit to one of `routes` goes to a random variant, whose page must not depend on `world.seed`."""

    routes: tuple[Route, ...]
    variants: tuple[Route, ...]
    unless_stored: tuple[SaveType[Any], ...]  # with any save of these, Python might show something else
    answered: tuple[Callable[..., object], ...] = ()  # handlers that save nothing and reveal nothing


_FIRST_SCENES = [adventures.START, *[Route(f"{adventures.START}/{key}") for key in offered_keys()]]
OPENINGS = (
    Opening(
        (storytime.QUICK, storytime.RESUME),
        storytime.FIRST_DEALS,
        (GAMES, PROGRESS, HIDDEN, TOLD, SETTINGS),
        (table.choose, table.pick_up, table.put_back),
    ),
    *[Opening((), (route,), (RUNS, SETTINGS)) for route in _FIRST_SCENES],
)


def _raise_fault(error: Exception) -> None:
    raise error


def prerendered() -> dict[str, str]:
    """The screens that show before Python has started, as a first-time visitor gets them."""
    return {route: _Host(route, languages=languages.names()).html for route in PRERENDERED}


class _Host(MemoryHost):
    """A new device that has just gone to a route."""

    def __init__(self, route: Route, stores: bool = True, **facts: Any) -> None:
        super().__init__()
        self.storage, self.device = self.storage if stores else None, Device("{address}", **facts)
        self.loop: Loop = app.start(self, _raise_fault)
        self.loop.visit(route)

    def perform(self, effect: fx.HostEffect) -> None:
        if isinstance(effect, fx.Go):
            self.loop.visit(effect.route)

    def page_of(self, model: object, embedded: bool) -> str:
        self.loop.model, self.device = model, self.device._replace(embedded=embedded)
        self.loop.device_changed()
        return self.html


def banners() -> dict[str, str]:
    """By the facts that hold."""
    found = {}
    for values in product((False, True), repeat=len(FACTS)):
        facts = dict(zip(FACTS, values, strict=True))
        if banner := re.match(r'<aside id="banner".*?</aside>', _Host(SETTINGS_ROUTE, **facts).html):
            found[" ".join([name for name in FACTS if facts[name]])] = banner[0]
    return found


def drawn(opening: Opening, variant: Route) -> dict[str, Any]:
    """`taps` has, for each page, the messages that are answered: the next page, and what takes the focus."""
    host = _Host(variant)
    world = World(host.loop.store, host.device, Settings(), 0, 0, host.minutes_ahead)
    models, pages, taps = [host.loop.model], list[str](), []

    def answers(model: object, page: str) -> Iterator[tuple[str, tuple[int, str]]]:
        for attribute in map(unescape, _MESSAGE.findall(page)):
            handler, arguments = read_message(attribute)
            if handler in opening.answered:
                result = handler(model, world, *arguments)
                step = result if isinstance(result, Step) else Step(result)
                if step.model not in models:
                    models.append(step.model)
                focus = [effect.id for effect in step.effects if isinstance(effect, fx.Focus)]
                yield attribute, (models.index(step.model), focus[-1] if focus else "")

    for model in models:  # It grows as the taps lead to more.
        pages.append(host.page_of(model, embedded=False))
        taps.append(dict(answers(model, pages[-1])))
    framed = [host.page_of(model, embedded=True) for model in models]
    return {"title": host.title, "pages": pages, "framed": framed, "taps": taps}


def _bundles(route: Route) -> tuple[str, ...]:
    found = match_route(app.ROUTES, route)
    return app.ROUTES[found[0]].bundles if found else ()


def build(picture_sheet: bytes) -> tuple[Files, list[dict[str, Any]]]:
    """The files by their paths, and what the page needs to find them."""
    shared = {"facts": FACTS, "banners": banners()}
    rules = pictures.rules_by_class(picture_sheet)
    site: Files = {}
    listed = []
    for opening in OPENINGS:
        files = []
        for variant in opening.variants:
            content = drawn(opening, variant)
            classes = set(" ".join(re.findall(r'class="([^"]*)"', "".join(content["pages"]))).split())
            content["styles"] = "".join([rules[name] for name in sorted(classes & rules.keys())])
            files.append(
                zlib.compress(json.dumps(content | shared | {"bundles": _bundles(variant)}).encode())
            )
        folder = f"openings-{digest(*files)[:10]}/"
        site |= {f"{folder}{number}.bin": content for number, content in enumerate(files)}
        unless = [PREFIX + save_type.key("") for save_type in opening.unless_stored]
        listed.append(
            {"routes": opening.routes, "variants": opening.variants, "folder": folder, "unless": unless}
        )
    return site, listed
