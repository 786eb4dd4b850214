"""Just start: names, and then a dealt story with dealt heroes is on the table."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Element, Node

from storytable.language import ENGLISH, tr
from storytable.u import adventures as adv
from storytable.u.adventures.adventure import PARTY
from storytable.u.adventures.making_up.for_referees import dealt_evening
from storytable.words import tidy
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, changed, tap
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import button, column, panel, row, top_bar
from storytable_web.kit.widgets.fields import choices
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.u import routes
from storytable_web.u.adventures.storage import next_deal, use_up
from storytable_web.u.model import save_new
from storytable_web.u.parts import draft_field, english_mark

_TITLE = tr("Just start")


@dataclass(frozen=True)
class Gathering(ScreenModel[None]):
    players: int = 2  # besides the Referee
    genre: str = ""  # or else left to chance


@handler
def _count(model: Gathering, world: World, players: int) -> Gathering:
    return replace(model, players=players)


@handler
def _pick_genre(model: Gathering, world: World, genre: str) -> Gathering:
    return replace(model, genre=genre)


@handler
def _deal(model: Gathering, world: World) -> Step[Gathering]:
    deal = next_deal(world.store, world.seed, model.genre or None)
    names = [
        tidy(model.draft(f"player-{at}")) or tr("Player {number}", number=at + 1)
        for at in range(model.players)
    ]
    campaign = dealt_evening(
        deal, tidy(model.draft("referee")) or tr("Referee"), names, world.seed, world.now
    )
    return Step(model, use_up(world.store, deal), *save_new(world, campaign, routes.table, replace=True))


@region
def _genres(chosen: str) -> Element:
    kinds: list[tuple[str, str, Node]] = [("", "🎲", tr("Any kind"))]
    kinds += [
        (key, each.picture.emoji[0], h.span(lang=ENGLISH)[each.genre]) for key, each in adv.genres().items()
    ]
    options = [(key, [sticker(emoji), " ", name]) for key, emoji, name in kinds]
    return h.div(class_="u-tiles")[choices(tr("What kind of story?"), changed(_pick_genre), options, chosen)]


def _view(model: Gathering, world: World) -> Page:
    counts = [(count, str(count)) for count in range(1, PARTY + 1)]
    names = [
        draft_field(model, tr("Player {number}", number=at + 1), f"player-{at}", placeholder=tr("Name"))
        for at in range(model.players)
    ]
    form = forms.form(
        tap(_deal),
        panel(
            None,
            choices(tr("How many are playing, besides the Referee?"), changed(_count), counts, model.players),
            h.div(class_="u-fields")[
                draft_field(model, tr("The Referee"), "referee", placeholder=tr("Name")), names
            ],
            _genres(model.genre),
        ),
        row(button(tr("Deal the story"), symbol="dices", look="primary big"), look="centre"),
    )
    lede = h.p(class_="u-lede")[
        tr(
            "Each player is dealt a hero. The Referee is dealt a story to read aloud, and the truth "
            "behind it."
        ),
        " ",
        english_mark(),
    ]
    return Page(_TITLE, [top_bar(_TITLE, routes.CAMPAIGNS), column(lede, form)])


SCREEN = Screen(lambda world, rest: Gathering(), _view, lambda fresh, last: last)
