"""What a human Referee may do to a run, besides taking its choices."""

from collections.abc import Sequence

from storytable import arguments
from storytable.u.adventures.play.playing import after_roll, need_outcome, need_run
from storytable.u.adventures.play.run import Page, Run
from storytable.u.adventures.play.stepping import enter, settled, with_clock_moved, with_page
from storytable.u.limits import Refused
from storytable.u.rules.checks import Outcome

MAX_TOTAL_WOUNDS = 2**20


def jump(run: Run, scene: str) -> Run:
    """Go to any scene, even after an ending. Its lines take effect, and its check waits to be rolled."""
    if not isinstance(scene, str) or scene not in need_run(run).adventure.passages:
        raise Refused(f"This adventure has no scene called “{scene}”.")
    run, blocks = enter(run._replace(before_roll=None), scene)
    return with_page(run, Page(scene, run.state.place, blocks))


def overrule(run: Run, outcome: Outcome) -> Run:
    """Give the latest page's check another outcome, in place of all that came of the first."""
    page = need_run(run).page
    if not page.roll or not run.before_roll:
        raise Refused("There is no roll to overrule.")
    ruled = page.roll._replace(outcome=need_outcome(outcome), ruled=True)
    return after_roll(run._replace(state=run.before_roll, pages=run.pages[:-1]), page, ruled)


def move_clock(run: Run, by: int) -> Run:
    """Forwards or back. While it is full, the only choice leads to its scene."""
    clock = need_run(run).adventure.setting.clock
    if not clock:
        raise Refused("This adventure has no clock.")
    run = with_clock_moved(run, arguments.whole_number(by, "The clock’s move"))
    run = run.changed(clock_struck=run.state.clock_struck and run.state.clock == clock.length)
    return settled(run, bool(run.standing))


def set_wounds(run: Run, wounds: Sequence[int]) -> Run:
    """Each hero's Wounds, as the table has them."""
    count = len(need_run(run).heroes)
    is_list = isinstance(wounds, list | tuple) and len(wounds) == count
    if not is_list or not all(type(each) is int and 0 <= each <= MAX_TOTAL_WOUNDS for each in wounds):
        raise Refused("The Wounds are a list with a whole number for each hero.")
    return settled(run.changed(wounds=tuple(wounds)), bool(run.standing))
