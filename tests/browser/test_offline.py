"""Offline play, installing, and updates."""

import pytest
from playwright.sync_api import expect

from browser.autoplay import GAME, KEY, make_move, play_until, short_game
from browser.harness import PATIENCE, run_python, stored, wait_until_ready
from deckfiles.files import SAMPLES
from storytable_web.hosting import read_site


def new_parts(page):
    found = "(find_spec(name) is not None for name in ('storytable_web.later', 'storytable.storytime.later'))"
    return run_python(page, f"from importlib.util import find_spec\nsum{found}")


def first_visit(visitor):
    """A page that is ready for offline play, with one move made in a game."""
    page = visitor.open(offline=True, storage=short_game())
    expect(page.get_by_text("Ready to play offline")).to_be_visible(timeout=PATIENCE)
    page.get_by_role("link", name="Fox and Owl").click()
    make_move(page)
    return page


def look_for_update(page):
    """Come back online, and give what became of the release that was found."""
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        dispatchEvent(new Event("online"));
        await new Promise((resolve) => registration.addEventListener("updatefound", resolve));
        const worker = registration.installing;
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
        return worker.state;
    }""")


def test_a_game_begun_online_is_finished_with_the_server_stopped(visitor, server):
    context = first_visit(visitor).context
    context.pages[0].close()
    server.stop()
    page = visitor.open(GAME, context)
    play_until(page)
    for route, name in (
        ("/u", "-U-"),
        ("/storybook", "Storybook"),
        ("/saves", "Saves"),
        ("/decks", "Deck workshop"),
    ):
        page.goto(f"{visitor.url}#{route}")
        expect(page.get_by_role("heading", name=name, level=1)).to_be_visible()
    assert page.evaluate("Promise.all([...document.fonts].map((face) => face.load())).then(() => true)")
    page.goto(f"{visitor.url}#/decks/import")
    with page.expect_download():
        page.get_by_role("button", name="template").click()  # The spreadsheet code has never been used.
    for name in ("libreoffice/sheet.ods", "libreoffice/table.docx", "same/excel-europe.csv"):
        page.locator("input[type=file]").set_input_files(SAMPLES / name)
        expect(page.get_by_role("button", name="Filler Zoë’s second-best hat")).to_be_visible()
        page.get_by_role("button", name="Cancel").click()
    page.goto(f"{visitor.url}#/u/adventures")
    page.get_by_role("link", name="The Rope Bridge").last.click()
    for name in ("Wren", "Get a good look", "Roll 1 chance", "Step up"):
        page.get_by_role("button", name=name).click()
    expect(page.get_by_role("heading", name="The first plank")).to_be_visible()
    for name, heading in (("notices.html", "Third-party notices"), ("embed.html?game=u", "-U-")):
        page.goto(visitor.url + name)
        expect(page.get_by_role("heading", name=heading)).to_be_visible()


def test_an_update_waits_to_be_asked_and_fetches_only_what_changed(visitor, server, site, next_release):
    page = first_visit(visitor)
    server.folder, server.requests[:] = next_release, []
    assert look_for_update(page) == "installed"
    changed = {name for name, _ in read_site(next_release).items() - read_site(site).items()}
    assert set(server.requests) == changed
    assert not [name for name in changed if name.startswith(("runtime-", "assets/python-"))]

    make_move(page)
    expect(page.get_by_text("A new version")).to_have_count(0)
    page.reload()
    assert new_parts(wait_until_ready(page)) == 0
    game = stored(page)[KEY]

    other_tab = visitor.open("/", page.context)
    expect(other_tab.get_by_text("A new version")).to_be_visible()
    with other_tab.expect_navigation():
        other_tab.get_by_role("button", name="Update now").click()
    wait_until_ready(other_tab).get_by_role("link", name="Fox and Owl").click()
    expect(other_tab.locator("#table")).to_be_visible()
    assert new_parts(other_tab) == 2
    assert stored(other_tab)[KEY] == game

    # The first tab is still whole on the old release, even for code that it has not used yet.
    server.stop()
    page.goto(f"{visitor.url}#/decks")
    expect(page.get_by_role("heading", name="Deck workshop", level=1)).to_be_visible()
    assert new_parts(page) == 0
    play_until(other_tab)


def test_an_update_cut_off_half_way_changes_nothing_and_is_tried_again(visitor, server, next_release):
    def cut_off(name, handler):
        if "/storytime-" not in name:
            return False
        content = (next_release / name).read_bytes()
        handler.send_response(200)
        handler.end_headers()  # With no length, so only the checksum can tell.
        handler.wfile.write(content[: len(content) // 2])
        return True

    page = first_visit(visitor)
    server.folder, server.before = next_release, cut_off
    assert look_for_update(page) == "redundant"
    page.reload()
    make_move(wait_until_ready(page))
    assert new_parts(page) == 0
    page.goto(f"{visitor.url}#/")
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    expect(page.get_by_text("A new version")).to_have_count(0)

    server.before = lambda name, handler: False
    for _ in range(30):  # A check that the reload began may still be failing.
        page.evaluate("dispatchEvent(new Event('online'))")
        page.wait_for_timeout(500)
        if page.get_by_text("A new version").is_visible():
            break
    expect(page.get_by_text("A new version")).to_be_visible()
    visitor.excuse("integrity", "Failed to fetch")


def cached(page):
    return set(
        page.evaluate("""async () => {
            const cache = await caches.open((await caches.keys())[0]);
            return (await cache.keys()).map(({ url }) => url);
        }""")
    )


def evict(page, *parts):
    addresses = [address for address in cached(page) if any(part in address for part in parts)]
    assert len(addresses) == len(parts)
    page.evaluate(
        """async (addresses) => {
            const cache = await caches.open((await caches.keys())[0]);
            for (const address of addresses) await cache.delete(address);
        }""",
        addresses,
    )


def come_back_online(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def test_ready_for_offline_is_said_only_while_every_file_is_there(visitor, server):
    def no_spreadsheets(name, handler):
        return "/xlsx-" in name and not handler.send_error(503)

    server.before = no_spreadsheets
    page = visitor.open(offline=True)
    ready = page.get_by_text("Ready to play offline")
    while "sw.js" not in server.requests or page.evaluate("navigator.serviceWorker.getRegistration()"):
        page.wait_for_timeout(100)  # Until the first download has failed.
    expect(ready).to_have_count(0)
    server.before = lambda name, handler: False
    come_back_online(page)
    expect(ready).to_be_visible(timeout=PATIENCE)

    everything = cached(page)
    evict(page, "/xlsx-", "/notices.html")
    server.before = no_spreadsheets
    come_back_online(page)
    expect(ready).to_have_count(0)
    server.before = lambda name, handler: False
    come_back_online(page)
    expect(ready).to_be_visible()
    assert cached(page) == everything
    visitor.excuse("503", "integrity", "Failed to fetch", "bad-precaching-response")


@pytest.mark.parametrize("part", ["/start-", "/boot-", "/index.html"])
def test_a_release_that_has_lost_a_file_gives_way_to_the_next(visitor, server, next_release, part):
    page = visitor.open(offline=True, storage=short_game())
    expect(page.get_by_text("Ready to play offline")).to_be_visible(timeout=PATIENCE)
    evict(page, part)
    server.folder = next_release
    page.reload()
    expect(wait_until_ready(page).get_by_text("Ready to play offline")).to_be_visible(timeout=PATIENCE)
    expect(page.get_by_text("A new version")).to_have_count(0)
    expect(page.get_by_role("link", name="Fox and Owl")).to_be_visible()
    assert new_parts(page) == 2
    visitor.excuse("404", "integrity")


def test_it_can_be_installed_keeps_to_safe_areas_and_stays_awake_in_a_game(visitor):
    context = visitor.device(storage=short_game())
    context.add_init_script("""window.locks = 0;
        if (navigator.wakeLock) navigator.wakeLock.request = async () => {
            locks += 1;
            return Object.assign(new EventTarget(), { release: async () => void (locks -= 1) });
        };""")
    page = visitor.open("/", context)
    session = context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["scope"] == visitor.url
    assert manifest["manifest"]["startUrl"] == f"{visitor.url}index.html"
    assert manifest["manifest"]["display"] == "kStandalone"
    for icon in manifest["manifest"]["icons"]:
        size = "(src) => { const i = new Image(); i.src = src; return i.decode().then(() => i.width); }"
        assert icon["sizes"].startswith(f"{page.evaluate(size, icon['url'])}x")

    assert page.evaluate("locks") == 0
    page.get_by_role("link", name="Fox and Owl").click()
    page.wait_for_function("() => locks === 1")

    session.send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": dict.fromkeys(["top", "right", "bottom"], 50)}
    )
    menu, skip = (page.get_by_role("button", name=name).bounding_box() for name in ("Menu", "Skip"))
    assert menu["y"] >= 50
    assert menu["x"] + menu["width"] <= page.viewport_size["width"] - 50
    assert skip["y"] + skip["height"] <= page.viewport_size["height"] - 50

    page.go_back()
    page.wait_for_function("() => locks === 0")
