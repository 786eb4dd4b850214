from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from storytable import StorytableError, u
from u_samples import MARROW, playing

ALL_THROWS = list(product(range(1, 7), repeat=3))


def test_all_216_throws_of_one_chance():
    for a, b, c in ALL_THROWS:
        expected = "critical" if a == b == c else "success" if a in (b, c) or b == c else "failure"
        assert u.outcome((a, b, c)) == expected
    assert Counter(map(u.outcome, ALL_THROWS)) == {"failure": 120, "success": 90, "critical": 6}


@pytest.mark.parametrize("chances", [1, 2, 3, 4, 7, 12, 40])
def test_odds_agree_with_icepool(chances):
    alike = icepool.d6.pool(3).largest_count().highest(chances)
    assert u.odds(chances) == (alike.probability(">=", 2), alike.probability("==", 3))
    assert u.odds(chances).failure == alike.probability("==", 1)


def test_the_best_chance_counts_and_dice_never_match_across_chances():
    assert u.best([(1, 2, 3), (1, 2, 3), (1, 2, 3)]) == "failure"
    assert u.best([(1, 1, 3), (1, 1, 3)]) == "success"
    assert u.tally([(1, 2, 3), (4, 4, 4), (6, 5, 4)]) == {"critical": 1, "failure": 2}
    outcomes = Counter(u.best(pair) for pair in product(ALL_THROWS, repeat=2))
    assert Fraction(outcomes["critical"], 216**2) == u.odds(2).critical == Fraction(71, 1296)


def test_rolls_follow_the_seed_and_the_odds():
    assert u.roll(5, 7) == u.roll(5, 7) != u.roll(5, 8)
    outcomes = Counter(u.best(u.roll(1, seed)) for seed in range(5000))
    assert outcomes["failure"] / 5000 == pytest.approx(5 / 9, abs=0.02)


@pytest.mark.parametrize("throw", [(1, 2), (1, 2, 3, 4), (0, 1, 2), (7, 7, 7), ("1", "1", "2"), (True, 1, 2)])
def test_impossible_dice_are_refused(throw):
    with pytest.raises(StorytableError, match="three dice"):
        u.outcome(throw)


@pytest.mark.parametrize("chances", [0, -1, 10**9, 1.5])
def test_impossible_chances_are_refused(chances):
    with pytest.raises(StorytableError, match="chances"):
        u.odds(chances)


@pytest.mark.parametrize("typed", ["225613", " 2 2 5, 6-1-3.", "２２５　６１３", "٢٢٥ ٦١٣"])
def test_real_dice_however_typed(typed):
    assert u.read_throws(typed, 2) == ((2, 2, 5), (6, 1, 3))


@pytest.mark.parametrize(
    ("typed", "why"), [("22561", "needs 6 dice"), ("225617", "not “7”"), ("two", "not “t”")]
)
def test_real_dice_that_cannot_be(typed, why):
    with pytest.raises(u.Refused, match=why):
        u.read_throws(typed, 2)


def test_one_helper_unless_the_campaign_allows_one_of_each():
    campaign, action = playing(), u.Check(MARROW, u.Attribute.ACTION)
    assert u.chances(campaign, action) == 2
    assert u.chances(campaign, action._replace(study="Knots")) == 4
    assert u.chances(campaign, u.Check(MARROW, u.Attribute.X, item="Lantern")) == 2
    both = action._replace(study="Knots", item="Lantern")
    with pytest.raises(u.Refused, match="not both"):
        u.chances(campaign, both)
    assert u.chances(campaign._replace(options=u.Options(both_help=True)), both) == 5
    with pytest.raises(u.Refused, match="no Study called Lantern"):
        u.chances(campaign, action._replace(study="Lantern"))
    with pytest.raises(u.Refused, match="2 chances, not 1"):
        u.record_roll(campaign, action, [(1, 1, 1)])
