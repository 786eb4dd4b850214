"""Cards and stories as HTML. Their classes are in cards.css.

A long story is drawn again on every tap, so finished pieces are cached as markup.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from storytable.storytime import Card, Kind, Segment, Story
from storytable.storytime.prose import Part, parts_of
from storytable_web.kit.widgets import icon, unseen

SYMBOLS = {Kind.STAGE: "sunrise", Kind.BRIDGE: "waypoints", Kind.END: "moon", Kind.FILLER: "feather"}
EMBLEMS = {"everyday": "coffee", "fairytale": "castle", "space": "rocket"}  # of the built-in decks
WRITE_IN = "Write your own!"

# A bdi, so that the hidden English word does not set the direction of the card.
_BLANK = Markup(h.bdi(class_="blank")[unseen("blank")])


def words(parts: Sequence[Part], blank: Callable[[int], Node] = lambda _: _BLANK) -> list[Node]:
    """`blank` draws an open blank, given its number."""
    return [
        part.text
        if part.blank is None
        else h.bdi(class_="filled")[part.text]
        if part.filled
        else blank(part.blank)
        for part in parts
    ]


def face(kind: Kind, text: Node, letters: int, foot: Node = None) -> Element:
    """The inside of a `.card`. Its type gets smaller with more `letters`."""
    size = "longer" if letters > 130 else "long" if letters > 78 else ""
    return h.span(class_="face")[
        h.span(class_="kind")[icon(SYMBOLS[kind]), kind.label],
        " ",
        h.span(class_=f"text {size}", dir="auto")[text],
        " ",
        h.span(class_="foot")[foot],
    ]


def card_words(card: Card) -> list[Node]:
    return words(parts_of(card.text))


@lru_cache(maxsize=256)
def card_face(card: Card, foot: str = "") -> Markup:
    text = WRITE_IN if card.write_in else card.text
    return Markup(face(card.kind, words(parts_of(text)), len(text), foot))


def loose_card(card: Card, foot: str = "") -> Element:
    return h.div(class_=f"card {card.kind}")[card_face(card, foot)]


def card_back() -> Element:
    return h.span(class_="card back")[icon("book-open")]


def played_by(segment: Segment, names: Sequence[str]) -> Node:
    """Who laid a Segment, then who filled its blanks."""
    if not names:
        return None
    seats = [segment.seat, *[fill.seat for fill in segment.fills if fill]]
    return [
        [" · " if index else unseen("Played by "), h.bdi[names[seat]]] for index, seat in enumerate(seats)
    ]


def draw_segment(segment: Segment, names: Sequence[str], text: Node) -> Element:
    kind = segment.card.kind
    return h.div(class_=f"card {kind}")[face(kind, text, len(segment.text), played_by(segment, names))]


@lru_cache(maxsize=256)
def segment_card(segment: Segment, names: tuple[str, ...] = ()) -> Markup:
    return Markup(draw_segment(segment, names, words(segment.parts)))


@lru_cache(maxsize=256)
def sentence(segment: Segment) -> Markup:
    return Markup(h.span(class_="sentence")[words(segment.parts)])


def chain(story: Story, names: tuple[str, ...] = (), speaking: int = -1) -> Element:
    """A story's cards, wrapping into rows. `speaking` numbers the one being read aloud."""
    return h.ol(class_="chain wrapped", aria_label="The story’s cards")[
        [
            h.li(class_="speaking" if at == speaking else None)[segment_card(segment, names)]
            for at, segment in enumerate(story.segments)
        ]
    ]


def prose(story: Story, speaking: int = -1, say: Callable[[int, Segment], Node] | None = None) -> Element:
    """`say` draws a sentence in another way, given its number."""

    def drawn(at: int, segment: Segment) -> Node:
        words = say(at, segment) if say else sentence(segment)
        return h.span(class_="speaking")[words] if at == speaking else words

    return h.p(class_="prose", dir="auto")[[(drawn(at, each), " ") for at, each in enumerate(story.segments)]]
