"""Small pieces that several screens draw."""

from typing import Any

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.language import ENGLISH, language_mark, tr, trc, trn
from storytable.pictures import emoji_in
from storytable.u.limits import MAX_NAME
from storytable.u.ready_made import sheet_language
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import avatar, icon, isolated
from storytable_web.kit.widgets.fields import text_field
from storytable_web.kit.widgets.pictures import backdrop, sticker

MOST_DOTS = 6
MOST_BOXES = 14
PLAIN_PICTURE = "road 🗺️ 🎲"

X_DETAIL = tr("Everyone has Action, Thought and a third Attribute, X. You choose what it stands for.")
PLURALS = {u.Ware.STUDY: tr("Studies"), u.Ware.ITEM: tr("Items"), u.Ware.ABILITY: tr("Abilities")}
CAUSES = {
    1: tr("Hand to hand"),
    2: tr("A weapon driven by strength"),
    3: tr("A ranged weapon or heavy trauma"),
}
USES = {
    u.Attribute.ACTION: tr("Running, climbing, fighting"),
    u.Attribute.THOUGHT: tr("Noticing, knowing, persuading"),
    u.Attribute.X: tr("This campaign’s own special thing"),
}


def dots(number: int) -> Element:
    shown: Node = [h.i] * number if number <= MOST_DOTS else [h.i, f"×{number}"]
    return h.span(class_="u-dots", role="img", aria_label=trn("{n} dot", "{n} dots", number))[shown]


def label(words: Node, tag: Element = h.h3) -> Element:
    """A small heading in capitals."""
    return tag(class_="u-label")[words]


def sheet_words(words: str) -> Element:
    """A description, a trait's name or X's."""
    return isolated(words, sheet_language(words))


def attribute_label(x_name: str, attribute: u.Attribute) -> Node:
    if attribute is not u.Attribute.X:
        return attribute.named()
    return "X" if x_name == "X" else ["X · ", sheet_words(x_name)]


def points_words(points: int) -> str:
    return trn("{n} point", "{n} points", points)


def price_words(price: int) -> str:
    """An Ability's."""
    return trn("{n} point a dot.", "{n} points a dot.", price)


def english_mark() -> Node:
    """Beside what exists only in English, when the interface is not."""
    mark = language_mark(ENGLISH)
    return mark and h.small(class_="u-language")[mark]


def seat(campaign: u.Campaign, player: int) -> int:
    """A player's colour. The eighth, grey, is kept for the Referee's characters."""
    return 7 if player == u.NOBODY else campaign.players.index(campaign.player(player)) % 7


def portrait(character: u.Character, seat: int) -> Element:
    if not character.portrait:
        return avatar(character.name, seat, "" if character.is_main else "drama")
    return h.span(class_=f"avatar u-portrait seat-{seat}", aria_hidden="true")[sticker(character.portrait)]


def scenery_of(picture: str) -> str:
    return " ".join([word for word in picture.split() if word.isascii()])


def story_picture(picture: str) -> Element:
    """From a backdrop's name and emoji, of which the first is the subject."""
    things = [sticker(emoji, f"adv-thing-{at}") for at, emoji in enumerate(emoji_in(picture)[:4])]
    return h.span(class_="adv-picture", aria_hidden="true")[backdrop(scenery_of(picture)), things]


def wound_words(character: u.Character) -> str:
    wounds, threshold = character.wounds, character.threshold
    if character.out:
        return trn("Out of the story, with {n} Wound.", "Out of the story, with {n} Wounds.", wounds)
    taken = tr("{wounds} of {threshold}.", wounds=wounds, threshold=threshold)
    if wounds == threshold:
        return taken + " " + tr("The next Wound puts {name} out.", name=character.name)
    return taken + " " + tr("Out at {number} Wounds.", number=threshold + 1)


def wound_track(character: u.Character) -> Node:
    """A box for each Wound that can be borne, and a last one for the Wound that cannot."""
    threshold, wounds = character.threshold, character.wounds
    boxes = (
        threshold <= MOST_BOXES
        and h.div(class_="u-boxes", aria_hidden="true")[
            [h.span(class_="taken")[icon("heart-crack")]] * min(wounds, threshold),
            [h.span] * (threshold - wounds),
            h.span(class_=["last", {"taken": character.out}])[trc("of the story", "Out")],
        ]
    )
    return h.div(class_=["u-track", {"grave": wounds >= threshold}])[boxes, h.p[wound_words(character)]]


def draft_field(
    model: ScreenModel[Any], label: str, key: str, default: str = "", most: int = MAX_NAME, **more: Any
) -> Element:
    return text_field(label, forms.draft(key), model.draft(key, default), most=most, **more)
