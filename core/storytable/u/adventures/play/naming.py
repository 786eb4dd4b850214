"""The names that an author leaves for the run to fill in."""

import re
from collections.abc import Iterable

from storytable.language import listed
from storytable.u.adventures.play.run import Run

# The editor puts a word joiner after a brace that is only a brace.
_GAP = re.compile(r"\{(?!\u2060)(?:(\w{1,20})|([^{}|<>=]{0,60})\|([^{}|<>=]{0,60}))\}")
_SOMEBODY = dict.fromkeys(("hero", "other", "party"), "somebody")


def names_of(run: Run, heroes: Iterable[int]) -> str:
    return listed([run.heroes[at].name for at in sorted(heroes)])


def unnamed(text: str) -> str:
    """For a title that is shown apart from any run.

    >>> unnamed("{hero} {lights|light} the lamp")
    'Somebody lights the lamp'
    """
    words = _GAP.sub(lambda gap: {"": gap[2], **_SOMEBODY}.get((gap[1] or "").lower(), "something"), text)
    return words[:1].upper() + words[1:] if text.startswith("{") else words


def _answer(run: Run, name: str) -> str:
    """An answer that was only spoken is called by its key: `{song}` is “your song”."""
    key = name.lower()
    if key not in run.adventure.asked:
        return ""
    words = next((each.text for each in run.state.answers if each.key == key), "").rstrip(".")
    words = words or "your " + key.replace("_", " ")
    return words[0].upper() + words[1:] if name[0].isupper() else words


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
            case "other":
                named = tuple([at for at in run.standing if at not in actors][:1])
            case _:
                return _answer(run, gap[1]) or gap[0]
        return names_of(run, named) or "somebody"

    return _GAP.sub(fill, text)
