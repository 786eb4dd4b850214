"""Recently deleted. A document waits there as `deleted:WHEN:KEY`."""

from typing import NamedTuple

from storytable_web.kit.storage.all_or_none import DELETED
from storytable_web.kit.storage.store import Store

DAYS_KEPT = 30
_DAY = 86_400_000


class Deleted(NamedTuple):
    at: int
    original: str  # the key that it had

    @property
    def key(self) -> str:
        return f"{DELETED}{self.at}:{self.original}"

    def days_left(self, now: int) -> int:
        return min(DAYS_KEPT, -((now - self.at - DAYS_KEPT * _DAY) // _DAY))


def as_deleted(key: str) -> Deleted | None:
    match key.split(":", 2):
        case ["deleted", at, original] if at.isascii() and at.isdecimal() and len(at) < 16:
            return Deleted(int(at), original)
    return None


def recently_deleted(store: Store) -> list[Deleted]:
    """Latest first."""
    return sorted(filter(None, map(as_deleted, store.all_keys())), reverse=True)


def keys_in_use(store: Store) -> list[str]:
    return [key for key in store.all_keys() if not as_deleted(key)]


def delete(store: Store, key: str, now: int) -> Deleted | None:
    if store.latest_text(key) is None:
        return None
    gone = None if as_deleted(key) else Deleted(now, key)
    store.move(key, gone.key if gone else None)
    return gone


def remove_expired(store: Store, now: int) -> None:
    for each in recently_deleted(store):
        if each.days_left(now) <= 0:
            store.put(each.key, None)
