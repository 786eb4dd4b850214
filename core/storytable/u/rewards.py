"""The end of an evening: who earns what."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from storytable.u.campaign import Campaign, Player
from storytable.u.checks import Outcome
from storytable.u.journal import Deed, Line
from storytable.u.limits import Refused

REFEREE_POINTS = 3
MAX_BONUS = 2


class Verdict(NamedTuple):
    """What the Referee decides. `absent` and `bonuses` go by player."""

    finale: bool = False
    absent: frozenset[int] = frozenset()
    bonuses: Mapping[int, int] = MappingProxyType({})


class Award(NamedTuple):
    """`parts` are reasons with their points. An absent player has none."""

    player: Player
    parts: tuple[tuple[str, int], ...]

    @property
    def points(self) -> int:
        return sum([points for _, points in self.parts])


def _tonights_lines(campaign: Campaign) -> list[Line]:
    number = len(campaign.evenings)
    return [line for line in campaign.journal if line.evening == number and not line.struck]


def criticals(campaign: Campaign) -> list[Line]:
    """Those of the latest evening."""
    rolls = [line for line in _tonights_lines(campaign) if line.deed is Deed.ROLL]
    return [line for line in rolls if line.outcome is Outcome.CRITICAL]


def awards(campaign: Campaign, verdict: Verdict) -> list[Award]:
    """The Referee's, then one for each player with a character in tonight's evening."""
    tonight = campaign.need_tonight()
    played = {each.id for each in campaign.cast(tonight.referee)}
    played |= {line.character for line in _tonights_lines(campaign)}
    found = [Award(campaign.player(tonight.referee), (("Referee", REFEREE_POINTS),))]
    for player in campaign.players:
        characters = [each for each in campaign.characters_of(player.id) if each.id in played]
        if player.id == tonight.referee or not characters:
            continue
        bonus = verdict.bonuses.get(player.id, 0)
        if not 0 <= bonus <= MAX_BONUS:
            raise Refused(f"A bonus is 0 to {MAX_BONUS} points.")
        reached = verdict.finale and not all(character.out for character in characters)
        parts = [("Took part", 1), ("Reached the end", int(reached)), ("Bonus", bonus)]
        present = player.id not in verdict.absent
        found.append(Award(player, tuple([part for part in parts if part[1] and present])))
    return found


def pay(campaign: Campaign, evening: int, verdict: Verdict) -> Campaign:
    """End the evening with this number. Naming it keeps a repeated request from paying the next one."""
    if 1 <= evening <= len(campaign.evenings) and campaign.evenings[evening - 1].paid:
        raise Refused(f"Evening {evening} has already been paid.")
    if evening != len(campaign.evenings):
        raise Refused(f"Evening {evening} has not begun.")
    due = [award for award in awards(campaign, verdict) if award.points]
    for award in due:
        reason = ", ".join([f"{why.lower()} +{points}" for why, points in award.parts])
        campaign = campaign.with_entry(award.player.id, award.points, reason.capitalize(), evening)
    text = ", ".join([f"{award.player.name} {award.points}" for award in due])
    ended = campaign.need_tonight()._replace(paid=True, finale=verdict.finale)
    campaign = campaign.with_line(Line(Deed.REWARD, evening, text + ". The story ends" * verdict.finale))
    if verdict.finale:  # or this story's monsters would be at the table when the next one begins
        gone = [each if each.is_main else each._replace(resting=True) for each in campaign.characters]
        campaign = campaign._replace(characters=tuple(gone))
    return campaign._replace(evenings=(*campaign.evenings[:-1], ended))
