"""Playing: checks, Wounds, the clock, clues, a human Referee's rulings, rewards and saves."""

import json
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from photos_made import photo
from storytable import StorytableError, u
from storytable.u import adventures as adv

FAIL, PASS, CRITICAL = "123 ", "225 ", "666 "
STORY = adv.load("""
:: Setting
@x Nerve
@hero Ann 🧗: Action; Studies: Climbing 2; Items: Rope. Climbs.
@hero Bo: Nerve; Studies: Goats. Stares.
@hero Cy: Thought
@clock Dusk, 2: [[Dark]]
@out [[Carried]]
:: Start
@place The wall
@referee A secret.
@if again: Still a wall.
@else: A wall.
[[Climb]] [[Run]] [[Push]] [[Wait]] [[Leap]]
@once [[Search]]
@if key: [[Unlock->Over]]
@if Bo: [[{hero} stares->Over]]
:: Climb
Up you go.
@check Action, one hero; helps: Climbing, Rope; to: climb the wall
@success [[Over]]
@critical [[Vault]]
@failure [[Fall]]
:: Run
@check Action, everyone
@success [[Over]]
@failure [[Fall]]
:: Push
@check Action, together
@success [[Over]]
@failure [[Fall]]
:: Fall
{hero} {falls|fall}.
@wound 3
[[Start]]
:: Wait
@tick
@heal 1 everyone
[[Start]]
:: Leap
@wound 6 everyone
[[Start]]
:: Search
@learn key 🔑: A key.
[[Start]]
:: Vault
@bonus
[[Over]]
:: Over
{hero} is over, with {helper}.
@ending Over; good
:: Dark
It is dark.
[[Start]]
:: Carried
@ending Carried home
""")


def offer(run, text):
    return next(each for each in adv.choices(run) if each.text == text)


def take(run, *texts, dice=None):
    for text in texts:
        choice = offer(run, text)
        run = adv.choose(run, choice, dice * choice.chances if dice and choice.check else None)
    return run


def campaign():
    return u.undo(u.first_evening(u.READY_MADE["bell"], "Ada", ["Ben", "Cleo", "Ben"]), 0)


def test_a_check_shows_the_best_hero_with_one_helper_and_anyone_may_try():
    run = adv.start(STORY, STORY.heroes[1::-1])
    climb = offer(run, "Climb")
    assert climb.attempts == (adv.Attempt(1, (("Action", 2), ("Climbing", 2))),)
    assert climb.odds == u.odds(4).success
    assert adv.tried_by(run, climb, 0).odds == Fraction(4, 9)
    run = adv.choose(run, adv.tried_by(run, climb, 1, ["rope"]), "123 456 225")
    assert (run.text, run.ended_well) == ("Up you go.\n\nAnn is over, with Rope.", True)
    assert adv.roll_sentence(run, run.page.roll) == "Ann tries to climb the wall, and succeeds."


def test_group_checks():
    run = adv.start(STORY, 3)
    ann, other = Fraction(56, 81), Fraction(4, 9)
    assert offer(run, "Run").odds == ann * other**2
    assert offer(run, "Push").odds == other**2 + 2 * ann * other * (1 - other)
    dice = FAIL + PASS + FAIL + PASS
    assert adv.choose(run, offer(run, "Push"), dice).scene == "Over"
    assert adv.choose(run, offer(run, "Run"), dice).wounds == (0, 3, 0)
    assert take(run, "Run", dice=FAIL).text == "Ann, Bo and Cy fall."


def test_the_seeds_dice_keep_to_the_odds_and_a_reload_never_rolls_again():
    runs = [adv.start(STORY, 2, seed) for seed in range(600)]
    passed = sum(take(run, "Run").over for run in runs)
    assert passed / 600 == pytest.approx(float(offer(runs[0], "Run").odds), abs=0.06)
    assert take(adv.load_run(adv.dump_run(runs[7])), "Climb") == take(runs[7], "Climb")


def test_the_spotlight_moves_round_with_each_decision_and_skips_whoever_is_out():
    run, lit = adv.start(STORY, 3), []
    for _ in range(4):
        run = take(run, "Wait")
        run = adv.move_clock(take(run, "Start"), -1)
        lit.append(run.state.spotlight)
    assert lit == [1, 2, 0, 1]
    assert adv.set_wounds(run, [0, 6, 5]).state.spotlight == 2


def test_clues_and_heroes_open_choices():
    run = adv.start(STORY, 1)
    assert run.text == "A wall."
    assert {"Unlock", "Bo stares"}.isdisjoint(each.text for each in adv.choices(run))
    run = take(run, "Search", "Start")
    assert run.text == "Still a wall."
    assert offer(run, "Unlock").clue == adv.Clue("key", "A key.", "🔑") == run.known[0]
    assert "Search" not in [each.text for each in adv.choices(run)]
    assert take(adv.start(STORY, 2), "Bo stares").text == "Bo is over, with nothing."


def test_a_full_clock_takes_the_story_over_once():
    run = adv.start(STORY, 1)
    assert offer(run, "Wait").ticks == 1
    run = take(run, "Wait", "Start", "Wait")
    assert [each.target for each in adv.choices(run)] == ["Dark"]
    assert take(run, "Go on", "Start", "Wait", "Start").state.clock == 2


def test_the_sixth_wound_puts_a_hero_out_and_the_last_ends_the_story():
    run = take(adv.start(STORY, 2), "Climb", "Start", "Wait", "Start", "Climb", "Start", dice=FAIL)
    assert (run.wounds, sorted(run.standing)) == ((5, 0), [0, 1])
    run = take(run, "Climb", "Start", dice=FAIL)
    assert run.standing == (1,)
    assert offer(run, "Climb").attempts[0].hero == 1
    assert take(run, "Leap", "Go on").ending == "Carried home"
    assert adv.start(adv.load(":: A\n@wound 6\n[[A]]")).ending == "Out of the story"


def test_nothing_is_told_of_a_hero_after_they_are_out():
    bridge = adv.builtin()["bridge"]
    run = adv.set_wounds(adv.jump(adv.start(bridge, bridge.heroes[2:4]), "Climbing under"), [5, 0])
    run = take(run, "Climb under the goat", dice=FAIL)
    assert [adv.block_sentence(run, block) for block in run.page.blocks][-2:] == [
        "Dot and Kip arrive on the other side of him, singing.",
        "Dot is out of the story.",
    ]
    assert adv.jump(run, "Looked back at").text.count("Kip") == 2
    assert "Dot" not in adv.jump(run, "Looked back at").text


def test_the_story_passes_on_from_a_hero_whom_the_referee_puts_out():
    run = adv.set_wounds(take(adv.start(STORY, 2), "Climb", dice=FAIL), [6, 0])
    assert adv.jump(run, "Over").text == "Bo is over, with nothing."


def test_a_hero_who_is_healed_within_the_scene_is_never_said_to_be_out():
    run = adv.start(adv.load(":: A\n@wound 6\n@heal 1\n{hero} gets up.\n[[A]]"))
    assert [block.shown for block in run.page.blocks] == ["wound", "heal", "prose"]


def test_your_own_characters_name_what_helps():
    marrow = campaign().characters[0]._replace(wounds=4)
    run = adv.start(STORY, [marrow])
    climb = offer(run, "Climb")
    assert (run.wounds, climb.chances) == ((0,), 1)
    assert adv.tried_by(run, climb, 0, ["Brass lantern"]).chances == 3
    with pytest.raises(u.Refused, match="not both"):
        adv.tried_by(run, climb, 0, ["Knots", "Brass lantern"])
    generous = adv.start(STORY, [marrow], both_help=True)
    assert adv.tried_by(generous, climb, 0, ["Knots", "Brass lantern"]).chances == 4


def test_a_referee_can_overrule_jump_and_move_the_clock():
    start = adv.start(STORY, 1)
    failed = take(start, "Climb", dice=FAIL)
    ruled = adv.overrule(adv.load_run(adv.dump_run(failed)), u.Outcome.SUCCESS)
    assert (ruled.ending, ruled.wounds, len(ruled.pages)) == ("Over", (0,), 2)
    assert adv.choose(start, offer(start, "Climb"), outcome="critical").scene == "Vault"
    at_check = adv.jump(ruled, "Climb")
    assert [each.text for each in adv.choices(at_check)] == ["Climb the wall"]
    assert take(at_check, "Climb the wall", dice=PASS).scene == "Over"
    assert adv.choices(adv.move_clock(start, 9))[0].target == "Dark"
    assert adv.move_clock(adv.move_clock(start, 2), -2) == start


def test_the_tale_is_prose_without_secrets():
    run = take(adv.start(STORY, 1), "Search", "Start", "Climb", "Start", "Unlock", dice=FAIL)
    assert str(adv.tale(run)).split("\n\n")[1:] == [
        "With Ann",
        "THE WALL",
        "A wall.",
        "Ann decides: Search.",
        "Still a wall.",
        "Up you go.",
        "Ann tries to climb the wall, and fails.",
        "Ann falls.",
        "Ann takes 3 Wounds.",
        "Ann decides: Unlock.",
        "Ann is over, with nothing.",
        "The end: Over\n",
    ]


def test_each_player_is_paid_once_by_the_printed_rules():
    before = campaign()
    ada, ben, cleo = [player.id for player in before.players]
    run = adv.start(STORY, before.characters[:3])
    run = adv.set_wounds(take(run, "Climb", "Over", dice=CRITICAL), [6, 6, 0])
    assert adv.points(run, [0, 2]) == {"Took part": 1, "Reached the end": 1}
    assert adv.points(run, [1]) == {"Took part": 1, "Bonus": 1}
    after = adv.pay(before, run, 1000)
    assert [after.balance(each) for each in (ada, ben, cleo)] == [0, 2, 2]
    assert u.load_campaign(u.dump_campaign(after)) == after
    assert "The ending: Over." in u.journal_markdown(after, secrets=False)
    assert u.begin_evening(after, after.stories[0].id).tonight
    with pytest.raises(u.Refused, match="already been paid"):
        adv.pay(after, run, 1000)
    with pytest.raises(u.Refused, match="still being played"):
        adv.pay(u.begin_evening(before, before.stories[0].id), run)


def test_a_quick_hero_is_kept_with_their_points():
    kept, run = adv.keep_heroes(u.new_campaign("Ours"), take(adv.start(STORY, 2), "Bo stares"), ["", "Sam"])
    kept = u.load_campaign(u.dump_campaign(adv.pay(kept, run)))
    assert [(each.name, kept.player(each.player).name) for each in kept.characters] == [("Bo", "Sam")]
    assert kept.balance(kept.players[0].id) == 2


@pytest.mark.parametrize("picture", ["🦊", photo(), ""], ids=["sticker", "photo", "none"])
def test_an_own_hero_is_kept_with_their_picture_as_their_portrait(picture):
    hero = adv.make_hero("Zed", "x", ["Maps"], emoji=picture)
    kept, _ = adv.keep_heroes(u.new_campaign("Ours"), adv.start(STORY, [hero], 2), ["Sam"])
    kept = u.load_campaign(u.dump_campaign(kept))
    assert kept.characters[0].portrait == picture
    assert (
        adv.evenings.current(adv.evenings.begin(kept, STORY, [kept.characters[0].id], 1)).heroes[0].emoji
        == picture
    )


RUN = adv.start(STORY, 2)
CLIMB = offer(RUN, "Climb")


@pytest.mark.parametrize(
    "call",
    [
        lambda: adv.start("bell"),
        *[lambda heroes=heroes: adv.start(STORY, heroes) for heroes in (0, 6, True, 1.5, "2", [], ["Ann"])],
        lambda: adv.start(STORY, [u.Character(1, "", player=1)]),
        lambda: adv.start(STORY, 1, "7"),
        lambda: adv.start(STORY, 1, 2**70),
        lambda: adv.choices(None),
        lambda: adv.choose(RUN, 0),
        lambda: adv.choose(take(RUN, "Wait", "Start"), CLIMB),
        lambda: adv.choose(RUN, CLIMB._replace(attempts=(adv.Attempt(0, (("Action", 9),)),))),
        lambda: adv.choose(take(RUN, "Bo stares"), CLIMB),
        lambda: adv.choose(RUN, CLIMB, "225"),
        lambda: adv.choose(RUN, CLIMB, [(1, 2, 7)] * 4),
        lambda: adv.choose(RUN, CLIMB, 225),
        lambda: adv.choose(RUN, CLIMB, outcome="meh"),
        lambda: adv.choose(RUN, offer(RUN, "Wait"), "225"),
        lambda: adv.tried_by(RUN, CLIMB, 2),
        lambda: adv.tried_by(RUN, CLIMB, 1, ["Goats"]),
        lambda: adv.tried_by(RUN, CLIMB, 0, "Rope"),
        lambda: adv.jump(RUN, "Nowhere"),
        lambda: adv.overrule(RUN, "success"),
        lambda: adv.move_clock(RUN, 0.5),
        lambda: adv.set_wounds(RUN, [1]),
        lambda: adv.points(RUN, [0]),
        lambda: adv.dump_run(STORY),
        lambda: adv.load_run(None),
        lambda: adv.to_twee("x"),
    ],
)
def test_a_wrong_argument_is_refused(call):
    with pytest.raises(StorytableError):
        call()


def test_a_run_saved_by_version_1_plays_on_from_its_own_copy():
    run = adv.load_run((Path(__file__).parents[2] / "fixtures/u-run-v1.json").read_bytes())
    assert (run.scene, run.wounds, run.known[0].text) == ("Fall", (3, 0), "A key.")
    assert take(run, "Start", "Unlock").ending == "Over"


def test_the_newest_fixtures_play_on():
    fixtures = Path(__file__).parents[2] / "fixtures"
    run = adv.load_run((fixtures / "u-run-v2.json").read_bytes())
    kept = adv.evenings.run_of(u.load_campaign((fixtures / "u-campaign-v3.json").read_bytes()))
    for each in run, kept:
        assert (each.scene, sum(each.wounds), each.known[0].text) == ("Fall", 3, "A key.")
        assert take(each, "Start", "Unlock").ending == "Over"


def test_a_damaged_save_is_refused_or_plays():
    text = adv.dump_run(take(RUN, "Search", "Start", "Climb", dice=FAIL))
    refused = 0
    for seed in range(400):
        random, data = Random(seed), json.loads(text)
        holder = data
        while True:
            key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.85):
                break
            holder = holder[key]
        holder[key] = random.choice([None, -1, 1, 99, "", "Over", [], {}, [7]])
        try:
            run = adv.load_run(json.dumps(data))
        except StorytableError:
            refused += 1
            continue
        assert str(adv.tale(run))
        assert run.over or adv.choose(run, adv.choices(run)[0])
    assert 200 < refused < 400
