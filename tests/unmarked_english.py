"""Finds the English on a page in the made-up language: any word that nothing else accounts for."""

import json
import re
from functools import cache

from babel import Locale

from made_up_language import CODE, MADE_UP, WORD
from sitebuild import pictures
from sitebuild.tools import ROOT, files_in, text
from storytable import storytime as st
from storytable import u
from storytable.u import adventures as adv
from storytable.u.adventures.making_up.pieces import index, premise_at
from storytable_web.storytime.aloud import spoken

_NAMES = "Storytable, StoryTime, The Game Crafter, AnSR Entertainments, Twee, Twine"
_NOT_SHOWN = ("script", "template", "noscript", "mpy-config")
_BLANKS = [f" {spoken(st.BLANK, code).lower()} " for code in ("en", "es")]  # as a card's name has them
_SPOKEN = ("aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt", "label")


def _texts(data):
    if isinstance(data, dict | list):
        return " ".join(map(_texts, data.values() if isinstance(data, dict) else data))
    return data if isinstance(data, str) else ""


@cache
def _german():
    """The words that come from no catalogue: of the deck, the adventure, the pictures and the platform."""
    core, locale = ROOT / "core/storytable", Locale(CODE)
    cards = core / "storytime/cards"
    data = [json.loads(text(path)) for path in [cards / "decks/de.json", *files_in(cards / "plots/de", "*")]]
    data += [json.loads(text(path))[CODE] for path in files_in(core, "languages.json")]
    data += [words[0] for words in json.loads(pictures.picker_list(CODE)).values()]
    data += [*locale.languages.values(), *locale.months["format"]["wide"].values()]
    data += [*locale.days["stand-alone"]["abbreviated"].values(), "vor Minute Minuten Stunde Stunden"]
    data += [re.sub(r"@\w+|\{\w+\}", "", text(core / "u/adventures/built_in/bridge-de.twee"))]
    return set(WORD.findall(_texts(data).lower()))


@cache
def _foreign(phrase):
    """Its whole words that are neither made up nor German, each between spaces. A lone letter is no word."""
    words = [word for word in WORD.findall(re.sub(r"\w+…", "", phrase).lower()) if len(set(word)) > 1]
    return "".join(f" {word} " for word in words if not MADE_UP.fullmatch(word) and word not in _german())


@cache
def _proper_names():
    """Those of our heroes, and the titles of our decks and stories."""
    casts = [each.heroes for each in (*adv.builtin().values(), *adv.genres().values())]
    casts += [each.extras for each in u.READY_MADE.values()]
    names = [hero.name for cast in casts for hero in cast] + [each.title for each in adv.builtin().values()]
    names += [premise_at(genre, key).title for genre, keys in index().items() for key in keys]
    return {*map(_foreign, [*names, *map(st.builtin_name, st.ALL_BUILTIN), *_NAMES.split(", ")])}


@cache
def _headings():
    """Of our plots, places and endings. A list repeats them from a save's label, which keeps no language."""
    stories = "\n".join(map(text, files_in(ROOT / "core/storytable", "*.twee")))
    headings = re.findall(r"@(?:place|ending) (.*)", stories)
    headings += [plot.title for key in st.ALL_BUILTIN for plot in st.builtin_deck(key).plots]
    return {*map(_foreign, headings)}


def _without(words, quotes):
    for quote in sorted([each for each in quotes if each in words], key=len, reverse=True):
        words = words.replace(quote, "")
    return words


def _place(element):
    """The element, after the nearest one with a class."""
    named = element
    while named.parent and not named.attrs.get("class"):
        named = named.parent
    return f".{'.'.join((named.attrs.get('class') or 'page').split())} {element.tag}"


class Reader:
    """Reads pages from `screens.driver.Parser`. `typed` are the phrases that users have typed.

    Attributes, the title, options, toasts and saves' labels are plain text, and cannot mark a word.
    So they may repeat what a page has shown with its `lang`, or hold a quotation.
    """

    def __init__(self, typed=()):
        self.allowed, self.marked = _proper_names() | {*map(_foreign, typed)}, {*_headings()}

    def _phrases(self, element, language=CODE, is_plain=False):
        attrs, classes = element.attrs, (element.attrs.get("class") or "").split()
        if element.tag in _NOT_SHOWN or "code" in classes or attrs.get("id") == "live":
            return
        language = attrs.get("lang") or language
        is_plain = is_plain or element.tag == "option" or attrs.get("id") == "toast" or "item" in classes
        own = [each for each in element.children if isinstance(each, str)]
        own += [element.value] * (attrs.get("type") == "text")
        if language.partition("-")[0] == CODE:
            yield from [(phrase, element, is_plain) for phrase in own]
            yield from [(attrs[name], element, True) for name in _SPOKEN if attrs.get(name)]
        else:
            self.marked |= {*map(_foreign, [*own, element.text])}
        for child in element.children:
            if not isinstance(child, str):
                yield from self._phrases(child, language, is_plain)

    def _unexplained(self, phrase, element, is_plain):
        words = _foreign(phrase)
        if not words:
            return ""
        quotes = self.allowed | self.marked if is_plain else self.allowed
        if is_plain:
            words, quoted = _without(words, _BLANKS), "“.*”|: .*" if element.tag == "option" else "“.*”"
            if not _without(_foreign(re.sub(quoted, "", phrase)), quotes):
                return ""
        left = _without(words, quotes)
        is_cut_short = "…" in phrase and any(each.startswith((words, left)) for each in quotes)
        return "" if is_cut_short else left

    def english_in(self, page, title):
        return [
            f"{_place(element)}: “{phrase.strip()[:80]}” has {words.split()[:4]}"
            for phrase, element, is_plain in [(title, page, True), *self._phrases(page)]
            if (words := self._unexplained(phrase, element, is_plain))
        ]
