"""The deals that have a par, and the moves that reach it. `training.pars` finds them."""

import json
import pkgutil
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from storytable.storytime.bots.hints import explained
from storytable.storytime.play.actions import apply
from storytable.storytime.play.game import Game
from storytable.storytime.play.moves import Beg, Buy, Event, Move, Play, Skip
from storytable.storytime.play.seat_view import View, view, view_to_draw
from storytable.storytime.solo.ladder import computer_move


class VettedDeal(NamedTuple):
    """`way` has a word for each of the player's moves. The built-in decks deal alike, so it suits any."""

    seed: int
    par: int
    way: str


class ParStep(NamedTuple):
    """`view` is what the player sees before the move, and `after` is what they see after the reply."""

    view: View
    move: Move
    reason: str
    after: View

    @property
    def events(self) -> tuple[Event, ...]:
        return self.after.events_after(self.view.last_event)


@cache
def vetted_deals() -> tuple[VettedDeal, ...]:
    """Whole weeks of them, from day 0."""
    rows = json.loads(pkgutil.get_data("storytable.storytime.solo", "pars.json") or b"")
    return tuple([VettedDeal(*row) for row in rows])


def write_move(seen: View, move: Move) -> str:
    """A card is named by its place in the hand, which does not change with its words."""
    if isinstance(move, Play | Beg):
        return f"{'p' if isinstance(move, Play) else 'b'}{seen.hand.index(move.card)}"
    return "buy" if isinstance(move, Buy) else "skip"


def _read_move(seen: View, word: str) -> Move:
    if word in ("buy", "skip"):
        return Buy() if word == "buy" else Skip()
    card = seen.hand[int(word[1:])]
    return Play(card) if word[0] == "p" else Beg(card)


def played_by(game: Game, choose: Callable[[View], Move]) -> Iterator[tuple[View, Move, Game]]:
    """Each move of the first seat's, and the game after the reply that the opponent makes at the table."""
    while not game.over:
        seen = view(game, 0)
        move = choose(seen)
        game = apply(game, move)
        while game.current and not game.over:
            game = apply(game, computer_move(view(game, game.current), game.seed + game.turn))
        yield seen, move, game


def steps_along(game: Game, way: str) -> tuple[ParStep, ...]:
    words = iter(way.split())
    turns = played_by(game, lambda seen: _read_move(seen, next(words)))
    return tuple(
        [
            ParStep(seen, move, explained(seen, move).reason, view_to_draw(after, 0))
            for seen, move, after in turns
        ]
    )
