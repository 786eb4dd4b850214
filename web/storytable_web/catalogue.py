"""The translations that came in the same download as this module. English never fetches either."""

import io
import sys
from gettext import GNUTranslations
from typing import Any


def read() -> GNUTranslations:
    loader: Any = sys.modules[__name__].__loader__
    return GNUTranslations(io.BytesIO(loader.get_data(f"{__file__.rpartition('.')[0]}.mo")))
