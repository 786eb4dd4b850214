"""Making a character, and changing one later."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from storytable import u
from storytable.u.limits import MAX_LINE
from storytable.words import listed, tidy
from storytable_web.kit import effects as fx
from storytable_web.kit.files import file_name
from storytable_web.kit.legacy import Message, choices, dialog, say, select, stepper, switch
from storytable_web.kit.screen import Page, Step, World
from storytable_web.kit.widgets import button, column, empty, icon_button, isolated, link, panel, row, top_bar
from storytable_web.u import secrets, shop
from storytable_web.u.desk import Desk, desk_screen, keep, keep_for_now, open_desk
from storytable_web.u.parts import USES, attribute_label, menu
from storytable_web.u.sheet import player_name, still_sheet


@dataclass(frozen=True, kw_only=True)
class Builder(Desk):
    back: str = ""

    @property
    def character(self) -> u.Character:
        return self.campaign.character(self.subject)


def _open(world: World, rest: str) -> Builder:
    """The address may end in where the visitor came from: "table", or a story's id."""
    desk = open_desk(Builder, world, rest)
    waiting = [each for each in desk.campaign.characters_of(u.NOBODY) if each.resting]
    desk = desk.but(uncovered=all(each.id != desk.subject or each.name == u.UNNAMED for each in waiting))
    origin = [*rest.split("/"), "", ""][2]
    if origin == "table":
        return desk.but(back=desk.route("table"))
    stories = [story.id for story in desk.campaign.stories if str(story.id) == origin]
    return desk.but(back=desk.route("story", *stories) if stories else desk.route())


def _step(number: int, title: str, *children: Node) -> Node:
    return panel([h.span(class_="u-step")[number], " ", title], *children)


def _who(desk: Builder, played: bool) -> Node:
    character = desk.character
    name = "" if character.name == u.UNNAMED else character.name
    return _step(
        1,
        "Who is this?",
        not played
        and row(button("Surprise me", "surprise", "sparkles"), h.span(class_="dim")["or make someone up:"]),
        desk.live_field("Name", "name", name),
        desk.live_field(
            "Description",
            "description",
            character.description,
            MAX_LINE,
            lines=2,
            placeholder="A ferry pilot who has never once been on time.",
        ),
    )


def _main_steps(desk: Builder, played: bool) -> Node:
    campaign, character = desk.campaign, desk.character
    options = [
        (
            str(each),
            h.span(class_="words")[h.b[attribute_label(campaign.x_name, each)], " ", h.small[USES[each]]],
        )
        for each in u.Attribute
    ]
    favourite = not played and _step(
        2,
        "What are they best at?",
        h.p(class_="dim")[
            "Each dot is one chance to succeed. Everyone has a dot in all three, and one extra."
        ],
        h.div(class_="u-favour")[choices("The extra dot goes in", "favour", options, character.favourite)],
    )
    about = (
        "A Study or Item adds its dots to any check that it helps. Until you play, − gives the points back."
    )
    growth = shop.growth(campaign, character)
    if not (played or campaign.balance(character.player) or any(each.earned for each in character.purchases)):
        growth = h.details[h.summary["Later on: what earned points buy"], growth]
    return [
        favourite,
        _step(
            2 if played else 3,
            "Spend points" if played else f"Spend {u.STARTING_POINTS} points",
            h.p(class_="dim")[about],
            shop.purse(campaign, character),
            shop.traits(desk, character),
            growth,
        ),
    ]


def _extra_steps(desk: Builder) -> Node:
    character = desk.character
    steppers = [
        stepper(desk.campaign.attribute_name(each), say("adjust", each), str(character.dots(each)))
        for each in u.Attribute
    ]
    return [
        _step(
            2,
            "How strong are they?",
            h.p(class_="dim")["The Referee’s own characters cost no points."],
            steppers,
            stepper("Wound Threshold", "adjust threshold", str(character.threshold)),
        ),
        _step(3, "What helps them?", shop.traits(desk, character)),
    ]


def _menu(desk: Builder) -> Node:
    character = desk.character
    players = [(str(player.id), player.name) for player in desk.campaign.players]
    return dialog(
        isolated(character.name),
        "close",
        character.is_main and select("Played by", "player", players, str(character.player)),
        switch("At the table", "present", not character.resting, "Turn this off to sit a story out."),
        menu(
            link("Print the sheet", desk.route("print/sheet", character.id), "printer"),
            button("Make a copy", "copy", "copy"),
            button("Export as a file", "export", "download"),
            button("Delete", "delete", "trash-2", look="danger"),
        ),
        id="character-menu",
    )


def _view(desk: Builder, world: World) -> Page:
    campaign = desk.campaign
    if all(each.id != desk.subject for each in campaign.characters):
        undo = desk.way_back and button("Bring them back", "take-back", "undo-2")
        gone = empty(
            "user-x", "This character has been deleted.", undo, link("Carry on", desk.back, look="primary")
        )
        return Page("Character", [top_bar("Character", desk.back), column(gone)])
    if not desk.uncovered:
        covered = secrets.cover("The players have not met this character.")
        return Page("Character", [top_bar("Character", desk.back), column(covered)])
    character, played = desk.character, u.has_played(campaign, desk.subject)
    done = link("Done", desk.back, "check", look="primary big")
    return Page(
        character.name,
        [
            top_bar(
                character.name,
                desk.back,
                icon_button("ellipsis", "Print, copy, export or delete", "open menu"),
            ),
            column(
                h.div(class_="u-builder")[
                    h.div(class_="u-stack")[
                        _who(desk, played),
                        _main_steps(desk, played) if character.is_main else _extra_steps(desk),
                    ],
                    h.div(class_="u-stack u-preview")[
                        still_sheet(character, player_name(campaign, character), campaign.x_name), done
                    ],
                ],
                look="wide",
            ),
            desk.showing and _menu(desk),
        ],
    )


BUILDER = desk_screen(_open, _view)
shop.handle_shop(BUILDER)


@BUILDER.on("uncover")
def _uncover(desk: Builder, message: Message, world: World) -> Step[Builder]:
    return Step(desk.but(uncovered=True), fx.Focus("title"))


@BUILDER.on("name")
def _name(desk: Builder, message: Message, world: World) -> Step[Builder]:
    name = tidy(message.value) or u.UNNAMED
    return keep(
        desk.typed(message), u.describe(desk.campaign, desk.subject, name, desk.character.description)
    )


@BUILDER.on("description")
def _description(desk: Builder, message: Message, world: World) -> Step[Builder]:
    return keep(
        desk.typed(message), u.describe(desk.campaign, desk.subject, desk.character.name, message.value)
    )


@BUILDER.on("surprise")
def _surprise(desk: Builder, message: Message, world: World) -> Step[Builder]:
    campaign = u.surprise(desk.campaign, desk.subject, world.seed)
    new = campaign.character(desk.subject)
    traits = listed([trait.name for ware in u.TRAITS for trait in new.traits(ware)])
    words = fx.Announce(f"{new.name}. {new.description} {traits}.")
    by_hand = desk.character.purchases and "surprised" not in desk.drafts
    desk = desk.but(drafts={"surprised": ""})
    if by_hand:
        return keep_for_now(desk, campaign, "The points have been spent afresh.", words)
    return keep(desk, campaign, words)


@BUILDER.on("favour")
def _favour(desk: Builder, message: Message, world: World) -> Step[Builder]:
    return keep(desk, u.favour(desk.campaign, desk.subject, u.Attribute(message.value)))


@BUILDER.on("adjust")
def _adjust(desk: Builder, message: Message, world: World) -> Step[Builder]:
    attribute = None if message.text() == "threshold" else u.Attribute(message.text())
    return keep(desk, u.adjust(desk.campaign, desk.subject, attribute, message.number(1)))


@BUILDER.on("player")
def _player(desk: Builder, message: Message, world: World) -> Step[Builder]:
    return keep(desk, u.hand_over(desk.campaign, desk.subject, int(message.value)))


@BUILDER.on("present")
def _present(desk: Builder, message: Message, world: World) -> Step[Builder]:
    return keep(desk, u.rest(desk.campaign, desk.subject, not message.value))


@BUILDER.on("copy")
def _copy(desk: Builder, message: Message, world: World) -> Step[Builder]:
    campaign = u.copy_character(desk.campaign, desk.subject)
    return keep(
        desk, campaign, fx.Go(desk.route("character", campaign.last_id)), fx.Toast("This is the copy.")
    )


@BUILDER.on("export")
def _export(desk: Builder, message: Message, world: World) -> Step[Builder]:
    file = fx.Download(
        file_name(desk.character.name, "json"), u.dump_character(desk.character), "application/json"
    )
    return Step(desk.but(dialog=None), file)


@BUILDER.on("delete")
def _delete(desk: Builder, message: Message, world: World) -> Step[Builder]:
    campaign = u.remove_character(desk.campaign, desk.subject)
    return keep_for_now(desk, campaign, f"Deleted {desk.character.name}.", fx.Focus("title"))
