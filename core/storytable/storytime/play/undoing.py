"""When something can be taken back: only until it has shown somebody a hidden card."""

from storytable.arguments import checked
from storytable.storytime.cards.card import Card
from storytable.storytime.play.actions import apply
from storytable.storytime.play.game import Game
from storytable.storytime.play.moves import Buy, Move, Play


@checked
def reveals(game: Game, move: Move) -> bool:
    """Whether a legal move at once shows its player a hidden card, so that it cannot fairly be taken back.

    Cards drawn at the end of a move are not counted: they can wait face down. See `drawn_since`.
    """
    after = apply(game, move)
    if not isinstance(move, Play):
        return isinstance(move, Buy)
    if move.card.write_in and move.text is None:
        return True
    secrets = game.rules.face_down and any(fill.seat != game.current for fill in game.story.fills)
    return secrets and len(after.finished) > len(game.finished)


def ending_reveals(game: Game) -> bool:
    """Whether ending the game now would turn up a face-down Filler."""
    return game.rules.face_down and bool(game.story.fills)


@checked
def drawn_since(earlier: Game, game: Game, seat: int) -> tuple[Card, ...]:
    """The cards that a seat holds now and did not hold earlier. They are the last in its hand."""
    earlier.check_seat(seat)
    game.check_seat(seat)
    held = set(map(_identity, earlier.hands[seat]))
    return tuple([card for card in game.hands[seat] if _identity(card) not in held])


def _identity(card: Card) -> tuple[int | None, Card | None]:
    """A Segment that has turned over to another plot's words is still the same card."""
    return card.id, None if card.plot else card
