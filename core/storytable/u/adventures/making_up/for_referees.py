"""A made-up story for a human Referee: as a whole evening, or to fill the gaps in a story of their own."""

from collections.abc import Sequence
from typing import Any

from storytable.chance import Chance
from storytable.language import language_mark, tr
from storytable.u.adventures.adventure import PARTY
from storytable.u.adventures.making_up.dealing import Deal, deal_in, hand_of
from storytable.u.adventures.making_up.pieces import index, said_by
from storytable.u.adventures.making_up.writing import RIGHT, WRONG, deal_of, made_up_story, make_up
from storytable.u.adventures.play import evenings
from storytable.u.adventures.play.run import Run
from storytable.u.campaign.building import add_character, adopt, surprise
from storytable.u.campaign.play import begin_evening
from storytable.u.campaign.setup import add_player, add_story, new_campaign
from storytable.u.campaign.state import Campaign
from storytable.u.campaign.story import UNTITLED, Story
from storytable.u.limits import MAX_PARTS, Refused, checked

STEPS = (("beginning", "complication"), ("motives",), ("facts",), ("ending",))
_LISTS = ("motives", "facts")


def _dealt(deal: Deal) -> Story:
    picture = " ".join(said_by("picture", hand_of(*deal).premise.setting_text))
    return made_up_story(*deal)._replace(picture=picture, deal=deal.code)


@checked
def dealt_evening(deal: Deal, referee: str, players: Sequence[str], luck: int, now: int = 0) -> Campaign:
    """A new campaign, in which each player has a hero and the story's first scene is on the table."""
    if not 1 <= len(players) <= PARTY:
        raise Refused(tr("A made-up story has heroes for 1 to {most} players.", most=PARTY))
    adventure = make_up(*deal)
    campaign = new_campaign(evenings.title_of(adventure), [referee], adventure.setting.x_name)
    for name, hero in zip(players, Chance(luck).shuffled(adventure.heroes), strict=False):
        campaign = add_player(campaign, name)
        if language_mark(adventure.language):  # Players get a sheet that they can read.
            campaign = add_character(campaign, campaign.last_id)
            campaign = surprise(campaign, campaign.last_id, luck + campaign.last_id)
        else:
            campaign = adopt(campaign, hero.character, campaign.last_id)
    campaign = add_story(campaign, _dealt(deal)._replace(referee=campaign.players[0].id))
    return evenings.follow(begin_evening(campaign, campaign.last_id, now), adventure, luck)


def scene_after(run: Run) -> str:
    """Where a made-up story goes on if this trouble is skipped. Empty if it cannot do without it."""
    adventure = run.adventure
    check = adventure.scene(run.state.scene).check
    if run.ending or not check or not deal_of(adventure):
        return ""
    ways = [each for each in adventure.scene(check.success).targets if each not in run.state.seen]
    ends = any(each in (RIGHT, WRONG) or adventure.scene(each).endings for each in ways)
    return ways[0] if ways and not ends else ""


def _typed(story: Story, dealt: Story, part: str) -> Any:
    """What the Referee wrote, or has changed."""
    held, given = getattr(story, part), getattr(dealt, part)
    if part in _LISTS:
        return tuple([each for each in held if any(each) and each not in given])
    return "" if held == given else held


def _is_dealt(story: Story, dealt: Story, part: str) -> bool:
    held, given = getattr(story, part), getattr(dealt, part)
    return any(each in given for each in held) if part in _LISTS else bool(held) and held == given


@checked
def surprise_story(story: Story, fresh: Deal, step: int | None = None) -> Story:
    """Fill one of the four steps, counted from 0, or all of them. What was typed stays.

    Steps are filled from the story's own deal, so that they fit. Once there is nothing to add from that,
    `fresh` takes its place, in every step that it had filled.
    """
    if step is not None and not 0 <= step < len(STEPS):
        raise Refused("A story has four steps.")
    deal = deal_in(story.deal)
    old = _dealt(deal) if deal and deal.genre in index() else Story("")
    asked = [part for at, parts in enumerate(STEPS) if step in (at, None) for part in parts]
    asked = [part for part in asked if part in _LISTS or not _typed(story, old, part)]
    if not asked:
        raise Refused(tr("You have written this step yourself. Empty a box to have it filled for you."))
    filled = [part for parts in STEPS for part in parts if _is_dealt(story, old, part)]
    new = old if filled and not set(asked) <= set(filled) else _dealt(fresh)
    parts: dict[str, Any] = {}
    for part in asked + filled if new is not old else set(asked) - set(filled):
        given = getattr(new, part)
        parts[part] = (*_typed(story, old, part), *given)[:MAX_PARTS] if part in _LISTS else given
    title = new.title if story.title in (UNTITLED, old.title) else story.title
    picture = _typed(story, old, "picture") or new.picture
    return story._replace(**parts, title=title, picture=picture, deal=new.deal)
