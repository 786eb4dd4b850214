"""The story that is being written."""

from dataclasses import dataclass
from enum import StrEnum

from storytable import u
from storytable_web.kit.runtime.routes import Route
from storytable_web.u import routes
from storytable_web.u.model import CampaignModel


class StoryDialog(StrEnum):
    PICTURE = "picture"


@dataclass(frozen=True, kw_only=True)
class Editor(CampaignModel[StoryDialog]):
    story_id: int = u.NOBODY
    step: int = 0

    @property
    def story(self) -> u.Story:
        return self.campaign.story(self.story_id)

    @property
    def back(self) -> Route:
        tonight = self.campaign.tonight
        return (
            routes.table(self.id) if tonight and tonight.story == self.story_id else routes.campaign(self.id)
        )
