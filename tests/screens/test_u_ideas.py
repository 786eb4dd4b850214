"""Just start, Surprise me, ideas at the table, and portraits."""

import json
from pathlib import Path

import pytest

from screens.driver import App
from screens.u_device import app_with, saved
from storytable import StorytableError, u
from storytable.u import adventures as adv
from storytable.u import ideas
from storytable.u.adventures.making_up.for_referees import dealt_evening, scene_after, surprise_story
from storytable_web.u.storage import CAMPAIGNS
from u_samples import ADA, MARROW, playing, prepared

FIXTURES = Path(__file__).parent.parent / "fixtures"
FIRST, SECOND = adv.Deal(7, "ghost"), adv.Deal(10_007, "ghost")


def test_just_start_opens_the_table_with_the_truth_covered_and_deals_anew_next_time():
    app, titles = App("/u"), set()
    for _ in range(2):
        app.go("/u/just-start")
        app.type("Player 1", "Ben")
        app.tap("Ghost story")
        app.tap("Deal the story")
        campaign = app.saved(CAMPAIGNS, app.route.removeprefix("/u/table/"))
        assert [each.name for each in campaign.players] == ["Referee", "Ben", "Player 2"]
        assert all(each.portrait for each in campaign.characters)
        truth = campaign.stories[0].facts[0]
        assert truth not in app.text
        app.tap("Secrets of this scene")
        assert truth in app.text
        titles.add(campaign.name)
    assert len(titles) == 2


def test_a_situation_can_be_skipped_without_a_roll():
    campaign = dealt_evening(FIRST, "Ada", ["Ben"], 1)
    while not (after := scene_after(run := adv.evenings.run_of(campaign))):
        campaign = adv.evenings.choose(campaign, adv.choices(run)[0])
    app = app_with(campaign, "/u/table/a")
    app.tap("Skip this scene")
    assert after in adv.evenings.run_of(saved(app)).state.seen
    assert u.Deed.ROLL not in [line.deed for line in saved(app).journal]


def test_steps_surprised_one_at_a_time_fit_and_what_was_typed_stays():
    story = surprise_story(u.Story("Mine", complication="Typed.", facts=("Also typed.",)), FIRST, 2)
    for step in 0, 3, 1:
        story = surprise_story(story, SECOND, step)
    for deal in FIRST, SECOND:
        dealt = adv.made_up_story(*deal)
        assert story[:6] == (
            "Mine",
            dealt.beginning,
            "Typed.",
            dealt.motives,
            ("Also typed.", *dealt.facts),
            dealt.ending,
        )
        story = surprise_story(story, SECOND, 3)
    with pytest.raises(u.Refused, match="written this step yourself"):
        surprise_story(u.Story("Mine", ending="Typed."), FIRST, 3)


def test_a_surprise_can_be_undone():
    campaign = u.add_story(prepared(), u.Story("A new story", referee=ADA))
    app = app_with(campaign, f"/u/story/a/{campaign.last_id}")
    app.tap("#surprise-all")
    assert all(saved(app).stories[-1].steps_done)
    app.tap("Undo")
    assert saved(app) == campaign


@pytest.mark.parametrize("kind", ideas.IdeaKind)
def test_fifty_ideas_in_a_row_differ_even_across_a_reload(kind):
    campaign, met = playing(), set()
    for _ in range(50):
        campaign, idea = ideas.draw(u.load_campaign(u.dump_campaign(campaign)), kind)
        met.add(idea.text)
    assert len(met) == 50


def test_a_strangers_want_stays_off_the_page_and_out_of_the_journal():
    campaign = u.draft_note(playing(), "Half a th")
    app, (_, idea) = app_with(campaign, "/u/table/a"), ideas.draw(campaign, ideas.IdeaKind.STRANGER)
    app.tap("#idea-bar-stranger")
    assert idea.text in app.text and idea.secret not in app.text
    app.tap("What do they want?")
    assert idea.secret in app.text
    app.tap("Put it in the journal")
    assert (saved(app).journal[-1].text, saved(app).draft) == (idea.text, "Half a th")


def test_yes_or_no_follows_the_dice():
    answers = [ideas.yes_or_no(1, seed) for seed in range(30)]
    assert {(len(set(each.throws[0])) < 3, "yes" in each.text) for each in answers} == {
        (True, True),
        (False, False),
    }


def test_a_failed_roll_offers_three_mishaps_of_its_attribute():
    app = app_with(playing(), "/u/table/a")
    app.tap("#do-attribute-thought")
    app.tap("#do-roll")
    while "No dice match" not in app.text:
        assert not app.page.all(".u-mishaps")
        app.tap("Roll again")
    pile = [each.text.replace("{name}", saved(app).journal[-1].who) for each in ideas.piles()["thought"]]
    offered = [each for each in pile if each in app.text]
    assert len(offered) == 3
    app.tap("#do-befall-1")
    assert saved(app).journal[-1].text in offered


def test_a_portrait_is_chosen_stored_and_exported():
    app = app_with(prepared(), f"/u/character/a/{MARROW}")
    app.tap("Portrait")
    app.tap("Fox")
    exported = u.dump_character(saved(app).character(MARROW))
    assert u.load_character(exported).portrait == "🦊"
    with pytest.raises(StorytableError, match="one emoji"):
        u.load_character(exported.replace("🦊", "fox"))


def test_a_ready_made_hero_from_an_earlier_release_gets_their_portrait():
    old, new = [(FIXTURES / f"u-character-v{version}.json").read_bytes() for version in (1, 2)]
    assert u.load_character(old) == u.load_character(new)
    assert json.loads(u.dump_character(u.load_character(old)))["portrait"] == "👵"
