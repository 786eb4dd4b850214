"""A site in which one language is made up: every message, in accented and longer words."""

import re
import shutil

from babel.messages import Catalog, pofile

from browser.serving import build_afresh
from sitebuild import languages

CODE = "de"  # It stands in for a real language, so that the others' screens come from the build's cache.
_VOWELS = str.maketrans({"a": "àä", "e": "èë", "i": "ï", "o": "òö", "u": "ü"})


def made_up(english):
    """Its values and tags stay as they are."""
    parts = re.split(r"(\{\w+\}|</?\w+>)", english)
    return "".join(part if at % 2 else part.translate(_VOWELS) for at, part in enumerate(parts))


def build_site(folder):
    locales, catalog = shutil.copytree(languages.LOCALES, folder / "locales"), Catalog(CODE)
    for message in languages.template():
        if message.id:
            words = tuple(map(made_up, message.id)) if message.pluralizable else made_up(message.id)
            catalog.add(message.id, words, context=message.context)
    with (locales / f"{CODE}.po").open("wb") as file:
        pofile.write_po(file, catalog)
    return build_afresh(folder / "site", STORYTABLE_LOCALES=str(locales))
