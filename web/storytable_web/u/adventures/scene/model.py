"""A run as it is being played."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from storytable import u
from storytable.language import tr
from storytable.u import adventures as adv
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.runtime.routes import Route
from storytable_web.u.adventures.storage import SavedRun

STOPPED_BY_CODE = tr(
    "From here this story goes on only by Twine code, which Storytable does not run. "
    "To read the rest, open it in Twine."
)
WHAT_DO_YOU_DO = tr("What do you do?")


class Opened(Enum):
    STORY_SO_FAR = "story"
    WHO_TRIES = "who"
    REAL_DICE = "dice"
    HEROES = "heroes"
    KEEP_HEROES = "keep"
    GO_BACK = "back"


class Selected(NamedTuple):
    """A choice that waits for its roll, with whoever is to try it."""

    place: int
    choice: adv.Choice


@dataclass(frozen=True, kw_only=True)
class Playing(ScreenModel[Opened]):
    id: str
    saved: SavedRun
    campaign: u.Campaign | None = None  # whose evening this is; `id` is then the campaign's
    selected: Selected | None = None
    voice: bool = False
    speaking: int = -1  # the block that is being read aloud
    new_ending: bool = False
    trial: Route | None = None  # the editor that an author is trying it from. Nothing of it is then stored.

    @property
    def run(self) -> adv.Run:
        return self.saved.run

    @property
    def tale_id(self) -> str:
        return f"{self.id}-{self.saved.began}" if self.campaign else self.id


def own_way(offered: list[adv.Choice], selected: Selected | None) -> Selected | None:
    """The choice in which the player says what they try, as it has been set up so far."""
    if selected and selected.choice.is_open:
        return selected
    return next((Selected(place, each) for place, each in enumerate(offered) if each.is_open), None)


def shown_blocks(run: adv.Run, tips: bool) -> list[adv.Block]:
    """The latest page, without what is meant for a human Referee."""
    recap = run.over and adv.deal_of(run.adventure)  # The clues and the truth are written as tips.
    hidden = (adv.Shown.SECRET,) if tips or recap else (adv.Shown.SECRET, adv.Shown.TIP)
    return [block for block in (*run.page.lead, *run.page.blocks) if block.shown not in hidden]
