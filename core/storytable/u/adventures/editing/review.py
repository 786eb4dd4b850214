"""The checker's findings as things to finish. Only changed scenes are read again, and a few at a time."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from storytable.language import tr
from storytable.u.adventures.adventure import Adventure
from storytable.u.adventures.scenes import Clock, Kind, Scene
from storytable.u.adventures.twine.checker import story_problems
from storytable.u.adventures.twine.problems import Fault, Problem

_MOST_NAMES = 20  # With more scenes added or gone than this, every scene is read again.
_NOWHERE = tr("Leads nowhere yet"), tr("A choice or a roll here does not lead to a scene yet.")
# A few words for the map, and a sentence. Other faults are in lines that came from Twine.
_IN_PLAIN_WORDS = {
    Fault.BROKEN_LINK: _NOWHERE,
    Fault.MISSPELT_LINK: _NOWHERE,
    Fault.NO_OUTCOME: (
        tr("Roll not finished"),
        tr("The roll needs a scene for a success, and one for a failure."),
    ),
    Fault.UNREACHABLE: (tr("No way in yet"), tr("Nothing leads here from the start yet.")),
    Fault.NO_WAY_OUT: (tr("Goes round for ever"), tr("No ending can be reached from here.")),
    Fault.DEAD_END: (
        tr("Can get stuck"),
        tr("Every choice here can be hidden. Add one that is always there."),
    ),
    Fault.NO_CLOCK: (tr("Needs the clock"), tr("The clock is not set up yet. Finish it under Cover.")),
    Fault.UNKNOWN_CONDITION: (
        tr("Missing clue"),
        tr("Something here depends on a clue or hero that is not in the story."),
    ),
    Fault.LONE_ELSE: (
        tr("Not finished"),
        tr("Something here happens “otherwise”, with no condition above it."),
    ),
    Fault.NOT_OPEN: (
        tr("Not finished"),
        tr("Suggested ways need a roll in which the player picks the Attribute."),
    ),
}
_CLOCK_NEVER_FILLS = (
    tr("Clock never fills"),
    tr("A full clock leads here. It needs “Time passes” in a scene that has a choice or a roll."),
)
_UNFILLED = {
    "say": tr("Somebody speaks here, and needs both a name and some words."),
    "ask": tr("A question here has no words yet."),
    **dict.fromkeys(("if", "else", "place", "tip", "referee", "try"), tr("A box here has no words yet.")),
}


class Finding(NamedTuple):
    scene: str  # or the setting's passage, or empty for the whole story
    line: int
    label: str
    message: str


class ReadScene(NamedTuple):
    text: str
    scene: Scene
    problems: tuple[Problem, ...]


class Review(NamedTuple):
    """`findings` are those of the last review that was finished, which is this one once none is `unread`."""

    adventure: Adventure
    problems: tuple[Problem, ...]  # found outside the scenes
    readings: Mapping[str, ReadScene]
    unread: tuple[str, ...]
    findings: tuple[Finding, ...] = ()
    by_scene: Mapping[str, list[Finding]] = MappingProxyType({})
    is_done: bool = False


def _what_reading_needs(adventure: Adventure) -> object:
    setting = adventure.setting
    names = [hero.name for hero in setting.heroes]
    return names, setting.x_name, adventure.has_rules, adventure.story.details, adventure.images.keys()


def begin_review(adventure: Adventure, problems: list[Problem], last: Review | None = None) -> Review:
    readings: dict[str, ReadScene] = {}
    if last and _what_reading_needs(last.adventure) == _what_reading_needs(adventure):
        names = [name.casefold() for name in last.adventure.passages.keys() ^ adventure.passages.keys()]
        for name, reading in last.readings.items() if len(names) <= _MOST_NAMES else ():
            passage = adventure.passages.get(name)
            folded = " ".join(reading.text.casefold().split()) if names else ""
            if passage and passage.text == reading.text and not any(each in folded for each in names):
                readings[name] = reading
    unread = tuple([name for name in adventure.passages if name not in readings])
    review = Review(adventure, tuple(problems), readings, unread)
    return review._replace(findings=last.findings, by_scene=last.by_scene) if last else review


def reviewed_further(review: Review, most: int) -> Review:
    """Read a few more scenes, or else look at the whole."""
    if not review.unread:
        findings, by_scene = _findings(review), dict[str, list[Finding]]()
        for each in findings:
            by_scene.setdefault(each.scene, []).append(each)
        return review._replace(findings=findings, by_scene=by_scene, is_done=True)
    readings = dict(review.readings)
    for name in review.unread[:most]:
        problems: list[Problem] = []
        scene = review.adventure.read(name, problems)
        readings[name] = ReadScene(review.adventure.passages[name].text, scene, tuple(problems))
    return review._replace(readings=readings, unread=review.unread[most:])


def _finding(problem: Problem, clock: Clock | None) -> Finding:
    label, message = _IN_PLAIN_WORDS.get(problem.fault, (tr("Not finished"), problem.message))
    if problem.fault is Fault.UNREACHABLE and clock and problem.passage == clock.scene:
        label, message = _CLOCK_NEVER_FILLS
    if problem.fault is Fault.BAD_LINE:
        message = _UNFILLED.get(problem.details[0], message)
    return Finding(problem.passage, problem.line, label, message)


def _unfinished(scene: Scene) -> list[Finding]:
    """What plays as it is, but that an author will hardly have meant."""
    ends = any(line.kind is Kind.ENDING for line in scene.lines)
    findings = []
    if not scene.check and not any(line.text or line.look.images for line in scene.lines):
        findings.append(Finding(scene.name, 0, tr("Nothing written yet"), tr("This scene has no words yet.")))
    if scene.always_ends and not ends:
        findings.append(
            Finding(scene.name, 0, tr("No way on yet"), tr("This scene has no choice, and is not an ending."))
        )
    elif scene.always_ends and (scene.links or scene.check):
        findings.append(
            Finding(
                scene.name, 0, tr("Ends too soon"), tr("This is an ending, so its choices are never shown.")
            )
        )
    return findings


def _findings(review: Review) -> tuple[Finding, ...]:
    adventure, readings = review.adventure, review.readings
    adventure.remember([each.scene for each in readings.values()])
    problems = [*review.problems, *[problem for each in readings.values() for problem in each.problems]]
    faults = [each for each in (*problems, *story_problems(adventure)) if not each.is_note]
    findings = [_finding(each, adventure.setting.clock) for each in faults]
    explained = {each.passage for each in problems if not each.is_note}
    for name, reading in readings.items() if adventure.has_rules else ():
        findings += [] if name in explained else _unfinished(reading.scene)
    places = {name: at for at, name in enumerate(adventure.passages)}
    once = {(each.scene, each.message): each for each in findings}
    return tuple(sorted(once.values(), key=lambda each: places.get(each.scene, -1)))
