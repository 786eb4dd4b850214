"""Setting a campaign up: its names, players, Abilities and stories.

Whatever a function adds has the id `last_id` in the campaign that it returns.
"""

from collections.abc import Iterable

from storytable.language import tr
from storytable.u.campaign.state import Ability, Campaign, Options, Player, swapped, without
from storytable.u.campaign.story import Story, checked_story
from storytable.u.limits import (
    MAX_ABILITIES,
    MAX_PLAYERS,
    MAX_PRICE,
    MAX_STORIES,
    Refused,
    a_name,
    check_room,
    checked,
    one_line,
    same_name,
)
from storytable.u.rules.character import NOBODY, USUAL_X, Character, Ware


@checked
def new_campaign(name: str, players: Iterable[str] = (), x_name: str = USUAL_X) -> Campaign:
    campaign = name_x(Campaign(a_name(name, tr("Type a name for the campaign first."))), x_name)
    for player in players:
        campaign = add_player(campaign, player)
    return campaign


@checked
def rename_campaign(campaign: Campaign, name: str) -> Campaign:
    return campaign._replace(name=a_name(name, tr("Type a name for the campaign first.")))


@checked
def name_x(campaign: Campaign, name: str) -> Campaign:
    return campaign._replace(x_name=a_name(name, tr("Type a name for X first.")))


@checked
def set_options(campaign: Campaign, options: Options) -> Campaign:
    return campaign._replace(options=options)


@checked
def add_player(campaign: Campaign, name: str) -> Campaign:
    check_room(
        campaign.players, MAX_PLAYERS, tr("A campaign holds at most {most} players.", most=MAX_PLAYERS)
    )
    player = Player(campaign.last_id + 1, _free_name(campaign, name, NOBODY))
    return campaign._replace(players=(*campaign.players, player), last_id=player.id)


@checked
def rename_player(campaign: Campaign, id: int, name: str) -> Campaign:
    player = campaign.player(id)._replace(name=_free_name(campaign, name, id))
    return campaign._replace(players=swapped(campaign.players, player))


def _free_name(campaign: Campaign, name: str, id: int) -> str:
    name = a_name(name, tr("Type a name for the player first."))
    if any(same_name(name, other.name) for other in without(campaign.players, id)):
        raise Refused(
            tr("There is already a player called {name}. Add an initial to tell them apart.", name=name)
        )
    return name


@checked
def remove_player(campaign: Campaign, id: int) -> Campaign:
    """Their points leave with them."""
    name = campaign.player(id).name
    if campaign.characters_of(id):
        raise Refused(
            tr("{name} still has a character. Give it to another player, or delete it, first.", name=name)
        )
    if campaign.tonight and campaign.tonight.referee == id:
        raise Refused(tr("{name} is tonight’s Referee. End the evening first.", name=name))
    return campaign._replace(
        players=without(campaign.players, id),
        ledger=tuple([entry for entry in campaign.ledger if entry.player != id]),
        stories=tuple(
            [each._replace(referee=NOBODY) if each.referee == id else each for each in campaign.stories]
        ),
    )


@checked
def set_ability(campaign: Campaign, ability: Ability, replacing: str = "") -> Campaign:
    """List an Ability, or change a listed one. Those who have it get the new words, and no new bill."""
    name, effect = a_name(ability.name, tr("Type a name for the Ability first.")), one_line(ability.effect)
    if not 1 <= ability.price <= MAX_PRICE:
        raise Refused(tr("An Ability costs 1 to {most} points.", most=MAX_PRICE))
    if any(same_name(name, each.name) for each in campaign.abilities if each.name != replacing):
        raise Refused(tr("There is already an Ability called {name}.", name=name))
    ability = Ability(name, ability.price, effect)
    abilities = [ability if each.name == replacing else each for each in campaign.abilities]
    if ability not in abilities:
        check_room(
            abilities, MAX_ABILITIES, tr("A campaign holds at most {most} Abilities.", most=MAX_ABILITIES)
        )
        abilities.append(ability)

    def reworded(character: Character) -> Character:
        purchases = [
            each._replace(name=name, effect=effect)
            if each.ware is Ware.ABILITY and same_name(each.name, replacing or name)
            else each
            for each in character.purchases
        ]
        return character._replace(purchases=tuple(purchases))

    return campaign._replace(abilities=tuple(abilities), characters=tuple(map(reworded, campaign.characters)))


@checked
def remove_ability(campaign: Campaign, name: str) -> Campaign:
    """Those who have it keep it."""
    return campaign._replace(abilities=tuple([each for each in campaign.abilities if each.name != name]))


@checked
def add_story(campaign: Campaign, story: Story) -> Campaign:
    check_room(
        campaign.stories, MAX_STORIES, tr("A campaign holds at most {most} stories.", most=MAX_STORIES)
    )
    story = story._replace(id=campaign.last_id + 1)
    return change_story(campaign._replace(stories=(*campaign.stories, story), last_id=story.id), story)


@checked
def change_story(campaign: Campaign, story: Story) -> Campaign:
    old, story = campaign.story(story.id), checked_story(story)
    if story.referee != NOBODY:
        campaign.player(story.referee)
    if (tonight := campaign.tonight) and tonight.story == story.id:
        if story.referee != old.referee:
            raise Refused(tr("The Referee cannot change in the middle of an evening. End or undo it first."))
        campaign = campaign.with_tonight(tonight._replace(title=story.title))
    return campaign._replace(stories=swapped(campaign.stories, story))


@checked
def remove_story(campaign: Campaign, id: int) -> Campaign:
    """Its evenings stay in the journal. The Referee's characters for it go with it."""
    title = campaign.story(id).title
    if campaign.tonight and campaign.tonight.story == id:
        raise Refused(tr("“{title}” is being played. End the evening first.", title=title))
    characters = tuple([each for each in campaign.characters if each.story != id])
    return campaign._replace(stories=without(campaign.stories, id), characters=characters)
