"""What is typed or drawn, and not yet in the adventure: stored with its dialog, to outlast a reload."""

from dataclasses import replace

from storytable.u.adventures.editing.cover import heroes_in
from storytable_web.u.adventures.storage import Unfinished
from storytable_web.u.editor.model import Authoring, ChangingHero, ChoosingPicture, EditorDialog, EditorTab

_Reopened = EditorDialog | ChoosingPicture | ChangingHero
_NOT_KEPT = ("title", "search")  # The title is in the adventure already.


def _dialogs(model: Authoring) -> dict[str, tuple[_Reopened, EditorTab | None]]:
    """By stored name, with the tab that each opens from. Those about a line write straight into the story.

    Heroes go by their order, since their lines may be numbered otherwise once they are read again.
    """
    dialogs: dict[str, tuple[_Reopened, EditorTab | None]] = {
        "scene": (EditorDialog.SCENE, None),
        "roll": (EditorDialog.NEW_ROLL, None),
        "scene-twee": (EditorDialog.SCENE_TWEE, None),
        "picture": (ChoosingPicture(False), None),
        "whole-twee": (EditorDialog.WHOLE_TWEE, EditorTab.COVER),
        "cover-picture": (ChoosingPicture(True), EditorTab.COVER),
        "new-hero": (ChangingHero(None), EditorTab.HEROES),
    }
    for number, at in enumerate(heroes_in(model.setting)):
        dialogs[f"hero-{number}"] = ChangingHero(at), EditorTab.HEROES
    return dialogs


def unfinished_in(model: Authoring) -> Unfinished:
    aside = {key: text for key, text in model.drafts.items() if key not in _NOT_KEPT}
    for name, (dialog, _) in _dialogs(model).items() if model.dialog_drafts else ():
        # Named tuples of two kinds can be equal.
        if type(dialog) is type(model.dialog) and dialog == model.dialog:
            return Unfinished(name, model.dialog_drafts, aside)
    return Unfinished("", {}, aside)


def taken_up(model: Authoring, kept: Unfinished, scene: str) -> Authoring:
    """`scene` was open then. A dialog stays shut if its scene or its hero has gone."""
    model = replace(model, drafts=kept.aside)
    dialog, tab = _dialogs(model).get(kept.dialog, (None, None))
    if dialog is None or (tab is None and scene != model.scene):
        return model
    return replace(model, dialog=dialog, dialog_drafts=kept.drafts, tab=tab or model.tab, on_page=tab is None)
