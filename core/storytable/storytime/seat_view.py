"""What one seat can know."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from storytable.errors import StorytableError
from storytable.storytime.cards import Card, Shape
from storytable.storytime.game import Event, Game, Move, Rules
from storytable.storytime.rules import legal_moves
from storytable.storytime.story import Story


@dataclass(frozen=True)
class View:
    """The public table and one hand. Tuples of numbers and flags are by seat, as in `Game`."""

    seat: int
    hand: tuple[Card, ...]
    moves: tuple[Move, ...]  # empty unless it is this seat's turn
    rules: Rules
    story: Story
    current: int
    target: int | None
    last_story: bool
    scores: tuple[int, ...]
    points: tuple[int, ...]
    stories_by: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    passed: tuple[bool, ...]
    left: tuple[bool, ...]
    pile_size: int
    # What counting cards would tell: the other hands, the pile and the others' Begs, all together.
    unseen: tuple[tuple[Shape, int], ...]
    events: tuple[Event, ...]


def view(game: Game, seat: int) -> View:
    seats = range(len(game.players))
    if seat not in seats:
        raise StorytableError(f"There is no seat {seat} at this table.")
    hidden = [game.hands[other] + game.removed[other] for other in seats if other != seat]
    return View(
        seat=seat,
        hand=game.hands[seat],
        moves=legal_moves(game) if seat == game.current else (),
        rules=game.rules,
        story=game.story,
        current=game.current,
        target=game.target,
        last_story=game.last_story,
        scores=game.scores,
        points=game.points,
        stories_by=tuple([game.stories_by(other) for other in seats]),
        hand_sizes=tuple([len(hand) for hand in game.hands]),
        passed=game.passed,
        left=game.left,
        pile_size=len(game.pile),
        unseen=tuple(sorted(Counter([card.shape for card in chain(game.pile, *hidden)]).items())),
        events=game.events,
    )
