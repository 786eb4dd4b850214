"""What every built-in adventure must satisfy, and that the proofs of it can fail."""

from pathlib import Path

import pytest

from adventure_players import at_random, carefully, play
from adventure_proofs import endless_loop, out_of_reach
from storytable.u import READY_MADE, Outcome
from storytable.u import adventures as adv
from storytable.u.adventures import built_in
from storytable.u.adventures.built_in import KEYS, SHORT, story_at
from storytable.u.adventures.languages import LANGUAGES
from storytable.u.adventures.scenes import Kind
from storytable.u.adventures.scenes import Test as Asked
from storytable.u.adventures.twine.syntax import key_of
from storytable.u.limits import MAX_LINE, MAX_NAME, MAX_PURPOSE

RETOLD = sorted(path.stem for path in Path(built_in.__file__).parent.glob("*-*.twee"))
every = pytest.mark.parametrize("key", [*KEYS, *RETOLD])
every_retold = pytest.mark.parametrize("key", RETOLD)


@every
def test_the_checker_finds_nothing(key):
    assert [str(each) for each in adv.check(adv.to_twee(story_at(key))).problems] == []


@every
def test_every_run_ends_for_any_party(key):
    assert endless_loop(story_at(key)) is None


@every
@pytest.mark.simulation
def test_every_scene_and_ending_can_be_reached(key):
    assert out_of_reach(story_at(key)) == {}


@every
def test_runs_of_every_size_read_as_prose_and_survive_saving(key):
    adventure = story_at(key)
    for seed in range(20):
        run = play(adventure, seed % 5 + 1, at_random, seed)
        assert run.ending in [each.title for each in adventure.endings]
        assert not {"{", "}", "@", "["} & set(str(adv.tale(run)))
        assert adv.load_run(adv.dump_run(run)) == run


@every
@pytest.mark.simulation
def test_care_is_rewarded(key):
    adventure = story_at(key)
    careful, careless = (
        sum(play(adventure, seed % 5 + 1, player, seed).ended_well for seed in range(50))
        for player in (carefully, at_random)
    )
    assert careful >= 0.7 * 50
    assert careful >= careless + 0.1 * 50


@pytest.mark.parametrize("key", [key for key in KEYS if key != SHORT])
def test_a_long_one_has_its_ready_made_heroes_and_its_length(key):
    adventure, ready = story_at(key), READY_MADE[key]
    assert (adventure.title, adventure.setting.x_name) == (ready.story.title, ready.x_name)
    assert len(adventure.heroes) == len(ready.heroes) == 5
    assert len(adventure.scenes) >= 40
    assert len(adventure.endings) >= 4
    assert adv.check(adv.to_twee(adventure)).words >= 4000


def shape_of(adventure):
    """All that plays a part in the rules, with each name in it replaced by a number."""
    scenes = {"": None} | {name: at for at, name in enumerate(adventure.scenes)}
    traits = list(
        dict.fromkeys(key_of(each.name) for hero in adventure.heroes for each in hero.character.helpers)
    )
    heroes = [key_of(hero.name) for hero in adventure.heroes]
    numbered = {
        Asked.SEEN: scenes.get,
        Asked.HAS: traits.index,
        Asked.USED: traits.index,
        Asked.PRESENT: heroes.index,
        Asked.ACTS: heroes.index,
    }

    def line_shape(line):
        asked = [
            (test, numbered.get(test, str)(subject), wanted) for test, subject, wanted in line.conditions
        ]
        clue = line.name if line.kind in (Kind.LEARN, Kind.FORGET) else ""
        links = [scenes[link.target] for link in line.links]
        return line.kind, clue, line.amount, line.everyone, line.good, line.otherwise, asked, links

    def check_shape(check):
        helpers = [traits.index(key_of(name)) for name in check.helpers]
        return check.attribute, check.rollers, helpers, [scenes[check.leads_to(each)] for each in Outcome]

    setting, sheets = adventure.setting, [hero.character for hero in adventure.heroes]
    return [
        (scenes[adventure.start], scenes[setting.out], setting.clock.length, scenes[setting.clock.scene]),
        [
            (each.base, [(t.ware, traits.index(key_of(t.name)), t.dots) for t in each.helpers])
            for each in sheets
        ],
        *[
            ([*map(line_shape, each.lines)], each.check and check_shape(each.check))
            for each in adventure.scenes.values()
        ],
    ]


@every_retold
def test_a_retold_one_plays_just_as_the_english_one(key):
    english, _, language = key.partition("-")
    assert shape_of(story_at(key)) == shape_of(story_at(english))
    assert story_at(key).language == language and language in LANGUAGES
    assert story_at(key).ifid != story_at(english).ifid


@every_retold
def test_a_retold_one_s_words_are_within_the_limits(key):
    adventure, english = story_at(key), story_at(key.partition("-")[0])
    assert len(adventure.title) <= MAX_NAME
    assert all(
        len(each) < MAX_LINE
        for each in (adventure.setting.teaser, *[hero.character.description for hero in adventure.heroes])
    )
    longest = max(sum(len(line.text) for line in scene.lines) for scene in english.scenes.values())
    for scene in adventure.scenes.values():
        named = [line.text for line in scene.lines if line.kind in (Kind.PLACE, Kind.ENDING)]
        assert all(
            len(each) <= MAX_NAME for each in (scene.name, *named, *[link.text for link in scene.links])
        )
        assert not scene.check or len(scene.check.purpose) <= MAX_PURPOSE
        assert sum(len(line.text) for line in scene.lines) <= 1.4 * longest


def test_a_loop_that_costs_nothing_is_found():
    hub = ":: Hub\n{}[[Look]]\n[[End]]\n:: Look\n{}[[Hub]]\n:: End\nDone.\n"
    clock = ":: Setting\n@clock Time, 3: [[End]]\n"
    assert set(endless_loop(adv.load(hub.format("", "")))) == {"Hub", "Look"}
    assert endless_loop(adv.load(hub.format("", "@if alone: @tick\n") + clock))
    assert not endless_loop(adv.load(hub.format("@once ", "")))
    assert not endless_loop(adv.load(hub.format("@if not key: ", "@learn key\n")))
    assert not endless_loop(adv.load(hub.format("", "@tick\n") + clock))


def test_a_scene_behind_clues_that_exclude_each_other_is_found():
    story = ":: A\n[[B]]\n[[C]]\n:: B\n@learn b\n[[D]]\n:: C\n@learn c\n[[D]]\n:: D\n@if b, c: [[E]]\n[[F]]\n"
    assert "E" in out_of_reach(adv.load(story + ":: E\n[[F]]\n:: F\nDone."), 100)["for anyone"]


def told_after(key, *scenes):
    run = adv.start(story_at(key))
    for scene in scenes:
        run = adv.jump(run, scene)
    return run.text


@pytest.mark.parametrize(
    ("key", "scenes", "said", "unsaid"),
    [
        ("bell", ["Bitten", "Washed up"], "making up the time", "Edda"),
        ("bell", ["The belfry", "The last one", "Washed up"], "gone home at last", "making up the time"),
        ("bell", ["The belfry", "Nearly all", "Washed up"], "back to her window", "making up the time"),
        ("bell", ["Caught by the wave", "Washed up"], "first to find you", "wet cardigan"),
        ("bell", ["The last one", "The way down", "The sea comes back"], "first into the boat", "ringing"),
        ("bridge", ["Dragged across", "The storm breaks"], "ten yards from the door", "planks"),
        ("bridge", ["Not quite in time", "Posted home"], "cliff", "goat"),
        ("dragon", ["The parade", "The mountain", "Sunrise"], "just above you", "Far off"),
        ("dragon", ["The whole truth", "Caught at last"], "in my custody", "Found you"),
        ("dragon", ["The speaking trumpet", "Caught at last"], "doormat", "took her"),
        ("orchard", ["Dibber", "Disarmed", "Too late"], "does not speak to you", "beside you"),
        ("orchard", ["Lift-off", "The last tree", "Lost property"], "thirty-nine trees", "firewood"),
    ],
)
def test_a_forced_ending_agrees_with_what_came_before(key, scenes, said, unsaid):
    text = told_after(key, *scenes)
    assert said in text and unsaid not in text


@pytest.mark.parametrize("scene", ["Only words", "Picking", "The run", "The sea comes back"])
def test_edda_keeps_her_word_to_stop_at_eleven(scene):
    assert "twel" in told_after("bell", "Snatched", scene).lower()
    assert "twel" not in told_after("bell", "Eleven", "Snatched", scene).lower()
