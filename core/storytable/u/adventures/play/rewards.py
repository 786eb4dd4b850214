"""Player Points for an adventure that the app refereed, and the campaign that they go to."""

from collections.abc import Iterable, Sequence

from storytable.language import tr
from storytable.u.adventures.making_up.writing import deal_of
from storytable.u.adventures.play.evenings import current, title_of
from storytable.u.adventures.play.run import Page, Run
from storytable.u.campaign import rewards
from storytable.u.campaign.building import adopt
from storytable.u.campaign.journal import Deed, Line, Phrase
from storytable.u.campaign.play import record, with_evening, wound
from storytable.u.campaign.setup import add_player
from storytable.u.campaign.state import Campaign, Evening, Verdict
from storytable.u.limits import MAX_TEXT, MAX_WOUNDS, Refused, checked, portrait_from, same_name
from storytable.u.rules.character import NOBODY
from storytable.u.rules.rewards import Reason, earned
from storytable.words import shortened, tidy


def _check_over(run: Run) -> None:
    if not run.over:
        raise Refused(tr("Player Points are paid when the adventure ends."))


@checked
def points(run: Run, heroes: Iterable[int]) -> dict[Reason, int]:
    """What one player has earned with these heroes, by reason. However many they ran, they are paid once.

    The bonus is the Referee's to give, so it comes only from the author's @bonus lines.
    """
    played = set(heroes)
    if not played or not played.issubset(range(len(run.heroes))):
        raise Refused("Name the player’s heroes by their places in the party, counting from 0.")
    _check_over(run)
    return dict(earned(not played.isdisjoint(run.standing), max(map(run.bonus, played))))


def last_page_of(run: Run) -> Run:
    """A finished run with only what keeping its heroes, and paying them, needs. It is far smaller."""
    _check_over(run)
    page = Page(run.scene, run.page.place, run.page.blocks)
    adventure = run.adventure.cut_to(run.scene) if deal_of(run.adventure) else run.adventure
    run = run._replace(adventure=adventure, pages=(page,), before_roll=None, turning_points=())
    return run.changed(clock=0, seen=(), clues=(), answers=())


def players_of(campaign: Campaign, run: Run) -> dict[int, int]:
    """By hero, of those who are this campaign's characters, or were until they were deleted."""
    owners, players = (
        {each.id: each.player for each in campaign.characters},
        {each.id for each in campaign.players},
    )
    found = {
        at: owners.get(sheet.id, sheet.player) for at, (sheet, _, _) in enumerate(run.heroes) if sheet.id
    }
    return {at: player for at, player in found.items() if player in players}


def _paid(campaign: Campaign, run: Run) -> Campaign:
    _check_over(run)
    bonuses: dict[int, int] = {}
    for at, player in players_of(campaign, run).items():
        bonuses[player] = max(bonuses.get(player, 0), run.bonus(at))
    return rewards.pay(campaign, len(campaign.evenings), Verdict(True, bonuses=bonuses))


@checked
def finish(campaign: Campaign) -> Campaign:
    """End an evening that the app has refereed, once its run is over."""
    if campaign.need_tonight().story:
        raise Refused(tr("Tonight’s Referee hands out the Player Points."))
    return _paid(campaign, current(campaign))


def evening_of(campaign: Campaign, run: Run, began: int) -> int:
    """The number of the evening that a run is, or 0."""
    wanted = NOBODY, title_of(run.adventure), began
    found = [
        number
        for number, each in enumerate(campaign.evenings, 1)
        if (each.story, each.title, each.began) == wanted
    ]
    return max(found, default=0)


@checked
def pay(campaign: Campaign, run: Run, began: int = 0) -> Campaign:
    """Enter a run that was played apart from its heroes' campaign, as an evening of it.

    `began` tells one run from another, so that none is paid twice.
    """
    if not (players := players_of(campaign, run)):
        raise Refused(tr("None of these heroes is in “{title}”.", title=campaign.name))
    if number := evening_of(campaign, run, began):
        if campaign.evenings[number - 1].paid:
            raise Refused(tr("This adventure has already been paid."))
        return _paid(campaign, run)
    known = {each.id for each in campaign.characters}
    cast = {sheet.id: sheet.wounds for at in players if (sheet := run.heroes[at].character).id in known}
    took_part = tuple(dict.fromkeys(players.values()))
    evening = Evening(NOBODY, title_of(run.adventure), NOBODY, tuple(cast), began, players=took_part)
    campaign = with_evening(campaign, evening)
    for id, wounds in cast.items():
        campaign = wound(campaign, id, min(wounds, MAX_WOUNDS)) if wounds else campaign
    ending = Line(Deed.NOTE, 0, shortened(tidy(run.ending or ""), MAX_TEXT), phrase=Phrase.ENDING)
    return _paid(record(campaign, ending), run)


@checked
def keep_heroes(campaign: Campaign, run: Run, players: Sequence[str]) -> tuple[Campaign, Run]:
    """Make a run's heroes characters of a campaign. `players` names each one's player, or is empty for it."""
    names = list(map(tidy, players))
    heroes = [
        hero._replace(character=hero.character._replace(id=NOBODY, portrait=portrait_from(hero.emoji)))
        for hero in run.heroes
    ]
    if not any(names[: len(heroes)]):
        raise Refused(tr("Type the name of a player first."))
    for at, name in enumerate(names[: len(heroes)]):
        if name:
            if not any(same_name(player.name, name) for player in campaign.players):
                campaign = add_player(campaign, name)
            player = next(each.id for each in campaign.players if same_name(each.name, name))
            campaign = adopt(campaign, heroes[at].character, player)
            kept = heroes[at].character._replace(id=campaign.last_id, player=player)
            heroes[at] = heroes[at]._replace(character=kept)
    return campaign, run._replace(heroes=tuple(heroes))
