"""From a seat's view to a move."""

from collections.abc import Callable

from storytable import arguments
from storytable.chance import Chance
from storytable.errors import StorytableError
from storytable.storytime.bots.expert import expert
from storytable.storytime.bots.heuristics import easy, normal
from storytable.storytime.bots.options import Option, as_move, options
from storytable.storytime.play.game import Level
from storytable.storytime.play.moves import Applaud, Move
from storytable.storytime.play.seat_view import View
from storytable.words import listed

Chooser = Callable[[View, list[Option], Chance], Option]

_PLAYERS: dict[Level, Chooser] = {Level.EASY: easy, Level.NORMAL: normal, Level.EXPERT: expert}


def choose_move(view: View, level: Level | str, seed: int = 0) -> Move:
    """A computer player's move. The same view, level and seed always give the same one."""
    if not isinstance(level, str) or level not in _PLAYERS:
        named = arguments.described(level)
        raise StorytableError(f"There is no level called {named}. Choose {listed(Level, 'or')}.")
    return move_by(_PLAYERS[Level(level)], view, seed)


def move_by(player: Chooser, view: View, seed: int) -> Move:
    if not arguments.instance(view, View, "The view").moves:
        raise StorytableError(
            "There is no move to choose: it is not this player’s turn, or the game is over."
        )
    if view.applauding:
        return Applaud()  # A computer has no hand to raise.
    chance, choices = luck_for(view, seed), options(view)
    return as_move(view, choices[0] if len(choices) == 1 else player(view, choices, chance), chance)


def luck_for(view: View, seed: int) -> Chance:
    """The position stirs the seed, so that one seed for a whole game does not favour one card or place."""
    stirred = arguments.passing_seed(seed) * 1_000_003
    return Chance(stirred + view.pile_size * 101 + len(view.story.segments))
