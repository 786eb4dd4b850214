"""Undoing a line of the journal. It needs no history of its own, so it works after a reload too."""

from storytable.u.campaign.journal import Deed, Line
from storytable.u.campaign.play import recount_story, recount_wounds
from storytable.u.campaign.state import Campaign, Verdict
from storytable.u.limits import Refused, checked


@checked
def last_standing(campaign: Campaign) -> int:
    """The place of the latest line that is not struck out, or -1."""
    journal = campaign.journal
    return next((place for place in reversed(range(len(journal))) if not journal[place].struck), -1)


@checked
def undo(campaign: Campaign, place: int) -> Campaign:
    """Strike out the line at this place in the journal, and reverse what it did."""
    journal = campaign.journal
    if not 0 <= place < len(journal) or journal[place].struck:
        raise Refused("There is nothing to undo.")
    line = journal[place]
    story = campaign.evenings[line.evening - 1].story
    if line.amount and campaign.has_ended(story):
        latest = campaign.evenings[-1].story == story
        advice = "Undo its last rewards first." if latest else "Its Wounds can no longer be changed."
        raise Refused(f"That story has ended, and the points went by who was out. {advice}")
    if line.deed is Deed.REWARD:
        campaign = _unpaid(campaign, line)
    elif line.deed is Deed.BEGIN:
        if place != last_standing(campaign):
            raise Refused("The start of an evening is undone only after all that followed it.")
        campaign = campaign._replace(evenings=campaign.evenings[:-1])
    campaign = campaign._replace(
        journal=(*journal[:place], line._replace(struck=True), *journal[place + 1 :])
    )
    if line.amount and story != campaign.evenings[-1].story:
        return recount_story(campaign, story)[0]
    return campaign if line.deed in (Deed.ROLL, Deed.NOTE) else recount_wounds(campaign)


def _unpaid(campaign: Campaign, line: Line) -> Campaign:
    if line.evening != len(campaign.evenings):
        raise Refused("Only the latest evening’s rewards can be undone.")
    evening = campaign.evenings[-1]
    story = next((each for each in campaign.stories if each.id == evening.story), None)
    if story is None or all(player.id != evening.referee for player in campaign.players):
        raise Refused("That evening cannot be reopened: its story or its Referee has been removed.")
    verdict, extras = evening.verdict or Verdict(evening.finale, bonuses={}), evening.extras or ()
    if evening.finale and evening.extras is None:  # The first release did not say whom it sent away.
        extras = (
            *evening.cast,
            *[each.character for each in campaign.journal if each.evening == line.evening],
        )
    characters = [
        each._replace(resting=False) if each.id in extras and not each.is_main else each
        for each in campaign.characters
    ]
    campaign = campaign._replace(
        ledger=tuple([entry for entry in campaign.ledger if entry.evening != line.evening]),
        evenings=(
            *campaign.evenings[:-1],
            evening._replace(paid=False, finale=False, extras=None, verdict=verdict),
        ),
        characters=tuple(characters),
        stories=tuple(
            [each._replace(referee=evening.referee) if each is story else each for each in campaign.stories]
        ),
    )
    for player in campaign.players:
        if campaign.balance(player.id) < 0:
            raise Refused(f"{player.name} has spent some of those points. Refund that purchase first.")
    return campaign
