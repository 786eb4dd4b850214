"""What can be wrong with an adventure's file."""

from enum import Enum, auto
from typing import NamedTuple

from storytable.errors import StorytableError
from storytable.language import tr
from storytable.words import shortened


class BadAdventure(StorytableError):
    """A file holds no story, or is past a limit."""


class Fault(Enum):
    BROKEN_LINK = auto()
    MISSPELT_LINK = auto()
    OPEN_LINK = auto()
    UNREACHABLE = auto()
    NO_WAY_OUT = auto()
    DEAD_END = auto()
    MISSPELT_LINE = auto()
    UNKNOWN_LINE = auto()
    BAD_LINE = auto()
    ONLY_IN_SETTING = auto()
    NOT_IN_SETTING = auto()
    UNCONDITIONAL = auto()
    LONE_ELSE = auto()
    REPEATED_LINE = auto()
    NO_OUTCOME = auto()
    NO_CHECK = auto()
    NOT_OPEN = auto()
    NO_CLOCK = auto()
    UNKNOWN_CONDITION = auto()
    UNKNOWN_BACKDROP = auto()
    UNKNOWN_HELPER = auto()
    UNKNOWN_NAME = auto()
    TOO_MANY_POINTS = auto()
    TOO_MANY_HEROES = auto()
    TOO_MANY_CLUES = auto()
    REPEATED_PASSAGE = auto()
    UNNAMED_PASSAGE = auto()
    BAD_STORY_DATA = auto()
    NO_START = auto()
    MACRO = auto()
    MACRO_WITH_LINE = auto()
    SHOWN_AT_ONCE = auto()
    MEDIA = auto()
    OUTSIDE_PICTURE = auto()
    DAMAGED_DRAWING = auto()
    DAMAGED_PICTURE = auto()
    SCRIPT = auto()
    WEB_LINK = auto()
    STRAY_TEXT = auto()
    MORE_STORIES = auto()


def _explained(fault: Fault, first: str = "", second: str = "") -> str:
    match fault:
        case Fault.BROKEN_LINK:
            return tr("The link to “{target}” leads to no scene, so it is left out.", target=first)
        case Fault.MISSPELT_LINK:
            return tr(
                "The link to “{target}” leads to no scene, so it is left out. Did you mean “{meant}”?",
                target=first,
                meant=second,
            )
        case Fault.OPEN_LINK:
            return tr("A link begins with [[ and does not end with ]].")
        case Fault.UNREACHABLE:
            return tr("This scene cannot be reached from the start.")
        case Fault.NO_WAY_OUT:
            return tr("This scene is in a loop with no way out: no ending can be reached from it.")
        case Fault.DEAD_END:
            return tr("Every choice here can be hidden, which would end the story. Add one with @else.")
        case Fault.MISSPELT_LINE:
            return tr(
                "There is no @{word}, so the line is left out. Did you mean @{meant}?",
                word=first,
                meant=second,
            )
        case Fault.UNKNOWN_LINE:
            return tr("There is no @{word}, so the line is shown as it is.", word=first)
        case Fault.BAD_LINE:
            return tr(
                "This @{word} cannot be read, so it is left out. Write it like this: {example}",
                word=first,
                example=second,
            )
        case Fault.ONLY_IN_SETTING:
            return tr("@{word} belongs in the passage “Setting”, so it is left out.", word=first)
        case Fault.NOT_IN_SETTING:
            return tr("@{word} belongs in a scene, so it is left out.", word=first)
        case Fault.UNCONDITIONAL:
            return tr(
                "@{word} cannot follow @if, so it is left out. Put the @if on the choice that leads here.",
                word=first,
            )
        case Fault.LONE_ELSE:
            return tr("This @else does not follow an @if, so it is left out.")
        case Fault.REPEATED_LINE:
            return tr("There is already a @{word} like this one, so it is left out.", word=first)
        case Fault.NO_OUTCOME:
            return tr("This check needs a @{word} that links to a scene.", word=first)
        case Fault.NO_CHECK:
            return tr("This scene has no @check, so its @{word} is left out.", word=first)
        case Fault.NOT_OPEN:
            return tr("A @try needs a “@check any” in its scene, so it is left out.")
        case Fault.NO_CLOCK:
            return tr("The passage “Setting” has no @clock.")
        case Fault.UNKNOWN_CONDITION:
            return tr(
                "“{name}” is no hero or scene, and no @learn gives it, so it is never true.", name=first
            )
        case Fault.UNKNOWN_BACKDROP:
            return tr(
                "There is no backdrop called “{name}”. There are: {backdrops}.", name=first, backdrops=second
            )
        case Fault.UNKNOWN_HELPER:
            return tr(
                "No hero has a Study or Item called “{name}”. Did you mean “{meant}”?",
                name=first,
                meant=second,
            )
        case Fault.UNKNOWN_NAME:
            return tr(
                "{name} is shown as it is. Did you mean {meant}?", name=f"{{{first}}}", meant=f"{{{second}}}"
            )
        case Fault.TOO_MANY_POINTS:
            return tr(
                "{name} has more than the {most} dots of Studies and Items that a new character can buy.",
                name=first,
                most=second,
            )
        case Fault.TOO_MANY_HEROES:
            return tr("An adventure has at most {most} heroes, so this one is left out.", most=first)
        case Fault.TOO_MANY_CLUES:
            return tr(
                "The story has {number} clues, and the heroes can hold {most} at once.",
                number=first,
                most=second,
            )
        case Fault.REPEATED_PASSAGE:
            return tr("An earlier passage has the same name, so this one is left out.")
        case Fault.UNNAMED_PASSAGE:
            return tr("A passage has no name, so it is left out.")
        case Fault.BAD_STORY_DATA:
            return tr("This is not the JSON that Twine writes, so it is left out.")
        case Fault.NO_START:
            return tr(
                "The starting passage “{missing}” is missing, so the story starts at “{start}”.",
                missing=first,
                start=second,
            )
        case Fault.MACRO:
            return tr("“{code}” is code, which is not run, so it is left out.", code=first)
        case Fault.MACRO_WITH_LINE:
            return tr(
                "“{code}” is code, which is not run. An adventure does that like this: {example}",
                code=first,
                example=second,
            )
        case Fault.SHOWN_AT_ONCE:
            return tr("“{code}” is not run, so its words are shown at once.", code=first)
        case Fault.MEDIA:
            return tr("“{code}” is left out: an adventure has no sound, video or frames.", code=first)
        case Fault.OUTSIDE_PICTURE:
            return tr("The picture “{address}” is not inside the story, so it is left out.", address=first)
        case Fault.DAMAGED_DRAWING:
            return first + " " + tr("The drawing is left out.")
        case Fault.DAMAGED_PICTURE:
            return tr("A picture is damaged, or is no PNG, JPEG, GIF or WebP, so it is left out.")
        case Fault.SCRIPT:
            return tr("Scripts, stylesheets and a story format’s special passages are not run.")
        case Fault.WEB_LINK:
            return tr("The link to “{target}” leaves the story, so it is shown as text.", target=first)
        case Fault.STRAY_TEXT:
            return tr("The text before the first passage is left out.")
        case Fault.MORE_STORIES:
            return tr("The file holds more than one story. This one is “{title}”.", title=first)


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
            return tr("The file")
        name = shortened(self.passage, 60)
        return (
            tr("“{name}”, line {number}", name=name, number=self.line)
            if self.line
            else tr("“{words}”", words=name)
        )

    @property
    def message(self) -> str:
        return _explained(self.fault, *[shortened(detail, 120) for detail in self.details])

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"
