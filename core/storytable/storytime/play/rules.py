"""Which moves are allowed. Each question can be put to a game, or to the view of the seat that is to move."""

from storytable.arguments import checked
from storytable.storytime.cards.card import BadCard, Card, Kind
from storytable.storytime.play.game import Game, Position
from storytable.storytime.play.moves import Applaud, Beg, Buy, Move, Play, Skip
from storytable.storytime.play.refusals import Refusal, worded
from storytable.storytime.play.story import Place

_NO_FIT = {Kind.STAGE: Refusal.HAS_A_STAGE, Kind.END: Refusal.HAS_AN_END, Kind.FILLER: Refusal.NO_BLANK}


def _fits(position: Position, card: Card) -> tuple[Place, ...]:
    return position.rules.places(position.story, card.kind)


@checked
def places(game: Game, card: Card) -> tuple[Place, ...]:
    return _fits(game, card)


def index_in(hand: tuple[Card, ...], card: Card) -> int | None:
    """Of that very card, or else of one like it: a move may name a card by its kind and text alone."""
    alike = [at for at, held in enumerate(hand) if held[:3] == card[:3]]
    return max(alike, key=lambda at: (hand[at] == card, hand[at].id == card.id), default=None)


def can_play(position: Position) -> bool:
    return any(_fits(position, card) for card in position.hand)


def can_finish(position: Position) -> bool:
    """Whether the hand holds the story's last card."""
    story = position.story
    return story.need.cards == 1 and any(
        story.can_finish_with([card]) and _fits(position, card) for card in position.hand
    )


def must_move(position: Position) -> bool:
    """Whether Keep it moving binds the current player."""
    return position.rules.keep_moving and position.passed[position.current]


def stuck_without_beg(position: Position) -> bool:
    can_trade = bool(position.hand and position.pile_size)
    return not position.rules.allows_beg and can_trade and not can_play(position)


@checked
def skip_swaps(game: Game) -> bool:
    """Whether a Skip now would trade the oldest card for a new one, so that the game cannot stall."""
    return stuck_without_beg(game)


def fit_refusal(position: Position, card: Card) -> Refusal | None:
    if _fits(position, card):
        return None
    if card.kind in _NO_FIT:
        return _NO_FIT[card.kind]
    has_room = position.story.places(Kind.BRIDGE, position.rules.slip_in)
    return Refusal.ENOUGH_BRIDGES if has_room else Refusal.CLOSED


def buy_refusal(position: Position) -> Refusal | None:
    rules = position.rules
    if not rules.allows_buy:
        return Refusal.BUY_IS_OFF if rules.scoring.has_points else Refusal.NO_BUY_WITHOUT_POINTS
    if not position.pile_size:
        return Refusal.NOTHING_TO_BUY
    return Refusal.TOO_DEAR if position.points[position.current] < rules.buy_price else None


def beg_refusal(position: Position) -> Refusal | None:
    rules = position.rules
    if not rules.allows_beg:
        return Refusal.BEG_IS_OFF if rules.scoring.has_points else Refusal.NO_BEG_WITHOUT_POINTS
    if not position.pile_size:
        return Refusal.NOTHING_TO_BEG_FOR
    if not position.hand:
        return Refusal.NOTHING_TO_GIVE_UP
    return Refusal.MUST_PLAY if must_move(position) and can_play(position) else None


def skip_refusal(position: Position) -> Refusal | None:
    allowed = position.rules.skip
    if allowed and not must_move(position):
        return None
    if can_play(position):
        return Refusal.MUST_PLAY if allowed else Refusal.NO_SKIP_SO_PLAY
    if beg_refusal(position):
        return None
    return Refusal.MUST_BEG if allowed else Refusal.NO_SKIP_SO_BEG


def _play_refusal(position: Position, card: Card, play: Play) -> Refusal | None:
    if misfit := fit_refusal(position, card):
        return misfit
    if play.place is not None and play.place not in _fits(position, card):
        return Refusal.NOT_A_BLANK if card.kind is Kind.FILLER else Refusal.DOES_NOT_CONNECT
    if not play.writes:
        return None
    if not position.rules.may_write_on(card):
        return Refusal.NOT_A_WRITE_IN
    return Refusal.BAD_WRITING if _fault_in(play) else None


def _fault_in(play: Play) -> str | None:
    try:
        play.as_filler()
    except BadCard as error:
        return str(error)
    return None


def refusal(position: Position, move: Move) -> Refusal | None:
    if position.over:
        return Refusal.GAME_OVER
    if isinstance(move, Applaud):
        if not position.applauding:
            return Refusal.NO_APPLAUSE_NOW
        known = move.place is None or move.place in position.finished[-1].story.card_places
        return None if known else Refusal.NOT_IN_THE_STORY
    if position.applauding:
        return Refusal.APPLAUSE_FIRST
    if isinstance(move, Buy):
        return buy_refusal(position)
    if isinstance(move, Skip):
        return skip_refusal(position)
    at = index_in(position.hand, move.card) if isinstance(move.card, Card) else None
    if at is None:
        return Refusal.NOT_IN_HAND
    return (
        _play_refusal(position, position.hand[at], move) if isinstance(move, Play) else beg_refusal(position)
    )


def sentence_for(refused: Refusal | None, position: Position, move: Move) -> str | None:
    if isinstance(move, Play) and refused is Refusal.BAD_WRITING:
        return _fault_in(move)
    return worded(refused, position)


@checked
def why_not(game: Game, move: Move) -> str | None:
    """The reason that a move is illegal, or None."""
    return sentence_for(refusal(game, move), game, move)


@checked
def legal_moves(game: Game) -> tuple[Move, ...]:
    """Every different move that the current player has. There is always one, until the game is over."""
    if game.over:
        return ()
    if game.applauding:
        return (*[Applaud(place) for place in game.finished[-1].story.card_places], Applaud())
    cards = dict.fromkeys(game.hand)
    moves: list[Move] = [Play(card, place) for card in cards for place in _fits(game, card)]
    if not beg_refusal(game):
        moves += [Beg(card) for card in cards]
    if not buy_refusal(game):
        moves.append(Buy())
    if not skip_refusal(game):
        moves.append(Skip())
    return tuple(moves)
