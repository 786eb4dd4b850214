"""Why a move is not allowed: as a code, and as a sentence."""

from enum import StrEnum, auto

from storytable.language import tr, trn
from storytable.storytime.play.game import Position
from storytable.storytime.play.house_rules import SHORT_STORY_BRIDGES
from storytable.storytime.play.scoring import Unit


class Refusal(StrEnum):
    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    APPLAUSE_FIRST = auto()
    NO_APPLAUSE_NOW = auto()
    NOT_IN_THE_STORY = auto()
    NOT_IN_HAND = auto()
    NO_BLANK = auto()
    CLOSED = auto()
    ENOUGH_BRIDGES = auto()
    HAS_A_STAGE = auto()
    HAS_AN_END = auto()
    NOT_A_BLANK = auto()
    DOES_NOT_CONNECT = auto()
    NOT_A_WRITE_IN = auto()
    BAD_WRITING = auto()
    BUY_IS_OFF = auto()
    NO_BUY_WITHOUT_POINTS = auto()
    NOTHING_TO_BUY = auto()
    TOO_DEAR = auto()
    BEG_IS_OFF = auto()
    NO_BEG_WITHOUT_POINTS = auto()
    NOTHING_TO_BEG_FOR = auto()
    NOTHING_TO_GIVE_UP = auto()
    MUST_PLAY = auto()
    MUST_BEG = auto()
    NO_SKIP_SO_PLAY = auto()
    NO_SKIP_SO_BEG = auto()


_SENTENCES = {
    Refusal.GAME_OVER: tr("The game is over."),
    Refusal.APPLAUSE_FIRST: tr("First pick the table’s favourite card, or pass."),
    Refusal.NO_APPLAUSE_NOW: tr("There is no story to applaud just now."),
    Refusal.NOT_IN_THE_STORY: tr("That card is not in the story."),
    Refusal.NO_BLANK: tr("There is no blank to fill."),
    Refusal.CLOSED: tr("The story is closed at both ends."),
    Refusal.ENOUGH_BRIDGES: tr("A short story takes only {most} Bridges.", most=SHORT_STORY_BRIDGES),
    Refusal.HAS_A_STAGE: tr("The story already has a Stage."),
    Refusal.HAS_AN_END: tr("The story already has an End."),
    Refusal.NOT_A_BLANK: tr("A Filler goes in an open blank."),
    Refusal.DOES_NOT_CONNECT: tr("That card does not connect there."),
    Refusal.NOT_A_WRITE_IN: tr("Only a write-in Filler can be written on."),
    Refusal.BAD_WRITING: tr("Those words cannot be a Filler."),
    Refusal.BUY_IS_OFF: tr("Buy is off in this game."),
    Refusal.NO_BUY_WITHOUT_POINTS: tr("There is no Buy on Opposite Day."),
    Refusal.NOTHING_TO_BUY: tr("There is nothing to Buy: the pile is empty."),
    Refusal.BEG_IS_OFF: tr("Beg is off in this game."),
    Refusal.NO_BEG_WITHOUT_POINTS: tr("There is no Beg on Opposite Day."),
    Refusal.NOTHING_TO_BEG_FOR: tr("There is nothing to Beg for: the pile is empty."),
    Refusal.NOTHING_TO_GIVE_UP: tr("You have no card to give up."),
    Refusal.MUST_PLAY: tr("Keep it moving: you passed last turn, so play a card that fits."),
    Refusal.MUST_BEG: tr("Keep it moving: you passed last turn, so Beg for a new card."),
    Refusal.NO_SKIP_SO_PLAY: tr("Skip is off in this game, so play a card that fits."),
    Refusal.NO_SKIP_SO_BEG: tr("Skip is off in this game, so Beg for a new card."),
}


def _too_dear(position: Position) -> str:
    price, held = position.rules.buy_price, position.points[position.current]
    if position.rules.scoring.currency is Unit.SEGMENT:
        costs = trn("Buy costs {n} collected Segment.", "Buy costs {n} collected Segments.", price)
    else:
        costs = trn("Buy costs {n} point.", "Buy costs {n} points.", price)
    return costs + " " + (tr("You have {number}.", number=held) if held else tr("You have none."))


def worded(refusal: Refusal | None, position: Position) -> str | None:
    if refusal is None:
        return None
    player = position.players[position.current]
    match refusal:
        case Refusal.NOT_YOUR_TURN if player.you:
            return tr("It is your turn.")
        case Refusal.NOT_YOUR_TURN:
            return tr("It is {name}’s turn.", name=player.name)
        case Refusal.NOT_IN_HAND if player.you:
            return tr("That card is not in your hand.")
        case Refusal.NOT_IN_HAND:
            return tr("That card is not in {name}’s hand.", name=player.name)
        case Refusal.TOO_DEAR:
            return _too_dear(position)
    return _SENTENCES[refusal]
