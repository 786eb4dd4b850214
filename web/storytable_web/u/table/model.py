"""What is chosen and on show at the table."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from storytable import StorytableError, u
from storytable.u import adventures as adv
from storytable.u.campaign import scripts
from storytable.u.campaign.story import Script
from storytable_web.kit.runtime.memo import memo
from storytable_web.u import dice, secrets
from storytable_web.u.character.sheet import Picked
from storytable_web.u.model import CampaignModel

_RECENT = 7


class Shown(StrEnum):
    MENU = "menu"
    CAST = "cast"
    SCRIPTS = "scripts"
    SCENES = "scenes"
    WOUNDS = "wounds"
    DICE = "dice"


class Trying(NamedTuple):
    """The dialog for a scene's check."""

    choice: adv.Choice
    real: bool = False


class StepBack(NamedTuple):
    earlier: Script | None
    until: int  # the journal's length after the step


_twee_of = memo(scripts.twee_of)


@memo
def _loaded(script: Script) -> adv.Run | None:
    """A script that cannot be read leaves the rest of the table working."""
    try:
        return scripts.run_of(script.run, _twee_of(script.source))
    except StorytableError:
        return None


@memo
def _run(
    script: Script | None, key: str, party: list[u.Character], both_help: bool, seed: int
) -> adv.Run | None:
    """A ready-made story is at its first scene until a step is saved."""
    if script:
        run = _loaded(script)
    else:
        run = scripts.opening(adv.builtin()[key], party, seed) if key in adv.builtin() else None
    return run and scripts.at_table(run, party, both_help)


@dataclass(frozen=True, kw_only=True)
class Table(CampaignModel[Shown | Trying]):
    chosen: int = u.NOBODY  # the character whose sheet is open
    picked: Picked = Picked()  # noqa: RUF009 (it is immutable)
    rolled: int | None = None  # the place in the journal of the roll on show
    amount: int = 4
    # As it was when the notes were first opened, so that they never shift under the Referee's eye.
    recap: secrets.Recap | None = None
    notes_open: bool = False
    steps: tuple[StepBack, ...] = ()  # of the script, for Undo
    scenes_page: int | None = None  # None is the one with the current scene

    @property
    def story(self) -> u.Story:
        return scripts.story_of(self.campaign)

    @property
    def run(self) -> adv.Run | None:
        """Of the script, even while it is left."""
        campaign, story, party = self.campaign, self.story, scripts.party_of(self.campaign)
        if not party or not (story.script or story.adventure):
            return None
        return _run(
            story.script, story.adventure, party, campaign.options.both_help, campaign.need_tonight().began
        )

    @property
    def off_script(self) -> bool:
        return self.story.script is not None and self.story.script.paused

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
