from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

import pytest

from bench.casual_games import ladder_games, played_out, share
from core.bots.tables import RULES, new_games, turns
from core.bots.test_bot_moves import with_other_hidden_cards
from storytable import StorytableError
from storytable import storytime as st
from storytable.chance import Chance
from storytable.storytime import Verdict
from storytable.storytime.solo.daily import DAILY_RECORD
from storytable.storytime.solo.review import played_back

DECK = st.builtin_deck("everyday")


def own_move(game):
    return st.computer_move(st.view(game, game.current), 1)


@pytest.mark.parametrize("opponent", st.LADDER, ids=lambda opponent: opponent.key)
def test_an_opponent_plays_legally_to_the_end_and_sees_no_hidden_card(opponent):
    chance = Chance(0)
    for rules in (st.LADDER_RULES, RULES["only Play"]):
        for start in list(new_games(rules))[::4]:
            for game, move in turns(
                replace(start, players=(opponent.player,) * len(start.players)), own_move
            ):
                assert move in st.legal_moves(game)
                assert own_move(with_other_hidden_cards(game, chance)) == move


def test_the_ladder_gets_harder():
    wins = [sum(map(share, ladder_games(rung, range(50)))) for rung in (0, 2, 5)]
    assert all(lower > upper for lower, upper in pairwise(wins))


def test_an_opponent_is_itself_after_a_save_and_until_its_level_changes():
    game = st.load_game(st.dump_game(st.ladder_game("Ann", 3, DECK)))
    assert st.opponent_of(game.players[1]) is st.LADDER[3]
    changed = st.hand_over(game, 1, "easy")
    assert st.opponent_of(changed.players[1]) is None
    assert st.hand_over(changed, 1, st.LADDER[3].level) == game
    with pytest.raises(st.IllegalMove, match="Ann is not a computer player"):
        own_move(game)


def test_only_a_whole_game_won_outright_opens_the_next_rung():
    games = ladder_games(1, range(30))
    assert {(share(game), st.rung_reached(1, game)) for game in games} == {(1, 2), (0.5, 1), (0, 1)}
    won = next(game for game in games if share(game) == 1)
    assert st.rung_reached(4, won) == 4
    assert st.rung_reached(1, replace(won, ending=st.Ending.AGREED)) == 1
    assert st.rung_reached(5, replace(won, players=(won.players[0], st.LADDER[5].player))) == 5


def test_a_turning_point_is_a_move_of_the_losers_with_a_better_one_that_was_legal():
    found = []
    for game in ladder_games(4, range(12)):
        point = st.turning_point(st.load_game(st.dump_game(game)), 0)
        assert not (point and 0 in game.winners)
        if point:
            assert (point.view, point.played) in [
                (st.view(each, 0), move) for each, move in played_back(game)
            ]
            assert point.better.move in point.view.moves and point.better.move != point.played
            found.append(point.handed_over)
    assert len(found) > 6 and any(found)


def test_a_game_is_played_back_with_its_write_ins_applause_and_swaps():
    game = st.new_game(["Fox", "Owl"], DECK, st.party_rules(), seed=2)
    while not game.over:
        move = st.legal_moves(game)[0]
        written = isinstance(move, st.Play) and move.card.write_in
        game = st.apply(game, replace(move, text="my own") if written else move)
    card = game.finished[0].story.cards[0]
    game = st.swap_card(game, card, st.stand_in(card, DECK))
    position, move = list(played_back(game))[-1]
    assert st.apply(position, move) == game


def test_there_is_no_turning_point_without_a_whole_log():
    game = next(game for game in ladder_games(5, range(9)) if st.turning_point(game, 0))
    assert [st.turning_point(replace(game, log=log), 0) for log in ((), game.log[3:], game.log[:-3])] == [
        None
    ] * 3


def test_days_follow_the_calendar():
    for day in (*range(0, 2_932_896, 997), *range(20_800, 21_300), 2_932_896):
        written = (date(1970, 1, 1) + timedelta(day)).isoformat()
        assert (st.date_of(day), st.day_of(written)) == (written, day)
    for wrong in ("2100-02-29", "2027-13-01", "1969-12-31", "tomorrow"):
        with pytest.raises(StorytableError, match="The date must be"):
            st.day_of(wrong)


def test_a_date_always_gives_the_same_deal_and_the_decks_take_turns():
    deal = st.daily_deal(st.day_of("2027-01-02"))
    assert (deal.seed, deal.opponent.name) == (31_140_000, "Snap")
    assert deal.game("Ann").hands == deal.game("Ben").hands != st.daily_deal(deal.day + 4).game("Ann").hands
    keys = [st.daily_deal(deal.day + later).deck_key for later in range(len(st.builtin_decks()))]
    assert sorted(keys) == sorted(st.builtin_decks())


def record(*days, verdict=Verdict.WON):
    return st.DailyRecord(tuple(st.DailyResult(day, verdict, day, 1, (True, False)) for day in days))


@pytest.mark.parametrize(
    ("today", "streak", "missed"), [(0, 0, 0), (3, 3, 0), (12, 2, 0), (13, 2, 0), (14, 2, 1), (15, 0, 2)]
)
def test_a_streak_outlives_one_missed_day(today, streak, missed):
    kept = record(1, 2, 3, 5, 11, 12)
    assert (kept.streak(today), kept.days_missed(today), kept.best_streak) == (streak, missed, 4)


def test_the_first_try_counts_and_records_join():
    game = played_out(st.daily_deal(7).game("Ann"), 0)
    result = st.daily_result(7, game)
    assert ((result.score, result.against), sum(result.stories)) == (game.scores, game.stories_by(0))
    assert result.verdict is {1: Verdict.WON, 0.5: Verdict.TIED, 0: Verdict.LOST}[share(game)]
    kept = record(9).with_result(result).joined(record(7, 8, verdict=Verdict.LOST))
    assert (kept.on(7), kept.on(6), kept.played, kept.streak(9)) == (result, None, 3, 3)
    assert DAILY_RECORD.load(DAILY_RECORD.dump(kept)) == kept
    assert (record(1, 9).won, record(1, 9).best_score, record().best_score) == (2, 9, 0)
