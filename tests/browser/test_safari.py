"""Speech, the share sheet and the wake lock, against the stand-ins in safari.js."""

import pytest
from playwright.sync_api import expect

from browser.harness import playground, run_python

NOT_READ = "would not read that aloud"


@pytest.fixture(scope="module")
def shared(browser, site):
    with playground(browser, site, "safari.js", locale="en-GB") as (guest, page):
        page.get_by_role("heading", name="Storytable").click()  # Any tap at all.
        yield guest, page


@pytest.fixture
def page(playground_page):
    page = playground_page
    page.evaluate("document.querySelector('#toast button:last-child')?.click()")
    page.evaluate("Object.assign(safari, { answer: 'yes', heard: [], shared: [], sheetOpen: false })")
    page.evaluate("navigator.clipboard.writeText('')")
    return page


def perform(page, effect, answer="yes"):
    """Outside any tap, as when a computer player ends a story."""
    page.evaluate("(answer) => (safari.answer = answer)", answer)
    source = (
        "import sys\nglobals().update(sys.modules['storytable_web.playground'].SCREEN.view.__globals__)\n"
    )
    run_python(page, f"{source}EFFECTS['later'] = {effect}")
    expect(page.locator("[data-settling]")).to_have_count(0)
    page.get_by_role("button", name="later").evaluate("(button) => button.click()")


@pytest.mark.parametrize(
    ("language", "voice"),
    [("en", "Daniel"), ("en-US", "Samantha"), ("fr-FR", "Thomas"), ("de", "Anna"), ("pl", "Daniel")],
)
def test_a_story_is_read_with_no_tap_of_its_own_in_a_serious_voice_for_its_language(page, language, voice):
    perform(page, f"fx.Speak(('One.', 'Two.'), changed(log), {language!r})")
    expect(page.locator("#log")).to_have_text("0 1 -1")
    assert page.evaluate("safari.heard") == [f"{voice}: One.", f"{voice}: Two."]
    expect(page.get_by_text(NOT_READ)).to_have_count(0)


@pytest.mark.parametrize("answer", ["no", "silence"])
def test_a_reading_that_never_starts_ends_and_says_so(page, answer):
    perform(page, "EFFECTS['speak']", answer)
    expect(page.locator("#toast")).to_contain_text(NOT_READ)
    expect(page.locator("#log")).to_have_text("-1")


SHARE = "fx.Share('A goose won.', 'https://example.org/#/deal')"
COPIED = "A goose won.\nhttps://example.org/#/deal"


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize("answer", ["yes", "closed"])
def test_what_the_share_sheet_has_offered_is_not_also_copied_or_downloaded(page, answer):
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    perform(page, SHARE, answer)
    perform(page, "EFFECTS['picture']", answer)
    page.wait_for_function("() => safari.shared.length === 2")
    assert page.evaluate("safari.shared") == [
        {"text": "A goose won.", "url": "https://example.org/#/deal"},
        "fox.png",
    ]
    page.wait_for_timeout(200)
    assert (clipboard(page), downloads) == ("", [])


@pytest.mark.parametrize("answer", ["no", "silence"])
def test_when_the_share_sheet_fails_words_are_copied_and_pictures_downloaded(page, answer):
    if answer == "silence":
        perform(page, SHARE, answer)  # The sheet never closes, so the user tries again.
    perform(page, SHARE, answer)
    expect(page.locator("#toast")).to_contain_text("Copied.")
    assert clipboard(page) == COPIED
    with page.expect_download() as download:
        perform(page, "EFFECTS['picture']", answer)
    assert download.value.suggested_filename == "fox.png"


def test_with_no_share_sheet_words_are_copied(page):
    page.evaluate(
        "window.share = navigator.share; Object.defineProperty(navigator, 'share', { value: null }); 0"
    )
    perform(page, SHARE)
    expect(page.locator("#toast")).to_contain_text("Copied.")
    assert clipboard(page) == COPIED
    page.evaluate("Object.defineProperty(navigator, 'share', { value: share }); 0")


def test_a_wake_lock_that_fails_harms_nothing_and_settings_say_what_to_do(page, shared):
    page.get_by_role("switch", name="Lamp").check()
    page.goto(shared[0].url + "#/settings")
    expect(page.get_by_text("Auto-Lock")).to_be_visible()
