"""The home screen. It reads only the labels of saves, so that it opens before either game's code is here."""

from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from storytable.language import tr, trc
from storytable_web.home import language_picker, routes
from storytable_web.home.illustrations import CARDS, DICE
from storytable_web.kit.runtime.effects import DeleteKeys, Go, Reload
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.routes import SAVES, SETTINGS
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, tap
from storytable_web.kit.storage.save_types import SaveEntry
from storytable_web.kit.widgets.controls import (
    button,
    column,
    heading,
    icon,
    icon_button,
    item,
    link,
    note,
    row,
)
from storytable_web.storytime import routes as storytime
from storytable_web.storytime.storybook.routes import BOOK
from storytable_web.storytime.workshop.routes import DECKS
from storytable_web.u import routes as u
from storytable_web.u.adventures import routes as adventures

FOLDED = 4
OPENS = {
    "game": (storytime.game, "layers"),
    "campaign": (u.campaign, "dices"),
    "run": (adventures.run, "footprints"),
}


class Home(NamedTuple):
    unfolded: bool = False  # every game to continue is listed
    language: str = ""  # one that was chosen while work is unsaved


def _open(world: World, rest: str) -> Home:
    return Home()


@handler
def _quick(home: Home, world: World) -> Step[Home]:
    return Step(home, Go(storytime.QUICK))


@handler
def _unfold(home: Home, world: World) -> Home:
    return home._replace(unfolded=not home.unfolded)


@handler
def _delete(home: Home, world: World, game: str) -> Step[Home]:
    return Step(home, DeleteKeys((f"game:{game}",), tr("Game deleted.")))


@handler
def _update(home: Home, world: World) -> Step[Home]:
    return Step(home, Reload())


@handler
def _speak(home: Home, world: World, language: str, agreed: bool) -> Step[Home]:
    if world.store.unsaved and not agreed:
        return Step(home._replace(language=language))
    return Step(home._replace(language=""), Reload(agreed=True, language=language))


@handler
def _stay(home: Home, world: World) -> Home:
    return home._replace(language="")


def _to_continue(unfolded: bool, world: World) -> Node:
    saves = [
        (save_type, entry)
        for save_type in OPENS
        for entry in world.store.entries(save_type)
        if not entry.done
    ]
    saves.sort(key=lambda save: -save[1].at)

    def line(save_type: str, entry: SaveEntry) -> Element:
        route, symbol = OPENS[save_type]
        detail = f"{entry.detail} · {world.ago(entry.at)}" if entry.at else entry.detail
        bin = icon_button(
            "trash-2",
            tr("Delete the game of {title}", title=entry.title),
            tap(_delete, entry.id),
            look="quiet",
        )
        return item(route(entry.id), symbol, entry.title, detail, save_type == "game" and bin)

    more = tr("Show fewer") if unfolded else tr("Show all {n}", n=len(saves))
    return (
        bool(saves)
        and h.section(class_="home-continue")[
            h.h2[trc("saved games", "Continue")],
            h.ul(class_="items")[[line(*save) for save in (saves if unfolded else saves[:FOLDED])]],
            len(saves) > FOLDED and button(more, tap(_unfold), look="quiet"),
        ]
    )


def _notes(world: World) -> Node:
    device = world.device
    update = row(
        tr("A new version of Storytable is ready."), button(tr("Update now"), tap(_update)), look="spread"
    )
    moved = tr(
        "Played in Safari before? Your saves stayed there. Download a backup in Safari, and restore it here."
    )
    return [
        device.update_ready and note(update),
        device.installed and not world.store.all_keys() and note(row(moved, link(tr("Restore"), SAVES))),
    ]


def _game(picture: Node, name: Node, pitch: str, *children: Node) -> Element:
    return h.section(class_="home-game")[
        h.div(class_="home-picture", aria_hidden="true")[picture],
        h.div(class_="home-words")[h.h2[name], h.p(class_="dim")[pitch], children],
    ]


def _more() -> Element:
    """What there is to come back for."""
    return h.nav(class_="home-more", aria_label=tr("More of StoryTime"))[
        link(tr("Today’s deal"), storytime.DAILY, "calendar-days", detail=tr("The same cards for everybody")),
        link(tr("Together"), storytime.TOGETHER, "presentation", detail=tr("One story for a whole room")),
        link(trc("in a small space", "Storybook"), BOOK, "book-open", detail=tr("Every story you have told")),
    ]


def _view(home: Home, world: World) -> Page:
    card_game = _game(
        CARDS,
        "StoryTime",
        tr("A card game for 2 to 8. Chain cards into a silly story, fill its blanks, and grab the ending."),
        h.div(class_="home-starts")[
            button(tr("Quick play"), tap(_quick), "zap", look="primary big", opens=storytime.QUICK),
            link(tr("New game"), storytime.SETUP, "users", look="big"),
        ],
        h.div(class_="home-links")[
            link(tr("Rules"), storytime.RULES, "circle-help", look="quiet"),
            link(tr("Opponents"), storytime.LADDER, "trophy", look="quiet"),
            link(tr("Decks"), DECKS, "layers", look="quiet"),
        ],
    )
    role_playing = _game(
        DICE,
        ["-U- ", h.small[tr("the Game of Stories")]],
        tr("A pocket role-playing game. The app tells a story, you are its heroes, and the dice decide."),
        h.div(class_="home-starts")[
            link(tr("Play now"), adventures.ADVENTURES, "swords", look="primary big"),
            link(tr("Be the Referee"), u.CAMPAIGNS, "users", look="big"),
        ],
        h.div(class_="home-links")[
            link(tr("Rules of -U-"), u.RULES, "circle-help", look="quiet"),
            link(tr("Roll dice"), u.ROLLER, "dices", look="quiet"),
        ],
    )
    foot = h.footer(class_="home-foot")[
        h.nav(aria_label=tr("More"))[
            link(tr("Settings"), SETTINGS, "settings", look="quiet"),
            link(tr("Saves"), SAVES, "archive", look="quiet"),
            link(tr("For your blog"), routes.BLOG, "code", look="quiet"),
            link(trc("screen", "About"), routes.ABOUT, "info", look="quiet"),
        ],
        h.p(class_="dim", role="status")[
            world.device.offline_ready and [icon("circle-check"), " ", tr("Ready to play offline")]
        ],
    ]
    title = h.div(class_="home-title")[
        heading("Storytable"),
        h.p[tr("Two story games for one table")],
        language_picker.picker(world, lambda code: tap(_speak, code, False)),
    ]
    games = h.div(class_="home-games")[card_game, _more(), _to_continue(home.unfolded, world), role_playing]
    warning = language_picker.warning(tap(_speak, home.language, True), tap(_stay)) if home.language else None
    return Page("", [column(title, _notes(world), games, look="wide home"), foot], warning)


SCREEN = Screen(_open, _view)
