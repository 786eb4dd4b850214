"""Sorting and searching thousands of stories. Only those on show are checked in full."""

from collections.abc import Mapping
from functools import cached_property
from operator import attrgetter
from typing import Any

from storytable.documents import BadDocument, parse_json
from storytable.storytime import BLANK, STAR, without_marks
from storytable.storytime.solo.ladder import name_to_show
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.searching import folded, search_words
from storytable_web.kit.storage.packing import unpacked
from storytable_web.kit.storage.save_types import entry_of
from storytable_web.kit.storage.store import Store
from storytable_web.storytime.players import YOU
from storytable_web.storytime.storybook.routes import Filter
from storytable_web.storytime.storybook.storage import LIKELY, STORIES, sorting_members


class Summary:
    """Of a stored story, readable or not."""

    def __init__(self, key: str, text: str) -> None:
        front = sorting_members(text)
        at = front.get("at")
        self.id = key.partition(":")[2]
        self.at = at if isinstance(at, int) else entry_of(key, text).at
        self.favourite = front.get("favourite") is True
        self._text = text

    @cached_property
    def words(self) -> str:
        """All that a search looks at."""
        try:
            saved: Any = unpacked(parse_json(self._text), LIKELY)
            words = [saved["title"], saved["deck"], *map(_name_of, saved["players"])]
            words.append(saved.get("plot", {}).get("title", ""))
            for segment in saved["story"]:
                words.append(without_marks(segment["card"][1]).replace(BLANK, " ").replace(STAR, " "))
                words += map(_words_on, segment["fills"])
            return folded(" ".join(words))
        except (BadDocument, LookupError, TypeError, AttributeError):
            return ""


def _name_of(player: dict[str, Any]) -> str:
    return YOU.shown_name if player.get("you") else name_to_show(player["name"], player.get("opponent", ""))


def _words_on(fill: dict[str, Any]) -> str:
    """Its text and short name, in every form."""
    card = fill["card"]
    printed = card[1], card[-1] if isinstance(card[-1], dict) else {}
    text, details = (fill["written"], fill) if fill["written"] else printed
    return " ".join([text, details.get("short", ""), *map(" ".join, details.get("forms", {}).values())])


@memo
def _newest_first(summaries: Mapping[str, Summary]) -> list[Summary]:
    return sorted(summaries.values(), key=attrgetter("at", "id"), reverse=True)


def every_story(store: Store) -> list[Summary]:
    return _newest_first(store.summaries(STORIES.name, Summary))


@memo
def _matching(found: list[Summary], wanted: Filter) -> list[str]:
    if wanted.favourites:
        found = [summary for summary in found if summary.favourite]
    for word in search_words(wanted.query):
        found = [summary for summary in found if word in summary.words]
    return [summary.id for summary in found]


def find(store: Store, wanted: Filter) -> list[str]:
    """The ids of the stories that hold every word of the query, newest first."""
    return _matching(every_story(store), wanted)
