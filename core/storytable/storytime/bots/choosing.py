"""From a seat's view to a move."""

from storytable.chance import Chance
from storytable.errors import StorytableError
from storytable.storytime.cards import Card, Kind
from storytable.storytime.game import Beg, Level, Move, Play, Skip
from storytable.storytime.seat_view import View
from storytable.words import listed


def need_after(view: View, card: Card) -> int:
    return view.story.need.cards + card.blanks - (card.kind is not Kind.BRIDGE)


def choose_move(view: View, level: Level | str, seed: int = 0) -> Move:
    """A computer player's move. The same view, level and seed always give the same one."""
    if level not in list(Level):
        raise StorytableError(f"There is no level called “{level}”. Choose {listed(Level, 'or')}.")
    if not view.moves:
        raise StorytableError("It is not this player’s turn, so there is no move to choose.")
    moves = Chance(seed).shuffled(view.moves)
    plays = [move for move in moves if isinstance(move, Play)]
    for play in plays:
        if not need_after(view, play.card):
            return play
    safe = [play for play in plays if need_after(view, play.card) > 1]
    if plays and (level == Level.EASY or safe or view.passed[view.seat]):
        return plays[0] if level == Level.EASY else (safe or plays)[0]
    begs = [move for move in moves if isinstance(move, Beg)]
    return (*begs, *plays, Skip())[0]
