"""The expert's move, with a reason.

The network cannot say why it likes a move. A reason is the most telling fact about the move that can be
proved from the view.
"""

from collections import Counter
from typing import NamedTuple

from storytable.storytime.bots.choosing import choose_move
from storytable.storytime.bots.options import Option, need_after, plays_in
from storytable.storytime.bots.reading import (
    can_be_finished,
    fillers,
    finisher,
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

_NO_FIT = "You have no card that fits"
_ALL_RISKY = "Any card you play would leave the story one card from done"
_FINISHING = "Finishing the story now would"
_MUST_PLAY = "The next player has just passed and must now play if they can"


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(view: View, seed: int = 0) -> Hint:
    """What the expert would do with this hand, and one sentence that is true of it."""
    move = choose_move(view, Level.EXPERT, seed)
    return Hint(move, reason_for(view, move))


def reason_for(view: View, move: Move) -> str:
    needs = [need_after(view.story.need, play) for play in plays_in(view)]
    bind = _bind(view, needs)
    match move:
        case Play():
            return _why_play(view, move.card, bind)
        case Beg():
            return _why_beg(view, move.card, bind)
        case Buy():
            return _why_buy(view, bind)
    return _why_skip(view, bind)


def _bind(view: View, needs: list[Need]) -> str:
    """What speaks against playing, or against finishing, if anything does."""
    if not needs:
        return _NO_FIT
    if all(can_be_finished(view, need) for need in needs):
        return _ALL_RISKY
    if all(need.cards for need in needs):
        return ""
    if stories_left(view) == 1:
        share = share_on_finishing(view)
        return "" if share == 1 else f"{_FINISHING} {'only tie' if share else 'lose you'} the game"
    if view.rules.opposite_day or worth(view) > 1:
        return ""
    return f"{_FINISHING} score {'only 1 point' if worth(view) else 'nothing'}"


def _why_play(view: View, card: Card, bind: str) -> str:
    this, need = f"this {card.kind.label}", need_after(view.story.need, Option(Play, *card.shape))
    if not need.cards:
        return f"This {card.kind.label} finishes {_the_finish(view)}."
    if bind.startswith(_FINISHING):
        return f"{bind}, so play {this} instead."
    if view.rules.opposite_day:
        return f"The smallest hand wins, and playing {this} takes yours down to {len(view.hand) - 1:,}."
    rest = Counter([each.shape for each in view.hand])
    rest[card.shape] -= 1
    if wanted := finisher(need):
        return _why_leave_one(view, this, wanted, rest[wanted] > 0, bind)
    if _holds(rest, need):
        return f"After {this} the story needs {need}, and you hold those cards."
    if card.blanks and rest[Kind.FILLER, 0] and not view.rules.revenge:
        points, held = counted(worth(view) + card.blanks, "point"), counted(rest[Kind.FILLER, 0], "Filler")
        return f"This {card.kind.label} makes the story worth at least {points}, and you hold {held} for it."
    if need.cards > len(rivals(view)):
        return f"After {this} the story needs {need}, so nobody can finish it before your next turn."
    return f"After {this} the story needs {need}, so the next player cannot finish it."


def _the_finish(view: View) -> str:
    if stories_left(view) == 1:
        share = share_on_finishing(view)
        result = "wins you the game" if share == 1 else "earns you a shared win" if share else "ends the game"
        return f"the last story and {result}"
    if view.rules.opposite_day:
        return f"the story and takes your hand down to {len(view.hand) - 1:,}"
    if not worth(view):
        return "the story and clears the table, though there are no Fillers in it to score"
    scored = f"the story and scores you {counted(worth(view), 'point')}"
    if view.rules.revenge and fillers(view):
        return f"{scored}, while the next player loses {fillers(view):,}"
    return scored


def _why_leave_one(view: View, this: str, wanted: Shape, held: bool, bind: str) -> str:
    after = f"After {this} the story needs only {wanted[0].a_label}"
    if not unseen_share(view, wanted):
        if any(kind is wanted[0] for (kind, _), _ in view.unseen):
            return f"{after}, but any that the next player holds would add a blank and not finish it."
        return f"{after}, and nobody else can have one."
    if bind == _ALL_RISKY and view.rules.keep_moving and view.passed[view.seat]:
        return "You passed last turn, so you must play, though any card leaves the story one from done."
    if held:
        return f"{after}, and you hold one to finish it if it comes back to you."
    return f"{after}, so this is a gamble that the next player cannot finish it."


def _why_beg(view: View, card: Card, bind: str) -> str:
    swap = f"Beg to swap this {card.kind.label}"
    if bind:
        return f"{bind}, so {swap} for a new card."
    held, unseen = Counter([each.kind for each in view.hand]), {kind for (kind, _), _ in view.unseen}
    need = view.story.need
    for kind, wanted in ((Kind.FILLER, need.fillers), (Kind.END, need.end), (Kind.STAGE, need.stage)):
        if wanted and not held[kind] and kind in unseen:
            return f"The story needs {kind.a_label} and you have none, so {swap} and hope for one."
    if _next_must_play(view):
        return f"{_MUST_PLAY}, so {swap} and let them go first."
    if held[card.kind] > 1:
        return f"You hold {counted(held[card.kind], card.kind.label)}, so Beg to swap one for a new card."
    return f"The story still needs {need}, so {swap} and wait for a chance to lay its last card."


def _why_buy(view: View, bind: str) -> str:
    price, wanted = counted(view.rules.buy_price, "point"), finisher(view.story.need)
    if wanted and unseen_share(view, wanted) and all(card.shape != wanted for card in view.hand):
        card = wanted[0].a_label + ("" if wanted[0] is Kind.FILLER else " with no blank")
        prize = counted(worth(view), "point")
        return f"Buy a card for {price}: if it is {card}, you can finish the story and score {prize}."
    if bind:
        return f"{bind}, so Buy an extra card for {price}."
    return f"Buy costs {price}, and you still take your turn, with one more card to choose from."


def _why_skip(view: View, bind: str) -> str:
    if bind == _NO_FIT and not view.rules.allows_beg and view.hand and view.pile_size:
        return f"{bind}, so Skip, which swaps your oldest card for a new one."
    if bind:
        return f"{bind}, so Skip this turn."
    if view.rules.opposite_day and view.pile_size:
        return "A player with no card that fits must draw, so Skip and save yours for a later turn."
    if _next_must_play(view):
        return f"{_MUST_PLAY}, so Skip and let them go first."
    return f"The story still needs {view.story.need}, so Skip and wait for a chance to lay its last card."


def _next_must_play(view: View) -> bool:
    return view.rules.keep_moving and view.passed[rivals(view)[0]]


def _holds(hand: Counter[Shape], need: Need) -> bool:
    """Whether these cards alone finish the story, with no blank added."""
    wanted = {Kind.STAGE: need.stage, Kind.END: need.end, Kind.FILLER: need.fillers}
    return all(hand[kind, 0] >= count for kind, count in wanted.items())
