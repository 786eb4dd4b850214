"""The way to a day's par, one move at a time, for somebody whose first try is over."""

from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable.words import counted
from storytable_web.kit.runtime.effects import Announce, Go
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, tap
from storytable_web.kit.widgets.controls import button, column, icon, panel, row, top_bar
from storytable_web.storytime import cards, routes
from storytable_web.storytime.solo import games
from storytable_web.storytime.solo.storage import record_in
from storytable_web.storytime.solo.turning_point import move_picture
from storytable_web.storytime.storage import hidden_texts

_TITLE = "The way to par"


class WayModel(NamedTuple):
    day: int = 0
    steps: tuple[st.ParStep, ...] = ()
    at: int = 0


def _open(world: World, date: str) -> WayModel | Step[WayModel]:
    day = next((each.day for each in record_in(world.store).results if st.date_of(each.day) == date), None)
    if day is None:
        return Step(WayModel(), Go(routes.DAILY, replace=True))
    return WayModel(day, st.daily_deal(day).way_to_par(games.PLAYER, hidden_texts(world.store)))


@handler
def _turn(model: WayModel, world: World, by: int) -> Step[WayModel]:
    at = min(max(model.at + by, 0), len(model.steps) - 1)
    step = model.steps[at]
    said = f"Move {at + 1}. {_advice(step.move)} {step.reason} {' '.join(_what_follows(step))}"
    return Step(model._replace(at=at), Announce(said))


def _advice(move: st.Move) -> str:
    if isinstance(move, st.Play):
        return f"Play this {move.card.kind.label}."
    if isinstance(move, st.Beg):
        return f"Beg with this {move.card.kind.label}."
    return "Buy a card." if isinstance(move, st.Buy) else "Skip your turn."


def _what_follows(step: st.ParStep) -> list[str]:
    name = step.view.names[1]

    def said(event: st.Event) -> str | None:
        points, kind = counted(event.amount, "point"), event.card.kind.a_label if event.card else ""
        mine = {
            st.Deed.FINISHED: f"You score {points}.",
            st.Deed.TRADED: "None of your cards fits, so your oldest is traded for one that does.",
        }
        theirs = {
            st.Deed.PLAYED: f"{name} plays {kind}.",
            st.Deed.FINISHED: f"That finishes the story, and {name} scores {points}.",
            st.Deed.BOUGHT: f"{name} buys {counted(event.amount, 'card')}.",
            st.Deed.BEGGED: f"{name} begs.",
            st.Deed.SKIPPED: f"{name} skips.",
        }
        return (theirs if event.seat else mine).get(event.deed)

    return list(filter(None, map(said, step.events)))


def _hand(step: st.ParStep) -> Element:
    """Only a card's kind and blanks bear on the choice, so its words are left out."""
    chosen = step.move.card if isinstance(step.move, st.Play | st.Beg) else None
    held = [
        h.li(aria_current="true" if card == chosen else None)[
            icon(cards.SYMBOLS[card.kind]),
            card.kind.label,
            " ",
            bool(card.blanks) and h.small[counted(card.blanks, "blank")],
        ]
        for card in step.view.hand
    ]
    return h.ul(class_="solo-held", aria_label="Your hand")[held]


def _position(step: st.ParStep) -> Element:
    view, story = step.view, step.view.story
    number = len(view.finished) + 1
    title = f"Story {number} needs {story.need}" if story.segments else f"Story {number} has not begun"
    return panel(title, bool(story.segments) and cards.prose(story))


def _move(step: st.ParStep, day: int) -> Element:
    follows = _what_follows(step)
    words = h.div[h.p[step.reason], bool(follows) and [h.h3["What happens"], h.p[" ".join(follows)]]]
    return panel(
        _advice(step.move),
        h.div(class_="solo-step")[move_picture(step.move, step.view.story), words],
        _end(day, step.after) if step.after.over else [h.h3["Your hand"], _hand(step)],
    )


def _end(day: int, view: st.View) -> Element:
    score, par = view.scores[0], st.daily_deal(day).par
    verdict = "That is par!" if score == par else f"That is {score - par} better than par!"
    return h.div(id="par-end", class_="solo-next")[
        h.p(class_="solo-goal")[f"You end with {counted(score, 'point')}. {verdict}"],
        button("Try it yourself", tap(games.practise, day), "rotate-cw", look="primary"),
    ]


def _steps(model: WayModel) -> Node:
    step, count = model.steps[model.at], len(model.steps)
    (mine, theirs), par = step.view.scores, st.daily_deal(model.day).par
    return [
        row(
            button(
                "Previous", tap(_turn, -1), "chevron-left", blocked=not model.at, repeat=True, id="par-back"
            ),
            h.b[f"Move {model.at + 1} of {count}"],
            button(
                "Next",
                tap(_turn, 1),
                "chevron-right",
                look="primary",
                blocked=step.after.over,
                repeat=True,
                id="par-next",
            ),
            look="spread solo-pager",
        ),
        h.p(class_="solo-tally")[f"You {mine} · {step.view.names[1]} {theirs} · Par {par}"],
        h.div(id="par-step", class_="solo-daily solo-way")[_move(step, model.day), _position(step)],
    ]


def _view(model: WayModel, world: World) -> Page:
    return Page(_TITLE, [top_bar(_TITLE, routes.DAILY), column(bool(model.steps) and _steps(model))])


SCREEN = Screen(_open, _view)
