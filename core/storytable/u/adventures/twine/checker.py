"""Everything that an author should know about a file, found in time proportional to its size."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import NamedTuple

from storytable.language import formatted, trn
from storytable.u.adventures.adventure import Adventure, read_adventure
from storytable.u.adventures.play.run import MAX_CLUES
from storytable.u.adventures.play.stepping import lines_that_count
from storytable.u.adventures.scenes import GAPS, Kind, Scene, SceneLine, Test
from storytable.u.adventures.twine.passages import Passage
from storytable.u.adventures.twine.problems import Fault, Problem
from storytable.u.adventures.twine.syntax import at_word, key_of, nearest

_MAX_QUESTIONS = 6  # in one scene, whose every combination of answers is tried
# In scripts without spaces each character counts as a word, as word processors have it.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\s{_UNSPACED}\u3000-\u303f\uff01-\uff0f\uff1a-\uff1f]+")
_BRACES = re.compile(r"\{(\w{1,20})\}")

Graph = Mapping[str, Iterable[str]]


class Report(NamedTuple):
    """`problems` are in the order of the file."""

    adventure: Adventure
    problems: tuple[Problem, ...]

    @property
    def is_sound(self) -> bool:
        return all(problem.is_note for problem in self.problems)

    @property
    def depends_on_code(self) -> bool:
        return any(problem.is_code for problem in self.problems)

    @property
    def words(self) -> int:
        lines = [line for scene in self.adventure.scenes.values() for line in scene.lines]
        return sum([len(_WORD.findall(line.text)) for line in lines if line.kind in (Kind.PROSE, Kind.SAY)])

    @property
    def sizes(self) -> tuple[str, str, str]:
        return (
            trn("{n} scene", "{n} scenes", len(self.adventure.scenes)),
            trn("{n} word", "{n} words", self.words),
            trn("{n} ending", "{n} endings", len(self.adventure.endings)),
        )


def check(source: str | bytes, story: int = 1) -> Report:
    """Read a file as `load` does, and say what is wrong with it."""
    problems: list[Problem] = []
    adventure = read_adventure(source, problems, story)
    for name in adventure.passages:
        adventure.read(name, problems)
    problems += story_problems(adventure)
    return Report(adventure, tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.file_line)))


def story_problems(adventure: Adventure) -> list[Problem]:
    """Those that do not show while one scene is read by itself."""
    problems: list[Problem] = []
    scenes = list(adventure.scenes.values())
    clues = {line.name for scene in scenes for line in scene.lines if line.kind is Kind.LEARN}
    traits = {key_of(each.name): each.name for hero in adventure.heroes for each in hero.character.helpers}
    for scene in scenes:
        passage = adventure.passages[scene.name]
        problems += _misspelt_names(scene, passage, [*GAPS, *adventure.asked])
        problems += _unknowns(adventure, scene, clues)
        problems += _misspelt_helpers(scene, passage, traits)
        if _can_hide_every_choice(scene):
            problems.append(passage.problem(Fault.DEAD_END))
    if len(clues) > MAX_CLUES:
        problems.append(
            Problem(Fault.TOO_MANY_CLUES, "", 0, 1, (formatted("number", len(clues)), str(MAX_CLUES)))
        )
    # Where code leads from passage to passage, the map cannot be known.
    if not any(scene.leads_on_by_code for scene in scenes):
        problems += _paths(adventure)
    return problems


def _misspelt_names(scene: Scene, passage: Passage, gaps: list[str]) -> Iterator[Problem]:
    for line in scene.lines:
        for name in _BRACES.findall(" ".join([line.name, line.text, *[link.text for link in line.links]])):
            if name.lower() not in gaps and (meant := nearest(name.lower(), gaps)):
                yield passage.problem(Fault.UNKNOWN_NAME, line.number, name, meant)


def _unknowns(adventure: Adventure, scene: Scene, clues: set[str]) -> Iterator[Problem]:
    passage = adventure.passages[scene.name]
    for line in scene.lines:
        asked = [each.subject for each in line.conditions if each.test is Test.KNOWS]
        for key in [*asked, line.name] if line.kind is Kind.FORGET else asked:
            if key not in clues:
                yield passage.problem(Fault.UNKNOWN_CONDITION, line.number, key)
        needs_clock = line.kind is Kind.TICK or any(each.test is Test.CLOCK for each in line.conditions)
        if needs_clock and not adventure.setting.clock:
            yield passage.problem(Fault.NO_CLOCK, line.number)


def _misspelt_helpers(scene: Scene, passage: Passage, traits: dict[str, str]) -> Iterator[Problem]:
    """A name that no hero has is no fault by itself: it may be meant for a campaign's characters."""
    tests = Test.HAS, Test.USED
    named = [
        (line.number, each.subject) for line in scene.lines for each in line.conditions if each.test in tests
    ]
    if scene.check:
        words = [at_word(line.strip())[0] for line in passage.text.split("\n")]
        number = words.index("check") + 1 if "check" in words else 0
        suggested = [helper for way in scene.check.ways for helper in way.helpers]
        named += [(number, helper) for helper in (*scene.check.helpers, *suggested)]
    for number, name in named:
        if key_of(name) not in traits and (meant := nearest(key_of(name), traits)):
            yield passage.problem(Fault.UNKNOWN_HELPER, number, name, traits[meant])


def _can_hide_every_choice(scene: Scene) -> bool:
    if scene.check or scene.always_ends:
        return False
    ways_on = [line for line in scene.lines if line.links or line.kind is Kind.ENDING]
    if any(not line.conditions and not line.otherwise for line in ways_on):
        return False
    questions = list({each[:2] for line in ways_on for each in line.conditions})
    if len(questions) > _MAX_QUESTIONS:
        return all(line.conditions for line in ways_on)
    for answers in product((True, False), repeat=len(questions)):
        true = {question for question, answer in zip(questions, answers, strict=True) if answer}
        if not any(line.links or line.kind is Kind.ENDING for line in _lines_given(scene, true)):
            return True
    return False


def _lines_given(scene: Scene, true: set[tuple[Test, str]]) -> Iterator[SceneLine]:
    return lines_that_count(scene, lambda condition: condition[:2] in true)


def ways_on(adventure: Adventure) -> dict[str, list[str]]:
    """For each scene, those that can follow it, by a choice, a check, the clock or Wounds."""
    setting, graph = adventure.setting, {}
    for name, scene in adventure.scenes.items():
        graph[name] = scene.targets
        for line in () if scene.always_ends else scene.lines:
            if line.kind is Kind.TICK and line.amount > 0 and setting.clock:
                graph[name].append(setting.clock.scene)
            if line.kind is Kind.WOUND and setting.out:
                graph[name].append(setting.out)
    return graph


def reached_from(starts: Iterable[str], graph: Graph) -> set[str]:
    waiting = list(starts)
    found = set(waiting)
    while waiting:
        for name in graph[waiting.pop()]:
            if name not in found:
                found.add(name)
                waiting.append(name)
    return found


def _paths(adventure: Adventure) -> Iterator[Problem]:
    onward = ways_on(adventure)
    backward: dict[str, list[str]] = {name: [] for name in onward}
    for name, targets in onward.items():
        for target in targets:
            backward[target].append(name)
    setting = adventure.setting
    # A human Referee can give Wounds that the script does not, so the scene for that is never stray.
    reachable = reached_from(filter(None, [adventure.start, setting.out]), onward)
    can_end = reached_from([name for name, scene in adventure.scenes.items() if scene.endings], backward)
    trapped = _in_loops(reachable - can_end, onward, backward)
    parked = reached_from([name for scene in adventure.scenes.values() for name in scene.parked], onward)
    for name, passage in adventure.passages.items():
        if name not in reachable and name not in parked:
            yield passage.problem(Fault.UNREACHABLE)
        elif name in trapped:
            yield passage.problem(Fault.NO_WAY_OUT)


def _in_loops(endless: set[str], onward: Graph, backward: Graph) -> set[str]:
    """These scenes, less those that only lead into the loops."""
    ways_in = {name: len([each for each in backward[name] if each in endless]) for name in endless}
    leading_in = [name for name, count in ways_in.items() if not count]
    for name in leading_in:
        for target in onward[name]:
            ways_in[target] -= 1
            if not ways_in[target]:
                leading_in.append(target)
    return endless.difference(leading_in)
