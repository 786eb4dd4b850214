"""Stickers and backdrops: their markup, and the sheet that holds their drawings."""

import gzip
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from sitebuild import notices, pictures
from sitebuild.tools import STATIC
from storytable.pictures import BACKDROPS, emoji_in
from storytable.storytime import builtin_decks
from storytable_web import catalogue
from storytable_web.kit.widgets import picture_list
from storytable_web.kit.widgets.pictures import backdrop, drawing_class, sticker


@pytest.fixture(scope="module")
def sheet():
    return pictures.style_sheet()


@pytest.mark.parametrize(
    "emoji", [["🦢", "🚨"], ["🧑‍🚀", "❤️"], ["👍🏿", "1️⃣"], ["🇫🇷", "🇬🇧"], ["🏴‍☠️"], ["👩🏽‍❤️‍👨🏻", "⭐"], []]
)
def test_a_picture_comes_apart_into_whole_emoji(emoji):
    assert emoji_in("".join(emoji)) == emoji_in(" ".join(emoji)) == tuple(emoji)


def test_a_drawing_is_found_with_or_without_the_colour_selector():
    assert drawing_class("\u2764\ufe0f") == drawing_class("\u2764") == "e-2764"


def test_a_sticker_is_a_tag_for_each_of_two_emoji_and_is_hidden_from_screen_readers():
    subject = ElementTree.fromstring(sticker("🦢🚨🚜", "big"))
    assert subject.attrib == {"class": "sticker e-1f9a2 big", "data-emoji": "🦢", "aria-hidden": "true"}
    assert [badge.get("data-emoji") for badge in subject] == ["🚨"]
    assert sticker("") == ""


def test_markup_in_a_picture_or_in_a_backdrops_name_is_left_out():
    assert sticker('"><b>🦢') == sticker("🦢")
    assert backdrop('"><b>') == backdrop("plain")


def test_emoji_are_found_in_source_and_other_signs_are_not(tmp_path):
    path = tmp_path / "story.twee"
    path.write_text("@picture dusk ⛰️🐐\n“Żaba” 1️⃣ 2 ⟨star⟩🧑‍🚀", encoding="utf-8")
    assert set(pictures.used([path])) == {"mountain", "goat", "keycap-1", "astronaut"}


def test_paths_are_rounded_without_running_numbers_together():
    assert pictures._rounded("M1.999.504l-.001-2.346a.5.5 0 0 1 .004.25z") == "M2 .5l0-2.35a.5.5 0 0 1 0 .25z"


def test_all_the_pictures_together_weigh_at_most_700_kb(sheet):
    assert len(gzip.compress(sheet, 6)) <= 700_000


def test_every_backdrop_and_every_picture_in_the_picker_is_a_well_formed_drawing(sheet):
    drawings = dict(re.findall(r'^\.([\w-]+)\{.*svg\+xml,(.*)"\)\}$', sheet.decode(), re.MULTILINE))
    assert {path.stem for path in (STATIC / "backdrops").iterdir()} == set(BACKDROPS)
    assert {f"backdrop-{name}" for name in BACKDROPS} <= drawings.keys()
    assert set(map(drawing_class, picture_list.names())) <= drawings.keys()
    for address in drawings.values():
        assert ElementTree.fromstring(unquote(address)).get("viewBox")


def test_every_built_in_picture_is_drawn_and_in_the_picker():
    cards = [card for deck in builtin_decks().values() for card in (*deck.every_card, *deck.plots)]
    assert {emoji for card in cards for emoji in emoji_in(card.picture)} <= picture_list.names().keys()


def test_the_picker_finds_a_picture_by_its_name_or_itself():
    assert picture_list.search(" SWAN ")[:1] == picture_list.search("🦢") == [("🦢", "swan")]
    assert picture_list.search("light police")[:1] == [("🚨", "police car light")]
    assert picture_list.search("no such thing") == []
    assert picture_list.search() == list(picture_list.names().items())


@pytest.fixture
def in_language(monkeypatch):
    """The picker as a built site has it."""

    def forget():
        for each in picture_list._annotations, picture_list.names, picture_list._index:
            each.cache_clear()

    def speak(code):
        monkeypatch.setattr(picture_list, "current_language", lambda: code)
        monkeypatch.setattr(catalogue, "pictures", lambda: pictures.picker_list(code))
        forget()

    yield speak
    forget()


@pytest.mark.parametrize(
    ("code", "typed", "first", "name"),
    [
        ("en", "dogs", "🐕🐶", "dog"),
        ("en", "puppy", "🐶", "dog face"),
        ("de", "Hund", "🐕🐶", "Hund"),
        ("de", "hunde", "🐕🐶", "Hund"),
        ("de", "Bar", "🐻", "Bär"),
        ("de", "BÄR", "🐻", "Bär"),
        ("es", "perro", "🐕🐶", "perro"),
        ("es", "pinguino", "🐧", "pingüino"),
        ("es", "papalote", "🪁", "cometa"),
        ("fr-CA", "chien", "🐕🐶", "chien"),
        ("kw", "dog", "🐕🐶", "dog"),
    ],
)
def test_pictures_are_found_and_named_in_the_interfaces_language(in_language, code, typed, first, name):
    in_language(code)
    found = picture_list.search(typed)
    assert "".join(emoji for emoji, _ in found).startswith(first) and found[0][1] == name


def test_pictures_that_a_card_names_come_first_whatever_its_small_words(in_language):
    in_language("es")
    offers = [emoji for emoji, _ in picture_list.suited_to("un perro con dos pingüinos")]
    assert {"🐕", "🐶", "🐧"} <= set(offers[:4]) and len(offers) == len(picture_list.names())


def test_every_backdrop_has_a_name():
    assert tuple(picture_list.BACKDROP_NAMES) == BACKDROPS


def test_the_annotations_licence_is_in_the_notices():
    assert re.search(r"cldr-annotations-full.{0,300}Unicode, Inc", notices.html(), re.DOTALL)


def test_the_drawings_licence_is_in_the_notices():
    assert re.search(r"fluent-emoji-flat.{0,300}Copyright \(c\) Microsoft", notices.html(), re.DOTALL)


@pytest.mark.parametrize("key", builtin_decks())
def test_every_plot_of_a_deck_has_a_backdrop_of_its_own(key):
    places = [plot.backdrop for plot in builtin_decks()[key].plots]
    assert len(set(places)) == len(places) >= 6 and set(places) <= set(BACKDROPS)
