"""From an ending, back to one of the run's turning points."""

import htpy as h
from htpy import Element, Node

from storytable.language import tr
from storytable.u import adventures as adv
from storytable_web.kit.runtime.screen import Dialog, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, menu
from storytable_web.kit.widgets.sentences import quoting
from storytable_web.u.adventures.parts import about_roll, authored
from storytable_web.u.adventures.scene.model import Opened, Playing
from storytable_web.u.adventures.scene.update_ending import go_back

_KINDS = {
    adv.Turn.DECISION: tr("A decision"),
    adv.Turn.GUESS: tr("An answer that you gave"),
    adv.Turn.SETBACK: tr("The roll that cost most"),
}


def offer(run: adv.Run) -> Node:
    return bool(adv.turning_points(run)) and button(
        tr("Go back to a turning point"),
        tap(dialogs.show, Opened.GO_BACK),
        "undo-2",
        detail=tr("And see what else could have happened"),
    )


def _point(run: adv.Run, point: adv.TurningPoint) -> Element:
    """Named only by what the players have already read and done."""
    page, symbol = run.pages[point.page], "message-circle" if point.turn is adv.Turn.GUESS else "signpost"
    words = authored(run.adventure, page.choice)
    if point.turn is adv.Turn.SETBACK and page.roll:
        tried = h.bdi[about_roll(run, page.roll, adv.roll_sentence(run, page.roll))]
        words, symbol = authored(run.adventure, page.roll.said) if page.roll.said else tried, "dices"
    where = " · ".join(
        filter(None, [_KINDS[point.turn], point.state.place, tr("page {number}", number=point.step)])
    )
    return button(
        words,
        tap(go_back, point.page),
        symbol,
        detail=quoting(where, run.adventure.language, point.state.place),
    )


def dialog(model: Playing) -> Dialog:
    points = [_point(model.run, each) for each in adv.turning_points(model.run)]
    body = [
        h.p[tr("Choose a moment to play again, with new dice. This ending’s tale is kept.")],
        menu(points),
        bool(model.saved.campaign)
        and h.p(class_="dim")[tr("Player Points are paid once for each adventure.")],
    ]
    return Dialog(tr("Go back to a turning point"), body, "go-back")
