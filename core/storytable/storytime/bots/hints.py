"""The expert's move, with a reason.

The expert cannot say why it likes a move. A reason is the most telling fact about the move that can be
proved from the view.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from storytable.storytime.bots.analysis import (
    can_be_finished,
    finisher,
    rivals,
    share_on_finishing,
    stories_left,
    unseen_share,
)
from storytable.storytime.bots.choosing import choose_move
from storytable.storytime.bots.hint_words import Obstacle, Reason, Why, worded
from storytable.storytime.bots.options import Candidate, need_after, plays_in
from storytable.storytime.cards.card import Card, Kind, Shape
from storytable.storytime.play.game import Level
from storytable.storytime.play.moves import Applaud, Beg, Buy, Move, Play
from storytable.storytime.play.scoring import Unit
from storytable.storytime.play.seat_view import View
from storytable.storytime.play.story import Need


@dataclass(frozen=True)
class Hint:
    """`why` is the code of the `reason`. It unpacks as `move, reason = hint(view)`."""

    move: Move
    reason: str
    why: Why | None = None

    def __iter__(self) -> Iterator[object]:
        return iter((self.move, self.reason))


def hint(view: View, seed: int = 0) -> Hint:
    """What the expert would do with this hand, and a reason that is true of it."""
    return explained(view, choose_move(view, Level.EXPERT, seed))


def explained(view: View, move: Move) -> Hint:
    reason = _reason(view, move)
    return Hint(move, worded(reason), reason.why)


def _reason(view: View, move: Move) -> Reason:
    obstacle = _obstacle(view)
    match move:
        case Play():
            return _why_play(view, move.card, obstacle)
        case Beg():
            return _why_beg(view, move.card, obstacle)
        case Buy():
            return _why_buy(view, obstacle)._replace(price=view.rules.buy_price)
        case Applaud():
            return Reason(Why.THE_TABLE_DECIDES)
    return _why_skip(view, obstacle)


def _finishing_settles_it(view: View) -> bool:
    """Applause for the last story can still change who wins."""
    return stories_left(view) == 1 and not view.has_applause


def _obstacle(view: View) -> Obstacle | None:
    needs = [need_after(view.story.need, play) for play in plays_in(view)]
    if not needs:
        return Obstacle.NO_FIT
    if all(can_be_finished(view, need) for need in needs):
        return Obstacle.ALL_RISKY
    if all(need.cards for need in needs):
        return None
    if _finishing_settles_it(view):
        share = share_on_finishing(view)
        return None if share == 1 else Obstacle.FINISH_TIES if share else Obstacle.FINISH_LOSES
    if not view.scoring.has_points or view.worth > 1:
        return None
    return Obstacle.FINISH_SCORES_ONE if view.worth else Obstacle.FINISH_SCORES_NOTHING


def _why_play(view: View, card: Card, obstacle: Obstacle | None) -> Reason:
    need = need_after(view.story.need, Candidate(Play, *card.shape))
    if not need.cards:
        return _why_finish(view)
    if obstacle not in (None, Obstacle.NO_FIT, Obstacle.ALL_RISKY):
        return Reason(Why.PLAY_INSTEAD, obstacle)
    if view.scoring.fewest_wins:
        return Reason(Why.SHEDS_A_CARD, number=len(view.hand) - 1)
    rest = Counter([each.shape for each in view.hand])
    rest[card.shape] -= 1
    if wanted := finisher(need):
        return Reason(_why_leave_one(view, wanted, rest[wanted] > 0, obstacle), wanted=wanted[0])
    if _holds(rest, need):
        return Reason(Why.HOLDS_THE_REST, number=need.cards)
    if card.blanks and rest[Kind.FILLER, 0] and view.scoring.earned_by is Unit.FILLER:
        return Reason(Why.RAISES_THE_WORTH, points=view.worth + card.blanks, number=rest[Kind.FILLER, 0])
    why = Why.SAFE_FOR_A_ROUND if need.cards > len(rivals(view)) else Why.SAFE_FOR_A_TURN
    return Reason(why, number=need.cards)


def _why_finish(view: View) -> Reason:
    if _finishing_settles_it(view):
        share = share_on_finishing(view)
        return Reason(Why.WINS if share == 1 else Why.SHARES_THE_WIN if share else Why.ENDS_THE_GAME)
    if view.scoring.fewest_wins:
        return Reason(Why.FINISHES_AND_SHEDS, number=len(view.hand) - 1)
    if not view.worth:
        return Reason(Why.FINISHES_FOR_NOTHING)
    penalty = view.scoring.penalty(view.story)
    return Reason(Why.FINISHES_AND_PENALISES if penalty else Why.FINISHES, points=view.worth, number=penalty)


def _why_leave_one(view: View, wanted: Shape, held: bool, obstacle: Obstacle | None) -> Why:
    if not unseen_share(view, wanted):
        with_blanks = any(kind is wanted[0] for (kind, _), _ in view.unseen)
        return Why.THEIRS_ADD_A_BLANK if with_blanks else Why.NOBODY_ELSE_HAS_ONE
    if obstacle is Obstacle.ALL_RISKY and view.must_move:
        return Why.FORCED
    return Why.HOLDS_THE_LAST if held else Why.GAMBLE


def _why_beg(view: View, card: Card, obstacle: Obstacle | None) -> Reason:
    if obstacle:
        return Reason(Why.BEG_INSTEAD, obstacle)
    held, unseen = Counter([each.kind for each in view.hand]), {kind for (kind, _), _ in view.unseen}
    need = view.story.need
    for kind, wanted in ((Kind.FILLER, need.fillers), (Kind.END, need.end), (Kind.STAGE, need.stage)):
        if wanted and not held[kind] and kind in unseen:
            return Reason(Why.BEG_FOR_A_KIND, wanted=kind)
    if _next_must_play(view):
        return Reason(Why.BEG_AND_LET_THEM_GO)
    if held[card.kind] > 1:
        return Reason(Why.BEG_A_SPARE, wanted=card.kind, number=held[card.kind])
    return Reason(Why.BEG_AND_WAIT, number=need.cards)


def _why_buy(view: View, obstacle: Obstacle | None) -> Reason:
    wanted = finisher(view.story.need)
    if wanted and unseen_share(view, wanted) and all(card.shape != wanted for card in view.hand):
        why = Why.BUY_A_FILLER if wanted[0] is Kind.FILLER else Why.BUY_A_SEGMENT
        return Reason(why, wanted=wanted[0], points=view.worth)
    return Reason(Why.BUY_INSTEAD if obstacle else Why.BUY_FOR_CHOICE, obstacle)


def _why_skip(view: View, obstacle: Obstacle | None) -> Reason:
    if view.skip_swaps:
        return Reason(Why.SKIP_SWAPS)
    if obstacle:
        return Reason(Why.SKIP_INSTEAD, obstacle)
    if view.scoring.draws_until_fit and view.pile_size:
        return Reason(Why.SKIP_AND_SAVE)
    return Reason(
        Why.SKIP_AND_LET_THEM_GO if _next_must_play(view) else Why.SKIP_AND_WAIT, number=view.story.need.cards
    )


def _next_must_play(view: View) -> bool:
    return view.rules.keep_moving and view.passed[rivals(view)[0]]


def _holds(hand: Counter[Shape], need: Need) -> bool:
    """Whether these cards alone finish the story, with no blank added."""
    wanted = {Kind.STAGE: need.stage, Kind.END: need.end, Kind.FILLER: need.fillers}
    return all(hand[kind, 0] >= count for kind, count in wanted.items())
