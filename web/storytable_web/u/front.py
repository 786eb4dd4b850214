"""The way in to -U-: ready-made stories, and the device's campaigns."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from storytable import u
from storytable.u.limits import copy_name
from storytable.words import tidy
from storytable_web.kit import effects as fx
from storytable_web.kit.legacy import Message, dialog, file_button, id_for, say
from storytable_web.kit.screen import Page, Step, World
from storytable_web.kit.widgets import button, column, icon, icon_button, isolated, item, link, row, top_bar
from storytable_web.u.desk import Form, form_screen, keep_new
from storytable_web.u.options import export
from storytable_web.u.parts import X_DETAIL, form, label, menu, x_chips
from storytable_web.u.rules import CREDIT, TITLE
from storytable_web.u.storage import CAMPAIGNS, campaign_in

SYMBOLS = {"bell": "bell-ring", "orchard": "rocket", "dragon": "egg"}
_PAGE = 8


@dataclass(frozen=True)
class Front(Form):
    shown: int = _PAGE


def _cover(key: str, ready: u.ReadyMade) -> Node:
    return h.a(class_=f"sheet u-cover u-{key}", href=f"#/u/ready/{key}")[
        h.span(class_="u-art")[icon(SYMBOLS[key])],
        h.span(class_="words")[h.b[ready.story.title], " ", h.small[ready.genre], " ", h.span[ready.teaser]],
    ]


def _campaigns(front: Front, world: World) -> Node:
    entries = world.store.entries(CAMPAIGNS.name)
    items = [
        item(
            f"/u/campaign/{entry.id}",
            "map",
            entry.title,
            f"{entry.detail} · {world.ago(entry.at)}",
            icon_button("ellipsis", f"More for {entry.title}", say("open", "menu", entry.id), look="quiet"),
        )
        for entry in entries[: front.shown]
    ]
    about = "A campaign keeps one group’s characters, stories and points from evening to evening."
    return h.section(class_="u-stack")[
        label("Your campaigns", h.h2),
        h.ul(class_="items")[items] if items else h.p(class_="dim")[about],
        row(
            button("New campaign", "open new", "plus", look="primary"),
            file_button("Import a campaign", "import"),
            len(entries) > _PAGE and button("Show more", "more", blocked=front.shown >= len(entries)),
        ),
    ]


def _dialog(front: Front, world: World) -> Node:
    if front.showing == "new":
        fields = form(
            "create",
            front.field("Name", "new-name", placeholder="Friday adventures", autofocus=True),
            front.field("What X stands for", "new-x", "Luck", detail=X_DETAIL),
            x_chips("new-x"),
            row(button("Create the campaign", symbol="check", look="primary"), look="end"),
        )
        return dialog("New campaign", "close", fields, id="new")
    id = front.dialog.text(1) if front.dialog else None
    for entry in world.store.entries(CAMPAIGNS.name):
        if entry.id == id:
            return dialog(
                isolated(entry.title),
                "close",
                form(
                    say("rename", id),
                    front.field("Name", "new-name", entry.title),
                    button("Rename"),
                    look="u-inline",
                ),
                menu(
                    button("Make a copy", say("copy", id), "copy"),
                    button(
                        "Export as a file",
                        say("export", id),
                        "download",
                        detail="It includes the Referee’s secrets",
                    ),
                    button("Delete", say("delete", id), "trash-2", look="danger"),
                ),
                id="menu",
            )
    return None


def _view(front: Front, world: World) -> Page:
    ready = h.section(class_="u-stack")[
        label("Play tonight, with nothing to prepare", h.h2),
        h.div(class_="u-covers")[[_cover(*each) for each in u.READY_MADE.items()]],
    ]
    sections = [ready, _campaigns(front, world)]
    body = column(
        h.p(class_="u-lede")[
            "One of you is the Referee, and tells a story. Everyone else is a character in it. "
            "Say what you do, and the dice say how it goes."
        ],
        sections[::-1] if world.store.entries(CAMPAIGNS.name) else sections,
        h.section(class_="u-stack")[
            label("At any table", h.h2),
            row(
                link("Quick roller", "/u/roll", "dices"),
                link("Rules", "/u/rules", "book-open"),
                link("Pocket rules", "/u/print/rules", "scissors"),
                link("Blank sheet", "/u/print/sheet", "printer"),
            ),
        ],
        h.p(class_="dim")[h.small[CREDIT]],
        look="u-front",
    )
    return Page(TITLE, [top_bar(TITLE), body, _dialog(front, world)])


FRONT = form_screen(lambda world, rest: Front(), _view)


@FRONT.on("more")
def _more(front: Front, message: Message, world: World) -> Front:
    return front.but(shown=front.shown + _PAGE)


@FRONT.on("create")
def _create(front: Front, message: Message, world: World) -> Step[Front]:
    name, x_name = (
        tidy(front.draft("new-name")) or "A new campaign",
        tidy(front.draft("new-x", "Luck")) or "X",
    )
    return Step(front, *keep_new(world, u.new_campaign(name, x_name=x_name)))


@FRONT.on("import")
def _import(front: Front, message: Message, world: World) -> Step[Front]:
    campaign = campaign_in(message.file.read() if message.file else b"")
    if any(entry.title == campaign.name for entry in world.store.entries(CAMPAIGNS.name)):
        campaign = u.rename_campaign(campaign, copy_name(campaign.name))
    return Step(front, *keep_new(world, campaign), fx.Toast(f"Imported “{campaign.name}”."))


@FRONT.on("rename")
def _rename(front: Front, message: Message, world: World) -> Step[Front]:
    campaign = world.store.need(CAMPAIGNS, message.text())
    campaign = u.rename_campaign(campaign, front.draft("new-name", campaign.name))
    return Step(front.but(dialog=None), fx.Save(CAMPAIGNS, message.text(), campaign), fx.Announce("Renamed."))


@FRONT.on("copy")
def _copy(front: Front, message: Message, world: World) -> Step[Front]:
    campaign = world.store.need(CAMPAIGNS, message.text())
    copy = u.rename_campaign(campaign, copy_name(campaign.name))
    return Step(
        front.but(dialog=None), fx.Save(CAMPAIGNS, world.new_id(), copy), fx.Toast(f"Made “{copy.name}”.")
    )


@FRONT.on("export")
def _export(front: Front, message: Message, world: World) -> Step[Front]:
    return Step(front.but(dialog=None), export(world.store.need(CAMPAIGNS, message.text())))


@FRONT.on("delete")
def _delete(front: Front, message: Message, world: World) -> Step[Front]:
    deleted = fx.Delete(CAMPAIGNS, message.text(), "The campaign has been deleted.")
    return Step(front.but(dialog=None), deleted, fx.Focus(id_for("open new")))
