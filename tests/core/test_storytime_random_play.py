"""Seeded games of random moves, with every invariant checked at every step."""

from collections import Counter
from dataclasses import replace
from itertools import chain

import pytest

from storytable import storytime as st
from storytable.chance import Chance

# Every third card keeps the balance, and lets games reach an empty pile.
# With no plots, each keeps its words, so that they tell where it is.
DECK = st.Deck("Third", tuple(card._replace(plot="") for card in st.builtin_deck("everyday").cards[::3]))
RULES = [
    {},
    {"revenge": True},
    {"opposite_day": True},
    {"never_ending": True},
    {"never_ending": True, "revenge": True},
    {"never_ending": True, "opposite_day": True},
    {"keep_moving": True, "slip_in": True, "write_ins": True},
    {"beg": False, "skip": False, "hand_size": 2, "stories": 3, "buy_price": 2},
    {"buy": False, "hand_size": 1, "keep_moving": True},
    {"face_down": True, "applause": True, "short_stories": True, "write_ins": True},
    {"face_down": True, "applause": True, "revenge": True, "never_ending": True},
    {"face_down": True, "short_stories": True, "opposite_day": True},
    {"short_stories": True, "slip_in": True, "beg": False, "hand_size": 1},
]


def every_card(game):
    told = [story.story.cards for story in game.finished]
    cards = chain(game.pile, game.story.cards, *game.hands, *game.removed, *told)
    return Counter((card.id, card.kind, card.text) for card in cards)


def with_secrets_mixed(game, seat, chance):
    secrets = chance.shuffled(chain(game.pile, *game.hands[:seat], *game.hands[seat + 1 :]))
    hands = [hand if at == seat else tuple(secrets.pop() for _ in hand) for at, hand in enumerate(game.hands)]
    return replace(game, hands=tuple(hands), pile=tuple(secrets))


def face_down(game, seat):
    fills = game.story.fills if game.rules.face_down and not game.over else ()
    return [fill.card for fill in fills if fill.seat != seat]


def check_story(game):
    if game.rules.short_stories:
        assert [segment.card.kind for segment in game.story.segments].count(st.Kind.BRIDGE) <= 3
        if not (game.over or game.applauding) and any(st.places(game, card) for card in game.pile):
            assert any(st.places(game, card) for card in game.hand)
    numbers = [event.number for event in game.events]
    assert numbers == sorted(set(numbers))
    if play := st.onlooker_view(game).last_play:
        story = [*[told.story for told in game.finished], game.story][play.story]
        card, seat = story.played_at(play.place)
        assert seat == play.seat and (play.face_down or (card, card.id) == (play.card, play.card.id))


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        pytest.param(
            rules,
            players,
            id=f"{'+'.join(rules) or 'printed'}-{players}",
            marks=() if players == 2 else pytest.mark.simulation,
        )
        for rules in RULES
        for players in ((2, 4, 8) if st.Rules(**rules).uses_party_rules else range(2, 9))
    ],
)
def test_random_play(rules, players):
    seed = 100 * RULES.index(rules) + players
    chance = Chance(seed)
    game = st.new_game([f"P{seat}" for seat in range(players)], DECK, st.Rules(**rules), seed)
    for _ in range(1500):
        assert every_card(game) == Counter((at, card.kind, card.text) for at, card in enumerate(DECK.cards))
        assert st.load_game(st.dump_game(game)) == game
        seat = chance.below(players)
        view = st.view(game, seat)
        assert view == st.view(with_secrets_mixed(game, seat, chance), seat)
        shown = repr(view)
        secrets = chain(
            game.pile, *game.hands[:seat], *game.hands[seat + 1 :], *game.removed, face_down(game, seat)
        )
        assert not [card for card in secrets if repr(card.text) in shown]
        check_story(game)
        if game.over:
            break
        moves = st.legal_moves(game)
        tried = [st.Skip(), st.Buy(), st.Applaud(), *map(st.Beg, game.hand)]
        if seat == game.current:
            assert [view.why_not(move) for move in tried] == [st.why_not(game, move) for move in tried]
        assert [move in moves for move in tried] == [st.why_not(game, move) is None for move in tried]
        if chance.below(150) == 0:
            game = st.leave(game, chance.pick(game.seated))
        else:
            plays = [move for move in moves if isinstance(move, st.Play)]
            game = st.apply(game, chance.pick(plays if plays and chance.below(3) else moves))
    assert game.over and game.winners and set(game.winners) <= set(game.seated)
    assert st.legal_moves(game) == ()
