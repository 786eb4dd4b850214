"""What was typed, chosen or deleted in -U- can be had back, and what is secret stays so."""

import pytest

from screens.driver import App
from screens.u_device import app_with, saved
from storytable import u
from storytable_web.kit.storage.deleted import recently_deleted
from storytable_web.kit.storage.save_types import entry_of
from storytable_web.u.storage import CAMPAIGNS
from u_samples import ADA, BEN, CIRCUS, MARROW, PIM, paid, playing, prepared


def away_and_back(app):
    app.go("/u/rules")
    app.back()


def tap(app, *names):
    for name in names:
        app.tap(name)


def test_surprises_keep_what_was_picked_by_hand():
    app = app_with(prepared(), f"/u/character/a/{MARROW}")
    app.tap("Surprise me")
    app.tap(app.page.all("#refund-item-0")[0])
    app.type("A new Item", "Tuba")
    app.submit("A new Item")
    seen = set()
    for _ in range(4):
        away_and_back(app)
        app.tap("Surprise me")
        marrow = saved(app).character(MARROW)
        assert (marrow.bought(u.Ware.ITEM, "Tuba"), marrow.starting_points) == (1, 0)
        seen.add(marrow.purchases)
    assert len(seen) > 1


def test_the_verdict_survives_back_a_reload_and_undoing_the_rewards():
    app = app_with(playing(), "/u/rewards/a")
    tap(app, "The story ended", f"#do-bonus-{BEN}-2")
    away_and_back(app)
    tap(app, "Hand out the points", "Undo the rewards")
    app.reload()
    app.tap("Hand out the points")
    assert (saved(app).balance(BEN), saved(app).has_ended(CIRCUS)) == (4, True)


@pytest.mark.parametrize(
    ("route", "taps", "field"),
    [
        ("/u", ["New campaign"], "Name"),
        ("/u/ready/bell", [], "Who plays Pim"),
        ("/u/campaign/a", [], "A new player"),
        (f"/u/character/a/{MARROW}", [], "A new Study"),
        (f"/u/player/a/{BEN}", [], "A new Item"),
        ("/u/options/a", ["New Ability"], "Effect"),
        ("/u/table/a", ["Other amount"], "Cause"),
    ],
)
def test_typing_survives_back(route, taps, field):
    app = app_with(playing()._replace(options=u.Options(abilities=True)), route)
    tap(app, *taps)
    app.type(field, "Half a th")
    if taps:
        app.tap("Close")
    away_and_back(app)
    tap(app, *taps)
    assert app.find(field).value == "Half a th"


def test_the_same_sheet_is_open_after_the_journal_and_after_a_reload():
    app = app_with(u.add_note(playing(), "A slip."), "/u/table/a")
    tap(app, "Pim", "Journal", "Undo: A slip", "Back", "+1")
    app.reload()
    app.tap("+1")
    assert [saved(app).character(id).wounds for id in (MARROW, PIM)] == [0, 2]


@pytest.mark.parametrize(
    ("route", "taps", "name"),
    [
        (f"/u/character/a/{PIM}", ["Print, copy", "Delete"], "Pim"),
        ("/u/campaign/a", ["Delete The Circus"], "“The Circus”"),
        ("/u/campaign/a", ["More for Ada", "Remove this player"], "Ada"),
    ],
)
def test_what_is_deleted_inside_a_campaign_waits_in_recently_deleted(route, taps, name):
    app = app_with(prepared(), route)
    tap(app, *taps)
    (gone,) = recently_deleted(app.loop.store)
    assert CAMPAIGNS.format.load(app.loop.store.text(gone.key)) == prepared()
    assert (
        entry_of(gone.original, app.loop.store.text(gone.key)).title == f"Fridays (before {name} was deleted)"
    )


def test_a_character_made_under_the_cover_stays_off_the_table_and_off_paper():
    app = app_with(playing(), "/u/table/a")
    tap(app, "Referee’s notes", "Show the secrets", "New Referee’s character")
    app.type("Name", "SECRET lion")
    tap(app, "Print, copy", "Print the sheet")
    assert "SECRET" not in app.html
    app.tap("Show the secrets")
    assert "SECRET lion" in app.text
    away_and_back(app)
    assert "SECRET" not in app.html
    app.go("/u/table/a")
    tap(app, "Menu", "Who is at the table")
    assert "SECRET" not in app.html


def test_an_imported_referees_character_waits_in_the_notes():
    app = app_with(playing(), "/u/campaign/a")
    app.tap("More for Ada")
    app.upload("Import a character", u.dump_character(u.Character(0, "SECRET eel")).encode())
    app.go("/u/table/a")
    assert "SECRET" not in app.html
    tap(app, "Referee’s notes", "Show the secrets")
    assert "SECRET eel" in app.text


def test_a_second_referee_does_not_see_the_first_ones_cast():
    campaign = u.add_story(
        u.add_ready_made(prepared(), u.READY_MADE["bell"], ADA), u.Story("Mine", referee=BEN)
    )
    app = app_with(campaign, f"/u/story/a/{campaign.last_id}")
    app.tap("Motives")
    assert "conger" not in app.html


def test_two_spellings_of_a_name_are_asked_about():
    app = App("/u/ready/bell")
    app.type("Who plays Marrow", "Fox")
    app.type("Who plays Pim", "fox")
    app.tap("Begin the story")
    assert "Are “Fox” and “fox” one player?" in app.toast
    app.type("Who plays Pim", "Fox")
    assert "2 characters · 1 player" in app.find("Begin the story").name


def test_the_lines_of_an_undone_evening_stay_out_of_the_next():
    campaign = u.undo(u.undo(u.add_note(u.begin_evening(paid(playing()), CIRCUS), "A slip."), 3), 2)
    app = app_with(u.begin_evening(campaign, CIRCUS), "/u/table/a")
    assert "A slip" not in app.text
    app.tap("Journal")
    assert "A slip" not in app.text
    app.type("Evening", "-2")
    assert "A slip" in app.text


def test_a_campaign_of_5300_long_notes_that_the_first_release_saved_opens():
    campaign = u.add_note(playing(), "word " * 799)
    campaign = campaign._replace(journal=campaign.journal + campaign.journal[-1:] * 5300)
    assert CAMPAIGNS.format.load(CAMPAIGNS.text_of(campaign, 0)) == campaign
