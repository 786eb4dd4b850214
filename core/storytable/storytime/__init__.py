"""StoryTime, the card game: chain Stage, Bridge and End cards into a story, and fill its blanks.

>>> game = new_game(["Fox", "Owl"], builtin_decks()["everyday"], Rules(), seed=7)
>>> while not game.over:
...     game = apply(game, legal_moves(game)[0])
>>> len(game.finished)
3
"""

from storytable.covers import Cover
from storytable.language_tags import language_tag
from storytable.pictures import emoji_in, is_picture
from storytable.storytime.bots import Hint, choose_move, hint
from storytable.storytime.bots.hint_words import Why
from storytable.storytime.cards.builtin import ALL_BUILTIN, builtin_keys, builtin_language, builtin_name
from storytable.storytime.cards.card import BadCard, Card, Inflection, Kind, make_card
from storytable.storytime.cards.deck import (
    BadDeck,
    Deck,
    builtin_deck,
    builtin_decks,
    dump_deck,
    load_deck,
    mix_decks,
)
from storytable.storytime.cards.forms import Samples, fillers_lacking, forms_asked, forms_lacking, samples
from storytable.storytime.cards.guessing import Guess, guess_forms
from storytable.storytime.cards.languages import Form, default_short, form_of
from storytable.storytime.cards.marks import (
    BLANK,
    STAR,
    as_typed,
    mark_stars,
    mark_typed,
    without_marks,
)
from storytable.storytime.cards.plot import Heard, Plot, TitleCard, make_title_card
from storytable.storytime.cards.prose import Mention, Part, card_parts, filled_parts, short_name, text_in
from storytable.storytime.play.actions import apply
from storytable.storytime.play.card_swap import stand_in, swap_card, swaps_between, with_swaps, without_hidden
from storytable.storytime.play.dealing import new_game, why_unplayable
from storytable.storytime.play.game import Ending, Game, IllegalMove, Level, Player
from storytable.storytime.play.house_rules import (
    APPLAUSE_POINTS,
    SHORT_STORY_BRIDGES,
    BadSetup,
    Rules,
    party_rules,
)
from storytable.storytime.play.moves import Applaud, Beg, Buy, Deed, Event, Move, Play, Skip
from storytable.storytime.play.plots import pick_plot
from storytable.storytime.play.refusals import Refusal
from storytable.storytime.play.results import Award, Favourite, Feat, awards, favourite_story
from storytable.storytime.play.rules import legal_moves, places, skip_swaps, why_not
from storytable.storytime.play.scoring import Scoring, Unit, Variant
from storytable.storytime.play.seat_view import Phase, View, onlooker_view, view
from storytable.storytime.play.story import Fill, FinishedStory, Need, Place, Played, Segment, Story
from storytable.storytime.play.table_changes import (
    end_after_story,
    end_now,
    hand_over,
    leave,
    rematch_players,
)
from storytable.storytime.play.undoing import drawn_since, reveals
from storytable.storytime.saves import dump_game, load_game
from storytable.storytime.solo.daily import (
    DailyDeal,
    DailyRecord,
    DailyResult,
    Verdict,
    daily_deal,
    daily_result,
    date_of,
    day_of,
)
from storytable.storytime.solo.ladder import (
    LADDER,
    LADDER_RULES,
    Opponent,
    computer_move,
    deck_in_turn,
    ladder_game,
    opponent_of,
    rung_reached,
)
from storytable.storytime.solo.par import ParStep
from storytable.storytime.solo.review import TurningPoint, turning_point
from storytable.storytime.together import Together, begin_together

__all__ = [
    "ALL_BUILTIN",
    "APPLAUSE_POINTS",
    "BLANK",
    "LADDER",
    "LADDER_RULES",
    "SHORT_STORY_BRIDGES",
    "STAR",
    "Applaud",
    "Award",
    "BadCard",
    "BadDeck",
    "BadSetup",
    "Beg",
    "Buy",
    "Card",
    "Cover",
    "DailyDeal",
    "DailyRecord",
    "DailyResult",
    "Deck",
    "Deed",
    "Ending",
    "Event",
    "Favourite",
    "Feat",
    "Fill",
    "FinishedStory",
    "Form",
    "Game",
    "Guess",
    "Heard",
    "Hint",
    "IllegalMove",
    "Inflection",
    "Kind",
    "Level",
    "Mention",
    "Move",
    "Need",
    "Opponent",
    "ParStep",
    "Part",
    "Phase",
    "Place",
    "Play",
    "Played",
    "Player",
    "Plot",
    "Refusal",
    "Rules",
    "Samples",
    "Scoring",
    "Segment",
    "Skip",
    "Story",
    "TitleCard",
    "Together",
    "TurningPoint",
    "Unit",
    "Variant",
    "Verdict",
    "View",
    "Why",
    "apply",
    "as_typed",
    "awards",
    "begin_together",
    "builtin_deck",
    "builtin_decks",
    "builtin_keys",
    "builtin_language",
    "builtin_name",
    "card_parts",
    "choose_move",
    "computer_move",
    "daily_deal",
    "daily_result",
    "date_of",
    "day_of",
    "deck_in_turn",
    "default_short",
    "drawn_since",
    "dump_deck",
    "dump_game",
    "emoji_in",
    "end_after_story",
    "end_now",
    "favourite_story",
    "filled_parts",
    "fillers_lacking",
    "form_of",
    "forms_asked",
    "forms_lacking",
    "guess_forms",
    "hand_over",
    "hint",
    "is_picture",
    "ladder_game",
    "language_tag",
    "leave",
    "legal_moves",
    "load_deck",
    "load_game",
    "make_card",
    "make_title_card",
    "mark_stars",
    "mark_typed",
    "mix_decks",
    "new_game",
    "onlooker_view",
    "opponent_of",
    "party_rules",
    "pick_plot",
    "places",
    "rematch_players",
    "reveals",
    "rung_reached",
    "samples",
    "short_name",
    "skip_swaps",
    "stand_in",
    "swap_card",
    "swaps_between",
    "text_in",
    "turning_point",
    "view",
    "why_not",
    "why_unplayable",
    "with_swaps",
    "without_hidden",
    "without_marks",
]
