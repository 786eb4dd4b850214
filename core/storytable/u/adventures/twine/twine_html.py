"""Twine 2's HTML, published or archived: https://github.com/iftechfoundation/twine-specs.

Only the story's own elements are looked at, so the megabytes of a story format cost one search.
"""

import re
from collections.abc import Iterator
from html import unescape

from storytable.language import tr
from storytable.u.adventures.twine.passages import (
    Passage,
    TwineStory,
    as_json,
    check_count,
    check_story_number,
    clean_text,
    story_passages,
)
from storytable.u.adventures.twine.problems import BadAdventure, Fault, Problem
from storytable.words import tidy

_ATTRIBUTES = r"""((?:\s(?:[^<>"']|"[^"]{0,2000}+"|'[^']{0,2000}+'){0,2000}+)?)>"""
_OPENING = re.compile(rf"<(tw-storydata|tw-passagedata|tw-tag|script|style){_ATTRIBUTES}|<!--", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""([\w-]++)(?:\s*+=\s*+(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_STORY_END = re.compile("</tw-storydata", re.IGNORECASE)
_MAX_ELEMENTS = 20_000
STORY = re.compile(r"<tw-storydata[\s>]", re.IGNORECASE)

_Element = tuple[str, dict[str, str], int, int]  # its tag, its attributes, and where its text starts and ends


def read_twine_html(page: str, problems: list[Problem], wanted: int) -> TwineStory:
    """`wanted` counts the stories of an archive, from 1."""
    stories: list[dict[str, str]] = []
    passages: list[Passage] = []
    colours: dict[str, str] = {}
    start, line, counted_to, story_end = "", 1, 0, 0
    for tag, attributes, begins, ends in _elements(page):
        line += page.count("\n", counted_to, begins)
        counted_to = begins
        if tag == "tw-storydata":
            stories.append(attributes)
            if len(stories) == wanted:
                closing = _STORY_END.search(page, begins)
                if not closing:
                    raise BadAdventure(tr("The file was cut short, in the middle of the story."))
                story_end = closing.start()
        elif len(stories) != wanted or begins > story_end:
            continue
        elif tag == "tw-passagedata":
            passages.append(_passage(attributes, _unescaped(page[begins:ends]).rstrip(), line))
            check_count(len(passages))
            if not start and attributes.get("pid", "") == stories[-1].get("startnode"):
                start = passages[-1].name
        elif tag == "tw-tag":
            colours[attributes.get("name", "")] = attributes.get("color", "")
        elif page[begins:ends].strip():
            name = "Story JavaScript" if tag == "script" else "Story Stylesheet"
            problems.append(Problem(Fault.SCRIPT, name, 0, line))
    if not stories:
        raise BadAdventure(
            tr("This web page holds no Twine 2 story. In Twine, choose Build, then Publish to File.")
        )
    check_story_number(wanted, len(stories))
    story, titles = stories[wanted - 1], tuple([tidy(each.get("name", "")) for each in stories])
    if len(stories) > 1:
        problems.append(Problem(Fault.MORE_STORIES, "", 0, 1, (titles[wanted - 1],)))
    kept = [
        each for each in story_passages(passages, problems) if each.name not in ("StoryTitle", "StoryData")
    ]
    details = _details(story, colours)
    return TwineStory(
        titles[wanted - 1], story.get("ifid", ""), start, tuple(kept), details, titles if titles[1:] else ()
    )


def _passage(attributes: dict[str, str], text: str, line: int) -> Passage:
    place = {key: attributes[key] for key in ("position", "size") if attributes.get(key)}
    tags = tuple(attributes.get("tags", "").split())
    return Passage(attributes.get("name", ""), text, tags, as_json(place) if place else "", line, line)


def _details(story: dict[str, str], colours: dict[str, str]) -> dict[str, object]:
    details: dict[str, object] = {key: story[key] for key in ("format", "format-version") if story.get(key)}
    if colours:
        details["tag-colors"] = colours
    if re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,20})?", zoom := story.get("zoom", "")):
        details["zoom"] = float(zoom) if "." in zoom else int(zoom)
    return details


def attributes_of(text: str) -> dict[str, str]:
    return {name.lower(): _unescaped("".join(value)) for name, *value in _ATTRIBUTE.findall(text)}


def _elements(page: str) -> Iterator[_Element]:
    """A story format's script mentions <tw-storydata> too, so what is inside an element is stepped over."""
    at = 0
    for _ in range(_MAX_ELEMENTS):
        opening = _OPENING.search(page, at)
        if not opening:
            return
        tag, at = (opening[1] or "").lower(), opening.end()
        if tag not in ("tw-storydata", "tw-tag"):
            closing = re.compile(f"</{tag}" if tag else "-->", re.IGNORECASE).search(page, at)
            if not closing:
                raise BadAdventure(tr("The file was cut short, in the middle of the page."))
            at = closing.start()
        if tag:
            yield tag, attributes_of(opening[2]), opening.end(), at
    raise BadAdventure(tr("The page has more elements than the limit of {most}.", most=_MAX_ELEMENTS))


def _unescaped(text: str) -> str:
    try:
        return clean_text(unescape(text))
    except ValueError as error:
        raise BadAdventure(tr("The file holds a character number that is far too long.")) from error
