"""The par of Today's deal: at the table, in the result, and the way to it."""

import pytest

from screens.driver import App
from screens.playing import game_in, hand, play_until, step
from screens.test_saves import backup, restore
from screens.test_solo import DAILY, FIXTURES, TODAY, device_with, lay_any, record_of
from storytable import storytime as st
from storytable_web.kit.runtime.effects import Copy
from storytable_web.storytime.solo.storage import RECORD
from storytable_web.storytime.table.model import Moment, held_id

DEAL, WAY = st.daily_deal(TODAY), "/storytime/daily/par/2027-01-15"


def after_scoring(score):
    result = st.DailyResult(TODAY, st.Verdict.WON, score, 0, (True,), DEAL.par)
    app = device_with(RECORD, st.DailyRecord((result,)))
    app.go(DAILY)
    return app


def test_the_par_is_shown_before_and_during_play_and_the_expert_keeps_quiet():
    app = App(DAILY)
    assert f"Par is {DEAL.par}" in app.page.one("#par").text and game_in(app).story.title_card == DEAL.plot
    lay_any(app)
    app.wait()
    assert f"Par {DEAL.par}" in app.page.one(".solo-par").text and "Hint" not in app.text


def test_following_the_way_at_the_table_makes_par():
    app = App(DAILY)
    for each in DEAL.way_to_par("You"):
        while app.loop.model.phase is not Moment.TURN or game_in(app).current or app.page.all("#show"):
            step(app)
        if not isinstance(each.move, st.Play):
            app.tap(type(each.move).__name__)
        if isinstance(each.move, st.Play | st.Beg):
            app.tap(f"#{held_id(each.move.card)}")
        if isinstance(each.move, st.Play):
            app.tap(app.page.all(".target")[-1])  # Where it goes does not matter.
    play_until(app)
    assert app.saved(RECORD, "device").pars_made == 1 and "made par" in app.page.one("#daily-record").text


@pytest.mark.parametrize(
    ("more", "said", "pasted"),
    [
        (-1, "You were 1 point short", "1 short"),
        (0, "You made par", "made it!"),
        (2, "by 2 points", "beaten by 2!"),
    ],
)
def test_the_result_says_how_near_you_came(more, said, pasted):
    app = after_scoring(DEAL.par + more)
    app.tap("Copy my result")
    assert said in app.text and f"⛳ Par {DEAL.par}: {pasted}\n" in app.did(Copy)[-1].text


def test_the_way_is_shown_move_by_move_and_leads_to_practice():
    app, steps = after_scoring(1), DEAL.way_to_par("You")
    app.tap("Show the way to par")
    for each in steps:
        assert each.reason in app.page.one("#par-step").text
        app.tap("#par-next")
    assert f"You end with {steps[-1].after.scores[0]} points" in app.text
    app.tap("Try it yourself")
    assert game_in(app).hand == steps[0].view.hand and "Hint" in app.text


@pytest.mark.parametrize("route", [WAY, "/storytime/daily/par/soon"])
def test_the_way_is_not_shown_until_the_first_try_is_over(route):
    app = App()
    app.go(route)
    assert hand(app) and not app.page.all("#par-step")


def test_a_backup_brings_its_pars_to_a_record_that_has_none():
    old = device_with(RECORD, RECORD.format.load((FIXTURES / "daily-record-v2.json").read_bytes()))
    new = device_with(RECORD, record_of(TODAY - 1))
    restore(new, backup(old))
    record = new.saved(RECORD, "device")
    assert [each.par for each in record.results] == [None, 4, None] and record.streak(TODAY) == 3
