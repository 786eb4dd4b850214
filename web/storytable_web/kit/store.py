"""Documents in localStorage, one to a key: `storytable:SHELF:ID`.

Each value is its format's JSON with a `stored` member in front. Lists are made from that member alone, so
they need neither a whole parse nor the game's code.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from storytable.documents import BadDocument, Field, Format, to_json
from storytable_web.kit.host import Storage

T = TypeVar("T")

PREFIX = "storytable:"
_FRONT = '{"stored":'
_MOST_LABEL = 200
LAST_MOMENT = 2**45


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


class Entry(NamedTuple):
    id: str
    at: int  # when it was last saved
    title: str
    detail: str
    done: bool


def entry_of(key: str, text: str) -> Entry:
    id = key.partition(":")[2]
    try:
        front = text[len(_FRONT) : 6 * _MOST_LABEL] if text.startswith(_FRONT) else ""
        stored = Field(json.JSONDecoder().raw_decode(front)[0])
        at = stored["at"].integer(0, LAST_MOMENT)
        return Entry(id, at, stored["title"].text(), stored["detail"].text(), stored["done"].flag())
    except (ValueError, RecursionError, BadDocument):
        return Entry(id, 0, "Untitled", "", False)


class Store:
    """Screens only read. They write with the `Save` and `Delete` effects."""

    def __init__(self, storage: Storage | None) -> None:
        self._storage = storage
        self._texts: dict[str, str | None] = {}  # as this tab last saw them
        self._values: dict[str, Any] = {}  # or the error that reading gave
        self._entries: dict[str, dict[str, Entry]] = {}
        self.unsaved: dict[str, str] = {}  # kept in memory only
        self._waiting: set[str] = set()  # the unsaved that found no room
        self.touched: set[str] = set()

    @property
    def lasts(self) -> bool:
        return self._storage is not None

    @property
    def full(self) -> bool:
        return bool(self._waiting)

    def all_keys(self) -> list[str]:
        names = self._storage.names() if self._storage else []
        return sorted({*[name[len(PREFIX) :] for name in names if name.startswith(PREFIX)], *self.unsaved})

    def text(self, key: str) -> str | None:
        return self.unsaved.get(key) or self.stored_text(key)

    def truest_text(self, key: str) -> str | None:
        """Like `text`, but an unreadable document comes before what stands in for it in memory."""
        return self.text(key) if key in self._waiting else self.stored_text(key) or self.text(key)

    def stored_text(self, key: str) -> str | None:
        if key not in self._texts:
            self._texts[key] = self._fetch(key)
        return self._texts[key]

    def entries(self, shelf_name: str) -> list[Entry]:
        """Newest first, readable or not. Quick enough to call in a view."""
        if shelf_name not in self._entries:
            keys = [key for key in self.all_keys() if key.partition(":")[0] == shelf_name]
            self._entries[shelf_name] = {key: entry_of(key, self.text(key) or "") for key in keys}
        return sorted(self._entries[shelf_name].values(), key=lambda entry: -entry.at)

    def get(self, shelf: Shelf[T], id: str) -> T | None:
        """None if there is no such document. Raises if there is one that cannot be read."""
        key = shelf.key(id)
        self.touched.add(key)
        if key not in self._values:
            text = self.text(key)
            try:
                self._values[key] = None if text is None else shelf.format.load(text)
            except BadDocument as error:
                self._values[key] = error
        value: T | BadDocument | None = self._values[key]
        if isinstance(value, BadDocument):
            raise type(value)(str(value))
        return value

    def need(self, shelf: Shelf[T], id: str) -> T:
        """For a screen's `open`: the loop explains a document that is gone or cannot be read."""
        value = self.get(shelf, id)
        if value is None:
            raise BadDocument(
                f"There is no such {shelf.format.noun} on this device. It may have been deleted."
            )
        return value

    def readable(self, shelf: Shelf[T], id: str) -> T | None:
        try:
            return self.get(shelf, id)
        except BadDocument:
            return None

    def unreadable(self, keys: set[str]) -> str:
        """The first of these documents that reading has failed on, if any."""
        return min((key for key in keys if isinstance(self._values.get(key), BadDocument)), default="")

    def is_stale(self, key: str) -> bool:
        """Whether another tab has changed a document since this one read it."""
        return key in self._texts and self._texts[key] != self._fetch(key)

    def forget(self, key: str | None) -> None:
        """Read a document afresh, or all of them."""
        for each in list(self._texts) if key is None else [key]:
            self._texts.pop(each, None)
            self._values.pop(each, None)
            if key is not None:
                self.unsaved.pop(each, None)
                self._waiting.discard(each)
        self._entries.clear()

    def save(self, shelf: Shelf[T], id: str, value: T, now: int) -> None:
        key = shelf.key(id)
        title, detail, done = shelf.label(value)
        stored = {"at": now, "title": title[:_MOST_LABEL], "detail": detail[:_MOST_LABEL], "done": done}
        text = f"{_FRONT}{to_json(stored)},{shelf.format.dump(value)[1:]}"
        self.put(key, text, in_memory=self._is_protected(shelf, id))
        self._values[key] = value

    def put(self, key: str, text: str | None, in_memory: bool = False) -> None:
        self._values.pop(key, None)
        self.unsaved.pop(key, None)
        if text is None:
            self._remove(key)
        elif in_memory or not self._write(key, text):
            self.unsaved[key] = text
        entries = self._entries.get(key.partition(":")[0], {})
        entries.pop(key, None)
        if text is not None:
            entries[key] = entry_of(key, text)

    def _is_protected(self, shelf: Shelf[T], id: str) -> bool:
        # What could not be read is never overwritten.
        key = shelf.key(id)
        if key in self.unsaved:
            return key not in self._waiting
        return self.stored_text(key) is not None and self.readable(shelf, id) is None

    def _fetch(self, key: str) -> str | None:
        return self._storage.get(PREFIX + key) if self._storage else None

    def _write(self, key: str, text: str) -> bool:
        if self._storage is None:
            return False
        if not self._storage.put(PREFIX + key, text):
            self._waiting.add(key)
            return False
        self._texts[key] = text
        self._waiting.discard(key)
        return True

    def _remove(self, key: str) -> None:
        self._texts[key] = None
        self._waiting.discard(key)
        if self._storage:
            self._storage.remove(PREFIX + key)

    def retry(self) -> None:
        """Write what found no room before, in case there is some now."""
        for key in list(self._waiting):
            if not self.is_stale(key) and self._write(key, self.unsaved[key]):
                del self.unsaved[key]
