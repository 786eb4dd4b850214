"""Saves in a real browser's storage."""

import json
import re

from playwright.sync_api import expect

from browser.autoplay import GAME, KEY, make_move, play_until, short_game
from browser.harness import stored, wait_until_ready

FILL_STORAGE = """() => {
    for (let size = 2 ** 22, number = 0; size >= 1; ) {
        try { localStorage.setItem(number++, "x".repeat(size)); } catch { size /= 2; }
    }
    while (true) try { localStorage[0] += "x"; } catch { break; }
}"""


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_text(encoding="utf-8")


def test_a_second_tab_catches_up_and_never_overwrites(visitor):
    first = visitor.open(GAME, storage=short_game())
    second = first.context.new_page()
    # Once `deaf` is set, this tab misses the news, as one does that the browser has frozen.
    second.add_init_script("addEventListener('storage', (e) => window.deaf && e.stopImmediatePropagation())")
    second.goto(first.url)
    wait_until_ready(second)
    make_move(first)
    expect(second.locator("#toast")).to_contain_text("caught up")
    expect(second.locator(".seat[aria-current]")).to_contain_text("Owl")

    second.evaluate("window.deaf = true")
    make_move(first)
    latest = stored(first)[KEY]
    second.wait_for_function("([key, text]) => localStorage[key] === text", arg=[KEY, latest])
    second.get_by_role("button", name="Skip").click()
    expect(second.locator(".seat[aria-current]")).to_contain_text("Fox")
    assert stored(second)[KEY] == latest


def test_with_storage_full_play_goes_on_and_the_last_save_stays_whole(visitor):
    page = visitor.open(GAME, storage=short_game())
    last_good = stored(page)[KEY]
    page.evaluate(FILL_STORAGE)
    play_until(page)
    expect(page.get_by_text("Not saved")).to_be_visible()
    assert page.evaluate("(key) => localStorage[key]", KEY) == last_good
    backup = json.loads(downloaded(page, page.get_by_role("button", name="Download a backup")))
    (game,) = [each["text"] for each in backup["documents"] if each["key"] == "game:one"]
    assert json.loads(game)["stored"]["done"]
    page.reload()
    expect(wait_until_ready(page).locator(".seat[aria-current]")).to_contain_text("Fox")


def test_with_storage_full_to_the_last_character_a_game_is_deleted_and_brought_back(visitor):
    page = visitor.open("/saves", storage=short_game())
    whole = stored(page)[KEY]
    page.evaluate(FILL_STORAGE)
    page.locator("#do-delete-game-one").click()
    expect(page.locator("#toast")).to_contain_text("Deleted")
    assert page.evaluate("(key) => localStorage.getItem(key)", KEY) is None
    page.reload()
    wait_until_ready(page).get_by_role("button", name="Bring back").click()
    expect(page.locator("#toast")).to_contain_text("Brought back.")
    assert page.evaluate("(key) => localStorage[key]", KEY) == whole


def test_damaged_and_newer_saves_stop_nothing_stay_untouched_and_can_be_downloaded(visitor):
    good = short_game()[KEY]
    unreadable = {
        "storytable:game:cut": good[: len(good) // 2],
        "storytable:game:newer": re.sub(r'"version":\d+', '"version":99', good, count=1),
        "storytable:settings:device": "\ufffd[",
    }
    page = visitor.open(GAME, storage=short_game() | unreadable)
    make_move(page)
    for name, words in (("cut", "damaged"), ("newer", "newer")):
        page.goto(f"{visitor.url}#/storytime/game/{name}")
        expect(page.locator("main")).to_contain_text(words)
        text = downloaded(page, page.get_by_role("button", name="Download it"))
        assert text == unreadable[f"storytable:game:{name}"]
    page.goto(f"{visitor.url}#/settings")
    page.get_by_role("switch", name="Sounds").uncheck()
    assert unreadable.items() <= stored(page).items()


def test_a_backup_moves_everything_and_never_undoes_a_later_move(visitor):
    def restore(page, text):
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
        page.get_by_label("Restore a backup").set_input_files(file)

    old = visitor.open("/saves", storage=short_game())
    backup = downloaded(old, old.get_by_role("button", name="Download a backup"))
    new = visitor.open("/saves")
    restore(new, backup[:-40])
    expect(new.get_by_role("alert").filter(visible=True)).to_contain_text("Nothing was changed")
    assert stored(new) == {}
    restore(new, backup)
    new.get_by_role("button", name="Restore", exact=True).click()
    assert stored(new) == stored(old)

    new.goto(f"{visitor.url}#{GAME}")
    make_move(new)
    later = stored(new)
    new.goto(f"{visitor.url}#/saves")
    restore(new, backup)
    expect(new.get_by_role("dialog")).to_contain_text("same or newer")
    assert stored(new) == later


def test_it_shows_the_room_used_warns_of_clearing_and_asks_to_be_kept(visitor):
    context = visitor.device(storage=short_game())
    context.add_init_script("if (navigator.storage) navigator.storage.persist = async () => true")
    page = visitor.open("/saves", context)
    expect(page.get_by_text("KB used of about 5 MB")).to_be_visible()
    expect(page.get_by_text("Safari")).to_be_visible()
    page.get_by_role("button", name="Ask the browser to keep").click()
    expect(page.get_by_text("has agreed to keep your saves")).to_be_visible()
