"""The card being written, in a story made up on the spot."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from storytable.chance import Chance
from storytable.storytime import Card, Deck, Fill, Kind, Segment, builtin_deck
from storytable.storytime.cards import MAX_BLANKS, MAX_LETTERS, mark_blanks
from storytable.storytime.deck import BUILTIN
from storytable.words import tidy
from storytable_web.storytime.cards import sentence

EXAMPLES = {
    Kind.STAGE: "We went camping with _____.",
    Kind.BRIDGE: "Mum rang to ask about _____.",
    Kind.END: "We do not speak of it at dinner.",
    Kind.FILLER: "Grandad’s lucky shorts",
}
_LOOKED_AT = 40


class Cast(NamedTuple):
    """The other cards in the story. The Stage has a blank, so that a new Filler has somewhere to go."""

    segments: tuple[Card, ...]
    fillers: tuple[Card, ...]


def cast_from(deck: Deck, seed: int) -> Cast:
    """The deck's own cards where it has some, and built-in ones for the rest."""
    chance = Chance(seed)

    def some(cards: tuple[Card, ...]) -> list[Card]:
        return list(dict.fromkeys(chance.pick(cards) for _ in range(_LOOKED_AT))) if cards else []

    spare = builtin_deck(BUILTIN[0]).cards
    pool = [*some(deck.cards), *some(spare), *spare]
    segments = [
        next(card for card in pool if card.kind is kind and (card.blanks or kind is not Kind.STAGE))
        for kind in (Kind.STAGE, Kind.BRIDGE, Kind.END)
    ]
    fillers = dict.fromkeys(card for card in pool if card.kind is Kind.FILLER)
    return Cast(tuple(segments), tuple(fillers)[: 3 * MAX_BLANKS])


def as_it_stands(typed: Card) -> Card:
    """A card from a draft that may still break the limits."""
    return Card(typed.kind, mark_blanks(tidy(typed.text))[:MAX_LETTERS])


def sample_story(cast: Cast, typed: Card) -> Node:
    card = as_it_stands(typed)
    card = card if card.text else Card(card.kind, EXAMPLES[card.kind])
    sentences: list[Node] = []
    for at, other in enumerate(cast.segments):
        laid = card if other.kind is card.kind else other
        # Each Segment has Fillers of its own, so typing a blank changes no other sentence.
        fillers = cast.fillers[at :: len(cast.segments)]
        if card.kind is Kind.FILLER and at == 0:
            fillers = (card, *fillers)
        fills = tuple([Fill(filler, 0) for filler in fillers[: laid.blanks]])
        yours = laid is card or (card.kind is Kind.FILLER and at == 0)
        sentences.append([h.span(class_="yours" if yours else None)[sentence(Segment(laid, 0, fills))], " "])
    return h.p(class_="prose", dir="auto")[sentences]
