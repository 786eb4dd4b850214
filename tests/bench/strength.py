"""How often the computer players win. Run with `python3 build.py bench strength`."""

import argparse
import time
from collections import Counter
from statistics import fmean, median, stdev
from typing import NamedTuple

from bench import baselines, casual_games
from storytable import storytime as st
from storytable.storytime.bots import network

RULES = st.Rules(keep_moving=True)
# How many cards of each kind there are, with no blank and with one.
MIX = {st.Kind.STAGE: (0, 36), st.Kind.BRIDGE: (36, 36), st.Kind.END: (36, 0), st.Kind.FILLER: (72, 0)}
DECK = st.Deck(
    "Benchmark",
    tuple(
        st.Card(kind, f"{kind.label} {index} {st.BLANK * blanks}".strip())
        for kind, counts in MIX.items()
        for blanks, count in enumerate(counts)
        for index in range(count)
    ),
)
# Training deals from numpy's generator and never calls `new_game`, so it has seen no deal of any seed.
FIRST_SEED = 1_000_000


class Match(NamedTuple):
    """One player against copies of another, and the share of wins that it must reach."""

    player: str
    against: str
    seats: int = 2
    goal: float = 0
    games: int = 2000
    rules: st.Rules = RULES
    deck: st.Deck = DECK
    note: str = ""


def variant(note, seats=2, deck=DECK, **rules):
    return Match("expert", "normal", seats, 0, 500, st.Rules(**{"keep_moving": True, **rules}), deck, note)


PARTY = ("face_down", "applause", "short_stories", "write_ins")
HABITS = ("random", "greedy", "miser", "vulture")
SUITES = {
    "goals": [
        *[
            Match("expert", name, 2, goal)
            for name, goal in zip(HABITS, (0.88, 0.84, 0.76, 0.70), strict=True)
        ],
        Match("expert", "greedy", 4, 0.42),
        Match("expert", "sampler", 2, 0.55, games=1000),
        Match("expert", "normal", 2, 0.6),
        Match("normal", "easy", 2, 0.6),
        Match("random", "easy", 2, 0.5),
    ],
    "baselines": [
        *[Match("sampler", name, 2, games=600) for name in HABITS],
        *[Match("sampler", name, 4, games=300) for name in HABITS[:3]],
    ],
    "variants": [
        variant("built-in deck", 2, st.builtin_deck("everyday")),
        variant("built-in deck", 3, st.builtin_deck("everyday")),
        variant("", 4),
        variant("", 8),
        variant("Revenge", revenge=True),
        variant("Opposite Day", opposite_day=True),
        variant("Never Ending Story", never_ending=True)._replace(games=100),
        variant("Slip it in", slip_in=True),
        variant("no Keep it moving", keep_moving=False),
        variant("no Beg", beg=False),
        variant("hands of 10", hand_size=10),
        variant("Short stories", 2, st.builtin_deck("everyday"), short_stories=True),
        variant("Party", 4, st.builtin_deck("everyday"), **dict.fromkeys(PARTY, True)),
    ],
}


def player(name):
    if name in list(st.Level):
        return lambda view, seed: st.choose_move(view, name, seed=seed)
    return getattr(baselines, name)


class Result(NamedTuple):
    share: float
    margin: float  # half of the 95% interval
    seconds: dict  # of the processor's time for one move, by player


def play(match, first_seed=FIRST_SEED):
    """The tested player takes each seat in turn. Every game has its own deal. A shared win is split."""
    players = {name: player(name) for name in (match.player, match.against)}
    shares, seconds, moves = [], Counter(), Counter()
    for seed in range(first_seed, first_seed + match.games):
        seat = seed % match.seats
        game = st.new_game([""] * match.seats, match.deck, match.rules, seed=seed)
        while not game.over:
            name = match.player if game.current == seat else match.against
            view, started = st.view(game, game.current), time.process_time()
            move = players[name](view, seed * 10_000 + game.turn)
            seconds[name] += time.process_time() - started
            moves[name] += 1
            game = st.apply(game, move)
        shares.append((seat in game.winners) / len(game.winners))
    margin = 1.96 * stdev(shares) / len(shares) ** 0.5
    return Result(fmean(shares), margin, {name: seconds[name] / moves[name] for name in moves})


def report(match, result):
    """Lines to print, and whether the match met its goals."""
    met = result.share >= match.goal
    line = (
        f"{match.player:>7} v {match.against:<7} {match.seats} players {match.games:>6,} games  "
        f"{100 * result.share:4.1f}% ± {100 * result.margin:.1f}  {match.note}"
    )
    if match.goal:
        line += f"goal {match.goal:.0%}: {'met' if met else 'MISSED'}"
    if match.against == "sampler":
        ours, theirs = result.seconds[match.player], result.seconds["sampler"]
        quick = ours <= theirs / 10
        line += (
            f"\n{'':>8}thinking: {1000 * ours:.2f} ms a move v {1000 * theirs:.2f} ms, "
            f"a ratio of {ours / theirs:.3f}  goal 0.1: {'met' if quick else 'MISSED'}"
        )
        hardest = hardest_move()
        line += f"\n{'':>8}the hardest move: {1000 * hardest:.1f} ms, or {hardest / theirs:.1f} of Sampler’s"
        met &= quick
    return line.rstrip(), met


def hardest_move():
    """Seconds for the expert's first move, weights unread, with every shape of card in a hand of 500."""
    shapes = [(kind, blanks) for kind in st.Kind for blanks in range(1 if kind is st.Kind.FILLER else 5)]
    cards = [st.Card(kind, f"{n} " + f"{st.BLANK} " * blanks) for n in range(312) for kind, blanks in shapes]
    game = st.new_game([""] * 8, st.Deck("", tuple(cards)), st.Rules(hand_size=500, slip_in=True))
    while len(game.story.segments) < 48 or not game.story.open_blanks:
        bridge = next(card for card in game.hand if card.kind is st.Kind.BRIDGE)
        game = st.apply(game, st.Play(bridge))
    view, times = st.view(game, game.current), []
    for _ in range(5):
        network.trained.cache_clear()
        started = time.process_time()
        st.hint(view)
        times.append(time.process_time() - started)
    return median(times)


def main(argv=None):
    """Returns 1 if a goal was missed."""
    parser = argparse.ArgumentParser(
        prog="build.py bench strength", description="Measure the computer players."
    )
    parser.add_argument("--suite", choices=[*SUITES, *casual_games.SUITES], default="goals")
    parser.add_argument("--games", type=int, help="how many to play in each match, 2 or more")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of each match's first game")
    args = parser.parse_args(argv)
    if args.games is not None and args.games < 2:
        parser.error("--games must be 2 or more, to give an interval.")
    if args.suite in casual_games.SUITES:
        return int(not casual_games.SUITES[args.suite](args.games, args.seed))
    print("Share of wins, with its 95% interval")
    all_met = True
    for planned in SUITES[args.suite]:
        match = planned._replace(games=args.games or planned.games)
        line, met = report(match, play(match, args.seed))
        print(line, flush=True)
        all_met &= met
    return int(not all_met)


if __name__ == "__main__":
    raise SystemExit(main())
