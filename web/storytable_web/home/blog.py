"""The HTML that puts Storytable in somebody's own page."""

from typing import NamedTuple

import htpy as h

from storytable.language import tr, trc
from storytable_web.kit.embedding import frame_html, only_here
from storytable_web.kit.links import link_to
from storytable_web.kit.runtime.device import Device
from storytable_web.kit.runtime.effects import Copy
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, changed, tap
from storytable_web.kit.widgets.controls import button, column, panel, row, top_bar
from storytable_web.kit.widgets.fields import choices, copy_field, select
from storytable_web.storytime import routes as storytime
from storytable_web.u.adventures import routes as adventures

GAMES = {"storytime": "StoryTime", "daily": tr("Today’s deal"), "u": tr("-U- the Game of Stories")}
_OPENS = {"storytime": storytime.RESUME, "daily": storytime.DAILY, "u": adventures.START}


class Post(NamedTuple):
    game: str = "storytime"
    language: str = ""  # or else each reader's own


def _query(**values: str) -> str:
    pairs = "&".join([f"{name}={value}" for name, value in values.items() if value])
    return pairs and f"?{pairs}"


def snippet(device: Device, post: Post) -> str:
    usual = post.game == "storytime" and not device.published
    query = _query(game="" if usual else post.game, lang=post.language)
    return frame_html(device.poster_address + query, GAMES[post.game])


def plain_link(address: str, post: Post) -> str:
    return link_to(address + _query(lang=post.language), _OPENS[post.game])


def _open(world: World, rest: str) -> Post:
    return Post()


@handler
def _choose(post: Post, world: World, game: str) -> Post:
    return post._replace(game=game)


@handler
def _choose_language(post: Post, world: World, language: str) -> Post:
    return post._replace(language=language)


@handler
def _copy(post: Post, world: World) -> Step[Post]:
    return Step(post, Copy(snippet(world.device, post)))


@handler
def _copy_link(post: Post, world: World) -> Step[Post]:
    return Step(post, Copy(plain_link(world.device.address, post)))


def _view(post: Post, world: World) -> Page:
    address = world.device.address
    languages = [("", tr("Each reader’s own")), *world.device.languages]
    form = panel(
        "",
        h.p[tr("Your readers see a small poster, and nothing more is loaded until they press Play.")],
        choices(trc("which of the games", "Game"), changed(_choose), list(GAMES.items()), post.game),
        post.game == "daily"
        and h.p(class_="dim")[tr("A new StoryTime game every day, the same for all your readers.")],
        select(tr("Language"), changed(_choose_language), languages, post.language),
        copy_field(tr("Paste this into your post as HTML"), snippet(world.device, post), "snippet", lines=6),
        row(button(tr("Copy the HTML"), tap(_copy), "copy", look="primary")),
        only_here(world.device),
    )
    instead = panel(
        tr("If your blog removes it"),
        h.p[
            tr(
                "Medium removes frames, and so does WordPress unless you may post unfiltered HTML. "
                "A link works everywhere, and opens the game in its own tab."
            )
        ],
        copy_field(tr("Link to the game"), plain_link(address, post), "plain-link", lines=2),
        row(button(tr("Copy the link"), tap(_copy_link), "link")),
    )
    return Page(
        tr("For your blog"), [top_bar(tr("Put a game in your blog")), column(form, instead, look="narrow")]
    )


SCREEN = Screen(_open, _view)
