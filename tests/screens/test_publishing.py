"""Posters, websites and Twine's Play, as far as they go without a browser."""

import io
import json
import random
import zipfile
from html import unescape
from urllib.parse import parse_qs

import pytest

from screens.driver import App, Parser
from screens.playing import game_in
from storytable import storytime as st
from storytable.storytime.cards.deck import BUILTIN
from storytable.u import adventures as adv
from storytable.u.adventures.play.tales import Chapter, Paragraph
from storytable_web.kit.links import pack
from storytable_web.kit.publishing.website import RECIPE, Recipe
from storytable_web.kit.runtime.effects import Copy, Download, Fetch, Share
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.workshop import share_deck
from storytable_web.u.adventures import routes, sharing
from storytable_web.u.adventures.storage import ADVENTURES, TALES, KeptTale

TITLE = '</script>"&{{ boot }}'
TWEE = f":: StoryTitle\n{TITLE}\n\n:: Start\nA door.\n[[Open it->Inside]]\n\n:: Inside\nA dragon.\n@end Eaten"
CARDS = {"stage": "I met _____ {}.", "bridge": "Then _____ {}.", "end": "Bye {}.", "filler": "yak {}"}
DECK = st.Deck(
    TITLE,
    tuple(st.make_card(st.Kind(kind), text.format(n)) for kind, text in CARDS.items() for n in range(12)),
)
PAGES = {"index.html": "<title>{{ title }}</title>", "embed.html": '<p data-poster="{{ poster }}"></p>'}
TEMPLATES = PAGES | {"boot.js": "", "sw.js": "", "home": "", "manifest.webmanifest": "{}"}
TEMPLATES["descriptions"] = '{"en": {"u": "An adventure.", "deck": "A deck."}}'
SITE = {RECIPE: Recipe({"notices.html": ""}, TEMPLATES).write(), "notices.html": b"Licences"}


def noise(length):
    return random.Random(1).randbytes(length // 2).hex()


def sharing_of(thing, **device):
    app, is_deck = App(**device), isinstance(thing, st.Deck)
    app.stock(DECKS if is_deck else ADVENTURES, "0a", thing)
    app.go("/decks/share/0a" if is_deck else "/u/share/0a")
    return app


def poster_of(app):
    app.tap("Copy the HTML")
    address, _, named = Parser(app.did(Copy)[-1].text).root.one("iframe").attrs["src"].partition("#")
    return address, {name: value for name, (value,) in parse_qs(named).items()}


def answer(app, site):
    fetch = app.did(Fetch)[-1]
    app.loop.send(fetch.then({name: site[name] for name in fetch.files if site}))


@pytest.mark.parametrize("storage", [..., None])
def test_a_decks_snippet_plays_at_once_against_the_computer_or_together(storage):
    address, poster = poster_of(sharing_of(DECK))
    assert (address, poster["title"]) == ("https://example.org/storytable/embed.html?game=deck", TITLE)
    reader = App(f"/decks/play/computer/{poster['deck']}", storage, embedded=True)
    assert len(reader.history) == 1 and reader.page.one("#hand").all(".card")
    room = App(f"/decks/play/together/{poster['deck']}", storage, embedded=True)
    assert room.history == ["/storytime/together"] and "I met" in room.text


def test_a_reader_who_comes_back_carries_on_and_has_the_deck_once():
    route = f"/decks/play/computer/{poster_of(sharing_of(DECK))[1]['deck']}"
    first = App(route)
    assert game_in(first).deck.name == TITLE
    again = App(route, first.storage, seed=2)
    assert again.route == first.route and len(again.loop.store.entries(DECKS.name)) == 1
    again.tap("New game")
    assert again.route != first.route and game_in(again).deck.name == TITLE


def test_a_tiny_deck_is_shuffled_in_a_built_in_one_is_named_and_a_cut_one_says_so():
    code = poster_of(sharing_of(st.Deck("Tiny", DECK.cards[-2:])))[1]["deck"]
    assert game_in(App(f"/decks/play/computer/{code}")).deck.name.startswith("Tiny + ")
    assert "cut short" in App(f"/decks/play/computer/{code[:40]}").text
    assert poster_of(App(f"/decks/share/{BUILTIN[1]}"))[1]["deck"] == BUILTIN[1]


def test_links_keep_index_html_where_the_page_was_reached_by_it():
    app = sharing_of(adv.load(TWEE), address="https://example.org/7/index.html")
    assert app.find("Link to this").value.startswith("https://example.org/7/index.html#/u/import/")
    assert poster_of(app)[0] == "https://example.org/7/embed.html?game=u"


@pytest.mark.parametrize("thing", [DECK, adv.load(TWEE)], ids=["deck", "adventure"])
def test_a_website_holds_the_game_as_data_even_if_its_screen_has_been_left(thing):
    app = sharing_of(thing)
    app.tap("Download as a website")
    answer(app, SITE)
    app.go("/")
    answer(app, SITE)
    name, content, _ = app.did(Download)[-1]
    archive = zipfile.ZipFile(io.BytesIO(content))
    assert name == "script &{{ boot }}.zip" and archive.read("notices.html") == b"Licences"
    title = archive.read("index.html").decode().removeprefix("<title>").removesuffix("</title>")
    assert "<" not in title and unescape(title) == TITLE
    poster = Parser(archive.read("embed.html").decode()).root.one("p").attrs["data-poster"]
    assert parse_qs(poster.partition("#")[2])["title"] == [TITLE]
    assert json.loads(archive.read("manifest.webmanifest"))["name"] == TITLE


@pytest.mark.parametrize("answers", [[{}], [{RECIPE: b"<html>Sign in"}], [SITE, {}]])
def test_a_website_that_does_not_arrive_whole_is_not_offered(answers):
    app = sharing_of(DECK)
    app.tap("Download as a website")
    for site in answers:
        answer(app, site)
    assert "did not arrive" in app.toast and not app.did(Download)


@pytest.mark.parametrize("storage", [..., None])
def test_a_website_opens_on_its_games_cover(storage):
    deck, story = share_deck.publication(DECK), sharing.publication(adv.load(TWEE))
    for game, button, seen in ((deck, "Together", "I met"), (story, "Begin", "A door.")):
        app = App(game.opens, storage, published=game.text)
        assert app.page.one("h1").text == TITLE and len(app.history) == 1
        app.tap(button)
        assert seen in app.text


def test_a_long_link_or_snippet_offers_the_file_or_the_website():
    assert "cut it short" not in sharing_of(DECK).text + sharing_of(adv.load(TWEE)).text
    cards = tuple(st.Card(st.Kind.FILLER, noise(6000)[at : at + 60]) for at in range(0, 6000, 60))
    for thing in st.Deck("Noise", cards), adv.load(TWEE.replace("A door.", noise(6000))):
        app = sharing_of(thing)
        assert "chat and mail apps may cut" in app.text and "blogs may cut" not in app.text
        app.tap("#link-file")
        app.tap("#link-website")
        assert app.did(Download) and app.did(Fetch)
    assert "blogs may cut" in sharing_of(adv.load(TWEE.replace("A door.", noise(100_000)))).text


def test_a_long_tale_warns_before_it_is_shared():
    app, chapter = App(), Chapter("Here", (Paragraph(noise(6000), False),))
    app.stock(TALES, "0a", KeptTale(adv.Tale("Long", (), (chapter,), "Done"), adv.Picture("", ())))
    app.go(routes.tale("0a"))
    app.tap("Share")
    assert "may cut it short" in app.front.text and not app.did(Share)
    app.tap("Share the link anyway")
    assert app.did(Share) and not app.page.all("dialog")


def test_each_play_from_twine_replaces_the_last_and_a_fault_shows_first():
    app = App(routes.from_twine(pack(TWEE)))
    assert "A door." in app.text
    app.go(routes.from_twine(pack(TWEE.replace("A door.", "A gate."))))
    assert "A gate." in app.text and len(app.loop.store.entries(ADVENTURES.name)) == 1
    app.go(routes.from_twine(pack(TWEE.replace("->Inside", "->Nowhere"))))
    assert "to mend" in app.text
