"""A genre's files, cut into the pieces that a story is made of."""

import pkgutil
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from storytable.language import tr
from storytable.u.adventures.adventure import load
from storytable.u.adventures.scenes import Setting
from storytable.u.adventures.twine.passages import Passage
from storytable.u.adventures.twine.syntax import at_word, comma_list
from storytable.u.adventures.twine.twee import read_twee
from storytable.u.limits import Refused

SETTING = "Setting"
TRUTH = "truth"
_FILES = "storytable.u.adventures.making_up.genres"


class Genre(NamedTuple):
    """`situations` are by their kind, which is their tag."""

    key: str
    setting_text: str
    situations: dict[str, list[Passage]]

    @property
    def setting(self) -> Setting:
        """Its name (as `genre`), teaser, picture and heroes."""
        return load(f":: {SETTING}\n{self.setting_text}\n:: Start\n").setting


class Premise(NamedTuple):
    key: str
    title: str
    setting_text: str
    truths: tuple[Passage, ...]
    scenes: tuple[Passage, ...]

    @property
    def cast(self) -> dict[str, str]:
        pairs = [each.partition(":") for each in said_by("cast", self.setting_text)]
        return {role.strip().lower(): name.strip() for role, _, name in pairs}


def lines_of(text: str) -> list[str]:
    return [line for line in map(str.strip, text.split("\n")) if line]


def said_by(word: str, text: str) -> Iterator[str]:
    """The rest of each line that starts with this @ word. With no word, the plain lines."""
    return (rest for found, rest in map(at_word, lines_of(text)) if found == word)


def _setting_text(passages: tuple[Passage, ...]) -> str:
    return next((each.text for each in passages if each.name == SETTING), "")


def read_genre(key: str, text: str) -> Genre:
    passages = read_twee(text, []).passages
    situations: dict[str, list[Passage]] = {}
    for passage in passages:
        if passage.name != SETTING:
            situations.setdefault(" ".join(passage.tags), []).append(passage)
    return Genre(key, _setting_text(passages), situations)


def read_premise(key: str, text: str) -> Premise:
    story = read_twee(text, [])
    truths = [each for each in story.passages if TRUTH in each.tags]
    scenes = [each for each in story.passages if TRUTH not in each.tags and each.name != SETTING]
    return Premise(key, story.title, _setting_text(story.passages), tuple(truths), tuple(scenes))


def text_of(path: str) -> str:
    return (pkgutil.get_data(_FILES, f"{path}.twee") or b"").decode().replace("\r\n", "\n")


@cache
def index() -> dict[str, list[str]]:
    """The keys of each genre's premises."""
    rows = [line.partition(":") for line in lines_of(text_of("index"))[1:]]
    return {key: comma_list(premises) for key, _, premises in rows}


def premises_of(genre: str) -> list[str]:
    if genre not in index():
        raise Refused(
            tr(
                "There is no genre called “{genre}”. There are: {genres}.",
                genre=genre,
                genres=", ".join(index()),
            )
        )
    return index()[genre]


@cache
def genre_at(key: str) -> Genre:
    premises_of(key)
    return read_genre(key, text_of(f"{key}/genre"))


@cache
def premise_at(genre: str, key: str) -> Premise:
    return read_premise(key, text_of(f"{genre}/{key}"))


def genres() -> dict[str, Setting]:
    """By key, each genre's name (as `genre`), teaser, picture and heroes."""
    return {key: genre_at(key).setting for key in index()}
