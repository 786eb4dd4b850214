"""Twee 3, Twine's plain text format: https://github.com/iftechfoundation/twine-specs."""

import re

from storytable.documents import BadDocument, Data, parse_json
from storytable.language import tr
from storytable.u.adventures.twine.passages import (
    MAX_STORY_BYTES,
    Passage,
    TwineStory,
    as_json,
    check_count,
    story_passages,
)
from storytable.u.adventures.twine.problems import BadAdventure, Fault, Problem
from storytable.words import tidy

HEADER = re.compile(r"^::(.*)\n?", re.MULTILINE)
_HEADER_PARTS = re.compile(r"((?:\\.|[^\\\[{])*+)(?:\[((?:\\.|[^\\\]])*+)\])?(.*)")
_NAME = re.compile(r"\s*+((?:\s*+(?:\\.|\S))*+)")
_STRAIGHT_QUOTES = str.maketrans("“”", '""')


def read_twee(text: str, problems: list[Problem]) -> TwineStory:
    headers = []
    for header in HEADER.finditer(text):
        headers.append(header)
        check_count(len(headers))
    if text[: headers[0].start()].strip():
        problems.append(Problem(Fault.STRAY_TEXT, "", 0, 1))
    passages, line, counted_to = [], 1, 0
    for header, end in zip(headers, [*[each.start() for each in headers[1:]], len(text)], strict=True):
        line += text.count("\n", counted_to, header.start())
        counted_to = header.start()
        passages.append(_passage(header[1], text[header.end() : end], line))
    kept = {passage.name: passage for passage in story_passages(passages, problems)}
    title, data = kept.pop("StoryTitle", None), kept.pop("StoryData", None)
    details = _story_data(data, problems) if data else {}
    ifid, start = [str(details.pop(key, "") or "") for key in ("ifid", "start")]
    return TwineStory(tidy(title.text) if title else "", tidy(ifid), start, tuple(kept.values()), details)


def _passage(header: str, body: str, line: int) -> Passage:
    if len(header) > MAX_STORY_BYTES:
        raise BadAdventure(
            tr("The name of the passage at line {number} is longer than a whole story may be.", number=line)
        )
    parts = _HEADER_PARTS.match(header)
    assert parts  # Every part of the pattern is optional.
    spelling = _NAME.match(parts[1])
    assert spelling  # It can match nothing.
    name, tags = [re.sub(r"\\(.)", r"\1", part or "") for part in (spelling[1], parts[2])]
    # Twine escapes a line that starts with two colons, in one of two ways.
    text = re.sub(r"(?m)^\\(?:(:\\:)|(?=\\*+:\\?:))", lambda found: "::" if found[1] else "", body.rstrip())
    metadata = _json_object(parts[3]) if parts[3].strip() else None
    return Passage(name, text, tuple(tags.split()), as_json(metadata) if metadata else "", line, line + 1)


def _json_object(source: str) -> Data | None:
    for text in source, tidy(source).translate(_STRAIGHT_QUOTES):
        try:
            data = parse_json(text)
        except BadDocument:
            continue
        if isinstance(data, dict):
            return data
    return None


def _story_data(passage: Passage, problems: list[Problem]) -> Data:
    data = _json_object(passage.text)
    if data is None:
        problems.append(passage.problem(Fault.BAD_STORY_DATA))
    return data or {}


def write_twee(story: TwineStory) -> str:
    details = {
        key: value for key, value in story.details.items() if (key, value) != ("zoom", 1)
    }  # the default
    data = as_json({"ifid": story.ifid, **details, "start": story.start}, indent=2)
    passages = Passage("StoryTitle", story.title), Passage("StoryData", data), *story.passages
    return "\n".join(map(_written, passages))


def _written(passage: Passage) -> str:
    name = _escaped(passage.spelling or passage.name)
    header = ":: " + re.sub(r"\A\s|\s\Z", r"\\\g<0>", name)
    if passage.tags:
        header += f" [{_escaped(' '.join(passage.tags))}]"
    if passage.metadata:
        header += f" {passage.metadata}"
    text = re.sub(r"(?m)^(?=\\*+::|\\++:\\:)", r"\\", passage.text)
    return f"{header}\n{text}\n"


def _escaped(name: str) -> str:
    return re.sub(r"[\\\[\]{}]", r"\\\g<0>", name)
