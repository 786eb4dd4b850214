"""Which plot a story is told in, and the words that it gives to the Segments in the hands.

The rules know a Segment only by its kind and its number of blanks, so nothing here changes play.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import chain

from storytable.arguments import checked, described
from storytable.chance import Chance
from storytable.language import tr
from storytable.storytime.cards.card import Card
from storytable.storytime.cards.plot import PLOTS_OFFERED, Plot, TitleCard
from storytable.storytime.play.game import Game, IllegalMove


def _in_turn(game: Game) -> list[Plot]:
    plots = game.heard_by_now.plots_in_turn(Chance(game.seed).shuffled(game.deck.playable_plots))
    if game.rules.own_cards_first:
        own = {game.deck.cards[at].plot for at in game.deck.own}
        own -= {each.story.plot for each in game.finished}
        plots.sort(key=lambda plot: plot.title not in own)
    return plots


def plot_offers(game: Game) -> tuple[TitleCard, ...]:
    """Those longest untold, and none of this game's while there are others. One alone is no choice."""
    if not game.picking or game.over or game.story.segments:
        return ()
    plots, told = _in_turn(game), {each.story.plot for each in game.finished}
    offers = ([plot for plot in plots if plot.title not in told] or plots[:-1])[:PLOTS_OFFERED]
    return tuple([plot.title_card for plot in offers]) if len(offers) > 1 else ()


def plot_picker(game: Game) -> int | None:
    """The person who is doing worst; of several, the next to play. A computer player has no favourites."""
    in_turn = sorted(game.people, key=lambda seat: seat < game.current)
    return min(in_turn, key=game.standing, default=None)


@checked
def pick_plot(game: Game, title: str) -> Game:
    """Tell this story in one of the plots on offer. The Segments in the hands turn over."""
    offers = {offer.title: offer for offer in plot_offers(game)}
    if not offers:
        raise IllegalMove(tr("There is no plot to pick just now."))
    if title not in offers:
        raise IllegalMove(tr("{title} is not one of the plots on offer.", title=described(title)))
    return replace(game if title == game.story.plot else in_plot(game, offers[title]), picked=True)


def in_plot(game: Game, title_card: TitleCard) -> Game:
    return _with_words(replace(game, story=replace(game.story, title_card=title_card)), ())


def turned_over(game: Game, before: Game | None = None) -> Game:
    """After any change to the hands. A new story gets its plot, and each new Segment its words."""
    if game.over or game.applauding or not game.deck.playable_plots:
        return game
    if game.story.plot:
        return _with_words(game, {card.id for card in chain(*before.hands)} if before else ())
    if game.story.segments:
        return game
    return replace(in_plot(game, _in_turn(game)[0].title_card), picking=True, picked=False)


def _with_words(game: Game, worded: Collection[int | None]) -> Game:
    """The cards with these ids keep their words, unless the story or the same hand has those already."""
    laid = {segment.card.text for segment in game.story.segments}
    shown: list[set[str]] = []
    waiting: list[tuple[int, int]] = []
    for seat, hand in enumerate(game.hands):
        shown.append(laid | {card.text for card in hand if not card.plot})
        for at, card in enumerate(hand):
            if card.plot and (card.id not in worded or card.text in shown[seat]):
                waiting.append((seat, at))
            else:
                shown[seat].add(card.text)
    if not waiting:
        return game
    hands, anywhere = [list(hand) for hand in game.hands], set[str]().union(*shown)
    for seat, at in waiting:
        card = hands[seat][at]
        line = next(_free_lines(game, card, shown[seat], anywhere), card)
        hands[seat][at] = line._replace(id=card.id)
        shown[seat].add(line.text)
        anywhere.add(line.text)
    return replace(game, hands=tuple(map(tuple, hands)))


def _free_lines(game: Game, card: Card, shown: set[str], anywhere: set[str]) -> Iterator[Card]:
    """The best first: what no hand holds, then what another hand does, and only then another plot's."""
    given_up = {each.text for each in chain(*game.removed)}
    stand_ins = game.deck.stand_ins
    for title in _titles(game):
        # A stand-in takes the turn of the line that it replaced, so that a deal shared later reads the same.
        gone = [line for line in stand_ins if (line.plot, line.shape) == (title, card.shape)]
        lines = [*game.deck.lines(title, card.shape), *gone]
        lines = game.heard_by_now.lines_in_turn(lines, game.seed + len(game.finished))
        lines = [now for line in lines if (now := stand_ins.get(line, line)).text not in shown]
        yield from sorted(lines, key=lambda line: (line.text in anywhere, line.text in given_up))


def _titles(game: Game) -> Iterator[str]:
    """Lines are borrowed from the plot whose turn is furthest off."""
    yield game.story.plot
    yield from [plot.title for plot in reversed(_in_turn(game))]
