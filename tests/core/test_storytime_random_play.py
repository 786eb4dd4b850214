"""Seeded games of random moves, with every invariant checked at every step."""

from collections import Counter
from dataclasses import replace
from itertools import chain

import pytest

from storytable import storytime as st
from storytable.chance import Chance

# Every third card keeps the balance, and lets games reach an empty pile.
DECK = st.Deck("Third", st.builtin_deck("everyday").cards[::3])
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
]


def every_card(game):
    told = [story.story.cards for story in game.finished]
    return Counter(card[:2] for card in chain(game.pile, game.story.cards, *game.hands, *game.removed, *told))


def with_secrets_mixed(game, seat, chance):
    secrets = chance.shuffled(chain(game.pile, *game.hands[:seat], *game.hands[seat + 1 :]))
    hands = [hand if at == seat else tuple(secrets.pop() for _ in hand) for at, hand in enumerate(game.hands)]
    return replace(game, hands=tuple(hands), pile=tuple(secrets))


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("rules", RULES, ids=lambda rules: "+".join(rules) or "printed")
def test_random_play(rules, players):
    seed = 100 * RULES.index(rules) + players
    chance = Chance(seed)
    game = st.new_game([f"P{seat}" for seat in range(players)], DECK, st.Rules(**rules), seed)
    for _ in range(1500):
        assert every_card(game) == Counter(card[:2] for card in DECK.cards)
        assert st.load_game(st.dump_game(game)) == game
        seat = chance.below(players)
        view = st.view(game, seat)
        assert view == st.view(with_secrets_mixed(game, seat, chance), seat)
        shown = repr(view)
        secrets = chain(game.pile, *game.hands[:seat], *game.hands[seat + 1 :], *game.removed)
        assert not [card for card in secrets if repr(card.text) in shown]
        if game.over:
            break
        moves = st.legal_moves(game)
        tried = [st.Skip(), st.Buy(), *map(st.Beg, game.hand)]
        assert [move in moves for move in tried] == [st.why_not(game, move) is None for move in tried]
        if chance.below(150) == 0:
            game = st.leave(game, chance.pick(game.seated))
        else:
            plays = [move for move in moves if isinstance(move, st.Play)]
            game = st.apply(game, chance.pick(plays if plays and chance.below(3) else moves))
    assert game.over and game.winners and set(game.winners) <= set(game.seated)
    assert st.legal_moves(game) == ()
