"""A shelf is all the stored documents of one format.

Each is its format's JSON with a `stored` member in front. Lists are made from that member alone, so they
need neither a whole parse nor the game's code.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from storytable.documents import Format, to_json

T = TypeVar("T")

LAST_MOMENT = 2**45
_FRONT = '{"stored":'
_MOST_LABEL = 200
_decode_at = json.JSONDecoder().raw_decode


class Label(NamedTuple):
    """How a document shows in lists. `done` keeps it off the home screen's list of things to continue."""

    title: str
    detail: str = ""
    done: bool = False


@dataclass(frozen=True, eq=False)
class Shelf(Generic[T]):
    """All the documents of one format."""

    name: str
    format: Format[T]
    label: Callable[[T], Label]
    join: Callable[[T, T], T] | None = None  # of ours and a backup's, where neither should replace the other

    def key(self, id: str) -> str:
        return f"{self.name}:{id}"

    def text_of(self, value: T, now: int) -> str:
        title, detail, done = self.label(value)
        stored = {"at": now, "title": title[:_MOST_LABEL], "detail": detail[:_MOST_LABEL], "done": done}
        return f"{_FRONT}{to_json(stored)},{self.format.dump(value)[1:]}"


class Entry(NamedTuple):
    id: str
    at: int  # when it was last saved
    title: str
    detail: str
    done: bool


def entry_of(key: str, text: str) -> Entry:
    id = key.partition(":")[2]
    try:
        stored = _decode_at(text, len(_FRONT))[0] if text.startswith(_FRONT) else None
    except (ValueError, RecursionError):
        stored = None
    match stored:
        case {"at": int(at), "title": str(title), "detail": str(detail), "done": bool(done)}:
            if 0 <= at <= LAST_MOMENT:
                return Entry(id, at, title.encode(errors="replace").decode(), detail, done)
    return Entry(id, 0, "Untitled", "", False)
