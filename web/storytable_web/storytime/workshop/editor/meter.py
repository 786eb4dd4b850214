"""The balance meter: what a deck has, what to write next, and how many can play with it."""

import htpy as h
from htpy import Element, Node

from storytable.storytime import Kind
from storytable.storytime.balance import Balance, too_few_for_two
from storytable.words import counted
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets.controls import button, icon, note, row
from storytable_web.storytime.cards import SYMBOLS
from storytable_web.storytime.workshop.editor import update, update_list
from storytable_web.storytime.workshop.editor.model import Editor, Only


@region
def _bar(look: str, symbol: str, label: str, has: int, goal: int) -> Element:
    return h.li(class_=look)[
        h.span[icon(symbol), label],
        h.progress(value=min(has, goal), max=goal or 1, aria_hidden="true"),
        h.span[h.b[f"{has:,}"], f" of {goal:,}"],
    ]


def _players(editor: Editor) -> str:
    if unplayable := editor.advice.unplayable:
        need = too_few_for_two(editor.deck.cards) or unplayable
        mixed = "Until then, Play shuffles it in with another deck."
        return f"It cannot be played alone yet. {need} {mixed}" if editor.deck.cards else ""
    return (
        editor.trial.summary if editor.trial and editor.trial.done else "Trying the deck in simulated games…"
    )


@region
def _meter(balance: Balance, players: str, no_star: str | None, to_check: int, own: bool) -> Element:
    wanted = max(Kind, key=lambda kind: balance.to_add[kind])
    write = button(
        f"Write {wanted.a_label}", tap(update.write_next, wanted), "pen-line", look="chip", id="next"
    )
    check = tap(update_list.show_only, Only.TO_CHECK)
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
        no_star and h.p(class_="workshop-players")[icon("star"), h.span[no_star]],
        row(
            own and balance.to_add[wanted] > 0 and write,
            to_check > 0 and button(f"Check {counted(to_check, 'card')}", check, "lightbulb", look="chip"),
        ),
    ]


def meter(editor: Editor) -> Node:
    return _meter(
        editor.advice.balance,
        _players(editor),
        editor.advice.no_star,
        len(editor.advice.warnings),
        editor.own,
    )
