"""Games laid out by hand, from short names: "S1" is a Stage with one blank, and "F" a Filler."""

from dataclasses import replace
from itertools import count

from storytable import storytime as st

KINDS = {kind[0].upper(): kind for kind in st.Kind}
SPARE = "B0 " * 12 + "S0 E0 F F F F"
_serial = count()


def cards(names):
    return tuple(
        st.Card(KINDS[name[0]], f"{name} no. {next(_serial)}" + f", {st.BLANK}" * int(name[1:] or 0))
        for name in names.split()
    )


def laid_out(*hands, pile=SPARE, story="", points=None, **rules):
    """Seat 0 is to move, and has not drawn."""
    held, stock, told = tuple(map(cards, hands)), cards(pile), cards(story)
    names = ["Fox", "Owl", "Hare", "Wren"][: len(hands)]
    return replace(
        st.new_game(names, st.builtin_deck("everyday"), st.Rules(**rules)),
        deck=st.Deck("Test", (*sum(held, ()), *stock, *told)),
        hands=held,
        pile=stock,
        story=st.Story(tuple(st.Segment(card, 0, (None,) * card.blanks) for card in told)),
        points=points or (0,) * len(hands),
        events=(),
    )


def held(game, name):
    return next(card for card in game.hand if card.text.startswith(f"{name} "))


def play(game, *names):
    for name in names:
        game = st.apply(game, st.Play(held(game, name)))
    return game
