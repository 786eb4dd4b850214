"""What the seat to move can work out from its view."""

from storytable.storytime.cards.card import Kind, Shape
from storytable.storytime.play.seat_view import View
from storytable.storytime.play.story import Need


def rivals(view: View) -> list[int]:
    """The other seats still playing, from the next player round."""
    seats = len(view.left)
    return [
        seat % seats for seat in range(view.current + 1, view.current + seats) if not view.left[seat % seats]
    ]


def stories_left(view: View) -> int | None:
    if view.last_story:
        return 1
    return None if view.target is None else view.target - sum(view.stories_by)


def finisher(need: Need) -> Shape | None:
    """The card that would finish the story, if one card can."""
    if need.cards != 1:
        return None
    return Kind.STAGE if need.stage else Kind.END if need.end else Kind.FILLER, 0


def unseen_share(view: View, shape: Shape) -> float:
    unseen = dict(view.unseen)
    return unseen.get(shape, 0) / max(sum(unseen.values()), 1)


def can_be_finished(view: View, need: Need) -> bool:
    """Whether one card that this seat has not seen would finish a story with this need."""
    wanted = finisher(need)
    return wanted is not None and unseen_share(view, wanted) > 0


def scores_now(view: View) -> list[int]:
    """More is better, in every variant."""
    return list(map(view.scoring.merit, view.scores))


def scores_on_finishing(view: View) -> list[int]:
    scores, scoring = scores_now(view), view.scoring
    scores[view.current] += view.worth + scoring.merit_per_card
    scores[rivals(view)[0]] -= scoring.penalty(view.story)
    return scores


def share_on_finishing(view: View, spent: int = 0) -> float:
    """The seat's share of the win, if it spent so many points and then ended the game with this story."""
    scores, stories, tie_break = scores_on_finishing(view), view.stories_by, view.scoring.tie_break
    mine = scores[view.current] - spent, tie_break(stories[view.current] + 1)
    standings = [mine, *[(scores[seat], tie_break(stories[seat])) for seat in rivals(view)]]
    return (mine == max(standings)) / standings.count(mine)


def finishing_loses(view: View, spent: int = 0) -> bool:
    return stories_left(view) == 1 and not share_on_finishing(view, spent)
