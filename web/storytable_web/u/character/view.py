"""The steps of making a character, beside their sheet."""

import htpy as h
from htpy import Node

from storytable import u
from storytable.language import tr, trc, trn
from storytable.u.limits import MAX_LINE, MAX_NAME
from storytable.u.ready_made import sheet_language
from storytable.u.rules.portraits import PORTRAITS
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, World, changed, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import (
    button,
    column,
    empty,
    icon_button,
    isolated,
    link,
    menu,
    panel,
    row,
    top_bar,
)
from storytable_web.kit.widgets.fields import choices, select, stepper, switch, text_field
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.u import routes, secrets
from storytable_web.u.character import shop, update
from storytable_web.u.character.model import Builder, BuilderDialog
from storytable_web.u.character.sheet import player_name, still_sheet
from storytable_web.u.parts import USES, attribute_label, seat


def _step(number: int, title: str, *children: Node) -> Node:
    return panel([h.span(class_="u-step")[number], " ", title], *children)


def _who(model: Builder, played: bool) -> Node:
    character = model.character
    name = "" if character.name == u.UNNAMED else character.name
    return _step(
        1,
        tr("Who is this?"),
        not played
        and row(
            button(tr("Surprise me"), tap(update.surprise), "sparkles"),
            h.span(class_="dim")[tr("or make someone up:")],
        ),
        h.div(class_="u-inline")[
            text_field(tr("Name"), changed(update.type_name), model.draft("name", name), most=MAX_NAME),
            button(tr("Portrait"), tap(dialogs.show, BuilderDialog.PORTRAIT), "smile"),
        ],
        text_field(
            tr("Description"),
            changed(update.type_description),
            model.draft("description", character.description),
            language=sheet_language(character.description),
            most=MAX_LINE,
            lines=2,
            placeholder=tr("A ferry pilot who has never once been on time."),
        ),
    )


def _main_steps(model: Builder, played: bool) -> Node:
    campaign, character = model.campaign, model.character
    options = [
        (
            each,
            h.span(class_="words")[h.b[attribute_label(campaign.x_name, each)], " ", h.small[USES[each]]],
        )
        for each in u.Attribute
    ]
    favourite = not played and _step(
        2,
        tr("What are they best at?"),
        h.p(class_="dim")[
            tr("Each dot is one chance to succeed. Everyone has a dot in all three, and one extra.")
        ],
        h.div(class_="u-favour")[
            choices(tr("The extra dot goes in"), changed(update.favour), options, character.favourite)
        ],
    )
    about = tr(
        "A Study or Item adds its dots to any check that it helps. Until you play, − gives the points back."
    )
    growth = shop.growth(campaign, character)
    if not (played or campaign.balance(character.player) or any(each.earned for each in character.purchases)):
        growth = h.details[h.summary[tr("Later on: what earned points buy")], growth]
    return [
        favourite,
        _step(
            2 if played else 3,
            tr("Spend points") if played else trn("Spend {n} point", "Spend {n} points", u.STARTING_POINTS),
            h.p(class_="dim")[about],
            shop.purse(campaign, character),
            shop.traits(model, character),
            growth,
        ),
    ]


def _extra_steps(model: Builder) -> Node:
    character = model.character
    steppers = [
        stepper(name, changed(update.adjust, each), str(character.dots(each)), language=sheet_language(name))
        for each in u.Attribute
        for name in [model.campaign.attribute_name(each)]
    ]
    return [
        _step(
            2,
            tr("How strong are they?"),
            h.p(class_="dim")[tr("The Referee’s own characters cost no points.")],
            steppers,
            stepper(tr("Wound Threshold"), changed(update.adjust, None), str(character.threshold)),
        ),
        _step(3, tr("What helps them?"), shop.traits(model, character)),
    ]


def _portraits(chosen: str) -> Dialog:
    faces = [
        button(
            sticker(emoji), tap(update.portray, emoji), id=f"face-{at}", name=name, pressed=emoji == chosen
        )
        for at, (emoji, name) in enumerate(PORTRAITS.items())
    ]
    none = row(button(tr("No portrait"), tap(update.portray, ""), id="no-face", look="quiet"))
    return Dialog(tr("Choose a portrait"), [h.div(class_="u-picker")[faces], none], "portraits", wide=True)


def _dialog(model: Builder) -> Dialog | None:
    if model.dialog is BuilderDialog.PORTRAIT:
        return _portraits(model.character.portrait)
    return _menu(model) if model.dialog else None


def _menu(model: Builder) -> Dialog:
    character = model.character
    players = [(player.id, player.name) for player in model.campaign.players]
    present = changed(secrets.set_present, character.id, character.story)
    body = [
        character.is_main
        and select(trc("character", "Played by"), changed(update.hand_over), players, character.player),
        switch(tr("At the table"), present, not character.resting, tr("Turn this off to sit a story out.")),
        menu(
            link(tr("Print the sheet"), routes.printed_sheet(model.id, character.id), "printer"),
            button(tr("Make a copy"), tap(update.copy), "copy"),
            button(tr("Export as a file"), tap(update.download), "download"),
            button(tr("Delete"), tap(update.delete), "trash-2", look="danger"),
        ),
    ]
    return Dialog(isolated(character.name), body, "character-menu")


def _view(model: Builder, world: World) -> Page:
    campaign = model.campaign
    if all(each.id != model.shopper for each in campaign.characters):
        undo = (
            button(tr("Bring them back"), tap(update.bring_back), "undo-2") if model.before_deleting else None
        )
        gone = empty(
            "user-x",
            tr("This character has been deleted."),
            undo,
            link(tr("Carry on"), model.back, look="primary"),
        )
        return Page(tr("Character"), [top_bar(tr("Character"), model.back), column(gone)])
    if not model.uncovered:
        covered = secrets.cover(tr("The players have not met this character."))
        return Page(tr("Character"), [top_bar(tr("Character"), model.back), column(covered)])
    character, played = model.character, u.has_played(campaign, model.shopper)
    done = link(tr("Done"), model.back, "check", look="primary big")
    return Page(
        character.name,
        [
            top_bar(
                character.name,
                model.back,
                icon_button(
                    "ellipsis", tr("Print, copy, export or delete"), tap(dialogs.show, BuilderDialog.MENU)
                ),
            ),
            column(
                h.div(class_="u-builder")[
                    h.div(class_="u-stack")[
                        _who(model, played),
                        _main_steps(model, played) if character.is_main else _extra_steps(model),
                    ],
                    h.div(class_="u-stack u-preview")[
                        still_sheet(
                            character,
                            player_name(campaign, character),
                            campaign.x_name,
                            seat(campaign, character.player),
                        ),
                        done,
                    ],
                ],
                look="wide",
            ),
        ],
        _dialog(model),
    )


SCREEN = Screen(update.open, _view, update.resume)
