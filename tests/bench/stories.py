"""Prints twelve Party games as one device would hear them, and counts the lines that it had heard before.

Four casual players tell five stories a game, with the built-in decks in turn. Nobody picks a plot.
"""

import argparse
import sys

from bench.casual_games import played_out
from storytable import storytime as st

GAMES = 12
MOST_HEARD_BEFORE = 0.03


def games(first_seed=0, language="en"):
    heard, keys = st.Heard(), st.builtin_keys(language)
    for number in range(GAMES):
        deck, seed = st.builtin_deck(keys[number % len(keys)]), first_seed + number
        game = played_out(st.new_game([""] * 4, deck, st.party_rules(), seed, heard), seed)
        for told in game.finished:
            heard = heard.after(told.story.plot, told.story.cards)
        yield game


def heard_before(played):
    """How many lines had been heard before, and how many there were."""
    lines = [each.card.text for game in played for told in game.finished for each in told.story.segments]
    return len(lines) - len(set(lines)), len(lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    languages = sorted({*map(st.builtin_language, st.ALL_BUILTIN)})
    parser.add_argument("--language", choices=languages, default="en", help="of the decks")
    args = parser.parse_args()
    played = list(games(args.seed, args.language))
    for number, game in enumerate(played, start=1):
        print(f"# Game {number}: {game.deck.name}\n")
        for told in game.finished:
            print(f"## {told.story.plot}", *[segment.text for segment in told.story.segments], "", sep="\n")
    again, lines = heard_before(played)
    print(f"Lines heard before: {again} of {lines} ({again / lines:.1%}).")
    # A language with one deck has fewer lines than twelve games use.
    return args.language == "en" and again / lines > MOST_HEARD_BEFORE


if __name__ == "__main__":
    sys.exit(main())
