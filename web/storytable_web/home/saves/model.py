"""What the Saves screen remembers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from storytable_web.home.saves.restoring import Arrival
from storytable_web.kit.runtime.model import ScreenModel


class Restoring(NamedTuple):
    documents: Mapping[str, str]
    plan: tuple[Arrival, ...]


@dataclass(frozen=True, kw_only=True)
class Saves(ScreenModel[Restoring]):
    unchecked: tuple[str, ...] = ()
    problems: Mapping[str, str] = field(default_factory=dict)  # by key: why it cannot be read
    refusal: str = ""
    asked_to_keep: bool = False
    save_type: str = ""  # the only one listed
    page: int = 0
    deleted_page: int = 0
    ticked: frozenset[str] = frozenset()
