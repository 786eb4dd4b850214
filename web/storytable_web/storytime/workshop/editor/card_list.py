"""The deck's cards, a page at a time, with the ways to find them."""

import htpy as h
from htpy import Element, Node

from storytable.language import listed, tr, trc, trn
from storytable.storytime import Card, Kind
from storytable.storytime.balance import card_count
from storytable_web.kit.runtime.regions import list_item, region
from storytable_web.kit.runtime.screen import changed, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, empty, icon, icon_button, link, row
from storytable_web.kit.widgets.fields import choices, text_field
from storytable_web.storytime.aloud import spoken
from storytable_web.storytime.workshop import routes
from storytable_web.storytime.workshop.editor import update, update_list
from storytable_web.storytime.workshop.editor.language import language_name
from storytable_web.storytime.workshop.editor.model import (
    CARDS_HEADING,
    Editor,
    EditorDialog,
    Only,
    card_id,
)
from storytable_web.storytime.workshop.parts import CARD_STEPS, KINDS_PLURAL, card_face_in, spare_count

_Listed = tuple[int, Card, tuple[str, ...]]  # its place, and its warnings


@list_item
def _card(at: int, card: Card, warnings: tuple[str, ...], own: bool, language: str) -> Element:
    advice = [h.small[icon("lightbulb"), " ", words] for words in warnings]
    plot = card.plot and h.span(lang=language)[card.plot]
    if not own:
        return h.li[h.div(class_=f"card {card.kind}")[card_face_in(card, language, plot)], advice]
    edit = tap(update.edit, at).attribute
    return h.li(id=f"listed-{at}")[
        h.button(
            id=card_id(at), type="button", class_=f"card {card.kind}", data_tap=edit, aria_haspopup="dialog"
        )[card_face_in(card, language, plot)],
        icon_button(
            "trash-2",
            tr("Delete: {card}", card=spoken(card.text, language)),
            tap(update_list.delete, at),
            look="quiet",
        ),
        advice,
    ]


@region
def _grid(shown: tuple[_Listed, ...], own: bool, language: str, more: bool) -> Element:
    if not shown:
        return empty(
            "search",
            tr("No card matches."),
            button(tr("Show all cards"), tap(update_list.show_only, Only.ALL)),
        )
    return h.div(class_="workshop-list")[
        h.ul(class_="workshop-cards", data_arrows=own)[[_card(*each, own, language) for each in shown]],
        more and row(button(tr("More cards"), tap(update_list.more_cards), "arrow-right"), look="centre"),
    ]


@region
def _search(words: str) -> Element:
    search = changed(update_list.search)
    return text_field(
        tr("Search the cards"), search, words, placeholder=tr("Search"), hide_label=True, most=100
    )


@region
def _filters(only: Only | Kind, to_check: bool) -> Element:
    options: list[tuple[Only | Kind, Node]] = [
        (Only.ALL, trc("cards", "All")),
        *[(kind, KINDS_PLURAL[kind]) for kind in Kind],
    ]
    if to_check or only is Only.TO_CHECK:
        options.append((Only.TO_CHECK, tr("To check")))
    return choices(trc("filter", "Show"), changed(update_list.narrow), options, only)


@region
def _tools(id: str, language: str, can_undo: bool, to_delete: int, can_sort: bool) -> Element:
    return row(
        can_undo and button(tr("Undo delete"), tap(update_list.undo), "undo-2", look="chip"),
        to_delete > 1
        and button(
            tr("Delete these {count}", count=to_delete), tap(update_list.delete_found), "trash-2", look="chip"
        ),
        can_sort and link(tr("Sort into kinds"), routes.sort_kinds(id), "arrow-left-right", look="chip"),
        button(
            tr("Language: {language}", language=language_name(language)),
            tap(dialogs.show, EditorDialog.LANGUAGE),
            "languages",
            look="chip",
        ),
        link(tr("Import cards"), routes.import_into(id), "upload", look="chip"),
    )


def card_list(editor: Editor) -> Element:
    cards, warnings, paged, found = (
        editor.deck.every_card,
        editor.advice.warnings,
        editor.paged,
        len(editor.found),
    )
    filtered = editor.only is not Only.ALL or bool(editor.search.strip())
    title = card_count(len(editor.deck.cards))
    if filtered:
        title = trn("{found} of {n} card", "{found} of {n} cards", len(cards), found=found)
    elif editor.plot:
        title = trn("{n} card in this plot", "{n} cards in this plot", found)
    elif editor.deck.spares:
        title = listed([title, spare_count(len(editor.deck.spares))])
    can_sort = editor.advice.balance.counts[Kind.BRIDGE] > 1
    tools = editor.own and _tools(
        editor.id, editor.deck.language, bool(editor.removed), found if filtered else 0, can_sort
    )
    finding = h.div(class_="workshop-finding")[
        _search(editor.search),
        _filters(editor.only, bool(warnings)),
        paged.pager(changed(update_list.turn), CARD_STEPS),
    ]
    shown = tuple([(at, cards[at], warnings.get(at, ())) for at in paged.items])
    grid = _grid(shown, editor.own, editor.deck.language, paged.number + 1 < paged.pages)
    return h.section(id="cards", class_="workshop-list")[
        row(h.h2(id=CARDS_HEADING, tabindex="-1")[title], tools, look="spread"),
        [finding, grid]
        if found or (cards and filtered)
        else h.p(class_="dim")[tr("Your cards will be laid out here.")],
    ]
