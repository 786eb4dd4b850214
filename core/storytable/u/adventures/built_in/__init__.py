"""The built-in adventures, each a Twee file beside this one, whose name is its key.

One that is retold in another language has that language's tag after its key, as in “bridge-de”.
"""

import pkgutil
import re
from functools import cache

from storytable.language import current_language, tr
from storytable.language_tags import without_region
from storytable.u.adventures.adventure import Adventure, load
from storytable.u.limits import Refused

SHORT = "bridge"
KEYS = (SHORT, "bell", "orchard", "dragon")

_KEY = re.compile(rf"(?:{'|'.join(KEYS)})(?:-[a-z]{{2,3}})?")


@cache
def _read(key: str) -> Adventure | None:
    try:
        return load(pkgutil.get_data(__name__, f"{key}.twee") or b"")
    except OSError:
        return None


def built_in_at(key: str) -> Adventure | None:
    """In any language."""
    return _read(key) if _KEY.fullmatch(key) else None


def story_at(key: str) -> Adventure:
    if not (adventure := built_in_at(key)):
        raise Refused(tr("No built-in adventure has the key “{key}”.", key=key))
    return adventure


def builtin() -> dict[str, Adventure]:
    """By key, with the short one first. The long ones have the keys of the ready-made stories."""
    return {key: story_at(key) for key in KEYS}


def _retold(language: str) -> dict[str, str]:
    """The keys of those in this language, by the English one's."""
    keys = {key: f"{key}-{without_region(language)}" for key in KEYS}
    return {english: key for english, key in keys.items() if built_in_at(key)}


def offered_keys() -> list[str]:
    """Those in the interface's language, and then the English ones that they do not stand for."""
    retold = _retold(current_language())
    return [*retold.values(), *[key for key in KEYS if key not in retold]]


def short_key() -> str:
    """The short one's, in the interface's language if it has been retold in that."""
    return _retold(current_language()).get(SHORT, SHORT)


def offered() -> dict[str, Adventure]:
    return {key: story_at(key) for key in offered_keys()}


def built_in_like(adventure: Adventure) -> dict[str, Adventure]:
    """By key, those that it might be, or be a copy of: its own language's and the English ones."""
    return {key: story_at(key) for key in (*_retold(adventure.language).values(), *KEYS)}
