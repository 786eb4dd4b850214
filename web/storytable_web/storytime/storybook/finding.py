"""Sorting and searching hundreds of stories between two frames.

Checking a story whole takes too long for that, so this looks at the stored text, and remembers what it saw.
Only the stories on show are read in full.
"""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from storytable.documents import BadDocument, parse_json
from storytable.storytime import BLANK
from storytable_web.kit.store import Store
from storytable_web.storytime.searching import folded
from storytable_web.storytime.storybook.storage import STORIES

MAX_QUERY = 100

_MORE_THAN_FIT = 16_384  # in a browser's storage
_FRONT = re.compile(r'"at":(\d{1,14}),"favourite":(true|false),')


class Filter(NamedTuple):
    query: str = ""
    favourites: bool = False


EVERYTHING = Filter()


class Glance(NamedTuple):
    """Sorts oldest first."""

    at: int
    id: str
    favourite: bool
    text: str


@lru_cache(maxsize=_MORE_THAN_FIT)
def _glance(id: str, text: str) -> Glance | None:
    front = _FRONT.search(text)
    return Glance(int(front[1]), id, front[2] == "true", text) if front else None


def _slow_glance(store: Store, id: str, text: str, saved_at: int) -> Glance:
    kept = store.readable(STORIES, id)
    return Glance(kept.at if kept else saved_at, id, bool(kept and kept.favourite), text)


def every_story(store: Store) -> list[Glance]:
    """Newest first, readable or not."""
    glances = []
    for entry in store.entries(STORIES.name):
        text = store.text(STORIES.key(entry.id)) or ""
        glances.append(_glance(entry.id, text) or _slow_glance(store, entry.id, text, entry.at))
    return sorted(glances, reverse=True)


@lru_cache(maxsize=_MORE_THAN_FIT)
def words_of(text: str) -> str:
    """All that a search looks at in a stored story."""
    try:
        saved: Any = parse_json(text)
        words = [saved["title"], saved["deck"], *[player["name"] for player in saved["players"]]]
        for segment in saved["story"]:
            sentence = segment["card"][1]
            for fill in segment["fills"]:
                sentence = sentence.replace(BLANK, fill["written"] or fill["card"][1], 1)
            words.append(sentence)
        return folded(" ".join(words))
    except (BadDocument, LookupError, TypeError, AttributeError):
        return ""


def find(store: Store, wanted: Filter) -> list[Glance]:
    """The stories that hold every word of the query: in their text, title, deck or players' names."""
    found = every_story(store)
    if wanted.favourites:
        found = [glance for glance in found if glance.favourite]
    for word in dict.fromkeys(folded(wanted.query).split()):
        found = [glance for glance in found if word in words_of(glance.text)]
    return found
