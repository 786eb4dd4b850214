"""A hero of your own at the picker, and going back from an ending."""

import pytest

from screens.driver import App
from screens.test_adventures import begun, finish, from_release, run_of, with_campaign
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.storage import HEROES, RUNS, TALES
from storytable_web.u.storage import CAMPAIGNS


def after(app, *taps):
    for name in taps:
        app.tap(name)
    return app


def with_zed(key="bridge"):
    app = after(App(routes.heroes(key)), "Make a hero")
    app.type("Name", "Zed <b>")
    app.type("Or your own", "Yodelling")
    return after(app, "Add as a Study", "Add a dot to Yodelling", "Thought", "Fox", "Save hero")


def to_an_ending(app):
    while not run_of(app).over:
        app.tap("#roll" if app.page.all("#roll") else "#choice-0")


def go_back(app):
    app.tap("Go back to a turning point")
    app.tap(app.front.one(".menu").all("button")[0])


def test_a_typed_study_helps_and_the_hero_is_kept_in_a_campaign():
    app = after(with_zed(), "Zed", "Get a good look", "Name a Study or Item", "Yodelling", "#roll-now")
    assert run_of(app).page.roll.attempts[0].dots == (("Thought", 2), ("Yodelling", 2))
    to_an_ending(app)
    after(app, "Keep Zed", "Keep")
    (zed,) = app.saved(CAMPAIGNS, app.loop.store.entries(CAMPAIGNS.name)[0].id).characters
    assert (zed.name, zed.starting_points) == ("Zed <b>", 10)
    assert run_of(after(app, "Try for another", "Zed")).heroes[0].emoji == "🦊"


def test_a_hero_is_offered_again_and_goes_with_ready_made_ones():
    app = with_zed()
    app.reload()
    app.go(routes.heroes("ghost-7"))
    after(app, "A group", "Zed", "#do-pick-0", "Make a hero", "#hero-surprise", "Save hero")
    app.go("/")
    app.back()
    app.tap(app.page.one(".adv-actions").one("button"))
    zed, ready, surprise = run_of(app).heroes
    assert (zed.emoji, ready.names_helpers, surprise.character.starting_points) == ("🦊", False, 0)


def test_a_hero_is_changed_removed_and_brought_back():
    app = after(with_zed(), "Change Zed", "Take a dot from Yodelling")
    app.type("Name", "wren")
    assert "already a hero called" in after(app, "Save hero").toast
    app.type("Name", "Zoe")
    after(app, "Save hero", "A group", "Zoe", "Change Zoe", "Remove")
    assert app.find("Tap each hero") and not app.loop.store.entries(HEROES.name)
    after(app, "Undo", "Begin with Zoe")
    assert run_of(app).heroes[0].character.helpers[0].dots == 1


def test_a_half_made_hero_outlasts_closing_and_back_and_has_four_dots_at_most():
    app = after(
        App(routes.heroes("bell")), "Make a hero", *[f"#hero-useful-{at}" for at in (0, 0, 1, 2, 3, 4, 5)]
    )
    assert "All 4 dots are spent" in app.toast
    assert "Type a name" in after(app, "Save hero").toast
    after(app, "#hero-close", "Make a hero").type("Name", "Half")
    app.go("/")
    app.back()
    assert "All are spent" in after(app, "Make a hero").front.text and app.find("Name").value == "Half"


def test_two_heroes_of_one_name_do_not_go_together():
    app = after(App(routes.heroes("bell")), "Make a hero")
    app.type("Name", "Wren")
    after(app, "Save hero").go(routes.heroes("bridge"))
    assert "already going" in after(app, "A group", "Wren Action", "#do-pick-0").toast


def test_going_back_keeps_each_tale_and_one_run():
    finish(app := begun("Wren"))
    app.reload()
    go_back(app)
    app.reload()
    assert not run_of(app).over
    to_an_ending(app)
    assert [len(app.loop.store.entries(each.name)) for each in (TALES, RUNS)] == [2, 1]


@pytest.mark.parametrize("kept", [False, True])
def test_going_back_pays_nothing_more(kept):
    finish(app := begun("Wren") if kept else with_campaign())
    after(app, *["Keep Wren", "Keep"] * kept)
    id = app.loop.store.entries(CAMPAIGNS.name)[0].id
    paid = app.saved(CAMPAIGNS, id)
    for _ in range(2):
        app.reload()
        go_back(app)
        to_an_ending(app)
        assert paid.ledger and app.saved(CAMPAIGNS, id) == paid and "has been paid" in app.text


def test_a_run_from_release_1_1_gains_turning_points_as_it_goes_on():
    to_an_ending(app := from_release("run-in-progress"))
    go_back(app)
    assert not run_of(app).over
