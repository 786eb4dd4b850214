"""Preparing a story, in four steps."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from storytable import u
from storytable.u.limits import MAX_LINE, MAX_TEXT
from storytable.words import tidy
from storytable_web.kit import effects as fx
from storytable_web.kit.legacy import Message, id_for, say
from storytable_web.kit.screen import Page, Step, World
from storytable_web.kit.widgets import button, column, icon, icon_button, link, panel, row, top_bar, unseen
from storytable_web.u import secrets
from storytable_web.u.desk import Desk, desk_screen, keep, keep_for_now, open_desk

UNTITLED = "A new story"


class _Prompt(NamedTuple):
    tab: str
    question: str
    advice: str
    example: str


_STEPS = (
    _Prompt(
        "Beginning",
        "How does it begin, and what goes wrong?",
        "Put the characters somewhere interesting. Then hand them a problem that will not wait.",
        "The circus rolls in a day early. But nobody is driving the wagons, and the lion’s cage is open.",
    ),
    _Prompt(
        "Motives",
        "Who matters, and what do they want?",
        "Give each character or group a goal, and a reason for it. Then you will know what they do next.",
        "The ringmaster. Goal: to stay hidden until Sunday. Motive: she owes the mayor a fortune.",
    ),
    _Prompt(
        "Facts",
        "What is true that could change things?",
        "Think of places, history and secrets that the characters might find, use or trip over.",
        "The lion is elderly, and will follow anyone who plays the trombone.",
    ),
    _Prompt(
        "Ending",
        "How might it end?",
        "One believable way is enough. The players will probably find another, and that is the fun of it.",
        "The characters find the troupe in the old mill, and put on a show that pays off the debt.",
    ),
)


@dataclass(frozen=True, kw_only=True)
class Editor(Desk):
    step: int = 0

    @property
    def story(self) -> u.Story:
        return self.campaign.story(self.subject)

    @property
    def back(self) -> str:
        tonight = self.campaign.tonight
        return self.route("table" if tonight and tonight.story == self.subject else "campaign")


def _open(world: World, rest: str) -> Editor:
    desk = open_desk(Editor, world, rest)
    hidden = any(each.resting for each in desk.campaign.characters_of(u.NOBODY))
    return desk.but(uncovered=not desk.story.has_secrets and not hidden)


def _long(desk: Editor, label: str, part: str, lines: int = 4) -> Node:
    return desk.live_field(label, say("write", part), getattr(desk.story, part), MAX_TEXT, lines=lines)


def _motive(desk: Editor, place: int, motive: u.Motive) -> Node:
    labels = "Character or group", "Goal: what they want", "Motive: why they want it"
    who, *rest = [
        desk.live_field(label, say("motive", place, part), text, MAX_LINE, lines=1 if part == "who" else 2)
        for label, part, text in zip(labels, motive._fields, motive, strict=True)
    ]
    remove = icon_button(
        "trash-2", f"Remove motive {place + 1}", say("remove", "motives", place), look="quiet"
    )
    return h.div(class_="u-motive", role="group", aria_label=f"Motive {place + 1}")[
        h.div(class_="u-inline")[who, remove], rest
    ]


def _fields(desk: Editor) -> Node:
    story = desk.story
    if desk.step == 0:
        return _long(desk, "The beginning", "beginning"), _long(desk, "The complication", "complication", 3)
    if desk.step == 1:
        motives = [_motive(desk, *each) for each in enumerate(story.motives or [u.Motive()])]
        return motives, row(button("Add someone", "add motives", "plus"))
    if desk.step == 2:
        facts = [
            h.div(class_="u-inline")[
                desk.live_field(f"Fact {place + 1}", say("fact", place), fact, MAX_LINE, lines=2),
                icon_button(
                    "trash-2", f"Remove fact {place + 1}", say("remove", "facts", place), look="quiet"
                ),
            ]
            for place, fact in enumerate(story.facts or [""])
        ]
        return facts, row(button("Add a fact", "add facts", "plus"))
    return _long(desk, "A plausible ending", "ending"), _long(
        desk, "Any other notes for the evening", "notes"
    )


def _tab(number: int, current: bool, done: bool) -> Node:
    return h.button(
        id=f"step-{number}",
        type="button",
        data_tap=say("step", number),
        aria_current="step" if current else None,
    )[
        h.span(class_="u-step", aria_hidden="true")[icon("check") if done else number + 1],
        _STEPS[number].tab,
        done and unseen(", done"),
    ]


def _steps(desk: Editor) -> Node:
    prompt, last = _STEPS[desk.step], desk.step == len(_STEPS) - 1
    onward = (
        link("Done", desk.back, "check", look="primary")
        if last
        else button(f"Next: {_STEPS[desk.step + 1].tab}", "next", "arrow-right", look="primary")
    )
    return [
        h.nav(class_="u-tabs", aria_label="Steps", data_arrows=True)[
            [_tab(number, number == desk.step, done) for number, done in enumerate(desk.story.steps_done)]
        ],
        h.section(class_="panel sheet u-prompt")[
            h.h2(id="prompt", tabindex="-1")[prompt.question],
            h.p[prompt.advice],
            h.p(class_="u-example")[h.b["For example: "], prompt.example],
            _fields(desk),
            row(onward, look="end"),
        ],
        desk.step == 1 and panel(None, secrets.extras(desk, desk.subject)),
    ]


def _view(desk: Editor, world: World) -> Page:
    story = desk.story
    covered = secrets.cover("This story is for its Referee only.")
    title = "" if story.title == UNTITLED else story.title
    return Page(
        story.title,
        [
            top_bar(story.title, desk.back, desk.uncovered and button("Cover", "cover", "eye-off")),
            column(
                desk.live_field("Title", "title", title, detail="Everyone sees this. The rest is secret."),
                _steps(desk) if desk.uncovered else panel(None, covered),
            ),
        ],
    )


STORY = desk_screen(_open, _view)
secrets.handle_extras(STORY)


def _changed(desk: Editor, **parts: Any) -> u.Campaign:
    return u.change_story(desk.campaign, desk.story._replace(**parts))


@STORY.on("uncover")
def _uncover(desk: Editor, message: Message, world: World) -> Step[Editor]:
    return Step(desk.but(uncovered=True), fx.Focus("prompt"))


@STORY.on("cover")
def _cover(desk: Editor, message: Message, world: World) -> Step[Editor]:
    return Step(desk.but(uncovered=False), fx.Focus(id_for("uncover")))


@STORY.on("step")
def _step(desk: Editor, message: Message, world: World) -> Step[Editor]:
    return Step(desk.but(step=message.number()), fx.Announce(_STEPS[message.number()].question))


@STORY.on("next")
def _next(desk: Editor, message: Message, world: World) -> Step[Editor]:
    return Step(desk.but(step=min(desk.step + 1, len(_STEPS) - 1)), fx.Focus("prompt"))


@STORY.on("title")
def _title(desk: Editor, message: Message, world: World) -> Step[Editor]:
    return keep(desk.typed(message), _changed(desk, title=tidy(message.value) or UNTITLED))


@STORY.on("write")
def _write(desk: Editor, message: Message, world: World) -> Step[Editor]:
    return keep(desk.typed(message), _changed(desk, **{message.text(): message.value}))


@STORY.on("motive")
def _write_motive(desk: Editor, message: Message, world: World) -> Step[Editor]:
    motives, place = list(desk.story.motives or [u.Motive()]), message.number()
    motives[place] = motives[place]._replace(**{message.text(1): message.value})
    return keep(desk.typed(message), _changed(desk, motives=tuple(motives)))


@STORY.on("fact")
def _write_fact(desk: Editor, message: Message, world: World) -> Step[Editor]:
    facts = list(desk.story.facts or [""])
    facts[message.number()] = message.value
    return keep(desk.typed(message), _changed(desk, facts=tuple(facts)))


@STORY.on("add")
def _add(desk: Editor, message: Message, world: World) -> Step[Editor]:
    part = message.text()
    blank = u.Motive() if part == "motives" else ""
    held = getattr(desk.story, part) or (blank,)
    field = say("motive", len(held), "who") if part == "motives" else say("fact", len(held))
    return keep(desk, _changed(desk, **{part: (*held, blank)}), fx.Focus(id_for(field)))


@STORY.on("remove")
def _remove(desk: Editor, message: Message, world: World) -> Step[Editor]:
    part, place = message.text(), message.number(1)
    held = getattr(desk.story, part)
    campaign = _changed(desk, **{part: held[:place] + held[place + 1 :]})
    return keep_for_now(desk.but(drafts={}), campaign, "Removed.", fx.Focus(id_for(say("add", part))))
