"""Play real games and training's games side by side: options, features and winners must all agree."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from storytable import storytime as st
from storytable.chance import Chance
from storytable.storytime.bots import expert, features
from storytable.storytime.bots.analysis import rivals, share_on_finishing
from storytable.storytime.bots.options import Candidate, as_move, options
from storytable.storytime.play.turns import EVENTS_KEPT
from training.games import BEG, BUY, SHAPES, SKIP, Array, Games, spread_features
from training.tables import random_games

SWITCHES = ("keep_moving", "revenge", "opposite_day", "slip_in", "beg", "skip")


class Stacked(Games):
    """One game, which draws what the real one does."""

    order: Iterator[st.Card]
    oldest: st.Card

    def next_cards(self, games: Array) -> Array:
        return np.array([SHAPES.index(next(self.order).shape) for _ in games], int)

    def any_of(self, counts: Array) -> Array:
        return np.array([SHAPES.index(self.oldest.shape) for _ in counts], int)


def real_game(tables: Games, row: int) -> st.Game:
    counts = Counter(dict(zip(SHAPES, tables.alive[row].astype(int).tolist(), strict=True)))
    deck = st.Deck("", tuple(st.Card(kind, f"{st.BLANK} " * blanks) for kind, blanks in counts.elements()))
    rules = st.Rules(
        **{name: bool(getattr(tables, name)[row]) for name in SWITCHES},
        never_ending=bool(tables.left[row] == expert.ENDLESS),
        stories=int(tables.left[row]),
        hand_size=int(tables.hand_size[row]),
        buy=bool(tables.price[row]),
        buy_price=int(tables.price[row]) or 1,
    )
    return st.new_game(["Fox"] * tables.players[row], deck, rules, seed=row)


def number(option: Candidate) -> int:
    if option.action in (st.Buy, st.Skip):
        return BUY if option.action is st.Buy else SKIP
    return SHAPES.index(option.shape) + BEG * (option.action is st.Beg)


def compare(view: st.View, twin: Games) -> list[Candidate]:
    choices, order = sorted(options(view), key=number), rivals(view)
    rows, numbers = np.nonzero(twin.options(np.array([False])))
    assert numbers.tolist() == [number(option) for option in choices]
    table, now = expert.read_table(view, order), expert.read_position(view, order)
    outcomes = [expert.after(view, order, now, option) for option in choices]
    twin_table, twin_rivals = twin.look()
    twin_outcomes, _, last, paid = twin.outcomes(rows, numbers)
    real = [features.outcome_features(table, outcome) for outcome in outcomes]
    assert np.allclose(spread_features(twin_table, rows, twin_outcomes).T, real, atol=1e-4)
    assert np.allclose(
        paid, [features.payoff(share_on_finishing(view), outcomes[index].lead) for index in last]
    )
    # Training remembers a whole game. A view keeps its latest events, by when the rest have mostly faded.
    if view.last_event < EVENTS_KEPT:
        told = features.table_features(table, expert.read_rivals(view, order))
        seen = np.array(features.table_features(twin_table, twin_rivals))[:, 0]
        assert np.allclose(seen[: len(told)], told, atol=1e-4)
        assert not seen[len(told) :].any()
    return choices


def check(count: int) -> int:
    """How many moves agreed, at about `count` random tables. The first that does not is an AssertionError."""
    tables, chance, moves = random_games(np.random.default_rng(0), count), Chance(0), 0
    for row in range(len(tables.players)):
        game, one = real_game(tables, row), slice(row, row + 1)
        rules = {name: getattr(tables, name)[one] for name in (*SWITCHES, "price", "hand_size")}
        twin = Stacked(tables.rng, tables.alive[one], tables.players[one], tables.left[one], **rules)
        twin.order = iter([card for hand in (*reversed(game.hands), game.pile) for card in hand])
        twin.deal()
        while not game.over:
            view = st.view(game, game.current)
            option = chance.pick(compare(view, twin))
            if game.hand:
                twin.oldest = game.hand[0]
            game = st.apply(game, as_move(view, option, chance))
            assert len(twin.step(np.array([number(option)]))) == game.over
            moves += 1
        assert tuple(np.flatnonzero(twin.results(np.array([0]))[0][0])) == game.winners
    return moves
