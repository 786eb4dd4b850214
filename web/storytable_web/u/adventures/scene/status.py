"""The bar above a scene: the heroes' Wounds, and the clock."""

import htpy as h
from htpy import Element, Node

from storytable.language import tr, trc, trn
from storytable.u import adventures as adv
from storytable_web.kit.runtime.routes import Route
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, icon, link, unseen
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.u.adventures.parts import face
from storytable_web.u.adventures.scene.model import Opened

_MOST_HEARTS = 8


def wound_words(run: adv.Run, at: int) -> str:
    wounds, threshold = run.wounds[at], run.heroes[at].character.threshold
    if at not in run.standing:
        return tr("out of the story")
    return trn("{wounds} of {n} Wound", "{wounds} of {n} Wounds", threshold, wounds=wounds)


def _hearts(run: adv.Run, at: int) -> Node:
    """One for each Wound that the hero can still take. The style sheet picks the row or the number."""
    threshold = run.heroes[at].character.threshold
    left = threshold - run.wounds[at]
    if at not in run.standing:
        return h.span(class_="adv-out")[trc("of the story", "Out")]
    hearts = [h.span(class_="adv-lost" if each >= left else None)[icon("heart")] for each in range(threshold)]
    return [
        threshold <= _MOST_HEARTS and h.span(class_="adv-hearts")[hearts],
        h.span(class_="adv-heart-count")[icon("heart"), left],
    ]


def _hero(run: adv.Run, at: int) -> Element:
    hero = run.heroes[at]
    lit = at == run.state.spotlight and len(run.heroes) > 1 and not run.over
    hurt = any(block.shown is adv.Shown.WOUND and at in block.heroes for block in run.page.blocks)
    return h.button(
        id=f"hero-{at}",
        type="button",
        class_=["adv-hero", {"adv-lit": lit, "adv-hurt": hurt, "adv-down": at not in run.standing}],
        data_tap=tap(dialogs.show, Opened.HEROES).attribute,
    )[
        h.span(aria_hidden="true")[face(hero, at), h.b(dir="auto")[hero.name], _hearts(run, at)],
        unseen(f"{hero.name}: {wound_words(run, at)}"),
    ]


def _clock(run: adv.Run) -> Node:
    clock, full = run.adventure.setting.clock, run.state.clock
    if not clock:
        return None
    name = tr("{clock}: {full} of {length}", clock=clock.name, full=full, length=clock.length)
    return h.div(class_=["adv-clock", {"adv-late": full >= clock.length - 1}], role="img", aria_label=name)[
        sticker(clock.emoji or "⏳"),
        h.span[
            h.b(dir="auto", lang=run.adventure.language)[clock.name],
            h.span(class_="adv-boxes")[
                [h.i(class_="adv-full" if box < full else None) for box in range(clock.length)]
            ],
        ],
    ]


def status_bar(run: adv.Run, back: Route, is_trial: bool = False) -> Element:
    heroes = [_hero(run, at) for at in range(len(run.heroes))] if run.adventure.needs_heroes else []
    size = "adv-crowd" if len(heroes) > 2 else "adv-pair" if len(heroes) == 2 else ""
    return h.header(class_=f"adv-bar {size}")[
        link(tr("Back to writing"), back, "pencil")
        if is_trial
        else h.a(class_="button square quiet", href=f"#{back}", aria_label=tr("Adventures"))[
            icon("arrow-left")
        ],
        h.div(class_="adv-heroes")[heroes],
        _clock(run),
        button(
            tr("Story so far"),
            tap(dialogs.show, Opened.STORY_SO_FAR),
            "scroll-text",
            look="adv-so-far",
            name=tr("Story so far"),
        ),
    ]
