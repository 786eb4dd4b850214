"""Where a deck's poster and its website lead: to a game against the computer, to Together, or to its cover.

The address ends in a built-in deck's key, or in a whole packed deck, which is kept with the device's own.
"""

import dataclasses
import zlib
from typing import NamedTuple

import htpy as h

from storytable import storytime as st
from storytable.language import tr, trc
from storytable.storytime import ALL_BUILTIN, builtin_keys
from storytable.storytime.balance import card_count
from storytable.storytime.cards.deck import DECK, dump_deck
from storytable.storytime.solo.ladder import LADDER_RULES
from storytable_web.kit.links import text_at
from storytable_web.kit.runtime.effects import Effect, Go, Save, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import M, Page, Screen, Step, World, tap
from storytable_web.kit.storage.save_types import DEVICE
from storytable_web.kit.widgets.controls import button, column, isolated, link, menu, panel, top_bar
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.storytime import routes as storytime
from storytable_web.storytime.solo.games import PLAYER
from storytable_web.storytime.starting import deal, sit_down
from storytable_web.storytime.storage import DECKS, GAMES, SavedGame, deck_at, heard_in
from storytable_web.storytime.together.storage import LESSONS, Lesson
from storytable_web.storytime.workshop import routes
from storytable_web.storytime.workshop.parts import deck_backs

PITCH = tr("A deck for StoryTime. Lay cards, fill the blanks and steal the ending. You learn it as you play.")


class DeckCover(NamedTuple):
    key: str
    deck: st.Deck


def _place_for(deck: st.Deck, world: World) -> str:
    """It never replaces a deck that is on the device, nor doubles one."""
    store = world.store
    for entry in store.entries(DECKS.name):
        if entry.title == deck.name and store.readable(DECKS, entry.id) == deck:
            return entry.id
    id = f"{zlib.crc32(dump_deck(deck).encode()):08x}"
    return world.new_id() if store.text(DECKS.key(id)) else id


def _deal(cover: DeckCover, world: World, replace: bool) -> list[Effect]:
    """A deck that cannot make a game alone is shuffled in with a full one."""
    players, decks = [PLAYER, st.LADDER[0].player], {cover.key: cover.deck}
    if st.why_unplayable(cover.deck, len(players), LADDER_RULES):
        full = builtin_keys(cover.deck.language)[0]
        decks[full] = st.builtin_deck(full)
    deck = st.mix_decks(list(decks.values()))
    rules = dataclasses.replace(LADDER_RULES, own_cards_first=bool(deck.own))
    game = deal(players, deck, rules, world.seed, world, heard_in(world.store))
    return sit_down(SavedGame(game, tuple(decks)), world, replace)


@handler
def _new_game(model: M, world: World, key: str) -> Step[M]:
    return Step(model, *_deal(DeckCover(key, deck_at(world.store, key)), world, replace=False))


def _against_computer(cover: DeckCover, world: World, replace: bool) -> list[Effect]:
    for entry in world.store.entries(GAMES.name):
        saved = None if entry.done else world.store.readable(GAMES, entry.id)
        if saved and saved.decks[:1] == (cover.key,):
            again = tap(_new_game, cover.key)
            offer = Toast(tr("Carrying on with your saved game."), tr("New game"), again, anywhere=True)
            return [offer, Go(storytime.game(entry.id), replace)]
    return _deal(cover, world, replace)


def _together(cover: DeckCover, world: World, replace: bool) -> list[Effect]:
    lesson = world.store.readable(LESSONS, DEVICE) or Lesson("", st.begin_together(cover.deck, world.seed))
    return [Save(LESSONS, DEVICE, lesson._replace(deck=cover.key)), Go(storytime.TOGETHER, replace)]


def _begin(cover: DeckCover, way: str, world: World, replace: bool) -> list[Effect]:
    if way == routes.TOGETHER:
        return _together(cover, world, replace)
    return _against_computer(cover, world, replace) if way == routes.COMPUTER else []


@handler
def _play(cover: DeckCover, world: World, way: str) -> Step[DeckCover]:
    return Step(cover, *_begin(cover, way, world, replace=False))


def _open(world: World, rest: str) -> Step[DeckCover]:
    way, _, code = rest.partition("/")
    deck = st.builtin_deck(code) if code in ALL_BUILTIN else DECK.load(text_at(code, world.device))
    cover = DeckCover(code if code in ALL_BUILTIN else _place_for(deck, world), deck)
    at_hand = code in ALL_BUILTIN or world.store.text(DECKS.key(cover.key))
    keep = None if at_hand else Save(DECKS, cover.key, deck)
    return Step(cover, keep, *_begin(cover, way, world, replace=True))


def _view(cover: DeckCover, world: World) -> Page:
    deck = cover.deck
    ways = menu(
        button(
            trc("a game", "Play"),
            tap(_play, routes.COMPUTER),
            "play",
            look="primary wide",
            detail=tr("Against the computer"),
        ),
        button(
            tr("Together"),
            tap(_play, routes.TOGETHER),
            "presentation",
            look="wide",
            detail=tr("One story for a whole room"),
        ),
        link(
            tr("New game"),
            storytime.setup_with(cover.key),
            "users",
            look="wide",
            detail=tr("2 to 8 players, on this device"),
        ),
    )
    front = (
        any(deck.cover)
        and h.div(class_="workshop-cover")[
            h.span(class_="workshop-fan", aria_hidden="true")[deck_backs(cover.key, deck.name, deck.cover)],
            deck.cover.byline and h.p[tr_html("By {name}", name=isolated(deck.cover.byline))],
        ]
    )
    about = panel("", front, h.p[PITCH], h.p(class_="dim")[card_count(len(deck.cards))], ways)
    return Page(deck.name, [top_bar(deck.name), column(about, look="narrow")], colours=deck.cover.colours)


SCREEN = Screen(_open, _view)
