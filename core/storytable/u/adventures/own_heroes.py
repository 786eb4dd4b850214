"""Heroes that players make. Each is built in a campaign of its own, so that the rules are those of any."""

from collections import Counter
from collections.abc import Sequence

from storytable.u.adventures.adventure import Adventure
from storytable.u.adventures.scenes import Hero
from storytable.u.adventures.twine.syntax import key_of
from storytable.u.campaign.building import add_character, favour, surprise
from storytable.u.campaign.character_saves import checked_character
from storytable.u.campaign.setup import add_player
from storytable.u.campaign.shop import buy
from storytable.u.campaign.state import Campaign
from storytable.u.limits import checked
from storytable.u.rules.character import UNNAMED, Attribute, Ware
from storytable.u.rules.suggestions import suggested


def _begun(name: str, description: str) -> tuple[Campaign, int]:
    campaign = add_player(Campaign("Heroes"), "Player")
    campaign = add_character(campaign, campaign.last_id, name, description)
    return campaign, campaign.last_id


@checked
def make_hero(
    name: str,
    best: Attribute,
    studies: Sequence[str] = (),
    items: Sequence[str] = (),
    emoji: str = "",
    description: str = "",
) -> Hero:
    """Each Study and Item is one dot, bought with the starting points. One that is named twice has two."""
    campaign, id = _begun(name, description)
    campaign = favour(campaign, id, best)
    for ware, traits in (Ware.STUDY, studies), (Ware.ITEM, items):
        for trait in traits:
            campaign = buy(campaign, id, ware, trait)
    return Hero(checked_character(campaign.character(id)), emoji, names_helpers=True)


def surprise_hero(seed: int, name: str = "", description: str = "") -> Hero:
    """A name or description that was typed is kept."""
    campaign, id = _begun(name.strip() or UNNAMED, description)
    return Hero(checked_character(surprise(campaign, id, seed).character(id)), names_helpers=True)


def helpful(adventure: Adventure) -> list[tuple[Ware, str]]:
    """What its checks name, the most often first. One that no sheet shows to be an Item is a Study."""
    items = [each.name for hero in adventure.heroes for each in hero.character.traits(Ware.ITEM)]
    item_keys = set(map(key_of, [*items, *suggested(Ware.ITEM)]))
    scenes = [
        adventure.scene(name) for name, each in adventure.passages.items() if "help" in each.text.lower()
    ]
    checks = [scene.check for scene in scenes if scene.check]
    names = [
        name for each in checks for name in (*each.helpers, *[n for way in each.ways for n in way.helpers])
    ]
    spelt = {key_of(name): name for name in reversed(names)}
    often = Counter(map(key_of, names)).most_common()
    return [(Ware.ITEM if key in item_keys else Ware.STUDY, spelt[key]) for key, _ in often]
