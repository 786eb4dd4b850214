import json
from pathlib import Path

import pytest

from documents_kept import keeps
from screens.driver import App
from screens.playing import at_table, game_in, play_until
from storytable import storytime as st
from storytable_web.home.storage import SAVE_TYPES
from storytable_web.kit.files import file_name
from storytable_web.kit.runtime.effects import Download, Persist, Reload
from storytable_web.kit.storage.backup import BACKUP
from storytable_web.kit.storage.packing import unpacked
from storytable_web.storytime.storage import HIDDEN
from storytable_web.storytime.storybook.storage import LIKELY
from storytable_web.storytime.table import changes

FIXTURES = Path(__file__).parent.parent / "fixtures/saves"
KEY = "storytable:game:g"


def open_game(id="g", app=None):
    return at_table(st.new_game(["Fox", "Owl"], st.builtin_deck("everyday")), id, app, open_hands=True)


def backup(app):
    app.go("/saves")
    app.tap("#backup")
    return app.did(Download)[-1].content.encode()


def in_use(app):
    return {name: text for name, text in app.storage.values.items() if ":deleted:" not in name}


def restore(app, content):
    app.go("/saves")
    app.upload("Restore a backup", content)
    app.tap("#do-restore")


def test_a_version_1_backup_restores_and_every_document_in_it_opens_whole():
    content = (FIXTURES / "backup-v1.json").read_bytes()
    app = App()
    restore(app, content)
    for key, text in BACKUP.load(content).items():
        name, _, id = key.partition(":")
        value = app.saved(SAVE_TYPES[name], id)
        written = {"stored": json.loads(text)["stored"], **json.loads(SAVE_TYPES[name].format.dump(value))}
        assert keeps(unpacked(written, LIKELY), json.loads(text))
    app.go("/")
    app.tap("Ann and Quill")
    play_until(app)


def test_a_version_1_deal_link_gives_the_same_hand():
    app = App((FIXTURES / "deal-v1.txt").read_text().strip())
    app.tap("Start the game")
    game = game_in(app)
    assert [card.id for card in game.hand] == [79, 43, 61, 146, 40]


@pytest.mark.parametrize("told", [True, False], ids=["told by the browser", "not told"])
def test_a_stale_tab_catches_up_and_overwrites_nothing(told):
    first = open_game()
    second = App(first.route, first.storage, seed=2)
    first.tap("Skip")
    moved = first.storage.values[KEY]
    if told:
        second.loop.storage_changed(KEY)
    else:
        second.tap("Skip")
    assert first.storage.values[KEY] == moved
    assert "Owl, " in second.text and "another tab" in second.toast


def test_with_full_storage_play_goes_on_and_the_last_good_save_stays():
    app = open_game()
    good = app.storage.values[KEY]
    app.storage.room = 10
    app.tap("Skip")
    assert app.storage.values[KEY] == good
    assert "Owl, " in app.text and "Not saved" in app.text
    app.tap("Download a backup")
    assert '"turn":2' in BACKUP.load(app.did(Download)[-1].content)["game:g"]
    app.storage.room = 10**6
    app.tap("Skip")
    assert game_in(app).turn == 3 and "Not saved" not in app.text


def test_with_no_storage_play_goes_on_and_says_so_once():
    app = App("/storytime/quick", storage=None, embedded=True, can_open_tab=False)
    assert app.find("Address to copy").value == app.device.address
    app.tap("Dismiss notice")
    play_until(app)
    assert not app.page.all("#banner")


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [(lambda text: text[:-9], "damaged"), (lambda text: text.replace('"version":3', '"version":9'), "newer")],
)
def test_an_unreadable_save_is_kept_explained_and_downloadable(spoil, reason):
    app = open_game(app=open_game("other"))
    bad = app.storage.values[KEY] = spoil(app.storage.values[KEY])
    app.reload()
    assert reason in app.text
    app.tap("Download it")
    assert app.did(Download)[-1].content == bad.encode()
    app.go("/storytime/game/other")
    app.tap("Skip")
    app.go("/saves")
    app.wait()
    assert "cannot be opened" in app.text and reason in app.text
    assert app.storage.values[KEY] == bad


def test_unreadable_settings_are_not_written_over():
    app = App()
    app.storage.values["storytable:settings:device"] = "{"
    app.go("/settings")
    app.reload()
    app.tap("Sounds")
    assert "checked" not in app.find("Sounds").attrs
    assert "lasts only until you leave" in app.toast
    assert BACKUP.load(backup(app))["settings:device"] == "{"
    app.wait()
    app.tap("Delete Settings")
    app.tap("Undo")
    assert app.storage.values["storytable:settings:device"] == "{"


def test_a_good_copy_is_restored_beside_a_damaged_one():
    app = open_game()
    good, file = app.storage.values[KEY], backup(app)
    app.storage.values[KEY] = good[:-9]
    app.reload()
    restore(app, file)
    assert app.storage.values == {KEY: good[:-9], f"{KEY}-restored": good}


def test_restoring_joins_hidden_cards_and_owns_up_to_a_lack_of_room():
    other, app = open_game(), App()
    other.stock(HIDDEN, "device", ("x", "y"))
    app.stock(HIDDEN, "device", ("w", "x"))
    app.storage.room = 1000
    restore(app, backup(other))
    app.wait(1)
    assert app.saved(HIDDEN, "device") == ("w", "x") and "not saved yet" in app.toast
    app.storage.room = 10**6
    app.loop.storage_changed("another site")
    assert app.saved(HIDDEN, "device") == ("w", "x", "y")


def test_undoing_a_delete_leaves_a_save_that_has_come_back():
    app = open_game()
    app.go("/")
    app.tap("Delete the game")
    second = open_game(app=App(storage=app.storage))
    second.tap("Skip")
    app.tap("Undo")
    assert game_in(second).turn == 2


def test_restoring_adds_and_updates_but_keeps_what_is_newer():
    app = open_game("lost", open_game("behind", open_game("ahead")))
    early = app.storage.values["storytable:game:behind"]
    app.go("/storytime/game/behind")
    app.tap("Skip")
    file = backup(app)
    app.go("/storytime/game/ahead")
    app.tap("Skip")
    whole = dict(app.storage.values)
    app.storage.values["storytable:game:behind"] = early
    del app.storage.values["storytable:game:lost"]
    app.reload()
    restore(app, file)
    assert in_use(app) == whole
    assert [text for name, text in app.storage.values.items() if name not in whole] == [early]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda raw: raw[:-5], "damaged"),
        (lambda raw: raw.replace(b"Owl", b"Ow1"), "changed since the backup"),
        (lambda raw: b"", "empty"),
        (lambda raw: raw.replace(b'"version":2', b'"version":3', 1), "newer Storytable"),
    ],
)
def test_a_bad_backup_changes_nothing(spoil, reason):
    app = App("/saves")
    app.upload("Restore a backup", spoil(backup(open_game())))
    assert reason in app.text and not app.storage.values and not app.page.all("dialog")


def test_the_saves_screen_shows_room_and_asks_for_persistence():
    app = open_game()
    app.go("/saves")
    assert "KB used of about 5 MB. Kept here: 1 game" in app.text and "Safari" in app.text
    app.tap("Ask the browser")
    assert app.did(Persist)


def test_an_unexpected_error_keeps_the_last_good_state(monkeypatch):
    faults = []
    app = open_game(app=App(report=faults.append))
    with monkeypatch.context() as patch:
        patch.setattr(changes, "moved", lambda *_: 1 / 0)
        app.tap("Skip")
    assert "Something went wrong" in app.front.text and game_in(app).turn == len(faults) == 1
    app.tap("Carry on")
    app.tap("Skip")
    assert game_in(app).turn == 2


def test_an_update_is_offered_at_home_and_not_during_a_game():
    app = open_game(app=App(update_ready=True, offline_ready=True))
    assert "new version" not in app.text
    app.go("/")
    app.tap("Update now")
    assert app.did(Reload) and "Ready to play offline" in app.text


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../a/b:c", "a b c.txt"),
        ("CON", "Storytable CON.txt"),
        ("", "Storytable.txt"),
        ("a\u202eb", "a b.txt"),
    ],
)
def test_a_title_stays_a_plain_file_name(title, name):
    assert file_name(title, "txt") == name
