"""A story as the Referee prepares it. All but its title, picture and Referee is secret."""

from collections.abc import Iterable
from typing import NamedTuple

from storytable.language import ENGLISH, tr
from storytable.u.campaign.journal import Line
from storytable.u.limits import (
    MAX_LINE,
    MAX_NAME,
    MAX_PARTS,
    MAX_TEXT,
    Refused,
    a_name,
    checked,
    one_line,
    paragraphs,
)
from storytable.u.rules.character import NOBODY
from storytable.words import shortened, tidy

UNTITLED = tr("A new story")  # A save holds a keyword in its place.


class Motive(NamedTuple):
    """A character or group that matters: what they want, and why."""

    who: str = ""
    goal: str = ""
    reason: str = ""


class Story(NamedTuple):
    """`adventure` is the key of a built-in adventure that tells it in scenes.

    `left_off` are the steps of a run from an earlier release, if the journal had no place for them.
    `picture` is a backdrop and emoji, as after `@picture`.
    `deal` is the code of a made-up story that it draws on.
    """

    title: str
    beginning: str = ""
    complication: str = ""
    motives: tuple[Motive, ...] = ()
    facts: tuple[str, ...] = ()
    ending: str = ""
    notes: str = ""
    referee: int = NOBODY
    id: int = NOBODY
    adventure: str = ""
    left_off: tuple[Line, ...] = ()
    picture: str = ""
    deal: str = ""

    @property
    def steps_done(self) -> tuple[bool, bool, bool, bool]:
        motives = [motive for motive in self.motives if any(motive)]
        return (
            bool(self.beginning and self.complication),
            bool(motives) and all(motive.goal or motive.reason for motive in motives),
            any(self.facts),
            bool(self.ending),
        )

    @property
    def language(self) -> str | None:
        """Known only of a ready-made or made-up one."""
        return ENGLISH if self.adventure or self.deal else None

    @property
    def has_secrets(self) -> bool:
        texts = self.beginning, self.complication, self.ending, self.notes
        return any([*texts, *self.facts, *map(any, self.motives)])


def checked_story(story: Story) -> Story:
    if max(len(story.motives), len(story.facts)) > MAX_PARTS:
        raise Refused(tr("A story holds at most {most} motives and {most} facts.", most=MAX_PARTS))
    return story._replace(
        title=a_name(story.title, tr("Type a name for the story first.")),
        beginning=paragraphs(story.beginning),
        complication=paragraphs(story.complication),
        motives=tuple([Motive(*[one_line(part) for part in motive]) for motive in story.motives]),
        facts=tuple([one_line(fact) for fact in story.facts]),
        ending=paragraphs(story.ending),
        notes=paragraphs(story.notes),
        adventure=one_line(story.adventure, MAX_NAME),
        picture=one_line(story.picture, MAX_NAME),
        deal=one_line(story.deal, MAX_NAME),
    )


@checked
def story_from(
    title: str, beginning: str, facts: Iterable[str], characters: Iterable[str], ending: str
) -> Story:
    """Fit parts from elsewhere into a story, however long. Its characters have no motives yet."""
    title, beginning, ending = map(tidy, (title, beginning, ending))

    def fitted(texts: Iterable[str]) -> list[str]:
        return list(dict.fromkeys([shortened(line, MAX_LINE) for line in map(tidy, texts) if line]))

    kept_facts, names = fitted(facts), fitted(characters)
    return Story(
        shortened(title, MAX_NAME) or tr("A new adventure"),
        beginning=shortened(beginning, MAX_TEXT),
        motives=tuple([Motive(name) for name in names[:MAX_PARTS]]),
        facts=tuple(kept_facts[:MAX_PARTS]),
        ending=shortened(ending, MAX_TEXT),
        notes=shortened("\n".join(kept_facts[MAX_PARTS:] + names[MAX_PARTS:]), MAX_TEXT),
    )
