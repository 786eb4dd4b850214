"""A hint's reason as a code with its facts, and in words."""

from enum import StrEnum, auto
from typing import NamedTuple

from storytable.language import tr, trn
from storytable.storytime.cards.card import Kind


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
    """`number` counts cards, or the points that somebody loses."""

    why: Why
    obstacle: Obstacle | None = None
    wanted: Kind = Kind.FILLER
    points: int = 0
    number: int = 0
    price: int = 0


_SENTENCES = {
    Why.WINS: tr("This card finishes the last story and wins you the game."),
    Why.SHARES_THE_WIN: tr("This card finishes the last story and earns you a shared win."),
    Why.ENDS_THE_GAME: tr("This card finishes the last story and ends the game."),
    Why.FINISHES_FOR_NOTHING: tr(
        "This card finishes the story and clears the table, though there are no Fillers in it to score."
    ),
    Why.FORCED: tr("You passed last turn, so you must play, though any card leaves the story one from done."),
    Why.BEG_AND_LET_THEM_GO: tr(
        "The next player has just passed and must now play if they can, "
        "so Beg to swap this card and let them go first."
    ),
    Why.SKIP_SWAPS: tr("You have no card that fits, so Skip, which swaps your oldest card for a new one."),
    Why.SKIP_AND_SAVE: tr(
        "A player with no card that fits must draw, so Skip and save yours for a later turn."
    ),
    Why.SKIP_AND_LET_THEM_GO: tr(
        "The next player has just passed and must now play if they can, so Skip and let them go first."
    ),
    Why.THE_TABLE_DECIDES: tr("Applause is for the table to give, so the expert passes."),
    # Each of these follows an obstacle.
    Why.PLAY_INSTEAD: tr("So play this card instead."),
    Why.BEG_INSTEAD: tr("So Beg to swap this card for a new one."),
    Why.SKIP_INSTEAD: tr("So Skip this turn."),
}
_OBSTACLES = {
    Obstacle.NO_FIT: tr("You have no card that fits."),
    Obstacle.ALL_RISKY: tr("Any card you play would leave the story one card from done."),
    Obstacle.FINISH_TIES: tr("Finishing the story now would only tie the game."),
    Obstacle.FINISH_LOSES: tr("Finishing the story now would lose you the game."),
    Obstacle.FINISH_SCORES_ONE: tr("Finishing the story now would score only 1 point."),
    Obstacle.FINISH_SCORES_NOTHING: tr("Finishing the story now would score nothing."),
}
_ONE_LEFT = {
    Kind.STAGE: tr("After this card the story needs only a Stage."),
    Kind.END: tr("After this card the story needs only an End."),
    Kind.FILLER: tr("After this card the story needs only a Filler."),
}
_WITH_ONE_LEFT = {
    Why.THEIRS_ADD_A_BLANK: tr("Any that the next player holds would add a blank and not finish it."),
    Why.NOBODY_ELSE_HAS_ONE: tr("Nobody else can have one."),
    Why.HOLDS_THE_LAST: tr("You hold one to finish it if it comes back to you."),
    Why.GAMBLE: tr("So this is a gamble that the next player cannot finish it."),
}
_BEG_FOR = {
    Kind.STAGE: tr("The story needs a Stage and you have none, so Beg to swap this card and hope for one."),
    Kind.END: tr("The story needs an End and you have none, so Beg to swap this card and hope for one."),
    Kind.FILLER: tr("The story needs a Filler and you have none, so Beg to swap this card and hope for one."),
}


def _if_lucky(wanted: Kind, points: int) -> str:
    if wanted is Kind.STAGE:
        return trn(
            "If it is a Stage with no blank, you can finish the story and score {n} point.",
            "If it is a Stage with no blank, you can finish the story and score {n} points.",
            points,
        )
    if wanted is Kind.END:
        return trn(
            "If it is an End with no blank, you can finish the story and score {n} point.",
            "If it is an End with no blank, you can finish the story and score {n} points.",
            points,
        )
    return trn(
        "If it is a Filler, you can finish the story and score {n} point.",
        "If it is a Filler, you can finish the story and score {n} points.",
        points,
    )


def _finishes(points: int) -> str:
    return trn(
        "This card finishes the story and scores you {n} point.",
        "This card finishes the story and scores you {n} points.",
        points,
    )


def _advice(reason: Reason) -> str:
    why, _, wanted, points, number, price = reason
    if why in _SENTENCES:
        return _SENTENCES[why]
    if why in _WITH_ONE_LEFT:
        return f"{_ONE_LEFT[wanted]} {_WITH_ONE_LEFT[why]}"
    match why:
        case Why.FINISHES:
            return _finishes(points)
        case Why.FINISHES_AND_PENALISES:
            loses = trn("The next player loses {n} point.", "The next player loses {n} points.", number)
            return f"{_finishes(points)} {loses}"
        case Why.FINISHES_AND_SHEDS:
            return tr("This card finishes the story and takes your hand down to {size}.", size=number)
        case Why.SHEDS_A_CARD:
            return tr(
                "The smallest hand wins, and playing this card takes yours down to {size}.", size=number
            )
        case Why.RAISES_THE_WORTH:
            worth = trn(
                "This card makes the story worth at least {n} point.",
                "This card makes the story worth at least {n} points.",
                points,
            )
            return worth + " " + trn("You hold {n} Filler for it.", "You hold {n} Fillers for it.", number)
        case Why.HOLDS_THE_REST:
            return trn(
                "After this card the story needs {n} more, and you hold that card.",
                "After this card the story needs {n} more, and you hold those cards.",
                number,
            )
        case Why.SAFE_FOR_A_ROUND:
            return tr(
                "After this card the story needs {number} more, "
                "so nobody can finish it before your next turn.",
                number=number,
            )
        case Why.SAFE_FOR_A_TURN:
            return tr(
                "After this card the story needs {number} more, so the next player cannot finish it.",
                number=number,
            )
        case Why.BEG_FOR_A_KIND:
            return _BEG_FOR[wanted]
        case Why.BEG_A_SPARE:
            return tr("You hold {number} of this kind, so Beg to swap one for a new card.", number=number)
        case Why.BEG_AND_WAIT:
            return trn(
                "The story still needs {n} card, so Beg to swap this one and wait to lay the last.",
                "The story still needs {n} cards, so Beg to swap this one and wait to lay the last.",
                number,
            )
        case Why.SKIP_AND_WAIT:
            return trn(
                "The story still needs {n} card, so Skip and wait to lay the last.",
                "The story still needs {n} cards, so Skip and wait to lay the last.",
                number,
            )
        case Why.BUY_A_FILLER | Why.BUY_A_SEGMENT:
            buy = trn("Buy a card for {n} point.", "Buy a card for {n} points.", price)
            return f"{buy} {_if_lucky(wanted, points)}"
        case Why.BUY_INSTEAD:
            return trn("So Buy an extra card for {n} point.", "So Buy an extra card for {n} points.", price)
    return trn(
        "Buy costs {n} point, and you still take your turn, with one more card to choose from.",
        "Buy costs {n} points, and you still take your turn, with one more card to choose from.",
        price,
    )


def worded(reason: Reason) -> str:
    advice = _advice(reason)
    return f"{_OBSTACLES[reason.obstacle]} {advice}" if reason.obstacle else advice
