"""`python3 build.py train --pars`: finds the daily deals, each with a par and the way to it.

The way is the expert's own game, so no move in it rests on a hidden card. The par is the lowest score
that careless play seldom reaches. A deal is kept only if the expert gets there too.
"""

import json
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from storytable import storytime as st
from storytable.chance import Chance
from storytable.storytime.bots.hint_words import Why
from storytable.storytime.bots.hints import explained
from storytable.storytime.bots.options import need_after, option_of
from storytable.storytime.solo import par
from storytable.storytime.solo.daily import rung_on

PARS = Path(par.__file__).with_name("pars.json")
DAYS = 17 * 7  # It shares no factor with the 24 plots, so a deal comes back in other words.
FIRST_SEED, SEEDS_A_DAY = 30_000_000, 10_000
LEAST_PAR = 3
MOST_MOVES = 14  # so that the way can be read to its end
# The promise is one try in five. So few tries can flatter a deal, and this leaves room for that.
ONE_TRY_IN = 16

Habit = Callable[[Chance, st.View], st.Move]


def _at_random(chance: Chance, seen: st.View) -> st.Move:
    moves: list[st.Move] = [*_plays(seen)] or [move for move in seen.moves if isinstance(move, st.Beg)]
    return chance.pick(moves)


def _casually(chance: Chance, seen: st.View) -> st.Move:
    finishing = [play for play in _plays(seen) if not need_after(seen.story.need, option_of(play)).cards]
    return finishing[0] if finishing else _at_random(chance, seen)


def _plays(seen: st.View) -> list[st.Play]:
    return [st.Play(card) for card in seen.hand if seen.places(card)]


TRIES: dict[Habit, int] = {_casually: 80, _at_random: 32}


def _rare_score(game: st.Game, habit: Habit, most: int) -> int | None:
    """The lowest score that the habit seldom reaches, or None as soon as that looks to be above `most`."""
    choose, scores, rare = partial(habit, Chance(game.seed)), [], 0
    for tries in range(1, TRIES[habit] + 1):
        *_, (_, _, end) = par.played_by(game, choose)
        scores.append(end.scores[0])
        allowed = 1 + tries // ONE_TRY_IN
        rare = 1 + sorted(scores)[-1 - allowed] if tries > allowed else 0
        if rare > most:
            return None
    return rare


def vetted(game: st.Game) -> par.VettedDeal | None:
    turns = list(par.played_by(game, lambda seen: st.hint(seen, game.seed + seen.turn).move))
    end, least = turns[-1][2], LEAST_PAR
    gambles = any(explained(seen, move).why is Why.GAMBLE for seen, move, _ in turns)
    if gambles or len(turns) > MOST_MOVES or end.winners != (0,) or end.scores[0] < least:
        return None
    for habit in TRIES:
        if (rare := _rare_score(game, habit, end.scores[0])) is None:
            return None
        least = max(least, rare)
    return par.VettedDeal(game.seed, least, " ".join([par.write_move(seen, move) for seen, move, _ in turns]))


def deal_for(day: int) -> par.VettedDeal:
    # Without plots, since words change nothing and take time.
    deck = st.Deck("", tuple([card._replace(plot="") for card in st.builtin_deck("everyday").cards]))
    games = (st.ladder_game("", rung_on(day), deck, seed) for seed in count(FIRST_SEED + day * SEEDS_A_DAY))
    return next(filter(None, map(vetted, games)))


def write_pars() -> None:
    rows = []
    for day in range(DAYS):
        rows.append(json.dumps(deal_for(day)))
        print(rows[-1], flush=True)
    PARS.write_text("[\n" + ",\n".join(rows) + "\n]\n")
