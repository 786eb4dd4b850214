"""What a campaign from the first release did not record, worked out from what it did."""

from storytable.u.campaign.state import Campaign
from storytable.u.campaign.story import Story
from storytable.u.rules.character import NOBODY, Character


def from_version_1(campaign: Campaign) -> Campaign:
    """The Referee's characters get a story, and Wounds clear if the latest story has ended."""
    ended = bool(campaign.evenings) and campaign.evenings[-1].finale
    characters = [
        each._replace(wounds=0 if ended else each.wounds, story=_story_of(campaign, each))
        for each in campaign.characters
    ]
    return campaign._replace(characters=tuple(characters))


def _story_of(campaign: Campaign, character: Character) -> int:
    """One who is at the table is no secret, and stays there whatever the story."""
    if character.is_main or not character.resting or not campaign.stories:
        return NOBODY
    stories = {story.id: story for story in campaign.stories}
    for line in reversed(campaign.journal):
        if line.character == character.id and not line.struck:
            played = campaign.evenings[line.evening - 1].story
            return played if played in stories else NOBODY
    # A ready-made story took the id after those of its characters. Any other was there before them.
    extras = {each.id: each.name for each in campaign.characters_of(NOBODY)}
    first = after = character.id
    while first - 1 in extras:
        first -= 1
    while after in extras:
        after += 1
    if after in stories and any(_mentions(stories[after], extras[id]) for id in range(first, after)):
        return after
    return max([id for id in stories if id < character.id], default=min(stories))


def _mentions(story: Story, name: str) -> bool:
    texts = [
        story.beginning,
        story.complication,
        story.notes,
        *story.facts,
        *[each.who for each in story.motives],
    ]
    return any(name.casefold() in text.casefold() for text in texts)
