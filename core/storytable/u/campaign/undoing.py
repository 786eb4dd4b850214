"""Undoing a line of the journal. A step of a run goes as one with the dice and Wounds that came of it."""

from storytable.language import tr
from storytable.u.campaign.journal import Deed, Line
from storytable.u.campaign.play import recount_story, recount_wounds
from storytable.u.campaign.state import Campaign
from storytable.u.limits import Refused, checked


def _whole(campaign: Campaign, place: int) -> int:
    """The place of the step that a line is part of, or else its own."""
    cause = campaign.journal[place].cause
    return cause if cause and campaign.journal[cause].deed is not Deed.CARRY_ON else place


@checked
def last_standing(campaign: Campaign) -> int:
    """The place of the latest thing that is not struck out, or -1."""
    journal = campaign.journal
    return next((_whole(campaign, at) for at in reversed(range(len(journal))) if not journal[at].struck), -1)


@checked
def undo(campaign: Campaign, place: int) -> Campaign:
    """Strike out the line at this place in the journal, and reverse what it did."""
    journal = campaign.journal
    if not 0 <= place < len(journal) or journal[place].struck:
        raise Refused(tr("There is nothing to undo."))
    place = _whole(campaign, place)
    line = journal[place]
    story = campaign.lines_of(line.evening)
    struck = {at: each for at, each in story.items() if at == place or (place and each.cause == place)}
    _check_undoable(campaign, place, story)
    if line.deed is Deed.REWARD:
        campaign = _unpaid(campaign, line)
    changed = {at: each._replace(struck=True, step="", adventure="") for at, each in struck.items()}
    changed |= {at: journal[at]._replace(struck=False) for at in line.overruled}
    campaign = recount_story(campaign.with_lines(changed), line.evening)
    if line.deed is Deed.FOLLOW and not campaign.evenings[line.evening - 1].story:
        return undo(campaign, min(story))  # The app's evening is nothing without its adventure.
    return recount_wounds(
        campaign._replace(evenings=campaign.evenings[:-1]) if line.deed is Deed.BEGIN else campaign
    )


def _check_undoable(campaign: Campaign, place: int, story: dict[int, Line]) -> None:
    line = story[place]
    if line.deed is Deed.BEGIN and place != last_standing(campaign):
        raise Refused(tr("The start of an evening is undone only after all that followed it."))
    numbers = campaign.same_story(line.evening)
    if (line.is_step or line.amount) and any(campaign.evenings[number - 1].finale for number in numbers):
        latest = len(campaign.evenings) in numbers
        advice = tr("Undo its last rewards first.") if latest else tr("Its Wounds can no longer be changed.")
        raise Refused(tr("That story has ended, and the points went by who was out.") + " " + advice)
    if line.is_step and any(each.is_step for at, each in story.items() if at > place):
        raise Refused(tr("The adventure has gone on since then. Undo its later steps first."))


@checked
def undo_rewards(campaign: Campaign) -> Campaign:
    """Open the latest evening again."""
    if campaign.tonight:
        raise Refused(tr("These rewards have not been paid."))
    return undo(campaign, last_standing(campaign))


def _unpaid(campaign: Campaign, line: Line) -> Campaign:
    if line.evening != len(campaign.evenings):
        raise Refused(tr("Only the latest evening’s rewards can be undone."))
    evening = campaign.evenings[-1]
    story = next((each for each in campaign.stories if each.id == evening.story), None)
    if evening.story and (story is None or all(player.id != evening.referee for player in campaign.players)):
        raise Refused(tr("That evening cannot be reopened: its story or its Referee has been removed."))
    characters = [
        each._replace(resting=each.is_main)
        if each.id in (evening.left_early if each.is_main else evening.extras)
        else each
        for each in campaign.characters
    ]
    reopened = evening._replace(paid=False, finale=False, extras=(), left_early=())
    campaign = campaign.with_tonight(reopened)._replace(
        ledger=tuple([entry for entry in campaign.ledger if entry.evening != line.evening]),
        characters=tuple(characters),
        stories=tuple(
            [each._replace(referee=evening.referee) if each is story else each for each in campaign.stories]
        ),
    )
    for player in campaign.players:
        if campaign.balance(player.id) < 0:
            raise Refused(
                tr("{name} has spent some of those points. Refund that purchase first.", name=player.name)
            )
    return campaign
