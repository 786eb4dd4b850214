"""What the lines of the setting and of the scenes share: @ words, links, emoji, and how faults are noted."""

import re
from collections.abc import Iterable, Iterator

from storytable.pictures import emoji_in
from storytable.u.adventures.scenes import BACKDROPS, Link, Picture
from storytable.u.adventures.twine.passages import Passage
from storytable.u.adventures.twine.problems import Fault, Problem
from storytable.words import tidy

MAX_EMOJI = 4

# Every @ word, with a line to show when one cannot be read.
EXAMPLES = {
    "x": "@x Nerve",
    "genre": "@genre Ghost story",
    "hero": "@hero Wren 🧗: Action; Studies: Climbing 2, Knots; Items: Rope. A postie.",
    "clock": "@clock The storm ⛈️, 4: [[Rained off]]",
    "out": "@out [[Carried home]]",
    "place": "@place The gorge",
    "picture": "@picture dusk 🐐",
    "check": "@check Action, one hero; helps: Climbing, Rope; to: cross the bridge",
    "success": "@success [[Across]]",
    "critical": "@critical [[Across in style]]",
    "failure": "@failure [[Butted]]",
    "wound": "@wound 2, or @wound 2 everyone",
    "heal": "@heal 2, or @heal 2 everyone",
    "tick": "@tick, or @tick 2, or @tick -1",
    "bonus": "@bonus, or @bonus everyone",
    "learn": "@learn name 🐐: The goat is called Duchess.",
    "forget": "@forget name",
    "if": "@if name, not alone: A line or a choice.",
    "else": "@else: A line or a choice.",
    "once": "@once [[Search the porch]]",
    "say": "@say The old woman: A letter!",
    "tip": "@tip Two dice alike are a success.",
    "referee": "@referee The goat is afraid of thunder.",
    "ending": "@ending Special delivery; good",
}
SETTING_WORDS = ("x", "genre", "hero", "clock", "out")

_AT_WORD = re.compile(r"@ ?([^\W\d_]++):? ?(.*)")
_LINK = re.compile(r"\[\[(?!\[)((?:(?!\[\[|\]\]).)*+)\]\]")
_WEB_ADDRESS = re.compile(r"\w+://")


class Unreadable(Exception):
    """An @ line does not have the form of its example."""


class PassageReader:
    """Goes through a passage's lines, and notes each problem against the line that it has reached."""

    def __init__(self, passage: Passage, scene_names: dict[str, str], problems: list[Problem]) -> None:
        self.passage = passage
        self.scene_names = scene_names
        self.problems = problems
        self.number = 0

    def lines(self) -> Iterator[str]:
        for self.number, line in enumerate(self.passage.text.split("\n"), 1):  # noqa: B020
            if line := tidy(line):
                yield line

    def note(self, fault: Fault, *details: str) -> None:
        self.problems.append(self.passage.problem(fault, self.number, *details))

    def links(self, text: str) -> tuple[str, tuple[Link, ...]]:
        """The words of a line, or none if it is only links; and those links that lead to a scene."""
        if "[[" not in text:
            return text, ()
        links: list[Link] = []

        def words_of(found: re.Match[str]) -> str:
            link = self._link(found[1])
            if _WEB_ADDRESS.match(link.target):
                self.note(Fault.WEB_LINK, link.target)
            elif self.is_scene(link.target):
                links.append(link)
            return link.text

        words, rest = _LINK.sub(words_of, text), _LINK.sub("", text)
        if "[[" in rest:
            self.note(Fault.OPEN_LINK)
        is_prose = any(map(str.isalpha, rest)) or (not links and "://" in text)
        return words if is_prose else "", tuple(links)

    def _link(self, inside: str) -> Link:
        inside, _, setter = inside.partition("][")
        if setter:
            self.note(Fault.MACRO, f"[{setter}]")
        if "->" in inside:
            text, _, target = inside.rpartition("->")
        elif "<-" in inside:
            target, _, text = inside.partition("<-")
        else:
            text, _, target = inside.rpartition("|")
        return Link(text.strip() or target.strip(), target.strip())

    def is_scene(self, name: str) -> bool:
        if self.scene_names.get(name) == name:
            return True
        if meant := self.scene_names.get(name.casefold()):
            self.note(Fault.MISSPELT_LINK, name, meant)
        else:
            self.note(Fault.BROKEN_LINK, name)
        return False

    def target(self, text: str) -> str:
        """Where a line's one link leads. Empty if it is broken."""
        if len(_LINK.findall(text)) != 1:
            raise Unreadable
        links = self.links(text)[1]
        return links[0].target if links else ""

    def picture(self, text: str) -> Picture:
        backdrop = ""
        emoji: list[str] = []
        for word in text.replace(",", " ").lower().split():
            if word in BACKDROPS:
                backdrop = word
            elif _is_emoji(word):
                emoji += emoji_in(word)
            else:
                self.note(Fault.UNKNOWN_BACKDROP, word, ", ".join(BACKDROPS))
        return Picture(backdrop, tuple(emoji[:MAX_EMOJI]))

    def is_misspelt(self, word: str) -> bool:
        """Note a word that is not ours. One that is nothing like ours may be prose, such as "@bob wrote"."""
        if meant := nearest(word, EXAMPLES):
            self.note(Fault.MISSPELT_LINE, word, meant)
        else:
            self.note(Fault.UNKNOWN_LINE, word)
        return bool(meant)


def names_by_spelling(names: list[str]) -> dict[str, str]:
    """Each name under itself, and under its lower case."""
    return {name.casefold(): name for name in names} | {name: name for name in names}


def at_word(line: str) -> tuple[str, str]:
    """
    >>> at_word("@Wound 2"), at_word("Plain words")
    (('wound', '2'), ('', 'Plain words'))
    """
    found = _AT_WORD.match(line)
    return (found[1].lower(), found[2]) if found else ("", line)


def _is_emoji(word: str) -> bool:
    return "".join(emoji_in(word)) == word


def name_and_emoji(text: str) -> tuple[str, str]:
    """
    >>> name_and_emoji("Dr Anand 📜"), name_and_emoji("Wren")
    (('Dr Anand', '📜'), ('Wren', ''))
    """
    name, _, last = text.strip().rpartition(" ")
    return (name, emoji_in(last)[0]) if name and _is_emoji(last) else (text.strip(), "")


def number_in(text: str, least: int, most: int) -> int:
    text = text.strip().replace("−", "-").replace("–", "-")
    if not re.fullmatch(r"[-+]?\d{1,4}", text) or not least <= int(text) <= most:
        raise Unreadable
    return int(text)


def comma_list(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def key_of(name: str) -> str:
    """A name as it is compared: whatever its case, and whichever apostrophe was typed."""
    return name.casefold().replace("’", "'")


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that is one slip of the fingers away, if there is one.

    >>> [nearest(word, EXAMPLES) for word in ("sucess", "chekc", "fail", "bob")]
    ['success', 'check', 'failure', '']
    """
    if not 2 <= len(word) <= 60:
        return ""
    slips = _without_a_letter(word)
    for other in known:
        shares_start = min(len(word), len(other)) > 3 and (other.startswith(word) or word.startswith(other))
        if shares_start or (abs(len(word) - len(other)) < 2 and slips & _without_a_letter(other)):
            return other
    return ""


def _without_a_letter(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}
