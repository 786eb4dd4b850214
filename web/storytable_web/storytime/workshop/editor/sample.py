"""The card being written, in a story made up on the spot."""

from typing import NamedTuple

import htpy as h
from htpy import Element

from storytable.chance import Chance
from storytable.storytime import (
    STAR,
    Card,
    Deck,
    Fill,
    Kind,
    Segment,
    Story,
    TitleCard,
    builtin_deck,
    short_name,
)
from storytable.storytime.cards.card import MAX_BLANKS, MAX_LETTERS
from storytable.storytime.cards.deck import BUILTIN
from storytable.storytime.cards.languages import is_english
from storytable.storytime.cards.marks import mark_blanks, mark_stars
from storytable.words import tidy
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.widgets.controls import icon
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.storytime.cards import sentence
from storytable_web.storytime.workshop.parts import plot_scene

EXAMPLES = {
    Kind.STAGE: "We went camping with _____.",
    Kind.BRIDGE: "Mum rang to ask about _____.",
    Kind.END: "We do not speak of it at dinner.",
    Kind.FILLER: "Grandad’s lucky shorts",
}
_STAR_END = Card(Kind.END, f"I never saw {STAR} again.")
_LOOKED_AT = 40


class Sample(NamedTuple):
    """The other cards in the story. The Stage has a blank, so that a new Filler has somewhere to go."""

    segments: tuple[Card, ...]
    fillers: tuple[Card, ...]
    language: str
    plot: TitleCard
    seed: int


def sample_from(deck: Deck, seed: int, plot: str = "") -> Sample:
    """The deck's own cards where it has some, and built-in ones for the rest. It keeps to one plot."""
    chance = Chance(seed)

    def some(cards: tuple[Card, ...]) -> list[Card]:
        return [chance.pick(cards) for _ in range(_LOOKED_AT)] if cards else []

    spare = builtin_deck(BUILTIN[0]).cards
    pool = [*some(deck.cards), *some(spare), *spare]
    fillers = tuple({card.text: card for card in pool if card.kind is Kind.FILLER}.values())
    if plot:
        pool = chance.shuffled([card for card in deck.every_card if card.plot == plot][-2 * _LOOKED_AT :])
    pool = [*pool, *[Card(kind, text) for kind, text in EXAMPLES.items()]]
    stage = next(card for card in pool if card.kind is Kind.STAGE and card.blanks)
    rest = [
        next(card for card in pool if card.kind is kind and card.plot in ("", plot or stage.plot))
        for kind in (Kind.BRIDGE, Kind.END)
    ]
    title_card = next((each for each in deck.title_cards if each.title == plot), TitleCard())
    return Sample((stage, *rest), fillers[: 3 * MAX_BLANKS], deck.language, title_card, seed)


def as_it_stands(typed: Card) -> Card:
    """A card from a draft that may still break the limits."""
    text = mark_blanks(tidy(typed.text))[:MAX_LETTERS]
    if typed.kind is Kind.FILLER:
        return typed._replace(text=text, short=tidy(typed.short))
    return Card(typed.kind, mark_stars(text), picture=typed.picture)


def _told(sample: Sample, card: Card) -> Story:
    segments = []
    for at, other in enumerate(sample.segments):
        laid = card if other.kind is card.kind else other
        # Each Segment has Fillers of its own, so typing a blank changes no other sentence.
        fillers = sample.fillers[at :: len(sample.segments)]
        if card.kind is Kind.FILLER and at == 0:
            fillers = (card, *fillers)
        fills = [Fill(filler, 0) for filler in fillers[: laid.blanks]]
        segments.append(Segment(laid, 0, (*fills, *[None] * (laid.blanks - len(fills)))))
    unnamed = card.kind is Kind.FILLER and not any(each.card.mentions_star for each in segments)
    if unnamed and is_english(sample.language):
        segments[-1] = Segment(_STAR_END, 0, ())
    return Story(tuple(segments), sample.language)


@region
def sample_story(sample: Sample, typed: Card) -> Element:
    """A Filler goes in the Stage, where it is the star."""
    card = as_it_stands(typed)
    story = _told(sample, card if card.text else card._replace(text=EXAMPLES[card.kind]))
    yours = Kind.STAGE if card.kind is Kind.FILLER else card.kind
    sentences = [
        (h.span(class_="yours" if segment.card.kind is yours else None)[sentence(segment)], " ")
        for segment in story.segments
    ]
    star = story.star.card if story.star and card.kind is not Kind.FILLER else None
    cast = [story.star.card.picture if story.star else "", "" if card.kind is Kind.FILLER else card.picture]
    return h.div[
        sample.plot.title and plot_scene(sample.plot, *cast),
        h.p(class_="prose", dir="auto", lang=sample.language)[sentences],
        star and _star(star, sample.language),
    ]


@region
def _star(star: Card, language: str) -> Element:
    name = h.bdi(lang=language)[short_name(star, language)]
    return h.p(class_="workshop-star")[
        sticker(star.picture) or icon("star"),
        h.span["The star is the story’s first Filler: here, ", h.b[name], "."],
    ]
