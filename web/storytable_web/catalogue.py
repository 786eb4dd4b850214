"""The translations that came in the same download as this module. English never fetches either."""

import io
import sys
from functools import cache
from gettext import GNUTranslations
from typing import Any, cast


def _beside(ending: str) -> bytes:
    loader: Any = sys.modules[__name__].__loader__
    return bytes(loader.get_data(__file__.rpartition(".")[0] + ending))


@cache
def _parsed(ending: str) -> GNUTranslations:
    return GNUTranslations(io.BytesIO(_beside(ending)))


class _Rest:
    """The games' messages take long to parse, so they wait until one is wanted."""

    def __getattr__(self, name: str) -> object:
        return getattr(_parsed(".rest.mo"), name)


def read() -> GNUTranslations:
    first = _parsed(".mo")
    first.add_fallback(cast(GNUTranslations, _Rest()))
    return first


def pictures() -> bytes:
    """The stickers' names and keywords, as JSON."""
    return _beside(".json")
