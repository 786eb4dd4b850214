"""The four actions: when each is allowed, and what it does."""

from dataclasses import replace

from storytable.storytime.cards import BadCard, Card, Kind, make_card
from storytable.storytime.game import Beg, Buy, Deed, Event, Game, IllegalMove, Move, Play, Skip
from storytable.storytime.story import Fill, Place
from storytable.storytime.turns import changed, draw, end_turn, noted
from storytable.words import counted


def places(game: Game, card: Card) -> tuple[Place, ...]:
    return game.story.places(card.kind, game.rules.slip_in)


def can_play(game: Game) -> bool:
    return any(places(game, card) for card in game.hand)


def can_finish(game: Game) -> bool:
    """Whether the current player holds the story's last card."""
    return game.story.need.cards == 1 and any(
        game.story.with_card(card, place, game.current).complete
        for card in game.hand
        for place in places(game, card)[:1]
    )


def must_move(game: Game) -> bool:
    """Whether Keep it moving binds the current player."""
    return game.rules.keep_moving and game.passed[game.current]


def skip_swaps(game: Game) -> bool:
    """Whether a Skip now would trade the oldest card for a new one, so that the game cannot stall."""
    return not game.rules.allows_beg and bool(game.hand and game.pile) and not can_play(game)


def why_no_fit(game: Game, card: Card) -> str | None:
    if places(game, card):
        return None
    if card.kind is Kind.FILLER:
        return "There is no blank to fill."
    if card.kind is Kind.BRIDGE:
        return "The story is closed at both ends."
    return f"The story already has {card.kind.a_label}."


def why_no_buy(game: Game) -> str | None:
    rules = game.rules
    if not rules.allows_buy:
        return _switched_off("Buy", game)
    if not game.pile:
        return "There is nothing to Buy: the pile is empty."
    if (held := game.points[game.current]) < rules.buy_price:
        price = counted(rules.buy_price, "collected Segment" if rules.revenge else "point")
        return f"Buy costs {price}, and you have {held or 'none'}."
    return None


def why_no_beg(game: Game) -> str | None:
    if not game.rules.allows_beg:
        return _switched_off("Beg", game)
    if not game.pile:
        return "There is nothing to Beg for: the pile is empty."
    if not game.hand:
        return "You have no card to give up."
    if must_move(game) and can_play(game):
        return "Keep it moving: you passed last turn, so play a card that fits."
    return None


def why_no_skip(game: Game) -> str | None:
    if game.rules.skip and not must_move(game):
        return None
    fits = can_play(game)
    if not fits and why_no_beg(game):
        return None
    instead = "play a card that fits" if fits else "Beg for a new card"
    if game.rules.skip:
        return f"Keep it moving: you passed last turn, so {instead}."
    return f"Skip is off in this game, so {instead}."


def _switched_off(action: str, game: Game) -> str:
    return (
        f"There is no {action} on Opposite Day."
        if game.rules.opposite_day
        else f"{action} is off in this game."
    )


def why_not(game: Game, move: Move) -> str | None:
    """The reason that a move is illegal, or None."""
    if game.over:
        return "The game is over."
    if isinstance(move, Play | Beg) and _position_of(game, move.card) is None:
        return f"That card is not in {game.players[game.current].name}’s hand."
    match move:
        case Play():
            return why_no_fit(game, move.card) or _why_not_so(game, move)
        case Beg():
            return why_no_beg(game)
        case Buy():
            return why_no_buy(game)
        case Skip():
            return why_no_skip(game)
    raise IllegalMove("A move is one of Play, Beg, Buy and Skip.")


def _why_not_so(game: Game, play: Play) -> str | None:
    if play.place is not None and play.place not in places(game, play.card):
        if play.card.kind is Kind.FILLER:
            return "A Filler goes in an open blank."
        return f"That {play.card.kind.label} does not connect there."
    if play.text is None:
        return None
    if not play.card.write_in:
        return "Only a write-in Filler can be written on."
    try:
        make_card(Kind.FILLER, play.text)
    except BadCard as error:
        return str(error)
    return None


def legal_moves(game: Game) -> tuple[Move, ...]:
    """Every different move that the current player has. There is always one, until the game is over."""
    if game.over:
        return ()
    cards = dict.fromkeys(game.hand)
    moves: list[Move] = [Play(card, place) for card in cards for place in places(game, card)]
    if not why_no_beg(game):
        moves += [Beg(card) for card in cards]
    if not why_no_buy(game):
        moves.append(Buy())
    if not why_no_skip(game):
        moves.append(Skip())
    return tuple(moves)


def apply(game: Game, move: Move) -> Game:
    """The game after a move, and after the next player's draw."""
    if reason := why_not(game, move):
        raise IllegalMove(reason)
    match move:
        case Play():
            return _play(game, move)
        case Buy():
            return _buy(game)
        case Beg():
            return _pass(_trade(game, _held(game, move.card)), Deed.BEGGED)
        case Skip() if skip_swaps(game):
            return _pass(_trade(game, game.hand[0]), Deed.SWAPPED)
    return _pass(game, Deed.SKIPPED)


def _play(game: Game, play: Play) -> Game:
    seat, card = game.current, _held(game, play.card)
    written = "" if play.text is None else make_card(Kind.FILLER, play.text).text
    place = Place(*play.place) if play.place else places(game, card)[0]
    return end_turn(
        replace(
            game,
            hands=_without(game, card),
            story=game.story.with_card(card, place, seat, written),
            passed=changed(game.passed, seat, False),
            events=noted(game, Event(seat, Deed.PLAYED, Fill(card, seat, written).as_played)),
        )
    )


def _buy(game: Game) -> Game:
    seat, bought = game.current, 1
    if game.events and game.events[-1].seat == seat and game.events[-1].deed is Deed.BOUGHT:
        bought += game.events[-1].amount
        game = replace(game, events=game.events[:-1])
    return replace(
        draw(game, 1),
        points=changed(game.points, seat, game.points[seat] - game.rules.buy_price),
        events=noted(game, Event(seat, Deed.BOUGHT, amount=bought)),
    )


def _trade(game: Game, card: Card) -> Game:
    removed = changed(game.removed, game.current, (*game.removed[game.current], card))
    return draw(replace(game, hands=_without(game, card), removed=removed), 1)


def _pass(game: Game, deed: Deed) -> Game:
    seat = game.current
    return end_turn(
        replace(game, passed=changed(game.passed, seat, True), events=noted(game, Event(seat, deed)))
    )


def _position_of(game: Game, card: Card) -> int | None:
    """Of that very card, or else of one like it: a move may name a card by its kind and text alone."""
    alike = [at for at, held in enumerate(game.hand) if tuple(held) == tuple(card)]
    return max(alike, key=lambda at: (game.hand[at].id == card.id, game.hand[at] == card), default=None)


def _held(game: Game, card: Card) -> Card:
    return game.hand[_position_of(game, card) or 0]


def _without(game: Game, card: Card) -> tuple[tuple[Card, ...], ...]:
    hand = list(game.hand)
    del hand[_position_of(game, card) or 0]
    return changed(game.hands, game.current, tuple(hand))
