"""The names that an author leaves for the run to fill in."""

import re
from collections.abc import Iterable

from storytable.u.adventures.play.run import Run
from storytable.words import listed

_GAP = re.compile(r"\{(?:(hero|other|party|helper)|([^{}|<>=]{0,60})\|([^{}|<>=]{0,60}))\}", re.IGNORECASE)


def names_of(run: Run, heroes: Iterable[int]) -> str:
    return listed([run.heroes[at].name for at in sorted(heroes)])


def unnamed(text: str) -> str:
    """For a title that is shown apart from any run.

    >>> unnamed("{hero} {lights|light} the lamp")
    'Somebody lights the lamp'
    """
    words = _GAP.sub(
        lambda gap: {"": gap[2], "helper": "something"}.get((gap[1] or "").lower(), "somebody"), text
    )
    return words[:1].upper() + words[1:] if text.startswith("{") else words


def filled(text: str, run: Run, actors: tuple[int, ...]) -> str:
    """`{slips|slip}` agrees with the name before it, or else with `{hero}`."""
    if "{" not in text or not run.adventure.has_rules:
        return text
    named = actors

    def fill(gap: re.Match[str]) -> str:
        nonlocal named
        match (gap[1] or "").lower():
            case "":
                return gap[3] if len(named) > 1 else gap[2]
            case "helper":
                return listed(run.state.helpers) or "nothing"
            case "hero":
                named = actors
            case "party":
                named = run.standing or tuple(range(len(run.heroes)))
            case _:
                named = tuple([at for at in run.standing if at not in actors][:1])
        return names_of(run, named) or "somebody"

    return _GAP.sub(fill, text)
