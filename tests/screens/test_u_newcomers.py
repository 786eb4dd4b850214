"""What a group that has read no rules needs to be told, and must not be misled by."""

import pytest

from screens.driver import App
from screens.u_device import app_with, saved
from storytable import u
from u_samples import ADA, BEN, CIRCUS, CY, MARROW, PIM, paid, playing, prepared, rich


def notes(campaign):
    app = app_with(campaign, "/u/table/a")
    app.tap("Referee’s notes")
    app.tap("Show the secrets")
    return app.page.one(".u-notes")


def headings(campaign):
    return [each.text for each in notes(campaign).all("h3")]


@pytest.mark.parametrize("ready", u.READY_MADE.values(), ids=list(u.READY_MADE))
def test_ready_made_notes_tell_the_secret_then_three_scenes_and_how_to_referee(ready):
    page = notes(u.first_evening(ready, "Ada", ["Ben"]))
    leads = [each.text for each in page.all("section")[1].all("b")]
    assert [lead[:2] for lead in leads[1:4]] == ["1.", "2.", "3."]
    assert (leads[0], leads[4]) == ("The secret:", "If the table goes quiet:")
    assert f"{ready.x_name} is for" in page.text
    assert "ask for a check" in page.one("details").text


def test_the_beginning_makes_way_once_the_story_is_under_way():
    assert headings(playing())[0] == "The beginning: read this aloud"
    later = headings(u.wound(playing(), PIM, 1))
    assert (later[0], later[-1]) == ("Motives and goals", "How it began")


def test_a_later_evening_recalls_the_notes_of_its_own_story():
    campaign = u.add_note(u.add_note(playing(), "We are in the mill."), "A slip.")
    campaign = paid(u.undo(campaign, u.last_standing(campaign)))
    assert notes(u.begin_evening(campaign, CIRCUS)).all("section")[0].text.endswith("We are in the mill.")
    campaign = u.add_story(campaign, u.Story("Another", referee=ADA))
    assert "mill" not in notes(u.begin_evening(campaign, campaign.last_id)).text


def test_the_sheet_says_what_to_tap_next():
    app = app_with(playing(), "/u/table/a")
    assert "Attributes Tap one to make a check" in app.text
    app.tap("Action")
    assert "Studies Tap one if it helps" in app.text
    app.tap("Knots")
    assert "Tap one" not in app.text


def test_nothing_is_called_best_among_equal_failures():
    app = App("/u/roll")
    app.tap("Enter real dice")
    assert "Roll three dice twice." in app.text
    app.type("Or type", "123 456")
    app.tap("Use these dice")
    assert app.page.one(".u-result").text.endswith("2 failures.")


def test_redo_is_withdrawn_once_it_can_no_longer_work():
    app = app_with(u.wound(playing(), MARROW, 1), "/u/table/a")
    app.tap("Undo the last")
    app.type("A note", "Typing changes nothing")
    app.wait(1)
    assert "Undone" in app.toast
    app.tap("+2")
    app.wait(1)
    assert not app.page.all("#toast")


def test_nobody_is_invited_to_spend_points_that_buy_nothing():
    campaign = paid(u.first_evening(u.READY_MADE["bell"], "Ada", ["Ben"]))
    app = app_with(campaign, "/u/rewards/a")
    assert "Spend" not in app.text
    assert "+1 point 1 point saved up" in app.text
    app.tap("1 point saved up")
    assert "Nothing to buy just now" in app.text
    assert app_with(rich(2), "/u/rewards/a").find("Spend 6 points")


def test_the_referees_characters_and_the_word_out_leave_with_their_story():
    campaign = u.wound(u.add_character(playing(), u.NOBODY, "Lion"), PIM, 6)
    for finale in False, True:
        after = paid(campaign, finale=finale)
        assert [each.name for each in after.cast(ADA)] == ["Marrow", "Pim", *["Lion"] * (not finale)]
        assert app_with(after, "/u/campaign/a").page.all(".u-mini")[1].text.endswith("Out") != finale


def test_the_next_step_leads_from_no_story_to_the_table():
    app = app_with(u.add_character(u.remove_story(prepared(), CIRCUS), ADA, "Oke"), "/u/campaign/a")
    assert "Ready-made" in app.page.one(".u-next").text
    for name in "Ready-made", "The Drowned Bell":
        app.tap(name)
    assert "Who will be its Referee" in app.text
    app.tap(f"#do-name-referee-{saved(app).stories[0].id}-{CY}")
    assert "Cy is the Referee. Everything is ready." in app.text
    app.tap("Begin evening 1")
    assert saved(app).tonight.referee == CY


def test_a_player_without_a_finished_character_is_pointed_out():
    app = app_with(u.add_player(prepared(), "Dee"), "/u/campaign/a")
    assert "Dee has no character yet." in app.text
    app.tap("New character for Dee")
    app.back()
    assert "Dee’s character has no name yet." in app.text


def test_blank_characters_and_stories_do_not_pile_up():
    app = app_with(prepared(), "/u/campaign/a")
    for names in [["New character for Ben"], ["Write a story", "Ada"], ["Write a story", "Cy"]] * 2:
        for name in names:
            app.tap(name)
        app.back()
    assert (len(saved(app).characters_of(BEN)), len(saved(app).stories)) == (2, 2)


def test_done_with_tonights_story_leads_back_to_the_table():
    app = app_with(playing(), f"/u/story/a/{CIRCUS}")
    for name in "Show the secrets", "#step-3", "Done":
        app.tap(name)
    assert app.route == "/u/table/a"


def test_back_from_a_first_evening_does_not_offer_to_begin_it_again():
    app = App("/u")
    app.tap("The Drowned Bell")
    app.tap("Begin the story")
    app.back()
    assert app.route == "/u"


def test_an_imported_campaign_can_be_told_from_its_namesake():
    app = app_with(prepared(), "/u")
    app.upload("Import a campaign", u.dump_campaign(prepared()).encode())
    assert "Fridays (copy)" in app.toast


def test_somebody_who_left_early_is_back_for_the_next_evening():
    left = u.rest(playing(), PIM, True)
    assert PIM in u.begin_evening(paid(left), CIRCUS).tonight.cast
    assert u.undo_rewards(u.load_campaign(u.dump_campaign(paid(left)))).characters == left.characters


def test_somebody_who_is_sitting_out_is_named_before_the_evening_begins():
    app = app_with(paid(u.begin_evening(u.rest(prepared(), PIM, True), CIRCUS)), "/u/campaign/a")
    assert "Pim is away" in app.text and "Everything is ready" not in app.text
    app.tap("Bring Pim back")
    assert "Everything is ready" in app.text


def test_surprise_me_keeps_the_numbers_of_a_referees_character():
    campaign = u.add_character(prepared(), u.NOBODY, "Lion")
    lion = campaign.last_id
    campaign = u.adjust(u.adjust(campaign, lion, u.Attribute.ACTION, 4), lion, None, 7)
    app = app_with(u.buy(campaign, lion, u.Ware.STUDY, "Roaring"), f"/u/character/a/{lion}")
    for _ in range(2):
        app.tap("Surprise me")
    after = saved(app).character(lion)
    assert (after.base, after.threshold) == (campaign.character(lion).base, 12)
    assert after.description and after.bought(u.Ware.STUDY, "Roaring")
