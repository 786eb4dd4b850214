"""What stickers and backdrops are called, and finding a sticker by a word.

Stickers go by Unicode's annotations. `python -m sitebuild.pictures` writes the English list, and the build
puts every other language's beside its catalogue.
"""

import json
import pkgutil
import re
from contextlib import suppress
from functools import cache

from storytable.language import ENGLISH, current_language, trc
from storytable_web.kit.searching import folded

BACKDROP_NAMES = {
    "plain": trc("backdrop", "Plain"),
    "street": trc("backdrop", "Street"),
    "kingdom": trc("backdrop", "Kingdom"),
    "orbit": trc("backdrop", "Orbit"),
    "park": trc("backdrop", "Park"),
    "dusk": trc("backdrop", "Dusk"),
    "dawn": trc("backdrop", "Dawn"),
    "quay": trc("backdrop", "Quay"),
    "ruins": trc("backdrop", "Ruins"),
    "chapel": trc("backdrop", "Chapel"),
    "ship": trc("backdrop", "Ship"),
    "orchard": trc("backdrop", "Orchard"),
    "kitchen": trc("backdrop", "Kitchen"),
    "city": trc("backdrop", "City"),
    "cave": trc("backdrop", "Cave"),
    "lounge": trc("backdrop", "Lounge"),
    "bedroom": trc("backdrop", "Bedroom"),
    "night": trc("backdrop", "Night"),
    "party": trc("backdrop", "Party"),
    "garden": trc("backdrop", "Garden"),
    "road": trc("backdrop", "Road"),
    "beach": trc("backdrop", "Beach"),
    "court": trc("backdrop", "Court"),
    "classroom": trc("backdrop", "Classroom"),
    "clinic": trc("backdrop", "Clinic"),
    "stadium": trc("backdrop", "Stadium"),
    "swamp": trc("backdrop", "Swamp"),
    "desert": trc("backdrop", "Desert"),
    "dungeon": trc("backdrop", "Dungeon"),
    "clouds": trc("backdrop", "Clouds"),
    "studio": trc("backdrop", "Studio"),
    "theatre": trc("backdrop", "Theatre"),
    "racetrack": trc("backdrop", "Racetrack"),
    "station": trc("backdrop", "Station"),
    "wedding": trc("backdrop", "Wedding"),
    "cookery": trc("backdrop", "Cookery"),
    "village": trc("backdrop", "Village"),
    "moor": trc("backdrop", "Moor"),
    "attic": trc("backdrop", "Attic"),
    "planet": trc("backdrop", "Planet"),
    "forest": trc("backdrop", "Forest"),
    "hall": trc("backdrop", "Hall"),
    "gallery": trc("backdrop", "Gallery"),
    "carriage": trc("backdrop", "Carriage"),
    "downtown": trc("backdrop", "Downtown"),
    "basement": trc("backdrop", "Basement"),
}
_SHORTEST_STEM = 3


@cache
def _annotations() -> dict[str, list[str]]:
    """Each emoji's name and then its keywords, in the order of their themes."""
    text = b""
    if current_language() != ENGLISH:
        from storytable_web import catalogue

        with suppress(OSError):  # Only a built site has it.
            text = catalogue.pictures()
    found: dict[str, list[str]] = json.loads(text or pkgutil.get_data(__name__, "picture_list.json") or b"")
    return found


@cache
def names() -> dict[str, str]:
    return {emoji: words[0] for emoji, words in _annotations().items()}


def _words(text: str) -> list[str]:
    return folded(re.sub("[-’']", " ", text)).split()


@cache
def _index() -> dict[str, tuple[list[str], set[str]]]:
    """The words of each name, and of its keywords."""
    return {
        emoji: (_words(name), {*_words(" ".join(keywords))})
        for emoji, (name, *keywords) in _annotations().items()
    }


def _stems(word: str) -> set[str]:
    """Without an ending of one or two letters, which makes most plurals singular."""
    return {stem for stem in (word[:-1], word[:-2]) if len(stem) >= _SHORTEST_STEM}


def _fit(word: str, stems: set[str], name: list[str], keywords: set[str]) -> int:
    """How well one word suits a picture. 0 is not at all."""
    if word in name:
        return 7 if len(name) == 1 else 6
    if word in keywords:
        return 5
    if not stems.isdisjoint(name):
        return 4
    if word in " ".join(name):
        return 3 if any(each.startswith(word) for each in name) else 1
    return 2 if not stems.isdisjoint(keywords) or f" {word}" in " ".join(["", *keywords]) else 0


def search(query: str = "") -> list[tuple[str, str]]:
    """The emoji, with their names, that suit every word of the query. The best come first."""
    words = [(word, _stems(word)) for word in dict.fromkeys(_words(query))]
    fits = {emoji: [_fit(*word, *known) for word in words] for emoji, known in _index().items()}
    found = [entry for entry in names().items() if all(fits[entry[0]]) or entry[0] == query]
    return sorted(found, key=lambda entry: -sum(fits[entry[0]]))


def suited_to(text: str) -> list[tuple[str, str]]:
    """Every emoji and its name. Those with at least half of their name in the text come first."""
    words = {stem for word in _words(text) for stem in (word, word[:-1]) if len(stem) >= _SHORTEST_STEM}
    if not words:
        return list(names().items())

    def is_named(emoji: str) -> bool:
        name = [word for word in _index()[emoji][0] if len(word) >= _SHORTEST_STEM]
        return 2 * len(words.intersection(name)) >= max(len(name), 1)

    return sorted(names().items(), key=lambda entry: not is_named(entry[0]))
