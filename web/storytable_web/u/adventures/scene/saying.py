"""The players' own words: an answer, or what they try. The Referee's table shows the same."""

from collections.abc import Callable
from typing import Any, NamedTuple

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.language import tr
from storytable.u import adventures as adv
from storytable.u.limits import MAX_PURPOSE
from storytable_web.kit.runtime.messages import Message
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.runtime.screen import World, tap
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import button, row
from storytable_web.kit.widgets.fields import text_field
from storytable_web.u.adventures.parts import attribute_dotted, attribute_named, authored

UseAttribute = Callable[[Any, World, u.Attribute], Any]  # a handler


class Typed(NamedTuple):
    """Its members' names are the keys of their drafts."""

    answer: str
    way: str


def typed_in(model: ScreenModel[Any]) -> Typed:
    return Typed(*map(model.draft, Typed._fields))


def with_words(run: adv.Run, choice: adv.Choice, typed: Typed) -> adv.Choice:
    if choice.check and choice.is_open:
        choice = adv.in_own_way(run, choice, choice.check.attribute, typed.way)
    return adv.answering(choice, typed.answer) if choice.question else choice


def words_field(
    label: Node, key: str, words: str, done: Message | None = None, language: str | None = None
) -> Element:
    """Its button is beside it, since an on-screen keyboard covers whatever is below."""
    field = text_field(
        label,
        forms.draft(key),
        words,
        most=MAX_PURPOSE,
        placeholder=tr("Say it aloud, or type it"),
        language=language,
    )
    if not done:
        return field
    return forms.form(done, field, button(tr("Next"), id=f"{key}-next"), look="adv-words")


def answer_box(run: adv.Run, question: adv.Question, words: str, done: Message | None = None) -> Node:
    ideas = [
        button(
            authored(run.adventure, each),
            forms.draft("answer").given("" if each == words else each),
            look="chip",
            pressed=each == words,
            id=f"idea-{at}",
        )
        for at, each in enumerate(question.suggestions)
    ]
    language = run.adventure.language if words in question.suggestions else None
    field = words_field(authored(run.adventure, question.text), "answer", words, done, language)
    return field, bool(ideas) and row(ideas)


def attribute_chips(run: adv.Run, choice: adv.Choice, picked: bool, use: UseAttribute) -> Element:
    """With dots, unless everyone rolls."""

    def chip(attribute: u.Attribute) -> Element:
        name, attempts = run.adventure.attribute_name(attribute), choice.attempts
        alone = len(attempts) == 1
        words = (
            attribute_dotted(run.adventure, run.heroes[attempts[0].hero], attribute)
            if alone
            else attribute_named(run.adventure, name)
        )
        chosen = picked and choice.check is not None and choice.check.attribute is attribute
        return button(words, tap(use, attribute), look="chip", pressed=chosen, id=f"attribute-{attribute}")

    return chip_group(tr("Which Attribute does it take?"), row([chip(each) for each in u.Attribute]))


def chip_group(question: str, chips: Node) -> Element:
    return h.div(class_="adv-chips", role="group", aria_label=question)[
        h.small(aria_hidden="true")[question], chips
    ]
