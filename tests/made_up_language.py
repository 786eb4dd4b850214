"""A made-up language: every message, in accented words that are a third longer."""

import re
import shutil
from functools import cache, partial

from babel.messages import Catalog, pofile

from browser.serving import build_afresh
from sitebuild import languages, pictures
from storytable.language import use_language
from storytable_web import catalogue

CODE = "de"  # It stands in for a real language, so that the others' screens come from the build's cache.
_VOWELS = str.maketrans("aeiouAEIOU", "àèìòùÀÈÌÒÙ")
WORD = re.compile(r"[a-zà-öø-ÿ]+", re.IGNORECASE)
MADE_UP = re.compile(r"[^aeiou]+ø")  # No English word ends so, and none can be glued on unseen.


def _longer(word):
    return word[0].translate(_VOWELS) + ("ñø" * 20)[-max(1, round(len(word[0]) * 0.43)) :]


def made_up(english):
    """Its values and tags stay as they are."""
    parts = re.split(r"(\{\w+\}|</?\w+>)", english)
    return "".join(part if at % 2 else WORD.sub(_longer, part) for at, part in enumerate(parts))


def build_site(folder):
    locales, catalog = shutil.copytree(languages.LOCALES, folder / "locales"), Catalog(CODE)
    for message in languages.template():
        if message.id:
            words = tuple(map(made_up, message.id)) if message.pluralizable else made_up(message.id)
            catalog.add(message.id, words, context=message.context)
    with (locales / f"{CODE}.po").open("wb") as file:
        pofile.write_po(file, catalog)
    build_afresh(folder / "site", STORYTABLE_LOCALES=str(locales))


class _Catalogue:
    gettext = staticmethod(cache(made_up))

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


def speak():
    """Puts this process in the language. It must not have imported the games or the screens yet."""
    use_language(CODE, _Catalogue(), partial(languages.babel_format, CODE))
    catalogue.pictures = partial(pictures.picker_list, CODE)
