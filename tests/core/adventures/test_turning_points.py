"""Going back to a turning point, and heroes that players make."""

from random import Random

import pytest

from storytable import u
from storytable.u import adventures as adv
from storytable.u.adventures import evenings
from storytable.u.adventures.own_heroes import helpful
from storytable.u.adventures.play.run import MAX_PAGES
from u_samples import MARROW, PIM, rich

DOOR = adv.load("""
:: Start
[[Left->Ledge]] [[Right->Pit]]
:: Ledge
@check Action, one hero; helps: Knots; to: cross
@success [[Pit]]
@failure [[Fall]]
:: Fall
@wound 2
[[Pit]]
:: Pit
@check Action, one hero; helps: knots, Lantern; to: jump
@success [[Door]]
@failure [[Graze]]
:: Graze
@wound 1
[[Door]]
:: Door
[[“A towel.”->In]] [[“A sponge.”->Out]] [[Start]]
:: In
@ending In
:: Out
@ending Out
""")


def after(run, *places):
    for place in places:
        choice = adv.choices(run)[place]
        run = adv.choose(run, choice, outcome="failure" if choice.check else None)
    return run


def test_the_guess_and_the_dearest_roll_are_kept():
    run = after(adv.start(DOOR), 0, 0, 0, 1)
    found = [(each.turn, run.pages[each.page].choice) for each in adv.turning_points(run)]
    assert found == [("guess", "“A sponge.”"), ("setback", "Left")]
    with pytest.raises(u.Refused, match="not one of"):
        adv.go_back(run, 2, 1)


@pytest.mark.parametrize("key", [*adv.builtin(), *adv.genres()])
def test_going_back_restores_the_run_whether_saved_or_in_a_journal(key):
    adventure, random = adv.builtin().get(key) or adv.make_up(3, key), Random(1)
    campaign, passed = evenings.begin(rich(1), adventure, [MARROW, PIM], 1), {}
    while not (run := evenings.current(campaign)).over:
        passed[len(run.pages)] = run
        campaign = evenings.choose(campaign, random.choice(adv.choices(run)))
    run = evenings.run_of(u.load_campaign(u.dump_campaign(adv.finish(campaign))))
    points = adv.turning_points(run)
    assert 1 <= len(points) <= 5
    assert key in adv.builtin() or adv.Turn.GUESS in [each.turn for each in points] or not run.standing
    for point in points:
        was = passed[point.page]
        for ended in run, adv.load_run(adv.dump_run(run)):
            back = adv.go_back(ended, point.page, 2)
            assert (back.state, back.pages, back.wounds) == (was.state, was.pages, was.wounds)
            assert adv.choices(back) == adv.choices(was)


def test_the_dice_are_new_even_with_the_same_seed():
    def dice(run):
        return adv.choose(run, adv.choices(run)[0]).page.roll.attempts

    start = adv.start(DOOR, seed=5)
    assert dice(adv.go_back(after(start, 0, 0, 0, 1), 1, 5)) != dice(start)


def test_a_run_that_forgets_its_first_pages_goes_back_to_the_right_one():
    run = adv.start(adv.load(":: Start\n[[Round->Start]] [[Hall]]\n:: Hall\n[[End]]\n:: End\nDone."))
    run = after(run, *[0] * MAX_PAGES, 1, 0)
    (point,) = adv.turning_points(run)
    assert (run.pages[point.page].choice, adv.go_back(run, point.page, 1).page.scene) == ("Hall", "Start")


def test_a_hero_is_made_by_the_rules_of_any_character():
    hero = adv.make_hero(" Zed ", "x", ["Yodelling", "yodelling"], ["Kazoo"])
    assert [(each.name, each.dots) for each in hero.character.helpers] == [("Yodelling", 2), ("Kazoo", 1)]
    assert (hero.name, hero.character.base, hero.character.starting_points) == ("Zed", (1, 1, 2), 5)
    with pytest.raises(u.Refused, match="no starting points"):
        adv.make_hero("Zed", "x", ["Maps"], ["Kazoo"] * 4)


def test_what_helps_most_often_is_suggested_first():
    assert helpful(DOOR) == [("study", "Knots"), ("item", "Lantern")]
    assert all(helpful(adv.make_up(1, genre)) for genre in adv.genres())
