"""Documents in localStorage, one to a key: `storytable:TYPE:ID`."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeVar

from storytable.documents import BadDocument
from storytable_web.kit.storage.save_types import History, SaveEntry, SaveType, entry_of, history_of

T = TypeVar("T")

PREFIX = "storytable:"
_RUNS_KEPT = 16


class Storage(Protocol):
    def names(self) -> list[str]: ...
    def get(self, name: str) -> str | None: ...
    def remove(self, name: str) -> None: ...

    def size_outside(self, prefix: str) -> int:
        """Of all the names that start otherwise, with their values."""

    def under(self, prefix: str) -> dict[str, str]:
        """Many values at once, by the start of their names. It may leave some for `get`."""

    def put(self, name: str, text: str) -> bool:
        """False if there is no room. The old value then stays whole."""


class Store:
    """Screens only read. They write with the `Save` and `Delete` effects."""

    def __init__(self, storage: Storage | None) -> None:
        self._storage = storage
        self._texts: dict[str, str | None] = {}  # as this tab last saw them
        self._values: dict[str, Any] = {}  # or the error that reading gave
        self._summaries: dict[str, dict[Callable[[str, str], Any], dict[str, Any]]] = {}
        self.unsaved: dict[str, str] = {}  # kept in memory only
        self._waiting: set[str] = set()  # the unsaved that found no room
        self._histories: dict[str, History] = {}  # of the documents that this tab saved last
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

    def free_key(self, key: str, word: str) -> str:
        """A key for a copy, beside the original."""
        while self.latest_text(key) is not None:
            key += f"-{word}"
        return key

    def used_by_others(self) -> int:
        """Characters stored by other sites of the same origin."""
        storage = self._storage
        return storage.size_outside(PREFIX) if storage else 0

    def waiting_text(self, key: str) -> str | None:
        """What has found no room so far."""
        return self.unsaved[key] if key in self._waiting else None

    def text(self, key: str) -> str | None:
        return self.unsaved.get(key) or self.stored_text(key)

    def latest_text(self, key: str) -> str | None:
        """Like `text`, but an unreadable document comes before what stands in for it in memory."""
        return self.text(key) if key in self._waiting else self.stored_text(key) or self.text(key)

    def stored_text(self, key: str) -> str | None:
        if key not in self._texts:
            self._texts[key] = self._fetch(key)
        return self._texts[key]

    def summaries(self, type_name: str, summarise: Callable[[str, str], T]) -> Mapping[str, T]:
        """By key: what `summarise` makes of each document's key and text. Each is worked out only once."""
        made = self._summaries.setdefault(type_name, {})
        if summarise not in made:
            start = f"{type_name}:"
            keys = [key for key in self.all_keys() if key.startswith(start)]
            if self._storage and not self._texts.keys() >= set(keys):
                texts = self._storage.under(PREFIX + start)
                self._texts = {name[len(PREFIX) :]: text for name, text in texts.items()} | self._texts
            made[summarise] = {key: summarise(key, self.text(key) or "") for key in keys}
        return made[summarise]

    def entries(self, type_name: str) -> list[SaveEntry]:
        """Newest first, readable or not. Quick enough to call in a view."""
        return sorted(self.summaries(type_name, entry_of).values(), key=lambda entry: -entry.at)

    def get(self, save_type: SaveType[T], id: str) -> T | None:
        """None if there is no such document. Raises if there is one that cannot be read."""
        key = save_type.key(id)
        self.touched.add(key)
        if key not in self._values:
            text = self.text(key)
            try:
                self._values[key] = None if text is None else save_type.format.load(text)
            except BadDocument as error:
                self._values[key] = error
        value: T | BadDocument | None = self._values[key]
        if isinstance(value, BadDocument):
            raise type(value)(str(value))
        return value

    def need(self, save_type: SaveType[T], id: str) -> T:
        """For a screen's `open`: the loop explains a document that is gone or cannot be read."""
        value = self.get(save_type, id)
        if value is None:
            raise BadDocument(
                f"There is no such {save_type.format.noun} on this device. It may have been deleted."
            )
        return value

    def readable(self, save_type: SaveType[T], id: str) -> T | None:
        try:
            return self.get(save_type, id)
        except BadDocument:
            return None

    def unreadable(self, keys: set[str]) -> str:
        """The first of these documents that reading has failed on, if any."""
        return min((key for key in keys if isinstance(self._values.get(key), BadDocument)), default="")

    def is_stale(self, key: str) -> bool:
        """Whether another tab has changed a document since this one read it."""
        return key in self._texts and self._texts[key] != self._fetch(key)

    def is_gone(self, key: str) -> bool:
        return self._fetch(key) is None

    def forget(self, key: str | None) -> None:
        """Read a document afresh, or all of them."""
        for each in list(self._texts) if key is None else [key]:
            self._texts.pop(each, None)
            self._values.pop(each, None)
            self._histories.pop(each, None)
            if key is not None:
                self.unsaved.pop(each, None)
                self._waiting.discard(each)
        self._summaries.clear()

    def save(self, save_type: SaveType[T], id: str, value: T, now: int) -> None:
        key = save_type.key(id)
        if history := self._histories.get(key):
            first, last = history[-1]
            history = (*history[:-1], (first, max(now, last + 1)))
        else:
            history = (*history_of(self.text(key) or ""), (now, now))[-_RUNS_KEPT:]
        held: Any = self._values.get(key)
        text = None if held is None or isinstance(held, BadDocument) else self.text(key)
        before = (held, text) if text else None
        self.put(
            key, save_type.text_of(value, now, history, before), in_memory=self._is_protected(save_type, id)
        )
        self._values[key], self._histories[key] = value, history

    def put(self, key: str, text: str | None, in_memory: bool = False) -> None:
        self._values.pop(key, None)
        self._histories.pop(key, None)
        self.unsaved.pop(key, None)
        if text is None:
            self._remove(key)
        elif in_memory or not self._write(key, text):
            self.unsaved[key] = text
        made = self._summaries.get(key.partition(":")[0], {})
        for summarise, before in made.items():
            # A new mapping, so that a `memo` of it sees the change.
            after = made[summarise] = dict(before)
            after.pop(key, None)
            if text is not None:
                after[key] = summarise(key, text)

    def _is_protected(self, save_type: SaveType[T], id: str) -> bool:
        # What could not be read is never overwritten.
        key = save_type.key(id)
        if key in self.unsaved:
            return key not in self._waiting
        return self.stored_text(key) is not None and self.readable(save_type, id) is None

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

    def retry(self, only: str = "") -> None:
        """Write what found no room before, in case there is some now."""
        for key in (
            self._waiting & {only} if only else sorted(self._waiting, key=lambda key: "deleted:" in key)
        ):
            if not self.is_stale(key) and self._write(key, self.unsaved[key]):
                del self.unsaved[key]
