"""Entering a scene: its lines take effect from the top down."""

from collections.abc import Callable, Iterator

from storytable.u.adventures.looks import PLAIN, reworded
from storytable.u.adventures.play.naming import filled
from storytable.u.adventures.play.run import (
    MAX_CLUES,
    MAX_PAGES,
    Block,
    Clue,
    Exit,
    Page,
    Question,
    Run,
    Shown,
)
from storytable.u.adventures.scenes import Condition, Kind, Scene, SceneLine, Test
from storytable.u.adventures.twine.syntax import key_of
from storytable.u.limits import MAX_BONUS

_WORDS = {Kind.PROSE: Shown.PROSE, Kind.SAY: Shown.SPEECH, Kind.TIP: Shown.TIP, Kind.REFEREE: Shown.SECRET}


def lines_that_count(scene: Scene, is_true: Callable[[Condition], bool]) -> Iterator[SceneLine]:
    """Each line's conditions are asked only once the lines above it have been taken."""
    matched = False
    for line in scene.lines:
        if line.otherwise and matched:
            continue
        matched = all(is_true(condition) == condition.wanted for condition in line.conditions)
        if matched:
            yield line


def _fitting(run: Run, condition: Condition) -> list[int]:
    """The standing heroes who have the name, or the Study or Item, that is asked about."""
    if condition.test is Test.HAS:
        traits = {at: [key_of(each.name) for each in run.heroes[at].character.helpers] for at in run.standing}
        return [at for at, names in traits.items() if condition.subject in names]
    return [at for at in run.standing if key_of(run.heroes[at].name) == condition.subject]


def _is_true(run: Run, condition: Condition) -> bool:
    state, subject = run.state, condition.subject
    match condition.test:
        case Test.KNOWS:
            return any(clue.key == subject for clue in state.clues)
        case Test.SEEN:
            return subject in state.seen
        case Test.CLOCK:
            return state.clock >= int(subject)
        case Test.PRESENT | Test.HAS:
            return bool(_fitting(run, condition))
        case Test.ACTS:
            return any(key_of(run.heroes[at].name) == subject for at in state.actors)
        case Test.USED:
            return subject in map(key_of, state.helpers)
        case Test.ALONE:
            return len(run.standing) < 2
        case Test.HURT:
            return any(run.heroes[at].character.wounds for at in run.standing)


def enter(run: Run, name: str) -> tuple[Run, tuple[Block, ...]]:
    """Whoever its Wounds put out leaves as it ends, since its later lines were written about them too."""
    scene, setting = run.adventure.scene(name), run.adventure.setting
    anyone_stood = bool(run.standing)
    struck = run.state.clock_struck or bool(setting.clock and setting.clock.scene == name)
    run = run.changed(scene=name, exits=(), diverted="", ending=None, named_ending="", clock_struck=struck)
    run = run.changed(question=None)
    blocks: list[Block] = []
    exits: list[Exit] = []

    def is_true_by_now(condition: Condition) -> bool:
        return _is_true(run, condition)

    for line in lines_that_count(scene, is_true_by_now):
        run = _take(run, line, blocks)
        exits += _exits(run, line)
    hurt = {at for block in blocks if block.shown is Shown.WOUND for at in block.heroes}
    if out := sorted(hurt.difference(run.standing)):
        blocks.append(Block(Shown.OUT, heroes=tuple(out)))
    run = run.changed(seen=tuple(dict.fromkeys([*run.state.seen, name])), exits=tuple(dict.fromkeys(exits)))
    if not run.over and not exits and not scene.check:
        run = run.changed(ending=name)
    return settled(run, anyone_stood), tuple(blocks)


def settled(run: Run, anyone_stood: bool) -> Run:
    """Pass the story on from a hero who is out, and let Wounds or the clock take it over."""
    setting, state, standing = run.adventure.setting, run.state, run.standing
    if standing:
        actors = tuple([at for at in state.actors if at in standing])
        helpers = state.helpers if actors else ()
        run = run.changed(spotlight=standing[0], actors=actors or standing[:1], helpers=helpers)
    if run.over:
        return run.changed(exits=(), diverted="")
    if not standing and (anyone_stood or state.diverted):
        return (
            run.changed(diverted=setting.out)
            if setting.out
            else run.changed(ending=run.adventure.words.all_out)
        )
    due = setting.clock and state.clock >= setting.clock.length and not state.clock_struck
    return run.changed(diverted=setting.clock.scene if setting.clock and due else "")


def with_page(run: Run, page: Page) -> Run:
    return run._replace(pages=(*run.pages[1 - MAX_PAGES :], page), steps=run.steps + 1)


def _exits(run: Run, line: SceneLine) -> list[Exit]:
    if not line.links:
        return []
    wanted = [each for each in line.conditions if each.wanted]
    heroes = next((_fitting(run, each) for each in wanted if each.test in (Test.PRESENT, Test.HAS)), [])
    known = [clue.key for clue in run.known]
    clue = next((each.subject for each in wanted if each.test is Test.KNOWS and each.subject in known), "")
    return [Exit(link.text, link.target, tuple(heroes), clue) for link in line.links]


def _take(run: Run, line: SceneLine, blocks: list[Block]) -> Run:
    state = run.state
    match line.kind:
        case Kind.PLACE:
            return run.changed(place=filled(line.text, run, state.actors))
        case Kind.PICTURE:
            backdrop = line.picture.backdrop or state.picture.backdrop
            return run.changed(picture=line.picture._replace(backdrop=backdrop))
        case Kind.ENDING:
            named = filled(line.text, run, state.actors) if "{" in line.text else ""
            return run if state.ending else run.changed(ending=line.text, named_ending=named)
        case Kind.FORGET:
            return run.changed(clues=tuple([clue for clue in state.clues if clue.key != line.name]))
        case Kind.LEARN:
            return _learn(run, line, blocks)
        case Kind.ASK:
            asked, *offered = [filled(each, run, state.actors) for each in (line.text, *line.suggestions)]
            blocks.append(Block(Shown.PROSE, asked))
            return run.changed(question=Question(line.name, asked, tuple(offered)))
        case Kind.TICK:
            moved = with_clock_moved(run, line.amount)
            if moved.state.clock != state.clock:
                blocks.append(Block(Shown.TICK, amount=moved.state.clock - state.clock))
            return moved
        case Kind.WOUND:
            return _wound(run, line, blocks)
        case Kind.HEAL:
            return _heal(run, line, blocks)
        case Kind.BONUS:
            return _bonus(run, line, blocks)
    if line.text or line.look != PLAIN:
        text, look = reworded(line.text, line.look, lambda words: filled(words, run, state.actors))
        blocks.append(Block(_WORDS[line.kind], text, filled(line.name, run, state.actors), look=look))
    return run


def with_clock_moved(run: Run, by: int) -> Run:
    clock = run.adventure.setting.clock
    return run.changed(clock=max(0, min(clock.length, run.state.clock + by))) if clock else run


def _learn(run: Run, line: SceneLine, blocks: list[Block]) -> Run:
    if len(run.state.clues) >= MAX_CLUES or any(clue.key == line.name for clue in run.state.clues):
        return run
    clue = Clue(line.name, filled(line.text, run, run.state.actors), "".join(line.picture.emoji))
    if clue.text:
        blocks.append(Block(Shown.CLUE, clue.text, clue.emoji))
    return run.changed(clues=(*run.state.clues, clue))


def _affected(run: Run, line: SceneLine) -> list[int]:
    return [at for at in sorted(run.standing) if line.everyone or at in run.state.actors]


def _wound(run: Run, line: SceneLine, blocks: list[Block]) -> Run:
    hurt = _affected(run, line)
    if hurt:
        blocks.append(Block(Shown.WOUND, heroes=tuple(hurt), amount=line.amount))
    return run.wounded(hurt, line.amount)


def _heal(run: Run, line: SceneLine, blocks: list[Block]) -> Run:
    """Healing can bring back a hero who is out."""
    here = [at for at, hero in enumerate(run.heroes) if not hero.character.resting]
    after = run.wounded([at for at in here if line.everyone or at in run.state.actors], -line.amount)
    healed: dict[int, list[int]] = {}
    for at, (had, has) in enumerate(zip(run.wounds, after.wounds, strict=True)):
        if had > has:
            healed.setdefault(had - has, []).append(at)
    blocks += [Block(Shown.HEAL, heroes=tuple(heroes), amount=amount) for amount, heroes in healed.items()]
    return after


def _bonus(run: Run, line: SceneLine, blocks: list[Block]) -> Run:
    had = [run.bonus(at) for at in range(len(run.heroes))]
    earners = [at for at in _affected(run, line) if had[at] < MAX_BONUS]
    if earners:
        blocks.append(Block(Shown.BONUS, heroes=tuple(earners)))
    bonuses = [min(MAX_BONUS, each + line.amount) if at in earners else each for at, each in enumerate(had)]
    return run.changed(bonuses=tuple(bonuses))
