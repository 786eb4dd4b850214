"""The HTML that puts Storytable in somebody's own page."""

import htpy as h

from storytable_web.kit.embedding import frame_html, only_here
from storytable_web.kit.runtime.device import Device
from storytable_web.kit.runtime.effects import Copy
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, changed, tap
from storytable_web.kit.widgets.controls import button, column, panel, row, top_bar
from storytable_web.kit.widgets.fields import choices, copy_field
from storytable_web.storytime import routes as storytime
from storytable_web.u.adventures import routes as adventures

GAMES = {"storytime": "StoryTime", "daily": "Today’s deal", "u": "-U- the Game of Stories"}
_OPENS = {"storytime": storytime.RESUME, "daily": storytime.DAILY, "u": adventures.START}


def snippet(device: Device, game: str) -> str:
    usual = game == "storytime" and not device.published
    return frame_html(device.poster_address + ("" if usual else f"?game={game}"), GAMES[game])


def plain_link(address: str, game: str) -> str:
    return f"{address}#{_OPENS[game]}"


def _open(world: World, rest: str) -> str:
    return "storytime"


@handler
def _choose(game: str, world: World, chosen: str) -> str:
    return chosen


@handler
def _copy(game: str, world: World) -> Step[str]:
    return Step(game, Copy(snippet(world.device, game)))


@handler
def _copy_link(game: str, world: World) -> Step[str]:
    return Step(game, Copy(plain_link(world.device.address, game)))


def _view(game: str, world: World) -> Page:
    address = world.device.address
    form = panel(
        "",
        h.p["Your readers see a small poster, and nothing more is loaded until they press Play."],
        choices("Game", changed(_choose), list(GAMES.items()), game),
        game == "daily"
        and h.p(class_="dim")["A new StoryTime game every day, the same for all your readers."],
        copy_field("Paste this into your post as HTML", snippet(world.device, game), "snippet", lines=6),
        row(button("Copy the HTML", tap(_copy), "copy", look="primary")),
        only_here(world.device),
    )
    instead = panel(
        "If your blog removes it",
        h.p[
            "Medium removes frames, and so does WordPress unless you may post unfiltered HTML. "
            "A link works everywhere, and opens the game in its own tab."
        ],
        copy_field("Link to the game", plain_link(address, game), "plain-link", lines=2),
        row(button("Copy the link", tap(_copy_link), "link")),
    )
    return Page("For your blog", [top_bar("Put a game in your blog"), column(form, instead, look="narrow")])


SCREEN = Screen(_open, _view)
