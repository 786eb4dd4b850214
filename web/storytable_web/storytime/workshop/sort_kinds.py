"""Sorting Segments into kinds. Other programs' prompts all arrive as Bridges."""

from collections import Counter
from typing import NamedTuple

import htpy as h
from htpy import Element

from storytable.language import tr, trn
from storytable.storytime import BadDeck, Card, Deck, Kind, card_parts
from storytable_web.kit.runtime.effects import Effect, Focus, Reveal, Save, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, changed, tap
from storytable_web.kit.widgets.controls import button, column, link, panel, row, top_bar
from storytable_web.kit.widgets.fields import choices
from storytable_web.kit.widgets.paging import Paged
from storytable_web.storytime.routes import deck_editor
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.workshop.guess_kinds import guess_kinds, knows_wording
from storytable_web.storytime.workshop.parts import CARD_STEPS, kind_counts, kind_options, tagged_words

_TITLE = tr("Sort into kinds")
_SEGMENTS = (Kind.STAGE, Kind.BRIDGE, Kind.END)
_PAGE = 12


class Sorting(NamedTuple):
    id: str
    deck: Deck
    places: tuple[int, ...]  # in `every_card`
    page: int = 0
    guessed: frozenset[int] = frozenset()


def _open(world: World, rest: str) -> Sorting:
    id, _, number = rest.partition("/")
    deck = world.store.need(DECKS, id)
    # The cards before this were in the deck before the import.
    start = int(number) if number.isdecimal() and len(number) < 5 else 0
    places = [at for at, card in enumerate(deck.cards) if at >= start and card.kind is not Kind.FILLER]
    plots = {deck.cards[at].plot for at in places}
    places += [at for at, card in enumerate(deck.spares, len(deck.cards)) if not start or card.plot in plots]
    return Sorting(id, deck, tuple(places))


def _saved(sorting: Sorting, cards: tuple[Card, ...], *effects: Effect) -> Step[Sorting]:
    deck = sorting.deck.with_every_card(cards)
    return Step(sorting._replace(deck=deck), Save(DECKS, sorting.id, deck), *effects)


def _set_by_hand(sorting: Sorting, places: frozenset[int], kind: Kind, *effects: Effect) -> Step[Sorting]:
    cards = list(sorting.deck.every_card)
    for at in places:
        cards[at] = cards[at]._replace(kind=kind)
    return _saved(sorting._replace(guessed=sorting.guessed - places), tuple(cards), *effects)


@handler
def _choose_kind(sorting: Sorting, world: World, kind: Kind, at: int) -> Step[Sorting]:
    return _set_by_hand(sorting, frozenset([at]), kind)


@handler
def _guess(sorting: Sorting, world: World) -> Step[Sorting]:
    was, dealt = sorting.deck.every_card, len(sorting.deck.cards)
    cards, language = list(was), sorting.deck.language
    # Apart, so that the cards which are dealt get their own share of Stages and Ends.
    for spare in (False, True):
        places = [at for at in sorting.places if (at >= dealt) is spare]
        for at, card in zip(places, guess_kinds([was[at] for at in places], language), strict=True):
            cards[at] = card
    guessed = frozenset([at for at in sorting.places if cards[at].kind is not was[at].kind])
    if not guessed:
        raise BadDeck(tr("There are no Bridges to spare. Change any card by hand."))
    if knows_wording(language):
        told = trn(
            "Changed {n} card, guessing from the wording. Do look them over.",
            "Changed {n} cards, guessing from the wording. Do look them over.",
            len(guessed),
        )
    else:
        told = trn(
            "Changed {n} card, going by their blanks. Do look them over.",
            "Changed {n} cards, going by their blanks. Do look them over.",
            len(guessed),
        )
    return _saved(sorting._replace(guessed=guessed), tuple(cards), Toast(told, tr("Undo"), tap(_undo_guess)))


@handler
def _undo_guess(sorting: Sorting, world: World) -> Step[Sorting]:
    return _set_by_hand(sorting, sorting.guessed, Kind.BRIDGE, Toast(tr("They are Bridges again.")))


@handler
def _turn(sorting: Sorting, world: World, page: int) -> Sorting:
    return sorting._replace(page=page)


@handler
def _more_cards(sorting: Sorting, world: World) -> Step[Sorting]:
    return Step(sorting._replace(page=sorting.page + 1), Focus("to-sort"), Reveal("title"))


@region
def _line(at: int, card: Card, language: str) -> Element:
    text = h.span(dir="auto", lang=language)[tagged_words(card_parts(card, None, language), language)]
    return h.li(class_=f"sheet {card.kind}")[
        choices(text, changed(_choose_kind, at), kind_options(_SEGMENTS), card.kind)
    ]


def _view(sorting: Sorting, world: World) -> Page:
    cards, editor = sorting.deck.every_card, deck_editor(sorting.id)
    kinds = Counter([cards[at].kind for at in sorting.places])
    paged = Paged(sorting.places, sorting.page, _PAGE)
    guess = button(tr("Sort them for me"), tap(_guess), "wand-sparkles", look="primary")
    body = column(
        panel(
            None,
            h.p[
                tr(
                    "A story needs a Stage to open it and an End to close it. "
                    "Make about a quarter of these cards Stages, and a quarter Ends."
                )
            ],
            kind_counts({kind: kinds[kind] for kind in _SEGMENTS}),
            row(guess, paged.pager(changed(_turn), CARD_STEPS), look="spread"),
        ),
        h.ul(id="to-sort", class_="workshop-sorting", tabindex="-1", aria_label=tr("Cards to sort"))[
            [_line(at, cards[at], sorting.deck.language) for at in paged.items]
        ],
        paged.number + 1 < paged.pages
        and row(button(tr("More cards"), tap(_more_cards), "arrow-right"), look="centre"),
    )
    return Page(_TITLE, [top_bar(_TITLE, editor, link(tr("Done"), editor, "check")), body])


SCREEN = Screen(_open, _view, lambda fresh, left: fresh._replace(page=left.page))
