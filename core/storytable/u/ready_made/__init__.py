"""Three stories with their characters, for an evening with no preparation. They are in English."""

import json
import pkgutil
from collections.abc import Sequence
from functools import cache

from storytable.language import ENGLISH, tr
from storytable.u.campaign.building import adopt
from storytable.u.campaign.play import begin_evening
from storytable.u.campaign.setup import add_player, add_story, new_campaign
from storytable.u.campaign.state import Campaign
from storytable.u.limits import Refused, checked, same_name
from storytable.u.ready_made.bell import BELL
from storytable.u.ready_made.dragon import DRAGON
from storytable.u.ready_made.form import ReadyMade
from storytable.u.ready_made.orchard import ORCHARD
from storytable.u.rules.character import NOBODY
from storytable.words import tidy

READY_MADE = {each.key: each for each in (BELL, ORCHARD, DRAGON)}

__all__ = ["READY_MADE", "ReadyMade", "add_ready_made", "check_spellings", "first_evening", "sheet_language"]


@cache
def _sheet_words() -> frozenset[str]:
    return frozenset(json.loads(pkgutil.get_data(__name__, "sheet_words.json") or b""))


def sheet_language(words: str) -> str | None:
    """English, for a description, a trait or X's name that is still as one of our English stories gave it.

    A sheet keeps no language, since players add to it. The list spares it the fetching of every adventure.
    """
    return ENGLISH if words in _sheet_words() else None


@checked
def add_ready_made(campaign: Campaign, ready: ReadyMade, referee: int = NOBODY) -> Campaign:
    """The story and the Referee's characters, for a group that has Main Characters of its own."""
    first = campaign.last_id + 1
    for extra in ready.extras:
        campaign = adopt(campaign, extra, NOBODY)
    notes = ready.story.notes
    if not same_name(ready.x_name, campaign.x_name):
        notes += "\n" + tr(
            "Where these notes ask for {theirs}, use {yours}.", theirs=ready.x_name, yours=campaign.x_name
        )
    campaign = add_story(campaign, ready.story._replace(referee=referee, notes=notes, adventure=ready.key))
    for id in range(first, campaign.last_id):
        if not campaign.character(id).is_main:
            campaign = campaign.with_character(campaign.character(id)._replace(story=campaign.last_id))
    return campaign


def check_spellings(players: Sequence[str]) -> None:
    """Refuses names such as “Fox” and “fox”, which `first_evening` takes for one player."""
    for place, name in enumerate(players):
        for other in players[:place]:
            if name != other and same_name(name, other):
                raise Refused(
                    tr(
                        "Are “{other}” and “{name}” one player? If so, spell them alike. "
                        "If not, add an initial to tell them apart.",
                        other=other,
                        name=name,
                    )
                )


@checked
def first_evening(ready: ReadyMade, referee: str, players: Sequence[str], now: int = 0) -> Campaign:
    """A campaign with its first evening begun.

    `players` names who plays each hero. A hero with no player is left out, and a player may have several.
    """
    campaign = new_campaign(ready.story.title, [referee], ready.x_name)
    for hero, name in zip(ready.heroes, map(tidy, players), strict=False):
        if name:
            known = [player.id for player in campaign.players[1:] if same_name(player.name, name)]
            campaign = campaign if known else add_player(campaign, name)
            campaign = adopt(campaign, hero, known[0] if known else campaign.last_id)
    campaign = add_ready_made(campaign, ready, campaign.players[0].id)
    return begin_evening(campaign, campaign.last_id, now)
