"""One story laid open: as a page of a book, and as the cards that it was played with."""

import htpy as h
from htpy import Element, Node

from storytable.language import tr, trn
from storytable.storytime import Player
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets.controls import button, column, heading, icon, isolated, row
from storytable_web.kit.widgets.sentences import tr_html, trn_html
from storytable_web.storytime.cards import player_avatar, prose, segment_card
from storytable_web.storytime.storybook.scene import billing, deck_of, name_of, scene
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
            button(tr("Play the show"), tap(update.play, False), "play", look="primary"),
            button(tr("Read aloud"), tap(update.play, True), "speech"),
            look="centre screen-only",
        ),
        h.header[
            heading(name_of(kept)), billing(kept), h.p(class_="storybook-about")[date, " · ", deck_of(kept)]
        ],
        prose(kept.story),
        len(kept.players) > 1 and _credits(kept),
    ]


def _finished(player: Player, points: int) -> Node:
    name = isolated(player.name)
    if not points:
        return tr("You finished it.") if player.you else tr_html("{name} finished it.", name=name)
    if player.you:
        return trn("You finished it, for {n} point.", "You finished it, for {n} points.", points)
    return trn_html(
        "{name} finished it, for {n} point.", "{name} finished it, for {n} points.", points, name=name
    )


def _lost(player: Player, points: int) -> Node:
    if player.you:
        return trn("You lost {n} point.", "You lost {n} points.", points)
    return trn_html("{name} lost {n} point.", "{name} lost {n} points.", points, name=isolated(player.name))


def _applauded(player: Player) -> Node:
    if player.you:
        return tr("You won the applause.")
    return tr_html("{name} won the applause.", name=isolated(player.name))


def _credits(kept: Kept) -> Element:
    told, seats = kept.told, kept.seats
    players = [
        h.li[
            player_avatar(player, seat),
            h.span(class_="words")[
                h.b[isolated(player.shown_name)],
                " ",
                h.small[trn("{n} card", "{n} cards", seats.count(seat))],
            ],
        ]
        for seat, player in enumerate(kept.players)
        if seat in seats
    ]
    finish = [_finished(kept.players[told.finisher], told.points)]
    if told.victim is not None and told.penalty:
        finish += [" ", _lost(kept.players[told.victim], told.penalty)]
    if told.applauded:
        finish += [" ", _applauded(kept.players[told.applauded.seat])]
    return h.footer[h.ul(aria_label=tr("Storytellers"))[players], h.p(class_="dim")[finish]]


@region
def _cards(kept: Kept) -> Element:
    names = kept.names if len(kept.players) > 1 else ()
    return h.section(class_="storybook-cards")[
        h.h2[tr("Who played what") if names else tr("The cards")],
        bool(names) and h.p(class_="dim")[tr("Each card names who laid it, then who filled its blanks.")],
        h.ol(class_="chain wrapped")[
            [h.li[segment_card(segment, names, kept.story.language)] for segment in kept.story.segments]
        ],
    ]
