"""What is chosen and on show at the table."""

from dataclasses import dataclass
from enum import StrEnum

from storytable import u
from storytable_web.u import dice
from storytable_web.u.model import CampaignModel
from storytable_web.u.sheet import Picked

_RECENT = 7


class Shown(StrEnum):
    MENU = "menu"
    CAST = "cast"
    NOTES = "notes"
    WOUNDS = "wounds"
    DICE = "dice"


@dataclass(frozen=True, kw_only=True)
class Table(CampaignModel[Shown]):
    chosen: int = u.NOBODY  # the character whose sheet is open
    picked: Picked = Picked()  # noqa: RUF009 (it is immutable)
    rolled: int | None = None  # the place in the journal of the roll on show
    amount: int = 4
    briefed: bool = False  # the Referee has opened their notes

    @property
    def cast(self) -> list[u.Character]:
        return self.campaign.cast(self.campaign.need_tonight().referee)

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
