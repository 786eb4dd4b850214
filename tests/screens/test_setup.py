import zlib
from dataclasses import replace

import pytest

from core.storytime_tables import cards
from screens.driver import App
from screens.playing import at_table, game_in, play_until
from storytable import storytime as st
from storytable_web.kit.effects import Copy, Persist
from storytable_web.storytime.storage import DECKS, GAMES


def test_two_taps_start_a_game():
    app = App()
    app.tap("New game")
    app.tap("Start the game")
    assert "Pass to Fox" in app.text
    assert game_in(app).rules == st.Rules()
    assert len(app.did(Persist)) == 1


def test_names_are_optional_remembered_and_told_apart():
    app = App("/storytime/new")
    app.tap("4")
    for seat, name in enumerate(["  Sam ", "sam", "", "<b>Fox</b>"], 1):
        app.type(f"Player {seat}’s name", name)
    app.reload()
    app.tap("Start the game")
    assert [player.name for player in game_in(app).players] == ["Sam", "sam 2", "Hare", "<b>Fox</b>"]
    assert "<b>Fox</b>" in app.text
    app.back()
    assert app.find("Player 4’s name").value == "<b>Fox</b>"
    app.tap("Resume last game")
    assert "Pass to Sam" in app.text


def test_seats_can_be_shuffled():
    app = App("/storytime/new")
    app.tap("8")
    app.tap("Shuffle the seats")
    app.tap("Start the game")
    names = [player.name for player in game_in(app).players]
    assert len(set(names)) == 8 and names[:3] != ["Fox", "Owl", "Hare"]


def test_a_computer_player_brings_keep_it_moving():
    app = App("/storytime/new")
    app.type("Player 2 is", "expert")
    app.tap("Start the game")
    game = game_in(app)
    assert (game.players[1], game.rules.keep_moving) == (st.Player("Quill", "expert"), True)


def test_every_house_rule_reaches_the_game():
    app = App("/storytime/new")
    for name in (
        "Revenge",
        "Slip it in",
        "Write-in",
        "Hand size: more",
        "Stories: less",
        "Price of Buy: more",
    ):
        app.tap(name)
    app.tap("#do-rule-beg")
    app.tap("Opposite Day")
    assert "Opposite Day has none" in app.toast
    app.tap("Start the game")
    numbers = st.Rules(hand_size=6, stories=2, buy_price=2)
    assert game_in(app).rules == replace(numbers, revenge=True, slip_in=True, write_ins=True, beg=False)


def test_a_few_cards_join_a_full_deck_and_are_refused_alone():
    app = App()
    app.stock(DECKS, "ours", st.Deck("Ours", cards("F F B1")))
    app.go("/storytime/new/ours")
    app.tap("Everyday Chaos")
    app.tap("Start the game")
    assert "needs a Stage and an End" in app.toast
    app.tap("Deep Space")
    app.tap("Start the game")
    deck = game_in(app).deck
    assert (deck.name, len(deck.cards)) == ("Ours + Deep Space Detour", 219)
    del app.storage.values["storytable:deck:ours"]
    app.reload()
    assert game_in(app).deck == deck


def test_unfinished_games_are_listed_side_by_side_and_old_finished_ones_make_room():
    app = App()
    for number in range(7):
        at_table(st.end_now(st.new_game(["Fox", "Owl"], st.builtin_deck("space"))), f"old{number}", app)
    for _ in range(5):
        app.go("/")
        app.tap("Quick play")
    app.go("/")
    app.tap("Show all 5")
    assert len(app.page.all(".item")) == 5
    assert [entry.id for entry in app.loop.store.entries(GAMES.name) if entry.done] == [
        f"old{number}" for number in (6, 5, 4, 3, 2)
    ]
    app.tap(app.page.all(".item")[0].one("button"))
    assert len(app.page.all(".item")) == 4
    app.tap("Undo")
    app.tap(app.page.all(".item")[0].one("a"))
    assert "Your turn" in app.text


@pytest.mark.parametrize("keys", [("space", "everyday"), ("ours",)])
def test_a_same_deal_link_gives_the_same_cards_and_the_score_to_beat(keys):
    deck = st.mix_decks([st.builtin_deck("space"), st.builtin_deck("everyday")])
    dealt = st.new_game(["Ann", "Bob"], deck, st.Rules(write_ins=True, stories=1), seed=5)
    app = at_table(dealt, decks=keys)
    play_until(app)
    app.tap("Challenge a friend")
    app.tap("Copy the link")
    link = app.did(Copy)[-1].text
    assert (len(link) < 500) == (keys != ("ours",))
    friend = App(link.partition("#")[2], seed=9)
    friend.type("Player 1’s name", "Cy")
    friend.tap("Start the game")
    assert game_in(friend) == replace(dealt, players=(st.Player("Cy"), st.Player("Owl")))
    play_until(friend)
    assert f"your friend had {max(game_in(app).scores)}" in friend.text
    assert "cut short" in App(link.partition("#")[2][:-20]).text


def test_the_built_in_decks_keep_the_order_that_same_deal_links_rely_on():
    released = [st.builtin_deck(key) for key in ("everyday", "fairytale", "space")]
    shapes = [f"{card.kind}{card.blanks}" for deck in released for card in deck.cards]
    assert zlib.crc32(" ".join(shapes).encode()) == 3381386895


def test_the_rules_mark_rulings_and_about_gives_credit():
    rules = App("/storytime/rules")
    assert len(rules.page.all(".card")) == 9 and len(rules.page.all(".rules-ruling")) == 9
    about = App("/about").text
    assert all(words in about for words in ("J. R. Anzalone III", "AnSR Entertainments", "unofficial"))


def test_the_blog_snippet_follows_the_chosen_game():
    app = App("/blog")
    app.tap("-U-")
    app.tap("Copy the HTML")
    assert app.did(Copy)[-1].text.startswith('<iframe src="https://example.org/storytable/embed.html?game=u"')
