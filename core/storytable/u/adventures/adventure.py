"""An adventure, and how a file becomes one."""

import re
import unicodedata
import zlib
from functools import cached_property

from storytable.documents import MAX_BYTES, BadDocument, check_size, utf8_text
from storytable.u.adventures.scenes import Ending, Hero, Kind, Scene, Setting
from storytable.u.adventures.twine import twee, twine_html
from storytable.u.adventures.twine.passages import MAX_SCENES, MAX_TITLE, Passage, TwineStory, check_count
from storytable.u.adventures.twine.problems import BadAdventure, Fault, Problem
from storytable.u.adventures.twine.read_scene import read_scene
from storytable.u.adventures.twine.read_setting import read_hero, read_setting
from storytable.u.adventures.twine.syntax import PassageReader, at_word, key_of, names_by_spelling
from storytable.u.limits import checked
from storytable.u.rules.character import Attribute
from storytable.words import shortened

PARTY = 5  # how many heroes any adventure can supply
ALL_OUT = Ending("Out of the story")  # where the setting names no scene for it

_STAND_INS = (
    "Ash 🦊: Action; Studies: Climbing 2, Sneaking; Items: Rope. First up every tree.",
    "Quill 🦉: Thought; Studies: Old books 2, Noticing; Items: Lamp. Has read about this sort of thing.",
    "Clover 🐰: X; Studies: Making friends 2, Animals; Items: Lucky coin. Things tend to turn out all right.",
    "Bruno 🐻: Action; Studies: Lifting 2, First aid; Items: Frying pan. Carries the bags, and the wounded.",
    "Tinker 🦝: Thought; Studies: Machines 2, Locks; Items: Toolbox. Can take anything apart.",
)
# Harlowe and SugarCube run these by themselves, and no link leads to them.
_FORMAT_TAGS = {
    "header",
    "footer",
    "startup",
    "widget",
    "init",
    "debug-header",
    "debug-footer",
    "debug-startup",
}
_FORMAT_PASSAGES = re.compile(
    "Story(Init|Author|Banner|Caption|Menu|Subtitle|Share|Interface|DisplayTitle|Settings|Includes)"
    "|Passage(Ready|Done|Header|Footer)"
)


class Adventure:
    """A story cut into scenes. Two are equal when they export as the same Twee."""

    def __init__(self, story: TwineStory, problems: list[Problem]) -> None:
        setting = next(filter(_is_setting, story.passages), None)
        self.passages: dict[str, Passage] = {}
        for passage in story.passages:
            if _FORMAT_TAGS.intersection(passage.tags) or _FORMAT_PASSAGES.fullmatch(passage.name):
                problems.append(passage.problem(Fault.SCRIPT))
            elif passage is not setting:
                self.passages[passage.name] = passage
        check_count(len(self.passages), MAX_SCENES)
        if not self.passages:
            raise BadAdventure("The story has no scenes.")
        self._names = names_by_spelling(list(self.passages))
        self.title = shortened(story.title, MAX_TITLE) or "Untitled adventure"
        self.start = story.start
        if story.start not in self.passages:
            self.start = self._names.get("start") or next(iter(self.passages))
            if story.start:
                problems.append(Problem(Fault.NO_START, "", 0, 1, (story.start, self.start)))
        self.ifid = _ifid(story)
        self.setting = read_setting(PassageReader(setting, self._names, problems)) if setting else Setting()
        self._story = TwineStory(self.title, self.ifid, self.start, story.passages)
        self._scenes: dict[str, Scene] = {}

    def read(self, name: str, problems: list[Problem]) -> Scene:
        scene = read_scene(PassageReader(self.passages[name], self._names, problems), self.setting)
        return self._scenes.setdefault(name, scene)

    def scene(self, name: str) -> Scene:
        """Each is read when it is first needed, so that a long story opens as fast as a short one."""
        return self._scenes.get(name) or self.read(name, [])

    @cached_property
    def scenes(self) -> dict[str, Scene]:
        return {name: self.scene(name) for name in self.passages}

    @cached_property
    def twee(self) -> str:
        return twee.write_twee(self._story)

    @cached_property
    def endings(self) -> tuple[Ending, ...]:
        return tuple({each.title: each for scene in self.scenes.values() for each in scene.endings}.values())

    @cached_property
    def heroes(self) -> tuple[Hero, ...]:
        """Its own, then stand-ins up to a full party."""
        own = self.setting.heroes
        taken = {key_of(hero.name) for hero in own}
        stand_ins = [read_hero(line, "X")._replace(names_helpers=True) for line in _STAND_INS]
        free = [hero for hero in stand_ins if key_of(hero.name) not in taken]
        return (*own, *free[: max(0, PARTY - len(own))])

    @cached_property
    def needs_heroes(self) -> bool:
        """False for a story of prose and links alone."""
        return bool(self.setting.heroes) or any(
            scene.check or any(line.kind is Kind.WOUND or "{hero}" in line.text for line in scene.lines)
            for scene in self.scenes.values()
        )

    def attribute_name(self, attribute: Attribute) -> str:
        return attribute.named(self.setting.x_name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Adventure) and self.twee == other.twee

    def __hash__(self) -> int:
        return hash(self.twee)

    def __repr__(self) -> str:
        return f"<Adventure {self.title!r}>"


def _is_setting(passage: Passage) -> bool:
    # An ordinary story may have a scene of this name.
    return passage.name.lower() == "setting" and any(
        at_word(line.strip())[0] for line in passage.text.split("\n")
    )


def _ifid(story: TwineStory) -> str:
    """Twine requires one. A story that lacks it gets the same one each time that it is read."""
    if re.fullmatch(r"[0-9A-Za-z-]{8,63}", story.ifid):
        return story.ifid.upper()
    text = (story.title or story.passages[0].text).encode()
    digits = "".join([f"{zlib.crc32(text, salt):08X}" for salt in range(4)])
    return f"{digits[:8]}-{digits[8:12]}-4{digits[13:16]}-8{digits[17:20]}-{digits[20:]}"


def read_adventure(source: str | bytes, problems: list[Problem]) -> Adventure:
    if not isinstance(source, str | bytes):
        raise BadAdventure(f"An adventure is read from text or bytes, not from {type(source).__name__}.")
    try:
        text = utf8_text(source) if isinstance(source, bytes) else source
        check_size(len(text[: MAX_BYTES + 1].encode()))
    except BadDocument as error:
        raise BadAdventure(str(error)) from error
    except UnicodeEncodeError as error:
        raise BadAdventure("The text holds half of a character.") from error
    text = unicodedata.normalize("NFC", text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n"))
    if not text.strip():
        raise BadAdventure("The file is empty.")
    text = _unindented(text)
    header, element = twee.HEADER.search(text), twine_html.STORY.search(text)
    if element and (not header or element.start() < header.start() or text.lstrip().startswith("<")):
        return Adventure(twine_html.read_twine_html(text, problems), problems)
    if re.match(r"(?i)\s*<(!doctype|html)", text):
        raise BadAdventure("This web page holds no Twine 2 story. Stories from Twine 1 cannot be read.")
    if not header:
        raise BadAdventure(
            "This is not a Twine story. In Twee, each scene starts with a line like “:: Start”."
        )
    return Adventure(twee.read_twee(text, problems), problems)


def _unindented(text: str) -> str:
    """Twee that was pasted from a message or a web page may be indented, as a whole or on its first line."""
    found = re.match(r"\n*+([ \t\xa0]++)::", text)
    return ("\n" + text).replace("\n" + found[1], "\n")[1:] if found else text


def load(source: str | bytes) -> Adventure:
    """Read Twee 3 or Twine 2's HTML. A line with a problem is left out; `check` lists those."""
    return read_adventure(source, [])


@checked
def to_twee(adventure: Adventure) -> str:
    """The story as Twine opens it, without any scripts or stylesheets that its file had."""
    return adventure.twee
