"""Every screen, at the sizes where room is short: no control may be covered or clipped."""

import pytest
from playwright.sync_api import expect

from browser.autoplay import GAME, storage_with
from browser.stops import DECK, HIDDEN_CONTROLS, STOPS, go_to, saves
from browser.test_storytime import NAMES, played
from core.storytime_tables import laid_out
from storytable import storytime as st
from storytable_web.app import ROUTES
from storytable_web.kit.runtime.routes import match_route
from storytable_web.storytime.players import YOU
from storytable_web.storytime.storage import GAMES, SavedGame

SIZES = [(375, 553), (390, 664), (320, 520), (844, 340), (844, 390), (1024, 768), (820, 1180)]


def test_the_stops_take_in_every_screen():
    found = [match_route(ROUTES, stop.route) for stops in STOPS.values() for stop in stops]
    assert {ROUTES[each[0]].module for each in found if each} == {each.module for each in ROUTES.values()}


def hidden_controls(page, main=""):
    found = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for problem in page.evaluate(HIDDEN_CONTROLS, [each.strip() for each in main.split(",") if each]):
            found.setdefault(problem, []).append(f"{width}x{height}")
    return found


@pytest.mark.parametrize("area", STOPS)
def test_no_control_is_covered_or_clipped(visitor, area):
    page = visitor.open(storage=saves(), touch=True, reduced_motion="reduce")
    found = []
    for stop in STOPS[area]:
        page.set_viewport_size({"width": SIZES[0][0], "height": SIZES[0][1]})
        go_to(page, visitor.url, stop)
        found += [
            f"{stop.route[:40]} {stop.presses}: {what} at {sizes}"
            for what, sizes in hidden_controls(page, stop.main).items()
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
