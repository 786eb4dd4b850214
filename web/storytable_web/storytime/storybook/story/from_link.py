"""A story that somebody has sent."""

import htpy as h
from htpy import Element

from storytable.language import tr
from storytable_web.kit.runtime.screen import Page, Screen, World, tap
from storytable_web.kit.widgets.controls import button, icon, link, panel, row
from storytable_web.storytime import show
from storytable_web.storytime.aloud import mute_button
from storytable_web.storytime.routes import SETUP
from storytable_web.storytime.storybook import export, routes
from storytable_web.storytime.storybook.search import every_story
from storytable_web.storytime.storybook.storage import STORIES, Kept
from storytable_web.storytime.storybook.story import update
from storytable_web.storytime.storybook.story.model import Reading
from storytable_web.storytime.storybook.story.page import laid_open


def _offer(kept: Kept, world: World) -> Element:
    words = tr("Somebody has sent you a story.")
    action = button(tr("Keep it in my storybook"), tap(update.keep), "book-heart")
    for summary in every_story(world.store):
        other = world.store.readable(STORIES, summary.id) if summary.at == kept.at else None
        if other and other.story == kept.story:
            words = tr("This story is in your storybook.")
            action = link(tr("Open it there"), routes.story(summary.id), "book-open")
    return h.div(class_="storybook-offer")[h.p[icon("mail-open"), " ", words], action]


def _view(model: Reading, world: World) -> Page:
    kept = model.kept
    if model.show:
        return Page(kept.name, show.page(model.show, mute_button(world.sounds)))
    invitation = panel(
        tr("Tell one of your own"),
        h.p[
            tr(
                "This story was made in StoryTime, a card game for 2 to 8. "
                "You can play it here, on one device."
            )
        ],
        row(link(tr("Play StoryTime"), SETUP, "play")),
    )
    top = h.header(class_="top-bar")[link(tr("Storybook"), routes.BOOK, "arrow-left")]
    return Page(kept.name, [top, laid_open(kept, world.date(kept.at), _offer(kept, world), None, invitation)])


SCREEN = Screen(lambda world, code: Reading(export.from_link(code)), _view)
