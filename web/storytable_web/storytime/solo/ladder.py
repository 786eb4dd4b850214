"""The six opponents, any of whom can be played once reached."""

import htpy as h
from htpy import Element

from storytable import storytime as st
from storytable.language import tr, trc
from storytable_web.kit.runtime.screen import Page, World, tap, without_model
from storytable_web.kit.widgets.controls import button, column, icon, top_bar
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.storytime.solo import games
from storytable_web.storytime.solo.storage import Progress, progress_in


def standing(rung: int, progress: Progress) -> str:
    """A class for the style sheet."""
    return "beaten" if rung < progress.beaten else "next" if rung == progress.beaten else "locked"


def portrait(rung: int, progress: Progress) -> Element:
    badge = {"beaten": "check", "locked": "lock"}.get(standing(rung, progress))
    return h.span(class_=f"solo-portrait {standing(rung, progress)}")[
        sticker(st.LADDER[rung].picture), badge and h.span(class_="solo-badge")[icon(badge)]
    ]


def _opponent(rung: int, progress: Progress) -> Element:
    opponent, look = st.LADDER[rung], "primary" if rung == progress.rung else ""
    if rung > progress.rung:
        action = h.p(class_="solo-locked")[tr("Beat {name} first", name=st.LADDER[rung - 1].name)]
    else:
        action = button(
            trc("opponent", "Play {name}", name=opponent.name), tap(games.play, rung), "play", look=look
        )
    return h.li(class_=f"solo-opponent {standing(rung, progress)}")[
        portrait(rung, progress),
        h.div[
            h.h2[opponent.name],
            h.small[
                tr("Rung {number}", number=rung + 1),
                rung < progress.beaten and [" · ", trc("opponent", "Beaten")],
            ],
            h.p[opponent.style],
        ],
        action,
    ]


def _view(world: World) -> Page:
    progress = progress_in(world.store)
    lead = tr("Win a game to move up a rung. Nobody here can see your cards.")
    if progress.beaten == len(st.LADDER):
        lead = tr("You have beaten them all. Every one of them would like a rematch.")
    opponents = h.ol(class_="solo-opponents")[[_opponent(rung, progress) for rung in range(len(st.LADDER))]]
    return Page(
        tr("Opponents"), [top_bar(tr("Opponents")), column(h.p(class_="dim")[lead], opponents, look="wide")]
    )


SCREEN = without_model(_view)
