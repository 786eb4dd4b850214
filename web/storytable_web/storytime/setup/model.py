"""What set-up holds."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from storytable import storytime as st
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.storytime.storage import Choices


class PickingAnimal(NamedTuple):
    seat: int


@dataclass(frozen=True)
class Setup(ScreenModel[PickingAnimal]):
    choices: Choices


class Style(StrEnum):
    CLASSIC = auto()
    PARTY = auto()


def style_of(rules: st.Rules) -> Style | None:
    """None for a game with only some of the Party rules."""
    if rules == st.party_rules(rules):
        return Style.PARTY
    return None if rules.uses_party_rules else Style.CLASSIC
