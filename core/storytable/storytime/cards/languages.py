"""A deck's language, and what `languages.json` says of each: its forms, joins, stand-ins and samples."""

import json
import pkgutil
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from storytable.arguments import checked
from storytable.documents import Data
from storytable.language_tags import without_region

ENGLISH = "en"
_ANY_OTHER = "und"

_INDEFINITE = re.compile(r"[Aa]n? (?=\S)")


class Form(NamedTuple):
    """A form that a blank can ask for, such as a case, in its language's own words.

    `sample` is a sentence with one blank that asks for it. `typed` are more words that name it in a mark.
    """

    code: str = ""
    name: str = ""
    question: str = ""
    sample: str = ""
    typed: Sequence[str] = ()


class Language(NamedTuple):
    """`plain` is the form of a Filler's own text. `joins["de"]["el"]` is what those two words become."""

    plain: Form
    forms: tuple[Form, ...]
    joins: dict[str, dict[str, str]]
    typed: dict[str, list[str]]
    stand_ins: dict[str, Data]
    samples: Data
    guessing: Data


def shipped_json(path: str) -> Any:
    return json.loads(pkgutil.get_data("storytable.storytime.cards", f"{path}.json") or b"")


def _read_language(entry: Data, otherwise: Data) -> Language:
    return Language(
        Form(**entry.get("plain", {})),
        tuple([Form(**form) for form in entry.get("forms", ())]),
        entry.get("joins", {}),
        entry.get("typed", {}),
        otherwise["stand_ins"] | entry.get("stand_ins", {}),
        entry.get("samples") or otherwise["samples"],
        entry.get("guessing", {}),
    )


_ENTRIES = shipped_json("languages")
_LANGUAGES = {tag: _read_language(entry, _ENTRIES[_ANY_OTHER]) for tag, entry in _ENTRIES.items()}


def every_language() -> Iterable[Language]:
    return _LANGUAGES.values()


@lru_cache(maxsize=64)
def language_of(tag: str) -> Language:
    return _LANGUAGES.get(without_region(tag), _LANGUAGES[_ANY_OTHER])


def language_with(form: str) -> str:
    """The tag of the first language that has this form, if any has."""
    return next((tag for tag, each in _LANGUAGES.items() if form in [own.code for own in each.forms]), "")


@checked
def form_of(code: str, language: str = ENGLISH) -> Form:
    """As this language names it; or, in a mix of decks, as the first that has forms does.

    >>> form_of("dat", "de-AT").question, form_of("", "de").name
    ('wem?', 'Nominativ')
    """
    languages = [each for each in (language_of(language), *every_language()) if each.forms]
    forms = [form for each in languages for form in (each.plain, *each.forms)]
    return next((form for form in forms if form.code == code), Form(code, code, code))


def is_english(language: str) -> bool:
    return without_region(language) == ENGLISH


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
