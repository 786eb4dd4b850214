"""The table's bar, the story so far, and how its parts are laid out."""

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.language import tr, trc, trn
from storytable.u.limits import MAX_TEXT
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Page, Screen, World, changed, tap
from storytable_web.kit.widgets import dialogs, forms
from storytable_web.kit.widgets.controls import (
    button,
    flag,
    heading,
    icon_button,
    isolated,
    link,
    note,
    row,
    unseen,
)
from storytable_web.kit.widgets.fields import text_field
from storytable_web.kit.widgets.pictures import backdrop
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.u import routes
from storytable_web.u.adventures.scene.saying import typed_in
from storytable_web.u.campaign.journal import told
from storytable_web.u.parts import PLAIN_PICTURE, label, portrait, scenery_of, seat
from storytable_web.u.table import ideas, update
from storytable_web.u.table.check import sheet_and_check
from storytable_web.u.table.dialogs import dialog
from storytable_web.u.table.model import Table, TableDialog
from storytable_web.u.table.notes import notes
from storytable_web.u.table.scene import scene


@region
def _pill(character: u.Character, seat: int, chosen: bool) -> Element:
    wounds, threshold, pick = character.wounds, character.threshold, tap(update.pick, character.id)
    look = "u-pill out" if character.out else "u-pill"
    return h.button(
        id=pick.id, class_=look, type="button", data_tap=pick.attribute, aria_pressed=flag(chosen)
    )[
        portrait(character, seat),
        h.b(dir="auto")[character.name],
        unseen(
            [
                ", ",
                trc("of the story", "out")
                if character.out
                else trn("{wounds} of {n} Wound", "{wounds} of {n} Wounds", threshold, wounds=wounds),
            ]
        ),
        h.i(aria_hidden="true")[trc("of the story", "Out") if character.out else f"{wounds}/{threshold}"],
    ]


@region
def _tools() -> Element:
    return h.div(class_="tools")[
        button(tr("Referee’s notes"), tap(update.notes), "eye-off"),
        icon_button("undo-2", tr("Undo the last thing"), tap(update.undo)),
        icon_button("menu", tr("Menu"), tap(dialogs.show, TableDialog.MENU)),
    ]


@region
def _bar(
    title: str, language: str | None, evening: int, cast: list[tuple[u.Character, int, bool]]
) -> Element:
    return h.header(class_="u-bar")[
        heading(
            [h.span(lang=language)[isolated(title)], " ", h.small[tr("Evening {number}", number=evening)]]
        ),
        h.div(class_="u-cast", role="group", aria_label=tr("Characters"), data_arrows=True)[
            [_pill(*each) for each in cast]
        ],
        _tools(),
    ]


def _is_untouched(table: Table) -> bool:
    """A dealt story's evening opens with its first scene already followed."""
    deeds = [line.deed for line in table.campaign.journal[-2:]]
    return deeds[-1] is u.Deed.BEGIN or (bool(table.story.deal) and deeds == [u.Deed.BEGIN, u.Deed.FOLLOW])


def _briefing(table: Table, has_run: bool) -> Node:
    """Tells the Referee how to start, until something happens."""
    campaign, tonight = table.campaign, table.campaign.need_tonight()
    if table.recap or not _is_untouched(table):
        return None
    referee = h.b[isolated(campaign.player(tonight.referee).name)]
    again = any(evening.story == tonight.story for evening in campaign.evenings[:-1])
    if again:
        task = tr_html(
            "{name}, open the Referee’s notes and remind everyone where you stopped.", name=referee
        )
    elif has_run:
        task = tr_html(
            "{name}, open the Referee’s notes and learn the secret. Then read the scene aloud.", name=referee
        )
    else:
        task = tr_html("{name}, open the Referee’s notes and read the beginning aloud.", name=referee)
    return note(task, "eye-off")


@region
def _note_form(draft: str) -> Element:
    typed = text_field(
        tr("A note for the journal"),
        changed(update.jot),
        draft,
        most=MAX_TEXT,
        placeholder=tr("What just happened?"),
        lines=2,
        hide_label=True,
        enter_submits=True,
    )
    return forms.form(tap(update.add_note), typed, row(button(tr("Add note"), symbol="feather"), look="end"))


@region
def _links(id: str) -> Element:
    return h.div(class_="u-so-far-foot")[
        link(tr("Journal"), routes.journal(id), "scroll-text", look="quiet"),
        link(tr("End evening"), routes.rewards(id), "moon", look="quiet"),
    ]


@region
def _so_far(id: str, draft: str, lines: list[u.Line], language: str | None) -> Element:
    return h.section(class_="u-so-far")[
        label(tr("The story so far"), h.h2),
        _note_form(draft),
        h.ol[[h.li[told(line, 0, language)] for line in lines]],
        _links(id),
    ]


def _view(table: Table, world: World) -> Page:
    campaign, chosen = table.campaign, table.character
    title, evening = campaign.need_tonight().title, len(campaign.evenings)
    cast = [(each, seat(campaign, each.player), each is chosen) for each in table.cast]
    run = None if table.set_aside else table.run
    story = notes(table) if table.notes_open else run and scene(run, table.uncovered, typed_in(table))
    beside = "u-with-story" if table.notes_open else run and "u-with-story u-with-scene"
    play = h.div(id="play", class_="u-play")[
        h.div[
            sheet_and_check(table),
            _so_far(table.id, campaign.draft, table.recent, table.run and table.run.adventure.language),
        ]
    ]
    body = h.div(class_=["u-table", beside], data_awake=True)[
        _bar(title, table.story.language, evening, cast),
        ideas.buttons("bar"),
        _briefing(table, run is not None),
        h.main[story, play],
    ]
    colours = run.adventure.setting.colours if run else ""
    place = (run and run.state.picture.backdrop) or scenery_of(table.story.picture or PLAIN_PICTURE)
    scenery = h.div(id="scenery", class_="u-scenery")[backdrop(place, dim=True)]
    return Page(
        tr("{title}, evening {number}", title=title, number=evening),
        [scenery, body],
        dialog(table, world),
        colours,
    )


SCREEN = Screen(update.open, _view, update.resume)
