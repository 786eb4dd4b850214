"""Real taps and key presses, timed in the page until the frame that answers them has been painted."""

import tempfile
from statistics import quantiles
from typing import NamedTuple

from browser.autoplay import GAME, NEXT, NO_PAUSES, step
from browser.harness import PATIENCE, run_python, wait_until_ready
from browser.serving import blog_post
from storytable import storytime as st
from storytable_web.storytime.players import YOU
from storytable_web.storytime.same_deal import deal_link
from storytable_web.storytime.storage import SavedGame

# `work` leaves out the wait for the display's next frame, which no page can shorten.
STOPWATCH = """window.timings = [];
for (const type of ["click", "input"]) addEventListener(type, (event) => {
    let answered;
    addEventListener(type, () => (answered = performance.now()), { once: true });
    requestAnimationFrame(() => {
        const drawing = performance.now();
        scheduler.postTask(() => {
            const painted = performance.now();
            timings.push([painted - event.timeStamp, answered - event.timeStamp + painted - drawing]);
        }, { priority: "user-blocking" });
    });
}, true)"""

# A computer player thinks, moves, saves and draws in the one task that ends its pause.
_TIME_COMPUTERS = """{
    const usual = setTimeout;
    window.thoughts = [];
    const timed = (then) => () => {
        const start = performance.now();
        then();
        queueMicrotask(() => thoughts.push(performance.now() - start));
    };
    const pause = (ms) => ms >= 1000 && ms <= 2000;
    window.setTimeout = (then, ms, ...rest) => usual(pause(ms) ? timed(then) : then, ms, ...rest);
}"""

_PLAY_TURNS = f"""async (turns) => {{
    for (let taps = 1; turns; taps++) {{
        const control = document.querySelector("#do-rematch") ?? ({NEXT})();
        turns -= control.matches(".target, #do-skip, #near:has(#do-beg[aria-pressed=true]) .card");
        control.click();
        if (taps % 25 === 0) await new Promise(requestAnimationFrame);
    }}
}}"""


class Taps(NamedTuple):
    """95th percentiles, in milliseconds."""

    paint: float
    work: float


def tap_on(page, control):
    control.click()
    page.wait_for_timeout(60)  # Nobody taps twice in one frame.


def type_in(page, selector, words):
    page.focus(selector)
    page.keyboard.type(words, delay=80)


def table(page):
    for _ in range(80):
        tap_on(page, page.wait_for_function(NEXT, arg=True).as_element())


def referee(page):
    for _ in range(6):
        for message in ("attribute-action", "roll", "roll", "new-check"):
            tap_on(page, page.locator(f"#do-{message}"))
    for _ in range(8):
        tap_on(page, page.locator("#choice-0"))
    type_in(page, "#do-jot", "The bell rang twice more")


def storybook(page):
    for name in ["Older"] * 6 + ["Oldest", "Newest"] * 3 + ["Favourites"] * 6:
        tap_on(page, page.get_by_role("button", name=name, exact=True))
    type_in(page, "#do-search", "the next morning i woke")


def workshop(page):
    page.get_by_text("Trying the deck").wait_for(state="detached", timeout=PATIENCE)
    for _ in range(14):
        tap_on(page, page.locator("#do-turn-next"))
    type_in(page, "#do-search", "the next morn")
    page.fill("#do-search", "")
    for _ in range(2):  # The deck is full, so this makes room.
        page.wait_for_timeout(500)  # A second tap on the same spot would be taken for a double one.
        tap_on(page, page.locator(".workshop-cards .button").first)
    for words in ("a tall goose", "a damp hat"):
        type_in(page, "#new-text", words)
        tap_on(page, page.locator("#add"))


def timed(visitor, use, route, storage):
    context = visitor.device(storage=storage)
    page = visitor.open(route, context)
    page.evaluate(STOPWATCH)
    page.wait_for_timeout(1500)  # People look before they tap.
    use(page)
    timings = page.evaluate("timings")
    context.close()
    return Taps(*[quantiles(each, n=20, method="inclusive")[-1] for each in zip(*timings, strict=True)])


def longest_thought(visitor, sandbox=None):
    """Against an expert and a normal player. A link deals the game, since a sandbox has no storage."""
    players = [YOU, st.Player("Quill", st.Level.EXPERT), st.Player("Blot", st.Level.NORMAL)]
    game = st.new_game(players, st.builtin_deck("everyday"), st.Rules(keep_moving=True))
    address = deal_link(SavedGame(game, ("everyday",)), visitor.url + "index.html")
    context = visitor.device()
    context.add_init_script(NO_PAUSES + _TIME_COMPUTERS)
    page = context.new_page()
    with (
        tempfile.TemporaryDirectory() as folder,
        blog_post(folder, address, sandbox) as blog,
    ):
        visitor.origins.append(blog.origin)
        page.goto(blog.url if sandbox else address)
        frame = page.frames[-1]
        wait_until_ready(frame).get_by_role("button", name="Start the game").click()
        while frame.evaluate("thoughts.length") < 60:
            if not step(frame):
                frame.press("#do-rematch", "Enter")
        longest = max(frame.evaluate("thoughts"))
    context.close()
    return longest


def memory(visitor, storage):
    """Bytes in use, live Python objects and DOM nodes: after 200 turns, and after 1,000 more."""
    context = visitor.device(storage=storage)
    # Chromium keeps each drawing that it has shown as a document, and counts its nodes with the page's.
    context.route("**/pictures-*.css", lambda route: route.fulfill(content_type="text/css", body=""))
    page = visitor.open(GAME, context)
    session = page.context.new_cdp_session(page)
    readings = []
    for turns in (200, 1000):
        page.evaluate(_PLAY_TURNS, turns)
        page.goto(visitor.url + "#/about")
        page.wait_for_timeout(500)
        objects = run_python(page, "import gc\ngc.collect()\nlen(gc.get_objects())")
        session.send("HeapProfiler.collectGarbage")
        python = page.evaluate("storytablePython.then((python) => python._module.HEAP8.length)")
        scripts = session.send("Runtime.getHeapUsage")["usedSize"]
        readings.append((python + scripts, objects, session.send("Memory.getDOMCounters")["nodes"]))
        page.go_back()
    page.context.close()
    return readings
