"""What the Referee's taps do to the run."""

from dataclasses import replace

from storytable import u
from storytable.language import tr
from storytable.u import adventures as adv
from storytable.u.adventures import evenings
from storytable.u.adventures.making_up.for_referees import scene_after
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World
from storytable_web.u import real_dice, routes
from storytable_web.u.adventures.scene.saying import Typed, typed_in, with_words
from storytable_web.u.adventures.storage import adventure_at
from storytable_web.u.model import save
from storytable_web.u.table.model import Table, TableDialog, Trying


def _stepped(table: Table, campaign: u.Campaign, *effects: fx.Effect | None) -> Step[Table]:
    uncovered = table.uncovered and not table.notes_open  # Asking for the notes is not asking for these.
    table = replace(table.closed(), notes_open=False, uncovered=uncovered, rolled=None)
    table = table.without_drafts(*Typed._fields)
    written = [line.sentence for line in campaign.journal[len(table.campaign.journal) :] if line.cause]
    said = fx.Announce(" ".join(written)) if written else None
    return save(table, campaign, *effects, said, fx.Reveal("scene-top"), fx.Focus("scene-title"))


@handler
def follow(table: Table, world: World, key: str) -> Step[Table]:
    return _stepped(table, evenings.follow(table.campaign, adventure_at(world.store, key), world.seed))


@handler
def take(
    table: Table, world: World, step: int, place: int, outcome: u.Outcome | None = None
) -> Table | Step[Table]:
    """`step` keeps a second tap from taking a choice of the next scene."""
    run = evenings.current(table.campaign)
    if step != run.steps:
        return table
    choice = with_words(run, adv.choices(run)[place], typed_in(table))
    if choice.is_open and not outcome:
        return table.showing(Trying(choice))
    sound = fx.Sound("roll") if choice.check and not outcome else None
    return _stepped(table, evenings.choose(table.campaign, choice, None, outcome), sound)


@handler
def open_check(table: Table, world: World, place: int) -> Table:
    return table.showing(Trying(adv.choices(evenings.current(table.campaign))[place]))


def _trying(table: Table) -> Trying:
    if not isinstance(table.dialog, Trying):
        raise u.Refused(tr("Choose a check first."))
    return table.dialog


@handler
def let_try(table: Table, world: World, hero: int, helpers: tuple[str, ...]) -> Table:
    run = evenings.current(table.campaign)
    return table.showing(Trying(adv.tried_by(run, _trying(table).choice, hero, helpers)))


@handler
def use_attribute(table: Table, world: World, attribute: u.Attribute) -> Table:
    run = evenings.current(table.campaign)
    return table.showing(Trying(adv.in_own_way(run, _trying(table).choice, attribute)))


@handler
def enter_dice(table: Table, world: World) -> Table:
    return table.showing(_trying(table)._replace(real=True))


@handler
def try_it(table: Table, world: World, outcome: u.Outcome | None = None) -> Step[Table]:
    choice, real = _trying(table)
    choice = with_words(evenings.current(table.campaign), choice, typed_in(table))
    throws = real_dice.throws(table, choice.chances) if real else None
    campaign = evenings.choose(table.campaign, choice, throws, outcome)
    return _stepped(table, campaign, None if outcome else fx.Sound("roll"))


@handler
def overrule(table: Table, world: World, outcome: u.Outcome) -> Step[Table]:
    return _stepped(table, evenings.overrule(table.campaign, outcome))


@handler
def jump(table: Table, world: World, scene: int) -> Step[Table]:
    scenes = list(evenings.current(table.campaign).adventure.passages)
    return _stepped(table, evenings.jump(table.campaign, scenes[scene]))


@handler
def skip(table: Table, world: World, step: int) -> Table | Step[Table]:
    run = evenings.current(table.campaign)
    if step != run.steps or not (scene := scene_after(run)):
        return table
    return _stepped(table, evenings.jump(table.campaign, scene))


@handler
def open_scenes(table: Table, world: World) -> Table:
    dialog = TableDialog.SCENES if table.uncovered else TableDialog.COVERED_SCENES
    return replace(table.showing(dialog), scenes_page=None)


@handler
def uncover_scenes(table: Table, world: World) -> Step[Table]:
    """The list alone, and only while it is open."""
    return Step(table.showing(TableDialog.SCENES), fx.Focus("scenes-title"))


@handler
def search_scenes(table: Table, world: World, text: str) -> Table:
    return replace(table.with_draft("search", text), scenes_page=0)


@handler
def turn_scenes(table: Table, world: World, page: int) -> Table:
    return replace(table, scenes_page=page)


@handler
def move_clock(table: Table, world: World, by: int) -> Step[Table]:
    return save(table, evenings.move_clock(table.campaign, by))


@handler
def pause(table: Table, world: World, paused: bool) -> Step[Table]:
    campaign = evenings.set_aside(table.campaign, paused)
    table = replace(table.closed(), notes_open=False, uncovered=False)
    if paused:
        offer = fx.Toast(tr("The adventure is set aside. The menu leads back to it."))
        return save(table, campaign, offer, fx.Focus("title"))
    return save(table, campaign, fx.Focus("scene-title"))


@handler
def finish(table: Table, world: World) -> Step[Table]:
    verdict = (table.campaign.need_tonight().verdict or u.Verdict())._replace(finale=True)
    return save(table, u.decide(table.campaign, verdict), fx.Go(routes.rewards(table.id)))
