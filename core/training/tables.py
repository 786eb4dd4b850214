"""The tables that the expert trains at: decks, rules, and sparring partners with habits of their own."""

import numpy as np
from numpy.random import Generator

from storytable.storytime.bots.expert import ENDLESS
from training.games import BEG, BLANKS, BUY, GROUP, KIND, SEATS, SKIP, Array, F, Games, can_finish

PLAIN_DECK = [0, 36, 0, 0, 0, 36, 0, 0, 0, 0, 36, 36, 0, 0, 0, 72]
BUILT_IN_DECK = [0, 36, 0, 0, 0, 24, 12, 0, 0, 0, 50, 20, 2, 0, 0, 72]


def random_decks(rng: Generator, count: int) -> Array:
    kinds = rng.gamma(rng.choice([6, 18, 60], (count, 1)) * np.array([1, 1, 2, 2]) / 6 + 0.3)
    blanks = rng.gamma([0.9, 0.9, 0.3, 0.1, 0.07], size=(count, 3, 5)) + 1e-9
    blanks /= blanks.sum(2, keepdims=True)
    shares = kinds[:, KIND] * np.column_stack([blanks.reshape(count, 15), np.ones(count)])
    sizes = rng.choice([14, 24, 40, 60, 100, 150, 216, 300, 650, 3000], count)
    odd = rng.multinomial(sizes, shares / shares.sum(1, keepdims=True))
    which = rng.choice(3, (count, 1), p=[0.36, 0.36, 0.28])
    return np.where(which == 0, PLAIN_DECK, np.where(which == 1, BUILT_IN_DECK, odd))


def random_games(rng: Generator, count: int, newcomers: float = 0) -> Games:
    """Mostly the base rules with Keep it moving at a small table, and some of everything else."""
    deck = random_decks(rng, count)
    players = rng.choice(np.arange(2, 9), count, p=[0.5, 0.25, 0.14, 0.045, 0.025, 0.015, 0.025])
    varied = rng.random(count) < 0.36

    def sometimes(chance: float) -> Array:
        return varied & (rng.random(count) < chance)

    opposite = sometimes(0.27)
    target = np.where(sometimes(0.2), rng.integers(1, 11, count), players + ~opposite)
    price = np.where(sometimes(0.12), rng.choice([2, 2, 3, 5], count), 1)
    setup = {
        "deck": deck,
        "players": players,
        "target": np.where(sometimes(0.07) & (deck.sum(1) <= 300), ENDLESS, target),
        "keep_moving": ~sometimes(0.25),
        "revenge": sometimes(0.33) & ~opposite,
        "opposite_day": opposite,
        "slip_in": sometimes(0.2),
        "beg": ~(sometimes(0.12) | opposite),
        "skip": ~sometimes(0.12),
        "price": price * ~(sometimes(0.1) | opposite),
        "hand_size": np.where(sometimes(0.25), rng.choice([1, 2, 3, 4, 6, 7, 8, 10, 15, 25], count), 5),
    }
    playable = can_finish(deck, 1, 1, 0) & (deck.sum(1) >= players * setup["hand_size"])
    # Hardly any Fillers in a huge deck make a game that lasts for thousands of turns.
    playable &= (deck.sum(1) <= 300) | (deck @ BLANKS < 2 * deck[:, 15])
    games = Games(rng, **{name: values[playable] for name, values in setup.items()})
    _seat_partners(rng, games)
    _give_head_starts(rng, games)
    if newcomers:
        _seat_newcomers(rng, games, newcomers)
    return games.deal()


def _give_head_starts(rng: Generator, games: Games) -> None:
    """Even games seldom show how to play when far ahead or far behind."""
    count = len(games.players)
    most = rng.choice([0, 6, 16], (count, 1), p=[0.86, 0.08, 0.06]) * (1 - games.opposite_day[:, None])
    games.points += np.floor(most * rng.random((count, SEATS))) * games.seated


def _seat_partners(rng: Generator, games: Games) -> None:
    """Nearly half of the tables are pure self-play. At the rest, some seats play by habit."""
    count = len(games.players)
    company = rng.choice([0, 0.5, 1], (count, 1), p=[0.45, 0.1, 0.45])
    games.partner = rng.random((count, SEATS)) < company
    games.partner[np.arange(count), rng.integers(0, games.players)] = False

    def trait(*values: float) -> Array:
        each = rng.choice(values, (count, SEATS))
        return np.where(rng.random((count, 1)) < 0.5, each[:, :1], each).astype(F)

    # Each is the chance of acting that way on a turn.
    games.whim = trait(0, 0, 0, 0, 0.1, 0.3, 0.7, 1)  # lays any card that fits
    games.caution = trait(0, 0, 0.5, 1, 1)  # passes rather than leave a story one card from done
    games.patience = trait(0, 0, 0, 0, 0, 0.3, 1)  # passes whenever it cannot finish
    games.spending = trait(0, 0, 0, 0.7)  # Buys in the hope of finishing
    games.rambling = trait(0, 0, 0, 0.7)  # prefers any safe card to the one that needs least


def _seat_newcomers(rng: Generator, games: Games, share: float) -> None:
    """At this share of the tables, every rival lays a card whenever it can, as people new to the game do."""
    count = len(games.players)
    tables = np.flatnonzero(rng.random(count) < share)
    games.partner[tables] = True
    games.partner[tables, rng.integers(0, games.players[tables])] = False
    games.caution[tables] = games.patience[tables] = 0
    for trait in (games.whim, games.spending, games.rambling):
        trait[tables] *= rng.random((len(tables), 1)) < 0.4


def partner_scores(games: Games, rows: Array, options: Array, need: Array) -> Array:
    """How much a sparring partner likes each option."""
    rng, at = games.rng, (np.arange(len(games.current)), games.current)
    whim, caution, patience, spending, rambling = [
        (rng.random(len(games.current), F) < trait[at])[rows]
        for trait in (games.whim, games.caution, games.patience, games.spending, games.rambling)
    ]
    luck, shapes = rng.random(len(rows), F), options % 16
    careful = np.where(need > 1, 50 - np.minimum(need, 30) * ~rambling, np.where(caution, 5, 15))
    play = np.where(whim, 50, np.where(need == 0, 100, careful))
    held = games.hands[at] @ GROUP @ np.eye(4, dtype=F)[[0, 0, 0, 1, 1, 1, 2, 2, 2, 3]]
    spare = np.minimum(held[rows, KIND[shapes]], 4) + 0.1 * BLANKS[shapes]
    beg = np.where(patience & ~whim, 60, 8) + spare * ~whim
    hopeful = spending & (need == 1) & (games.fillers[rows] > 2)
    skip = np.where(patience & ~whim, 55, 7)
    others = np.where(options == BUY, np.where(hopeful, 80, -1), np.where(options == SKIP, skip, beg))
    return np.where(options < BEG, play, others) + 0.5 * luck
