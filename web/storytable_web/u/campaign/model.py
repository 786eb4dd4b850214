"""The campaign's page, and its dialogs."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from storytable import u
from storytable_web.u.model import CampaignModel


class OverviewDialog(StrEnum):
    READY_MADE = "ready"
    REFEREE = "referee"


class PlayerMenu(NamedTuple):
    player: int


@dataclass(frozen=True, kw_only=True)
class Overview(CampaignModel[OverviewDialog | PlayerMenu]):
    page: int = 0  # of the stories

    @property
    def next_story(self) -> u.Story | None:
        """The one under way, or else the newest that has not ended."""
        campaign = self.campaign
        waiting = [story for story in campaign.stories if not campaign.has_ended(story.id)]
        latest = [story for story in waiting if campaign.evenings and story.id == campaign.evenings[-1].story]
        return (latest or waiting)[-1] if waiting else None
