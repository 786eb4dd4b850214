"""`python3 build.py bench speed`. docs/benchmarks.md has the method."""

import argparse
import os
import platform

from bench import speed_data as data
from bench import speed_first_hand, speed_start, speed_storybook, speed_taps
from browser.autoplay import GAME
from browser.harness import Visitor, launch
from browser.serving import Server

REFEREE = "/u/table/one"


def start(visitor):
    ours, stock = speed_start.cold_starts(visitor.browser, visitor.server.folder, rounds=5)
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
    yield "Transfer until ready, MB", ours.transfer / 1e6, 4.6, None, f"stock: {stock.transfer / 1e6:.2f}"
    yield (
        "The poster, KB",
        speed_start.poster_size(visitor.browser, visitor.server.folder) / 1e3,
        60,
        None,
        "",
    )


def first_hand(visitor):
    for way, first in speed_first_hand.first_hands(visitor.browser, visitor.server.folder, rounds=3):
        detail = f"{first.shown:.0f} against {first.ready:.0f} ms; {first.transfer / 1e6:.2f} MB"
        yield f"First hand, against ready: {way}", first.shown / first.ready, 0.35, 0.15, detail


def taps(visitor):
    usual, large, library = data.usual(), data.ten_times(), data.library()
    floor = speed_taps.timed(visitor, speed_taps.bare_button)
    yield "Tap to paint, ms: a bare button, with no app", floor.paint, None, None, f"work: {floor.work:.1f}"
    for name, use, route, storage in (
        ("a long game", speed_taps.table, GAME, usual),
        ("2,160 cards and 50 saved games", speed_taps.table, GAME, large),
        ("-U-, 500 journal lines", speed_taps.referee, REFEREE, usual),
        ("-U-, 5,000 journal lines", speed_taps.referee, REFEREE, large),
        ("a storybook of 500", speed_taps.storybook, "/storybook", library),
        ("the workshop, 5,000 cards", speed_taps.workshop, "/decks/open/one", library),
    ):
        paint, work = speed_taps.timed(visitor, use, route, storage)
        yield (
            f"Tap to paint, ms: {name}",
            paint,
            round(3 * floor.paint, 1),
            round(1.5 * floor.paint, 1),
            f"work: {work:.1f}; {paint / floor.paint:.1f} × bare",
        )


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
    for part in (start, first_hand, taps, speed_storybook.opening, speed_storybook.show, thinking, memory)
}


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
            verdict = (
                ""
                if not must
                else "MISSED"
                if result > must
                else "aim met"
                if result <= (aim or 0)
                else "met"
            )
            missed |= verdict == "MISSED"
            print(
                f"| {name} | {result:.3g} | {must or ''} | {aim or ''} | {verdict} | {detail} |", flush=True
            )
        print(*visitor.problems, sep="\n")
    return int(missed or bool(visitor.problems))
