from dataclasses import replace

import pytest

from core.storytime_tables import laid_out
from screens.driver import App
from screens.playing import at_table, finish, game_in, hand, lay, play_until, step
from storytable import storytime as st
from storytable_web.kit.runtime.effects import Announce, Fly, Focus, Reveal, Sound, Speak
from storytable_web.storytime.storage import GAMES, SavedGame, hidden_texts
from storytable_web.storytime.storybook.storage import STORIES

DECK = st.builtin_deck("everyday")


def turn_of_fox(*hands, app=None, **layout):
    app = at_table(laid_out(*hands, **layout), app=app)
    app.tap("Show my cards")
    return app


def shown(app, cards):
    """Those of these cards whose words are in the page, or were ever announced."""
    seen = app.html + " ".join(effect.text for effect in app.did(Announce))
    return [
        card for card in cards if max(card.text.replace(st.STAR, st.BLANK).split(st.BLANK), key=len) in seen
    ]


def menu(app, *names):
    for name in ("Menu", *names):
        app.tap(name)


@pytest.mark.parametrize(
    "variant", ["", "Never Ending Story", "Revenge", "Opposite Day", "Write-in", "#do-style-party"]
)
@pytest.mark.simulation
def test_four_people_play_to_a_winner_and_no_other_hand_is_ever_shown(variant):
    app = App("/storytime/new")
    for name in filter(None, ["4", variant, "Start the game"]):
        app.tap(name)
    while not app.page.all("#ending"):
        game = app.loop.model.game
        holder = game.current if app.page.all("#hand") else None
        secret = [card for seat, held in enumerate(game.hands) if seat != holder for card in held]
        # A plot that has run out of lines, or come round again, gives a hidden card the words of an open one.
        stories = [game.story, *[told.story for told in game.finished]]
        held = () if holder is None else game.hands[holder]
        told = [segment.card for story in stories for segment in story.segments]
        in_the_open = {card.text for card in [*held, *told] if card.plot}
        assert not shown(app, [card for card in [*secret, *game.pile[:3]] if card.text not in in_the_open])
        if game.rules.face_down:
            assert not shown(app, [fill.card for fill in game.story.fills if fill.seat != holder])
        step(app)
    game = game_in(app)
    assert all(game.players[seat].name in app.page.one(".table-standings").text for seat in game.winners)
    assert len(app.page.all(".won")) == len(game.winners)
    assert all(told.text in app.text for told in game.finished)
    assert len(app.loop.store.entries("story")) == len(game.finished)
    app.tap("Rematch")
    app.tap("#do-pick-plot-0")
    assert "Pass to Owl" in app.text and game_in(app).rules == game.rules


def test_the_screen_says_whose_turn_what_is_needed_and_how_far_along():
    app = turn_of_fox("F S0", "F", story="S1 B1")
    for words in ("Fox, pick a card.", "needs an End and 2 Fillers. It is worth 2 points", "Story 1 of 3"):
        assert words in app.text
    app.tap(hand(app)[0])
    assert len(app.page.all(".target")) == 2
    app.tap(hand(app)[1])
    assert not app.page.all(".target")
    assert "already has a Stage" in app.page.one("#advice").text
    app.tap("Buy")
    assert "Buy costs 1 point" in app.page.one("#advice").text


def test_a_chosen_filler_is_previewed_and_escape_puts_it_back():
    app = turn_of_fox("F", "F", story="S1 B1")
    game = game_in(app)
    app.tap(hand(app)[0])
    made = [segment.text.replace(st.BLANK, game.hand[0].text) for segment in game.story.segments]
    assert [each.text for each in app.page.all(".table-preview")] == made
    app.send(app.page.one("#table").attrs["data-escape"])
    assert not app.page.all(".target") and not app.page.all(".table-preview")
    app.tap(hand(app)[0])
    app.tap(app.page.all(".target")[1])
    assert game_in(app).story.open_blanks == (st.Place(0, 0),)


def test_a_hint_to_beg_lights_no_place_to_play(monkeypatch):
    app = turn_of_fox("B0", "F", story="S1")
    monkeypatch.setattr(st, "hint", lambda view, seed: st.Hint(st.Beg(view.hand[0]), "Why not."))
    app.tap("Hint")
    assert "try Beg" in app.text and not app.page.all(".target")
    app.tap("Beg")
    assert len(game_in(app).removed[0]) == 1


def test_the_curtain_tells_the_news_and_comes_back_after_a_reload():
    app = turn_of_fox("S1", "F", "F")
    lay(app, "S1")
    assert "Pass to Owl" in app.text and "Fox played a Stage" in app.page.one(".table-since").text
    app.tap("Show my cards")
    app.reload()
    assert "Pass to Owl" in app.text and not shown(app, game_in(app).hand)


def test_a_message_sent_twice_plays_once():
    app = turn_of_fox("B0 B0", "B0")
    app.tap(hand(app)[0])
    target = app.page.one(".target")
    for control in (target, target, app.find("Skip"), app.find("Beg"), hand(app)[1], app.find("Hint")):
        app.tap(control)
    assert (game_in(app).turn, app.page.all("#hand")) == (2, [])


def test_undo_lasts_until_the_curtain_is_lifted():
    app = turn_of_fox("S1 B0", "F")
    before = game_in(app)
    lay(app, "S1")
    app.tap("Undo")
    assert game_in(app) == before and "Pass to Fox" in app.text
    app.tap("Show my cards")
    lay(app, "B0")
    app.tap("Show my cards")
    app.tap("Undo")
    assert "seen a new card" in app.toast and game_in(app).turn == 2


def test_a_bought_card_cannot_be_undone():
    app = turn_of_fox("F", "F", points=(1, 0))
    app.tap("Buy")
    app.tap("Undo")
    assert len(hand(app)) == 2 and game_in(app).scores == (0, 0)


def test_with_open_hands_new_cards_lie_face_down_while_undo_lasts():
    app = at_table(laid_out("S1", "F"), open_hands=True)
    lay(app, "S1")
    assert len(hand(app)) == 5 and not shown(app, game_in(app).hand)
    app.tap("Undo")
    lay(app, "S1")
    app.wait(2000)
    assert len(shown(app, game_in(app).hand)) == 5
    assert app.find("Undo").attrs["aria-disabled"]


def test_a_finished_story_has_its_moment_and_undo_takes_it_out_of_the_storybook():
    app = turn_of_fox("F", "F", story="S1 E0", revenge=True)
    finish(app, "F")
    app.tap("Undo")
    assert not app.loop.store.entries("story")
    app.tap("Show my cards")
    lay(app, "F")
    app.reload()
    for words in ("Fox finished the story!", "+2 points", "Owl lost 1 point", game_in(app).finished[0].text):
        assert words in app.text
    app.tap("Next story")
    assert "Pass to Owl" in app.text


@pytest.mark.parametrize("order", [("Beg", 1), (1, "Beg")])
def test_beg_takes_the_card_before_or_after_the_button(order):
    app = turn_of_fox("B0 S0", "F")
    stage = game_in(app).hand[1]
    for each in order:
        app.tap(hand(app)[each] if each == 1 else each)
    assert game_in(app).removed[0] == (stage,) and not shown(app, [stage])


def test_a_write_in_is_textless_until_written():
    game = laid_out("F", "F", story="S1")
    card = game.hand[0]._replace(write_in=True)
    app = at_table(replace(game, hands=((card,), game.hands[1])), open_hands=True)
    assert not shown(app, [card])
    lay(app, "Write your own")
    app.tap("Play it")
    assert "Write a few words" in app.toast
    app.type("Your Filler", "<i>our</i> cat")
    assert app.front.one(".prose").text.endswith("<i>our</i> cat")
    app.tap("Play it")
    assert app.page.one("#chain").all(".text")[0].text.endswith("<i>our</i> cat")
    app.tap("Undo")
    lay(app, "Write your own")
    app.tap("Surprise me")
    assert shown(app, [card]) and app.find("Undo").attrs["aria-disabled"]


def test_a_half_typed_write_in_outlasts_back_but_not_its_turn():
    game = laid_out("F", "F", story="S2")
    app = at_table(
        replace(game, hands=tuple((held[0]._replace(write_in=True),) for held in game.hands)), open_hands=True
    )
    lay(app, "Write your own")
    app.type("Your Filler", "a very lou")
    app.send(app.front.attrs["data-cancel"])
    app.go("/")
    app.back()
    lay(app, "Write your own")
    assert app.find("Your Filler").value == "a very lou"
    app.tap("Play it")
    app.wait()
    lay(app, "Write your own")
    assert app.find("Your Filler").value == ""


def test_a_new_card_that_does_not_fit_leaves_those_that_do_in_view():
    game = st.hand_over(
        laid_out("B0 B0 B0 B0 B0", "B0", pile="S0 " * 12 + "E0", story="S0", points=(1, 0)), 1, "easy"
    )
    app = at_table(game)
    lay(app, "B0")
    app.wait()
    first, *_, new = hand(app)
    assert "misfit" in new.attrs["class"] and app.did(Reveal)[-1].id == first.attrs["id"]
    app.tap("Buy")
    assert app.did(Focus)[-1].id == first.attrs["id"] and "You bought a Stage. It does not fit." in app.text


def test_the_pile_and_the_points_are_spoken_of_only_when_they_matter():
    app = App("/storytime/quick")
    assert "cards left" not in app.text and not app.page.all(".table-stakes")
    app = turn_of_fox("F", "F", story="S0")
    assert "18 cards left" in app.text and app.page.one(".table-stakes").text == "This story needs an End."


def test_a_player_leaves_or_a_computer_takes_over():
    app = at_table(st.new_game(["Fox", "Owl", "Hare"], DECK))
    menu(app, "Players", "Leave: Fox", "Leave the game")
    assert "Pass to Owl" in app.text and "Fox left the game" in app.text
    menu(app, "Players", "Leave: Owl", "Let the computer take over")
    assert "Owl is thinking" in app.text
    play_until(app)
    assert "left early" in app.text


def test_the_last_person_left_still_gets_the_device_behind_a_curtain():
    app = turn_of_fox("S0", "F F")
    menu(app, "Players")
    app.type("Who plays for Fox", "easy")
    app.reload()
    assert not app.page.all("#hand")
    app.wait(2000)
    app.tap("Show my cards")
    app.tap("Skip")
    assert "Fox is thinking" in app.text and hand(app)


def test_cards_that_were_never_turned_up_stay_face_down_while_undo_lasts():
    app = at_table(laid_out("S0", "F F F F F"), open_hands=True)
    for _ in range(3):
        app.tap("Skip")
    assert not shown(app, game_in(app).hands[1])


def test_a_game_stays_on_the_home_screen_until_its_ending_has_been_seen():
    app = turn_of_fox("E0", "F", story="S0", stories=1)
    lay(app, "E0")
    app.go("/")
    app.tap("Fox and Owl")
    app.tap("See who won")
    app.go("/")
    assert not app.page.all(".item")


def test_the_table_ends_now_or_after_this_story():
    app = at_table(st.new_game(["Fox", "Owl"], DECK))
    menu(app, "End the game", "End now")
    assert "agreed to end" in app.text
    app.tap("Undo")
    menu(app, "End the game", "End after this story", "Keep playing")
    assert "Last story" in app.text
    play_until(app)
    assert len(game_in(app).finished) == 1


def test_a_swapped_card_keeps_its_shape_and_is_hidden_from_later_games():
    app = App()
    app.tap("Quick play")
    before = game_in(app)
    menu(app, "Swap out a card", "#swap-0")
    old, game = before.hand[0], game_in(app)
    assert game.hand[0] != old and game.hand[0].shape == old.shape
    assert (game.turn, game.pile) == (1, before.pile)
    app.go("/storytime/new")
    app.tap("Start the game")
    assert old not in game_in(app).deck.cards and len(game_in(app).deck.cards) == 216
    app.go("/storytime/hidden")
    app.tap("Bring back")
    assert hidden_texts(app.loop.store) == ()


def test_behind_the_curtain_the_swap_dialog_shows_no_hand():
    app = at_table(laid_out("F F", "F", story="S1"))
    menu(app, "Swap out a card")
    assert len(app.front.all(".card")) == 1


@pytest.mark.simulation
def test_quick_play_is_one_tap_and_teaches_each_tip_once():
    app = App()
    app.tap("Quick play")
    game = game_in(app)
    assert [bool(player.level) for player in game.players] == [False, True] and game.rules.keep_moving
    tips = {}
    while not app.page.all("#ending"):
        assert not app.page.all("#do-lift")
        for tip in app.page.all("#tip"):
            tips.setdefault(tip.text, set()).add(app.loop.model.game.turn)
        step(app)
    assert len(tips) >= 4 and all(len(turns) == 1 for turns in tips.values())
    app.back()
    assert app.route == "/"


def test_the_star_is_explained_once_as_soon_as_a_card_says_it_beside_the_first_tip():
    game = laid_out("B0 B0", "B0 B0")
    assert "star" not in at_table(game, open_hands=True).page.one("#tip").text
    for held in game.hands:
        game = st.swap_card(game, held[1], st.Card(st.Kind.BRIDGE, f"{st.STAR} hid, like no. {held[1].id}."))
    app = at_table(game, open_hands=True)
    tip = app.page.one("#tip").text
    assert tip.startswith("Tap a card, then where it goes.") and "“The star” is whatever fills" in tip
    lay(app, "B0")
    app.wait()
    assert "The star hid" in app.page.one("#hand").text and "star”" not in app.page.one("#tip").text


def test_a_turn_starts_with_an_open_blank_in_view():
    app = at_table(laid_out("F", "F", story="S1 B0 B0 E0"))
    stage = Reveal(f"laid-{game_in(app).story.segments[0].card.id}")
    assert app.did(Reveal) == [stage]
    app.tap("Show my cards")
    assert app.did(Reveal) == [stage, stage]


def test_share_leads_back_to_the_game_even_by_way_of_print_a_reload_or_a_deletion():
    app = turn_of_fox("E0", "F", story="S0")
    finish(app, "E0")
    table = app.route
    for name in ("Share", "Print"):
        app.tap(name)
        app.reload()
    app.tap("Back")
    app.tap("Back")
    assert app.route == table and app.page.all("#moment")
    app.tap("Share")
    app.tap("Delete this story")
    assert app.route == table and "Share" not in app.text
    app.tap("#do-accept-offer")
    assert "Share" in app.text


def test_tips_can_be_turned_off():
    app = App("/storytime/quick")
    app.tap("No tips")
    app.reload()
    assert not app.page.all("#tip")


def test_computers_keep_a_pace_and_wait_for_an_open_dialog():
    app = at_table(st.new_game([st.Player("Quill", "easy"), st.Player("Blot", "easy")], DECK))
    app.wait(1400)
    assert game_in(app).turn == 1
    app.wait(200)
    menu(app, "Settings", "Faster")
    app.wait(9000)
    assert game_in(app).turn == 2
    app.tap("Close")
    app.wait(500)
    assert game_in(app).turn == 3


def test_a_hint_shows_the_experts_move_and_reason():
    app = turn_of_fox("B0 F", "F", story="S1 E0")
    game = game_in(app)
    app.tap("Hint")
    assert st.hint(st.view(game, 0), game.seed + game.turn).reason in app.page.one("#advice").text
    app.tap(app.page.one(".target"))
    app.tap("Skip to the end")
    assert "Fox finished the story!" in app.text


def test_reading_aloud_follows_the_cards_and_says_blank():
    app = turn_of_fox("F", "F", story="S1 E0", app=App(has_voice=True))
    app.tap("Read aloud")
    assert app.did(Speak)[-1].parts[0].endswith(", blank")
    app.loop.send(app.did(Speak)[-1].message.given(1))
    assert ["speaking" in (card.attrs.get("class") or "") for card in app.page.one("#chain").all("li")] == [
        0,
        1,
    ]
    app.effects.clear()
    menu(app, "Settings", "Read finished", "Close")
    lay(app, "F")
    assert " ".join(app.did(Speak)[-1].parts) == game_in(app).finished[0].text
    assert app.did(Sound) == [Sound("finish")]


def test_with_no_voice_the_button_explains():
    app = turn_of_fox("F", "F", story="S1")
    app.tap("Read aloud")
    assert "no voice of its own" in app.toast


def test_moves_turns_and_scores_are_announced():
    app = turn_of_fox("E0", "F", story="S1")
    lay(app, "E0")
    said = app.did(Announce)[-1].text
    assert said.startswith("Fox played an End: E0") and "Owl’s turn. This story needs 1 Filler" in said
    app.tap("Show my cards")
    lay(app, "F")
    assert app.did(Announce)[-2].text.endswith("Scores: Fox 0 points, Owl 1 point.")
    app.tap("Skip to the end")
    assert app.did(Announce)[-1].text == game_in(app).finished[0].text


def test_the_curtain_can_be_lowered_again():
    app = turn_of_fox("S1 F", "F")
    app.tap(hand(app)[0])
    app.tap("Hide")
    assert "Pass to Fox" in app.text and not shown(app, game_in(app).hand)
    app.tap("Show my cards")
    assert len(hand(app)) == 2 and not app.page.all(".target")


def test_cards_that_fit_come_first_and_a_hint_brings_its_card_into_view():
    app = turn_of_fox("S0 E0 S0 F", "F", story="S1 E0")
    assert ["misfit" in card.attrs["class"] for card in hand(app)] == [False, True, True, True]
    app.tap("Hint")
    assert app.did(Reveal)[-1].id == hand(app)[0].attrs["id"]


def test_a_card_flies_from_its_players_seat_and_the_news_stays_beside_a_tip():
    game = st.hand_over(laid_out("S0", "B0 B0 B0 B0 B0", story="S1", keep_moving=True), 1, "easy")
    app = at_table(replace(game, current=1, passed=(False, True)))
    app.wait(1500)
    laid = game_in(app).story.segments[1].card
    assert app.did(Fly) == [Fly(f"laid-{laid.id}", "seat-1")]
    assert app.page.all("#tip") and app.page.one(".table-news").text == "Owl played a Bridge."


def test_the_star_is_named_on_the_table_in_the_hand_and_in_speech():
    game = laid_out("F", "B0 B0", story="S1")
    game = st.swap_card(
        game, game.hand[0], st.Card(st.Kind.FILLER, "a cross swan", short="the swan", picture="🦢")
    )
    game = st.swap_card(game, game.hands[1][0], st.Card(st.Kind.BRIDGE, f"{st.STAR} hid."))
    app = at_table(game, app=App(has_voice=True))
    app.tap("Show my cards")
    assert hand(app)[0].one(".sticker").attrs["data-emoji"] == "🦢"
    lay(app, "a cross swan")
    app.tap("Show my cards")
    lay(app, "The swan hid.")
    assert "Owl played a Bridge: The swan hid." in app.did(Announce)[-1].text
    assert (
        "The swan hid." in app.page.one("#chain").text
        and "The swan hid." in app.page.one(".table-since").text
    )
    app.tap("Read aloud")
    assert app.did(Speak)[-1].parts[1] == "The swan hid."


@pytest.mark.parametrize("open_hands", [False, True])
def test_a_face_down_filler_is_a_secret_until_the_show(open_hands):
    game = laid_out("F", "E0", story="S1", face_down=True)
    secret = game.hand
    app = at_table(game, app=App(has_voice=True), open_hands=open_hands)

    def take_turn():
        app.wait(2000) if open_hands else app.tap("Show my cards")

    take_turn()
    lay(app, "F")
    take_turn()
    assert not shown(app, secret)
    menu(app, "Swap out a card")
    assert not shown(app, secret) and len(app.front.all(".card")) == 6
    app.tap("Close")
    app.tap("Skip")
    take_turn()
    assert bool(shown(app, secret)) != open_hands
    app.tap("Read aloud")
    assert secret[0].text not in app.did(Speak)[-1].parts[0]
    app.tap("Skip")
    take_turn()
    finish(app, "E0")
    assert shown(app, secret) and app.find("Undo").attrs["aria-disabled"]


def test_a_last_card_that_names_a_face_down_star_is_announced_without_it():
    game = laid_out("F", "E0", story="S1", face_down=True)
    game = st.swap_card(game, game.hands[1][0], st.Card(st.Kind.END, f"So {st.STAR} hid."))
    app = at_table(st.apply(game, st.Play(game.hand[0])))
    app.tap("Show my cards")
    lay(app, "So the star")
    assert app.did(Announce)[-2].text.startswith("Owl played an End: So the star hid.")


def test_applause_follows_the_show_and_can_be_taken_back_or_passed():
    app = turn_of_fox("F", "F", story="S1 E0", applause=True)
    lay(app, "F")
    assert app.page.all("#show")
    app.tap("Skip to the end")
    app.reload()
    assert len(app.page.one("#applause").all(".card")) == 3
    app.tap(app.page.one("#applause").one(".filler"))
    assert game_in(app).applauding  # That tap may have been meant for the show.
    app.tap("Applaud it")
    assert game_in(app).scores == (3, 0) and "+2 points to Fox" in app.text
    app.tap("Undo")
    app.tap("No favourite")
    (entry,) = app.loop.store.entries("story")
    assert game_in(app).scores == (1, 0) and app.saved(STORIES, entry.id).told.applause is None
    app.tap("Next story")
    assert "Pass to Owl" in app.text


def test_ending_after_a_finished_story_starts_no_other():
    app = turn_of_fox("F", "F", story="S1 E0")
    finish(app, "F")
    menu(app, "End the game", "End after this story")
    app.tap("See who won")
    assert "Fox won!" in app.text


def test_a_hearted_story_is_the_favourite_and_everybody_gets_an_award():
    app = at_table(st.new_game(["Fox", "Owl", "Hare"], DECK, st.Rules(stories=3)))
    for number in range(3):
        play_until(app, "#moment")
        if number == 1:
            app.tap("Favourite")
        app.tap("#do-onward")
    favourite = app.page.one(".table-results").one(".table-told")
    assert "The table’s favourite" in favourite.text and game_in(app).finished[1].text in favourite.text
    assert len({award.text for award in app.page.all(".table-award")}) == 3
    app.tap(favourite.one("a"))
    assert app.route.startswith("/storybook/story/")


def test_a_game_told_again_from_an_old_save_leaves_its_first_story_alone():
    game = laid_out("F F", "F", story="S1 E0")
    app = App()
    for card in game.hand:
        at_table(game, app=app, open_hands=True)
        finish(app, card.text)
    assert len(app.loop.store.entries("story")) == 2


@pytest.mark.parametrize("embedded", [False, True])
def test_sound_is_on_until_muted_except_in_a_frame(embedded):
    app = App("/storytime/quick", embedded=embedded)
    app.tap("Close this tip")
    assert (
        bool(app.did(Sound)) != embedded and "sounds" not in app.storage.values["storytable:settings:device"]
    )
    app.tap("Turn sound on" if embedded else "Mute")
    app.effects.clear()
    app.reload()
    app.tap("Skip")
    assert bool(app.did(Sound)) == embedded


def test_a_save_holds_the_whole_game_whichever_deck_was_saved_before():
    arabic = st.Deck("عربي", tuple(card._replace(text=f"{'قصة ' * 20}{card.text}") for card in DECK.cards))
    for deck in (DECK, arabic, DECK):
        saved = SavedGame(st.new_game(["さくら", "Owl"], deck))
        text = GAMES.text_of(saved, 1)
        assert GAMES.format.load(text) == saved and text.isascii() == (deck is DECK)
