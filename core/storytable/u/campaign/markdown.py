"""The journal as Markdown."""

import re
from collections.abc import Callable, Iterator

from storytable.language import tr, trc
from storytable.u.campaign.journal import Deed, Line, by_evening
from storytable.u.campaign.state import Campaign
from storytable.u.campaign.story import Story
from storytable.u.limits import checked

# Marks that mean something anywhere, those that would start a list or a heading, and the makings of links.
_MARKS = re.compile(r"[\\`*_\[\]<>~|&#$@]|^[-+=]|:(?=//)|(?<=www)\.", re.I)
_NUMBERED = re.compile(r"^\d+(?=[.)])")


def _plain(text: str, indent: str = "") -> str:
    lines = [_MARKS.sub(r"\\\g<0>", line.strip()) for line in text.splitlines() if line.strip()]
    lines = [_NUMBERED.sub(r"\g<0>\\", line) for line in lines]
    return f"\\\n{indent}".join(lines)


@checked
def journal_markdown(
    campaign: Campaign, secrets: bool, date: Callable[[int], str] | None = None, *, names: bool = True
) -> str:
    """`date` puts an evening's start, in milliseconds since 1970, into words.

    Without `names`, the players go by letters.
    """
    campaign = campaign if names else _unnamed(campaign)
    blocks = [f"# {_plain(campaign.name)}"]
    for places in by_evening(campaign.journal):
        lines = [campaign.journal[place] for place in places]
        number = lines[0].evening
        if not lines[0].struck:
            evening = campaign.evenings[number - 1]
            blocks.append("## " + tr("Evening {number}: {title}", number=number, title=_plain(evening.title)))
            blocks += [date(evening.began)] if date and evening.began else []
        else:
            blocks.append("## " + tr("Evening {number} (undone)", number=number))
        blocks.append("\n".join([_bullet(line) for line in lines if line.deed is not Deed.BEGIN]))
    if secrets:
        for story in campaign.stories:
            blocks += _secrets(story) if story.has_secrets else []
    return "\n\n".join(filter(None, blocks)) + "\n"


def _letters(number: int) -> str:
    """A to Z, then AA. A digit would run into the points that follow it."""
    return chr(ord("A") + number % 26) * (number // 26 + 1)


def _unnamed(campaign: Campaign) -> Campaign:
    known = [each.name for each in campaign.players] + [
        name for line in campaign.journal for name, _ in line.paid
    ]
    called = {
        name: tr("Player {letter}", letter=_letters(number))
        for number, name in enumerate(dict.fromkeys(known))
    }
    return campaign.with_lines(
        {
            at: line._replace(paid=tuple([(called[name], points) for name, points in line.paid]))
            for at, line in enumerate(campaign.journal)
            if line.paid
        }
    )


def _bullet(line: Line) -> str:
    words = _plain(line.sentence, "  ")
    if line.faces:
        dice = tr("Real dice: {dice}", dice=line.dice) if line.real else tr("Dice: {dice}", dice=line.dice)
        words += f" ({dice})"
    return f"- ~~{words}~~ " + tr("(undone)") if line.struck else f"- {words}"


def _secrets(story: Story) -> Iterator[str]:
    motives = [
        " ".join(
            filter(
                None,
                [
                    who and f"{who}.",
                    goal and tr("Goal: {goal}", goal=goal),
                    reason and tr("Motive: {motive}", motive=reason),
                ],
            )
        )
        for who, goal, reason in story.motives
    ]
    yield "## " + tr("The Referee’s secrets: {title}", title=_plain(story.title))
    for title, text in (
        (trc("of a story", "Beginning"), _plain(story.beginning)),
        (tr("Complication"), _plain(story.complication)),
        (tr("Motives and goals"), "\n".join([f"- {_plain(motive)}" for motive in motives if motive])),
        (tr("Background facts"), "\n".join([f"- {_plain(fact)}" for fact in story.facts if fact])),
        (tr("A plausible ending"), _plain(story.ending)),
        (tr("Notes"), _plain(story.notes)),
    ):
        if text:
            yield f"### {title}\n\n{text}"
