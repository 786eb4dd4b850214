"""What the heroes can do next, and what they know."""

import htpy as h
from htpy import Element, Node

from storytable.u import adventures as adv
from storytable.words import counted
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, flag, icon, isolated
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.u import dice
from storytable_web.u.adventures.parts import face, sum_of
from storytable_web.u.adventures.scene.model import Opened, Selected
from storytable_web.u.adventures.scene.update import pick, roll, scroll_to
from storytable_web.u.parts import label

_NUMBER_KEYS = 9
_WHAT_A_CHANCE_IS = "Each dot gives you one chance: a throw of three dice. Two alike is a success."


def _who_rolls(run: adv.Run, choice: adv.Choice) -> Node:
    if len(choice.attempts) == 1:
        attempt = choice.attempts[0]
        return [len(run.heroes) > 1 and [isolated(run.heroes[attempt.hero].name), " · "], sum_of(attempt)]
    together = choice.check and choice.check.rollers is adv.Rollers.TOGETHER
    needed = "half" if together else "all"
    return ["Everyone rolls ", isolated(choice.attempts[0].dots[0][0]), f", and {needed} must succeed"]


def details(run: adv.Run, choice: adv.Choice) -> Node:
    clock, clue = run.adventure.setting.clock, choice.clue
    return [
        bool(choice.attempts) and h.small[_who_rolls(run, choice)],
        clock
        and choice.ticks > 0
        and h.small[icon("hourglass"), " ", isolated(clock.name), " comes closer."],
        clue and h.small(class_="adv-because")[_clue_symbol(clue), " ", isolated(clue.text)],
    ]


def _clue_symbol(clue: adv.Clue) -> Node:
    return sticker(clue.emoji) or icon("key-round")


def _choice(run: adv.Run, place: int, choice: adv.Choice, selected: bool, only: bool) -> Element:
    odds = choice.odds if choice.attempts else None
    return h.button(
        id=f"choice-{place}",
        class_=["adv-choice", {"adv-only": only and odds is None}],
        type="button",
        data_tap=tap(pick, run.steps, place).attribute,
        aria_pressed=flag(None if odds is None else selected),
        aria_keyshortcuts=str(place + 1) if place < _NUMBER_KEYS else None,
    )[
        h.span(class_="words")[h.b(dir="auto")[choice.text], " ", details(run, choice)],
        " ",
        icon("chevron-right")
        if odds is None
        else h.span(class_="adv-odds")[icon("dices"), dice.percent(odds)],
    ]


def _actions(run: adv.Run, choice: adv.Choice, tips: bool) -> Element:
    others = len(choice.attempts) == 1 and len(choice.heroes) > 1
    own = any(run.heroes[attempt.hero].names_helpers for attempt in choice.attempts)
    change = "Name a Study or Item" if own else "Someone else tries"
    words = f"Roll {counted(choice.chances, 'chance')}" if len(choice.attempts) == 1 else "Everyone rolls"
    buttons = h.div(class_="adv-actions")[
        (others or own) and button(change, tap(dialogs.show, Opened.WHO_TRIES)),
        button("Real dice", tap(dialogs.show, Opened.REAL_DICE)),
        button(words, tap(roll, run.steps), "dices", look="primary", id="roll", keys="R"),
    ]
    explain = tips and not any(page.roll for page in run.pages)
    return h.div(class_="adv-rolling")[explain and h.p[icon("lightbulb"), _WHAT_A_CHANCE_IS], buttons]


def _question(run: adv.Run) -> Element:
    if len(run.standing) < 2:
        return h.h2["What do you do?"]
    at = run.state.spotlight
    return h.h2[face(run.heroes[at], at), h.span[isolated(run.heroes[at].name), ", what do you do?"]]


def _lead_in(run: adv.Run, count: int) -> Element:
    """On a phone this stays in sight, and says how many choices lie below it."""
    down = button(
        counted(count, "choice"), tap(scroll_to, "choices", "choice-0"), "arrow-down", look="chip adv-down-to"
    )
    return h.div(class_="adv-lead-in")[_question(run), down]


@region
def choice_list(run: adv.Run, selected: Selected | None, tips: bool) -> Element:
    offered = adv.choices(run)
    if selected:
        offered[selected.place] = selected.choice
    buttons = [
        _choice(run, place, choice, bool(selected and selected.place == place), len(offered) == 1)
        for place, choice in enumerate(offered)
    ]
    clues = [h.li[_clue_symbol(clue), h.span(dir="auto")[clue.text]] for clue in reversed(run.known)]
    return h.section(id=f"side-{run.steps}", class_="adv-side")[
        len(offered) > 1 and _lead_in(run, len(offered)),
        h.div(id="choices", class_="adv-choices", data_arrows=True)[buttons],
        bool(clues) and h.div(class_="adv-known")[label("What you know", h.h2), h.ul[clues]],
        selected and _actions(run, selected.choice, tips),
    ]
