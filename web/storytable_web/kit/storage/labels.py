"""What lists say about a document. It is stored as codes, and worded here, without either game's code."""

from collections.abc import Iterable
from typing import Any

from storytable.language import formatted, listed, tr, trc, trn

# A user's own text, or a code of ours with its values, such as ("cards", 44).
Phrase = str | tuple[Any, ...]
Phrases = tuple[Phrase, ...]

YOU = ("you",)
_MOST_TEXT = 200
_MOST_NUMBER = 2_000_000  # which is also a day that every platform can name
_MOST_PARTS = 12

OPPONENTS = {
    "doze": trc("opponent", "Doze"),
    "dash": trc("opponent", "Dash"),
    "prickle": trc("opponent", "Prickle"),
    "snap": trc("opponent", "Snap"),
    "vesper": trc("opponent", "Vesper"),
    "quill": trc("opponent", "Quill"),
}
_FIXED = {
    **OPPONENTS,
    "settings": tr("Settings"),
    "setup": tr("Last set-up"),
    "hidden": tr("Hidden cards"),
    "heard": tr("Plots already told"),
    "ladder": tr("Quick play’s ladder"),
    "daily": tr("Daily deals"),
    "together": tr("Together"),
    "card-draft": tr("Half-written card"),
    "endings": tr("Endings found"),
    "deals": tr("Made-up stories met"),
    "untitled": tr("Untitled"),
    "you": trc("player", "You"),
    "finished": tr("Finished"),
    "last-story": tr("Last story"),
    "not-begun": tr("not begun"),
    "unpaid": tr("points to collect"),
    "heroes-to-keep": tr("Heroes to keep"),
    "own-hero": tr("A hero of your own"),
    "tale": tr("A tale"),
    "typing": tr("Words still being typed"),
    "changes": tr("Latest changes, and deleted scenes"),
    "restored": tr("(restored)"),
    "unsaved": tr("(this tab’s copy)"),
    "replaced": tr("(before it was replaced)"),
    "earlier-lesson": tr("(an earlier lesson)"),
    "before-deleting": tr("(before something was deleted)"),
}


def worded(phrase: Phrase) -> str:
    """In the user's language. A code that only a later release knows says nothing."""
    match phrase:
        case str():
            return phrase
        case ("names", *names):
            return listed(map(worded, names))
        case (str(code),):
            return _FIXED.get(code, "")
        case (str(code), int(n)):
            return _with_number(code, n)
        case ("story", int(number), int(total)):
            return tr("Story {number} of {total}", number=number, total=total)
        case ("beaten", int(beaten), int(opponents)):
            return tr("{beaten} of {opponents} beaten", beaten=beaten, opponents=opponents)
        case ("playing", str(title)):
            return tr("“{title}” is being played", title=title)
        case ("before-deleting", str(name)):
            return tr("(before {name} was deleted)", name=name)
        case ("before-changing", str(name)):
            return tr("(before {name} was changed)", name=name)
        case ("cut", str(text)):
            return tr("(“{text}” deleted from it)", text=text)
    return ""


def _with_number(code: str, n: int) -> str:
    match code:
        case "cards":
            return trn("{n} card", "{n} cards", n)
        case "plots":
            return trn("{n} plot", "{n} plots", n)
        case "stories":
            return trn("{n} story", "{n} stories", n)
        case "scenes":
            return trn("{n} scene", "{n} scenes", n)
        case "endings":
            return trn("{n} ending", "{n} endings", n)
        case "genres":
            return trn("{n} genre", "{n} genres", n)
        case "players":
            return trn("{n} player", "{n} players", n)
        case "days":
            return trn("{n} day played", "{n} days played", n)
        case "evenings":
            return trn("{n} evening played", "{n} evenings played", n)
        case "playing":
            return tr("evening {number} is being played", number=n)
        case "story":
            return tr("Story {number}", number=n)
        case "page":
            return tr("page {number}", number=n)
        case "deal":
            return tr("Deal of {date}", date=formatted("date", n))
        case "cut":
            return trn("({n} card deleted from it)", "({n} cards deleted from it)", n)
    return ""


def joined(phrases: Iterable[Phrase], between: str) -> str:
    return between.join(filter(None, map(worded, phrases)))


def sound(value: object, depth: int = 3) -> Any:
    """A phrase, or a list of them, cut down to what is safe to store and to show."""
    if isinstance(value, str):
        return value[:_MOST_TEXT].encode(errors="replace").decode()
    if isinstance(value, list | tuple) and depth:
        return tuple([sound(each, depth - 1) for each in value[:_MOST_PARTS]])
    return value if type(value) is int and 0 <= value <= _MOST_NUMBER else ""
