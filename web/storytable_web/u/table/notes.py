"""The Referee's notes, beside the dice."""

import htpy as h
from htpy import Element

from storytable.language import tr
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets.controls import button, icon_button, isolated, link, panel, row
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.u import routes, secrets
from storytable_web.u.table import ideas, update
from storytable_web.u.table.model import Table


def _unwritten(table: Table) -> Element:
    whole = link(tr("Have a whole story dealt"), routes.story(table.id, table.story.id), "sparkles")
    advice = tr(
        "Nothing is written down yet. Start in a place, bring on a stranger, and ask, “What do you do?”"
    )
    return panel(None, h.p[advice], ideas.buttons("notes"), row(whole))


def notes(table: Table) -> Element:
    campaign, story, close = table.campaign, table.story, tap(update.close_notes)
    if table.uncovered and table.recap:
        inside = h.div(
            id=f"notes-{table.id}-{story.id}",
            class_="u-notes-box",
            data_keeps_place=True,
            tabindex="0",
            role="group",
            aria_label=tr("Notes"),
        )[
            not story.has_secrets and _unwritten(table),
            secrets.story_notes(story, campaign.x_name, table.recap),
            secrets.extras(table.id, campaign.extras_of(story.id), story.id, routes.FROM_TABLE),
            row(link(tr("Edit the story"), routes.story(table.id, story.id), "pencil")),
        ]
        out = button(tr("Cover the notes"), close, "eye-off", look="primary")
    else:
        referee = isolated(campaign.player(story.referee).name)
        inside = h.div(class_="u-notes-box")[
            secrets.cover(tr_html("For {name} only.", name=referee), "notes-title")
        ]
        out = icon_button("x", tr("Close the notes"), close, look="quiet")
    return h.section(
        id="notes", class_="u-notes-pane", aria_labelledby="notes-title", data_escape=close.attribute
    )[h.header[h.h2(id="notes-title", tabindex="-1")[tr("Referee’s notes")], out], inside]
