"""The lines between the story and the hand: what just happened, what a Filler would say, and what to do."""

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable.language import tr
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets.controls import button, heading, icon, icon_button, isolated
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.kit.widgets.settings_form import setting
from storytable_web.storytime import cards
from storytable_web.storytime.solo import remarks
from storytable_web.storytime.table import update
from storytable_web.storytime.table.model import Tabletop
from storytable_web.storytime.table.narration import deed, stakes
from storytable_web.storytime.table.tips import Tip

NEWS_SHOWN = 3
PREVIEWS_SHOWN = 2


def _title(table: Tabletop) -> Node:
    view, targets = table.view, table.targets
    name, alone = isolated(view.names[view.current]), len(view.people) == 1
    if table.computer:
        return tr_html("{name} is thinking…", name=name)
    match table.pick.hint:
        case st.Beg():
            return tr("Your turn: try Beg.") if alone else tr_html("{name}, try Beg.", name=name)
        case st.Buy():
            return tr("Your turn: try Buy.") if alone else tr_html("{name}, try Buy.", name=name)
        case st.Skip():
            return tr("Your turn: try Skip.") if alone else tr_html("{name}, try Skip.", name=name)
    if table.pick.begging:
        return (
            tr("Your turn: tap the card to give up.")
            if alone
            else tr_html("{name}, tap the card to give up.", name=name)
        )
    if targets and targets[0].blank is None:
        return (
            tr("Your turn: tap where it goes.") if alone else tr_html("{name}, tap where it goes.", name=name)
        )
    if targets:
        return (
            tr("Your turn: tap a blank to fill it.")
            if alone
            else tr_html("{name}, tap a blank to fill it.", name=name)
        )
    if view.can_play or table.face_down:
        return tr("Your turn: pick a card.") if alone else tr_html("{name}, pick a card.", name=name)
    return tr("Your turn: nothing fits.") if alone else tr_html("{name}, nothing fits.", name=name)


@region
def _tip(text: str) -> Element:
    return h.div(id="tip", class_="table-advice", role="note")[
        icon("graduation-cap"),
        h.p[text],
        button(tr("No tips"), tap(setting, False, "tips"), look="quiet", id="no-tips", guarded=True),
        icon_button("x", tr("Close this tip"), tap(update.close_tip), look="quiet", guarded=True),
    ]


def _previews(table: Tabletop) -> list[Element]:
    """The sentences that the chosen Filler would make."""
    card, hint = table.card, table.pick.hint
    if not card or card.write_in or card.kind is not st.Kind.FILLER:
        return []
    places = [hint.place] if isinstance(hint, st.Play) and hint.place else table.targets[:PREVIEWS_SHOWN]
    story = table.view.story
    made = [story.with_card(card, place, table.view.current).segments[place.at] for place in places]
    return [
        h.p(class_="table-preview", dir="auto", lang=story.language)[cards.sentence(segment)]
        for segment in made
    ]


def _news(table: Tabletop) -> Node:
    """Somebody who has come through the curtain has read it there."""
    view = table.view
    events = () if table.secret_hands and table.acting else view.news[-NEWS_SHOWN:]
    return h.p(class_="table-news")[[[deed(view, each), ". "] for each in events]]


def prompt(table: Tabletop, tip: Tip | None) -> Element:
    pick, previews, begun = table.pick, _previews(table), bool(table.view.story.segments)
    advice = (
        pick.advice
        and h.p(id="advice", class_="table-advice")[icon("lightbulb" if pick.hint else "info"), pick.advice]
    )
    own = table.to_write_on and button(
        tr("Draw or write your own"), tap(update.write_own), "pencil", look="table-own"
    )
    return h.div(id="prompt", class_="table-prompt")[
        previews or remarks.greeting(table.view, table.par) or _news(table),
        h.div(class_="table-asked")[
            h.div[heading(_title(table)), " ", begun and h.p(class_="table-stakes")[stakes(table.view)]], own
        ],
        advice or (tip and not previews and _tip(tip.text)),
    ]
