"""Twine 2's HTML, published or archived: https://github.com/iftechfoundation/twine-specs.

Only the story's own elements are looked at, so the megabytes of a story format cost one search.
"""

import re
from collections.abc import Iterator
from html import unescape

from storytable.u.adventures.twine.passages import Passage, TwineStory, check_count, story_passages
from storytable.u.adventures.twine.problems import BadAdventure, Fault, Problem
from storytable.words import tidy

_ATTRIBUTES = r"""((?:\s(?:[^<>"']|"[^"]{0,2000}+"|'[^']{0,2000}+'){0,2000}+)?)>"""
_OPENING = re.compile(rf"<(tw-storydata|tw-passagedata|script|style){_ATTRIBUTES}|<!--", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""([\w-]++)(?:\s*+=\s*+(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_STORY_END = re.compile("</tw-storydata", re.IGNORECASE)
_MAX_ELEMENTS = 20_000
STORY = re.compile(r"<tw-storydata[\s>]", re.IGNORECASE)

_Element = tuple[str, dict[str, str], int, int]  # its tag, its attributes, and where its text starts and ends


def read_twine_html(page: str, problems: list[Problem]) -> TwineStory:
    story: dict[str, str] | None = None
    passages: list[Passage] = []
    start, line, counted_to, story_end = "", 1, 0, 0
    for tag, attributes, begins, ends in _elements(page):
        line += page.count("\n", counted_to, begins)
        counted_to = begins
        if tag == "tw-storydata":
            if story is not None:
                problems.append(Problem(Fault.MORE_STORIES, "", 0, line, (tidy(story.get("name", "")),)))
                break
            closing = _STORY_END.search(page, begins)
            if not closing:
                raise BadAdventure("The file was cut short, in the middle of the story.")
            story, story_end = attributes, closing.start()
        elif story is None or begins > story_end:
            continue
        elif tag == "tw-passagedata":
            name, tags = tidy(attributes.get("name", "")), tuple(attributes.get("tags", "").split())
            text = _unescaped(page[begins:ends]).rstrip()
            passages.append(Passage(name, text, tags, attributes.get("position", ""), line, line))
            check_count(len(passages))
            if not start and attributes.get("pid", "") == story.get("startnode"):
                start = name
        elif page[begins:ends].strip():
            name = "Story JavaScript" if tag == "script" else "Story Stylesheet"
            problems.append(Problem(Fault.SCRIPT, name, 0, line))
    if story is None:
        raise BadAdventure(
            "This web page holds no Twine 2 story. In Twine, choose Build, then Publish to File."
        )
    kept = [
        each for each in story_passages(passages, problems) if each.name not in ("StoryTitle", "StoryData")
    ]
    return TwineStory(tidy(story.get("name", "")), story.get("ifid", ""), start, tuple(kept))


def _elements(page: str) -> Iterator[_Element]:
    """A story format's script mentions <tw-storydata> too, so what is inside an element is stepped over."""
    at = 0
    for _ in range(_MAX_ELEMENTS):
        opening = _OPENING.search(page, at)
        if not opening:
            return
        tag, at = (opening[1] or "").lower(), opening.end()
        if tag != "tw-storydata":
            closing = re.compile(f"</{tag}" if tag else "-->", re.IGNORECASE).search(page, at)
            if not closing:
                raise BadAdventure("The file was cut short, in the middle of the page.")
            at = closing.start()
        if tag:
            pairs = _ATTRIBUTE.findall(opening[2])
            yield tag, {name.lower(): _unescaped("".join(value)) for name, *value in pairs}, opening.end(), at
    raise BadAdventure(f"The page has more elements than the limit of {_MAX_ELEMENTS:,}.")


def _unescaped(text: str) -> str:
    try:
        return unescape(text).replace("\r\n", "\n").replace("\r", "\n")
    except ValueError as error:
        raise BadAdventure("The file holds a character number that is far too long.") from error
