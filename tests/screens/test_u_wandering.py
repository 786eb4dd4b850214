"""Someone who taps and types at random never meets a fault, and never spoils the save."""

import random

import pytest

from screens.u_device import app_with, saved
from u_samples import awkward, prepared

TEXTS = ["", " ", "3", "666", "Ada", "<i>&%20", "ليلى", "x" * 60, "a\nb", "²", "\ud83d"]


def use_something(app, chance):
    controls = [
        each for each in app.front.walk() if each.tag in ("button", "a", "input", "textarea", "select")
    ]
    control = chance.choice([each for each in controls if each.attrs.get("type") != "file"])
    if control.tag == "select":
        app.type(control, chance.choice(control.all("option")).attrs["value"])
    elif control.tag == "textarea" or control.attrs.get("type") == "text":
        app.type(control, chance.choice(TEXTS))
    else:
        app.tap(control)


@pytest.mark.parametrize("seed", range(4))
def test_wandering(seed):
    chance = random.Random(seed)
    app = app_with([awkward, prepared][seed % 2](), "/u/campaign/a")
    for _ in range(250):
        if "/a" not in app.route:
            app.go("/u/" + chance.choice(["campaign", "table"]) + "/a")
        use_something(app, chance)
    app.go("/u/campaign/a")
    assert saved(app) == app.loop.model.campaign
