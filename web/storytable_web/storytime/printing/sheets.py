"""Printed cards, their backs, and the sheets that hold them. Their classes are in printing.css."""

from typing import Literal

import htpy as h
from htpy import Element, Node

from storytable.storytime import Card, Kind, card_parts
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.widgets.controls import icon
from storytable_web.kit.widgets.pictures import backdrop, sticker
from storytable_web.storytime.cards import SYMBOLS
from storytable_web.storytime.printing.layout import (
    ACROSS,
    DOWN,
    HEIGHT,
    MARK_OF_PLOT,
    MOST_PICTURED,
    WIDTH,
    cut_marks,
    foot_for,
    mirrored,
    size_for,
)
from storytable_web.storytime.printing.plots import PlotCard, PlotSegment

# A card with no text is one to write on.
Piece = Card | PlotCard | PlotSegment | Literal["rules"]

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


def _piece(look: str, *inside: Node) -> Element:
    return h.div(class_=f"print-card {look}")[h.div[inside]]


def _head(symbol: str, label: str, picture: Node = None) -> Element:
    return h.div(class_="print-head")[icon(symbol), label, picture]


def _foot(text: Node) -> Element:
    return h.div(class_="print-foot", dir="auto")[text]


def _rules(title: str, lines: tuple[tuple[str, str], ...]) -> Element:
    text = h.div(class_="print-text")[[h.p[h.b[first], " ", rest] for first, rest in lines]]
    return _piece("print-rules", _head("book-open", title), text, _foot(_CREDIT))


def _star_line(card: Card) -> Node:
    """On paper, whoever reads the story out has to name the star."""
    if card.mentions_star:
        return [icon("star"), " is the story’s first Filler"]
    return (
        card.kind is Kind.FILLER
        and card.short
        and h.span(class_=f"print-short size-{foot_for(card.short)[0]}")[icon("star"), " ", card.short]
    )


def _title_card(plot: PlotCard, deck_name: str, language: str) -> Element:
    title, picture, scenery = plot.title_card
    size = max(size_for(title, True, 12), 1)
    return _piece(
        "print-title",
        _head("book-open", f"Plot {plot.number}"),
        h.div(class_="print-scene")[backdrop(scenery), sticker(picture)],
        h.div(class_=f"print-text size-{size}", dir="auto", lang=language)[title],
        h.p[plot.how_to_play],
        _foot(deck_name),
    )


def _front(piece: Piece, deck_name: str, language: str) -> Element:
    if isinstance(piece, str):
        return _rules("StoryTime rules", _RULES)
    if isinstance(piece, PlotCard):
        return _title_card(piece, deck_name, language)
    mark = None
    if isinstance(piece, PlotSegment):
        number, piece = piece
        mark = h.div(class_="print-plot")[h.b[number], h.span(dir="auto", lang=language)[piece.plot]]
    taken = foot_for(piece.short)[1] + (MARK_OF_PLOT if mark else 0)
    picture = sticker(piece.picture) if len(piece.text) <= MOST_PICTURED and not taken else None
    if piece.text:
        parts = card_parts(piece, None, language)
        # The star's symbol is as wide as a W.
        size = size_for(
            "".join([f"W{part.text}" if part.mention else part.text for part in parts]), bool(picture), taken
        )
        words = [
            h.b(class_="print-star")[icon("star"), part.text.strip("★")] if part.mention else part.text
            for part in parts
        ]
        text = h.div(class_=f"print-text size-{size}", dir="auto", lang=language)[words]
    else:
        text = h.div(class_="print-text print-lines")[[h.i for _ in range(5)]]
    head = _head(SYMBOLS[piece.kind], piece.kind.label, mark and sticker(piece.picture))
    return _piece(piece.kind, head, mark, picture, text, _foot(_star_line(piece) or deck_name))


@region
def fronts(sheet: tuple[Piece, ...], deck_name: str, language: str) -> Element:
    box = f"0 0 {ACROSS * WIDTH} {DOWN * HEIGHT}"
    marks = h.svg(class_="print-marks", viewBox=box, aria_hidden="true")[h.path(d=cut_marks())]
    return h.div(class_="print-grid")[[_front(piece, deck_name, language) for piece in sheet], marks]


def _back(piece: Piece | None) -> Element:
    if piece is None:
        return h.div
    if isinstance(piece, str):
        return _rules("Other ways to play", _VARIANTS)
    if isinstance(piece, PlotCard):
        return _piece("print-back", h.span[piece.number], h.b["Plot"])
    # The same for every card and deck, so that decks can be mixed and hands stay secret.
    return _piece("print-back", h.span[icon("book-open")], h.b["StoryTime"])


@region
def backs(sheet: tuple[Piece, ...]) -> Element:
    """With no cut marks: the cuts are made from the front, and the two sides never meet exactly."""
    return h.div(class_="print-grid")[[_back(piece) for piece in mirrored(sheet)]]
