"""What the JavaScript does for any screen. One page serves the whole file, as a start takes a second."""

import time

import pytest
from playwright.sync_api import expect

from browser.harness import playground, run_python


@pytest.fixture(scope="module")
def shared(browser, site):
    with playground(browser, site, touch=True, speech=True) as opened:
        yield opened


@pytest.fixture
def page(playground_page):
    expect(playground_page.locator("[data-settling]")).to_have_count(0)
    return playground_page


def button(page, name):
    return page.get_by_role("button", name=name)


def double(page, key):
    """Two presses 100 ms apart by their own clock, however busy the machine is."""
    session, start = page.context.new_cdp_session(page), time.time()
    text = {"Enter": "\r", "Space": " "}[key]
    facts = {"key": key.replace("Space", " "), "code": key, "windowsVirtualKeyCode": ord(text), "text": text}
    for step, kind in enumerate(["keyDown", "keyUp"] * 2):
        session.send("Input.dispatchKeyEvent", {"type": kind, "timestamp": start + step * 0.05, **facts})


def test_a_double_tap_counts_once_even_on_the_button_that_takes_the_place(page):
    button(page, "Step 0").dblclick()
    expect(page.locator("output")).to_have_text("1")
    button(page, "Step 1").tap()
    expect(page.locator("output")).to_have_text("2")


def test_a_slow_answer_does_not_use_up_the_guard(page):
    page.evaluate("""addEventListener("click", () => {
        for (const end = performance.now() + 600; performance.now() < end; );
    }, { once: true, capture: true })""")
    button(page, "Step 0").dblclick()
    expect(page.locator("output")).to_have_text("1")


def test_a_repeating_button_takes_every_tap(page):
    button(page, "Again").click(click_count=3)
    expect(page.locator("output")).to_have_text("3")


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_held_key_counts_once(page, key):
    button(page, "Again").focus()
    for _ in range(4):
        page.keyboard.down(key)
    page.keyboard.up(key)
    expect(page.locator("output")).to_have_text("1")


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_doubled_key_does_not_reach_a_guarded_button(page, key):
    button(page, "Curtain").focus()
    double(page, key)
    expect(page.locator("output")).to_have_text("1")
    expect(button(page, "Curtain")).to_be_enabled()
    page.keyboard.press(key)
    expect(page.locator("output")).to_have_text("2")


def test_a_render_keeps_the_caret_the_scroll_and_what_is_open(page):
    page.get_by_text("More").click()
    page.get_by_label("Colour").select_option("blue")
    scroller = page.locator("#scroller")
    page.evaluate("document.styleSheets[0].insertRule('#scroller { height: 40px; overflow: auto }')")
    scroller.evaluate("(box) => box.scrollTop = 30")
    field = page.get_by_label("Text")
    field.press_sequentially("Fx")
    field.press("ArrowLeft")
    page.evaluate("document.getElementById('again').click()")
    page.keyboard.type("o")
    expect(field).to_have_value("Fox")
    expect(page.get_by_text("Inside 1")).to_be_visible()
    expect(page.get_by_label("Colour")).to_have_value("blue")
    assert scroller.evaluate("(box) => box.scrollTop") == 30


def test_a_region_is_left_alone_until_its_inputs_change(page):
    page.evaluate("document.getElementById('lamp').dataset.untouched = 'yes'")
    button(page, "Again").click()
    expect(page.locator("output")).to_have_text("1")
    expect(page.locator("#lamp[data-untouched]")).to_have_count(1)
    page.get_by_label("Lamp").check()
    expect(page.locator("#lamp:not([data-untouched]) input[checked]")).to_have_count(1)


def test_a_region_with_no_id_is_morphed_in_place_and_may_be_shown_twice(page):
    page.locator(".tally").evaluate("(tally) => (tally.same = true)")
    for count in range(1, 5):
        page.get_by_role("button", name="Again").click()
        expect(page.locator(".tally")).to_have_text(str(count // 2))
        assert page.locator(".tally").evaluate("(tally) => [tally.same, tally.id]") == [True, ""]
        assert page.locator(".corner .bench").all_inner_texts() == ["Wet paint"]
        assert page.locator("aside .bench").all_inner_texts() == ["Wet paint"] * (count % 2)


def test_an_unchanged_region_arrives_whole_when_it_moves(page):
    for place in ("section", "article", "section"):
        button(page, "Again").click()
        expect(page.locator(f"{place} > #sign")).to_have_text("Keep off")
        expect(page.locator("#sign")).to_have_count(1)


def test_a_form_is_sent_on_enter_and_then_cleared(page):
    page.get_by_label("Text").fill("<b>Fox</b>")
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_have_text("<b>Fox</b>")
    expect(page.get_by_label("Text")).to_have_value("")


def test_text_is_inserted_at_the_caret(page):
    page.get_by_label("Text").fill("a b")
    page.keyboard.press("ArrowLeft")
    button(page, "insert").click()
    expect(page.get_by_label("Text")).to_have_value("a ___ b")
    page.keyboard.type("x")
    expect(page.get_by_label("Text")).to_have_value("a ___ xb")


def test_focus_goes_to_the_heading_when_its_control_leaves(page):
    button(page, "Step 0").press("Enter")
    expect(page.get_by_role("heading", name="Playground")).to_be_focused()


def test_a_dialog_is_modal_is_heard_and_gives_the_focus_back(page):
    button(page, "Open").press("Enter")
    button(page, "Say").press("Enter")
    expect(page.locator("dialog:modal [aria-live]")).to_have_text("Hear this.")
    page.keyboard.press("Escape")
    expect(button(page, "Open")).to_be_focused()
    expect(page.locator("body > [aria-live]")).to_have_count(1)
    page.keyboard.press("Enter")
    page.mouse.click(3, 3)
    expect(page.locator("dialog")).to_have_count(0)


def test_arrow_keys_move_within_a_group(page):
    button(page, "announce").press("ArrowRight")
    expect(button(page, "insert")).to_be_focused()
    page.keyboard.press("End")
    expect(button(page, "later")).to_be_focused()


def test_files_come_in_and_go_out(page):
    page.get_by_label("File").set_input_files({"name": "a.bin", "mimeType": "x/y", "buffer": b"\0\xff"})
    expect(page.locator("#log")).to_have_text("a.bin 00ff")
    for name, file, start in (
        ("download", "żaba.txt", "„Żaba”".encode()),
        ("picture", "fox.png", b"\x89PNG"),
    ):
        with page.expect_download() as download:
            button(page, name).press("Enter")
        assert download.value.suggested_filename == file
        assert download.value.path().read_bytes().startswith(start)


@pytest.mark.parametrize("odd", ["\ufeff„😀", "\ud83d"], ids=["whole", "half a character"])
def test_storage_gives_back_exactly_what_it_was_given(page, odd):
    source = f"""from storytable_web.browser import BrowserHost
storage = BrowserHost().storage
all(storage.put("odd", text) and storage.get("odd") == text for text in ({odd!r}, {odd!r} + "x" * 5000))"""
    assert run_python(page, source)


def test_a_new_field_with_words_in_it_is_typed_into_from_their_end(page):
    page.get_by_label("Text").fill("Fo")
    button(page, "Open").click()
    page.keyboard.type("x")
    expect(page.get_by_label("Copy", exact=True)).to_have_value("Fox")


def test_copying(page):
    button(page, "copy").click()
    expect(page.locator("#toast")).to_contain_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == "Copied words"


def test_reading_aloud_reports_each_part_and_the_end(page):
    page.evaluate("window.hurry = true")
    button(page, "speak").click()
    expect(page.locator("#log")).to_have_text("0 1 -1")
    assert page.evaluate("spoken") == ["One.", "Two."]


def test_back_and_forward_follow_the_screens(page):
    page.get_by_role("link", name="Home").click()
    expect(button(page, "Quick play")).to_be_visible()
    page.go_back()
    expect(page).to_have_title("Playground · Storytable")


def test_back_closes_a_dialog_and_only_then_leaves(page):
    button(page, "Open").press("Enter")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page).to_have_title("Playground · Storytable")
    page.go_back()
    expect(page).to_have_title("About · Storytable")


@pytest.mark.parametrize("way_on", [None, "Leave", "Replace"])
def test_a_closed_dialog_leaves_no_step_in_the_history(page, way_on):
    button(page, "Open").press("Enter")
    if way_on:
        button(page, way_on).press("Enter")
        page.wait_for_url("**/#/blog")
    else:
        page.keyboard.press("Escape")
    if way_on == "Leave":
        page.go_back()
        expect(page).to_have_title("Playground · Storytable")
    page.evaluate("history.back()")
    expect(page).to_have_title("About · Storytable")


def test_an_unexpected_error_is_explained_and_keeps_the_last_good_state(page, shared):
    button(page, "Again").click()
    button(page, "Break").click()
    expect(page.get_by_role("dialog")).to_contain_text("Something went wrong")
    button(page, "Carry on").click()
    button(page, "Again").click()
    expect(page.locator("output")).to_have_text("2")
    shared[0].excuse("Traceback", "  File ", "ZeroDivisionError")
