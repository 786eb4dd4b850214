"""Players who follow rules of thumb as people do: easy, normal, and most of the ladder."""

from collections import Counter

from storytable.chance import Chance
from storytable.storytime.bots.analysis import can_be_finished, finisher, finishing_loses, unseen_share
from storytable.storytime.bots.options import BUY, Candidate, need_after
from storytable.storytime.cards.card import Kind
from storytable.storytime.play.moves import Beg, Play
from storytable.storytime.play.seat_view import View
from storytable.storytime.play.story import Need

DOZES_ONE_IN = 3  # turns
RICH_STORY = 3  # points
# How many of a kind are worth keeping: a story takes one Stage and one End, but many Fillers.
_USEFUL = {Kind.STAGE: 1, Kind.END: 1, Kind.BRIDGE: 0.5, Kind.FILLER: 2.5}


def easy(view: View, choices: list[Candidate], chance: Chance) -> Candidate:
    """Hurries the story along, with no thought for who will finish it."""
    if BUY in choices and buy_pays(view, by=2):
        return BUY
    choices = chance.shuffled([option for option in choices if option != BUY])
    plays = [option for option in choices if option.action is Play]
    return min(plays, key=lambda play: need_after(view.story.need, play).cards, default=choices[0])


def normal(view: View, choices: list[Candidate], chance: Chance) -> Candidate:
    """Finishes a story when it can, and tries not to leave one a single card from done."""
    if BUY in choices and buy_pays(view, by=1):
        return BUY
    held, lose_by_finishing = Counter([card.kind for card in view.hand]), finishing_loses(view)

    def liking(option: Candidate) -> tuple[int, float]:
        spare = held[option.kind] - _USEFUL[option.kind]
        if option.action is not Play:
            return 2, spare + option.blanks / 10 if option.action is Beg else -10
        need = need_after(view.story.need, option)
        if not need.cards:
            return 0 if lose_by_finishing else 4, 0
        if view.scoring.fewest_wins:
            # Every card laid is a gain. A Bridge fits most often, so it is kept to save a draw later.
            return 3, option.kind is not Kind.BRIDGE
        return 1 if can_be_finished(view, need) else 3, spare - need.cards

    return max(chance.shuffled([option for option in choices if option != BUY]), key=liking)


def _plays(view: View, choices: list[Candidate], chance: Chance) -> dict[Candidate, Need]:
    """In no order, with what the story would then need."""
    plays = chance.shuffled([option for option in choices if option.action is Play])
    return {play: need_after(view.story.need, play) for play in plays}


def dozy(view: View, choices: list[Candidate], chance: Chance) -> Candidate:
    """As easy, but now and then it Begs without a look at the story or the score."""
    begs = [option for option in choices if option.action is Beg]
    return chance.pick(begs) if begs and chance.below(DOZES_ONE_IN) == 0 else easy(view, choices, chance)


def wary(view: View, choices: list[Candidate], chance: Chance) -> Candidate:
    """Never passes with a card that fits, and leaves a story one card from done only for want of another."""
    plays = _plays(view, choices, chance)
    return max(
        plays,
        key=lambda play: (not plays[play].cards, not can_be_finished(view, plays[play])),
        default=choices[0],
    )


def lurker(view: View, choices: list[Candidate], chance: Chance) -> Candidate:
    """Takes care only over a story that is worth a lot."""
    return (normal if view.worth >= RICH_STORY else wary)(view, choices, chance)


def sly(view: View, choices: list[Candidate], chance: Chance) -> Candidate:
    """Takes care over any story that is worth more than a point."""
    return (normal if view.worth > 1 else wary)(view, choices, chance)


def buy_pays(view: View, by: int) -> bool:
    """Whether the chance of drawing the story's last card is worth more than `by` times the price."""
    wanted, price = finisher(view.story.need), view.rules.buy_price
    if not wanted or any(card.shape == wanted for card in view.hand) or finishing_loses(view, price):
        return False
    # Past a few tries, the card is more likely in a hand than in the pile.
    return len(view.hand) < view.rules.hand_size + 3 and unseen_share(view, wanted) * view.worth > by * price
