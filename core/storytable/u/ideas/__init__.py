"""Ideas for a Referee, to suit any genre. None comes back until all of its kind have been met."""

import json
import pkgutil
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from storytable.chance import Chance
from storytable.u.campaign.journal import PHRASES, Deed, Line, Phrase
from storytable.u.campaign.play import Check, record
from storytable.u.campaign.state import Campaign
from storytable.u.limits import checked, paragraphs
from storytable.u.rules.checks import Outcome, Throw, best, roll

MISHAPS_OFFERED = 3

_ANSWERS = {Outcome.FAILURE: Phrase.NO, Outcome.SUCCESS: Phrase.YES, Outcome.CRITICAL: Phrase.YES_AND}


class IdeaKind(StrEnum):
    STRANGER = "stranger"
    PLACE = "place"
    TWIST = "twist"


class Idea(NamedTuple):
    """`text` is for everyone, and `secret` for the Referee. `picture` is emoji, perhaps after a backdrop."""

    text: str
    picture: str = ""
    secret: str = ""
    throws: tuple[Throw, ...] = ()


@cache
def piles() -> dict[str, list[Idea]]:
    """One for each kind, and one of mishaps for each Attribute. They are in English."""
    written = json.loads(pkgutil.get_data(__name__, "ideas.json") or b"")
    return {name: [Idea(**each) for each in pile] for name, pile in written.items()}


def _drawn(campaign: Campaign, name: str, count: int) -> tuple[Campaign, list[Idea]]:
    """A campaign shuffles each pile once, and its evenings count what they have taken."""
    tonight, pile = campaign.need_tonight(), Chance(campaign.evenings[0].began).shuffled(piles()[name])
    taken = sum([number for each in campaign.evenings for kind, number in each.ideas if kind == name])
    counts = dict(tonight.ideas)
    counts[name] = counts.get(name, 0) + count
    ideas = [pile[(taken + at) % len(pile)] for at in range(count)]
    return campaign.with_tonight(tonight._replace(ideas=tuple(counts.items()))), ideas


@checked
def draw(campaign: Campaign, kind: IdeaKind) -> tuple[Campaign, Idea]:
    campaign, (idea,) = _drawn(campaign, kind.value, 1)
    return campaign, idea


@checked
def mishaps(campaign: Campaign, check: Check) -> tuple[Campaign, tuple[Idea, ...]]:
    """What could go wrong, now that this check has failed."""
    name = campaign.character(check.character).name
    campaign, ideas = _drawn(campaign, check.attribute.value, MISHAPS_OFFERED)
    return campaign, tuple([Idea(each.text.replace("{name}", name)) for each in ideas])


@checked
def yes_or_no(chances: int, seed: int) -> Idea:
    """A check that nobody makes: a success is yes."""
    throws = roll(chances, seed)
    return Idea(PHRASES[_ANSWERS[best(throws)]], throws=throws)


@checked
def write_down(campaign: Campaign, idea: Idea) -> Campaign:
    """Players can read the journal, so the secret is left out. A half-typed note stays as it is."""
    if idea.throws:
        return record(campaign, Line(Deed.NOTE, 0, phrase=_ANSWERS[best(idea.throws)]))
    return record(campaign, Line(Deed.NOTE, 0, paragraphs(idea.text), phrase=Phrase.IDEA))
