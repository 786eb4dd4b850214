"""The deck's plots in a row, and the dialog in which one gets its title, its picture and its backdrop."""

import htpy as h
from htpy import Element, Node

from storytable.language import language_mark, tr
from storytable.pictures import BACKDROPS
from storytable.storytime import TitleCard
from storytable.storytime.cards.card import MAX_TITLE
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, changed, tap
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import button, flag, row
from storytable_web.kit.widgets.fields import choices, text_field
from storytable_web.kit.widgets.paging import Paged, steps_through
from storytable_web.kit.widgets.picture_list import BACKDROP_NAMES
from storytable_web.kit.widgets.pictures import backdrop
from storytable_web.storytime.workshop.editor import update, update_plots
from storytable_web.storytime.workshop.editor.composer import picture_buttons
from storytable_web.storytime.workshop.editor.model import PLOTS_PAGE, Editor
from storytable_web.storytime.workshop.parts import plot_scene
from storytable_web.storytime.workshop.storage import PlotChange


@region
def _row(title_cards: tuple[TitleCard, ...], page: int, chosen: str, own: bool, language: str) -> Element:
    paged = Paged(title_cards, page, PLOTS_PAGE)
    tiles = [
        h.button(
            id=f"plot-{at}",
            type="button",
            data_tap=tap(update_plots.open_plot, each.title).attribute,
            aria_pressed=flag(each.title == chosen),
        )[plot_scene(each, language)]
        for at, each in enumerate(paged.items, paged.start)
    ]
    tools = row(
        paged.pager(changed(update_plots.turn_plots), steps_through(tr("Plots"))),
        button(tr("Whole deck"), tap(update_plots.open_plot, ""), "layers", look="chip", pressed=not chosen),
        own and button(tr("Add a plot"), tap(update_plots.begin, ""), "plus", look="chip"),
    )
    return h.section(class_="workshop-list")[
        row(h.h2[tr("Plots")], tools, look="spread"), h.div(class_="workshop-plots")[tiles]
    ]


def plot_row(editor: Editor) -> Node:
    title_cards = editor.deck.title_cards
    return bool(title_cards) and _row(
        title_cards, editor.plot_page, editor.plot, editor.own, editor.deck.language
    )


@region
def _backdrops(chosen: str) -> Element:
    options: list[tuple[str, Node]] = [
        (name, [backdrop(name), h.small[BACKDROP_NAMES[name]]]) for name in BACKDROPS
    ]
    shown = chosen if chosen in BACKDROPS else BACKDROPS[0]
    return h.div(class_="workshop-backdrops")[
        choices(tr("Backdrop"), changed(update_plots.choose_backdrop), options, shown)
    ]


def plot_dialog(plot: PlotChange, language: str) -> Dialog:
    title = text_field(
        tr("Title"),
        changed(update.write),
        plot.now.title,
        placeholder="" if language_mark(language) else tr("The Worst Picnic Ever"),
        most=MAX_TITLE,
        autofocus=not plot.was,
        language=language,
    )
    form = forms.form(
        tap(update_plots.save),
        not plot.was
        and h.p(class_="dim")[
            tr("A plot is what a story is about. You write its Stages, Bridges and Ends next.")
        ],
        h.div(class_="workshop-details")[title, picture_buttons("plot", plot.now.picture)],
        _backdrops(plot.now.backdrop),
        row(
            bool(plot.was)
            and button(tr("Delete the plot"), tap(update_plots.delete, plot.was), "trash-2", look="danger"),
            button(
                tr("Save") if plot.was else tr("Add the plot"), symbol="check", look="primary", id="save-plot"
            ),
            look="end",
        ),
    )
    return Dialog(
        tr("Edit the plot") if plot.was else tr("A new plot"),
        form,
        "plot",
        wide=True,
        close=tap(update_plots.close),
    )
