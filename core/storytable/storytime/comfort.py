"""Swapping out a card that somebody is not comfortable with. Only its words change, so play does not."""

from collections.abc import Collection
from dataclasses import replace

from storytable.chance import Chance
from storytable.storytime.cards import BLANK, Card, Kind
from storytable.storytime.deck import Deck, builtin_decks
from storytable.storytime.game import Game, IllegalMove
from storytable.storytime.story import Fill, Segment, Story
from storytable.words import listed

# For numbers of blanks that no built-in card has.
_PLAIN = {
    Kind.STAGE: ("It began on a quiet morning{}.", "The trouble started at noon{}."),
    Kind.BRIDGE: ("I stopped for a picnic{}.", "I took the long way round{}."),
    Kind.END: ("At last I went home{}.", "I waved goodbye and left{}."),
    Kind.FILLER: ("a small surprise", "something else entirely"),
}


def stand_in(card: Card, deck: Deck, hidden: Collection[str] = (), seed: int = 0) -> Card:
    """A card of the same kind and number of blanks: one that is not in the deck, where there is one."""
    alike = [other for each in builtin_decks().values() for other in each.cards if other.shape == card.shape]
    company = f" with {listed([BLANK] * card.blanks)}" if card.blanks else ""
    plain = [
        Card(card.kind, text) for form in _PLAIN[card.kind] if (text := form.format(company)) != card.text
    ]
    allowed = [other for other in alike or plain if other.text != card.text and other.text not in hidden]
    dealt = {other.text for other in deck.cards}
    fresh = [other for other in allowed if other.text not in dealt]
    return card.reworded(Chance(seed).pick(fresh or allowed or plain))


def without_hidden(deck: Deck, hidden: Collection[str], seed: int = 0) -> Deck:
    """The deck with a stand-in for every card whose text is hidden, so that its balance stays."""
    for card in dict.fromkeys(card for card in deck.cards if card.text in hidden):
        new = stand_in(card, deck, hidden, seed)
        deck = replace(deck, cards=tuple([new if other == card else other for other in deck.cards]))
    return deck


def swap_card(game: Game, card: Card, new: Card) -> Game:
    """Every copy of `card`, wherever it lies, now reads as `new`. So does a write-in with its text."""
    if new.shape != card.shape:
        raise IllegalMove("A card can be swapped only for one of the same kind and number of blanks.")

    def swapped(other: Card) -> Card:
        return other.reworded(new) if other.kind == card.kind and other.text == card.text else other

    def each(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple([swapped(other) for other in cards])

    def refilled(fill: Fill) -> Fill:
        rewrite = card.kind is Kind.FILLER and fill.written == card.text
        return Fill(swapped(fill.card), fill.seat, new.text if rewrite else fill.written)

    def retold(story: Story) -> Story:
        segments = [
            Segment(swapped(laid.card), laid.seat, tuple([fill and refilled(fill) for fill in laid.fills]))
            for laid in story.segments
        ]
        return Story(tuple(segments), story.language)

    return replace(
        game,
        deck=replace(game.deck, cards=each(game.deck.cards)),
        hands=tuple(map(each, game.hands)),
        removed=tuple(map(each, game.removed)),
        pile=each(game.pile),
        story=retold(game.story),
        finished=tuple([told._replace(story=retold(told.story)) for told in game.finished]),
        events=tuple([event._replace(card=event.card and swapped(event.card)) for event in game.events]),
    )
