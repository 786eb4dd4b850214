"""Advice on a deck."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as some

from storytable import storytime as st
from storytable.storytime import Card, Kind, balance

EVERYDAY = st.builtin_deck("everyday")


def made(stages, bridges, ends, fillers, blanks):
    kinds = [Kind.STAGE] * stages + [Kind.BRIDGE] * bridges + [Kind.END] * ends
    each, extra = divmod(blanks, len(kinds) or 1)
    segments = [Card(kind, f"Go {at}{' to _____' * (each + (at < extra))}.") for at, kind in enumerate(kinds)]
    return (*segments, *[Card(Kind.FILLER, f"{number} yaks") for number in range(fillers)])


@pytest.mark.parametrize(
    ("counts", "advice"),
    [
        ((6, 12, 2, 9, 12), "To add: 4 Ends and 3 Fillers."),
        ((6, 12, 6, 12, 12), "The deck is well balanced."),
        ((37, 72, 36, 75, 73), "The deck is well balanced."),
        ((6, 12, 6, 12, 9), "Work 3 more blanks into the Stages, Bridges and Ends."),
        ((6, 12, 6, 12, 20), "Take out 8 blanks."),
        (
            (0, 0, 0, 0, 0),
            "To add: 1 Stage, 2 Bridges, 1 End and 2 Fillers. "
            "Work 2 blanks into the Stages, Bridges and Ends.",
        ),
        ((833, 1666, 0, 2501, 1666), "To add: 833 Ends. To take out: 835 Fillers."),
    ],
)
def test_the_advice_says_what_to_write_next(counts, advice):
    assert balance.weigh(made(*counts)).advice == advice


@given(some.tuples(*[some.integers(1, 60)] * 5))
def test_following_the_advice_balances_the_deck(counts):
    weight = balance.weigh(made(*counts))
    assert (*weight.counts.values(), weight.blanks) == counts
    after = [weight.counts[kind] + weight.to_add[kind] for kind in Kind]
    assert balance.weigh(made(*after, weight.blanks + weight.blanks_to_add)).balanced


@pytest.mark.parametrize(
    ("kind", "text", "warning"),
    [
        ("stage", "I met a _____.", "Take out “a”"),
        ("stage", "The _____ fell.", "Take out “The”"),
        ("bridge", "I lost my “_____”.", "Take out “my”"),
        ("bridge", "I ate _____’s hat.", "“’s” is joined"),
        ("bridge", "I met super_____.", "between “super”"),
        ("bridge", "_____ wasn't there.", "“wasn't” after a blank"),
        ("bridge", "I met _____ _____.", "side by side"),
        ("bridge", "She ran.", "“She” leans"),
        ("bridge", "I met (blank).", "“(blank)” is not a blank"),
        ("end", "and so to bed.", "capital"),
        ("end", "I met _____", "full stop"),
        ("filler", "a yak.", "final mark"),
        ("filler", "A yak", "small letter"),
        ("filler", "Bob, my uncle", "Commas"),
    ],
)
def test_a_card_that_may_read_badly_gets_one_warning(kind, text, warning):
    (found,) = balance.warnings_for(Card(Kind(kind), text))
    assert warning in found


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("stage", "I gave Anna _____."),
        ("stage", "我在阁楼里发现了_____和一只猫。"),
        ("end", "“Hello,” I said to _____…"),
        ("filler", "1,000 bees from the U.S.A."),
        ("filler", "The Hague"),
    ],
)
def test_a_sound_card_gets_none(kind, text):
    assert balance.warnings_for(Card(Kind(kind), text)) == ()


def test_doubles_ignore_capitals_and_punctuation():
    cards = [Card(Kind.END, text) for text in ("I didn’t.", "I did.", "I DIDN'T!", "I did _____.", "I did.")]
    assert balance.doubles(cards) == {2: 0, 4: 1}
    assert list(balance.warnings(cards)) == [2, 4]


def test_the_built_in_decks_need_no_advice_even_when_mixed():
    decks = list(st.builtin_decks().values())
    for deck in [*decks, st.mix_decks(decks)]:
        assert balance.weigh(deck.cards).balanced
        assert balance.warnings(deck.cards) == {}


def test_a_full_deck_serves_eight_and_smaller_ones_fewer():
    trials = [balance.run_trial(st.Deck("", EVERYDAY.cards[::every])) for every in (1, 4, 18)]
    full, quarter, dozen = [trial.players for trial in trials]
    assert full == 8 > quarter > dozen == 0
    assert "up to 8 players" in trials[0].summary
    assert "ran out of cards" in trials[2].summary


def test_a_huge_deck_is_judged_by_its_mix():
    assert balance.run_trial(st.Deck("", EVERYDAY.cards * 23)).players == 8
    assert balance.run_trial(st.Deck("", made(20, 4900, 20, 60, 60))).players == 0


def test_an_unplayable_deck_is_told_why():
    trial = balance.run_trial(st.Deck("", made(9, 9, 0, 9, 9)))
    assert (trial.players, "needs an End" in trial.summary) == (0, True)


def test_a_trial_moves_forward_in_small_repeatable_steps():
    steps = [balance.Trial(st.Deck("", EVERYDAY.cards[::4]))]
    while not steps[-1].done:
        steps.append(steps[-1].step())
    assert (steps[0].progress, steps[0].summary, steps[-1].progress) == (0, "", 1)
    for before, after in pairwise(steps):
        assert before.progress <= after.progress
        if before.game and after.game:
            assert after.game.turn - before.game.turn <= 12
    assert steps[5].step() == steps[6]
    assert steps[-1].step() == steps[-1]


@pytest.mark.parametrize(
    ("kind", "text", "warning", "in_french"),
    [
        ("bridge", "I fed the ⟨star⟩.", "before the star", False),
        ("bridge", "I took ⟨star⟩’s hat.", "joined to the star", False),
        ("end", "By then ⟨star⟩ was gone.", "after the star", False),
        ("end", "Il y a _____.", "before the blank", False),
        ("end", "I waved to ⟨star⟩", "full stop", True),
        ("end", "I waved to (star).", "does not name the star", True),
        ("stage", "I took ⟨star⟩ to _____.", "only after its blank", True),
        ("filler", "a friend of [star]", "cannot name the star", True),
    ],
)
def test_advice_on_the_star_and_in_other_languages(kind, text, warning, in_french):
    card = Card(Kind(kind), text)
    (found,) = balance.warnings_for(card, "en-GB")
    assert warning in found
    assert balance.warnings([card], "fr") == ({0: (found,)} if in_french else {})


@pytest.mark.parametrize(
    ("stage", "end", "warned"),
    [
        ("I met _____.", "I left ⟨star⟩.", False),
        ("It rained.", "I left ⟨star⟩.", True),
        ("It rained.", "I met _____ and left ⟨star⟩.", False),
        ("I took ⟨star⟩ to _____.", "I left.", True),
    ],
)
def test_a_deck_is_warned_of_exactly_when_a_story_can_say_somebody(stage, end, warned):
    together = st.begin_together(st.Deck("", (Card(Kind.STAGE, stage), Card(Kind.END, end))))
    while together.wanted:
        together = together.pick(0) if together.offers else together.write("a yak")
    assert bool(balance.star_warning(together.deck.cards)) == ("somebody" in together.story.text) == warned
