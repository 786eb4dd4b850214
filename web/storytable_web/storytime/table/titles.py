"""Title cards: the three to pick from, and the one that stays on the table."""

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable.language import tr
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets.controls import heading, icon, isolated
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.storytime import cards
from storytable_web.storytime.storage import progress
from storytable_web.storytime.table import update_story
from storytable_web.storytime.table.narration import why_picker


def choice(view: st.View) -> Element:
    def offer(at: int, card: st.TitleCard) -> Element:
        pick = tap(update_story.pick_plot, at)
        return h.button(id=pick.id, class_="title-card sheet", type="button", data_tap=pick.attribute)[
            cards.title_face(card, view.story.language)
        ]

    seat = view.plot_picker or 0
    asked: Node = (
        tr("Pick a story")
        if len(view.people) == 1
        else tr_html("{name}, pick a story", name=isolated(view.names[seat]))
    )
    return h.main(id="titles", class_="table-moment table-titles")[
        h.div(class_="table-picker")[
            cards.player_avatar(view.players[seat], seat),
            h.div[h.small[progress(view)], heading(asked)],
            h.p[why_picker(view)],
        ],
        h.div(class_="title-cards", role="group", aria_label=tr("Stories to pick from"), data_arrows=True)[
            [offer(at, card) for at, card in enumerate(view.plot_offers)]
        ],
    ]


def laid(story: st.Story, may_pick: bool) -> Node:
    """On the table until the story's first card is."""
    if not story.plot:
        return None
    if may_pick:
        other = tap(update_story.offer_plots)
        foot = h.small[icon("shuffle"), " ", tr("Change story")]
        card = h.button(id=other.id, class_="title-card sheet", type="button", data_tap=other.attribute)
    else:
        foot, card = None, h.div(class_="title-card sheet")
    return h.li(id="title-card")[card[cards.title_face(story.title_card, story.language, foot)]]


def ribbon(story: st.Story) -> Node:
    """Above a story that has begun. On a phone the title opens the story's paragraph instead."""
    if not (story.plot and story.segments):
        return None
    return h.p(id="plot", class_="table-plot", lang=story.language)[
        sticker(story.title_card.picture), isolated(story.plot)
    ]
