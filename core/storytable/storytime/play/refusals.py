"""Why a move is not allowed: as a code, and as a sentence."""

from enum import StrEnum, auto

from storytable.storytime.cards.card import Card, Kind
from storytable.storytime.play.game import Position
from storytable.storytime.play.house_rules import SHORT_STORY_BRIDGES
from storytable.storytime.play.scoring import Unit
from storytable.words import counted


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
    Refusal.GAME_OVER: "The game is over.",
    Refusal.NOT_YOUR_TURN: "It is {name}’s turn.",
    Refusal.APPLAUSE_FIRST: "First pick the table’s favourite card, or pass.",
    Refusal.NO_APPLAUSE_NOW: "There is no story to applaud just now.",
    Refusal.NOT_IN_THE_STORY: "That card is not in the story.",
    Refusal.NOT_IN_HAND: "That card is not in {name}’s hand.",
    Refusal.NO_BLANK: "There is no blank to fill.",
    Refusal.CLOSED: "The story is closed at both ends.",
    Refusal.ENOUGH_BRIDGES: f"A short story takes only {SHORT_STORY_BRIDGES} Bridges.",
    Refusal.HAS_A_STAGE: "The story already has a Stage.",
    Refusal.HAS_AN_END: "The story already has an End.",
    Refusal.NOT_A_BLANK: "A Filler goes in an open blank.",
    Refusal.DOES_NOT_CONNECT: "That {kind} does not connect there.",
    Refusal.NOT_A_WRITE_IN: "Only a write-in Filler can be written on.",
    Refusal.BAD_WRITING: "Those words cannot be a Filler.",
    Refusal.BUY_IS_OFF: "Buy is off in this game.",
    Refusal.NO_BUY_WITHOUT_POINTS: "There is no Buy on Opposite Day.",
    Refusal.NOTHING_TO_BUY: "There is nothing to Buy: the pile is empty.",
    Refusal.TOO_DEAR: "Buy costs {price}, and you have {held}.",
    Refusal.BEG_IS_OFF: "Beg is off in this game.",
    Refusal.NO_BEG_WITHOUT_POINTS: "There is no Beg on Opposite Day.",
    Refusal.NOTHING_TO_BEG_FOR: "There is nothing to Beg for: the pile is empty.",
    Refusal.NOTHING_TO_GIVE_UP: "You have no card to give up.",
    Refusal.MUST_PLAY: "Keep it moving: you passed last turn, so play a card that fits.",
    Refusal.MUST_BEG: "Keep it moving: you passed last turn, so Beg for a new card.",
    Refusal.NO_SKIP_SO_PLAY: "Skip is off in this game, so play a card that fits.",
    Refusal.NO_SKIP_SO_BEG: "Skip is off in this game, so Beg for a new card.",
}
_CURRENCY = {Unit.POINT: "point", Unit.SEGMENT: "collected Segment"}


def worded(refusal: Refusal | None, position: Position, card: Card | None = None) -> str | None:
    if refusal is None:
        return None
    rules = position.rules
    return _SENTENCES[refusal].format(
        name=position.players[position.current].name,
        kind=Kind(card.kind).label if card else "card",
        price=counted(rules.buy_price, _CURRENCY[rules.scoring.currency]),
        held=position.points[position.current] or "none",
    )
