"""The editor's page: the card being written, the meter, and the deck's cards."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable.storytime import Card, Kind
from storytable.storytime.deck import MAX_NAME
from storytable.words import counted
from storytable_web.kit.legacy import choices, dialog, say, text_field
from storytable_web.kit.screen import Page, World
from storytable_web.kit.widgets import button, column, empty, icon, icon_button, link, panel, row, top_bar
from storytable_web.storytime.aloud import spoken
from storytable_web.storytime.cards import card_face, loose_card
from storytable_web.storytime.workshop.bench import ALL, TO_CHECK, Bench
from storytable_web.storytime.workshop.composer import composer, sample
from storytable_web.storytime.workshop.meter import meter

CARDS_HEADING = "cards-title"


def card_id(at: int) -> str:
    return f"card-{at}"


@lru_cache(maxsize=128)
def _listed(at: int, card: Card, warnings: tuple[str, ...], own: bool) -> Markup:
    advice = [h.small[icon("lightbulb"), " ", words] for words in warnings]
    if not own:
        return Markup(h.li[loose_card(card), advice])
    return Markup(
        h.li[
            h.button(
                id=card_id(at),
                type="button",
                class_=f"card {card.kind}",
                data_tap=say("edit", at),
                aria_haspopup="dialog",
            )[card_face(card)],
            icon_button("trash-2", f"Delete: {spoken(card.text)}", say("delete", at), look="quiet"),
            advice,
        ]
    )


@lru_cache(maxsize=8)
def _filters(only: str, to_check: bool) -> Markup:
    options = [(ALL, "All"), *[(kind.value, f"{kind.label}s") for kind in Kind]]
    return Markup(choices("Show", "only", options + [(TO_CHECK, "To check")] * to_check, only))


def _found(bench: Bench) -> Node:
    if not bench.found:
        everything = button("Show all cards", say("show", ALL))
        return empty("search", "No card matches.", everything)
    paged, cards, warnings = bench.paged, bench.deck.cards, bench.study.warnings
    listed = [_listed(at, cards[at], warnings.get(at, ()), bench.own) for at in paged.items]
    return [
        h.ul(class_="workshop-cards", data_arrows=bench.own)[Markup("".join(listed))],
        paged.number + 1 < paged.pages and row(button("More cards", "page-on", "arrow-right"), look="centre"),
    ]


def _cards(bench: Bench) -> Node:
    total, found, own = len(bench.deck.cards), len(bench.found), bench.own
    title = f"{found:,} of {counted(total, 'card')}" if bench.filtered else counted(total, "card")
    tools = own and [
        bool(bench.removed) and button("Undo delete", "undo", "undo-2", look="chip"),
        bench.filtered
        and found > 1
        and button(f"Delete these {found:,}", "delete-found", "trash-2", look="chip"),
        bench.study.balance.counts[Kind.BRIDGE] > 1
        and link("Sort into kinds", f"/decks/sort/{bench.id}", "arrow-left-right", look="chip"),
        link("Import cards", f"/decks/import/{bench.id}", "upload", look="chip"),
    ]
    finding = h.div(class_="workshop-finding")[
        text_field(
            "Search the cards", "search", bench.search, placeholder="Search", hide_label=True, most=100
        ),
        _filters(bench.only, bool(bench.study.warnings) or bench.only == TO_CHECK),
        bench.paged.pager("page", "cards"),
    ]
    return h.section(id="cards", class_="workshop-list")[
        row(h.h2(id=CARDS_HEADING, tabindex="-1")[title], row(tools), look="spread"),
        [finding, _found(bench)] if total else h.p(class_="dim")["Your cards will be laid out here."],
    ]


def _built_in(bench: Bench) -> Node:
    return panel(
        "A built-in deck",
        h.p(class_="dim")[
            "Make a copy to change its cards. To add a few of your own, "
            "write them in a new deck, and choose both decks when you set up a game."
        ],
        row(button("Make a copy", "copy-deck", "copy")),
        sample(bench, bench.cast.segments[0]),
    )


def _dialog(bench: Bench) -> Node:
    if change := bench.draft.change:
        actions = [
            button("Save", symbol="check", look="primary", id="save"),
            button("Add as a copy", "edit-copy", "copy"),
            button("Delete", say("delete", change.at), "trash-2", look="danger", id="change-delete"),
        ]
        return dialog(
            "Edit card", "edit-close", composer(bench, "edit-save", actions), look="wide", id="edit"
        )
    if bench.naming is None:
        return None
    form = h.form(class_="workshop-form", data_submit="rename-save")[
        text_field("Name", "name", bench.naming, most=MAX_NAME),
        row(button("Rename", look="primary"), look="end"),
    ]
    return dialog("Rename the deck", "rename-close", form, id="rename")


def view(bench: Bench, world: World) -> Page:
    id = bench.id
    tools = [
        bench.own and icon_button("pencil", "Rename the deck", "rename"),
        link("Share", f"/decks/share/{id}", "share-2"),
        link("Print", f"/decks/print/{id}", "printer"),
        link("Play", f"/storytime/new/{id}", "play", look="primary"),
    ]
    if bench.own:
        behind = bench._replace(draft=bench.draft._replace(change=None), problem="")
        add = button("Add card", symbol="plus", look="primary", id="add")
        writing = composer(behind if bench.draft.change else bench, "add", add)
        work: Node = h.section(class_="panel")[h.h2(class_="unseen")["Write a card"], writing]
    else:
        work = _built_in(bench)
    body = column(h.div(class_="workshop-bench")[work, meter(bench)], _cards(bench), look="wide")
    return Page(bench.deck.name, [top_bar(bench.deck.name, "/decks", tools), body, _dialog(bench)])
