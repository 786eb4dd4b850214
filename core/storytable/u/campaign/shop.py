"""Spending points, and getting them back."""

from collections.abc import Callable

from storytable.language import tr, trn
from storytable.u.campaign.journal import Deed
from storytable.u.campaign.ledger import Bought, ware_words
from storytable.u.campaign.state import Campaign, without
from storytable.u.limits import MAX_PURCHASES, Refused, a_name, check_room, checked, same_name
from storytable.u.rules.character import NOBODY, PRICES, TRAITS, Attribute, Character, Purchase, Ware

_IF_NAMELESS = {
    Ware.STUDY: tr("Type a name for the Study first."),
    Ware.ITEM: tr("Type a name for the Item first."),
    Ware.ABILITY: tr("Type a name for the Ability first."),
}


@checked
def ware_name(campaign: Campaign, ware: Ware, name: str) -> str:
    return ware_words(ware, name, campaign.x_name)


@checked
def buy(campaign: Campaign, id: int, ware: Ware, name: str = "") -> Campaign:
    """One more dot. Starting points are spent first, where they may be."""
    character = campaign.character(id)
    purchase = _quote(campaign, character, ware, name)
    if purchase.earned:
        bought = Bought(
            ware, purchase.name, character.name, campaign.x_name if ware is Ware.ATTRIBUTE else ""
        )
        campaign = campaign.with_points(character.player, -purchase.earned, bought=bought)
        purchase = purchase._replace(entry=campaign.last_id)
    return campaign.with_character(character._replace(purchases=(*character.purchases, purchase)))


@checked
def why_not_buy(campaign: Campaign, id: int, ware: Ware, name: str = "") -> str:
    """Empty if it can be bought."""
    return _complaint(lambda: _quote(campaign, campaign.character(id), ware, name))


@checked
def can_spend(campaign: Campaign, player: int) -> bool:
    """Whether a player has earned points to spend, and a character who can afford something."""
    wares = [(Ware.THRESHOLD, ""), (Ware.STUDY, "anything")]
    wares += [(Ware.ABILITY, ability.name) for ability in campaign.abilities]
    return bool(campaign.balance(player) and campaign.options.spend_earned) and any(
        not why_not_buy(campaign, character.id, *ware)
        for character in campaign.characters_of(player)
        for ware in wares
    )


def _quote(campaign: Campaign, character: Character, ware: Ware, name: str) -> Purchase:
    check_room(
        character.purchases,
        MAX_PURCHASES,
        tr("A character holds at most {most} bought dots.", most=MAX_PURCHASES),
    )
    name, price, effect = _listing(campaign, character, ware, name)
    purchase = Purchase(ware, name, at=len(campaign.journal), effect=effect)
    if not character.is_main:
        if ware not in TRAITS:
            raise Refused(tr("The Referee sets the Attributes and Threshold of their own characters freely."))
        return purchase
    starting = min(price, character.starting_points) if ware in TRAITS else 0
    if price > starting:
        _check_earned(campaign, character, ware, price, starting)
    return purchase._replace(starting=starting, earned=price - starting)


def _listing(campaign: Campaign, character: Character, ware: Ware, name: str) -> tuple[str, int, str]:
    if ware is Ware.THRESHOLD:
        return "", PRICES[ware], ""
    if ware is Ware.ATTRIBUTE:
        if name not in list(Attribute):
            raise Refused("The Attributes are action, thought and x.")
        return str(name), PRICES[ware], ""
    name = a_name(name, _IF_NAMELESS[ware])
    if ware is not Ware.ABILITY:
        known = [trait.name for trait in character.traits(ware) if same_name(trait.name, name)]
        return (known or [name])[0], PRICES[ware], ""
    if not campaign.options.abilities:
        raise Refused(tr("Abilities are turned off in this campaign."))
    for ability in campaign.abilities:
        if same_name(ability.name, name):
            return ability
    raise Refused(tr("{name} is not on this campaign’s list of Abilities.", name=name))


def _check_earned(campaign: Campaign, character: Character, ware: Ware, price: int, starting: int) -> None:
    player, balance = campaign.player(character.player), campaign.balance(character.player)
    allowed = campaign.options.spend_earned
    if allowed and starting + balance >= price:
        return
    if ware in TRAITS:
        left = trn(
            "{name} has {n} starting point left.",
            "{name} has {n} starting points left.",
            starting,
            name=character.name,
        )
        left = left if starting else tr("{name} has no starting points left.", name=character.name)
        why = trn("That costs {n} point.", "That costs {n} points.", price) + " " + left
        if not balance:
            raise Refused(why)
        earned = trn(
            "{name} has only {n} earned point to add.",
            "{name} has only {n} earned points to add.",
            balance,
            name=player.name,
        )
    else:
        if ware is Ware.ATTRIBUTE:
            why = tr("An Attribute dot costs {price} earned points.", price=price)
        else:
            why = tr("One more Wound Threshold costs {price} earned points.", price=price)
        earned = tr(
            "{name} has {balance}, so needs {rest} more.",
            name=player.name,
            balance=balance,
            rest=price - balance,
        )
        if character.starting_points:
            earned += " " + tr("Starting points cannot buy it.")
    raise Refused(
        why + " " + (earned if allowed else tr("The Referee has turned off spending earned points."))
    )


@checked
def refund(campaign: Campaign, id: int, ware: Ware, name: str = "") -> Campaign:
    """Take back the latest such dot. Each part of its price returns to where it came from."""
    character = campaign.character(id)
    place = _refundable(campaign, character, ware, name)
    purchases = character.purchases
    campaign = campaign._replace(ledger=without(campaign.ledger, purchases[place].entry))
    return campaign.with_character(character._replace(purchases=purchases[:place] + purchases[place + 1 :]))


@checked
def why_not_refund(campaign: Campaign, id: int, ware: Ware, name: str = "") -> str:
    return _complaint(lambda: _refundable(campaign, campaign.character(id), ware, name))


def _refundable(campaign: Campaign, character: Character, ware: Ware, name: str) -> int:
    places = [place for place, each in enumerate(character.purchases) if each[:2] == (ware, name)]
    if not places:
        raise Refused(tr("{name} has bought no such dot.", name=character.name))
    purchase = character.purchases[places[-1]]
    if character.is_main and last_played(campaign, character.id, purchase.at) >= 0:
        raise Refused(
            tr("{name} has played since that dot was bought, so it cannot be refunded.", name=character.name)
        )
    if purchase.earned and (
        purchase.entry == NOBODY or not any(entry.id == purchase.entry for entry in reversed(campaign.ledger))
    ):
        raise Refused(
            tr("That dot is shared with a copy, or was paid for elsewhere, so there is nobody to refund.")
        )
    return places[-1]


def last_played(campaign: Campaign, id: int, since: int = 0) -> int:
    """Where in the journal a character last had a part; -1 if not `since`."""
    journal = campaign.journal
    for place in range(len(journal) - 1, since - 1, -1):
        line = journal[place]
        if line.struck:
            continue
        # A dot can open a choice, or keep its character in the story to the end, without any roll.
        for_all = line.deed in (Deed.BEGIN, Deed.CHOOSE) or line.finale
        if line.character == id or (for_all and id in campaign.evenings[line.evening - 1].cast):
            return place
    return -1


def _complaint(attempt: Callable[[], object]) -> str:
    try:
        attempt()
    except Refused as refusal:
        return str(refusal)
    return ""
