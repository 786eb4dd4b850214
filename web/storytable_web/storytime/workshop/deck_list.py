"""The list of decks. A file dropped on it is previewed there and then."""

import htpy as h
from htpy import Element, Node

from storytable.language import current_language, language_mark, tr, trc
from storytable.storytime import ALL_BUILTIN, Deck, Kind, builtin_deck, builtin_keys
from storytable.storytime.balance import card_count
from storytable_web.kit.runtime.effects import Delete, DeleteKeys, Focus, Go, Save
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, changed, tap
from storytable_web.kit.storage.save_types import SaveEntry
from storytable_web.kit.widgets.controls import button, column, icon, icon_button, link, row, top_bar, unseen
from storytable_web.kit.widgets.paging import Paged, steps_through
from storytable_web.storytime.cards import EMBLEMS
from storytable_web.storytime.routes import deck_editor, setup_with
from storytable_web.storytime.storage import DECKS, deck_cover
from storytable_web.storytime.workshop import routes
from storytable_web.storytime.workshop.import_deck import update
from storytable_web.storytime.workshop.import_deck.model import Import, Lists, Origin
from storytable_web.storytime.workshop.import_deck.preview import preview_page
from storytable_web.storytime.workshop.import_deck.view import drop_area, progress
from storytable_web.storytime.workshop.library import NEW_NAME, copy_deck, free_name
from storytable_web.storytime.workshop.parts import card_face_in, deck_backs
from storytable_web.storytime.workshop.storage import DRAFTS, with_drafts

_PAGE = 12


def _open(world: World, rest: str) -> Step[Import]:
    # An earlier release, or a restored backup, may have left a draft without its deck.
    decks = {entry.id for entry in world.store.entries(DECKS.name)}
    orphans = [entry.id for entry in world.store.entries(DRAFTS.name) if entry.id not in decks]
    deletions = [Delete(DRAFTS, id) for id in orphans if world.store.readable(DRAFTS, id)]
    return Step(Import(origin=Origin.DECK_LIST), *deletions)


@handler
def _new_deck(model: Import, world: World) -> Step[Import]:
    id = world.new_id()
    return Step(
        model,
        Save(DECKS, id, Deck(free_name(world.store, NEW_NAME), (), current_language())),
        Go(deck_editor(id)),
    )


@handler
def _delete(model: Import, world: World, id: str) -> Step[Import]:
    name = next((entry.title for entry in world.store.entries(DECKS.name) if entry.id == id), "")
    return Step(
        model, DeleteKeys(with_drafts(DECKS.key(id)), tr("Deleted “{name}”.", name=name)), Focus("title")
    )


def _tile(id: str, name: str, detail: str, art: Node, *tools: Node, language: str = "") -> Element:
    return h.li(class_="workshop-deck")[
        h.a(href=f"#{deck_editor(id)}")[
            h.span(class_="workshop-fan", aria_hidden="true")[art],
            h.span(class_="words")[h.b(dir="auto", lang=language or None)[name], " ", h.small[detail]],
        ],
        row(
            link(
                [
                    h.span(aria_hidden="true")[trc("a game", "Play")],
                    unseen(tr("Play with {deck}", deck=name)),
                ],
                setup_with(id),
                "play",
            ),
            icon_button("copy", tr("Copy {name}", name=name), tap(copy_deck, id), look="quiet"),
            tools,
        ),
    ]


def _back(look: str, emblem: Node) -> Node:
    return h.span(class_=f"card back {look}")[emblem]


@region
def _built_in(key: str) -> Element:
    deck = builtin_deck(key)
    stage, filler = (
        next(card for card in deck.cards if card.kind is kind) for kind in (Kind.STAGE, Kind.FILLER)
    )
    cards = [h.div(class_=f"card {card.kind}")[card_face_in(card, deck.language)] for card in (stage, filler)]
    art = [_back(key, icon(EMBLEMS.get(key, "book-open"))), cards]
    detail = " · ".join(filter(None, [card_count(len(deck.cards)), language_mark(deck.language)]))
    return _tile(key, deck.name, detail, art, language=deck.language)


def _own(entry: SaveEntry, world: World) -> Node:
    cover = deck_cover(world.store, entry.id)
    art = deck_backs(entry.id, entry.title, cover)
    facts = [cover.byline and tr("By {name}", name=cover.byline), entry.detail, world.ago(entry.at)]
    detail = " · ".join(filter(None, facts)) if entry.at else tr("Cannot be read")
    delete = icon_button(
        "trash-2", tr("Delete {name}", name=entry.title), tap(_delete, entry.id), look="quiet"
    )
    return _tile(entry.id, entry.title, detail, art, delete)


def _view(model: Import, world: World) -> Page:
    if model.preview and not model.set_aside:
        return preview_page(model, model.preview, world)
    paged = Paged(world.store.entries(DECKS.name), model.page_of(Lists.DECKS), _PAGE)
    start = h.section(class_="workshop-start")[
        h.div[
            h.h2[tr("Put your own jokes in the game")],
            h.p(class_="dim")[
                tr("Write a handful of cards to shuffle into any deck, or turn a spreadsheet into a new one.")
            ],
        ],
        row(
            button(tr("New deck"), tap(_new_deck), "plus", look="primary big"),
            link(tr("Import"), routes.IMPORT, "upload", look="big"),
        ),
    ]
    own = h.section(class_="workshop-list")[
        row(
            h.h2[tr("Your decks")],
            paged.pager(changed(update.turn, Lists.DECKS), steps_through(tr("Decks"))),
            look="spread",
        ),
        h.ul(class_="workshop-decks own")[[_own(entry, world) for entry in paged.items]],
    ]
    keys = dict.fromkeys([*builtin_keys(current_language()), *ALL_BUILTIN])
    built_in = h.section(class_="workshop-list")[
        h.h2[tr("Built-in decks")], h.ul(class_="workshop-decks")[[_built_in(key) for key in keys]]
    ]
    body = column(progress(model), start, own if paged.items else None, built_in, look="wide")
    return Page(tr("Deck workshop"), drop_area(top_bar(tr("Deck workshop")), body))


SCREEN = Screen(_open, _view, update.resume)
