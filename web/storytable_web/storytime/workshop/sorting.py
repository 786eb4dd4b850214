"""Sorting Segments into kinds. Other programs' prompts all arrive as Bridges."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from storytable.storytime import BadDeck, Card, Deck, Kind
from storytable.storytime.prose import parts_of
from storytable.words import counted
from storytable_web.kit.effects import Effect, Focus, Reveal, Save, Toast
from storytable_web.kit.legacy import Message, choices, say
from storytable_web.kit.screen import Page, Screen, Step, World
from storytable_web.kit.widgets import button, column, icon, link, panel, row, top_bar
from storytable_web.storytime.cards import SYMBOLS, words
from storytable_web.storytime.old_paging import Paged
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.workshop.guessing import guess_kinds

_TITLE = "Sort into kinds"
_SEGMENTS = (Kind.STAGE, Kind.BRIDGE, Kind.END)
_PAGE = 12


class Sorting(NamedTuple):
    id: str
    deck: Deck
    start: int  # the cards before this were in the deck before the import
    places: tuple[int, ...]
    page: int = 0
    guessed: tuple[int, ...] = ()


def _open(world: World, rest: str) -> Sorting:
    id, _, number = rest.partition("/")
    deck = world.store.need(DECKS, id)
    start = int(number) if number.isdecimal() and len(number) < 5 else 0
    places = [at for at, card in enumerate(deck.cards) if at >= start and card.kind is not Kind.FILLER]
    return Sorting(id, deck, start, tuple(places))


@lru_cache(maxsize=2 * _PAGE)
def _line(at: int, card: Card) -> Markup:
    options = [(kind.value, [icon(SYMBOLS[kind]), kind.label]) for kind in _SEGMENTS]
    text = h.span(dir="auto")[words(parts_of(card.text))]
    return Markup(
        h.li(class_=f"sheet {card.kind}")[choices(Markup(text), say("kind", at), options, card.kind)]
    )


def _view(sorting: Sorting, world: World) -> Page:
    cards, editor = sorting.deck.cards, f"/decks/open/{sorting.id}"
    kinds = Counter([cards[at].kind for at in sorting.places])
    paged = Paged(sorting.places, sorting.page, _PAGE)
    counts = [
        h.li(class_=kind)[
            icon(SYMBOLS[kind]), h.b[f"{kinds[kind]:,}"], " ", kind.label + "s" * (kinds[kind] != 1)
        ]
        for kind in _SEGMENTS
    ]
    more = paged.number + 1 < paged.pages
    body = column(
        panel(
            None,
            h.p[
                "A story needs a Stage to open it and an End to close it. "
                "Make about a quarter of these cards Stages, and a quarter Ends."
            ],
            h.ul(class_="workshop-counts")[counts],
            row(
                button("Sort them for me", "guess", "wand-sparkles", look="primary"),
                paged.pager("page", "cards"),
                look="spread",
            ),
        ),
        h.ul(id="to-sort", class_="workshop-sorting", tabindex="-1", aria_label="Cards to sort")[
            [_line(at, cards[at]) for at in paged.items]
        ],
        more and row(button("More cards", "page-on", "arrow-right"), look="centre"),
    )
    return Page(_TITLE, [top_bar(_TITLE, editor, link("Done", editor, "check")), body])


SORT = Screen(_open, _view)


def _with(sorting: Sorting, cards: tuple[Card, ...], *effects: Effect) -> Step[Sorting]:
    deck = Deck(sorting.deck.name, cards)
    return Step(sorting._replace(deck=deck), Save(DECKS, sorting.id, deck), *effects)


def _as_kind(sorting: Sorting, places: tuple[int, ...], kind: Kind) -> tuple[Card, ...]:
    cards = list(sorting.deck.cards)
    for at in places:
        cards[at] = Card(kind, cards[at].text)
    return tuple(cards)


@SORT.on("kind")
def _kind(sorting: Sorting, message: Message, world: World) -> Step[Sorting]:
    sorting = sorting._replace(guessed=tuple([at for at in sorting.guessed if at != message.number()]))
    return _with(sorting, _as_kind(sorting, (message.number(),), Kind(message.value)))


@SORT.on("guess")
def _guess(sorting: Sorting, message: Message, world: World) -> Step[Sorting]:
    cards = guess_kinds(sorting.deck.cards, sorting.start)
    guessed = tuple([at for at in sorting.places if cards[at] != sorting.deck.cards[at]])
    if not guessed:
        raise BadDeck("There are no Bridges to spare. Change any card by hand.")
    told = f"Changed {counted(len(guessed), 'card')}, guessing from the wording. Do look them over."
    return _with(sorting._replace(guessed=guessed), cards, Toast(told, "Undo", "unguess"))


@SORT.on("unguess")
def _unguess(sorting: Sorting, message: Message, world: World) -> Step[Sorting]:
    cards = _as_kind(sorting, sorting.guessed, Kind.BRIDGE)
    return _with(sorting._replace(guessed=()), cards, Toast("They are Bridges again."))


@SORT.on("page")
def _page(sorting: Sorting, message: Message, world: World) -> Sorting:
    return sorting._replace(page=message.number())


@SORT.on("page-on")
def _page_on(sorting: Sorting, message: Message, world: World) -> Step[Sorting]:
    return Step(sorting._replace(page=sorting.page + 1), Focus("to-sort"), Reveal("title"))
