"""Seeded random use of the whole app: nothing may raise, and whatever is saved must open again."""

import random
import re

import pytest

from screens.driver import App
from storytable_web.home.saves.restoring import problem_with
from storytable_web.kit.runtime.effects import Announce, Download
from storytable_web.kit.storage.deleted import keys_in_use
from storytable_web.kit.storage.save_types import entry_of
from storytable_web.kit.storage.store import Store

TEXTS = [
    "",
    " ",
    "Fox",
    "<b>x</b> & _",
    "7",
    "-3",
    "123 456",
    "مرحبا 🙂",
    "a\nb",
    "%20 /",
    "x" * 700,
    "\ud83d",
]
STARTS = ["/storytime/new", "/storytime/quick", "/decks", "/u", "/u/ready/bell", "/"]


def act(app, chance):
    controls = [
        each for each in app.front.walk() if each.tag in ("button", "a", "input", "textarea", "select")
    ]
    # Leaving is rarer than staying, so that a walk gets deep into a screen.
    control = chance.choices(controls, [0.15 if each.tag == "a" else 1 for each in controls])[0]
    attrs = control.attrs
    if attrs.get("type") == "file":
        files = [
            b"Stage: It began _.\nEnd: Done.\nFiller: a hat",
            *[each.content for each in app.did(Download)],
        ]
        content = chance.choice(files)
        app.upload(control, content if isinstance(content, bytes) else content.encode())
    elif control.tag == "select":
        app.type(control, chance.choice(control.all("option")).value)
    elif (
        control.tag == "button"
        or attrs.get("type") in ("radio", "checkbox")
        or attrs.get("href", "")[:1] == "#"
    ):
        app.tap(control)
    elif "data-input" in attrs:
        app.type(control, chance.choice(TEXTS)[: int(attrs.get("maxlength") or 10**4)])


def wander(seed, steps, starts=STARTS, act=act):
    chance = random.Random(seed)
    app = App(starts[seed % len(starts)], seed=seed, has_voice=True)
    for _ in range(steps):
        luck = chance.random()
        if luck < 0.01:
            app.reload()
        elif luck < 0.02 and len(app.history) > 1:
            app.back()
        elif luck < 0.2 and app.timers:
            app.timers.pop(0)[1]()
        else:
            act(app, chance)
    return app


@pytest.mark.parametrize("seed", range(len(STARTS)))
def test_random_taps(seed):
    store = wander(seed, 250).loop.store
    assert store.all_keys()
    assert [key for key in keys_in_use(store) if problem_with(key, store.text(key))] == []


AREAS = [
    *STARTS,
    "/storytime/daily",
    "/storytime/ladder",
    "/storytime/together",
    "/u/make-up/any",
    "/u/heroes/bell",
    "/u/start",
]
ROOMS = (0, 25, 100, 200, 400, 1000, 3000, 10_000, 40_000)
CLAIM = re.compile(r"\b(?:Saved|Kept (?:in|with|\d)|Restored|Imported|is saved|It is kept, to)\b")


def work_in(storage):
    """What a reload would find, less what the app may clear away."""
    store = Store(storage)
    texts = {key: store.text(key) for key in store.all_keys()}
    entries = {key: entry_of(key, text) for key, text in texts.items()}
    return texts, {key for key, entry in entries.items() if entry.unbegun or entry.leftover}


def act_short_of_room(app, chance):
    before, spare = work_in(app.storage)
    claims, effects = CLAIM.findall(app.toast), len(app.effects)
    app.storage.fill(chance.choice(ROOMS[:4]))
    act(app, chance)
    saved, toast = app.loop.store.saved(), app.toast
    tries = [(work_in(app.storage)[0], saved)]
    assert ("Not saved: storage" in app.text) != saved
    if not saved:
        said = " ".join([each.text for each in app.effects[effects:] if isinstance(each, Announce)])
        assert not CLAIM.search(f"{said} {app.text.replace(toast, '') if claims else app.text}")
    for room in () if saved else ROOMS:
        app.storage.fill(room)
        app.loop.store.retry()
        tries.append((work_in(app.storage)[0], app.loop.store.saved()))
    app.storage.fill(10**7)
    app.loop.storage_changed("another site")
    assert app.loop.store.saved()
    whole, spare_now = work_in(app.storage)
    for short, saved in tries:
        changed = {key for key in {*before, *short} if before.get(key) != short.get(key)}
        assert short == whole if saved else changed <= spare | spare_now


@pytest.mark.parametrize("seed", range(len(AREAS)))
def test_every_tap_is_stored_whole_or_not_at_all_and_says_which(seed):
    assert wander(seed, 50, AREAS, act_short_of_room).loop.store.saved()
