"""How the storybook's opening grows with its size, and how smoothly the show runs."""

import json
from statistics import median

from screens import stories
from storytable.documents import to_json
from storytable.storytime import STAR
from storytable_web.kit.storage.packing import unpacked
from storytable_web.storytime.storybook.storage import LIKELY

_OPEN = """() => new Promise((done) => {
    const start = performance.now();
    const stop = () => done(performance.now() - start);
    const painted = () => scheduler.postTask(stop, { priority: "user-blocking" });
    const look = () => (document.querySelector(".storybook-tile") ? painted() : requestAnimationFrame(look));
    location.hash = "#/storybook";
    requestAnimationFrame(look);
})"""

_NOTE_FRAMES = """() => {
    window.moments = [];
    const note = (moment) => moments.push(moment) && requestAnimationFrame(note);
    requestAnimationFrame(note);
}"""
_FRAME = 1000 / 60


def _as_released(text):
    """Version 1: no stars, pictures or backdrop."""
    saved = {**unpacked(json.loads(text), LIKELY), "version": 1}
    for member in ("packed", "backdrop", "plot"):
        saved.pop(member, None)
    for segment in saved["story"]:
        segment["card"] = [segment["card"][0], segment["card"][1].replace(STAR, "it")]
        for fill in segment["fills"]:
            fill["card"] = fill["card"][:2]
    return to_json(saved)


def _opening_time(visitor, storage):
    context = visitor.device(storage=storage)
    page = visitor.open("/storytime/rules", context)  # So that no download is timed.
    page.wait_for_timeout(1000)
    taken = page.evaluate(_OPEN)
    context.close()
    return taken


def opening(visitor):
    today = stories.storage_of(stories.many(2000))
    released = {name: _as_released(text) for name, text in today.items()}
    for name, large in (("today's", today), ("the first release's", released)):
        small = dict(list(large.items())[:200])
        rounds = [(_opening_time(visitor, small), _opening_time(visitor, large)) for _ in range(3)]
        few, many = map(median, zip(*rounds, strict=True))
        detail = f"{many:.0f} against {few:.0f} ms"
        yield f"Opening a storybook of 2,000, against 200: {name} stories", many / few, 3, 1.5, detail


def show(visitor):
    pictures = "🚪💥🪨🚌🐸🎵👻💰❓💍😴👩"  # One for each act.
    kept = stories.in_a_plot(stories.dealt(4, bridges=10), stories.NEIGHBOUR.story.title_card, *pictures)
    storage = stories.storage_of({"a": kept})
    page = visitor.open("/storybook/story/a", storage=storage)
    page.wait_for_selector("html[data-pictures]")
    page.wait_for_timeout(1000)
    page.get_by_role("button", name="Play the show").click()
    page.evaluate(_NOTE_FRAMES)
    for _ in range(12):
        page.wait_for_timeout(1800)  # As long as a line's moves last.
        page.keyboard.press("ArrowRight")
    page.wait_for_timeout(3600)  # The bows.
    moments = page.evaluate("moments")
    page.context.close()
    due = round((moments[-1] - moments[0]) / _FRAME) + 1
    missed = max(0, due - len(moments))
    yield "The show's frames that are not on time, %", 100 * missed / due, 5, 1, f"{missed} of {due}"
