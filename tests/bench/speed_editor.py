"""Writing in a long adventure: keystrokes and taps, then the work that follows a pause."""

from statistics import quantiles

from bench.speed_taps import STOPWATCH, tap_on, type_in
from browser.autoplay import storage_with
from browser.harness import PATIENCE
from storytable.u import adventures as adv
from storytable_web.u.adventures.storage import ADVENTURES

_WORDS = "The corridor bends, and the lamps along it go out one by one. Somewhere ahead a door closes. " * 4
_LONG_TASKS = """window.tasks = [0];
new PerformanceObserver((list) => tasks.push(...list.getEntries().map((each) => each.duration)))
    .observe({ type: "longtask" })"""


def adventure_of(scenes):
    """Each leads to the next two. Every fifth is a roll."""

    def text(at):
        first, second = [f"Room {min(at + step, scenes - 1)}" for step in (1, 2)]
        if at == scenes - 1:
            return "Out at last.\n@ending Out; good"
        if at % 5 == 4:
            return f"@check Action\n@success [[{second}]]\n@failure [[{first}]]"
        return f"{_WORDS}\n@say Guide: Mind the step.\n[[Walk on->{first}]]\n[[Run->{second}]]"

    return adv.load(":: Setting\n@x Luck\n" + "".join(f":: Room {at}\n{text(at)}\n" for at in range(scenes)))


def _slowest(page):
    """The 95th percentile of the times to paint since it was last asked."""
    return quantiles([paint for paint, _ in page.evaluate("timings.splice(0)")], n=20, method="inclusive")[-1]


def measured(visitor, scenes):
    """In milliseconds: a keystroke, a tap, and the longest task after a pause."""
    context = visitor.device(storage=storage_with((ADVENTURES, "one", adventure_of(scenes))))
    page = visitor.open("/u/edit/one", context)
    page.get_by_text("Nothing left to finish").wait_for(timeout=3 * PATIENCE)
    page.evaluate(STOPWATCH)
    type_in(page, ".editor-prose", "And then, from behind the wall, somebody sneezed.")
    key = _slowest(page)
    for _ in range(6):
        for control in ("#scene-ways .editor-lead > button", "#do-add-choice", "#do-undo", "#options-0"):
            page.wait_for_timeout(450)  # A second tap on the same spot would be taken for a double one.
            tap_on(page, page.locator(control).first)
        tap_on(page, page.locator("#line-options-close"))
    tap = _slowest(page)
    type_in(page, ".editor-prose", "Bless you.")
    page.evaluate(_LONG_TASKS)
    page.wait_for_timeout(2500 + 2 * scenes)
    pause = max(page.evaluate("tasks"))
    context.close()
    return key, tap, pause
