"""A story that is in the storybook, and the ways that it can leave."""

import htpy as h
from htpy import Element

from storytable.language import tr
from storytable_web.kit.links import MOST_IN_BLOG, too_long
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.routes import Route, story_as_campaign
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, World, changed, tap
from storytable_web.kit.widgets import dialogs, forms
from storytable_web.kit.widgets.controls import button, icon_button, link, row
from storytable_web.kit.widgets.fields import copy_field, text_field
from storytable_web.storytime import show
from storytable_web.storytime.aloud import mute_button
from storytable_web.storytime.players import names_switch
from storytable_web.storytime.storybook import routes
from storytable_web.storytime.storybook.storage import MAX_TITLE
from storytable_web.storytime.storybook.story import update
from storytable_web.storytime.storybook.story.model import Reading, Renaming, Way
from storytable_web.storytime.storybook.story.page import laid_open

# A dialog's title, its field's label and lines, and its advice.
_WAYS = {
    Way.TEXT: (
        tr("As text"),
        tr("The text"),
        7,
        tr("Paste it into a message or a document, or keep it as a file."),
    ),
    Way.LINK: (
        tr("As a link"),
        tr("The link"),
        1,
        tr("The link itself holds the story. Whoever opens it can read it and keep it."),
    ),
    Way.BLOG: (
        tr("For a blog"),
        tr("The HTML"),
        4,
        tr(
            "Paste this into a post’s HTML, or into a “Custom HTML” block. It needs no script or style sheet."
        ),
    ),
}


def view(model: Reading, world: World) -> Page:
    kept = model.kept
    if model.show:
        return Page(kept.name, show.page(model.show, mute_button(world.sounds)))
    turning = _turning(model.newer, model.older, model.wanted) if model.newer or model.older else None
    ways, date = _ways_out(model.id, model.origin, model.names), world.date(kept.at)
    adventure = link(tr("Play this story in -U-"), story_as_campaign(model.id), "dices")
    if model.origin:
        top = _top(tr("Back"), model.origin, kept.favourite)
        main = laid_open(kept, date, ways, None, adventure)
    else:
        top = _top(tr("Storybook"), routes.list_at(model.id, model.wanted), kept.favourite)
        main = laid_open(kept, date, None, h.div(class_="storybook-doing")[ways, adventure], turning)
    return Page(kept.name, [top, main], _dialog(model))


@region
def _top(label: str, back: Route, favourite: bool) -> Element:
    # The screen's heading is on the page itself, so this is a top bar without one.
    heart = tap(update.favourite)
    return h.header(class_="top-bar storybook-bar")[
        link(label, back, "arrow-left"),
        h.div(class_="tools")[
            icon_button(
                "heart", tr("Favourite"), heart, look="storybook-heart", pressed=favourite, repeat=True
            ),
            icon_button("pencil", tr("Change the title"), tap(dialogs.show, Renaming())),
            icon_button("trash-2", tr("Delete this story"), tap(update.delete)),
        ],
    ]


@region
def _ways_out(id: str, origin: Route | None, names: bool) -> Element:
    here = origin and routes.leading_back(routes.story(id), origin)
    return h.div(class_="storybook-ways screen-only", role="group", aria_label=tr("Share it"))[
        button(tr("Picture"), tap(update.make_picture), "image"),
        button(tr("Link"), tap(update.share, Way.LINK), "link"),
        button(tr("Text"), tap(update.share, Way.TEXT), "text"),
        button(tr("Blog"), tap(update.share, Way.BLOG), "code"),
        link(tr("Print"), routes.leading_back(routes.booklet([id]), here), "printer"),
        names_switch(changed(update.with_names), names),
    ]


def _turning(newer: str, older: str, wanted: routes.Filter) -> Element:
    return h.nav(class_="storybook-turning", aria_label=tr("More stories"))[
        newer and link(tr("Newer story"), routes.story(newer, wanted), "chevron-left", look="quiet"),
        older and link(tr("Older story"), routes.story(older, wanted), "chevron-right", look="quiet"),
    ]


def _dialog(model: Reading) -> Dialog | None:
    if isinstance(model.dialog, Renaming):
        field = text_field(
            tr("Title"),
            forms.draft("title"),
            model.draft("title", model.kept.title),
            most=MAX_TITLE,
            placeholder=model.kept._replace(title="").name,
            detail=tr("Leave it empty, and the story names itself."),
            autofocus=True,
        )
        actions = row(button(tr("Save"), look="primary"), button(tr("Cancel"), tap(dialogs.close)))
        return Dialog(tr("Change the title"), forms.form(tap(update.rename), field, actions), "rename")
    if model.dialog is None:
        return None
    way, text = model.dialog
    title, label, lines, advice = _WAYS[way]
    files = [
        button(tr("Save a picture"), tap(update.make_picture), "image", id="link-picture"),
        button(tr("Save as text"), tap(update.save_text), "download", id="link-file"),
    ]
    body = [
        h.p[
            advice,
            " ",
            tr("It includes the players’ names.") if model.names else tr("The players’ names are left out."),
        ],
        way is Way.LINK and too_long(text, files),
        way is Way.BLOG and too_long(text, files, most=MOST_IN_BLOG),
        copy_field(label, text, "outgoing", lines),
        row(
            button(tr("Copy"), tap(update.copy), "copy", look="primary"),
            way is Way.TEXT and button(tr("Save as a file"), tap(update.save_text), "download"),
        ),
    ]
    return Dialog(title, body, f"way-{way.value}")


SCREEN = Screen(update.open, view)
