"""A scene: the page on one side, and what to do about it on the other."""

import htpy as h

from storytable.language import tr
from storytable_web.kit.runtime.routes import Route
from storytable_web.kit.runtime.screen import Page, Screen, World
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.scene import update
from storytable_web.u.adventures.scene.choice_list import choice_list
from storytable_web.u.adventures.scene.dialogs import dialog
from storytable_web.u.adventures.scene.ending import ending
from storytable_web.u.adventures.scene.model import Playing
from storytable_web.u.adventures.scene.page import page
from storytable_web.u.adventures.scene.saying import typed_in
from storytable_web.u.adventures.scene.status import status_bar
from storytable_web.u.adventures.storage import ADVENTURES


def _back(model: Playing, world: World) -> Route:
    """In a blog's frame, the author's adventure comes before the list of all the others."""
    if model.trial:
        return model.trial
    key, campaign = model.saved.key, model.saved.campaign
    if world.device.embedded and world.store.text(ADVENTURES.key(key)):
        return routes.heroes(key, campaign)
    return routes.adventures_for(campaign)


def view(model: Playing | None, world: World) -> Page:
    """There is no model on the way to another screen."""
    if not model:
        return Page(tr("Adventure"), None)
    run, voice = model.run, model.voice if world.device.has_voice else None
    body = h.div(class_="adv-scene", data_awake=not run.over)[
        h.span(id="adv-top"),
        status_bar(run, _back(model, world), model.trial is not None),
        h.main(class_=["adv-stage", {"adv-rolled": run.page.roll is not None}])[
            page(run, world.settings.tips, model.speaking, voice),
            ending(model, world)
            if run.over
            else choice_list(run, model.selected, world.settings.tips, typed_in(model)),
        ],
    ]
    return Page(run.adventure.title, body, dialog(model, world), run.adventure.setting.colours)


SCREEN = Screen(update.open, view, update.resume)
