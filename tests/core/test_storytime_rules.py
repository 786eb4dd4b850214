from dataclasses import replace

import pytest

from core.storytime_tables import cards, held, laid_out, play
from storytable import StorytableError
from storytable import storytime as st
from storytable.storytime import Ending, Place
from storytable.storytime.play.rules import can_finish

DECK = st.builtin_deck("everyday")


def refused(game, move, reason):
    assert move not in st.legal_moves(game)
    with pytest.raises(st.IllegalMove, match=reason):
        st.apply(game, move)


def test_a_deal_is_five_each_and_follows_from_the_seed():
    game = st.new_game(["Fox", "Owl", "Hare"], DECK, st.Rules(), seed=7)
    assert ([len(hand) for hand in game.hands], len(game.pile), game.current) == ([5, 5, 5], 201, 0)
    assert game == st.new_game(["Fox", "Owl", "Hare"], DECK, st.Rules(), seed=7)
    assert game.pile != st.new_game(["Fox", "Owl", "Hare"], DECK, st.Rules(), seed=8).pile
    assert (game.story.text, game.winners, game.target) == ("", (), 4)


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        (lambda: st.new_game(["Fox"], DECK), "2 to 8 players, not 1"),
        (lambda: st.new_game(["Fox"] * 9, DECK), "2 to 8 players, not 9"),
        (lambda: st.new_game(["Fox", "Owl"], st.Deck("D", cards("S0 B0 " * 9))), "needs an End"),
        (lambda: st.new_game(["Fox", "Owl"], st.Deck("D", cards("S1 E1 " * 9 + "F"))), "too few Fillers"),
        (lambda: st.new_game(["Fox", "Owl"], st.Deck("D", cards("S0 E0 F"))), "3 cards.* takes 10"),
        (lambda: st.Rules(revenge=True, opposite_day=True), "Opposite Day has none"),
        (lambda: st.new_game("Fox", DECK), "“players” must be a list"),
        (lambda: st.new_game(["Fox", "Owl"], DECK, seed=None), "“seed” must be a whole number"),
        (lambda: st.new_game(["Fox", st.Player("Owl", "hard")], DECK), "easy, normal or expert"),
        (lambda: st.make_card("filler", "a __"), "blank of its own"),
        (lambda: st.Rules(revenge="yes"), "True or False"),
        (lambda: st.Rules(hand_size=0), "“Hand size” must be at least 1"),
        (lambda: st.Rules(stories=0), "“Number of stories” must be at least 1"),
        (lambda: st.Rules(buy_price=0), "“Price of Buy” must be at least 1"),
    ],
)
def test_what_makes_no_game_is_refused(start, reason):
    with pytest.raises(StorytableError, match=reason):
        start()


@pytest.mark.parametrize(
    ("story", "stage", "bridge", "end", "slipped"),
    [
        ("", [0], [0], [0], [0]),
        ("S0", [], [1], [1], [1]),
        ("E0", [0], [0], [], [0]),
        ("B0 B0", [0], [0, 2], [2], [0, 1, 2]),
        ("S1 B0 E0", [], [], [], [1, 2]),
    ],
)
def test_a_chain_grows_at_its_open_ends(story, stage, bridge, end, slipped):
    def spots(name, **rules):
        game = laid_out(name, "F", story=story, **rules)
        return [place.at for place in st.places(game, game.hand[0])]

    assert (spots("S0"), spots("B0"), spots("E0"), spots("B0", slip_in=True)) == (stage, bridge, end, slipped)


def test_the_player_picks_the_side_and_the_blank():
    game = laid_out("B2", "F", story="B1")
    game = st.apply(game, st.Play(held(game, "B2"), Place(0)))
    assert st.places(game, held(game, "F")) == (Place(0, 0), Place(0, 1), Place(1, 0))
    game = st.apply(game, st.Play(held(game, "F"), Place(0, 1)))
    assert game.story.open_blanks == (Place(0, 0), Place(1, 0))
    assert str(game.story.need) == "a Stage, an End and 2 Fillers"


def test_an_illegal_play_says_why():
    game = laid_out("S0 B0 F", "E0", story="S0")
    refused(game, st.Play(held(game, "S0")), "already has a Stage")
    refused(game, st.Play(held(game, "F")), "no blank")
    refused(game, st.Play(held(game, "B0"), Place(0)), "does not connect there")
    refused(game, st.Play(game.hands[1][0]), "not in Fox’s hand")
    refused(game, st.Play(held(game, "B0"), text="mine"), "Only a write-in")
    refused(st.end_now(game), st.Skip(), "game is over")


def test_the_next_player_draws_up_to_five_from_the_top():
    game = laid_out("S0", "F F")
    after = play(game, "S0")
    assert (after.hands, after.pile) == (((), game.hands[1] + game.pile[:3]), game.pile[3:])


def test_the_last_card_takes_every_filler_whoever_played_it():
    game = play(laid_out("S1 F", "E1 F", "F"), "S1", "E1", "F")
    assert can_finish(game)
    game = play(game, "F")
    assert (game.scores, game.current, game.story.text) == ((2, 0, 0), 1, "")
    assert st.BLANK not in game.finished[0].text


def test_a_story_with_no_blanks_counts_and_a_tie_is_shared():
    game = play(laid_out("E0", "S0", stories=1), "E0", "S0")
    assert (game.ending, game.scores, game.winners) == (Ending.TARGET, (0, 0), (0, 1))
    assert game.hands[0] == (), "nobody draws once the game has ended"


def test_buy_repeats_and_keeps_the_turn():
    game = laid_out("F F F F F", "F", points=(2, 0))
    game = st.apply(st.apply(game, st.Buy()), st.Buy())
    assert (len(game.hand), game.current, game.scores) == (7, 0, (0, 0))
    refused(game, st.Buy(), "costs 1 point. You have none")
    refused(laid_out("F", "F", points=(2, 0), buy_price=3), st.Buy(), "costs 3 points. You have 2")


def test_beg_removes_a_card_for_good_and_ends_the_turn():
    game = laid_out("S0 F", "F")
    stage = held(game, "S0")
    after = st.apply(game, st.Beg(stage))
    assert (after.hands[0], after.current) == ((game.hand[1], game.pile[0]), 1)
    assert stage not in after.pile
    assert after.events[-1].card is None


def test_buy_and_beg_need_a_pile():
    game = laid_out("S0", "E0", pile="", points=(1, 0))
    refused(game, st.Buy(), "pile is empty")
    refused(game, st.Beg(game.hand[0]), "pile is empty")


@pytest.mark.parametrize(
    ("others", "over"), [("B0", True), ("E1 F", True), ("E1 F F", False), ("E3 E0 F", False)]
)
def test_the_game_ends_when_the_story_cannot_be_finished(others, over):
    game = play(laid_out("S1", others, pile=""), "S1")
    assert game.ending == (Ending.OUT_OF_CARDS if over else None)
    assert game.story.text and not game.finished


def test_begging_away_the_last_end_ends_the_game():
    game = laid_out("E0", "B0", pile="B0", story="S0")
    assert st.apply(game, st.Beg(game.hand[0])).ending == Ending.OUT_OF_CARDS


def test_never_ending_story_plays_past_the_target():
    game = laid_out("S0 S0 S0 S0", "E0 E0 E0 E0", pile="", never_ending=True)
    game = play(game, *["S0", "E0"] * 4)
    assert (len(game.finished), game.ending) == (4, Ending.OUT_OF_CARDS)


def test_revenge_scores_segments_and_charges_the_next_player():
    game = play(laid_out("F", "F", "F", story="S1 B1 E0", revenge=True), "F", "F")
    assert game.scores == (0, 3, -2)
    refused(game, st.Buy(), "collected Segment")


def test_under_revenge_buy_spends_a_segment_whatever_the_score():
    game = play(laid_out("F", "F", story="S1 E0", points=(0, 1), revenge=True), "F")
    assert game.scores[1] == 0
    assert st.apply(game, st.Buy()).scores[1] == -1


def test_opposite_day_draws_only_until_something_fits():
    game = laid_out("S0 B0", "F", pile="F S0 E0 B0 S0", opposite_day=True)
    refused(game, st.Buy(), "no Buy on Opposite Day")
    refused(game, st.Beg(game.hand[0]), "no Beg on Opposite Day")
    game = play(game, "S0")
    assert (game.scores, game.target) == ((1, 4), 2)
    assert st.apply(game, st.Skip()).scores == (1, 4)


def test_opposite_day_goes_to_fewest_cards_and_then_to_most_stories():
    assert play(laid_out("S0", "E0 F", opposite_day=True, stories=1), "S0", "E0").winners == (0,)
    assert play(laid_out("S0 F", "E0 F", opposite_day=True, stories=1), "S0", "E0").winners == (1,)


def test_keep_it_moving_follows_a_pass():
    def second_turn(hand):
        game = laid_out(hand, "F", points=(1, 0), keep_moving=True)
        return st.apply(st.apply(game, st.Skip()), st.Skip())

    able, stuck = second_turn("S0 F F F F"), second_turn("F F F F F")
    refused(able, st.Skip(), "play a card that fits")
    refused(able, st.Beg(able.hand[1]), "play a card that fits")
    refused(stuck, st.Skip(), "Beg for a new card")
    assert st.Buy() in st.legal_moves(able)


def test_somebody_stuck_may_always_skip_and_without_beg_trades_their_oldest_card():
    game = laid_out("F F", "F", points=(1, 0), skip=False, beg=False)
    assert st.apply(game, st.Skip()).hands[0] == (game.hand[1], game.pile[0])
    refused(laid_out("S0", "F", skip=False), st.Skip(), "Skip is off")
    refused(laid_out("S0", "F", points=(1, 0), buy=False), st.Buy(), "Buy is off")


def test_an_empty_hand_can_skip_when_a_leaver_refills_the_pile():
    game = st.leave(laid_out("", "S0 E0", "F", pile="", skip=False), 2)
    assert st.legal_moves(game) == (st.Skip(),)


def test_a_write_in_says_what_was_written():
    game = laid_out("F", "F", story="S1")
    card = game.hand[0]._replace(write_in=True)
    game = replace(game, hands=((card,), game.hands[1]))
    assert st.apply(game, st.Play(card, text=" my  uncle ")).story.text.endswith(", my uncle")
    refused(game, st.Play(card, text=" "), "no text")
    dealt = st.new_game(["Fox", "Owl"], DECK, st.Rules(write_ins=True))
    assert sum(card.write_in for card in (*dealt.pile, *sum(dealt.hands, ()))) == 18


def test_a_leaver_is_passed_by_and_cannot_win():
    game = laid_out("F", "S0 B0", "F", story="S1 E0", points=(0, 9, 0), revenge=True)
    gone = st.leave(game, 1)
    assert (gone.pile[-2:], gone.hands[1], gone.target) == (game.hands[1], (), 4)
    gone = play(gone, "F")
    assert (gone.current, gone.scores) == (2, (2, 9, -1))
    last = st.leave(gone, 0)
    assert (last.ending, last.winners) == (Ending.ONE_LEFT, (2,))


def test_the_table_may_end_after_this_story():
    game = play(st.end_after_story(laid_out("S0", "E0")), "S0")
    assert not game.over
    assert play(game, "E0").ending == Ending.AGREED


def test_swapping_a_card_changes_only_its_words():
    game = st.new_game(["Fox", "Owl"], DECK, seed=3)
    card = game.hand[0]
    new = st.stand_in(card, DECK)
    swapped = st.swap_card(game, card, new)
    assert new.shape == card.shape and new not in DECK.cards
    assert (swapped.hand, swapped.pile) == ((new, *game.hand[1:]), game.pile)
    assert card.text not in st.dump_game(swapped)
    with pytest.raises(st.IllegalMove, match="same kind and number of blanks"):
        st.swap_card(game, card, cards("S4")[0])


@pytest.mark.parametrize("name", ["S0", "S4", "B3", "E2", "F"])
def test_a_hidden_card_of_any_shape_gets_a_stand_in(name):
    (card,) = cards(name)
    (new,) = st.without_hidden(st.Deck("D", (card,)), {card.text}).cards
    assert new.shape == card.shape and new.text != card.text


@pytest.mark.parametrize(
    ("text", "filler", "told"),
    [
        ("_____ ran.", "a dog", "A dog ran."),
        ("_____ ran.", "„żaba”", "„Żaba” ran."),
        ("_____ ran.", "NASA", "NASA ran."),
        ("_____ ran.", "my iPad", "My iPad ran."),
        ("I sat. _____ ran.", "a dog", "I sat. A dog ran."),
        ("I said, “_____!”", "a dog", "I said, “A dog!”"),
        ("Il dit:« _____! »", "un chien", "Il dit:« Un chien! »"),
        ("“Stop,” _____ said.", "a dog", "“Stop,” a dog said."),
        ("I met Dr. _____.", "a dog", "I met Dr. a dog."),
        ("It was... _____.", "a dog", "It was... a dog."),
        ("I saw _____.", "his trousers.", "I saw his trousers."),
        ("_____ ran.", "Rex Jr.", "Rex Jr. ran."),
        ("I saw _____.", "<b>Fox</b> \\1", "I saw <b>Fox</b> \\1."),
    ],
)
def test_a_filler_takes_its_capital_and_its_stop_from_the_sentence(text, filler, told):
    fill = st.Fill(st.Card(st.Kind.FILLER, filler), 0)
    assert st.Segment(st.Card(st.Kind.BRIDGE, text), 0, (fill,)).text == told
