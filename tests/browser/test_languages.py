"""How a language reaches the page, and fits it. German is a made-up language here."""

import re
import time
from itertools import chain
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.harness import NARROW, axe_violations, run_python, stored, wait_until_ready
from browser.serving import blog_post
from browser.stops import HIDDEN_CONTROLS, STOPS, TYPED, go_to, saves
from made_up_language import CODE, build_site, made_up
from screens.driver import Parser
from unmarked_english import Reader

PHONE = (375, 553)
CLIPPED_TEXT = Path(__file__).with_name("clipped_text.js").read_text(encoding="utf-8")
# Whatever can be read at the start of each frame.
WATCH = """window.seen = new Set();
(function look() { seen.add(document.body?.innerText ?? ""); requestAnimationFrame(look); })()"""


@pytest.fixture(scope="session")
def made_up_site(tmp_path_factory, worker_id):
    """The first worker to ask builds it, and the others wait."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "made-up"
    try:
        folder.mkdir()
    except FileExistsError:
        while not (folder / "ended").exists():
            time.sleep(0.2)
    else:
        try:
            build_site(folder)
        finally:
            (folder / "ended").touch()
    return folder / "site"


@pytest.fixture
def site(made_up_site):
    return made_up_site


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def pick(page, name):
    page.locator("#languages summary").click()
    button(page, name).click()


def speaks(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)


def faults_on(page, reader, main=()):
    html = Parser(page.evaluate("document.body.outerHTML")).root
    english = [f"English in {each}" for each in reader.english_in(html, page.title())]
    return english + page.evaluate(CLIPPED_TEXT) + page.evaluate(HIDDEN_CONTROLS, main)


def test_every_screen_fits_a_phone_and_has_no_english(visitor):
    page = visitor.open(size=PHONE, storage=saves(), touch=True, reduced_motion="reduce", locale=CODE)
    reader, found = Reader(TYPED), []
    for stop in chain(*STOPS.values()):
        page.evaluate("document.getElementById('do-dismiss-toasts')?.click()")
        go_to(page, visitor.url, stop)
        faults = faults_on(page, reader, [each.strip() for each in stop.main.split(",") if each])
        found += [f"{stop.route[:40]} {stop.presses}: {fault}" for fault in dict.fromkeys(faults)]
    assert not found, "\n".join(found)


def test_the_check_sees_english_and_clipping(visitor):
    page, words = visitor.device(size=PHONE).new_page(), made_up("Saves and backup")

    def faults(html):
        page.set_content(f'<div id="app">{html}</div>')
        return " ".join(faults_on(page, Reader()))

    assert not faults(f'<button title="{words}">{words}</button><p lang="en">Saves</p>')
    for html, fault in [
        (f"<p>{words} Saves</p>", "English in"),
        (f'<button aria-label="Saves">{words}</button>', "English in"),
        (f"<title>Saves</title>{words}", "English in"),
        (f'<p style="width: 90px; overflow: hidden; white-space: nowrap">{words}</p>', "cut off"),
        (f'<p style="width: 90px; height: 20px; overflow: hidden">{words}</p>', "cut off"),
        (f'<button style="width: 50px; white-space: nowrap">{words}</button>', "cut off"),
        (f'<button>{words}</button><p style="position: fixed; inset: 0; margin: 0"></p>', "covered"),
        (f'<p style="width: 500px">{words}</p>', "too wide"),
    ]:
        assert fault in faults(html), html


def test_english_fetches_nothing_for_other_languages(visitor, server):
    page = visitor.open(locale="fr-FR")
    speaks(page, "en-GB")
    assert not [name for name in server.requests if re.search("-(de|es)-", name)]
    assert run_python(page, "import sys; 'gettext' in sys.modules") is False


def test_the_browsers_language_is_there_from_the_first_paint(visitor, server, release_python):
    context = visitor.device(locale="de-AT")
    context.add_init_script(WATCH)
    page = visitor.open(context=context, wait=False)
    speaks(page, "de-AT")
    expect(page.locator("#boot-status")).to_have_text(made_up("Setting the table…"))
    button(page, made_up("Quick play")).click()
    expect(page.locator("#hand")).to_be_visible()
    early = page.locator("#app").text_content()
    release_python()
    assert wait_until_ready(page).locator("#app").text_content() == early
    seen = page.evaluate("[...seen].join()")
    assert made_up("Quick play") in seen and "Quick play" not in seen and "Setting the" not in seen


def test_the_picker_wins_over_a_link_before_python_is_ready(visitor, release_python):
    page = visitor.device(size=NARROW, locale="es-MX").new_page()
    page.goto(f"{visitor.url}index.html?lang=de", wait_until="domcontentloaded")
    speaks(page, "de")
    page.locator("#languages summary").click()
    assert not axe_violations(page)
    page.keyboard.press("Escape")
    pick(page, "English")
    speaks(page, "en-GB")
    assert "lang" not in page.url and stored(page) == {"storytable:@language": "en"}
    pick(page, "Español")
    speaks(page, "es-MX")
    visitor.excuse("Storytable could not start")  # A page that is left loses its downloads.


def test_a_language_that_was_never_used_works_offline_with_full_storage(visitor, server):
    page = visitor.open(offline=True)
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    server.stop()
    page.evaluate("""() => {
        for (let size = 2 ** 23, text = ""; size >= 1; size /= 2)
            try { localStorage.x = text + "x".repeat(size); text = localStorage.x; } catch {}
    }""")
    pick(page, "Deutsch")
    speaks(page, "de")
    wait_until_ready(page).get_by_role("link", name=made_up("Settings")).click()
    expect(page.get_by_role("heading", name=made_up("Settings"))).to_be_visible()
    assert "?lang=de" in page.url
    visitor.excuse("ERR_CONNECTION_REFUSED", "when fetching the script")


def test_a_sandboxed_poster_has_its_language_and_warns_before_changing_it(visitor, tmp_path):
    with blog_post(tmp_path, f"{visitor.url}embed.html?lang=de", "allow-scripts") as blog:
        visitor.origins.append(blog.origin)
        page = visitor.device().new_page()
        page.goto(blog.url)
        frame, entries = page.frame_locator("iframe"), page.evaluate("history.length")
        expect(frame.locator(".filler")).to_have_text(made_up("Filler") + made_up("Grandad’s lucky trombone"))
        button(frame, made_up("Play")).click()
        wait_until_ready(frame).locator("body").evaluate("() => { location.hash = '/' }")
        entries += 1
        pick(frame, "English")
        button(frame, made_up("Change it anyway")).click()
        speaks(frame, "en-GB")
        expect(button(wait_until_ready(frame), "Quick play")).to_be_visible()
        assert page.evaluate("history.length") == entries


@pytest.mark.parametrize(("lost", "say"), [("language-de", made_up), ("screens-de", str)])
def test_a_language_that_does_not_arrive_is_a_failed_download(visitor, server, lost, say):
    server.before = lambda name, handler: lost in name and not handler.send_error(404)
    page = visitor.open(locale="de", wait=False)
    advice = "Part of it did not arrive. Check your connection, then try again."
    expect(page.get_by_role("alert")).to_contain_text(say(advice))
    expect(button(page, say("Try again"))).to_be_visible()
    visitor.excuse("404", "could not start")
