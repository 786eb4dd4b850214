"""The home screen. It reads only the labels of saves, so that it opens before either game's code is here."""

import htpy as h
from htpy import Element, Node

from storytable_web.home.pictures import CARDS, DICE
from storytable_web.kit.effects import Go, Put, Reload
from storytable_web.kit.messages import Message, say
from storytable_web.kit.screen import Page, Screen, Step, World
from storytable_web.kit.widgets import button, column, heading, icon, icon_button, item, link, note, row

Unfolded = frozenset[str]  # the shelves that are listed in full

FOLDED = 3
OPENS = {"game": "/storytime/game/", "campaign": "/u/campaign/"}


def _to_continue(shelf: str, unfolded: Unfolded, world: World) -> Node:
    entries = [entry for entry in world.store.entries(shelf) if not entry.done]
    if not entries:
        return None
    lines = [
        item(
            OPENS[shelf] + entry.id,
            "play",
            entry.title,
            [entry.detail, f" · {world.ago(entry.at)}" if entry.at else ""],
            shelf == "game"
            and icon_button(
                "trash-2", f"Delete the game of {entry.title}", say("delete", entry.id), look="quiet"
            ),
        )
        for entry in (entries if shelf in unfolded else entries[:FOLDED])
    ]
    more = "Show fewer" if shelf in unfolded else f"Show all {len(entries)}"
    return h.div(class_="home-continue")[
        h.h3["Continue"],
        h.ul(class_="items")[lines],
        len(entries) > FOLDED and button(more, say("unfold", shelf), look="quiet"),
    ]


def _game(picture: Node, name: Node, pitch: str, *children: Node) -> Element:
    return h.section(class_="home-game")[
        h.div(class_="home-picture", aria_hidden="true")[picture],
        h.div(class_="home-words")[h.h2[name], h.p(class_="dim")[pitch], children],
    ]


def _view(unfolded: Unfolded, world: World) -> Page:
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
        _to_continue("game", unfolded, world),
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
        _to_continue("campaign", unfolded, world),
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
    games = h.div(class_="home-games")[storytime, u]
    return Page(
        "", [column(title, games, world.device.update_ready and note(update), look="wide home"), foot]
    )


FRONT: Screen[Unfolded] = Screen(lambda world, rest: frozenset(), _view)


@FRONT.on("quick")
def _quick(unfolded: Unfolded, message: Message, world: World) -> Step[Unfolded]:
    return Step(unfolded, Go("/storytime/quick"))


@FRONT.on("unfold")
def _unfold(unfolded: Unfolded, message: Message, world: World) -> Unfolded:
    return unfolded ^ {message.text()}


@FRONT.on("delete")
def _delete(unfolded: Unfolded, message: Message, world: World) -> Step[Unfolded]:
    return Step(unfolded, Put(f"game:{message.text()}", None, "Game deleted."))


@FRONT.on("update")
def _update(unfolded: Unfolded, message: Message, world: World) -> Step[Unfolded]:
    return Step(unfolded, Reload())
