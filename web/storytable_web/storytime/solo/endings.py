"""What comes next at the end of a ladder game or a daily deal."""

import htpy as h
from htpy import Node

from storytable import storytime as st
from storytable.language import tr, trc
from storytable.storytime.solo.ladder import rung_won
from storytable_web.kit.runtime.routes import HOME
from storytable_web.kit.runtime.screen import World, tap
from storytable_web.kit.widgets.controls import button, link, note, row
from storytable_web.storytime import routes
from storytable_web.storytime.solo import games
from storytable_web.storytime.solo.daily_result import nearness, record_panel, result_panel
from storytable_web.storytime.solo.ladder import portrait
from storytable_web.storytime.solo.storage import TOP, Progress, is_first_try, par_of, progress_in, record_in
from storytable_web.storytime.storage import SavedGame


def _news(game: st.Game, rung: int, progress: Progress) -> str:
    if rung_won(game) is not None:
        if rung == TOP:
            return tr("You have beaten the expert. That is the top of the ladder!")
        above = st.LADDER[rung + 1]
        return tr("Next on the ladder: {name}.", name=above.name) + " " + above.style
    if game.winners == (0,):
        return tr("Only a game that you play through to its last story can move you up.")
    if rung == progress.beaten < TOP:
        return games.way_up_to(rung + 1)
    return ""


def _after_ladder_game(game: st.Game, rung: int, progress: Progress, others: Node) -> Node:
    moves_up = rung_won(game) is not None and rung < TOP
    rungs = h.a(class_="solo-rungs", href=f"#{routes.LADDER}")[
        h.span[[portrait(each, progress) for each in range(len(st.LADDER))]],
        tr("Opponents: {beaten} of {count} beaten", beaten=progress.beaten, count=len(st.LADDER)),
    ]
    news = _news(game, rung, progress)
    actions = row(
        moves_up
        and button(
            trc("opponent", "Play {name}", name=st.LADDER[rung + 1].name),
            tap(games.play, rung + 1),
            "play",
            look="primary big",
        ),
        button(
            tr("Rematch"),
            tap(games.play, rung),
            "rotate-cw",
            look="" if moves_up else "primary big",
            id="do-rematch",
        ),
        others,
        look="centre",
    )
    return h.div(class_="solo-next")[news and h.p[news], actions, rungs]


def _after_practice(saved: SavedGame) -> Node:
    par = par_of(saved)
    near = par and nearness(saved.game.scores[0], par)
    return note([near, " ", tr("That was practice. Only the first try goes in your record.")])


def _after_daily_deal(day: int, saved: SavedGame, first_try: bool, world: World) -> Node:
    record = record_in(world.store)
    result = record.on(day)
    return [
        not first_try and _after_practice(saved),
        result and h.div(class_="solo-daily")[result_panel(result), record_panel(record, day)],
        row(
            day != world.today and link(tr("Today’s deal"), routes.DAILY, "calendar-days"),
            link(tr("Quick play"), routes.QUICK, "zap"),
            button(tr("Practise this deal"), tap(games.practise, day), "rotate-cw"),
            link(tr("Home"), HOME, "house"),
            look="centre",
        ),
    ]


def what_next(id: str, saved: SavedGame, world: World, others: Node) -> Node:
    """Nothing for any other game. `others` are the buttons that every ending has beside Rematch."""
    if saved.day is not None:
        return _after_daily_deal(saved.day, saved, is_first_try(id, saved), world)
    if saved.ladder and (opponent := st.opponent_of(saved.game.players_as_dealt[1])):
        return _after_ladder_game(saved.game, st.LADDER.index(opponent), progress_in(world.store), others)
    return None
