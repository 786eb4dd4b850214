"""What several of the workshop's screens draw."""

from collections.abc import Iterable, Mapping, Sequence

import htpy as h
from htpy import Element, Node

from storytable.covers import COLOUR_SCHEMES, Cover
from storytable.language import formatted, tr, trc, trn
from storytable.storytime import Card, Kind, TitleCard, card_parts, form_of
from storytable.storytime.cards.prose import Part
from storytable_web.kit.widgets.controls import icon
from storytable_web.kit.widgets.paging import steps_through
from storytable_web.kit.widgets.pictures import backdrop, sticker
from storytable_web.storytime.cards import SYMBOLS, face, words

PAINT = 40  # milliseconds: long enough for a page to be painted, before slow work keeps Python busy
_CLOTHS = 6
KINDS_PLURAL = {
    Kind.STAGE: trc("card", "Stages"),
    Kind.BRIDGE: trc("card", "Bridges"),
    Kind.END: trc("card", "Ends"),
    Kind.FILLER: trc("card", "Fillers"),
}
CARD_STEPS = steps_through(tr("Cards"))


def kind_options(kinds: Iterable[Kind] = Kind) -> list[tuple[Kind, Node]]:
    return [(kind, h.span(class_=kind)[icon(SYMBOLS[kind]), kind.label]) for kind in kinds]


def kind_counts(counts: Mapping[Kind, int]) -> Element:
    return h.ul(class_="workshop-counts")[
        [
            h.li(class_=kind)[
                icon(SYMBOLS[kind]),
                h.b[formatted("number", count)],
                " ",
                kind.label if count == 1 else KINDS_PLURAL[kind],
            ]
            for kind, count in counts.items()
        ]
    ]


def spare_count(n: int) -> str:
    return trn("{n} spare line", "{n} spare lines", n)


def asking(form: str, language: str) -> str:
    """The first word of a form's question, as in "wem?"."""
    return form_of(form, language).question.split()[0].rstrip("?") + "?"


def tagged_words(parts: Sequence[Part], language: str) -> list[Node]:
    """A blank or a star that asks for a form has a small tag."""
    return [
        [drawn, part.form and h.span(class_="workshop-tag")[asking(part.form, language)]]
        for part, drawn in zip(parts, words(parts), strict=True)
    ]


def card_face_in(card: Card, language: str, foot: Node = "") -> Element:
    """The inside of a card of a deck in this language."""
    parts = card_parts(card, None, language)
    return face(
        card.kind,
        h.span(lang=language)[tagged_words(parts, language)],
        "".join([part.text for part in parts]),
        foot,
        card.picture,
    )


def deck_backs(id: str, name: str, cover: Cover) -> Node:
    """Two cards of a home-made deck, face down. Without a cover, it has an initial and a colour by chance."""
    initial = next((letter for letter in name if letter.isalnum()), name[:1]).upper()
    colours = cover.colours or (COLOUR_SCHEMES[0] if any(cover) else None)
    back = h.span(class_=f"card back colour-{sum(map(ord, id)) % _CLOTHS}", data_colours=colours)
    return back, back[sticker(cover.picture) or h.b[initial]]


def plot_scene(plot: TitleCard, language: str, *cast: str) -> Element:
    """Its title and its picture, on its backdrop."""
    return h.span(class_="workshop-scene")[
        backdrop(plot.backdrop),
        h.span[[sticker(each) for each in (plot.picture, *cast)]],
        h.b(dir="auto", lang=language)[plot.title],
    ]
