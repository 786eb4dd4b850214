"""What to start an adventure from. With an adventure's key in the address, it copies that at once."""

from enum import Enum

import htpy as h

from storytable.u import adventures as adv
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
from storytable_web.u.adventures.parts import picture
from storytable_web.u.adventures.storage import (
    ADVENTURES,
    WRITING,
    LatestWriting,
    Unfinished,
    adventure_at,
    is_made_up,
)
from storytable_web.u.editor import routes

_TITLE = "Write your own"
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
    latest = LatestWriting(0, "A pasted story", {}, "", {}, unfinished)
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
            genres = [button(each.genre, tap(_make_up, key), "dices") for key, each in adv.genres().items()]
            return Dialog("What kind of story?", menu(genres))
        case StartFrom.COPY:
            titles = {each.id: each.title for each in world.store.entries(ADVENTURES.name)}
            titles |= {key: each.title for key, each in adv.builtin().items()}
            copies = [button(isolated(title), tap(_copy, key), "copy") for key, title in titles.items()]
            return Dialog("Which adventure?", menu(copies))
        case StartFrom.PROSE:
            detail = "Each paragraph becomes a scene. Then you add the choices."
            field = text_field(
                "Your story", forms.draft("prose"), model.draft("prose"), lines=9, detail=detail
            )
            form = forms.form(
                tap(_from_prose), field, row(button("Make the scenes", look="primary"), look="end")
            )
            return Dialog("Paste a story", form, wide=True, close=tap(dialogs.set_aside))
    return None


def _view(model: Starting, world: World) -> Page:
    def way(label: str, which: StartFrom, symbol: str, detail: str) -> h.Element:
        return button(label, tap(dialogs.show, which), symbol, detail=detail)

    pasting = "Carry on with the words that you left" if model.draft("prose") else "Paste its words"
    body = column(
        h.section(class_="sheet editor-welcome")[
            picture(adv.Picture("kingdom", ("🐉", "✏️", "🎲"))),
            h.p(class_="adv-teaser")[
                "Write a scene, and give the players choices. Each choice makes the next scene."
            ],
            button("Start with an empty page", tap(_from_nothing), "pencil", look="primary big"),
        ],
        h.h2["Or start from"],
        menu(
            way("A made-up story", StartFrom.MADE_UP, "dices", "The app writes one, and you change it"),
            way("A copy of an adventure", StartFrom.COPY, "copy", "See how it is done, and make it yours"),
            link("A StoryTime story", STORY_AS_ADVENTURE, "book-open", detail="One from your storybook"),
            way("A story that you have written", StartFrom.PROSE, "scroll-text", pasting),
        ),
        look="narrow",
    )
    return Page(_TITLE, [top_bar(_TITLE, adventures.ADVENTURES), body], _dialog(model, world))


SCREEN = Screen(_open, _view, keep=_keep)
