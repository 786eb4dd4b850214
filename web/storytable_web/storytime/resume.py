"""Where a blog's Play button leads: the latest unfinished game, or else a quick one."""

from storytable.language import tr
from storytable_web.kit.runtime.effects import Go, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import M, Page, Screen, Step, World, tap
from storytable_web.storytime import routes
from storytable_web.storytime.solo.quick_play import quick_play
from storytable_web.storytime.storage import GAMES


@handler
def _deal_afresh(model: M, world: World) -> Step[M]:
    return Step(model, Go(routes.QUICK))


def _open(world: World, rest: str) -> Step[None]:
    for entry in world.store.entries(GAMES.name):
        if not entry.done and world.store.readable(GAMES, entry.id) is not None:
            offer = Toast(
                tr("Carrying on with your saved game."), tr("New game"), tap(_deal_afresh), anywhere=True
            )
            return Step(None, offer, Go(routes.game(entry.id), replace=True))
    return quick_play(world, rest)


SCREEN: Screen[None] = Screen(_open, lambda model, world: Page("StoryTime", None))
