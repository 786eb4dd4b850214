"""Pieces that several adventure screens draw."""

import htpy as h
from htpy import Element, Node

from storytable.u import Attribute
from storytable.u import adventures as adv
from storytable.u.adventures.scenes import Setting
from storytable.words import shortened
from storytable_web.kit.widgets.controls import avatar, isolated
from storytable_web.kit.widgets.pictures import backdrop, sticker
from storytable_web.u.adventures.prose import prose
from storytable_web.u.parts import dots

_MOST_IN_PICTURE = 5
_PLAIN_COVER = adv.Picture("plain", ("📖",))


def picture(shown: adv.Picture, cast: tuple[str, ...] = ()) -> Element:
    """The subject stands right of the middle with the rest around it, and the `cast` stand at the left.

    A hero who is already in the picture is not drawn again.
    """
    things = [sticker(emoji, f"adv-thing-{at}") for at, emoji in enumerate(shown.emoji[:4])]
    faces = [sticker(emoji) for emoji in cast[:_MOST_IN_PICTURE] if emoji not in shown.emoji]
    return h.span(class_=["adv-picture", {"adv-peopled": bool(faces)}], aria_hidden="true")[
        backdrop(shown.backdrop), things, h.span(class_="adv-cast")[faces]
    ]


def cover_picture(setting: Setting) -> Element:
    return picture(setting.picture if any(setting.picture) else _PLAIN_COVER)


def face(hero: adv.Hero, seat: int) -> Element:
    if not hero.emoji:
        return avatar(hero.name, seat)
    return h.span(class_=f"avatar seat-{seat % 8}", aria_hidden="true")[sticker(hero.emoji)]


def dotted(name: str, count: int) -> Element:
    return h.span(class_="adv-dotted")[isolated(name), " ", dots(count)]


def sum_of(attempt: adv.Attempt) -> Node:
    return [[" + " if at else "", dotted(*each)] for at, each in enumerate(attempt.dots)]


def abilities(adventure: adv.Adventure, hero: adv.Hero) -> Node:
    """A hero's Attributes, then their Studies and Items."""
    attributes = [dotted(adventure.attribute_name(each), hero.character.dots(each)) for each in Attribute]
    traits = [dotted(trait.name, trait.dots) for trait in hero.character.helpers]
    return h.span(class_="adv-dots")[attributes], h.span(class_="adv-dots adv-traits")[traits]


def byline(name: str) -> Node:
    return name and h.span(class_="adv-byline")["By ", isolated(name)]


def about(adventure: adv.Adventure, *more: Node) -> Element:
    """The picture and words of the cover, side by side."""
    setting = adventure.setting
    return h.section(class_="sheet adv-about")[
        cover_picture(setting),
        h.div[
            setting.genre and h.p(class_="adv-kicker", dir="auto")[setting.genre],
            h.p(class_="adv-teaser", dir="auto")[setting.teaser or shortened(adv.start(adventure).text, 140)],
            byline(setting.byline),
            more,
        ],
    ]


def tale_text(tale: adv.Tale) -> Element:
    return h.div(class_="adv-tale")[
        [
            [
                place and h.h3(class_="adv-kicker", dir="auto")[place],
                [prose(text, look, {}, "adv-deed" if is_deed else "") for text, is_deed, look in paragraphs],
            ]
            for place, paragraphs in tale.chapters
        ]
    ]
