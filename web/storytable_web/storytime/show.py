"""A finished story, performed line by line on a small stage. Its classes are in show.css.

A screen builds its model on `ShowModel`, calls `start`, and draws `page` for as long as `model.show` is set.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

import htpy as h
from htpy import Element, Node

from storytable import StorytableError
from storytable.storytime import FinishedStory, Mention, Player, Segment, Story
from storytable.storytime.play.scoring import points_after
from storytable.words import counted
from storytable_web.kit.runtime.effects import After, Announce, Effect, Focus, Hush, Sound, Speak
from storytable_web.kit.runtime.messages import Message, handler
from storytable_web.kit.runtime.model import D, ScreenModel
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Step, World, changed, tap
from storytable_web.kit.widgets.controls import button, heading, icon_button
from storytable_web.kit.widgets.pictures import backdrop, sticker
from storytable_web.storytime.aloud import NO_VOICE
from storytable_web.storytime.cards import player_avatar, words

_LAST_LAUGH = 1500  # milliseconds between the voice's last word and the end
_MOST_BEHIND = 6
_MOST_DOTS = 9
_ENTRANCES = ("slide", "drop", "pop", "roll")
_REACTIONS = (("hop", "❗"), ("shake", "💦"), ("spin", "💫"), ("swell", "✨"))


class Show(NamedTuple):
    told: FinishedStory
    backdrop: str
    players: tuple[Player, ...]
    then: Message
    line: int = 0
    voice: bool = False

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
    return _perform(model, Show(told, backdrop, tuple(players), then, 0, voice), Focus("show-next"))


def _perform(model: M, show: Show, *effects: Effect) -> Step[M]:
    story = show.told.story
    lines = tuple([segment.text for segment in story.segments[show.line :]])
    said = Speak(lines, changed(_spoke, show.line), story.language) if show.voice else Announce(lines[0])
    return Step(replace(model, show=show), *effects, said)


@handler
def _turn_line(model: M, world: World, step: int) -> M | Step[M]:
    show = model.show
    if not show or show.line + step < 0:
        return model
    if show.line + step > show.last:
        return _end_show(model, world)
    show = show._replace(line=show.line + step)
    return _perform(model, show, Sound("play" if show.told.story.segments[show.line].fills else "deal"))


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
        heading("The show", "unseen"),
        h.div(class_="show-top")[h.div[top], _skip()],
        h.div(id="show-theatre", class_="show-theatre", data_tap=tap(_turn_line, 1).attribute)[
            _stage(show.told.story, show.backdrop, show.line),
            _caption(show.told.story, show.players, show.line),
        ],
        _controls(show.told, show.line, show.voice),
    ]


@region
def _skip() -> Element:
    return button("Skip to the end", tap(_end_show), id="show-skip", keys="Escape")


@region
def _stage(story: Story, scenery: str, line: int) -> Element:
    """The star stays in front. Other Fillers have one line there, and then stand behind."""
    cast = [(at, fill) for at, segment in enumerate(story.segments[: line + 1]) for fill in segment.fills]
    front = [number for number, (at, _) in enumerate(cast) if number == 0 or at == line]
    behind = [number for number in range(len(cast)) if number not in front][-_MOST_BEHIND:]
    named = any(part.mention is Mention.KNOWN for part in story.segments[line].mentions)
    actors = []
    for number in sorted(front + behind):
        at, fill = cast[number]
        figure: Node = fill and (sticker(fill.picture) or h.bdi(class_="show-placard")[fill.text])
        move, sign = "still", ""
        if at == line:
            move = _ENTRANCES[number % len(_ENTRANCES)]
        elif number == 0 and named:
            move, sign = _REACTIONS[line % len(_REACTIONS)]
        if number in front:
            place = f"show-at-{front.index(number)} show-of-{len(front)}"
        else:
            place = f"show-behind show-spot-{number % _MOST_BEHIND}"
        # The outer element lasts, and glides to its next place. The inner is new, so its move starts afresh.
        actors.append(
            h.div(id=f"show-actor-{number}", class_=f"show-actor {place}")[
                h.div(id=f"show-move-{number}-{line if sign else at}", class_=f"show-{move}")[
                    figure, sticker(sign, "show-sign")
                ]
            ]
        )
    return h.div(class_="show-stage", aria_hidden="true")[
        backdrop(scenery),
        h.div(id="show-cast")[actors],
        h.div(id="show-left", class_="show-curtain"),
        h.div(id="show-right", class_="show-curtain"),
    ]


@region
def _caption(story: Story, players: tuple[Player, ...], line: int) -> Element:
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
    return h.ul(class_="show-players", aria_label="Played by")[
        [h.li[player_avatar(players[seat], seat), h.bdi[players[seat].name]] for seat in segment.seats]
    ]


@region
def _controls(told: FinishedStory, line: int, voice: bool) -> Element:
    lines, points = len(told.story.segments), points_after(told, line + 1)
    last = line + 1 == lines
    where = f"Line {line + 1} of {lines}"
    dots = [h.i(class_="show-lit" if at <= line else None) for at in range(lines)]
    progress = h.span(class_="show-dots", role="img", aria_label=where)[dots]
    total = counted(points, "point") if last else f"{counted(points, 'point')} so far"
    return h.div(class_="show-controls")[
        icon_button(
            "chevron-left",
            "Previous line",
            tap(_turn_line, -1),
            id="show-back",
            blocked=not line,
            keys="ArrowLeft PageUp",
        ),
        icon_button(
            "square" if voice else "speech",
            "Stop reading" if voice else "Read aloud",
            tap(_switch_voice),
            id="show-voice",
        ),
        h.div(class_="show-progress")[
            progress if lines <= _MOST_DOTS else h.span[where],
            h.div(role="status")[told.points > 0 and h.b(id=f"show-points-{points}")[total]],
        ],
        button(
            "The end" if last else "Next line",
            tap(_turn_line, 1),
            look="primary big",
            id="show-next",
            keys="ArrowRight PageDown",
        ),
    ]
