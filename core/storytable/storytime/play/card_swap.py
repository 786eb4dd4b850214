"""Swapping out a card that somebody is not comfortable with. Only its words change, so play does not."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from itertools import chain

from storytable.arguments import checked
from storytable.chance import Chance
from storytable.language import tr
from storytable.storytime.cards.card import Card, Kind, check_card
from storytable.storytime.cards.deck import BUILTIN, BadDeck, Deck, builtin_deck, builtin_fillers
from storytable.storytime.cards.languages import is_english
from storytable.storytime.cards.marks import BLANK
from storytable.storytime.play.game import Game, IllegalMove
from storytable.storytime.play.plots import turned_over
from storytable.storytime.play.story import Fill, Story

_OTHER_SHAPE = tr("A card can be swapped only for one of the same kind and number of blanks.")
# For numbers of blanks that no built-in card has.
_PLAIN = {
    Kind.STAGE: ("It began on a quiet morning{}.", "The trouble started at noon{}."),
    Kind.BRIDGE: ("I stopped for a picnic{}.", "I took the long way round{}."),
    Kind.END: ("At last I went home{}.", "I waved goodbye and left{}."),
    Kind.FILLER: ("a small surprise", "something else entirely"),
}
# The same, for a deck in any other language.
_WORDLESS = {
    Kind.STAGE: ("🌅{}…", "🌞{}…"),
    Kind.BRIDGE: ("👣{}…", "⏳{}…"),
    Kind.END: ("🌙{}.", "🏠{}."),
    Kind.FILLER: ("🎁", "🎈"),
}


@checked
def stand_in(card: Card, deck: Deck, hidden: Collection[str] = (), seed: int = 0) -> Card:
    """A card of the same kind and number of blanks: another line of its plot, or else one new to the deck.

    A deck that is not English gets a second copy of one of its own, which suits its language and forms.
    """
    hidden = set(hidden)
    lines = [line for line in deck.lines(card.plot, card.shape) if line.text != card.text]
    if lines := [line for line in lines if line.text not in hidden]:
        return card.reworded(Chance(seed).pick(_asking_alike(lines, card)))
    if is_english(deck.language):
        sources, forms = [_shipped(key, card.kind) for key in BUILTIN], _PLAIN[card.kind]
        company = f" with {' and '.join([BLANK] * card.blanks)}" if card.blanks else ""
    else:
        sources, forms, company = [deck.cards], _WORDLESS[card.kind], f" {BLANK}" * card.blanks
    alike = [other for each in sources for other in each if other.shape == card.shape]
    plain = [Card(card.kind, text) for form in forms if (text := form.format(company)) != card.text]
    allowed = [other for other in alike or plain if other.text != card.text and other.text not in hidden]
    dealt = {other.text for other in deck.every_card}
    fresh = [other for other in allowed if other.text not in dealt]
    return card.reworded(Chance(seed).pick(_asking_alike(fresh or allowed or plain, card)))


def _asking_alike(cards: list[Card], card: Card) -> list[Card]:
    """A write-in that lies in a blank may have only the form that the blank asks for."""
    return [other for other in cards if other.blank_forms == card.blank_forms] or cards


def _shipped(key: str, kind: Kind) -> tuple[Card, ...]:
    return builtin_fillers(key) if kind is Kind.FILLER else builtin_deck(key).cards


@checked
def without_hidden(deck: Deck, hidden: Collection[str], seed: int = 0) -> Deck:
    """The deck with a stand-in for every card whose text is hidden, so that its balance stays."""
    hidden = set(hidden)
    for card in dict.fromkeys(card for card in deck.every_card if card.text in hidden):
        new = stand_in(card, deck, hidden, seed)
        deck = deck.with_every_card([new if other == card else other for other in deck.every_card])
    return deck


@checked
def swap_card(game: Game, card: Card, new: Card) -> Game:
    """Every copy of `card`, wherever it lies, now reads as `new`. So does a write-in with its text.

    If `new` is a line of the card's plot that is in play already, another stands in for it.
    """
    check_card(*new)
    if new.shape != card.shape:
        raise IllegalMove(_OTHER_SHAPE)
    stories = [game.story, *[told.story for told in game.finished]]
    in_play = {each.text for each in chain(*game.hands, *[story.cards for story in stories])}
    if card.plot and new.plot == card.plot and new.text in in_play - {card.text}:
        new = stand_in(card, game.deck, in_play, game.seed)

    def swapped(other: Card) -> Card:
        return other.reworded(new) if other.kind == card.kind and other.text == card.text else other

    def rewritten(fill: Fill) -> Fill:
        return (
            fill.written_as(new._replace(picture=""))
            if card.kind is Kind.FILLER and fill.written == card.text
            else fill
        )

    game = with_cards_changed(game, swapped)
    events = [
        event._replace(card=swapped(event.card)) if event.card and not event.face_down else event
        for event in game.events
    ]
    game = replace(
        _with_stories_changed(game, lambda story: story.with_fills(rewritten)),
        deck=game.deck.with_every_card(list(map(swapped, game.deck.every_card))),
        events=tuple(events),
    )
    return turned_over(game, game)


def with_cards_changed(game: Game, change: Callable[[Card], Card]) -> Game:
    """`change` meets each card of the game once: in a hand, the pile or a story, or given up."""

    def each(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(map(change, cards))

    def retold(story: Story) -> Story:
        segments = tuple([segment._replace(card=change(segment.card)) for segment in story.segments])
        return replace(story, segments=segments).with_fills(
            lambda fill: fill._replace(card=change(fill.card))
        )

    hands, removed = tuple(map(each, game.hands)), tuple(map(each, game.removed))
    return _with_stories_changed(replace(game, hands=hands, removed=removed, pile=each(game.pile)), retold)


def _with_stories_changed(game: Game, change: Callable[[Story], Story]) -> Game:
    finished = tuple([told._replace(story=change(told.story)) for told in game.finished])
    return replace(game, story=change(game.story), finished=finished)


@checked
def swaps_between(original: Deck, deck: Deck) -> dict[int, Card]:
    """By position, the cards of `deck` that read otherwise in the deck that it was made from."""
    if [card.shape for card in original.every_card] != [card.shape for card in deck.every_card]:
        raise BadDeck("The two decks differ in more than their words.")
    pairs = enumerate(zip(original.every_card, deck.every_card, strict=True))
    return {at: card for at, (was, card) in pairs if card != was}


@checked
def with_swaps(original: Deck, swaps: Mapping[int, Card]) -> Deck:
    """The deck that `swaps_between` compared with `original`."""
    cards = list(original.every_card)
    for at, card in swaps.items():
        if at in range(len(original.cards), len(cards)) and card.shape != cards[at].shape:
            continue  # A later release may have other spares.
        if at not in range(len(cards)) or card.shape != cards[at].shape:
            raise BadDeck(_OTHER_SHAPE)
        cards[at] = card
    return original.with_every_card(cards)
