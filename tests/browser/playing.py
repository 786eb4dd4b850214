"""Plays StoryTime in a page or a frame, as somebody would who always lays the first card that fits."""

from playwright.sync_api import expect

OVER = "#do-rematch"
_FREE = ':not([aria-disabled="true"]:not([data-settling]))'
_FITS = ".table-near:has(#do-hint" + _FREE + ") .hand .card:not(.misfit)"
_NEXT = f"{OVER}, #do-onward, #do-lift, #do-hint{_FREE}"


def click(control):
    control.click()


def press(control):
    """Gets there by Tab alone."""
    page = control.page
    for _ in range(60):
        if control.evaluate("(control) => control === document.activeElement"):
            expect(control).not_to_have_attribute("data-settling", "")
            return page.keyboard.press("Enter")
        back = control.evaluate("(c) => c.compareDocumentPosition(document.activeElement) & 4")
        page.keyboard.press("Shift+Tab" if back else "Tab")
    raise AssertionError(f"Tab never reaches {control}")


def step(page, use=click):
    """Waits for a person's turn, then does the next thing. False once the game is over."""
    page.locator(_NEXT).first.wait_for()

    def used(selector):
        found = page.locator(selector)
        return bool(found.count()) and (use(found.first) or True)

    if page.locator(OVER).count():
        return False
    if used("#do-onward, #do-lift") or used("#do-surprise") or used(".target"):
        return True
    if used(f'{_FITS}:not([aria-pressed="true"])'):
        return True
    if used(f"#do-beg{_FREE}"):
        return used('#near:has(#do-beg[aria-pressed="true"]) .card') or True
    return used("#do-skip")


def play_until(page, selector=OVER, use=click):
    for _ in range(1500):
        page.locator(f"{_NEXT}, {selector}").first.wait_for()
        if page.locator(selector).count():
            return
        assert step(page, use), f"The game ended before {selector}"
    raise AssertionError(f"Never reached {selector}")
