"""Decks, rules and positions for testing the computer players. A card is written as S1, B0, E2 or F."""

from dataclasses import replace
from itertools import count

from storytable import storytime as st
from storytable.chance import Chance

KINDS = {kind.label[0]: kind for kind in st.Kind}
LEVELS = list(st.Level)


def cards(codes):
    """`"S1 F*3"` is a Stage with one blank and three Fillers, each with a text of its own."""
    made, numbers = [], count()
    for code in codes.split():
        shape, _, copies = code.partition("*")
        blanks = f" {st.BLANK}" * int(shape[1:] or 0)
        made += [st.Card(KINDS[shape[0]], f"card {next(numbers)}{blanks}") for _ in range(int(copies or 1))]
    return tuple(made)


def deck(codes):
    return st.Deck("Test", cards(codes))


USUAL = "S1*12 B0*16 B1*8 E0*8 E1*4 F*24"
DECKS = {
    "usual": deck(USUAL),
    "tiny": deck("S1*2 B0*3 E0*2 F*3"),
    "no blanks": deck("S0*12 B0*18 E0*12"),
    "many blanks": deck("S4*4 S2*3 B4*6 B3*4 E4*4 E3*3 F*70"),
    "nearly all Bridges": deck("S1 B0*40 B1*5 E0 F*6"),
    "nearly all Fillers": deck("S1*2 E0*2 F*60"),
    "few Fillers": deck("S0*3 S1*12 B1*15 B2*5 E0*10 F*3"),
}
RULES = {
    "printed": st.Rules(),
    "Keep it moving": st.Rules(keep_moving=True),
    "Revenge": st.Rules(revenge=True, keep_moving=True),
    "Opposite Day": st.Rules(opposite_day=True),
    "Never Ending Revenge": st.Rules(never_ending=True, revenge=True),
    "Never Ending Opposite Day": st.Rules(never_ending=True, opposite_day=True, keep_moving=True),
    "Slip it in": st.Rules(slip_in=True, write_ins=True, keep_moving=True),
    "no Beg": st.Rules(beg=False, buy_price=2),
    "no Skip": st.Rules(skip=False, stories=1),
    "only Play": st.Rules(buy=False, beg=False, skip=False),
    "hands of 1": st.Rules(hand_size=1),
    "hands of 20": st.Rules(hand_size=20, stories=6),
    "Party": st.party_rules(),
    "Short Revenge": st.Rules(short_stories=True, revenge=True, keep_moving=True, slip_in=True),
    "Short Opposite Day": st.Rules(short_stories=True, opposite_day=True, face_down=True),
}


def new_games(rules):
    """A game with each deck that can be dealt, at a table of 2 and at a larger one."""
    for seed, each in enumerate(DECKS.values()):
        for players in (2, 3 + seed % 6):
            if not st.why_unplayable(each, players, rules):
                yield st.new_game([""] * players, each, rules, seed=seed)


def turns(game, choose):
    """Every position of a game with the move made in it. No game here needs anything like 5,000."""
    for _ in range(5000):
        move = choose(game)
        yield game, move
        game = st.apply(game, move)
        if game.over:
            return
    raise AssertionError("The game did not end.")


def at_random(seed):
    chance = Chance(seed)
    return lambda game: chance.pick(st.legal_moves(game))


def position(story, hand, points=(0, 0), rest=USUAL, passed=False, last_story=False, **rules):
    """Seat 0 is to move. Each Filler of `story` goes in the first open blank."""
    seats, told = len(points), st.Story()
    for card in cards(story):
        told = told.with_card(card, told.places(card.kind)[0 if card.kind is st.Kind.FILLER else -1], 1)
    game = st.new_game([""] * seats, deck(rest), st.Rules(**{"keep_moving": True, **rules}))
    return replace(
        game,
        story=told,
        hands=(cards(hand), *game.hands[1:]),
        points=points,
        passed=(passed, *game.passed[1:]),
        last_story=last_story,
    )


def move_of(game, level, seed=0):
    return st.choose_move(st.view(game, game.current), level, seed=seed)
