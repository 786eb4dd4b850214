"""Pictures, and what the passage “Setting” holds: the heroes, and the name of X."""

import re

from storytable.pictures import emoji_in
from storytable.u.adventures.editing.draft import Draft, with_lines, with_text
from storytable.u.adventures.editing.lines import DraftLine, Lines, first, with_first, with_line_at
from storytable.u.adventures.scenes import BACKDROPS, Hero, Picture, Setting
from storytable.u.adventures.twine.read_setting import MAX_HEROES, read_hero
from storytable.u.adventures.twine.syntax import MAX_EMOJI, Unreadable, key_of
from storytable.u.limits import Refused
from storytable.u.rules.character import Ware
from storytable.words import tidy


def picture_in(lines: Lines) -> Picture:
    line = first(lines, "picture")
    words = line.text if line else ""
    backdrops = [word for word in words.replace(",", " ").lower().split() if word in BACKDROPS]
    return Picture("".join(backdrops[-1:]), emoji_in(words)[:MAX_EMOJI])


def with_picture(lines: Lines, picture: Picture) -> Lines:
    words = " ".join([picture.backdrop, *picture.emoji]).strip()
    return with_first(lines, "picture", DraftLine("picture", words) if words else None)


def x_name_in(setting: Lines) -> str:
    line = first(setting, "x")
    return line.text if line and line.text else Setting().x_name


def with_x_name(draft: Draft, name: str) -> Draft:
    """The lines that called X by its old name now call it X."""
    old = re.escape(x_name_in(draft.lines(draft.setting)))
    naming = re.compile(rf"(?im)^([ \t]*@(?:check |try |hero [^:\n]*: ?)){old}(?= *(?:[,;:.]|$))")
    for each in (*draft.scenes, draft.setting):
        text, found = naming.subn(r"\1X", draft.text(each))
        draft = with_text(draft, each, text) if found else draft
    return with_lines(draft, draft.setting, with_first(draft.lines(draft.setting), "x", DraftLine("x", name)))


def heroes_in(setting: Lines) -> dict[int, Hero]:
    """By the place of each one's line."""
    heroes: dict[int, Hero] = {}
    for at, line in enumerate(setting):
        try:
            heroes |= {at: read_hero(line.text, x_name_in(setting))} if line.word == "hero" else {}
        except Unreadable:
            continue  # The checker names it.
    return heroes


def _hero_line(hero: Hero) -> DraftLine:
    sheet = hero.character
    parts = [f"{tidy(sheet.name.replace(':', ' '))} {hero.emoji}".rstrip() + f": {sheet.favourite.title()}"]
    for heading, ware in ("Studies", Ware.STUDY), ("Items", Ware.ITEM):
        traits = [
            f"{tidy(re.sub(r'[,;]|[.](?= |$)', ' ', each.name))} {each.dots}" for each in sheet.traits(ware)
        ]
        parts += [f"{heading}: {', '.join(traits)}"] if traits else []
    return DraftLine("hero", f"{'; '.join(parts)}. {sheet.description}")


def with_hero(setting: Lines, at: int | None, hero: Hero) -> Lines:
    """In place of the one on that line, or else as a new one."""
    others = [each for place, each in heroes_in(setting).items() if place != at]
    if any(key_of(each.name) == key_of(hero.name) for each in others):
        raise Refused(f"There is already a hero called “{hero.name}”.")
    if len(others) >= MAX_HEROES:
        raise Refused(f"An adventure holds at most {MAX_HEROES} heroes.")
    return (*setting, _hero_line(hero)) if at is None else with_line_at(setting, at, _hero_line(hero))
