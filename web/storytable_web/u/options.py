"""A campaign's name, its X, its house rules and its Abilities."""

import htpy as h
from htpy import Node

from storytable import u
from storytable.u.limits import MAX_LINE, MAX_PRICE
from storytable.u.suggestions import ABILITIES, X_NAMES
from storytable.words import counted, tidy
from storytable_web.kit import effects as fx
from storytable_web.kit.files import file_name
from storytable_web.kit.legacy import Message, dialog, id_for, say, stepper, switch
from storytable_web.kit.screen import Page, Step, World
from storytable_web.kit.widgets import button, column, icon_button, isolated, panel, row, top_bar
from storytable_web.u.desk import Desk, desk_screen, keep, keep_for_now, open_desk
from storytable_web.u.parts import X_DETAIL, form

_NEW = -1
_ADD = say("open", "ability", _NEW)


def export(campaign: u.Campaign) -> fx.Download:
    return fx.Download(file_name(campaign.name, "json"), u.dump_campaign(campaign), "application/json")


def _abilities(campaign: u.Campaign) -> Node:
    rows = [
        h.li[
            h.span(class_="words")[
                h.b[isolated(name)], " ", h.small[f"{counted(price, 'point')} a dot. ", isolated(effect)]
            ],
            icon_button("pencil", f"Edit {name}", say("open", "ability", place), look="quiet"),
            icon_button("trash-2", f"Remove {name}", say("remove", place), look="quiet"),
        ]
        for place, (name, price, effect) in enumerate(campaign.abilities)
    ]
    listed = {ability.name for ability in campaign.abilities}
    ideas = [
        button(each.name, say("idea", place), "plus", look="chip")
        for place, each in enumerate(ABILITIES)
        if each.name not in listed
    ]
    return bool(rows) and h.div(class_="u-shelf")[h.ul[rows]], row(button("New Ability", _ADD, "plus"), ideas)


def _edited(desk: Desk) -> tuple[u.Ability, u.Ability]:
    """The Ability in the dialog, as it was and as it is now."""
    place = desk.dialog.number(1) if desk.dialog else _NEW
    old = u.Ability("", u.PRICES[u.Ware.STUDY]) if place == _NEW else desk.campaign.abilities[place]
    price = int(desk.draft("new-price", str(old.price)))
    return old, u.Ability(desk.draft("new-name", old.name), price, desk.draft("new-effect", old.effect))


def _dialog(desk: Desk) -> Node:
    old, new = _edited(desk)
    fields = form(
        "ability",
        desk.field("Name", "new-name", old.name, autofocus=True),
        stepper("Price", "price", str(new.price), "Player Points for each dot"),
        desk.field(
            "Effect", "new-effect", old.effect, MAX_LINE, lines=3, detail="What it lets a character do"
        ),
        row(button("Save the Ability", symbol="check", look="primary"), look="end"),
    )
    return dialog("Edit the Ability" if old.name else "New Ability", "close", fields, id="ability")


def _view(desk: Desk, world: World) -> Page:
    campaign = desk.campaign
    options = campaign.options
    body = column(
        panel(
            "Names",
            desk.live_field("Campaign", "name", campaign.name),
            desk.live_field("What X stands for", "x", campaign.x_name, detail=X_DETAIL),
            row(
                [
                    button(name, say("x-idea", name), look="chip", pressed=name == campaign.x_name)
                    for name in X_NAMES
                ]
            ),
        ),
        panel(
            "Rules",
            switch(
                "A Study and an Item can both help",
                "option both_help",
                options.both_help,
                "Otherwise a check gets one or the other.",
            ),
            switch(
                "Earned points can be spent",
                "option spend_earned",
                options.spend_earned,
                "Otherwise they are saved up.",
            ),
        ),
        panel(
            "Abilities",
            switch(
                "Characters can buy Abilities",
                "option abilities",
                options.abilities,
                "Special powers, with prices that the Referee sets.",
            ),
            options.abilities and _abilities(campaign),
        ),
        row(
            button(
                "Export the campaign", "export", "download", detail="The file includes the Referee’s secrets"
            )
        ),
        look="narrow",
    )
    return Page(
        f"Options of {campaign.name}",
        [top_bar("Options", desk.route()), body, desk.showing and _dialog(desk)],
    )


OPTIONS = desk_screen(lambda world, rest: open_desk(Desk, world, rest), _view)


@OPTIONS.on("name")
def _name(desk: Desk, message: Message, world: World) -> Step[Desk]:
    return keep(
        desk.typed(message), u.rename_campaign(desk.campaign, tidy(message.value) or "A new campaign")
    )


@OPTIONS.on("x")
def _x(desk: Desk, message: Message, world: World) -> Step[Desk]:
    return keep(desk.typed(message), u.name_x(desk.campaign, tidy(message.value) or "X"))


@OPTIONS.on("x-idea")
def _x_idea(desk: Desk, message: Message, world: World) -> Step[Desk]:
    return keep(desk.but(drafts={}), u.name_x(desk.campaign, message.text()))


@OPTIONS.on("option")
def _option(desk: Desk, message: Message, world: World) -> Step[Desk]:
    options = desk.campaign.options._replace(**{message.text(): bool(message.value)})
    return keep(desk, desk.campaign._replace(options=options))


@OPTIONS.on("price")
def _price(desk: Desk, message: Message, world: World) -> Desk:
    return desk.with_draft(
        "new-price", str(max(1, min(MAX_PRICE, _edited(desk)[1].price + message.number())))
    )


@OPTIONS.on("ability")
def _ability(desk: Desk, message: Message, world: World) -> Step[Desk]:
    old, new = _edited(desk)
    return keep(desk.but(dialog=None), u.set_ability(desk.campaign, new, old.name), fx.Announce("Saved."))


@OPTIONS.on("idea")
def _idea(desk: Desk, message: Message, world: World) -> Step[Desk]:
    ability = ABILITIES[message.number()]
    return keep(
        desk,
        u.set_ability(desk.campaign, ability),
        fx.Announce(f"Added {ability.name}."),
        fx.Focus(id_for(_ADD)),
    )


@OPTIONS.on("remove")
def _remove(desk: Desk, message: Message, world: World) -> Step[Desk]:
    name = desk.campaign.abilities[message.number()].name
    notice = f"Removed {name}. Anyone who has it keeps it."
    return keep_for_now(desk, u.remove_ability(desk.campaign, name), notice, fx.Focus(id_for(_ADD)))


@OPTIONS.on("export")
def _export(desk: Desk, message: Message, world: World) -> Step[Desk]:
    return Step(desk, export(desk.campaign))
