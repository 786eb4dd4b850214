"""A cold start, side by side with a stock PyScript page on the same runtime."""

import gzip
import shutil
import tempfile
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from browser.harness import LOCALE, TABLET, wait_until_ready
from browser.serving import Server
from sitebuild.tools import NPM

_STOCK = """<!doctype html>
<html lang="en" data-state="loading">
<meta charset="utf-8">
<title>Hello</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.append("Hello, world")
document.documentElement.dataset.state = "ready"
</script>
"""

WATCH = """window.whenReady = new Promise((resolve) => new MutationObserver(() => {
    if (document.documentElement.dataset.state === "ready") resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-state"] }))"""

# The home screen can be used once it is painted and boot.js, which is deferred, is listening.
_TIMES = """async () => {
    const ready = await whenReady;
    const painted = performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? ready;
    const listening = performance.getEntriesByType("navigation")[0].domContentLoadedEventStart;
    const asked = performance.getEntriesByType("resource").filter((each) => each.startTime <= ready);
    return [ready, Math.max(painted, listening), asked.map((each) => each.name)];
}"""


class Start(NamedTuple):
    ready: float
    usable: float
    transfer: int


def gzipped_size(folder, names):
    return sum(len(gzip.compress((folder / (name or "index.html")).read_bytes(), 6)) for name in set(names))


def _visit(browser, server, locale=LOCALE):
    context = browser.new_context(viewport={"width": TABLET[0], "height": TABLET[1]}, locale=locale)
    context.add_init_script(WATCH)
    page = context.new_page()
    page.wait_for_timeout(1500)  # The last page's process is still closing, and this one's starting.
    page.goto(server.url, wait_until="commit")
    page.evaluate("whenReady")
    ready, usable, asked = wait_until_ready(page).evaluate(_TIMES)
    context.close()
    return ready, usable, ["", *(name.removeprefix(server.url) for name in asked)]


def _start(folder, visits):
    """Means: one start can take half as long again as the next, and a median of those jumps about."""
    ready, usable, names = zip(*visits, strict=True)
    return Start(fmean(ready), fmean(usable), gzipped_size(folder, names[-1]))


def cold_starts(browser, site, rounds):
    """Ours, then stock: interleaved rounds, each in a new profile, after a round to warm up."""
    with tempfile.TemporaryDirectory() as scratch:
        stock = Path(scratch)
        shutil.copytree(NPM / "@pyscript/core/dist", stock / "pyscript")
        shutil.copytree(NPM / "pyodide", stock / "pyodide")
        (stock / "index.html").write_text(_STOCK, encoding="utf-8")
        with Server(site) as ours, Server(stock) as theirs:
            visits = [[_visit(browser, server) for server in (ours, theirs)] for _ in range(rounds + 1)][1:]
        return list(map(_start, (site, stock), zip(*visits, strict=True)))


def in_languages(browser, site, locales, rounds):
    """The same, for a browser that is set to each of these."""
    with Server(site) as server:
        visits = [[_visit(browser, server, locale) for locale in locales] for _ in range(rounds + 1)][1:]
    return [_start(site, taken) for taken in zip(*visits, strict=True)]


def poster_size(browser, site, locale=LOCALE):
    with Server(site) as server:
        page = browser.new_page(locale=locale)
        page.goto(server.url + "embed.html", wait_until="networkidle")
        page.close()
        return gzipped_size(site, server.requests)
