"""Photos are stored once, and a deck's cover goes wherever the deck does."""

import json
import re
from dataclasses import replace

import pytest

from photos_made import photo
from screens.driver import App
from screens.test_drawing import HOUSE, draw_house
from storytable import storytime as st
from storytable.u import adventures as adv
from storytable_web.kit.runtime.effects import Download
from storytable_web.kit.storage.backup import BACKUP
from storytable_web.kit.storage.store import Store
from storytable_web.storytime.deckfiles.sharing import share_link
from storytable_web.storytime.storage import DECKS
from storytable_web.u.adventures.storage import ADVENTURES, RUNS, SavedRun, adventure_at

PHOTO, OTHER = photo(1), photo(2)
STORY = adv.load(
    f":: StoryTitle\nQuay\n\n:: Start\n@picture quay {PHOTO}\nHello.\n[[End]]\n\n:: End\n@ending Home"
)
DECK = st.Deck("Mine", tuple(card._replace(plot="") for card in st.builtin_deck("everyday").cards[::4]))
COVERED = replace(DECK, cover=st.Cover(PHOTO, "Aunt Nettle", "plum"))


def copies(app, address):
    return sum(app.storage.get(name).count(address) for name in app.storage.names())


def shown(app):
    return [each.attrs["src"] for each in app.front.all("img")]


def with_runs():
    app = App()
    app.stock(ADVENTURES, "0a", STORY)
    for id in "123":
        app.stock(RUNS, id, SavedRun(adv.start(STORY), "0a", 1))
    return app


def test_a_photo_is_stored_once_until_nothing_holds_it():
    app = with_runs()
    assert copies(app, PHOTO) == 1
    assert app.storage.used < 1.2 * len(PHOTO)
    for key in "adventure:0a", "run:1", "run:2":
        Store(app.storage).put(key, None)
    app.reload()
    app.go("/u/run/3")
    assert shown(app) == [PHOTO]
    app.go("/u/adventures")
    app.tap("Delete Quay")
    assert copies(app, PHOTO) == 1
    app.go("/saves")
    store = Store(app.storage)
    for key in store.all_keys():
        store.put(key, None)
    assert app.storage.names() == []


@pytest.mark.parametrize(
    "text",
    [PHOTO * 2, PHOTO[:-900], f"{PHOTO[:-4]}AAAA {OTHER}", "data:image/ data:image/png;base64,AA"],
    ids=len,
)
def test_a_text_comes_back_whole_however_like_a_stored_photo(text):
    storage = App().storage
    store = Store(storage)
    store.put("deck:a", PHOTO)
    store.put("deck:b", text)
    store.put("deck:a", None)
    assert Store(storage).text("deck:b") == text


def test_a_backup_carries_a_photo_once():
    app = with_runs()
    app.go("/saves")
    assert re.search(r"\b4\d KB used", app.text)
    app.tap("Download a backup")
    backup = app.did(Download)[-1].content
    assert backup.count(PHOTO) == 1
    elsewhere = App("/saves")
    elsewhere.upload("Restore a backup", backup.encode())
    elsewhere.tap("Restore")
    elsewhere.go("/u/run/2")
    assert (shown(elsewhere), copies(elsewhere, PHOTO)) == ([PHOTO], 1)
    assert json.loads(BACKUP.dump({"deck:a": "{}"}))["photos"] in ({}, [])


def test_a_save_that_finds_no_room_leaves_no_photo_behind():
    app = App()
    app.storage.fill(leaving=len(PHOTO) + 100)
    store = Store(app.storage)
    store.save(DECKS, "mine", COVERED, 1)
    assert store.full
    assert copies(app, PHOTO) == 0


def at_the_picker(deck=DECK):
    app = App("/decks")
    app.stock(DECKS, "mine", deck)
    app.go("/decks/open/mine")
    app.tap("Cover and colours")
    app.tap("Change the picture" if deck.cover.picture else "Add a picture")
    return app


def give(app, address):
    field = app.front.one("#picture-photo")
    assert "accept" not in field.attrs
    app.send(field.attrs["data-file"], value=address)


def test_a_deck_gets_a_cover_and_a_replaced_photo_goes():
    app = at_the_picker()
    give(app, OTHER)
    app.tap("Change the picture")
    give(app, PHOTO)
    app.type("Written by", " Aunt  Nettle ")
    app.tap(app.find("Plum", ("input",)))
    assert app.saved(DECKS, "mine") == COVERED
    assert (copies(app, PHOTO), copies(app, OTHER)) == (1, 0)
    app.go("/decks")
    assert shown(app) == [PHOTO]
    assert "By Aunt Nettle" in app.text


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ("unreadable", "no picture"),
        ("empty", "is empty"),
        ("large", "50 MB"),
        (PHOTO[:99] + '"><b>', "no picture"),
        (OTHER, "no room"),
    ],
    ids=lambda text: text[:10],
)
def test_a_refused_photo_changes_nothing(sent, cause):
    app = at_the_picker(COVERED)
    app.storage.fill(leaving=5000)
    give(app, sent)
    assert cause in app.toast
    assert (app.saved(DECKS, "mine"), copies(app, OTHER)) == (COVERED, 0)


def test_a_players_hero_takes_a_photo():
    app = App(f"/u/heroes/{next(iter(adv.builtin()))}")
    app.tap("Make a hero")
    app.type("Name", "Nettle")
    app.tap("A photo, a drawing or more")
    give(app, PHOTO)
    app.tap("Save hero")
    app.reload()
    assert shown(app) == [PHOTO]


def editing(adventure):
    app = App()
    app.stock(ADVENTURES, "0a", adventure)
    app.go("/u/edit/0a")
    return app


def written(app):
    return adventure_at(Store(app.storage), "0a")


def test_a_scene_takes_a_photo_a_drawing_and_stickers_in_the_editor():
    app = editing(STORY)
    app.tap("#picture")
    give(app, OTHER)
    app.tap("Draw your own")
    draw_house(app)
    app.tap("Use this drawing")
    app.type("Search the pictures", "swan")
    app.tap("swan")
    app.tap("#do-set-backdrop-False-cave")
    assert adv.start(written(app)).state.picture == ("cave", (OTHER, HOUSE, "🦢"))
    app.tap("Take out the photo")
    app.tap("Done")
    app.wait()
    assert (copies(app, PHOTO), copies(app, OTHER)) == (0, 0)
    app.tap("Undo")
    assert adv.start(written(app)).state.picture.emoji[0] == OTHER


def test_a_hero_a_byline_and_colours_are_set_in_the_editor():
    app = editing(STORY)
    app.tap("#editor-beside-heroes")
    app.tap("Make a hero")
    app.type("Name", "Nettle")
    app.tap("A photo, a drawing or more")
    give(app, OTHER)
    app.tap("Save hero")
    app.reload()
    app.tap("#editor-beside-heroes")
    app.tap("Nettle")
    app.type("Name", "Thistle")
    app.tap("Save hero")
    app.tap("#editor-beside-cover")
    app.type("Written by", "Me & *you*")
    app.tap(app.find("Forest", ("input",)))
    setting = written(app).setting
    assert [(each.name, each.emoji) for each in setting.heroes] == [("Thistle", OTHER)]
    assert (setting.byline, setting.colours) == ("Me & *you*", "forest")
    app.tap("#back")
    assert app.page.one(".screen").attrs["data-colours"] == "forest"
    app.go("/u/adventures")
    assert "By Me & *you*" in app.text


def test_a_photo_past_an_adventures_limit_is_refused():
    app = editing(adv.load(f":: Start\nHello.\n\n:: Gallery\n@picture {photo(3, 1_560_000)}"))
    app.tap("#picture")
    give(app, PHOTO)
    assert "at most 2 MB of pictures" in app.toast
    assert len(written(app).images) == 1


def test_a_cover_travels_in_a_file_a_link_and_a_game():
    assert st.load_deck(st.dump_deck(COVERED)) == COVERED
    game = st.new_game(["Fox", "Owl"], st.mix_decks([DECK, COVERED]))
    assert st.load_game(st.dump_game(game)).deck.cover == COVERED.cover
    app = App(share_link(COVERED, "").removeprefix("#"))
    app.wait()
    app.tap("Play")
    (entry,) = Store(app.storage).entries(DECKS.name)
    assert app.saved(DECKS, entry.id).cover == COVERED.cover


@pytest.mark.parametrize(
    "cover", [st.Cover("https://example.com/a.png"), st.Cover(byline="x" * 61), st.Cover(colours="tartan")]
)
def test_a_bad_cover_is_refused(cover):
    with pytest.raises(st.BadDeck):
        replace(DECK, cover=cover)
