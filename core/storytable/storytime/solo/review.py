"""Looking back at a lost game for the one move that mattered most."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from storytable.arguments import checked
from storytable.errors import StorytableError
from storytable.storytime.bots.expert import chances
from storytable.storytime.bots.hints import Hint, hint
from storytable.storytime.bots.options import option_of
from storytable.storytime.play.actions import apply
from storytable.storytime.play.dealing import new_game
from storytable.storytime.play.game import Game, IllegalMove
from storytable.storytime.play.moves import Action, Applaud, Beg, Buy, LoggedMove, Move, Play, Skip
from storytable.storytime.play.plots import in_plot
from storytable.storytime.play.seat_view import View, view
from storytable.storytime.play.story import Fill
from storytable.storytime.play.turns import changed

# Of the chance of winning. Below this, the network's own error is as large.
LEAST_LOSS = 0.03


class TurningPoint(NamedTuple):
    """`view` is what the player saw. `handed_over` is whether the very next turn finished that story."""

    view: View
    played: Move
    better: Hint
    handed_over: bool


@checked
def turning_point(game: Game, seat: int) -> TurningPoint | None:
    """The seat's move that the expert would least have made, judged only by what the seat could then see.

    None if the seat won or made no clear slip, or if the game cannot be played back from its log: it is
    very long, or somebody left it, or it was begun before logs were kept.
    """
    game.check_seat(seat)
    if not game.over or seat in game.winners:
        return None
    try:
        turns = list(played_back(game))
    except StorytableError:
        return None
    worst, found = LEAST_LOSS, None
    for index, (before, move) in enumerate(turns):
        if before.current != seat or before.applauding:
            continue
        seen = view(before, seat)
        better = hint(seen, game.seed + before.turn)
        if option_of(better.move) == option_of(move):
            continue
        best, made = chances(seen, [option_of(better.move), option_of(move)])
        if best - made > worst:
            later = next((each for each, _ in turns[index:] if each.turn > before.turn + 1), game)
            handed_over = any(told.finisher != seat for told in later.finished[len(before.finished) :][:1])
            worst, found = best - made, TurningPoint(seen, move, better, handed_over)
    return found


def played_back(game: Game) -> Iterator[tuple[Game, Move]]:
    """Each position with the move made in it. Refused, by the end, unless they lead to this game."""
    stories = (*[told.story for told in game.finished], game.story)
    written = {fill.card.id: fill for story in stories for fill in story.fills if fill.written}
    position = new_game(game.players_as_dealt, game.deck, game.rules, game.seed, game.heard)
    laid = {segment.card.id: segment.card for story in stories for segment in story.segments}
    for logged in game.log:
        story = stories[min(len(position.finished), len(game.finished))]
        if position.picking and story.plot not in ("", position.story.plot):
            position = in_plot(position, story.title_card)
        if logged.action is Action.PLAY and (card := laid.get(logged.card)) and card.plot:
            # A swap may have given it other words than the seed does.
            hand = tuple([card if held.id == card.id else held for held in position.hand])
            position = replace(position, hands=changed(position.hands, position.current, hand))
        move = _move(position, logged, written.get(logged.card))
        yield position, move
        position = apply(position, move)
    reached = position.story.segments, position.finished, position.left
    if reached != (game.story.segments, game.finished, game.left):
        raise IllegalMove("The game’s log does not lead to where it stands.")


def _move(position: Game, logged: LoggedMove, written: Fill | None) -> Move:
    if logged.action is Action.APPLAUD:
        return Applaud(logged.place)
    if logged.action in (Action.BUY, Action.SKIP):
        return Buy() if logged.action is Action.BUY else Skip()
    card = next((card for card in position.hand if card.id == logged.card), None)
    if card is None:
        raise IllegalMove("The game’s log names a card that was not held.")
    if logged.action is Action.BEG:
        return Beg(card)
    if not written:
        return Play(card, logged.place)
    return Play(card, logged.place, written.text, written.drawn, written.short, written.forms)
