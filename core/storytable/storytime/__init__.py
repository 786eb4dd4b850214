"""StoryTime, the card game: chain Stage, Bridge and End cards into a story, and fill its blanks.

>>> game = new_game(["Fox", "Owl"], builtin_decks()["everyday"], Rules(), seed=7)
>>> while not game.over:
...     game = apply(game, legal_moves(game)[0])
>>> len(game.finished)
3
"""

from storytable.storytime.bots import Hint, choose_move, hint
from storytable.storytime.cards import BLANK, STAR, BadCard, Card, Kind, make_card, mark_stars
from storytable.storytime.comfort import stand_in, swap_card, without_hidden
from storytable.storytime.dealing import new_game, why_unplayable
from storytable.storytime.deck import (
    BadDeck,
    Deck,
    builtin_deck,
    builtin_decks,
    dump_deck,
    load_deck,
    mix_decks,
)
from storytable.storytime.game import (
    BadSetup,
    Beg,
    Buy,
    Deed,
    Ending,
    Event,
    Game,
    IllegalMove,
    Level,
    Move,
    Play,
    Player,
    Rules,
    Skip,
)
from storytable.storytime.languages import default_short, language_tag
from storytable.storytime.pictures import emoji_in, is_picture
from storytable.storytime.prose import Mention, Part, card_parts, short_name
from storytable.storytime.rules import apply, legal_moves, places, skip_swaps, why_not
from storytable.storytime.saves import dump_game, load_game
from storytable.storytime.seat_view import View, view
from storytable.storytime.story import Fill, FinishedStory, Need, Place, Segment, Story
from storytable.storytime.turns import end_after_story, end_now, hand_over, leave

__all__ = [
    "BLANK",
    "STAR",
    "BadCard",
    "BadDeck",
    "BadSetup",
    "Beg",
    "Buy",
    "Card",
    "Deck",
    "Deed",
    "Ending",
    "Event",
    "Fill",
    "FinishedStory",
    "Game",
    "Hint",
    "IllegalMove",
    "Kind",
    "Level",
    "Mention",
    "Move",
    "Need",
    "Part",
    "Place",
    "Play",
    "Player",
    "Rules",
    "Segment",
    "Skip",
    "Story",
    "View",
    "apply",
    "builtin_deck",
    "builtin_decks",
    "card_parts",
    "choose_move",
    "default_short",
    "dump_deck",
    "dump_game",
    "emoji_in",
    "end_after_story",
    "end_now",
    "hand_over",
    "hint",
    "is_picture",
    "language_tag",
    "leave",
    "legal_moves",
    "load_deck",
    "load_game",
    "make_card",
    "mark_stars",
    "mix_decks",
    "new_game",
    "places",
    "short_name",
    "skip_swaps",
    "stand_in",
    "swap_card",
    "view",
    "why_not",
    "why_unplayable",
    "without_hidden",
]
