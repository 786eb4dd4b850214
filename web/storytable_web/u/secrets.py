"""What only the Referee may see. None of it is in the page until it is asked for."""

import re
from dataclasses import replace
from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.language import tr
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import Message, handler
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Step, World, changed, tap
from storytable_web.kit.widgets.controls import button, empty, icon, row
from storytable_web.kit.widgets.fields import switch
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.u import routes
from storytable_web.u.model import C, save
from storytable_web.u.parts import label, sheet_words

# "1. The chapel." or "The secret:", at the start of a line of notes.
_LEAD = re.compile(r"\d+\. [^.:]{1,40}\.(?= )|[^.:]{1,30}:(?= )")
_RECALLED = 5


@handler
def uncover(model: C, world: World, focus: str) -> Step[C]:
    return Step(replace(model, uncovered=True), fx.Focus(focus))


@handler
def cover_again(model: C, world: World) -> Step[C]:
    return Step(replace(model, uncovered=False), fx.Focus("uncover"))


@handler
def set_present(model: C, world: World, present: bool, character: int, story: int) -> Step[C]:
    return save(model, u.rest(model.campaign, character, not present, story))


@handler
def new_extra(model: C, world: World, story: int, origin: int | str, secret: bool) -> Step[C]:
    campaign = model.campaign
    # One that was opened and left untouched is used again, so that blanks do not pile up.
    id = next((each.id for each in campaign.extras_of(story) if each.is_blank), None)
    if id is None:
        campaign = u.add_extra(campaign, u.Character(u.NOBODY, u.UNNAMED), story)
        id = campaign.last_id
    return save(model, u.rest(campaign, id, secret, story), fx.Go(routes.character(model.id, id, origin)))


def cover(words: Node, focus: str = "title") -> Node:
    """Stands in for the secrets. Once they show, the element `focus` takes the focus."""
    return cover_with(words, tap(uncover, focus), "uncover")


def cover_with(words: Node, message: Message, id: str = "") -> Node:
    show = button(tr("Show the secrets"), message, "eye", look="primary big", id=id, guarded=True)
    return empty("eye-off", [words, " ", tr("Everyone else, look away!")], show)


def _part(title: str, *children: Node) -> Node:
    return any(children) and h.section[label(title), children]


def _text(text: str, language: str | None = None) -> Node:
    return [h.p(dir="auto", lang=language)[line] for line in text.splitlines() if line]


def _led(line: str, language: str | None) -> Node:
    lead = _LEAD.match(line)
    return h.p(dir="auto", lang=language)[(h.b[lead[0]], line[lead.end() :]) if lead else line]


def _motive(motive: u.Motive, language: str | None) -> Node:
    return h.li(dir="auto")[
        h.b(lang=language)[motive.who],
        motive.goal and h.p[tr_html("<i>Goal:</i> {goal}", goal=h.span(lang=language)[motive.goal])],
        motive.reason
        and h.p[tr_html("<i>Motive:</i> {motive}", motive=h.span(lang=language)[motive.reason])],
    ]


def _how_to_referee(x_name: str) -> Node:
    return h.details(class_="u-crib")[
        h.summary[tr("First time as Referee?")],
        h.ol[
            h.li[tr("Say what the characters see and hear. Then ask, “What do you do?”")],
            h.li[
                tr_html(
                    "If it is easy, it just works. If it could go wrong, ask for a check: <b>Action</b> for "
                    "running, climbing, fighting; <b>Thought</b> for noticing, knowing, persuading; "
                    "or <b>{x}</b>.",
                    x=sheet_words(x_name),
                )
            ],
            h.li[
                tr("Tap the character, then that Attribute, and roll. Cover these notes if others can see.")
            ],
            h.li[tr("A failure costs something, such as time or a Wound, but the story always moves on.")],
            h.li[tr("Give everyone a turn, and say yes to good ideas. When you stop, tap End evening.")],
        ],
    ]


class Recap(NamedTuple):
    under_way: bool
    recalled: list[str]  # the last notes of earlier evenings


def recap(campaign: u.Campaign) -> Recap:
    lines = campaign.lines_of(len(campaign.evenings)).values()
    earlier = [
        line.sentence for line in lines if line.deed is u.Deed.NOTE and line.evening < len(campaign.evenings)
    ]
    return Recap(any(line.deed not in (u.Deed.BEGIN, u.Deed.FOLLOW) for line in lines), earlier[-_RECALLED:])


@region
def story_notes(story: u.Story, x_name: str, so_far: Recap) -> Element:
    """What the Referee needs next comes first: the beginning only until it has been read."""
    (under_way, recalled), language = so_far, story.language
    motives = [_motive(motive, language) for motive in story.motives if any(motive)]
    facts = [h.li(dir="auto")[fact] for fact in story.facts if fact]
    opening = _text(story.beginning), _text(story.complication)
    beginning = any(opening) and h.blockquote(lang=language)[opening]
    return h.div(class_="panel sheet u-notes")[
        _how_to_referee(x_name),
        _part(tr("Where you stopped"), list(map(_text, recalled))),
        not under_way and _part(tr("The beginning: read this aloud"), beginning),
        _part(tr("Running the story"), [_led(line, language) for line in story.notes.splitlines() if line]),
        _part(tr("Motives and goals"), bool(motives) and h.ul(class_="u-motives")[motives]),
        _part(tr("Background facts"), bool(facts) and h.ul(lang=language)[facts]),
        _part(tr("A plausible ending"), _text(story.ending, language)),
        under_way and _part(tr("How it began"), beginning),
    ]


def presence(id: str, characters: list[u.Character], story: int, origin: int | str) -> Node:
    """Who is at the table, each with a way to their sheet."""
    return h.ul(class_="u-presence")[
        [
            h.li[
                switch(
                    each.name,
                    changed(set_present, each.id, story),
                    not each.resting,
                    each.description and sheet_words(each.description),
                ),
                h.a(
                    class_="button square quiet",
                    href=f"#{routes.character(id, each.id, origin)}",
                    aria_label=tr("Edit {name}", name=each.name),
                )[icon("pencil")],
            ]
            for each in characters
        ]
    ]


@region
def extras(id: str, characters: list[u.Character], story: int, origin: int | str) -> Element:
    return h.div(class_="u-stack")[
        h.h3[tr("The Referee’s characters")],
        h.p(class_="dim")[tr("They can roll and take Wounds. Switch one on to bring it to the table.")],
        presence(id, [each for each in characters if not each.is_blank], story, origin),
        row(button(tr("New Referee’s character"), tap(new_extra, story, origin, True), "drama")),
    ]
