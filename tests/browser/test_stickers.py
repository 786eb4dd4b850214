"""The drawings reach the page and the canvas where that is hardest: in a sandboxed frame."""

from browser.harness import run_python, wait_until_ready
from browser.serving import blog_post
from storytable_web.kit.widgets.pictures import sticker

DRAW = """
import storytable_bridge
from storytable_web.browser import _Canvas
inner = storytable_bridge.newCanvas()
canvas = _Canvas(inner)
canvas.resize(200, 100)
canvas.backdrop("orbit", 100, 0, 100, 100)
canvas.picture("🦢🚨", 0, 0, 80)
canvas.picture("drawing-11000fcd-end", 100, 40, 60)
canvas.box(190, 0, 10, 10, 0, "#010203")
inner.share("swan.png")
"""
# In place of saving the PNG, which a sandbox forbids, note the colours of five of its pixels.
NOTE_PIXELS = """HTMLCanvasElement.prototype.toBlob = function () {
    const at = ([x, y]) => [...this.getContext("2d").getImageData(x, y, 1, 1).data];
    window.pixels = [[40, 48], [95, 5], [150, 5], [195, 5], [130, 70]].map(at);
}"""
LOOKS = """(html) => {
    document.body.insertAdjacentHTML("beforeend", html);
    const subject = document.body.lastElementChild;
    return [subject, subject.firstChild].map((each) =>
        [getComputedStyle(each).backgroundImage.slice(0, 15), getComputedStyle(each, "::before").content]);
}"""


def test_a_sandboxed_frame_shows_stickers_and_draws_them_on_a_canvas(visitor, tmp_path):
    host = blog_post(tmp_path, f"{visitor.url}index.html", sandbox="allow-scripts")
    try:
        visitor.origins.append(host.origin)
        context = visitor.device()
        context.add_init_script(NOTE_PIXELS)
        page = context.new_page()
        page.goto(host.url)
        frame = wait_until_ready(page.frames[1])
        frame.locator("html[data-pictures]").wait_for(state="attached")
        never_shipped = "👍🏿"
        assert frame.evaluate(LOOKS, str(sticker(f"🦢{never_shipped}"))) == [
            ['url("data:image', "none"],
            ["none", f'"{never_shipped}"'],
        ]
        run_python(frame, DRAW)
        swan, nothing, sky, box, red = frame.wait_for_function("() => window.pixels").json_value()
        assert (swan, nothing, box) == ([255, 255, 255, 255], [0, 0, 0, 0], [1, 2, 3, 255])
        assert sky[3] == 255 and max(sky[:3]) < 100
        assert red == [229, 56, 59, 255]
        frame.evaluate("location.hash = '/storytime/together'")
        frame.locator("#do-pick-0").click()
        frame.get_by_role("button", name="Our own words").click()
        frame.locator("drawing-pad:defined").click()
        frame.locator("drawing-pad > svg > path").wait_for(state="attached")
        visitor.excuse("Blocked autofocusing")
    finally:
        host.stop()
