"""The translations that came in the same download as this module. English never fetches either."""

import io
import sys
from gettext import GNUTranslations
from typing import Any


def _beside(ending: str) -> bytes:
    loader: Any = sys.modules[__name__].__loader__
    return bytes(loader.get_data(__file__.rpartition(".")[0] + ending))


def read() -> GNUTranslations:
    return GNUTranslations(io.BytesIO(_beside(".mo")))


def pictures() -> bytes:
    """The stickers' names and keywords, as JSON."""
    return _beside(".json")
