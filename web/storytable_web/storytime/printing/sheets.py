"""Printed cards, their backs, and the sheets that hold them. Their classes are in printing.css."""

from typing import Literal

import htpy as h
from htpy import Element, Node

from storytable.language import tr
from storytable.storytime import Card, Inflection, Kind, card_parts, form_of
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.widgets.controls import icon
from storytable_web.kit.widgets.pictures import backdrop, sticker
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.storytime.cards import SYMBOLS
from storytable_web.storytime.printing.layout import (
    ACROSS,
    DOWN,
    FORM_LABEL,
    HEIGHT,
    MARK_OF_PLOT,
    MOST_PICTURED,
    WIDTH,
    cut_marks,
    foot_for,
    forms_for,
    mirrored,
    size_for,
)
from storytable_web.storytime.printing.plots import PlotCard, PlotSegment

# A card with no text is one to write on.
Piece = Card | PlotCard | PlotSegment | Literal["rules"]

_BALANCED = (Kind.STAGE, Kind.BRIDGE, Kind.END, Kind.FILLER, Kind.BRIDGE, Kind.FILLER)
_RULES = (
    tr_html("<b>Deal</b> 5 cards each. Start every turn by drawing back up to 5. Then do one thing:"),
    tr_html(
        "<b>Play</b> a card. There is one story: a Stage, any Bridges, an End. Start it anywhere; add at "
        "either end. A Filler goes in any blank."
    ),
    tr_html("<b>Buy</b> a card for 1 point, then start your turn again."),
    tr_html("<b>Beg:</b> put a card out of the game, and draw another."),
    tr_html("<b>Skip</b> your turn."),
    tr_html("<b>Score</b> by finishing a story, with no blank open: 1 point for each Filler in it."),
    tr_html("<b>Win</b> with the most points, after one story more than there are players."),
)
_VARIANTS = (
    tr_html("<b>Never Ending Story.</b> Play on until the cards cannot finish a story."),
    tr_html(
        "<b>Revenge.</b> The finisher scores 1 for each Stage, Bridge and End. The next player "
        "loses 1 for each Filler."
    ),
    tr_html(
        "<b>Opposite Day.</b> No Buy, Beg or points. Draw only when no card fits, until one does. "
        "After one story for each player, the fewest cards in hand wins."
    ),
    tr_html("<b>Stuck?</b> Agree that whoever Begs or Skips must Play on their next turn, if a card fits."),
)
_CREDIT = tr("A game by J. R. Anzalone III. Unofficial cards.")
_MOST_RULES = 560  # characters, past which a card of rules needs smaller type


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


def _rules(title: str, lines: tuple[str, ...]) -> Element:
    text = h.div(class_="print-text")[[h.p[line] for line in lines]]
    look = "print-rules print-wordy" if sum(map(len, lines)) > _MOST_RULES else "print-rules"
    return _piece(look, _head("book-open", title), text, _foot(_CREDIT))


def _star_line(card: Card, language: str) -> Node:
    """On paper, whoever reads the story out has to name the star."""
    if card.mentions_star:
        return tr_html("{star} is the story’s first Filler", star=icon("star"))
    return (
        card.kind is Kind.FILLER
        and card.short
        and h.span(class_=f"print-short size-{foot_for(card.short)[0]}", lang=language)[
            icon("star"), " ", card.short
        ]
    )


def _title_card(plot: PlotCard, deck_name: str, language: str) -> Element:
    title, picture, scenery = plot.title_card
    size = max(size_for(title, True, 12), 1)
    return _piece(
        "print-title",
        _head("book-open", tr("Plot {number}", number=plot.number)),
        h.div(class_="print-scene")[backdrop(scenery), sticker(picture)],
        h.div(class_=f"print-text size-{size}", dir="auto", lang=language)[title],
        h.p[plot.how_to_play],
        _foot(deck_name),
    )


def _text(card: Card, language: str, with_forms: bool, pictured: bool, taken: float) -> Element:
    """In a deck `with_forms`, each blank and star names the one that it asks for."""
    words, measured = list[Node](), ""
    for part in card_parts(card, None, language):
        words.append(
            h.b(class_="print-star")[icon("star"), part.text.strip("★")] if part.mention else part.text
        )
        # The star's symbol is as wide as a W, and stays on one line with all of its name.
        measured += "W" + part.text.replace(" ", "i") if part.mention else part.text
        gap = part.mention or part.blank is not None
        if with_forms and gap and (name := form_of(part.form, language).name):
            words.append(h.small(class_="print-form")[name])
            measured += "n" * (len(name) // 2 + 1)  # Its type is half the size.
    size = size_for(measured, pictured, taken)
    return h.div(class_=f"print-text size-{size}", dir="auto", lang=language)[words]


def _form_label(code: str, language: str) -> Node:
    form = form_of(code, language)
    return (
        form.name
        and h.div(class_="print-label", lang=language)[
            h.small(class_="print-form")[form.name], " ", form.question
        ]
    )


def _other_forms(forms: list[Inflection], language: str) -> tuple[Element, float]:
    """With the room that they take from the Filler's own text."""
    lines = [line for each in forms for line in (each.text, each.short and f"W {each.short}") if line]
    size, height = forms_for(lines, len(forms))
    listing = [
        [_form_label(each.form, language), h.p[each.text], each.short and h.p[icon("star"), " ", each.short]]
        for each in forms
    ]
    return h.div(class_=f"print-forms size-{size}", dir="auto", lang=language)[listing], height + FORM_LABEL


def _front(piece: Piece, deck_name: str, language: str, asked: tuple[str, ...]) -> Element:
    if isinstance(piece, str):
        return _rules(tr("StoryTime rules"), _RULES)
    if isinstance(piece, PlotCard):
        return _title_card(piece, deck_name, language)
    mark = None
    if isinstance(piece, PlotSegment):
        number, piece = piece
        mark = h.div(class_="print-plot")[h.b[number], h.span(dir="auto", lang=language)[piece.plot]]
    forms = [each for each in map(piece.in_form, asked) if each.text]
    others, for_forms = _other_forms(forms, language) if forms else (None, 0)
    taken = foot_for(piece.short)[1] + (MARK_OF_PLOT if mark else 0) + for_forms
    picture = sticker(piece.picture) if len(piece.text) <= MOST_PICTURED and not taken else None
    if piece.text:
        text = _text(piece, language, bool(asked), bool(picture), taken)
    else:
        text = h.div(class_="print-text print-lines")[[h.i for _ in range(5)]]
    head = _head(SYMBOLS[piece.kind], piece.kind.label, (mark or others) and sticker(piece.picture))
    star = _foot(_star_line(piece, language) or deck_name)
    if others:  # The short name stays with the text that it shortens.
        return _piece(piece.kind, head, _form_label("", language), text, bool(piece.short) and star, others)
    return _piece(piece.kind, head, mark, picture, text, star)


@region
def fronts(sheet: tuple[Piece, ...], deck_name: str, language: str, asked: tuple[str, ...]) -> Element:
    """`asked` are the forms that the deck's Segments ask for."""
    box = f"0 0 {ACROSS * WIDTH} {DOWN * HEIGHT}"
    marks = h.svg(class_="print-marks", viewBox=box, aria_hidden="true")[h.path(d=cut_marks())]
    return h.div(class_="print-grid")[[_front(piece, deck_name, language, asked) for piece in sheet], marks]


def _back(piece: Piece | None) -> Element:
    if piece is None:
        return h.div
    if isinstance(piece, str):
        return _rules(tr("Other ways to play"), _VARIANTS)
    if isinstance(piece, PlotCard):
        return _piece("print-back", h.span[piece.number], h.b[tr("Plot")])
    # The same for every card and deck, so that decks can be mixed and hands stay secret.
    return _piece("print-back", h.span[icon("book-open")], h.b["StoryTime"])


@region
def backs(sheet: tuple[Piece, ...]) -> Element:
    """With no cut marks: the cuts are made from the front, and the two sides never meet exactly."""
    return h.div(class_="print-grid")[[_back(piece) for piece in mirrored(sheet)]]
