"""What the lines of the setting and of the scenes share: @ words, links, emoji, and how faults are noted."""

import re
from collections.abc import Iterable, Iterator

from storytable.covers import COLOUR_SCHEMES
from storytable.drawings import is_drawing
from storytable.language import listed, tr
from storytable.pictures import BACKDROPS, emoji_in, picture_fault, tidy_picture
from storytable.u.adventures.scenes import Link, Picture
from storytable.u.adventures.twine.markup.cursor import LINK_MARK, StoryContext
from storytable.u.adventures.twine.markup.marks import BREAK, JOINED, MARK, emphasised, unmarked
from storytable.u.adventures.twine.markup.paragraphs import paragraphs
from storytable.u.adventures.twine.markup.scanner import Scanner
from storytable.u.adventures.twine.passages import Passage
from storytable.u.adventures.twine.problems import Fault, Problem
from storytable.words import tidy

MAX_EMOJI = 4
_LONG_WORD = 5  # Shorter ones, such as Tim and Sam, are too often one slip from one of ours.

# Every @ word, with a line to show when one cannot be read.
EXAMPLES = {
    "x": tr("@x Nerve"),
    "genre": tr("@genre Ghost story"),
    "byline": tr("@byline A. N. Author"),
    "colours": f"@colours {listed(COLOUR_SCHEMES[1:], 'or')}",
    "language": f"@language {listed(['de', 'es-MX'], 'or')}",
    "hero": tr("@hero Wren 🧗: Action; Studies: Climbing 2, Knots; Items: Rope. A postie."),
    "clock": tr("@clock The storm ⛈️, 4: [[Rained off]]"),
    "out": tr("@out [[Carried home]]"),
    "place": tr("@place The gorge"),
    "picture": "@picture dusk 🐐",
    "check": tr("@check Action, one hero; helps: Climbing, Rope; to: cross the bridge"),
    "try": tr("@try Action: Vault over the goat; helps: Climbing, Rope"),
    "ask": tr("@ask snack: What is in your pocket? | an apple | half a bun"),
    "success": tr("@success [[Across]]"),
    "critical": tr("@critical [[Across in style]]"),
    "failure": tr("@failure [[Butted]]"),
    "wound": tr("@wound 2, or @wound 2 everyone"),
    "heal": tr("@heal 2, or @heal 2 everyone"),
    "tick": tr("@tick, or @tick 2, or @tick -1"),
    "bonus": tr("@bonus, or @bonus everyone"),
    "learn": tr("@learn name 🐐: The goat is called Duchess."),
    "forget": tr("@forget name"),
    "if": tr("@if name, not alone: A line or a choice."),
    "else": tr("@else: A line or a choice."),
    "once": tr("@once [[Search the porch]]"),
    "say": tr("@say The old woman: A letter!"),
    "tip": tr("@tip Two dice alike are a success."),
    "referee": tr("@referee The goat is afraid of thunder."),
    "ending": tr("@ending Special delivery; good"),
}
SETTING_WORDS = ("x", "genre", "byline", "colours", "language", "hero", "clock", "out")

_AT_WORD = re.compile(r"@ ?([^\W\d_]++)(?!_):? ?(.*)")
_WORDS_BEFORE_PROSE = ("if", "else", "once", "say", "tip", "referee")
_LIST_NUMBER = re.compile(r"(?<!\S)\(?[0-9]{1,2}[.):] ?(?=\[\[)")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b]")
_WHOLE_LINK = re.compile(r"(\[\[\x01link [0-9]+\x02\]\])")
_IMAGE_MARK = re.compile("\1image ([0-9a-f]{8}) [^\2]*+\2")
_PHOTO = "photo-"  # and its key: how one stands in a line, once that has no marks
_OWN_PICTURE = re.compile(r"(?<!\S)(?:photo-[0-9a-f]{8}|drawing-[0-9A-Za-z-]++)(?= ?:)")
_WEB_ADDRESS = re.compile(r"\w+://|mailto:")


class Unreadable(Exception):
    """An @ line does not have the form of its example."""


class PassageReader:
    """Goes through a passage's lines, and notes each problem against the line that it has reached."""

    def __init__(self, passage: Passage, story: StoryContext, problems: list[Problem]) -> None:
        self.passage = passage
        self.story = story
        self.scene_names = story.scene_names
        self.problems = problems
        self.number = 0
        scanner = Scanner(_CONTROLS.sub("", passage.text), story)
        self._lines = list(paragraphs(scanner.scan(), story.dialect, is_our_line))
        self._links, self.leads_on = scanner.links, scanner.leads_on
        self.parked = tuple([story.scene_names[each] for each in scanner.parked if each in story.scene_names])
        problems += [passage.problem(fault, line, *details) for fault, line, details in scanner.notes]

    def lines(self) -> Iterator[str]:
        """With marks for styles, which `finished` takes out, and for links, which `links` reads."""
        for self.number, line in self._lines:  # noqa: B020
            if is_our_line(line) and at_word(line)[0] not in _WORDS_BEFORE_PROSE:
                line = _with_photos_named(line) if at_word(line)[0] in ("picture", "hero") else line
                line = "".join(
                    [part if at % 2 else _bare(part) for at, part in enumerate(_WHOLE_LINK.split(line))]
                )
            yield line

    def note(self, fault: Fault, *details: str) -> None:
        self.problems.append(self.passage.problem(fault, self.number, *details))

    def links(self, text: str) -> tuple[str, tuple[Link, ...]]:
        """The words of a line, or none if it is only links; and those links that lead to a scene."""
        if "[[" not in text:
            return text, ()
        links: list[Link] = []
        leaves = False

        def words_of(found: re.Match[str]) -> str:
            nonlocal leaves
            label, target, line = self._links[int(found[1])]
            words = self._label(label, line)
            if _WEB_ADDRESS.match(target.strip()):
                leaves = True
                self.note(Fault.WEB_LINK, target.strip())
            elif scene := self._scene_at(target):
                links.append(Link(unmarked(words) or tidy(target), scene))
            return words

        words, rest = LINK_MARK.sub(words_of, text), LINK_MARK.sub("[[]]", text)
        rest = _LIST_NUMBER.sub("", unmarked(MARK.sub("", rest)))
        if any(map(str.isalnum, rest)) or (leaves and not links):
            return words, tuple(links)
        return "".join([mark[0] for mark in MARK.finditer(words)]), tuple(links)

    def labels(self, text: str) -> str:
        """With only the words of its links, for a line that offers no choice."""
        return LINK_MARK.sub(lambda found: self._label(self._links[int(found[1])].label, self.number), text)

    def _label(self, label: str, line: int) -> str:
        scanner = Scanner(label.strip(), self.story, line)
        words = emphasised(scanner.scan(), self.story.dialect)
        self.problems += [self.passage.problem(fault, line, *details) for fault, _, details in scanner.notes]
        return LINK_MARK.sub("", words).replace(BREAK, " ").replace(JOINED, "")

    def _scene_at(self, target: str) -> str:
        """The scene that a link names, if there is one."""
        name = tidy(target)
        if scene := self.scene_names.get(target) or self.scene_names.get(name):
            return scene
        if meant := self.story.folded_names.get(name.casefold()):
            self.note(Fault.MISSPELT_LINK, name, meant)
        else:
            self.note(Fault.BROKEN_LINK, name)
        return ""

    def target(self, text: str) -> str:
        """Where a line's one link leads. Empty if it is broken."""
        if len(LINK_MARK.findall(text)) != 1:
            raise Unreadable
        links = self.links(text)[1]
        return links[0].target if links else ""

    def picture(self, text: str) -> Picture:
        backdrop = ""
        emoji: list[str] = []
        for word in _with_photos_named(text).replace(",", " ").split():
            if word.lower() in BACKDROPS:
                backdrop = word.lower()
            elif is_drawing(word) or word.startswith(_PHOTO):
                emoji += filter(None, [self._own_picture(word)])
            elif _is_emoji(word):
                emoji += emoji_in(word)
            else:
                self.note(Fault.UNKNOWN_BACKDROP, word.lower(), ", ".join(BACKDROPS))
        return Picture(backdrop, tuple(emoji[:MAX_EMOJI]))

    def portrait(self, text: str) -> tuple[str, str]:
        """A hero's line without the drawing or photo that follows the name, and that picture."""
        found = _OWN_PICTURE.search(text.partition(":")[0] + ":")
        return (
            (text[: found.start()] + text[found.end() :], self._own_picture(found[0]))
            if found
            else (text, "")
        )

    def _own_picture(self, word: str) -> str:
        if not is_drawing(word):
            if not (photo := self.story.photo(word.removeprefix(_PHOTO))):
                self.note(Fault.DAMAGED_PICTURE)
            return photo
        drawing = tidy_picture(word)
        if fault := picture_fault(drawing):
            self.note(Fault.DAMAGED_DRAWING, fault)
        return "" if fault else drawing

    def is_misspelt(self, line: str) -> bool:
        """Note an @ word that is not ours. It may be prose, such as "@bob wrote" or "@Tim: hello"."""
        word = at_word(line)[0]
        is_message = re.match(r"@\w+:", line) and "[[" not in line
        meant = nearest(word, EXAMPLES)
        if is_message and not (self.story.has_rules and meant and len(word) >= _LONG_WORD):
            return False
        if meant and (self.story.has_rules or len(word) >= _LONG_WORD):
            self.note(Fault.MISSPELT_LINE, word, meant)
            return True
        self.note(Fault.UNKNOWN_LINE, word)
        return False


def _with_photos_named(text: str) -> str:
    return _IMAGE_MARK.sub(rf" {_PHOTO}\1", text)


def _bare(text: str) -> str:
    """Without marks, and with the spaces at its ends."""
    return unmarked(f"|{text}|")[1:-1]


def is_our_line(line: str) -> bool:
    return line.startswith("@") and at_word(line)[0] in EXAMPLES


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
