"""What a file or a link was understood to hold, with the button that adds it."""

import htpy as h
from htpy import Node

from storytable.language import tr, trn
from storytable.storytime.balance import card_count
from storytable_web.kit.runtime.screen import Dialog, Page, World, changed, tap
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import button, column, isolated, note, panel, row, top_bar
from storytable_web.kit.widgets.fields import switch, text_field
from storytable_web.kit.widgets.paging import Paged, steps_through
from storytable_web.storytime import deckfiles as df
from storytable_web.storytime.deckfiles.decisions import DROP
from storytable_web.storytime.workshop import routes
from storytable_web.storytime.workshop.import_deck import grid, questions, rows, update
from storytable_web.storytime.workshop.import_deck.model import AllOptions, Import, Lists, Mending, Origin
from storytable_web.storytime.workshop.parts import kind_counts, plot_scene, spare_count

_PACKS = 10
_PLOTS = 12


def _pack_picker(model: Import, packs: tuple[df.Pack, ...]) -> Node:
    found, search = model.packs_found(), model.draft("pack-search")
    paged = Paged(found, model.page_of(Lists.PACKS), _PACKS)
    switches = [
        switch(
            packs[at].name,
            changed(update.choose_pack, at),
            at in model.packs,
            card_count(len(packs[at].cards)),
        )
        for at in paged.items
    ]
    searching = changed(update.search_packs)
    return panel(
        tr("Packs: {chosen} of {total} chosen", chosen=len(model.packs), total=len(packs)),
        len(packs) > _PACKS
        and text_field(
            tr("Search the packs"), searching, search, placeholder=tr("Search"), hide_label=True, most=100
        ),
        h.div(class_="workshop-packs")[switches]
        if found
        else h.p(class_="dim")[tr("No pack has that name.")],
        row(
            row(
                button(
                    tr("Choose these") if search else tr("Choose all"),
                    tap(update.choose_packs, True),
                    look="chip",
                ),
                button(tr("Choose none"), tap(update.choose_packs, False), look="chip"),
            ),
            paged.pager(changed(update.turn, Lists.PACKS), steps_through(tr("Packs"))),
            look="spread",
        ),
    )


def _plots(model: Import, language: str) -> Node:
    plots, spares = (
        list({each.title: each for each in model.chosen.title_cards}.values()),
        model.chosen.spares,
    )
    title = trn("{n} plot", "{n} plots", len(plots)) + (f" · {spare_count(len(spares))}" if spares else "")
    return bool(plots) and [
        h.h3[title],
        h.div(class_="workshop-plots")[[plot_scene(each, language) for each in plots[:_PLOTS]]],
        len(plots) > _PLOTS and h.p(class_="dim")[tr("The first {most} are shown.", most=_PLOTS)],
    ]


def _summary(model: Import, preview: df.Preview, language: str) -> Node:
    chosen = model.chosen
    if model.origin is Origin.LINK:
        shared = h.p[tr("Somebody has shared this deck with you. Your own decks stay as they are.")]
        return panel(isolated(preview.name), shared, kind_counts(chosen.counts), _plots(model, language))
    dropped = any(entry.fate is df.Fate.DROPPED for entry in chosen.entries)
    unused = any(each.choice == DROP for each in chosen.decisions)
    clear = chosen.cards and preview.all_clear(model.packs)
    said = (
        tr("Nothing was guessed.")
        if dropped or unused
        else tr("No card was left out, and nothing was guessed.")
    )
    return panel(
        tr("What was understood"),
        h.p[preview.understood, preview.prompts and [" ", tr("You can sort the prompts into kinds next.")]],
        kind_counts(chosen.counts),
        _plots(model, language),
        bool(clear) and note(said, "check", "good"),
        questions.settings(model),
    )


def _left_out(count: int) -> Node:
    said = trn(
        "This leaves out {n} that could not be read. See “{n} left out” for why.",
        "This leaves out {n} that could not be read. See “{n} left out” for why.",
        count,
    )
    return count > 0 and note(said, "circle-alert", "warning")


def _accepting(model: Import, world: World) -> Node:
    hindrance, known = model.hindrance(world.store), model.known(world.store)
    if model.origin is Origin.LINK:
        controls: list[Node] = [
            button(tr("Play with this deck"), tap(update.accept, True), "play", look="primary wide"),
            button(tr("Add to my decks"), symbol="plus", look="wide", id="accept"),
        ]
    else:
        add = trn("Add {n} card", "Add {n} cards", len(model.to_add(world.store)))
        doubles = sum([card.text in known for card in model.chosen.cards]) if known else 0
        skip = trn("Skip the {n} card that it already has", "Skip the {n} cards that it already has", doubles)
        controls = [
            model.destination.fields(world.store),
            doubles > 0 and switch(skip, changed(update.skip_known), model.skip_known),
            note(hindrance) if hindrance else _left_out(model.chosen.left_out),
            button(add, symbol="plus", look="primary wide", id="accept", blocked=bool(hindrance)),
            button(tr("Cancel"), tap(update.cancel), look="quiet wide"),
        ]
    state = h.small(class_="dim")[tr("Reading…") if model.reading else tr("Nothing has been saved yet.")]
    return forms.form(tap(update.accept, False), controls, state, look="panel workshop-accept")


def _dialog(model: Import) -> Dialog | None:
    match model.dialog:
        case Mending(entry):
            return rows.mend_dialog(model, entry)
        case AllOptions(question):
            return questions.all_options(model, question)
    return None


def preview_page(model: Import, preview: df.Preview, world: World) -> Page:
    shared, language = model.origin is Origin.LINK, model.language(world.store)
    title = tr("A shared deck") if shared else tr("Check the cards")
    found = h.div[
        not shared and [questions.questions(model), questions.guesses(model)],
        _summary(model, preview, language),
        len(preview.packs) > 1 and _pack_picker(model, preview.packs),
        rows.notes(model),
    ]
    cards = rows.cards(model, model.known(world.store), language)
    table = grid.grid_panel(model, language)
    body = column(
        table, h.div(class_="workshop-preview")[found, _accepting(model, world), cards], look="wide"
    )
    return Page(
        title, [top_bar(title, routes.DECKS if shared else tap(update.set_aside, True)), body], _dialog(model)
    )
