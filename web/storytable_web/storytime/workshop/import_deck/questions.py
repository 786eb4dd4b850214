"""The reader's decisions as controls: questions for those in doubt, and a folded list for the rest."""

from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from storytable.language import tr, trc, trn
from storytable.storytime import Kind
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, changed, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, icon, row
from storytable_web.kit.widgets.fields import select
from storytable_web.kit.widgets.paging import Paged, steps_through
from storytable_web.storytime import deckfiles as df
from storytable_web.storytime.deckfiles import Topic
from storytable_web.storytime.deckfiles import decisions as de
from storytable_web.storytime.workshop.import_deck import update
from storytable_web.storytime.workshop.import_deck.model import QUESTIONS_A_PAGE, AllOptions, Import, Lists

_SETTINGS = 12
_OPTIONS_SHOWN = 4


class _Words(NamedTuple):
    question: str  # `{about}` is what it is about
    codes: dict[str, str]  # besides the kinds, and the options that the file names


_WORDS = {
    Topic.ALPHABET: _Words(tr("In which of these do the letters look right?"), {}),
    Topic.SEPARATOR: _Words(
        tr("What separates the columns?"),
        {
            "tabs": trc("separator", "Tabs"),
            "semicolons": tr("Semicolons"),
            "commas": tr("Commas"),
            "bars": trc("separator", "Bars"),
            de.LINES: tr("Nothing: it is a list"),
        },
    ),
    Topic.KIND: _Words(
        tr("What kind of card is “{about}”?"), {de.DROP: tr("Leave out"), de.TEXT: tr("It is part of a card")}
    ),
    Topic.NO_KIND: _Words(
        tr("What kind are the cards that have none?"),
        {de.ABOVE: tr("Like the card above"), de.DROP: tr("Leave out")},
    ),
    Topic.LONE_KIND: _Words(
        tr("This line names a kind, with no card. Is it a heading?"),
        {de.HEADING: tr("Yes, for the lines below"), de.DROP: tr("No, leave it out")},
    ),
    Topic.BLANKS: _Words("", {de.BLANK: tr("Yes, blanks"), de.TEXT: tr("No, keep as typed")}),
    Topic.COUNTS: _Words(
        tr("What is the number beside the card?"),
        {de.COPIES: tr("How many copies"), de.DROP: tr("Take it off"), de.TEXT: tr("Part of the card")},
    ),
}
_BLANK_STYLES = {
    "dots": tr("Are the dots blanks?"),
    "dashes": tr("Are the dashes blanks?"),
    "brackets": tr("Are the words in [brackets] blanks?"),
}


def _asked(question: df.Question) -> str:
    if question.topic is Topic.BLANKS:
        return _BLANK_STYLES[question.about]
    words = _WORDS[question.topic].question.format(about=question.about)
    return f"{question.sheet}: {words}" if question.sheet else words


def _named(topic: Topic, option: df.Option) -> str:
    if option.code in _WORDS[topic].codes:
        return _WORDS[topic].codes[option.code]
    if topic in (Topic.KIND, Topic.NO_KIND):
        return Kind(option.code).label
    return option.heading


def _option(decision: df.Decision, option: df.Option, id: str) -> Element:
    name, sample = _named(decision.question.topic, option), option.sample
    if decision.question.topic is Topic.ALPHABET:
        name, sample = sample, name
    chosen = option.code == decision.choice and decision.certainty is not df.Certainty.UNCLEAR
    message = tap(update.answer, option.code, decision.question)
    return button(h.bdi[name], message, detail=sample, pressed=chosen, id=f"{id}-{option.code}", repeat=True)


def _options(decision: df.Decision, options: list[df.Option], id: str) -> Element:
    look = "sampled" if any(option.sample for option in options) else ""
    return h.div(class_=f"workshop-options {look}")[[_option(decision, option, id) for option in options]]


@region
def _question(number: int, decision: df.Decision) -> Element:
    id, options, places = f"question-{number}", list(decision.options), decision.places
    if len(options) > 2 * _OPTIONS_SHOWN:
        options = [
            each for at, each in enumerate(options) if at < _OPTIONS_SHOWN or each.code == decision.choice
        ]
    where = places and (
        places[0]
        if len(places) == 1
        else trn("{place}, and {n} more", "{place}, and {n} more", len(places) - 1, place=places[0])
    )
    show_all = tap(dialogs.show, AllOptions(decision.question))
    confirm = tap(update.answer, decision.choice, decision.question)
    return h.li(class_=f"workshop-question {decision.certainty}")[
        h.div(role="group", aria_labelledby=id)[
            h.h3(id=id)[
                icon("circle-help" if decision.is_open else "circle-check"), h.span[_asked(decision.question)]
            ],
            bool(where or decision.sample)
            and h.p(class_="dim")[where or None, " ", decision.sample and h.q(dir="auto")[decision.sample]],
            _options(decision, options, id),
            row(
                decision.certainty is df.Certainty.GUESSED
                and [
                    h.span(class_="dim")[tr("This is a guess.")],
                    button(tr("It’s right"), confirm, "check", look="chip", id=f"{id}-right"),
                ],
                len(options) < len(decision.options)
                and button(
                    tr("All {count} choices", count=len(decision.options)),
                    show_all,
                    look="chip",
                    id=f"{id}-all",
                ),
            ),
        ]
    ]


def _section(
    model: Import, which: Lists, decisions: list[df.Decision], first: int, title: str, *tools: Node
) -> Element:
    """Questions are numbered from `first`, so that their ids differ from the other section's."""
    paged = Paged(decisions, model.page_of(which), QUESTIONS_A_PAGE)
    return h.section(id=f"import-{which.value}", class_="panel")[
        row(h.h2[title], tools, look="spread"),
        h.ul(class_="workshop-questions")[
            [_question(at, each) for at, each in enumerate(paged.items, first + paged.start)]
        ],
        paged.pager(
            changed(update.turn, which),
            steps_through(tr("Guesses") if which is Lists.GUESSES else tr("Questions")),
        ),
    ]


def questions(model: Import) -> Node:
    asked = model.chosen.about(model.asked)
    unclear = [each for each in asked if each.is_open]
    if not asked:
        return None
    title = trn("{n} question for you", "{n} questions for you", len(asked))
    if len(unclear) < len(asked):
        title = trn(
            "{done} of {n} question answered",
            "{done} of {n} questions answered",
            len(asked),
            done=len(asked) - len(unclear),
        )
    shown = Paged(asked, model.page_of(Lists.QUESTIONS), QUESTIONS_A_PAGE).items
    elsewhere = bool(unclear) and not any(each in unclear for each in shown)
    only_drops = len(unclear) > 1 and bool(model.chosen.cards) and not any(each.blocks for each in unclear)
    tools = [
        elsewhere and button(tr("Next question"), tap(update.next_question), "arrow-right", look="chip"),
        only_drops and button(tr("Leave out the rest"), tap(update.leave_out_the_rest), "x", look="chip"),
    ]
    return _section(model, Lists.QUESTIONS, asked, 0, title, tools)


def guesses(model: Import) -> Node:
    guessed = model.chosen.about(model.guessed)
    if not guessed:
        return None
    unchecked = sum([each.is_open for each in guessed])
    title = (
        trn("{n} guess to check", "{n} guesses to check", unchecked) if unchecked else tr("Guesses checked")
    )
    confirm = unchecked > 1 and button(
        tr("All the guesses are right"), tap(update.confirm_guesses), "check-check", look="chip"
    )
    return _section(model, Lists.GUESSES, guessed, len(model.asked), title, confirm)


def all_options(model: Import, question: df.Question) -> Dialog | None:
    decision = next((each for each in model.chosen.decisions if each.question == question), None)
    return decision and Dialog(
        _asked(question), _options(decision, list(decision.options), "option"), "options", wide=True
    )


@region
def _setting(number: int, decision: df.Decision) -> Element:
    topic = decision.question.topic
    options = [
        (each.code, " · ".join(filter(None, [_named(topic, each), each.sample]))) for each in decision.options
    ]
    message = changed(update.answer, decision.question)
    return select(_asked(decision.question), message, options, decision.choice, id=f"setting-{number}")


def settings(model: Import) -> Node:
    """The decisions that were never in doubt, apart from those that the grid shows."""
    asked = {*model.asked, *model.guessed}
    sure = [
        each
        for each in model.chosen.decisions
        if each.question not in asked and each.question.topic in _WORDS
    ]
    paged = Paged(sure, model.page_of(Lists.SETTINGS), _SETTINGS)
    return (
        bool(sure)
        and h.details(id="import-settings", class_="workshop-settings")[
            h.summary[tr("Change how it was read")],
            h.div[[_setting(at, each) for at, each in enumerate(paged.items, paged.start)]],
            paged.pager(changed(update.turn, Lists.SETTINGS), steps_through(tr("Settings"))),
        ]
    )
