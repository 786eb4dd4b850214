"""An evening at the table: checks, Wounds and notes."""

from collections.abc import Sequence
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from storytable.documents import to_json
from storytable.language import tr
from storytable.u.campaign.journal import PHRASES, USUAL_CAUSES, Deed, Line, Phrase
from storytable.u.campaign.state import Campaign, Evening
from storytable.u.limits import (
    LAST_MOMENT,
    MAX_JOURNAL_BYTES,
    MAX_LINES,
    MAX_PURPOSE,
    MAX_TEXT,
    MAX_WOUNDS,
    Refused,
    checked,
    one_line,
    paragraphs,
)
from storytable.u.rules.character import NOBODY, Attribute, Character, Ware
from storytable.u.rules.checks import Outcome, Throw, check_throws, dots_of

CAUSES = {amount: PHRASES[phrase] for amount, phrase in USUAL_CAUSES.items()}
_WEIGHED_EVERY = 50  # lines
_BYTES_A_LINE = 130  # besides its words and dice


class Check(NamedTuple):
    """Who rolls, on which Attribute, and the names of the Study and the Item that help."""

    character: int
    attribute: Attribute
    study: str = ""
    item: str = ""


@checked
def why_busy(campaign: Campaign) -> str:
    """Empty unless an evening is open."""
    if not campaign.tonight:
        return ""
    return tr("Evening {number} is still being played. End it first.", number=len(campaign.evenings))


@checked
def why_not_begin(campaign: Campaign, story: int) -> str:
    """Empty if an evening of this story can begin."""
    chosen = campaign.story(story)
    if why := why_busy(campaign):
        return why
    if campaign.has_ended(story):
        return tr("“{title}” has ended. Start a new story.", title=chosen.title)
    if len(campaign.players) < 2:
        return tr("A story needs two players or more: a Referee, and someone with a character.")
    if chosen.referee == NOBODY:
        return tr("Choose the story’s Referee first.")
    if not any(character.is_main for character in campaign.cast(chosen.referee, story)):
        return tr("Someone besides the Referee needs a character at the table.")
    return ""


@checked
def begin_evening(campaign: Campaign, story: int, now: int = 0) -> Campaign:
    if why := why_not_begin(campaign, story):
        raise Refused(why)
    chosen = campaign.story(story)
    cast = tuple([character.id for character in campaign.cast(chosen.referee, story)])
    return with_evening(campaign, Evening(story, chosen.title, chosen.referee, cast, now))


def with_evening(campaign: Campaign, evening: Evening) -> Campaign:
    if why := why_busy(campaign):
        raise Refused(why)
    if not 0 <= evening.began <= LAST_MOMENT:
        raise Refused("The time is a count of milliseconds since 1970.")
    owners = [
        each.player for each in map(campaign.character, evening.cast) if each.is_main and not each.is_blank
    ]
    evening = evening._replace(players=tuple(dict.fromkeys([*evening.players, *owners])))
    campaign = _without_old_runs(campaign)._replace(evenings=(*campaign.evenings, evening))
    return recount_wounds(record(campaign, Line(Deed.BEGIN, 0, evening.title)))


def _without_old_runs(campaign: Campaign) -> Campaign:
    """Their lines stay. A run is kept while its story goes on, and for one evening more, for Undo."""
    stories = {each.id for each in campaign.stories} - {
        each.story for each in campaign.evenings if each.finale
    }
    kept = {number for number, each in enumerate(campaign.evenings, 1) if each.story in stories}
    kept |= campaign.same_story(len(campaign.evenings)) if campaign.evenings else set()
    old = {at: line for at, line in enumerate(campaign.journal) if line.step and line.evening not in kept}
    return campaign.with_lines({at: line._replace(step="", adventure="") for at, line in old.items()})


@checked
def dots_for(campaign: Campaign, check: Check) -> list[tuple[str, int]]:
    """What adds up to a check's chances: the Attribute, then each helper."""
    character, helpers = campaign.character(check.character), []
    for ware, name in (Ware.STUDY, check.study), (Ware.ITEM, check.item):
        found = [trait for trait in character.traits(ware) if trait.name == name]
        if name and not found:
            if ware is Ware.STUDY:
                raise Refused(tr("{name} has no Study called {study}.", name=character.name, study=name))
            raise Refused(tr("{name} has no Item called {item}.", name=character.name, item=name))
        helpers += found
    return list(dots_of(character, check.attribute, campaign.x_name, helpers, campaign.options.both_help))


@checked
def chances(campaign: Campaign, check: Check) -> int:
    return sum([dots for _, dots in dots_for(campaign, check)])


@checked
def why_not_roll(character: Character) -> str:
    if not character.out:
        return ""
    return tr("{name} is out of the story, and cannot roll unless healed.", name=character.name)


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
    if throws or not ruled:
        check_throws(throws, needed)
    names = [name for name, _ in dots_for(campaign, check)]
    return with_roll(campaign, character, phrase_for(check.attribute), names, throws, real, purpose, ruled)


def phrase_for(attribute: Attribute) -> Phrase | None:
    """None for X, whose name is the group's own."""
    return None if attribute is Attribute.X else Phrase(attribute.value)


def with_roll(
    campaign: Campaign,
    character: Character,
    attribute: Phrase | None,
    names: Sequence[str],
    throws: Sequence[Throw],
    real: bool,
    purpose: str,
    ruled: Outcome | None,
) -> Campaign:
    """`names` are the Attribute's, then the helpers'."""
    text, helpers = "" if attribute else names[0], tuple(names[1:])
    faces = "".join([str(face) for throw in throws for face in throw])
    line = Line(
        Deed.ROLL, 0, text, character.id, character.name, faces, real, phrase=attribute, helpers=helpers
    )
    purpose = one_line(purpose, MAX_PURPOSE).rstrip(". ")
    return record(campaign, line._replace(purpose=purpose, ruled=ruled))


@checked
def wound(campaign: Campaign, id: int, amount: int, cause: str = "") -> Campaign:
    return _wound(campaign, id, amount, one_line(cause), None)


@checked
def usual_wound(campaign: Campaign, id: int, amount: int) -> Campaign:
    """With the cause that the rules give for this amount, if they give one."""
    return _wound(campaign, id, amount, "", USUAL_CAUSES.get(amount))


def _wound(campaign: Campaign, id: int, amount: int, text: str, phrase: Phrase | None) -> Campaign:
    hurt = campaign.character(id).wounded(_checked(amount))
    line = Line(Deed.WOUND, 0, text, id, hurt.name, amount=amount, out=hurt.out, phrase=phrase)
    return record(campaign.with_character(hurt), line)


@checked
def heal(campaign: Campaign, id: int, amount: int, cause: str = "") -> Campaign:
    character = campaign.character(id)
    healed = character.wounded(-_checked(amount))
    if not (amount := character.wounds - healed.wounds):
        raise Refused(tr("{name} has no Wounds to heal.", name=character.name))
    line = Line(Deed.HEAL, 0, one_line(cause), id, character.name, amount=amount)
    return record(campaign.with_character(healed), line)


def _checked(amount: int) -> int:
    if not 1 <= amount <= MAX_WOUNDS:
        raise Refused(tr("Choose from 1 to {most} Wounds.", most=MAX_WOUNDS))
    return amount


@checked
def draft_note(campaign: Campaign, text: str) -> Campaign:
    """Keep what is half typed."""
    return campaign._replace(draft=text[:MAX_TEXT].encode(errors="replace").decode())


@checked
def add_note(campaign: Campaign, text: str) -> Campaign:
    if not (text := paragraphs(text)):
        raise Refused(tr("Type the note first."))
    return record(campaign._replace(draft=""), Line(Deed.NOTE, 0, text))


def record(campaign: Campaign, line: Line) -> Campaign:
    campaign.need_tonight()
    # The last line is kept for the rewards, so that a full journal can still end its evening.
    if len(campaign.journal) >= MAX_LINES - 1:
        raise Refused(
            tr("The journal is full at {most} lines. Take the characters to a new campaign.", most=MAX_LINES)
        )
    # Two lines in a row are weighed, since the rewards' line is not, and could step over one.
    due = len(campaign.journal) % _WEIGHED_EVERY < 2 or len(line.step) + len(line.adventure) > MAX_TEXT
    if due and _weight((*campaign.journal, line)) > MAX_JOURNAL_BYTES:
        most = MAX_JOURNAL_BYTES // 2**20
        raise Refused(
            tr("The journal is full at {most} MB. Take the characters to a new campaign.", most=most)
        )
    return campaign.with_line(line._replace(evening=len(campaign.evenings)))


def _weight(journal: tuple[Line, ...]) -> int:
    words = "".join(
        [f"{each.text}{each.who}{each.faces}{each.purpose}{each.step}{each.adventure}" for each in journal]
    )
    words += "".join(chain.from_iterable(map(attrgetter("helpers"), journal)))
    return len(to_json(words).encode()) + _BYTES_A_LINE * len(journal)


def _as_at(character: Character, place: int) -> Character:
    return character._replace(purchases=tuple([each for each in character.purchases if each.at <= place]))


def recount_story(campaign: Campaign, evening: int) -> Campaign:
    """The sheets as an evening's story has left them, and its lines saying truly who went out."""
    sheets, mended = {each.id: each._replace(wounds=0) for each in campaign.characters}, {}
    for place, line in campaign.lines_of(evening).items():
        if line.amount and line.character in sheets:
            change = line.amount if line.deed is Deed.WOUND else -line.amount
            sheets[line.character] = sheet = sheets[line.character].wounded(change)
            if line.out != (change > 0 and _as_at(sheet, place).out):
                mended[place] = line._replace(out=not line.out)
    return campaign.with_lines(mended)._replace(characters=tuple(sheets.values()))


def recount_wounds(campaign: Campaign) -> Campaign:
    """Give everyone the Wounds of the latest story: none, if it is over. A paid adventure is passed over."""
    numbers = [number for number, each in enumerate(campaign.evenings, 1) if each.story or not each.paid]
    if numbers and not campaign.evenings[numbers[-1] - 1].finale:
        return recount_story(campaign, numbers[-1])
    return campaign._replace(characters=tuple([each._replace(wounds=0) for each in campaign.characters]))
