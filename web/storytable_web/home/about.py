"""What this is, and whose games they are."""

import htpy as h
from htpy import Element

from storytable.language import tr, trc
from storytable_web import __version__
from storytable_web.kit.runtime.screen import Page, World, without_model
from storytable_web.kit.widgets.controls import column, panel, top_bar
from storytable_web.kit.widgets.sentences import tr_html


def _outside(words: str, address: str) -> Element:
    return h.a(href=address, target="_blank", rel="noopener noreferrer")[words]


def _view(world: World) -> Page:
    games = panel(
        tr("The games and their makers"),
        h.p[
            tr_html(
                "<b>StoryTime</b> is a card game designed by J. R. Anzalone III. "
                "The real cards are sold at {shop}.",
                shop=_outside("The Game Crafter", "https://www.thegamecrafter.com/games/storytime1"),
            )
        ],
        h.p[
            tr_html(
                "<b>-U- the Game of Stories</b> is a role-playing game from {maker}.",
                maker=_outside("AnSR Entertainments", "https://ansr-entertainments.com"),
            )
        ],
        h.p[
            tr_html(
                "Storytable is <b>unofficial</b>. The makers of the games have not made, checked or endorsed "
                "it. It follows their rules in its own words, and has its own cards and stories. "
                "If you enjoy a game here, support its maker."
            )
        ],
        look="sheet",
    )
    privacy = panel(
        tr("It all stays with you"),
        h.p[
            tr(
                "There is no account, no advertising and no tracking. Your games, decks and stories are kept "
                "in this browser and sent nowhere. A link that you share carries its deck or story inside it."
            )
        ],
        h.p[
            tr("After one visit it works offline. Choose “Add to Home Screen” in your browser to install it.")
        ],
    )
    languages = panel(
        tr("Languages"),
        h.p[
            tr(
                "The translations, and the cards and stories in other languages than English, were written "
                "by an AI model. No native speaker has checked them."
            )
        ],
    )
    licence = panel(
        tr("Free to use"),
        h.p[
            tr(
                "Storytable’s code and cards are under the MIT licence. "
                "It runs on other people’s free software and type."
            )
        ],
        h.p[_outside(tr("Third-party notices"), "notices.html")],
        h.p[tr("This is Storytable {version}.", version=__version__)],
    )
    body = column(games, privacy, languages, licence, look="narrow")
    return Page(trc("screen", "About"), [top_bar(tr("About Storytable")), body])


SCREEN = without_model(_view)
