"""From the pointer to the stage."""

from playwright.sync_api import expect

from browser.harness import axe_violations
from browser.test_storytime import device_with
from core.storytime_tables import laid_out
from storytable.drawings import Stroke, write_drawing
from storytable_web.kit.widgets.pictures import drawing_address
from storytable_web.storytime.storage import SavedGame


def draw(page, *points):
    """The points are on the drawing's own scale, of 400."""
    box = page.locator("drawing-pad:defined").bounding_box()
    for at, (x, y) in enumerate(points):
        page.mouse.move(box["x"] + x * box["width"] / 400, box["y"] + y * box["width"] / 400)
        if not at:
            page.mouse.down()
    page.mouse.up()


def test_a_drawing_is_played_and_stars_in_the_show(visitor):
    party = SavedGame(laid_out("F", "F", story="S1 E0", write_ins=True, face_down=True), open_hands=True)
    storage = device_with(party=party)
    page = visitor.open("/storytime/game/party", storage=storage, size=(375, 553), reduced_motion="reduce")
    assert not page.evaluate("!!customElements.get('drawing-pad')")
    page.get_by_role("button", name="Draw or write your own").click()
    assert axe_violations(page) == []
    page.get_by_role("button", name="Red").click()
    draw(page, (50, 200), (125, 125), (200, 50), (350, 200))
    page.set_viewport_size({"width": 844, "height": 340})
    draw(page, (10, 10), (30, 30))
    page.get_by_role("button", name="Undo the last stroke").click()
    draw(page, (200, 300))
    page.get_by_role("textbox").fill("our roof")
    page.get_by_role("button", name="Play it").click()

    strokes = [Stroke(1, 0, ((50, 200), (200, 50), (350, 200))), Stroke(1, 0, ((200, 300),))]
    expect(page.locator("#show-skip")).to_be_visible()
    star = page.locator("[class*=show-] .sticker img").first
    expect(star).to_be_visible()
    expect(star).to_have_attribute("src", drawing_address(write_drawing(strokes)))
    expect(star).to_have_js_property("naturalWidth", 400)
