"""Casting a ready-made story: who plays whom."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from storytable import u
from storytable.language import ENGLISH, tr, trn
from storytable.u.ready_made import check_spellings
from storytable.words import tidy
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, tap
from storytable_web.kit.widgets.controls import button, column, row, top_bar
from storytable_web.kit.widgets.sentences import quoting
from storytable_web.u import routes
from storytable_web.u.model import save_new
from storytable_web.u.parts import draft_field, english_mark, label, portrait, story_picture

_UNCAST = 3  # how many heroes come when nobody types a name


@dataclass(frozen=True)
class Casting(ScreenModel[None]):
    key: str = ""

    @property
    def ready(self) -> u.ReadyMade:
        return u.READY_MADE[self.key]

    @property
    def players(self) -> list[str]:
        typed = [tidy(self.draft(f"hero-{place}")) for place in range(len(self.ready.heroes))]
        return (
            typed if any(typed) else [tr("Player {number}", number=number + 1) for number in range(_UNCAST)]
        )


def _open(world: World, key: str) -> Casting:
    if key not in u.READY_MADE:
        raise u.Refused(tr("There is no such ready-made story."))
    return Casting(key=key)


@handler
def _begin(casting: Casting, world: World) -> Step[Casting]:
    check_spellings(casting.players)
    referee = tidy(casting.draft("referee")) or tr("Referee")
    campaign = u.first_evening(casting.ready, referee, casting.players, world.now)
    # Back then leads to the list that holds this evening, not to a form that would begin another.
    return Step(casting, *save_new(world, campaign, routes.table, replace=True))


def _hero(casting: Casting, place: int, hero: u.Character) -> Node:
    best = hero.favourite.named(casting.ready.x_name)
    traits = [trait.name for ware in u.TRAITS for trait in hero.traits(ware)]
    return h.li(class_="panel sheet u-hero")[
        h.h3(lang=ENGLISH)[portrait(hero, place + 1), hero.name],
        h.i(lang=ENGLISH)[hero.description],
        h.small[
            h.b[quoting(tr("Best at {attribute}.", attribute=best), ENGLISH, casting.ready.x_name)],
            " ",
            h.span(lang=ENGLISH)[" · ".join(traits)],
        ],
        draft_field(
            casting,
            tr("Who plays {name}?", name=hero.name),
            f"hero-{place}",
            placeholder=tr("Who plays them?"),
            hide_label=True,
        ),
    ]


def _view(casting: Casting, world: World) -> Page:
    ready = casting.ready
    names = list(filter(None, casting.players))
    cast = trn("with {n} character", "with {n} characters", len(names))
    if len(set(names)) < len(names):
        cast += " · " + trn("{n} player", "{n} players", len(set(names)))
    body = column(
        h.div(class_="u-poster")[
            story_picture(ready.story.picture),
            h.div[
                h.p(class_="u-lede", lang=ENGLISH)[ready.teaser],
                h.p(class_="dim")[
                    h.span(lang=ENGLISH)[ready.genre],
                    " · ",
                    tr("one evening · 2 to 6 people"),
                    " ",
                    english_mark(),
                ],
            ],
        ],
        label(tr("Type your name under the character you want"), h.h2),
        h.ul(class_="u-cards")[
            h.li(class_="panel u-hero")[
                h.h3[tr("The Referee")],
                h.i[tr("Reads the story, plays everyone else in it, and says when to roll.")],
                h.small[tr("The notes tell you all you need.")],
                draft_field(
                    casting,
                    tr("Who is the Referee?"),
                    "referee",
                    placeholder=tr("Who is the Referee?"),
                    hide_label=True,
                ),
            ],
            [_hero(casting, *each) for each in enumerate(ready.heroes)],
        ],
        row(
            button(tr("Begin the story"), tap(_begin), "play", look="primary big", detail=cast),
            look="centre",
        ),
        look="u-front",
    )
    return Page(ready.story.title, [top_bar(h.span(lang=ENGLISH)[ready.story.title], routes.CAMPAIGNS), body])


SCREEN = Screen(_open, _view, lambda fresh, last: last)
