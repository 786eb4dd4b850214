"""Starting a -U- story from parts that came from somewhere else."""

from collections.abc import Sequence

from storytable import u
from storytable_web.kit.runtime.effects import Effect
from storytable_web.kit.runtime.screen import World
from storytable_web.u import routes
from storytable_web.u.model import save_new


def start_adventure(
    world: World, title: str, beginning: str, facts: Sequence[str], characters: Sequence[str], ending: str
) -> list[Effect]:
    """Save a new campaign that holds this story, and open the story. Long parts are made to fit."""
    story = u.story_from(title, beginning, facts, characters, ending)
    campaign = u.add_story(u.new_campaign(story.title), story)
    return save_new(world, campaign, lambda id: routes.story(id, campaign.last_id))
