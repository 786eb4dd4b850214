"""The built-in adventures, each a Twee file beside this one."""

import pkgutil
from functools import cache

from storytable.u.adventures.adventure import Adventure, load

SHORT = "bridge"
KEYS = (SHORT, "bell", "orchard", "dragon")


@cache
def _story(key: str) -> Adventure:
    return load(pkgutil.get_data(__name__, f"{key}.twee") or b"")


def builtin() -> dict[str, Adventure]:
    """By key, with the short one first. The long ones have the keys of the ready-made stories."""
    return {key: _story(key) for key in KEYS}
