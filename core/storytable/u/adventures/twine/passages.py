"""A Twine story as either kind of file holds it: passages of text that nothing has interpreted yet."""

from collections.abc import Iterable
from typing import NamedTuple

from storytable.u.adventures.twine.problems import BadAdventure, Fault, Problem

MAX_SCENES = 2000
MAX_STORY_BYTES = 2**20
MAX_TITLE = 100
MAX_PASSAGES = MAX_SCENES + 100  # with room for those that are no scenes

_CODE_TAGS = {"script", "stylesheet"}


class Passage(NamedTuple):
    name: str
    text: str
    tags: tuple[str, ...] = ()
    position: str = ""  # on Twine's map
    header_line: int = 0  # in the file
    first_line: int = 0  # of its text, in the file

    def problem(self, fault: Fault, line: int = 0, *details: str) -> Problem:
        file_line = self.first_line + line - 1 if line else self.header_line
        return Problem(fault, self.name, line, file_line, details)


class TwineStory(NamedTuple):
    title: str
    ifid: str
    start: str
    passages: tuple[Passage, ...]


def check_count(passages: int, most: int = MAX_PASSAGES) -> None:
    if passages > most:
        raise BadAdventure(f"The story has more scenes than the limit of {MAX_SCENES:,}.")


def story_passages(passages: Iterable[Passage], problems: list[Problem]) -> tuple[Passage, ...]:
    """Those worth keeping: no code, and no name twice."""
    kept: dict[str, Passage] = {}
    size = 0
    for passage in passages:
        if _CODE_TAGS.intersection(passage.tags):
            if passage.text.strip():
                problems.append(passage.problem(Fault.SCRIPT))
        elif not passage.name:
            problems.append(passage.problem(Fault.UNNAMED_PASSAGE))
        elif passage.name in kept:
            problems.append(passage.problem(Fault.REPEATED_PASSAGE))
        else:
            size += len("".join([passage.name, passage.text, *passage.tags]).encode())
            if size > MAX_STORY_BYTES:
                raise BadAdventure(f"The story is longer than the limit of {MAX_STORY_BYTES // 2**20} MB.")
            kept[passage.name] = passage
    return tuple(kept.values())
