"""How the scenes hang together, from a glance at each. It is quick enough to follow every tap."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from storytable.language import ENGLISH
from storytable.language_tags import without_region
from storytable.photos import is_photo
from storytable.u.adventures.editing.cover import picture_in, picture_of
from storytable.u.adventures.editing.draft import Draft
from storytable.u.adventures.editing.escaping import as_shown
from storytable.u.adventures.editing.lines import OUTCOMES
from storytable.u.adventures.scenes import Picture
from storytable.u.adventures.twine.markup.cursor import label_and_target
from storytable.u.adventures.twine.passages import MAX_PASSAGES
from storytable.u.adventures.twine.syntax import at_word, key_of, name_and_emoji
from storytable.words import tidy

_LINK = re.compile(r"\[\[([^\[\]\n]*)\]|data-passage=\"([^\"\n]*)\"")
_RULE = re.compile(r"(?im)(?:^|: )@(picture|check|ending|learn|ask)\b:? ?(.*)")
_FARTHEST_PICTURE = 50
_ORDINALS = ("", "second_", "third_", "fourth_", "fifth_", "sixth_", "seventh_", "eighth_", "ninth_")


class Path(NamedTuple):
    target: str
    kind: str  # an outcome, "sometimes" or "always"


class Summary(NamedTuple):
    paths: tuple[Path, ...]
    emoji: str
    has_picture: bool
    attribute: str  # of its roll
    ends: bool
    ends_well: bool
    clues: tuple[tuple[str, str], ...]  # each one's key and words
    questions: tuple[tuple[str, str], ...]


@lru_cache(maxsize=2 * MAX_PASSAGES)
def _summary(text: str) -> Summary:
    paths = {}
    for line in [each.strip() for each in text.split("\n") if "[[" in each or "data-passage" in each]:
        word = at_word(line)[0]
        kind = word if word in OUTCOMES else "sometimes" if word else "always"
        for link, passage in _LINK.findall(line):
            paths[tidy(passage or label_and_target(link)[1])] = kind
    rules: dict[str, list[str]] = {"picture": [], "check": [], "ending": [], "learn": [], "ask": []}
    for word, rest in _RULE.findall(text):
        rules[word.lower()].append(rest)
    subject = "".join(picture_of(rules["picture"][0]).emoji[:1]) if rules["picture"] else ""
    clues, questions = [[each.partition(":") for each in rules[word]] for word in ("learn", "ask")]
    return Summary(
        tuple([Path(*each) for each in paths.items()]),
        "📷" if is_photo(subject) else subject,
        bool(rules["picture"]),
        re.split("[,;]", rules["check"][0])[0].strip() if rules["check"] else "",
        bool(rules["ending"]),
        any(each.lower().rstrip(".").endswith(("; good", ";good")) for each in rules["ending"]),
        tuple([(key_of(name_and_emoji(key)[0]), as_shown(words.strip())) for key, _, words in clues]),
        tuple([(key.strip().lower(), as_shown(words).split("|")[0].strip()) for key, _, words in questions]),
    )


class StoryOverview(NamedTuple):
    scenes: Mapping[str, Summary]
    ways_in: Mapping[str, list[str]]
    clues: Mapping[str, str]  # their words, by key
    questions: Mapping[str, str]


def overview_of(draft: Draft) -> StoryOverview:
    scenes = {name: _summary(draft.text(name)) for name in draft.scenes}
    ways_in: dict[str, list[str]] = {}
    for name, summary in scenes.items():
        for target, _ in summary.paths:
            ways_in.setdefault(target, []).append(name)
    clues = {key: words for each in scenes.values() for key, words in each.clues}
    questions = {key: words for each in scenes.values() for key, words in each.questions}
    return StoryOverview(scenes, ways_in, clues, questions)


def scenes_near(overview: StoryOverview, name: str, most: int) -> list[str]:
    """The fewest steps away, forwards or back."""
    found = [name]
    for each in found:
        onward = [path.target for path in overview.scenes[each].paths if path.target in overview.scenes]
        for other in (*onward[:most], *overview.ways_in.get(each, ())[:most]):
            if other not in found and len(found) < most:
                found.append(other)
    return found


def picture_at(draft: Draft, overview: StoryOverview, name: str, own: Picture) -> Picture:
    """What a reader is likely to see in a scene. As in play, a picture with no place keeps the last one."""
    seen = own
    for _ in range(_FARTHEST_PICTURE):
        if seen.backdrop or name == draft.start or name not in overview.ways_in:
            break
        name = overview.ways_in[name][0]
        if overview.scenes[name].has_picture:
            seen = _in_front(seen, picture_in(draft.lines(name)))
    return seen if seen.backdrop else _in_front(seen, picture_in(draft.lines(draft.setting)))


def _in_front(later: Picture, earlier: Picture) -> Picture:
    return later._replace(backdrop=earlier.backdrop) if any(later) else earlier


def free_clue_key(overview: StoryOverview) -> str:
    numbers = [int(key[5:]) for key in overview.clues if re.fullmatch(r"clue [0-9]{1,6}", key)]
    return f"clue {max(numbers, default=0) + 1}"


def free_question_key(overview: StoryOverview, language: str = ENGLISH) -> str:
    """In English, an answer that was only spoken is called by its key, as in “your second answer”."""
    keys = (f"{_ORDINALS[at]}answer" if at < len(_ORDINALS) else f"answer_{at + 1}" for at in count())
    in_english = without_region(language) == ENGLISH
    return next(key for key in (keys if in_english else map(str, count(1))) if key not in overview.questions)
