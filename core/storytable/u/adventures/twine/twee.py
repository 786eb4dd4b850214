"""Twee 3, Twine's plain text format: https://github.com/iftechfoundation/twine-specs."""

import json
import re

from storytable.documents import BadDocument, parse_json
from storytable.u.adventures.twine.passages import (
    MAX_STORY_BYTES,
    Passage,
    TwineStory,
    check_count,
    story_passages,
)
from storytable.u.adventures.twine.problems import BadAdventure, Fault, Problem
from storytable.words import tidy

HEADER = re.compile(r"^::(.*)\n?", re.MULTILINE)
_HEADER_PARTS = re.compile(r"((?:\\.|[^\\\[{])*+)(?:\[((?:\\.|[^\\\]])*+)\])?(.*)")
_POSITION = re.compile(r'"position"\s*:\s*"([^"]{1,60})"')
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
    ifid, start = _story_data(data, problems) if data else ("", "")
    return TwineStory(tidy(title.text) if title else "", ifid, start, tuple(kept.values()))


def _passage(header: str, body: str, line: int) -> Passage:
    if len(header) > MAX_STORY_BYTES:
        raise BadAdventure(f"The name of the passage at line {line:,} is longer than a whole story may be.")
    parts = _HEADER_PARTS.match(header)
    assert parts  # Every part of the pattern is optional.
    name, tags = [re.sub(r"\\(.)", r"\1", part or "") for part in parts.group(1, 2)]
    position = _POSITION.search(parts[3])
    # Twine escapes a line that starts with two colons, in one of two ways.
    text = re.sub(r"(?m)^\\:\\?:", "::", body.rstrip())
    return Passage(tidy(name), text, tuple(tags.split()), position[1] if position else "", line, line + 1)


def _story_data(passage: Passage, problems: list[Problem]) -> tuple[str, str]:
    for text in passage.text, tidy(passage.text).translate(_STRAIGHT_QUOTES):
        try:
            data = parse_json(text)
        except BadDocument:
            continue
        if isinstance(data, dict):
            return tidy(str(data.get("ifid") or "")), tidy(str(data.get("start") or ""))
    problems.append(passage.problem(Fault.BAD_STORY_DATA))
    return "", ""


def write_twee(story: TwineStory) -> str:
    data = json.dumps({"ifid": story.ifid, "start": story.start}, ensure_ascii=False, indent=2)
    passages = Passage("StoryTitle", story.title), Passage("StoryData", data), *story.passages
    return "\n".join(map(_written, passages))


def _written(passage: Passage) -> str:
    header = f":: {_escaped(passage.name)}"
    if passage.tags:
        header += f" [{_escaped(' '.join(passage.tags))}]"
    if re.fullmatch(r"-?[0-9.]+,-?[0-9.]+", passage.position):
        header += f' {{"position":"{passage.position}"}}'
    text = re.sub(r"(?m)^(?:::|\\:\\:)", r"\\::", passage.text)
    return f"{header}\n{text}\n"


def _escaped(name: str) -> str:
    return re.sub(r"[\\\[\]{}]", r"\\\g<0>", name)
