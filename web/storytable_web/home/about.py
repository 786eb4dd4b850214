"""What this is, and whose games they are."""

import htpy as h
from htpy import Element

from storytable_web import __version__
from storytable_web.kit.runtime.screen import Page, World, without_model
from storytable_web.kit.widgets.controls import column, panel, top_bar


def _outside(words: str, address: str) -> Element:
    return h.a(href=address, target="_blank", rel="noopener noreferrer")[words]


def _view(world: World) -> Page:
    games = panel(
        "The games and their makers",
        h.p[
            h.b["StoryTime"],
            " is a card game designed by J. R. Anzalone III. The real cards are sold at ",
            _outside("The Game Crafter", "https://www.thegamecrafter.com/games/storytime1"),
            ".",
        ],
        h.p[
            h.b["-U- the Game of Stories"],
            " is a role-playing game from ",
            _outside("AnSR Entertainments", "https://ansr-entertainments.com"),
            ".",
        ],
        h.p[
            "Storytable is ",
            h.b["unofficial"],
            ". The makers of the games have not made, checked or endorsed it. It follows their rules in its "
            "own words, and has its own cards and stories. If you enjoy a game here, support its maker.",
        ],
        look="sheet",
    )
    privacy = panel(
        "It all stays with you",
        h.p[
            "There is no account, no advertising and no tracking. Your games, decks and stories are kept in "
            "this browser and sent nowhere. A link that you share carries its deck or story inside it."
        ],
        h.p["After one visit it works offline. Choose “Add to Home Screen” in your browser to install it."],
    )
    licence = panel(
        "Free to use",
        h.p[
            "Storytable’s code and cards are under the MIT licence. It runs on other people’s free software "
            "and type, listed in the ",
            _outside("third-party notices", "notices.html"),
            ".",
        ],
        h.p[f"This is Storytable {__version__}."],
    )
    return Page("About", [top_bar("About Storytable"), column(games, privacy, licence, look="narrow")])


SCREEN = without_model(_view)
