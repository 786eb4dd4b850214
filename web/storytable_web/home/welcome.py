"""The home screen. It reads only the labels of saves, so that it opens before either game's code is here."""

import htpy as h
from htpy import Element, Node

from storytable_web.home import routes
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


def _open(world: World, rest: str) -> bool:
    """The model says whether every game to continue is listed."""
    return False


@handler
def _quick(unfolded: bool, world: World) -> Step[bool]:
    return Step(unfolded, Go(storytime.QUICK))


@handler
def _unfold(unfolded: bool, world: World) -> bool:
    return not unfolded


@handler
def _delete(unfolded: bool, world: World, game: str) -> Step[bool]:
    return Step(unfolded, DeleteKeys((f"game:{game}",), "Game deleted."))


@handler
def _update(unfolded: bool, world: World) -> Step[bool]:
    return Step(unfolded, Reload())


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
            "trash-2", f"Delete the game of {entry.title}", tap(_delete, entry.id), look="quiet"
        )
        return item(route(entry.id), symbol, entry.title, detail, save_type == "game" and bin)

    more = "Show fewer" if unfolded else f"Show all {len(saves)}"
    return (
        bool(saves)
        and h.section(class_="home-continue")[
            h.h2["Continue"],
            h.ul(class_="items")[[line(*save) for save in (saves if unfolded else saves[:FOLDED])]],
            len(saves) > FOLDED and button(more, tap(_unfold), look="quiet"),
        ]
    )


def _notes(world: World) -> Node:
    device = world.device
    update = row("A new version of Storytable is ready.", button("Update now", tap(_update)), look="spread")
    moved = (
        "Played in Safari before? Your saves stayed there. Download a backup in Safari, and restore it here."
    )
    return [
        device.update_ready and note(update),
        device.installed and not world.store.all_keys() and note(row(moved, link("Restore", SAVES))),
    ]


def _game(picture: Node, name: Node, pitch: str, *children: Node) -> Element:
    return h.section(class_="home-game")[
        h.div(class_="home-picture", aria_hidden="true")[picture],
        h.div(class_="home-words")[h.h2[name], h.p(class_="dim")[pitch], children],
    ]


def _more() -> Element:
    """What there is to come back for."""
    return h.nav(class_="home-more", aria_label="More of StoryTime")[
        link("Today’s deal", storytime.DAILY, "calendar-days", detail="The same cards for everybody"),
        link("Together", storytime.TOGETHER, "presentation", detail="One story for a whole room"),
        link("Storybook", BOOK, "book-open", detail="Every story you have told"),
    ]


def _view(unfolded: bool, world: World) -> Page:
    card_game = _game(
        CARDS,
        "StoryTime",
        "A card game for 2 to 8. Chain cards into a silly story, fill its blanks, and grab the ending.",
        h.div(class_="home-starts")[
            button("Quick play", tap(_quick), "zap", look="primary big", opens=storytime.QUICK),
            link("New game", storytime.SETUP, "users", look="big"),
        ],
        h.div(class_="home-links")[
            link("Rules", storytime.RULES, "circle-help", look="quiet"),
            link("Opponents", storytime.LADDER, "trophy", look="quiet"),
            link("Decks", DECKS, "layers", look="quiet"),
        ],
    )
    role_playing = _game(
        DICE,
        ["-U- ", h.small["the Game of Stories"]],
        "A pocket role-playing game. The app tells a story, you are its heroes, and the dice decide.",
        h.div(class_="home-starts")[
            link("Play now", adventures.ADVENTURES, "swords", look="primary big"),
            link("Be the Referee", u.CAMPAIGNS, "users", look="big"),
        ],
        h.div(class_="home-links")[
            link("Rules of -U-", u.RULES, "circle-help", look="quiet"),
            link("Roll dice", u.ROLLER, "dices", look="quiet"),
        ],
    )
    foot = h.footer(class_="home-foot")[
        h.nav(aria_label="More")[
            link("Settings", SETTINGS, "settings", look="quiet"),
            link("Saves", SAVES, "archive", look="quiet"),
            link("For your blog", routes.BLOG, "code", look="quiet"),
            link("About", routes.ABOUT, "info", look="quiet"),
        ],
        h.p(class_="dim", role="status")[
            world.device.offline_ready and [icon("circle-check"), " Ready to play offline"]
        ],
    ]
    title = h.div(class_="home-title")[heading("Storytable"), h.p["Two story games for one table"]]
    games = h.div(class_="home-games")[card_game, _more(), _to_continue(unfolded, world), role_playing]
    return Page("", [column(title, _notes(world), games, look="wide home"), foot])


SCREEN = Screen(_open, _view)
