"""A finished story after its show: the applause, and then the whole of it."""

from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable.language import tr, trn
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.routes import Route
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets.controls import button, flag, heading, icon_button, isolated, link, row
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.kit.widgets.sentences import tr_html, trn_html
from storytable_web.storytime import cards
from storytable_web.storytime.solo import remarks
from storytable_web.storytime.table import update_story

PICTURES_SHOWN = 6


class InBook(NamedTuple):
    """A story's place in the storybook."""

    route: Route
    favourite: bool


def keepsakes(number: int, kept: InBook | None) -> Node:
    """Nothing for a story that has been deleted from the storybook."""
    heart = tap(update_story.heart, number)
    return kept and [
        icon_button("heart", tr("Favourite"), heart, look="table-heart", pressed=kept.favourite),
        link(tr("Share"), kept.route, "share-2"),
    ]


@region
def page(story: st.Story) -> Element:
    pictures = [sticker(fill.picture) for fill in story.fills if fill.picture][:PICTURES_SHOWN]
    return h.div(class_="table-page")[
        h.div(class_="table-billing")[
            bool(pictures) and h.div(class_="table-cast")[pictures],
            story.plot and h.b(dir="auto", lang=story.language)[story.plot],
        ],
        cards.prose(story),
    ]


def applause(story: st.Story, favourite: st.Place | None) -> Element:
    """Who played each card is left off, so that the vote is for the card."""

    def choice(place: st.Place) -> Element:
        message, card = tap(update_story.favour, place), story.played_at(place).card
        parts = story.segments[place.at].parts if place.blank is None else ()
        return h.button(
            id=message.id,
            class_=f"card {card.kind}",
            type="button",
            data_tap=message.attribute,
            aria_pressed=flag(place == favourite),
        )[cards.card_face(card.revealed, parts=parts, language=story.language)]

    choices = [choice(place) for place in story.card_places]
    return h.main(id="applause", class_="table-moment")[
        h.div(class_="table-cheer")[
            sticker("👏"),
            heading(tr("Which card was best?")),
            h.p[
                tr(
                    "Hands up for each, then pick the favourite. Its player gets {points} points.",
                    points=st.APPLAUSE_POINTS,
                )
            ],
        ],
        h.div(class_="table-ballot", data_arrows=True)[choices],
        row(
            icon_button("rotate-ccw", tr("Replay the show"), tap(update_story.replay)),
            button(tr("No favourite"), tap(update_story.applaud, None), id="pass-applause", guarded=True),
            favourite
            and button(
                tr("Applaud it"),
                tap(update_story.applaud, favourite),
                look="primary",
                id=update_story.APPLAUD,
            ),
            look="centre table-onward",
        ),
    ]


def _scored(points: int, unit: st.Unit) -> Node:
    if not points:
        return tr_html("<b>+0 points</b> it had no Fillers")
    if unit is st.Unit.SEGMENT:
        return trn_html(
            "<b>+{n} point</b> one for each Segment", "<b>+{n} points</b> one for each Segment", points
        )
    return trn_html("<b>+{n} point</b> one for each Filler", "<b>+{n} points</b> one for each Filler", points)


def _penalised(victim: st.Player, points: int) -> Node:
    if victim.you:
        return trn(
            "Revenge! You lost {n} point for its Fillers.",
            "Revenge! You lost {n} points for its Fillers.",
            points,
        )
    return trn_html(
        "Revenge! {name} lost {n} point for its Fillers.",
        "Revenge! {name} lost {n} points for its Fillers.",
        points,
        name=isolated(victim.name),
    )


def _applauded(player: st.Player) -> Node:
    points = st.APPLAUSE_POINTS
    if player.you:
        return tr_html("<b>+{points} points</b> to you for the best card", points=points)
    return tr_html(
        "<b>+{points} points</b> to {name} for the best card", points=points, name=isolated(player.name)
    )


def _earned(view: st.View, told: st.FinishedStory) -> Node:
    if not (unit := view.scoring.earned_by):
        return h.p[tr("No points on Opposite Day, but finished stories break a tie.")]
    lines = [_scored(told.points, unit)]
    if told.victim is not None and told.penalty:
        lines.append(_penalised(view.players[told.victim], told.penalty))
    if won := told.applauded:
        lines.append(_applauded(view.players[won.seat]))
    return [h.p[line] for line in lines]


def whole_story(view: st.View, number: int, kept: InBook | None) -> Element:
    told = view.finished[number]
    finisher = view.players[told.finisher]
    cheer = (
        tr("You finished the story!")
        if finisher.you
        else tr_html("{name} finished the story!", name=isolated(finisher.name))
    )
    onward = tr("See who won") if view.over else tr("Next story")
    return h.main(id="moment", class_="table-moment")[
        h.div(class_="table-cheer")[
            cards.player_avatar(finisher, told.finisher),
            heading(cheer),
            h.div(class_="table-earned")[_earned(view, told)],
        ],
        remarks.on_story(view, number),
        h.section(class_="sheet table-sheet", tabindex="0", aria_label=tr("The whole story"))[
            page(told.story)
        ],
        row(
            icon_button("rotate-ccw", tr("Replay the show"), tap(update_story.replay)),
            keepsakes(number, kept),
            button(onward, tap(update_story.onward), "arrow-right", look="primary big"),
            look="centre table-onward",
        ),
    ]
