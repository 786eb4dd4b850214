"""The card being written, in a story made up on the spot."""

from itertools import cycle, islice
from typing import NamedTuple

import htpy as h
from htpy import Element

from storytable.chance import Chance
from storytable.language_tags import without_region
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
    builtin_keys,
    builtin_language,
    forms_asked,
    forms_lacking,
    mark_typed,
    samples,
    short_name,
)
from storytable.storytime.cards.card import MAX_BLANKS, MAX_LETTERS
from storytable.storytime.cards.languages import is_english, language_of
from storytable.storytime.cards.marks import mark_blanks
from storytable.words import tidy
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.widgets.controls import icon
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.storytime.cards import sentence
from storytable_web.storytime.workshop.parts import plot_scene

_ENGLISH_EXAMPLES = {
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
    plot: TitleCard
    seed: int


def examples(language: str) -> dict[Kind, str]:
    """A card of each kind, in the deck's language."""
    if is_english(language):
        return _ENGLISH_EXAMPLES
    stage, bridge, end, fillers = samples(language)
    return {card.kind: card.text for card in (stage, bridge, end, fillers[0])}


def _built_in(language: str) -> tuple[Card, ...]:
    key = builtin_keys(language)[0]
    ours = builtin_language(key) == without_region(language)
    return builtin_deck(key).cards if ours else samples(language).fillers


def _shows_forms(filler: Card) -> bool:
    """Whether a wrong choice of form would be heard: “ein Hund” changes where “eine Katze” does not."""
    return len({filler.text, *[each.text for each in filler.forms]}) > max(1, len(filler.forms))


def sample_from(deck: Deck, seed: int, plot: str = "") -> Sample:
    """The deck's own cards where it has some, and built-in ones for the rest. It keeps to one plot."""
    chance = Chance(seed)

    def some(cards: tuple[Card, ...]) -> list[Card]:
        return [chance.pick(cards) for _ in range(_LOOKED_AT)] if cards else []

    spare = _built_in(deck.language)
    pool = [*some(deck.cards), *some(spare), *spare]
    fillers = tuple({card.text: card for card in pool if card.kind is Kind.FILLER}.values())
    if language_of(deck.language).forms:
        fillers = tuple(filter(_shows_forms, fillers)) or samples(deck.language).fillers
    if plot:
        pool = chance.shuffled([card for card in deck.every_card if card.plot == plot][-2 * _LOOKED_AT :])
    pool = [*pool, *[Card(kind, text) for kind, text in examples(deck.language).items()]]
    stage = next(card for card in pool if card.kind is Kind.STAGE and card.blanks)
    rest = [
        next(card for card in pool if card.kind is kind and card.plot in ("", plot or stage.plot))
        for kind in (Kind.BRIDGE, Kind.END)
    ]
    title_card = next((each for each in deck.title_cards if each.title == plot), TitleCard())
    return Sample(
        (stage, *rest), tuple(islice(cycle(fillers), 3 * MAX_BLANKS)), deck.language, title_card, seed
    )


def marked(typed: Card) -> str:
    """A draft's text as it would be stored."""
    return (mark_blanks if typed.kind is Kind.FILLER else mark_typed)(tidy(typed.text))


def as_it_stands(typed: Card) -> Card:
    """A card from a draft that may still break the limits."""
    text = marked(typed)[:MAX_LETTERS]
    if typed.kind is Kind.FILLER:
        return typed._replace(text=text, short=tidy(typed.short))
    return Card(typed.kind, text, picture=typed.picture)


def _round_a_filler(sample: Sample, filler: Card) -> list[Card]:
    """Segments that name it again, and ask it for no form that it lacks."""
    (stage, *rest), star_end = sample.segments, samples(sample.language).end
    if forms_lacking(filler, forms_asked([stage])) and (plain := language_of(sample.language).plain.sample):
        stage = Card(Kind.STAGE, plain)
    if not any(card.mentions_star for card in (stage, *rest)):
        rest[-1] = star_end
    return [stage, *[card for card in rest if not forms_lacking(filler, forms_asked([card], [STAR]))]]


def _told(sample: Sample, card: Card) -> Story:
    if card.kind is Kind.FILLER:
        cards = _round_a_filler(sample, card)
    else:
        cards = [card if other.kind is card.kind else other for other in sample.segments]
    asked, spares = forms_asked(cards), cycle(samples(sample.language).fillers)
    able = [next(spares) if forms_lacking(each, asked) else each for each in sample.fillers]
    segments = []
    for at, laid in enumerate(cards):
        # Each Segment has Fillers of its own, so typing a blank changes no other sentence.
        fillers = able[at :: len(sample.segments)]
        if card.kind is Kind.FILLER and at == 0:
            fillers = [card, *fillers]
        fills = [Fill(filler, 0) for filler in fillers[: laid.blanks]]
        segments.append(Segment(laid, 0, (*fills, *[None] * (laid.blanks - len(fills)))))
    return Story(tuple(segments), sample.language)


def _example(card: Card, language: str) -> Card:
    if card.kind is Kind.FILLER and not is_english(language):
        return samples(language).fillers[0]._replace(picture=card.picture)
    return card._replace(text=examples(language)[card.kind])


@region
def sample_story(sample: Sample, typed: Card) -> Element:
    """A Filler goes in the Stage, where it is the star."""
    card = as_it_stands(typed)
    story = _told(sample, card if card.text else _example(card, sample.language))
    yours = Kind.STAGE if card.kind is Kind.FILLER else card.kind
    sentences = [
        (h.span(class_="yours" if segment.card.kind is yours else None)[sentence(segment)], " ")
        for segment in story.segments
    ]
    star = story.star.card if story.star and card.kind is not Kind.FILLER else None
    cast = [story.star.card.picture if story.star else "", "" if card.kind is Kind.FILLER else card.picture]
    return h.div[
        sample.plot.title and plot_scene(sample.plot, sample.language, *cast),
        h.p(class_="prose", dir="auto", lang=sample.language)[sentences],
        star and _star(star, sample.language),
    ]


@region
def _star(star: Card, language: str) -> Element:
    name = h.bdi(lang=language)[short_name(star, language)]
    return h.p(class_="workshop-star")[
        sticker(star.picture) or icon("star"),
        h.span[tr_html("The star is the story’s first Filler: here, <b>{name}</b>.", name=name)],
    ]
