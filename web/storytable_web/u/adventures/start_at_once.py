"""Where a blog's Play button leads: an adventure's first scene with its first hero, or a run of it left off.

The address ends in a built-in or made-up adventure's key, or in a whole packed adventure. A packed one is
kept with the device's own, since the frame has no other way back to it. A run is saved at its first choice.
An adventure's own website starts at its cover instead, and Twine's Play always starts afresh.
"""

import zlib

from storytable.language import tr
from storytable.u import adventures as adv
from storytable.u.adventures.built_in import short_key
from storytable_web.kit.links import text_at, unpack
from storytable_web.kit.runtime.effects import Discard, Effect, Go, Save, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import M, Screen, Step, World, tap
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.scene.model import Playing
from storytable_web.u.adventures.scene.update import opened
from storytable_web.u.adventures.scene.view import view
from storytable_web.u.adventures.storage import ADVENTURES, RUNS, SavedRun, id_of, named_by


@handler
def _start_again(model: M, world: World, key: str) -> Step[M]:
    return Step(model, Go(routes.heroes(key)))


def _place_for(world: World, adventure: adv.Adventure) -> str:
    """It never replaces another draft that is on the device."""
    id = id_of(adventure)
    taken = world.store.text(ADVENTURES.key(id)) and world.store.readable(ADVENTURES, id) != adventure
    return f"{id}-{zlib.crc32(adventure.twee.encode()):08x}" if taken else id


def _first_scene(
    world: World, adventure: adv.Adventure, key: str, *first: Effect | None
) -> Step[Playing | None]:
    step = opened(world, world.new_id(), SavedRun(adv.start(adventure, 1, world.seed), key, world.now))
    return Step(step.model, *first, *step.effects)


def _from_twine(world: World, code: str) -> Step[Playing | None]:
    """Each try takes the place of the last. A story with something to mend shows that first."""
    report = adv.check(unpack(code))
    if report.depends_on_code or not all(problem.is_note for problem in report.problems):
        return Step(None, Go(routes.shared(code), replace=True))
    adventure, key = report.adventure, f"{id_of(report.adventure)}-{routes.TWINE}"
    earlier = world.store.readable(ADVENTURES, key)
    discard = Discard(ADVENTURES, key, earlier, ("replaced",)) if earlier and earlier != adventure else None
    return _first_scene(world, adventure, key, discard, Save(ADVENTURES, key, adventure))


def _open(world: World, rest: str) -> Step[Playing | None]:
    way, _, key = (rest or short_key()).rpartition("/")
    if way == routes.TWINE:
        return _from_twine(world, key)
    adventure = named_by(key) or adv.load(text_at(key, world.device))
    key = key if named_by(key) else _place_for(world, adventure)
    at_hand = named_by(key) or world.store.text(ADVENTURES.key(key))
    keep = None if at_hand else Save(ADVENTURES, key, adventure)
    for entry in world.store.entries(RUNS.name):
        unfinished = not entry.done and entry.title == adventure.title
        if (
            unfinished
            and (saved := world.store.readable(RUNS, entry.id))
            and saved.run.adventure == adventure
        ):
            again = tap(_start_again, key)
            offer = Toast(tr("Carrying on where you left off."), tr("Start again"), again, anywhere=True)
            return Step(None, keep, offer, Go(routes.run(entry.id), replace=True))
    if way == routes.COVER:
        return Step(None, keep, Go(routes.heroes(key), replace=True))
    return _first_scene(world, adventure, key, keep)


SCREEN = Screen(_open, view)
