"""The way to a day's par, one move at a time, for somebody whose first try is over."""

from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable.language import tr, trn
from storytable_web.kit.runtime.effects import Announce, Go
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, tap
from storytable_web.kit.widgets.controls import button, column, icon, panel, row, top_bar
from storytable_web.storytime import cards, routes
from storytable_web.storytime.rule_words import needs
from storytable_web.storytime.solo import games
from storytable_web.storytime.solo.storage import record_in
from storytable_web.storytime.solo.turning_point import move_picture
from storytable_web.storytime.storage import hidden_texts

_TITLE = tr("The way to par")


class WayModel(NamedTuple):
    day: int = 0
    steps: tuple[st.ParStep, ...] = ()
    at: int = 0


def _open(world: World, date: str) -> WayModel | Step[WayModel]:
    day = next((each.day for each in record_in(world.store).results if st.date_of(each.day) == date), None)
    if day is None:
        return Step(WayModel(), Go(routes.DAILY, replace=True))
    return WayModel(day, games.deal_on(day).way_to_par(games.PLAYER, hidden_texts(world.store)))


@handler
def _turn(model: WayModel, world: World, by: int) -> Step[WayModel]:
    at = min(max(model.at + by, 0), len(model.steps) - 1)
    step = model.steps[at]
    said = " ".join(
        [tr("Move {number}.", number=at + 1), _advice(step.move), step.reason, *_what_follows(step)]
    )
    return Step(model._replace(at=at), Announce(said))


_PLAY = {
    st.Kind.STAGE: tr("Play this Stage."),
    st.Kind.BRIDGE: tr("Play this Bridge."),
    st.Kind.END: tr("Play this End."),
    st.Kind.FILLER: tr("Play this Filler."),
}
_BEG = {
    st.Kind.STAGE: tr("Beg with this Stage."),
    st.Kind.BRIDGE: tr("Beg with this Bridge."),
    st.Kind.END: tr("Beg with this End."),
    st.Kind.FILLER: tr("Beg with this Filler."),
}


def _advice(move: st.Move) -> str:
    if isinstance(move, st.Play | st.Beg):
        return (_PLAY if isinstance(move, st.Play) else _BEG)[move.card.kind]
    return tr("Buy a card.") if isinstance(move, st.Buy) else tr("Skip your turn.")


def _my_deed(event: st.Event) -> str:
    if event.deed is st.Deed.FINISHED:
        return trn("You score {n} point.", "You score {n} points.", event.amount)
    if event.deed is st.Deed.TRADED:
        return tr("None of your cards fits, so your oldest is traded for one that does.")
    return ""


def _their_deed(event: st.Event, name: str) -> str:
    match event.deed, event.card and event.card.kind:
        case st.Deed.PLAYED, st.Kind.STAGE:
            return tr("{name} plays a Stage.", name=name)
        case st.Deed.PLAYED, st.Kind.BRIDGE:
            return tr("{name} plays a Bridge.", name=name)
        case st.Deed.PLAYED, st.Kind.END:
            return tr("{name} plays an End.", name=name)
        case st.Deed.PLAYED, _:
            return tr("{name} plays a Filler.", name=name)
        case st.Deed.FINISHED, _:
            return trn(
                "That finishes the story, and {name} scores {n} point.",
                "That finishes the story, and {name} scores {n} points.",
                event.amount,
                name=name,
            )
        case st.Deed.BOUGHT, _:
            return trn("{name} buys {n} card.", "{name} buys {n} cards.", event.amount, name=name)
        case st.Deed.BEGGED, _:
            return tr("{name} begs.", name=name)
        case st.Deed.SKIPPED, _:
            return tr("{name} skips.", name=name)
    return ""


def _what_follows(step: st.ParStep) -> list[str]:
    said = [
        _their_deed(event, step.view.names[1]) if event.seat else _my_deed(event) for event in step.events
    ]
    return list(filter(None, said))


def _hand(step: st.ParStep) -> Element:
    """Only a card's kind and blanks bear on the choice, so its words are left out."""
    chosen = step.move.card if isinstance(step.move, st.Play | st.Beg) else None
    held = [
        h.li(aria_current="true" if card == chosen else None)[
            icon(cards.SYMBOLS[card.kind]),
            card.kind.label,
            " ",
            bool(card.blanks) and h.small[trn("{n} blank", "{n} blanks", card.blanks)],
        ]
        for card in step.view.hand
    ]
    return h.ul(class_="solo-held", aria_label=tr("Your hand"))[held]


def _position(step: st.ParStep) -> Element:
    view, story = step.view, step.view.story
    number = len(view.finished) + 1
    if not story.segments:
        return panel(tr("Story {number} has not begun", number=number))
    return panel(
        tr("Story {number}", number=number), h.p(class_="dim")[needs(story.need)], cards.prose(story)
    )


def _move(step: st.ParStep, day: int) -> Element:
    follows = _what_follows(step)
    words = h.div[h.p[step.reason], bool(follows) and [h.h3[tr("What happens")], h.p[" ".join(follows)]]]
    return panel(
        _advice(step.move),
        h.div(class_="solo-step")[move_picture(step.move, step.view.story), words],
        _end(day, step.after) if step.after.over else [h.h3[tr("Your hand")], _hand(step)],
    )


def _end(day: int, view: st.View) -> Element:
    score, par = view.scores[0], st.daily_deal(day).par
    total = trn("You end with {n} point.", "You end with {n} points.", score)
    verdict = (
        tr("That is par!") if score == par else tr("That is {points} better than par!", points=score - par)
    )
    return h.div(id="par-end", class_="solo-next")[
        h.p(class_="solo-goal")[total, " ", verdict],
        button(tr("Try it yourself"), tap(games.practise, day), "rotate-cw", look="primary"),
    ]


def _steps(model: WayModel) -> Node:
    step, count = model.steps[model.at], len(model.steps)
    scores = [f"{name} {score}" for name, score in zip(step.view.names, step.view.scores, strict=True)]
    par = st.daily_deal(model.day).par
    return [
        row(
            button(
                tr("Previous"),
                tap(_turn, -1),
                "chevron-left",
                blocked=not model.at,
                repeat=True,
                id="par-back",
            ),
            h.b[tr("Move {number} of {count}", number=model.at + 1, count=count)],
            button(
                tr("Next"),
                tap(_turn, 1),
                "chevron-right",
                look="primary",
                blocked=step.after.over,
                repeat=True,
                id="par-next",
            ),
            look="spread solo-pager",
        ),
        h.p(class_="solo-tally")[" · ".join([*scores, tr("Par {par}", par=par)])],
        h.div(id="par-step", class_="solo-daily solo-way")[_move(step, model.day), _position(step)],
    ]


def _view(model: WayModel, world: World) -> Page:
    return Page(_TITLE, [top_bar(_TITLE, routes.DAILY), column(bool(model.steps) and _steps(model))])


SCREEN = Screen(_open, _view)
