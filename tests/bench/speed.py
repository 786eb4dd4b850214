"""`python3 build.py bench speed`. docs/developers/benchmarks.md has the method."""

import argparse
import os
import platform
from functools import cache

from bench import speed_data as data
from bench import speed_editor, speed_first_hand, speed_start, speed_storybook, speed_taps
from browser.autoplay import GAME
from browser.harness import LOCALE, Visitor, launch
from browser.serving import Server
from sitebuild.languages import codes

REFEREE = "/u/table/one"


@cache
def _cold_starts(visitor):
    """Once in a run: stock's start is the yardstick for taps too, since it slows down with the machine."""
    return speed_start.cold_starts(visitor.browser, visitor.server.folder, rounds=20)


def start(visitor):
    ours, stock = _cold_starts(visitor)
    for name, taken, must, aim in (
        ("Ready", ours.ready, 0.4, 0.25),
        ("Home screen usable", ours.usable, 0.1, None),
    ):
        yield (
            f"{name}, against stock",
            taken / stock.ready,
            must,
            aim,
            f"{taken:.0f} against {stock.ready:.0f} ms",
        )
    yield "Transfer until ready, MB", ours.transfer / 1e6, 4.7, None, f"stock: {stock.transfer / 1e6:.2f}"
    yield (
        "The poster, KB",
        speed_start.poster_size(visitor.browser, visitor.server.folder) / 1e3,
        60,
        None,
        "",
    )


def languages(visitor):
    browser, site = visitor.browser, visitor.server.folder
    english, *others = speed_start.in_languages(browser, site, [LOCALE, *codes()], rounds=40)
    for code, start in zip(codes(), others, strict=True):
        detail = f"{start.ready:.0f} against {english.ready:.0f} ms"
        yield f"Ready, against English: {code}", start.ready / english.ready, 1.05, None, detail
        detail = f"{start.transfer / 1e6:.2f} against {english.transfer / 1e6:.2f} MB"
        yield f"Transfer, against English: {code}", start.transfer / english.transfer, 1.05, None, detail
        yield f"The poster, KB: {code}", speed_start.poster_size(browser, site, code) / 1e3, 60, None, ""


def first_hand(visitor):
    for way, first in speed_first_hand.first_hands(visitor.browser, visitor.server.folder, rounds=3):
        detail = f"{first.shown:.0f} against {first.ready:.0f} ms; {first.transfer / 1e6:.2f} MB"
        yield f"First hand, against ready: {way}", first.shown / first.ready, 0.35, 0.15, detail


def taps(visitor):
    usual, large, library = data.usual(), data.ten_times(), data.library()
    _, stock = _cold_starts(visitor)
    for name, use, route, storage in (
        ("a long game", speed_taps.table, GAME, usual),
        ("2,160 cards and 50 saved games", speed_taps.table, GAME, large),
        ("-U-, 500 journal lines", speed_taps.referee, REFEREE, usual),
        ("-U-, 5,000 journal lines", speed_taps.referee, REFEREE, large),
        ("a storybook of 500", speed_taps.storybook, "/storybook", library),
        ("the workshop, 5,000 cards", speed_taps.workshop, "/decks/open/one", library),
    ):
        paint, work = speed_taps.timed(visitor, use, route, storage)
        detail = f"{paint:.1f} against {stock.ready:.0f} ms; work: {work:.1f}"
        yield f"Tap to paint, against stock's start: {name}", paint / stock.ready, 0.02, 0.006, detail


def editor(visitor):
    _, stock = _cold_starts(visitor)
    keys = []
    for scenes, must, pause_must in ((120, 0.02, 0.05), (2000, 0.06, 0.25)):
        key, tap, pause = speed_editor.measured(visitor, scenes)
        keys.append(key)
        for name, taken, limit in (
            ("Key to paint", key, 0.02),
            ("Tap to paint", tap, must),
            ("Longest task after a pause", pause, pause_must),
        ):
            row = f"{name}, against stock's start: the editor, {scenes:,} scenes"
            yield row, taken / stock.ready, limit, None, f"{taken:.1f} against {stock.ready:.0f} ms"
    yield "A key at 2,000 scenes, against one at 120", keys[1] / keys[0], 1.5, None, ""


def thinking(visitor):
    for name, sandbox in (("in a tab", None), ("in a sandboxed frame", "allow-scripts")):
        yield (
            f"Longest computer's turn, ms: {name}",
            speed_taps.longest_thought(visitor, sandbox),
            100,
            50,
            "",
        )


def memory(visitor):
    early, late = speed_taps.memory(visitor, data.open_hands())
    names = ("bytes in use", "Python's objects", "DOM nodes")
    for name, before, after, must in zip(names, early, late, (1.1, None, 1.1), strict=True):
        yield f"Growth over 1,000 turns: {name}", after / before, must, None, f"{before:,} to {after:,}"


PARTS = {
    part.__name__: part
    for part in (
        start,
        languages,
        first_hand,
        taps,
        editor,
        speed_storybook.opening,
        speed_storybook.show,
        thinking,
        memory,
    )
}


def _verdict(result, must, aim):
    if not must:
        return ""
    if result > must:
        return "MISSED"
    return "aim met" if aim and result <= aim else "met"


def main(site, arguments):
    """1 if a measure is past its limit, or the page reported an error."""
    parser = argparse.ArgumentParser(prog="python3 build.py bench speed")
    parser.add_argument("--only", choices=PARTS, action="append")
    chosen = parser.parse_args(arguments).only or PARTS
    missed = False
    with Server(site) as server, launch(whole=True) as browser:
        visitor = Visitor(browser, server)
        print(
            f"Chromium {browser.version}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n"
        )
        print("| Measure | Result | Must | Aim | Verdict | Detail |\n|---|---|---|---|---|---|")
        for name, result, must, aim, detail in (row for part in chosen for row in PARTS[part](visitor)):
            verdict = _verdict(result, must, aim)
            missed |= verdict == "MISSED"
            print(
                f"| {name} | {result:.3g} | {must or ''} | {aim or ''} | {verdict} | {detail} |", flush=True
            )
        print(*visitor.problems, sep="\n")
    return int(missed or bool(visitor.problems))
