"""A Twine story as any kind of file holds it: passages of text that nothing has interpreted yet."""

import json
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from storytable.language import tr, trn
from storytable.u.adventures.twine.markup.images import EMBEDDED
from storytable.u.adventures.twine.problems import BadAdventure, Fault, Problem
from storytable.words import normalized, tidy

MAX_SCENES = 2000
MAX_STORY_BYTES = 2**20
MAX_PICTURE_BYTES = 2 * 2**20
MAX_TITLE = 100
MAX_PASSAGES = MAX_SCENES + 100  # with room for those that are no scenes

STORY_DETAILS = ("format", "format-version", "tag-colors", "zoom")
_CODE_TAGS = {"script", "stylesheet"}


class Passage(NamedTuple):
    name: str
    text: str
    tags: tuple[str, ...] = ()
    metadata: str = ""  # as JSON, such as its place on Twine's map
    header_line: int = 0  # in the file
    first_line: int = 0  # of its text, in the file
    spelling: str = ""  # of its name in the file, where that has spaces which `name` lacks

    def problem(self, fault: Fault, line: int = 0, *details: str) -> Problem:
        file_line = self.first_line + line - 1 if line else self.header_line
        return Problem(fault, self.name, line, file_line, details)


class TwineStory(NamedTuple):
    title: str
    ifid: str
    start: str
    passages: tuple[Passage, ...]
    details: Mapping[str, object] = MappingProxyType({})  # the rest of its StoryData
    titles: tuple[str, ...] = ()  # of every story in its file, if that holds several


def rewritten(story: TwineStory, title: str, texts: Mapping[str, str]) -> TwineStory:
    """With these passages changed, or added at the end."""
    passages = {passage.name: passage for passage in story.passages}
    for name, text in texts.items():
        passages[name] = passages.get(name, Passage(name, ""))._replace(text=text)
    return story._replace(title=title, passages=tuple(passages.values()))


def clean_text(text: str) -> str:
    return normalized(text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n"))


def as_json(value: object, indent: int | None = None) -> str:
    text = json.dumps(value, ensure_ascii=False, indent=indent, separators=None if indent else (",", ":"))
    return normalized(text.encode(errors="replace").decode())


def check_count(passages: int, most: int = MAX_PASSAGES) -> None:
    if passages > most:
        raise BadAdventure(tr("The story has more scenes than the limit of {most}.", most=MAX_SCENES))


def check_story_number(wanted: int, stories: int) -> None:
    if not 1 <= wanted <= stories:
        raise BadAdventure(
            trn(
                "There is no story number {wanted}: the file holds {n} story.",
                "There is no story number {wanted}: the file holds {n} stories.",
                stories,
                wanted=wanted,
            )
        )


def story_passages(passages: Iterable[Passage], problems: list[Problem]) -> tuple[Passage, ...]:
    """Those worth keeping: no code, and no name twice. Twine tells names apart by their spaces alone."""
    passages = list(passages)
    spellings = {passage.name for passage in passages}
    kept: dict[str, Passage] = {}
    names: set[str] = set()
    for passage in passages:
        spelling, name = passage.name.replace("\n", " "), tidy(passage.name)
        if _CODE_TAGS.intersection(passage.tags):
            if passage.text.strip():
                problems.append(passage.problem(Fault.SCRIPT))
        elif not name:
            problems.append(passage._replace(name="").problem(Fault.UNNAMED_PASSAGE))
        elif spelling in kept:
            problems.append(passage.problem(Fault.REPEATED_PASSAGE))
        else:
            name = spelling if name in spellings or name in names else name
            kept[spelling] = passage._replace(name=name, spelling="" if name == spelling else spelling)
            names.add(name)
    _check_size("".join(["".join([each.name, each.text, *each.tags]) for each in kept.values()]))
    return tuple(kept.values())


def _check_size(text: str) -> None:
    pictures = sum(map(len, EMBEDDED.findall(text)))
    if len(text.encode()) - pictures > MAX_STORY_BYTES:
        raise BadAdventure(
            tr("The story is longer than the limit of {most} MB.", most=MAX_STORY_BYTES // 2**20)
        )
    if pictures > MAX_PICTURE_BYTES:
        raise BadAdventure(
            tr("The story’s pictures take more than the limit of {most} MB.", most=MAX_PICTURE_BYTES // 2**20)
        )
