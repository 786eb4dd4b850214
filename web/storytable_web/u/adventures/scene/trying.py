"""Who makes a scene's check, with what help, and with which dice. The Referee's table shows the same."""

from collections.abc import Callable
from typing import Any

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.language import tr
from storytable.u import adventures as adv
from storytable_web.kit.runtime.messages import Message
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.runtime.screen import Dialog, World, tap
from storytable_web.kit.widgets.controls import button, flag, row
from storytable_web.u import dice, real_dice
from storytable_web.u.adventures.parts import dotted, face, language_of, sum_of

LetTry = Callable[[Any, World, int, tuple[str, ...]], Any]  # a handler, given a hero and their helpers


def helper_chips(
    run: adv.Run, choice: adv.Choice, attempt: adv.Attempt, let_try: LetTry, ids: str = "helper"
) -> Node:
    usable = adv.helpers_for(run, choice, attempt.hero)
    language = language_of(run.adventure, run.heroes[attempt.hero])

    def chip(place: int, trait: u.Trait) -> Element:
        used = [each for each in usable if each.name in attempt.helpers]
        kept = [each.name for each in used if run.both_help and each.ware is not trait.ware]
        helpers = tuple(kept if trait in used else [*kept, trait.name])
        message, id = tap(let_try, attempt.hero, helpers), f"{ids}-{attempt.hero}-{place}"
        return button(
            dotted(trait.name, trait.dots, language), message, look="chip", pressed=trait in used, id=id
        )

    return row([chip(place, trait) for place, trait in enumerate(usable)])


def _candidate(run: adv.Run, choice: adv.Choice, hero: int, let_try: LetTry) -> Node:
    trying = next((each for each in choice.attempts if each.hero == hero), None)
    attempt = trying or adv.tried_by(run, choice, hero).attempts[0]
    words: list[Node] = [
        face(run.heroes[hero], hero),
        h.span(class_="words")[h.b(dir="auto")[run.heroes[hero].name], " ", h.small[sum_of(run, attempt)]],
        " ",
        h.span(class_="adv-odds")[dice.percent(u.odds(attempt.chances).success)],
    ]
    if len(choice.attempts) > 1:
        line = h.div(class_="adv-choice")[words]
    else:
        line = h.button(
            id=f"try-{hero}",
            class_="adv-choice",
            type="button",
            data_tap=tap(let_try, hero, attempt.helpers).attribute,
            aria_pressed=flag(trying is not None),
        )[words]
    names_helpers = choice.is_open or run.heroes[hero].names_helpers
    return [line, trying and names_helpers and helper_chips(run, choice, attempt, let_try)]


def candidates(run: adv.Run, choice: adv.Choice, let_try: LetTry) -> Element:
    heroes = sorted(choice.heroes if len(choice.attempts) == 1 else run.standing)
    return h.div(class_="adv-choices")[[_candidate(run, choice, hero, let_try) for hero in heroes]]


def real_dice_for(model: ScreenModel[Any], run: adv.Run, choice: adv.Choice, use: Message) -> Dialog:
    dialog = real_dice.dialog(model, choice.chances, use)
    turns = [f"{run.heroes[each.hero].name} {each.chances}" for each in choice.attempts]
    order = len(turns) > 1 and h.p(dir="auto")[tr("Chances, in this order: {names}.", names=", ".join(turns))]
    return dialog._replace(body=[order, dialog.body])
