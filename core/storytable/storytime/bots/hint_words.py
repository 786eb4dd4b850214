"""A hint's reason as a code with its facts, and as a sentence."""

from enum import StrEnum, auto
from typing import NamedTuple

from storytable.storytime.cards.card import Kind
from storytable.storytime.play.story import Need
from storytable.words import counted


class Obstacle(StrEnum):
    """What speaks against playing, or against finishing."""

    NO_FIT = auto()
    ALL_RISKY = auto()
    FINISH_TIES = auto()
    FINISH_LOSES = auto()
    FINISH_SCORES_ONE = auto()
    FINISH_SCORES_NOTHING = auto()


class Why(StrEnum):
    WINS = auto()
    SHARES_THE_WIN = auto()
    ENDS_THE_GAME = auto()
    FINISHES_AND_SHEDS = auto()
    FINISHES_FOR_NOTHING = auto()
    FINISHES_AND_PENALISES = auto()
    FINISHES = auto()
    PLAY_INSTEAD = auto()
    SHEDS_A_CARD = auto()
    HOLDS_THE_REST = auto()
    RAISES_THE_WORTH = auto()
    SAFE_FOR_A_ROUND = auto()
    SAFE_FOR_A_TURN = auto()
    THEIRS_ADD_A_BLANK = auto()
    NOBODY_ELSE_HAS_ONE = auto()
    FORCED = auto()
    HOLDS_THE_LAST = auto()
    GAMBLE = auto()
    BEG_INSTEAD = auto()
    BEG_FOR_A_KIND = auto()
    BEG_AND_LET_THEM_GO = auto()
    BEG_A_SPARE = auto()
    BEG_AND_WAIT = auto()
    BUY_A_FILLER = auto()
    BUY_A_SEGMENT = auto()
    BUY_INSTEAD = auto()
    BUY_FOR_CHOICE = auto()
    SKIP_SWAPS = auto()
    SKIP_INSTEAD = auto()
    SKIP_AND_SAVE = auto()
    SKIP_AND_LET_THEM_GO = auto()
    SKIP_AND_WAIT = auto()
    THE_TABLE_DECIDES = auto()


class Reason(NamedTuple):
    """`kind` is that of the move's card. `number` counts cards, or the points that somebody loses."""

    why: Why
    obstacle: Obstacle | None = None
    kind: Kind = Kind.FILLER
    wanted: Kind = Kind.FILLER
    need: Need | None = None
    points: int = 0
    number: int = 0
    price: int = 0


_SENTENCES = {
    Why.WINS: "This {kind} finishes the last story and wins you the game.",
    Why.SHARES_THE_WIN: "This {kind} finishes the last story and earns you a shared win.",
    Why.ENDS_THE_GAME: "This {kind} finishes the last story and ends the game.",
    Why.FINISHES_AND_SHEDS: "This {kind} finishes the story and takes your hand down to {number:,}.",
    Why.FINISHES_FOR_NOTHING: (
        "This {kind} finishes the story and clears the table, though there are no Fillers in it to score."
    ),
    Why.FINISHES_AND_PENALISES: (
        "This {kind} finishes the story and scores you {points}, while the next player loses {number:,}."
    ),
    Why.FINISHES: "This {kind} finishes the story and scores you {points}.",
    Why.SHEDS_A_CARD: "The smallest hand wins, and playing this {kind} takes yours down to {number:,}.",
    Why.HOLDS_THE_REST: "After this {kind} the story needs {need}, and you hold those cards.",
    Why.RAISES_THE_WORTH: "This {kind} makes the story worth at least {points}, and you hold {cards} for it.",
    Why.SAFE_FOR_A_ROUND: (
        "After this {kind} the story needs {need}, so nobody can finish it before your next turn."
    ),
    Why.SAFE_FOR_A_TURN: "After this {kind} the story needs {need}, so the next player cannot finish it.",
    Why.THEIRS_ADD_A_BLANK: (
        "After this {kind} the story needs only {wanted}, "
        "but any that the next player holds would add a blank and not finish it."
    ),
    Why.NOBODY_ELSE_HAS_ONE: "After this {kind} the story needs only {wanted}, and nobody else can have one.",
    Why.FORCED: "You passed last turn, so you must play, though any card leaves the story one from done.",
    Why.HOLDS_THE_LAST: (
        "After this {kind} the story needs only {wanted}, "
        "and you hold one to finish it if it comes back to you."
    ),
    Why.GAMBLE: (
        "After this {kind} the story needs only {wanted}, "
        "so this is a gamble that the next player cannot finish it."
    ),
    Why.BEG_FOR_A_KIND: (
        "The story needs {wanted} and you have none, so Beg to swap this {kind} and hope for one."
    ),
    Why.BEG_AND_LET_THEM_GO: (
        "The next player has just passed and must now play if they can, "
        "so Beg to swap this {kind} and let them go first."
    ),
    Why.BEG_A_SPARE: "You hold {cards}, so Beg to swap one for a new card.",
    Why.BEG_AND_WAIT: (
        "The story still needs {need}, so Beg to swap this {kind} and wait for a chance to lay its last card."
    ),
    Why.BUY_A_FILLER: (
        "Buy a card for {price}: if it is a Filler, you can finish the story and score {points}."
    ),
    Why.BUY_A_SEGMENT: (
        "Buy a card for {price}: if it is {wanted} with no blank, "
        "you can finish the story and score {points}."
    ),
    Why.BUY_FOR_CHOICE: "Buy costs {price}, and you still take your turn, with one more card to choose from.",
    Why.SKIP_SWAPS: "You have no card that fits, so Skip, which swaps your oldest card for a new one.",
    Why.SKIP_AND_SAVE: "A player with no card that fits must draw, so Skip and save yours for a later turn.",
    Why.SKIP_AND_LET_THEM_GO: (
        "The next player has just passed and must now play if they can, so Skip and let them go first."
    ),
    Why.SKIP_AND_WAIT: "The story still needs {need}, so Skip and wait for a chance to lay its last card.",
    Why.THE_TABLE_DECIDES: "Applause is for the table to give, so the expert passes.",
    # Each of these follows from an obstacle, which is a clause that can stand alone.
    Why.PLAY_INSTEAD: "{obstacle}, so play this {kind} instead.",
    Why.BEG_INSTEAD: "{obstacle}, so Beg to swap this {kind} for a new card.",
    Why.BUY_INSTEAD: "{obstacle}, so Buy an extra card for {price}.",
    Why.SKIP_INSTEAD: "{obstacle}, so Skip this turn.",
}
_OBSTACLES = {
    Obstacle.NO_FIT: "You have no card that fits",
    Obstacle.ALL_RISKY: "Any card you play would leave the story one card from done",
    Obstacle.FINISH_TIES: "Finishing the story now would only tie the game",
    Obstacle.FINISH_LOSES: "Finishing the story now would lose you the game",
    Obstacle.FINISH_SCORES_ONE: "Finishing the story now would score only 1 point",
    Obstacle.FINISH_SCORES_NOTHING: "Finishing the story now would score nothing",
}


def worded(reason: Reason) -> str:
    return _SENTENCES[reason.why].format(
        obstacle=_OBSTACLES[reason.obstacle] if reason.obstacle else "",
        kind=reason.kind.label,
        wanted=reason.wanted.a_label,
        need=reason.need,
        points=counted(reason.points, "point"),
        price=counted(reason.price, "point"),
        number=reason.number,
        cards=counted(reason.number, reason.wanted.label),
    )
