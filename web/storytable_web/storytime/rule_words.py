"""Each variant and house rule in a line, by its name in `Rules`."""

from storytable.language import tr, trc, trn
from storytable.storytime import APPLAUSE_POINTS, SHORT_STORY_BRIDGES, Level, Need, Rules, Unit

VARIANTS = {
    "never_ending": (tr("Never Ending Story"), tr("Play on until the cards cannot finish another story.")),
    "revenge": (
        tr("Revenge"),
        tr("Finish a story to score its Segments. The next player loses a point per Filler."),
    ),
    "opposite_day": (
        tr("Opposite Day"),
        tr("No points, Buy or Beg. One story per player. Fewest cards wins."),
    ),
}
HOUSE_RULES = {
    "keep_moving": (
        tr("Keep it moving"),
        tr("After a Beg or Skip, you must play next turn if you can, or else Beg."),
    ),
    "slip_in": (tr("Slip it in"), tr("A Bridge may also go between two cards of the story.")),
    "write_ins": (
        tr("Write-in Fillers"),
        tr("Write or draw your own in place of any Filler. One in four is empty."),
    ),
}
PARTY_RULES = {
    "face_down": (tr("Face-down Fillers"), tr("Only you see the Filler that you play, until the show.")),
    "applause": (
        tr("Applause"),
        tr(
            "After the show, the table picks its favourite card. Its player gets {points} points.",
            points=APPLAUSE_POINTS,
        ),
    ),
    "short_stories": (
        tr("Short stories"),
        tr(
            "A story takes at most {most} Bridges. If nothing fits, your oldest card is traded "
            "for one that does.",
            most=SHORT_STORY_BRIDGES,
        ),
    ),
}
ACTIONS = {
    "buy": (trc("move", "Buy"), tr("Pay points for an extra card, then carry on with your turn.")),
    "beg": (trc("move", "Beg"), tr("Use your turn to trade one card for a new one.")),
    "skip": (trc("move", "Skip"), tr("Do nothing. Even with this off, a player who is stuck may Skip.")),
}
_WITHOUT = {"buy": tr("No Buy"), "beg": tr("No Beg"), "skip": tr("No Skip")}
SEATS: list[tuple[Level | None, str]] = [
    (None, tr("Person")),
    (Level.EASY, tr("Computer: easy")),
    (Level.NORMAL, tr("Computer: normal")),
    (Level.EXPERT, tr("Computer: expert")),
]


def in_force(rules: Rules) -> list[tuple[str, str]]:
    """How a game differs from the printed one: names and lines."""
    usual = Rules()
    on = [words for name, words in (VARIANTS | HOUSE_RULES | PARTY_RULES).items() if getattr(rules, name)]
    others = [label for name, label in _WITHOUT.items() if not getattr(rules, name)]
    if rules.hand_size != usual.hand_size:
        others.append(tr("Hands of {size}", size=rules.hand_size))
    if rules.stories and not rules.never_ending:
        others.append(trn("{n} story", "{n} stories", rules.stories))
    if rules.buy_price != usual.buy_price and rules.allows_buy:
        others.append(tr("Buy costs {price}", price=rules.buy_price))
    return [*on, *[(label, "") for label in others]]


def needs(need: Need) -> str:
    """A sentence, for a story that is not finished."""
    match need:
        case Need(True, True, 0):
            return tr("This story needs a Stage and an End.")
        case Need(True, False, 0):
            return tr("This story needs a Stage.")
        case Need(False, True, 0):
            return tr("This story needs an End.")
        case Need(True, True, n):
            return trn(
                "This story needs a Stage, an End and {n} Filler.",
                "This story needs a Stage, an End and {n} Fillers.",
                n,
            )
        case Need(True, False, n):
            return trn(
                "This story needs a Stage and {n} Filler.", "This story needs a Stage and {n} Fillers.", n
            )
        case Need(False, True, n):
            return trn(
                "This story needs an End and {n} Filler.", "This story needs an End and {n} Fillers.", n
            )
    return trn("This story needs {n} Filler.", "This story needs {n} Fillers.", need.fillers)


def score_words(score: int, unit: Unit) -> str:
    """A label, never a part of a sentence."""
    if unit is Unit.CARD:
        return trn("{n} card", "{n} cards", score)
    return trn("{n} point", "{n} points", score)
