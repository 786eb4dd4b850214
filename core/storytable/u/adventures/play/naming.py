"""The names that an author leaves for the run to fill in."""

import re

from storytable.language import ENGLISH
from storytable.u.adventures.languages import listed_in, words_of
from storytable.u.adventures.play.run import Run

# The editor puts a word joiner after a brace that is only a brace.
_GAP = re.compile(r"\{(?!\u2060)(?:(\w{1,20})|([^{}|<>=]{0,60})\|([^{}|<>=]{0,60}))\}")


def unnamed(text: str, language: str = ENGLISH) -> str:
    """For a title that is shown apart from any run.

    >>> unnamed("{hero} {lights|light} the lamp")
    'Somebody lights the lamp'
    """
    stock = words_of(language)
    people = dict.fromkeys(("hero", "other", "party"), stock.somebody)
    words = _GAP.sub(lambda gap: {"": gap[2], **people}.get((gap[1] or "").lower(), stock.something), text)
    return words[:1].upper() + words[1:] if text.startswith("{") else words


def _answer(run: Run, name: str) -> str:
    """An answer that was only spoken is called by its key: `{song}` is “your song”."""
    key = name.lower()
    if key not in run.adventure.asked:
        return ""
    words = next((each.text for each in run.state.answers if each.key == key), "").rstrip(".")
    words = words or run.adventure.words.spoken_answer.format(key=key.replace("_", " "))
    return words[0].upper() + words[1:] if name[0].isupper() else words


def filled(text: str, run: Run, actors: tuple[int, ...]) -> str:
    """`{slips|slip}` agrees with the name before it, or else with `{hero}`."""
    if "{" not in text or not run.adventure.has_rules:
        return text
    named, language, stock = actors, run.adventure.language, run.adventure.words

    def fill(gap: re.Match[str]) -> str:
        nonlocal named
        match (gap[1] or "").lower():
            case "":
                return gap[3] if len(named) > 1 else gap[2]
            case "helper":
                return listed_in(language, run.state.helpers) or stock.nothing
            case "hero":
                named = actors
            case "party":
                named = run.standing or tuple(range(len(run.heroes)))
            case "other":
                named = tuple([at for at in run.standing if at not in actors][:1])
            case _:
                return _answer(run, gap[1]) or gap[0]
        return listed_in(language, run.names(named)) or stock.somebody

    return _GAP.sub(fill, text)
