"""Seeded random use of the whole app: nothing may raise, and whatever is saved must open again."""

import random

import pytest

from screens.driver import App
from storytable_web.home.saves.restoring import problem_with
from storytable_web.kit.runtime.effects import Download
from storytable_web.kit.storage.deleted import keys_in_use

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


def wander(seed, steps):
    chance = random.Random(seed)
    app = App(STARTS[seed % len(STARTS)], seed=seed, has_voice=True)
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
