"""Keeping the Fillers that players wrote during a game."""

from typing import NamedTuple

import htpy as h

from storytable.storytime import BadDeck, Card, Game, Kind, make_card
from storytable.words import counted
from storytable_web.kit.effects import Go, Toast
from storytable_web.kit.legacy import Message, say
from storytable_web.kit.screen import Page, Screen, Step, World
from storytable_web.kit.widgets import button, column, empty, flag, icon, link, top_bar
from storytable_web.storytime.cards import face
from storytable_web.storytime.storage import DECKS, GAMES
from storytable_web.storytime.workshop.library import Target, target_fields

_TITLE = "Keep your write-in Fillers"
_NAME = "Our write-ins"


class Keeping(NamedTuple):
    game_id: str
    cards: tuple[Card, ...]
    target: Target
    left_out: frozenset[int] = frozenset()

    @property
    def kept(self) -> list[Card]:
        return [card for at, card in enumerate(self.cards) if at not in self.left_out]


def written_in(game: Game) -> tuple[Card, ...]:
    stories = [*[finished.story for finished in game.finished], game.story]
    texts = [fill.written for story in stories for fill in story.fills if fill.written]
    return tuple(dict.fromkeys([make_card(Kind.FILLER, text) for text in texts]))


def _open(world: World, id: str) -> Keeping:
    usual = next((entry.id for entry in world.store.entries(DECKS.name) if entry.title == _NAME), "")
    return Keeping(id, written_in(world.store.need(GAMES, id).game), Target(usual, _NAME))


def _choice(at: int, card: Card, kept: bool) -> h.Element:
    state = h.span(aria_hidden="true")[
        [icon("circle-check"), " Keep"] if kept else [icon("circle"), " Leave"]
    ]
    return h.li[
        h.button(
            id=f"keep-{at}",
            type="button",
            class_="card filler",
            data_tap=say("toggle", at),
            aria_pressed=flag(kept),
        )[face(card.kind, card.text, len(card.text), state)]
    ]


def _view(keeping: Keeping, world: World) -> Page:
    bar = top_bar(_TITLE, f"/storytime/game/{keeping.game_id}")
    if not keeping.cards:
        nothing = empty("feather", "Nobody wrote a Filler in this game.", link("Deck workshop", "/decks"))
        return Page(_TITLE, [bar, column(nothing)])
    kept = len(keeping.kept)
    cards = h.div[
        h.p["These were written during the game. Tap any that you would rather leave behind."],
        h.ul(class_="workshop-cards", data_arrows=True)[
            [_choice(at, card, at not in keeping.left_out) for at, card in enumerate(keeping.cards)]
        ],
    ]
    form = h.form(class_="panel workshop-accept", data_submit="keep")[
        target_fields(keeping.target, world.store),
        button(
            f"Keep {counted(kept, 'Filler')}", symbol="plus", look="primary wide", id="keep", blocked=not kept
        ),
    ]
    return Page(_TITLE, [bar, column(h.div(class_="workshop-preview")[cards, form], look="wide")])


KEEP = Screen(_open, _view)


@KEEP.on("toggle")
def _toggle(keeping: Keeping, message: Message, world: World) -> Keeping:
    return keeping._replace(left_out=keeping.left_out ^ {message.number()})


@KEEP.on("target")
def _target(keeping: Keeping, message: Message, world: World) -> Keeping:
    return keeping._replace(target=keeping.target._replace(id=message.value))


@KEEP.on("target-name")
def _target_name(keeping: Keeping, message: Message, world: World) -> Keeping:
    return keeping._replace(target=Target("", message.value))


@KEEP.on("keep")
def _keep(keeping: Keeping, message: Message, world: World) -> Step[Keeping]:
    if not keeping.kept:
        raise BadDeck("Choose at least one Filler to keep.")
    there = set(keeping.target.deck(world.store).cards)
    new = [card for card in keeping.kept if card not in there]
    save = keeping.target.adding(new, world)
    already = len(keeping.kept) - len(new)
    told = f"Kept {counted(len(new), 'Filler')}." + f" The deck already had {already:,}." * bool(already)
    return Step(keeping, save, Toast(told), Go(f"/decks/open/{save.id}", replace=True))
