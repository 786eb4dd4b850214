"""Title cards, and what a device remembers of the plots that it has told."""

from dataclasses import replace
from pathlib import Path

import pytest

from screens.driver import App
from screens.playing import at_table, game_in, hand, play_until, step
from screens.test_saves import backup, restore
from storytable import storytime as st
from storytable_web.kit.runtime.effects import Announce
from storytable_web.storytime.same_deal import deal_link
from storytable_web.storytime.storage import GAMES, TOLD, SavedGame
from storytable_web.storytime.together.storage import LESSONS

FIXTURES = Path(__file__).parent.parent / "fixtures/saves"
DECK = st.builtin_deck("space")


def titles(app):
    return [each.one("b").text for each in app.page.all(".title-words")]


def heard(app):
    return list(app.saved(TOLD, "device").plots)


def pick_a_new_one(app, told, choice):
    offers = titles(app)
    assert len(set(offers)) == 3 and not set(offers) & set(told)
    told.append(offers[choice])
    app.tap(app.page.all(".title-card")[choice])


def finish_story(app):
    """By the core, but for the last card, since drawing every turn is slow."""
    id = app.route.rpartition("/")[2]
    saved = app.saved(GAMES, id)
    game = after = saved.game
    while len(after.finished) == saved.told:
        game = after
        move = st.choose_move(st.view(game, game.current), st.Level.EASY, game.turn)
        after = st.apply(game, move)
    app.stock(GAMES, id, saved._replace(game=game))
    app.go(app.route, replace=True)
    play_until(app, "#do-onward")
    app.tap("#do-onward")


@pytest.mark.parametrize("choice", [0, 2])
def test_a_family_that_only_taps_start_plays_three_games_and_hears_no_plot_twice(choice):
    app, told = App("/storytime/new", seed=choice), []
    app.tap("4")
    app.tap("Start the game")
    for again in (["Rematch"], ["Home", "New game", "Start the game"], []):
        for _ in range(5):
            pick_a_new_one(app, told, choice)
            finish_story(app)
        assert [each.story.plot for each in game_in(app).finished] == told[-5:]
        for name in again:
            app.tap(name)
    assert heard(app) == told and len(set(told)) == 15


def test_quick_play_goes_straight_to_a_hand_and_tells_fifteen_plots():
    app, told = App(), []
    while len(told) < 15:
        app.go("/storytime/quick")
        assert len(hand(app)) == 5 and titles(app)[0] not in told
        app.tap("#do-offer-plots")
        while not app.page.all("#ending"):
            pick_a_new_one(app, told, 1)
            finish_story(app)
    assert heard(app) == told


def test_a_room_tells_fifteen_plots_and_the_table_then_offers_others():
    app, told = App("/storytime/together"), []
    for number in range(15):
        pick_a_new_one(app, told, number % 3)
        while not app.page.all("#show"):
            assert told[-1] in app.text
            app.tap("#do-pick-0")
        app.tap("Skip to the end")
        app.tap("Next story")
        if number == 7:
            app.reload()
    assert heard(app) == told and "heard" not in app.storage.values["storytable:together:device"]
    offers = titles(app)
    app.tap("B ")
    app.tap("Take back the last card")
    assert titles(app) == offers
    app.go("/storytime/new")
    app.tap("Start the game")
    pick_a_new_one(app, told, 0)


def test_todays_deal_keeps_the_plot_of_the_day_and_is_remembered():
    app = App("/storytime/daily")
    (title,) = titles(app)
    assert not app.page.all("#do-offer-plots") and not app.loop.store.entries(TOLD.name)
    play_until(app, "#titles")
    assert heard(app) == [title]


def test_a_deck_that_was_chosen_stays_chosen():
    app = App("/storytime/new")
    app.tap("Deep Space")
    app.tap("Start the game")
    id = app.route.rpartition("/")[2]
    app.stock(GAMES, id, app.saved(GAMES, id)._replace(game=st.end_now(game_in(app))))
    app.stock(TOLD, "device", st.Heard(tuple(plot.title for plot in DECK.plots[:3])))
    app.reload()
    app.tap("Rematch")
    assert game_in(app).deck == DECK and set(titles(app)) == {plot.title for plot in DECK.plots[3:]}
    app.go("/storytime/new")
    assert "checked" in app.find("Deep Space").attrs
    app.tap("New stories")
    assert "checked" not in app.find("Deep Space").attrs


def test_last_place_picks_before_the_curtain_and_can_think_again():
    app = at_table(replace(st.new_game(["Fox", "Owl", "Hare"], DECK), points=(20, 30, 0)))
    finish_story(app)
    game = game_in(app)
    assert app.page.one("h1").text == "Hare, pick a story" and not hand(app)
    assert "You have the fewest points" in app.text and titles(app)[2] in app.did(Announce)[-1].text
    offers, second_tap = titles(app), app.find("#do-pick-plot-1").attrs["data-tap"]
    app.reload()
    app.tap(offers[2])
    app.send(second_tap)
    assert titles(app) == [offers[2]] and "Pass to" in app.text
    app.tap("Undo")
    assert titles(app) == offers and game_in(app) == game
    app.tap(offers[1])
    app.tap("Show my cards")
    assert app.page.all(".turning") and heard(app) == [game.finished[0].story.plot]
    while not game_in(app).story.segments:
        step(app)
    assert app.page.one("#plot").text == offers[1]
    assert app.page.all(f".backdrop-{game_in(app).story.title_card.backdrop}")


def test_the_pick_passes_on_from_somebody_who_has_left():
    game = st.leave(st.new_game(["Fox", "Owl", "Hare"], DECK), 0)
    assert at_table(game, picks_first=True).page.one("h1").text == "Owl, pick a story"


def test_restoring_joins_what_two_devices_have_told():
    ours, theirs = App(), App(seed=2)
    ours.stock(TOLD, "device", st.Heard(("A", "B")))
    theirs.stock(TOLD, "device", st.Heard(("B", "C")))
    restore(ours, backup(theirs))
    assert heard(ours) == ["C", "A", "B"]


@pytest.mark.parametrize("seed", range(5))
def test_a_deal_that_is_shared_after_a_swap_has_the_same_lines(seed):
    game = st.new_game(["Fox", "Owl", "Hare"], DECK, seed=seed)
    card = next(card for held in game.hands for card in held if card.plot)
    game = st.swap_card(game, card, st.stand_in(card, DECK, seed=seed))
    friend = App(deal_link(SavedGame(game, ("space",)), "https://example.org/").partition("#")[2])
    friend.tap("Start the game")
    assert game_in(friend).hands == game.hands


def test_a_game_with_a_copy_of_a_built_in_deck_names_the_cards_that_are_unchanged():
    copy = st.load_deck(st.dump_deck(DECK))
    game = st.new_game(["Fox", "Owl"], replace(copy, cards=(st.make_card("end", "Mine."), *copy.cards[9:])))
    text = st.dump_game(game)
    assert len(text) < 10_000 and st.load_game(text) == game
    assert all(card.text[:12] in text for card in game.hand if card.text.isascii())


def test_stored_documents_with_plots_open():
    saved = GAMES.format.load((FIXTURES / "table-v3.json").read_text())
    assert saved.picks_first and saved.any_decks and saved.game.finished[0].story.plot
    play_until(at_table(saved.game, told=saved.told), "#titles")
    lesson = LESSONS.format.load((FIXTURES / "together-v2.json").read_text())
    assert lesson.together.plot_picked and lesson.together.story.plot and lesson.together.story.segments
    told = TOLD.format.load((FIXTURES / "heard-v1.json").read_text())
    assert told.plots == (saved.game.finished[0].story.plot,) and told.lines
    app = App((FIXTURES / "deal-v3.txt").read_text().strip())
    app.tap("Start the game")
    assert (game_in(app).seed, game_in(app).deck.name) == (saved.game.seed, saved.game.deck.name)
