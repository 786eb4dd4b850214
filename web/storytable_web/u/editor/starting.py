"""What to start an adventure from. With an adventure's key in the address, it copies that at once."""

from enum import Enum

import htpy as h

from storytable.language import ENGLISH, language_mark, tr
from storytable.u import adventures as adv
from storytable.u.adventures.built_in import offered
from storytable.u.adventures.editing import starts
from storytable_web.kit.runtime.effects import Delete, Effect, Go, Save
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.runtime.routes import STORY_AS_ADVENTURE
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, Step, World, tap
from storytable_web.kit.widgets import dialogs, forms
from storytable_web.kit.widgets.controls import button, column, isolated, link, menu, row, top_bar
from storytable_web.kit.widgets.fields import text_field
from storytable_web.u.adventures import routes as adventures
from storytable_web.u.adventures.parts import authored, picture
from storytable_web.u.adventures.storage import (
    ADVENTURES,
    WRITING,
    LatestWriting,
    Unfinished,
    adventure_at,
    is_made_up,
)
from storytable_web.u.editor import routes

_TITLE = tr("Write your own")
_PASTED = "pasted"  # the id under which prose is kept until it is an adventure


class StartFrom(Enum):
    MADE_UP = "made-up"
    COPY = "copy"
    PROSE = "prose"


Starting = ScreenModel[StartFrom]


def begin_writing(world: World, adventure: adv.Adventure) -> tuple[Effect, Effect]:
    """The editor takes this screen's place, so that Back makes no second adventure."""
    id = world.new_id()
    return Save(ADVENTURES, id, adventure), Go(routes.editor(id), replace=True)


def _open(world: World, key: str) -> Step[Starting]:
    if key:
        return _copy(ScreenModel(), world, key)
    latest = world.store.readable(WRITING, _PASTED)
    name, drafts, aside = latest.unfinished if latest else Unfinished("", {}, {})
    return Step(ScreenModel(dialog=StartFrom.PROSE if name else None, drafts=aside, dialog_drafts=drafts))


def _unfinished(model: Starting) -> Unfinished:
    return Unfinished("prose" if model.dialog_drafts else "", model.dialog_drafts, model.drafts)


def _keep(last: Starting, step: Step[Starting], world: World) -> Step[Starting]:
    if (unfinished := _unfinished(step.model)) == _unfinished(last):
        return step
    latest = LatestWriting(0, tr("A pasted story"), {}, "", {}, unfinished)
    return Step(step.model, *step.effects, Save(WRITING, _PASTED, latest))


@handler
def _from_nothing(model: Starting, world: World) -> Step[Starting]:
    return Step(model, *begin_writing(world, starts.from_nothing(world.seed)))


@handler
def _copy(model: Starting, world: World, key: str) -> Step[Starting]:
    copy = starts.copy_of(adventure_at(world.store, key), world.seed, keep_title=is_made_up(key))
    return Step(model.closed(), *begin_writing(world, copy))


@handler
def _make_up(model: Starting, world: World, genre: str) -> Step[Starting]:
    return _copy(model, world, adv.next_deal({}, world.seed, genre).code)


@handler
def _from_prose(model: Starting, world: World) -> Step[Starting]:
    save, go = begin_writing(world, starts.from_prose(model.draft("prose"), world.seed))
    return Step(model, save, Delete(WRITING, _PASTED), go)


def _dialog(model: Starting, world: World) -> Dialog | None:
    match model.dialog:
        case StartFrom.MADE_UP:
            mark = language_mark(ENGLISH)
            genres = [
                button(h.span(lang=ENGLISH)[each.genre], tap(_make_up, key), "dices", detail=mark)
                for key, each in adv.genres().items()
            ]
            return Dialog(tr("What kind of story?"), menu(genres))
        case StartFrom.COPY:
            own = world.store.entries(ADVENTURES.name)
            copies = [button(isolated(each.title), tap(_copy, each.id), "copy") for each in own] + [
                button(
                    authored(each, each.title), tap(_copy, key), "copy", detail=language_mark(each.language)
                )
                for key, each in offered().items()
            ]
            return Dialog(tr("Which adventure?"), menu(copies))
        case StartFrom.PROSE:
            detail = tr("Each paragraph becomes a scene. Then you add the choices.")
            field = text_field(
                tr("Your story"), forms.draft("prose"), model.draft("prose"), lines=9, detail=detail
            )
            form = forms.form(
                tap(_from_prose), field, row(button(tr("Make the scenes"), look="primary"), look="end")
            )
            return Dialog(tr("Paste a story"), form, wide=True, close=tap(dialogs.set_aside))
    return None


def _view(model: Starting, world: World) -> Page:
    def way(label: str, which: StartFrom, symbol: str, detail: str) -> h.Element:
        return button(label, tap(dialogs.show, which), symbol, detail=detail)

    pasting = tr("Carry on with the words that you left") if model.draft("prose") else tr("Paste its words")
    made_up = " · ".join(filter(None, [tr("The app writes one, and you change it"), language_mark(ENGLISH)]))
    body = column(
        h.section(class_="sheet editor-welcome")[
            picture(adv.Picture("kingdom", ("🐉", "✏️", "🎲"))),
            h.p(class_="adv-teaser")[
                tr("Write a scene, and give the players choices. Each choice makes the next scene.")
            ],
            button(tr("Start with an empty page"), tap(_from_nothing), "pencil", look="primary big"),
        ],
        h.h2[tr("Or start from")],
        menu(
            way(tr("A made-up story"), StartFrom.MADE_UP, "dices", made_up),
            way(
                tr("A copy of an adventure"),
                StartFrom.COPY,
                "copy",
                tr("See how it is done, and make it yours"),
            ),
            link(
                tr("A StoryTime story"), STORY_AS_ADVENTURE, "book-open", detail=tr("One from your storybook")
            ),
            way(tr("A story that you have written"), StartFrom.PROSE, "scroll-text", pasting),
        ),
        look="narrow",
    )
    return Page(_TITLE, [top_bar(_TITLE, adventures.ADVENTURES), body], _dialog(model, world))


SCREEN = Screen(_open, _view, keep=_keep)
