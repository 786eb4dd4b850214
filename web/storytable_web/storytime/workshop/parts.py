"""What several of the workshop's screens draw."""

from collections.abc import Iterable, Mapping

import htpy as h
from htpy import Element, Node

from storytable.covers import COLOUR_SCHEMES, Cover
from storytable.language import tr
from storytable.storytime import Card, Kind, TitleCard, card_parts
from storytable_web.kit.widgets.controls import icon
from storytable_web.kit.widgets.paging import steps_through
from storytable_web.kit.widgets.pictures import backdrop, sticker
from storytable_web.storytime.cards import SYMBOLS, face, words

PAINT = 40  # milliseconds: long enough for a page to be painted, before slow work keeps Python busy
_CLOTHS = 6
CARD_STEPS = steps_through(tr("Cards"))


def kind_options(kinds: Iterable[Kind] = Kind) -> list[tuple[Kind, Node]]:
    return [(kind, h.span(class_=kind)[icon(SYMBOLS[kind]), kind.label]) for kind in kinds]


def kind_counts(counts: Mapping[Kind, int]) -> Element:
    return h.ul(class_="workshop-counts")[
        [
            h.li(class_=kind)[
                icon(SYMBOLS[kind]), h.b[f"{count:,}"], f" {kind.label}" if count == 1 else f" {kind.label}s"
            ]
            for kind, count in counts.items()
        ]
    ]


def card_face_in(card: Card, language: str, foot: str = "") -> Element:
    """The inside of a card of a deck in this language."""
    parts = card_parts(card, None, language)
    return face(
        card.kind,
        h.span(lang=language)[words(parts)],
        sum([len(part.text) for part in parts]),
        foot,
        card.picture,
    )


def deck_backs(id: str, name: str, cover: Cover) -> Node:
    """Two cards of a home-made deck, face down. Without a cover, it has an initial and a colour by chance."""
    initial = next((letter for letter in name if letter.isalnum()), name[:1]).upper()
    colours = cover.colours or (COLOUR_SCHEMES[0] if any(cover) else None)
    back = h.span(class_=f"card back colour-{sum(map(ord, id)) % _CLOTHS}", data_colours=colours)
    return back, back[sticker(cover.picture) or h.b[initial]]


def plot_scene(plot: TitleCard, *cast: str) -> Element:
    """Its title and its picture, on its backdrop."""
    return h.span(class_="workshop-scene")[
        backdrop(plot.backdrop),
        h.span[[sticker(each) for each in (plot.picture, *cast)]],
        h.b(dir="auto")[plot.title],
    ]
