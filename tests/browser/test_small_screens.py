"""Every screen, at the sizes where room is short: no control may be covered or clipped."""

from pathlib import Path
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from browser.autoplay import GAME, storage_with
from browser.test_storytime import NAMES, played
from browser.test_u_access import TOUR
from browser.test_workshop import game_with_a_write_in
from core.storytime_tables import laid_out
from screens.stories import AWKWARD
from screens.test_solo import ladder_positions, record_of
from storytable import storytime as st
from storytable.u import adventures as adv
from storytable_web.app import ROUTES
from storytable_web.kit.links import pack
from storytable_web.kit.runtime.routes import match_route
from storytable_web.storytime import deckfiles
from storytable_web.storytime.players import YOU
from storytable_web.storytime.solo.storage import RECORD
from storytable_web.storytime.storage import DECKS, GAMES, HIDDEN, SavedGame
from storytable_web.storytime.storybook import export
from storytable_web.storytime.storybook import routes as storybook
from storytable_web.storytime.storybook.add_story import story_id
from storytable_web.storytime.storybook.storage import STORIES, Kept
from storytable_web.storytime.together.storage import LESSONS, Lesson
from storytable_web.u.adventures.storage import ADVENTURES, RUNS, TALES, KeptTale, SavedRun
from storytable_web.u.storage import CAMPAIGNS
from u_samples import awkward, rich

SIZES = [(375, 553), (390, 664), (320, 520), (844, 340), (844, 390), (1024, 768), (820, 1180)]
CHECK = Path(__file__).with_name("hidden_controls.js").read_text(encoding="utf-8")
DECK = st.builtin_deck("everyday")
STORY = AWKWARD["arabic"]
OFFERS = "#do-pick-0, #do-pick-1, #do-pick-2, #do-show-own-words"
ACTIONS = "#do-buy, #do-beg, #do-skip, #do-hint"


def to_an_ending(run):
    while not run.over:
        run = adv.choose(run, adv.choices(run)[0])
    return run


ENDED = to_an_ending(adv.start(adv.builtin()["bell"], heroes=3, seed=1))
TALE = KeptTale(adv.tale(ENDED), ENDED.state.picture)


class Stop(NamedTuple):
    """A route, the controls to press there, and those that must then be in view without scrolling."""

    route: str
    presses: str = ""
    main: str = ""


STOPS = {
    "home": [
        Stop("/", main="#do-quick"),
        *map(Stop, ["/about", "/blog", "/settings", "/saves", "/nowhere", "/adventure/s"]),
        Stop("/saves", "#do-delete-deck-spare", "#do-accept-offer"),
    ],
    "storytime": [
        *map(Stop, ["/storytime/rules", "/storytime/hidden"]),
        Stop("/storytime/new", "summary", "#do-start"),
        Stop((Path(__file__).parents[1] / "fixtures/saves/deal-v1.txt").read_text().strip()),
        Stop("/storytime/game/long", main="#do-lift"),
        Stop("/storytime/game/long", "#do-lift", f"{ACTIONS}, #do-lower"),
        Stop("/storytime/game/open", main=ACTIONS),
        Stop("/storytime/game/no-stage", main="#slot-before"),
        Stop("/storytime/game/bridges", main="#slot-before, #slot-after"),
        Stop("/storytime/game/open", "#do-hint", ACTIONS),
        Stop("/storytime/game/open", "#do-undo", f"{ACTIONS}, #do-dismiss-toasts"),
        Stop("/storytime/game/open", "#do-show-menu #do-show-players"),
        Stop("/storytime/game/told", main=".table-heart, #moment a, #do-onward"),
        Stop("/storytime/game/told", "#do-replay", "#show-skip, #show-next, #mute"),
        Stop("/storytime/game/told", "#do-onward", ".title-card"),
        Stop("/storytime/game/applause", main="#pass-applause"),
        Stop("/storytime/game/applause", "#do-favour-0", "#applaud"),
        Stop("/storytime/game/over"),
        Stop("/storytime/quick", main=ACTIONS),
        Stop("/storytime/resume"),
        Stop("/storytime/opponents"),
        Stop("/storytime/daily", main="#do-buy, #do-beg, #do-skip"),
        Stop("/storytime/daily/par/1970-01-10"),
        Stop("/storytime/game/ladder"),
        Stop("/storytime/game/daily"),
    ],
    "storybook and workshop": [
        *map(
            Stop,
            ["/storybook", storybook.story("s"), export.as_link(STORY, "")[1:], storybook.booklet(["s"])],
        ),
        Stop(storybook.leading_back(storybook.story("s"), "/storytime/together"), main=".storybook-ways > *"),
        Stop("/storybook", "#do-booklet #do-choose-all"),
        Stop(storybook.story("s"), "#do-play-False", "#show-skip, #show-next, #show-voice"),
        *map(Stop, ["/decks", "/decks/open/mine", "/decks/import", "/decks/sort/mine", "/decks/share/mine"]),
        *[Stop("/decks/open/mine", opener) for opener in ("#new-picture", "#card-35", "#do-show-language")],
        *map(Stop, ["/decks/print/mine", "/decks/keep/written", deckfiles.share_link(DECK, "")[1:]]),
        Stop("/decks/play/cover/everyday"),
    ],
    "together": [
        Stop("/storytime/together", main=".title-card"),
        Stop("/storytime/together", "#do-pick-0", OFFERS),
        Stop("/storytime/together", "#do-pick-0 #do-show-own-words", "#do-type-filler"),
        # Five picks in all, since a sixth ends a story whose Bridges and End have no blanks.
        Stop("/storytime/together", "#do-pick-0 #do-pick-0 #do-pick-1", OFFERS),
        Stop("/storytime/together", "#do-show-options"),
    ],
    "adventures": [
        *map(
            Stop, ["/u/adventures", "/u/heroes/bell", "/u/share/bell", "/u/import", "/u/start", "/u/tale/t"]
        ),
        Stop("/u/start", "#choice-0"),
        Stop("/u/make-up/ghost"),
        Stop("/u/run/ended"),
        Stop(f"/u/shared-tale/{pack(TALES.format.dump(TALE))}"),
    ],
    "editor": [
        *map(Stop, ["/u/write", "/write-from-story", "/u/edit/own", "/u/try/own/0"]),
        *[Stop("/u/edit/own", f"#editor-instead-{tab}") for tab in ("list", "heroes", "cover")],
        Stop("/u/edit/own", "#editor-instead-scene #roll-4"),
    ],
    "u": [Stop(route, " ".join(presses)) for route, *presses in TOUR],
}


def saves():
    four = st.new_game(NAMES[:4], DECK, seed=3)
    long = played(four, lambda game: len(game.story.segments) == 9, ("bridge", "filler"))
    over = played(four, lambda game: game.over)
    told = played(four, lambda game: game.finished)
    party = st.new_game(NAMES, DECK, st.party_rules(), seed=3)
    lost = ladder_positions(4, (1,), st.Level.EASY)[-1]
    return storage_with(
        (GAMES, "ladder", SavedGame(lost, told=len(lost.finished), ladder=True)),
        (GAMES, "daily", SavedGame(lost, told=len(lost.finished), day=9)),
        (RECORD, "device", record_of(6, 8, 9)),
        (GAMES, "written", SavedGame(game_with_a_write_in())),
        (GAMES, "over", SavedGame(over, told=len(over.finished))),
        (GAMES, "told", SavedGame(told)),
        (STORIES, story_id("told", told.finished[0], 0), Kept(told.finished[0], told.players, DECK.name, 0)),
        (GAMES, "applause", SavedGame(played(party, lambda game: game.applauding))),
        (GAMES, "long", SavedGame(long)),
        (GAMES, "no-stage", SavedGame(laid_out("S0", "F", story="B0 E0"))),
        (GAMES, "bridges", SavedGame(laid_out("S0", "F", story="B0 B1 B0 B0 B0"), open_hands=True)),
        (GAMES, "open", SavedGame(long, open_hands=True)),
        (DECKS, "mine", st.Deck("Mine", DECK.cards[::6])),
        (DECKS, "spare", st.Deck("Spare", DECK.cards * 4)),  # The largest save is listed first.
        (HIDDEN, "device", ("a hidden card",)),
        (STORIES, "s", STORY),
        (LESSONS, "device", Lesson("everyday", st.begin_together(DECK, seed=1), seconds=60)),
        (RUNS, "ended", SavedRun(ENDED, "bell", 0)),
        (TALES, "t", TALE),
        (ADVENTURES, "own", adv.builtin()["bridge"]),
        (CAMPAIGNS, "a", awkward()),
        (CAMPAIGNS, "b", rich(2)),
    )


def test_the_stops_take_in_every_screen():
    found = [match_route(ROUTES, stop.route) for stops in STOPS.values() for stop in stops]
    assert {ROUTES[each[0]].module for each in found if each} == {each.module for each in ROUTES.values()}


def hidden_controls(page, main=""):
    found = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for problem in page.evaluate(CHECK, [each.strip() for each in main.split(",") if each]):
            found.setdefault(problem, []).append(f"{width}x{height}")
    return found


@pytest.mark.parametrize("area", STOPS)
def test_no_control_is_covered_or_clipped(visitor, area):
    page = visitor.open(storage=saves(), touch=True, reduced_motion="reduce")
    found = []
    for route, presses, main in STOPS[area]:
        page.set_viewport_size({"width": SIZES[0][0], "height": SIZES[0][1]})
        page.goto(f"{visitor.url}#/about")
        page.locator("#screen--about").wait_for()
        page.goto(f"{visitor.url}#{route}")
        page.locator(".screen" if route == "/about" else ".screen:not(#screen--about) h1").wait_for(
            state="attached"
        )
        for selector in presses.split():
            page.locator(selector).press("Enter")
        found += [
            f"{route[:40]} {presses}: {what} at {sizes}"
            for what, sizes in hidden_controls(page, main).items()
        ]
    assert not found, "\n".join(found)


def test_on_a_phone_scores_keep_to_one_row_and_captions_can_be_read(visitor):
    party = [st.new_game(NAMES[:count], DECK, st.party_rules(), seed=3) for count in (2, 3, 4, 5, 8)]
    games = [SavedGame(played(game, lambda game: game.applauding)) for game in party]
    storage = storage_with(*[(GAMES, f"g{at}", game) for at, game in enumerate(games)])
    page = visitor.open(size=SIZES[0], storage=storage, reduced_motion="reduce")
    spilt = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.innerText)"
    assert page.locator(".home-picture .kind").evaluate_all(spilt) == []
    expect(page.locator(".home-game").first.get_by_role("link")).to_have_text(
        ["New game", "Rules", "Opponents", "Decks"]
    )
    page.locator("#do-quick").click()
    for caption in ("1 point, 1 card", "Trade a card"):
        assert page.get_by_text(caption).bounding_box()["width"] > 50
    for at, game in enumerate(party):
        page.goto(f"{visitor.url}#/storytime/game/g{at}")
        seats = page.locator(".table-top:has(+ #applause) .seat")
        expect(seats).to_have_count(len(game.players))
        for width in (375, 320):
            page.set_viewport_size({"width": width, "height": 553})
            assert len({seat.bounding_box()["y"] for seat in seats.all()}) == 1, (at, width)
            assert seats.evaluate_all(spilt) == []


def test_on_a_phone_the_home_screen_a_first_hand_and_a_whole_story_are_in_view(visitor):
    dealt = st.new_game([YOU, st.LADDER[0].player], DECK, seed=3)
    game = played(
        dealt, lambda game: len(game.story.segments) >= 5 and not game.current, ("bridge", "filler")
    )
    storage = storage_with((GAMES, "one", SavedGame(game)))
    page = visitor.open(size=SIZES[0], storage=storage, reduced_motion="reduce")
    for route, count, parts in (
        ("/", 3, ".home-more a"),
        ("/storytime/quick/1", 5, "#hand .card"),
        (GAME, len(game.story.segments), "#chain > li > .card"),
    ):
        page.goto(f"{visitor.url}#{route}")
        expect(page.locator(parts)).to_have_count(count)
        for part in page.locator(parts).all():
            expect(part).to_be_in_viewport(ratio=0.95)
    expect(page.locator("#hand .card").first).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("size", [(844, 340), (375, 553)])
@pytest.mark.parametrize("closer", ["#do-close-tip", "#no-tips"])
def test_a_long_story_stays_at_its_latest_card_when_its_room_changes(visitor, closer, size):
    game = laid_out("B0", "B0", story="S0" + " B0" * 12)
    page = visitor.open(GAME, size=size, storage=storage_with((GAMES, "one", SavedGame(game))))
    latest = page.locator("#chain > li > .card").last
    for control in ("#do-lift", closer, "#do-lower"):
        expect(page.locator(control)).to_be_enabled()
        page.locator(control).press("Enter")
        expect(page.locator(control)).to_have_count(0)
        expect(latest).to_be_in_viewport(ratio=0.9)
    for width, height in (size[::-1], size):
        page.set_viewport_size({"width": width, "height": height})
        expect(latest).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("closer", ["#do-close-tip", "#no-tips"])
def test_a_slow_second_tap_on_the_curtain_leaves_the_tip_to_be_read(visitor, closer):
    storage = storage_with((GAMES, "one", SavedGame(laid_out("B0", "B0"))))
    page = visitor.open(GAME, size=(375, 553), touch=True, storage=storage)
    page.locator("#do-lift").tap()
    box = page.locator(closer).bounding_box()
    page.reload()
    page.locator("#do-lift").wait_for()
    # Both taps fall where the button comes up. In the page, so that a busy machine cannot stretch the pause.
    page.evaluate(
        """async ([closer, { x, y }]) => {
            const tap = (control) => document.querySelector(control).dispatchEvent(
                new MouseEvent("click", { bubbles: true, detail: 1, clientX: x + 20, clientY: y + 20 }));
            tap("#do-lift");
            await new Promise((resolve) => setTimeout(resolve, 600));
            tap(closer);
        }""",
        [closer, box],
    )
    page.locator(closer).tap(timeout=5000)
    expect(page.locator("#tip")).to_have_count(0)


def test_the_check_sees_a_control_that_is_covered_clipped_or_out_of_view(visitor):
    page = visitor.open("/settings")
    for rule, problem in [
        (".screen::after { content: ''; position: fixed; inset: 0 }", "covered or clipped"),
        (".panel { height: 30px; overflow: hidden }", "covered or clipped"),
        (".column { margin-top: 2000px }", "out of view"),
        ("small { font-size: 9px !important }", "9.0 px text"),
    ]:
        page.evaluate(
            "(rule) => { const [all] = document.styleSheets; all.insertRule(rule, all.cssRules.length) }",
            rule,
        )
        assert any(problem in each for each in hidden_controls(page, "#do-setting-sounds")), rule
        page.evaluate("() => { const [all] = document.styleSheets; all.deleteRule(all.cssRules.length - 1) }")
