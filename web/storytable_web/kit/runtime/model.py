"""What the model of any screen with dialogs or text fields is built on."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self, TypeVar

D = TypeVar("D")


@dataclass(frozen=True, kw_only=True)
class ScreenModel(Generic[D]):
    """`D` names the screen's dialogs: an enum, named tuples for those that are about something, or None.

    Drafts are what has been typed, by the field's key. Those typed in a dialog go when it closes.
    """

    dialog: D | None = None
    drafts: Mapping[str, str] = field(default_factory=dict)
    dialog_drafts: Mapping[str, str] = field(default_factory=dict)

    def showing(self, dialog: D | None) -> Self:
        return replace(self, dialog=dialog, dialog_drafts={})

    def closed(self) -> Self:
        return self.showing(None)

    def draft(self, key: str, default: str = "") -> str:
        return self.dialog_drafts.get(key, self.drafts.get(key, default))

    def with_draft(self, key: str, text: str) -> Self:
        if self.dialog is None:
            return replace(self, drafts={**self.drafts, key: text})
        return replace(self, dialog_drafts={**self.dialog_drafts, key: text})

    def without_drafts(self, *keys: str) -> Self:
        return replace(self, drafts={key: text for key, text in self.drafts.items() if key not in keys})


S = TypeVar("S", bound=ScreenModel[Any])
