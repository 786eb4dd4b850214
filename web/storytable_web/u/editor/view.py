"""The editor: a way to find scenes on one side, and the open scene on the other."""

import htpy as h
from htpy import Element, Node

from storytable.language import tr, trc, trn
from storytable.u.adventures.editing.cover import colours_in
from storytable.u.limits import MAX_NAME
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, World, changed, tap
from storytable_web.kit.widgets import dialogs, forms
from storytable_web.kit.widgets.controls import button, heading, icon_button, isolated, menu, row
from storytable_web.kit.widgets.fields import text_field
from storytable_web.u.adventures import routes as adventures
from storytable_web.u.editor import line_dialogs, update, update_lines
from storytable_web.u.editor.cover import cover, hero_dialog, heroes
from storytable_web.u.editor.model import (
    Authoring,
    ChangingHero,
    ChoosingPicture,
    ChoosingScene,
    EditorDialog,
    EditorTab,
    LineOptions,
)
from storytable_web.u.editor.picture_dialog import picture_dialog
from storytable_web.u.editor.scene_index import scene_list, scene_map, things_to_finish
from storytable_web.u.editor.scene_page import scene_page

_MOST_FINDINGS = 30
_UNNAMED = tr("Untitled adventure")
_TABS = {
    None: tr("Scene"),
    EditorTab.MAP: trc("of scenes", "Map"),
    EditorTab.LIST: tr("List"),
    EditorTab.HEROES: tr("Heroes"),
    EditorTab.COVER: trc("of an adventure", "Cover"),
}


def _scene(model: Authoring) -> Dialog:
    name = model.draft("name", model.scene)
    is_start = model.scene == model.work.start
    body = [
        forms.form(
            tap(update.rename),
            text_field(tr("Name"), forms.draft("name"), name, most=MAX_NAME, language=model.language),
            button(tr("Done"), look="primary"),
            look="adv-field-row",
        ),
        menu(
            not is_start and button(tr("Start the story here"), tap(update.start_here), "play"),
            button(tr("See this scene as Twee"), tap(dialogs.show, EditorDialog.SCENE_TWEE), "code"),
            not is_start
            and button(
                tr("Delete this scene"), tap(update.delete_scene, model.scene), "trash-2", look="danger"
            ),
        ),
    ]
    return Dialog(tr("This scene"), body, "scene-dialog")


def _idea(model: Authoring) -> Dialog:
    idea = update_lines.idea_of(model)
    body = [
        h.div(class_="sheet editor-idea-card")[h.p[idea.text], h.ul[[h.li[each] for each in idea.choices]]],
        row(
            button(trc("idea", "Another"), tap(update_lines.another_idea), "dices", repeat=True),
            button(tr("Use it"), tap(update_lines.use_idea), look="primary"),
            look="end",
        ),
    ]
    return Dialog(tr("An idea"), body, "idea")


def _findings(model: Authoring) -> Dialog:
    buttons = [
        button(
            isolated(each.scene, model.language) if each.scene else tr("The story"),
            tap(update.open_scene, each.scene),
            detail=each.message,
            id=f"finding-{at}",
        )
        for at, each in enumerate(model.findings[:_MOST_FINDINGS])
    ]
    more = (
        len(model.findings) > _MOST_FINDINGS and h.p[tr("These are the first {most}.", most=_MOST_FINDINGS)]
    )
    return Dialog(
        tr("Things to finish"),
        [h.p[tr("You can play it before they are done.")], menu(buttons), more],
        "findings",
    )


def _twee(model: Authoring, whole: bool) -> Dialog:
    message = forms.draft("whole-twee") if whole else changed(update.type_scene_twee)
    done = tap(update.use_whole_twee) if whole else tap(dialogs.close)
    text = update.whole_twee(model) if whole else model.draft("twee", model.work.text(model.scene))
    body = [
        h.div(class_="code editor-twee")[text_field("Twee", message, text, lines=12, hide_label=True)],
        row(
            whole
            and button(tr("Leave it as it was"), tap(dialogs.close), look="quiet", id="do-leave-whole-twee"),
            button(tr("Done"), done, look="primary"),
            look="end",
        ),
    ]
    return Dialog(
        tr("The whole story as Twee") if whole else tr("This scene as Twee"), body, "twee", True, done
    )


def _dialog(model: Authoring) -> Dialog | None:
    match model.dialog:
        case LineOptions(line):
            return line_dialogs.line_options(model, line)
        case ChoosingScene(line):
            return line_dialogs.choosing_scene(model, line)
        case ChoosingPicture(for_cover):
            return picture_dialog(model, for_cover)
        case ChangingHero(at):
            return hero_dialog(model, at)
        case EditorDialog.HAPPENS:
            return line_dialogs.happenings()
        case EditorDialog.SCENE_TWEE | EditorDialog.WHOLE_TWEE:
            return _twee(model, model.dialog is EditorDialog.WHOLE_TWEE)
        case EditorDialog() as which:
            return {
                EditorDialog.SCENE: _scene,
                EditorDialog.NAMES: line_dialogs.names,
                EditorDialog.NEW_ROLL: line_dialogs.new_roll,
                EditorDialog.IDEA: _idea,
                EditorDialog.FINDINGS: _findings,
            }[which](model)
    return None


@region
def _bar(id: str, title: str, status: str, can_undo: bool, can_redo: bool) -> Element:
    share = tap(update.leave_for, adventures.sharing(id, from_editor=True))
    return h.header(class_="top-bar editor-bar")[
        icon_button("arrow-left", tr("Back"), tap(update.leave_for, adventures.heroes(id)), id="back"),
        h.div[
            heading(button(title, tap(update.show_title), "pencil", look="quiet")),
            h.small(class_="dim")[status],
        ],
        h.div(class_="tools")[
            icon_button("undo-2", tr("Undo"), tap(update.undo), blocked=not can_undo, repeat=True),
            icon_button("redo-2", tr("Redo"), tap(update.redo), blocked=not can_redo, repeat=True),
            button(tr("Share"), share, "share-2", id="share", name=tr("Share")),
            button(
                tr("Play from here"),
                tap(update.play_from_here),
                "play",
                look="primary",
                name=tr("Play from here"),
            ),
        ],
    ]


@region
def _tabs(chosen: EditorTab, on_page: bool) -> Element:
    """The style sheet shows the first set where the scene is always in view, and else the second."""

    def tabs(look: str, options: list[EditorTab | None], shown: EditorTab | None) -> Element:
        return h.div(class_=look)[
            [
                button(
                    _TABS[tab],
                    tap(update.show_tab, tab),
                    look="quiet",
                    pressed=tab is shown,
                    id=f"{look}-{tab.name.lower() if tab else 'scene'}",
                )
                for tab in options
            ]
        ]

    return h.nav(class_="editor-tabs", aria_label=tr("Parts of the adventure"))[
        tabs("editor-beside", [*EditorTab], chosen),
        tabs("editor-instead", [None, *EditorTab], None if on_page else chosen),
    ]


def _tab(model: Authoring) -> Node:
    match model.tab:
        case EditorTab.MAP:
            return scene_map(model)
        case EditorTab.LIST:  # A dialog's own list has the same search box.
            return not isinstance(model.dialog, ChoosingScene) and scene_list(model)
        case EditorTab.HEROES:
            return heroes(model.setting, model.review.adventure)
    return cover(model)


def view(model: Authoring, world: World) -> Page:
    title, scenes = model.work.title or _UNNAMED, trn("{n} scene", "{n} scenes", len(model.overview.scenes))
    status = " · ".join([tr("Saved") if world.store.saved() else tr("Not saved"), scenes])
    body = h.div(class_=["editor", {"editor-on-page": model.on_page}])[
        _bar(model.id, title, status, bool(model.undo), bool(model.redo)),
        h.main[
            _tabs(model.tab, model.on_page),
            h.div(id=f"tab-{model.tab.name.lower()}", class_="editor-tab")[_tab(model)],
            things_to_finish(model.id, model.findings, model.scene, model.review.is_done, model.language),
            scene_page(model),
        ],
    ]
    return Page(title, body, _dialog(model), colours_in(model.setting))


SCREEN = Screen(update.open, view, update.resume, keep=update.keep)
