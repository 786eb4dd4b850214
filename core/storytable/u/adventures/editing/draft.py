"""An adventure while it is being written, and what can be done to its scenes."""

import re
from collections.abc import Callable, Mapping
from itertools import count
from typing import NamedTuple

from storytable.language import tr
from storytable.u.adventures.adventure import Adventure, is_special_name
from storytable.u.adventures.editing.lines import Lines, read_lines, write_lines
from storytable.u.adventures.twine.markup.cursor import label_and_target
from storytable.u.adventures.twine.markup.images import EMBEDDED
from storytable.u.adventures.twine.passages import (
    MAX_PICTURE_BYTES,
    MAX_SCENES,
    MAX_STORY_BYTES,
    MAX_TITLE,
    Passage,
    TwineStory,
    clean_text,
    rewritten,
    story_passages,
)
from storytable.u.adventures.twine.problems import Problem
from storytable.u.limits import MAX_NAME, Refused
from storytable.words import normalized, shortened, tidy

_SPARE_BYTES = 2000  # for the title and StoryData
_LINK = re.compile(r"\[\[([^\[\]\n]*)\]")
_CONDITIONS = re.compile(r"(?im)^[ \t]*@(?:else:? )?if [^:\n]*")
_BEFORE_NAME = r"""(data-passage=|(?:\((?:link-)?go-?to:|<<(?:link|goto|button)\b)[^\n)>]{0,200}?)(["'])"""


class Draft(NamedTuple):
    """`texts` holds the passages that differ from `story`, so that a change costs no more in a long one."""

    story: TwineStory
    passages: Mapping[str, Passage]  # of `story`
    first_scenes: tuple[str, ...]  # of `story`
    start: str
    setting: str  # the name of that passage, which may be yet to be written
    title: str
    texts: Mapping[str, str]
    room: int  # in bytes

    @property
    def scenes(self) -> tuple[str, ...]:
        added = [name for name in self.texts if name not in self.passages and name != self.setting]
        return (*self.first_scenes, *added)

    def has(self, name: str) -> bool:
        return name != self.setting and (name in self.texts or name in self.passages)

    def text(self, name: str) -> str:
        if name in self.texts:
            return self.texts[name]
        return self.passages[name].text if name in self.passages else ""

    def lines(self, name: str) -> Lines:
        return read_lines(self.text(name))


def _bytes(text: str) -> int:
    return len(EMBEDDED.sub("", text).encode())


def _picture_bytes(text: str) -> int:
    return sum(map(len, EMBEDDED.findall(text)))


def draft_of(adventure: Adventure) -> Draft:
    story, passages = adventure.story, adventure.sources
    setting = adventure.setting_name or next(each for each in ("Setting", "SETTING") if each not in passages)
    used = _bytes("".join([each.name + each.text + "".join(each.tags) for each in story.passages]))
    room = MAX_STORY_BYTES - _SPARE_BYTES - used
    return Draft(story, passages, tuple(adventure.passages), adventure.start, setting, story.title, {}, room)


def adventure_of(draft: Draft, problems: list[Problem] | None = None) -> Adventure:
    return Adventure(rewritten(draft.story, draft.title, draft.texts), [] if problems is None else problems)


def with_title(draft: Draft, title: str) -> Draft:
    return draft._replace(title=normalized(tidy(title))[:MAX_TITLE])


def with_text(draft: Draft, name: str, twee: str) -> Draft:
    twee = clean_text(twee).rstrip()
    is_new = name not in draft.texts and name not in draft.passages
    growth = _bytes(twee) - _bytes(draft.text(name)) + (_bytes(name) if is_new else 0)
    if growth > max(draft.room, 0):
        raise Refused(tr("An adventure holds at most {most} MB of words.", most=MAX_STORY_BYTES // 2**20))
    if (more := _picture_bytes(twee) - _picture_bytes(draft.text(name))) > 0:
        held = sum([_picture_bytes(draft.text(each)) for each in {*draft.passages, *draft.texts}])
        if held + more > MAX_PICTURE_BYTES:
            most = MAX_PICTURE_BYTES // 2**20
            raise Refused(
                tr(
                    "An adventure holds at most {most} MB of pictures. Take another photo out first.",
                    most=most,
                )
            )
    return draft._replace(texts={**draft.texts, name: twee}, room=draft.room - growth)


def with_lines(draft: Draft, name: str, lines: Lines) -> Draft:
    return with_text(draft, name, write_lines(lines))


def scene_name(words: str) -> str:
    """Without what would end a link or a condition.

    >>> scene_name("Go [left], now->")
    'Go (left) now→'
    """
    words = words.translate({**str.maketrans("[]", "()"), **dict.fromkeys(map(ord, "‹›"), "")})
    words = re.sub(r"[,:]", " ", words.replace("->", "→"))
    return shortened(normalized(tidy(words)), MAX_NAME)


def _taken(draft: Draft) -> set[str]:
    return {name.casefold() for name in (*draft.passages, *draft.texts)}


def free_name(draft: Draft, words: str) -> str:
    wanted, taken = scene_name(words), _taken(draft)
    if wanted and wanted.casefold() not in taken and not is_special_name(wanted):
        return wanted
    numbers = count(2 if wanted else len(draft.scenes) + 1)
    names = (f"{wanted} {each}" if wanted else tr("Scene {number}", number=str(each)) for each in numbers)
    return next(name for name in names if name.casefold() not in taken)


def with_scene(draft: Draft, words: str, twee: str = "") -> tuple[Draft, str]:
    """Also its name, which is as near to these words as is free."""
    if len(draft.scenes) >= MAX_SCENES:
        raise Refused(tr("An adventure holds at most {most} scenes.", most=MAX_SCENES))
    name = free_name(draft, words)
    return with_text(draft, name, twee), name


def with_scene_back(draft: Draft, name: str, twee: str) -> tuple[Draft, str]:
    """Under its own name, so that the links to it work again, unless that has been taken."""
    if draft.has(name) and draft.text(name) == twee:
        return draft, name
    if name.casefold() in _taken(draft) or len(draft.scenes) >= MAX_SCENES:
        return with_scene(draft, name, twee)
    return with_text(draft, name, twee), name


def _rebuilt(draft: Draft, change: Callable[[Passage], Passage | None], start: str) -> Draft:
    story = rewritten(draft.story, draft.title, draft.texts)
    passages = tuple(filter(None, map(change, story.passages)))
    story_passages(passages, [])  # It refuses a story past the limits.
    return draft_of(Adventure(story._replace(passages=passages, start=start), []))


def with_start(draft: Draft, name: str) -> Draft:
    return _rebuilt(draft, lambda passage: passage, name)


def without_scene(draft: Draft, name: str) -> Draft:
    """The links to it stay, so that they work again if it is brought back."""
    if name == draft.start:
        raise Refused(tr("The story starts here. Make another scene the start first."))
    return _rebuilt(draft, lambda passage: None if passage.name == name else passage, draft.start)


def _mended(text: str, old: str, new: str) -> str:
    def link(found: re.Match[str]) -> str:
        label, target = label_and_target(found[1])
        if tidy(target) != tidy(old):
            return found[0]
        # The reader's words stay as they were. Those of a rule's link are never shown.
        line = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
        is_rule = re.match(r"(?i)\s*@(success|failure|critical|out|clock)", line) and not re.search(
            r"\||<-", new
        )
        return f"[[{new}]" if is_rule else f"[[{label or ('' if '->' in found[1] else target)}->{new}]"

    def conditions(found: re.Match[str]) -> str:
        return re.sub(rf"(?i)\bseen {re.escape(old)}(?= *(?:,|$))", lambda _: f"seen {new}", found[0])

    text = _CONDITIONS.sub(conditions, _LINK.sub(link, text))
    return re.sub(
        rf"{_BEFORE_NAME}{re.escape(old)}\2", lambda found: found[1] + found[2] + new + found[2], text
    )


def renamed(draft: Draft, old: str, words: str) -> tuple[Draft, str]:
    """Also the new name. Every link to the scene, and every condition on it, follows."""
    new = scene_name(words)
    if tidy(words) == tidy(old) or new == old:
        return draft, old
    if not new:
        raise Refused(tr("Type a name for the scene first."))
    if is_special_name(new):
        raise Refused(tr("Twine keeps the name “{name}” for itself. Choose another.", name=new))
    if new.casefold() in _taken(draft) - {old.casefold()} or draft.has(new):
        raise Refused(tr("There is already a scene called “{name}”.", name=new))
    first_word = old.casefold().split()[0]

    def change(passage: Passage) -> Passage:
        if first_word in passage.text.casefold():
            passage = passage._replace(text=_mended(passage.text, old, new))
        return passage._replace(name=new, spelling="") if passage.name == old else passage

    return _rebuilt(draft, change, new if old == draft.start else draft.start), new
