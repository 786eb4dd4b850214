"""Each variant and house rule in a line, by its name in `Rules`."""

from storytable.storytime import APPLAUSE_POINTS, SHORT_STORY_BRIDGES, Level, Rules
from storytable.words import counted

VARIANTS = {
    "never_ending": ("Never Ending Story", "Play on until the cards cannot finish another story."),
    "revenge": ("Revenge", "Finish a story to score its Segments. The next player loses a point per Filler."),
    "opposite_day": ("Opposite Day", "No points, Buy or Beg. One story per player. Fewest cards wins."),
}
HOUSE_RULES = {
    "keep_moving": (
        "Keep it moving",
        "After a Beg or Skip, you must play next turn if you can, or else Beg.",
    ),
    "slip_in": ("Slip it in", "A Bridge may also go between two cards of the story."),
    "write_ins": ("Write-in Fillers", "Write or draw your own in place of any Filler. One in four is empty."),
}
PARTY_RULES = {
    "face_down": ("Face-down Fillers", "Only you see the Filler that you play, until the show."),
    "applause": (
        "Applause",
        f"After the show, the table picks its favourite card. Its player gets {APPLAUSE_POINTS} points.",
    ),
    "short_stories": (
        "Short stories",
        f"A story takes at most {SHORT_STORY_BRIDGES} Bridges. If nothing fits, your oldest card is traded "
        "for one that does.",
    ),
}
ACTIONS = {
    "buy": ("Buy", "Pay points for an extra card, then carry on with your turn."),
    "beg": ("Beg", "Use your turn to trade one card for a new one."),
    "skip": ("Skip", "Do nothing. Even with this off, a player who is stuck may Skip."),
}
SEATS: list[tuple[Level | None, str]] = [(None, "Person"), *[(each, f"Computer: {each}") for each in Level]]


def in_force(rules: Rules) -> list[tuple[str, str]]:
    """How a game differs from the printed one: names and lines."""
    usual = Rules()
    on = [words for name, words in (VARIANTS | HOUSE_RULES | PARTY_RULES).items() if getattr(rules, name)]
    off = [(f"No {label}", "") for name, (label, _) in ACTIONS.items() if not getattr(rules, name)]
    numbers = [
        rules.hand_size != usual.hand_size and f"Hands of {rules.hand_size}",
        rules.stories and not rules.never_ending and counted(rules.stories, "story", "stories"),
        rules.buy_price != usual.buy_price and rules.allows_buy and f"Buy costs {rules.buy_price}",
    ]
    return [*on, *off, *[(words, "") for words in numbers if isinstance(words, str)]]
