"""A run told as prose."""

from typing import NamedTuple

from storytable.language import listed
from storytable.u.adventures.looks import PLAIN, Look, reworded
from storytable.u.adventures.play.naming import names_of
from storytable.u.adventures.play.rolling import deciding
from storytable.u.adventures.play.run import Block, Page, Roll, Run, Shown
from storytable.u.limits import checked
from storytable.u.rules.checks import Outcome
from storytable.words import counted

# For one hero, and for several.
_RESULTS = {
    Outcome.FAILURE: ("fails", "fail"),
    Outcome.SUCCESS: ("succeeds", "succeed"),
    Outcome.CRITICAL: ("succeeds brilliantly", "succeed brilliantly"),
}
_DEEDS = {
    Shown.WOUND: ("{who} takes {wounds}.", "{who} take {wounds} each."),
    Shown.HEAL: ("{who} heals {wounds}.", "{who} heal {wounds} each."),
    Shown.OUT: ("{who} is out of the story.", "{who} are out of the story."),
    Shown.BONUS: ("{who} impresses the Referee.", "{who} impress the Referee."),
}


class Paragraph(NamedTuple):
    """`is_deed` marks what the players did and what the dice said, as against the author's words."""

    text: str
    is_deed: bool = False
    look: Look = PLAIN


class Chapter(NamedTuple):
    place: str
    paragraphs: tuple[Paragraph, ...]


class Tale(NamedTuple):
    title: str
    heroes: tuple[str, ...]
    chapters: tuple[Chapter, ...]
    ending: str | None

    def __str__(self) -> str:
        parts = [self.title, f"With {listed(self.heroes)}" if self.heroes else ""]
        for chapter in self.chapters:
            parts += [chapter.place.upper(), *[paragraph.text for paragraph in chapter.paragraphs]]
        parts.append(f"The end: {self.ending}" if self.ending else "")
        return "\n\n".join(filter(None, parts)) + "\n"


def _attempt(run: Run, roll: Roll) -> str:
    rollers = roll.attempts
    if not rollers:
        return "Nobody is left to try"
    who = names_of(run, [each.hero for each in rollers])
    aim = f"to {roll.purpose}" if roll.purpose else f"a check of {rollers[0].dots[0][0]}"
    return f"{who} try {aim}" if len(rollers) > 1 else f"{who} tries {aim}"


def attempt_sentence(run: Run, roll: Roll) -> str:
    """Such as “Pim tries to outrun the tide.”, for beside dice that show how it went."""
    return f"{_attempt(run, roll)}."


def roll_sentence(run: Run, roll: Roll) -> str:
    """Such as “Pim tries to outrun the tide, and fails.”"""
    if not (decided := deciding(roll)):
        return attempt_sentence(run, roll)
    result = _RESULTS[roll.outcome][len(decided) > 1]
    if len(decided) == len(roll.attempts):
        return f"{_attempt(run, roll)}, and {result}."
    return f"{_attempt(run, roll)}. {names_of(run, [each.hero for each in decided])} {result}."


def block_sentence(run: Run, block: Block) -> str:
    if block.shown is Shown.SPEECH:
        return f"{block.label}: “{block.text}”"
    if block.shown is Shown.TICK and (clock := run.adventure.setting.clock):
        return f"{clock.name} comes closer." if block.amount > 0 else "You win back some time."
    if block.shown in _DEEDS:
        form = _DEEDS[block.shown][len(block.heroes) > 1]
        return form.format(who=names_of(run, block.heroes), wounds=counted(block.amount, "Wound"))
    return block.text


@checked
def tale(run: Run) -> Tale:
    """Without tips, secrets or numbers, and without the words of a scene that was only returned to."""
    chapters: list[tuple[str, list[Paragraph]]] = []
    told: set[tuple[str, str]] = set()
    for page in run.pages:
        lead_up = _paragraphs(run, page.roll.scene, page.lead, told) if page.roll else []
        if chapters:
            chapters[-1][1].extend([*_own_words(run, page), *_decision(run, page), *lead_up])
            if page.roll:
                chapters[-1][1].append(Paragraph(roll_sentence(run, page.roll), True))
        if not chapters or chapters[-1][0] != page.place:
            chapters.append((page.place, []))
        chapters[-1][1].extend(_paragraphs(run, page.scene, page.blocks, told))
    heroes = tuple([hero.name for hero in run.heroes]) if run.adventure.needs_heroes else ()
    kept = tuple([Chapter(place, tuple(paragraphs)) for place, paragraphs in chapters if paragraphs])
    return Tale(run.adventure.title, heroes, kept, run.ending)


def _own_words(run: Run, page: Page) -> list[Paragraph]:
    said = []
    if page.answer and page.answer.text:
        who = f"{run.heroes[page.answer.hero].name} answers" if run.adventure.needs_heroes else "You answer"
        said.append(Paragraph(f"{who}: {_as_sentence(page.answer.text)}", True))
    if page.roll and page.roll.said:
        said.append(
            Paragraph(f"{run.heroes[page.chooser].name}’s plan: {_as_sentence(page.roll.said)}", True)
        )
    return said


def _as_sentence(words: str) -> str:
    return words if words.endswith((".", "!", "?", "…", "”", '"')) else words + "."


def _decision(run: Run, page: Page) -> list[Paragraph]:
    if not page.choice or (page.roll and (page.roll.purpose or page.roll.said)):
        return []
    who = f"{run.heroes[page.chooser].name} decides" if run.adventure.needs_heroes else "You decide"
    return [Paragraph(f"{who}: {_as_sentence(page.choice)}", True)]


def _told(run: Run, block: Block) -> Paragraph:
    """A tale is kept apart from its adventure, and so without its pictures."""
    text, look = reworded(
        block.text, block.look, lambda words: block_sentence(run, block._replace(text=words))
    )
    return Paragraph(text, look=Look(look.stretches))


def _paragraphs(
    run: Run, scene: str, blocks: tuple[Block, ...], told: set[tuple[str, str]]
) -> list[Paragraph]:
    paragraphs = []
    for block in blocks:
        if block.shown in (Shown.WOUND, Shown.HEAL, Shown.OUT):
            paragraphs.append(Paragraph(block_sentence(run, block), True))
        elif block.text and block.shown in (Shown.PROSE, Shown.SPEECH) and (scene, block.text) not in told:
            paragraphs.append(_told(run, block))
    told.update([(scene, block.text) for block in blocks])
    return paragraphs
