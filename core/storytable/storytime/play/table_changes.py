"""Changes that are not moves: players come and go, and the table agrees to stop."""

from dataclasses import replace

from storytable.arguments import BadArgument, checked, described
from storytable.language import tr
from storytable.storytime.play.actions import apply
from storytable.storytime.play.game import Ending, Game, IllegalMove, Level, Player
from storytable.storytime.play.moves import Applaud, Deed
from storytable.storytime.play.plots import turned_over
from storytable.storytime.play.turns import changed, end_turn, noted


@checked
def leave(game: Game, seat: int) -> Game:
    """The player's hand goes under the pile, and the rest play on."""
    _check_playing(game, seat)
    game = replace(
        game,
        hands=changed(game.hands, seat, ()),
        pile=game.pile + game.hands[seat],
        left=changed(game.left, seat, True),
        events=noted(game, seat, Deed.LEFT),
    )
    if len(game.seated) == 1:
        return replace(game, ending=Ending.ONE_LEFT, applauding=False)
    if seat != game.current:
        return game
    return apply(game, Applaud()) if game.applauding else turned_over(end_turn(game), game)


@checked
def hand_over(game: Game, seat: int, level: Level | None) -> Game:
    """A computer player takes over a seat, with its hand and points. With None, a person does."""
    _check_playing(game, seat)
    dealt_to = game.players_as_dealt
    # A ladder opponent plays in its own way only at its own level.
    opponent = dealt_to[seat].opponent if level is dealt_to[seat].level else ""
    players = changed(game.players, seat, game.players[seat]._replace(level=level, opponent=opponent))
    # Once play has begun, a seat that is taken back has still changed hands.
    as_dealt = players == dealt_to and not (game.dealt_to and game.log)
    return replace(game, players=players, dealt_to=() if as_dealt else dealt_to)


@checked
def end_now(game: Game) -> Game:
    _check_running(game)
    return replace(game, ending=Ending.AGREED, applauding=False)


@checked
def end_after_story(game: Game, agreed: bool = True, story: int | None = None) -> Game:
    """`story` is the one that the table is looking at, from 0. If that is finished, no other begins."""
    _check_running(game)
    if story is not None and story not in range(len(game.finished) + 1):
        raise BadArgument(f"There is no story {described(story)} in this game.")
    if agreed and story not in (None, len(game.finished)) and not game.applauding:
        return end_now(_without_forced_draw(game))
    return replace(game, last_story=agreed)


def _without_forced_draw(game: Game) -> Game:
    """Nobody draws once the game has ended, and where cards are the score, that draw would count."""
    if not game.events or game.events[-1].deed is not Deed.DREW:
        return game
    kept = max(len(game.hand) - game.events[-1].amount, 0)
    hands = changed(game.hands, game.current, game.hand[:kept])
    return replace(game, hands=hands, pile=game.hand[kept:] + game.pile, events=game.events[:-1])


@checked
def rematch_players(game: Game) -> tuple[Player, ...]:
    """Those who stayed. The lead passes round, except that somebody playing alone keeps it."""
    first, *others = [game.players[seat] for seat in game.seated] if len(game.seated) > 1 else game.players
    return (first, *others) if len(game.people) == 1 else (*others, first)


def _check_running(game: Game) -> None:
    if game.over:
        raise IllegalMove(tr("The game is over."))


def _check_playing(game: Game, seat: int) -> None:
    _check_running(game)
    if seat not in game.seated:
        raise IllegalMove(tr("Nobody is playing in that seat."))
