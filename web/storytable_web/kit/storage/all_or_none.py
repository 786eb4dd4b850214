"""Changes several values of a storage that can only change one at a time, and may run out of room."""

import re
from collections.abc import Mapping
from typing import Protocol

PREFIX = "storytable:"
DELETED = "deleted:"

Changes = Mapping[str, str | None]  # by key: the new text, or None to remove it

# The short opening saves 22 characters, which is just what "deleted:WHEN:" adds to a key.
_OPENING = re.compile(r'\A\{"stored":\{"at":(\d+),"title":')
_SHORT_OPENING = re.compile(r"\A~(\d+),~")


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


def read(storage: Storage, key: str) -> str | None:
    text = storage.get(PREFIX + key)
    return (
        _SHORT_OPENING.sub(r'{"stored":{"at":\1,"title":', text) if text and key.startswith(DELETED) else text
    )


def write(storage: Storage, changes: Changes) -> bool:
    """False if they do not all fit. The storage is then as it was."""
    before = {key: storage.get(PREFIX + key) for key in changes}
    # What grows goes first, so that other tabs never find a moved document nowhere.
    if _in_order(storage, changes, before, growing_first=True):
        return True
    short = {
        key: _OPENING.sub(r"~\1,~", text) if text and key.startswith(DELETED) else text
        for key, text in changes.items()
    }
    shrinking = {key: text for key, text in before.items() if _size(key, short[key]) < _size(key, text)}
    # Room is freed first only where the storage shows that it would take the old text back.
    return (
        (bool(shrinking) or short != changes)
        and all(_set(storage, key, text) for key, text in shrinking.items())
        and _in_order(storage, short, before, growing_first=False)
    )


def _size(key: str, text: str | None) -> int:
    return 0 if text is None else len(PREFIX) + len(key) + len(text)


def _in_order(storage: Storage, changes: Changes, before: Changes, growing_first: bool) -> bool:
    keys = sorted(
        changes, key=lambda key: _size(key, changes[key]) - _size(key, before[key]), reverse=growing_first
    )
    for done, key in enumerate(keys):
        if not _set(storage, key, changes[key]):
            for earlier in reversed(keys[:done]):
                _set(storage, earlier, before[earlier])
            return False
    return True


def _set(storage: Storage, key: str, text: str | None) -> bool:
    if text is None:
        storage.remove(PREFIX + key)
        return True
    return storage.put(PREFIX + key, text)
