"""Each photo is stored once, as `storytable:photo:ID`, for as long as some document holds it.

Only the browser's storage and a backup know this. Everywhere else, a document holds its photos whole.
"""

import re
import zlib
from collections.abc import Callable, Iterable, Mapping

from storytable_web.kit.storage.all_or_none import PREFIX, Storage

_PHOTOS = f"{PREFIX}photo:"
_OPENING = "data:image/"
_PHOTO = re.compile(_OPENING + r"[a-z]{3,4};base64,[A-Za-z0-9+/=]{400,}+")
_STAND_IN = re.compile("\1([0-9a-f]{16})\1")  # No JSON holds this character bare, so no user's text can.
_PROBE = f"{PREFIX}probe"


def _sample(text: str, start: int = 0) -> str:
    """From past the header, which photos from one browser have alike."""
    return text[start + 1200 : start + 1232]


def without_photos(text: str, known: Mapping[str, str] | None = None) -> tuple[str, dict[str, str]]:
    """The text with stand-ins, and its photos by their ids. Those that are `known` are found far faster."""
    if _OPENING not in text:
        return text, {}
    by_sample = {_sample(photo): (id, photo) for id, photo in (known or {}).items()}
    parts, photos, done, at = [], {}, 0, 0
    while (at := text.find(_OPENING, at)) >= 0:
        id, photo = by_sample.get(_sample(text, at), ("", ""))
        if not photo or not text.startswith(photo, at):
            if not (found := _PHOTO.match(text, at)):
                at += len(_OPENING)
                continue
            photo, raw = found[0], found[0].encode()
            id = f"{zlib.crc32(raw):08x}{zlib.adler32(raw):08x}"
        parts += [text[done:at], f"\1{id}\1"]
        photos[id] = photo
        done = at = at + len(photo)
    return "".join([*parts, text[done:]]), photos


def photo_ids(text: str) -> list[str]:
    """Of every stand-in."""
    return _STAND_IN.findall(text) if "\1" in text else []


def with_photos(text: str, photo: Callable[[str], str | None]) -> str:
    """A photo that has gone is left out, and the rest of its document still opens."""
    return _STAND_IN.sub(lambda found: photo(found[1]) or "", text) if "\1" in text else text


class PhotosOnce:
    """A `Storage` over another."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._photos: dict[str, str] = {}  # by id, to save fetching them again
        self._held: dict[str, set[str]] = {}  # the ids in each document, when it was last read or written
        self._last_put = "", ""  # as stored, and whole: each save first checks the last

    def names(self) -> list[str]:
        return [name for name in self._storage.names() if not name.startswith(_PHOTOS)]

    def size_outside(self, prefix: str) -> int:
        return self._storage.size_outside(prefix)

    def get(self, name: str) -> str | None:
        text = self._storage.get(name)
        return text and self._whole(name, text)

    def under(self, prefix: str) -> dict[str, str]:
        return {name: self._whole(name, text) for name, text in self._storage.under(prefix).items()}

    def put(self, name: str, text: str) -> bool:
        whole = text
        text, photos = without_photos(text, self._photos)
        stored = set(self._storage.names()) if photos else ()
        new = [id for id in photos if _PHOTOS + id not in stored]
        if not (
            all(self._storage.put(_PHOTOS + id, photos[id]) for id in new) and self._storage.put(name, text)
        ):
            self._drop(new)
            return False
        self._photos |= photos
        self._last_put = text, whole
        self._now_holds(name, set(photos))
        return True

    def remove(self, name: str) -> None:
        self._storage.remove(name)
        self._now_holds(name, set())

    def has_room_for(self, photo: str) -> bool:
        ids = without_photos(photo)[1]
        if any(self._storage.get(_PHOTOS + id) for id in ids):
            return True
        fits = self._storage.put(_PROBE, photo)
        self._storage.remove(_PROBE)
        return fits

    def _whole(self, name: str, text: str) -> str:
        self._held[name] = set(photo_ids(text))
        return self._last_put[1] if text == self._last_put[0] else with_photos(text, self._photo)

    def _photo(self, id: str) -> str | None:
        if id not in self._photos and (photo := self._storage.get(_PHOTOS + id)):
            self._photos[id] = photo
        return self._photos.get(id)

    def _now_holds(self, name: str, ids: set[str]) -> None:
        let_go, self._held[name] = self._held.get(name, set()) - ids, ids
        if let_go:
            names = [each for each in self._storage.names() if each.startswith(PREFIX)]
            unused = {each.removeprefix(_PHOTOS) for each in names if each.startswith(_PHOTOS)}
            for each in names:
                if not each.startswith(_PHOTOS):
                    unused.difference_update(photo_ids(self._storage.get(each) or ""))
            self._drop(unused)

    def _drop(self, ids: Iterable[str]) -> None:
        for id in ids:
            self._storage.remove(_PHOTOS + id)
            self._photos.pop(id, None)
