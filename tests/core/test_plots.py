"""Plots give Segments their words, and change nothing else."""

import json
from dataclasses import replace
from itertools import chain
from pathlib import Path

import pytest

from bench.casual_games import played_out
from bench.stories import MOST_HEARD_BEFORE, games, heard_before
from storytable import StorytableError
from storytable import storytime as st
from storytable.chance import Chance
from storytable.documents import Field
from storytable.storytime import saves
from storytable.storytime.cards.deck import decks_with_new_plots
from storytable.storytime.cards.plot import HEARD
from storytable.storytime.solo.review import played_back
from storytable.storytime.together import read_together, write_together

FIXTURES = Path(__file__).parent.parent / "fixtures/saves"
DECK = st.builtin_deck("everyday")
FOUR = ["Fox", "Owl", "Hare", "Wren"]


def numbered(kind, count, plot="", blank=""):
    return [st.make_card(kind, f"{plot} {kind} {n} {blank}", plot=plot) for n in range(count)]


OURS = st.Deck("Ours", (*numbered("stage", 3, blank="_"), *numbered("end", 3), *numbered("filler", 6)))
TINY = st.Deck("Tiny", (*numbered("stage", 1, "Tiny", "_"), *numbered("end", 2, "Tiny")))


def positions(game, seed=0):
    """People pick any plot, and mostly play."""
    chance = Chance(seed)
    while not game.over:
        if offers := st.onlooker_view(game).plot_offers:
            game = st.pick_plot(game, chance.pick(offers).title)
        yield game
        moves = st.legal_moves(game)
        plays = [move for move in moves if isinstance(move, st.Play)]
        game = st.apply(game, chance.pick(plays if plays and chance.below(5) else moves))
    yield game


def told(game):
    return [each.story.plot for each in game.finished]


def test_plots_change_no_deal_move_or_score():
    bare = st.Deck("Bare", tuple(card._replace(plot="") for card in DECK.cards))
    one, other = [played_out(st.new_game(FOUR, deck, st.party_rules(), 5), 5) for deck in (DECK, bare)]
    assert (one.log, one.scores) == (other.log, other.scores)
    assert len(set(told(one)) - {""}) == 5 and set(told(other)) == {""}


@pytest.mark.parametrize("others", [[], [st.builtin_deck("space"), OURS], [TINY]])
@pytest.mark.parametrize("rules", [st.party_rules(), st.Rules(opposite_day=True, own_cards_first=True)])
def test_words_fit_the_plot_and_never_come_twice(others, rules):
    deck = st.mix_decks([DECK, *others])
    for game in positions(st.new_game(FOUR, deck, rules, 2)):
        assert st.load_game(st.dump_game(game)) == game
        if game.over or game.applauding:
            continue
        held, laid = list(chain(*game.hands)), [each.card for each in game.story.segments]
        for hand in game.hands:
            assert len({card.text for card in (*hand, *laid)}) == len(hand) + len(laid)
        for card in held:
            dealt, lines = deck.cards[card.id], deck.lines(game.story.plot, card.shape)
            assert card.shape == dealt.shape
            if not dealt.plot:
                assert card.text == dealt.text
            elif len(lines) >= len([each for each in held + laid if each.shape == card.shape]):
                assert card in lines and held.count(card) == 1
    assert len(set(told(game))) == len(game.finished)
    assert [position.story for position, _ in played_back(game)][1].plot == told(game)[0]


def test_the_worst_placed_person_picks_until_the_first_move():
    game = st.new_game([*FOUR[:3], st.Player("Bot", "easy")], DECK, seed=1)
    view = st.onlooker_view(game)
    assert (view.plot_picker, len(view.plot_offers), view.plot_offers[0]) == (0, 3, game.story.title_card)
    behind = replace(game, points=(3, 1, 1, 0))
    later, gone = replace(behind, current=2), st.leave(behind, 1)
    assert [st.onlooker_view(each).plot_picker for each in (behind, later, gone)] == [1, 2, 2]
    title = view.plot_offers[2].title
    picked = st.pick_plot(game, title)
    assert {card.plot for card in chain(*picked.hands)} == {title, ""}
    assert st.onlooker_view(picked).plot_offers == view.plot_offers and st.onlooker_view(picked).plot_picked
    assert st.drawn_since(game, picked, 0) == ()
    with pytest.raises(st.IllegalMove, match="not one of the plots"):
        st.pick_plot(game, "Another")
    with pytest.raises(st.IllegalMove, match="no plot to pick"):
        st.pick_plot(st.apply(picked, st.Skip()), title)


def test_on_opposite_day_the_fullest_hand_picks():
    game = st.new_game(FOUR, DECK, st.Rules(opposite_day=True), 1)
    fuller = replace(game, hands=(*game.hands[:3], game.hands[3] + game.pile[:9]), pile=game.pile[9:])
    assert st.onlooker_view(fuller).plot_picker == 3


def test_a_device_hears_every_plot_before_one_comes_back_and_few_lines_twice():
    played = list(games())
    for first in range(4):
        titles = [title for game in played[first::4] for title in told(game)]
        assert len(set(titles[:6])) == 6 and titles[6:12] == titles[:6]
    again, lines = heard_before(played)
    assert again <= MOST_HEARD_BEFORE * lines
    assert HEARD.load(HEARD.dump(played[-1].heard)) == played[-1].heard


def test_a_swapped_or_hidden_line_never_returns_and_the_game_still_plays_back():
    start = st.new_game(FOUR, DECK, st.party_rules(), 3)
    game = next(each for each in positions(start) if len(each.story.segments) > 1)
    gone, other = [each.card for each in game.story.segments[:2]]
    game = st.swap_card(game, gone, st.stand_in(gone, game.deck))
    new = game.story.segments[0].card
    assert new.text not in (gone.text, other.text) and new in DECK.lines(game.story.plot, gone.shape)
    assert st.with_swaps(DECK, st.swaps_between(DECK, game.deck)) == game.deck
    *_, game = positions(game)
    assert gone.text not in st.dump_game(game) and st.load_game(st.dump_game(game)) == game
    assert len(list(played_back(game))) == len(game.log)
    hidden = {card.text for card in DECK.spares[::3]}
    assert hidden.isdisjoint(card.text for card in st.without_hidden(DECK, hidden).every_card)


def test_a_small_home_made_deck_comes_early_only_when_asked():
    deck = st.mix_decks([DECK, OURS])

    def early(rules):
        game = st.new_game(FOUR, deck, rules, 1)
        return len({*chain(*game.hands), *game.pile[:4]} & set(OURS.cards))

    assert early(st.Rules(own_cards_first=True)) == 12 > 2 * early(st.Rules())
    with_plot = st.new_game(FOUR, st.mix_decks([DECK, TINY]), st.Rules(own_cards_first=True))
    assert with_plot.story.plot == "Tiny"


def test_what_is_added_to_a_copy_of_a_built_in_deck_comes_early():
    copy = replace(st.mix_decks([DECK, OURS, TINY]), sources=())
    assert copy.own == frozenset(range(216, 231)) and not replace(DECK, sources=()).own
    game = st.new_game(FOUR, copy, st.Rules(own_cards_first=True), 1)
    assert game.story.plot == "Tiny" and copy.own.isdisjoint(card.id for card in game.pile[10:])


def test_a_game_that_lasts_as_long_as_its_cards_gets_one_deck_and_each_in_turn():
    heard, dealt = st.Heard(), []
    for _ in range(5):
        dealt += decks_with_new_plots(heard, None)
        for plot in st.builtin_deck(dealt[-1]).plots:
            heard = heard.after(plot.title, ())
    assert dealt == ["everyday", "fairytale", "space", "plain", "everyday"]


def test_a_story_of_home_made_segments_alone_has_no_title():
    game = st.new_game(FOUR[:2], st.mix_decks([DECK, OURS]))
    stage, end, filler = [game.deck.numbered[at] for at in (216, 219, 222)]
    game = replace(game, hands=((stage, filler), (end,)))
    for card in (stage, end, filler):
        game = st.apply(game, st.Play(card))
    assert told(game) == [""]


def test_a_save_is_small_and_keeps_what_was_seen_when_a_deck_is_edited(monkeypatch):
    *_, game, _ = positions(st.new_game(FOUR, st.mix_decks(st.builtin_decks().values()), st.party_rules(), 4))
    text = st.dump_game(game)
    assert len(text.encode()) < 30_000

    def edited(key):
        deck = st.builtin_deck(key)
        cards = [card._replace(text=f"So: {card.text}", plot=card.plot.upper()) for card in deck.every_card]
        return deck.with_every_card(cards)

    monkeypatch.setattr(saves, "builtin_deck", edited)
    later = st.load_game(text)
    assert later.deck != game.deck
    assert replace(later, deck=game.deck, pile=game.pile) == game
    assert played_out(later, 1).over


@pytest.mark.parametrize("name", ["game-v1.json", "game-v2.json"])
def test_a_game_from_before_plots_keeps_its_words(name):
    game = played_out(st.load_game((FIXTURES / name).read_bytes()), 1)
    assert set(told(game)) == {""}
    assert all(each.card in game.deck.cards for one in game.finished for each in one.story.segments)


def test_the_first_save_with_plots_opens():
    text = (FIXTURES / "game-v3.json").read_text("utf-8")
    game, data = st.load_game(text), json.loads(text)
    assert game.finished[0].story.title_card._asdict() == data["finished"][0]["plot"]
    assert [card.text for card in game.hands[0]] == [card[1] for card in data["hands"][0]]
    assert played_out(game, 1).over


@pytest.mark.parametrize(
    "damage", [{"deck": "attic", "from": 0, "to": 216}, {"deck": "space", "from": 9, "to": 3}]
)
def test_a_save_that_names_other_cards_is_refused(damage):
    data = json.loads(st.dump_game(st.new_game(FOUR, DECK)))
    data["deck"]["cards"] = [damage]
    with pytest.raises(StorytableError, match="cannot be read"):
        st.load_game(json.dumps(data))


def test_together_goes_through_the_plots_and_the_room_may_pick():
    room, titles = st.begin_together(DECK, 3), []
    for _ in range(7):
        room = room.pick_plot(room.plot_offers[0].title)
        while room.wanted:
            assert len(room.offers) == 3 and {card.plot for card in room.offers} <= {room.story.plot, ""}
            room = room.pick(0)
            assert read_together(Field(write_together(room)), DECK).with_heard(room.heard) == room
        assert (room.plot_offers, room.own_cards) == ((), ())
        titles.append(room.back().story.plot)
        room = room.next_story()
    assert len(set(titles[:6])) == 6 and titles[6] == titles[0]
    last = room.plot_offers[2].title
    assert room.pick_plot(last).with_deck(DECK, 1).offers[0].plot == last
    assert room.with_heard(st.Heard((room.story.plot,))).story.plot == room.plot_offers[1].title
    assert room.with_deck(OURS, 1).story.plot == ""
