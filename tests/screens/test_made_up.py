"""Making a story up, and the players' own words in any adventure."""

from html import unescape
from itertools import pairwise
from pathlib import Path

import pytest

from screens.driver import App
from screens.test_adventures import run_of
from storytable import u
from storytable.u import adventures as adv
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.storage.save_types import DEVICE
from storytable_web.kit.storage.settings import SETTINGS, Settings
from storytable_web.u import routes as u_routes
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.storage import ADVENTURES, DEALS, ENDINGS, RUNS, TALE, TALES
from storytable_web.u.storage import CAMPAIGNS
from u_samples import playing

GOAT = adv.load("""
:: Setting
@hero Wren: Thought; Studies: Climbing 2; Items: Rope.
@hero Pim: Action; Studies: Goats.
:: Start
@ask snack: What is in your pocket? | an apple | half a bun
[[Walk on->Goat]]
:: Goat
A goat eyes {snack}.
@check any; to: get past the goat
@try Action: Vault over it; helps: Climbing
@success [[Over]]
@failure [[Over]]
:: Over
{Snack} is safe.
""")


def asked():
    app = App()
    app.stock(ADVENTURES, "goat", GOAT)
    app.go(routes.heroes("goat"))
    app.tap("Wren")
    return app


def step(app):
    app.tap("#choice-0")
    if app.page.all("#roll"):
        app.tap("#roll")


def finish(app):
    while not app.page.all("#ending"):
        step(app)


def begin(app, genre=routes.ANY_GENRE):
    app.go(routes.make_up(genre))
    app.tap(app.page.all(".adv-hero-card")[0])
    step(app)
    return run_of(app).adventure


def test_what_do_you_do_is_asked_once():
    app = App()
    app.stock(ADVENTURES, "goat", adv.load(GOAT.twee.replace("@check", "What do you do?\n@check")))
    app.go(routes.heroes("goat"))
    app.tap("Wren")
    step(app)
    assert run_of(app).page.blocks[-1].text == "What do you do?"
    assert app.page.text.count("What do you do?") == 1


def test_three_taps_lead_five_players_to_a_first_scene_that_leaves_nothing_behind():
    app = App()
    before = dict(app.storage.values)
    for name in "Play now", "Ghost story", "Begin with 5":
        app.tap(name)
    assert len({hero.name for hero in run_of(app).heroes}) == 5
    assert "The truth" not in app.text
    app.back()
    assert app.route == routes.ADVENTURES
    assert app.storage.values == before


def test_a_device_meets_every_premise_whatever_links_it_opens():
    app, titles = App(), set()
    for turn in range(6):
        titles.add(begin(app, "ghost").title)
        if turn == 2:
            app.go(routes.heroes("ghost-17"))
            app.tap("Jory")
            step(app)
    assert len(titles) == 6


def test_chance_meets_every_genre():
    app = App()
    assert {adv.deal_of(begin(app)).genre for _ in adv.genres()} == set(adv.genres())


def test_a_restore_keeps_the_later_deal_of_each_genre():
    app, other = App("/saves"), App("/saves")
    app.stock(DEALS, DEVICE, {"ghost": 30_005, "space": 7})
    other.stock(DEALS, DEVICE, {"ghost": 10_009, "space": 20_001})
    app.reload()
    app.tap("Download a backup")
    other.upload("Restore", app.did(fx.Download)[-1].content.encode())
    other.tap(other.front.one(".primary"))
    assert other.saved(DEALS, DEVICE) == {"ghost": 30_005, "space": 20_001}


@pytest.mark.parametrize("route", [routes.make_up(), routes.heroes("bell")])
def test_an_old_story_takes_little_room_and_its_hero_can_still_be_kept_with_their_points(route):
    app, ended = App(), []
    for _ in range(5):
        app.go(route)
        app.tap(app.page.all(".adv-hero-card")[0])
        finish(app)
        ended.append((app.route.rpartition("/")[2], run_of(app)))
    assert [len(app.loop.store.entries(each.name)) for each in (TALES, RUNS, ADVENTURES)] == [5, 5, 0]
    assert bool(app.saved(ENDINGS, DEVICE)) == ("bell" in route)
    id, run = ended[0]
    assert len(app.loop.store.text(RUNS.key(id))) < 6000
    assert app.saved(TALES, id).tale == adv.tale(run)
    assert len(app.loop.store.text(TALES.key(id))) < 0.65 * len(TALE.dump(app.saved(TALES, id)))
    app.go(routes.tale(id))
    app.reload()
    app.tap("Keep the heroes")
    assert app.page.one("#ending").one("h2").text == run.ending
    assert adv.deal_of(run_of(app).adventure) == adv.deal_of(run.adventure)
    app.tap(f"Keep {run.heroes[0].name}")
    app.tap("Keep")
    campaign = app.saved(CAMPAIGNS, app.saved(RUNS, id).campaign)
    assert [entry.points for entry in campaign.ledger if entry.evening] == [
        sum(adv.points(run, [0]).values())
    ]


def test_a_story_that_goes_on_only_by_code_says_so_and_counts_no_ending():
    app = App()
    app.stock(
        ADVENTURES, "a", adv.load(":: Start\n[[Cave]] [[Home]]\n:: Cave\n(go-to: $next)\n:: Home\nBed.")
    )
    app.go(routes.heroes("a"))
    if "/run/" not in app.route:
        app.tap(app.page.all(".primary")[0])
    app.tap("Cave")
    assert "only by Twine code" in app.text and "The end" not in app.text
    assert app.saved(ENDINGS, DEVICE) is None


def test_the_last_page_tells_the_clues_even_with_tips_off():
    app = App()
    app.stock(SETTINGS, DEVICE, Settings(tips=False))
    begin(app, "ghost")
    finish(app)
    assert "You found out" in app.text or "You missed" in app.text


def test_a_link_a_file_and_a_blog_give_the_same_story():
    app, story = App(routes.sharing("ghost-4711")), adv.make_up(4711, "ghost")
    assert app.page.one("#adventure-link").value.endswith("/#/u/heroes/ghost-4711")
    assert "&adventure=ghost-4711" in unescape(app.page.one("#snippet").value)
    app.tap("Export as Twee")
    assert adv.load(app.did(fx.Download)[-1].content) == story
    frame = App(f"{routes.START}/ghost-4711")
    assert frame.loop.model.run.adventure == story
    assert not frame.loop.store.entries(ADVENTURES.name)


@pytest.mark.parametrize("route", [routes.heroes("western-1"), routes.make_up("western")])
def test_an_unknown_genre_is_named(route):
    assert "no genre called “western”" in App(route).text


def test_a_campaigns_characters_are_paid_and_go_on_to_another_story():
    app = App()
    app.stock(CAMPAIGNS, "c", u.undo(u.first_evening(u.READY_MADE["bell"], "Ada", ["Ben", "Cleo"]), 0))
    app.go(routes.adventures_for("c"))
    app.tap("Surprise me")
    app.tap("Marrow")
    finish(app)
    assert "Ben earns" in app.text
    assert len(app.saved(DEALS, DEVICE)) == 1
    assert app.saved(ENDINGS, DEVICE) is None
    app.tap("Another story")
    assert app.find("Marrow")


@pytest.mark.parametrize("heroes", [2, 3])
def test_nobody_rolls_twice_running(heroes):
    for turn in range(6):
        run = adv.start(adv.make_up(turn * 10_000, "ghost"), heroes, turn)
        while not run.over:
            run = adv.choose(run, adv.choices(run)[0])
        rollers = [page.roll.attempts[0].hero for page in run.pages if page.roll]
        assert all(one != other for one, other in pairwise(rollers)) or len(run.standing) < 2


@pytest.mark.parametrize(("tapped", "shown"), [(["half a bun"], "half a bun"), ([], "your snack")])
def test_an_answer_may_be_a_suggestion_or_only_spoken(tapped, shown):
    app = asked()
    for name in *tapped, "Walk on":
        app.tap(name)
    assert f"A goat eyes {shown}." in app.text


def test_typed_words_survive_back_and_reach_the_dice_and_the_tale():
    app = asked()
    app.type("What is in your pocket?", "<b>a pear")
    app.submit("What is in your pocket?")
    app.type("Try anything", "I lasso it")
    app.tap("Thought")
    app.tap("Adventures")
    app.back()
    assert app.find("Try anything").value == "I lasso it"
    app.tap("Rope")
    app.tap("Roll 3 chances")
    assert run_of(app).page.roll.attempts[0].dots == (("Thought", 2), ("Rope", 1))
    assert "I lasso it" in app.page.one(".adv-roll").text
    app.tap("Read your tale")
    assert "Wren answers: <b>a pear." in app.text
    assert "Wren’s plan: I lasso it." in app.text


def test_a_referee_enters_the_words_and_picks_the_attribute():
    app = App()
    app.stock(CAMPAIGNS, "c", adv.evenings.follow(playing(), GOAT, 1))
    app.go(u_routes.table("c"))
    app.tap("an apple")
    app.tap("Walk on")
    app.type("What do they try?", "I bleat")
    for name in "#choice-1", f"#attribute-{u.Attribute.X}", "Roll":
        app.tap(name)
    run = adv.evenings.current(app.saved(CAMPAIGNS, "c"))
    assert (run.text, run.page.roll.said) == ("An apple is safe.", "I bleat")
    assert run.page.roll.attempts[0].dots[0][0] == GOAT.attribute_name(u.Attribute.X)


def test_a_tale_stored_at_version_2_keeps_its_emphasis():
    app = App()
    text = (Path(__file__).parents[1] / "fixtures/u-tale-stored-v2.json").read_text("utf-8")
    app.storage.values["storytable:tale:t"] = text
    app.go(routes.tale("t"))
    app.reload()
    assert app.page.one("em").text == "door" and "The end: In" in app.text
