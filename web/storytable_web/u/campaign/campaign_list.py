"""The way in to -U-: ready-made stories, and the device's campaigns."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import htpy as h
from htpy import Node

from storytable import u
from storytable.language import ENGLISH, tr
from storytable.u.limits import copy_name
from storytable.u.rules.suggestions import X_NAMES
from storytable.words import tidy
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import Upload, handler
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, Step, World, changed, tap
from storytable_web.kit.widgets import dialogs, forms
from storytable_web.kit.widgets.controls import (
    button,
    column,
    file_button,
    icon_button,
    isolated,
    item,
    link,
    menu,
    row,
    top_bar,
)
from storytable_web.kit.widgets.paging import Paged, steps_through
from storytable_web.u import routes
from storytable_web.u.adventures.routes import ADVENTURES
from storytable_web.u.model import save_new
from storytable_web.u.parts import X_DETAIL, draft_field, english_mark, label, story_picture
from storytable_web.u.rules import CREDIT, TITLE
from storytable_web.u.storage import CAMPAIGNS, campaign_in, export

_PAGE = 8


class Menu(NamedTuple):
    """A campaign's; or with no id, the form for a new one."""

    id: str | None = None


@dataclass(frozen=True)
class CampaignList(ScreenModel[Menu]):
    page: int = 0


@handler
def _turn_page(model: CampaignList, world: World, page: int) -> CampaignList:
    return replace(model, page=page)


@handler
def _create(model: CampaignList, world: World) -> Step[CampaignList]:
    name, x_name = (
        tidy(model.draft("new-name")) or tr("A new campaign"),
        tidy(model.draft("x", X_NAMES[0])) or "X",
    )
    return Step(CampaignList(), *save_new(world, u.new_campaign(name, x_name=x_name)))


@handler
def _import(model: CampaignList, world: World, file: Upload) -> Step[CampaignList]:
    campaign = campaign_in(file.text())
    if any(entry.title == campaign.name for entry in world.store.entries(CAMPAIGNS.name)):
        campaign = u.rename_campaign(campaign, copy_name(campaign.name))
    return Step(
        model,
        *save_new(world, campaign),
        fx.IfSaved(fx.Toast(tr("Imported “{title}”.", title=campaign.name))),
    )


@handler
def _rename(model: CampaignList, world: World, id: str) -> Step[CampaignList]:
    campaign = world.store.need(CAMPAIGNS, id)
    campaign = u.rename_campaign(campaign, model.draft("name", campaign.name))
    return Step(model.closed(), fx.Save(CAMPAIGNS, id, campaign), fx.Announce(tr("Renamed.")))


@handler
def _copy(model: CampaignList, world: World, id: str) -> Step[CampaignList]:
    campaign = world.store.need(CAMPAIGNS, id)
    copy = u.rename_campaign(campaign, copy_name(campaign.name))
    return Step(
        model.closed(),
        fx.Save(CAMPAIGNS, world.new_id(), copy),
        fx.IfSaved(fx.Toast(tr("Made “{title}”.", title=copy.name))),
    )


@handler
def _export(model: CampaignList, world: World, id: str) -> Step[CampaignList]:
    return Step(model.closed(), export(world.store.need(CAMPAIGNS, id)))


@handler
def _delete(model: CampaignList, world: World, id: str) -> Step[CampaignList]:
    return Step(
        model.closed(),
        fx.Delete(CAMPAIGNS, id, tr("The campaign has been deleted.")),
        fx.Focus("new-campaign"),
    )


def _cover(key: str, ready: u.ReadyMade) -> Node:
    return h.a(class_=f"sheet u-cover u-{key}", href=f"#{routes.casting(key)}")[
        story_picture(ready.story.picture),
        h.span(class_="words")[
            h.b(lang=ENGLISH)[ready.story.title],
            " ",
            h.small(lang=ENGLISH)[ready.genre],
            " ",
            h.span(lang=ENGLISH)[ready.teaser],
            english_mark(),
        ],
    ]


def _campaigns(model: CampaignList, world: World) -> Node:
    paged = Paged(world.store.entries(CAMPAIGNS.name), model.page, _PAGE)
    items = [
        item(
            routes.campaign(entry.id),
            "map",
            entry.title,
            f"{entry.detail} · {world.ago(entry.at)}",
            icon_button(
                "ellipsis",
                tr("More for {name}", name=entry.title),
                tap(dialogs.show, Menu(entry.id)),
                look="quiet",
            ),
        )
        for entry in paged.items
    ]
    about = tr("A campaign keeps one group’s characters, stories and points from evening to evening.")
    return h.section(class_="u-stack")[
        label(tr("Your campaigns"), h.h2),
        h.ul(class_="items")[items] if items else h.p(class_="dim")[about],
        paged.pager(changed(_turn_page), steps_through(tr("Campaigns"))),
        row(
            bool(items) and link(tr("Just start"), routes.JUST_START, "dices", look="primary"),
            button(tr("New campaign"), tap(dialogs.show, Menu()), "plus", id="new-campaign"),
            file_button(tr("Import a campaign"), changed(_import)),
        ),
    ]


def _new_campaign(model: CampaignList) -> Dialog:
    form = forms.form(
        tap(_create),
        draft_field(model, tr("Name"), "new-name", placeholder=tr("Friday adventures"), autofocus=True),
        draft_field(model, tr("What X stands for"), "x", X_NAMES[0], detail=X_DETAIL),
        row([button(name, forms.draft("x").given(name), look="chip") for name in X_NAMES]),
        row(button(tr("Create the campaign"), symbol="check", look="primary"), look="end"),
    )
    return Dialog(tr("New campaign"), form, "new", close=tap(dialogs.set_aside))


def _menu(model: CampaignList, id: str, title: str) -> Dialog:
    name = draft_field(model, tr("Name"), "name", title)
    actions = menu(
        button(tr("Make a copy"), tap(_copy, id), "copy"),
        button(
            tr("Export as a file"),
            tap(_export, id),
            "download",
            detail=tr("It includes the Referee’s secrets"),
        ),
        button(tr("Delete"), tap(_delete, id), "trash-2", look="danger"),
    )
    return Dialog(
        isolated(title),
        [forms.form(tap(_rename, id), name, button(tr("Rename")), look="u-inline"), actions],
        "menu",
    )


def _dialog(model: CampaignList, world: World) -> Dialog | None:
    if model.dialog == Menu():
        return _new_campaign(model)
    entries = world.store.entries(CAMPAIGNS.name)
    return next(
        (_menu(model, each.id, each.title) for each in entries if model.dialog == Menu(each.id)), None
    )


def _view(model: CampaignList, world: World) -> Page:
    ready = h.section(class_="u-stack")[
        label(tr("Play tonight, with nothing to prepare"), h.h2),
        h.div(class_="sheet u-just-start")[
            story_picture("kingdom sunset 🎲 🧙 🐉 🚀"),
            h.div[
                h.h3[tr("A new story, dealt on the spot")],
                h.p[
                    tr("Everyone gets a hero, and the Referee gets a mystery with its answer."),
                    " ",
                    english_mark(),
                ],
                link(tr("Just start"), routes.JUST_START, "dices", look="primary big"),
            ],
        ],
        h.div(class_="u-covers")[[_cover(*each) for each in u.READY_MADE.items()]],
    ]
    campaigns = _campaigns(model, world)
    body = column(
        h.p(class_="u-lede")[
            tr(
                "One of you is the Referee, and tells a story. Everyone else is a character in it. "
                "Say what you do, and the dice say how it goes."
            )
        ],
        [campaigns, ready] if world.store.entries(CAMPAIGNS.name) or english_mark() else [ready, campaigns],
        row(link(tr("Nobody wants to referee? Let the app tell the story"), ADVENTURES, "swords")),
        h.section(class_="u-stack")[
            label(tr("At any table"), h.h2),
            row(
                link(tr("Quick roller"), routes.ROLLER, "dices"),
                link(tr("Rules"), routes.RULES, "book-open"),
                link(tr("Pocket rules"), routes.POCKET_RULES, "scissors"),
                link(tr("Blank sheet"), routes.BLANK_SHEET, "printer"),
            ),
        ],
        h.p(class_="dim")[h.small[CREDIT]],
        look="u-front",
    )
    return Page(TITLE, [top_bar(TITLE), body], _dialog(model, world))


SCREEN = Screen(lambda world, rest: CampaignList(), _view, lambda fresh, last: last.closed())
