"""The saves that the speed benchmark opens."""

import u_samples
from browser.autoplay import storage_with
from screens import stories
from storytable import storytime as st
from storytable_web.storytime.storage import DECKS, GAMES, SavedGame
from storytable_web.u.storage import CAMPAIGNS

PLAYERS = ["Fox", "Owl", "Hare", "Badger"]


def deck_of(size):
    """The built-in cards over and over, each round numbered so that no two are the same."""
    cards = [card for deck in st.builtin_decks().values() for card in deck.cards]
    rounds = [(cards[at % len(cards)], at // len(cards)) for at in range(size)]
    return st.Deck("Big", tuple(c._replace(text=f"{n} {c.text}") if n else c for c, n in rounds))


def long_game(deck):
    """Four stories are told, and the fifth has reached 15 Segments."""
    game = st.new_game(PLAYERS, deck, st.Rules(never_ending=True), seed=1)
    while len(game.finished) < 4 or len(game.story.segments) < 15:
        moves = st.legal_moves(game)
        plays = [move for move in moves if isinstance(move, st.Play)]
        ends = [move for move in plays if move.card.kind is st.Kind.END]
        wanted = ends + plays if len(game.finished) < 4 else [move for move in plays if move not in ends]
        game = st.apply(game, (wanted or [move for move in moves if isinstance(move, st.Beg)] or moves)[0])
    return SavedGame(game, told=len(game.finished))


def usual():
    return storage_with(
        (GAMES, "one", long_game(st.builtin_deck("everyday"))),
        (CAMPAIGNS, "one", u_samples.long_campaign(500)),
    )


def ten_times():
    other = long_game(st.builtin_deck("everyday"))
    return storage_with(
        *[(GAMES, f"other-{number}", other) for number in range(49)],
        (GAMES, "one", long_game(deck_of(2160))),
        (CAMPAIGNS, "one", u_samples.long_campaign(5000)),
    )


def library():
    kept = stories.storage_of({f"story-{number}": stories.dealt(number) for number in range(500)})
    return kept | storage_with((DECKS, "one", deck_of(5000)))


def open_hands():
    game = st.new_game(PLAYERS, st.builtin_deck("everyday"), st.Rules(keep_moving=True), seed=1)
    return storage_with((GAMES, "one", SavedGame(game, open_hands=True)))
