"""The page before Python answers, and when it never does."""

import pytest
from playwright.sync_api import expect

from browser.autoplay import GAME, short_game, storage_with
from browser.harness import axe_violations, run_python, stored, wait_until_ready
from storytable_web.storytime.solo.storage import PROGRESS, Progress


def test_people_read_and_type_while_python_loads_and_nothing_is_lost(visitor, release_python):
    page = visitor.open(wait=False)
    expect(page.get_by_role("progressbar", name="Setting the table")).to_be_visible()
    assert axe_violations(page) == []
    page.get_by_role("link", name="Rules", exact=True).click()
    expect(page.locator("#app .card").first).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="New game").click()
    page.get_by_role("radio", name="3").check(force=True)
    page.get_by_label("Player 3’s name").fill("Hare")
    page.get_by_label("Player 1’s name").press_sequentially("<b>Fo")
    expect(page.locator("html")).to_have_attribute("data-state", "loading")

    release_python()
    wait_until_ready(page).keyboard.type("x</b>")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".seat bdi")).to_contain_text(["<b>Fox</b>", "", "Hare"])


def test_an_impatient_tap_starts_one_game_once_python_answers(visitor, release_python):
    page = visitor.open(wait=False, storage=storage_with((PROGRESS, "device", Progress(beaten=2))))
    for _ in range(2):
        page.get_by_role("button", name="Quick play").click()
    expect(page.get_by_text("Just a moment")).to_be_visible()
    assert not page.locator("#hand").count()  # No opening is against this visitor's opponent.
    release_python()
    expect(wait_until_ready(page).get_by_role("button", name="Skip")).to_be_visible()
    assert len([key for key in stored(page) if key.startswith("storytable:game:")]) == 1
    page.get_by_role("button", name="Skip").click()  # A game in which nobody has moved is not kept.
    page.go_back()
    expect(page.locator(".home-continue li")).to_have_count(1)


def test_a_game_s_code_is_not_part_of_the_start(visitor, server):
    server.before = lambda name, handler: "/storytime-" in name and not handler.send_error(503)
    page = visitor.open()
    page.get_by_role("button", name="Quick play").click()
    expect(page.get_by_text("could not be fetched")).to_be_visible()
    server.before = lambda name, handler: False
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("button", name="Skip")).to_be_visible()
    visitor.excuse("503")


def refuse(handler):
    handler.send_error(404)


def sign_in_page(handler):
    handler.send_response(200)
    handler.end_headers()
    handler.wfile.write(b"<html>Sign in to the hotel's network</html>")


@pytest.mark.parametrize(
    ("part", "answer"),
    [(".wasm", refuse), (".wasm", sign_in_page), ("/python-", sign_in_page), ("/core-", refuse)],
)
def test_a_failed_download_says_what_to_do(visitor, server, part, answer):
    server.before = lambda name, handler: part in name and not answer(handler)
    page = visitor.open(wait=False)
    expect(page.locator("html")).to_have_attribute("data-state", "failed")
    expect(page.get_by_role("alert")).to_contain_text("Check your connection")
    assert axe_violations(page) == []
    visitor.excuse("404", "could not start")
    if part == "/core-":
        server.before = lambda name, handler: False
        with page.expect_navigation():
            page.get_by_role("button", name="Try again").click()
        wait_until_ready(page)


def test_even_without_its_script_the_page_says_what_to_do(visitor, server):
    server.before = lambda name, handler: "/boot-" in name and not refuse(handler)
    page = visitor.open(wait=False, reduced_motion="reduce")
    advice = page.get_by_text("then reload this page")
    expect(page.get_by_role("button", name="Quick play")).to_be_visible()
    expect(advice).to_be_hidden()
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    expect(advice).to_be_visible()
    visitor.excuse("404")


def test_if_python_dies_the_page_says_so_and_the_game_comes_back(visitor):
    page = visitor.open(GAME, storage=short_game())
    run_python(page, "import os\nfrom storytable import storytime\nstorytime.apply = lambda *_: os.abort()")
    page.get_by_role("button", name="Skip").click()
    expect(page.get_by_role("alert")).to_contain_text("Storytable has stopped")
    visitor.problems.clear()
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    expect(wait_until_ready(page).get_by_role("button", name="Skip")).to_be_visible()


def test_pyscript_runs_the_app_with_the_browser_s_own_parts(visitor):
    context = visitor.device()
    context.add_init_script("""
        window.usual = [fetch, WebAssembly.instantiateStreaming, indexedDB];
        addEventListener("py:done", () => (window.done = true), true);""")
    page = visitor.open(context=context)
    page.wait_for_function("() => window.done")
    same = "[fetch, WebAssembly.instantiateStreaming, indexedDB].every((each) => usual.includes(each))"
    assert page.evaluate(same)
    assert run_python(page, "import os\nos.path.exists('pyscript/__init__.py')")


@pytest.mark.parametrize(
    "trouble",
    [
        "WebAssembly.instantiate = async (module, imports) => imports && Promise.reject(new RangeError())",
        "JSON.stringify = ((usual) => (value, ...rest) =>"
        " value?.minutes_ahead === undefined ? usual(value, ...rest) : '{')(JSON.stringify)",
    ],
    ids=["no memory", "an error in Python"],
)
def test_a_start_that_goes_wrong_is_reported_at_once(visitor, trouble):
    context = visitor.device()
    context.add_init_script(trouble)
    page = visitor.open(context=context, wait=False)
    expect(page.get_by_role("alert")).to_contain_text("free memory")
    visitor.excuse("could not start")


def test_a_browser_without_webassembly_is_told_so(visitor):
    context = visitor.device()
    context.add_init_script("delete window.WebAssembly")
    expect(visitor.open(context=context, wait=False).get_by_role("alert")).to_contain_text(
        "This browser cannot"
    )
    visitor.excuse("could not start")


def test_a_page_opened_as_a_file_says_how_to_serve_it(browser, site):
    page = browser.new_page(locale="en-US")
    page.goto((site / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("storytable serve")
    page.close()


@pytest.mark.parametrize("name", ["index.html", "embed.html", "notices.html"])
def test_the_policy_refuses_inline_code_and_other_origins(visitor, server, name):
    page = visitor.device().new_page()
    page.goto(visitor.url + name)
    elsewhere = visitor.url.replace("127.0.0.1", "localhost") + "not-allowed"
    refused = page.evaluate(
        """async (elsewhere) => {
            document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" }));
            return [!window.ran, await fetch(elsewhere).then(() => false, () => true)];
        }""",
        elsewhere,
    )
    assert refused == [True, True]
    assert "not-allowed" not in server.requests
    assert axe_violations(page) == []
    visitor.excuse("Policy", "not-allowed")
