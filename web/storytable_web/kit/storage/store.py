"""Documents in localStorage, one to a key: `storytable:TYPE:ID`."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from storytable.documents import BadDocument
from storytable.language import tr
from storytable_web.kit.storage import all_or_none
from storytable_web.kit.storage.all_or_none import DELETED, PREFIX, Changes, Storage
from storytable_web.kit.storage.photos import PhotosOnce
from storytable_web.kit.storage.save_types import (
    History,
    SaveEntry,
    SaveType,
    as_copy,
    entry_of,
    history_of,
)

T = TypeVar("T")

_RUNS_KEPT = 16
_UNBEGUN_KEPT = 12


class Store:
    """Screens only read. They write with the `Save` and `Delete` effects.

    A step's changes are stored together or not at all. Those that find no room wait in memory, where screens
    see them, and a later step that changes one of the same documents waits with them.
    """

    def __init__(self, storage: Storage | None) -> None:
        self._storage = PhotosOnce(storage) if storage else None
        self._texts: dict[str, str | None] = {}  # as this tab last saw them
        self._values: dict[str, Any] = {}  # or the error that reading gave
        self._summaries: dict[str, dict[Callable[[str, str], Any], dict[str, Any]]] = {}
        self._in_memory: dict[str, str] = {}  # where there is no storage, or it holds something unreadable
        self._waiting: dict[str, str | None] = {}  # the changes that are not stored yet
        self._groups: list[set[str]] = []  # their keys, by what must be stored together
        self._step: dict[str, str | None] | None = None  # what the present step has changed, as it was
        self._step_saves = False  # so its moves cannot go ahead without it
        self._size_when_full = 0
        self._unbegun: dict[str, str] = {}  # that this tab has had open, so that Back still finds them
        self._histories: dict[str, History] = {}  # of the documents that this tab saved last
        self.touched: set[str] = set()
        self.held: set[str] = set()  # documents that the screen may have a copy of

    @property
    def lasts(self) -> bool:
        return self._storage is not None

    @property
    def full(self) -> bool:
        return bool(self._waiting)

    @property
    def unsaved(self) -> set[str]:
        """The keys of the changes that a reload would lose."""
        return {*self._in_memory, *self._waiting}

    def saved(self, *keys: str) -> bool:
        """Whether these documents, or else all of them, would be just the same after a reload."""
        return self.lasts and (self.unsaved.isdisjoint(keys) if keys else not self.unsaved)

    # Reading

    def all_keys(self) -> list[str]:
        names = self._storage.names() if self._storage else []
        keys = {*[name[len(PREFIX) :] for name in names if name.startswith(PREFIX)], *self.unsaved}
        return sorted(keys.difference([key for key, text in self._waiting.items() if text is None]))

    def free_key(self, key: str, word: str) -> str:
        """A key for a copy, beside the original."""
        while self.latest_text(key) is not None:
            key += f"-{word}"
        return key

    def used_by_others(self) -> int:
        """Characters stored by other sites of the same origin."""
        storage = self._storage
        return storage.size_outside(PREFIX) if storage else 0

    def has_room_for(self, photo: str) -> bool:
        return not self._storage or self._storage.has_room_for(photo)

    def waiting_text(self, key: str) -> str | None:
        """What has found no room so far."""
        return self._waiting.get(key)

    def text(self, key: str) -> str | None:
        return self._in_memory.get(key) or self.latest_text(key)

    def latest_text(self, key: str) -> str | None:
        """Like `text`, but an unreadable document comes before what stands in for it in memory."""
        if key in self._waiting:
            return self._waiting[key]
        stored = self.stored_text(key)
        return stored or self._in_memory.get(key, stored)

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
            text = self._unbegun.get(key) if self.text(key) is None else self.text(key)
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
            raise BadDocument(tr("There is no such save on this device. It may have been deleted."))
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

    def _fetch(self, key: str) -> str | None:
        return all_or_none.read(self._storage, key) if self._storage else None

    def forget(self, key: str | None) -> None:
        """Read a document afresh, or all of them."""
        for each in list(self._texts) if key is None else [key]:
            self._texts.pop(each, None)
            self._values.pop(each, None)
            self._histories.pop(each, None)
        if key is not None:
            self._in_memory.pop(key, None)
            self._waiting.pop(key, None)
            if not self.is_gone(key):
                self._unbegun.pop(key, None)
        self._summaries.clear()

    # Writing

    @contextmanager
    def step(self) -> Iterator[Changes]:
        """Whatever is put within it is stored together. It gives those documents as they were before."""
        if self._step is not None:
            yield self._step
            return
        before = self._step = {}
        try:
            yield before
        except Exception:
            self.take_back(before)
            raise
        finally:
            self._step, self._step_saves = None, False
            joined = [group for group in self._groups if not group.isdisjoint(before)]
            self._groups = [
                *[group for group in self._groups if group not in joined],
                set(before).union(*joined),
            ]
            self.retry()

    def take_back(self, before: Changes) -> None:
        with self.step():
            for key, text in list(before.items()):
                self.put(key, text)

    def save(self, save_type: SaveType[T], id: str, value: T, now: int, unbegun: bool = False) -> None:
        key = save_type.key(id)
        last_text = self.text(key) or ""
        if history := self._histories.get(key):
            first, last = history[-1]
            history = (*history[:-1], (first, max(now, last + 1)))
        else:
            history = (*history_of(last_text), (now, now))[-_RUNS_KEPT:]
        held: Any = self._values.get(key)
        before = (
            (held, last_text)
            if last_text and held is not None and not isinstance(held, BadDocument)
            else None
        )
        text = save_type.text_of(value, now, history, before, as_copy(key, last_text), unbegun)
        self.put(key, text, in_memory=self._is_protected(save_type, id))
        self._values[key], self._histories[key] = value, history
        self._step_saves = self._step is not None

    def _is_protected(self, save_type: SaveType[T], id: str) -> bool:
        # What could not be read is never overwritten.
        key = save_type.key(id)
        if key in self.unsaved:
            return key in self._in_memory
        return self.stored_text(key) is not None and self.readable(save_type, id) is None

    def put(self, key: str, text: str | None, in_memory: bool = False) -> None:
        with self.step():
            assert self._step is not None
            self._step.setdefault(key, self.latest_text(key))
            self._in_memory.pop(key, None)
            if self._storage and not in_memory:
                self._waiting[key] = text
            elif text is not None:
                self._in_memory[key] = text
            self._changed(key)

    def move(self, key: str, to: str | None) -> None:
        """Rename a document, or remove it. It needs no room: a change that is waiting just follows it."""
        if self._storage and key in self._waiting and (to is None or self._is_free(to)):
            moved = {key: None} if to is None else {key: None, to: self.stored_text(key)}
            if not self._step_saves and key not in (self._step or ()) and self._write(moved):
                text = self._waiting.pop(key)
                if to is not None:
                    self._waiting[to] = text
                    next(group for group in self._groups if key in group).add(to)
                    self._changed(to)
                self._changed(key)
                self._tidy_groups()
                return
        with self.step():
            if to is not None:
                self.put(to, self.latest_text(key))
            self.put(key, None)

    def _is_free(self, key: str) -> bool:
        return key not in self._waiting and self.stored_text(key) is None

    def _changed(self, key: str) -> None:
        for cache in (self._values, self._histories, self._unbegun):
            cache.pop(key, None)
        made, text = self._summaries.get(key.partition(":")[0], {}), self.text(key)
        for summarise, before in made.items():
            # A new mapping, so that a `memo` of it sees the change.
            after = made[summarise] = dict(before)
            after.pop(key, None)
            if text is not None:
                after[key] = summarise(key, text)

    def _write(self, changes: Changes) -> bool:
        done = self._storage is not None and all_or_none.write(self._storage, changes)
        if done:
            self._texts |= changes
        return done

    def _tidy_groups(self) -> None:
        self._groups = [left for group in self._groups if (left := group & self._waiting.keys())]

    def retry(self) -> None:
        """Store what is waiting, the latest first, since that may free room for the rest."""
        self._tidy_groups()
        for group in reversed(self._groups):
            changes = {key: self._waiting[key] for key in sorted(group)}
            if not any(map(self.is_stale, group)) and self._write_making_room(changes):
                for key in group:
                    del self._waiting[key]
        self._tidy_groups()
        if self._waiting:
            self._size_when_full = self._size()

    def has_shrunk(self) -> bool:
        """Since something last found no room."""
        return self.full and self._size() < self._size_when_full

    def _size(self) -> int:
        no_name = "\0"
        return self._storage.size_outside(no_name) if self._storage else 0

    # Leftovers

    def _write_making_room(self, changes: Changes) -> bool:
        if self._write(changes):
            return True
        for key in self.leftovers({key.partition(":")[0] for key in self.all_keys()}):
            if self._write({key: None}):
                self._changed(key)
            if self._write(changes):
                return True
        return False

    def leftovers(self, type_names: Collection[str], only_unbegun: bool = False) -> list[str]:
        """The keys of what holds nobody's work and is not in use, oldest first."""
        found = [
            (entry.at, key)
            for name in type_names
            if f"{name}:" != DELETED
            for key, entry in self.summaries(name, entry_of).items()
            if entry.unbegun or (entry.leftover and not only_unbegun)
        ]
        in_use = self.held | self.unsaved
        return [key for _, key in sorted(found) if key not in in_use and not self.is_stale(key)]

    def settle_unbegun(self) -> None:
        """A game in which nobody has moved is stored only while a screen has it open."""
        texts = dict(self._unbegun)
        texts |= {key: text for key in self.held if (text := self.text(key)) and entry_of(key, text).unbegun}
        for key, text in texts.items():
            if self.is_stale(key):
                continue
            if key in self.held and self.text(key) is None:
                self.put(key, text)
            elif key not in self.held and self.text(key) == text:
                self.move(key, None)
        self._unbegun = dict(list(texts.items())[-_UNBEGUN_KEPT:])

    def remembers(self, key: str) -> bool:
        """Whether it is a game in which nobody has moved, which another tab may clear away unnoticed."""
        return key in self._unbegun and self.is_gone(key)
