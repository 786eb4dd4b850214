"""An adventure, and how a file becomes one."""

import re
import zlib
from functools import cached_property

from storytable.covers import Cover
from storytable.documents import MAX_BYTES, BadDocument, check_size, utf8_text
from storytable.language import ENGLISH, tr
from storytable.u.adventures.languages import StockWords, words_of
from storytable.u.adventures.scenes import GAPS, Ending, Hero, Kind, Scene, Setting
from storytable.u.adventures.twine import twee, twine_html, twine_json
from storytable.u.adventures.twine.markup.cursor import StoryContext
from storytable.u.adventures.twine.markup.dialects import dialect_of
from storytable.u.adventures.twine.markup.images import sound_images
from storytable.u.adventures.twine.passages import (
    MAX_SCENES,
    MAX_TITLE,
    Passage,
    TwineStory,
    check_count,
    check_story_number,
    clean_text,
)
from storytable.u.adventures.twine.problems import BadAdventure, Fault, Problem
from storytable.u.adventures.twine.read_scene import read_scene
from storytable.u.adventures.twine.read_setting import read_hero, read_setting
from storytable.u.adventures.twine.syntax import PassageReader, is_our_line, key_of
from storytable.u.limits import checked
from storytable.u.rules.character import Attribute
from storytable.words import shortened, tidy

PARTY = 5  # how many heroes any adventure can supply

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
_ASIDE_TAGS = {"annotation", "Twine.private", "Twine.image", "Twine.audio", "Twine.video", "Twine.vtt"}
_OUR_NAMES = re.compile(r"\{(?:hero|other|party|helper)\}", re.IGNORECASE)
_LINK_TO_SETTING = re.compile(r"""(?i)(?:\[\[|->|[|"']) ?setting ?(?:\]|<-|["'])""")
_FORMAT_PASSAGES = re.compile(
    "Story(Init|Author|Banner|Caption|Menu|Subtitle|Share|Interface|DisplayTitle|Settings|Includes)"
    "|Passage(Ready|Done|Header|Footer)"
)
_ASKED = re.compile(r"(?i)@ ?ask:? *+(\w{1,20}) *+:")


class Adventure:
    """A story cut into scenes. Two are equal when they export as the same Twee."""

    def __init__(self, story: TwineStory, problems: list[Problem]) -> None:
        self.sources = {passage.name: passage for passage in story.passages}  # scenes or not
        spellings = {passage.spelling or passage.name: passage.name for passage in story.passages}
        start = spellings.get(story.start) or tidy(story.start)
        setting = next((each for each in story.passages if _is_setting(each, story, start)), None)
        self.setting_name = setting.name if setting else ""
        self.passages: dict[str, Passage] = {}
        for passage in story.passages:
            if _FORMAT_TAGS.intersection(passage.tags) or _FORMAT_PASSAGES.fullmatch(passage.name):
                problems.append(passage.problem(Fault.SCRIPT))
            elif passage is not setting and (passage.name == start or _ASIDE_TAGS.isdisjoint(passage.tags)):
                self.passages[passage.name] = passage
        check_count(len(self.passages), MAX_SCENES)
        if not self.passages:
            raise BadAdventure(tr("The story has no scenes."))
        folded = {name.casefold(): name for name in self.passages}
        self.title = shortened(story.title, MAX_TITLE) or tr("Untitled adventure")
        self.start = start
        if start not in self.passages:
            self.start = folded.get("start") or next(iter(self.passages))
            if start:
                problems.append(Problem(Fault.NO_START, "", 0, 1, (start, self.start)))
        self.ifid = _ifid(story)
        self.titles_in_file = story.titles
        names = {each: name for each, name in spellings.items() if name in self.passages}
        texts = [passage.text for passage in story.passages]
        self._context = StoryContext(
            dialect_of(str(story.details.get("format", "")), texts),
            {name: name for name in self.passages} | names,
            folded,
            self.start,
            any(_has_our_lines(text) or _OUR_NAMES.search(text) for text in texts),
            frozenset([*GAPS, *[key.lower() for text in texts for key in _ASKED.findall(text)]]),
            self._image_at,
            lambda key: self.images.get(key, ""),
        )
        self.setting = read_setting(PassageReader(setting, self._context, problems)) if setting else Setting()
        self.language = self.setting.language or ENGLISH
        self._context = self._context._replace(onward=self.words.go_on)
        first = self.passages[self.start]
        self.story = story._replace(title=self.title, ifid=self.ifid, start=first.spelling or first.name)
        self._scenes: dict[str, Scene] = {}

    def read(self, name: str, problems: list[Problem]) -> Scene:
        scene = read_scene(PassageReader(self.sources[name], self._context, problems), self.setting)
        return self._scenes.setdefault(name, scene)

    def read_apart(self, twee: str) -> Scene:
        """As if it were a scene of this story."""
        return read_scene(PassageReader(Passage("", twee), self._context, []), self.setting)

    def remember(self, scenes: list[Scene]) -> None:
        """Take scenes that were read for an earlier draft, and that would be read the same now."""
        self._scenes |= {scene.name: scene for scene in scenes}

    @property
    def words(self) -> StockWords:
        return words_of(self.language)

    @property
    def has_rules(self) -> bool:
        """False for a story that was written with no thought of -U-."""
        return self._context.has_rules

    @cached_property
    def images(self) -> dict[str, str]:
        """The data: address of each sound picture inside the story, by its key."""
        return {
            key: address for each in self.sources.values() for key, address in sound_images(each.text).items()
        }

    @cached_property
    def _image_passages(self) -> dict[str, str]:
        tagged = [each for each in self.sources.values() if "Twine.image" in each.tags]
        return {each.name: key for each in tagged for key in sound_images(each.text + '"')}

    def _image_at(self, address: str) -> str:
        key = self._image_passages.get(address) or address.removeprefix("data:")
        return key if key in self.images else ""

    def scene(self, name: str) -> Scene:
        """Each is read when it is first needed, so that a long story opens as fast as a short one."""
        return self._scenes.get(name) or self.read(name, [])

    @cached_property
    def scenes(self) -> dict[str, Scene]:
        return {name: self.scene(name) for name in self.passages}

    @cached_property
    def twee(self) -> str:
        return twee.write_twee(self.story)

    @cached_property
    def endings(self) -> tuple[Ending, ...]:
        scenes = list(self.scenes.values())
        if not self.has_rules:
            # A passage that no link leads to is a draft, or a piece that code puts inside another.
            linked = {self.start, *[target for scene in scenes for target in scene.targets]}
            scenes = [scene for scene in scenes if scene.name in linked]
        return tuple({each.title: each for scene in scenes for each in scene.endings}.values())

    @cached_property
    def heroes(self) -> tuple[Hero, ...]:
        """Its own, then stand-ins up to a full party."""
        own = self.setting.heroes
        taken = {key_of(hero.name) for hero in own}
        stand_ins = [read_hero(line, "X")._replace(names_helpers=True) for line in self.words.stand_ins]
        free = [hero for hero in stand_ins if key_of(hero.name) not in taken]
        return (*own, *free[: max(0, PARTY - len(own))])

    @cached_property
    def asked(self) -> tuple[str, ...]:
        """The keys of its questions, found without reading every scene."""
        texts = [passage.text for passage in self.passages.values()]
        return tuple(dict.fromkeys([key.lower() for text in texts for key in _ASKED.findall(text)]))

    @cached_property
    def needs_heroes(self) -> bool:
        """False for a story of prose and links alone."""
        return bool(self.setting.heroes) or any(
            scene.check or any(line.kind is Kind.WOUND or "{hero}" in line.text for line in scene.lines)
            for scene in self.scenes.values()
        )

    @cached_property
    def has_dice(self) -> bool:
        return self.has_rules and any(scene.check for scene in self.scenes.values())

    @property
    def cover(self) -> Cover:
        """Of the setting's picture, it has the subject alone."""
        setting = self.setting
        return Cover("".join(setting.picture.emoji[:1]), setting.byline, setting.colours)

    def cut_to(self, name: str) -> "Adventure":
        """Only its setting and this scene, which takes the place of the start, tags and all."""
        scene = self.sources[name]._replace(tags=self.passages[self.start].tags)
        aside = [each for each in self.story.passages if each.name not in self.passages]
        return Adventure(self.story._replace(passages=(*aside, scene), start=name), [])

    def attribute_name(self, attribute: Attribute) -> str:
        return attribute.named(self.setting.x_name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Adventure) and self.twee == other.twee

    def __hash__(self) -> int:
        return hash(self.twee)

    def __repr__(self) -> str:
        return f"<Adventure {self.title!r}>"


def is_special_name(name: str) -> bool:
    """Whether a passage of this name might not be taken for a scene."""
    return name.lower() in ("setting", "storytitle", "storydata") or bool(_FORMAT_PASSAGES.fullmatch(name))


def _has_our_lines(text: str) -> bool:
    return "@" in text and any(is_our_line(line.strip()) for line in text.split("\n"))


def _is_setting(passage: Passage, story: TwineStory, start: str) -> bool:
    """An ordinary story may have a scene of this name."""
    if passage.name.lower() != "setting":
        return False
    if _has_our_lines(passage.text):
        return True
    is_scene = passage.name == start or len(story.passages) == 1 or "[[" in passage.text
    return not is_scene and not any(_LINK_TO_SETTING.search(each.text) for each in story.passages)


def _ifid(story: TwineStory) -> str:
    """Twine requires one. A story that lacks it gets the same one each time that it is read."""
    if re.fullmatch(r"[0-9A-Za-z-]{8,63}", story.ifid):
        return story.ifid.upper()
    text = (story.title or story.passages[0].text).encode()
    digits = "".join([f"{zlib.crc32(text, salt):08X}" for salt in range(4)])
    return f"{digits[:8]}-{digits[8:12]}-4{digits[13:16]}-8{digits[17:20]}-{digits[20:]}"


def read_adventure(source: str | bytes, problems: list[Problem], story: int = 1) -> Adventure:
    if not isinstance(story, int):
        raise BadAdventure("The stories in a file are chosen by number, from 1.")
    if not isinstance(source, str | bytes):
        raise BadAdventure(f"An adventure is read from text or bytes, not from {type(source).__name__}.")
    try:
        text = utf8_text(source) if isinstance(source, bytes) else source
        check_size(len(text[: MAX_BYTES + 1].encode()))
    except BadDocument as error:
        raise BadAdventure(str(error)) from error
    except UnicodeEncodeError as error:
        raise BadAdventure(tr("The text holds half of a character.")) from error
    text = clean_text(text)
    if not text.strip():
        raise BadAdventure(tr("The file is empty."))
    text = _unindented(text)
    if re.match(r'\s*+(?:\{\s*+["}]|\[\s*+\{)', text) and not twee.HEADER.search(text):
        check_story_number(story, 1)
        return Adventure(twine_json.read_twine_json(text, problems), problems)
    header, element = twee.HEADER.search(text), twine_html.STORY.search(text)
    if element and (not header or element.start() < header.start() or text.lstrip().startswith("<")):
        return Adventure(twine_html.read_twine_html(text, problems, story), problems)
    if re.match(r"(?i)\s*<(!doctype|html)", text):
        raise BadAdventure(tr("This web page holds no Twine 2 story. Stories from Twine 1 cannot be read."))
    if not header and (fenced := twine_json.in_fence(text)):
        check_story_number(story, 1)
        return Adventure(twine_json.read_twine_json(fenced, problems), problems)
    if not header:
        raise BadAdventure(
            tr("This is not a Twine story. In Twee, each scene starts with a line like “:: Start”.")
        )
    check_story_number(story, 1)
    return Adventure(twee.read_twee(text, problems), problems)


def _unindented(text: str) -> str:
    """Twee that was pasted from a message or a web page may be indented, as a whole or on its first line."""
    found = re.match(r"\n*+([ \t\xa0]++)::", text)
    return ("\n" + text).replace("\n" + found[1], "\n")[1:] if found else text


def load(source: str | bytes, story: int = 1) -> Adventure:
    """Read Twee 3, or Twine 2's HTML or JSON. A line with a problem is left out; `check` lists those.

    `story` chooses among those of an archive, counting from 1.
    """
    return read_adventure(source, [], story)


@checked
def to_twee(adventure: Adventure) -> str:
    """The story as Twine opens it, without any scripts or stylesheets that its file had."""
    return adventure.twee
