"""The table, put together. Until the game is over, its parts are given only the `Tabletop` or its view."""

import htpy as h
from htpy import Node

from storytable_web.kit.runtime.screen import Dialog, Page, Screen, World, tap
from storytable_web.kit.widgets.pictures import backdrop
from storytable_web.storytime import routes, show
from storytable_web.storytime.aloud import mute_button
from storytable_web.storytime.storybook import routes as storybook
from storytable_web.storytime.storybook.add_story import find_kept
from storytable_web.storytime.table import board, finished, hand, menu, titles, top, update, write_in
from storytable_web.storytime.table.ending import ending
from storytable_web.storytime.table.finished import InBook
from storytable_web.storytime.table.model import Menu, Moment, TableModel, Tabletop, Writing
from storytable_web.storytime.table.prompt import prompt
from storytable_web.storytime.table.tips import tip_for


def _in_book(model: TableModel, number: int, world: World) -> InBook | None:
    found = find_kept(model.id, model.table.view.finished[number], number, world.store)
    if not found:
        return None
    id, kept = found
    return InBook(storybook.leading_back(storybook.story(id), routes.game(model.id)), kept.favourite)


def _all_in_book(model: TableModel, count: int, world: World) -> list[InBook | None]:
    return [_in_book(model, number, world) for number in range(count)]


def _main(model: TableModel, table: Tabletop, world: World) -> Node:
    view, number = table.view, table.story_number
    match table.phase:
        case Moment.APPLAUSE:
            return finished.applause(view.finished[number].story, table.pick.favourite)
        case Moment.FINISHED:
            return finished.whole_story(view, number, _in_book(model, number, world))
        case Moment.OVER:
            return ending(view, model.id, model.saved, _all_in_book(model, number, world), world)
        case Moment.TITLE:
            return titles.choice(view)
        case Moment.CURTAIN:
            near: Node = hand.curtain(view)
        case Moment.TURN:
            near = [prompt(table, tip_for(model, world.settings)), hand.near_side(table)]
    escape = tap(update.put_back).attribute
    return h.main(id="table", class_="table", data_escape=escape)[
        titles.ribbon(view.story), board.story(table, model.speaking, model.may_change_plot), near
    ]


def _dialog(model: TableModel, table: Tabletop, world: World) -> Dialog | None:
    if model.dialog is Menu.STORIES:
        return menu.stories(table.view, _all_in_book(model, table.story_number, world))
    if isinstance(model.dialog, Writing):
        return write_in.dialog(model, table, model.dialog)
    return menu.dialog(model.dialog, table, world) if model.dialog else None


def _view(model: TableModel, world: World) -> Page:
    table = model.table
    if model.show:
        body: Node = show.page(model.show, top=[top.seats(table), mute_button(world.sounds)])
    else:
        bar = top.top(table, bool(model.undo), model.speaking is not None, world.sounds)
        body = [bar, _main(model, table, world)]
    scenery = h.div(id="scenery", class_="table-scenery", data_awake=table.phase is not Moment.OVER)[
        backdrop(model.backdrop, dim=True)
    ]
    return Page(
        "StoryTime", [scenery, body], _dialog(model, table, world), model.saved.game.deck.cover.colours
    )


SCREEN = Screen(update.open, _view, update.resume)
