"""Addresses after "#", and the few that every area links to. Each area's `routes.py` builds its own."""

from collections.abc import Mapping
from typing import NamedTuple, NewType

Route = NewType("Route", str)

HOME = Route("/")
SETTINGS = Route("/settings")
SAVES = Route("/saves")
PUBLISHED = "published"  # In place of a packed adventure or deck: the one that this site was made for.
STORY_AS_ADVENTURE = Route("/write-from-story")  # where a StoryTime story is chosen for -U-'s editor


def story_as_campaign(story: str) -> Route:
    """Where a StoryTime story becomes a -U- one, though neither game knows of the other."""
    return Route(f"/adventure/{story}")


class Target(NamedTuple):
    """The module in `storytable_web` whose SCREEN answers a route, and the bundles that it needs."""

    module: str
    bundles: tuple[str, ...] = ()


# A pattern may end in "/*", which stands for the rest of the address.
Routes = Mapping[str, Target]


def match_route(routes: Routes, route: str) -> tuple[str, str] | None:
    """The longest pattern that matches, and what its "*" stands for."""
    if route.rstrip("/") in routes or route in routes:
        return route.rstrip("/") or "/", ""
    matches = [pattern for pattern in routes if pattern.endswith("/*") and route.startswith(pattern[:-1])]
    if not matches:
        return None
    pattern = max(matches, key=len)
    return pattern, route[len(pattern) - 1 :]
