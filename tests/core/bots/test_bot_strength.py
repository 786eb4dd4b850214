"""Short, seeded matches that catch a broken player. The benchmark measures the real figures."""

import json
import pkgutil
from base64 import b64decode

import pytest

from bench import baselines, strength
from core.bots.tables import position
from storytable import storytime as st
from storytable.chance import Chance
from storytable.storytime.bots import expert, features, network

WEIGHTS = pkgutil.get_data("storytable.storytime.bots", "weights.json")


@pytest.mark.parametrize(
    ("player", "against", "floor"),
    [("expert", "vulture", 0.7), ("expert", "normal", 0.6), ("normal", "easy", 0.6), ("random", "easy", 0.5)],
)
@pytest.mark.simulation
def test_the_stronger_player_wins_most_games(player, against, floor):
    assert strength.play(strength.Match(player, against, games=120)).share > floor


def test_the_benchmark_prints_shares_intervals_and_thinking_time(capsys):
    strength.main(["--games", "2"])
    printed = capsys.readouterr().out
    assert printed.count("% ± ") == len(strength.SUITES["goals"])
    assert "a ratio of 0." in printed


@pytest.mark.parametrize("suite", ["ladder", "star", "review"])
def test_the_casual_suites_print_intervals_and_goals(suite, capsys):
    strength.main(["--suite", suite, "--games", "2"])
    printed = capsys.readouterr().out
    assert "% ± " in printed and "Goal: " in printed


def test_a_missed_goal_is_reported():
    match = strength.Match("expert", "greedy", goal=0.84)
    line, met = strength.report(match, strength.Result(0.8, 0.02, {}))
    assert not met
    assert line.endswith("80.0% ± 2.0  goal 84%: MISSED")


@pytest.mark.parametrize(
    ("story", "hand", "passed", "moves"),
    [
        ("S1 F", "B1 E0 F", False, "Play E0, Play E0, Play E0"),
        ("S1", "B0 B1 F E1 E1", False, "Play E1, Play E1, Beg B1"),
        ("S1", "F E0 S1 S2", False, "Play F0, Beg S2, Beg S2"),
        ("S1", "F E0 S1 S2", True, "Play F0, Play F0, Play F0"),
        ("S1 E0", "S1 E0 E1 S2 B0", True, "Beg E1, Beg E1, Beg E1"),
    ],
)
def test_greedy_miser_and_vulture_follow_their_rules(story, hand, passed, moves):
    view = st.view(position(story, hand, passed=passed), 0)
    made = [player(view, 0) for player in (baselines.greedy, baselines.miser, baselines.vulture)]
    assert ", ".join(f"{type(m).__name__} {m.card.kind.label[0]}{m.card.blanks}" for m in made) == moves


def test_sampler_sees_a_win_that_greedy_would_throw_away():
    view = st.view(position("S1 F", "B1 B1 E0 F F", (0, 2), stories=1), 0)
    assert baselines.greedy(view, 0).card.kind is st.Kind.END
    assert baselines.sampler(view, 0) != baselines.greedy(view, 0)


def feature_counts():
    view = st.view(position("", "S1", points=(0, 0, 0, 0)), 0)
    table, rivals = expert.read_table(view, [1, 2, 3]), expert.read_rivals(view, [1, 2, 3])
    outcome = expert.read_position(view, [1, 2, 3])
    return len(features.outcome_features(table, outcome)), len(features.table_features(table, rivals))


def test_the_weights_are_small_and_match_the_features():
    assert len(WEIGHTS) < 50_000
    assert len(network.trained().first.rows) == sum(feature_counts())


def in_floats(inputs):
    data, unit = json.loads(WEIGHTS), 2**network.WEIGHT_BITS
    for layer in (data["first"], data["second"]):
        small, width = b64decode(layer["weights"]), len(layer["biases"])
        scaled = [value * scale for value, scale in zip(inputs, layer["scales"], strict=True)]
        inputs = [
            max(0, bias + sum(x * (byte - 128) for x, byte in zip(scaled, small[at::width], strict=True)))
            / unit
            for at, bias in enumerate(layer["biases"])
        ]
    return (data["bias"] + sum(x * weight for x, weight in zip(inputs, data["last"], strict=True))) / unit


def test_packed_arithmetic_agrees_with_plain_floats():
    chance, (per_outcome, per_table) = Chance(1), feature_counts()
    table = [chance.below(9) / 4 - 1 for _ in range(per_table)]
    outcomes = [[chance.below(9) / 4 - 1 for _ in range(per_outcome)] for _ in range(12)]
    expected = [in_floats(outcome + table) for outcome in outcomes]
    assert network.trained().log_odds(outcomes, table) == pytest.approx(expected, abs=0.04)


def test_no_features_can_overflow_a_packed_sum():
    # A note can grow to 5, and no other feature passes 1.5. Hidden units are never negative.
    data, notes = json.loads(WEIGHTS), 3 * (len(features.Notes()) + 5)
    spans = [(-1.5, 1.5)] * (sum(feature_counts()) - notes) + [(-1, 5)] * notes
    for layer in (data["first"], data["second"]):
        small, width, highs = b64decode(layer["weights"]), len(layer["biases"]), []
        for at, bias in enumerate(layer["biases"]):
            rows = zip(spans, layer["scales"], small[at::width], strict=True)
            terms = [[end * scale * (byte - 128) for end in span] for span, scale, byte in rows]
            low, high = bias + sum(map(min, terms)), bias + sum(map(max, terms))
            assert max(-low, high) * network.ONE < 2**31
            highs.append(max(high, 0) / 2**network.WEIGHT_BITS)
        spans = [(0, high) for high in highs]
