"""The storybook in Chromium."""

import base64
import io
import struct

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from browser.autoplay import play_until, press
from browser.harness import NARROW, PHONE, TABLET, WIDEST, axe_violations
from screens.stories import AWKWARD, FERRETS, MARKUP, SWAN, many, storage_of
from storytable_web.storytime.storybook import export, routes
from storytable_web.storytime.storybook.png import SCENE

BOOK = {**many(14), "f": FERRETS._replace(favourite=True), "m": MARKUP, **AWKWARD}

# A blog whose own styles would spoil a careless snippet.
BLOG = """<!doctype html><html lang="en"><title>A blog</title><style>
body { background: #111; color: #eee; font: 11px/1 monospace; text-align: center }
figure { display: table; float: left }
p, b, mark, a, figcaption { color: #eee; background: #eee; text-indent: 3em }
</style><main>{}</main>"""

_INK_BY_REGION = """async ([base64, top]) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const count = (x, width, test) => {
        const { data } = pen.getImageData(x, top, width, picture.height - top);
        let found = 0;
        for (let at = 0; at < data.length; at += 4) found += test(data[at], data[at + 1], data[at + 2]);
        return found;
    };
    const ink = (r, g, b) => r == 0x24 && g == 0x1f && b == 0x1a, light = (r) => r > 100;
    return {
        inside: count(120, 860, ink),
        outside: count(0, 120, ink) + count(980, 100, ink) + count(0, 60, light) + count(1020, 60, light),
    };
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def go(visitor, page, route, heading):
    page.goto(f"{visitor.url}#{route}")
    expect(page.locator("h1")).to_have_text(heading)


def saved_picture(page):
    with page.expect_download() as download:
        press(button(page, "Picture"))
    return download.value.suggested_filename, download.value.path().read_bytes()


def ink_in(page, png, top=0):
    return page.evaluate(_INK_BY_REGION, [base64.b64encode(png).decode(), top])


def every_screen(visitor, page):
    """Stops at each screen and dialog."""

    def use(name):
        button(page, name).press("Enter")

    yield "the list"
    page.locator("#do-delete-s13").press("Enter")
    yield "undo"
    use("Undo")
    page.get_by_label("Search the storybook").fill("WWW")
    yield "long words"
    page.get_by_label("Search the storybook").fill("zzz")
    yield "nothing found"
    use("Show every story")
    use("Booklet")
    use("All")
    yield "choosing"
    use("Next")
    yield "the cover"
    use("Turn over")
    yield "the contents"
    go(visitor, page, "/storybook/story/unbroken", AWKWARD["unbroken"].name)
    yield "an awkward story"
    go(visitor, page, "/storybook/story/f", FERRETS.name)
    use("Read aloud")
    yield "reading aloud"
    use("Stop reading")
    use("Skip to the end")
    for name in ("Change the title", "Link", "Text", "Blog"):
        use(name)
        expect(page.locator("dialog:modal")).to_be_visible()
        yield name
        page.keyboard.press("Escape")
        expect(button(page, name)).to_be_focused()
    go(visitor, page, "/adventure/f", "Play this story in -U-")
    yield "the adventure"
    sent = AWKWARD["arabic"]._replace(at=1)
    go(visitor, page, export.as_link(sent, "")[1:], sent.name)
    yield "a story from a link"
    go(visitor, page, "/storybook/shared/x", "This cannot be opened")
    yield "a damaged link"
    page.evaluate(
        "localStorage.clear(); dispatchEvent(new StorageEvent('storage', {storageArea: localStorage}))"
    )
    go(visitor, page, "/storybook", "Storybook")
    expect(page.get_by_text("No stories yet")).to_be_visible()
    yield "no stories"


def test_every_screen_passes_axe_keeps_the_focus_and_fits_a_narrow_screen_with_large_text(visitor):
    page = visitor.open("/storybook", storage=storage_of(BOOK), speech=True, reduced_motion="reduce")
    page.locator("h1").focus()
    for name in every_screen(visitor, page):
        assert axe_violations(page) == [], name
        assert page.evaluate("document.activeElement !== document.body"), name
        for size, text in ((NARROW, "100%"), (PHONE, "200%"), (TABLET, "100%")):
            page.set_viewport_size({"width": size[0], "height": size[1]})
            page.evaluate("(size) => document.documentElement.style.fontSize = size", text)
            assert page.evaluate(WIDEST) <= size[0], (name, size)


def test_pictures_keep_every_script_inside_the_cards_and_go_to_a_share_sheet(visitor):
    page = visitor.open("/storybook", storage=storage_of(AWKWARD))
    for id, kept in AWKWARD.items():
        go(visitor, page, f"/storybook/story/{id}", kept.name)
        _, png = saved_picture(page)
        ink = ink_in(page, png, SCENE)
        assert ink["inside"] > 500 and ink["outside"] == 0, (id, ink)
    page.evaluate("""() => {
        Object.defineProperty(document, "featurePolicy", { value: { allowsFeature: () => true } });
        navigator.canShare = () => true;
        navigator.share = async ({ files: [file] }) => { window.shared = [file.name, file.type] };
    }""")
    press(button(page, "Picture"))
    page.wait_for_function("() => window.shared")
    assert page.evaluate("shared") == ["It began. It ended.png", "image/png"]


def test_booklets_print_on_a4_and_letter_with_nothing_cut_off(visitor):
    page = visitor.open(routes.booklet(BOOK), storage=storage_of(BOOK))
    page.evaluate("window.print = () => { window.printed = true }; 0")
    for paper, layout, points in [
        ("A4", "Folded in half", (842, 595)),
        ("A4", "Whole pages", (595, 842)),
        ("Letter", "Folded in half", (792, 612)),
        ("Letter", "Whole pages", (612, 792)),
    ]:
        page.evaluate("window.printed = false")
        page.get_by_label(paper, exact=True).press("Space")
        page.get_by_label(layout).press("Space")
        page.get_by_role("button", name="Print").press("Enter")
        page.wait_for_function("() => window.printed")
        page.emulate_media(media="print")
        spilt = page.locator(".paper .storybook-leaf > div > div").evaluate_all(
            "(all) => all.filter((b) => b.scrollHeight > b.clientHeight + 1).map((b) => b.innerText)"
        )
        assert spilt == []
        pdf = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True)))
        page.emulate_media(media="screen")
        assert len(pdf.pages) == page.locator(".paper").count()
        assert all(tuple(side.mediabox[2:]) == pytest.approx(points, abs=1.5) for side in pdf.pages)
        assert "Our stories" in pdf.pages[0].extract_text()
        assert "Contents" in pdf.pages[1].extract_text()


def test_the_show_goes_by_voice_tap_and_key_with_everything_in_view_on_a_phone(visitor):
    storage = storage_of({"long": AWKWARD["long"], "swan": SWAN})
    page = visitor.open("/storybook/story/long", size=PHONE, touch=True, speech=True, storage=storage)
    button(page, "Read aloud").tap()
    for number, (width, height) in enumerate([(375, 553), (844, 340), (320, 520)] * 3):
        page.set_viewport_size({"width": width, "height": height})
        for part in (f"#show-line-{number}", "#show-skip", "#show-voice", "#show-next"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        page.evaluate("finishSpeaking()")
    button(page, "Stop reading").tap()
    expect(button(page, "Read aloud")).to_be_in_viewport()

    go(visitor, page, "/storybook/story/swan", SWAN.name)
    press(button(page, "Play the show"))
    page.locator("#show-theatre").tap()
    for key in ("ArrowRight", "PageDown", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator(".show-line")).to_have_text(SWAN.story.segments[2].text)
    moving = "document.getAnimations().flatMap((each) => each.effect.getKeyframes().flatMap(Object.keys))"
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert {"transform"} <= set(page.evaluate(moving)) - timing <= {"transform", "translate", "opacity"}
    page.keyboard.press("Escape")
    expect(button(page, "Play the show")).to_be_focused()


def test_a_story_finished_by_keyboard_is_read_aloud_pictured_pasted_and_played_as_an_adventure(visitor):
    page = visitor.open("/", speech=True, permissions=["clipboard-read", "clipboard-write"])
    press(link(page, "Settings"))
    page.get_by_role("switch", name="Faster computer players").press("Space")
    press(link(page, "Home"))
    press(page.get_by_role("button", name="Quick play"))
    play_until(page, "#do-onward", use=press)
    story = page.locator(".prose").inner_text()
    page.go_back()
    press(page.get_by_role("link", name="Storybook"))
    press(page.locator(".storybook-tile a"))
    title = page.locator(".storybook-page h1").inner_text()

    page.evaluate("window.hurry = true")
    press(button(page, "Read aloud"))
    page.wait_for_function("(story) => spoken.join(' ') === story", arg=f"{title} {story}")
    expect(button(page, "Read aloud")).to_be_focused()

    name, png = saved_picture(page)
    assert name.endswith(".png") and png.startswith(b"\x89PNG")
    assert struct.unpack(">I", png[16:20]) == (1080,)
    assert ink_in(page, png)["inside"] > 5000

    press(button(page, "Blog"))
    press(button(page, "Copy"))
    expect(page.locator("#toast")).to_contain_text("Copied")
    snippet = page.evaluate("navigator.clipboard.readText()")
    page.keyboard.press("Escape")
    blog = visitor.device(size=NARROW).new_page()
    blog.set_content(BLOG.replace("{}", snippet))
    expect(blog.locator("figure p")).to_have_text([title, story])
    assert blog.evaluate("document.documentElement.scrollWidth") <= NARROW[0]
    assert axe_violations(blog) == []

    press(link(page, "Play this story in -U-"))
    press(button(page, "Start the campaign"))
    press(button(page, "Show the secrets"))
    press(page.get_by_role("button", name="Beginning"))
    beginning = page.locator("textarea").first.input_value()
    assert beginning and story.startswith(beginning)
    page.go_back()
    expect(page.locator(".storybook-page h1")).to_have_text(title)
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.includes(':campaign:')).length") == 1
