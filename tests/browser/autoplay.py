"""Plays StoryTime by what is on the screen."""

from playwright.sync_api import Locator

from storytable import storytime as st
from storytable_web.kit.runtime.memory_host import MemoryStorage
from storytable_web.kit.storage.store import Store
from storytable_web.storytime.storage import GAMES, SavedGame

GAME = "/storytime/game/one"
KEY = "storytable:game:one"

# The control to use next: null while a computer player thinks, and the results once the game is over.
# With `dragOut`, End cards stay in the hand.
NEXT = """(dragOut) => {
    const first = (...choices) => choices.map((each) => document.querySelector(each)).find(Boolean) ?? null;
    const open = ":is(:not([aria-disabled]), [data-settling])";
    const acting = first(`#do-hint${open}`);
    if (acting && first("#do-beg[aria-pressed=true]")) return first("#hand .card");
    const fits = ["#hand .card.end:not(.misfit)", "#hand .card:not(.misfit, .end)"].slice(dragOut ? 1 : 0);
    const next = ["#ending", "#do-surprise", "#show-skip", "#pass-applause", "#do-onward", "#do-lift"];
    const found = first(...next, "#do-pick-plot-0", "button.target");
    return found ?? (acting && first(...fits, `#do-beg${open}`, "#do-skip"));
}"""

# Computer players pause for a second or two, so that people can follow.
NO_PAUSES = """{
    const usual = setTimeout;
    window.setTimeout = (then, ms, ...rest) => usual(then, ms >= 1000 && ms <= 2000 ? 0 : ms, ...rest);
}"""


def storage_with(*documents):
    """localStorage that holds each (save type, id, value)."""
    storage = MemoryStorage()
    store = Store(storage)
    for number, (save_type, id, value) in enumerate(documents):
        store.save(save_type, id, value, 1_700_000_000_000 + number)
    return storage.values


def short_game():
    """Storage in which GAME is a two-player game of one story, with open hands."""
    game = st.new_game(["Fox", "Owl"], st.builtin_deck("everyday"), st.Rules(stories=1), seed=3)
    return storage_with((GAMES, "one", SavedGame(game, open_hands=True)))


def enter(control):
    control.wait_for_element_state("enabled")
    control.press("Enter")


def tap(control):
    control.tap()


def press(control):
    """Gets there by Tab alone."""
    if isinstance(control, Locator):
        control = control.element_handle()
    keyboard = control.owner_frame().page.keyboard
    for _ in range(60):
        if control.evaluate("(control) => control === document.activeElement"):
            control.wait_for_element_state("enabled")
            return keyboard.press("Enter")
        back = control.evaluate("(control) => control.compareDocumentPosition(document.activeElement) & 4")
        keyboard.press("Shift+Tab" if back else "Tab")
    raise AssertionError(f"Tab never reaches {control}")


def step(page, use=enter, until="#ending"):
    """Use the next control. False if `until` is in the page instead."""
    control = page.wait_for_function(NEXT).as_element()
    if page.locator(until).count():
        return False
    assert control.get_attribute("id") != "ending", f"The game ended before {until}"
    use(control)
    return True


def make_move(page):
    """Play until the screen says that it is somebody else's turn."""
    turn = "() => document.querySelector('.seat[aria-current] bdi')?.textContent"
    mover = page.wait_for_function(turn).json_value()
    while page.evaluate(turn) == mover:
        assert step(page)


def play_until(page, until="#ending", use=enter):
    for _ in range(1000):
        if not step(page, use, until):
            return
    raise AssertionError(f"Never reached {until}")
