"""Together in Chromium."""

from playwright.sync_api import expect

from browser.autoplay import storage_with
from browser.harness import WIDEST, axe_violations
from storytable import storytime as st
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.together.storage import LESSONS, Lesson

PROJECTOR = (1920, 1080)
CONTROLS = ("#do-pick-0", "#do-pick-1", "#do-pick-2", "#do-show-own-words", "#do-show-options")


def test_a_room_tells_a_story_by_keys_on_a_projector_and_it_fits_a_phone(visitor):
    lesson = Lesson("everyday", st.begin_together(st.builtin_deck("everyday"), seed=1), seconds=60)
    storage = storage_with((LESSONS, "device", lesson))
    page = visitor.open("/storytime/together", size=PROJECTOR, storage=storage, reduced_motion="reduce")
    expect(page.locator(".title-card")).to_have_count(3)
    assert axe_violations(page) == []
    page.keyboard.press("a")
    expect(page.locator("h1")).to_have_text("How does it begin?")
    sizes = "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    assert min(page.locator(".together-text").evaluate_all(sizes)) >= 40
    page.keyboard.press("f")
    page.wait_for_function("() => document.fullscreenElement")
    page.keyboard.press("f")
    page.wait_for_function("() => !document.fullscreenElement")

    page.keyboard.press("b")
    expect(page.locator("h1")).to_have_text("What fills the blank?")
    assert axe_violations(page) == []
    page.keyboard.press("d")
    expect(page.get_by_role("textbox")).to_be_focused()
    page.keyboard.type("a bad cab")
    assert axe_violations(page) == []
    page.keyboard.press("Enter")
    expect(page.locator(".together-story")).to_contain_text("bad cab")
    for width, height in ((375, 553), (844, 340), (320, 520), PROJECTOR):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(WIDEST) <= width
        for control in CONTROLS:
            expect(page.locator(control)).to_be_in_viewport(ratio=0.99)

    while not page.locator("#show").count():
        page.keyboard.press("1")
    page.keyboard.press("Escape")
    expect(page.locator(".prose")).to_contain_text("bad cab")
    assert axe_violations(page) == []
    for name in ("Options", "Save our own cards"):
        page.get_by_role("button", name=name).press("Enter")
        expect(page.locator("dialog:modal")).to_be_visible()
        assert axe_violations(page) == []
        page.keyboard.press("Escape")


def test_the_longest_cards_fit_a_projector(visitor):
    words = "and the mammoth wandered on " * 10
    cards = [st.Card(kind, f"{words}{number}.") for kind in st.Kind for number in range(6)]
    deck = st.Deck("Long", tuple(cards))
    lesson = Lesson("long", st.begin_together(deck, seed=1), bridges=3)
    storage = storage_with((DECKS, "long", deck), (LESSONS, "device", lesson))
    page = visitor.open("/storytime/together", size=PROJECTOR, storage=storage, reduced_motion="reduce")
    for _ in range(4):
        page.keyboard.press("a")
        for control in CONTROLS:
            expect(page.locator(control)).to_be_in_viewport(ratio=0.99)
    expect(page.locator("h1")).to_have_text("How does it end?")
