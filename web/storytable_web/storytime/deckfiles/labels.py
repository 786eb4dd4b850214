"""The words that people use for kinds of card and for columns."""

import re
import unicodedata
from functools import lru_cache

from storytable.language import listed
from storytable.storytime.cards.card import Kind
from storytable.storytime.cards.marks import mark_blanks
from storytable_web.storytime.deckfiles.decisions import Use
from storytable_web.storytime.deckfiles.preview import excerpt

KIND_NAMES = listed([kind.label for kind in Kind], "or")

# The likeliest heading comes first.
HEADINGS: dict[str, list[str]] = {
    Use.KIND: ["kind", "type", "card type", "card kind", "type of card", "kind of card", "category", "tipo"],
    Use.TEXT: ["text", "card text", "wording", "words", "content", "sentence", "phrase", "texto", "card"],
    Use.COPIES: ["copies", "qty", "quantity", "count", "number of copies", "no of copies", "how many"],
    Use.SHORT: ["short", "short name"],
    Use.PICTURE: ["picture", "emoji"],
    Use.PLOT: ["plot", "plot title", "plot name"],
    Use.BACKDROP: ["backdrop"],
    Use.SPARE: ["spare"],
    Use.DECK_NAME: ["deck name"],
    Use.DECK_LANGUAGE: ["deck language"],
}
_USES = {f"{word}{tail}": use for use, words in HEADINGS.items() for word in words for tail in ("", "s")}
ABOUT_HEADINGS = {
    *("name", "names", "surname", "author", "by", "who", "pupil", "student", "class", "email", "username"),
    *("time", "timestamp", "date", "note", "notes", "comment", "comments"),
}

# What a line above the cards may start with, as in "Author: Class 7B".
NAME_WORDS = ("deck", "deck name", "name", "title")
ABOUT_WORDS = (*NAME_WORDS, "author", "by", "class", "date", "teacher", "notes", "instructions", "language")

WORDED_BLANK = re.compile(r"＿+|\(blank\)|\{blank\}", re.IGNORECASE)

_SCHOOL_WORDS = {"beginning": Kind.STAGE, "middle": Kind.BRIDGE}
_PROMPT_WORDS = {"prompt": Kind.BRIDGE, "black": Kind.BRIDGE, "response": Kind.FILLER, "white": Kind.FILLER}
_KINDS = {
    f"{word}{tail}": kind
    for word, kind in [
        *[(kind.value, kind) for kind in Kind],
        ("ending", Kind.END),
        *_SCHOOL_WORDS.items(),
        *_PROMPT_WORDS.items(),
    ]
    for tail in ("", "s", " card", " cards")
} | {f"{whose} {kind}s": kind for kind in Kind for whose in ("the", "my", "our")}
_ASIDE = re.compile(r"(?<=\w)\s*(?:\([^()]*\)|\[[^\[\]]*\])")
_WHOSE = re.compile(r"\A(?:your|another) ")
_WORD = re.compile(r"[^\W\d_]+")


def label(text: str) -> str:
    """A short text's bare words.

    >>> label(" **Stage(s):** "), label("Card_Type"), label("2. FILLERS (nouns)")
    ('stage', 'card type', 'fillers')
    """
    return _label(text) if len(text) <= 100 else ""


@lru_cache(maxsize=512)
def _label(text: str) -> str:
    return " ".join(_WORD.findall(_ASIDE.sub("", unicodedata.normalize("NFKC", text)).casefold()))


def kind_of(text: str) -> Kind | None:
    return _KINDS.get(label(text))


def is_plot_word(text: str) -> bool:
    return label(text) == Use.PLOT


def says_yes(text: str) -> bool:
    """
    >>> says_yes("x"), says_yes("TRUE"), says_yes(" No"), says_yes("")
    (True, True, False, False)
    """
    return text.strip().casefold() not in ("", "no", "n", "false", "0", "-")


def use_of(heading: str) -> str:
    """What a heading says that its column holds, if it says so plainly.

    >>> use_of("Your Filler card") == Kind.FILLER, use_of("Qty") == Use.COPIES, use_of("Best end?")
    (True, True, '')
    """
    return _USES.get(label(heading)) or kind_of(heading) or kind_of(_WHOSE.sub("", label(heading))) or ""


def is_misspelt_kind(text: str) -> bool:
    """
    >>> is_misspelt_kind("Brigdes"), is_misspelt_kind("Filers"), is_misspelt_kind("Notes")
    (True, True, False)
    """
    word = label(text).removesuffix("s")
    return any(
        word[:1] == kind[0]
        and abs(len(word) - len(kind)) <= len(kind) // 4
        and len(set(word) ^ set(kind)) < 2
        for kind in Kind
    )


def has_blank(text: str) -> bool:
    return "__" in mark_blanks(text[:2000]) or bool(WORDED_BLANK.search(text[:2000]))


def is_prompt_word(text: str) -> bool:
    return label(text).partition(" ")[0].removesuffix("s") in _PROMPT_WORDS


def is_school_word(text: str) -> bool:
    return label(text).partition(" ")[0].removesuffix("s") in _SCHOOL_WORDS


def is_about_cards(heading: str) -> bool:
    """Whether a column tells who wrote a card, or when."""
    words = label(heading).split()
    return len(words) < 4 and not ABOUT_HEADINGS.isdisjoint(words)


def unknown_kind(text: str) -> str:
    return f"“{excerpt(text, 30)}” is not a kind of card. Use {KIND_NAMES}."
