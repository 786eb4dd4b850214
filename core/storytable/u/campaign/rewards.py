"""The end of an evening: who earns what."""

from typing import NamedTuple

from storytable.u.campaign.journal import Deed, Line, reward_words
from storytable.u.campaign.ledger import Parts, Reason
from storytable.u.campaign.play import recount_wounds
from storytable.u.campaign.state import Campaign, Player, Verdict
from storytable.u.limits import MAX_BONUS as MAX_BONUS
from storytable.u.limits import Refused, checked
from storytable.u.rules.checks import Outcome

REFEREE_POINTS = 3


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
    """The Referee's, then one for each player who has had a character at tonight's table."""
    tonight = campaign.need_tonight()
    cast = campaign.cast(tonight.referee)
    played = {line.character for line in _tonights_lines(campaign)} | {each.id for each in cast}
    played |= {each.id for each in campaign.characters if each.id in tonight.cast and not each.is_blank}
    players = {each.player for each in campaign.characters if each.id in played} | set(tonight.players)
    found = [Award(campaign.player(tonight.referee), ((Reason.REFEREE, REFEREE_POINTS),))]
    for player in campaign.players:
        if player.id == tonight.referee or player.id not in players:
            continue
        bonus = verdict.bonuses.get(player.id, 0)
        if not 0 <= bonus <= MAX_BONUS:
            raise Refused(f"A bonus is 0 to {MAX_BONUS} points.")
        reached = verdict.finale and any(each.player == player.id and not each.out for each in cast)
        parts = [(Reason.TOOK_PART, 1), (Reason.REACHED_END, int(reached)), (Reason.BONUS, bonus)]
        present = player.id not in verdict.absent
        found.append(Award(player, tuple([part for part in parts if part[1] and present])))
    return found


@checked
def decide(campaign: Campaign, verdict: Verdict) -> Campaign:
    """Keep a verdict with tonight's evening, without paying it."""
    players = [award.player.id for award in awards(campaign, verdict)[1:]]
    bonuses = {player: verdict.bonuses[player] for player in players if verdict.bonuses.get(player)}
    kept = Verdict(verdict.finale, verdict.absent.intersection(players), bonuses)
    return campaign.with_tonight(campaign.need_tonight()._replace(verdict=kept))


def with_awards(campaign: Campaign, due: list[Award], finale: bool) -> Campaign:
    """Enter the latest evening's points in the ledger and the journal."""
    for award in due:
        campaign = campaign.with_points(award.player.id, award.points, award.parts)
    paid = tuple([(award.player.name, award.points) for award in due])
    line = Line(Deed.REWARD, len(campaign.evenings), reward_words(paid, finale))
    return campaign.with_line(line._replace(paid=paid, finale=finale))


@checked
def pay(campaign: Campaign, evening: int, verdict: Verdict) -> Campaign:
    """End the evening with this number. Naming it keeps a repeated request from paying the next one."""
    if 1 <= evening <= len(campaign.evenings) and campaign.evenings[evening - 1].paid:
        raise Refused(f"Evening {evening} has already been paid.")
    if evening != len(campaign.evenings):
        raise Refused(f"Evening {evening} has not begun.")
    due = [award for award in awards(campaign, verdict) if award.points]
    campaign = with_awards(decide(campaign, verdict), due, verdict.finale)
    ended = campaign.need_tonight()._replace(paid=True, finale=verdict.finale)
    if not verdict.finale:
        return campaign.with_tonight(ended)
    # Or this story's monsters would be at the table when the next one begins.
    extras = [each for each in campaign.cast(ended.referee) if not each.is_main]
    for extra in extras:
        campaign = campaign.with_character(extra._replace(resting=True))
    return recount_wounds(campaign.with_tonight(ended._replace(extras=tuple([each.id for each in extras]))))
