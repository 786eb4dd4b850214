from itertools import pairwise

import pytest

from bench.baselines import casual
from bench.casual_games import reaches_par
from storytable import storytime as st
from storytable.storytime.solo.daily import LAST_DAY
from storytable.storytime.solo.par import vetted_deals
from training.pars import deal_for

DAYS = len(vetted_deals())
TODAY = st.day_of("2027-01-15")


def test_every_way_wins_and_reaches_its_par():
    assert DAYS % 7 == 0  # or a deal would come back against another opponent
    for day in (*range(TODAY, TODAY + DAYS), 0, LAST_DAY):
        deal = st.daily_deal(day)
        end = deal.way_to_par("Ann")[-1].after
        assert end.winners == (0,) and end.scores[0] >= deal.par, st.date_of(day)


def test_the_built_in_decks_deal_alike_so_that_a_way_suits_any():
    assert len({tuple(card.shape for card in st.builtin_deck(key).cards) for key in st.ALL_BUILTIN}) == 1


@pytest.mark.parametrize("language", ["de", "es"])
def test_every_way_reaches_the_same_par_in_another_language(language):
    for day in range(TODAY, TODAY + DAYS):
        deal = st.daily_deal(day, language)
        assert deal == st.daily_deal(day)._replace(deck_key=language)
        end = deal.way_to_par("Ann")[-1].after
        assert end.winners == (0,) and end.scores[0] >= deal.par, st.date_of(day)
    assert len({st.daily_deal(TODAY + later, language).plot for later in range(4)}) == 4


def test_the_search_finds_the_deal_that_is_shipped():
    assert deal_for(0) == vetted_deals()[0]


def test_casual_play_seldom_reaches_par():
    shares = [reaches_par(st.daily_deal(day), casual, range(5)) for day in range(TODAY, TODAY + 14)]
    assert sum(shares) / len(shares) <= 0.2


def test_hidden_cards_change_only_the_words_of_the_way():
    deal = st.daily_deal(TODAY)
    hidden = [card.text for card in deal.game("Ann").hand]
    steps = deal.way_to_par("Ann", hidden)
    assert not {card.text for step in steps for card in step.view.hand} & set(hidden)
    assert [step.after.scores for step in steps] == [step.after.scores for step in deal.way_to_par("Ann")]


def test_every_plot_has_its_day_and_opens_the_game_with_no_other_on_offer():
    count = sum(len(deck.plots) for deck in st.builtin_decks().values())
    deals = [st.daily_deal(TODAY + later) for later in range(count)]
    assert len({deal.plot for deal in deals}) == count
    for deal in deals:
        game = st.load_game(st.dump_game(deal.game("Ann")))
        assert game.story.title_card == deal.plot and not st.view(game, 0).plot_offers
    told = deals[0].way_to_par("Ann")[-1].after.finished
    assert all(one.story.plot != other.story.plot for one, other in pairwise(told))
