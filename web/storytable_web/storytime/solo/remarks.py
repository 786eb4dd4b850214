"""What a ladder opponent says, and when."""

import htpy as h
from htpy import Element

from storytable import storytime as st
from storytable.language import tr, trn
from storytable_web.kit.widgets.controls import icon, unseen
from storytable_web.kit.widgets.pictures import sticker


def _opponent(view: st.View) -> st.Opponent | None:
    return st.opponent_of(view.players[1]) if view.people == (0,) and view.players[1].level else None


def _said(opponent: st.Opponent, line: str) -> Element:
    return h.p(id="remark", class_="solo-remark")[
        sticker(opponent.picture), h.span[unseen([tr("{name} says:", name=opponent.name), " "]), line]
    ]


def greeting(view: st.View, par: int | None) -> Element | None:
    if par and view.turn == 1:
        goal = trn("Par is {n}: can you score {n} point?", "Par is {n}: can you score {n} points?", par)
        return h.p(id="par", class_="solo-goal")[icon("flag"), " ", goal]
    opponent = _opponent(view)
    return _said(opponent, opponent.lines.hello) if opponent and view.turn == 1 else None


def on_story(view: st.View, number: int) -> Element | None:
    """Each line is said once in a game, at the first story that its side finishes."""
    opponent, finisher = _opponent(view), view.finished[number].finisher
    if not opponent or any(told.finisher == finisher for told in view.finished[:number]):
        return None
    return _said(opponent, opponent.lines.concedes if finisher == 0 else opponent.lines.scores)


def farewell(view: st.View) -> Element | None:
    if not (opponent := _opponent(view)):
        return None
    lines = opponent.lines
    return _said(
        opponent, lines.ties if len(view.winners) > 1 else lines.loses if 0 in view.winners else lines.wins
    )
