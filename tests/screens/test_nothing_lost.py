"""Recently deleted, restoring copies that differ, and trouble with storage."""

import json
from pathlib import Path

import pytest

from screens.driver import App
from screens.playing import game_in
from screens.test_saves import KEY, backup, in_use, open_game, restore
from storytable import storytime as st
from storytable import u
from storytable.u import adventures
from storytable_web.home.storage import SAVE_TYPES
from storytable_web.kit.runtime.effects import Download, Reload
from storytable_web.kit.storage.settings import SETTINGS, Settings
from storytable_web.kit.storage.store import Store
from storytable_web.storytime import deckfiles
from storytable_web.storytime.solo.storage import PROGRESS, Progress

FIXTURES = Path(__file__).parent.parent / "fixtures"
DAY = 86_400_000
DECKS, CAMPAIGNS = SAVE_TYPES["deck"], SAVE_TYPES["campaign"]


def deck(name, *texts):
    return st.Deck(name, tuple(st.make_card(st.Kind.FILLER, text) for text in texts or ["a hat"]))


def with_decks(*names):
    app = App()
    for name in names:
        app.stock(DECKS, name.lower(), deck(name))
    app.go("/saves")
    return app


def of_type(app, save_type):
    store = Store(app.storage)
    return [store.get(save_type, entry.id) for entry in store.entries(save_type.name)]


def fill(app):
    app.storage.fill()


def skip(app):
    app.tap("Skip")


def test_one_undo_brings_back_every_delete_and_outlasts_a_later_notice():
    app = with_decks("Attic", "Barn", "Cellar")
    whole = dict(app.storage.values)
    app.tap("Delete Attic")
    app.tap("Delete Barn")
    app.tap("Delete 0 ticked")
    assert "brings back both" in app.toast and "Tick the saves" in app.toast
    app.tap("Undo")
    assert app.storage.values == whole


@pytest.mark.parametrize(("days", "kept"), [(29, True), (30, False)])
def test_what_is_deleted_waits_thirty_days(days, kept):
    app = with_decks("Attic")
    app.tap("Delete Attic")
    app.clock += days * DAY
    app.reload()
    if kept:
        assert "1 day left" in app.text
        app.tap("Bring back Attic")
    assert of_type(app, DECKS) == ([deck("Attic")] if kept else [])
    assert len(app.storage.values) == kept


def test_removing_for_good_asks_first_and_takes_only_what_was_named():
    app = with_decks("Attic", "Barn", "Cellar")
    app.tap("Tick all")
    app.tap("Cellar")
    app.tap("Delete 2 ticked")
    app.tap("Remove for good: Attic")
    app.tap("Keep")
    assert len(app.storage.values) == 3
    app.tap("Remove for good: Attic")
    app.tap("Remove for good")
    assert [name.rpartition(":")[2] for name in sorted(app.storage.values)] == ["cellar", "barn"]


def test_bringing_back_never_replaces_what_has_taken_its_place():
    app = with_decks("Attic")
    app.tap("Delete Attic")
    app.stock(DECKS, "attic", deck("Attic", "a new hat"))
    app.tap("Bring back Attic")
    assert set(of_type(app, DECKS)) == {deck("Attic"), deck("Attic", "a new hat")}


def test_full_storage_offers_to_empty_recently_deleted_first():
    app = open_game(app=open_game("old"))
    app.go("/saves")
    app.tap("#do-delete-game-old")
    app.go("/storytime/game/g")
    fill(app)
    skip(app)
    app.tap("Empty Recently deleted")
    app.tap("Remove for good")
    assert game_in(app).turn == 2 and "Not saved" not in app.text


def test_an_old_copy_that_was_touched_later_does_not_replace_a_long_one():
    short = u.new_campaign("Moor", ["Ada"])
    app = App()
    app.stock(CAMPAIGNS, "c", short)
    other = App(seed=2)
    restore(other, backup(app))
    long = u.add_player(u.add_player(short, "Ben"), "Cy")
    app.stock(CAMPAIGNS, "c", long)
    other.clock += DAY
    other.stock(CAMPAIGNS, "c", touched := short._replace(draft="a"))
    file = backup(other)
    app.upload("Restore a backup", file)
    assert "Keeps both copies: 1 campaign" in app.front.text and "Moor" in app.front.text
    app.tap("#do-restore")
    assert app.saved(CAMPAIGNS, "c") == long and of_type(app, CAMPAIGNS) == [touched, long]
    app.upload("Restore a backup", file)
    assert "nothing in it that this device lacks" in app.front.text


def test_seeing_a_tip_does_not_keep_the_backups_settings_out():
    other, app = App(), App()
    other.stock(SETTINGS, "device", Settings(fast=True, tips_seen=("play",)))
    app.clock += DAY
    app.stock(SETTINGS, "device", Settings(tips_seen=("kinds",)))
    restore(app, backup(other))
    assert app.saved(SETTINGS, "device") == Settings(fast=True, tips_seen=("kinds", "play"))


def test_every_save_that_can_be_downloaded_can_be_restored_once():
    old = App()
    restore(old, (FIXTURES / "saves/backup-v1.json").read_bytes())
    old.stock(CAMPAIGNS, "c", u.new_campaign("Moor"))
    old.stock(
        SAVE_TYPES["story"],
        "s",
        SAVE_TYPES["story"].format.load((FIXTURES / "saves/story-v1.json").read_text()),
    )
    old.reload()
    app, names = App(), {name.split(":")[1] for name in in_use(old)}
    assert {"game", "story", "campaign"} <= names
    for button in [
        each for each in old.page.all("button") if each.attrs["id"].startswith("do-download-save")
    ]:
        old.tap(button)
        restore(app, file := old.did(Download)[-1].content)
        for device in (app, old):
            device.upload("Restore a backup", file)
            assert "nothing in it that this device lacks" in device.front.text
            device.tap("Cancel")
    assert all(of_type(app, SAVE_TYPES[name]) == of_type(old, SAVE_TYPES[name]) for name in names)


def test_exported_files_are_restored_too():
    app = App()
    restore(app, (FIXTURES / "u-campaign-v1.json").read_bytes())
    restore(app, character := (FIXTURES / "u-character-v1.json").read_bytes())
    restore(app, DECKS.format.dump(deck("Attic")).encode("utf-16"))
    alone, whole = of_type(app, CAMPAIGNS)
    assert whole == u.load_campaign((FIXTURES / "u-campaign-v1.json").read_bytes())
    assert [each.name for each in alone.characters] == [u.load_character(character).name]
    assert of_type(app, DECKS) == [deck("Attic")]


@pytest.mark.parametrize("export", deckfiles.EXPORTS)
def test_a_deck_is_restored_from_each_of_its_exports(export):
    app, whole = App(), st.builtin_deck("space")
    restore(app, deckfiles.EXPORTS[export].write(whole).encode())
    assert of_type(app, DECKS) == [whole]


def test_an_adventure_is_restored_from_its_export_and_mere_text_is_explained():
    app, bridge = App(), adventures.builtin()["bridge"]
    restore(app, adventures.to_twee(bridge).encode())
    assert [adventures.to_twee(each) for each in of_type(app, SAVE_TYPES["adventure"])] == [
        adventures.to_twee(bridge)
    ]
    app.upload("Restore a backup", b"A goose\n\nOnce there was a goose.")
    assert "only for reading" in app.text


def test_an_undo_that_finds_no_room_says_so_and_an_update_asks_first():
    app = with_decks("Attic")
    app.device = app.device._replace(update_ready=True)
    app.storage.room = 0
    app.tap("Delete Attic")
    app.tap("Undo")
    app.wait(1)
    assert "not saved" in app.toast and app.page.all("[data-unsaved]")
    app.go("/")
    app.tap("Update now")
    assert not app.did(Reload)
    app.tap("Update anyway")
    assert app.did(Reload)


@pytest.mark.parametrize("told", [True, False], ids=["told by the browser", "not told"])
def test_a_game_outlives_the_clearing_of_the_sites_data(told):
    app = open_game()
    app.storage.values.clear()
    if told:
        app.loop.storage_changed(None)
    skip(app)
    assert game_in(app).turn == 2 and "were cleared" in app.toast and "another tab" not in app.toast


def test_a_game_deleted_in_another_tab_stays_deleted():
    app = open_game()
    App("/", app.storage).tap("Delete the game")
    skip(app)
    assert KEY not in app.storage.values and "another tab" in app.toast


@pytest.mark.parametrize("told", [True, False], ids=["told by the browser", "not told"])
def test_unsaved_moves_outlive_a_save_in_another_tab(told):
    first = open_game()
    second = App(first.route, first.storage, seed=2)
    first.storage.room = 0
    skip(first)
    skip(first)
    first.storage.room = 10**6
    skip(second)
    if told:
        first.loop.storage_changed(KEY)
    else:
        skip(first)
    assert sorted(saved.game.turn for saved in of_type(first, SAVE_TYPES["game"])) == [2, 3]
    assert "now a copy" in first.toast


def test_room_that_another_site_takes_is_named_and_room_that_it_frees_is_used():
    app = open_game()
    app.storage.values["other-site"] = "x" * 4_000_000
    fill(app)
    skip(app)
    app.go("/saves")
    assert "Other sites at this address share that room, and take 4 MB" in app.text
    del app.storage.values["other-site"]
    app.loop.storage_changed("other-site")
    assert "Not saved" not in app.text and app.saved(SAVE_TYPES["game"], "g").game.turn == 2


def test_a_save_takes_as_little_of_safaris_room_as_it_can():
    app = App(safari=True)
    app.stock(DECKS, "english", deck("Gran’s attic", *[f"a goose in hat number {n}" for n in range(9)]))
    app.stock(DECKS, "russian", deck("Чердак", *[f"очень серьёзного гуся {n}" for n in range(9)]))
    english, russian = app.storage.values.values()
    assert english.isascii() and json.loads(english)["name"] == "Gran’s attic"
    assert "гуся" in russian and app.device.room_for(russian) == 2 * len(russian)


def test_safari_is_not_trusted_to_keep_or_carry_over_saves():
    frame = App(safari=True, embedded=True, other_origin=True)
    assert "forgotten when Safari quits" in frame.page.one("#banner").text
    assert not App(embedded=True, other_origin=True).page.all("#banner")
    assert "starts empty" in App("/saves", safari=True).text
    assert "Your saves stayed there" in App(safari=True, installed=True).text


def test_a_date_keeps_its_day_across_summer_time():
    app = App(minutes_ahead=0)
    summer_night = 1_782_948_600_000  # 23:30 UTC on 1 July 2026
    app.minutes_ahead = lambda moment: 60 if moment == summer_night else 0
    app.storage.values["storytable:deck:d"] = DECKS.text_of(deck("Attic"), summer_night)
    app.go("/saves")
    assert "2 July 2026" in app.text


@pytest.mark.parametrize("ours_is_later", [True, False])
def test_of_two_different_lessons_the_later_stays_and_the_other_can_be_brought_back(ours_is_later):
    app, other = App("/storytime/together"), App("/storytime/together", seed=2)
    (app if ours_is_later else other).clock += DAY
    for each in app, other:
        each.tap("#do-pick-0")
    lessons = [of_type(each, SAVE_TYPES["together"]) for each in (other, app)]
    restore(app, file := backup(other))
    assert of_type(app, SAVE_TYPES["together"]) == lessons[ours_is_later]
    app.upload("Restore a backup", file)
    assert "nothing in it that this device lacks" in app.front.text
    app.tap("Cancel")
    app.tap("Bring back Together")
    assert of_type(app, SAVE_TYPES["together"]) == lessons[not ours_is_later]


def test_a_record_that_is_brought_back_joins_the_newer_one():
    app = App()
    app.stock(PROGRESS, "device", Progress(beaten=1, dealt=9))
    app.go("/saves")
    app.tap("Delete Quick play")
    app.stock(PROGRESS, "device", Progress(beaten=3, dealt=4))
    app.tap("Bring back Quick play")
    assert app.saved(PROGRESS, "device") == Progress(3, 9) and len(app.storage.values) == 1


def test_a_restored_copy_is_marked_until_it_is_renamed():
    app = with_decks("Attic")
    app.tap("Delete Attic")
    app.stock(DECKS, "attic", deck("Attic", "a new hat"))
    app.tap("Bring back Attic")
    for name, title in ("Attic", "Attic (restored)"), ("Attic", "Attic (restored)"), ("Loft", "Loft"):
        app.stock(DECKS, "attic-restored", deck(name, "a boot"))
        assert {entry.title for entry in app.loop.store.entries("deck")} == {"Attic", title}
