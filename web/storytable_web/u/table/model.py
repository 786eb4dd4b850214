"""What is chosen and on show at the table."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from storytable import u
from storytable.u import adventures as adv
from storytable.u.ideas import Idea, IdeaKind
from storytable_web.kit.runtime.memo import memo
from storytable_web.u import dice, secrets
from storytable_web.u.character.sheet import Picked
from storytable_web.u.model import CampaignModel

_RECENT = 7


class TableDialog(StrEnum):
    MENU = "menu"
    CAST = "cast"
    ADVENTURES = "adventures"
    COVERED_SCENES = "covered-scenes"
    SCENES = "scenes"
    WOUNDS = "wounds"
    DICE = "dice"


class Trying(NamedTuple):
    """The dialog for a scene's check."""

    choice: adv.Choice
    real: bool = False


class IdeaCard(NamedTuple):
    """The dialog for an idea. With no `kind` it is a yes or no, whose dice tumble again for a new `seed`."""

    idea: Idea
    kind: IdeaKind | None
    seed: int = 0
    uncovered: bool = False


_run_of, _is_set_aside = memo(adv.evenings.run_of), memo(adv.evenings.is_set_aside)


@dataclass(frozen=True, kw_only=True)
class Table(CampaignModel[TableDialog | Trying | IdeaCard]):
    chosen: int = u.NOBODY  # the character whose sheet is open
    picked: Picked = Picked()  # noqa: RUF009 (it is immutable)
    rolled: int | None = None  # the place in the journal of the roll on show
    mishaps: tuple[Idea, ...] = ()  # on offer while that roll is on show
    amount: int = 4
    # As it was when the notes were first opened, so that they never shift under the Referee's eye.
    recap: secrets.Recap | None = None
    notes_open: bool = False
    scenes_page: int | None = None  # None is the one with the current scene

    @property
    def story(self) -> u.Story:
        return self.campaign.story(self.campaign.need_tonight().story)

    @property
    def run(self) -> adv.Run | None:
        """Even while it is set aside."""
        return _run_of(self.campaign)

    @property
    def set_aside(self) -> bool:
        return _is_set_aside(self.campaign)

    @property
    def cast(self) -> list[u.Character]:
        return self.campaign.at_table

    @property
    def character(self) -> u.Character | None:
        cast = self.cast
        return next((each for each in cast if each.id == self.chosen), cast[0] if cast else None)

    @property
    def check(self) -> u.Check | None:
        character, (attribute, study, item) = self.character, self.picked
        if character is None or attribute is None or character.id != self.chosen:
            return None
        return u.Check(character.id, attribute, study, item)

    @property
    def throws(self) -> dice.Throws:
        line = None if self.rolled is None else self.campaign.journal[self.rolled]
        return line.throws if line and not line.struck else ()

    @property
    def recent(self) -> list[u.Line]:
        """Tonight's latest lines, newest first."""
        lines: list[u.Line] = []
        for line in reversed(self.campaign.journal):
            if line.evening == len(self.campaign.evenings):
                lines.append(line)
                if line.deed is u.Deed.BEGIN or len(lines) == _RECENT:
                    break
        return lines
