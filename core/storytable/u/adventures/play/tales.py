"""A run told as prose."""

from typing import NamedTuple

from storytable.language import ENGLISH, listed, tr
from storytable.u.adventures.languages import speech_in
from storytable.u.adventures.looks import PLAIN, Look, reworded
from storytable.u.adventures.play.happenings import Happened, Happening, sentence_of
from storytable.u.adventures.play.rolling import deciding
from storytable.u.adventures.play.run import Block, Page, Roll, Run, Shown
from storytable.u.limits import checked


class Paragraph(NamedTuple):
    """`is_deed` marks what the players did and what the dice said, as against the author's words.

    With a `happening`, its text is ours, in the interface's language.
    """

    text: str
    is_deed: bool = False
    look: Look = PLAIN
    happening: Happening | None = None


class Chapter(NamedTuple):
    place: str
    paragraphs: tuple[Paragraph, ...]


class Tale(NamedTuple):
    title: str
    heroes: tuple[str, ...]
    chapters: tuple[Chapter, ...]
    ending: str | None
    language: str = ENGLISH  # of the adventure

    def __str__(self) -> str:
        parts = [self.title, tr("With {names}", names=listed(self.heroes)) if self.heroes else ""]
        for chapter in self.chapters:
            parts += [chapter.place.upper(), *[paragraph.text for paragraph in chapter.paragraphs]]
        parts.append(tr("The end: {ending}", ending=self.ending) if self.ending else "")
        return "\n\n".join(filter(None, parts)) + "\n"


def paragraph_of(happening: Happening, language: str) -> Paragraph:
    return Paragraph(sentence_of(happening, language), True, happening=happening)


def _rolled(run: Run, roll: Roll) -> Happening:
    who, deciders = [run.names([each.hero for each in some]) for some in (roll.attempts, deciding(roll))]
    attribute = roll.attempts[0].dots[0][0] if roll.attempts and not roll.purpose else ""
    some = deciders if len(deciders) < len(who) else ()
    return Happening(
        Happened.ROLL, who, roll.purpose, attribute=attribute, outcome=roll.outcome, deciders=some
    )


def attempt_sentence(run: Run, roll: Roll) -> str:
    """Such as “Pim tries to outrun the tide.”, for beside dice that show how it went."""
    return sentence_of(_rolled(run, roll)._replace(outcome=None), run.adventure.language)


def roll_sentence(run: Run, roll: Roll) -> str:
    """Such as “Pim tries to outrun the tide, and fails.”"""
    return sentence_of(_rolled(run, roll), run.adventure.language)


def _befell(run: Run, block: Block) -> Happening:
    return Happening(Happened(block.shown), run.names(block.heroes), amount=block.amount)


def block_sentence(run: Run, block: Block) -> str:
    """Ours, in the interface's language, for a block with no text of its own."""
    if block.shown is Shown.SPEECH:
        return speech_in(run.adventure.language, block.label, block.text)
    if block.shown is Shown.TICK and (clock := run.adventure.setting.clock):
        if block.amount > 0:
            return tr("{clock} comes closer.", clock=clock.name)
        return tr("You win back some time.")
    if block.shown in (Shown.WOUND, Shown.HEAL, Shown.OUT, Shown.BONUS):
        return sentence_of(_befell(run, block), run.adventure.language)
    return block.text


@checked
def tale(run: Run) -> Tale:
    """Without tips, secrets or numbers, and without the words of a scene that was only returned to."""
    chapters: list[tuple[str, list[Paragraph]]] = []
    told: set[tuple[str, str]] = set()
    language = run.adventure.language
    for page in run.pages:
        lead_up = _paragraphs(run, page.roll.scene, page.lead, told) if page.roll else []
        if chapters:
            chapters[-1][1].extend([*[paragraph_of(each, language) for each in _said(run, page)], *lead_up])
            if page.roll:
                chapters[-1][1].append(paragraph_of(_rolled(run, page.roll), language))
        if not chapters or chapters[-1][0] != page.place:
            chapters.append((page.place, []))
        chapters[-1][1].extend(_paragraphs(run, page.scene, page.blocks, told))
    heroes = tuple([hero.name for hero in run.heroes]) if run.adventure.needs_heroes else ()
    kept = tuple([Chapter(place, tuple(paragraphs)) for place, paragraphs in chapters if paragraphs])
    return Tale(run.adventure.title, heroes, kept, run.ending, language)


def _said(run: Run, page: Page) -> list[Happening]:
    def who(hero: int) -> tuple[str, ...]:
        return run.names([hero]) if run.adventure.needs_heroes else ()

    said = []
    if page.answer and page.answer.text:
        said.append(Happening(Happened.ANSWER, who(page.answer.hero), page.answer.text))
    if page.roll and page.roll.said:
        said.append(Happening(Happened.PLAN, run.names([page.chooser]), page.roll.said))
    elif page.choice and not (page.roll and page.roll.purpose):
        said.append(Happening(Happened.DECISION, who(page.chooser), page.choice))
    return said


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
            paragraphs.append(paragraph_of(_befell(run, block), run.adventure.language))
        elif block.text and block.shown in (Shown.PROSE, Shown.SPEECH) and (scene, block.text) not in told:
            paragraphs.append(_told(run, block))
    told.update([(scene, block.text) for block in blocks])
    return paragraphs
