"""Releases 1.0 and 1.1 stored their labels as English, which is read back into codes."""

import re

from storytable_web.kit.storage.labels import OPPONENTS, YOU, Phrase, Phrases

_ONCE_FIXED = ("settings", "setup", "hidden", "ladder", "daily", "together", "card-draft", "endings")
_ONCE_COUNTED = {
    "deck": "cards",
    "hidden": "cards",
    "adventure": "scenes",
    "endings": "endings",
    "together": "stories",
    "daily": "days",
    "ladder": "beaten",
}
_ONCE_ADDED = {
    "restored": "restored",
    "this tab’s copy": "unsaved",
    "before it was replaced": "replaced",
    "an earlier lesson": "earlier-lesson",
    "before a Referee’s character was deleted": "before-deleting",
    "before (.+) was deleted": "before-deleting",
    "before (.+) was changed": "before-changing",
    "“(.+)” deleted from it": "cut",
}


def _numbers(english: str) -> list[int]:
    return [int(each) for each in re.findall("[0-9]+", english.replace(",", ""))]


def _names(english: str) -> Phrase:
    return ("names", *re.split(", | and ", english))


def _without_additions(title: str) -> tuple[str, Phrases]:
    if title.endswith(")"):
        for pattern, code in _ONCE_ADDED.items():
            if found := re.fullmatch(rf"(.*) \({pattern}\)", title):
                title, earlier = _without_additions(found[1])
                return title, (*earlier, (code, *found.groups()[1:]))
        if found := re.fullmatch(r"(.*) \(([0-9,]+) cards deleted from it\)", title):
            title, earlier = _without_additions(found[1])
            return title, (*earlier, ("cut", *_numbers(found[2])))
    return title, ()


def _released_facts(type_name: str, detail: str, text: str) -> Phrases:
    first, between, rest = detail.partition(" · ")
    if type_name in _ONCE_COUNTED:
        return ((_ONCE_COUNTED[type_name], *_numbers(detail)),)
    if type_name == "game":
        state = {"Finished": ("finished",), "Last story": ("last-story",)}.get(first)
        day = rest.startswith("Deal of ") and re.search('"day":([0-9]{1,7})', text)
        return state or ("story", *_numbers(first)), ("deal", int(day[1])) if day else rest
    if type_name == "campaign":
        players, _, state_words = detail.partition(" player")
        count, now = _numbers(state_words), state_words.endswith("being played")
        progress: Phrase = ("playing" if now else "evenings", *count) if count else ("not-begun",)
        if title := re.search("“(.*)”", state_words):
            progress = ("playing", title[1])
        return ("players", *_numbers(players)), progress
    if type_name == "run":
        where: Phrase = rest if between else first
        if where == "points to collect":
            where = ("unpaid",)
        elif re.fullmatch("page [0-9]+", str(where)):
            where = ("page", *_numbers(str(where)))
        return (_names(first), where) if between else (where,)
    if type_name == "tale":
        return (("tale",) if detail == "A tale" else _names(detail),)
    return (detail,) if detail else ()


def released(type_name: str, title: str, detail: str, text: str) -> tuple[Phrase, Phrases, Phrases]:
    """The name, the facts and the additions of a document that was stored as `text`."""
    title, additions = _without_additions(title)
    name: Phrase = (type_name,) if type_name in _ONCE_FIXED else title
    if type_name == "game":
        codes = {key.title(): (key,) for key in OPPONENTS if f'"opponent":"{key}"' in text} | {"You": YOU}
        name = tuple([codes.get(each, each) for each in _names(title)])
    return name, _released_facts(type_name, detail, text), additions
