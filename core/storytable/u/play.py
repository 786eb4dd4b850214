"""An evening at the table: checks, Wounds and notes."""

from collections.abc import Sequence
from typing import NamedTuple

from storytable.u.campaign import Campaign, Evening
from storytable.u.character import NOBODY, Attribute, Character, Ware
from storytable.u.checks import Throw, outcome
from storytable.u.journal import Deed, Line
from storytable.u.limits import MAX_LINES, MAX_WOUNDS, Refused, one_line, paragraphs
from storytable.words import counted, listed

CAUSES = {1: "hand to hand", 2: "a weapon driven by strength", 3: "a ranged weapon or heavy trauma"}


class Check(NamedTuple):
    """Who rolls, on which Attribute, and the names of the Study and the Item that help."""

    character: int
    attribute: Attribute
    study: str = ""
    item: str = ""


def why_not_begin(campaign: Campaign, story: int) -> str:
    """Empty if an evening of this story can begin."""
    chosen = campaign.story(story)
    if campaign.tonight:
        return f"Evening {len(campaign.evenings)} is still being played. End it first."
    if campaign.has_ended(story):
        return f"“{chosen.title}” has ended. Start a new story."
    if len(campaign.players) < 2:
        return "A story needs two players or more: a Referee, and someone with a character."
    if chosen.referee == NOBODY:
        return "Choose the story’s Referee first."
    if not any(character.is_main for character in campaign.cast(chosen.referee)):
        return "Someone besides the Referee needs a character at the table."
    return ""


def begin_evening(campaign: Campaign, story: int, now: int = 0) -> Campaign:
    if why := why_not_begin(campaign, story):
        raise Refused(why)
    chosen = campaign.story(story)
    cast = tuple([character.id for character in campaign.cast(chosen.referee)])
    evenings = (*campaign.evenings, Evening(story, chosen.title, chosen.referee, cast, now))
    return recount_wounds(_record(campaign._replace(evenings=evenings), Line(Deed.BEGIN, 0, chosen.title)))


def dots_for(campaign: Campaign, check: Check) -> list[tuple[str, int]]:
    """What adds up to a check's chances: the Attribute, then each helper."""
    character = campaign.character(check.character)
    if check.study and check.item and not campaign.options.both_help:
        raise Refused("One Study or one Item can help a check, not both.")
    parts = [(campaign.attribute_name(check.attribute), character.dots(check.attribute))]
    for ware, name in (Ware.STUDY, check.study), (Ware.ITEM, check.item):
        if name:
            if not (dots := character.bought(ware, name)):
                raise Refused(f"{character.name} has no {ware.title()} called {name}.")
            parts.append((name, dots))
    return parts


def chances(campaign: Campaign, check: Check) -> int:
    return sum([dots for _, dots in dots_for(campaign, check)])


def why_not_roll(character: Character) -> str:
    return f"{character.name} is out of the story, and cannot roll unless healed." if character.out else ""


def record_roll(campaign: Campaign, check: Check, throws: Sequence[Throw], real: bool = False) -> Campaign:
    character, needed = campaign.character(check.character), chances(campaign, check)
    if why := why_not_roll(character):
        raise Refused(why)
    if len([outcome(throw) for throw in throws]) != needed:
        raise Refused(f"This check has {counted(needed, 'chance')}, not {len(throws)}.")
    attribute, *helpers = [name for name, _ in dots_for(campaign, check)]
    text = f"{attribute} with {listed(helpers)}" if helpers else attribute
    faces = "".join([str(face) for throw in throws for face in throw])
    return _record(campaign, Line(Deed.ROLL, 0, text, character.id, character.name, faces, real))


def wound(campaign: Campaign, id: int, amount: int, cause: str = "") -> Campaign:
    character = campaign.character(id)
    hurt = character._replace(wounds=character.wounds + _checked(amount))
    line = Line(Deed.WOUND, 0, one_line(cause, "The cause"), id, hurt.name, amount=amount, out=hurt.out)
    return _record(campaign.with_character(hurt), line)


def heal(campaign: Campaign, id: int, amount: int, cause: str = "") -> Campaign:
    character = campaign.character(id)
    if not (amount := min(_checked(amount), character.wounds)):
        raise Refused(f"{character.name} has no Wounds to heal.")
    line = Line(Deed.HEAL, 0, one_line(cause, "The cause"), id, character.name, amount=amount)
    return _record(campaign.with_character(character._replace(wounds=character.wounds - amount)), line)


def _checked(amount: int) -> int:
    if not 1 <= amount <= MAX_WOUNDS:
        raise Refused(f"Choose from 1 to {MAX_WOUNDS} Wounds.")
    return amount


def add_note(campaign: Campaign, text: str) -> Campaign:
    if not (text := paragraphs(text, "The note")):
        raise Refused("Type the note first.")
    return _record(campaign._replace(draft=""), Line(Deed.NOTE, 0, text))


def _record(campaign: Campaign, line: Line) -> Campaign:
    campaign.need_tonight()
    # The last line is kept for the rewards, so that a full journal can still end its evening.
    if len(campaign.journal) >= MAX_LINES - 1:
        raise Refused(f"The journal is full at {MAX_LINES:,} lines. Take the characters to a new campaign.")
    return campaign.with_line(line._replace(evening=len(campaign.evenings)))


def recount_wounds(campaign: Campaign) -> Campaign:
    """Give everyone the Wounds that the latest evening's story has left them: none, in a new story."""
    evenings, journal = campaign.evenings, list(campaign.journal)
    numbers = {number for number, each in enumerate(evenings, 1) if each.story == evenings[-1].story}
    thresholds = {character.id: character.threshold for character in campaign.characters}
    wounds = dict.fromkeys(thresholds, 0)
    for place, line in enumerate(campaign.journal):
        if line.amount and line.evening in numbers and not line.struck and line.character in wounds:
            change = line.amount if line.deed is Deed.WOUND else -line.amount
            wounds[line.character] = total = max(0, wounds[line.character] + change)
            if change > 0 and campaign.tonight and line.evening == len(evenings):
                journal[place] = line._replace(out=total > thresholds[line.character])
    characters = [character._replace(wounds=wounds[character.id]) for character in campaign.characters]
    return campaign._replace(characters=tuple(characters), journal=tuple(journal))
