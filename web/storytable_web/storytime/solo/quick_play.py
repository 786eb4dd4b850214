"""A game against the opponent of your rung, with nothing to choose first.

An address that ends in a number is one of the first deals, whose hands show before Python has started.
"""

from storytable.language import tr
from storytable_web.kit.runtime.screen import Page, Screen, Step, World
from storytable_web.storytime.routes import FIRST_DEALS, first_deal
from storytable_web.storytime.solo.games import start_ladder_game
from storytable_web.storytime.solo.storage import progress_in


def quick_play(world: World, rest: str) -> Step[None]:
    if first_deal(rest) in FIRST_DEALS:
        return Step(None, *start_ladder_game(world, 0, 0, int(rest), replace=True))
    progress = progress_in(world.store)
    return Step(None, *start_ladder_game(world, progress.rung, progress.dealt, world.seed, replace=True))


SCREEN: Screen[None] = Screen(quick_play, lambda model, world: Page(tr("Quick play"), None))
