"""What each move does."""

from dataclasses import replace

from storytable.arguments import checked
from storytable.storytime.cards.card import Card, Kind
from storytable.storytime.cards.forms import written_for
from storytable.storytime.play.game import Game, IllegalMove
from storytable.storytime.play.house_rules import APPLAUSE_POINTS
from storytable.storytime.play.moves import ACTIONS, Applaud, Beg, Buy, Deed, LoggedMove, Move, Play
from storytable.storytime.play.plots import turned_over
from storytable.storytime.play.rules import index_in, stuck_without_beg, why_not
from storytable.storytime.play.story import Place, face_down_card
from storytable.storytime.play.turns import after_story, changed, draw, end_turn, noted

MOVES_LOGGED = 600


@checked
def apply(game: Game, move: Move) -> Game:
    """The game after a move, and after the next player's draw."""
    if reason := why_not(game, move):
        raise IllegalMove(reason)
    return turned_over(_moved(replace(game, picking=False) if game.picking else game, move), game)


def _moved(game: Game, move: Move) -> Game:
    match move:
        case Play():
            return _play(game, move)
        case Buy():
            return _buy(game)
        case Applaud():
            return _applaud(game, move)
        case Beg():
            card, rest = _taken(game, move.card)
            return _pass(_trade(game, card, rest), Deed.BEGGED, _logged(game, move, card))
    if stuck_without_beg(game):
        return _pass(_trade(game, game.hand[0], game.hand[1:]), Deed.SWAPPED, _logged(game, move))
    return _pass(game, Deed.SKIPPED, _logged(game, move))


def _taken(game: Game, card: Card) -> tuple[Card, tuple[Card, ...]]:
    """The held card that a legal move names, and the rest of the hand."""
    hand = list(game.hand)
    return hand.pop(index_in(game.hand, card) or 0), tuple(hand)


def _chosen(places: tuple[Place, ...], place: Place | None) -> Place:
    return places[0 if place is None else places.index(place)]


def _logged(
    game: Game, move: Move, card: Card | None = None, place: Place | None = None
) -> tuple[LoggedMove, ...]:
    if len(game.log) >= MOVES_LOGGED:
        return game.log
    action = next(action for kind, action in ACTIONS.items() if isinstance(move, kind))
    return (*game.log, LoggedMove(action, card.id if card else None, place))


def _play(game: Game, play: Play) -> Game:
    seat, (card, rest) = game.current, _taken(game, play.card)
    place = _chosen(game.rules.places(game.story, card.kind), play.place)
    own = written_for(game.story.form_at(place), play.as_filler()) if play.writes else None
    face_down = game.rules.face_down and card.kind is Kind.FILLER
    shown = face_down_card(game.story.language) if face_down else card.reworded(own or card)
    return end_turn(
        replace(
            game,
            hands=changed(game.hands, seat, rest),
            story=game.story.with_card(card, place, seat, own),
            passed=changed(game.passed, seat, False),
            events=noted(game, seat, Deed.PLAYED, shown, place=place, face_down=face_down),
            log=_logged(game, play, card, place),
        )
    )


def _buy(game: Game) -> Game:
    seat, events = game.current, noted(game, game.current, Deed.BOUGHT, amount=1)
    if len(events) > 1 and events[-2].seat == seat and events[-2].deed is Deed.BOUGHT:
        *earlier, before, now = events
        events = (*earlier, now._replace(amount=before.amount + 1))
    points = changed(game.points, seat, game.points[seat] - game.rules.buy_price)
    return replace(draw(game, 1), points=points, events=events, log=_logged(game, Buy()))


def _trade(game: Game, card: Card, rest: tuple[Card, ...]) -> Game:
    seat = game.current
    return replace(
        game,
        hands=changed(game.hands, seat, rest + game.pile[:1]),
        pile=game.pile[1:],
        removed=changed(game.removed, seat, (*game.removed[seat], card)),
    )


def _pass(game: Game, deed: Deed, log: tuple[LoggedMove, ...]) -> Game:
    seat = game.current
    passed = changed(game.passed, seat, True)
    return end_turn(replace(game, passed=passed, events=noted(game, seat, deed), log=log))


def _applaud(game: Game, applaud: Applaud) -> Game:
    if applaud.place is None:
        return after_story(replace(game, log=_logged(game, applaud)))
    *earlier, told = game.finished
    place = _chosen(told.story.card_places, applaud.place)
    card, seat = told.story.played_at(place)
    return after_story(
        replace(
            game,
            finished=(*earlier, told._replace(applause=place)),
            points=changed(game.points, seat, game.points[seat] + APPLAUSE_POINTS),
            events=noted(game, seat, Deed.APPLAUDED, card, APPLAUSE_POINTS, place),
            log=_logged(game, applaud, place=place),
        )
    )
