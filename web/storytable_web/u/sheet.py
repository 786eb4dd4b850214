"""A character's sheet: to read, or at the table, to tap."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable import u
from storytable_web.kit.legacy import id_for, say
from storytable_web.kit.widgets import button, flag, isolated
from storytable_web.u.parts import PLURALS, attribute_label, dots, drawn, label, wound_track

_SHORT_CAUSES = {1: "Hand to hand", 2: "Strength weapon", 3: "Ranged, or heavy trauma"}


def _line(name: Node, number: int, message: str = "", on: bool = False, detail: str = "") -> Node:
    inside = h.span[name, detail and h.small(dir="auto")[detail]], " ", dots(number)
    if not message:
        return h.div(class_="u-line")[inside]
    return h.button(
        id=id_for(message), class_="u-line", type="button", data_tap=message, aria_pressed=flag(on)
    )[inside]


def _group(title: str, lines: list[Node], hint: str = "") -> Node:
    heading = label([title, hint and [" ", h.small[hint]]])
    return bool(lines) and h.div(role="group", aria_label=title)[heading, lines]


def _lines(character: u.Character, x_name: str, picked: tuple[str, str, str] | None) -> Node:
    """`picked` names the Attribute, Study and Item of a check. Without it, nothing can be tapped."""
    attribute, study, item = picked or ("", "", "")

    def attribute_line(each: u.Attribute) -> Node:
        message = say("attribute", each) if picked else ""
        return _line(attribute_label(x_name, each), character.dots(each), message, each == attribute)

    def trait_line(place: int, trait: u.Trait) -> Node:
        message = say("helper", trait.ware, place) if picked and trait.ware is not u.Ware.ABILITY else ""
        on = trait.name == (study if trait.ware is u.Ware.STUDY else item)
        return _line(isolated(trait.name), trait.dots, message, on, trait.effect)

    start = "Tap one to make a check" if picked and not attribute and not character.out else ""
    helps = "Tap one if it helps" if attribute and not (study or item or character.out) else ""
    return h.div(class_="u-lines", data_arrows=bool(picked))[
        _group("Attributes", list(map(attribute_line, u.Attribute)), start),
        [
            _group(
                title,
                [trait_line(*each) for each in enumerate(character.traits(ware))],
                "" if ware is u.Ware.ABILITY else helps,
            )
            for ware, title in PLURALS.items()
        ],
    ]


def _top(character: u.Character, player: str) -> Node:
    return h.header[
        h.div[h.h2(dir="auto")[character.name], h.small[isolated(player) if player else "Referee"]],
        character.description and h.p(dir="auto")[character.description],
    ]


def player_name(campaign: u.Campaign, character: u.Character) -> str:
    return campaign.player(character.player).name if character.is_main else ""


@lru_cache(maxsize=8)
def still_sheet(character: u.Character, player: str, x_name: str) -> Markup:
    wounds = h.div[label("Wounds"), wound_track(character)]
    return drawn(
        h.section(class_="sheet u-sheet", aria_label="Character sheet")[
            _top(character, player), _lines(character, x_name, None), wounds
        ]
    )


@lru_cache(maxsize=32)
def table_sheet(character: u.Character, player: str, x_name: str, picked: tuple[str, str, str]) -> Markup:
    hurts = [
        h.button(
            id=f"wound-{amount}",
            class_="button",
            type="button",
            data_tap=say("wound", amount),
            title=u.CAUSES[amount].capitalize(),
        )[h.b[f"+{amount}"], " ", h.small[cause]]
        for amount, cause in _SHORT_CAUSES.items()
    ]
    wounds = h.div(class_="u-wounds", role="group", aria_label="Wounds")[
        h.div(class_="u-wounds-top")[
            label("Wounds"),
            button("Heal 1", "heal", "heart-pulse", look="quiet", blocked=not character.wounds),
            button("Other…", "open wounds", look="quiet", name="Other amount of Wounds or healing"),
        ],
        wound_track(character),
        h.div(class_="u-hurts")[hurts],
    ]
    return drawn(
        h.section(class_=["sheet u-sheet", {"out": character.out}], aria_label="Character sheet")[
            _top(character, player),
            character.out and h.p(class_="u-stamp")["Out of the story"],
            _lines(character, x_name, picked),
            wounds,
        ]
    )
