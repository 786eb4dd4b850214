from dataclasses import replace
from itertools import islice

import pytest

from core.bots.tables import (
    DECKS,
    LEVELS,
    RULES,
    at_random,
    deck,
    move_of,
    new_games,
    position,
    turns,
)
from storytable import StorytableError
from storytable import storytime as st
from storytable.chance import Chance
from storytable.storytime.bots.options import options

every_level = pytest.mark.parametrize("level", LEVELS)
careful_levels = pytest.mark.parametrize("level", ["normal", "expert"])


def play_to_the_end(start, level):
    for game, move in turns(start, lambda game: move_of(game, level, seed=3)):
        legal = st.legal_moves(game)
        assert move in legal
        if game.passed[game.current] and any(isinstance(each, st.Play) for each in legal):
            assert isinstance(move, st.Play | st.Buy)
    return st.apply(game, move)


@every_level
@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
@pytest.mark.simulation
def test_a_table_of_computer_players_plays_legally_keeps_moving_and_finishes(rules, level):
    ends = [play_to_the_end(game, level) for game in new_games(rules)]
    assert all(game.winners for game in ends)
    assert any(game.finished for game in ends)


@every_level
@pytest.mark.simulation
def test_the_largest_deck_and_a_huge_hand(level):
    largest = deck("S0*300 S1*500 B0*800 B1*600 B4*100 E0*600 E3*100 F*2000")
    for hand_size in (5, 300):
        game = st.new_game(["", "", ""], largest, st.Rules(hand_size=hand_size, stories=2))
        assert len(play_to_the_end(game, level).finished) == 2


@every_level
def test_a_story_of_thirty_segments_gets_finished(level):
    game = position("S1 " + "B1 B0 " * 15, "F F B0 E0 S1", rest="S1*9 B0*9 E0*9 F*60", stories=1)
    assert len(play_to_the_end(game, level).finished[0].story.segments) > 30


def test_the_work_of_a_move_does_not_grow_with_the_hand_or_the_story():
    hand = " ".join(f"{kind}{blanks}*20" for kind in "SBE" for blanks in range(5)) + " F*20"
    view = st.view(position("B1 " * 30, hand, points=(9, 0), slip_in=True), 0)
    assert len(view.moves) > 4000
    assert len(options(view)) == 34


@every_level
def test_taking_over_a_seat_after_another_player_has_left(level):
    game = st.new_game(["Fox", "Owl", "Hare", "Mole"], DECKS["usual"], RULES["Revenge"], seed=4)
    game, _ = next(islice(turns(game, at_random(1)), 20, None))
    game = st.hand_over(st.leave(game, 1), 0, level)
    assert 1 not in play_to_the_end(game, level).winners


def with_other_hidden_cards(game, chance):
    others = [seat for seat in range(len(game.players)) if seat != game.current]
    hidden = [*game.pile, *[card for seat in others for card in game.hands[seat] + game.removed[seat]]]
    mixed = iter(chance.shuffled(hidden))

    def dealt_again(by_seat):
        return tuple(
            tuple(islice(mixed, len(held))) if seat in others else held for seat, held in enumerate(by_seat)
        )

    hands, removed = dealt_again(game.hands), dealt_again(game.removed)
    return replace(game, hands=hands, removed=removed, pile=tuple(mixed), seed=game.seed + 1)


@pytest.mark.parametrize("name", ["printed", "Revenge", "Opposite Day", "Slip it in"])
def test_two_games_that_differ_only_in_hidden_cards_give_the_same_move(name):
    start, chance = st.new_game(["", "", ""], st.builtin_deck("space"), RULES[name], seed=2), Chance(0)
    for game, _ in turns(start, lambda game: move_of(game, "expert")):
        twin = with_other_hidden_cards(game, chance)
        assert twin.pile != game.pile
        assert [move_of(twin, level) for level in LEVELS] == [move_of(game, level) for level in LEVELS]
        assert st.hint(st.view(twin, twin.current)) == st.hint(st.view(game, game.current))


@every_level
@pytest.mark.parametrize("points", [(0, 0), (40, 0), (0, 40), (300, 299, 2)])
@pytest.mark.parametrize("rules", [{}, {"revenge": True}, {"never_ending": True}])
def test_a_story_worth_having_is_finished_whatever_the_score(level, points, rules):
    move = move_of(position("S1 B2 F F F", "B0 B1 E0 E1 F", points, **rules), level)
    assert isinstance(move, st.Play)
    assert move.card.shape == (st.Kind.END, 0)


@every_level
@pytest.mark.parametrize("points", [(1, 0), (60, 0)])
def test_a_win_is_taken_at_once(level, points):
    game = position("S0", "B0 B1 E0 E1 F", points, last_story=True)
    assert st.apply(game, move_of(game, level)).winners == (0,)


@careful_levels
def test_the_last_story_is_not_finished_to_lose(level):
    game = position("S1 F", "B0 B1 E0 F F", (0, 2), last_story=True)
    assert not st.apply(game, move_of(game, level)).over


@careful_levels
def test_a_rich_story_is_not_left_one_card_from_done(level):
    assert isinstance(move_of(position("S1 B2 E1 F F", "F S1 S1 B0 E0"), level), st.Beg | st.Skip)


@every_level
def test_buys_when_one_likely_card_would_win_a_rich_story(level):
    game = position("S1 B4 E1 F*5", "S1 S1 B0 B0 E0", (2, 2), rest="S1*6 B0*6 E0*6 F*40")
    assert move_of(game, level) == st.Buy()


@every_level
@pytest.mark.parametrize(
    "game",
    [
        position("", "F F F F F", (5, 0)),
        position("S1 B4 E1 F*5", "S1 S1 B0 B0 E0", (30, 0), buy_price=15),
        position("B4 E1 F*5", "F F E0 E0 E0", (3, 0)),
    ],
    ids=["nothing at stake", "too dear", "no Stage without a blank exists"],
)
def test_does_not_buy_when_it_cannot_pay(level, game):
    assert st.Buy() in st.legal_moves(game)
    assert move_of(game, level) != st.Buy()


@every_level
def test_a_hoard_of_points_is_not_spent_on_one_story(level):
    game = position("S1 B1 E1 F F", "S1 S1 B0 B0 E0", (200, 0), never_ending=True)
    game = replace(game, pile=tuple(sorted(game.pile, key=lambda card: card.kind is st.Kind.FILLER)))
    while (move := move_of(game, level)) == st.Buy():
        game = st.apply(game, move)
    assert game.points[0] >= 195


@every_level
def test_a_write_in_filler_gets_a_text_from_the_deck(level):
    everyday = st.builtin_deck("everyday")
    games = [st.new_game(["", ""], everyday, st.Rules(write_ins=True), seed=seed) for seed in range(5)]
    stories = [told.story for game in games for told in play_to_the_end(game, level).finished]
    written = {fill.text for story in stories for fill in story.fills if fill.card.write_in}
    assert written
    assert written <= {card.text for card in everyday.cards if card.kind is st.Kind.FILLER}


@every_level
@pytest.mark.parametrize(("story", "hand"), [("S4 E0", "F F"), ("B0", "B0 B0")])
def test_the_seed_varies_equal_cards_and_places(level, story, hand):
    game = position(story, hand, passed=True)
    moves = [move_of(game, level, seed) for seed in range(60)]
    assert set(moves) == set(st.legal_moves(game))
    assert moves == [move_of(game, level, seed) for seed in range(60)]


def test_an_unknown_level_is_refused():
    with pytest.raises(StorytableError, match="must be easy, normal or expert, not “hard”"):
        move_of(position("", "S1"), "hard")


def test_there_is_no_move_out_of_turn_or_after_the_end():
    game = position("", "S1")
    for view in (st.view(game, 1), st.view(st.end_now(game), 0)):
        with pytest.raises(StorytableError, match="no move to choose"):
            st.choose_move(view, "easy")
        with pytest.raises(StorytableError, match="no move to choose"):
            st.hint(view)
