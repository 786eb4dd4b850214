"""From a seat's view to a move."""

from storytable.chance import Chance
from storytable.errors import StorytableError
from storytable.storytime.bots.expert import expert
from storytable.storytime.bots.habits import easy, normal
from storytable.storytime.bots.options import as_move, options
from storytable.storytime.game import Level, Move
from storytable.storytime.seat_view import View
from storytable.words import listed

_PLAYERS = {Level.EASY: easy, Level.NORMAL: normal, Level.EXPERT: expert}


def choose_move(view: View, level: Level | str, seed: int = 0) -> Move:
    """A computer player's move. The same view, level and seed always give the same one."""
    if level not in _PLAYERS:
        raise StorytableError(f"There is no level called “{level}”. Choose {listed(Level, 'or')}.")
    if not view.moves:
        raise StorytableError(
            "There is no move to choose: it is not this player’s turn, or the game is over."
        )
    # The position stirs the seed, so that one seed for a whole game does not favour one card or place.
    chance = Chance(seed * 1_000_003 + view.pile_size * 101 + len(view.story.segments))
    choices = options(view)
    option = choices[0] if len(choices) == 1 else _PLAYERS[Level(level)](view, choices, chance)
    return as_move(view, option, chance)
