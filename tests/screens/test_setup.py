import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from core.storytime_tables import cards
from screens.driver import App
from screens.playing import at_table, game_in, play_until
from storytable import storytime as st
from storytable_web.kit.links import unpack
from storytable_web.kit.runtime.effects import Copy, Persist
from storytable_web.kit.storage.deleted import recently_deleted
from storytable_web.storytime.players import YOU
from storytable_web.storytime.storage import CHOICES, DECKS, GAMES


def test_two_taps_start_a_game():
    app = App()
    app.tap("New game")
    app.tap("Start the game")
    app.tap("#do-pick-plot-0")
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
    app.tap("#do-pick-plot-0")
    app.tap("#do-lift")
    app.tap("Skip")
    app.back()
    assert app.find("Player 4’s name").value == "<b>Fox</b>"
    app.tap("Resume last game")
    assert "Pass to sam 2" in app.text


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
    assert (game.players[1], game.rules.keep_moving) == (st.Player("Quill", "expert", picture="🦉"), True)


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
        app.tap("Skip")
    app.go("/")
    assert not recently_deleted(app.loop.store)
    app.tap("Show all 5")
    assert len(app.page.all(".item")) == 5
    assert [entry.id for entry in app.loop.store.entries(GAMES.name) if entry.done] == [
        f"old{number}" for number in (6, 5, 4, 3, 2)
    ]
    app.tap(app.page.all(".item")[0].one("button"))
    assert len(app.page.all(".item")) == 4
    app.tap("Undo")
    app.tap(app.page.all(".item")[0].one("a"))
    assert game_in(app).turn == 2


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
    assert game_in(friend) == replace(
        dealt, players=(st.Player("Cy", picture="🦊"), st.Player("Owl", picture="🦉"))
    )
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


def test_a_challenge_names_the_players_only_when_asked():
    app = at_table(st.end_now(st.new_game(["Annika", st.Player("Bartek", "easy")], st.builtin_deck("space"))))
    app.tap("Challenge a friend")
    for names in (False, True):
        sent = unpack(app.page.one("#deal-link").value.rpartition("/")[2])
        assert ("Annika" in sent, "Bartek" in sent) == (names, names)
        app.tap("Include the players’ names")


def challenged(app):
    app.tap("Challenge a friend")
    app.tap("Copy the link")
    return App(app.did(Copy)[-1].text.partition("#")[2])


def test_a_challenge_has_the_seats_as_dealt_the_swapped_cards_and_only_peoples_scores():
    players = [YOU, st.Player("Quill", "easy"), st.Player("Ann")]
    game = st.new_game(players, st.builtin_deck("space"), st.Rules(opposite_day=True), seed=2)
    game = st.swap_card(game, game.hands[1][0], st.stand_in(game.hands[1][0], game.deck))
    friend = challenged(at_table(st.end_now(st.hand_over(game, 2, "expert")), decks=("space",)))
    assert [each.text for each in friend.page.all("small")] == ["Your friend had 5 cards", "Computer", ""]
    assert "Lower is better" in friend.text
    friend.tap("Start the game")
    assert [player.level for player in game_in(friend).players] == [None, "easy", None]
    assert game_in(friend).hands == game.hands
    for name in ("Menu", "End the game", "End now"):
        friend.tap(name)
    assert friend.text.count("your friend had") == 1


def test_party_is_one_choice_that_is_remembered_and_goes_with_opposite_day():
    app = App("/storytime/new")
    assert "checked" in app.find("Classic").attrs
    app.tap("Party")
    app.reload()
    assert "checked" in app.find("Party").attrs
    app.tap("Opposite Day")
    assert app.saved(CHOICES, "device").rules == st.party_rules(st.Rules(opposite_day=True))
    app.tap("Opposite Day")
    app.tap("Start the game")
    assert game_in(app).rules == st.party_rules()
    app.back()
    app.tap("Classic")
    assert app.saved(CHOICES, "device").rules == st.Rules()


def test_no_two_players_have_the_same_animal():
    app = App("/storytime/new")
    for animal in ("Penguin", "Owl"):
        app.tap("Player 1’s animal")
        app.tap(animal)
    app.tap("Start the game")
    assert game_in(app).players == (st.Player("Owl", picture="🦉"), st.Player("Penguin", picture="🐧"))


def test_the_second_versions_of_a_set_up_a_game_and_a_deal_still_open():
    saves = Path(__file__).parents[1] / "fixtures/saves"
    choices = CHOICES.format.load((saves / "setup-v2.json").read_bytes())
    assert (choices.rules, choices.players[0].picture) == (st.party_rules(), "🐧")
    assert GAMES.format.load((saves / "table-v2.json").read_bytes()).to_beat == (3, None)
    app = App((saves / "deal-v2.txt").read_text().strip())
    assert "Ann had 3 points" in app.text
    app.tap("Start the game")
    assert (
        game_in(app).rules == st.party_rules() and game_in(app).deck.cards[0].text == "It began with _____."
    )
