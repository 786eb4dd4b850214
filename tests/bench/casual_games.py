"""What a casual player meets: the ladder, the star, the par, and advice after a loss. See `strength.py`.

A casual player finishes a story if it can, and otherwise lays any card that fits.
"""

from itertools import pairwise
from statistics import fmean, stdev

from bench.baselines import casual
from storytable import storytime as st
from storytable.chance import Chance
from storytable.storytime.bots.options import option_of
from storytable.storytime.solo.par import played_by, vetted_deals
from storytable.storytime.solo.review import played_back

FIRST_RUNG_WINS = 0.5, 0.8
FIRST_RUNG_SCORELESS = 0.1
STAR_RETURNS = 0.75
REACHES_PAR = 0.2


def played_out(game, seed):
    """People play as casual players."""
    while not game.over:
        view = st.view(game, game.current)
        choose = st.computer_move if game.players[game.current].level else casual
        game = st.apply(game, choose(view, seed * 10_000 + game.turn))
    return game


def ladder_games(rung, seeds):
    decks = st.builtin_decks()
    return [played_out(st.ladder_game("", rung, decks[st.deck_in_turn(seed)], seed), seed) for seed in seeds]


def share(game):
    return (0 in game.winners) / len(game.winners)


def percent(values):
    return f"{100 * fmean(values):4.1f}% ± {100 * 1.96 * stdev(values) / len(values) ** 0.5:.1f}"


def goal(words, met):
    print(f"Goal: {words}: {'met' if met else 'MISSED'}")
    return met


def ladder(count, first_seed):
    seeds, wins, scoreless = range(first_seed, first_seed + (count or 2000)), [], []
    print(f"A casual player on each rung, in {len(seeds):,} games, with 95% intervals")
    for rung, opponent in enumerate(st.LADDER):
        games = ladder_games(rung, seeds)
        won = [game.winners == (0,) for game in games]
        nothing = [game.scores[0] == 0 for game in games]
        turns = fmean([game.turn for game in games])
        figures = f"wins outright {percent(won)}, scores nothing {percent(nothing)}"
        print(f"{opponent.name:>8}: {figures}, {turns:.0f} turns")
        wins.append(fmean(won))
        scoreless.append(fmean(nothing))
    least, most = FIRST_RUNG_WINS
    met = [
        goal(f"wins {least:.0%} to {most:.0%} on the first rung", least <= wins[0] <= most),
        goal(
            f"scores nothing there in at most {FIRST_RUNG_SCORELESS:.0%}",
            scoreless[0] <= FIRST_RUNG_SCORELESS,
        ),
        goal("each rung is harder than the last", all(lower > upper for lower, upper in pairwise(wins))),
    ]
    return all(met)


def star(count, first_seed):
    seeds, least = range(first_seed, first_seed + (count or 200)), 1
    print(f"Stories that name their star again, in {len(seeds):,} games of four casual players")
    for key, deck in st.builtin_decks().items():
        figures = []
        for name, rules in (("Classic", st.Rules()), ("Party", st.party_rules())):
            games = [played_out(st.new_game([""] * 4, deck, rules, seed), seed) for seed in seeds]
            returns = [told.story.star_returns for game in games for told in game.finished]
            figures.append(f"{name} {percent(returns)}")
            least = min(least, fmean(returns))
        print(f"{key:>10}: {', '.join(figures)}")
    return goal(f"at least {STAR_RETURNS:.0%} everywhere", least >= STAR_RETURNS)


def review(count, first_seed):
    """Each turning point is played out afresh from the move made, the better one, and any third.

    The games were chosen for being lost, so any other move would seem to help. The third shows by how much.
    """
    seeds = range(first_seed, first_seed + (count or 300))
    games = [game for rung in range(len(st.LADDER)) for game in ladder_games(rung, seeds)]
    lost = [game for game in games if not share(game)]
    points = [(game, point) for game in lost if (point := st.turning_point(game, 0))]
    if len(points) < 2:
        return goal("enough lost games to measure", met=False)
    shares = {"its own move": [], "any other move": [], "the better move": []}
    for game, point in points:
        before = next(position for position, _ in played_back(game) if st.view(position, 0) == point.view)
        other = Chance(game.seed).pick(
            [m for m in point.view.moves if option_of(m) != option_of(point.played)]
        )
        for results, move in zip(shares.values(), (point.played, other, point.better.move), strict=True):
            results.append(share(played_out(st.apply(before, move), game.seed + 1)))
    print(f"Of {len(lost):,} games lost on the ladder, {len(points):,} have a turning point.")
    for name, results in shares.items():
        print(f"After {name}, a casual player's share of wins is {percent(results)}")
    made, other, better = map(fmean, shares.values())
    return goal("the better move wins most", better > max(made, other))


def reaches_par(deal, player, seeds):
    """The share of tries, each with luck of its own, against the replies that the table makes."""
    game = deal.game("")

    def score(seed):
        *_, (_, _, end) = played_by(game, lambda view: player(view, seed * 10_000 + view.turn))
        return end.scores[0]

    return fmean([score(seed) >= deal.par for seed in seeds])


def at_random(view, seed):
    """Any card that fits, whether or not it finishes the story."""
    return Chance(seed).pick([move for move in view.moves if isinstance(move, st.Play)] or view.moves)


def careful(view, seed):
    return st.choose_move(view, st.Level.NORMAL, seed)


def worst_day(player, tries, first_seed):
    """Every deal that there is. The search for them had other players, with other seeds."""
    shares = []
    for day in range(len(vetted_deals())):
        start = first_seed + day * tries
        shares.append(reaches_par(st.daily_deal(day), player, range(start, start + tries)))
    worst = max(shares)
    figures = f"{percent(shares)} on average, and {worst:.1%} on day {shares.index(worst)}"
    print(f"{player.__name__:>9}, {tries} tries a day: {figures}", flush=True)
    return worst


def par(count, first_seed):
    tries = count or 100
    print(f"Tries that reach par, on {len(vetted_deals())} days")
    worst = max(worst_day(player, tries, first_seed) for player in (casual, at_random))
    worst_day(careful, max(tries // 10, 1), first_seed)
    return goal(
        f"casual and random play reach it in at most {REACHES_PAR:.0%} every day", worst <= REACHES_PAR
    )


SUITES = {"par": par, "ladder": ladder, "star": star, "review": review}
