"""The files in web/locales, and what the build makes of them."""

import io
from functools import cache
from gettext import GNUTranslations

import pytest
from babel.messages import Catalog

from sitebuild import languages, tools
from sitebuild.tools import STATIC, BuildError
from storytable_web import catalogue

CARDS = ("{n} card", "{n} cards")


@pytest.fixture
def french(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "LOCALES", tmp_path)
    return tmp_path / "fr.po"


def source(*messages):
    catalog = Catalog()
    for message in messages:
        catalog.add(message, None, [("a.py", 7)])
    return catalog


def translate(path, english, words):
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(f'{english}"\nmsgstr ""', f'{english}"\nmsgstr "{words}"'), encoding="utf-8")


def test_a_new_file_is_a_new_language_that_falls_back_to_english(french):
    assert languages.update("fr", source("Play", "Stop", CARDS)) == 3
    translate(french, "Stop", "Arrêter")
    assert languages.names() == [("en", "English"), ("fr", "Français")]
    words = GNUTranslations(io.BytesIO(languages.compiled("fr")))
    said = [words.gettext("Play"), words.gettext("Stop"), words.ngettext(*CARDS, 2)]
    assert said == ["Play", "Arrêter", "{n} cards"]


def test_an_update_keeps_translations_guesses_none_and_then_changes_nothing(french):
    languages.update("fr", source("Play a card", "Stop"))
    translate(french, "Play a card", "Jouer une carte")
    translate(french, "Stop", "Arrêter")
    assert languages.update("fr", source("Play a card.", "Stop")) == 1
    text = french.read_text(encoding="utf-8")
    assert "Arrêter" in text and "Plural-Forms: nplurals=" in text
    assert not [word for word in ("Jouer", "fuzzy", "Date", "a.py:7") if word in text]
    languages.update("fr", source("Play a card.", "Stop"))
    assert french.read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    "saved", [lambda raw: raw.replace(b"\n", b"\r\n"), lambda raw: b"\xef\xbb\xbf" + raw]
)
def test_a_file_reads_the_same_however_it_was_saved(french, saved):
    languages.update("fr", source("Stop"))
    translate(french, "Stop", "Arrêter")
    clean = languages.compiled("fr")
    french.write_bytes(saved(french.read_bytes()))
    assert languages.compiled("fr") == clean


def test_a_catalogue_is_the_same_whenever_it_is_compiled(french, tmp_path, monkeypatch):
    monkeypatch.setattr(tools, "CACHE", tmp_path / "cache")
    languages.update("fr", source("Stop"))
    assert b"POT-Creation-Date: 2000-" in languages.compiled("fr")


@pytest.mark.parametrize("words", ["Salut {nom}", "Salut", "<img>{name}"])
def test_a_translation_that_could_not_be_shown_stops_the_build_at_its_line(french, words):
    languages.update("fr", source("Hello {name}"))
    translate(french, "Hello {name}", words)
    with pytest.raises(BuildError, match=r"fr\.po, line \d+"):
        languages.compiled("fr")


@pytest.mark.parametrize("code", ["french", "../fr", "pt_BR", "FR", "en", "en-US"])
def test_what_is_no_other_languages_code_is_refused(french, code):
    with pytest.raises(BuildError):
        languages.update(code, source("Stop"))
    assert not list(french.parent.iterdir())


def test_every_marked_part_of_a_page_is_found(french):
    languages.update("fr", source())
    for path in STATIC.glob("*.html"):
        assert len(languages.words("fr", [path])) == tools.text(path).count(" data-tr")


def test_the_games_messages_are_parsed_only_when_one_is_wanted(monkeypatch):
    parts, read = {".mo": languages.compiled("de", True), ".rest.mo": languages.compiled("de", False)}, []
    monkeypatch.setattr(catalogue, "_beside", lambda ending: read.append(ending) or parts[ending])
    monkeypatch.setattr(catalogue, "_parsed", cache(catalogue._parsed.__wrapped__))
    ours, whole = catalogue.read(), GNUTranslations(io.BytesIO(languages.compiled("de")))
    assert ours.gettext("Quick play") != "Quick play" and read == [".mo"]
    for message in [each for each in languages.read("de") if each.id]:
        if message.pluralizable:
            assert ours.ngettext(*message.id, 2) == whole.ngettext(*message.id, 2)
        elif message.context:
            assert ours.pgettext(message.context, message.id) == whole.pgettext(message.context, message.id)
        else:
            assert ours.gettext(message.id) == whole.gettext(message.id)
    assert read == [".mo", ".rest.mo"]
