"""A save type says how the documents of one format are stored.

Each is its format's JSON with a `stored` member in front. Lists are made from that member alone, so they
need neither a whole parse nor the game's code.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from storytable.documents import Data, Format, to_json
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.storage.labels import Phrase, Phrases, joined, sound
from storytable_web.kit.storage.released_labels import released

T = TypeVar("T")

LAST_MOMENT = 2**45
DEVICE = "device"  # the id of a save type that has only one document
_FRONT = '{"stored":'
RESTORED, UNSAVED = "restored", "unsaved"  # what the id of a copy ends in
_decode_at = json.JSONDecoder().raw_decode

# When each unbroken run of saves by one tab began and ended. It tells an older copy from a different one.
History = tuple[tuple[int, int], ...]


class Label(NamedTuple):
    """How a document shows in lists. `done` keeps it off the home screen's list of things to continue.

    A `leftover` holds nothing that a person made, kept or has yet to collect. It goes when room is short.
    """

    name: Phrase
    facts: Phrases = ()
    done: bool = False
    leftover: bool = False


@dataclass(frozen=True, eq=False)
class SaveType(Generic[T]):
    name: str
    format: Format[T]
    label: Callable[[T], Label]
    join: Callable[[T, T], T] | None = None  # of ours and a backup's, where neither should replace the other
    single: bool = False  # it holds one document, whose id is DEVICE
    # Quicker than `format.write`, since it also gets the value that was last saved, and its text.
    rewrite: Callable[[T, T, str], Data] | None = None
    # The names that lead to a large member which seldom changes, so that its JSON can be used again.
    bulk: tuple[str, ...] = ()

    def key(self, id: str) -> str:
        return f"{self.name}:{id}"

    def text_of(
        self,
        value: T,
        now: int,
        history: History = (),
        last: tuple[T, str] | None = None,
        copy: "SaveEntry | None" = None,
        unbegun: bool = False,
    ) -> str:
        """`copy` is how it was listed as a copy, which it stays until it is renamed."""
        label = self.label(value)
        title = sound(label.name)
        stored: Data = {"at": now, "title": title, "detail": sound(label.facts), "done": label.done}
        if copy and copy.additions and copy.name == title:
            stored["additions"] = copy.additions
        stored |= {name: True for name, so in (("leftover", label.leftover), ("unbegun", unbegun)) if so}
        if history not in ((), ((now, now),)):
            stored["history"] = history
        if last and self.rewrite:
            data = self.format.envelope | self.rewrite(value, *last)
        else:
            data = self.format.data(value)
        data = {"stored": stored, **data}
        return _with_bulk_last(data, self.bulk) if self.bulk else _smallest(data)


def _with_bulk_last(data: Any, path: tuple[str, ...]) -> str:
    """Each object on the path must have some other member."""
    if not path:
        return _bulk_text(data)
    bulk = _with_bulk_last(data[path[0]], path[1:])
    rest = {name: member for name, member in data.items() if name != path[0]}
    front = json.dumps(rest, separators=(",", ":")) if bulk.isascii() else to_json(rest)
    return f'{front[:-1]},"{path[0]}":{bulk}}}'


def _smallest(data: object) -> str:
    """Safari stores all of a text in two bytes a character if one needs it, so a few such are escaped."""
    escaped = json.dumps(data, separators=(",", ":"))
    return escaped if 15 * escaped.count("\\u") < len(escaped) else to_json(data)


_bulk_text = memo(_smallest)


class SaveEntry(NamedTuple):
    id: str
    at: int  # when it was last saved
    name: Phrase
    facts: Phrases = ()
    additions: Phrases = ()  # what tells a copy from its original
    done: bool = False
    leftover: bool = False
    unbegun: bool = False

    @property
    def title(self) -> str:
        return joined((self.name, *self.additions), " ")

    @property
    def detail(self) -> str:
        return joined(self.facts, " · ")


def _split(text: str) -> tuple[Any, int]:
    """The `stored` member, and where the rest begins."""
    try:
        return _decode_at(text, len(_FRONT)) if text.startswith(_FRONT) else (None, 0)
    except (ValueError, RecursionError):
        return None, 0


def entry_of(key: str, text: str) -> SaveEntry:
    type_name, _, id = key.partition(":")
    match stored := _split(text)[0]:
        case {"at": int(at), "title": str(title), "detail": str(detail), "done": bool(done)}:
            name, facts, additions = released(type_name, sound(title), sound(detail), text)
        case {"at": int(at), "title": str() | list(), "detail": list(), "done": bool(done)}:
            name, facts, additions = stored["title"], stored["detail"], ()
        case _:
            at = -1
    if not 0 <= at <= LAST_MOMENT:
        return SaveEntry(id, 0, ("untitled",))
    leftover, unbegun = stored.get("leftover") is True, stored.get("unbegun") is True
    additions = sound((*additions, *_additions(stored)))
    return SaveEntry(id, at, sound(name), sound(facts), additions, done, leftover, unbegun)


def _additions(stored: Data) -> list[Phrase]:
    additions = stored.get("additions")
    return additions if isinstance(additions, list) else []


def history_of(text: str) -> History:
    match _split(text)[0]:
        case {"history": list(runs)} if all(_is_run(run) for run in runs):
            return tuple([(first, last) for first, last in runs])
        case {"at": int(at)}:
            return ((at, at),)
    return ()


def _is_run(run: object) -> bool:
    return isinstance(run, list) and [type(moment) for moment in run] == [int, int]


def grew_from(later: str, earlier: str) -> bool:
    """Whether one stored text is known to be the other with more done to it."""
    return any(
        first == began and last >= ended
        for began, ended in history_of(earlier)[-1:]
        for first, last in history_of(later)
    )


def as_copy(key: str, text: str) -> SaveEntry | None:
    """None unless the document was put beside another as its copy."""
    return entry_of(key, text) if key.endswith((f"-{RESTORED}", f"-{UNSAVED}")) else None


def retitled(text: str, addition: Phrase) -> str:
    """A copy that lists tell from the original."""
    stored, end = _split(text)
    if not isinstance(stored, dict):
        return text
    return _FRONT + _smallest({**stored, "additions": sound([*_additions(stored), addition])}) + text[end:]
