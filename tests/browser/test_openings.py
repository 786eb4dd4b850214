"""A first Quick play, while Python loads."""

from playwright.sync_api import expect

from browser.harness import PHONE, axe_violations, stored, wait_until_ready
from browser.serving import blog_post

# The words and the place of everything that shows.
_LAYOUT = """async () => {
    await document.fonts.ready;
    await Promise.allSettled(document.getAnimations().map((each) => each.finished));
    return [...document.querySelectorAll("#app :is(button, h1, p, li, aside)")].map((each) =>
        [each.id, each.ariaLabel, each.textContent, each.ariaPressed, each.getBoundingClientRect().toJSON()]);
}"""


def test_a_first_hand_is_picked_from_at_once_and_python_takes_over_that_game(visitor, release_python):
    page = visitor.open(wait=False, size=PHONE, touch=True)
    page.get_by_role("button", name="Quick play").tap()
    expect(page.locator("#hand .card")).to_have_count(5)
    page.go_back()
    page.get_by_role("button", name="Quick play").tap()
    card = page.locator("#hand .card:not(.misfit)").first
    card.tap()
    expect(card).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".target")).to_be_focused()
    assert axe_violations(page) == []
    before, element = page.evaluate(_LAYOUT), card.element_handle()
    expect(page.locator("html")).to_have_attribute("data-state", "loading")

    release_python()
    assert wait_until_ready(page).evaluate(_LAYOUT) == before
    assert element.evaluate("(card) => card.isConnected")
    expect(page.locator(".target")).to_be_focused()
    page.locator(".target").tap()
    expect(page.locator("#story .card").first).to_be_visible()
    assert len([name for name in stored(page) if ":game:" in name]) == 1


def test_in_a_sandboxed_frame_the_last_of_the_waiting_taps_is_played(visitor, release_python, tmp_path):
    with blog_post(tmp_path, visitor.url + "embed.html", "allow-scripts") as blog:
        visitor.origins.append(blog.origin)
        page = visitor.device().new_page()
        page.goto(blog.url)
        frame = page.frames[-1]
        frame.get_by_role("button", name="Play").click()
        card = frame.locator("#hand .card:not(.misfit)").first
        laid = card.get_attribute("id").replace("held", "laid")
        banner = frame.locator("#banner").evaluate("(banner) => banner.outerHTML")
        assert visitor.url in banner
        frame.get_by_role("button", name="Skip").click()
        card.click()
        frame.locator(".target").click()
        expect(frame.locator("html[data-awaited]")).to_have_count(1)

        release_python()
        expect(wait_until_ready(frame).locator(f"#{laid}")).to_be_visible()
        assert frame.locator("#banner").evaluate("(banner) => banner.outerHTML") == banner
