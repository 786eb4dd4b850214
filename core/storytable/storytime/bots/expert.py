"""The expert tries each option, and asks a network trained by self-play how the game would then stand."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from math import log, tanh

from storytable.chance import Chance
from storytable.storytime.bots.analysis import (
    can_be_finished,
    finishing_loses,
    rivals,
    scores_now,
    scores_on_finishing,
    share_on_finishing,
    stories_left,
)
from storytable.storytime.bots.features import (
    GROUPS,
    Conditions,
    Notes,
    Outcome,
    Rival,
    Turn,
    noted,
    outcome_features,
    payoff,
    table_features,
)
from storytable.storytime.bots.network import trained
from storytable.storytime.bots.options import BUY, SKIP, Candidate, need_after
from storytable.storytime.cards.card import Kind, Shape
from storytable.storytime.play.moves import Beg, Buy, Deed, Play, Skip
from storytable.storytime.play.scoring import OPPOSITE_DAY, REVENGE
from storytable.storytime.play.seat_view import View
from storytable.storytime.play.turns import changed

ENDLESS = 50  # stories left, in a game with no target
_FIRST_GROUP = {Kind.STAGE: 0, Kind.END: 3, Kind.BRIDGE: 6, Kind.FILLER: 9}
# The deeds that take a turn, and whether each trades a card.
_TRADES = {Deed.PLAYED: False, Deed.BEGGED: True, Deed.SKIPPED: False, Deed.SWAPPED: True}
_LAID = {
    None: (0, 0, 0, 0),
    Kind.STAGE: (1, 0, 0, 0),
    Kind.END: (0, 1, 0, 0),
    Kind.BRIDGE: (0, 0, 1, 0),
    Kind.FILLER: (0, 0, 0, 1),
}
_noted = lru_cache(256)(noted)  # Each move reads much the same turns as the move before.
# In log-odds. Between options that are nearly as good, lay a card: it makes a livelier game.
_LEANING = {Play: 0.0, Beg: -0.01, Skip: -0.02, Buy: -0.04}
_DEEP_PILE = 20  # cards
_WIDEST_GAP = 8  # points, beyond what this story can change


def expert(view: View, choices: list[Candidate], chance: Chance) -> Candidate:
    choices = _worth_weighing(view, choices)
    if len(choices) == 1:
        return choices[0]
    odds = _log_odds(view, choices)
    values = [value + _LEANING[option.action] for value, option in zip(odds, choices, strict=True)]
    return choices[values.index(max(values))]


def chances(view: View, choices: list[Candidate]) -> list[float]:
    """Of winning after each option, as the network sees it."""
    return [(1 + tanh(value / 2)) / 2 for value in _log_odds(view, choices)]


def _log_odds(view: View, choices: list[Candidate]) -> list[float]:
    view = _as_close_game(view)
    order = rivals(view)
    table, now = read_table(view, order), read_position(view, order)
    outcomes = [after(view, order, now, option) for option in choices]
    values = trained().log_odds(
        [outcome_features(table, outcome) for outcome in outcomes],
        table_features(table, read_rivals(view, order)),
    )
    for index, outcome in enumerate(outcomes):
        if not outcome.stories_left:
            paid = payoff(share_on_finishing(view), outcome.lead)  # The game is over: no need to guess.
            values[index] = log(paid / (1 - paid))
    return values


def _worth_weighing(view: View, choices: list[Candidate]) -> list[Candidate]:
    """Settle what needs no judgement. With an odd deck the network may be far from all that it has seen."""
    needs = {play: need_after(view.story.need, play).cards for play in choices if play.action is Play}
    finish = next((play for play, need in needs.items() if not need), None)
    if finish and (share_on_finishing(view) == 1 if stories_left(view) == 1 else view.worth > 1):
        return [finish]
    if BUY in choices and not _buy_might_pay(view, set(needs.values())):
        choices = [option for option in choices if option != BUY]
    if view.rules.allows_beg and view.pile_size > _DEEP_PILE and _has_a_spare(view):
        choices = [option for option in choices if option != SKIP]
    return choices


def _has_a_spare(view: View) -> bool:
    """Two Segments of one kind. Skip is then hardly ever better than Begging, and weighing it takes time."""
    kinds = [card.kind for card in view.hand if card.kind is not Kind.FILLER]
    return len(kinds) > len(set(kinds))


def _buy_might_pay(view: View, needs: set[int]) -> bool:
    """A new card could finish the story or avoid giving it away, and the story is worth the outlay."""
    if 0 in needs:
        close = finishing_loses(view)
    else:
        close = can_be_finished(view, view.story.need) or (view.passed[view.current] and needs == {1})
    outlay = view.rules.buy_price * (1 + max(len(view.hand) - view.rules.hand_size, 0))
    # A story won is also a story that a rival does not win.
    return close and outlay < 2 * view.worth


def _as_close_game(view: View) -> View:
    """Far ahead or behind, every move looks alike to the network. So it is shown a narrower gap."""
    mine, widest = view.scores[view.current], _WIDEST_GAP + view.worth + view.scoring.penalty(view.story)
    gap = max([view.scores[seat] for seat in rivals(view)]) - mine
    if abs(gap) <= widest or not view.scoring.has_points:
        return view
    closer = mine + gap - (widest if gap > 0 else -widest)
    return replace(view, scores=changed(view.scores, view.current, closer))


def _group(shape: Shape) -> int:
    return _FIRST_GROUP[shape[0]] + min(shape[1], 2)


def _grouped(shapes: Iterable[tuple[Shape, int]]) -> list[float]:
    counts: list[float] = [0] * GROUPS
    for shape, count in shapes:
        counts[_group(shape)] += count
    return counts


def read_table(view: View, order: list[int]) -> Conditions:
    rules = view.rules
    return Conditions(
        players=len(order) + 1,
        keep_moving=rules.keep_moving,
        revenge=rules.scoring is REVENGE,
        opposite_day=rules.scoring is OPPOSITE_DAY,
        slip_in=rules.slip_in,
        beg=rules.allows_beg,
        skip=rules.skip,
        price=rules.buy_price if rules.allows_buy else 0,
        hand_size=rules.hand_size,
        pile=view.pile_size,
        need=view.story.need.cards,
        unseen=_grouped(view.unseen),
    )


def read_position(view: View, order: list[int]) -> Outcome:
    need, scores = view.story.need, scores_now(view)
    return Outcome(
        hand=_grouped([(card.shape, 1) for card in view.hand]),
        stage=need.stage,
        end=need.end,
        blanks=need.fillers,
        segments=len(view.story.segments),
        fillers=view.story.least_fillers,
        lead=scores[view.current] - max([scores[seat] for seat in order]),
        story_lead=view.stories_by[view.current] - max([view.stories_by[seat] for seat in order]),
        stories_left=min(stories_left(view) or ENDLESS, ENDLESS),
        points=view.points[view.current],
        passed=view.passed[view.current],
        begged=False,
        bought=False,
    )


def read_rivals(view: View, order: list[int]) -> list[Rival]:
    scores, nearest = scores_now(view), order[:2] + order[2:][-1:]
    notes = _read_notes(view, nearest)
    return [
        Rival(
            view.passed[seat],
            view.hand_sizes[seat],
            view.points[seat],
            scores[seat] - scores[view.current],
            notes[seat],
        )
        for seat in nearest
    ]


def _read_notes(view: View, seats: list[int]) -> dict[int, Notes]:
    # Walk back through the events, taking each card off the story, to see what each turn had before it.
    stage, end, blanks = map(int, view.story.need)
    finished, turns = Deed.FINISHED, []
    for seat, deed, card, *_ in reversed(view.events):
        if deed is finished:
            stage = end = blanks = 0
        elif deed in _TRADES:
            need, laid = stage + end + blanks, _LAID[card and card.kind]
            if card:
                stage, end, blanks = stage + laid[0], end + laid[1], blanks + laid[3] - card.blanks
            if seat in seats:
                turns.append((seat, laid, _TRADES[deed], (stage, end, blanks, need)))
    notes, passed = dict.fromkeys(seats, Notes()), dict.fromkeys(seats, False)
    for seat, laid, traded, needs in reversed(turns):
        notes[seat] = _noted(notes[seat], Turn(*laid, traded, passed[seat], *needs))
        passed[seat] = 1 not in laid
    return notes


def after(view: View, order: list[int], now: Outcome, option: Candidate) -> Outcome:
    if option.action is Buy:
        price = view.rules.buy_price
        return now._replace(lead=now.lead - price, points=now.points - price, bought=True)
    if option.action not in (Play, Beg):
        return now._replace(passed=True)
    hand = list(now.hand)
    hand[_group(option.shape)] -= 1
    if option.action is Beg:
        return now._replace(hand=hand, passed=True, begged=True)
    need = need_after(view.story.need, option)
    if need.cards:
        return now._replace(
            hand=hand,
            stage=need.stage,
            end=need.end,
            blanks=need.fillers,
            segments=now.segments + (option.kind is not Kind.FILLER),
            fillers=now.fillers + option.blanks,
            lead=now.lead + view.scoring.merit_per_card,
            passed=False,
        )
    scores = scores_on_finishing(view)
    return now._replace(
        hand=hand,
        stage=True,
        end=True,
        blanks=0,
        segments=0,
        fillers=0,
        lead=scores[view.current] - max([scores[seat] for seat in order]),
        story_lead=now.story_lead + 1,
        stories_left=now.stories_left - (now.stories_left < ENDLESS),
        points=now.points + view.worth,
        passed=False,
    )
