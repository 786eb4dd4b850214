"""Player Points for an adventure, by the printed rules, and the campaign that they go to."""

from collections.abc import Iterable, Sequence

from storytable import arguments
from storytable.u.adventures.play.playing import need_run
from storytable.u.adventures.play.run import Run
from storytable.u.campaign.building import adopt
from storytable.u.campaign.journal import Deed, Line
from storytable.u.campaign.ledger import Reason
from storytable.u.campaign.rewards import Award, with_awards
from storytable.u.campaign.setup import add_player
from storytable.u.campaign.state import Campaign, Evening
from storytable.u.limits import MAX_NAME, MAX_TEXT, Refused, same_name
from storytable.u.rules.character import NOBODY
from storytable.words import shortened, tidy

_LAST_MOMENT = 2**45


def points(run: Run, heroes: Iterable[int]) -> dict[Reason, int]:
    """What one player has earned with these heroes, by reason. However many they ran, they are paid once.

    The bonus is the Referee's to give, so it comes only from the author's @bonus lines.
    """
    party = range(len(need_run(run).heroes))
    played = list(heroes) if isinstance(heroes, Iterable) else []
    if not played or not all(type(at) is int and at in party for at in played):
        raise Refused("Name the player’s heroes by their places in the party, counting from 0.")
    if not run.over:
        raise Refused("Player Points are paid when the adventure ends.")
    earned = {
        Reason.TOOK_PART: 1,
        Reason.REACHED_END: int(any(at in run.standing for at in played)),
        Reason.BONUS: max([run.state.bonuses[at] for at in played]),
    }
    return {reason: amount for reason, amount in earned.items() if amount}


def heroes_by_player(campaign: Campaign, run: Run) -> dict[int, list[int]]:
    """Of the heroes who are this campaign's characters."""
    players = {each.id: each.player for each in campaign.characters if each.is_main}
    found: dict[int, list[int]] = {}
    for at, hero in enumerate(run.heroes):
        if hero.character.id in players:
            found.setdefault(players[hero.character.id], []).append(at)
    return found


def is_paid(campaign: Campaign, run: Run, began: int) -> bool:
    return any((each.title, each.began) == (_title(run), began) for each in campaign.evenings)


def _title(run: Run) -> str:
    return shortened(run.adventure.title, MAX_NAME)


def pay(campaign: Campaign, run: Run, began: int = 0) -> Campaign:
    """Enter a finished run in the campaign of its heroes, as an evening that has been paid.

    `began` tells one run from another, so that none is paid twice.
    """
    arguments.instance(campaign, Campaign, "The campaign")
    began = arguments.whole_number(began, "The time", 0, _LAST_MOMENT)
    played = heroes_by_player(campaign, need_run(run))
    if not played:
        raise Refused(f"None of these heroes is in “{campaign.name}”.")
    if is_paid(campaign, run, began):
        raise Refused("This adventure has already been paid.")
    if campaign.tonight:
        raise Refused(f"An evening of “{campaign.name}” is still being played. End it first.")
    number, title = len(campaign.evenings) + 1, _title(run)
    cast = tuple([run.heroes[at].character.id for heroes in played.values() for at in heroes])
    # The app is no player and the adventure is none of the campaign's stories, so each gets an unused id.
    evening = Evening(campaign.last_id + 1, title, campaign.last_id + 2, cast, began, paid=True, finale=True)
    campaign = campaign._replace(evenings=(*campaign.evenings, evening), last_id=evening.referee)
    due = [
        Award(campaign.player(player), tuple(points(run, heroes).items()))
        for player, heroes in played.items()
    ]
    ending = shortened(f"Storytable was the Referee. The ending: {run.ending}.", MAX_TEXT)
    campaign = campaign.with_line(Line(Deed.BEGIN, number, title)).with_line(Line(Deed.NOTE, number, ending))
    return with_awards(campaign, due, finale=True)


def keep_heroes(campaign: Campaign, run: Run, players: Sequence[str]) -> tuple[Campaign, Run]:
    """Make a run's heroes characters of a campaign. `players` names each one's player, or is empty for it."""
    arguments.instance(campaign, Campaign, "The campaign")
    names = [tidy(arguments.text(each, "A player")) for each in arguments.several(players, "The players")]
    heroes = [hero._replace(character=hero.character._replace(id=NOBODY)) for hero in need_run(run).heroes]
    if not any(names[: len(heroes)]):
        raise Refused("Type the name of a player first.")
    for at, name in enumerate(names[: len(heroes)]):
        if name:
            if not any(same_name(player.name, name) for player in campaign.players):
                campaign = add_player(campaign, name)
            player = next(each.id for each in campaign.players if same_name(each.name, name))
            campaign = adopt(campaign, heroes[at].character, player)
            kept = heroes[at].character._replace(id=campaign.last_id, player=player)
            heroes[at] = heroes[at]._replace(character=kept)
    return campaign, run._replace(heroes=tuple(heroes))
