"""Adventures in Chromium: a whole run on a small phone, its tale on paper, and a blogger's own story."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from browser.harness import NARROW, WIDEST, axe_violations, wait_until_ready
from browser.serving import blog_post
from storytable_web.kit.links import pack


def test_a_group_plays_to_an_ending_on_a_small_phone_and_prints_the_tale(visitor):
    page = visitor.open("/u/adventures", size=NARROW, touch=True, reduced_motion="reduce")

    def tap(name, role="button"):
        page.get_by_role(role, name=name).last.tap()

    def is_sound():
        assert axe_violations(page) == []
        assert page.evaluate(WIDEST) <= NARROW[0]

    is_sound()
    tap("The Rope Bridge", "link")
    page.get_by_role("radio", name="A group").check(force=True)
    for hero in range(3):
        page.locator(f"#do-pick-{hero}").tap()
    is_sound()
    tap("Begin with")
    tap("3 choices")
    expect(page.locator("#choices")).to_be_in_viewport(ratio=1)
    for name in "Shake the parcel", "Step up", "Walk out", "Everyone rolls":
        tap(name)
    expect(page.locator(".adv-roll")).to_be_in_viewport()
    is_sound()
    page.locator("#choice-0").tap()
    tap("Stare him down")
    expect(page.locator("#roll")).to_be_in_viewport(ratio=1)
    tap("Someone else tries")
    is_sound()
    tap("Done")
    for name in "Let him smell", "Walk on", "Hold on", "Let go", "Hand her":
        tap(name)
    expect(page.locator(".adv-picture")).to_be_in_viewport()
    expect(page.locator(".adv-the-end")).to_be_in_viewport(ratio=1)
    is_sound()
    tap("What next")
    expect(page.get_by_role("link", name="More adventures")).to_be_in_viewport(ratio=1)
    tap("Read your tale", "link")
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    printed = " ".join(each.extract_text() for each in PdfReader(io.BytesIO(page.pdf())).pages)
    assert "Mountain Post" in printed
    assert "Delivered internally" in printed
    assert "Save as text" not in printed


def test_a_made_up_story_is_played_to_its_end_in_the_players_own_words(visitor):
    page = visitor.open("/u/adventures", size=NARROW, touch=True, reduced_motion="reduce")
    page.get_by_role("link", name="Surprise me").tap()
    page.get_by_role("button", name="Begin with 2 players").tap()
    step, typed = 1, False
    expect(page.locator("#page-1")).to_be_visible()
    while not page.locator("#ending").count():
        if page.locator("#own-way").count() and not typed:
            page.get_by_label("Try anything you like").press_sequentially("Try 1 rope")
            expect(page.locator("#roll")).to_have_count(0)
            page.keyboard.press("Enter")
            page.get_by_role("button", name="Thought").first.tap()
            expect(page.locator("#roll")).to_be_in_viewport(ratio=1)
            # Or the length of the story that was dealt decides whether a choice is half under the Roll bar.
            page.set_viewport_size({"width": NARROW[0], "height": 2400})
            assert axe_violations(page) == []
            page.set_viewport_size({"width": NARROW[0], "height": NARROW[1]})
            assert page.evaluate(WIDEST) <= NARROW[0]
            page.locator("#roll").tap()
            typed = True
        else:
            rolls = page.locator("#choice-0 .adv-odds").count()
            page.keyboard.press("1")
            if rolls:
                page.locator("#roll").tap()
        step += 1
        expect(page.locator(f"#page-{step}")).to_be_visible()
    expect(page.get_by_role("link", name="Another story")).to_be_visible()
    page.get_by_role("link", name="Read your tale").tap()
    expect(page.get_by_text("plan: Try 1 rope.")).to_be_visible()


def test_a_bloggers_own_story_plays_in_a_narrow_sandboxed_frame(visitor, tmp_path):
    code = pack(":: Start\nA &lt;script>door&lt;/script>.\n[[Open it->Inside]]\n:: Inside\nA dragon.")
    source = f"{visitor.url}embed.html?game=u#title=The%20%3Cb%3EDoor&adventure={code}"
    host = blog_post(tmp_path, source, width=320, sandbox="allow-scripts")
    try:
        visitor.origins.append(host.origin)
        page = visitor.device(touch=True).new_page()
        page.goto(host.url)
        frame = page.frames[1]
        expect(frame.get_by_role("heading", name="The <b>Door")).to_be_visible()
        frame.get_by_role("button", name="Play", exact=True).tap()
        expect(wait_until_ready(frame).get_by_text("A <script>door</script>.")).to_be_visible()
        frame.get_by_role("button", name="Open it").tap()
        expect(frame.get_by_text("1 of 1 ending found")).to_be_visible()
    finally:
        host.stop()
