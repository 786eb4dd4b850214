"""Casting a ready-made story: who plays whom."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from storytable import u
from storytable.words import counted, tidy
from storytable_web.kit.legacy import Message
from storytable_web.kit.screen import Page, Step, World
from storytable_web.kit.widgets import button, column, icon, row, top_bar
from storytable_web.u.desk import Form, form_screen, keep_new
from storytable_web.u.front import SYMBOLS
from storytable_web.u.parts import label

_UNCAST = 3  # how many heroes come when nobody types a name


@dataclass(frozen=True)
class Casting(Form):
    key: str = ""

    @property
    def ready(self) -> u.ReadyMade:
        return u.READY_MADE[self.key]

    @property
    def players(self) -> list[str]:
        typed = [tidy(self.draft(f"hero-{place}")) for place in range(len(self.ready.heroes))]
        return typed if any(typed) else [f"Player {number + 1}" for number in range(_UNCAST)]


def _open(world: World, key: str) -> Casting:
    if key not in u.READY_MADE:
        raise u.Refused("There is no such ready-made story.")
    return Casting(key=key)


def _hero(casting: Casting, place: int, hero: u.Character) -> Node:
    best = casting.ready.x_name if hero.favourite is u.Attribute.X else hero.favourite.title()
    traits = [trait.name for ware in u.TRAITS for trait in hero.traits(ware)]
    return h.li(class_="panel sheet u-hero")[
        h.h3[hero.name],
        h.i[hero.description],
        h.small[h.b[f"Best at {best}. "], " · ".join(traits)],
        casting.field(
            f"Who plays {hero.name}?", f"hero-{place}", placeholder="Who plays them?", hide_label=True
        ),
    ]


def _view(casting: Casting, world: World) -> Page:
    ready = casting.ready
    cast = counted(len(list(filter(None, casting.players))), "character")
    body = column(
        h.div(class_=f"u-poster u-{casting.key}")[
            h.span(class_="u-art")[icon(SYMBOLS[casting.key])],
            h.div[
                h.p(class_="u-lede")[ready.teaser],
                h.p(class_="dim")[f"{ready.genre} · one evening · 2 to 6 people"],
            ],
        ],
        label("Type your name under the character you want", h.h2),
        h.ul(class_="u-cards")[
            h.li(class_="panel u-hero")[
                h.h3["The Referee"],
                h.i["Reads the story, plays everyone else in it, and says when to roll."],
                h.small["The notes tell you all you need."],
                casting.field(
                    "Who is the Referee?", "referee", placeholder="Who is the Referee?", hide_label=True
                ),
            ],
            [_hero(casting, *each) for each in enumerate(ready.heroes)],
        ],
        row(
            button("Begin the story", "begin", "play", look="primary big", detail=f"with {cast}"),
            look="centre",
        ),
        look="u-front",
    )
    return Page(ready.story.title, [top_bar(ready.story.title, "/u"), body])


READY = form_screen(_open, _view)


@READY.on("begin")
def _begin(casting: Casting, message: Message, world: World) -> Step[Casting]:
    referee = tidy(casting.draft("referee")) or "Referee"
    campaign = u.first_evening(casting.ready, referee, casting.players, world.now)
    # Back then leads to the list that holds this evening, not to a form that would begin another.
    return Step(casting, *keep_new(world, campaign, "table", replace=True))
