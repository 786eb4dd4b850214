"""The deck's cards, a page at a time, with the ways to find them."""

import htpy as h
from htpy import Element, Node

from storytable.storytime import Card, Kind
from storytable.words import counted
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
from storytable_web.storytime.workshop.parts import CARD_STEPS, card_face_in

_Listed = tuple[int, Card, tuple[str, ...]]  # its place, and its warnings


@list_item
def _card(at: int, card: Card, warnings: tuple[str, ...], own: bool, language: str) -> Element:
    advice = [h.small[icon("lightbulb"), " ", words] for words in warnings]
    if not own:
        return h.li[h.div(class_=f"card {card.kind}")[card_face_in(card, language, card.plot)], advice]
    edit = tap(update.edit, at).attribute
    return h.li(id=f"listed-{at}")[
        h.button(
            id=card_id(at), type="button", class_=f"card {card.kind}", data_tap=edit, aria_haspopup="dialog"
        )[card_face_in(card, language, card.plot)],
        icon_button("trash-2", f"Delete: {spoken(card.text)}", tap(update_list.delete, at), look="quiet"),
        advice,
    ]


@region
def _grid(listed: tuple[_Listed, ...], own: bool, language: str, more: bool) -> Element:
    if not listed:
        return empty(
            "search", "No card matches.", button("Show all cards", tap(update_list.show_only, Only.ALL))
        )
    return h.div(class_="workshop-list")[
        h.ul(class_="workshop-cards", data_arrows=own)[[_card(*each, own, language) for each in listed]],
        more and row(button("More cards", tap(update_list.more_cards), "arrow-right"), look="centre"),
    ]


@region
def _search(words: str) -> Element:
    search = changed(update_list.search)
    return text_field("Search the cards", search, words, placeholder="Search", hide_label=True, most=100)


@region
def _filters(only: Only | Kind, to_check: bool) -> Element:
    options: list[tuple[Only | Kind, Node]] = [
        (Only.ALL, "All"),
        *[(kind, f"{kind.label}s") for kind in Kind],
    ]
    if to_check or only is Only.TO_CHECK:
        options.append((Only.TO_CHECK, "To check"))
    return choices("Show", changed(update_list.narrow), options, only)


@region
def _tools(id: str, language: str, can_undo: bool, to_delete: int, can_sort: bool) -> Element:
    return row(
        can_undo and button("Undo delete", tap(update_list.undo), "undo-2", look="chip"),
        to_delete > 1
        and button(f"Delete these {to_delete:,}", tap(update_list.delete_found), "trash-2", look="chip"),
        can_sort and link("Sort into kinds", routes.sort_kinds(id), "arrow-left-right", look="chip"),
        button(
            f"Language: {language_name(language)}",
            tap(dialogs.show, EditorDialog.LANGUAGE),
            "languages",
            look="chip",
        ),
        link("Import cards", routes.import_into(id), "upload", look="chip"),
    )


def card_list(editor: Editor) -> Element:
    cards, warnings, paged, found = (
        editor.deck.every_card,
        editor.advice.warnings,
        editor.paged,
        len(editor.found),
    )
    filtered = editor.only is not Only.ALL or bool(editor.search.strip())
    title = counted(len(editor.deck.cards), "card")
    if filtered:
        title = f"{found:,} of {counted(len(cards), 'card')}"
    elif editor.plot:
        title = f"{counted(found, 'card')} in this plot"
    elif editor.deck.spares:
        title += f" and {counted(len(editor.deck.spares), 'spare line')}"
    can_sort = editor.advice.balance.counts[Kind.BRIDGE] > 1
    tools = editor.own and _tools(
        editor.id, editor.deck.language, bool(editor.removed), found if filtered else 0, can_sort
    )
    finding = h.div(class_="workshop-finding")[
        _search(editor.search),
        _filters(editor.only, bool(warnings)),
        paged.pager(changed(update_list.turn), CARD_STEPS),
    ]
    listed = tuple([(at, cards[at], warnings.get(at, ())) for at in paged.items])
    grid = _grid(listed, editor.own, editor.deck.language, paged.number + 1 < paged.pages)
    return h.section(id="cards", class_="workshop-list")[
        row(h.h2(id=CARDS_HEADING, tabindex="-1")[title], tools, look="spread"),
        [finding, grid]
        if found or (cards and filtered)
        else h.p(class_="dim")["Your cards will be laid out here."],
    ]
