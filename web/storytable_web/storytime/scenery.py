"""Where a story is set, and which pictures stand for it."""

from storytable.pictures import BACKDROPS
from storytable.storytime import Game, Story
from storytable_web.kit.widgets.pictures import LIGHTS

# Places that suit a story about anything.
_ANYWHERE = ("plain", "park", "dusk", "theatre", "orchard", "city", "dawn", "street", "quay", "lounge")


def sceneries_for(story: Story) -> list[str]:
    """The best first."""
    place = story.title_card.backdrop
    places = _ANYWHERE if place == "plain" or place not in BACKDROPS else (place,)
    return [f"{place} {light}".rstrip() for light in ("", *LIGHTS) for place in places]


def scenery_in(game: Game, number: int) -> str:
    """Of a game's story, told or being told. Each takes the scenery that those before it have used least."""
    used: list[str] = []
    for story in [*[told.story for told in game.finished], game.story][: number + 1]:
        used.append(min(sceneries_for(story), key=used.count))
    return used[-1]


def pictures_in(story: Story) -> list[str]:
    """Each once: the star, and then those of the lines and their Fillers, in reading order."""
    pictures = [fill.picture for fill in story.fills[:1]]
    for segment in story.segments:
        pictures += [segment.card.picture, *[fill.picture for fill in segment.fills if fill]]
    return list(dict.fromkeys(filter(None, pictures)))
