"""What the heroes can do next, and what they know."""

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.language import tr, trc, trn
from storytable.u import adventures as adv
from storytable.u.adventures.play.run import attribute_shown
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, flag, icon, isolated
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.u import dice
from storytable_web.u.adventures.parts import attribute_named, authored, face, sum_of
from storytable_web.u.adventures.scene import saying
from storytable_web.u.adventures.scene.model import WHAT_DO_YOU_DO, Opened, Selected, own_way
from storytable_web.u.adventures.scene.trying import helper_chips
from storytable_web.u.adventures.scene.update import answered, let_try, pick, roll, scroll_to, use_attribute
from storytable_web.u.parts import label

_NUMBER_KEYS = 9
_WHAT_A_CHANCE_IS = tr("Each dot gives you one chance: a throw of three dice. Two alike is a success.")


def _who_rolls(run: adv.Run, choice: adv.Choice) -> Node:
    if len(choice.attempts) == 1:
        attempt = choice.attempts[0]
        return [
            len(run.heroes) > 1 and [isolated(run.heroes[attempt.hero].name), " · "],
            sum_of(run, attempt),
        ]
    attribute = h.bdi[attribute_named(run.adventure, attribute_shown(choice.attempts[0].dots[0][0]))]
    if choice.check and choice.check.rollers is adv.Rollers.TOGETHER:
        return tr_html("Everyone rolls {attribute}, and half must succeed", attribute=attribute)
    return tr_html("Everyone rolls {attribute}, and all must succeed", attribute=attribute)


def roll_words(choice: adv.Choice) -> str:
    if len(choice.attempts) > 1:
        return tr("Everyone rolls")
    return trn("Roll {n} chance", "Roll {n} chances", choice.chances)


def details(run: adv.Run, choice: adv.Choice) -> Node:
    clock, clue = run.adventure.setting.clock, choice.clue
    return [
        bool(choice.attempts) and h.small[_who_rolls(run, choice)],
        clock
        and choice.ticks > 0
        and h.small[
            icon("hourglass"),
            " ",
            tr_html("{clock} comes closer.", clock=authored(run.adventure, clock.name)),
        ],
        clue and h.small(class_="adv-because")[_clue_symbol(clue), " ", authored(run.adventure, clue.text)],
    ]


def _clue_symbol(clue: adv.Clue) -> Node:
    return sticker(clue.emoji) or icon("key-round")


def _odds(choice: adv.Choice) -> Node:
    odds = choice.odds
    return odds is not None and h.span(class_="adv-odds")[icon("dices"), dice.percent(odds)]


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
        h.span(class_="words")[
            h.b(dir="auto", lang=run.adventure.language)[choice.text], " ", details(run, choice)
        ],
        " ",
        icon("chevron-right") if odds is None else _odds(choice),
    ]


def _actions(run: adv.Run, choice: adv.Choice, tips: bool) -> Element:
    others = len(choice.attempts) == 1 and len(choice.heroes) > 1
    own = any(run.heroes[attempt.hero].names_helpers for attempt in choice.attempts)
    if choice.is_open:  # One hero's Studies and Items are on show already.
        own = len(choice.attempts) > 1
    change = tr("Name a Study or Item") if own else tr("Someone else tries")
    buttons = h.div(class_="adv-actions")[
        (others or own) and button(change, tap(dialogs.show, Opened.WHO_TRIES)),
        button(tr("Real dice"), tap(dialogs.show, Opened.REAL_DICE)),
        button(roll_words(choice), tap(roll, run.steps), "dices", look="primary", id="roll", keys="R"),
    ]
    explain = tips and not any(page.roll for page in run.pages)
    return h.div(class_="adv-rolling")[explain and h.p[icon("lightbulb"), _WHAT_A_CHANCE_IS], buttons]


def _lead_in(run: adv.Run, down: Node) -> Element:
    """On a phone this stays in sight, and its button leads to what lies below it."""
    asked, at = run.state.question, run.state.spotlight
    if len(run.standing) < 2:
        return h.div(class_="adv-lead-in")[h.h2[tr("A question for you") if asked else WHAT_DO_YOU_DO], down]
    name = isolated(run.heroes[at].name)
    if asked:
        words = h.span[tr_html("{name}, a question for you", name=name)]
    else:
        words = h.span[tr_html("{name}, what do you do?", name=name)]
    return h.div(class_="adv-lead-in")[h.h2[face(run.heroes[at], at), words], down]


def _down_to(words: str, id: str, first_control: str) -> Element:
    return button(words, tap(scroll_to, id, first_control), "arrow-down", look="chip adv-down-to")


def _own_way(run: adv.Run, choice: adv.Choice, picked: bool, words: str) -> Element:
    """The rulebook's three steps: say it, pick the Attribute, name what helps."""
    to_attributes = tap(scroll_to, "own-way", f"attribute-{u.Attribute.ACTION}")
    alone = choice.attempts[0] if picked and len(choice.attempts) == 1 else None
    return h.div(id="own-way", class_="sheet adv-saying", tabindex="-1")[
        saying.words_field(tr("Try anything you like"), "way", words, to_attributes),
        saying.attribute_chips(run, choice, picked, use_attribute),
        alone
        and bool(adv.helpers_for(run, choice, alone.hero))
        and saying.chip_group(
            tr("Does a Study or Item help? Say how."), helper_chips(run, choice, alone, let_try, "own-helper")
        ),
        picked
        and h.p(id="own-odds", class_="adv-own-odds", role="status")[
            details(run, choice), " ", _odds(choice)
        ],
    ]


@region
def choice_list(run: adv.Run, selected: Selected | None, tips: bool, typed: saying.Typed) -> Element:
    offered, question = adv.choices(run), run.state.question
    own, only = own_way(offered, selected), len(offered) == 1 and not question
    if selected:
        offered[selected.place] = selected.choice
    buttons = [
        _choice(run, place, choice, bool(selected and selected.place == place), only)
        for place, choice in enumerate(offered)
        if not choice.is_open
    ]
    if question:
        down = _down_to(trc("verb", "Answer"), "question", "question")
    elif own:
        down = _down_to(tr("Your move"), "own-way", "own-way")
    else:
        down = _down_to(trn("{n} choice", "{n} choices", len(offered)), "choices", "choice-0")
    clues = [
        h.li[_clue_symbol(clue), h.span(dir="auto", lang=run.adventure.language)[clue.text]]
        for clue in reversed(run.known)
    ]
    return h.section(id=f"side-{run.steps}", class_="adv-side")[
        bool(own or not only) and _lead_in(run, down),
        question
        and h.div(id="question", class_="sheet adv-saying", tabindex="-1")[
            saying.answer_box(run, question, typed.answer, tap(answered, run.steps))
        ],
        own and _own_way(run, own.choice, own == selected, typed.way),
        own and bool(buttons) and label(tr("Or take an idea"), h.p),
        h.div(id="choices", class_="adv-choices", data_arrows=True)[buttons],
        bool(clues) and h.div(class_="adv-known")[label(tr("What you know"), h.h2), h.ul[clues]],
        selected and _actions(run, selected.choice, tips),
    ]
