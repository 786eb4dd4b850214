"""A character's sheet: to read, or at the table, to tap."""

from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.language import tr
from storytable.u.ready_made import sheet_language
from storytable_web.kit.runtime.messages import Input, Message
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.widgets.controls import flag, isolated
from storytable_web.u.parts import PLURALS, attribute_label, dots, label, portrait, sheet_words, wound_track


class Picked(NamedTuple):
    """What has been tapped for a check."""

    attribute: u.Attribute | None = None
    study: str = ""
    item: str = ""


class Taps(NamedTuple):
    attribute: Input[u.Attribute]
    helper: Input[tuple[u.Ware, int]]  # with the trait's place on the sheet


@region
def _line(
    name: str, x_name: str, number: int, message: Message | None, on: bool, detail: str = ""
) -> Element:
    """With `x_name`, it is an Attribute's."""
    shown = attribute_label(x_name, u.Attribute(name)) if x_name else sheet_words(name)
    inside = h.span[shown, detail and h.small(dir="auto")[detail]], " ", dots(number)
    if not message:
        return h.div(class_="u-line")[inside]
    return h.button(
        id=message.id, class_="u-line", type="button", data_tap=message.attribute, aria_pressed=flag(on)
    )[inside]


def _group(title: str, lines: list[Node], hint: str = "") -> Node:
    heading = label([title, hint and [" ", h.small[hint]]])
    return bool(lines) and h.div(role="group", aria_label=title)[heading, lines]


def lines(character: u.Character, x_name: str, picked: Picked, taps: Taps | None = None) -> Node:
    attribute, study, item = picked

    def attribute_line(each: u.Attribute) -> Node:
        message = taps.attribute.given(each) if taps else None
        return _line(each, x_name, character.dots(each), message, each is attribute)

    def trait_line(place: int, trait: u.Trait) -> Node:
        message = (
            taps.helper.given((trait.ware, place)) if taps and trait.ware is not u.Ware.ABILITY else None
        )
        on = trait.name == (study if trait.ware is u.Ware.STUDY else item)
        return _line(trait.name, "", trait.dots, message, on, trait.effect)

    start = tr("Tap one to make a check") if taps and not attribute and not character.out else ""
    helps = tr("Tap one if it helps") if attribute and not (study or item or character.out) else ""
    return h.div(class_="u-lines", data_arrows=bool(taps))[
        _group(tr("Attributes"), list(map(attribute_line, u.Attribute)), start),
        [
            _group(
                title,
                [trait_line(*each) for each in enumerate(character.traits(ware))],
                "" if ware is u.Ware.ABILITY else helps,
            )
            for ware, title in PLURALS.items()
        ],
    ]


def top(character: u.Character, player: str, seat: int) -> Node:
    return h.header[
        portrait(character, seat),
        h.div[h.h2(dir="auto")[character.name], h.small[isolated(player) if player else tr("Referee")]],
        character.description
        and h.p(dir="auto", lang=sheet_language(character.description))[character.description],
    ]


def player_name(campaign: u.Campaign, character: u.Character) -> str:
    return campaign.player(character.player).name if character.is_main else ""


@region
def still_sheet(character: u.Character, player: str, x_name: str, seat: int = 6) -> Element:
    return h.section(class_="sheet u-sheet", aria_label=tr("Character sheet"))[
        top(character, player, seat),
        lines(character, x_name, Picked()),
        h.div[label(tr("Wounds")), wound_track(character)],
    ]
