"""An adventure as it is being written."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from storytable.u.adventures.editing.cover import language_in
from storytable.u.adventures.editing.draft import Draft
from storytable.u.adventures.editing.lines import DraftLine, Lines, first, read_lines
from storytable.u.adventures.editing.overview import StoryOverview
from storytable.u.adventures.editing.review import Finding, Review
from storytable.u.adventures.twine.passages import TwineStory
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.runtime.model import ScreenModel

HERE, COVER = -1, -2


class LineAt(NamedTuple):
    """A line of the open scene. With a `word`, it is instead the first line of that kind: `HERE`, on the
    `COVER`, or in the roll that the choice at this place leads to.
    """

    at: int
    word: str = ""


class EditorTab(Enum):
    MAP = "map"
    LIST = "list"
    HEROES = "heroes"
    COVER = "cover"


class EditorDialog(Enum):
    SCENE = "scene"
    HAPPENS = "happens"
    NAMES = "names"
    NEW_ROLL = "roll"
    IDEA = "idea"
    FINDINGS = "findings"
    SCENE_TWEE = "scene-twee"
    WHOLE_TWEE = "whole-twee"


class LineOptions(NamedTuple):
    line: LineAt


class ChoosingScene(NamedTuple):
    line: LineAt


class ChoosingPicture(NamedTuple):
    for_cover: bool


class ChangingHero(NamedTuple):
    at: int | None  # the place of the hero's line, unless it is a new one


class Earlier(NamedTuple):
    draft: Draft
    scene: str


@memo
def _language(setting: str) -> str:
    return language_in(read_lines(setting))


@dataclass(frozen=True, kw_only=True)
class Authoring(ScreenModel[EditorDialog | LineOptions | ChoosingScene | ChoosingPicture | ChangingHero]):
    id: str
    work: Draft
    stored: TwineStory  # as the adventure's own document has it
    scene: str
    pages: Mapping[str, Lines]  # the open scene and any passage changed from it, with words just as typed
    overview: StoryOverview
    review: Review
    deleted: Mapping[str, str]  # the Twee of deleted scenes, by name
    undo: tuple[Earlier, ...] = ()
    redo: tuple[Earlier, ...] = ()
    typing: tuple[LineAt, str] | None = None  # the field that the latest change was typed in
    changes: int = 0  # so that a timer can tell whether anything has happened since
    tab: EditorTab = EditorTab.MAP
    on_page: bool = True  # where there is room for only the scene or a tab
    list_page: int = 0
    idea: int = 0

    @property
    def lines(self) -> Lines:
        return self.pages[self.scene]

    @property
    def setting(self) -> Lines:
        return self.lines_of(self.work.setting)

    @property
    def language(self) -> str:
        return _language(self.work.text(self.work.setting))

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self.review.findings

    def lines_of(self, name: str) -> Lines:
        return self.pages[name] if name in self.pages else self.work.lines(name)

    def passage_of(self, line: LineAt) -> str:
        if line.at == COVER:
            return self.work.setting
        return self.lines[line.at].target if line.word and line.at != HERE else self.scene

    def holds(self, line: LineAt) -> bool:
        """A second tap may come after its line has gone."""
        return line.at < len(self.lines) and (line.at == COVER or self.work.has(self.passage_of(line)))

    def line(self, line: LineAt) -> DraftLine:
        if not line.word:
            return self.lines[line.at]
        return first(self.lines_of(self.passage_of(line)), line.word) or DraftLine(line.word)
