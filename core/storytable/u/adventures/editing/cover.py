"""Pictures, and what the passage “Setting” holds: the heroes, and the name of X."""

import re
from functools import lru_cache
from itertools import filterfalse

from storytable.drawings import is_drawing
from storytable.language import ENGLISH, tr
from storytable.language_tags import language_tag
from storytable.photos import is_photo
from storytable.pictures import BACKDROPS, emoji_in, picture_or_photo_fault
from storytable.u.adventures.editing.draft import Draft, with_lines, with_text
from storytable.u.adventures.editing.lines import DraftLine, Lines, first, with_first, with_line_at
from storytable.u.adventures.languages import words_of
from storytable.u.adventures.scenes import Hero, Picture
from storytable.u.adventures.twine.read_setting import MAX_HEROES, read_hero
from storytable.u.adventures.twine.syntax import MAX_EMOJI, Unreadable, key_of
from storytable.u.limits import Refused
from storytable.u.rules.character import Ware
from storytable.words import tidy


def picture_in(lines: Lines) -> Picture:
    line = first(lines, "picture")
    return picture_of(line.text if line else "")


@lru_cache(maxsize=16)  # Each keystroke in a scene asks again.
def picture_of(text: str) -> Picture:
    """Of the words after @picture."""
    backdrop, things = "", list[str]()
    for word in re.split(r"\s+|(?<!;base64),", text):
        if is_photo(word) or is_drawing(word):
            things += [] if picture_or_photo_fault(word) else [word]
        elif word.lower() in BACKDROPS:
            backdrop = word.lower()
        else:
            things += emoji_in(word)
    return Picture(backdrop, tuple(things[:MAX_EMOJI]))


def with_thing(picture: Picture, thing: str) -> Picture:
    """A sticker joins the others. A photo or a drawing replaces the one before it, and is the subject."""
    others = [each for each in picture.emoji if each != thing]
    if is_photo(thing) or is_drawing(thing):
        same_kind = is_photo if is_photo(thing) else is_drawing
        things = sorted([thing, *filterfalse(same_kind, others)], key=lambda each: not is_photo(each))
    else:
        things = [*others[: MAX_EMOJI - 1], thing]
    return picture._replace(emoji=tuple(things[:MAX_EMOJI]))


def with_picture(lines: Lines, picture: Picture) -> Lines:
    words = " ".join([picture.backdrop, *picture.emoji]).strip()
    return with_first(lines, "picture", DraftLine("picture", words) if words else None)


def colours_in(setting: Lines) -> str:
    line = first(setting, "colours")
    return line.text.lower() if line else ""


def language_in(setting: Lines) -> str:
    line = first(setting, "language")
    return (line and language_tag(line.text)) or ENGLISH


def with_language(setting: Lines, language: str) -> Lines:
    """X keeps its name, which other lines may call it by."""
    setting = with_first(setting, "x", DraftLine("x", x_name_in(setting)))
    return with_first(setting, "language", DraftLine("language", language))


def x_name_in(setting: Lines) -> str:
    line = first(setting, "x")
    return line.text if line and line.text else words_of(language_in(setting)).x_name


def with_x_name(draft: Draft, name: str) -> Draft:
    """The lines that called X by its old name now call it X."""
    old = re.escape(x_name_in(draft.lines(draft.setting)))
    naming = re.compile(
        rf"(?im)^([ \t]*@(?:check |try |hero (?:[^:\n]|(?<=data):)*+: ?)){old}(?= *(?:[,;:.]|$))"
    )
    for each in (*draft.scenes, draft.setting):
        text, found = naming.subn(r"\1X", draft.text(each))
        draft = with_text(draft, each, text) if found else draft
    return with_lines(draft, draft.setting, with_first(draft.lines(draft.setting), "x", DraftLine("x", name)))


def heroes_in(setting: Lines) -> dict[int, Hero]:
    """By the place of each one's line."""
    heroes: dict[int, Hero] = {}
    for at, line in enumerate(setting):
        try:
            if line.word == "hero":
                hero = read_hero(line.text, x_name_in(setting))
                heroes[at] = hero._replace(emoji=line.emoji or hero.emoji)
        except Unreadable:
            continue  # The checker names it.
    return heroes


def _hero_line(hero: Hero) -> DraftLine:
    sheet, is_own = hero.character, is_photo(hero.emoji) or is_drawing(hero.emoji)
    emoji, own = ("", hero.emoji) if is_own else (hero.emoji, "")
    parts = [f"{tidy(sheet.name.replace(':', ' '))} {emoji}".rstrip() + f": {sheet.favourite.title()}"]
    for heading, ware in ("Studies", Ware.STUDY), ("Items", Ware.ITEM):
        traits = [
            f"{tidy(re.sub(r'[,;]|[.](?= |$)', ' ', each.name))} {each.dots}" for each in sheet.traits(ware)
        ]
        parts += [f"{heading}: {', '.join(traits)}"] if traits else []
    return DraftLine("hero", f"{'; '.join(parts)}. {sheet.description}", emoji=own)


def with_hero(setting: Lines, at: int | None, hero: Hero) -> Lines:
    """In place of the one on that line, or else as a new one."""
    others = [each for place, each in heroes_in(setting).items() if place != at]
    if any(key_of(each.name) == key_of(hero.name) for each in others):
        raise Refused(tr("There is already a hero called “{name}”.", name=hero.name))
    if len(others) >= MAX_HEROES:
        raise Refused(tr("An adventure holds at most {most} heroes.", most=MAX_HEROES))
    return (*setting, _hero_line(hero)) if at is None else with_line_at(setting, at, _hero_line(hero))
