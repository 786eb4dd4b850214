"""Play real games and training's games side by side: options, features and winners must all agree."""

from collections import Counter

import numpy as np
from train_games import BEG, BUY, SHAPES, SKIP, Games
from train_tables import random_games

from storytable import storytime as st
from storytable.chance import Chance
from storytable.storytime.bots import expert, features
from storytable.storytime.bots.analysis import rivals, share_on_finishing
from storytable.storytime.bots.options import as_move, options
from storytable.storytime.turns import EVENTS_KEPT

SWITCHES = ("keep_moving", "revenge", "opposite_day", "slip_in", "beg", "skip")


class Stacked(Games):
    """One game, which draws what the real one does."""

    def next_cards(self, games):
        return np.array([SHAPES.index(next(self.order).shape) for _ in games], int)

    def any_of(self, counts):
        return [SHAPES.index(self.oldest.shape) for _ in counts]


def real_game(tables, row):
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


def number(option):
    if option.action in (st.Buy, st.Skip):
        return BUY if option.action is st.Buy else SKIP
    return SHAPES.index(option.shape) + BEG * (option.action is st.Beg)


def compare(view, twin):
    choices, order = sorted(options(view), key=number), rivals(view)
    rows, numbers = np.nonzero(twin.options(np.array([False])))
    assert numbers.tolist() == [number(option) for option in choices]
    table, now = expert.read_table(view, order), expert.read_position(view, order)
    outcomes = [expert.after(view, order, now, option) for option in choices]
    twin_table, twin_rivals = twin.look()
    twin_outcomes, _, last, paid = twin.outcomes(rows, numbers)
    spread = features.Table(*[each[..., rows] for each in twin_table])
    real = [features.outcome_features(table, outcome) for outcome in outcomes]
    assert np.allclose(np.array(features.outcome_features(spread, twin_outcomes)).T, real, atol=1e-4)
    assert np.allclose(
        paid, [features.payoff(share_on_finishing(view), outcomes[index].lead) for index in last]
    )
    # Training remembers a whole game. A view keeps its latest events, by when the rest have mostly faded.
    if len(view.events) < EVENTS_KEPT:
        real = features.table_features(table, expert.read_rivals(view, order))
        seen = np.array(features.table_features(twin_table, twin_rivals))[:, 0]
        assert np.allclose(seen[: len(real)], real, atol=1e-4)
        assert not seen[len(real) :].any()
    return choices


def check(count=300):
    tables, chance, moves = random_games(np.random.default_rng(0), count), Chance(0), 0
    for row in range(len(tables.players)):
        game, one = real_game(tables, row), slice(row, row + 1)
        rules = {name: getattr(tables, name)[one] for name in (*SWITCHES, "price", "hand_size")}
        twin = Stacked(None, tables.alive[one], tables.players[one], tables.left[one], **rules)
        twin.order = iter([card for hand in (*reversed(game.hands), game.pile) for card in hand])
        twin.deal()
        while not game.over:
            view = st.view(game, game.current)
            option = chance.pick(compare(view, twin))
            twin.oldest = game.hand[0] if game.hand else None
            game = st.apply(game, as_move(view, option, chance))
            assert len(twin.step(np.array([number(option)]))) == game.over
            moves += 1
        assert tuple(np.flatnonzero(twin.results([0])[0][0])) == game.winners
    print(f"Training agrees with the rules over {moves:,} moves of {len(tables.players)} games.")
