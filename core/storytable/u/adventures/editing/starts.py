"""What an author can start from. Each takes a seed, which gives the new story an identity of its own."""

import re
from collections.abc import Sequence

from storytable.language import current_language, tr
from storytable.u.adventures.adventure import Adventure
from storytable.u.adventures.editing.draft import adventure_of, draft_of, scene_name
from storytable.u.adventures.editing.lines import CHOICE, PROSE, DraftLine, write_lines
from storytable.u.adventures.languages import words_of
from storytable.u.adventures.twine.passages import (
    MAX_SCENES,
    MAX_TITLE,
    Passage,
    TwineStory,
    check_count,
    story_passages,
)
from storytable.u.limits import Refused
from storytable.words import normalized, shortened, tidy

UNTITLED = tr("My adventure")
_WORDS_IN_NAME = 4


def _ifid(seed: int) -> str:
    digits = f"{seed * 0x9E3779B97F4A7C15F39CC0605CEDC835 % 2**128:032X}"
    return f"{digits[:8]}-{digits[8:12]}-4{digits[13:16]}-8{digits[17:20]}-{digits[20:]}"


def _adventure(title: str, scenes: list[Passage], seed: int, language: str) -> Adventure:
    setting = Passage("Setting", f"@language {language}\n@x {words_of(language).x_name}\n@picture park 📖")
    passages = story_passages([setting, *scenes], [])
    return Adventure(
        TwineStory(normalized(tidy(title)) or UNTITLED, _ifid(seed), scenes[0].name, passages), []
    )


def from_nothing(seed: int) -> Adventure:
    return _adventure(UNTITLED, [Passage(tr("The beginning"), "")], seed, current_language())


def from_paragraphs(title: str, paragraphs: Sequence[str], seed: int, language: str = "") -> Adventure:
    """A scene for each, one after another, and the last an ending. By default in the interface's language."""
    language = language or current_language()
    stock = words_of(language)
    check_count(len(paragraphs), MAX_SCENES)
    names = [
        scene_name(f"{at}. {' '.join(words.split()[:_WORDS_IN_NAME])}")
        for at, words in enumerate(paragraphs, 1)
    ]
    ways = [
        *[DraftLine(CHOICE, stock.go_on, target=name) for name in names[1:]],
        DraftLine("ending", stock.the_end),
    ]
    scenes = [
        Passage(name, write_lines((DraftLine(PROSE, words), way)))
        for name, words, way in zip(names, paragraphs, ways, strict=True)
    ]
    return _adventure(title, scenes, seed, language)


def from_prose(text: str, seed: int) -> Adventure:
    """Empty lines part the scenes. Where there are none, each line is a scene."""
    text = "\n".join(map(tidy, text.splitlines())).strip()
    if not text:
        raise Refused(tr("Paste or type a story first."))
    return from_paragraphs(UNTITLED, re.split(r"\n\n+" if "\n\n" in text else r"\n", text), seed)


def copy_of(adventure: Adventure, seed: int, keep_title: bool = False) -> Adventure:
    room = MAX_TITLE - len(tr("{title} (my copy)", title=""))
    title = adventure.title if keep_title else tr("{title} (my copy)", title=shortened(adventure.title, room))
    draft = draft_of(adventure)
    return adventure_of(draft._replace(story=draft.story._replace(ifid=_ifid(seed)), title=title))
