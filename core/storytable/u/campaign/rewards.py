"""The end of an evening: who earns what."""

from typing import NamedTuple

from storytable.language import tr
from storytable.u.campaign.journal import Deed, Line
from storytable.u.campaign.play import recount_wounds
from storytable.u.campaign.state import Campaign, Player, Verdict
from storytable.u.limits import Refused, checked
from storytable.u.rules.character import Character
from storytable.u.rules.checks import Outcome
from storytable.u.rules.rewards import REFEREE_POINTS, Parts, Reason, earned


class Award(NamedTuple):
    """`parts` are reasons with their points. An absent player has none."""

    player: Player
    parts: Parts

    @property
    def points(self) -> int:
        return sum([points for _, points in self.parts])


def _tonights_lines(campaign: Campaign) -> list[Line]:
    number = len(campaign.evenings)
    return [line for line in campaign.journal if line.evening == number and not line.struck]


@checked
def criticals(campaign: Campaign) -> list[Line]:
    """Those of the latest evening."""
    rolls = [line for line in _tonights_lines(campaign) if line.deed is Deed.ROLL]
    return [line for line in rolls if line.outcome is Outcome.CRITICAL]


@checked
def awards(campaign: Campaign, verdict: Verdict) -> list[Award]:
    """A human Referee's, then one for each player who has had a character at tonight's table."""
    tonight = campaign.need_tonight()
    cast = campaign.at_table
    played = {line.character for line in _tonights_lines(campaign)} | {each.id for each in cast}
    played |= {each.id for each in campaign.characters if each.id in tonight.cast and not each.is_blank}
    players = {each.player for each in campaign.characters if each.id in played} | set(tonight.players)
    found = (
        [Award(campaign.player(tonight.referee), ((Reason.REFEREE, REFEREE_POINTS),))]
        if tonight.story
        else []
    )
    for player in campaign.players:
        if player.id == tonight.referee or player.id not in players:
            continue
        reached = verdict.finale and any(each.player == player.id and not each.out for each in cast)
        parts = earned(reached, verdict.bonuses.get(player.id, 0))
        found.append(Award(player, () if player.id in verdict.absent else parts))
    return found


@checked
def decide(campaign: Campaign, verdict: Verdict) -> Campaign:
    """Keep a verdict with tonight's evening, without paying it."""
    referee = campaign.need_tonight().referee
    players = [award.player.id for award in awards(campaign, verdict) if award.player.id != referee]
    bonuses = {player: verdict.bonuses[player] for player in players if player in verdict.bonuses}
    kept = Verdict(verdict.finale, verdict.absent.intersection(players), bonuses)
    return campaign.with_tonight(campaign.need_tonight()._replace(verdict=kept))


def _left_early(campaign: Campaign) -> list[Character]:
    """Not those who were sitting the story out before the evening began."""
    tonight = campaign.need_tonight()
    came = {*tonight.cast, *[line.character for line in _tonights_lines(campaign)]} if tonight.story else ()
    return [each for each in campaign.characters if each.is_main and each.resting and each.id in came]


@checked
def pay(campaign: Campaign, evening: int, verdict: Verdict) -> Campaign:
    """End the evening with this number. Naming it keeps a repeated request from paying the next one."""
    if 1 <= evening <= len(campaign.evenings) and campaign.evenings[evening - 1].paid:
        raise Refused(tr("Evening {number} has already been paid.", number=evening))
    if evening != len(campaign.evenings):
        raise Refused(tr("Evening {number} has not begun.", number=str(evening)))
    due = [award for award in awards(campaign, verdict) if award.points]
    campaign = decide(campaign, verdict)
    for award in due:
        campaign = campaign.with_points(award.player.id, award.points, award.parts)
    paid = tuple([(award.player.name, award.points) for award in due])
    campaign = campaign.with_line(Line(Deed.REWARD, evening, paid=paid, finale=verdict.finale))
    left = _left_early(campaign)
    for character in left:
        campaign = campaign.with_character(character._replace(resting=False))
    ended = campaign.need_tonight()._replace(
        paid=True, finale=verdict.finale, left_early=tuple([each.id for each in left])
    )
    # Or this story's monsters would be at the table when the next one begins.
    extras = [each for each in campaign.at_table if verdict.finale and not each.is_main]
    for extra in extras:
        campaign = campaign.with_character(extra._replace(resting=True))
    return recount_wounds(campaign.with_tonight(ended._replace(extras=tuple([each.id for each in extras]))))
