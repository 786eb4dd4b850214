"""Simple players to measure the computer players against, for the base rules with Keep it moving.

None of them Buys, and they Skip only when they cannot Beg. Each takes a view and a seed, and gives a move.
"""

from bisect import insort
from functools import cache
from random import Random

from storytable import storytime as st

# A card is a number, 8 * kind + blanks, so that a sorted hand is in the order that breaks ties.
KINDS = (st.Kind.FILLER, st.Kind.STAGE, st.Kind.END, st.Kind.BRIDGE)
FILLER, STAGE, END, BRIDGE = range(4)
EMPTY_TABLE = 1, 1, 0  # what a story lacks: a Stage, an End, Fillers
DEALS = 20


def number(shape):
    return 8 * KINDS.index(shape[0]) + shape[1]


def lacking_after(lacks, card):
    """None if the card does not fit."""
    (stage, end, blanks), kind = lacks, card // 8
    if not (blanks, stage, end, stage or end)[kind]:
        return None
    return stage - (kind == STAGE), end - (kind == END), blanks - (kind == FILLER) + card % 8


@cache
def habit(name, hand, lacks, passed):
    """The card that Greedy, Miser or Vulture picks, and what the story then lacks. None there is a Beg."""
    plays = [(card, after) for card in hand if (after := lacking_after(lacks, card))]
    if plays:
        card, after = min(plays, key=lambda play: (sum(play[1]) == 1, sum(play[1])))
        willing = name == "greedy" or (name == "miser" and sum(after) > 1)
        if willing or passed or not sum(after):
            return card, after
    kinds = [card // 8 for card in hand]
    most = max((BRIDGE, END, STAGE, FILLER), key=kinds.count)
    return max([card for card in hand if card // 8 == most], default=None), None


def as_move(view, card, after):
    if not after and not (view.pile_size and view.hand):
        return st.Skip()
    held = next(each for each in view.hand if number(each.shape) == card)
    return st.Play(held) if after else st.Beg(held)


def read(view):
    return tuple(sorted(number(card.shape) for card in view.hand)), tuple(map(int, view.story.need))


def by_habit(name):
    return lambda view, seed: as_move(view, *habit(name, *read(view), view.passed[view.seat]))


greedy, miser, vulture = map(by_habit, ("greedy", "miser", "vulture"))


def random(view, seed):
    hand, lacks = read(view)
    plays = [(card, after) for card in hand if (after := lacking_after(lacks, card))]
    return as_move(view, *Random(seed).choice(plays or [(card, None) for card in hand] or [(None, None)]))


def casual(view, seed):
    """Finishes if it can, or else lays any card that fits. It goes by the view's moves, so any rules do."""
    plays = [move for move in view.moves if isinstance(move, st.Play)]
    last = [play for play in plays if view.story.with_card(play.card, play.place, view.seat).complete]
    begs = [move for move in view.moves if isinstance(move, st.Beg)]
    return Random(seed).choice(last or plays or begs or view.moves[-1:])


def sampler(view, seed):
    """Flat Monte Carlo: play every move out on the same random deals, drop the worse half, and repeat."""
    hand, lacks = read(view)
    cards = sorted(set(hand))
    moves = [(card, after) for card in cards if (after := lacking_after(lacks, card))]
    if not (moves and view.passed[view.seat]):
        moves += [(card, None) for card in cards] if view.pile_size and hand else [(None, None)]
    unseen = [number(shape) for shape, count in view.unseen for _ in range(count)]
    wins, shuffle = dict.fromkeys(moves, 0), Random(seed).shuffle
    while len(moves) > 1:
        for _ in range(DEALS):
            shuffle(unseen)
            hands, pile = deal(view, hand, unseen)
            for move in moves:
                wins[move] += play_out(view, [list(each) for each in hands], pile[:], lacks, move)
        moves = sorted(moves, key=wins.get, reverse=True)[: (len(moves) + 1) // 2]
    return as_move(view, *moves[0])


def deal(view, hand, unseen):
    """What is left over after the hands and the pile is what the others have Begged away."""
    hands, rest = [], unseen[view.pile_size :]
    for seat, size in enumerate(view.hand_sizes):
        hands.append(hand if seat == view.seat else sorted(rest.pop() for _ in range(size)))
    return hands, unseen[: view.pile_size]


def play_out(view, hands, pile, lacks, move):
    """The seat's share of the win, if it makes this move and then plays as Miser, against Greedy."""
    seat = me = view.seat
    scores, passed, size = list(view.scores), list(view.passed), view.rules.hand_size
    left, worth = view.target - sum(view.stories_by), len(view.story.fills) + lacks[2]
    idle, hand = 0, hands[me]
    # Once the pile is empty, two rounds with no card laid mean that the story cannot be finished.
    while idle < 2 * len(hands):
        card, after = move
        passed[seat] = not after
        if after:
            hand.remove(card)
            idle, lacks, worth = 0, after, worth + card % 8
            if after == (0, 0, 0):
                scores[seat] += worth
                left, lacks, worth = left - 1, EMPTY_TABLE, 0
                if not left:
                    break
        elif pile:
            hand.remove(card)
            insort(hand, pile.pop())
        else:
            idle += 1
        seat = (seat + 1) % len(hands)
        hand = hands[seat]
        while len(hand) < size and pile:
            insort(hand, pile.pop())
        move = habit("miser" if seat == me else "greedy", tuple(hand), lacks, passed[seat])
    return (scores[me] == max(scores)) / scores.count(max(scores))
