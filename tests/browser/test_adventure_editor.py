"""The editor in Chromium: a small adventure is written and played by touch."""

from playwright.sync_api import expect

from browser.harness import axe_violations, wait_until_ready

WITHOUT_FIELD_SIZING = """CSS.supports = (property) => property !== "field-sizing";
document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync("textarea { field-sizing: fixed !important }")"""


def test_an_adventure_is_written_and_played_by_touch(visitor):
    tablet = visitor.device(touch=True, reduced_motion="reduce")
    tablet.add_init_script(WITHOUT_FIELD_SIZING)
    page = visitor.open("/u/write", tablet)

    def tap(name, role="button"):
        page.get_by_role(role, name=name).last.tap()

    def write(words):
        expect(page.locator("textarea:focus, input:focus")).to_have_value("")
        page.keyboard.insert_text(words[:-2])
        page.keyboard.type(words[-2:])

    def end_here(words, title):
        write(words)
        tap("Make this an ending")
        write(title)

    tap("Start with an empty page")
    box = page.get_by_role("textbox", name="The words of the scene")
    box.tap()
    height = box.bounding_box()["height"]
    write("The fridge [[hums]].\n\nIt hums\nand hums\nand hums. ")
    assert box.bounding_box()["height"] > height
    page.locator("#do-add-choice").tap()
    write("Open it")
    tap("New scene")
    write("A jar looks back.")
    tap("A roll")
    write("Grab the jar")
    tap("Add the roll")
    tap("Success: new scene")
    end_here("Sticky.", "Toast for all")
    tap("Back to Open it")
    tap("Failure: new scene")
    end_here("Cold.", "Frozen")
    page.reload()
    wait_until_ready(page)
    expect(page.get_by_role("textbox", name="An ending")).to_have_value("Frozen")
    expect(page.get_by_text("Nothing left to finish")).to_be_visible()
    nodes = page.locator("scene-map .editor-node")
    expect(nodes.last).to_be_visible()
    assert len({(place["x"], place["y"]) for place in [each.bounding_box() for each in nodes.all()]}) == 5
    nodes.filter(has_text="Open it").tap()
    assert axe_violations(page) == []
    for tab in "list", "heroes", "cover", "map":
        page.locator(f"#editor-beside-{tab}").tap()
        assert axe_violations(page) == []
    nodes.first.tap()
    tap("Play from here")
    expect(page.get_by_text("The fridge [[hums]].")).to_be_visible()
    tap("Open it")
    tap("Grab the jar")
    page.locator("#roll").tap()
    tap("Carry on writing", "link")
    expect(page.locator("#scene-name")).to_have_text("The beginning")
