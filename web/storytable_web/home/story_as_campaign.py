"""A StoryTime story as the start of a -U- one. Neither game knows that the other exists."""

from typing import NamedTuple

import htpy as h
from htpy import Element

from storytable import u
from storytable.language import tr
from storytable.storytime import Kind
from storytable.storytime.cards.prose import capitalised
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, tap
from storytable_web.kit.widgets.controls import button, column, icon, link, panel, row, top_bar
from storytable_web.storytime.cards import SYMBOLS
from storytable_web.storytime.storybook import routes as storybook
from storytable_web.storytime.storybook.storage import STORIES, Kept
from storytable_web.u import routes
from storytable_web.u.model import save_new


class Outline(NamedTuple):
    title: str
    beginning: str
    facts: list[str]
    characters: list[str]
    ending: str


def plot_of(kept: Kept) -> Outline:
    beginning, *facts, ending = [segment.text for segment in kept.story.segments]
    characters = dict.fromkeys([capitalised(fill.text) for fill in kept.story.fills])
    return Outline(kept.name, beginning, facts, list(characters), ending)


class Offer(NamedTuple):
    id: str
    plot: Outline
    language: str


def _open(world: World, id: str) -> Offer:
    kept = world.store.need(STORIES, id)
    return Offer(id, plot_of(kept), kept.story.language)


@handler
def _start(offer: Offer, world: World) -> Step[Offer]:
    # The campaign takes this screen's place, so Back leads to the story, and makes no second one.
    story = u.story_from(*offer.plot)
    campaign = u.add_story(u.new_campaign(story.title), story)
    return Step(
        offer, *save_new(world, campaign, lambda id: routes.story(id, campaign.last_id), replace=True)
    )


def _part(kind: Kind, title: str, lines: list[str], language: str) -> Element:
    items = [h.li(dir="auto")[line] for line in lines]
    body = h.ul(lang=language)[items] if lines else h.p(class_="dim")[tr("None yet. You can add some.")]
    return panel([icon(SYMBOLS[kind]), title], body, look=f"sheet {kind}")


def _view(offer: Offer, world: World) -> Page:
    plot, language = offer.plot, offer.language
    main = column(
        h.p[
            tr(
                "-U- is a pocket role-playing game. One of you is the Referee, who knows the plot below. "
                "The others play their way through it, and may change how it turns out."
            )
        ],
        row(
            button(tr("Start the campaign"), tap(_start), "dices", look="primary big"),
            link(tr("How -U- is played"), routes.RULES, "book-open"),
        ),
        h.div(class_="storybook-plot")[
            _part(Kind.STAGE, tr("The beginning"), [plot.beginning], language),
            _part(Kind.FILLER, tr("Characters who need motives"), plot.characters, language),
            _part(Kind.BRIDGE, tr("Facts to discover"), plot.facts, language),
            _part(Kind.END, tr("The ending"), [plot.ending], language),
        ],
    )
    title = tr("Play this story in -U-")
    return Page(title, [top_bar(title, storybook.story(offer.id)), main])


SCREEN = Screen(_open, _view)
