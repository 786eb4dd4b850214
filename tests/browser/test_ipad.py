"""Chromium posing as an iPad. Pyodide believes it; what Safari itself would do is imitated here."""

import time

import pytest
from playwright.sync_api import expect

from browser.autoplay import GAME, NO_PAUSES, play_until, storage_with
from browser.harness import UPRIGHT
from core.storytime_tables import laid_out
from storytable_web.storytime.storage import GAMES, SavedGame

AGENT = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
IPAD = """
Object.defineProperties(navigator, { platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } });
CSS.supports = (property) => property !== "field-sizing";
addEventListener("focusin", ({ target }) => {
    if (target.matches("textarea") && document.fullscreenElement) document.exitFullscreen();
});
"""
# Pyodide's two helpers in garbage-collected WebAssembly, which crashes iOS, are known by what they export.
NOTE_HELPERS = """{
    window.helpers = [];
    const note = (module) => helpers.push(...WebAssembly.Module.exports(module).map((each) => each.name));
    const [compile, Instance] = [WebAssembly.compile, WebAssembly.Instance];
    WebAssembly.compile = (bytes) => compile(bytes).then((module) => (note(module), module));
    WebAssembly.Instance = new Proxy(Instance, {
        construct(_, [module, imports]) { note(module); return new Instance(module, imports); },
    });
}"""
HELPERS = {"trampoline_call", "JsvError_Check"}


def opened(visitor, route, script=IPAD, **options):
    device = visitor.device(touch=True, user_agent=AGENT, **options)
    device.add_init_script(script + NOTE_HELPERS + NO_PAUSES)
    return visitor.open(route, device)


def test_a_whole_game_on_the_path_that_pyodide_takes_on_an_ipad(visitor):
    assert set(opened(visitor, "/", script="").evaluate("helpers")) >= HELPERS
    page = opened(visitor, "/", size=UPRIGHT, reduced_motion="reduce")
    page.get_by_role("button", name="Quick play").tap()
    play_until(page)
    assert page.locator(".table-standings .won").count() >= 1
    assert not HELPERS & set(page.evaluate("helpers"))


def test_a_text_box_grows_and_full_screen_comes_back_after_the_typing(visitor):
    page = opened(visitor, "/storytime/together")
    page.locator("#do-pick-0").tap()
    page.get_by_role("button", name="Full screen").tap()
    page.wait_for_function("() => document.fullscreenElement")
    page.get_by_role("button", name="Our own words").tap()
    page.wait_for_function("() => !document.fullscreenElement")
    box = page.get_by_role("textbox")
    small = box.bounding_box()["height"]
    box.fill("Once upon a time it rained. " * 10)
    page.wait_for_function(
        "(small) => document.querySelector('textarea').offsetHeight > small * 1.5", arg=small
    )
    assert box.evaluate("(box) => box.scrollHeight - box.clientHeight") <= 1
    page.get_by_role("button", name="Use these words").tap()
    page.wait_for_function("() => document.fullscreenElement")


@pytest.mark.parametrize(("size", "swipe", "pause"), [(UPRIGHT, (-150, 0), 0), ((375, 553), (0, -90), 0.5)])
def test_a_hand_that_scrolls_can_be_swiped_and_dragged_from(visitor, size, swipe, pause):
    """On a phone the story lies the way that the hand scrolls, so a drag starts with a pause."""
    game = SavedGame(laid_out("B0 " * 12, "B0 " * 5, story="S0"), open_hands=True)
    page = opened(
        visitor, GAME, size=size, storage=storage_with((GAMES, "one", game)), reduced_motion="reduce"
    )
    touch = page.context.new_cdp_session(page)

    def middle(selector):
        box = page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def stroke(x, y, across, down, pause=0):
        began = time.time()
        for kind, share in (("Start", 0), ("Move", 0.3), ("Move", 0.6), ("Move", 1), ("End", 1)):
            points = [] if kind == "End" else [{"x": x + across * share, "y": y + down * share}]
            when = began + (share and pause + share / 5)
            touch.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points, "timestamp": when}
            )

    stroke(*middle("#hand .card:nth-child(3)"), *swipe)
    page.wait_for_function("() => hand.scrollLeft + hand.scrollTop > 20")
    expect(page.locator("#hand [aria-pressed=true]")).to_have_count(0)
    page.reload()
    page.locator("#hand").wait_for()
    (x, y), (_, to_y) = middle("#hand .card:nth-child(3)"), middle("#slot-after")
    stroke(x, y, 10, to_y - y, pause)
    expect(page.locator("#chain > li > .card")).to_have_count(2)
