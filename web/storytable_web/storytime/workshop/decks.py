"""The list of decks. A file dropped on it is previewed there and then."""

from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable.storytime import Deck, Kind, builtin_deck
from storytable.storytime.deck import BUILTIN
from storytable.words import counted
from storytable_web.kit.effects import Delete, Focus, Go, Save
from storytable_web.kit.legacy import Message, say
from storytable_web.kit.screen import Page, Step, World
from storytable_web.kit.shelf import Entry
from storytable_web.kit.widgets import button, column, icon, icon_button, link, row, top_bar, unseen
from storytable_web.storytime.cards import EMBLEMS, loose_card
from storytable_web.storytime.old_paging import Paged
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.workshop.intake import intake_screen
from storytable_web.storytime.workshop.library import NEW_NAME, copy_of, deck_at, free_name
from storytable_web.storytime.workshop.preview import Intake, progress
from storytable_web.storytime.workshop.shelves import DRAFTS

_PAGE = 12
_COLOURS = 6


def _open(world: World, rest: str) -> Step[Intake]:
    # A deleted deck's draft waits until now, in case the deck is brought back.
    decks = {entry.id for entry in world.store.entries(DECKS.name)}
    orphans = [entry.id for entry in world.store.entries(DRAFTS.name) if entry.id not in decks]
    return Step(Intake("/decks"), *[Delete(DRAFTS, id) for id in orphans if world.store.readable(DRAFTS, id)])


def _tile(id: str, name: str, detail: str, art: Node, *tools: Node) -> Node:
    return h.li(class_="workshop-deck")[
        h.a(href=f"#/decks/open/{id}")[
            h.span(class_="workshop-fan", aria_hidden="true")[art],
            h.span(class_="words")[h.b(dir="auto")[name], " ", h.small[detail]],
        ],
        row(
            link(["Play", unseen(f" with {name}")], f"/storytime/new/{id}", "play"),
            icon_button("copy", f"Copy {name}", say("copy", id), look="quiet"),
            tools,
        ),
    ]


def _back(look: str, emblem: Node) -> Node:
    return h.span(class_=f"card back {look}")[emblem]


@cache
def _built_in(key: str) -> Markup:
    deck = builtin_deck(key)
    stage, filler = (
        next(card for card in deck.cards if card.kind is kind) for kind in (Kind.STAGE, Kind.FILLER)
    )
    art = [_back(key, icon(EMBLEMS[key])), loose_card(stage), loose_card(filler)]
    return Markup(h.fragment[_tile(key, deck.name, counted(len(deck.cards), "card"), art)])


def _own(entry: Entry, world: World) -> Node:
    initial = next((letter for letter in entry.title if letter.isalnum()), entry.title[:1]).upper()
    colour = f"colour-{sum(map(ord, entry.id)) % _COLOURS}"
    art = [_back(colour, None), _back(colour, h.b[initial])]
    detail = f"{entry.detail} · {world.ago(entry.at)}" if entry.at else "Cannot be read"
    delete = icon_button("trash-2", f"Delete {entry.title}", say("delete", entry.id), look="quiet")
    return _tile(entry.id, entry.title, detail, art, delete)


def _view(intake: Intake, world: World) -> Page:
    paged = Paged(world.store.entries(DECKS.name), intake.page, _PAGE)
    start = h.section(class_="workshop-start")[
        h.div[
            h.h2["Put your own jokes in the game"],
            h.p(class_="dim")[
                "Write a handful of cards to shuffle into any deck, or turn a spreadsheet into a new one."
            ],
        ],
        row(
            button("New deck", "new", "plus", look="primary big"),
            link("Import", "/decks/import", "upload", look="big"),
        ),
    ]
    own = h.section(class_="workshop-list")[
        row(h.h2["Your decks"], paged.pager("page", "decks"), look="spread"),
        h.ul(class_="workshop-decks own")[[_own(entry, world) for entry in paged.items]],
    ]
    built_in = h.section(class_="workshop-list")[
        h.h2["Built-in decks"], h.ul(class_="workshop-decks")[[_built_in(key) for key in BUILTIN]]
    ]
    body = column(progress(intake), start, own if paged.items else None, built_in, look="wide")
    return Page(
        "Deck workshop", h.div(class_="workshop-catch", data_file="file")[top_bar("Deck workshop"), body]
    )


DECK_LIST = intake_screen(_open, _view)


@DECK_LIST.on("new")
def _new(intake: Intake, message: Message, world: World) -> Step[Intake]:
    id = world.new_id()
    return Step(intake, Save(DECKS, id, Deck(free_name(world.store, NEW_NAME))), Go(f"/decks/open/{id}"))


@DECK_LIST.on("copy")
def _copy(intake: Intake, message: Message, world: World) -> Step[Intake]:
    return Step(intake, *copy_of(deck_at(world.store, message.text()), world))


@DECK_LIST.on("delete")
def _delete(intake: Intake, message: Message, world: World) -> Step[Intake]:
    name = next((each.title for each in world.store.entries(DECKS.name) if each.id == message.text()), "")
    return Step(intake, Delete(DECKS, message.text(), f"Deleted “{name}”."), Focus("title"))
