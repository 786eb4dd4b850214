import contextlib
import random

import pytest

from storytable import u
from storytable.u import Ware
from storytable.u.limits import MAX_LINES
from u_samples import ADA, BEN, CIRCUS, CY, MARROW, PIM, paid, playing, prepared, rich

ACTION = u.Check(MARROW, u.Attribute.ACTION)


def balances(campaign):
    return [campaign.balance(player.id) for player in campaign.players]


def undo_last(campaign):
    return u.undo(campaign, u.last_standing(campaign))


def test_the_sixth_wound_puts_a_character_out_not_the_fifth():
    campaign = u.wound(u.wound(playing(), MARROW, 3), MARROW, 2)
    assert not campaign.character(MARROW).out
    campaign = u.wound(campaign, MARROW, 1, "a slap")
    assert campaign.character(MARROW).out
    assert campaign.journal[-1].sentence == "Marrow takes 1 Wound and is out: a slap."
    with pytest.raises(u.Refused, match="out of the story"):
        u.record_roll(campaign, ACTION, u.roll(2, 1))
    assert not u.heal(campaign, MARROW, 1).character(MARROW).out
    assert u.heal(campaign, MARROW, 50).journal[-1].sentence == "Marrow heals 6 Wounds."


def test_wounds_carry_over_within_a_story_and_clear_for_a_new_one():
    between = u.add_story(paid(u.wound(playing(), MARROW, 4)), u.Story("Next", referee=ADA))
    assert u.begin_evening(between, CIRCUS).character(MARROW).wounds == 4
    other = u.begin_evening(between, between.last_id)
    assert other.character(MARROW).wounds == 0
    assert undo_last(other).character(MARROW).wounds == 4
    assert u.begin_evening(paid(other), CIRCUS).character(MARROW).wounds == 4


def test_any_line_can_be_undone_and_stays_struck_out():
    campaign = u.record_roll(u.wound(playing(), MARROW, 3), ACTION, [(6, 6, 6), (1, 2, 3)])
    campaign = u.wound(u.heal(campaign, MARROW, 2), MARROW, 5)
    assert campaign.journal[-1].out
    assert u.criticals(campaign) == [campaign.journal[2]]
    campaign = u.undo(u.undo(campaign, 1), 2)
    assert [line.struck for line in campaign.journal] == [False, True, True, False, False]
    assert (campaign.character(MARROW).wounds, campaign.journal[-1].out, u.criticals(campaign)) == (
        5,
        False,
        [],
    )
    for place, why in (1, "nothing to undo"), (0, "only after all that followed"):
        with pytest.raises(u.Refused, match=why):
            u.undo(campaign, place)


@pytest.mark.parametrize(
    ("verdict", "expected"),
    [
        ({}, [3, 1, 1]),
        ({"finale": True}, [3, 2, 1]),
        ({"bonuses": {ADA: 2, BEN: 2, CY: 1}}, [3, 3, 2]),
        ({"finale": True, "absent": {BEN}, "bonuses": {BEN: 2}}, [3, 0, 1]),
    ],
)
def test_rewards(verdict, expected):
    pim_out = u.wound(u.record_roll(playing(), ACTION, [(6, 6, 6)] * 2), PIM, 6)
    assert balances(paid(pim_out, **verdict)) == expected


def test_each_player_is_paid_once_however_many_characters_they_have():
    campaign = u.add_character(u.add_character(playing(), BEN, "Twin"), ADA, "Ada’s own")
    assert balances(paid(u.wound(campaign, MARROW, 9), finale=True)) == [3, 2, 2]


def test_someone_away_is_left_out_unless_they_were_at_the_table_before_leaving():
    assert balances(paid(u.begin_evening(u.rest(prepared(), PIM, True), CIRCUS))) == [3, 1, 0]
    assert balances(paid(u.rest(playing(), PIM, True))) == [3, 1, 1]
    assert balances(paid(u.rest(u.wound(playing(), PIM, 1), PIM, True))) == [3, 1, 1]


def test_an_evening_pays_once():
    for campaign in rich(1), u.begin_evening(rich(1), CIRCUS):
        with pytest.raises(u.Refused, match="already been paid"):
            u.pay(campaign, 1, u.Verdict())
    with pytest.raises(u.Refused, match="0 to 2"):
        paid(playing(), bonuses={BEN: 3})


def test_a_spent_reward_is_undone_only_after_its_purchases():
    campaign = u.buy(rich(2), MARROW, Ware.THRESHOLD)
    with pytest.raises(u.Refused, match="Ben has spent"):
        undo_last(campaign)
    campaign = undo_last(u.refund(campaign, MARROW, Ware.THRESHOLD))
    assert balances(campaign) == [3, 3, 1]
    assert balances(paid(campaign)) == [6, 4, 2]


def test_the_referee_may_change_and_their_character_sits_out():
    campaign = u.add_story(paid(playing(), finale=True), u.Story("Next", referee=BEN))
    assert "has ended" in u.why_not_begin(campaign, CIRCUS)
    campaign = u.begin_evening(campaign, campaign.last_id)
    assert campaign.tonight.cast == (PIM,)
    assert balances(paid(campaign)) == [3, 5, 3]


def test_a_full_journal_says_so_and_its_evening_can_still_be_paid():
    campaign = u.add_note(playing(), "Again.")
    campaign = campaign._replace(journal=campaign.journal + campaign.journal[-1:] * (MAX_LINES - 3))
    with pytest.raises(u.Refused, match="journal is full"):
        u.add_note(campaign, "One more.")
    assert balances(paid(campaign)) == [3, 1, 1]


def test_markdown_keeps_secrets_and_users_text_stays_text():
    campaign = u.record_roll(
        playing(), ACTION._replace(study="Knots"), u.read_throws("123 225 456 135", 4), True
    )
    campaign = u.add_note(undo_last(campaign), "# Big <b>*news*</b>\n\n1. [x](http://a.b) & www.c.d\n---")
    campaign = paid(u.wound(campaign, PIM, 2, "a pie"), finale=True)
    assert u.journal_markdown(campaign, False, lambda moment: "One day").splitlines() == [
        *["# Fridays", "", "## Evening 1: The Circus", "", "One day", ""],
        "- ~~Marrow succeeds at Action with Knots. (Real dice: 1-2-3, 2-2-5, 4-5-6, 1-3-5)~~ (undone)",
        r"- \# Big \<b\>\*news\*\</b\>" + "\\",
        r"  1\. \[x\](http\://a.b) \& www\.c.d" + "\\",
        r"  \---",
        "- Pim takes 2 Wounds: a pie.",
        "- Player Points: Ada 3, Ben 2, Cy 2. The story ends.",
    ]
    assert u.journal_markdown(campaign, True).count("SECRET") == 6


WARES = [
    (Ware.STUDY, "Knots"),
    (Ware.ITEM, "Rope"),
    (Ware.ABILITY, "Flight"),
    (Ware.THRESHOLD, ""),
    (Ware.ATTRIBUTE, "x"),
]


@pytest.mark.parametrize("seed", range(12))
def test_no_sequence_makes_or_loses_a_point(seed):
    """The test keeps its own books: what each standing reward paid, and what each dot cost."""
    chance, price = random.Random(seed), 7
    campaign = u.set_ability(
        prepared()._replace(options=u.Options(abilities=True)), u.Ability("Flight", price)
    )
    rewards, dots, done, sat = {}, {}, set(), {}
    for _ in range(400):
        deed = chance.choice(
            ["buy", "buy", "refund", "refund", "begin", "pay", "pay", "undo", "price", "give", "wound"]
        )
        id, (ware, name) = chance.choice([MARROW, PIM]), chance.choice(WARES)
        with contextlib.suppress(u.Refused):
            if deed == "buy":
                campaign = u.buy(campaign, id, ware, name)
                dots.setdefault((id, ware), []).append({Ware.ABILITY: price, Ware.ATTRIBUTE: 15}.get(ware, 5))
            elif deed == "refund":
                campaign = u.refund(campaign, id, ware, name)
                dots[id, ware].pop()
            elif deed == "begin":
                campaign = u.begin_evening(campaign, CIRCUS)
                sat[len(campaign.evenings)] = {each.player for each in campaign.characters}
            elif deed == "pay":
                bonus, absent = chance.randrange(3), {chance.choice([BEN, CY, None, None])}
                campaign = paid(campaign, bonuses={BEN: bonus, CY: bonus}, absent=absent)
                present = (
                    {each.player for each in campaign.characters} | sat[len(campaign.evenings)]
                ) - absent
                rewards[len(campaign.journal) - 1] = 3 + len(present) * (1 + bonus)
            elif deed == "undo":
                place = chance.choice(
                    [u.last_standing(campaign), chance.randrange(len(campaign.journal) + 1)]
                )
                campaign = u.undo(campaign, place)
                deed += " reward" * bool(rewards.pop(place, 0))
            elif deed == "price":
                price = chance.randint(1, 12)
                campaign = u.set_ability(campaign, u.Ability("Flight", price), "Flight")
            elif deed == "give":
                owner, friend = campaign.character(id).player, chance.choice([BEN, CY])
                campaign = u.hand_over(campaign, id, friend)
                if campaign.tonight and friend != owner:
                    sat[len(campaign.evenings)].add(owner)
            else:
                campaign = u.wound(campaign, id, 1)
            done.add(deed)
        held = balances(campaign) + [each.starting_points for each in campaign.characters]
        assert min(held) >= 0
        assert sum(held) + sum(map(sum, dots.values())) == 2 * 20 + sum(rewards.values())
    assert {"buy", "refund", "pay", "undo reward"} <= done
    assert u.load_campaign(u.dump_campaign(campaign)) == campaign
