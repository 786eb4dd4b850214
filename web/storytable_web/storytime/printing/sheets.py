"""Printed cards, their backs, and the sheets that hold them. Their classes are in printing.css."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable.storytime import Card, Kind
from storytable_web.kit.widgets import icon
from storytable_web.storytime.cards import SYMBOLS
from storytable_web.storytime.printing.layout import (
    ACROSS,
    DOWN,
    HEIGHT,
    WIDTH,
    cut_marks,
    mirrored,
    size_for,
)

# A card with no text is one to write on.
Piece = Card | Literal["rules"]

_BALANCED = (Kind.STAGE, Kind.BRIDGE, Kind.END, Kind.FILLER, Kind.BRIDGE, Kind.FILLER)
_RULES = (
    ("Deal", "5 cards each. Start every turn by drawing back up to 5. Then do one thing:"),
    ("Play", "a card. There is one story: a Stage, any Bridges, an End. Start it anywhere; add at "
     "either end. A Filler goes in any blank."),
    ("Buy", "a card for 1 point, then start your turn again."),
    ("Beg:", "put a card out of the game, and draw another."),
    ("Skip", "your turn."),
    ("Score", "by finishing a story, with no blank open: 1 point for each Filler in it."),
    ("Win", "with the most points, after one story more than there are players."),
)  # fmt: skip
_VARIANTS = (
    ("Never Ending Story.", "Play on until the cards cannot finish a story."),
    ("Revenge.", "The finisher scores 1 for each Stage, Bridge and End. The next player "
     "loses 1 for each Filler."),
    ("Opposite Day.", "No Buy, Beg or points. Draw only when no card fits, until one does. After one story "
     "for each player, the fewest cards in hand wins."),
    ("Stuck?", "Agree that whoever Begs or Skips must Play on their next turn, if a card fits."),
)  # fmt: skip
_CREDIT = "A game by J. R. Anzalone III. Unofficial cards."


def textless(count: int) -> list[Card]:
    """In the proportions of a balanced deck."""
    kinds = [_BALANCED[at % len(_BALANCED)] for at in range(count)]
    return [Card(kind, "") for kind in sorted(kinds, key=list(Kind).index)]


def _piece(look: str, *inside: Node) -> Markup:
    return Markup(h.div(class_=f"print-card {look}")[h.div[inside]])


@cache
def _head(symbol: str, label: str) -> Markup:
    return Markup(h.div(class_="print-head")[icon(symbol), label])


def _foot(text: str) -> Node:
    return h.div(class_="print-foot", dir="auto")[text]


@cache
def _rules(title: str, lines: tuple[tuple[str, str], ...]) -> Markup:
    text = h.div(class_="print-text")[[h.p[h.b[first], " ", rest] for first, rest in lines]]
    return _piece("print-rules", _head("book-open", title), text, _foot(_CREDIT))


@lru_cache(maxsize=1024)
def _front(piece: Piece, deck_name: str) -> Markup:
    if isinstance(piece, str):
        return _rules("StoryTime rules", _RULES)
    if piece.text:
        text = h.div(class_=f"print-text size-{size_for(piece.text)}", dir="auto")[piece.text]
    else:
        text = h.div(class_="print-text print-lines")[[h.i for _ in range(5)]]
    return _piece(piece.kind, _head(SYMBOLS[piece.kind], piece.kind.label), text, _foot(deck_name))


@cache
def _back() -> Markup:
    # The same for every card and deck, so that decks can be mixed and hands stay secret.
    return _piece("print-back", h.span[icon("book-open")], h.b["StoryTime"])


@cache
def _marks() -> Markup:
    return Markup(
        '<svg class="print-marks" viewBox="0 0 {} {}" aria-hidden="true"><path d="{}"/></svg>'
    ).format(ACROSS * WIDTH, DOWN * HEIGHT, cut_marks())


def _grid(pieces: Sequence[Markup]) -> Markup:
    return Markup(f'<div class="print-grid">{"".join(pieces)}</div>')


def fronts(sheet: Sequence[Piece], deck_name: str) -> Markup:
    return _grid([*[_front(piece, deck_name) for piece in sheet], _marks()])


def backs(sheet: Sequence[Piece]) -> Markup:
    """With no cut marks: the cuts are made from the front, and the two sides never meet exactly."""
    gap = Markup("<div></div>")
    return _grid(
        [
            gap if piece is None else _rules("Other ways to play", _VARIANTS) if piece == "rules" else _back()
            for piece in mirrored(sheet)
        ]
    )
