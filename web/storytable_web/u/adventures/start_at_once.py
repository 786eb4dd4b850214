"""Where a blog's Play button leads: an adventure's first scene with its first hero, or a run of it left off.

The address ends in a built-in adventure's key, or in a whole packed adventure. Nothing is saved until a
choice is taken.
"""

from storytable.u import adventures as adv
from storytable.u.adventures.built_in import SHORT
from storytable_web.kit.links import unpack
from storytable_web.kit.runtime.effects import Go, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import M, Screen, Step, World, tap
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.scene.model import Playing
from storytable_web.u.adventures.scene.update import opened
from storytable_web.u.adventures.scene.view import view
from storytable_web.u.adventures.storage import RUNS, SavedRun


@handler
def _start_again(model: M, world: World, key: str) -> Step[M]:
    return Step(model, Go(routes.heroes(key)))


def _open(world: World, rest: str) -> Step[Playing | None]:
    key = rest or SHORT
    adventure = adv.builtin().get(key) or adv.load(unpack(rest))
    key = key if key in adv.builtin() else ""
    for entry in world.store.entries(RUNS.name):
        unfinished = not entry.done and entry.title == adventure.title
        if (
            unfinished
            and (saved := world.store.readable(RUNS, entry.id))
            and saved.run.adventure == adventure
        ):
            again = tap(_start_again, key or entry.id)
            offer = Toast("Carrying on where you left off.", "Start again", again, anywhere=True)
            return Step(None, offer, Go(routes.run(entry.id), replace=True))
    step = opened(world, world.new_id(), SavedRun(adv.start(adventure, 1, world.seed), key, world.now))
    return Step(step.model, *step.effects)


SCREEN = Screen(_open, view)
