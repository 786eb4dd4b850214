"""The words that people use for kinds of card and for columns."""

import re
import unicodedata
from functools import lru_cache

from storytable.storytime.cards.card import Kind, mark_blanks
from storytable.words import listed
from storytable_web.storytime.deckfiles.preview import excerpt

KIND_NAMES = listed([kind.label for kind in Kind], "or")

# The likeliest heading comes first.
KIND_HEADINGS = ("kind", "type", "card type", "card kind", "type of card", "kind of card", "category")
TEXT_HEADINGS = ("text", "card text", "wording", "words", "content", "sentence", "phrase", "card")
COPIES_HEADINGS = ("copies", "qty", "quantity", "count", "number of copies", "no of copies", "how many")
SHORT_HEADINGS = ("short", "short name")
PICTURE_HEADINGS = ("picture", "emoji")
OTHER_HEADINGS = (*TEXT_HEADINGS, *COPIES_HEADINGS, "timestamp", "your name", "email address")
_ABOUT_HEADINGS = {
    *("name", "names", "surname", "author", "by", "who", "pupil", "student", "class", "email", "username"),
    *("time", "timestamp", "date", "note", "notes", "comment", "comments"),
}

# What a line above the cards may start with, as in "Author: Class 7B".
NAME_WORDS = ("deck", "deck name", "name", "title")
ABOUT_WORDS = (
    *NAME_WORDS,
    "author",
    "by",
    "class",
    "date",
    "teacher",
    "note",
    "notes",
    "instructions",
    "language",
)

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


def is_misspelt_kind(text: str) -> bool:
    """
    >>> is_misspelt_kind("Brigdes"), is_misspelt_kind("Filers"), is_misspelt_kind("Notes")
    (True, True, False)
    """
    word = label(text).removesuffix("s")
    return any(
        word[:1] == kind[0] and abs(len(word) - len(kind)) < 2 and len(set(word) ^ set(kind)) < 2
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
    return not _ABOUT_HEADINGS.isdisjoint(label(heading).split())


def is_like(text: str, kind: Kind) -> bool:
    """Whether the text has the shape of that kind: a phrase for a Filler, and a sentence for the rest."""
    sentence = has_blank(text) or text.rstrip("”\"’') ").endswith((".", "!", "?", "…", "。"))
    if kind is Kind.FILLER:
        return not sentence
    return sentence or (text[:1].isupper() and not text.istitle() and text.count(" ") > 1)


def unknown_kind(text: str) -> str:
    return f"“{excerpt(text, 30)}” is not a kind of card. Use {KIND_NAMES}."
