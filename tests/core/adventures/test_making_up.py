"""Made-up stories, in every genre that there is."""

import re
from statistics import mean

import pytest

from adventure_players import at_random
from made_up_players import deals, played, reading, share_repeated
from storytable import u
from storytable.u import adventures as adv
from storytable.u.adventures.making_up import pieces
from storytable.u.adventures.making_up.checking import check_files, check_genre
from storytable.u.adventures.making_up.dealing import hand_of
from storytable.u.campaign.story import checked_story

every_genre = pytest.mark.parametrize("genre", pieces.index())


@every_genre
@pytest.mark.simulation
def test_every_situation_and_every_truth_has_nothing_to_mend(genre):
    assert check_genre(genre) == []


@every_genre
def test_trouble_names_no_hero_before_one_has_stepped_up(genre):
    pool = pieces.read_genre(genre, pieces.text_of(f"{genre}/genre")).situations.values()
    assert [one.name for kind in pool for one in kind if "{hero}" in one.text.partition("@check")[0]] == []


@every_genre
def test_speech_holds_no_double_quotes_and_no_answer_is_put_in_them(genre):
    for name in "genre", *pieces.premises_of(genre):
        text = pieces.text_of(f"{genre}/{name}")
        assert re.findall(r"@say .*“", text) == []
        for key in re.findall(r"@ask (\w+)", text):
            assert re.findall(rf"“[^”\n]*\{{{key}\}}", text) == []


@every_genre
def test_stories_in_a_row_are_sound_and_new_and_end_for_any_party(genre):
    stories = [adv.make_up(*deal) for deal in deals(genre, 5, 1)]
    runs = [played(story, size, at_random, size) for size, story in enumerate(stories, 1)]
    assert all(run.over and "{" not in str(adv.tale(run)) for run in runs)
    assert adv.check(stories[0].twee).problems == ()
    assert share_repeated(runs) <= 0.1
    assert share_repeated([runs[0], runs[0]]) == 1


@every_genre
@pytest.mark.simulation
def test_careful_play_does_clearly_better_than_random(genre):
    stories = list(enumerate([adv.make_up(seed, genre) for seed in range(20)]))
    careful, careless = [
        [played(story, seed % 5 + 1, player, seed) for seed, story in stories]
        for player in (reading, at_random)
    ]
    assert mean(run.ended_well for run in careful) > mean(run.ended_well for run in careless) + 0.3
    assert mean(len(run.known) for run in careful) > mean(len(run.known) for run in careless) + 0.4


@every_genre
@pytest.mark.parametrize("luck", [0, 77, 9999])
def test_a_device_meets_every_premise_before_one_returns_with_another_truth(genre, luck):
    count = len(pieces.premises_of(genre))
    hands = [hand_of(*deal) for deal in deals(genre, 3 * count, luck)]
    for at, hand in enumerate(hands[:-count]):
        assert len({each.premise.key for each in hands[at : at + count]}) == count
        assert hands[at + count].premise == hand.premise
        assert hands[at + count].truth != hand.truth
        met = [each.name for one in hands[at : at + 5] for share in one.situations.values() for each in share]
        assert len(met) == len(set(met))


@every_genre
def test_a_referee_gets_the_four_steps_and_the_truth(genre):
    for deal in deals(genre, 6, 0):
        story = adv.made_up_story(*deal)
        assert checked_story(story).steps_done == (True, True, True, True)
        assert "{" not in str(story)
        blocks = adv.start(adv.make_up(*deal)).page.blocks
        assert adv.Block(adv.Shown.SECRET, f"The truth: {story.facts[0]}") in blocks


def test_a_code_gives_the_same_story_and_a_saved_run_holds_its_own_texts():
    story = adv.make_up(4711, "ghost")
    assert story.title == "The Mill That Ground Backwards"
    run = adv.load_run(adv.dump_run(played(story, 2, reading, 0)))
    assert adv.deal_of(run.adventure).code == "ghost-4711"
    assert adv.make_up(*adv.read_deal(" Ghost-4711 ")) == story
    assert adv.make_up(*adv.deal_of(adv.make_up(5))) == adv.make_up(5)
    assert adv.deal_of(adv.builtin()["bell"]) is None


def test_chance_goes_round_the_genres():
    assert {deal.genre for deal in deals(None, len(adv.genres()), 3)} == set(adv.genres())


@pytest.mark.parametrize("code", ["", "ghost", "ghost--1", "opera-1", "ghost-" + "9" * 16])
def test_a_bad_code_is_refused(code):
    with pytest.raises(u.Refused, match=r"not the code|no genre"):
        adv.read_deal(code)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("@cast trace:", "@cast track:", "No @cast or @ask gives {trace}"),
        ("->The bench]]", "->The bnech]]", "“The bnech” leads to no scene"),
        (
            "@situation wild: the boat",
            "@situation indoors: the boat",
            "too many situations of the kind “indoors”",
        ),
        ("singing {shanty}", "singing", "“shanty” needs two suggestions or more, and to come back"),
    ],
)
@pytest.mark.simulation
def test_the_checker_tells_a_writer_what_to_mend(old, new, message):
    files = {"genre": pieces.text_of("ghost/genre"), "light": pieces.text_of("ghost/light").replace(old, new)}
    assert any(each.startswith("light.twee") and message in each for each in check_files("ghost", files))
