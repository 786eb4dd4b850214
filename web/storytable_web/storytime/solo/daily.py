"""Today's deal. It leads straight to the hand until the first try is over, and then shows the result."""

import htpy as h

from storytable import storytime as st
from storytable.language import tr, trn
from storytable_web.kit.runtime.effects import After, Effect, Go, Put, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, tap
from storytable_web.kit.storage.deleted import recently_deleted
from storytable_web.kit.widgets.controls import button, column, link, note, row, top_bar
from storytable_web.storytime import routes
from storytable_web.storytime.solo import games
from storytable_web.storytime.solo.daily_result import record_panel, result_panel, welcome
from storytable_web.storytime.solo.storage import first_try_id, record_in
from storytable_web.storytime.starting import sit_down
from storytable_web.storytime.storage import GAMES

_DATE_CHECKED_EVERY = 60_000  # milliseconds


def _to_first_try(day: int, world: World) -> list[Effect]:
    """Nothing if there is none to go to: a deal that has been played in is never dealt again to count."""
    store, id, record = world.store, first_try_id(day), record_in(world.store)
    key, to_table = GAMES.key(id), Go(routes.game(id), replace=True)
    if saved := store.readable(GAMES, id):
        result = games.recorded(id, saved, world) if saved.game.over else None
        return [*filter(None, [result]), to_table]
    if store.text(key) is not None:
        return []
    for gone in recently_deleted(store):
        if gone.original == key and (text := store.latest_text(gone.key)):
            return [
                Put(key, text, gone.key),
                Toast(tr("Your first try counts, so here it is again.")),
                to_table,
            ]
    if record.tried(day):
        return []
    goal = trn("Score {n} point to make par.", "Score {n} points to make par.", st.daily_deal(day).par)
    return [Toast(f"{welcome(record, day)} {goal}"), *sit_down(games.daily_game(day, world), world, True, id)]


def _open(world: World, rest: str) -> Step[int]:
    """The model is the day on show."""
    day = world.today
    onward = [] if record_in(world.store).on(day) else _to_first_try(day, world)
    return Step(day, *onward) if onward else _watch_date(day, world)


@handler
def _watch_date(day: int, world: World) -> Step[int]:
    return Step(day, After(_DATE_CHECKED_EVERY, tap(_watch_date)) if day == world.today else None)


def _view(day: int, world: World) -> Page:
    record = record_in(world.store)
    result = record.on(day)
    lost = note(
        tr("Your first try at this deal is no longer on this device, so another is just for practice.")
    )
    actions = row(
        day != world.today and link(tr("A new deal is ready"), routes.DAILY, "calendar-days", look="primary"),
        button(tr("Practise this deal"), tap(games.practise, day), "rotate-cw"),
        link(tr("Quick play"), routes.QUICK, "zap"),
        look="centre",
    )
    panels = h.div(class_="solo-daily")[result_panel(result) if result else lost, record_panel(record, day)]
    return Page(tr("Today’s deal"), [top_bar(tr("Today’s deal")), column(panels, actions)])


SCREEN = Screen(_open, _view)
