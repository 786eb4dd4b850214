"""Every reason is split into its claims, and each claim is checked against the whole game."""

import re
from dataclasses import replace
from functools import cached_property
from itertools import islice

import pytest

from core.bots.tables import RULES, at_random, cards, move_of, new_games, position, turns
from storytable import storytime as st
from storytable.storytime.bots.hints import explained

PLAIN = {st.Kind.STAGE: cards("S0")[0], st.Kind.END: cards("E0")[0], st.Kind.FILLER: cards("F")[0]}


def story_after(story, card):
    return story.with_card(card, story.places(card.kind, slip_in=True)[0], 0)


def completes(story, card):
    return bool(story.places(card.kind)) and story_after(story, card).complete


class Facts:
    """What really happens, found by making moves."""

    def __init__(self, game, move):
        self.game, self.move, self.seat, self.after = game, move, game.current, st.apply(game, move)
        self.next, self.told = game.next_seat(game.current), self.after.finished[len(game.finished) :]
        self.kept = self.after.hands[self.seat]
        others = [seat for seat in range(len(game.players)) if seat != self.seat]
        self.hidden = [
            *game.pile,
            *[card for seat in others for card in game.hands[seat] + game.removed[seat]],
        ]
        self.fitting = [card for card in game.hand if st.places(game, card)]

    @cached_property
    def finishing(self):
        return st.apply(self.game, st.Play(next(c for c in self.fitting if completes(self.game.story, c))))

    def gain(self, later, seat):
        return later.scores[seat] - self.game.scores[seat]

    def holds_the_rest(self):
        story = self.after.story
        for card in self.kept:
            if not card.blanks and card.kind is not st.Kind.BRIDGE and story.places(card.kind):
                story = story_after(story, card)
        return story.complete

    def bought_card_scores(self, kind):
        lucky = replace(self.game, pile=(PLAIN[kind], *self.game.pile[1:]))
        return st.apply(st.apply(lucky, st.Buy()), st.Play(PLAIN[kind])).finished[len(lucky.finished)].points

    def next_may_not_pass(self):
        hands = tuple(cards("S1 B0 E0 F") for _ in self.game.hands)
        their_turn = replace(self.after, current=self.next, hands=hands, ending=None)
        return all(isinstance(move, st.Play | st.Buy) for move in st.legal_moves(their_turn))


def held(hand, label):
    return sum(card.kind.label == label for card in hand)


KIND, NUMBER = "(Stage|Bridge|End|Filler)", r"(\d+)"
CLAIMS = {
    "[Tt]his card|this one": lambda it: it.move.card,
    "finishes the (?:last )?story": lambda it: it.told and not it.after.story.segments,
    "last story|ends the game": lambda it: it.after.over,
    "wins you the game": lambda it: it.after.winners == (it.seat,),
    "earns you a shared win": lambda it: it.seat in it.after.winners and len(it.after.winners) > 1,
    f"scores you {NUMBER} points?": lambda it, points: it.gain(it.after, it.seat) == int(points),
    f"The next player loses {NUMBER} points?": lambda it, points: it.gain(it.after, it.next) == -int(points),
    "clears the table, though there are no Fillers in it to score": lambda it: not it.told[0].story.fills,
    f"takes (?:yours|your hand) down to {NUMBER}": lambda it, size: len(it.kept) == int(size),
    "The smallest hand wins": lambda it: it.game.rules.opposite_day,
    "Finishing the story now would lose you the game": lambda it: (
        it.finishing.over and it.seat not in it.finishing.winners
    ),
    "Finishing the story now would only tie the game": lambda it: (
        it.seat in it.finishing.winners and len(it.finishing.winners) > 1
    ),
    "Finishing the story now would score nothing": lambda it: it.gain(it.finishing, it.seat) == 0,
    "Finishing the story now would score only 1 point": lambda it: it.gain(it.finishing, it.seat) == 1,
    f"[Tt]he story (?:still )?needs {NUMBER} (?:more|cards?)": lambda it, n: (
        it.after.story.need.cards == int(n)
    ),
    f"the story needs only an? {KIND}": lambda it, kind: completes(it.after.story, PLAIN[kind.lower()]),
    f"The story needs an? {KIND} and you have none": lambda it, kind: (
        kind in str(it.game.story.need) and not held(it.game.hand, kind) and held(it.hidden, kind)
    ),
    "you hold those cards": Facts.holds_the_rest,
    "You hold one to finish it if it comes back to you": Facts.holds_the_rest,
    f"You hold {NUMBER} Fillers? for it": lambda it, count: held(it.kept, "Filler") == int(count),
    f"You hold {NUMBER} of this kind": lambda it, count: (
        held(it.game.hand, it.move.card.kind.label) == int(count)
    ),
    f"makes the story worth at least {NUMBER} points?": lambda it, points: (
        it.game.worth < it.after.worth == int(points)
    ),
    "nobody can finish it before your next turn": lambda it: it.after.story.need.cards >= len(it.game.seated),
    "so the next player cannot finish it": lambda it: it.after.story.need.cards > 1,
    "Nobody else can have one": lambda it: (
        not any(c.kind.label in str(it.after.story.need) for c in it.hidden)
    ),
    "Any that the next player holds would add a blank and not finish it": lambda it: (
        not any(completes(it.after.story, card) for card in it.hidden)
    ),
    "this is a gamble that the next player cannot finish it": lambda it: any(
        completes(it.after.story, card) for card in it.hidden
    ),
    "You passed last turn, so you must play": lambda it: (
        it.game.passed[it.seat]
        and st.why_not(it.game, st.Skip())
        and st.why_not(it.game, st.Beg(it.move.card))
    ),
    "Any card you play would leave the story one card from done|any card leaves the story one from done": (
        lambda it: {story_after(it.game.story, card).need.cards for card in it.fitting} == {1}
    ),
    "You have no card that fits": lambda it: not it.fitting,
    "The next player has just passed and must now play if they can": Facts.next_may_not_pass,
    "A player with no card that fits must draw": lambda it: it.game.rules.opposite_day and it.game.pile,
    "which swaps your oldest card for a new one": lambda it: it.kept == (*it.game.hand[1:], it.game.pile[0]),
    f"(?:Buy a card for|Buy an extra card for|Buy costs) {NUMBER} points?": lambda it, price: (
        it.move == st.Buy() and it.gain(it.after, it.seat) == -int(price)
    ),
    f"If it is an? {KIND}(?: with no blank)?, you can finish the story and score {NUMBER} points?": (
        lambda it, kind, points: it.bought_card_scores(kind.lower()) == int(points)
    ),
    "you still take your turn, with one more card to choose from": lambda it: (
        it.after.current == it.seat and len(it.kept) == len(it.game.hand) + 1
    ),
    "Beg to swap": lambda it: isinstance(it.move, st.Beg),
    "Applause is for the table to give, so the expert passes": lambda it: it.game.applauding,
    "Skip": lambda it: it.move == st.Skip(),
}
# The words that may be left when the claims are taken out. They give advice, and state no fact.
ADVICE = re.compile(
    r"for a new (?:card|one)|hope for one|let them go first|wait to lay the last|this turn"
    r"|save yours for a later turn|\b(After|and|So|so|though|play|playing|instead|one)\b|[ ,.:]"
)


def check(game, move, reason):
    """Returns the claims that the reason made."""
    assert re.fullmatch(r"[A-Z][^.!?]+\.( [A-Z][^.!?]+\.)?", reason) and 20 < len(reason) < 133
    facts, rest, made = Facts(game, move), list(reason), set()
    for claim, holds in CLAIMS.items():
        for found in re.finditer(claim, reason):
            assert holds(facts, *found.groups()), (reason, claim)
            rest[found.start() : found.end()] = " " * len(found[0])
            made.add(claim)
    assert not ADVICE.sub("", "".join(rest)), reason
    return made


@pytest.mark.simulation
def test_every_reason_for_any_move_is_true():
    games = [
        position("S1 F", "B1 E0", (0, 1), last_story=True),
        position("S1 F", "B1 E0", (0, 2), last_story=True),
        position("S1 F", "B1 E0", (1, 1), last_story=True),
    ]
    for seed, rules in enumerate(RULES.values()):
        for start in new_games(rules):
            games += [game for game, _ in islice(turns(start, at_random(seed)), 0, 100, 5)]
    made = set()
    for game in games:
        view = st.view(game, game.current)
        unlike = {(type(move), hasattr(move, "card") and move.card.shape): move for move in view.moves}
        for move in unlike.values():
            made |= check(game, move, explained(view, move).reason)
    assert made == set(CLAIMS)


@pytest.mark.parametrize("players", [2, 3])
def test_a_hint_is_the_experts_move_with_a_true_reason(players):
    start = st.new_game([""] * players, st.builtin_deck("everyday"), st.Rules(keep_moving=True), seed=5)
    for game, move in turns(start, lambda game: move_of(game, "expert", seed=9)):
        hint = st.hint(st.view(game, game.current), seed=9)
        assert hint.move == move
        check(game, *hint)


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (position("S1 B1 F F", "B0 E0 F"), "This card finishes the story and scores you 2 points."),
        (
            position("S1 B2 E1 F F", "F S1 S1 B0 E0", skip=False),
            "Any card you play would leave the story one card from done. So Beg to swap this",
        ),
        (
            position("S1 B4 E1 F*5", "S1 S1 B0 B0 E0", (2, 2)),
            "Buy a card for 1 point. If it is a Filler, you can finish the story and score 6 points.",
        ),
    ],
)
def test_a_hint_gives_the_fact_that_matters(game, reason):
    assert st.hint(st.view(game, 0)).reason.startswith(reason)


def test_the_checker_catches_false_and_unknown_claims():
    game = position("S1 B1 F F", "E0")
    for reason in (
        "This card finishes the story and scores you 3 points.",
        "This card is the best card to play.",
    ):
        with pytest.raises(AssertionError):
            check(game, st.Play(game.hand[0]), reason)
