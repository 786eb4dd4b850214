"""The lines between the story and the hand: what just happened, what a Filler would say, and what to do."""

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets.controls import button, heading, icon, icon_button, isolated
from storytable_web.kit.widgets.settings_form import setting
from storytable_web.storytime import cards
from storytable_web.storytime.solo import remarks
from storytable_web.storytime.table import update
from storytable_web.storytime.table.model import Tabletop
from storytable_web.storytime.table.narration import deed, stakes
from storytable_web.storytime.table.tips import Tip

NEWS_SHOWN = 3
PREVIEWS_SHOWN = 2


def _asked(table: Tabletop) -> str:
    match table.pick.hint:
        case st.Beg():
            return "try Beg"
        case st.Buy():
            return "try Buy"
        case st.Skip():
            return "try Skip"
    if table.pick.begging:
        return "tap the card to give up"
    if targets := table.targets:
        return "tap where it goes" if targets[0].blank is None else "tap a blank to fill it"
    return "pick a card" if table.view.can_play or table.face_down else "nothing fits"


def _title(table: Tabletop) -> Node:
    view = table.view
    name = isolated(view.players[view.current].name)
    if table.computer:
        return [name, " is thinking…"]
    return ["Your turn: " if len(view.people) == 1 else [name, ", "], _asked(table), "."]


@region
def _tip(text: str) -> Element:
    return h.div(id="tip", class_="table-advice", role="note")[
        icon("graduation-cap"),
        h.p[text],
        button("No tips", tap(setting, False, "tips"), look="quiet", id="no-tips", guarded=True),
        icon_button("x", "Close this tip", tap(update.close_tip), look="quiet", guarded=True),
    ]


def _previews(table: Tabletop) -> list[Element]:
    """The sentences that the chosen Filler would make."""
    card, hint = table.card, table.pick.hint
    if not card or card.write_in or card.kind is not st.Kind.FILLER:
        return []
    places = [hint.place] if isinstance(hint, st.Play) and hint.place else table.targets[:PREVIEWS_SHOWN]
    story = table.view.story
    made = [story.with_card(card, place, table.view.current).segments[place.at] for place in places]
    return [h.p(class_="table-preview", dir="auto")[cards.sentence(segment)] for segment in made]


def _news(table: Tabletop) -> Node:
    """Somebody who has come through the curtain has read it there."""
    view = table.view
    events = () if table.secret_hands and table.acting else view.news[-NEWS_SHOWN:]
    return h.p(class_="table-news")[
        [[isolated(view.players[each.seat].name), f" {deed(each)}. "] for each in events]
    ]


def prompt(table: Tabletop, tip: Tip | None) -> Element:
    pick, previews, begun = table.pick, _previews(table), bool(table.view.story.segments)
    advice = (
        pick.advice
        and h.p(id="advice", class_="table-advice")[icon("lightbulb" if pick.hint else "info"), pick.advice]
    )
    own = table.to_write_on and button(
        "Draw or write your own", tap(update.write_own), "pencil", look="table-own"
    )
    return h.div(id="prompt", class_="table-prompt")[
        previews or remarks.greeting(table.view, table.par) or _news(table),
        h.div(class_="table-asked")[
            h.div[heading(_title(table)), " ", begun and h.p(class_="table-stakes")[stakes(table.view)]], own
        ],
        advice or (tip and not previews and _tip(tip.text)),
    ]
