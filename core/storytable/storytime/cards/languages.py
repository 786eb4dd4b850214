"""A deck's language, and the few words that a story needs beyond its cards."""

import re
from typing import NamedTuple

from storytable.arguments import checked

ENGLISH = "en"

_TAG = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{1,8}){0,4}")
_INDEFINITE = re.compile(r"[Aa]n? (?=\S)")


class StoryWords(NamedTuple):
    star: str = "★"  # until the star is known
    somebody: str = "★"  # where a story has no star to name
    face_down: str = "…"


_WORDS = {
    ENGLISH: StoryWords("the star", "somebody", "something"),
    "de": StoryWords(somebody="jemand"),
    "es": StoryWords(somebody="alguien"),
    "fr": StoryWords(somebody="quelqu’un"),
    "it": StoryWords(somebody="qualcuno"),
    "nl": StoryWords(somebody="iemand"),
    "pt": StoryWords(somebody="alguém"),
}


@checked
def language_tag(typed: str) -> str | None:
    """The usual spelling of a BCP 47 tag, or None if this is not one.

    >>> language_tag(" PT_br"), language_tag("zh-hant"), language_tag("French")
    ('pt-BR', 'zh-Hant', None)
    """
    if not _TAG.fullmatch(typed.strip()):
        return None
    first, *rest = typed.strip().lower().replace("_", "-").split("-")
    cased = [part.upper() if len(part) == 2 else part.title() if len(part) == 4 else part for part in rest]
    return "-".join([first, *cased])


def _without_region(language: str) -> str:
    return language.partition("-")[0]


def is_english(language: str) -> bool:
    return _without_region(language) == ENGLISH


def story_words(language: str) -> StoryWords:
    return _WORDS.get(_without_region(language), StoryWords())


@checked
def default_short(text: str, language: str = ENGLISH) -> str:
    """How a Filler with no short name is named the second time.

    >>> default_short("an awkward silence"), default_short("six geese"), default_short("a casa", "pt")
    ('the awkward silence', 'six geese', 'a casa')
    """
    article = _INDEFINITE.match(text) if is_english(language) else None
    if not article:
        return text
    return ("The " if text[0].isupper() else "the ") + text[article.end() :]
