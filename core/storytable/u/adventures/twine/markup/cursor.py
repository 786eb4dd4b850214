"""How far the scanner has got in a passage, and the links, pictures and code that it has found."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from storytable.u.adventures.looks import Image, Style
from storytable.u.adventures.twine.markup import macros
from storytable.u.adventures.twine.markup.dialects import Dialect
from storytable.u.adventures.twine.markup.images import EMBEDDED, image_key
from storytable.u.adventures.twine.markup.macros import Job
from storytable.u.adventures.twine.markup.marks import (
    JOINED,
    as_typed,
    image_mark,
)
from storytable.u.adventures.twine.problems import Fault

LINK_MARK = re.compile("\\[\\[\1link ([0-9]+)\2\\]\\]")
_HOOK_OF_CODE = re.compile(r"\[\s*\((?:set|go-?to):")
UNKNOWN_VALUE = "…"


class StoryContext(NamedTuple):
    """What reading one passage needs to know of the whole story."""

    dialect: Dialect
    scene_names: Mapping[str, str]  # by each way in which a link may spell them
    folded_names: Mapping[str, str]  # by their lower case
    start: str
    has_rules: bool  # whether it uses our @ lines, or names a hero
    gaps: frozenset[str]  # the names that a run fills in
    image_at: Callable[[str], str]  # the key of the sound picture at an address, if there is one
    photo: Callable[[str], str]  # by its key
    onward: str = ""  # the words of a link that stands for a jump


class RawLink(NamedTuple):
    label: str  # not yet read for markup
    target: str
    line: int


class Opening(NamedTuple):
    """A hook or an element that has yet to close."""

    place: int  # among the parts
    styles: tuple[Style, ...] = ()
    is_typed: bool = False  # a bracket that may be only a bracket
    target: str | None = None  # of an element that is a link


def label_and_target(link: str) -> tuple[str, str]:
    if "<-" in link and "->" not in link:
        target, _, label = link.partition("<-")
    else:
        label, _, target = link.rpartition("->" if "->" in link else "|")
    return label, target


class Cursor:
    """What every story format's markup comes down to."""

    def __init__(self, text: str, story: StoryContext, line: int = 1) -> None:
        self.text = EMBEDDED.sub(
            lambda found: f"data:{image_key(found[0])}" + JOINED * found[0].count("\n"), text
        )
        self.story, self.line, self.at = story, line, 0
        self.parts: list[str] = []
        self.links: list[RawLink] = []
        self.notes: list[tuple[Fault, int, tuple[str, ...]]] = []
        self.leads_on = False  # whether its code may take the reader to another passage
        self.parked: list[str] = []  # where the links inside its comments lead
        self.open: dict[str, list[Opening]] = {}
        self.missing: set[str] = set()  # closers that are known not to come, so that none is sought twice
        self.hook_at, self.hook_styles = -1, tuple[Style, ...]()
        self.reveal: tuple[int, str] | None = None  # the place and the words of the latest link that reveals
        self.closed_tags = set(re.findall(r"</([\w:-]++)>", self.text.lower()))  # authors invent their own
        self.last_brace, self.code_line = self.text.rfind("}"), 0

    def _note(self, fault: Fault, *details: str) -> None:
        self.notes.append((fault, self.line, details))

    def _up_to(self, closer: str) -> str | None:
        """Read on past a closer, and return what came before it."""
        end = -1 if closer in self.missing else self.text.find(closer, self.at)
        if end < 0:
            self.missing.add(closer)
            return None
        inside, self.at = self.text[self.at : end], end + len(closer)
        return inside

    def _arguments(self, signs: re.Pattern[str], closer: str) -> str:
        """Of a macro, whose strings may hold its closer. One that never closes ends with its line."""
        start, depth = self.at, 1
        for sign in () if closer in self.missing else signs.finditer(self.text, start):
            depth += (sign[0] == "(") - (sign[0] == closer)
            if not depth:
                self.at = sign.end()
                return self.text[start : sign.start()]
        self.missing.add(closer)
        end = self.text.find("\n", start)
        self.at = len(self.text) if end < 0 else end
        return self.text[start : self.at]

    def _code(self, code: str, job: Job | None = None) -> str:
        """Only the first on a line is noted, since the line has to be written again anyway."""
        if self.line != self.code_line:
            code = " ".join(code.replace(JOINED, "").split())
            instead = macros.INSTEAD.get(job) if job else None
            self._note(*(Fault.MACRO_WITH_LINE, code, instead) if instead else (Fault.MACRO, code))
        self.code_line = self.line
        return ""

    def _linked(self, label: str, target: str) -> str:
        self.links.append(RawLink(label, target, self.line))
        return f"[[\1link {len(self.links) - 1}\2]]"

    def _macro(self, job: Job | None, code: str, arguments: str) -> str:
        strings = macros.strings_in(arguments)
        if job is Job.DRESS:
            return ""
        if job in (Job.WAIT, Job.REVEAL, Job.MEDIA):
            if job is not Job.REVEAL or not _HOOK_OF_CODE.match(self.text, self.at):
                self._note(Fault.MEDIA if job is Job.MEDIA else Fault.SHOWN_AT_ONCE, code)
            return self._revealed(strings[0]) if job is Job.REVEAL and strings else ""
        self._code(code, job)
        if job in (Job.LINK, Job.JUMP):
            return self._macro_link(job, arguments, strings)
        self.leads_on |= job in (Job.RETURN, Job.INCLUDE)
        if job in (Job.CHANCE, Job.PRINT):
            is_words = strings and arguments.lstrip()[0] in "\"'" and not re.search(r"[$<(\[]", strings[0])
            return as_typed(strings[0]) if is_words else UNKNOWN_VALUE
        return " " if code.lstrip("(<").startswith("else") else ""

    def _revealed(self, label: str) -> str:
        self.reveal = len(self.parts), label
        return as_typed(re.sub(r"<[^<>]*>|\$\w+|''|//|\*+", "", label)) + " "

    def _macro_link(self, job: Job, arguments: str, strings: list[str]) -> str:
        if bracketed := re.match(r"\s*\[\[([^\[\]]+)\]", arguments):
            return self._link(f"[[{bracketed[1]}]]")
        names = [each for each in strings if each in self.story.scene_names]
        if job is Job.LINK and len(strings) == 1 and self.story.dialect is not Dialect.HARLOWE and not names:
            return self._revealed(strings[0])
        if not names:
            self.leads_on = True
            return ""
        label = next(
            (each for each in strings if each not in names),
            names[0] if job is Job.LINK else self.story.onward,
        )
        if job is Job.JUMP and self.reveal:
            place, label = self.reveal
            self.parts[place], self.reveal = JOINED * self.parts[place].count(JOINED), None
        return self._linked(label, names[-1])

    def _image(self, address: str, description: str) -> str:
        address = address.replace(JOINED, "").strip()
        if key := self.story.image_at(address):
            return image_mark(Image(key, " ".join(description.replace(JOINED, " ").split())))
        self._note(
            *(Fault.DAMAGED_PICTURE,) if address.startswith("data:") else (Fault.OUTSIDE_PICTURE, address)
        )
        return ""

    def _link(self, token: str) -> str:
        if not token.endswith("]]"):
            self._note(Fault.OPEN_LINK)
            self.at -= len(token) - 2
            return "[["
        inside, _, setter = token[2:-2].partition("][")
        if setter:
            self._code(f"[{setter}]", Job.SET)
        label, target = label_and_target(inside)
        names = self.story.scene_names
        if target.strip() not in names and inside in names:
            label, target = as_typed(inside), inside
        if target.strip() not in names and re.match(
            r"\s*(?:[$_][A-Za-z]|[\w.]+\(.*\)\s*$|\([\w-]+:)", target
        ):
            self.leads_on = True
            return self._code(token, Job.LINK)
        return self._linked(label.strip() or target, target)
