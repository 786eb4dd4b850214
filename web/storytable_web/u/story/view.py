"""The four steps, each with its prompt and fields."""

from dataclasses import replace
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from storytable import u
from storytable.language import ENGLISH, language_mark, tr, trc
from storytable.u.campaign.story import UNTITLED
from storytable.u.limits import MAX_LINE, MAX_NAME, MAX_TEXT
from storytable_web.kit.runtime.messages import Input
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, World, changed, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import (
    button,
    column,
    icon,
    icon_button,
    link,
    panel,
    row,
    top_bar,
    unseen,
)
from storytable_web.kit.widgets.fields import text_field
from storytable_web.u import secrets
from storytable_web.u.parts import PLAIN_PICTURE, story_picture
from storytable_web.u.story import update
from storytable_web.u.story.model import Editor, StoryDialog


class _Prompt(NamedTuple):
    tab: str
    question: str
    advice: str
    example: str


_STEPS = (
    _Prompt(
        trc("of a story", "Beginning"),
        tr("How does it begin, and what goes wrong?"),
        tr("Put the characters somewhere interesting. Then hand them a problem that will not wait."),
        tr("The circus rolls in a day early. But nobody is driving the wagons, and the lion’s cage is open."),
    ),
    _Prompt(
        tr("Motives"),
        tr("Who matters, and what do they want?"),
        tr("Give each character or group a goal, and a reason for it. Then you will know what they do next."),
        tr("The ringmaster. Goal: to stay hidden until Sunday. Motive: she owes the mayor a fortune."),
    ),
    _Prompt(
        tr("Facts"),
        tr("What is true that could change things?"),
        tr("Think of places, history and secrets that the characters might find, use or trip over."),
        tr("The lion is elderly, and will follow anyone who plays the trombone."),
    ),
    _Prompt(
        trc("of a story", "Ending"),
        tr("How might it end?"),
        tr(
            "One believable way is enough. The players will probably find another, and that is the fun of it."
        ),
        tr("The characters find the troupe in the old mill, and put on a show that pays off the debt."),
    ),
)
_PICTURES = {
    PLAIN_PICTURE: tr("The open road"),
    "dusk 👻 🕯️": tr("A haunting"),
    "kingdom 🐉 👑": tr("A kingdom"),
    "orbit 🚀 👽": tr("Outer space"),
    "city 💎 🔦": tr("A city by night"),
    "quay ⛵ ⚓": tr("A harbour"),
    "cave 🕯️ 🦇": tr("A cave"),
    "dungeon 🗝️ 🐀": tr("A dungeon"),
    "desert 🐫 🌵": tr("A desert"),
    "swamp 🐸 🍄": tr("A swamp"),
    "classroom 📚 🔍": tr("A school"),
    "theatre 🎭 🎩": tr("A theatre"),
}


def _pictures(chosen: str) -> Dialog:
    options = [
        button(
            story_picture(each),
            tap(update.picture, each),
            id=f"picture-{at}",
            name=name,
            pressed=each == chosen,
        )
        for at, (each, name) in enumerate(_PICTURES.items())
    ]
    return Dialog(tr("Choose a picture"), h.div(class_="u-picker u-pictures")[options], "pictures", wide=True)


def _marked(detail: str) -> str:
    """Made-up stories are in English."""
    return " · ".join(filter(None, [detail, language_mark(ENGLISH)]))


def _field(model: Editor, label: str, message: Input[str], saved: str, most: int, **more: Any) -> Node:
    language = model.story.language if saved else None
    return text_field(label, message, model.draft(message.id, saved), most=most, language=language, **more)


def _long(model: Editor, label: str, part: update.LongPart, lines: int = 4) -> Node:
    return _field(
        model, label, changed(update.write, part), getattr(model.story, part), MAX_TEXT, lines=lines
    )


def _motive(model: Editor, place: int, motive: u.Motive) -> Node:
    labels = tr("Character or group"), tr("Goal: what they want"), tr("Motive: why they want it")
    who, *rest = [
        _field(
            model, label, changed(update.motive, place, part), text, MAX_LINE, lines=1 if part == "who" else 2
        )
        for label, part, text in zip(labels, motive._fields, motive, strict=True)
    ]
    remove = icon_button(
        "trash-2",
        tr("Remove motive {number}", number=place + 1),
        tap(update.remove, "motives", place),
        look="quiet",
    )
    return h.div(class_="u-motive", role="group", aria_label=tr("Motive {number}", number=place + 1))[
        h.div(class_="u-inline")[who, remove], rest
    ]


def _fields(model: Editor) -> Node:
    story = model.story
    if model.step == 0:
        return _long(model, tr("The beginning"), "beginning"), _long(
            model, tr("The complication"), "complication", 3
        )
    if model.step == 1:
        motives = [_motive(model, *each) for each in enumerate(story.motives or [u.Motive()])]
        return motives, row(button(tr("Add someone"), tap(update.add, "motives"), "plus"))
    if model.step == 2:
        facts = [
            h.div(class_="u-inline")[
                _field(
                    model,
                    tr("Fact {number}", number=place + 1),
                    changed(update.fact, place),
                    fact,
                    MAX_LINE,
                    lines=2,
                ),
                icon_button(
                    "trash-2",
                    tr("Remove fact {number}", number=place + 1),
                    tap(update.remove, "facts", place),
                    look="quiet",
                ),
            ]
            for place, fact in enumerate(story.facts or [""])
        ]
        return facts, row(button(tr("Add a fact"), tap(update.add, "facts"), "plus"))
    return _long(model, tr("A plausible ending"), "ending"), _long(
        model, tr("Any other notes for the evening"), "notes"
    )


def _tab(number: int, current: bool, done: bool) -> Node:
    return h.button(
        id=f"step-{number}",
        type="button",
        data_tap=tap(update.go_to_step, number, _STEPS[number].question).attribute,
        aria_current="step" if current else None,
    )[
        h.span(class_="u-step", aria_hidden="true")[icon("check") if done else number + 1],
        _STEPS[number].tab,
        done and unseen([", ", trc("step", "done")]),
    ]


def _steps(model: Editor) -> Node:
    story = model.story_id
    prompt, last = _STEPS[model.step], model.step == len(_STEPS) - 1
    onward = (
        link(tr("Done"), model.back, "check", look="primary")
        if last
        else button(
            tr("Next: {step}", step=_STEPS[model.step + 1].tab),
            tap(update.go_to_step, model.step + 1),
            "arrow-right",
            id="next",
            look="primary",
        )
    )
    return [
        h.nav(class_="u-tabs", aria_label=tr("Steps"), data_arrows=True)[
            [_tab(number, number == model.step, done) for number, done in enumerate(model.story.steps_done)]
        ],
        h.section(class_="panel sheet u-prompt")[
            h.h2(id="prompt", tabindex="-1")[prompt.question],
            h.p[prompt.advice],
            h.p(class_="u-example")[h.b[tr("For example:")], " ", prompt.example],
            _fields(model),
            row(
                button(
                    tr("Surprise me"),
                    tap(update.surprise, model.step),
                    "sparkles",
                    id="surprise-step",
                    detail=_marked(tr("Just this step")),
                ),
                onward,
                look="spread",
            ),
        ],
        model.step == 1
        and panel(None, secrets.extras(model.id, model.campaign.extras_of(story), story, story)),
    ]


def _view(model: Editor, world: World) -> Page:
    story = model.story
    covered = secrets.cover(tr("This story is for its Referee only."), "prompt")
    title = "" if story.title == UNTITLED else story.title
    picture = story.picture or PLAIN_PICTURE
    return Page(
        story.title,
        [
            top_bar(
                story.title,
                model.back,
                model.uncovered and button(trc("secrets", "Cover"), tap(secrets.cover_again), "eye-off"),
            ),
            column(
                h.div(class_="u-story-top")[
                    h.div(class_="u-pictures")[
                        button(
                            story_picture(picture),
                            tap(dialogs.show, StoryDialog.PICTURE),
                            name=tr("Choose a picture"),
                        )
                    ],
                    _field(
                        model,
                        tr("Title"),
                        changed(update.title),
                        title,
                        MAX_NAME,
                        detail=tr("Everyone sees this. The rest is secret."),
                    ),
                    model.uncovered
                    and button(
                        tr("Surprise me"),
                        tap(update.surprise, None),
                        "sparkles",
                        id="surprise-all",
                        detail=_marked(tr("The whole story")),
                    ),
                ],
                _steps(model) if model.uncovered else panel(None, covered),
            ),
        ],
        _pictures(picture) if model.dialog else None,
    )


SCREEN = Screen(update.open, _view, lambda fresh, last: replace(fresh, step=last.step))
