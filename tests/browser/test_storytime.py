"""StoryTime in Chromium: whole games, the curtain, the keyboard, and every screen's fit and accessibility."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from browser.autoplay import NO_PAUSES, play_until, press, step, storage_with, tap
from browser.harness import NARROW, PHONE, TABLET, UPRIGHT, axe_violations, stored, wait_until_ready
from core.storytime_tables import laid_out
from screens.driver import App
from storytable import storytime as st
from storytable_web.storytime.players import YOU
from storytable_web.storytime.storage import CHOICES, DECKS, GAMES, HIDDEN, Choices, SavedGame

DECK = st.builtin_deck("everyday")
NAMES = ["Maximiliana Wolfeschlege", "<b>Fox</b>", "محمد", "さくら", "Wren", "Newt", "Grandpa Joe", "Yak"]


def device_with(**tables):
    app = App()
    app.stock(HIDDEN, "device", ("a hidden card",))
    app.stock(DECKS, "short", st.Deck("Short", DECK.cards[::6]))
    for id, table in tables.items():
        app.stock(GAMES, id, table if isinstance(table, SavedGame) else SavedGame(table))
    return app.storage.values


def played(game, until, kinds=tuple(st.Kind)):
    while not until(game):
        moves = st.legal_moves(game)
        plays = [move for move in moves if isinstance(move, st.Play) and move.card.kind in kinds]
        begs = [move for move in moves if isinstance(move, st.Beg) and move.card.kind not in kinds]
        game = st.apply(game, [*plays, *begs, *moves][0])
    return game


def button(page, name):
    return page.get_by_role("button", name=name)


@pytest.mark.parametrize(
    ("variant", "size"),
    [("", TABLET), ("Revenge", UPRIGHT), ("Opposite Day", PHONE), ("Never Ending Story", TABLET)],
)
def test_four_people_tap_through_a_game_with_a_reload(visitor, variant, size):
    page = visitor.open(size=size, touch=True, storage=device_with(), reduced_motion="reduce")
    page.get_by_role("link", name="New game").tap()
    page.get_by_role("radio", name="4").tap()
    page.get_by_label("Player 2’s name").fill("<b>Fox</b>")
    if variant:
        page.get_by_text("Variants and house rules").tap()
        page.get_by_role("switch", name=variant).tap()
        page.get_by_label("Short 36 cards").check()
        page.get_by_label("Everyday Chaos").uncheck()
    button(page, "Start the game").tap()
    for _ in range(8):
        step(page, tap)
    before = stored(page)
    page.reload()
    wait_until_ready(page)
    expect(page.locator("#do-lift, #do-onward, #titles")).to_be_visible()
    assert stored(page) == before and not page.locator("#hand").count()
    play_until(page, use=tap)
    expect(page.locator(".table-standings")).to_contain_text("<b>Fox</b>")
    assert page.locator(".table-standings .won").count() >= 1
    page.go_back()
    expect(page.get_by_label("Player 2’s name")).to_have_value("<b>Fox</b>")


def test_quick_play_by_keyboard_alone_never_loses_the_focus(visitor):
    device = visitor.device()
    device.add_init_script(NO_PAUSES)
    page = visitor.open("/", device)

    def watched(control):
        press(control)
        assert page.evaluate("document.activeElement.closest('#app') !== null")

    press(button(page, "Quick play"))
    expect(page.get_by_role("heading", level=1)).to_contain_text("Your turn")
    play_until(page, use=watched)
    expect(page.locator("#live")).to_contain_text(page.get_by_role("heading", level=1).inner_text())


def test_a_double_or_late_tap_plays_once_and_leaves_the_curtain_down(visitor):
    page = visitor.open("/storytime/game/g", touch=True, storage=device_with(g=laid_out("F", "F")))
    button(page, "Show my cards").tap()
    # Put the next curtain's button exactly under the finger, wherever the layout has it.
    skip = button(page, "Skip")
    expect(skip).to_be_enabled()
    box = skip.bounding_box()
    page.evaluate(
        """(box) => document.styleSheets[0].insertRule(
            `#do-lift { position: fixed; left: ${box.x}px; top: ${box.y}px }`)""",
        box,
    )
    page.mouse.dblclick(box["x"] + 20, box["y"] + 20)
    page.wait_for_timeout(500)
    page.mouse.click(box["x"] + 20, box["y"] + 20)
    expect(page.get_by_role("heading", level=1)).to_have_text("Pass to Owl")
    assert not page.locator("#hand").count()


_MISFITS = """() => {
    const small = [...document.querySelectorAll("#app :is(button, .button, select, summary)")]
        .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44);
    const boxes = [document.documentElement, ...document.querySelectorAll(".screen, .dialog-box")];
    const wide = boxes.filter((box) => box.scrollWidth > box.clientWidth);
    return [...small.map((each) => `small: ${each.id}`), ...wide.map((box) => `too wide: ${box.localName}`)];
}"""


def check(page, where):
    assert axe_violations(page) == [], where
    for (width, height), text in ((NARROW, "100%"), (UPRIGHT, "200%"), (PHONE, "200%"), (TABLET, "100%")):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("(size) => document.documentElement.style.fontSize = size", text)
        assert page.evaluate(_MISFITS) == [], (where, width, text)


def test_every_screen_and_dialog_is_accessible_and_fits(visitor):
    eight = st.new_game(NAMES, DECK, st.Rules(slip_in=True), seed=3)
    long = played(eight, lambda game: len(game.story.segments) == 30, ("bridge", "filler"))
    told = played(st.new_game(NAMES, DECK, st.Rules(revenge=True)), lambda game: game.finished)
    writing = laid_out("F B0 S0", "F", story="S1 B0")
    writing = replace(
        writing, hands=((writing.hand[0]._replace(write_in=True), *writing.hand[1:]), writing.hands[1])
    )
    party = SavedGame(laid_out("F", "F", story="S1 E0", face_down=True, applause=True), open_hands=True)
    storage = device_with(long=long, told=told, party=party, writing=SavedGame(writing, open_hands=True))
    page = visitor.open(storage={**storage, "storytable:game:bad": "{"}, reduced_motion="reduce")
    routes = ["/about", "/settings", "/blog", "/saves", "/storytime/hidden", "/storytime/rules", "/nowhere"]
    for route in ["/", *routes, "/storytime/game/bad"]:
        page.goto(f"{visitor.url}#{route}")
        expect(page.locator("#title")).to_be_visible()
        check(page, route)

    def visit(route, *taps):
        if not page.url.endswith(route):
            page.goto(f"{visitor.url}#/storytime/{route}")
        for selector in taps:
            page.locator(selector).first.press("Enter")
            check(page, (route, selector))

    visit("new", "summary", ".setup-animal")
    visit("game/long", "#title", "#do-lift", ".hand .card", "#do-hint")
    visit("game/writing", ".misfit", ".hand .filler", ".target")
    visit("game/party", ".hand .filler", ".target", "#show-skip", "#applause .card")
    visit("game/told", "#title", "#do-onward", "#do-show-menu", "#do-show-stories")
    for name in ("rules", "swap", "settings", "deal", "players"):
        page.keyboard.press("Escape")
        expect(page.locator("#do-show-menu")).to_be_focused()
        page.keyboard.press("Enter")
        visit("game/told", "#do-challenge" if name == "deal" else f"#do-show-{name}")
        if name == "deal":
            deal = page.locator("#deal-link").input_value().partition("#/storytime/")[2]
    visit("game/told", "#do-show-0", "#do-close", "#do-show-menu", "#do-show-end", "#do-end-now")
    visit(deal, "#title")


@pytest.mark.parametrize("size", [TABLET, UPRIGHT, PHONE, NARROW])
def test_a_story_of_thirty_segments_leaves_the_whole_turn_on_the_screen(visitor, size):
    game = played(
        st.new_game(NAMES[:4], DECK, seed=3), lambda game: len(game.story.segments) == 30, ("bridge",)
    )
    page = visitor.open(
        "/storytime/game/g", size=size, storage=device_with(g=SavedGame(game, open_hands=True))
    )
    card = page.locator(".hand .card:not(.misfit)").first
    card.click()
    expect(page.locator(".target:focus")).to_be_in_viewport(ratio=0.99)
    expect(button(page, "Skip")).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Escape")
    expect(card).to_be_focused()
    expect(page.locator(".target")).to_have_count(0)


def test_a_right_to_left_card_runs_that_way_even_if_it_opens_with_a_blank(visitor):
    game = laid_out("B1", "F")
    game = st.swap_card(game, game.hand[0], st.Card(st.Kind.BRIDGE, "_____ أكل واجبي."))
    page = visitor.open("/storytime/game/g", storage=device_with(g=SavedGame(game, open_hands=True)))
    expect(page.locator(".hand .text")).to_have_css("direction", "rtl")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_card_is_dragged_to_its_place_by_mouse_or_finger_and_flies_the_rest_of_the_way(visitor):
    game = SavedGame(laid_out("E0 F", "F B0 B0 B0 B0", story="S1 B1"), open_hands=True)
    page = visitor.open("/storytime/game/g", touch=True, storage=device_with(g=game))
    page.evaluate("""() => new MutationObserver(() => { window.copies = (window.copies ?? 0) + 1; })
        .observe(document.body, { childList: true })""")
    x, y = middle(page.locator("#hand .end"))
    for to, laid in (((x, y - 60), 2), (middle(page.locator("#slot-after")), 3)):
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(*to, steps=4)
        page.mouse.up()
        expect(page.locator("#chain > li > .card")).to_have_count(laid)
    # Two copies were dragged and one flew: each came and went.
    page.wait_for_function("() => window.copies >= 6 && !document.querySelector('.airborne')")
    page.locator("#new-0").press("Enter")
    (x, y), (to_x, to_y) = middle(page.locator("#hand .filler")), middle(page.locator("#chain .blank").last)
    touch = page.context.new_cdp_session(page)
    for kind, *points in (("Start", (x, y)), ("Move", (x, y - 50)), ("Move", (to_x, to_y)), ("End",)):
        points = [{"x": across, "y": down} for across, down in points]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(page.locator("#chain .bridge .filled")).to_be_visible()


def test_on_small_screens_a_hint_the_news_the_actions_and_a_storys_end_are_in_view(visitor):
    game = laid_out("S0 S0 S0 S0 S0 S0 S0 S0 F", "F", story="S1 E0")
    game = replace(st.hand_over(game, 1, "easy"), events=(st.Event(1, st.Deed.BEGGED),))
    page = visitor.open("/storytime/game/g", storage=device_with(g=game), reduced_motion="reduce")

    def everywhere(selectors, first=lambda: None):
        for width, height in ((375, 553), (390, 664), (844, 340), (320, 520), TABLET):
            page.set_viewport_size({"width": width, "height": height})
            first()
            for selector in selectors:
                expect(page.locator(selector)).to_be_in_viewport(ratio=0.95)

    everywhere([".table-news", "#hand .filler", "#do-buy", "#do-hint", "#mute"])
    everywhere(["#hand [aria-pressed=true]", ".target", "#do-hint"], lambda: page.press("#do-hint", "Enter"))
    page.press(".target", "Enter")
    page.press("#show-skip", "Enter")
    everywhere([".table-heart", "#moment a", "#do-onward"])


def test_a_first_hand_of_five_segments_fits_a_small_phone(visitor):
    game = st.new_game([YOU, st.Player("Doze", st.Level.EASY)], DECK, seed=2)
    assert all(card.plot for card in game.hand)
    page = visitor.open(
        "/storytime/game/g", size=(375, 553), storage=device_with(g=game), reduced_motion="reduce"
    )
    expect(page.locator("#hand .card")).to_have_count(5)
    expect(page.locator("#title-card")).to_be_in_viewport()
    for card in page.locator("#hand .card").all():
        expect(card).to_be_in_viewport(ratio=0.99)


def test_the_first_visitors_set_up_is_not_shown_to_somebody_with_their_own(visitor):
    device = visitor.device(storage=storage_with((CHOICES, "device", Choices(seats=5, open_hands=True))))
    held = []
    device.route("**/*.wasm", lambda route: held.append(route))
    page = visitor.open("/", device, wait=False)
    page.get_by_role("link", name="New game").click()
    expect(page.locator("html[data-awaited]")).to_be_attached()
    assert not page.locator(".setup").count()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(wait_until_ready(page).get_by_role("radio", name="5")).to_be_checked()


def test_blanks_on_neighbouring_lines_can_each_be_tapped(visitor):
    saved = SavedGame(laid_out("F", "F", story="B0 " * 10 + "B4"), open_hands=True)
    page = visitor.open("/storytime/game/g", storage=device_with(g=saved))
    page.locator("#hand .card").click()
    expect(page.locator(".blank.target")).to_have_count(4)
    reached = page.locator(".blank.target").evaluate_all("""(blanks) => blanks.map((blank) => {
        const { x, y, width, height } = blank.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === blank;
    })""")
    assert reached == [True] * 4
