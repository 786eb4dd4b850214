"""Campaigns, characters, stories and files."""

import json
from pathlib import Path

import pytest

from screens.driver import App
from screens.u_device import app_with, saved
from storytable import u
from storytable_web.kit.links import pack
from storytable_web.kit.runtime import effects as fx
from storytable_web.u import storage
from storytable_web.u.storage import CAMPAIGNS
from u_samples import BEN, CIRCUS, MARROW, long_campaign, playing, prepared, rich

FIXTURES = Path(__file__).parent.parent / "fixtures"


def titles(app):
    return [entry.title for entry in app.loop.store.entries("campaign")]


def test_a_new_campaign_always_says_what_to_do_next():
    app = App("/u")
    app.tap("New campaign")
    app.type("Name", "Fridays")
    app.tap("Magic")
    app.tap("Create")
    assert "Who is playing?" in app.text
    for name in "Ada", "Ben", "ben":
        app.type("A new player", name)
        app.tap("Add player")
    assert "already a player called ben" in app.toast
    assert "Make the characters" in app.text
    app.tap("New character for Ben")
    app.tap("Surprise me")
    assert "0 starting points left" in app.text
    assert "X · Magic" in app.text
    app.tap("Done")
    assert "Now for a story" in app.text
    app.tap("Ready-made")
    app.tap("Nine Hours")
    assert "Dibber" not in app.html
    app.tap(app.page.one(".u-next").all("button")[0])
    app.tap("Begin evening 1")
    assert "Ada, open the Referee’s notes" in app.text


def test_campaigns_are_renamed_copied_and_deleted_with_a_way_back():
    app = app_with(playing(), "/u")
    app.tap("More for Fridays")
    app.type("Name", "Sundays")
    app.tap("Rename")
    app.tap("More for Sundays")
    app.tap("Make a copy")
    assert titles(app) == ["Sundays (copy)", "Sundays"]
    app.tap("#do-show-a")
    app.tap("Delete")
    assert titles(app) == ["Sundays (copy)"]
    app.tap("Undo")
    assert saved(app) == playing()._replace(name="Sundays")


def test_the_builder_counts_points_says_why_not_and_refunds():
    app = app_with(prepared(), f"/u/character/a/{MARROW}")
    app.type("Name", "Old ")
    assert (app.find("Name").value, saved(app).character(MARROW).name) == ("Old ", "Old")
    app.tap("Thought")
    app.tap("Climbing")
    app.type("A new Item", "綱 50%")
    app.submit("A new Item")
    app.tap("Buy a dot of 綱")
    assert "5 starting points left" in app.text
    app.tap("Buy a dot of Wound Threshold")
    assert "Starting points cannot buy it" in app.toast
    app.tap("Buy a dot of Climbing")
    app.tap("Buy a dot of Climbing")
    assert "no starting points left" in app.toast
    app.tap("Refund a dot of 綱")
    app.tap("Refund a dot of 綱")
    marrow = saved(app).character(MARROW)
    assert (marrow.starting_points, marrow.favourite, marrow.traits(u.Ware.ITEM)) == (10, "thought", [])
    app.tap("Surprise me")
    app.tap("Undo")
    assert saved(app).character(MARROW) == marrow


def test_a_character_is_copied_handed_over_and_deleted_with_a_way_back():
    app = app_with(prepared(), f"/u/character/a/{MARROW}")
    app.tap("Print, copy")
    app.tap("Make a copy")
    app.tap("Climbing")
    app.tap("Print, copy")
    app.type("Played by", "1")
    app.tap("Delete")
    assert len(saved(app).characters) == 2
    app.tap("Bring them back")
    original, _, copy = saved(app).characters
    assert (original, copy.name, copy.player) == (prepared().character(MARROW), "Marrow (copy)", 1)


def test_a_way_back_never_discards_a_later_change():
    app = app_with(prepared(), "/u/campaign/a")
    app.tap("Delete The Circus")
    undo = app.loop._notices.toasts.offer.message
    app.type("A new player", "Dee")
    app.tap("Add player")
    app.loop.send(undo)
    assert "cannot be taken back" in app.toast
    assert len(saved(app).players) == 4


def test_players_are_renamed_and_removed_and_old_stories_are_paged():
    campaign = prepared()
    for number in range(6):
        campaign = u.add_story(campaign, u.Story(f"Sequel {number}"))
    app = app_with(campaign, "/u/campaign/a")
    assert "The Circus" not in app.text
    app.tap("Show older stories")
    assert "The Circus" in app.text
    app.tap("More for Ada")
    app.type("Name", "Adah")
    for name in "Rename", "More for Adah", "Remove this player", "Play The Circus":
        app.tap(name)
    assert "Choose the story’s Referee first" in app.toast
    app.type(f"#do-choose-referee-{CIRCUS}", str(BEN))
    app.tap("Play The Circus")
    assert "Ben, open the Referee’s notes" in app.text


def test_abilities_are_listed_priced_and_bought():
    app = app_with(prepared(), "/u/options/a")
    app.tap("Characters can buy Abilities")
    app.tap("Flight")
    app.tap("New Ability")
    app.type("Name", "Fire")
    app.tap("Price: more")
    app.type("Effect", "Hot.")
    app.tap("Save the Ability")
    app.go(f"/u/character/a/{MARROW}")
    app.tap("Buy a dot of Fire")
    app.tap("Buy a dot of Flight")
    assert "That costs 15 points. Marrow has 14 starting points left." in app.toast
    app.go("/u/options/a")
    app.tap("Remove Fire")
    assert saved(app).character(MARROW).traits(u.Ware.ABILITY)[0][1:] == ("Fire", 1, "Hot.")


def test_a_story_is_written_in_four_steps():
    app = app_with(prepared(), "/u/campaign/a")
    app.tap("Write a story")
    app.tap("Ada")
    steps = [
        {"Title": "Fog", "The beginning": "One.\nTwo.", "The complication": "But."},
        {"Character or group": "Owls", "Goal": "Mice", "Motive: why": "Hunger"},
        {"Fact 1": "It is dark."},
        {"A plausible ending": "Dawn."},
    ]
    for step in steps:
        assert "For example:" in app.text
        for field, text in step.items():
            app.type(field, text)
        app.tap("Done" if step is steps[-1] else "Next")
    story = saved(app).stories[-1]
    assert story[:6] == (
        "Fog",
        "One.\nTwo.",
        "But.",
        (("Owls", "Mice", "Hunger"),),
        ("It is dark.",),
        "Dawn.",
    )
    assert "4 of 4 steps" in app.text


def test_removing_a_fact_leaves_the_others_in_their_fields():
    app = app_with(prepared(), f"/u/story/a/{CIRCUS}")
    app.tap("Show the secrets")
    app.tap("Facts")
    app.type("Fact 1", "First")
    app.tap("Add a fact")
    app.type("Fact 2", "Second")
    app.tap("Remove fact 1")
    assert app.find("Fact 1").value == "Second"
    app.tap("Undo")
    assert saved(app).story(CIRCUS).facts == ("First", "Second")


@pytest.mark.parametrize("route", [f"/u/story/a/{CIRCUS}", "/u/table/a"])
@pytest.mark.parametrize("way_out", ["reload", "leave", "cover"])
def test_secrets_are_out_of_the_page_until_asked_for(route, way_out):
    app = app_with(playing(), route)

    def approach():
        if "table" in route:
            assert "SECRET" not in app.html
            app.tap("Referee’s notes")
        assert "SECRET" not in app.html

    approach()
    app.tap("Show the secrets")
    assert "SECRET nobody drives them" in app.html
    if way_out == "reload":
        app.reload()
    elif way_out == "cover":
        app.tap("Cover")
    else:
        for other in "campaign", "journal", "rewards", "options":
            app.go(f"/u/{other}/a")
            assert "SECRET" not in app.html
        app.go(route)
    approach()
    assert "SECRET" not in str(app.did(fx.Announce))


def test_a_character_the_players_have_not_met_is_a_secret_too():
    campaign = u.first_evening(u.READY_MADE["orchard"], "Ada", ["Ben"])
    app = app_with(campaign, f"/u/character/a/{campaign.characters[-1].id}")
    assert "Dibber" not in app.html + app.title
    app.tap("Show the secrets")
    assert "Dibber" in app.text


def test_a_story_from_elsewhere_opens_with_characters_that_need_motives():
    story = u.story_from("", "Once.", ["Then."], ["a goat", "x" * 999], "The end.")
    app = app_with(u.add_story(u.new_campaign(story.title), story), "/u/story/a/1")
    app.tap("Show the secrets")
    assert app.find("The beginning").value == "Once."
    app.tap("Motives")
    assert app.find("#do-motive-0-who").value == "a goat"
    assert story.steps_done == (False, False, True, True)


def test_a_campaign_and_a_character_travel_as_files():
    app, other = app_with(rich(2), "/u/options/a"), App("/u")
    app.tap("Export the campaign")
    app.go(f"/u/character/a/{MARROW}")
    app.tap("Print, copy")
    app.tap("Export as a file")
    campaign, character = [each.content.encode("utf-16") for each in app.did(fx.Download)]
    other.upload("Import a campaign", character)
    assert "This file is one character" in other.toast
    other.upload("Import a campaign", campaign)
    other.tap("More for Ada")
    other.upload("Import a character", campaign)
    assert "This file is a whole campaign" in other.toast
    other.upload("Import a character", character)
    arrived = other.saved(CAMPAIGNS, other.route.split("/")[-1])
    assert arrived == u.adopt(rich(2), rich(2).character(MARROW), 1)
    assert arrived.balance(BEN) == 6


def stored_with(**changes):
    return json.dumps(json.loads((FIXTURES / "u-saved-campaign-v1.json").read_bytes()) | changes).encode()


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "empty"),
        (u.dump_campaign(playing()).encode()[:-9], "damaged"),
        (b'{"format": "storytable/u-campaign", "version": 9}', "newer Storytable"),
        (b'{"format": "storytable/u-campaign", "version": 1}', "“name” is missing"),
        (b"[1]", "Expected: -U- campaign"),
        (stored_with(pages={"evenings": ["oops"]}), "evenings #1” is damaged"),
        (stored_with(pages={"evenings": [pack(str([0] * 50) + " " * 10**6)] * 99}), "limit of 20 MB"),
    ],
    ids=range(7),
)
def test_a_bad_file_names_the_cause_and_changes_nothing(content, why):
    app = app_with(playing(), "/u")
    before = dict(app.storage.values)
    app.upload("Import a campaign", content)
    assert why in app.toast
    assert app.storage.values == before


def test_the_stored_fixture_opens():
    campaign = storage.campaign_in(stored_with())
    assert (campaign.name, len(campaign.journal)) == ("The Drowned Bell", 60)
    assert campaign.journal[5].text == "The bell rang again, 5 times, from under the harbour."


def test_a_tap_compresses_only_the_pages_that_it_changed(monkeypatch):
    campaign = long_campaign(1010)
    app, packed = app_with(campaign, "/u/table/a"), []
    monkeypatch.setattr(storage, "pack", lambda text: packed.append(text) or pack(text))
    app.tap("+1")
    assert packed == []
    app.go("/u/journal/a")
    app.type("Evening", "1")
    app.tap("#do-undo-line-5")
    assert len(packed) == 1
    assert saved(app).journal[:-1] == u.undo(campaign, 5).journal
    assert len(app.storage.values["storytable:campaign:a"]) < len(u.dump_campaign(campaign)) / 3


@pytest.mark.parametrize(
    "route", ["campaign/nope", "story/a/99", "story/a/x", "player/a", "ready/x", "print/sheet/a/9"]
)
def test_an_address_that_names_nothing_says_so(route):
    assert "no such" in app_with(playing(), f"/u/{route}").text
