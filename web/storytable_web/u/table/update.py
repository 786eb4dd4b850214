"""What taps do at the table."""

from dataclasses import replace

from storytable import u
from storytable.language import tr
from storytable.u import ideas
from storytable.u.limits import MAX_WOUNDS
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import Message, handler
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.u import dice, real_dice, routes, secrets
from storytable_web.u.campaign.journal import undo_line
from storytable_web.u.character.sheet import Picked
from storytable_web.u.model import opened, save, where_played
from storytable_web.u.parts import wound_words
from storytable_web.u.storage import CAMPAIGNS
from storytable_web.u.table.model import Table


def open(world: World, rest: str) -> Table | Step[Table]:
    table = opened(Table, world, rest)
    if (route := where_played(table.id, table.campaign)) != routes.table(table.id):
        return Step(table, fx.Go(route, replace=True))
    standing = {each.id for each in table.cast if not each.out}
    latest = next((line.character for line in table.recent if line.character in standing), u.NOBODY)
    return replace(table, chosen=latest)


def resume(fresh: Table, last: Table) -> Table:
    """The check on show is kept only if the sheets and its line are as they were."""
    if fresh.campaign == last.campaign:
        return replace(last.closed(), uncovered=False)
    if len(fresh.campaign.evenings) != len(last.campaign.evenings):
        return fresh
    return replace(
        fresh, chosen=last.chosen, drafts=last.drafts, notes_open=last.notes_open, recap=last.recap
    )


def _character(table: Table) -> u.Character:
    if table.character is None:
        raise u.Refused(tr("Nobody is at the table."))
    return table.character


def _check(table: Table) -> u.Check:
    if table.check is None:
        raise u.Refused(tr("Tap an Attribute first."))
    return table.check


def _about_to_roll(table: Table) -> Table:
    character = _character(table)
    if why := u.why_not_roll(character):
        raise u.Refused(why)
    return table if character.id == table.chosen else _afresh(table, character.id)


def _afresh(table: Table, character: int) -> Table:
    table = table if table.rolled is None else table.without_drafts("purpose")
    return replace(table, chosen=character, picked=Picked(), rolled=None)


def _picking(table: Table, picked: Picked, tapped: Message) -> Step[Table]:
    """On a phone the Roll button appears over the sheet, so the tapped line is kept in view."""
    table = replace(table, picked=picked, rolled=None)
    if table.check is None:
        return Step(table, fx.Announce(tr("Now choose an Attribute.")))
    chances = u.chances(table.campaign, table.check)
    return Step(table, dice.odds_announced(chances), fx.Reveal(tapped.id))


@handler
def pick(table: Table, world: World, character: int) -> Step[Table]:
    return Step(_afresh(table, character), fx.Reveal("sheet-top"))


@handler
def attribute(table: Table, world: World, which: u.Attribute) -> Step[Table]:
    table = _about_to_roll(table)
    if table.throws:
        table = _afresh(table, table.chosen)
    picked = table.picked
    return _picking(
        table, picked._replace(attribute=None if which is picked.attribute else which), tap(attribute, which)
    )


@handler
def helper(table: Table, world: World, trait: tuple[u.Ware, int]) -> Step[Table]:
    table, (ware, place) = _about_to_roll(table), trait
    name, was = _character(table).traits(ware)[place].name, table.picked
    picked = was if table.campaign.options.both_help else Picked(was.attribute)
    if ware is u.Ware.STUDY:
        return _picking(table, picked._replace(study="" if was.study == name else name), tap(helper, trait))
    return _picking(table, picked._replace(item="" if was.item == name else name), tap(helper, trait))


@handler
def new_check(table: Table, world: World) -> Step[Table]:
    return Step(_afresh(table, table.chosen), fx.Focus(tap(pick, table.chosen).id))


@handler
def roll(table: Table, world: World, real: bool = False) -> Step[Table]:
    check = _check(table)
    chances = u.chances(table.campaign, check)
    throws = real_dice.throws(table, chances) if real else u.roll(chances, world.seed)
    campaign = u.record_roll(table.campaign, check, throws, real, table.draft("purpose"))
    failed = u.best(throws) is u.Outcome.FAILURE
    campaign, mishaps = ideas.mishaps(campaign, check) if failed else (campaign, ())
    table = replace(table.closed(), rolled=len(campaign.journal) - 1, mishaps=mishaps)
    return save(table, campaign, *dice.rolled(throws, campaign.journal[-1].sentence))


def _hurt(table: Table, campaign: u.Campaign) -> Step[Table]:
    line = campaign.journal[-1]
    said = fx.Announce(f"{line.sentence} {wound_words(campaign.character(line.character))}")
    return save(table.closed(), campaign, said, fx.Sound("wound") if line.deed is u.Deed.WOUND else None)


@handler
def wound(table: Table, world: World, amount: int) -> Step[Table]:
    return _hurt(table, u.usual_wound(table.campaign, _character(table).id, amount))


@handler
def heal(table: Table, world: World) -> Step[Table]:
    return _hurt(table, u.heal(table.campaign, _character(table).id, 1))


@handler
def step_amount(table: Table, world: World, by: int) -> Table:
    return replace(table, amount=max(1, min(MAX_WOUNDS, table.amount + by)))


@handler
def give_amount(table: Table, world: World, healing: bool) -> Step[Table]:
    give = u.heal if healing else u.wound
    campaign = give(table.campaign, _character(table).id, table.amount, table.draft("cause"))
    return _hurt(table.without_drafts("cause"), campaign)


@handler
def jot(table: Table, world: World, text: str) -> Step[Table]:
    # Not `save`: typing leaves an offer of Redo standing.
    campaign = u.draft_note(table.campaign, text)
    return Step(replace(table, campaign=campaign), fx.Save(CAMPAIGNS, table.id, campaign))


@handler
def add_note(table: Table, world: World) -> Step[Table]:
    return save(table, u.add_note(table.campaign, table.campaign.draft), fx.Announce(tr("Note added.")))


@handler
def undo(table: Table, world: World) -> Step[Table]:
    place = u.last_standing(table.campaign)
    if table.campaign.journal[place].deed is not u.Deed.BEGIN:
        return undo_line(table, world, place)
    words = tr("Nothing is left to undo, except the evening’s start.")
    return Step(table, fx.Toast(words, tr("Undo that"), tap(_undo_start, place)))


@handler
def _undo_start(table: Table, world: World, place: int) -> Step[Table]:
    away = fx.Go(routes.campaign(table.id), replace=True)
    return save(
        table, u.undo(table.campaign, place), away, fx.Toast(tr("The evening has not begun after all."))
    )


@handler
def notes(table: Table, world: World) -> Step[Table]:
    if table.notes_open:
        return close_notes(table, world)
    recap = table.recap or secrets.recap(table.campaign)
    return Step(replace(table, notes_open=True, uncovered=False, recap=recap), fx.Focus("uncover"))


@handler
def close_notes(table: Table, world: World) -> Step[Table]:
    return Step(replace(table, notes_open=False, uncovered=False), fx.Focus(tap(notes).id))
