"""Buying and refunding a character's dots. A character's page and a player's share it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.language import tr, trn
from storytable.u.rules.suggestions import suggested
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import button, icon_button, row
from storytable_web.kit.widgets.sentences import trn_html
from storytable_web.u.model import CampaignModel, save
from storytable_web.u.parts import (
    PLURALS,
    attribute_label,
    dots,
    draft_field,
    points_words,
    price_words,
    sheet_words,
)

D = TypeVar("D")

_IDEAS = 5
_NEW = {
    u.Ware.STUDY: (tr("A new Study"), tr("Add the Study")),
    u.Ware.ITEM: (tr("A new Item"), tr("Add the Item")),
}
_ABOUT = {
    u.Ware.STUDY: tr("Things you know, or know how to do."),
    u.Ware.ITEM: tr("Things you carry."),
    u.Ware.ABILITY: tr("Special powers. They add no dice."),
}


@dataclass(frozen=True, kw_only=True)
class ShopModel(CampaignModel[D]):
    shopper: int = u.NOBODY
    ideas_passed: Mapping[u.Ware, int] = field(default_factory=dict)

    @property
    def character(self) -> u.Character:
        return self.campaign.character(self.shopper)


Shop = TypeVar("Shop", bound=ShopModel[Any])


def _names(campaign: u.Campaign, character: u.Character, ware: u.Ware) -> list[str]:
    """What is on offer. A row's buttons are known by its place here, since a user's words make poor ids."""
    if ware is u.Ware.ATTRIBUTE:
        return list(u.Attribute)
    if ware is u.Ware.THRESHOLD:
        return [""]
    offered = campaign.abilities if ware is u.Ware.ABILITY and campaign.options.abilities else ()
    return list(
        dict.fromkeys([each.name for each in offered] + [each.name for each in character.traits(ware)])
    )


def _done(model: Shop, campaign: u.Campaign, words: str, focus: str = "") -> Step[Shop]:
    character = campaign.character(model.shopper)
    if character.is_main:
        words += " " + trn("{n} starting point left.", "{n} starting points left.", character.starting_points)
        words += " " + trn("{n} earned point.", "{n} earned points.", campaign.balance(character.player))
    return save(model, campaign, fx.Announce(words), fx.Focus(focus) if focus else None)


@handler
def _buy(model: Shop, world: World, ware: u.Ware, name: str) -> Step[Shop]:
    campaign = u.buy(model.campaign, model.shopper, ware, name)
    return _done(model, campaign, tr("Bought {name}.", name=u.ware_name(campaign, ware, name)))


@handler
def _refund(model: Shop, world: World, ware: u.Ware, name: str) -> Step[Shop]:
    campaign = u.refund(model.campaign, model.shopper, ware, name)
    gone = name not in _names(campaign, campaign.character(model.shopper), ware)
    return _done(
        model,
        campaign,
        tr("Refunded {name}.", name=u.ware_name(campaign, ware, name)),
        f"shelf-{ware}" if gone else "",
    )


@handler
def _buy_new(model: Shop, world: World, ware: u.Ware, idea: str = "") -> Step[Shop]:
    """An idea, or else what was typed. The focus goes to its row, unless more can be typed."""
    campaign = u.buy(model.campaign, model.shopper, ware, idea or model.draft(ware))
    character = campaign.character(model.shopper)
    name = character.purchases[-1].name
    stay = not idea and not u.why_not_buy(campaign, character.id, ware, name)
    focus = "" if stay else f"buy-{ware}-{_names(campaign, character, ware).index(name)}"
    return _done(
        model if idea else model.with_draft(ware, ""), campaign, tr("Bought {name}.", name=name), focus
    )


@handler
def _more_ideas(model: Shop, world: World, ware: u.Ware) -> Step[Shop]:
    passed = {**model.ideas_passed, ware: model.ideas_passed.get(ware, 0) + _IDEAS}
    return Step(replace(model, ideas_passed=passed), fx.Announce(tr("New ideas.")))


def purse(campaign: u.Campaign, character: u.Character) -> Node:
    starting, earned = character.starting_points, campaign.balance(character.player)
    return h.div(class_="u-purse")[
        h.p[trn_html("<b>{n}</b> starting point left", "<b>{n}</b> starting points left", starting)],
        h.p[trn_html("<b>{n}</b> earned point", "<b>{n}</b> earned points", earned)],
    ]


@region
def _ware_row(
    ware: u.Ware, name: str, place: int, title: str, detail: str, level: int, less: bool, more: bool
) -> Element:
    shown = attribute_label(title, u.Attribute(name)) if ware is u.Ware.ATTRIBUTE else sheet_words(title)
    refund, buy, id = tap(_refund, ware, name), tap(_buy, ware, name), f"{ware}-{place}"
    return h.li[
        h.span(class_="words")[h.b[shown], " ", detail and h.small[detail]],
        h.span(class_="u-number")[level] if ware is u.Ware.THRESHOLD else dots(level),
        icon_button(
            "minus", tr("Refund a dot of {title}", title=title), refund, id=f"refund-{id}", blocked=not less
        ),
        icon_button("plus", tr("Buy a dot of {title}", title=title), buy, id=f"buy-{id}", blocked=not more),
    ]


def _row(campaign: u.Campaign, character: u.Character, ware: u.Ware, place: int, name: str) -> Node:
    level, detail = character.bought(ware, name), ""
    if ware is u.Ware.ATTRIBUTE:
        level = character.dots(u.Attribute(name))
    elif ware is u.Ware.THRESHOLD:
        level = character.threshold
    elif ware is u.Ware.ABILITY:
        listed = next((each for each in campaign.abilities if each.name == name), None)
        detail = f"{price_words(listed.price)} {listed.effect}" if listed else tr("No longer on offer.")
    less = not u.why_not_refund(campaign, character.id, ware, name)
    more = not u.why_not_buy(campaign, character.id, ware, name)
    return _ware_row(ware, name, place, u.ware_name(campaign, ware, name), detail, level, less, more)


def _shelf(
    campaign: u.Campaign, character: u.Character, ware: u.Ware, title: str, about: str, *more: Node
) -> Node:
    rows = [_row(campaign, character, ware, *each) for each in enumerate(_names(campaign, character, ware))]
    price = character.is_main and ware in u.PRICES and h.span(class_="u-price")[points_words(u.PRICES[ware])]
    return h.div(class_="u-shelf", role="group", aria_label=title)[
        h.header[h.h3(id=f"shelf-{ware}")[title], price, h.small[about]], bool(rows) and h.ul[rows], more
    ]


def _why(words: str) -> Node:
    return words and h.p(class_="u-why")[words]


@region
def _ideas(ware: u.Ware, names: tuple[str, ...]) -> Element:
    chips = [button(name, tap(_buy_new, ware, name), "plus", look="chip") for name in names]
    return row(chips, button(tr("More ideas"), tap(_more_ideas, ware), "refresh-cw", look="chip quiet"))


def _something_new(model: ShopModel[Any], character: u.Character, ware: u.Ware) -> Node:
    if why := u.why_not_buy(model.campaign, character.id, ware, "anything"):
        return _why(why)
    owned = {trait.name for trait in character.traits(ware)}
    ideas = [name for name in suggested(ware) if name not in owned]
    start = model.ideas_passed.get(ware, 0) % max(1, len(ideas))
    new, add = _NEW[ware]
    typed = draft_field(model, new, ware, placeholder=tr("Or type your own"), hide_label=True)
    return [
        _ideas(ware, tuple((ideas[start:] + ideas[:start])[:_IDEAS])),
        forms.form(tap(_buy_new, ware), typed, button(tr("Add"), name=add), look="u-inline"),
    ]


def traits(model: ShopModel[Any], character: u.Character) -> Node:
    campaign = model.campaign
    return [
        _shelf(
            campaign,
            character,
            ware,
            title,
            _ABOUT[ware],
            ware in u.PRICES and _something_new(model, character, ware),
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
            (u.Ware.THRESHOLD, "", tr("Toughness"), tr("Stay in the story for one more Wound.")),
            (
                u.Ware.ATTRIBUTE,
                u.Attribute.ACTION,
                tr("Attributes"),
                tr("One more chance on every check of that kind."),
            ),
        )
    ]
