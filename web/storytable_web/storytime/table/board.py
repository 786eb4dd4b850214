"""The story on the table, with the places where a card can go."""

from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable.language import tr
from storytable.storytime import Kind, Place
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets.controls import icon
from storytable_web.storytime import cards
from storytable_web.storytime.aloud import spoken
from storytable_web.storytime.table import titles, update
from storytable_web.storytime.table.changes import FILLER_IN_FLIGHT
from storytable_web.storytime.table.model import Tabletop, laid_id

MOST_SIZED = 18  # table.css fits up to this many cards to the space


class Spot(NamedTuple):
    place: Place
    hinted: bool


def _button(target: Spot, look: str, name: str, *children: Node) -> Element:
    message = tap(update.place, target.place)
    return h.button(
        id=message.id,
        class_=f"{look} target hinted" if target.hinted else f"{look} target",
        type="button",
        data_tap=message.attribute,
        data_drop=True,
        aria_label=tr("{name} (hinted)", name=name) if target.hinted else name,
    )[children, target.hinted and icon("lightbulb")]


@region
def _slot(id: str, target: Spot | None, takes: str, symbol: str, name: str) -> Element:
    if target:
        here = _button(target, "table-slot", name, icon("plus"), h.span[tr("Play here")])
        return h.li(id=id, class_="table-end open")[here]
    return h.li(id=id, class_="table-end")[h.div(class_="table-slot")[icon(symbol), h.span[takes]]]


@region
def _laid(
    id: str,
    segment: st.Segment,
    names: tuple[str, ...],
    look: str,
    targets: tuple[Spot, ...],
    filled: int | None,
    language: str,
) -> Element:
    """`filled` is the blank that the last move filled. Its card is there only to be flown in."""

    def blank(number: int) -> Element:
        target = next(target for target in targets if target.place.blank == number)
        text = spoken(segment.text, language)
        if len(segment.fills) == 1:
            return _button(target, "blank", tr("Fill the blank in: {text}", text=text))
        return _button(target, "blank", tr("Fill blank {number} in: {text}", number=number + 1, text=text))

    words = cards.words(segment.parts, blank) if targets else cards.words(segment.parts)
    fill = None if filled is None else segment.fills[filled]
    card = fill and (cards.card_back() if fill.face_down else cards.loose_card(fill.as_played.revealed))
    return h.li(id=id, class_=look or None, data_stays_in_view=True)[
        cards.draw_segment(segment, names, words, language),
        card and h.div(id=FILLER_IN_FLIGHT, class_="table-flier", aria_hidden="true")[card],
    ]


@region
def _story(
    story: st.Story,
    names: tuple[str, ...],
    targets: tuple[Spot, ...],
    latest: Place | None,
    speaking: int | None,
    bridges_fit: bool,
    may_pick: bool,
) -> Element:
    gaps = {target.place.at: target for target in targets if target.place.blank is None}
    last, links = len(story.segments), list[Node]()
    if not last:
        links.append(titles.laid(story, may_pick))
        links.append(
            _slot(
                "slot-first",
                gaps.get(0),
                tr("Stage, Bridge or End"),
                "book-open",
                tr("Play here: begin the story"),
            )
        )
    elif story.need.stage:
        takes = tr("Stage or Bridge") if bridges_fit else Kind.STAGE.label
        links.append(
            _slot(
                "slot-before",
                gaps.get(0),
                takes,
                cards.SYMBOLS[Kind.STAGE],
                tr("Play here: before the first card"),
            )
        )
    for at, segment in enumerate(story.segments):
        if at and at in gaps:
            name = tr("Play here: between cards {one} and {other}", one=at, other=at + 1)
            links.append(h.li(class_="table-gap")[_button(gaps[at], "table-slot", name, icon("plus"))])
        blanks = () if gaps else tuple([target for target in targets if target.place.at == at])
        here = latest if latest and latest.at == at else None
        look = "speaking" if at == speaking else "latest" if here else ""
        filled = here.blank if here else None
        links.append(_laid(laid_id(segment.card), segment, names, look, blanks, filled, story.language))
    if last and story.need.end:
        takes = tr("Bridge or End") if bridges_fit else Kind.END.label
        links.append(
            _slot(
                "slot-after",
                gaps.get(last),
                takes,
                cards.SYMBOLS[Kind.END],
                tr("Play here: after the last card"),
            )
        )
    open_ends = story.need.stage + story.need.end
    chain = h.ol(
        id="chain",
        class_="chain",
        tabindex="0",
        data_cards=min(last + open_ends, MOST_SIZED),
        data_open_ends=open_ends,
        data_plot=story.plot if last and story.plot else None,
        aria_label=tr("The story’s cards"),
    )
    return h.div(id="story", class_="table-story", data_arrows=True, data_drop_area=True)[chain[links]]


def story(table: Tabletop, speaking: int | None, may_pick: bool) -> Node:
    view, places, hint = table.view, table.targets, table.pick.hint
    hinted = hint.place if isinstance(hint, st.Play) and len(places) > 1 else None
    targets = tuple([Spot(place, place == hinted) for place in places])
    play = view.last_play
    latest = play.place if play and play.story == table.story_number else None
    bridges_fit = bool(view.rules.places(view.story, Kind.BRIDGE))
    return _story(view.story, view.names, targets, latest, speaking, bridges_fit, may_pick)
