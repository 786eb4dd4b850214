"""The table, the quick roller, rewards and the journal."""

from fractions import Fraction

from screens.driver import App
from screens.u_device import app_with, saved
from storytable import u
from storytable_web.kit.runtime import effects as fx
from storytable_web.u.dice import percent
from u_samples import ADA, BEN, CY, MARROW, PIM, long_campaign, playing, prepared, rich


def at_table(campaign=None):
    return app_with(campaign or playing(), "/u/table/a")


def heard(app):
    return app.did(fx.Announce)[-1].text


def real_dice(app, faces):
    app.tap("Enter real dice")
    app.type("Or type", faces)
    app.tap("Use these dice")


def test_a_first_evening_needs_no_typing_and_no_storage():
    app = App("/u", storage=None)
    app.tap("Put It Back by Dawn")
    app.tap("Begin the story")
    app.tap("Action")
    app.tap("Roll")
    assert "Nettle" in heard(app)
    assert "Captain Brandt" not in app.html
    assert app.page.all("[data-awake]")


def test_a_check_takes_three_taps_and_shows_its_odds_first():
    app = at_table()
    app.tap("Action")
    app.tap("Lantern")
    assert "Action 2 + Lantern 1 = 3 chances" in app.text
    assert "83% to succeed, including 8% for a critical." in app.text
    assert "604/729" not in app.text
    app.tap("Roll 3 chances")
    line = saved(app).journal[-1]
    assert [each.name[:7] for each in app.page.all(".u-chance")] == [
        "{}, {}, {}".format(*t) for t in line.throws
    ]
    assert line.sentence in heard(app)
    assert line.sentence in app.text


def test_one_helper_replaces_another_unless_both_may_help():
    for both, chances in (False, 3), (True, 5):
        app = at_table(playing()._replace(options=u.Options(both_help=both)))
        for name in "Knots", "Lantern", "Action":
            app.tap(name)
        assert f"= {chances} chances" in app.text
        app.tap("Lantern")
        assert f"= {chances - 1} chances" in app.text


def test_real_dice_are_typed_or_tapped_and_matches_are_marked():
    app = at_table()
    app.tap("Action")
    real_dice(app, "225 61")
    assert "needs 6 dice" in app.toast
    for key in "#face-6", "Take back", "#face-3", "#face-4", "Use these dice":
        app.tap(key)
    assert ["matched" in die.attrs["class"] for die in app.page.all(".u-die")] == [True, True] + [False] * 4
    assert "Success Two dice match" in app.text
    assert "1 success and 1 failure" in app.text
    assert (saved(app).journal[-1].faces, saved(app).journal[-1].real) == ("225613", True)


def test_the_quick_roller_needs_no_campaign():
    app = App("/u/roll")
    app.type("#chances", "39")
    app.tap("One chance more")
    app.tap("Roll 40 chances")
    assert len(app.page.all(".u-die")) == 120
    assert "Over 99.9% to succeed" in app.text
    app.type("#chances", "1")
    real_dice(app, "444")
    assert heard(app) == "Critical success. Dice: 4, 4, 4."
    assert app.storage.values == {}
    assert [percent(Fraction(n, 10_000)) for n in (9890, 9960, 9999)] == ["99%", "99.6%", "Over 99.9%"]


def test_the_track_warns_before_the_sixth_wound():
    app = at_table()
    app.tap("+3")
    app.tap("+2")
    assert "5 of 5. The next Wound puts Marrow out." in app.text
    app.tap("+1")
    assert heard(app) == "Marrow takes 1 Wound and is out: hand to hand. Out of the story, with 6 Wounds."
    assert app.find("Marrow, out")
    app.tap("Action")
    assert "cannot roll" in app.toast
    app.tap("Heal 1")
    app.tap("Other amount")
    app.type("Cause", "soup")
    app.tap("Heal 4 Wounds")
    assert saved(app).journal[-1].sentence == "Marrow heals 4 Wounds: soup."
    assert saved(app).character(MARROW).wounds == 1


def test_the_referees_character_joins_rolls_and_is_hurt():
    app = at_table()
    for name in "Menu", "Who is at the table", "New Referee’s character":
        app.tap(name)
    app.type("Name", "Lion")
    for name in "Action: more", "Wound Threshold: less", "Done", "Lion", "Action", "Roll 3 chances", "+2":
        app.tap(name)
    assert [line.who for line in saved(app).journal[1:]] == ["Lion", "Lion"]
    assert app.find("Lion, 2 of 4 Wounds")


def test_the_table_copes_when_everyone_leaves():
    app = at_table()
    for name in "Action", "Menu", "Who is at the table", "Marrow", "Pim", "Close":
        app.tap(name)
    assert "Nobody is at the table" in app.text


def test_a_half_typed_note_survives_rolls_undo_and_a_reload():
    app = at_table()
    app.type("A note", "The lion <b>")
    for name in "Action", "Roll", "Undo the last", "Redo", "Pim", "+1":
        app.tap(name)
    app.reload()
    assert app.find("A note").value == "The lion <b>"
    app.tap("Add note")
    assert "The lion <b>" in app.page.all(".u-told")[0].text
    assert app.find("A note").value == ""


def test_an_undone_roll_stays_struck_out_even_after_a_reload():
    app = at_table()
    app.tap("Action")
    real_dice(app, "666 123")
    app.reload()
    app.tap("Undo the last")
    assert app.page.one("s").text == "Marrow rolls a critical on Action."
    app.tap("End evening")
    assert "Nobody rolled a critical" in app.text


def test_an_evening_begun_by_mistake_is_undone():
    app = at_table()
    app.tap("Undo the last")
    app.tap("Undo that")
    assert (app.route, saved(app).evenings) == ("/u/campaign/a", ())
    app.tap("Journal")
    assert "(undone)" in app.text


def test_rewards_are_filled_in_and_paid_once():
    campaign = u.record_roll(playing(), u.Check(PIM, u.Attribute.X), [(2, 2, 2)])
    app = app_with(campaign, "/u/rewards/a")
    tab = App("/u/rewards/a", storage=app.storage)
    assert "Pim rolls a critical on Luck." in app.text
    pay = app.find("Hand out the points").attrs["data-tap"]
    for name in "The story ended", f"#do-bonus-{CY}-2", f"#do-here-{BEN}", "Hand out the points":
        app.tap(name)
    app.send(pay)
    assert "already been paid" in app.toast
    tab.tap("Hand out the points")
    app.reload()
    assert "Evening 1 is over" in app.text
    assert [saved(app).balance(player) for player in (ADA, BEN, CY)] == [3, 0, 4]
    app.tap("Undo the rewards")
    assert saved(app).ledger == ()


def test_the_ledger_and_the_shop():
    app = app_with(rich(2), f"/u/player/a/{BEN}")
    app.tap("Buy a dot of Wound Threshold")
    assert [row.text for row in app.page.one("tbody").all("tr")] == [
        "Wound Threshold for Marrow −5",
        "Evening 2: Took part +1 · Bonus +2 +3",
        "Evening 1: Took part +1 · Bonus +2 +3",
    ]
    assert "An Attribute dot costs 15 earned points. Ben has 1, so needs 14 more." in app.text
    app.go("/u/rewards/a")
    app.tap("Undo the rewards")
    assert "Refund that purchase first" in app.toast


def test_the_journal_goes_by_evening_and_exports_with_or_without_secrets():
    app = app_with(long_campaign(180), "/u/journal/a")
    assert "Evening 2" in app.page.one("h2").text
    assert "Page 3 of 3" in app.text
    app.type("Evening", "1")
    app.tap("Later")
    assert "The bell rang again, 30 times" in app.text
    for choice in "Without secrets", "With the Referee":
        app.tap("Export")
        app.tap(choice)
    assert ["Edda Crake" in each.content for each in app.did(fx.Download)] == [False, True]


def test_the_table_and_rewards_lead_back_when_no_evening_has_begun():
    for screen in "table", "rewards":
        assert app_with(prepared(), f"/u/{screen}/a").route == "/u/campaign/a"


def test_the_pocket_rules_are_the_rules_in_the_app():
    def rules(route):
        return [each.text.rstrip("2345678 ") for each in App(route).page.all(".u-rule")]

    assert rules("/u/print/rules") == rules("/u/rules")
    assert len(rules("/u/rules")) == 7
