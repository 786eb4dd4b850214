"""From a seat's view to a move."""

from collections.abc import Callable

from storytable.arguments import checked
from storytable.chance import Chance
from storytable.errors import StorytableError
from storytable.storytime.bots.expert import expert
from storytable.storytime.bots.heuristics import easy, normal
from storytable.storytime.bots.options import Candidate, as_move, options
from storytable.storytime.play.game import Level
from storytable.storytime.play.moves import Applaud, Move
from storytable.storytime.play.seat_view import View

Chooser = Callable[[View, list[Candidate], Chance], Candidate]

_PLAYERS: dict[Level, Chooser] = {Level.EASY: easy, Level.NORMAL: normal, Level.EXPERT: expert}


@checked
def choose_move(view: View, level: Level, seed: int = 0) -> Move:
    """A computer player's move. The same view, level and seed always give the same one."""
    return move_by(_PLAYERS[level], view, seed)


def move_by(player: Chooser, view: View, seed: int) -> Move:
    if not view.moves:
        raise StorytableError(
            "There is no move to choose: it is not this player’s turn, or the game is over."
        )
    if view.applauding:
        return Applaud()  # A computer has no hand to raise.
    chance, choices = luck_for(view, seed), options(view)
    return as_move(view, choices[0] if len(choices) == 1 else player(view, choices, chance), chance)


def luck_for(view: View, seed: int) -> Chance:
    """The position stirs the seed, so that one seed for a whole game does not favour one card or place."""
    return Chance(seed * 1_000_003 + view.pile_size * 101 + len(view.story.segments))
