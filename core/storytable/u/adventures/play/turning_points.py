"""The few moments of a run that are worth going back to. Each is noted as the run passes it."""

from typing import Annotated

from storytable.arguments import Limit
from storytable.language import tr
from storytable.u.adventures.making_up.writing import WRONG
from storytable.u.adventures.play.run import MAX_PAGES, Page, Run, Shown, Turn, TurningPoint
from storytable.u.adventures.play.stepping import settled
from storytable.u.adventures.scenes import Kind, Scene
from storytable.u.limits import Refused, checked
from storytable.u.rules.checks import Outcome

_QUOTES = frozenset('“"«„')
_EFFECTS = (Kind.LEARN, Kind.FORGET, Kind.WOUND, Kind.HEAL, Kind.TICK, Kind.BONUS, Kind.ENDING)
_COST_OF_THE_END = 3  # in Wounds, of a roll that put a hero out or ended the story


def _failed(page: Page) -> bool:
    return page.roll is not None and page.roll.outcome is Outcome.FAILURE


def _cost(run: Run) -> int:
    blocks = run.page.blocks
    wounds = sum([each.amount * len(each.heroes) for each in blocks if each.shown is Shown.WOUND])
    ticks = sum([each.amount for each in blocks if each.shown is Shown.TICK])
    final = run.over or any(each.shown is Shown.OUT for each in blocks)
    return max(0, wounds + ticks) + _COST_OF_THE_END * final


def _leads_to(scene: Scene) -> frozenset[str]:
    """Itself, unless it is only words on the way to other scenes."""
    matters = scene.check or any(line.kind in _EFFECTS for line in scene.lines)
    return frozenset([scene.name] if matters or not scene.targets else scene.targets)


def _decided(run: Run) -> Turn | None:
    """None where every choice comes to the same thing, as the ways of one check do."""
    exits, scene = run.state.exits, run.adventure.scene
    if run.state.diverted or not exits:
        return None
    spoken = [each for each in exits if not _QUOTES.isdisjoint(each.text)]
    if len(spoken) > 1 or (len(exits) > 1 and any(each.target == WRONG for each in exits)):
        return Turn.GUESS
    differ = scene(run.scene).check or len({_leads_to(scene(each.target)) for each in exits}) > 1
    return Turn.DECISION if differ else None


def noted(before: Run, after: Run) -> Run:
    """`after` is one choice later."""
    points = list(before.turning_points)

    def note(turn: Turn, others_kept: int = 0, cost: int = 0) -> None:
        alike = [each for each in points if each.turn is turn]
        kept = [each for each in reversed(alike) if each.state.scene != before.scene][:others_kept]
        points[:] = [each for each in points if each.turn is not turn or each in kept]
        points.append(TurningPoint(turn, before.steps, len(before.pages), before.state, before.wounds, cost))

    if turn := _decided(before):
        note(turn, others_kept=1)  # The last may have come too late to change anything.
    if _failed(after.page) and all(each.cost <= _cost(after) for each in points):
        note(Turn.SETBACK, cost=_cost(after))
    if len(before.pages) == MAX_PAGES:  # The earliest page has just been forgotten.
        points = [each._replace(page=each.page - 1) for each in points if each.page > 1]
    return after._replace(turning_points=tuple(points))


@checked
def turning_points(run: Run) -> list[TurningPoint]:
    """Latest first, and one to a page. `run.pages[point.page]` shows what was done there."""
    by_page = {
        each.page: each
        for each in run.turning_points
        if each.page < len(run.pages) and (each.turn is not Turn.SETBACK or _failed(run.pages[each.page]))
    }
    return [by_page[page] for page in sorted(by_page, reverse=True)]


@checked
def go_back(run: Run, page: int, seed: Annotated[int, Limit()]) -> Run:
    """The run as it was at the turning point on this page. From there, `seed` rolls the dice."""
    point = next((each for each in turning_points(run) if each.page == page), None)
    if not point:
        raise Refused(tr("That page is not one of this run’s turning points."))
    back = run._replace(
        seed=seed ^ (seed == run.seed),
        state=point.state,
        pages=run.pages[:page],
        steps=point.step,
        before_roll=None,
        turning_points=tuple([each for each in run.turning_points if each.page < page]),
        gone_back=True,
    )
    for at, (had, has) in enumerate(zip(point.wounds, run.wounds, strict=False)):
        back = back.wounded([at], had - has)
    return settled(back, bool(back.standing))
