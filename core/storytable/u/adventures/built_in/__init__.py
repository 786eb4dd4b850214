"""The built-in adventures, each a Twee file beside this one."""

import pkgutil
from functools import cache

from storytable.u.adventures.adventure import Adventure, load
from storytable.u.limits import Refused

SHORT = "bridge"
KEYS = (SHORT, "bell", "orchard", "dragon")


@cache
def story_at(key: str) -> Adventure:
    if key not in KEYS:
        raise Refused(f"No built-in adventure has the key “{key}”.")
    return load(pkgutil.get_data(__name__, f"{key}.twee") or b"")


def builtin() -> dict[str, Adventure]:
    """By key, with the short one first. The long ones have the keys of the ready-made stories."""
    return {key: story_at(key) for key in KEYS}
