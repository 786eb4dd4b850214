"""What happens between moves: drawing, scoring a story, passing the turn, and the ways a game ends."""

from dataclasses import replace
from itertools import chain
from typing import TypeVar

from storytable.storytime.game import Deed, Ending, Event, Game, IllegalMove, Level
from storytable.storytime.story import FinishedStory, Story

T = TypeVar("T")

# Enough for a full round of eight, whatever they all do.
EVENTS_KEPT = 48


def changed(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def noted(game: Game, event: Event) -> tuple[Event, ...]:
    return (*game.events[1 - EVENTS_KEPT :], event)


def draw(game: Game, count: int) -> Game:
    if count <= 0:
        return game
    hands = changed(game.hands, game.current, game.hand + game.pile[:count])
    return replace(game, hands=hands, pile=game.pile[count:])


def begin_turn(game: Game) -> Game:
    if not game.rules.opposite_day:
        return draw(game, game.rules.hand_size - len(game.hand))
    count = len(game.pile)
    for index, card in enumerate(chain(game.hand, game.pile)):
        if game.story.places(card.kind, game.rules.slip_in):
            count = index + 1 - len(game.hand)
            break
    if count <= 0:
        return game
    return replace(draw(game, count), events=noted(game, Event(game.current, Deed.DREW, amount=count)))


def end_turn(game: Game) -> Game:
    if game.story.complete:
        game = _score(game)
    if game.over:
        return game
    if not game.story.can_finish_with(chain(*game.hands, game.pile)):
        return replace(game, ending=Ending.OUT_OF_CARDS)
    return begin_turn(replace(game, current=game.next_seat(game.current), turn=game.turn + 1))


def _score(game: Game) -> Game:
    seat, penalties = game.current, game.penalties
    told = FinishedStory(game.story, seat, game.worth)
    if game.rules.revenge:
        victim = game.next_seat(seat)
        told = told._replace(victim=victim, penalty=len(game.story.fills))
        penalties = changed(penalties, victim, penalties[victim] + told.penalty)
    finished = (*game.finished, told)
    reached = game.target is not None and len(finished) >= game.target
    return replace(
        game,
        story=Story(language=game.story.language),
        finished=finished,
        points=changed(game.points, seat, game.points[seat] + told.points),
        penalties=penalties,
        events=noted(game, Event(seat, Deed.FINISHED, amount=told.points)),
        ending=Ending.TARGET if reached else Ending.AGREED if game.last_story else None,
    )


def leave(game: Game, seat: int) -> Game:
    """The player's hand goes under the pile, and the rest play on."""
    _check_seated(game, seat)
    game = replace(
        game,
        hands=changed(game.hands, seat, ()),
        pile=game.pile + game.hands[seat],
        left=changed(game.left, seat, True),
        events=noted(game, Event(seat, Deed.LEFT)),
    )
    if len(game.seated) == 1:
        return replace(game, ending=Ending.ONE_LEFT)
    return end_turn(game) if seat == game.current else game


def hand_over(game: Game, seat: int, level: Level | None) -> Game:
    """A computer player takes over a seat, with its hand and points. With None, a person does."""
    _check_seated(game, seat)
    return replace(game, players=changed(game.players, seat, game.players[seat]._replace(level=level)))


def end_now(game: Game) -> Game:
    _check_running(game)
    return replace(game, ending=Ending.AGREED)


def end_after_story(game: Game, agreed: bool = True) -> Game:
    _check_running(game)
    return replace(game, last_story=agreed)


def _check_running(game: Game) -> None:
    if game.over:
        raise IllegalMove("The game is over.")


def _check_seated(game: Game, seat: int) -> None:
    _check_running(game)
    if seat not in game.seated:
        raise IllegalMove("Nobody is playing in that seat.")
