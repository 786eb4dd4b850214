"""What can be wrong with an adventure's file."""

from enum import Enum
from typing import NamedTuple

from storytable.errors import StorytableError
from storytable.words import shortened


class BadAdventure(StorytableError):
    """A file holds no story, or is past a limit."""


class Fault(Enum):
    """Each value is the sentence that explains it."""

    BROKEN_LINK = "The link to “{0}” leads to no scene, so it is left out."
    MISSPELT_LINK = "The link to “{0}” leads to no scene, so it is left out. Did you mean “{1}”?"
    OPEN_LINK = "A link begins with [[ and does not end with ]]."
    UNREACHABLE = "This scene cannot be reached from the start."
    NO_WAY_OUT = "This scene is in a loop with no way out: no ending can be reached from it."
    DEAD_END = "Every choice here can be hidden, which would end the story. Add one with @else."
    MISSPELT_LINE = "There is no @{0}, so the line is left out. Did you mean @{1}?"
    UNKNOWN_LINE = "There is no @{0}, so the line is shown as it is."
    BAD_LINE = "This @{0} cannot be read, so it is left out. Write it like this: {1}"
    ONLY_IN_SETTING = "@{0} belongs in the passage “Setting”, so it is left out."
    NOT_IN_SETTING = "@{0} belongs in a scene, so it is left out."
    UNCONDITIONAL = "@{0} cannot follow @if, so it is left out. Put the @if on the choice that leads here."
    LONE_ELSE = "This @else does not follow an @if, so it is left out."
    REPEATED_LINE = "There is already a @{0} like this one, so it is left out."
    NO_OUTCOME = "This check needs a @{0} that links to a scene."
    NO_CHECK = "This scene has no @check, so its @{0} is left out."
    NOT_OPEN = "A @try needs a “@check any” in its scene, so it is left out."
    NO_CLOCK = "The passage “Setting” has no @clock."
    UNKNOWN_CONDITION = "“{0}” is no hero or scene, and no @learn gives it, so it is never true."
    UNKNOWN_BACKDROP = "There is no backdrop called “{0}”. There are: {1}."
    UNKNOWN_HELPER = "No hero has a Study or Item called “{0}”. Did you mean “{1}”?"
    UNKNOWN_NAME = "{{{0}}} is shown as it is. Did you mean {{{1}}}?"
    TOO_MANY_POINTS = "{0} has more than the {1} dots of Studies and Items that a new character can buy."
    TOO_MANY_HEROES = "An adventure has at most {0} heroes, so this one is left out."
    TOO_MANY_CLUES = "The story has {0} clues, and the heroes can hold {1} at once."
    REPEATED_PASSAGE = "An earlier passage has the same name, so this one is left out."
    UNNAMED_PASSAGE = "A passage has no name, so it is left out."
    BAD_STORY_DATA = "This is not the JSON that Twine writes, so it is left out."
    NO_START = "The starting passage “{0}” is missing, so the story starts at “{1}”."
    MACRO = "“{0}” is code, which is not run, so it is left out."
    MACRO_WITH_LINE = "“{0}” is code, which is not run. An adventure does that like this: {1}"
    SHOWN_AT_ONCE = "“{0}” is not run, so its words are shown at once."
    MEDIA = "“{0}” is left out: an adventure has no sound, video or frames."
    OUTSIDE_PICTURE = "The picture “{0}” is not inside the story, so it is left out."
    DAMAGED_DRAWING = "{0} It is left out."
    DAMAGED_PICTURE = "A picture is damaged, or is no PNG, JPEG, GIF or WebP, so it is left out."
    SCRIPT = "Scripts, stylesheets and a story format’s special passages are not run."
    WEB_LINK = "The link to “{0}” leaves the story, so it is shown as text."
    STRAY_TEXT = "The text before the first passage is left out."
    MORE_STORIES = "The file holds more than one story. This one is “{0}”."


_NOTES = {
    Fault.UNKNOWN_LINE,
    Fault.SHOWN_AT_ONCE,
    Fault.MEDIA,
    Fault.OUTSIDE_PICTURE,
    Fault.DAMAGED_DRAWING,
    Fault.DAMAGED_PICTURE,
    Fault.SCRIPT,
    Fault.WEB_LINK,
    Fault.STRAY_TEXT,
    Fault.MORE_STORIES,
}


class Problem(NamedTuple):
    """`line` counts from the top of the passage, as Twine shows it, and is 0 for the passage as a whole."""

    fault: Fault
    passage: str
    line: int
    file_line: int
    details: tuple[str, ...] = ()

    @property
    def is_note(self) -> bool:
        """Whether the story plays as its author meant in spite of it."""
        return self.fault in _NOTES

    @property
    def is_code(self) -> bool:
        return self.fault in (Fault.MACRO, Fault.MACRO_WITH_LINE)

    @property
    def place(self) -> str:
        if not self.passage:
            return "The file"
        name = f"“{shortened(self.passage, 60)}”"
        return f"{name}, line {self.line}" if self.line else name

    @property
    def message(self) -> str:
        return self.fault.value.format(*[shortened(detail, 120) for detail in self.details])

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"
