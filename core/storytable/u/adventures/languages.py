"""The words that we put among an author's. They are in the adventure's language, whatever the interface's."""

import json
import pkgutil
from collections.abc import Sequence
from typing import NamedTuple

from storytable.language import ENGLISH, current_language, listed
from storytable.language_tags import without_region


class StockWords(NamedTuple):
    """A language that `languages.json` lacks has these signs instead, and the English stand-in heroes."""

    last_of_list: str = "&"
    somebody: str = "…"
    something: str = "…"
    nothing: str = "…"
    spoken_answer: str = "…"  # in place of an answer that was not typed
    quotes: Sequence[str] = "“”"
    x_name: str = "X"
    go_on: str = "→"
    roll: str = "→"
    say_what: str = "…"
    something_else: str = "…"
    all_out: str = "…"  # the ending, where the setting names no scene for it
    the_end: str = "…"
    not_nouns: str = ""  # where nouns keep a capital: words that begin a deed, and are known to be none
    stand_ins: Sequence[str] = ()  # as @hero lines


_ENTRIES = json.loads(pkgutil.get_data(__name__, "languages.json") or b"")
_WORDS = {tag: StockWords(**entry) for tag, entry in _ENTRIES.items()}
_SIGNS = StockWords(stand_ins=_WORDS[ENGLISH].stand_ins)
LANGUAGES = tuple(_WORDS)


def words_of(language: str) -> StockWords:
    return _WORDS.get(without_region(language), _SIGNS)


def is_foreign(language: str) -> bool:
    """Whether the interface is in another."""
    return without_region(language) != without_region(current_language())


def listed_in(language: str, names: Sequence[str]) -> str:
    """The platform is only asked for lists in the interface's language.

    >>> listed_in("de-AT", ["Fuchs", "Eule", "Hase"]), listed_in("cy", ["Siân", "Huw"])
    ('Fuchs, Eule und Hase', 'Siân & Huw')
    """
    if len(names) < 2 or not is_foreign(language):
        return listed(names)
    return f"{', '.join(names[:-1])} {words_of(language).last_of_list} {names[-1]}"


def in_mid_sentence(language: str, deed: str) -> str:
    """
    >>> [in_mid_sentence("de", deed) for deed in ("Über den Graben springen", "Springen", "Feuer machen")]
    ['über den Graben springen', 'springen', 'Feuer machen']
    >>> in_mid_sentence("en", "Make a fire")
    'make a fire'
    """
    first, *rest = deed.lower().split()
    not_nouns = words_of(language).not_nouns.split()
    return deed if not_nouns and rest and first not in not_nouns else deed[0].lower() + deed[1:]


def speech_in(language: str, speaker: str, words: str) -> str:
    opening, closing = words_of(language).quotes
    return f"{speaker}: {opening}{words}{closing}"
