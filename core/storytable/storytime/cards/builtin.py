"""Which decks are built in. `decks/index.json` lists them, so that none is read until it is wanted."""

from storytable.arguments import BadArgument, checked, described
from storytable.language_tags import without_region
from storytable.storytime.cards.languages import ENGLISH, shipped_json

_INDEX: dict[str, dict[str, str]] = shipped_json("decks/index")
ALL_BUILTIN = tuple(_INDEX)


@checked
def _listed(key: str) -> dict[str, str]:
    if key not in _INDEX:
        raise BadArgument(f"There is no built-in deck called {described(key)}.")
    return _INDEX[key]


def builtin_name(key: str) -> str:
    return _listed(key)["name"]


def builtin_language(key: str) -> str:
    return _listed(key)["language"]


@checked
def builtin_keys(language: str = ENGLISH) -> tuple[str, ...]:
    """That language's decks, or the English ones if it has none.

    >>> builtin_keys("fi")
    ('everyday', 'fairytale', 'space', 'plain')
    """
    own = [key for key in ALL_BUILTIN if _INDEX[key]["language"] == without_region(language)]
    return tuple(own) or builtin_keys(ENGLISH)
