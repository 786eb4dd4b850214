"""The table, put together."""

import htpy as h

from storytable_web.kit.screen import Page, Screen, Step, World
from storytable_web.storytime.storage import GAMES
from storytable_web.storytime.table import board, managing, results, turn
from storytable_web.storytime.table.dialogs import open_dialog
from storytable_web.storytime.table.flow import paced, show_latest
from storytable_web.storytime.table.hand import near_side
from storytable_web.storytime.table.model import Model


def _open(world: World, id: str) -> Step[Model]:
    table = world.store.need(GAMES, id)
    model = Model(id, table, known=(0,) * len(table.game.players))
    return paced(model, world, *show_latest(model))


def _view(model: Model, world: World) -> Page:
    if told := model.moment:
        main = results.moment(model, told)
    elif model.game.over:
        main = results.ending(model, world)
    else:
        main = h.main(id="table", class_="table", data_escape="put-back")[
            board.story(model), near_side(model, world)
        ]
    awake = not model.game.over and h.div(hidden=True, data_awake=True)
    return Page("StoryTime", [board.top(model), main, awake, open_dialog(model, world)])


TABLE = Screen(_open, _view)
for _name, _handler in (*turn.HANDLERS.items(), *managing.HANDLERS.items()):
    TABLE.on(_name)(_handler)
