"""What a ready-made story is made of."""

from typing import NamedTuple

from storytable.u.campaign.story import Story
from storytable.u.rules.character import NOBODY, Character, Purchase, Ware


class ReadyMade(NamedTuple):
    """`heroes` are for the players. `extras` are the Referee's own, and as secret as the story."""

    key: str  # of the built-in adventure that tells it in scenes
    genre: str
    teaser: str
    x_name: str
    story: Story
    extras: tuple[Character, ...]

    @property
    def heroes(self) -> tuple[Character, ...]:
        # A browser fetches the adventures only for the screens that need them.
        from storytable.u.adventures.built_in import story_at

        return tuple([hero.character for hero in story_at(self.key).setting.heroes])


def extra(
    name: str,
    portrait: str,
    description: str,
    base: tuple[int, int, int],
    threshold: int,
    studies: dict[str, int],
) -> Character:
    dots = tuple([Purchase(Ware.STUDY, study) for study, count in studies.items() for _ in range(count)])
    return Character(
        NOBODY, name, description, NOBODY, base, threshold, dots, resting=True, portrait=portrait
    )
