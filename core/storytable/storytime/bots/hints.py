"""The expert's move, with its reason."""

from typing import NamedTuple

from storytable.storytime.bots.choosing import choose_move, need_after
from storytable.storytime.game import Level, Move, Play
from storytable.storytime.seat_view import View


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(view: View, seed: int = 0) -> Hint:
    move = choose_move(view, Level.EXPERT, seed)
    if not isinstance(move, Play):
        return Hint(move, "You have no card that is safe to play just now.")
    reasons = "This card finishes the story!", "This card fits.", "The next player cannot finish after this."
    return Hint(move, reasons[min(need_after(view, move.card), 2)])
