"""A deck's plots on paper. Cards cannot change their words there, so each plot is a deck of its own."""

from typing import NamedTuple

from storytable.language import trn
from storytable.storytime import Card, Deck, Kind, TitleCard

_USUAL_MOST = 150  # Segments: three plots of a built-in deck
_ENOUGH = 24  # Segments: with fewer, a plot does not last a game


class PlotCard(NamedTuple):
    """A printed title card. `fillers` is how many of them suit its Segments."""

    number: int
    title_card: TitleCard
    segments: tuple[Card, ...]
    fillers: int

    @property
    def how_to_play(self) -> str:
        if len(self.segments) < _ENOUGH or not self.fillers:
            return trn(
                "Shuffle the {n} card of plot {number} in with other cards, and play as usual.",
                "Shuffle the {n} cards of plot {number} in with other cards, and play as usual.",
                len(self.segments),
                number=self.number,
            )
        return trn(
            "Shuffle the {many} cards of plot {number} with any {n} Filler, and play as usual.",
            "Shuffle the {many} cards of plot {number} with any {n} Fillers, and play as usual.",
            self.fillers,
            many=len(self.segments),
            number=self.number,
        )


class PlotSegment(NamedTuple):
    number: int
    card: Card


def plot_cards(deck: Deck) -> tuple[PlotCard, ...]:
    """Of the plots that have Segments. Spares are printed like the rest."""
    lines: dict[str, list[Card]] = {each.title: [] for each in deck.title_cards}
    for card in deck.every_card:
        if card.plot:
            lines[card.plot].append(card)
    available, plots = sum([card.kind is Kind.FILLER for card in deck.cards]), []
    for number, each in enumerate(deck.title_cards, 1):
        if segments := sorted(lines[each.title], key=lambda card: list(Kind).index(card.kind)):
            fillers = max(len(segments) // 2, sum([card.blanks for card in segments]))
            plots.append(PlotCard(number, each, tuple(segments), min(fillers, available)))
    return tuple(plots)


def usual_choice(plots: tuple[PlotCard, ...]) -> frozenset[int]:
    """The first few, by number: all of a built-in deck's take over forty sheets."""
    chosen, size = list[int](), 0
    for plot in plots:
        size += len(plot.segments)
        if chosen and size > _USUAL_MOST:
            break
        chosen.append(plot.number)
    return frozenset(chosen)
