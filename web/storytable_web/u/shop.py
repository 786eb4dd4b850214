"""Buying and refunding a character's dots. The builder and a player's page share it."""

from functools import lru_cache
from typing import TypeVar

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable import u
from storytable.u.suggestions import suggested
from storytable.words import counted
from storytable_web.kit import effects as fx
from storytable_web.kit.legacy import Message, id_for, say
from storytable_web.kit.screen import Screen, Step, World
from storytable_web.kit.widgets import button, icon_button, isolated, row
from storytable_web.u.desk import Desk, keep
from storytable_web.u.parts import PLURALS, attribute_label, dots, drawn, form

D = TypeVar("D", bound=Desk)

_IDEAS = 5
_ABOUT = {
    u.Ware.STUDY: "Things you know, or know how to do.",
    u.Ware.ITEM: "Things you carry.",
    u.Ware.ABILITY: "Special powers. They add no dice.",
}


def _names(campaign: u.Campaign, character: u.Character, ware: u.Ware) -> list[str]:
    """What is on offer. Messages name a ware by its place here, since a user's words make poor ids."""
    if ware is u.Ware.ATTRIBUTE:
        return list(u.Attribute)
    if ware is u.Ware.THRESHOLD:
        return [""]
    offered = campaign.abilities if ware is u.Ware.ABILITY and campaign.options.abilities else ()
    return list(
        dict.fromkeys([each.name for each in offered] + [each.name for each in character.traits(ware)])
    )


def _purse_words(campaign: u.Campaign, character: u.Character) -> str:
    starting = f"{counted(character.starting_points, 'starting point')} left."
    earned = campaign.balance(character.player)
    return f"{starting} {counted(earned, 'earned point')}." if character.is_main else ""


def purse(campaign: u.Campaign, character: u.Character) -> Node:
    return h.div(class_="u-purse")[
        h.p[h.b[character.starting_points], " ", h.span["starting points left"]],
        h.p[h.b[campaign.balance(character.player)], " ", h.span["earned points"]],
    ]


@lru_cache(maxsize=256)
def _ware_row(
    key: str, title: str, shown: Markup, detail: str, level: Markup, less: bool, more: bool
) -> Markup:
    return drawn(
        h.li[
            h.span(class_="words")[h.b[shown], " ", detail and h.small[detail]],
            level,
            icon_button("minus", f"Refund a dot of {title}", f"refund {key}", blocked=not less),
            icon_button("plus", f"Buy a dot of {title}", f"buy {key}", blocked=not more),
        ]
    )


def _row(campaign: u.Campaign, character: u.Character, ware: u.Ware, place: int, name: str) -> Node:
    title, detail = u.ware_name(campaign, ware, name), ""
    shown, level = drawn(isolated(title)), dots(character.bought(ware, name))
    if ware is u.Ware.ATTRIBUTE:
        shown = drawn(attribute_label(campaign.x_name, u.Attribute(name)))
        level = dots(character.dots(u.Attribute(name)))
    elif ware is u.Ware.THRESHOLD:
        level = drawn(h.span(class_="u-number")[character.threshold])
    elif ware is u.Ware.ABILITY:
        listed = [each for each in campaign.abilities if each.name == name]
        detail = (
            f"{counted(listed[0].price, 'point')} a dot. {listed[0].effect}"
            if listed
            else "No longer on offer."
        )
    less = not u.why_not_refund(campaign, character.id, ware, name)
    more = not u.why_not_buy(campaign, character.id, ware, name)
    return _ware_row(say(ware, place), title, shown, detail, level, less, more)


def _shelf(
    campaign: u.Campaign, character: u.Character, ware: u.Ware, title: str, about: str, *more: Node
) -> Node:
    rows = [_row(campaign, character, ware, *each) for each in enumerate(_names(campaign, character, ware))]
    price = character.is_main and ware in u.PRICES and h.span(class_="u-price")[f"{u.PRICES[ware]} points"]
    return h.div(class_="u-shelf", role="group", aria_label=title)[
        h.header[h.h3(id=f"shelf-{ware}")[title], price, h.small[about]], bool(rows) and h.ul[rows], more
    ]


def _why(words: str) -> Node:
    return words and h.p(class_="u-why")[words]


@lru_cache(maxsize=16)
def _ideas(ware: u.Ware, names: tuple[str, ...]) -> Markup:
    chips = [button(name, say("idea", ware, name), "plus", look="chip") for name in names]
    return drawn(row(chips, button("More ideas", say("ideas", ware), "refresh-cw", look="chip quiet")))


def _something_new(desk: Desk, character: u.Character, ware: u.Ware) -> Node:
    if why := u.why_not_buy(desk.campaign, character.id, ware, "anything"):
        return _why(why)
    owned = {trait.name for trait in character.traits(ware)}
    ideas = [name for name in suggested(ware) if name not in owned]
    start = int(desk.draft(f"ideas-{ware}", "0")) * _IDEAS % max(1, len(ideas))
    field = desk.field(f"A new {ware.title()}", ware, placeholder="Or type your own", hide_label=True)
    return [
        _ideas(ware, tuple((ideas[start:] + ideas[:start])[:_IDEAS])),
        form(say("buy-new", ware), field, button("Add", name=f"Add the {ware.title()}"), look="u-inline"),
    ]


def traits(desk: Desk, character: u.Character) -> Node:
    campaign = desk.campaign
    return [
        _shelf(
            campaign,
            character,
            ware,
            title,
            _ABOUT[ware],
            ware in u.PRICES and _something_new(desk, character, ware),
        )
        for ware, title in PLURALS.items()
        if ware in u.PRICES or _names(campaign, character, ware)
    ]


def growth(campaign: u.Campaign, character: u.Character) -> Node:
    """What only earned points buy."""
    return [
        _shelf(
            campaign, character, ware, title, about, _why(u.why_not_buy(campaign, character.id, ware, name))
        )
        for ware, name, title, about in (
            (u.Ware.THRESHOLD, "", "Toughness", "Stay in the story for one more Wound."),
            (
                u.Ware.ATTRIBUTE,
                u.Attribute.ACTION,
                "Attributes",
                "One more chance on every check of that kind.",
            ),
        )
    ]


def handle_shop(screen: Screen[D]) -> None:
    """For a screen whose `subject` is the character."""

    def named(desk: D, message: Message) -> tuple[u.Ware, str]:
        ware = u.Ware(message.text())
        names = _names(desk.campaign, desk.campaign.character(desk.subject), ware)
        if message.number(1) >= len(names):
            raise u.Refused("That is no longer on the sheet.")
        return ware, names[message.number(1)]

    def done(desk: D, campaign: u.Campaign, deed: str, ware: u.Ware, name: str, focus: str = "") -> Step[D]:
        left = _purse_words(campaign, campaign.character(desk.subject))
        words = f"{deed} {u.ware_name(campaign, ware, name)}. {left}"
        return keep(desk, campaign, fx.Announce(words), *[fx.Focus(focus)] * bool(focus))

    def buy_new(desk: D, ware: u.Ware, name: str, stay: bool) -> Step[D]:
        campaign = u.buy(desk.campaign, desk.subject, ware, name)
        character = campaign.character(desk.subject)
        name = character.purchases[-1].name
        stay = stay and not u.why_not_buy(campaign, character.id, ware, name)
        its_row = id_for(say("buy", ware, _names(campaign, character, ware).index(name)))
        return done(desk, campaign, "Bought", ware, name, "" if stay else its_row)

    @screen.on("buy")
    def _buy(desk: D, message: Message, world: World) -> Step[D]:
        ware, name = named(desk, message)
        return done(desk, u.buy(desk.campaign, desk.subject, ware, name), "Bought", ware, name)

    @screen.on("refund")
    def _refund(desk: D, message: Message, world: World) -> Step[D]:
        ware, name = named(desk, message)
        campaign = u.refund(desk.campaign, desk.subject, ware, name)
        gone = ware in (u.Ware.STUDY, u.Ware.ITEM) and not campaign.character(desk.subject).bought(ware, name)
        return done(desk, campaign, "Refunded", ware, name, f"shelf-{ware}" * gone)

    @screen.on("idea")
    def _idea(desk: D, message: Message, world: World) -> Step[D]:
        return buy_new(desk, u.Ware(message.text()), message.text(1), stay=False)

    @screen.on("buy-new")
    def _buy_new(desk: D, message: Message, world: World) -> Step[D]:
        ware = u.Ware(message.text())
        return buy_new(desk.with_draft(ware, ""), ware, desk.draft(ware), stay=True)

    @screen.on("ideas")
    def _more_ideas(desk: D, message: Message, world: World) -> Step[D]:
        key = f"ideas-{message.text()}"
        return Step(desk.with_draft(key, str(int(desk.draft(key, "0")) + 1)), fx.Announce("New ideas."))
