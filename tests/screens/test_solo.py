"""Playing alone: the ladder, Undo against computer players, and Today's deal."""

from dataclasses import replace
from pathlib import Path

import pytest

from screens.driver import App
from screens.playing import at_table, game_in, hand, play_until, step
from screens.test_saves import backup, restore
from storytable import storytime as st
from storytable.storytime.cards.deck import BUILTIN
from storytable.storytime.solo.daily import Verdict
from storytable_web.kit.runtime.effects import Copy
from storytable_web.storytime.players import YOU
from storytable_web.storytime.solo.storage import PROGRESS, RECORD, Progress, first_try_id
from storytable_web.storytime.storage import GAMES, HIDDEN

FIXTURES = Path(__file__).parent.parent / "fixtures/saves"
DAILY, DAY = "/storytime/daily", 86_400_000
TODAY = st.day_of("2027-01-15")  # by the driver's clock
DECK = st.builtin_deck("everyday")


def positions(game, level=st.Level.NORMAL):
    """A whole game, with the person's seat played at this level."""
    played = [game]
    while not game.over:
        view, seed = st.view(game, game.current), game.seed + game.turn
        game = st.apply(
            game, st.computer_move(view, seed) if game.current else st.choose_move(view, level, seed)
        )
        played.append(game)
    return played


def ladder_positions(rung, winners, level=st.Level.NORMAL):
    games = (positions(st.ladder_game(YOU, rung, DECK, seed), level) for seed in range(200))
    return next(each for each in games if each[-1].winners == winners and each[-1].finished[-1].finisher == 1)


def last_move_of(played, app=None, id="g", **saved):
    """The opponent makes the last move of a game, at the table."""
    app = at_table(played[-2], id, app, told=len(played[-2].finished), decks=("everyday",), **saved)
    play_until(app)
    return app


def end_first_try(app, day=TODAY):
    played = positions(game_in(app))
    at_table(played[-2], first_try_id(day), app, told=len(played[-2].finished), day=day)
    play_until(app, "#show")


def lay_any(app):
    app.tap(next(card for card in hand(app) if "misfit" not in card.attrs["class"]))
    app.tap(app.page.all(".target")[0])


def record_of(*days):
    return st.DailyRecord(tuple(st.DailyResult(day, Verdict.WON, 5, 3, (True, False)) for day in days))


def device_with(save_type, value):
    app = App()
    app.stock(save_type, "device", value)
    return app


def test_quick_play_seats_your_rung_and_moves_through_the_decks():
    app, decks = device_with(PROGRESS, Progress(beaten=2)), []
    for _ in BUILTIN:
        app.go("/")
        app.tap("Quick play")
        decks.append(game_in(app).deck.name)
    assert decks == [st.builtin_deck(key).name for key in BUILTIN]
    assert game_in(app).players[1] == st.LADDER[2].player and game_in(app).rules.short_stories
    assert st.LADDER[2].lines.hello in app.page.one("#remark").text and len(hand(app)) == 5


def test_an_opponent_plays_its_own_way_and_says_each_line_once_at_its_moment():
    app, said = App("/storytime/quick/1"), {}
    while not app.page.all("#ending"):
        for remark in app.page.all("#remark"):
            said.setdefault(remark.text.removeprefix("Doze says: "), set()).add(app.loop.model.game.turn)
        before = app.loop.model.game
        thinking = "is thinking" in app.text
        step(app)
        if thinking:
            move = st.computer_move(st.view(before, 1), before.seed + before.turn)
            assert app.loop.model.game == st.apply(before, move)
    lines, finishers = st.LADDER[0].lines, {told.finisher for told in game_in(app).finished}
    assert set(said) == {lines.hello, *[(lines.concedes, lines.scores)[seat] for seat in finishers]}
    assert all(len(turns) == 1 for turns in said.values())


def test_a_win_moves_you_up_and_any_rung_reached_can_be_chosen():
    app = last_move_of(ladder_positions(0, (0,)), ladder=True)
    assert st.LADDER[0].lines.loses in app.text and not app.page.all("#review")
    app.tap("Play Dash")
    assert game_in(app).players[1].name == "Dash"
    app.go("/")
    app.tap("Opponents")
    assert [each.name for each in app.page.all("button")] == ["Play Doze", "Play Dash"]
    app.tap("Play Doze")
    assert game_in(app).players[1].name == "Doze" and app.saved(PROGRESS, "device") == Progress(1, 2)


def test_beating_the_expert_is_the_top():
    app = last_move_of(ladder_positions(5, (0,)), device_with(PROGRESS, Progress(5)), ladder=True)
    assert "top of the ladder" in app.text and app.saved(PROGRESS, "device").beaten == 6
    app.go("/storytime/quick")
    assert game_in(app).players[1].name == "Quill"


def test_a_win_moves_nobody_up_outside_the_ladder_or_when_cut_short():
    played = ladder_positions(0, (0,))
    assert last_move_of(played).saved(PROGRESS, "device") is None
    ahead = next(game for game in played if game.scores[0] > game.scores[1])
    app = at_table(ahead, told=len(ahead.finished), ladder=True)
    for name in ("Menu", "End the game", "End now"):
        app.tap(name)
    assert "can move you up" in app.text and app.saved(PROGRESS, "device") is None


def test_a_loss_shows_the_move_that_mattered_and_the_better_one():
    played = ladder_positions(4, (1,), st.Level.EASY)
    app = last_move_of(played, device_with(PROGRESS, Progress(4)), ladder=True)
    assert st.turning_point(played[-1], 0).better.reason in app.page.one("#review").text
    assert st.LADDER[4].lines.wins in app.text and app.saved(PROGRESS, "device").beaten == 4
    app.tap("Rematch")
    assert game_in(app).players[1].name == "Vesper"


def test_against_computers_undo_takes_back_move_after_move_and_no_card_waits_face_down():
    players = ["Ann", st.Player("Inky", st.Level.EASY), st.Player("Blot", st.Level.EASY)]
    app = at_table(replace(st.new_game(players, DECK, seed=4), points=(1, 0, 0)))
    before = []
    for move in (lay_any, lambda app: app.tap("Buy"), lambda app: app.tap("Skip")):
        before.append(game_in(app))
        move(app)
        app.wait(600_000)
        assert len(hand(app)) == len(game_in(app).hands[0]) and not app.page.all(".back")
    for game in reversed(before):
        app.tap("Undo")
        assert game_in(app) == game
    app.tap("Undo")
    assert "no move to take back" in app.toast


def test_a_seat_that_the_computer_played_goes_by_its_animal_and_wins_no_rung():
    app = App("/storytime/quick")
    for name in ("Menu", "Players"):
        app.tap(name)
    app.type("Who plays for you", "expert")
    app.tap("Close")
    assert app.page.one("h1").text == "Panda is thinking…"
    *_, late, _ = ladder_positions(0, (0,))
    taken_back = st.hand_over(st.hand_over(late, 0, st.Level.EXPERT), 0, None)
    app = last_move_of([taken_back, None], ladder=True)
    assert "You won!" in app.text and app.saved(PROGRESS, "device") is None


def hand_a_story_over(app):
    """Plays on until the opponent has finished a story, and gives the position before the last own move."""
    last = None
    while True:
        game = app.loop.model.game
        if app.page.all("#show") and game.finished[-1].finisher == 1:
            app.tap("Skip to the end")
            return last
        last = game if game.current == 0 else last
        step(app)


def test_undo_takes_back_a_story_that_was_handed_over():
    app = at_table(st.ladder_game(YOU, 5, DECK, seed=1))
    before = hand_a_story_over(app)
    app.tap("#do-onward")
    app.tap("Undo")
    assert game_in(app) == before and len(app.loop.store.entries("story")) == len(before.finished)


def test_all_decks_is_one_tap():
    app = App("/storytime/new")
    app.tap("All decks")
    app.tap("Start the game")
    assert len(game_in(app).deck.cards) == 216 * len(BUILTIN)


@pytest.mark.parametrize(("minutes_ahead", "day"), [(0, TODAY), (13 * 60, TODAY), (-9 * 60, TODAY - 1)])
def test_today_s_deal_goes_straight_to_the_hand_of_the_local_date(minutes_ahead, day):
    app = App(seed=minutes_ahead, minutes_ahead=minutes_ahead)
    app.tap("Today’s deal")
    assert game_in(app).hands == st.daily_deal(day).game(YOU).hands and len(hand(app)) == 5
    app.back()
    assert app.route == "/"


def test_a_hidden_card_stays_hidden_in_today_s_deal():
    first = st.daily_deal(TODAY).game(YOU).hand[0]
    app = device_with(HIDDEN, (first.text,))
    app.go(DAILY)
    assert game_in(app).hand[0].text != first.text and game_in(app).hand[0].shape == first.shape


def test_the_first_try_goes_on_in_another_tab_and_after_it_is_deleted():
    app = App(DAILY)
    lay_any(app)
    begun = game_in(app)
    assert game_in(App(DAILY, app.storage, seed=2)) == begun
    app.go("/")
    app.tap("Delete the game")
    app.go(DAILY)
    assert game_in(app) == begun and "first try counts" in app.toast


def test_a_first_try_that_is_gone_for_good_leaves_only_practice():
    app = App(DAILY)
    lay_any(app)
    del app.storage.values[f"storytable:game:{first_try_id(TODAY)}"]
    app = App(DAILY, app.storage)
    app.tap("Practise this deal")
    play_until(app)
    assert "That was practice" in app.text and app.saved(RECORD, "device").played == 0


def test_a_first_try_cannot_be_cut_short_nor_a_move_of_it_undone():
    app = App(DAILY)
    app.tap("Menu")
    assert not {"Players", "End the game"} & {each.name for each in app.front.all("button")}
    app.tap("Close")
    lay_any(app)
    app.wait()
    assert not app.page.all("#do-undo") and not app.loop.model.undo and not app.page.all(".back")


def test_the_result_is_kept_with_the_last_move_for_the_day_that_was_begun():
    app = device_with(RECORD, record_of(TODAY - 1))
    app.go(DAILY)
    app.clock += DAY
    end_first_try(app)
    record = app.saved(RECORD, "device")
    assert record.on(TODAY) == st.daily_result(TODAY, game_in(app)) and not record.begun
    play_until(app)
    app.tap("Copy my result")
    result, name = record.on(TODAY), st.daily_deal(TODAY).opponent.name
    title, outcome, par, squares, streak, link = app.did(Copy)[-1].text.split("\n")
    assert (title, streak) == ("StoryTime, 15 January 2027", "🔥 2 days running")
    assert f"{name} {result.score}–{result.against}" in outcome
    assert par.startswith(f"⛳ Par {st.daily_deal(TODAY).par}: ")
    assert [square == "🟨" for square in squares] == list(result.stories)
    assert link == "https://example.org/storytable/#/storytime/daily"
    app.tap("Today’s deal")
    assert app.saved(GAMES, first_try_id(TODAY + 1)).game.turn == 1 and "3 days running" in app.toast


def test_a_day_that_is_done_shows_its_result_until_midnight_and_practice_changes_nothing():
    app = device_with(RECORD, record_of(TODAY))
    app.go(DAILY)
    app.tap("Practise this deal")
    play_until(app)
    assert app.saved(RECORD, "device") == record_of(TODAY) and app.saved(PROGRESS, "device") is None
    app.go(DAILY)
    assert "5–3" in app.page.one("#daily-result").text and "A new deal" not in app.text
    app.clock += DAY
    app.wait(60_000)
    app.tap("A new deal is ready")
    assert hand(app)


@pytest.mark.parametrize(("away", "said"), [(2, "never breaks a streak"), (9, "Your record is safe")])
def test_a_missed_day_is_met_kindly(away, said):
    app = device_with(RECORD, record_of(TODAY - away - 1, TODAY - away))
    app.go(DAILY)
    assert said in app.toast and hand(app)


def test_a_backup_joins_progress_and_records():
    old = device_with(PROGRESS, PROGRESS.format.load((FIXTURES / "ladder-v1.json").read_bytes()))
    old.stock(RECORD, "device", RECORD.format.load((FIXTURES / "daily-record-v1-begun.json").read_bytes()))
    new = device_with(PROGRESS, Progress(1, 20))
    new.stock(RECORD, "device", record_of(TODAY - 1))
    restore(new, backup(old))
    assert new.saved(PROGRESS, "device") == Progress(3, 20)
    assert new.saved(RECORD, "device") == record_of(TODAY - 2, TODAY - 1).with_begun(TODAY)


def test_the_blog_screen_offers_today_s_deal():
    app = App("/blog")
    app.tap("Today’s deal")
    assert "embed.html?game=daily" in app.page.one("#snippet").value
    assert app.page.one("#plain-link").value.endswith("#/storytime/daily")


def test_a_stored_first_try_plays_on_into_the_record():
    app = App()
    app.stock(GAMES, first_try_id(TODAY), GAMES.format.load((FIXTURES / "table-v2-daily.json").read_bytes()))
    app.go(DAILY)
    assert game_in(app).turn == 2
    play_until(app)
    assert app.saved(RECORD, "device").on(TODAY) == st.daily_result(TODAY, game_in(app))
    assert app.saved(RECORD, "device").on(TODAY).par is None and "way to par" not in app.text
