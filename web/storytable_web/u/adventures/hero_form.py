"""The form that makes a hero, for a dialog of any screen. All that it holds is in the model's drafts.

`filled_in` puts a hero in it, `hero_form` draws it, and the handler of `done` reads it with `hero_in`.
While `face_picker` gives a dialog, that stands in the form's place.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.chance import Chance
from storytable.language import tr, trc, trn
from storytable.u import adventures as adv
from storytable.u.adventures.own_heroes import helpful, surprise_hero
from storytable.u.limits import MAX_LINE, MAX_NAME, a_name, same_name
from storytable.u.ready_made import sheet_language
from storytable.u.rules.character import PRICES, STARTING_POINTS, UNNAMED, Ware
from storytable.u.rules.suggestions import suggested
from storytable_web.kit.runtime.effects import Announce, Focus
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.runtime.messages import Message, handler
from storytable_web.kit.runtime.model import S, ScreenModel
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, Step, World, changed, tap
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import button, icon, icon_button, row
from storytable_web.kit.widgets.fields import choices, text_field
from storytable_web.kit.widgets.picture_picker import FACE_PHOTO, PictureRequest, picture_picker
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.u.adventures.parts import attribute_named, dotted

Dot = tuple[Ware, str]  # one dot in the Study or Item of this name
KEYS = _NAME, _ABOUT, _FACE, _BEST, _DOTS, _TYPED = (
    "hero-name", "hero-about", "hero-face", "hero-best", "hero-dots", "hero-typed"
)  # fmt: skip
_PICKING = "hero-picking"
_MOST_DOTS = STARTING_POINTS // PRICES[Ware.STUDY]
_IDEAS = 6  # of each kind
_FACES = {
    "🧒": trc("face", "Child"),
    "👧": trc("face", "Girl"),
    "👦": trc("face", "Boy"),
    "👩": trc("face", "Woman"),
    "🧔": trc("face", "Bearded man"),
    "👵": trc("face", "Old woman"),
    "🧙": trc("face", "Wizard"),
    "🧝": trc("face", "Elf"),
    "🥷": trc("face", "Ninja"),
    "🕵️": trc("face", "Detective"),
    "🧑‍🚀": trc("face", "Astronaut"),
    "🧑‍🔬": trc("face", "Scientist"),
    "🤖": trc("face", "Robot"),
    "👽": trc("face", "Alien"),
    "🦊": trc("face", "Fox"),
    "🐱": trc("face", "Cat"),
    "🐸": trc("face", "Frog"),
    "🐲": trc("face", "Dragon"),
}


def _dots(model: ScreenModel[Any]) -> list[Dot]:
    pairs = [line.partition(" ") for line in model.draft(_DOTS).split("\n") if line]
    return [(Ware(ware), name) for ware, _, name in pairs]


def _with_dots(model: S, dots: Sequence[Dot]) -> S:
    return model.with_draft(_DOTS, "\n".join([f"{ware} {name}" for ware, name in dots]))


def _dots_of(hero: adv.Hero) -> list[Dot]:
    return [(each.ware, each.name) for each in hero.character.purchases]


def _best(model: ScreenModel[Any]) -> u.Attribute:
    return u.Attribute(model.draft(_BEST, u.Attribute.ACTION))


def _face(model: ScreenModel[Any]) -> str:
    return model.draft(_FACE, next(iter(_FACES)))


def _made(name: str, best: u.Attribute, dots: Sequence[Dot], emoji: str = "", about: str = "") -> adv.Hero:
    studies, items = [[trait for ware, trait in dots if ware is each] for each in (Ware.STUDY, Ware.ITEM)]
    return adv.make_hero(name, best, studies, items, emoji, about)


def filled_in(model: S, hero: adv.Hero) -> S:
    sheet = hero.character
    texts = {_NAME: sheet.name, _ABOUT: sheet.description, _FACE: hero.emoji, _BEST: sheet.favourite.value}
    for key, text in {**texts, _TYPED: ""}.items():
        model = model.with_draft(key, text)
    return _with_dots(model, _dots_of(hero))


def hero_in(model: ScreenModel[Any]) -> adv.Hero:
    """What was typed and never added counts as a Study, if there is a dot for it."""
    dots, typed = _dots(model), model.draft(_TYPED).strip()
    if typed and len(dots) < _MOST_DOTS:
        dots.append((Ware.STUDY, typed))
    name = a_name(model.draft(_NAME), tr("Type a name for your hero first."))
    return _made(name, _best(model), dots, _face(model), model.draft(_ABOUT))


def _left(dots: int) -> str:
    left = _MOST_DOTS - dots
    return trn("{n} is left.", "{n} are left.", left) if left else tr("All are spent.")


@handler
def _add(model: S, world: World, ware: Ware, name: str) -> Step[S]:
    if len(_dots(model)) == _MOST_DOTS:
        raise u.Refused(tr("All {most} dots are spent. Take one back first.", most=_MOST_DOTS))
    # The lines keep their order, so that none moves under a finger.
    traits = _made(UNNAMED, _best(model), [*_dots(model), (ware, name)]).character.purchases
    dots = [*_dots(model), (ware, [each.name for each in traits if each.ware is ware][-1])]
    return Step(
        _with_dots(model, dots), Announce(tr("One dot in {name}.", name=name) + " " + _left(len(dots)))
    )


@handler
def _add_typed(model: S, world: World, ware: Ware) -> Step[S]:
    step = _add(model, world, ware, model.draft(_TYPED))
    return Step(step.model.with_draft(_TYPED, ""), *step.effects)


@handler
def _take_back(model: S, world: World, ware: Ware, name: str) -> Step[S]:
    dots = _dots(model)
    if (ware, name) in dots:
        del dots[len(dots) - 1 - dots[::-1].index((ware, name))]
    gone = (ware, name) not in dots
    return Step(_with_dots(model, dots), Focus("hero-spent") if gone else None, Announce(_left(len(dots))))


@handler
def _toggle(model: S, world: World, ware: Ware, name: str) -> Step[S]:
    if (ware, name) not in _dots(model):
        return _add(model, world, ware, name)
    dots = [each for each in _dots(model) if each != (ware, name)]
    return Step(_with_dots(model, dots), Announce(_left(len(dots))))


@handler
def _named(model: S, world: World) -> Step[S]:
    """Enter goes on to the picture, and puts a tablet's keyboard away."""
    at = list(_FACES).index(_face(model)) if _face(model) in _FACES else 0
    return Step(model, Focus(f"{forms.draft(_FACE).id}-{at}"))


@handler
def _favour(model: S, world: World, best: u.Attribute) -> S:
    return model.with_draft(_BEST, best.value)


@handler
def _surprise(model: S, world: World, useful: tuple[str, ...], taken: tuple[str, ...]) -> Step[S]:
    """The last dot goes to one of the `useful` Studies."""
    chance = Chance(world.seed)
    for seed in range(world.seed, world.seed + 10):
        hero = surprise_hero(seed, model.draft(_NAME), model.draft(_ABOUT))
        if not any(same_name(hero.name, name) for name in taken):
            break
    dots = [*_dots_of(hero)[:-1], (Ware.STUDY, chance.pick(useful))] if useful else _dots_of(hero)
    sheet = hero.character
    hero = _made(sheet.name, sheet.favourite, dots, chance.pick(list(_FACES)), sheet.description)
    return Step(filled_in(model, hero), Announce(f"{sheet.name}. {sheet.description}"))


@handler
def _show_picker(model: S, world: World, shown: bool) -> S:
    return model.with_draft(_PICKING, "yes" if shown else "")


@handler
def _take_face(model: S, world: World, picture: str) -> Step[S]:
    return Step(model.with_draft(_FACE, picture).with_draft(_PICKING, ""), Focus(tap(_show_picker, True).id))


@region
def _faces(chosen: str) -> Element:
    options: list[tuple[str, Node]] = [
        (emoji, [sticker(emoji), h.span(class_="unseen")[name]]) for emoji, name in _FACES.items()
    ]
    own = sticker("" if chosen in _FACES else chosen)
    more = button(
        [own or icon("camera"), " ", tr("A photo, a drawing or more")],
        tap(_show_picker, True),
        look="adv-own-face",
        pressed=bool(own),
    )
    return h.div(class_="adv-faces")[choices(tr("Picture"), forms.draft(_FACE), options, chosen), more]


def face_picker(model: ScreenModel[Any]) -> Dialog | None:
    if not model.draft(_PICKING):
        return None
    back, about = tap(_show_picker, False), model.draft(_ABOUT)
    request = PictureRequest(
        changed(_take_face), (_face(model),), "hero-drawing", FACE_PHOTO, about, close=back
    )
    return picture_picker(model, tr("Choose your hero’s picture"), request)


@memo
def _helpful(adventure: adv.Adventure) -> tuple[Dot, ...]:
    return tuple(helpful(adventure)[:_IDEAS])


@region
def _ideas(useful: tuple[Dot, ...], chosen: tuple[Dot, ...], language: str) -> Element:
    def chips(title: str, group: str, dots: Sequence[Dot]) -> Node:
        buttons = [
            button(
                h.span(lang=language if dot in useful else None)[dot[1]],
                tap(_toggle, dot[0], dot[1]),
                look="chip",
                id=f"hero-{group}-{at}",
                pressed=dot in chosen,
            )
            for at, dot in enumerate(dots)
        ]
        return bool(dots) and h.div(role="group", aria_label=title)[h.small[title], row(buttons)]

    def others(ware: Ware) -> list[Dot]:
        return [(ware, name) for name in suggested(ware) if (ware, name) not in useful][: _IDEAS // 2]

    return h.div(class_="adv-ideas")[
        chips(tr("These help in this adventure"), "useful", useful),
        chips(tr("More ideas"), "idea", others(Ware.STUDY) + others(Ware.ITEM)),
    ]


def _spent(dots: list[Dot], languages: Mapping[Dot, str]) -> Element:
    lines = [
        h.li[
            h.span(class_="words")[
                h.b[dotted(name, dots.count((ware, name)), languages.get((ware, name)))],
                " ",
                h.small[ware.label],
            ],
            icon_button(
                "minus",
                tr("Take a dot from {name}", name=name),
                tap(_take_back, ware, name),
                id=f"hero-less-{at}",
            ),
            icon_button(
                "plus",
                tr("Add a dot to {name}", name=name),
                tap(_add, ware, name),
                id=f"hero-more-{at}",
                blocked=len(dots) == _MOST_DOTS,
            ),
        ]
        for at, (ware, name) in enumerate(dict.fromkeys(dots))
    ]
    return h.div(id="hero-spent", class_="adv-spent", tabindex="-1")[bool(lines) and h.ul[lines]]


def hero_form(
    model: ScreenModel[Any], adventure: adv.Adventure, done: Message, taken: Sequence[str], *more: Node
) -> Element:
    """Surprise me avoids the `taken` names. `more` are buttons to go beside the one that sends `done`."""
    dots, useful = _dots(model), _helpful(adventure)
    studies = tuple([name for ware, name in useful if ware is Ware.STUDY])
    attributes = [(each, attribute_named(adventure, adventure.attribute_name(each))) for each in u.Attribute]
    who = h.div(class_="form")[
        forms.form(
            tap(_named),
            text_field(tr("Name"), forms.draft(_NAME), model.draft(_NAME), most=MAX_NAME),
            button(tr("Surprise me"), tap(_surprise, studies, tuple(taken)), "dices", id="hero-surprise"),
            look="adv-field-row",
        ),
        _faces(_face(model)),
        choices(tr("Best at"), changed(_favour), attributes, _best(model)),
        text_field(
            tr("Who are they?"),
            forms.draft(_ABOUT),
            model.draft(_ABOUT),
            most=MAX_LINE,
            detail=tr("If you like"),
            language=sheet_language(model.draft(_ABOUT)),
            lines=2,
        ),
    ]
    what = h.div(class_="form")[
        h.p(class_="words")[
            h.b[tr("Studies and Items")],
            " ",
            h.small[
                tr("What they know, and what they carry. Spend {most} dots.", most=_MOST_DOTS),
                " ",
                _left(len(dots)),
            ],
        ],
        _ideas(useful, tuple(dots), adventure.language),
        forms.form(
            tap(_add_typed, Ware.STUDY),
            text_field(tr("Or your own"), forms.draft(_TYPED), model.draft(_TYPED), most=MAX_NAME),
            button(Ware.STUDY.label, symbol="plus", name=tr("Add as a Study")),
            button(Ware.ITEM.label, tap(_add_typed, Ware.ITEM), "plus", name=tr("Add as an Item")),
            look="adv-field-row",
        ),
        _spent(dots, dict.fromkeys(useful, adventure.language)),
    ]
    save = button(tr("Save hero"), done, "check", look="primary", id="hero-done")
    return h.div(class_="adv-hero-form")[who, what, row(*more, save, look="end")]
