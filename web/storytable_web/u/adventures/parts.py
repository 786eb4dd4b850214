"""Pieces that several adventure screens draw."""

import htpy as h
from htpy import Element, Node

from storytable.language import language_mark
from storytable.u import Attribute
from storytable.u import adventures as adv
from storytable.u.adventures.play.run import attribute_shown
from storytable.u.adventures.play.tales import Paragraph
from storytable.u.adventures.scenes import Setting
from storytable.u.ready_made import sheet_language
from storytable.words import shortened
from storytable_web.kit.widgets.controls import avatar, icon, isolated
from storytable_web.kit.widgets.pictures import backdrop, sticker
from storytable_web.kit.widgets.sentences import quoting, tr_html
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


def authored(adventure: adv.Adventure, text: str) -> Element:
    """An adventure's words among ours."""
    return isolated(text, adventure.language)


def about_roll(run: adv.Run, roll: adv.Roll, sentence: str) -> Node:
    return quoting(sentence, run.adventure.language, roll.purpose, run.adventure.setting.x_name)


def attribute_named(adventure: adv.Adventure, name: str) -> Node:
    """X's name is the author's, and the other two are ours."""
    return quoting(name, adventure.language, adventure.setting.x_name)


def language_of(adventure: adv.Adventure, hero: adv.Hero) -> str | None:
    """That of a hero's sheet is known only if the adventure supplied the hero."""
    about = hero.character.description
    is_its_own = any(
        (each.name, each.character.description) == (hero.name, about) for each in adventure.heroes
    )
    return adventure.language if is_its_own else None


def description(adventure: adv.Adventure, hero: adv.Hero) -> Element:
    about = hero.character.description
    return h.small(dir="auto", lang=language_of(adventure, hero) or sheet_language(about))[about]


def dotted(name: str, count: int, language: str | None = None) -> Element:
    return h.span(class_="adv-dotted")[isolated(name, language or sheet_language(name)), " ", dots(count)]


def attribute_dotted(adventure: adv.Adventure, hero: adv.Hero, attribute: Attribute) -> Element:
    language = adventure.language if attribute is Attribute.X else None
    return dotted(adventure.attribute_name(attribute), hero.character.dots(attribute), language)


def sum_of(run: adv.Run, attempt: adv.Attempt) -> Node:
    (spelt, count), *helpers = attempt.dots
    adventure = run.adventure
    own = dotted(
        attribute_shown(spelt), count, adventure.language if spelt == adventure.setting.x_name else None
    )
    language = language_of(adventure, run.heroes[attempt.hero])
    return own, [(" + ", dotted(*each, language)) for each in helpers]


def abilities(adventure: adv.Adventure, hero: adv.Hero) -> Node:
    """A hero's Attributes, then their Studies and Items."""
    attributes, language = (
        [attribute_dotted(adventure, hero, each) for each in Attribute],
        language_of(adventure, hero),
    )
    traits = [dotted(trait.name, trait.dots, language) for trait in hero.character.helpers]
    return h.span(class_="adv-dots")[attributes], h.span(class_="adv-dots adv-traits")[traits]


def marked(language: str) -> Node:
    """Says that what is on offer is not in the interface's language."""
    mark = language and language_mark(language)
    return bool(mark) and h.span(class_="adv-language")[icon("languages"), " ", mark]


def byline(name: str) -> Node:
    return name and h.span(class_="adv-byline")[tr_html("By {name}", name=isolated(name))]


def about(adventure: adv.Adventure, *more: Node) -> Element:
    """The picture and words of the cover, side by side."""
    setting, language = adventure.setting, adventure.language
    teaser = setting.teaser or shortened(adv.start(adventure).text, 140)
    return h.section(class_="sheet adv-about")[
        cover_picture(setting),
        h.div[
            setting.genre and h.p(class_="adv-kicker", dir="auto", lang=language)[setting.genre],
            h.p(class_="adv-teaser", dir="auto", lang=language)[teaser],
            byline(setting.byline),
            more,
        ],
    ]


def tale_text(tale: adv.Tale) -> Element:
    def told(each: Paragraph) -> Node:
        if deed := each.happening:
            return h.p(class_="adv-deed", dir="auto")[
                quoting(each.text, tale.language, deed.words, deed.attribute)
            ]
        return prose(each.text, each.look, {}, "adv-deed" if each.is_deed else "", tale.language)

    return h.div(class_="adv-tale")[
        [
            [
                place and h.h3(class_="adv-kicker", dir="auto", lang=tale.language)[place],
                map(told, paragraphs),
            ]
            for place, paragraphs in tale.chapters
        ]
    ]
