"""What a human Referee may do to a run, besides taking its choices."""

from collections.abc import Sequence

from storytable.arguments import MAX_NUMBER
from storytable.language import tr
from storytable.u.adventures.play.playing import after_roll
from storytable.u.adventures.play.run import Page, Run, Shown
from storytable.u.adventures.play.stepping import enter, settled, with_clock_moved, with_page
from storytable.u.limits import Refused, checked
from storytable.u.rules.checks import Outcome


@checked
def jump(run: Run, scene: str) -> Run:
    """Go to any scene, even after an ending. Its lines take effect, and its check waits to be rolled."""
    if scene not in run.adventure.passages:
        raise Refused(tr("This adventure has no scene called “{scene}”.", scene=scene))
    run, blocks = enter(run._replace(before_roll=None), scene)
    return with_page(run, Page(scene, run.state.place, blocks))


@checked
def overrule(run: Run, outcome: Outcome) -> Run:
    """Give the latest page's check another outcome, in place of all that came of the first."""
    page = run.page
    if not page.roll or not run.before_roll:
        raise Refused(tr("There is no roll to overrule."))
    ruled = page.roll._replace(outcome=outcome, ruled=True)
    run = run._replace(state=run.before_roll, pages=run.pages[:-1])
    for block in reversed(page.blocks):
        if block.shown in (Shown.WOUND, Shown.HEAL):
            run = run.wounded(block.heroes, -block.amount if block.shown is Shown.WOUND else block.amount)
    return after_roll(run, page, ruled)


@checked
def move_clock(run: Run, by: int) -> Run:
    """Forwards or back. While it is full, the only choice leads to its scene."""
    clock = run.adventure.setting.clock
    if not clock:
        raise Refused(tr("This adventure has no clock."))
    if run.before_roll:  # so that overruling the last check does not move it back
        ticks = with_clock_moved(run, by).state.clock - run.state.clock
        run = run._replace(before_roll=with_clock_moved(run._replace(state=run.before_roll), ticks).state)
    run = with_clock_moved(run, by)
    run = run.changed(clock_struck=run.state.clock_struck and run.state.clock == clock.length)
    return settled(run, bool(run.standing))


@checked
def set_wounds(run: Run, wounds: Sequence[int]) -> Run:
    """Each hero's Wounds, as the table has them."""
    if len(wounds) != len(run.heroes) or not all(0 <= each <= MAX_NUMBER // 2 for each in wounds):
        raise Refused("The Wounds are a list with a whole number for each hero.")
    changed = run
    for at, (had, has) in enumerate(zip(run.wounds, wounds, strict=True)):
        changed = changed.wounded([at], has - had)
    return settled(changed, bool(run.standing))
