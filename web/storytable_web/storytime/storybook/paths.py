"""The storybook's addresses. They carry a search or a selection, so that Back returns to it."""

from collections.abc import Iterable

from storytable.documents import Field, parse_json, to_json
from storytable_web.kit.links import pack, unpack
from storytable_web.storytime.storybook.finding import EVERYTHING, MAX_QUERY, Filter

BOOK = "/storybook"
MAX_CHOSEN = 100


def _ending(id: str, wanted: Filter) -> str:
    if wanted == EVERYTHING:
        return id
    among = "favourites" if wanted.favourites else "all"
    return f"{id}/{among}/{pack(wanted.query)}" if wanted.query else f"{id}/{among}"


def story_route(id: str, wanted: Filter = EVERYTHING) -> str:
    return f"{BOOK}/story/{_ending(id, wanted)}"


def list_route(id: str, wanted: Filter) -> str:
    """The list, open at one story."""
    return f"{BOOK}/at/{_ending(id, wanted)}"


def read_place(rest: str) -> tuple[str, Filter]:
    id, among, code, *_ = [*rest.split("/"), "", ""]
    return id, Filter(unpack(code)[:MAX_QUERY] if code else "", among == "favourites")


def choosing_route(ids: Iterable[str]) -> str:
    return f"{BOOK}/choose/{pack(to_json(sorted(ids)))}"


def booklet_route(ids: Iterable[str]) -> str:
    return f"{BOOK}/booklet/{pack(to_json(sorted(ids)))}"


def read_chosen(code: str) -> frozenset[str]:
    return frozenset(Field(parse_json(unpack(code))).each(Field.text, most=MAX_CHOSEN))
