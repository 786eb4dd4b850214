"""An evening at the table: checks, Wounds and notes."""

from collections.abc import Sequence
from typing import NamedTuple

from storytable.documents import to_json
from storytable.u.campaign.journal import Deed, Line
from storytable.u.campaign.state import Campaign, Evening
from storytable.u.limits import (
    LAST_MOMENT,
    MAX_JOURNAL_BYTES,
    MAX_LINES,
    MAX_PURPOSE,
    MAX_WOUNDS,
    Refused,
    checked,
    one_line,
    paragraphs,
)
from storytable.u.rules.character import NOBODY, Attribute, Character, Ware
from storytable.u.rules.checks import Outcome, Throw, outcome
from storytable.words import counted, listed

CAUSES = {1: "hand to hand", 2: "a weapon driven by strength", 3: "a ranged weapon or heavy trauma"}
_WEIGHED_EVERY = 50  # lines
_BYTES_A_LINE = 100  # besides its words and dice


class Check(NamedTuple):
    """Who rolls, on which Attribute, and the names of the Study and the Item that help."""

    character: int
    attribute: Attribute
    study: str = ""
    item: str = ""


@checked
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
    if not any(character.is_main for character in campaign.cast(chosen.referee, story)):
        return "Someone besides the Referee needs a character at the table."
    return ""


@checked
def begin_evening(campaign: Campaign, story: int, now: int = 0) -> Campaign:
    if why := why_not_begin(campaign, story):
        raise Refused(why)
    if not 0 <= now <= LAST_MOMENT:
        raise Refused("The time is a count of milliseconds since 1970.")
    # A script holds a whole adventure, and that of an ended story can never be needed again.
    stories = [
        each._replace(script=None) if each.script and campaign.has_ended(each.id) else each
        for each in campaign.stories
    ]
    campaign, chosen = campaign._replace(stories=tuple(stories)), campaign.story(story)
    cast = tuple([character.id for character in campaign.cast(chosen.referee, story)])
    evenings = (*campaign.evenings, Evening(story, chosen.title, chosen.referee, cast, now))
    return recount_wounds(_record(campaign._replace(evenings=evenings), Line(Deed.BEGIN, 0, chosen.title)))


@checked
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


@checked
def chances(campaign: Campaign, check: Check) -> int:
    return sum([dots for _, dots in dots_for(campaign, check)])


@checked
def why_not_roll(character: Character) -> str:
    return f"{character.name} is out of the story, and cannot roll unless healed." if character.out else ""


@checked
def record_roll(
    campaign: Campaign,
    check: Check,
    throws: Sequence[Throw],
    real: bool = False,
    purpose: str = "",
    ruled: Outcome | None = None,
) -> Campaign:
    """`purpose` follows "tries to". An outcome that is `ruled` stands whatever the dice, and needs none."""
    character, needed = campaign.character(check.character), chances(campaign, check)
    if why := why_not_roll(character):
        raise Refused(why)
    if len([outcome(throw) for throw in throws]) != needed and (throws or not ruled):
        raise Refused(f"This check has {counted(needed, 'chance')}, not {len(throws)}.")
    attribute, *helpers = [name for name, _ in dots_for(campaign, check)]
    text = f"{attribute} with {listed(helpers)}" if helpers else attribute
    faces = "".join([str(face) for throw in throws for face in throw])
    line = Line(Deed.ROLL, 0, text, character.id, character.name, faces, real)
    purpose = one_line(purpose, "What the check is for", MAX_PURPOSE).rstrip(". ")
    return _record(campaign, line._replace(purpose=purpose, ruled=ruled))


@checked
def wound(campaign: Campaign, id: int, amount: int, cause: str = "") -> Campaign:
    character = campaign.character(id)
    hurt = character._replace(wounds=character.wounds + _checked(amount))
    line = Line(Deed.WOUND, 0, one_line(cause, "The cause"), id, hurt.name, amount=amount, out=hurt.out)
    return _record(campaign.with_character(hurt), line)


@checked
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


@checked
def add_note(campaign: Campaign, text: str) -> Campaign:
    if not (text := paragraphs(text, "The note")):
        raise Refused("Type the note first.")
    return _record(campaign._replace(draft=""), Line(Deed.NOTE, 0, text))


def _record(campaign: Campaign, line: Line) -> Campaign:
    campaign.need_tonight()
    # The last line is kept for the rewards, so that a full journal can still end its evening.
    if len(campaign.journal) >= MAX_LINES - 1:
        raise Refused(f"The journal is full at {MAX_LINES:,} lines. Take the characters to a new campaign.")
    # Two lines in a row are weighed, since the rewards' line is not, and could step over one.
    if len(campaign.journal) % _WEIGHED_EVERY < 2 and _weight(campaign.journal) > MAX_JOURNAL_BYTES:
        most = MAX_JOURNAL_BYTES // 2**20
        raise Refused(f"The journal is full at {most} MB. Take the characters to a new campaign.")
    return campaign.with_line(line._replace(evening=len(campaign.evenings)))


def _weight(journal: tuple[Line, ...]) -> int:
    words = "".join([line.text + line.who + line.faces + line.purpose for line in journal])
    return len(to_json(words).encode()) + _BYTES_A_LINE * len(journal)


def _threshold_at(character: Character, place: int) -> int:
    later = [each for each in character.purchases if each.ware is Ware.THRESHOLD and each.at > place]
    return character.threshold - len(later)


def recount_story(campaign: Campaign, story: int) -> tuple[Campaign, dict[int, int]]:
    """Make a story's lines say truly who went out. Also gives the Wounds that it has left, by character."""
    numbers = {number for number, each in enumerate(campaign.evenings, 1) if each.story == story}
    characters, journal = {each.id: each for each in campaign.characters}, list(campaign.journal)
    wounds = dict.fromkeys(characters, 0)
    for place, line in enumerate(campaign.journal):
        if line.amount and line.evening in numbers and not line.struck and line.character in wounds:
            change = line.amount if line.deed is Deed.WOUND else -line.amount
            wounds[line.character] = total = max(0, wounds[line.character] + change)
            out = change > 0 and total > _threshold_at(characters[line.character], place)
            if out != line.out:
                journal[place] = line._replace(out=out)
    return campaign._replace(journal=tuple(journal)), wounds


def recount_wounds(campaign: Campaign) -> Campaign:
    """Give everyone the Wounds that the latest evening's story has left them: none, if it is new or over."""
    wounds: dict[int, int] = {}
    if campaign.evenings and not campaign.evenings[-1].finale:
        campaign, wounds = recount_story(campaign, campaign.evenings[-1].story)
    characters = [each._replace(wounds=wounds.get(each.id, 0)) for each in campaign.characters]
    return campaign._replace(characters=tuple(characters))
