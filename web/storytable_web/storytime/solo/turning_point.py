"""After a loss: the move that mattered most, beside the better one."""

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable.language import tr
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.widgets.controls import icon, panel
from storytable_web.storytime import cards
from storytable_web.storytime.rule_words import needs

_TITLE = tr("The move that mattered")


def _deed(move: st.Move) -> tuple[str, str]:
    """As it was done, and as advice."""
    if isinstance(move, st.Play):
        return tr("You played this"), tr("Better: play this")
    if isinstance(move, st.Beg):
        return tr("You begged with this"), tr("Better: Beg with this")
    return (
        (tr("You bought a card"), tr("Better: Buy"))
        if isinstance(move, st.Buy)
        else (tr("You skipped"), tr("Better: Skip"))
    )


def move_picture(move: st.Move, story: st.Story) -> Element:
    if isinstance(move, st.Play | st.Beg):
        face = cards.card_face(move.card, parts=story.parts_for(move.card), language=story.language)
        return h.div(class_=f"card {move.card.kind}")[face]
    return h.div(class_="solo-no-card")[icon("coins" if isinstance(move, st.Buy) else "skip-forward")]


def _drawn(point: st.TurningPoint) -> Element:
    view, story = point.view, point.view.story
    number = len(view.finished) + 1
    if story.segments:
        before: Node = [
            h.p(class_="dim")[tr("Story {number}", number=number), " · ", needs(story.need)],
            cards.prose(story),
        ]
    else:
        before = h.p(class_="dim")[tr("Story {number} had not begun.", number=number)]
    cost = tr("The story was taken on the very next turn.") if point.handed_over else ""
    moves = h.div(class_="solo-moves")[
        h.section[h.h3[_deed(point.played)[0]], move_picture(point.played, story), cost and h.p[cost]],
        h.section(class_="better")[
            h.h3[icon("lightbulb"), " ", _deed(point.better.move)[1]],
            move_picture(point.better.move, story),
            h.p[point.better.reason],
        ],
    ]
    return panel(_TITLE, before, moves, look="solo-review", id="review")


@memo
def review(game: st.Game) -> Element | None:
    """Only where one person played, and lost."""
    if len(game.people) != 1 or game.people[0] in game.winners:
        return None
    if point := st.turning_point(game, game.people[0]):
        return _drawn(point)
    # Other games may have had a slip that cannot be found, because they cannot be played back.
    if game.ending is not st.Ending.TARGET or game.dealt_to or not st.opponent_of(game.players[1]):
        return None
    blameless = h.p[tr("There wasn’t one: the expert finds no clear slip in your game. Blame the cards.")]
    return panel(_TITLE, blameless, look="solo-review", id="review")
