"""What the expert's network is told about a position.

Everything here is plain arithmetic with no branches, so that training runs the very same code on arrays
of games. Change a line, and the weights must be trained again.
"""

from collections.abc import Sequence
from typing import NamedTuple

from storytable.storytime.play.scoring import PRINTED, REVENGE

# Cards are counted in ten groups: Stages, Ends and Bridges with 0, 1 and more blanks, then Fillers.
GROUPS = 10
Counts = Sequence[float]


class Notes(NamedTuple):
    """What one player's turns have given away. Every note fades as they take more turns."""

    no_stage: float = 0  # they let a chance go by that one such card would have taken
    no_end: float = 0
    no_filler: float = 0
    stages: float = 0  # what they did lately
    ends: float = 0
    bridges: float = 0
    fillers: float = 0
    begs: float = 0
    turns: float = 0  # and how they play in general
    passes: float = 0
    gifts: float = 0  # left a story one card from done, though free to pass
    forced_gifts: float = 0


class Turn(NamedTuple):
    """One turn as the table saw it. With no card laid and no Beg, it was a Skip."""

    stage: float
    end: float
    bridge: float
    filler: float
    beg: float
    had_passed: float
    lacked_stage: float
    lacked_end: float
    lacked_fillers: float
    need_after: float


class Conditions(NamedTuple):
    """What no move of this turn changes."""

    players: float
    keep_moving: float
    revenge: float
    opposite_day: float
    slip_in: float
    beg: float
    skip: float
    price: float  # 0 without Buy
    hand_size: float
    pile: float
    need: float
    unseen: Counts


class Rival(NamedTuple):
    passed: float
    cards: float
    points: float
    ahead: float
    notes: Notes


class Outcome(NamedTuple):
    """A seat's position just after its move, before any card is drawn."""

    hand: Counts
    stage: float  # what the story lacks
    end: float
    blanks: float
    segments: float
    fillers: float  # in the story once its open blanks are filled
    lead: float  # over the best rival
    story_lead: float
    stories_left: float
    points: float
    passed: float
    begged: float
    bought: float


def squash(number: float, half: float) -> float:
    """Bring any number between -1 and 1, so that odd decks and house rules stay in range."""
    return number / (half + abs(number))


def noted(notes: Notes, turn: Turn) -> Notes:
    stage, end, bridge, filler, beg, had_passed, lacked_stage, lacked_end, lacked_fillers, need = turn
    played = stage + end + bridge + filler
    missed = (lacked_stage + lacked_end + lacked_fillers == 1) * (need > 0)
    stuck = missed + had_passed * (1 - played) > 0
    fade = 1 - 0.25 * (played + beg)
    gift = played * (need == 1)

    def lacks(before: float, wanted: float, laid: float) -> float:
        return (before + (1 - before) * stuck * (wanted > 0) * (1 - laid)) * fade

    return Notes(
        lacks(notes.no_stage, lacked_stage, stage),
        lacks(notes.no_end, lacked_end, end),
        lacks(notes.no_filler, lacked_fillers, filler),
        0.75 * notes.stages + 0.5 * stage,
        0.75 * notes.ends + 0.5 * end,
        0.75 * notes.bridges + 0.5 * bridge,
        0.75 * notes.fillers + 0.5 * filler,
        0.75 * notes.begs + 0.5 * beg,
        0.9 * notes.turns + 0.1,
        0.9 * notes.passes + 0.3 * (1 - played),
        0.9 * notes.gifts + 0.5 * gift * (1 - had_passed),
        0.9 * notes.forced_gifts + 0.5 * gift * had_passed,
    )


def payoff(share: float, lead: float) -> float:
    """Winning is nearly everything. The rest keeps play sensible once a game is as good as decided."""
    return 0.9 * share + 0.05 + 0.05 * squash(lead, 5)


def table_features(table: Conditions, rivals: Sequence[Rival]) -> list[float]:
    """`rivals` are the next player, the one after, and the one before. A small table has fewer."""
    players, pile, unseen = table.players, table.pile, table.unseen
    total = sum(unseen) + 0.001
    features = [
        *(players == 2, players == 3, players == 4, squash(players - 2, 3)),
        *(1 - table.keep_moving, table.revenge, table.opposite_day, table.slip_in),
        *(1 - table.beg, 1 - table.skip, table.price == 0, squash(table.price - 1, 1)),
        squash(table.hand_size - 5, 3),
        *(pile == 0, 8 / (8 + pile), 40 / (40 + pile), table.need == 1, table.need == 2),
        *[4 * count / (total + 2 * count) for count in unseen],
        *[3 / (3 + count) for count in (sum(unseen[:3]), sum(unseen[3:6]), unseen[9])],
    ]
    for index, rival in enumerate(rivals):
        seated = players > index + 1
        seen = (
            *(rival.passed, squash(rival.cards - table.hand_size, 2), rival.points >= table.price),
            *(squash(rival.points, 3), squash(rival.ahead, 3), *rival.notes),
        )
        features += [seated * feature for feature in seen]
    return features


def outcome_features(table: Conditions, outcome: Outcome) -> list[float]:
    hand, stage, end, blanks, segments, fillers, lead, story_lead, left, points, passed, begged, bought = (
        outcome
    )
    stage0, stage1, stage2, end0, end1, end2, bridge0, bridge1, bridge2, filler = hand
    stages, ends, bridges = stage0 + stage1 + stage2, end0 + end1 + end2, bridge0 + bridge1 + bridge2
    spare = stages + ends + bridges + filler - table.hand_size
    players, unseen, need = table.players, table.unseen, stage + end + blanks
    one, last, is_open = need == 1, left == 1, stage + end + table.slip_in > 0
    size, printed = (fillers, segments + stage + end), 1 - table.revenge - table.opposite_day
    worth = printed * PRINTED.points_for(*size) + table.revenge * REVENGE.points_for(*size)
    won, lost = lead + worth, lead - worth
    missing = stage * (stages == 0) + end * (ends == 0) + (blanks - filler) * (blanks > filler)
    finishers = one * (stage * stage0 + end * end0 + blanks * filler)
    at_large = one * (stage * unseen[0] + end * unseen[3] + blanks * unseen[9]) / (sum(unseen) + 0.001)
    fitting = stage * stages + end * ends + (blanks > 0) * filler + is_open * bridges
    return [
        *(stage0 > 0, stage0 > 1, stage1 > 0, stage1 > 1, stage2 > 0, squash(stages, 2)),
        *(end0 > 0, end0 > 1, end1 > 0, end1 > 1, end2 > 0, squash(ends, 2)),
        *(bridge0 > 0, bridge0 > 1, bridge1 > 0, bridge1 > 1, bridge2 > 0, squash(bridges, 2)),
        *(filler > 0, filler > 1, filler > 2, filler > 3, squash(filler, 3)),
        *(stage, end, stage + end == 0, segments == 0),
        *(blanks > 0, blanks > 1, blanks > 2, blanks > 3, squash(blanks, 4)),
        *(one, need == 2, need == 3, need == 4, need == 5),
        *(need < players, need == players, need == players + 1),
        *(one * stage, one * end, one * blanks, finishers > 0, squash(at_large, 0.2)),
        *(missing == 0, missing == 1, squash(missing, 2), fitting == 0),
        *(is_open * bridge0 > 0, is_open * (bridge1 + bridge2) > 0),
        *(worth > 0, worth > 1, worth > 2, worth > 3, worth > 4, squash(worth, 5)),
        table.revenge * squash(fillers, 3),
        *(lead < -3, lead < -2, lead < -1, lead < 0, lead > 0, lead > 1, lead > 2, lead > 3),
        *(squash(lead, 3), squash(lead, 12), squash(won, 3), squash(lost, 3)),
        *(won < 0, won == 0, lost > 0, lost == 0, table.opposite_day * squash(story_lead, 1)),
        *(last, left == 2, left == 3, squash(left, 5)),
        *(last * (won < 0), last * (won == 0), last * (lost > 0), last * (lost == 0)),
        *(passed, begged, bought, spare < 0, squash(spare, 2)),
        *((points >= table.price) * (table.price > 0), squash(points, 3)),
        unseen[9] + filler < blanks,
    ]
