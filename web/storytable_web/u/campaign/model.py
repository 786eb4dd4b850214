"""The campaign's page, and its dialogs."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from storytable_web.u.model import CampaignModel


class Shown(StrEnum):
    READY_MADE = "ready"


class PlayerMenu(NamedTuple):
    player: int


@dataclass(frozen=True, kw_only=True)
class Overview(CampaignModel[Shown | PlayerMenu]):
    page: int = 0  # of the stories
