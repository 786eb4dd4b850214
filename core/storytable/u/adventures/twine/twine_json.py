"""Twine 2's JSON: https://github.com/iftechfoundation/twine-specs."""

import re

from storytable.documents import BadDocument, Field, parse_json
from storytable.language import tr
from storytable.u.adventures.twine.passages import (
    STORY_DETAILS,
    Passage,
    TwineStory,
    as_json,
    check_count,
    clean_text,
    story_passages,
)
from storytable.u.adventures.twine.problems import BadAdventure, Fault, Problem
from storytable.words import tidy

_FENCE = re.compile(r"^[ \t]*+(?:`{3,}+|~{3,}+)[ \w]*+$", re.MULTILINE)


def in_fence(text: str) -> str:
    """The first JSON that stands in a Markdown fence, if any does. Its lines keep their numbers."""
    lines = 0
    for at, part in enumerate(_FENCE.split(text)):
        if at % 2 and part.lstrip().startswith(("{", "[")):
            return "\n" * lines + part
        lines += part.count("\n")
    return ""


def read_twine_json(text: str, problems: list[Problem]) -> TwineStory:
    try:
        data = parse_json(text)
        if not isinstance(data, dict) or not isinstance(data.get("passages"), list):
            raise BadAdventure(tr("This JSON is not a Twine story: it has no list of “passages”."))
        check_count(len(data["passages"]))
        return _story(Field(data), problems)
    except BadDocument as error:
        raise BadAdventure(str(error)) from error


def _text(entry: Field, key: str) -> str:
    return clean_text(entry.get(key, None).maybe(Field.text) or "")


def _story(story: Field, problems: list[Problem]) -> TwineStory:
    for key, name in ("script", "Story JavaScript"), ("style", "Story Stylesheet"):
        if _text(story, key).strip():
            problems.append(Problem(Fault.SCRIPT, name, 0, 1))
    entries, members = story["passages"].each(lambda each: each), story.members()
    # Some exporters number the passages, as Twine's HTML does.
    first = str(story.get("startnode", "").value)
    numbered = [_text(each, "name") for each in entries if str(each.get("pid", None).value) == first]
    details = {key: members[key].value for key in STORY_DETAILS if key in members}
    passages = story_passages(map(_passage, entries), problems)
    return TwineStory(
        tidy(_text(story, "name")),
        _text(story, "ifid"),
        _text(story, "start") or "".join(numbered[:1]),
        tuple([each for each in passages if each.name not in ("StoryTitle", "StoryData")]),
        details,
    )


def _passage(entry: Field) -> Passage:
    tags, metadata = entry.get("tags", None), entry.get("metadata", None).value
    words = (
        tags.text()
        if isinstance(tags.value, str)
        else " ".join(tags.maybe(lambda all: all.each(Field.text)) or ())
    )
    kept = as_json(metadata) if metadata and isinstance(metadata, dict) else ""
    return Passage(
        _text(entry, "name"), _text(entry, "text").rstrip(), tuple(clean_text(words).split()), kept
    )
