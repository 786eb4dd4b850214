"""The home screen. It reads only the labels of saves, so that it opens before either game's code is here."""

import htpy as h
from htpy import Element, Node

from storytable_web.home.pictures import CARDS, DICE
from storytable_web.kit.effects import Go, Put, Reload
from storytable_web.kit.messages import Message, say
from storytable_web.kit.screen import Page, Screen, Step, World
from storytable_web.kit.store import Entry
from storytable_web.kit.widgets import button, column, heading, icon, icon_button, item, link, note, row

FOLDED = 4
OPENS = {"game": ("/storytime/game/", "layers"), "campaign": ("/u/campaign/", "dices")}


def _to_continue(unfolded: bool, world: World) -> Node:
    saves = [(shelf, entry) for shelf in OPENS for entry in world.store.entries(shelf) if not entry.done]
    saves.sort(key=lambda save: -save[1].at)

    def line(shelf: str, entry: Entry) -> Element:
        route, symbol = OPENS[shelf]
        detail = f"{entry.detail} · {world.ago(entry.at)}" if entry.at else entry.detail
        bin = icon_button(
            "trash-2", f"Delete the game of {entry.title}", say("delete", entry.id), look="quiet"
        )
        return item(route + entry.id, symbol, entry.title, detail, shelf == "game" and bin)

    more = "Show fewer" if unfolded else f"Show all {len(saves)}"
    return (
        bool(saves)
        and h.section(class_="home-continue")[
            h.h2["Continue"],
            h.ul(class_="items")[[line(*save) for save in (saves if unfolded else saves[:FOLDED])]],
            len(saves) > FOLDED and button(more, "unfold", look="quiet"),
        ]
    )


def _game(picture: Node, name: Node, pitch: str, *children: Node) -> Element:
    return h.section(class_="home-game")[
        h.div(class_="home-picture", aria_hidden="true")[picture],
        h.div(class_="home-words")[h.h2[name], h.p(class_="dim")[pitch], children],
    ]


def _view(unfolded: bool, world: World) -> Page:
    storytime = _game(
        CARDS,
        "StoryTime",
        "A card game for 2 to 8. Chain cards into a silly story, fill its blanks, and grab the ending.",
        h.div(class_="home-starts")[
            button("Quick play", "quick", "zap", look="primary big"),
            link("New game", "/storytime/new", "users", look="big"),
        ],
        h.div(class_="home-links")[
            link("Rules", "/storytime/rules", "circle-help", look="quiet"),
            link("Storybook", "/storybook", "book-open", look="quiet"),
            link("Decks", "/decks", "layers", look="quiet"),
        ],
    )
    u = _game(
        DICE,
        ["-U- ", h.small["the Game of Stories"]],
        "A pocket role-playing game. One sets the scene, the rest are its heroes, and the dice decide.",
        h.div(class_="home-starts")[
            link("Play -U-", "/u", "swords", look="primary big"),
            link("Roll dice", "/u/roll", "dices", look="big"),
        ],
        h.div(class_="home-links")[link("Rules of -U-", "/u/rules", "circle-help", look="quiet")],
    )
    update = row("A new version of Storytable is ready.", button("Update now", "update"), look="spread")
    foot = h.footer(class_="home-foot")[
        h.nav(aria_label="More")[
            link("Settings", "/settings", "settings", look="quiet"),
            link("Saves", "/saves", "archive", look="quiet"),
            link("For your blog", "/blog", "code", look="quiet"),
            link("About", "/about", "info", look="quiet"),
        ],
        h.p(class_="dim", role="status")[
            world.device.offline_ready and [icon("circle-check"), " Ready to play offline"]
        ],
    ]
    title = h.div(class_="home-title")[heading("Storytable"), h.p["Two story games for one table"]]
    games = h.div(class_="home-games")[storytime, _to_continue(unfolded, world), u]
    return Page(
        "", [column(title, games, world.device.update_ready and note(update), look="wide home"), foot]
    )


FRONT: Screen[bool] = Screen(lambda world, rest: False, _view)


@FRONT.on("quick")
def _quick(unfolded: bool, message: Message, world: World) -> Step[bool]:
    return Step(unfolded, Go("/storytime/quick"))


@FRONT.on("unfold")
def _unfold(unfolded: bool, message: Message, world: World) -> bool:
    return not unfolded


@FRONT.on("delete")
def _delete(unfolded: bool, message: Message, world: World) -> Step[bool]:
    return Step(unfolded, Put(f"game:{message.text()}", None, "Game deleted."))


@FRONT.on("update")
def _update(unfolded: bool, message: Message, world: World) -> Step[bool]:
    return Step(unfolded, Reload())
