"""What WebKit prints with a printer's margins left on, as Safari does. Part of `build.py browsers webkit`."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from pypdf import PdfReader

from browser.serving import Server
from browser.test_print_and_play import drawn
from screens import stories
from storytable.storytime import Card, Deck, Kind, dump_deck
from storytable_web.storytime.storybook.routes import booklet

_PRESS_PRINT = """
const until = async (met) => { while (!met()) await new Promise((then) => setTimeout(then, 50)); };
let asked = false;
window.print = () => (asked = true);
await until(() => document.documentElement.dataset.state === "ready");
const button = () => [...document.querySelectorAll("#app button")].find((it) => /^Print/.test(it.innerText));
await until(button);
button().click();
await until(() => asked);
"""
PAPERS = {"iso_a4": (210, 297), "na_letter": (215.9, 279.4)}


def _printed(server, folder, jobs):
    """The pages of each (route, paper, margin)."""
    deck = Deck("Mine", (Card(Kind.BRIDGE, "Same."),) * 18)
    storage = stories.storage_of({f"story-{n}": stories.dealt(n) for n in range(4)})
    storage["storytable:deck:mine"] = dump_deck(deck)
    paths = [str(Path(folder, f"{number}.pdf")) for number in range(len(jobs))]
    plan = [[server.url + "notices.html", f"Object.assign(localStorage, {json.dumps(storage)})", "", 0, ""]]
    for (route, *paper), path in zip(jobs, paths, strict=True):
        plan.append([f"{server.url}#{route}", _PRESS_PRINT, *paper, path])
    subprocess.run(
        ["/usr/bin/python3", "-I", Path(__file__).with_name("webkit_printer.py")],
        input=json.dumps(plan).encode(),
        env=os.environ | {"GTK_PRINT_BACKENDS": "file", "LC_ALL": "C.UTF-8"},
        timeout=280,
        check=True,
    )
    return [PdfReader(path).pages for path in paths]


def _card_size(page):
    """From where the same words fall on the cards of a row, and of a column."""
    places = drawn(page)[1]
    x, y = places[0]
    across = [other - x for other, level in places if abs(level - y) < 0.2 and other - x > 100]
    down = [y - other for level, other in places if abs(level - x) < 0.2 and y - other > 140]
    return min(across) / 2, min(down) / 2


def check(site):
    cards = [("/decks/print/mine", paper, margin) for paper in PAPERS for margin in (6.35, 15)]
    stories_route = booklet([f"story-{n}" for n in range(4)])
    others = [(route, "na_letter", 15) for route in ("/u/print/rules", "/u/print/sheet", stories_route)]
    with Server(site) as server, tempfile.TemporaryDirectory() as folder:
        *sheets, rules, character, folded = _printed(server, folder, cards + others)
    for (_, paper, margin), pages in zip(cards, sheets, strict=True):
        width, height = PAPERS[paper]
        fit = min(1, (width - 2 * margin) / 189, (height - 2 * margin) / 264)
        wide, high = _card_size(pages[0])
        assert abs(wide - 63 * fit) < 0.3 and abs(high - 88 * fit) < 0.4, (paper, margin, wide, high)
        assert len(pages) == 2, (paper, margin, len(pages))
    assert (len(rules), len(character), len(folded)) == (1, 1, 4), (len(rules), len(character), len(folded))
    return "cards print at {:.1f} x {:.1f} mm".format(*_card_size(sheets[0][0]))
