"""A human Referee with an adventure's scenes at the table."""

import json
from pathlib import Path

import pytest

from screens.driver import App
from screens.u_device import app_with, saved
from storytable import u
from storytable.u import adventures as adv
from storytable_web.u.adventures.storage import ADVENTURES
from u_samples import BEN, CIRCUS, CY, MARROW, PIM, playing

TIDE = adv.load("""
:: StoryTitle
The Tide
:: Setting
@clock The sea 🌊, 2: [[Swept away]]
:: Start
@place The shore
The water is coming.
@referee SECRET It is only a puddle.
[[Make a dash->Running]]
[[Everybody swims->Swimming]]
[[Wait->Waiting]]
:: Running
@check Action, one hero; helps: Knots; to: outrun the tide
@success [[Dry]]
@failure [[Wet]]
:: Swimming
@check Action, everyone; to: swim
@success [[Dry]]
@failure [[Wet]]
:: Waiting
Nothing yet.
[[Look again->Start]]
:: Wet
Splash.
@wound 2
@tick
[[Go on->Dry]]
:: Dry
The far side.
@ending Safe; good
:: Swept away
Glug.
@ending Out to sea
""")


def tap(app, *names):
    for name in names:
        app.tap(name)


def following(campaign=None):
    app = app_with(campaign or playing(), "/u/table/a")
    app.stock(ADVENTURES, "tide", TIDE)
    tap(app, "Menu", "Follow an adventure", "The Tide")
    return app


def standing(app):
    return [line.sentence for line in saved(app).journal[1:] if not line.struck and not line.step]


def test_a_ready_made_story_opens_at_its_first_scene():
    campaign = u.first_evening(u.READY_MADE["bell"], "Ada", ["Ben", "Cy"])
    app = app_with(campaign, "/u/table/a")
    first = adv.start(adv.builtin()["bell"], 2)
    assert first.page.blocks[0].text in app.page.one("#scene").text
    assert app.page.one("#scene").all(".adv-picture")
    app.tap("#choice-0")
    words = app.page.one("#scene").text
    app.reload()
    assert app.page.one("#scene").text == words
    assert first.page.blocks[0].text not in words


def test_a_check_is_one_tap_and_the_journal_says_what_it_was_for():
    app = following()
    assert "Marrow · Action + Knots" in " ".join(app.find("Make a dash").name.split())
    choice = app.find("Make a dash").attrs["data-tap"]
    app.send(choice)
    app.send(choice)
    (line,) = [line for line in saved(app).journal if line.deed is u.Deed.ROLL]
    assert (line.rolled_on(), len(line.throws), line.real) == ("Action with Knots", 4, False)
    assert line.sentence.startswith("Marrow tries to outrun the tide, and ")


def test_the_referee_says_who_tries_and_enters_real_dice():
    app = following()
    app.tap("Who, or real dice: Make a dash")
    app.tap("Lantern")
    assert app.find("Roll 3 chances")
    app.tap("#try-1")
    app.tap("Enter real dice")
    app.type("Or type", "123 456")
    app.tap("Use these dice")
    assert standing(app) == ["Pim tries to outrun the tide, and fails.", "Pim takes 2 Wounds."]
    assert app.find("Pim, 2 of 5 Wounds")
    assert "The sea 1 of 2" in app.text


def test_overruling_takes_back_what_came_of_a_result_even_after_a_reload():
    app = following()
    tap(app, "Fails: Make a dash", "Pim", "+1")
    app.reload()
    app.tap("Success")
    assert standing(app)[1:] == ["Marrow tries to outrun the tide, and succeeds, as the Referee rules."]
    assert [saved(app).character(id).wounds for id in (MARROW, PIM)] == [0, 1]
    assert "The far side." in app.text
    tap(app, "End the story", "Hand out the points")
    assert saved(app).has_ended(CIRCUS)


def test_undo_goes_back_a_scene_with_its_wounds_and_its_clock():
    app = following()
    tap(app, "Wait", "Look again", "Fails: Everybody swims", "+1", "Undo the last")
    assert "Splash." in app.text
    app.tap("Undo the last")
    assert (standing(app), saved(app).character(PIM).wounds) == ([], 0)
    assert "The sea 0 of 2" in app.text
    app.tap("Undo the last")
    assert "Nothing yet." in app.text


@pytest.mark.parametrize("way_out", ["reload", "leave", "cover", "notes"])
def test_a_scenes_secrets_stay_under_the_cover(way_out):
    app = following()
    app.tap("Go to a scene")
    assert "SECRET" not in app.html and "Swept away" not in app.html
    tap(app, "Close", "Secrets of this scene")
    assert "SECRET It is only a puddle." in app.text and "Failure: Wet" in app.text
    if way_out == "reload":
        app.reload()
    elif way_out == "leave":
        tap(app, "Journal", "Back")
    else:
        tap(app, *(["Cover"] if way_out == "cover" else ["Referee’s notes", "Close the notes"]))
    assert "The water is coming." in app.text
    assert "SECRET" not in app.html and "Failure: Wet" not in app.text


def test_the_referee_jumps_moves_the_clock_and_leaves_the_script():
    app = following()
    tap(app, "Go to a scene", "Show the secrets")
    app.type("Find a scene", "nothing YET")
    tap(app, "Waiting", "The sea: more", "The sea: more")
    assert app.find("#choice-0").name == "Go on"
    tap(app, "The sea: less", "Set the adventure aside")
    app.reload()
    assert not app.page.all("#scene")
    tap(app, "Menu", "Back to the adventure")
    assert "Nothing yet." in app.text and "The sea 1 of 2" in app.text
    assert app.find("Look again")


def test_the_script_follows_who_is_at_the_table():
    app = following()
    later = u.add_character(u.rest(saved(app), MARROW, True), CY, "Oke")
    app = app_with(u.load_campaign(u.dump_campaign(later)), "/u/table/a")
    app.tap("Fails: Everybody swims")
    assert [saved(app).character(id).wounds for id in (MARROW, PIM, later.last_id)] == [0, 2, 2]


def test_another_script_takes_the_first_ones_place_until_that_is_undone():
    app = following()
    tap(app, "Wait", "Menu", "Follow another adventure", "The Rope Bridge", "#choice-0", "Undo the last")
    assert "The Mountain Post" in app.text
    app.tap("Undo the last")
    app.reload()
    assert "Nothing yet." in app.text


def test_a_damaged_run_leaves_the_table_working():
    damaged = playing().with_line(u.Line(u.Deed.FOLLOW, 1, "Lost", step="{", adventure="bell"))
    assert "The water is coming." in following(damaged).text


def test_an_ordinary_check_can_say_what_it_is_for():
    app = app_with(playing(), "/u/table/a")
    app.tap("Thought")
    app.type("Marrow tries to", "read the map.")
    tap(app, "Enter real dice", "#face-1", "#face-2", "#face-3", "Use these dice", "Action", "Roll")
    assert standing(app)[0] == "Marrow tries to read the map, and fails."
    assert "Action." in standing(app)[1]


def test_the_notes_stay_open_beside_the_dice():
    app = app_with(playing(), "/u/table/a")
    tap(app, "Referee’s notes", "Show the secrets", "Action", "Roll", "+1")
    assert "SECRET lion" in app.page.one("#notes").text
    assert app.page.all(".u-result") and not app.page.all("dialog")


def test_a_stored_script_opens_where_it_was_left():
    app = App("/u")
    stored = Path(__file__).parent.parent / "fixtures/u-saved-campaign-with-script-v2.json"
    app.storage.values["storytable:campaign:old"] = stored.read_text(encoding="utf-8")
    app.go("/u/table/old")
    assert "Splash." in app.text and "The sea 1 of 2" in app.text
    app.tap("Success")
    assert app.find("Marrow, 0 of 5 Wounds")


def test_undo_takes_back_the_wrong_choice_and_not_the_wound_before_it_after_a_reload():
    app = following()
    tap(app, "+1", "Wait")
    app.reload()
    app.tap("Undo the last")
    assert "The water is coming." in app.text and app.find("Marrow, 1 of 5 Wounds")


def test_undoing_a_steps_wound_in_the_journal_takes_back_its_scene():
    app = following()
    tap(app, "+1", "Fails: Make a dash", "Journal", "Undo: Marrow takes 2 Wounds")
    assert "Undone: Chosen: Make a dash" in app.toast
    app.tap("Back")
    assert "The water is coming." in app.text and "The sea 0 of 2" in app.text
    assert standing(app) == ["Marrow takes 1 Wound: hand to hand."]


def test_an_earlier_step_waits_for_the_later_ones():
    app = following()
    tap(app, "Wait", "Look again", "Journal", "Undo: Chosen: Wait")
    assert "Undo its later steps first" in app.toast


def test_undo_after_a_tick_takes_back_only_the_tick():
    app = following()
    tap(app, "Wait", "The sea: more", "Undo the last")
    assert "Nothing yet." in app.text and "The sea 0 of 2" in app.text


def test_undoing_a_ruling_brings_back_the_roll():
    app = following()
    tap(app, "Fails: Make a dash", "Success", "Undo the last")
    assert "Splash." in app.text and app.find("Marrow, 2 of 5 Wounds")


@pytest.mark.parametrize("then", ["Close", "Start"])
def test_the_list_of_scenes_uncovers_nothing_else(then):
    app = following()
    tap(app, "Go to a scene", "Show the secrets", then)
    assert "The water is coming." in app.text
    assert "SECRET" not in app.html and "Failure: Wet" not in app.text
    app.tap("Go to a scene")
    assert "Swept away" not in app.html


def test_the_notes_do_not_uncover_an_adventure_that_is_begun_over_them():
    app = following()
    tap(app, "Referee’s notes", "Show the secrets", "Menu", "Follow another", "The Tide")
    assert "The water is coming." in app.text and "SECRET" not in app.html


def with_a_bonus():
    bonus = adv.load(":: Start\n[[Shine]]\n:: Shine\n@bonus\n[[Done]]\n:: Done\nDone.")
    campaign = adv.evenings.follow(playing(), bonus, 1)
    return adv.evenings.choose(campaign, adv.choices(adv.evenings.current(campaign))[0])


def test_an_adventures_bonus_is_offered_on_the_evening_that_earned_it():
    app = app_with(with_a_bonus(), "/u/table/a")
    app.tap("End evening")
    assert "The adventure gave a bonus of 1" in app.text
    app.tap("Hand out")
    assert [saved(app).balance(each) for each in (BEN, CY)] == [2, 1]
    assert adv.evenings.bonuses(u.begin_evening(saved(app), CIRCUS)) == {}
    assert adv.evenings.bonuses(u.undo(with_a_bonus(), u.last_standing(with_a_bonus()))) == {}


def test_the_referee_may_withhold_an_adventures_bonus():
    app = app_with(with_a_bonus(), "/u/rewards/a")
    app.tap(next(each for each in app.page.all(".u-award")[1].all("input") if each.name == "None"))
    app.reload()
    app.tap("Hand out")
    assert saved(app).balance(BEN) == 1


def stored_by_1_1():
    stored = Path(__file__).parents[1] / "fixtures/u-saved-campaign-with-script-v2.json"
    return json.loads(stored.read_text(encoding="utf-8"))["campaign"]


def test_a_script_of_1_1_keeps_its_place_though_its_evenings_were_undone():
    data = stored_by_1_1()
    data |= {"evenings": [], "journal": [line | {"struck": True} for line in data["journal"]]}
    app = app_with(u.load_campaign(json.dumps(data)), "/u/campaign/a")
    app.reload()
    app.tap("Begin evening 1")
    assert "Splash." in app.text and "The sea 1 of 2" in app.text
    app.tap("Go on")
    app.reload()
    assert "The far side." in app.text
    app.tap("Undo the last")
    assert "Splash." in app.text


def test_a_script_of_1_1_keeps_its_place_though_the_journal_is_full(monkeypatch):
    monkeypatch.setattr("storytable.u.campaign.migrations.MAX_LINES", 4)
    data = stored_by_1_1()
    data["stories"][0]["script"]["paused"] = True
    campaign = u.load_campaign(u.dump_campaign(u.load_campaign(json.dumps(data))))
    assert len(campaign.journal) == len(data["journal"])
    assert adv.evenings.run_of(campaign).scene == "Wet" and adv.evenings.is_set_aside(campaign)
