"""The balance meter: what a deck has, what to write next, and how many can play with it."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable.storytime import Kind
from storytable.words import counted
from storytable_web.kit.legacy import say
from storytable_web.kit.widgets import button, icon, note
from storytable_web.storytime.cards import SYMBOLS
from storytable_web.storytime.workshop.bench import TO_CHECK, Bench


@lru_cache(maxsize=16)
def _bar(look: str, symbol: str, label: str, has: int, goal: int) -> Markup:
    return Markup(
        h.li(class_=look)[
            h.span[icon(symbol), label],
            h.progress(value=min(has, goal), max=goal or 1, aria_hidden="true"),
            h.span[h.b[f"{has:,}"], f" of {goal:,}"],
        ]
    )


def _players(bench: Bench) -> str:
    if bench.study.unplayable:
        mixed = "Shuffle these cards in with another deck when you set up a game."
        return f"{mixed} It cannot be played alone yet. {bench.study.unplayable}" if bench.deck.cards else ""
    return bench.trial.summary if bench.trial and bench.trial.done else "Trying the deck in simulated games…"


def meter(bench: Bench) -> Node:
    balance, to_check = bench.study.balance, len(bench.study.warnings)
    wanted = max(Kind, key=lambda kind: balance.to_add[kind])
    players = _players(bench)
    return h.section(class_="panel workshop-meter")[
        h.header[h.h2["Balance"], h.small(class_="dim")["1 Stage : 2 Bridges : 1 End : 2 Fillers"]],
        h.ul[
            [
                _bar(kind, SYMBOLS[kind], f"{kind.label}s", balance.counts[kind], balance.goal[kind])
                for kind in Kind
            ],
            _bar(
                "blanks",
                "text-cursor-input",
                "Blanks",
                balance.blanks,
                balance.blanks + balance.blanks_to_add,
            ),
        ],
        note(h.b[balance.advice], *(("check", "good") if balance.balanced else ("scale", ""))),
        players and h.p(class_="workshop-players")[icon("users"), h.span[players]],
        h.div(class_="row")[
            button(f"Write {wanted.a_label}", say("write-next", wanted), "pen-line", look="chip", id="next")
            if bench.own and balance.to_add[wanted]
            else None,
            button(f"Check {counted(to_check, 'card')}", say("show", TO_CHECK), "lightbulb", look="chip")
            if to_check
            else None,
        ],
    ]
