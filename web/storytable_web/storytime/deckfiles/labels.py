"""The words that people use for kinds of card and for columns.

Those of other languages are in `words.json`. All are read in any interface, and the first of each is written.
"""

import json
import pkgutil
import re
import unicodedata
from functools import lru_cache

from storytable.language import current_language, listed, tr
from storytable.language_tags import language_tag, without_region
from storytable.storytime.cards.card import Kind
from storytable.storytime.cards.languages import form_of
from storytable.storytime.cards.marks import form_typed, mark_typed
from storytable.words import tidy
from storytable_web.storytime.deckfiles.decisions import FORM_USES, Use, form_use
from storytable_web.storytime.deckfiles.preview import excerpt

KIND_NAMES = listed([kind.label for kind in Kind], "or")
_OTHER_WORDS: dict[str, dict[str, list[str]]] = json.loads(
    pkgutil.get_data("storytable_web.storytime.deckfiles", "words.json") or b""
)


def words_for(key: str, *english: str) -> list[str]:
    """As labels, in every language."""
    return [*english, *[word.casefold() for words in _OTHER_WORDS.values() for word in words.get(key, ())]]


# The likeliest heading comes first.
_ENGLISH_HEADINGS = {
    Use.KIND: ["kind", "type", "card type", "card kind", "type of card", "kind of card", "category"],
    Use.TEXT: ["text", "card text", "wording", "words", "content", "sentence", "phrase", "card"],
    Use.COPIES: ["copies", "qty", "quantity", "count", "number of copies", "no of copies", "how many"],
    Use.SHORT: ["short", "short name"],
    Use.PICTURE: ["picture", "emoji"],
    Use.PLOT: ["plot", "plot title", "plot name"],
    Use.BACKDROP: ["backdrop"],
    Use.SPARE: ["spare"],
    Use.DECK_NAME: ["deck name"],
    Use.DECK_LANGUAGE: ["deck language"],
}
HEADINGS: dict[str, list[str]] = {use: words_for(use, *words) for use, words in _ENGLISH_HEADINGS.items()}
_USES = {f"{word}{tail}": use for use, words in HEADINGS.items() for word in words for tail in ("", "s")}
ABOUT_HEADINGS = {
    *("name", "names", "surname", "author", "by", "who", "pupil", "student", "class", "email", "username"),
    *words_for("about", "time", "timestamp", "date", "note", "notes", "comment", "comments"),
}

# What a line above the cards may start with, as in "Author: Class 7B".
NAME_WORDS = (*words_for("deck", "deck", "name", "title"), *HEADINGS[Use.DECK_NAME])
LANGUAGE_WORDS = (*words_for("language", "language"), *HEADINGS[Use.DECK_LANGUAGE])
ABOUT_WORDS = (
    *NAME_WORDS,
    *LANGUAGE_WORDS,
    *words_for("about", "author", "by", "class", "date", "teacher", "notes"),
    *words_for("instructions", "instructions"),
)
# These two are understood even in a list that names no kinds.
DECK_WORDS = ("deck", *[words["deck"][0].casefold() for words in _OTHER_WORDS.values()], *LANGUAGE_WORDS)
_PLOT_WORDS = ("plot", *[words["plot"][0].casefold() for words in _OTHER_WORDS.values()])
NO_PLOT = words_for("no-plot", "no plot")
YES = words_for("yes", "yes", "y", "x", "true", "1")
_NO = words_for("no", "", "no", "n", "false", "0", "-")

WORDED_BLANK = re.compile(r"＿+|\(blank\)|\{blank\}", re.IGNORECASE)

_SCHOOL_WORDS = {"beginning": Kind.STAGE, "middle": Kind.BRIDGE}
_PROMPT_WORDS = {"prompt": Kind.BRIDGE, "black": Kind.BRIDGE, "response": Kind.FILLER, "white": Kind.FILLER}
_ENGLISH_KINDS = {**{kind.value: kind for kind in Kind}, "ending": Kind.END, **_SCHOOL_WORDS, **_PROMPT_WORDS}
_PLURAL_KINDS = {
    **{f"{word}{tail}": kind for word, kind in _ENGLISH_KINDS.items() for tail in ("s", " cards")},
    **{f"{whose} {kind}s": kind for kind in Kind for whose in ("the", "my", "our")},
    **{word: kind for kind in Kind for word in words_for(f"{kind}s")},
}
_KINDS = {
    **{f"{word}{tail}": kind for word, kind in _ENGLISH_KINDS.items() for tail in ("", " card")},
    **{word: kind for kind in Kind for word in words_for(kind)},
    **_PLURAL_KINDS,
}
_KIND_LANGUAGES = {
    word.casefold(): tag
    for tag, words in _OTHER_WORDS.items()
    for kind in Kind
    for word in (*words[kind], *words[f"{kind}s"])
}
_LANGUAGE_NAMES = {name.casefold(): tag for tag, words in _OTHER_WORDS.items() for name in words["own-name"]}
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


def is_plural_kind(text: str) -> bool:
    return label(text) in _PLURAL_KINDS


def language_of_kind(text: str) -> str:
    """The language that this names a kind in, unless that is English."""
    return _KIND_LANGUAGES.get(label(text), "")


def language_named(text: str) -> str | None:
    """
    >>> language_named("Deutsch"), language_named(" pt_br"), language_named("Elvish")
    ('de', 'pt-BR', None)
    """
    return _LANGUAGE_NAMES.get(label(text)) or language_tag(text)


def keyword(key: str) -> str:
    """What we write for a kind, a `Use` or the like: the interface's word if the reader knows it."""
    if key in FORM_USES:
        form, short = FORM_USES[key]
        return f"{keyword(Use.SHORT)} {form_of(form).name}" if short else form_of(form).name
    words = _OTHER_WORDS.get(without_region(current_language()), {})
    return words[key][0] if key in words else key.replace("-", " ")


def is_plot_word(text: str) -> bool:
    return label(text) in _PLOT_WORDS


def says_yes(text: str) -> bool:
    """
    >>> says_yes("x"), says_yes("TRUE"), says_yes(" No"), says_yes("")
    (True, True, False, False)
    """
    return text.strip().casefold() not in _NO


def use_of(heading: str) -> str:
    """What a heading says that its column holds, if it says so plainly.

    >>> use_of("Your Filler card") == Kind.FILLER, use_of("Qty") == Use.COPIES, use_of("Best end?")
    (True, True, '')
    """
    plainly = _USES.get(label(heading)) or kind_of(heading) or kind_of(_WHOSE.sub("", label(heading)))
    return _form_named(heading) or plainly or ""


def _form_named(heading: str) -> str:
    """
    >>> [_form_named(each) for each in ("Dativ", "Kurzname (Akk.)", "Nominativ", "Dativ gefällt mir", "Nom")]
    ['form-dat', 'short-akk', 'text', '', '']
    """
    words = label(heading.replace("(", " ").replace("[", " ")).split()
    for word, rest in [(words[0], words[1:]), (words[-1], words[:-1])] if 0 < len(words) < 5 else ():
        form, use = form_typed(word), _USES.get(" ".join(rest)) if rest else Use.TEXT
        # "Nom" and "Wer" are likelier to head a column of pupils' names.
        if use in (Use.TEXT, Use.SHORT) and form is not None and (form or len(word) > 3):
            return form_use(form, use == Use.SHORT) if form else str(use)
    return ""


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
    return "__" in mark_typed(tidy(text[:2000])) or bool(WORDED_BLANK.search(text[:2000]))


def is_prompt_word(text: str) -> bool:
    return label(text).partition(" ")[0].removesuffix("s") in _PROMPT_WORDS


def is_school_word(text: str) -> bool:
    return label(text).partition(" ")[0].removesuffix("s") in _SCHOOL_WORDS


def is_about_cards(heading: str) -> bool:
    """Whether a column tells who wrote a card, or when."""
    words = label(heading).split()
    return len(words) < 4 and not ABOUT_HEADINGS.isdisjoint(words)


def unknown_kind(text: str) -> str:
    return tr("“{word}” is not a kind of card. Use {kinds}.", word=excerpt(text, 30), kinds=KIND_NAMES)
