"""The expert's move, with a reason.

The network cannot say why it likes a move. A reason is the most telling fact about the move that can be
proved from the view.
"""

from collections import Counter
from typing import NamedTuple

from storytable.storytime.bots.choosing import choose_move
from storytable.storytime.bots.options import Option, need_after, plays_in
from storytable.storytime.bots.reading import (
    fillers,
    finisher,
    finishing_loses,
    rivals,
    share_on_finishing,
    stories_left,
    unseen_share,
    worth,
)
from storytable.storytime.cards import Card, Kind, Shape
from storytable.storytime.game import Beg, Buy, Level, Move, Play
from storytable.storytime.seat_view import View
from storytable.storytime.story import Need
from storytable.words import counted


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(view: View, seed: int = 0) -> Hint:
    """What the expert would do with this hand, and one sentence that is true of it."""
    move = choose_move(view, Level.EXPERT, seed)
    return Hint(move, reason_for(view, move))


def reason_for(view: View, move: Move) -> str:
    needs = {need_after(view.story.need, play).cards for play in plays_in(view)}
    match move:
        case Play():
            return _why_play(view, move.card, needs)
        case Beg():
            return _why_beg(view, move.card, needs)
        case Buy():
            return _why_buy(view, needs)
    return _why_skip(view, needs)


def _why_play(view: View, card: Card, needs: set[int]) -> str:
    this, need = f"this {card.kind.label}", need_after(view.story.need, Option(Play, *card.shape))
    if not need.cards:
        return f"This {card.kind.label} finishes {_the_finish(view)}."
    if 0 in needs and finishing_loses(view):
        return f"Finishing the story now would lose you the game, so play {this} instead."
    if view.rules.opposite_day:
        return f"The smallest hand wins, and playing {this} takes yours down to {len(view.hand) - 1:,}."
    rest = Counter([each.shape for each in view.hand])
    rest[card.shape] -= 1
    if wanted := finisher(need):
        return _why_leave_one(view, this, wanted, rest[wanted] > 0, needs)
    if _holds(rest, need):
        return f"After {this} the story needs {need}, and you hold them all."
    if card.blanks and rest[Kind.FILLER, 0] and not view.rules.revenge:
        points, held = counted(worth(view) + card.blanks, "point"), counted(rest[Kind.FILLER, 0], "Filler")
        return f"This {card.kind.label} makes the story worth at least {points}, and you hold {held} for it."
    if need.cards > len(rivals(view)):
        return f"After {this} the story needs {need}, so nobody can finish it before your next turn."
    return f"After {this} the story needs {need}, so the next player cannot finish it."


def _the_finish(view: View) -> str:
    if stories_left(view) == 1 and (share := share_on_finishing(view)):
        return f"the last story and {'wins you the game' if share == 1 else 'gives you a share of the win'}"
    if view.rules.opposite_day:
        return f"the story and takes your hand down to {len(view.hand) - 1:,}"
    if not worth(view):
        return "the story, which has no Fillers to score, and clears the table for a new one"
    scored = f"the story and scores you {counted(worth(view), 'point')}"
    if view.rules.revenge and fillers(view):
        return f"{scored}, while the next player loses {fillers(view):,}"
    return scored


def _why_leave_one(view: View, this: str, wanted: Shape, held: bool, needs: set[int]) -> str:
    after = f"After {this} the story needs only {_named(wanted)}"
    if not unseen_share(view, wanted):
        return f"{after}, and nobody else can have one."
    if held:
        return f"{after}, and you hold one to finish it if it comes back to you."
    if needs == {1} and view.passed[view.seat]:
        return "You passed last turn, so play on, though every card that fits leaves the story one from done."
    return f"{after}, so it is a gamble that the next player has none."


def _why_beg(view: View, card: Card, needs: set[int]) -> str:
    swap = f"Beg to swap this {card.kind.label}"
    if trouble := _trouble(view, needs):
        return f"{trouble}, so {swap} for a new card."
    held, unseen = Counter([each.kind for each in view.hand]), {kind for (kind, _), _ in view.unseen}
    need = view.story.need
    for kind, wanted in ((Kind.FILLER, need.fillers), (Kind.END, need.end), (Kind.STAGE, need.stage)):
        if wanted and not held[kind] and kind in unseen:
            return f"The story needs {kind.a_label} and you have none, so {swap} and hope for one."
    if held[card.kind] > 1:
        return f"You hold {counted(held[card.kind], card.kind.label)}, so Beg to swap one for a new card."
    return f"The story still needs {need}, so {swap} while the building is left to others."


def _why_buy(view: View, needs: set[int]) -> str:
    price = counted(view.rules.buy_price, "point")
    wanted = finisher(view.story.need)
    if wanted and 0 not in needs and unseen_share(view, wanted):
        prize = f"finish the story for {counted(worth(view), 'point')}"
        return f"Spend {price} on an extra card: if it is {_named(wanted)}, you can {prize}."
    if trouble := _trouble(view, needs):
        return f"{trouble}, so spend {price} on an extra card."
    return f"For {price} you draw an extra card and still take your turn, with more to choose from."


def _why_skip(view: View, needs: set[int]) -> str:
    if not needs and not view.rules.allows_beg and view.hand and view.pile_size:
        return "None of your cards fits, so Skip, which swaps your oldest card for a new one."
    if trouble := _trouble(view, needs):
        return f"{trouble}, so Skip this turn."
    need = view.story.need
    if need.cards > 1 and _holds(Counter([card.shape for card in view.hand]), need):
        return (
            f"The story needs {need}, and you hold them all, so Skip and wait for a chance to lay the last."
        )
    return f"The story still needs {need}, so Skip to keep your cards for later."


def _trouble(view: View, needs: set[int]) -> str:
    """What is wrong with playing, if it can be put in a few words."""
    if not needs:
        return "None of your cards fits"
    if needs == {1}:
        return "Every card that fits would leave the story one from done for the next player"
    if 0 in needs and finishing_loses(view):
        return "Finishing the story now would lose you the game"
    return ""


def _holds(hand: Counter[Shape], need: Need) -> bool:
    """Whether these cards alone finish the story, with no blank added."""
    wanted = {Kind.STAGE: need.stage, Kind.END: need.end, Kind.FILLER: need.fillers}
    return all(hand[kind, 0] >= count for kind, count in wanted.items())


def _named(wanted: Shape) -> str:
    return wanted[0].a_label + ("" if wanted[0] is Kind.FILLER else " with no blank")
