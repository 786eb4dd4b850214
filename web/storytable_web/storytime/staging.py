"""Who is on the show's stage during each line, where they stand, and what they do.

Every move is a class in show-moves.css or show-acts.css. A story is always acted the same way.
"""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from storytable.storytime import Segment, Story

_MOST_BEHIND = 6
_LINES_BEHIND = 2
_EMPTY_STAGE = "🎭"
_ENTRANCES = ("slide", "drop", "pop", "roll", "bounce", "rise")
_EXITS = ("dash", "sink", "soar")
_GASPS = ("hop", "shake", "spin")


class _Act(NamedTuple):
    """Two moves, a sign over the star, and the pictures that call for them."""

    star: str
    partner: str
    sign: str
    cues: str = ""


_ACTS = (
    _Act("topple", "charge", "💥", "💥🔨🥊⚽🔫⚔️🗡️🪓🚪🐮🐐💪⚡🛞"),
    _Act("flatten", "crush", "💫", "🪨🧱🦶🐘🎹📚📦🧳🪑🏠🏰🌧️"),
    _Act("flee", "chase", "💦", "🚗🚌🚀🏃👮🚨🐕🐝🔥🌊💨"),
    _Act("leap", "hurtle", "❗", "👟🐸🛸🏁🥚🧹🐑🦆"),
    _Act("dance", "join", "🎵", "🎵🎉🕺🪩🎸🎂🎈🏆"),
    _Act("tremble", "loom", "😱", "👻🐉👽🐙🤖👀🦷📣⏰🔔☎️"),
    _Act("throw", "fly", "✨", "💰🎁🎩👑🧦🩲🍅🎓💐🪄"),
    _Act("spin", "float", "❓", "❓🔍📜🗺️🪞🧠💡🥸🕵️📮"),
    _Act("lean", "sidle", "❤️", "❤️💍👰🧸🤝🐱🎀🍼"),
    _Act("faint", "rise", "💤", "😴🛏️🌙🤕🧪🚽👃"),
)
_ALONE = [act for act in _ACTS if act.star in ("flee", "dance", "tremble", "spin", "faint", "leap")]


class Actor(NamedTuple):
    """`words` stand in for a picture. `place` is classes of show.css."""

    id: str
    picture: str
    words: str = ""
    place: str = ""
    move: str = "still"
    sign: str = ""


def _chance(segment: Segment) -> int:
    return crc32(segment.text.encode())


def _arrivals(segment: Segment, line: int) -> list[Actor]:
    """A line's own picture, then its Fillers."""
    own = [Actor(f"{line}", segment.card.picture)] if segment.card.picture else []
    fills = [fill for fill in segment.fills if fill]
    return own + [Actor(f"{line}-{at}", fill.picture, fill.text) for at, fill in enumerate(fills)]


def _act(segments: Sequence[Segment]) -> _Act:
    """For the last of these lines. An act comes back only when the others have had their turn."""
    done: list[_Act] = []
    for segment in segments:
        picture = segment.card.picture[:1]
        acts = _ACTS if picture or segment.fills else _ALONE
        fresh = [act for act in acts if act not in done[1 - len(acts) :]]
        cued = [act for act in acts if picture and picture in act.cues and act not in done[-1:]]
        done.append(cued[0] if cued else fresh[_chance(segment) % len(fresh)])
    return done[-1]


def _in_front(segments: Sequence[Segment], fillers: Sequence[Actor]) -> list[Actor]:
    """During the last of these lines: the star, then whoever comes on."""
    line, chance = len(segments) - 1, _chance(segments[-1])
    arrivals = _arrivals(segments[line], line)
    star = list(fillers[:1])
    front = star + [actor for actor in arrivals if actor not in star] or [Actor("empty", _EMPTY_STAGE)]
    moves = [_ENTRANCES[(chance + at) % len(_ENTRANCES)] for at in range(len(front))]
    if star and star[0] not in arrivals:
        act = _act(segments[1:])
        moves[:2] = act.star, act.partner
        front[0] = front[0]._replace(sign=act.sign)
    return [
        actor._replace(place=f"show-at-{at} show-of-{len(front)}", move=moves[at])
        for at, actor in enumerate(front)
    ]


def on_stage(story: Story, line: int) -> list[Actor]:
    """Nobody is on before their line. A Filler then watches from behind, leaves, and returns to bow."""
    segments, last = story.segments[: line + 1], line == len(story.segments) - 1
    cast = [(at, actor) for at, segment in enumerate(segments) for actor in _arrivals(segment, at)]
    fillers = [(at, actor) for at, actor in cast if actor.words]
    actors = _in_front(segments, [actor for _, actor in fillers])
    chance = _chance(segments[line])
    if line:
        before = _in_front(segments[:line], [actor for at, actor in fillers if at < line])
        gone = [actor for actor in before if not actor.words and actor.id != actors[0].id]
        actors += [actor._replace(move=f"leave show-{_EXITS[chance % len(_EXITS)]}") for actor in gone]
    earlier = [(number, at, actor) for number, (at, actor) in enumerate(fillers) if number and at < line]
    for number, at, actor in earlier[-_MOST_BEHIND:]:
        waited = line - at
        if waited <= _LINES_BEHIND:
            move = _GASPS[(chance + number) % len(_GASPS)]
        elif last:
            move = "bounce" if waited > _LINES_BEHIND + 1 else "hop"
        elif waited == _LINES_BEHIND + 1:
            move = f"leave show-{_EXITS[(chance + number) % len(_EXITS)]}"
        else:
            continue
        actors.append(actor._replace(place=f"show-behind show-spot-{number % _MOST_BEHIND}", move=move))
    # In a steady order, since an element that is moved in the page jumps to its place and does not glide.
    return sorted(actors, key=lambda actor: actor.id)
