"""-U- in Chromium, from an empty device to spent points."""

import re

import pytest
from playwright.sync_api import expect

from browser.harness import NARROW, PHONE, TABLET, WIDEST, wait_until_ready
from storytable import u
from u_samples import MARROW, playing, storage_with


def control(page, start):
    name = re.compile("^" + re.escape(start))
    return page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first


def test_two_evenings_from_nothing_to_one_more_wound_threshold(visitor):
    page = visitor.open("/u", touch=True)

    def tap(*names):
        for name in names:
            control(page, name).tap()

    def fill(label, text):
        page.get_by_role("textbox", name=label).first.fill(text)

    def end_evening(finale):
        tap("End evening")
        page.get_by_role("switch", name="The story ended").set_checked(finale)
        page.get_by_role("group", name="Ben").get_by_role("radio", name="+2").check()
        control(page, "Hand out the points").dblclick()

    tap("New campaign")
    fill("Name", "Fridays")
    tap("Create the campaign")
    for name in "Ada", "Ben", "Cy", "Dee":
        fill("A new player", name)
        page.keyboard.press("Enter")
    tap("New character for Ben")
    fill("Name", "Marrow")
    fill("A new Study", "Knots")
    tap("Add the Study", "Buy a dot of Knots", "Grappling hook", "Done")
    for player, name in ("Cy", "Pim"), ("Dee", "Tansy"):
        tap(f"New character for {player}")
        fill("Name", name)
        tap("Surprise me", "Done")

    tap("Write a story")
    page.get_by_role("dialog").get_by_role("button", name="Ada").click()
    fill("Title", "The Circus")
    fill("The beginning", "Wagons roll in.")
    fill("The complication", "Nobody is driving.")
    for label, text in ("Character or group", "The lion"), ("Fact 1", "It is old."), ("ending", "A show."):
        tap("Next")
        fill(label, text)
    tap("Done", "Begin evening 1")

    page.get_by_role("textbox", name="A note").press_sequentially("A roar from")
    tap("Action", "Knots")
    expect(page.locator("#u-check")).to_contain_text("Action 2 + Knots 2 = 4 chances")
    tap("Roll 4 chances")
    expect(page.locator("#u-check .u-die:not(.f0)")).to_have_count(12)
    expect(page.get_by_role("textbox", name="A note")).to_have_value("A roar from")
    tap("+3")
    end_evening(finale=False)

    page.reload()
    wait_until_ready(page)
    expect(page.locator("h1")).to_have_text("Evening 1 is over")
    tap("Back to the campaign", "Begin evening 2")
    assert "Nobody is driving" not in page.content()
    tap("+2")
    expect(page.locator(".u-track")).to_contain_text("The next Wound puts Marrow out.")
    tap("Thought", "Enter real dice")
    fill("Or type the numbers", "6 6 6")
    tap("Use these dice")
    expect(page.locator(".u-result")).to_contain_text("Critical success")
    tap("Pim", "+3", "+3")
    expect(page.locator(".u-stamp")).to_have_text("Out of the story")
    end_evening(finale=True)

    for name, points in ("Ada", 6), ("Cy", 2), ("Dee", 3):
        expect(page.get_by_role("group", name=name)).to_contain_text(f"{points} points saved up")
    tap("Spend 7 points", "Buy a dot of Wound Threshold")
    expect(page.locator(".u-number")).to_have_text("6")
    expect(page.locator(".u-balance")).to_have_text("2 points to spend")
    control(page, "Buy a dot of Action").tap(force=True)
    expect(page.locator("#toast")).to_contain_text("costs 15 earned points. Ben has 2, so needs 13 more.")


FOCUS = """() => {
    const focused = document.activeElement, box = focused.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return {
        name: (focused.ariaLabel ?? (focused.labels?.[0] ?? focused).textContent).trim(),
        lost: focused === document.body,
        seen: focused.contains(top) && getComputedStyle(focused).outlineStyle !== "none",
    };
}"""


@pytest.mark.parametrize("size", [TABLET, PHONE], ids=["tablet", "phone"])
def test_an_evening_by_keyboard_alone(visitor, size):
    page = visitor.open("/u", size=size, reduced_motion="reduce")

    def use(name, key="Enter", text="", back=False):
        for _ in range(60):
            focus = page.evaluate(FOCUS)
            if not focus["lost"] and focus["name"].startswith(name):
                break
            page.keyboard.press("Shift+Tab" if back else "Tab")
        assert focus["name"].startswith(name)
        assert focus["seen"], name
        page.keyboard.type(text)
        page.keyboard.press(key)
        after = page.evaluate(FOCUS)
        assert not after["lost"], name
        assert after["seen"], (name, after)
        return after["name"]

    heard = page.locator("#live")
    use("The Drowned Bell")
    use("Who is the Referee?", "Tab", "Ada")
    use("Who plays Marrow?", "Tab", "Ben")
    use("Begin the story")
    use("Referee’s notes")
    expect(control(page, "Show the secrets")).to_be_enabled()
    use("Show the secrets")
    expect(page.locator("#notes")).to_contain_text("Old Saltby")
    page.keyboard.press("Escape")
    assert page.evaluate(FOCUS)["name"] == "Referee’s notes"
    assert use("Action", "ArrowDown").startswith("Thought")
    use("Thought")
    use("Knots", "Space")
    expect(heard).to_contain_text("3 chances. 83% to succeed")
    assert use("Roll 3 chances") == "Roll again"
    expect(heard).to_contain_text("Thought with Knots. Dice:")
    use("New check", back=True)
    use("+2")
    expect(heard).to_contain_text("Marrow takes 2 Wounds")
    use("A note", text="We ran.")
    expect(page.locator(".u-told").first).to_have_text("We ran.")
    use("End evening")
    use("The story ended", "Space")
    use("None", "ArrowRight")
    assert use("Hand out the points") == "Evening 1 is over"
    expect(heard).to_contain_text("Ada 3, Ben 3. The story ends.")


def test_forty_chances_fit_the_screen(visitor):
    campaign = u.add_character(playing(), u.NOBODY, "Giant")
    campaign = u.rest(u.adjust(campaign, campaign.last_id, u.Attribute.ACTION, 38), MARROW, True)
    page = visitor.open("/u/table/a", storage=storage_with(a=campaign), reduced_motion="reduce")
    for size in TABLET, PHONE, NARROW:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        for name in "Giant", "Action", "Roll 40 chances":
            control(page, name).press("Enter")
        expect(page.locator(".u-die")).to_have_count(120)
        for part in ".u-tray", ".u-result":
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert page.evaluate(WIDEST) <= size[0]


@pytest.mark.parametrize("size", [PHONE, NARROW], ids=["phone", "narrow"])
def test_a_phone_shows_the_attributes_above_the_roll_button(visitor, size):
    campaign = u.first_evening(u.READY_MADE["bell"], "Ada", ["", "Ben", "Cy", "Dee"])
    campaign = u.add_note(u.rest(campaign, campaign.characters[3].id, False), "An eel!")
    campaign = u.change_story(campaign, campaign.stories[0]._replace(adventure=""))
    page = visitor.open("/u/table/a", storage=storage_with(a=campaign), size=size, reduced_motion="reduce")
    control(page, "Action").click()
    thought, check = control(page, "Thought").bounding_box(), page.locator("#u-check").bounding_box()
    assert page.locator(".screen").evaluate("(box) => box.scrollTop") == 0
    assert thought["y"] + thought["height"] <= check["y"]


@pytest.mark.parametrize("size", [TABLET, (844, 390)], ids=["tablet", "phone on its side"])
def test_the_notes_keep_their_place_and_nothing_overprints(visitor, size):
    campaign = u.first_evening(u.READY_MADE["bell"], "Ada", ["Ben", "Cy"])
    page = visitor.open("/u/table/a", storage=storage_with(a=campaign), size=size, reduced_motion="reduce")
    notes = page.locator("[data-keeps-place]")
    for name in "Referee’s notes", "Show the secrets":
        control(page, name).click()
    notes.evaluate("box => box.scrollTo(0, 500)")
    for name in "Action", "Roll", "+1", "Cover the notes", "Referee’s notes", "Show the secrets":
        control(page, name).click()
    assert notes.evaluate("box => box.scrollTop") == 500
    for name in "Cover the notes", "Set the adventure aside":
        control(page, name).click()
    control(page, "Thought").click()
    page.locator(".u-so-far-foot").scroll_into_view_if_needed()
    check, journal = page.locator("#u-check").bounding_box(), page.locator(".u-so-far").bounding_box()
    assert check["y"] + check["height"] <= journal["y"] or check["x"] + check["width"] <= journal["x"]
