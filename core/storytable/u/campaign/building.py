"""Making, changing and copying characters. Buying their dots is in `shop`."""

from collections.abc import Iterable

from storytable.chance import Chance
from storytable.language import tr
from storytable.u.campaign.character_saves import checked_character
from storytable.u.campaign.shop import buy, last_played, refund, why_not_refund
from storytable.u.campaign.state import Campaign, without
from storytable.u.limits import (
    MAX_BASE,
    MAX_CHARACTERS,
    Refused,
    a_name,
    check_room,
    checked,
    copy_name,
    is_portrait,
    one_line,
)
from storytable.u.rules import suggestions
from storytable.u.rules.character import (
    NOBODY,
    PRICES,
    TRAITS,
    UNNAMED,
    Attribute,
    Character,
    Purchase,
    Ware,
    favouring,
)


@checked
def add_character(campaign: Campaign, player: int, name: str = UNNAMED, description: str = "") -> Campaign:
    """A Main Character, or with `NOBODY` as its player, one of the Referee's own. Its id is `last_id`."""
    campaign = adopt(campaign, Character(NOBODY, UNNAMED, player=player), player)
    return describe(campaign, campaign.last_id, name, description)


@checked
def adopt(campaign: Campaign, character: Character, player: int) -> Campaign:
    """Bring in a character from elsewhere. It keeps its dots, and has no tie to any player's points."""
    check_room(
        campaign.characters,
        MAX_CHARACTERS,
        tr("A campaign holds at most {most} characters.", most=MAX_CHARACTERS),
    )
    if character.is_main:
        campaign.player(player)
    at = len(campaign.journal)
    character = checked_character(character)._replace(
        resting=character.resting,
        id=campaign.last_id + 1,
        player=player if character.is_main else NOBODY,
        purchases=tuple([each._replace(entry=NOBODY, at=at) for each in character.purchases]),
        wounds=0,
    )
    return campaign._replace(characters=(*campaign.characters, character), last_id=character.id)


@checked
def add_extra(campaign: Campaign, character: Character, story: int) -> Campaign:
    """One of the Referee's own, for a story. It is a secret until it is brought to the table."""
    if character.is_main:
        raise Refused(tr("{name} is a Main Character, and needs a player.", name=character.name))
    campaign = adopt(campaign, character._replace(resting=True), NOBODY)
    return campaign.with_character(campaign.characters[-1]._replace(story=campaign.story(story).id))


@checked
def share_character(campaign: Campaign, id: int) -> Campaign:
    """For when a character is copied or exported. A dot that lives on in a copy cannot be refunded too."""
    character = campaign.character(id)
    untied = tuple([each._replace(entry=NOBODY) for each in character.purchases])
    return campaign.with_character(character._replace(purchases=untied))


@checked
def copy_character(campaign: Campaign, id: int) -> Campaign:
    campaign, character = share_character(campaign, id), campaign.character(id)
    campaign = adopt(campaign, character._replace(name=copy_name(character.name)), character.player)
    return campaign.with_character(campaign.characters[-1]._replace(story=character.story))


def _leaving(campaign: Campaign, character: Character) -> Campaign:
    """A player who has been at the table can be paid, whatever becomes of their character."""
    tonight = campaign.tonight
    if not tonight or not character.is_main or character.player in tonight.players:
        return campaign
    if character not in campaign.at_table and character.id not in tonight.cast:
        return campaign
    return campaign.with_tonight(tonight._replace(players=(*tonight.players, character.player)))


@checked
def remove_character(campaign: Campaign, id: int) -> Campaign:
    """Earned points go back for whatever could still be refunded. The rest stay spent."""
    campaign = _leaving(campaign, campaign.character(id))
    for each in reversed(campaign.character(id).purchases):
        if not why_not_refund(campaign, id, each.ware, each.name):
            campaign = refund(campaign, id, each.ware, each.name)
    return campaign._replace(characters=without(campaign.characters, id))


@checked
def describe(campaign: Campaign, id: int, name: str, description: str) -> Campaign:
    name, description = a_name(name, tr("Type a name for the character first.")), one_line(description)
    return campaign.with_character(campaign.character(id)._replace(name=name, description=description))


@checked
def portray(campaign: Campaign, id: int, portrait: str) -> Campaign:
    """One emoji, or none."""
    if not is_portrait(portrait):
        raise Refused(tr("A portrait is one emoji, a drawing or a photo."))
    return campaign.with_character(campaign.character(id)._replace(portrait=portrait))


@checked
def hand_over(campaign: Campaign, id: int, player: int) -> Campaign:
    character = campaign.character(id)
    if not character.is_main:
        raise Refused(tr("{name} was built without points, and stays with the Referee.", name=character.name))
    if player != character.player:
        campaign = _leaving(campaign, character)
    return campaign.with_character(character._replace(player=campaign.player(player).id))


@checked
def rest(campaign: Campaign, id: int, resting: bool, story: int = NOBODY) -> Campaign:
    """Leave the table, or come to it. One of the Referee's own joins this story, or else tonight's."""
    character = campaign.character(id)
    if resting:
        campaign = _leaving(campaign, character)
    elif character.story and (story or (campaign.tonight and campaign.tonight.story)):
        character = character._replace(story=campaign.story(story or campaign.need_tonight().story).id)
    return campaign.with_character(character._replace(resting=resting))


@checked
def has_played(campaign: Campaign, id: int) -> bool:
    return campaign.character(id).is_main and last_played(campaign, id) >= 0


@checked
def favour(campaign: Campaign, id: int, attribute: Attribute) -> Campaign:
    """Move the extra Attribute dot that every character starts with."""
    character = campaign.character(id)
    if has_played(campaign, id):
        raise Refused(
            tr("{name} has already played, so the extra dot stays where it is.", name=character.name)
        )
    return campaign.with_character(character._replace(base=favouring(attribute)))


@checked
def adjust(campaign: Campaign, id: int, attribute: Attribute | None, by: int) -> Campaign:
    """Change an Attribute, or else the Threshold, of one of the Referee's own characters."""
    character = campaign.character(id)
    if character.is_main:
        raise Refused(tr("A Main Character grows only with Player Points."))

    def moved(value: int) -> int:
        return max(1, min(MAX_BASE, value + by))

    if attribute is None:
        return campaign.with_character(character._replace(base_threshold=moved(character.base_threshold)))
    pairs = zip(Attribute, character.base, strict=True)
    base = tuple([moved(dots) if each is attribute else dots for each, dots in pairs])
    return campaign.with_character(character._replace(base=base))


@checked
def surprise(campaign: Campaign, id: int, seed: int, keep: Iterable[Purchase] = ()) -> Campaign:
    """Spend the starting points afresh, but for the traits in `keep`. What was typed or chosen is kept."""
    character, chance = campaign.character(id), Chance(seed)
    if has_played(campaign, id):
        raise Refused(
            tr("{name} has already played. Make a new character for a surprise.", name=character.name)
        )
    kept = {(each.ware, each.name) for each in keep}
    for each in reversed(character.purchases):
        if (
            each.ware in TRAITS
            and (each.ware, each.name) not in kept
            and not why_not_refund(campaign, id, each.ware, each.name)
        ):
            campaign = refund(campaign, id, each.ware, each.name)

    callings, name, description = suggestions.CALLINGS, character.name, character.description
    calling = chance.pick([each for each in callings if not description.startswith(each.who)])
    given = [each.portrait for each in callings if description.startswith(each.who)]
    if character.portrait in ("", *given):
        campaign = portray(campaign, id, calling.portrait)
    taken = {each.name for each in campaign.characters}
    if name == UNNAMED or name in suggestions.NAMES:
        name = chance.pick([each for each in suggestions.NAMES if each not in taken] or suggestions.NAMES)
    if not description or description.endswith(suggestions.QUIRKS):
        description = f"{calling.who} {chance.pick(suggestions.QUIRKS)}"
    campaign = describe(campaign, id, name, description)
    if character.is_main:  # The Referee sets their own characters' numbers by hand.
        campaign = favour(campaign, id, calling.favourite)

    wares = [(Ware.STUDY, calling.study), (Ware.ITEM, calling.item)]
    wares += [chance.pick(wares), (Ware.STUDY, chance.pick(callings).study)]
    for ware, trait in wares:
        if campaign.character(id).starting_points >= PRICES[ware]:
            campaign = buy(campaign, id, ware, trait)
    return campaign
