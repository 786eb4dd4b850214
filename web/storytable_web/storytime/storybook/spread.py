"""One story laid open: as a page of a book, and as the cards that it was played with."""

from functools import lru_cache

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from storytable.words import counted
from storytable_web.kit.widgets import avatar, heading, icon, isolated
from storytable_web.storytime.cards import prose, segment_card
from storytable_web.storytime.storybook.storage import Kept

ORNAMENT = Markup(
    h.div(class_="storybook-ornament", aria_hidden="true")[
        h.i(class_="stage"), h.i(class_="bridge"), h.i(class_="end")
    ]
)


def card_id(at: int) -> str:
    return f"storybook-card-{at}"


@lru_cache(maxsize=8)
def _head(kept: Kept, date: str) -> Markup:
    about = h.p(class_="storybook-about")[date, " · ", isolated(kept.deck)]
    return Markup(h.header[ORNAMENT, heading(kept.name), about])


@lru_cache(maxsize=8)
def _credits(kept: Kept) -> Markup:
    told, story = kept.told, kept.story
    seats = [*[segment.seat for segment in story.segments], *[fill.seat for fill in story.fills]]
    players = [
        h.li[
            avatar(player.name, seat, "bot" if player.level else ""),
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
    return Markup(h.footer[h.ul(aria_label="Told by")[players], h.p(class_="dim")[finish]])


def page(kept: Kept, date: str, speaking: int) -> Element:
    ribbon = kept.favourite and h.span(class_="storybook-ribbon")[icon("heart")]
    return h.article(class_="storybook-page sheet", aria_labelledby="title")[
        ribbon, _head(kept, date), prose(kept.story, speaking), _credits(kept)
    ]


@lru_cache(maxsize=8)
def cards(kept: Kept, speaking: int) -> Markup:
    laid = [
        h.li(id=card_id(at), class_="speaking" if at == speaking else None)[segment_card(segment, kept.names)]
        for at, segment in enumerate(kept.story.segments)
    ]
    return Markup(
        h.section(class_="storybook-cards")[
            h.h2["Who played what"],
            h.p(class_="dim")["Each card names who laid it, then who filled its blanks."],
            h.ol(class_="chain wrapped")[laid],
        ]
    )
