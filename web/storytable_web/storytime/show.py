"""A finished story, performed line by line on a small stage. Its classes are in show*.css.

A screen builds its model on `ShowModel`, calls `start`, and draws `page` for as long as `model.show` is set.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

import htpy as h
from htpy import Element, Node

from storytable import StorytableError
from storytable.language import tr, trc, trn
from storytable.storytime import FinishedStory, Player, Segment, Story
from storytable.storytime.play.scoring import points_after
from storytable_web.kit.runtime.effects import After, Announce, Effect, Focus, Hush, Sound, Speak
from storytable_web.kit.runtime.messages import Message, handler
from storytable_web.kit.runtime.model import D, ScreenModel
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Step, World, changed, tap
from storytable_web.kit.widgets.controls import button, heading, icon_button
from storytable_web.kit.widgets.pictures import backdrop, sticker
from storytable_web.storytime.aloud import NO_VOICE
from storytable_web.storytime.cards import player_avatar, type_size, words
from storytable_web.storytime.staging import Actor, on_stage

_LAST_LAUGH = 1500  # milliseconds between the voice's last word and the end
_MOST_DOTS = 9
_CONFETTI = 10
_TITLE = -1  # the line before the first, in a story that has a plot


def _first_line(story: Story) -> int:
    return _TITLE if story.plot else 0


class Show(NamedTuple):
    told: FinishedStory
    backdrop: str
    players: tuple[Player, ...]
    then: Message
    line: int = 0
    voice: bool = False

    @property
    def first(self) -> int:
        return _first_line(self.told.story)

    @property
    def last(self) -> int:
        return len(self.told.story.segments) - 1


@dataclass(frozen=True, kw_only=True)
class ShowModel(ScreenModel[D]):
    show: Show | None = None


M = TypeVar("M", bound=ShowModel[Any])


def start(
    model: M,
    world: World,
    told: FinishedStory,
    backdrop: str,
    players: Sequence[Player],
    then: Message,
    voice: bool = False,
) -> Step[M]:
    """`then` is handled when the show ends or is skipped. Settings may ask for the voice too."""
    if voice and not world.device.has_voice:
        raise StorytableError(NO_VOICE)
    voice = voice or (world.settings.read_aloud and world.device.has_voice)
    show = Show(told, backdrop, tuple(players), then, _first_line(told.story), voice)
    return _perform(model, show, Focus("show-next"))


def _perform(model: M, show: Show, *effects: Effect) -> Step[M]:
    story = show.told.story
    lines = (story.plot, *[segment.text for segment in story.segments])[show.line - _TITLE :]
    said = Speak(lines, changed(_spoke, show.line), story.language) if show.voice else Announce(lines[0])
    return Step(replace(model, show=show), *effects, said)


@handler
def _turn_line(model: M, world: World, step: int) -> M | Step[M]:
    show = model.show
    if not show or show.line + step < show.first:
        return model
    if show.line + step > show.last:
        return _end_show(model, world)
    show = show._replace(line=show.line + step)
    filled = show.line != _TITLE and show.told.story.segments[show.line].fills
    return _perform(model, show, Sound("play" if filled else "deal"))


@handler
def _end_show(model: M, world: World) -> M | Step[M]:
    if not model.show:
        return model
    then = model.show.then
    after: Any = then.handler(replace(model, show=None), world, *then.arguments)
    step: Step[M] = after if isinstance(after, Step) else Step(after)
    return Step(step.model, Hush(), *step.effects)


@handler
def _switch_voice(model: M, world: World) -> M | Step[M]:
    if not model.show:
        return model
    if model.show.voice:
        return Step(replace(model, show=model.show._replace(voice=False)), Hush())
    if not world.device.has_voice:
        raise StorytableError(NO_VOICE)
    return _perform(model, model.show._replace(voice=True))


@handler
def _spoke(model: M, world: World, number: int, first: int) -> M | Step[M]:
    show = model.show
    if not show or not show.voice:
        return model
    if number >= 0:
        return replace(model, show=show._replace(line=first + number))
    if show.line < show.last:  # The voice has failed, so the show waits for taps.
        return replace(model, show=show._replace(voice=False))
    return Step(model, After(_LAST_LAUGH, tap(_end_if_still, show)))


@handler
def _end_if_still(model: M, world: World, show: Show) -> M | Step[M]:
    return _end_show(model, world) if model.show is show else model


def page(show: Show, top: Node = None) -> Element:
    """`top` goes beside the way to skip."""
    return h.main(id="show", class_="show", data_awake=True)[
        heading(tr("The show"), "unseen"),
        h.div(class_="show-top")[h.div[top], _skip()],
        h.div(id="show-theatre", class_="show-theatre", data_tap=tap(_turn_line, 1).attribute)[
            _stage(show.told.story, show.backdrop, show.line),
            _caption(show.told.story, show.players, show.line),
        ],
        _controls(show.told, show.line, show.voice),
    ]


@region
def _skip() -> Element:
    return button(tr("Skip to the end"), tap(_end_show), id="show-skip", keys="Escape")


def _actor(actor: Actor, line: int) -> Element:
    """The outer element lasts, and glides to its next place. The inner is new, so its move starts afresh."""
    figure = (
        sticker(actor.picture) or h.bdi(class_=f"show-placard {type_size(actor.words, 28, 50)}")[actor.words]
    )
    return h.div(id=f"show-actor-{actor.id}", class_=f"show-actor {actor.place}")[
        h.div(id=f"show-move-{actor.id}-on-{line}", class_=f"show-{actor.move}")[figure],
        actor.sign and h.span(id=f"show-sign-{line}", class_="show-sign")[sticker(actor.sign)],
    ]


@region
def _stage(story: Story, scenery: str, line: int) -> Element:
    emblem = Actor("title", story.title_card.picture, place="show-at-0 show-of-1")
    actors = on_stage(story, line) if line != _TITLE else []
    if emblem.picture and line <= 0:
        actors.append(emblem._replace(move="present" if line == _TITLE else "leave show-soar"))
    last = line == len(story.segments) - 1
    return h.div(class_="show-stage", aria_hidden="true", lang=story.language)[
        backdrop(scenery),
        h.div(id="show-cast", class_="show-bows" if last else None)[[_actor(each, line) for each in actors]],
        h.div(id="show-confetti")[last and [h.i for _ in range(_CONFETTI)]],
        h.div(id="show-left", class_="show-curtain"),
        h.div(id="show-right", class_="show-curtain"),
    ]


@region
def _caption(story: Story, players: tuple[Player, ...], line: int) -> Element:
    if line == _TITLE:
        return h.div(class_="show-caption sheet")[
            h.div(id="show-title", lang=story.language)[h.p(class_="show-line", dir="auto")[story.plot]]
        ]
    segment = story.segments[line]
    letters = len(segment.text)
    size = "show-longest" if letters > 260 else "show-longer" if letters > 150 else ""
    return h.div(class_="show-caption sheet")[
        h.div(id=f"show-line-{line}", lang=story.language)[
            line > 0 and h.p(class_="show-before", dir="auto")[story.segments[line - 1].text],
            h.p(class_=f"show-line {size}", dir="auto")[words(segment.parts)],
        ],
        len(players) > 1 and _played_by(segment, players),
    ]


def _played_by(segment: Segment, players: tuple[Player, ...]) -> Element:
    return h.ul(class_="show-players", aria_label=trc("card", "Played by"))[
        [h.li[player_avatar(players[seat], seat), h.bdi[players[seat].shown_name]] for seat in segment.seats]
    ]


@region
def _controls(told: FinishedStory, line: int, voice: bool) -> Element:
    lines, points = len(told.story.segments), points_after(told, line + 1)
    last = line + 1 == lines
    where = (
        tr("The title") if line == _TITLE else tr("Line {number} of {total}", number=line + 1, total=lines)
    )
    dots = [h.i(class_="show-lit" if at <= line else None) for at in range(lines)]
    progress = h.span(class_="show-dots", role="img", aria_label=where)[dots]
    total = (
        trn("{n} point", "{n} points", points)
        if last
        else trn("{n} point so far", "{n} points so far", points)
    )
    return h.div(class_="show-controls")[
        icon_button(
            "chevron-left",
            tr("Previous line"),
            tap(_turn_line, -1),
            id="show-back",
            blocked=line == _first_line(told.story),
            keys="ArrowLeft PageUp",
        ),
        icon_button(
            "square" if voice else "speech",
            tr("Stop reading") if voice else tr("Read aloud"),
            tap(_switch_voice),
            id="show-voice",
        ),
        h.div(class_="show-progress")[
            progress if lines <= _MOST_DOTS else h.span[where],
            h.div(role="status")[
                told.points > 0 and line != _TITLE and h.b(id=f"show-points-{points}")[total]
            ],
        ],
        button(
            tr("The end") if last else tr("Begin") if line == _TITLE else tr("Next line"),
            tap(_turn_line, 1),
            look="primary big",
            id="show-next",
            keys="ArrowRight PageDown",
        ),
    ]
