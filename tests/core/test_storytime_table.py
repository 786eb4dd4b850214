"""What the core tells a screen: views, cards to follow, and the changes that are not moves."""

from pathlib import Path

import pytest

from core.storytime_tables import held, laid_out, play
from storytable import storytime as st
from storytable.storytime import Ending, Place, Refusal
from storytable.storytime.play.refusals import worded

DECK = st.builtin_deck("everyday")
FIXTURES = Path(__file__).parent.parent / "fixtures/saves"


def test_an_onlooker_sees_no_hand_and_has_no_move():
    game = st.new_game(["Fox", "Owl"], DECK, seed=1)
    view = st.onlooker_view(game)
    assert (view.seat, view.hand, view.moves, view.acting) == (None, (), (), False)
    assert (view.names, view.hand_sizes, view.phase) == (("Fox", "Owl"), (5, 5), st.Phase.PLAYING)
    assert (
        view.why_not(st.Skip()) == view.why_no_beg() == st.view(game, 1).why_no_beg() == "It is Fox’s turn."
    )


def test_every_refusal_has_a_sentence():
    game = laid_out("F", "F")
    assert all(worded(refusal, game).endswith(".") for refusal in Refusal)


def test_a_view_ranks_the_players_by_the_variants_scoring():
    game = laid_out("F F", "F", "F F F", points=(1, 0, 2))
    assert st.onlooker_view(game).ranking == (2, 0, 1)
    assert st.onlooker_view(st.leave(game, 2)).ranking == (0, 1, 2)
    assert st.onlooker_view(laid_out("F F", "F", "F F", opposite_day=True)).ranking == (1, 0, 2)


def test_one_of_two_equal_cards_can_be_followed_from_hand_to_story_and_through_a_save():
    bridge = st.Card(st.Kind.BRIDGE, "I ran.")
    deck = st.Deck("Copies", (*[bridge] * 20, st.Card(st.Kind.STAGE, "Go."), st.Card(st.Kind.END, "Stop.")))
    game = st.new_game(["Fox", "Owl"], deck, seed=1)
    card = [each for each in game.hand if each == bridge][-1]
    game = st.apply(st.apply(game, st.Play(card)), st.Play(bridge, Place(0)))
    for each in (game, st.load_game(st.dump_game(game))):
        assert card.id not in [other.id for other in each.hands[0]]
        assert each.story.place_of(card) == Place(1)
        assert [(event.number, event.story, event.place) for event in each.events] == [
            (1, 0, Place(0)),
            (2, 0, Place(0)),
        ]


def test_a_version_1_game_gets_ids_and_numbered_events():
    game = st.load_game((FIXTURES / "game-v1.json").read_bytes())
    cards = [
        *game.pile,
        *sum(game.hands + game.removed, ()),
        *game.story.cards,
        *game.finished[0].story.cards,
    ]
    assert sorted(card.id for card in cards) == list(range(len(game.deck.cards)))
    assert [event.number for event in game.events] == list(range(1, len(game.events) + 1))
    assert [event.story for event in game.events if event.deed is st.Deed.FINISHED] == [0]


def test_a_second_buy_is_news_too():
    game = st.apply(laid_out("F", "F", points=(2, 0)), st.Buy())
    view = st.view(st.apply(game, st.Buy()), 0)
    assert (
        view.events_after(game.last_event)
        == view.events
        == (st.Event(0, st.Deed.BOUGHT, amount=2, number=2),)
    )


def test_what_a_move_reveals():
    game = laid_out("F S0", "F", story="B1", points=(1, 0))
    assert st.reveals(game, st.Buy())
    assert not any(st.reveals(game, move) for move in st.legal_moves(game) if move != st.Buy())
    assert st.drawn_since(game, st.apply(game, st.Beg(held(game, "F"))), 0) == game.pile[:1]


def test_the_lead_passes_round_in_a_rematch_unless_somebody_plays_alone():
    game = laid_out("F", "F", "F")

    def names(game):
        return [player.name for player in st.rematch_players(game)]

    assert names(game) == ["Owl", "Hare", "Fox"]
    assert names(st.leave(game, 1)) == ["Hare", "Fox"]
    assert names(st.hand_over(st.hand_over(game, 1, "easy"), 2, "easy")) == ["Fox", "Owl", "Hare"]


def test_ending_after_a_story_that_is_finished_begins_no_other():
    game = play(laid_out("S0", "E0"), "S0", "E0")
    assert st.end_after_story(game, story=0).ending is Ending.AGREED
    assert not st.end_after_story(game, story=1).over


def test_ending_after_a_finished_story_takes_back_the_next_players_forced_draw():
    start = laid_out("S0 F", "E0 F F", pile="F F S0 E0", opposite_day=True)
    late = st.end_after_story(play(start, "S0", "E0"), story=0)
    early = play(st.end_after_story(start), "S0", "E0")
    assert (late.scores, late.winners, late.pile) == (early.scores, (0,), early.pile)


def test_a_game_can_be_dealt_again_as_it_began():
    start = st.new_game(["Fox", "Owl"], DECK, seed=3)
    old = next(card for hand in start.hands for card in hand if card.kind is st.Kind.FILLER)
    new = st.stand_in(old, DECK)
    game = st.load_game(st.dump_game(st.swap_card(st.hand_over(start, 1, "easy"), old, new)))
    swaps = st.swaps_between(DECK, game.deck)
    again = st.new_game(game.players_as_dealt, st.with_swaps(DECK, swaps), game.rules, game.seed)
    assert (again.players, again.hands, list(swaps.values())) == (start.players, game.hands, [new])
    with pytest.raises(st.BadDeck, match="same kind"):
        st.with_swaps(DECK, {0: st.Card(st.Kind.FILLER, "a yak")})


def test_a_deck_in_another_language_is_given_no_english_card():
    cat, dog = st.Card(st.Kind.FILLER, "un chat"), st.Card(st.Kind.FILLER, "un chien")
    stage = st.Card(st.Kind.STAGE, "Voici _____ et _____.")
    french = st.Deck("Petit", (cat, dog, stage), "fr")
    assert st.stand_in(cat, french) == dog
    for card in (
        st.stand_in(stage, french),
        *st.without_hidden(french, [cat.text, dog.text, stage.text]).cards,
    ):
        assert not any(letter.isalpha() for letter in card.text)
    assert st.stand_in(stage, french).shape == stage.shape
