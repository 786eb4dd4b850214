"""Drives the built site in Chromium. The fixtures use this, and so can a script:

with session("dist") as visitor:
    page = visitor.open("/storytime/new", size=PHONE, touch=True)
    page.screenshot(path="setup.png")
"""

import json
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from browser.serving import Server
from sitebuild import chromium
from sitebuild.tools import NPM, text

TABLET, UPRIGHT, PHONE, NARROW = (1180, 820), (820, 1180), (390, 844), (320, 640)
PATIENCE = 60_000
LOCALE = "en-US"  # Whatever this machine speaks.
# The width of the page, or of the screen that scrolls inside it.
WIDEST = "Math.max(...[...document.querySelectorAll('html, .screen')].map((box) => box.scrollWidth))"

_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation",
    (event) => console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`))"""

# `spoken` lists the parts so far. A part lasts until `finishSpeaking()`, or not at all once `hurry` is set.
_FAKE_SPEECH = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
let speaking = null;
window.finishSpeaking = () => { const last = speaking; speaking = null; last?.onend(); };
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => [{ name: "Fake", lang: "en-GB", localService: true, default: true }],
    cancel() { speaking = null; },
    speak(utterance) {
        spoken.push(utterance.text);
        speaking = utterance;
        setTimeout(() => { utterance.onstart(); if (window.hurry) finishSpeaking(); });
    },
} });
"""


@contextmanager
def launch(whole=False):
    expect.set_options(timeout=15_000)
    chromium.provide()
    with sync_playwright() as playwright:
        yield start_chromium(playwright.chromium, whole=whole)


def start_chromium(browser_type, *arguments, whole=False):
    """`whole` is the browser as people have it, for benchmarks and cookie settings."""
    program = chromium.find(whole)
    return browser_type.launch(
        executable_path=program,
        channel="chromium" if whole and not program else None,
        args=[*chromium.QUIET, *arguments, *([] if whole else [chromium.UNOPTIMISED])],
    )


def wait_until_ready(page):
    """Also takes a frame. Use it after `page.reload()`."""
    settled = page.locator("html:is([data-state=ready], [data-state=failed])")
    assert settled.get_attribute("data-state", timeout=PATIENCE) == "ready"
    return page


def run_python(page, source):
    """Run Python in the page's own interpreter, and give the value of its last expression."""
    script = """async (source) => {
        const python = await storytablePython;
        return python.runPython(source, { globals: python.toPy({ __name__: "in the page" }) });
    }"""
    return page.evaluate(script, source)


def axe_violations(page):
    """What breaks WCAG 2.2 A or AA, one line each."""
    expect(page.locator("[data-settling]")).to_have_count(0)
    if not page.evaluate("'axe' in window"):
        page.evaluate(text(NPM / "axe-core/axe.min.js"))
    return page.evaluate("""async () => {
        const ending = document.getAnimations().filter((a) => isFinite(a.effect.getComputedTiming().endTime));
        await Promise.allSettled(ending.map((each) => each.finished));
        const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
        const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
        return violations.flatMap((v) => v.nodes.map((n) => `${v.id}: ${n.target}: ${n.failureSummary}`));
    }""")


def _fill_storage(context, origin, storage):
    """Playwright's `storage_state` closes its page at once, and so sometimes loses the last writes."""
    writer, reader = pages = context.new_page(), context.new_page()
    for page in pages:
        page.route("**", lambda route: route.fulfill(content_type="text/html", body=""))
        page.goto(origin)
    writer.evaluate("(json) => void Object.assign(localStorage, JSON.parse(json))", json.dumps(storage))
    reader.wait_for_function("(count) => localStorage.length === count", arg=len(storage), polling=10)
    for page in pages:
        page.close()


class Visitor:
    """Opens pages, and notes in `problems` each error, policy violation and request to another origin."""

    def __init__(self, browser, server):
        self.browser, self.server, self.url = browser, server, server.url
        self.origins = [server.origin]
        self.problems = []
        self._contexts = []

    def device(self, size=TABLET, touch=False, storage=None, speech=False, offline=False, **options):
        """A new browser profile. `storage` fills localStorage; `offline` lets the service worker install."""
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]}, has_touch=touch, **{"locale": LOCALE} | options
        )
        self._contexts.append(context)
        context.set_default_timeout(20_000)
        if storage:
            _fill_storage(context, self.server.origin, storage)
        context.add_init_script(_REPORT_VIOLATIONS)
        if speech:
            context.add_init_script(_FAKE_SPEECH)
        if not offline:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        context.on("weberror", lambda failure: self.problems.append(f"Page error: {failure.error.stack}"))
        context.on("console", self._logged)
        context.on("request", self._requested)
        return context

    def open(self, route="/", context=None, wait=True, **device):
        """A page at a route, on a new device unless `context` names one, as for a second tab."""
        page = (context or self.device(**device)).new_page()
        page.goto(self.url + ("" if route == "/" else f"#{route}"), wait_until="domcontentloaded")
        return wait_until_ready(page) if wait else page

    def _logged(self, message):
        # Pyodide sends Python's stderr, and so every traceback, to console.warn.
        if message.type == "error" or (message.type == "warning" and "pyodide" in message.location["url"]):
            self.problems.append(message.text)

    def _requested(self, request):
        if not request.url.startswith((*(f"{origin}/" for origin in self.origins), "blob:", "data:")):
            self.problems.append(f"Request to another origin: {request.url}")

    def excuse(self, *phrases):
        """Forget the problems that a test brought about on purpose."""
        self.problems[:] = [each for each in self.problems if not any(part in each for part in phrases)]

    def close(self):
        for context in self._contexts:
            context.close()


@contextmanager
def playground(browser, site, script=None, **device):
    """A visitor, and one page with playground.py's screen, to serve a whole file of tests."""
    here = Path(__file__).parent
    with Server(site) as server:
        visitor = Visitor(browser, server)
        context = visitor.device(permissions=["clipboard-read", "clipboard-write"], **device)
        if script:
            context.add_init_script(path=here / script)
        page = visitor.open(context=context)
        while not run_python(page, "import storytable_bridge; storytable_bridge.loaded('picker')"):
            page.wait_for_timeout(50)
        run_python(page, text(here / "playground.py"))
        yield visitor, page
        visitor.close()


def stored(page):
    """All of localStorage."""
    return json.loads(page.evaluate("JSON.stringify(localStorage)"))


@contextmanager
def session(folder):
    """For scripts. Prints the problems at the end."""
    with Server(folder) as server, launch() as browser:
        visitor = Visitor(browser, server)
        try:
            yield visitor
        finally:
            print(*visitor.problems, sep="\n", end="\n" if visitor.problems else "")
            visitor.close()
