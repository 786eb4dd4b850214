"""Every screen and dialog of -U-, checked by axe, and at the smallest sizes."""

from playwright.sync_api import expect

from browser.harness import NARROW, TABLET, axe_violations
from storytable_web.kit.runtime.routes import match_route
from storytable_web.u.routes import ROUTES
from u_samples import BEN, CIRCUS, MARROW, PIM, awkward, rich, storage_with

LION = awkward().characters[-1].id

# A route, then the controls to press on it. The page is checked on arrival, and after each press.
TOUR = [
    ("/u", "#new-campaign", "#new-close", "#do-show-a"),
    ("/u/ready/bell",),
    ("/u/just-start",),
    ("/u/roll", "#do-roll", "#do-show-dice"),
    ("/u/rules",),
    ("/u/rules/a",),
    ("/u/campaign/a",),
    ("/u/campaign/b", "#do-show-ready", "#ready-close", f"#do-show-{BEN}"),
    ("/u/options/a", "#do-show-0"),
    (f"/u/character/a/{MARROW}", "#do-show-menu"),
    (f"/u/character/a/{LION}",),
    ("/u/campaign/b", "#do-new-character-1", "#do-show-menu", "#do-delete"),
    (f"/u/player/a/{BEN}",),
    (f"/u/story/a/{CIRCUS}", "#uncover", "#step-1", "#step-2", "#step-3"),
    ("/u/table/a", "#do-attribute-action", "#do-roll", f"#do-pick-{PIM}", "#do-show-wounds"),
    ("/u/table/a", "#do-notes", "#uncover"),
    ("/u/table/a", "#do-show-menu", "#do-show-cast"),
    (
        "/u/table/a",
        "#do-show-menu",
        "#do-show-adventures",
        "[id^=do-follow-bridge]",
        "#uncover",
        "#do-open-scenes",
    ),
    ("/u/table/a", "#do-open-check-0", "#do-try-it"),
    ("/u/journal/a", "#do-show-export"),
    ("/u/rewards/a",),
    ("/u/rewards/b",),
    ("/u/print/rules",),
    ("/u/print/sheet",),
    (f"/u/print/sheet/a/{MARROW}",),
]

SPILLS = """() => {
    const boxes = [...document.querySelectorAll("html, .screen, .dialog-box, .sheet, .panel")];
    return boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className || "page");
}"""
SMALL = """() => [...document.querySelectorAll("button, a, select, [type=text]")].filter((each) => {
    const { width, height } = each.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.5;
}).map((each) => each.id || each.className)"""


def tour(visitor, size, prepare=None):
    """Stop at each state of each screen."""
    page = visitor.open(
        "/u", size=size, storage=storage_with(a=awkward(), b=rich(2)), reduced_motion="reduce"
    )
    if prepare:
        page.evaluate(prepare)
    for route, *controls in TOUR:
        page.goto(f"{visitor.url}#/u/nowhere")
        page.get_by_text("no such page").wait_for()
        page.goto(f"{visitor.url}#{route}")
        page.get_by_text("no such page").wait_for(state="detached")
        assert page.locator("h1").inner_text() != "This cannot be opened"
        yield page, route
        for control in controls:
            expect(page.locator(control)).to_be_enabled()
            page.locator(control).press("Enter")
            if not control.endswith("close"):
                yield page, f"{route} {control}"


def test_the_tour_visits_every_route():
    assert {match_route(ROUTES, route)[0] for route, *_ in TOUR} == set(ROUTES)


def test_axe_finds_nothing(visitor):
    assert {place: found for page, place in tour(visitor, TABLET) if (found := axe_violations(page))} == {}


def test_nothing_spills_and_targets_are_large_at_320_pixels(visitor):
    stops = tour(visitor, NARROW)
    assert {
        place: found for page, place in stops if (found := page.evaluate(SPILLS) + page.evaluate(SMALL))
    } == {}


def test_nothing_spills_with_text_twice_the_size(visitor):
    stops = tour(visitor, (390, 844), "document.documentElement.style.fontSize = '200%'")
    assert {place: found for page, place in stops if (found := page.evaluate(SPILLS))} == {}
