"""Where a deck's poster and its website lead: to a game against the computer, to Together, or to its cover.

The address ends in a deck's key or id, or in a whole packed deck, which is first kept with the device's own.
"""

import zlib
from typing import NamedTuple

import htpy as h

from storytable import storytime as st
from storytable.storytime.cards.deck import BUILTIN, DECK, dump_deck
from storytable.storytime.solo.ladder import LADDER_RULES
from storytable.words import counted
from storytable_web.kit.links import text_at
from storytable_web.kit.runtime.effects import Effect, Go, Save, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import M, Page, Screen, Step, World, tap
from storytable_web.kit.storage.save_types import DEVICE
from storytable_web.kit.widgets.controls import button, column, link, menu, panel, top_bar
from storytable_web.storytime import routes as storytime
from storytable_web.storytime.solo.games import PLAYER
from storytable_web.storytime.starting import sit_down, table_for
from storytable_web.storytime.storage import DECKS, GAMES, deck_at
from storytable_web.storytime.together.storage import LESSONS, Lesson
from storytable_web.storytime.workshop import routes

PITCH = "A deck for StoryTime. Lay cards, fill the blanks and steal the ending. You learn it as you play."


class DeckCover(NamedTuple):
    key: str
    deck: st.Deck


def _keep(deck: st.Deck, way: str, world: World) -> list[Effect]:
    """It never replaces a deck that is on the device, nor doubles one."""
    store = world.store
    for entry in store.entries(DECKS.name):
        if entry.title == deck.name and store.readable(DECKS, entry.id) == deck:
            return [Go(routes.play(way, entry.id), replace=True)]
    id = f"{zlib.crc32(dump_deck(deck).encode()):08x}"
    id = world.new_id() if store.text(DECKS.key(id)) else id
    return [Save(DECKS, id, deck), Go(routes.play(way, id), replace=True)]


def _deal(key: str, world: World, replace: bool) -> list[Effect]:
    """A deck that cannot make a game alone is shuffled in with a full one."""
    players = [PLAYER, st.LADDER[0].player]
    too_small = st.why_unplayable(deck_at(world.store, key), len(players), LADDER_RULES)
    saved = table_for(players, (key, BUILTIN[0]) if too_small else (key,), LADDER_RULES, world)
    return sit_down(saved._replace(picks_first=False), world, replace)


@handler
def _new_game(model: M, world: World, key: str) -> Step[M]:
    return Step(model, *_deal(key, world, replace=False))


def _against_computer(key: str, world: World, replace: bool) -> list[Effect]:
    for entry in world.store.entries(GAMES.name):
        if not entry.done and (saved := world.store.readable(GAMES, entry.id)) and saved.decks[:1] == (key,):
            offer = Toast("Carrying on with your saved game.", "New game", tap(_new_game, key), anywhere=True)
            return [offer, Go(storytime.game(entry.id), replace)]
    return _deal(key, world, replace)


def _together(cover: DeckCover, world: World, replace: bool) -> list[Effect]:
    lesson = world.store.readable(LESSONS, DEVICE) or Lesson("", st.begin_together(cover.deck, world.seed))
    return [Save(LESSONS, DEVICE, lesson._replace(deck=cover.key)), Go(storytime.TOGETHER, replace)]


def _begin(cover: DeckCover, way: str, world: World, replace: bool) -> list[Effect]:
    if way == routes.TOGETHER:
        return _together(cover, world, replace)
    return _against_computer(cover.key, world, replace) if way == routes.COMPUTER else []


@handler
def _play(cover: DeckCover, world: World, way: str) -> Step[DeckCover]:
    return Step(cover, *_begin(cover, way, world, replace=False))


def _open(world: World, rest: str) -> Step[DeckCover]:
    way, _, key = rest.partition("/")
    if key in BUILTIN or world.store.text(DECKS.key(key)):
        cover = DeckCover(key, deck_at(world.store, key))
        return Step(cover, *_begin(cover, way, world, replace=True))
    deck = DECK.load(text_at(key, world.device))
    return Step(DeckCover(key, deck), *_keep(deck, way, world))


def _view(cover: DeckCover, world: World) -> Page:
    deck = cover.deck
    ways = menu(
        button(
            "Play", tap(_play, routes.COMPUTER), "play", look="primary wide", detail="Against the computer"
        ),
        button(
            "Together",
            tap(_play, routes.TOGETHER),
            "presentation",
            look="wide",
            detail="One story for a whole room",
        ),
        link(
            "New game",
            storytime.setup_with(cover.key),
            "users",
            look="wide",
            detail="2 to 8 players, on this device",
        ),
    )
    about = panel("", h.p[PITCH], h.p(class_="dim")[counted(len(deck.cards), "card")], ways)
    return Page(deck.name, [top_bar(deck.name), column(about, look="narrow")])


SCREEN = Screen(_open, _view)
