"""The card being written, in a story made up on the spot."""

from typing import NamedTuple

import htpy as h
from htpy import Element

from storytable.chance import Chance
from storytable.storytime import Card, Deck, Fill, Kind, Segment, Story, builtin_deck
from storytable.storytime.cards import MAX_BLANKS, MAX_LETTERS, mark_blanks, mark_stars
from storytable.storytime.deck import BUILTIN
from storytable.words import tidy
from storytable_web.kit.regions import region
from storytable_web.storytime.cards import sentence

EXAMPLES = {
    Kind.STAGE: "We went camping with _____.",
    Kind.BRIDGE: "Mum rang to ask about _____.",
    Kind.END: "We do not speak of it at dinner.",
    Kind.FILLER: "Grandad’s lucky shorts",
}
_LOOKED_AT = 40


class Sample(NamedTuple):
    """The other cards in the story. The Stage has a blank, so that a new Filler has somewhere to go."""

    segments: tuple[Card, ...]
    fillers: tuple[Card, ...]
    language: str


def sample_from(deck: Deck, seed: int) -> Sample:
    """The deck's own cards where it has some, and built-in ones for the rest."""
    chance = Chance(seed)

    def some(cards: tuple[Card, ...]) -> list[Card]:
        return [chance.pick(cards) for _ in range(_LOOKED_AT)] if cards else []

    spare = builtin_deck(BUILTIN[0]).cards
    pool = [*some(deck.cards), *some(spare), *spare]
    segments = [
        next(card for card in pool if card.kind is kind and (card.blanks or kind is not Kind.STAGE))
        for kind in (Kind.STAGE, Kind.BRIDGE, Kind.END)
    ]
    fillers = {card.text: card for card in pool if card.kind is Kind.FILLER}
    return Sample(tuple(segments), tuple(fillers.values())[: 3 * MAX_BLANKS], deck.language)


def as_it_stands(typed: Card) -> Card:
    """A card from a draft that may still break the limits."""
    text = mark_blanks(tidy(typed.text))[:MAX_LETTERS]
    if typed.kind is Kind.FILLER:
        return typed._replace(text=text, short=tidy(typed.short))
    return Card(typed.kind, mark_stars(text))


@region
def sample_story(sample: Sample, typed: Card) -> Element:
    card = as_it_stands(typed)
    card = card if card.text else card._replace(text=EXAMPLES[card.kind])
    segments = []
    for at, other in enumerate(sample.segments):
        laid = card if other.kind is card.kind else other
        # Each Segment has Fillers of its own, so typing a blank changes no other sentence.
        fillers = sample.fillers[at :: len(sample.segments)]
        if card.kind is Kind.FILLER and at == 0:
            fillers = (card, *fillers)
        fills = [Fill(filler, 0) for filler in fillers[: laid.blanks]]
        segments.append(Segment(laid, 0, (*fills, *[None] * (laid.blanks - len(fills)))))
    yours = Kind.STAGE if card.kind is Kind.FILLER else card.kind
    return h.p(class_="prose", dir="auto", lang=sample.language)[
        [
            (h.span(class_="yours" if segment.card.kind is yours else None)[sentence(segment)], " ")
            for segment in Story(tuple(segments), language=sample.language).segments
        ]
    ]
