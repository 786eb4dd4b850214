"""What happens between moves: drawing, scoring a story, and passing the turn."""

from dataclasses import replace
from itertools import chain
from typing import TypeVar

from storytable.storytime.cards.card import Card, Kind
from storytable.storytime.play.game import Ending, Game
from storytable.storytime.play.moves import Deed, Event
from storytable.storytime.play.story import FinishedStory, Place, Story

T = TypeVar("T")

# Enough for a full round of eight, whatever they all do.
EVENTS_KEPT = 48


def changed(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def noted(
    game: Game,
    seat: int,
    deed: Deed,
    card: Card | None = None,
    amount: int = 0,
    place: Place | None = None,
    face_down: bool = False,
) -> tuple[Event, ...]:
    """The game's latest events, with one more."""
    story = len(game.finished) - 1 if game.applauding else len(game.finished)
    event = Event(seat, deed, card, amount, game.last_event + 1, story, place, face_down)
    return (*game.events[1 - EVENTS_KEPT :], event)


def draw(game: Game, count: int) -> Game:
    if count <= 0:
        return game
    hands = changed(game.hands, game.current, game.hand + game.pile[:count])
    return replace(game, hands=hands, pile=game.pile[count:])


def begin_turn(game: Game) -> Game:
    if game.rules.scoring.draws_until_fit:
        return _draw_until_fit(game)
    game = draw(game, game.rules.hand_size - len(game.hand))
    return _trade_for_a_fit(game) if game.rules.trades_for_a_fit else game


def _first_fit(game: Game, cards: tuple[Card, ...]) -> int | None:
    kinds = {kind for kind in Kind if game.rules.places(game.story, kind)}
    return next((index for index, card in enumerate(cards) if card.kind in kinds), None)


def _draw_until_fit(game: Game) -> Game:
    if not game.pile or _first_fit(game, game.hand) is not None:
        return game
    fit = _first_fit(game, game.pile)
    count = len(game.pile) if fit is None else fit + 1
    return replace(draw(game, count), events=noted(game, game.current, Deed.DREW, amount=count))


def _trade_for_a_fit(game: Game) -> Game:
    """The oldest card goes under the pile, so that a trade that nobody chose never loses a needed card."""
    if (
        not game.hand
        or _first_fit(game, game.hand) is not None
        or (fit := _first_fit(game, game.pile)) is None
    ):
        return game
    oldest, *kept = game.hand
    return replace(
        game,
        hands=changed(game.hands, game.current, (*kept, game.pile[fit])),
        pile=(*game.pile[:fit], *game.pile[fit + 1 :], oldest),
        events=noted(game, game.current, Deed.TRADED, amount=1),
    )


def end_turn(game: Game) -> Game:
    if not game.story.complete:
        return _next_turn(game)
    game = _score(game)
    return (
        replace(game, applauding=True) if game.rules.applause_among(len(game.people)) else after_story(game)
    )


def after_story(game: Game) -> Game:
    """Once a story has been scored and has had any applause."""
    reached = game.target is not None and len(game.finished) >= game.target
    ending = Ending.TARGET if reached else Ending.AGREED if game.last_story else None
    game = replace(game, applauding=False, ending=ending)
    return game if ending else _next_turn(game)


def _next_turn(game: Game) -> Game:
    if not game.story.can_finish_with(chain(*game.hands, game.pile)):
        return replace(game, ending=Ending.OUT_OF_CARDS)
    return begin_turn(replace(game, current=game.next_seat(game.current), turn=game.turn + 1))


def _score(game: Game) -> Game:
    seat, penalties, scoring = game.current, game.penalties, game.rules.scoring
    story = game.story
    if story.plot and not any(segment.card.plot for segment in story.segments):
        story = Story(
            story.segments, story.language
        )  # Told wholly in home-made Segments, it is not that plot.
    told = FinishedStory(story, seat, scoring.worth(story))
    if scoring.penalises:
        victim = game.next_seat(seat)
        told = told._replace(victim=victim, penalty=scoring.penalty(game.story))
        penalties = changed(penalties, victim, penalties[victim] + told.penalty)
    return replace(
        game,
        story=Story(language=game.story.language),
        finished=(*game.finished, told),
        points=changed(game.points, seat, game.points[seat] + told.points),
        penalties=penalties,
        events=noted(game, seat, Deed.FINISHED, amount=told.points),
    )
