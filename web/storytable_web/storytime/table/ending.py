"""The end of the game: the winner, an award for everybody, and the stories that were told."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable.language import tr, trn
from storytable_web.kit.runtime.routes import HOME
from storytable_web.kit.runtime.screen import World, tap
from storytable_web.kit.widgets.controls import button, heading, icon, isolated, link, panel, row
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.kit.widgets.sentences import tr_html, trn_html
from storytable_web.storytime import cards
from storytable_web.storytime.solo import remarks
from storytable_web.storytime.solo.endings import what_next
from storytable_web.storytime.solo.turning_point import review
from storytable_web.storytime.storage import SavedGame, Scores
from storytable_web.storytime.table import update_menu
from storytable_web.storytime.table.awards import award_words
from storytable_web.storytime.table.finished import InBook, keepsakes, page
from storytable_web.storytime.table.narration import score, why_over, winners
from storytable_web.storytime.workshop.routes import save_write_ins

CONFETTI = 14
_FEWEST = tr("On Opposite Day the fewest cards wins, and finished stories break a tie.")


def _standings(view: st.View, to_beat: Scores) -> Element:
    awards = st.awards(view)

    def line(seat: int) -> Element:
        title, reason = award_words(awards[seat])
        theirs = to_beat[seat] if seat < len(to_beat) and seat in view.people else None
        note = (
            tr("left early")
            if view.left[seat]
            else theirs is not None and tr("your friend had {score}", score=theirs)
        )
        won = seat in view.winners
        return h.li(class_="won" if won else None)[
            cards.player_avatar(view.players[seat], seat),
            h.span(class_="words")[
                h.span[h.b[isolated(view.names[seat])], " ", note and h.small[note]],
                " ",
                h.small(class_="table-award")[icon("award"), h.b[title, "."], " ", reason],
            ],
            won and h.span(role="img", aria_label=tr("Winner"))[icon("crown")],
            " ",
            h.b[score(view, seat).replace("-", "−")],
        ]

    return h.ol(class_="table-standings", aria_label=tr("Final scores"))[
        [line(seat) for seat in view.ranking]
    ]


def _finished_by(view: st.View, number: int) -> Node:
    told, scored = view.finished[number - 1], view.scoring.has_points
    player = view.players[told.finisher]
    if player.you and scored:
        return trn(
            "Story {number}, finished by you for {n} point",
            "Story {number}, finished by you for {n} points",
            told.points,
            number=number,
        )
    if player.you:
        return tr("Story {number}, finished by you", number=number)
    name = isolated(player.name)
    if scored:
        return trn_html(
            "Story {number}, finished by {name} for {n} point",
            "Story {number}, finished by {name} for {n} points",
            told.points,
            number=number,
            name=name,
        )
    return tr_html("Story {number}, finished by {name}", number=number, name=name)


def told_story(view: st.View, number: int, kept: InBook | None, title: str = "") -> Element:
    told, by = view.finished[number], h.small(class_="dim")[_finished_by(view, number + 1)]
    foot = row(by, row(keepsakes(number, kept)), look="spread")
    return panel(title, page(told.story), foot, look="sheet table-told")


def _winners(view: st.View) -> Element:
    crowned = [h.span[sticker("👑"), cards.player_avatar(view.players[seat], seat)] for seat in view.winners]
    return h.div(class_="table-cheer table-winners")[
        h.div(class_="table-confetti", aria_hidden="true")[[h.i for _ in range(CONFETTI)]],
        h.div(class_="table-podium")[crowned],
        heading(winners(view)),
        h.p[why_over(view), view.scoring.fewest_wins and [" ", _FEWEST]],
        remarks.farewell(view),
    ]


def ending(
    view: st.View, game_id: str, saved: SavedGame, kept: Sequence[InBook | None], world: World
) -> Element:
    stories = [view.story, *[told.story for told in view.finished]]
    wrote = any(fill.written for story in stories for fill in story.fills)
    best = st.favourite_story(view, [number for number, each in enumerate(kept) if each and each.favourite])
    favourite: Node = None
    if best:
        title = tr("The table’s favourite") if best.hearted or best.applauded else tr("Story of the game")
        favourite = told_story(view, best.number, kept[best.number], title)
    others = [told_story(view, at, each) for at, each in enumerate(kept) if best and at != best.number]
    rematch = button(tr("Rematch"), tap(update_menu.rematch), "rotate-cw", look="primary big")
    actions = [
        button(tr("Challenge a friend"), tap(update_menu.challenge), "link", id="challenge"),
        wrote and link(tr("Keep your write-ins"), save_write_ins(game_id), "pencil"),
        link(tr("Home"), HOME, "house"),
    ]
    return h.main(id="ending", class_="column wide table-ending")[
        _winners(view),
        what_next(game_id, saved, world, actions) or row(rematch, actions, look="centre"),
        review(saved.game),
        h.div(class_="table-results")[_standings(view, saved.to_beat), favourite],
        bool(others) and [h.h2[tr("Your other stories")], others],
        bool(view.story.segments) and panel(tr("Never finished"), cards.prose(view.story), look="table-told"),
    ]
