"""A turn's real choices: cards of one kind with as many blanks are all the same to the rules."""

from typing import NamedTuple

from storytable.chance import Chance
from storytable.storytime.cards import Kind, Shape
from storytable.storytime.game import Beg, Buy, Move, Play, Skip
from storytable.storytime.seat_view import View
from storytable.storytime.story import Need


class Option(NamedTuple):
    action: type[Move]
    kind: Kind = Kind.FILLER  # of the card, for Play and Beg
    blanks: int = 0

    @property
    def shape(self) -> Shape:
        return self.kind, self.blanks


BUY, SKIP = Option(Buy), Option(Skip)


def options(view: View) -> list[Option]:
    """The legal choices that keep a game going, with or without Keep it moving.

    With a card that fits, nobody passes twice running. With none, nobody Skips who could Beg.
    """
    legal = set(map(type, view.moves))
    shapes = sorted({card.shape for card in view.hand})
    fitting = {kind for kind in Kind if view.story.places(kind, view.rules.slip_in)}
    plays = [Option(Play, *shape) for shape in shapes if shape[0] in fitting]
    passes = [Option(Beg, *shape) for shape in shapes] if Beg in legal else []
    if plays and view.passed[view.seat]:
        passes = []
    elif Skip in legal and (plays or not passes):
        passes.append(SKIP)
    return plays + passes + [BUY] * (Buy in legal)


def need_after(need: Need, play: Option) -> Need:
    kind = play.kind
    return Need(
        need.stage and kind is not Kind.STAGE,
        need.end and kind is not Kind.END,
        need.fillers + play.blanks - (kind is Kind.FILLER),
    )


def finisher(need: Need) -> Shape | None:
    """The card that would finish the story, if one card can."""
    if need.cards != 1:
        return None
    return Kind.STAGE if need.stage else Kind.END if need.end else Kind.FILLER, 0


def rivals(view: View) -> list[int]:
    """The other seats still playing, from the next player round."""
    seats = len(view.left)
    return [seat % seats for seat in range(view.seat + 1, view.seat + seats) if not view.left[seat % seats]]


def stories_left(view: View) -> int | None:
    if view.last_story:
        return 1
    return None if view.target is None else view.target - sum(view.stories_by)


def worth(view: View) -> int:
    """The least that the story on the table will score."""
    story, need = view.story, view.story.need
    if view.rules.opposite_day:
        return 0
    if view.rules.revenge:
        return len(story.segments) + need.stage + need.end
    return len(story.fills) + need.fillers


def as_move(view: View, option: Option, chance: Chance) -> Move:
    """Luck picks among equal cards and places, so that stories vary."""
    if option.action in (Buy, Skip):
        return Buy() if option == BUY else Skip()
    shape = option.shape
    card = chance.pick([card for card in view.hand if card.shape == shape])
    if option.action is Beg:
        return Beg(card)
    return Play(card, chance.pick(view.story.places(card.kind, view.rules.slip_in)))
