import pytest

from storytable import u
from storytable.u import Ware
from u_samples import ADA, BEN, CIRCUS, CY, MARROW, PIM, paid, playing, prepared, rich


def with_flight(campaign, price=7):
    campaign = campaign._replace(options=u.Options(abilities=True))
    return u.set_ability(campaign, u.Ability("Flight", price, "Up."))


def test_a_new_character():
    marrow = u.favour(prepared(), MARROW, u.Attribute.X).character(MARROW)
    assert [marrow.dots(each) for each in u.Attribute] == [1, 1, 2]
    assert (marrow.threshold, marrow.starting_points, marrow.wounds) == (5, 20, 0)


def test_twenty_points_buy_four_dots_and_names_match_whatever_their_case():
    campaign = prepared()
    for name in "Knots", " knots ", "KNOTS", "Maps":
        campaign = u.buy(campaign, MARROW, Ware.STUDY, name)
    assert [trait[1:3] for trait in campaign.character(MARROW).traits(Ware.STUDY)] == [
        ("Knots", 3),
        ("Maps", 1),
    ]
    why = u.why_not_buy(campaign, MARROW, Ware.ITEM, "Rope")
    assert why == "That costs 5 points. Marrow has no starting points left."


@pytest.mark.parametrize(("ware", "name"), [(Ware.THRESHOLD, ""), (Ware.ATTRIBUTE, "action")])
def test_starting_points_never_buy_attributes_or_threshold(ware, name):
    for campaign in prepared(), rich(1):
        with pytest.raises(u.Refused, match="Starting points cannot buy it"):
            u.buy(campaign, MARROW, ware, name)


def test_earned_points_buy_them_if_the_referee_allows():
    campaign = u.buy(u.buy(rich(7), MARROW, Ware.ATTRIBUTE, "x"), MARROW, Ware.THRESHOLD)
    marrow = campaign.character(MARROW)
    assert (marrow.dots(u.Attribute.X), marrow.threshold, marrow.starting_points) == (2, 6, 5)
    assert campaign.balance(BEN) == 1
    assert campaign.ledger[-1].reason == "Wound Threshold for Marrow"
    locked = rich(7)._replace(options=u.Options(spend_earned=False))
    assert "turned off" in u.why_not_buy(locked, MARROW, Ware.THRESHOLD)


def test_a_refund_returns_the_price_paid_to_where_it_came_from():
    campaign = u.buy(with_flight(rich(1)), MARROW, Ware.ABILITY, "flight")
    assert (campaign.character(MARROW).starting_points, campaign.balance(BEN)) == (0, 1)
    campaign = u.set_ability(campaign, u.Ability("Soaring", 50, "Higher."), replacing="Flight")
    assert campaign.character(MARROW).traits(Ware.ABILITY) == [(Ware.ABILITY, "Soaring", 1, "Higher.")]
    campaign = u.refund(u.hand_over(campaign, MARROW, CY), MARROW, Ware.ABILITY, "Soaring")
    assert (campaign.character(MARROW).starting_points, campaign.balance(BEN), campaign.balance(CY)) == (
        5,
        3,
        1,
    )


def test_abilities_must_be_on_and_listed():
    assert "turned off" in u.why_not_buy(prepared(), MARROW, Ware.ABILITY, "Flight")
    assert "not on this campaign’s list" in u.why_not_buy(
        with_flight(prepared()), MARROW, Ware.ABILITY, "Fire"
    )


def test_refunds_end_when_play_begins():
    campaign = playing()
    assert "has played since" in u.why_not_refund(campaign, MARROW, Ware.STUDY, "Knots")
    with pytest.raises(u.Refused, match="already played"):
        u.favour(campaign, MARROW, u.Attribute.X)
    assert not u.why_not_refund(u.undo(campaign, 0), MARROW, Ware.STUDY, "Knots")

    campaign = u.buy(campaign, MARROW, Ware.ITEM, "Rope")
    assert not u.why_not_refund(u.wound(campaign, PIM, 1), MARROW, Ware.ITEM, "Rope")
    assert u.why_not_refund(u.wound(campaign, MARROW, 1), MARROW, Ware.ITEM, "Rope")
    assert u.why_not_refund(u.begin_evening(paid(campaign), CIRCUS), MARROW, Ware.ITEM, "Rope")


def test_a_copy_shares_nothing_and_brings_no_points():
    campaign = u.copy_character(u.buy(rich(2), MARROW, Ware.THRESHOLD), MARROW)
    copy, original = campaign.last_id, campaign.character(MARROW)
    assert campaign.character(copy).threshold == 6
    with pytest.raises(u.Refused, match="nobody to refund"):
        u.refund(campaign, copy, Ware.THRESHOLD)
    campaign = u.remove_character(u.buy(campaign, copy, Ware.ITEM, "Rope"), copy)
    assert (campaign.character(MARROW), campaign.balance(BEN)) == (original, 1)


def test_deleting_a_character_returns_only_what_was_never_played_with():
    campaign = u.buy(rich(2), MARROW, Ware.THRESHOLD)
    assert u.remove_character(campaign, MARROW).balance(BEN) == 6
    assert u.remove_character(u.begin_evening(campaign, CIRCUS), MARROW).balance(BEN) == 1


def test_deleting_returns_earned_points_that_lie_under_a_later_dot():
    campaign = u.buy(u.buy(rich(2), MARROW, Ware.ITEM, "Hat"), MARROW, Ware.ITEM, "Rope")
    campaign = u.buy(u.refund(campaign, MARROW, Ware.ITEM, "Hat"), MARROW, Ware.ITEM, "Rope")
    assert (campaign.balance(BEN), u.remove_character(campaign, MARROW).balance(BEN)) == (1, 6)


def test_a_surprise_is_legal_and_spends_no_earned_points():
    campaign, seen = u.add_character(rich(3), BEN), set()
    id = campaign.last_id
    for seed in range(60):
        campaign = u.surprise(campaign, id, seed)
        character = campaign.character(id)
        assert (character.starting_points, len(character.purchases), campaign.balance(BEN)) == (0, 4, 9)
        seen.add(character.description)
    assert len(seen) > 40
    kept = u.surprise(u.describe(campaign, id, "Mine", "My own words."), id, 1).character(id)
    assert (kept.name, kept.description) == ("Mine", "My own words.")


def test_the_referees_characters_cost_nothing():
    campaign = u.add_character(playing(), u.NOBODY, "Lion")
    lion = campaign.last_id
    for _ in range(9):
        campaign = u.adjust(u.buy(campaign, lion, Ware.STUDY, "Roaring"), lion, None, -1)
    assert u.chances(campaign, u.Check(lion, u.Attribute.X, "Roaring")) == 10
    assert u.wound(campaign, lion, 2).character(lion).out
    assert campaign.ledger == ()
    with pytest.raises(u.Refused, match="only with Player Points"):
        u.adjust(campaign, MARROW, None, 1)


@pytest.mark.parametrize(
    ("attempt", "why"),
    [
        (lambda campaign: u.add_player(campaign, " ada"), "already a player"),
        (lambda campaign: u.add_player(campaign, "\u200b "), "Type a name"),
        (lambda campaign: u.add_player(campaign, "x" * 61), "longer than 60"),
        (lambda campaign: u.remove_player(campaign, BEN), "still has a character"),
        (lambda campaign: u.remove_player(campaign, ADA), "tonight’s Referee"),
        (lambda campaign: u.remove_story(campaign, CIRCUS), "being played"),
        (lambda campaign: u.set_ability(campaign, u.Ability("Free", 0)), "costs 1 to 99"),
        (lambda campaign: u.buy(campaign, 99, Ware.THRESHOLD), "no such character"),
        (lambda campaign: u.new_campaign("Crowd", map(str, range(21))), "at most 20 players"),
    ],
)
def test_refusals_name_their_cause(attempt, why):
    with pytest.raises(u.Refused, match=why):
        attempt(playing())


@pytest.mark.parametrize("key", u.READY_MADE)
def test_ready_made_stories_are_whole_and_legal(key):
    ready = u.READY_MADE[key]
    campaign = u.first_evening(ready, "Ada", ["Ben", "", "ben", "Cy", "Dee"])
    assert all(ready.story.steps_done)
    assert [hero.starting_points for hero in ready.heroes] == [0] * 5
    assert [player.name for player in campaign.players] == ["Ada", "Ben", "Cy", "Dee"]
    assert len(campaign.tonight.cast) == 4
    elsewhere = u.add_ready_made(u.name_x(prepared(), "Grit"), ready)
    assert elsewhere.stories[-1].notes.endswith(f"ask for {ready.x_name}, use Grit.")
    assert u.load_campaign(u.dump_campaign(campaign)) == campaign


def test_parts_from_elsewhere_are_made_to_fit():
    story = u.story_from(
        "T" * 99, "b" * 9999, [f"{n}" + "f" * 999 for n in range(99)], ["a cat", "a cat", " "], ""
    )
    assert u.add_story(prepared(), story).stories[-1].motives == (u.Motive("a cat"),)
    assert (len(story.title), len(story.beginning), len(story.facts)) == (60, 4000, 40)
