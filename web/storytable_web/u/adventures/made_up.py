"""Making a story up: the invitation, the address that deals one, and dealing its heroes."""

import htpy as h
from htpy import Element

from storytable.chance import Chance
from storytable.language import ENGLISH, tr, trn
from storytable.u import adventures as adv
from storytable.u.adventures.adventure import PARTY
from storytable_web.kit.runtime.effects import Go, Save
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import M, Page, Screen, Step, World, tap
from storytable_web.kit.widgets.controls import button, link
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.parts import marked, picture
from storytable_web.u.adventures.storage import RUNS, SavedRun, adventure_at, clear_finished_runs, next_deal


def _open(world: World, rest: str) -> Step[None]:
    """Dealing stores nothing. A story is used up by its first choice."""
    genre, _, campaign = rest.partition("/")
    deal = next_deal(world.store, world.seed, None if genre == routes.ANY_GENRE else genre)
    return Step(None, Go(routes.heroes(deal.code, campaign), replace=True))


@handler
def _begin_with(model: M, world: World, code: str, players: int) -> Step[M]:
    adventure, id = adventure_at(world.store, code), world.new_id()
    heroes = Chance(world.seed).shuffled(adventure.heroes)[:players]
    saved = SavedRun(adv.start(adventure, heroes, world.seed), code, world.now)
    return Step(
        model,
        *clear_finished_runs(world.store),
        Save(RUNS, id, saved, unbegun=True),
        Go(routes.run(id), replace=True),
    )


def dealt_heroes(code: str) -> Element:
    """The first scene in one tap, for a party of any size."""
    sizes = [
        button(
            str(count),
            tap(_begin_with, code, count),
            look="primary",
            name=trn("Begin with {n} player", "Begin with {n} players", count),
        )
        for count in range(1, PARTY + 1)
    ]
    return h.div(class_="adv-party-sizes")[
        h.span(class_="words")[
            h.b[tr("How many players?")], " ", h.small[tr("Start with a hero each, or choose below.")]
        ],
        h.div[sizes],
    ]


@region
def invitation(campaign: str, leads: bool) -> Element:
    """It `leads` where it is the first thing to tap."""
    genres = [
        h.a(class_="adv-genre", href=f"#{routes.make_up(key, campaign)}")[
            picture(setting.picture), h.b(lang=ENGLISH)[setting.genre]
        ]
        for key, setting in adv.genres().items()
    ]
    return h.section(class_="sheet adv-make-up" if leads else "adv-make-up")[
        h.div[
            h.h2[tr("Make one up")],
            marked(ENGLISH),
            h.p(class_="adv-teaser")[
                tr(
                    "A new story in 20 minutes, alone or with up to five. "
                    "Say what you do, roll the dice, and work out the truth."
                )
            ],
            link(
                tr("Surprise me"),
                routes.make_up(campaign=campaign),
                "dices",
                look="primary big" if leads else "",
            ),
        ],
        h.div(class_="adv-genres")[genres],
    ]


SCREEN: Screen[None] = Screen(_open, lambda model, world: Page(tr("Make one up"), None))
