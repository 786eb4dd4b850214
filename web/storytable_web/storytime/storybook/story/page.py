"""One story laid open: as a page of a book, and as the cards that it was played with."""

import htpy as h
from htpy import Element, Node

from storytable.words import counted
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets.controls import button, column, heading, icon, isolated, row
from storytable_web.storytime.cards import player_avatar, prose, segment_card
from storytable_web.storytime.storybook.scene import billing, scene
from storytable_web.storytime.storybook.storage import Kept
from storytable_web.storytime.storybook.story import update


def laid_open(kept: Kept, date: str, above: Node, before_cards: Node, after_cards: Node) -> Element:
    beside = h.div[before_cards, _cards(kept), after_cards]
    return column(above, h.div(class_="storybook-spread")[_page(kept, date), beside], look="wide")


@region
def _page(kept: Kept, date: str) -> Element:
    return h.article(class_="storybook-page sheet", aria_labelledby="title")[
        scene(kept.backdrop, kept.pictures[:4]),
        kept.favourite and h.span(class_="storybook-ribbon")[icon("heart")],
        row(
            button("Play the show", tap(update.play, False), "play", look="primary"),
            button("Read aloud", tap(update.play, True), "speech"),
            look="centre screen-only",
        ),
        h.header[
            heading(kept.name), billing(kept), h.p(class_="storybook-about")[date, " · ", isolated(kept.deck)]
        ],
        prose(kept.story),
        len(kept.players) > 1 and _credits(kept),
    ]


def _credits(kept: Kept) -> Element:
    told, seats = kept.told, kept.seats
    players = [
        h.li[
            player_avatar(player, seat),
            h.span(class_="words")[
                h.b[isolated(player.name)], " ", h.small[counted(seats.count(seat), "card")]
            ],
        ]
        for seat, player in enumerate(kept.players)
        if seat in seats
    ]
    points = f", for {counted(told.points, 'point')}" if told.points else ""
    finish: list[Node] = [isolated(kept.names[told.finisher]), f" finished it{points}."]
    if told.victim is not None and told.penalty:
        finish += [" ", isolated(kept.names[told.victim]), f" lost {counted(told.penalty, 'point')}."]
    if told.applauded:
        finish += [" ", isolated(kept.names[told.applauded.seat]), " won the applause."]
    return h.footer[h.ul(aria_label="Told by")[players], h.p(class_="dim")[finish]]


@region
def _cards(kept: Kept) -> Element:
    names = kept.names if len(kept.players) > 1 else ()
    return h.section(class_="storybook-cards")[
        h.h2["Who played what" if names else "The cards"],
        bool(names) and h.p(class_="dim")["Each card names who laid it, then who filled its blanks."],
        h.ol(class_="chain wrapped", lang=kept.story.language)[
            [h.li[segment_card(segment, names)] for segment in kept.story.segments]
        ],
    ]
