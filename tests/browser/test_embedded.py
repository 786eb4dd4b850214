"""embed.html, in a frame on another site.

Chromium and its headless shell differ over such a frame's storage, so no test here leaves it to them.
"""

import pytest
from playwright.sync_api import expect

from browser.autoplay import NEXT, NO_PAUSES, make_move, play_until, step
from browser.harness import (
    WIDEST,
    Visitor,
    axe_violations,
    run_python,
    start_chromium,
    stored,
    wait_until_ready,
)
from browser.serving import blog_post

# Playwright turns partitioning off. This takes the place of its list, and keeps those that steady a test.
PARTITIONED = (
    "--disable-features=PaintHolding,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,"
    "OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled"
)
BLOCKED = (f"{PARTITIONED},ThirdPartyStoragePartitioning", "--test-third-party-cookie-phaseout")
# The shell has no cookie settings, so there this refuses a frame as the whole browser does.
REFUSE_FRAMES = """if (window !== top) try {
    localStorage;
    const refuse = () => { throw new DOMException("Access is denied", "SecurityError"); };
    Object.defineProperty(window, "localStorage", { get: refuse });
    indexedDB.open = refuse;
} catch {}"""


@pytest.fixture(scope="module")
def browser(browser):
    """As people's browsers come: a frame has storage, apart from what its site has in a tab."""
    with start_chromium(browser.browser_type, PARTITIONED) as usual:
        yield usual


@pytest.fixture
def blog(tmp_path):
    """Gives a post's page, and the frame in it."""
    hosts = []

    def open_post(visitor, query="", script="", **frame):
        hosts.append(host := blog_post(tmp_path, f"{visitor.url}embed.html{query}", **frame))
        visitor.origins.append(host.origin)
        context = visitor.device(touch=True, offline=True)
        context.add_init_script(script)
        page = context.new_page()
        page.goto(host.url)
        return page, page.frames[1]

    yield open_post
    for host in hosts:
        host.stop()


def play(frame):
    frame.get_by_role("button", name="Play", exact=True).tap()
    return wait_until_ready(frame)


def follow(frame, route):
    """A frame has no address bar, so this taps a link."""
    frame.evaluate(
        """(route) => {
            const link = Object.assign(document.createElement("a"), { href: `#${route}` });
            document.getElementById("app").append(link);
            link.click();
            link.remove();
        }""",
        route,
    )


def test_the_poster_is_light_and_loads_nothing_heavy(visitor, server, site, blog):
    page, frame = blog(visitor, width=320)
    page.wait_for_load_state("networkidle")
    assert sum((site / name).stat().st_size for name in server.requests) < 60_000
    assert frame.evaluate(WIDEST) == 320
    assert axe_violations(frame) == []


def test_a_whole_game_is_played_in_a_narrow_sandboxed_frame(visitor, blog):
    page, frame = blog(visitor, sandbox="allow-scripts", width=320, script=NO_PAUSES)
    history = page.evaluate("history.length")
    play(frame)
    expect(frame.get_by_text("Games are not saved in this frame")).to_have_count(1)
    expect(frame.get_by_label("Address to copy")).to_have_value(f"{visitor.url}index.html")
    assert frame.evaluate(WIDEST) == 320
    frame.get_by_role("button", name="Dismiss notice").tap()
    play_until(frame)
    expect(frame.get_by_role("list", name="Final scores")).to_be_visible()
    frame.get_by_role("link", name="Home").press("Enter")
    expect(frame.get_by_role("button", name="Quick play")).to_be_visible()
    expect(frame.get_by_text("Games are not saved")).to_have_count(0)
    assert page.evaluate("history.length") == history


def test_with_third_party_storage_blocked_it_plays_on_and_offers_its_own_tab(browser, server, blog):
    with start_chromium(browser.browser_type, *BLOCKED, whole=True) as strict:
        visitor = Visitor(strict, server)
        page, frame = blog(visitor, script=REFUSE_FRAMES)
        make_move(play(frame))
        expect(frame.get_by_text("Games are not saved in this frame")).to_have_count(1)
        with page.context.expect_page() as opened:
            frame.get_by_role("link", name="Open in its own tab").tap()
        expect(opened.value).to_have_url(f"{visitor.url}index.html")
    assert not visitor.problems


def test_a_blogs_frame_saves_its_games_apart_from_the_sites_own_tab(visitor, blog):
    page, frame = blog(visitor)
    tab = page.context.new_page()
    tab.goto(f"{visitor.url}notices.html")
    tab.evaluate("localStorage.setItem('from the tab', 'yes')")
    page.bring_to_front()
    make_move(play(frame))
    expect(frame.get_by_text("Games are not saved")).to_have_count(0)
    assert frame.evaluate("origin") == tab.evaluate("origin")
    (game,) = [name for name in stored(frame) if name.startswith("storytable:game:")]

    page.reload()
    frame = play(page.frames[1])
    expect(frame.locator("#toast")).to_contain_text("Carrying on with your saved game")
    assert game in stored(frame)
    assert "from the tab" not in stored(frame)
    assert stored(tab) == {"from the tab": "yes"}


def test_the_host_keeps_its_focus_and_its_scroll(visitor, blog):
    page, frame = blog(visitor, script=NO_PAUSES)
    frame.get_by_role("button", name="Play", exact=True).tap()
    comment = page.get_by_label("Comment")
    comment.tap()
    page.evaluate("scrollTo(0, 2000)")
    wait_until_ready(frame)
    news = 0  # Counted after every tap, since a Filler's preview takes its place.
    for _ in range(12):  # The game goes on, with nobody in the frame.
        frame.wait_for_function(NEXT, polling=20).evaluate("(control) => control.click()")
        news += frame.locator("#moment, #ending, .table-news bdi").count()
    assert news
    expect(comment).to_be_focused()
    assert page.evaluate("scrollY") == 2000


ANDROID = """{
    Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (Linux; Android 15) Chrome/140.0" });
    const focus = HTMLElement.prototype.focus;
    HTMLElement.prototype.focus = function () { focus.call(this); };
}"""


def test_on_android_where_focus_always_scrolls_the_host_stays_put(visitor, blog):
    page, frame = blog(visitor, script=ANDROID)
    play(frame).locator("#hand .card").first.tap()
    expect(frame.locator(".target")).to_be_focused()
    page.evaluate("scrollTo(0, 2000)")
    frame.locator(".target").evaluate("(place) => place.click()")
    expect(frame.locator(".table-news")).to_contain_text("Doze")
    assert page.evaluate("scrollY") == 2000


def test_the_snippet_for_the_other_game_opens_that_game(visitor, blog):
    home = visitor.open("/blog")
    home.get_by_role("radio", name="-U-").check(force=True)
    assert f'src="{visitor.url}embed.html?game=u"' in home.get_by_label("Paste this").input_value()
    _, frame = blog(visitor, "?game=u", sandbox="allow-scripts")
    expect(frame.get_by_role("heading", name="-U-")).to_be_visible()
    expect(play(frame).get_by_role("button", name="Shake the parcel")).to_be_visible()


def test_a_failed_play_says_so_and_can_be_tried_again(visitor, server, blog):
    _, frame = blog(visitor)
    server.before = lambda name, handler: "/boot-" in name and not handler.send_error(503)
    frame.get_by_role("button", name="Play", exact=True).tap()
    expect(frame.get_by_role("status")).to_contain_text("did not arrive")
    frame.locator("#play").hover()  # A tap sometimes leaves it so.
    expect(frame.locator("#play")).to_have_css("background-color", "rgb(255, 215, 94)")
    server.before = lambda name, handler: False
    assert step(play(frame))
    visitor.excuse("503")


def test_after_a_reload_play_carries_on_and_a_blocked_download_is_explained(visitor, blog):
    page, frame = blog(visitor, sandbox="allow-scripts allow-same-origin")
    expect(play(frame).locator("#hand .card").first).to_be_visible()
    games = "Object.keys(localStorage).filter((name) => name.startsWith('storytable:game:'))"
    (saved,) = frame.evaluate(games)
    page.reload()
    frame = play(page.frames[1])
    expect(frame.locator("#toast")).to_contain_text("Carrying on with your saved game")
    assert frame.evaluate(games) == [saved]

    follow(frame, "/saves")
    frame.get_by_role("button", name="Download a backup").first.tap()
    expect(frame.locator("#toast")).to_contain_text("If nothing happened, this frame blocks files")
    visitor.excuse("Download is disallowed")


def test_a_frame_that_is_open_during_a_release_offers_the_update(visitor, server, blog, next_release):
    _, frame = blog(visitor)
    facts = run_python(play(frame), "import storytable_bridge\nstorytable_bridge.device()")
    assert '"sandboxed":false' in facts
    server.folder = next_release
    follow(frame, "/decks")
    expect(frame.get_by_text("A new version of Storytable has come out")).to_be_visible()
    expect(frame.locator("#app")).not_to_contain_text("Check your connection")
    with frame.expect_navigation():
        frame.get_by_role("button", name="Update now").tap()
    follow(play(frame), "/decks")
    expect(frame.get_by_role("heading", name="Deck workshop", level=1)).to_be_visible()
    visitor.excuse("404")
