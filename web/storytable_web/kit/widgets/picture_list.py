"""The drawings that a picker offers. `python -m sitebuild.pictures` writes the list."""

import json
import pkgutil
from functools import cache


@cache
def names() -> dict[str, str]:
    """The English name of each emoji, in the order of their themes."""
    found: dict[str, str] = json.loads(pkgutil.get_data(__name__, "picture_list.json") or b"")
    return found


def search(query: str = "") -> list[tuple[str, str]]:
    """The emoji and names that hold every word of the query, those with whole words first."""
    words = query.casefold().split()
    found = [(emoji, name) for emoji, name in names().items() if all(w in name or w == emoji for w in words)]
    return sorted(found, key=lambda entry: not set(words) <= set(entry[1].split()))
