"""A campaign has one history and one set of books, whoever referees."""

import json
import zlib
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from storytable import u
from storytable.u import adventures as adv
from storytable.u.adventures import evenings
from storytable.u.adventures.built_in import KEYS, story_at
from storytable.u.adventures.play.rewards import players_of
from u_samples import ADA, BEN, CIRCUS, CY, MARROW, PIM, paid, playing, rich

WALL = adv.load("""
:: Setting
@clock Dusk, 3: [[Dark]]
:: Start
[[Climb]] [[Run]] [[Rest]] [[Leap]] [[Leave->Over]]
:: Climb
@wound 1
@check Action, one hero; helps: Knots; to: climb
@success [[Top]]
@failure [[Fall]]
:: Run
@check Action, everyone
@success [[Top]]
@failure [[Fall]]
:: Fall
@wound 2
@tick
[[Start]]
:: Top
@bonus
@learn view: A view.
[[Start]]
:: Rest
@heal 2 everyone
@forget view
[[Start]]
:: Leap
@wound 6
[[Start]]
:: Dark
[[Start]]
:: Over
@ending Over
""")


def reloaded(campaign):
    again = u.load_campaign(u.dump_campaign(campaign))
    assert again == campaign
    return again


def take(campaign, *texts):
    for text in texts:
        offered = adv.choices(evenings.current(campaign))
        campaign = evenings.choose(campaign, next(each for each in offered if each.text == text))
    return campaign


def undo_last(campaign):
    return u.undo(campaign, u.last_standing(campaign))


def balances(campaign):
    return [campaign.balance(player) for player in (ADA, BEN, CY)]


def set_out(campaign):
    return evenings.begin(campaign, WALL, [MARROW, PIM], 1)


def test_an_adventures_reward_is_undone_and_then_the_evening_before_it():
    campaign = adv.finish(take(set_out(rich(1)), "Leave"))
    assert balances(campaign) == [3, 5, 3]
    campaign = u.undo_rewards(reloaded(campaign))
    assert balances(campaign) == [3, 3, 1]
    while campaign.tonight:
        campaign = undo_last(campaign)
    assert balances(u.undo_rewards(campaign)) == [0, 0, 0]


def test_a_dot_that_saved_a_hero_is_not_refunded():
    before = take(set_out(u.buy(rich(2), MARROW, "threshold")), "Leap")
    assert not before.character(MARROW).out
    during = u.buy(take(set_out(rich(2)), "Leap"), MARROW, "threshold")
    at_the_last = paid(
        u.buy(u.wound(u.begin_evening(rich(2), CIRCUS), MARROW, 6), MARROW, "threshold"), finale=True
    )
    for campaign in before, take(during, "Start"), at_the_last:
        assert "has played since" in u.why_not_refund(campaign, MARROW, "threshold")


def test_a_player_whose_character_is_deleted_mid_run_is_paid():
    campaign = reloaded(u.remove_character(set_out(rich(1)), PIM))
    assert balances(adv.finish(take(campaign, "Leave"))) == [3, 5, 2]
    apart = adv.jump(adv.start(WALL, rich(1).characters), "Over")
    assert balances(adv.pay(u.remove_character(rich(1), PIM), apart)) == [3, 5, 2]


def test_a_player_who_hands_their_character_to_a_friend_is_paid():
    assert balances(paid(u.hand_over(playing(), PIM, BEN), finale=True)) == [3, 2, 1]
    assert balances(adv.finish(take(u.hand_over(set_out(rich(1)), PIM, BEN), "Leave"))) == [3, 5, 2]


def test_a_storys_wounds_wait_while_its_characters_are_on_an_adventure():
    campaign = set_out(paid(u.wound(playing(), PIM, 2)))
    assert campaign.character(PIM).wounds == 0
    assert adv.finish(take(campaign, "Leap", "Start", "Leave")).character(PIM).wounds == 2


def test_a_run_is_stored_small_and_only_its_lines_outlast_the_next_evening():
    campaign = evenings.begin(rich(1), adv.builtin()["bell"], [MARROW, PIM], 1)
    while not (run := evenings.current(campaign)).over:
        campaign = evenings.choose(campaign, adv.choices(run)[0])
    assert sum(len(line.step + line.adventure) for line in campaign.journal) < 1500 * run.steps
    campaign = u.begin_evening(paid(u.begin_evening(adv.finish(campaign), CIRCUS)), CIRCUS)
    assert not any(line.step for line in campaign.journal)


def test_the_built_in_adventures_keep_what_stored_runs_name():
    """A stored run has only the key. To rename or remove a scene, or shorten a clock, takes a migration."""
    found = {
        key: (zlib.crc32("|".join(sorted(each.passages)).encode()), each.setting.clock.length)
        for key in (*KEYS, "bridge-de", "bridge-es")
        if (each := story_at(key))
    }
    assert found == {
        "bridge": (508305880, 4),
        "bell": (2062979845, 8),
        "orchard": (3137739703, 9),
        "dragon": (969466017, 8),
        "bridge-de": (1200221225, 4),
        "bridge-es": (3601484124, 4),
    }


def test_a_damaged_step_is_passed_over_or_plays():
    campaign = evenings.follow(playing(), WALL, 1)
    campaign = evenings.choose(campaign, adv.choices(evenings.current(campaign))[0], outcome="failure")
    campaign, playable = take(campaign, "Start"), 0
    places = [place for place, line in enumerate(campaign.journal) if line.step]
    for seed in range(400):
        random = Random(seed)
        line = campaign.journal[place := random.choice(places)]
        holder = data = json.loads(line.step)
        while True:
            key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.85):
                break
            holder = holder[key]
        holder[key] = random.choice([None, -1, 1, 99, "", "Over", [], {}, [7]])
        damaged = campaign.with_lines({place: line._replace(step=json.dumps(data))})
        if (run := evenings.run_of(damaged)) and not run.over:
            playable += bool(reloaded(evenings.choose(damaged, adv.choices(run)[0])))
    assert 0 < playable < 400


def shown(campaign):
    """All that a player could tell two campaigns apart by, but for struck lines and a remembered verdict."""
    return (
        campaign.characters,
        balances(campaign),
        [each._replace(verdict=None) for each in campaign.evenings],
        [line.sentence for line in campaign.journal if not line.struck],
        evenings.run_of(campaign),
        evenings.is_set_aside(campaign),
    )


def played(campaign, random):
    """One more thing in the history."""
    someone = random.choice(campaign.characters).id
    if not campaign.tonight:
        if random.random() < 0.3:
            return evenings.begin(campaign, WALL, [someone, campaign.characters[0].id], random.randrange(99))
        return u.begin_evening(campaign, campaign.stories[-1].id)
    run = evenings.run_of(campaign)
    if run and not run.over and (not campaign.tonight.story or random.random() < 0.4):
        return evenings.choose(campaign, random.choice(adv.choices(run)))
    if not campaign.tonight.story:
        return adv.finish(campaign)
    check = u.Check(someone, u.Attribute.X)
    return random.choice(
        [
            lambda: u.wound(campaign, someone, random.randint(1, 3)),
            lambda: u.heal(campaign, someone, 2),
            lambda: u.record_roll(campaign, check, u.roll(u.chances(campaign, check), random.randrange(99))),
            lambda: paid(campaign, finale=random.random() < 0.3, bonuses={BEN: random.randrange(3)}),
            *[lambda: evenings.follow(campaign, WALL, random.randrange(99))] * (1 if run else 6),
            lambda: evenings.jump(campaign, random.choice(list(WALL.passages))),
            *[lambda: evenings.overrule(campaign, random.choice(list(u.Outcome)))] * 3,
            lambda: evenings.move_clock(campaign, -1 if run and run.state.clock else 1),
            lambda: evenings.set_aside(campaign, not evenings.is_set_aside(campaign)),
        ]
    )()


def tended(campaign, random):
    """Something that the journal does not record, or the undoing of any line."""
    someone, player = random.choice(campaign.characters), random.choice([BEN, CY])

    def export_refund_import():
        file, shared = u.dump_character(someone), u.share_character(campaign, someone.id)
        return u.adopt(u.remove_character(shared, someone.id), u.load_character(file), player)

    return random.choice(
        [
            *[lambda: u.buy(campaign, someone.id, "threshold")] * 3,
            lambda: u.refund(campaign, someone.id, "threshold"),
            lambda: u.hand_over(campaign, someone.id, player),
            lambda: u.rest(campaign, someone.id, not someone.resting),
            lambda: u.undo(campaign, random.randrange(len(campaign.journal))),
            export_refund_import,
        ]
    )()


def check_going_back(campaign, random):
    """However a paid evening's run ends next, the campaign does not pay it again."""
    run, evening = evenings.run_of(campaign), campaign.evenings[-1]
    if evening.story or not evening.paid or not run or not players_of(campaign, run):
        return False
    for _ in range(2):
        if not (points := adv.turning_points(run)):
            return False
        run = adv.go_back(run, random.choice(points).page, random.randrange(99))
        while not run.over:
            run = adv.choose(run, random.choice(adv.choices(run)))
        with pytest.raises(u.Refused, match="already been paid"):
            adv.pay(campaign, run, evening.began)
    return True


def check_books(campaign):
    """Each point was paid by a reward that stands, and is now in a purse or in a dot."""
    rewards = [line for line in campaign.journal if line.deed is u.Deed.REWARD and not line.struck]
    in_dots = sum(dot.earned for each in campaign.characters for dot in each.purchases)
    assert sum(points for line in rewards for _, points in line.paid) == sum(balances(campaign)) + in_dots
    assert min(balances(campaign)) >= 0


@pytest.mark.parametrize("seed", range(4))
def test_undo_restores_the_state_before_and_points_are_never_minted_or_lost(seed):
    random, campaign, earlier, met = Random(seed), rich(2), [], Counter()
    for _ in range(400):
        if campaign.has_ended(campaign.stories[-1].id) and random.random() < 0.5:
            campaign, earlier = u.add_story(campaign, u.Story("Next", referee=ADA)), []
        luck, before = random.random(), campaign
        if luck < 0.15:
            with suppress(u.Refused):
                campaign, earlier = tended(campaign, random), []
        elif luck < 0.3 and earlier:
            campaign = undo_last(reloaded(campaign))
            assert shown(campaign) == earlier.pop()
        else:
            with suppress(u.Refused):
                campaign = played(campaign, random)
            if campaign is not before:
                # The run of two evenings ago is let go when this one begins.
                earlier = [
                    *(earlier if len(campaign.evenings) == len(before.evenings) else []),
                    shown(before),
                ]
                assert shown(undo_last(campaign)) == earlier[-1]
                met[campaign.journal[u.last_standing(campaign)].deed, bool(campaign.evenings[-1].story)] += 1
        check_books(campaign)
        met["gone back"] += check_going_back(campaign, Random(seed))
    assert met["gone back"]
    assert all(met[deed, human] for deed in (u.Deed.CHOOSE, u.Deed.REWARD) for human in (False, True)), met
