"""The storybook's addresses. They carry a search or a selection, so that Back returns to it."""

from collections.abc import Iterable
from typing import NamedTuple

from storytable.documents import Field, parse_json, to_json
from storytable_web.kit.links import pack, unpack
from storytable_web.kit.runtime.routes import Route, Routes, Target

BOOK = Route("/storybook")
MAX_CHOSEN = 100
MAX_QUERY = 100


class Filter(NamedTuple):
    query: str = ""
    favourites: bool = False


EVERYTHING = Filter()


def _filtered(route: str, wanted: Filter) -> Route:
    if wanted == EVERYTHING:
        return Route(route)
    among = "favourites" if wanted.favourites else "all"
    return Route(f"{route}/{among}/{pack(wanted.query)}" if wanted.query else f"{route}/{among}")


def story(id: str, wanted: Filter = EVERYTHING) -> Route:
    return _filtered(f"{BOOK}/story/{id}", wanted)


def list_at(id: str, wanted: Filter) -> Route:
    """The list, open at one story."""
    return _filtered(f"{BOOK}/at/{id}", wanted)


def choosing(ids: Iterable[str], wanted: Filter = EVERYTHING) -> Route:
    return _filtered(f"{BOOK}/choose/{pack(to_json(sorted(ids)))}", wanted)


def booklet(ids: Iterable[str]) -> Route:
    return Route(f"{BOOK}/booklet/{pack(to_json(sorted(ids)))}")


def shared(code: str) -> Route:
    return Route(f"{BOOK}/shared/{code}")


def leading_back(route: Route, origin: Route | None) -> Route:
    """A story or a booklet whose back arrow leads to `origin`."""
    return Route(f"{route}/from{origin}") if origin else route


def read_origin(rest: str) -> tuple[str, Route | None]:
    first, _, origin = rest.partition("/from/")
    return first, Route(f"/{origin}") if origin else None


def read_filtered(rest: str) -> tuple[str, Filter]:
    first, among, code, *_ = [*rest.split("/"), "", ""]
    return first, Filter(unpack(code)[:MAX_QUERY] if code else "", among == "favourites")


def read_chosen(code: str) -> frozenset[str]:
    return frozenset(Field(parse_json(unpack(code))).each(Field.text, most=MAX_CHOSEN))


_CODE = ("storytime",)
ROUTES: Routes = {
    BOOK: Target("storytime.storybook.story_list.view", _CODE),
    f"{BOOK}/*": Target("storytime.storybook.story_list.view", _CODE),
    story("*"): Target("storytime.storybook.story.view", _CODE),
    shared("*"): Target("storytime.storybook.story.from_link", _CODE),
    f"{BOOK}/booklet/*": Target("storytime.storybook.booklet", _CODE),
}
