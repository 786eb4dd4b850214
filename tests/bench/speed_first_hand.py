"""A first Quick play over a slow link: when the hand shows, and when Python answers."""

import gzip
from functools import cache
from statistics import median
from typing import NamedTuple

from bench.speed_start import WATCH, gzipped_size
from browser.harness import LOCALE, TABLET
from browser.serving import Server

LINK = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8}
# Where a visit begins, the button to press there, and whether the clock starts only then.
WAYS = {
    "from the home screen": ("", "#do-quick", False),
    "by a link": ("#/storytime/quick", "", False),
    "from the poster": ("embed.html", "#play", True),
}

# A task that is set in an animation frame runs once that frame is painted.
_WATCH_HAND = """window.whenDealt = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!document.querySelector("#app:not([hidden]) #hand .card")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["hidden"] }))"""

_TIMES = """async ([button, fromPress]) => {
    if (button) await new Promise(requestAnimationFrame);
    const start = fromPress ? performance.now() : 0;
    if (button) document.querySelector(button).click();
    const [dealt, ready] = [await whenDealt, await whenReady];
    const asked = performance.getEntriesByType("resource").filter((each) => each.startTime <= ready);
    return [dealt - start, ready - start, asked.map((each) => each.name)];
}"""


class FirstHand(NamedTuple):
    shown: float
    ready: float
    transfer: int


def _compressing(server):
    """As a real host does."""
    packed = cache(lambda name: gzip.compress((server.folder / name).read_bytes(), 6))

    def answer(name, handler):
        name = name or "index.html"
        handler.send_response(200)
        handler.send_header("Content-Type", handler.guess_type(name))
        handler.send_header("Content-Encoding", "gzip")
        handler.send_header("Content-Length", len(packed(name)))
        handler.end_headers()
        handler.wfile.write(packed(name))
        return True

    server.before = answer


def _visit(browser, server, address, button, from_press):
    context = browser.new_context(viewport={"width": TABLET[0], "height": TABLET[1]}, locale=LOCALE)
    context.add_init_script(f"{WATCH};{_WATCH_HAND}")
    page = context.new_page()
    session = context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", LINK)
    page.wait_for_timeout(1500)  # The last page's process is still closing, and this one's starting.
    page.goto(server.url + address, wait_until="networkidle" if from_press else "domcontentloaded")
    shown, ready, asked = page.evaluate(_TIMES, [button, from_press])
    context.close()
    return shown, ready, ["", *(name.removeprefix(server.url) for name in asked)]


def first_hands(browser, site, rounds):
    """For each way in, medians of its rounds, each in a new profile, after a visit to warm up."""
    with Server(site) as server:
        _compressing(server)
        _visit(browser, server, *WAYS["by a link"])
        for name, way in WAYS.items():
            shown, ready, asked = zip(*[_visit(browser, server, *way) for _ in range(rounds)], strict=True)
            yield name, FirstHand(median(shown), median(ready), gzipped_size(site, asked[-1]))
