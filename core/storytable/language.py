"""The language that users are spoken to in. English is in the source, and needs no catalogue.

A message is a whole sentence with named values. It is written out in the call, where the build finds it.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Protocol

ENGLISH = "en"

# A date or a weekday is a number of days since 1970-01-01. A language is given by its tag.
Style = Literal["number", "and", "or", "date", "weekday", "minutes ago", "hours ago", "language"]
Formatter = Callable[[Style, Any], str]


class Catalogue(Protocol):
    """What we use of `gettext.GNUTranslations`."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, n: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


def _without_platform(style: Style, value: Any) -> str:
    """For a program that uses the core alone, and so has neither a browser nor Babel."""
    if style in ("and", "or"):
        return f" {style} ".join(filter(None, [", ".join(value[:-1]), *value[-1:]]))
    return f"{value:,}" if style == "number" else str(value)


class _Language(NamedTuple):
    code: str = ENGLISH
    catalogue: Catalogue | None = None
    formatter: Formatter = _without_platform


_current = _Language()


def use_language(code: str, catalogue: Catalogue | None, formatter: Formatter) -> None:
    """Call it before importing the rest, since a module may look its messages up as it loads."""
    global _current
    _current = _Language(code, catalogue, lru_cache(1000)(formatter))


def current_language() -> str:
    return _current.code


def formatted(style: Style, value: float | str | tuple[str, ...]) -> str:
    """As the platform writes it in the current language."""
    if style == "number" and isinstance(value, int) and 0 <= value < 1000:
        return str(value)  # Most numbers need not cross to the browser.
    return _current.formatter(style, value)


def listed(items: Iterable[str], last: Literal["and", "or"] = "and") -> str:
    """
    >>> listed(["Fox", "Owl", "Hare"]), listed(["Fox", "Owl"], "or"), listed(["Fox"]), listed([])
    ('Fox, Owl and Hare', 'Fox or Owl', 'Fox', '')
    """
    names = tuple(items)
    return formatted(last, names) if names[1:] else "".join(names)


def with_stop(words: str) -> str:
    """A full stop is added, unless the words have a stop of their own.

    >>> [with_stop(each) for each in ("Run", "¿Y el alcalde?", "Er rief: „Hilfe!“", "Say “hello”")]
    ['Run.', '¿Y el alcalde?', 'Er rief: „Hilfe!“', 'Say “hello”.']
    """
    return words if words.rstrip("\"'“”‘’«»)").endswith((".", "!", "?", "…", "。")) else words + "."


def _filled(text: str, values: dict[str, object]) -> str:
    if not values:
        return text
    filled = text.format_map(
        {name: formatted("number", each) if type(each) is int else each for name, each in values.items()}
    )
    return with_stop(filled[:-1]) if text.endswith("}.") else filled


def tr(message: str, /, **values: object) -> str:
    """
    >>> tr("The limit for {name} is {most}.", name="{Fox}", most=5000)
    'The limit for {Fox} is 5,000.'
    >>> tr("The title is now {title}.", title="Why Me?")
    'The title is now Why Me?'
    """
    catalogue = _current.catalogue
    return _filled(catalogue.gettext(message) if catalogue else message, values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """The message that suits the number, which it calls `n`.

    >>> [trn("{name} told a story.", "{name} told {n} stories.", n, name="Fox") for n in (1, 2)]
    ['Fox told a story.', 'Fox told 2 stories.']
    """
    catalogue = _current.catalogue
    text = catalogue.ngettext(one, many, abs(n)) if catalogue else one if abs(n) == 1 else many
    return _filled(text, {"n": n, **values})


def trc(context: str, message: str, /, **values: object) -> str:
    """For English words with two meanings, such as "End" the card and "End" the button."""
    catalogue = _current.catalogue
    return _filled(catalogue.pgettext(context, message) if catalogue else message, values)


def language_mark(language: str) -> str:
    """For a deck or an adventure that is not in the interface's language. Otherwise it is empty."""
    base = language.partition("-")[0]
    same = base == current_language().partition("-")[0]
    return "" if same else tr("In {language}", language=formatted("language", base))
