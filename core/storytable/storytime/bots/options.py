"""A turn's real choices: cards of one kind with as many blanks are all the same to the rules."""

from typing import NamedTuple

from storytable.chance import Chance
from storytable.storytime.cards.card import Kind, Shape
from storytable.storytime.play.moves import Beg, Buy, Move, Play, Skip
from storytable.storytime.play.seat_view import View
from storytable.storytime.play.story import Need


class Candidate(NamedTuple):
    action: type[Move]
    kind: Kind = Kind.FILLER  # of the card, for Play and Beg
    blanks: int = 0

    @property
    def shape(self) -> Shape:
        return self.kind, self.blanks


BUY, SKIP = Candidate(Buy), Candidate(Skip)


def _shapes(view: View) -> list[Shape]:
    return sorted({card.shape for card in view.hand})


def plays_in(view: View) -> list[Candidate]:
    return [Candidate(Play, *shape) for shape in _shapes(view) if view.rules.places(view.story, shape[0])]


def options(view: View) -> list[Candidate]:
    """The legal choices that keep a game going, with or without Keep it moving.

    With a card that fits, nobody passes twice running. With none, nobody Skips who could Beg.
    """
    legal, plays, passes = set(map(type, view.moves)), plays_in(view), []
    if not (plays and view.passed[view.current]):
        passes = [Candidate(Beg, *shape) for shape in _shapes(view)] if Beg in legal else []
        if Skip in legal and (plays or not passes):
            passes.append(SKIP)
    return [*plays, *passes, BUY] if Buy in legal else plays + passes


def option_of(move: Move) -> Candidate:
    return Candidate(type(move), *move.card.shape) if isinstance(move, Play | Beg) else Candidate(type(move))


def need_after(need: Need, play: Candidate) -> Need:
    kind = play.kind
    return Need(
        need.stage and kind is not Kind.STAGE,
        need.end and kind is not Kind.END,
        need.fillers + play.blanks - (kind is Kind.FILLER),
    )


def as_move(view: View, option: Candidate, chance: Chance) -> Move:
    """Luck picks among equal cards and places, so that stories vary."""
    if option.action in (Buy, Skip):
        return Buy() if option == BUY else Skip()
    shape = option.shape
    card = chance.pick([card for card in view.hand if card.shape == shape])
    if option.action is Beg:
        return Beg(card)
    return Play(card, chance.pick(view.places(card)))
