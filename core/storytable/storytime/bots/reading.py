"""What a seat can work out from its view."""

from storytable.storytime.cards import Kind, Shape
from storytable.storytime.seat_view import View
from storytable.storytime.story import Need


def rivals(view: View) -> list[int]:
    """The other seats still playing, from the next player round."""
    seats = len(view.left)
    return [seat % seats for seat in range(view.seat + 1, view.seat + seats) if not view.left[seat % seats]]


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


def fillers(view: View) -> int:
    """How many the story will hold, once its open blanks are filled."""
    return len(view.story.fills) + view.story.need.fillers


def worth(view: View) -> int:
    """The least that the story on the table will score."""
    story, need = view.story, view.story.need
    if view.rules.opposite_day:
        return 0
    return len(story.segments) + need.stage + need.end if view.rules.revenge else fillers(view)


def scores_now(view: View) -> list[int]:
    """More is better, on Opposite Day too."""
    return [-score for score in view.scores] if view.rules.opposite_day else list(view.scores)


def scores_on_finishing(view: View) -> list[int]:
    scores = scores_now(view)
    scores[view.seat] += worth(view) + view.rules.opposite_day
    if view.rules.revenge:
        scores[rivals(view)[0]] -= fillers(view)
    return scores


def share_on_finishing(view: View, spent: int = 0) -> float:
    """The seat's share of the win, if it spent so many points and then ended the game with this story."""
    scores, stories, tie_break = scores_on_finishing(view), view.stories_by, view.rules.opposite_day
    mine = scores[view.seat] - spent, tie_break * (stories[view.seat] + 1)
    standings = [mine, *[(scores[seat], tie_break * stories[seat]) for seat in rivals(view)]]
    return (mine == max(standings)) / standings.count(mine)


def finishing_loses(view: View, spent: int = 0) -> bool:
    return stories_left(view) == 1 and not share_on_finishing(view, spent)
