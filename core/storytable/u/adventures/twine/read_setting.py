"""The passage “Setting”: X's name, the heroes, the clock, and the words on the cover."""

import re

from storytable.covers import COLOUR_SCHEMES, MAX_BYLINE
from storytable.language import ENGLISH
from storytable.language_tags import language_tag
from storytable.pictures import emoji_in
from storytable.u.adventures.languages import words_of
from storytable.u.adventures.scenes import Clock, Hero, Setting
from storytable.u.adventures.twine.markup.marks import unmarked
from storytable.u.adventures.twine.problems import Fault
from storytable.u.adventures.twine.syntax import (
    EXAMPLES,
    SETTING_WORDS,
    PassageReader,
    Unreadable,
    at_word,
    comma_list,
    key_of,
    name_and_emoji,
    number_in,
)
from storytable.u.limits import MAX_LINE, MAX_NAME
from storytable.u.rules.character import (
    NOBODY,
    PRICES,
    STARTING_POINTS,
    Attribute,
    Character,
    Purchase,
    Ware,
    favouring,
)
from storytable.words import shortened

MAX_HEROES = 12
MAX_CLOCK = 24
_STARTING_DOTS = STARTING_POINTS // PRICES[Ware.STUDY]
# The full stop of an abbreviation, as in "St. Bernard", does not end the list of Items.
_FULL_STOP = re.compile(r"(\b(?:St|Dr|Mr|Mrs|Ms|Mt|Ft|No|Prof|Capt|Lt|Sgt|Rev|vs|[A-Z]\.[A-Z]))?\. ")
_WARES = {"study": Ware.STUDY, "studies": Ware.STUDY, "item": Ware.ITEM, "items": Ware.ITEM}


def read_setting(reader: PassageReader) -> Setting:
    teaser, given, said = [], set(), list(map(at_word, reader.lines()))
    # A hero may favour X by its name, on a line above the one that gives the name.
    language = next((tag for word, rest in said if word == "language" and (tag := language_tag(rest))), "")
    x_names = [rest for word, rest in said if word == "x" and 0 < len(rest) <= MAX_NAME]
    setting = Setting(x_name=x_names[0] if x_names else words_of(language or ENGLISH).x_name)
    for line in reader.lines():
        word, rest = at_word(line)
        if word not in EXAMPLES:
            if not word or not reader.is_misspelt(line):
                teaser.append(unmarked(reader.links(line)[0]))
        elif word not in (*SETTING_WORDS, "picture"):
            reader.note(Fault.NOT_IN_SETTING, word)
        elif word in given and word != "hero":
            reader.note(Fault.REPEATED_LINE, word)
        else:
            try:
                setting = _with_line(setting, reader, word, rest)
                given.add(word)
            except Unreadable:
                reader.note(Fault.BAD_LINE, word, EXAMPLES[word])
    return setting._replace(teaser=shortened(" ".join(filter(None, teaser)), MAX_LINE))


def _with_line(setting: Setting, reader: PassageReader, word: str, rest: str) -> Setting:
    match word:
        case "x":
            return setting._replace(x_name=_name(rest))
        case "genre":
            return setting._replace(genre=_name(rest))
        case "byline":
            return setting._replace(byline=shortened(rest, MAX_BYLINE))
        case "colours":
            if rest.lower() not in COLOUR_SCHEMES:
                raise Unreadable
            return setting._replace(colours=rest.lower())
        case "language":
            if not (tag := language_tag(rest)):
                raise Unreadable
            return setting._replace(language=tag)
        case "picture":
            return setting._replace(picture=reader.picture(rest))
        case "out":
            return setting._replace(out=reader.target(rest))
        case "clock":
            label, _, length = rest.partition("[[")[0].rstrip(": ").rpartition(",")
            name, emoji = name_and_emoji(label)
            clock = Clock(_name(name), emoji, number_in(length, 1, MAX_CLOCK), reader.target(rest))
            return setting._replace(clock=clock if clock.scene else None)
    rest, portrait = reader.portrait(rest)
    hero = read_hero(rest, setting.x_name)
    hero = hero._replace(emoji=portrait or hero.emoji)
    if any(key_of(other.name) == key_of(hero.name) for other in setting.heroes):
        reader.note(Fault.REPEATED_LINE, word)
    elif len(setting.heroes) == MAX_HEROES:
        reader.note(Fault.TOO_MANY_HEROES, str(MAX_HEROES))
    elif hero.character.starting_points < 0:
        reader.note(Fault.TOO_MANY_POINTS, hero.name, str(_STARTING_DOTS))
    else:
        return setting._replace(heroes=(*setting.heroes, hero))
    return setting


def read_hero(text: str, x_name: str) -> Hero:
    label, _, rest = text.partition(":")
    name, emoji = name_and_emoji(label)
    stop = next((each for each in _FULL_STOP.finditer(rest) if not each[1]), None)
    sheet, description = (rest[: stop.start()], rest[stop.end() :]) if stop else (rest, "")
    favourite, *lists = sheet.rstrip(".; ").split(";")
    purchases: list[Purchase] = []
    for each in lists:
        heading, _, traits = each.partition(":")
        ware = _WARES.get(heading.strip().lower())
        if not ware:
            raise Unreadable
        for trait in comma_list(traits):
            with_dots = re.fullmatch(r"(.+) ([1-9])", trait)
            trait, dots = (with_dots[1], int(with_dots[2])) if with_dots else (trait, 1)
            purchases += [Purchase(ware, _name(trait), PRICES[ware]) for _ in range(dots)]
    base = favouring(read_attribute(favourite, x_name))
    # Any player stands in until a campaign adopts it.
    character = Character(NOBODY, _name(name), shortened(description, MAX_LINE), 1, base)
    return Hero(character._replace(purchases=tuple(purchases), portrait="".join(emoji_in(emoji)[:1])), emoji)


def read_attribute(text: str, x_name: str) -> Attribute:
    named = {key_of(x_name): Attribute.X} | {attribute.value: attribute for attribute in Attribute}
    if key_of(text.strip()) not in named:
        raise Unreadable
    return named[key_of(text.strip())]


def _name(text: str) -> str:
    if not 0 < len(text) <= MAX_NAME:
        raise Unreadable
    return text
