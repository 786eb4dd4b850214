"""Together: a whole room makes one story, a part at a time, with no hands, turns or score."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated

from storytable.arguments import Limit, checked, described
from storytable.chance import Chance
from storytable.documents import Data, Field
from storytable.language import tr
from storytable.storytime.cards.card import Card, Inflection, Kind, make_card, write_card
from storytable.storytime.cards.deck import Deck
from storytable.storytime.cards.forms import written_for
from storytable.storytime.cards.plot import (
    NOTHING_HEARD,
    PLOTS_OFFERED,
    Heard,
    Plot,
    TitleCard,
)
from storytable.storytime.play.dealing import Seed
from storytable.storytime.play.game import IllegalMove
from storytable.storytime.play.house_rules import SHORT_STORY_BRIDGES
from storytable.storytime.play.story import FinishedStory, Place, Story
from storytable.storytime.saves import read_card, read_seed, read_story, with_plot, write_plot, write_story

LETTERS = "ABC"
USUAL_BRIDGES = 2
ROOM = 0  # the seat that plays every card

Bridges = Annotated[int, Limit(0, SHORT_STORY_BRIDGES)]


@dataclass(frozen=True)
class Together:
    """The story is told in reading order: each Segment, and then its blanks.

    Each kind of card is a shuffled ring. `passed` says, in the order of `Kind`, how far round each ring this
    story began, so that no card is offered again until all the others have been. A plot's ring is
    made anew for each story, with the lines that have been `heard` last.
    """

    deck: Deck
    seed: int
    bridges: int
    story: Story
    passed: tuple[int, ...] = (0,) * len(Kind)
    earlier_own: tuple[Card, ...] = ()
    heard: Heard = NOTHING_HEARD  # before this story
    plot_picked: bool = False

    @property
    def plot_offers(self) -> tuple[TitleCard, ...]:
        """Those longest untold, until the first card is down. One alone is no choice."""
        plots = [] if self.story.segments else self._plots_in_turn()
        offers = [plot.title_card for plot in plots if (plot.title,) != self.heard.plots[-1:]]
        return tuple(offers[:PLOTS_OFFERED]) if len(offers) > 1 else ()

    @checked
    def pick_plot(self, title: str) -> "Together":
        offers = {offer.title: offer for offer in self.plot_offers}
        if title not in offers:
            raise IllegalMove(f"{described(title)} is not one of the plots on offer.")
        return replace(self, story=replace(self.story, title_card=offers[title]), plot_picked=True)

    @checked
    def with_heard(self, heard: Heard) -> "Together":
        """What else the device has told. A story that has been picked or begun keeps its plot."""
        told = replace(self, heard=self.heard.joined(heard))
        return told if self.story.segments or self.plot_picked else told._in_next_plot()

    @property
    def wanted(self) -> Kind | None:
        """The kind of the next part, or None once the story is complete."""
        need = self.story.need
        if need.fillers:
            return Kind.FILLER
        if need.stage:
            return Kind.STAGE
        if not need.end:
            return None
        return Kind.BRIDGE if self.story.bridges < self.bridges else Kind.END

    @property
    def place(self) -> Place | None:
        """Where the next part goes."""
        return self.story.places(self.wanted)[0] if self.wanted else None

    @cached_property
    def offers(self) -> tuple[Card, ...]:
        """A card for each of `LETTERS`; fewer, or none, where the deck runs short."""
        if not (kind := self.wanted):
            return ()
        ring, used = self._ring(kind), self.story.cards
        start = self._offered(kind) % len(ring) if ring else 0
        ring = ring[start:] + ring[:start]
        fresh = [card for card in ring[: len(LETTERS) + len(used)] if card not in used]
        return tuple((fresh or ring)[: len(LETTERS)])

    @property
    def finished(self) -> FinishedStory | None:
        return FinishedStory(self.story, ROOM, 0) if self.story.complete else None

    @property
    def own_cards(self) -> tuple[Card, ...]:
        """What the room has written, in this story and those before it. No deck has given them an id."""
        laid = [self.story.played_at(place).card for place in self.story.card_places]
        written = [card for card in laid if card.id is None]
        return tuple(dict.fromkeys([*self.earlier_own, *written]))

    @checked
    def pick(self, offer: int) -> "Together":
        """`offer` counts from 0, for A."""
        self._wanted_now()
        if offer not in range(len(self.offers)):
            raise IllegalMove(tr("There is no card with that letter."))
        return self._with(self.offers[offer])

    def write(
        self, text: str, picture: str = "", short: str = "", forms: Sequence[Inflection] = ()
    ) -> "Together":
        """The room's own words. A Segment may have blanks, and may name the star.

        A Filler is in the form that its blank asks for, unless `forms` has that.
        """
        card = make_card(self._wanted_now(), text, short, picture, forms=forms)
        return self._with(written_for(self.story.form_at(self.story.places(card.kind)[0]), card))

    def other_offers(self) -> "Together":
        """The next three cards for the same part."""
        wanted = self._wanted_now()
        steps = [len(LETTERS) if kind is wanted else 0 for kind in Kind]
        return replace(self, passed=tuple(map(sum, zip(self.passed, steps, strict=True))))

    def back(self) -> "Together":
        """Without the last part, or before the first, with the plot to pick again."""
        if self.plot_picked and not self.story.segments:
            return self._in_next_plot()
        if not self.story.segments:
            raise IllegalMove(tr("The story has not begun yet."))
        *segments, last = self.story.segments
        if filled := [fill for fill in last.fills if fill]:
            kept = filled[:-1]
            segments.append(last._replace(fills=(*kept, *[None] * (len(last.fills) - len(kept)))))
        return replace(self, story=replace(self.story, segments=tuple(segments)))

    def next_story(self) -> "Together":
        passed = tuple([0 if self._plot_lines(kind) else self._offered(kind) for kind in Kind])
        heard = self.heard.after(self.story.plot, self.story.cards)
        return replace(self, passed=passed, earlier_own=self.own_cards, heard=heard)._in_next_plot()

    def afresh(self) -> "Together":
        """The next story, for a room that has written no cards yet."""
        return replace(self.next_story(), earlier_own=())

    def with_deck(self, deck: Deck, bridges: int) -> "Together":
        """The story so far and the room's own cards stay."""
        new, story = begin_together(deck, self.seed, bridges), replace(self.story, language=deck.language)
        kept = replace(self, deck=new.deck, bridges=new.bridges, story=story)
        return kept if story.segments or story.title_card in deck.title_cards else kept._in_next_plot()

    def _plots_in_turn(self) -> list[Plot]:
        return self.heard.plots_in_turn(Chance(self.seed).shuffled(self.deck.playable_plots))

    def _in_next_plot(self) -> "Together":
        title_card = next((plot.title_card for plot in self._plots_in_turn()), TitleCard())
        return replace(self, story=Story((), self.deck.language, title_card), plot_picked=False)

    def _plot_lines(self, kind: Kind) -> list[Card]:
        """A story that was begun with other cards goes on in the deck's first plot."""
        plots = self.deck.playable_plots
        plot = next((plot for plot in plots if plot.title == self.story.plot), plots[0] if plots else None)
        title, cards = plot and plot.title, enumerate(self.deck.every_card)
        return [card._replace(id=at) for at, card in cards if card.kind is kind and card.plot == title]

    def _ring(self, kind: Kind) -> list[Card]:
        """Where the plot lacks a kind, any of the deck's will do."""
        dealt = [card for card in self.deck.numbered if card.kind is kind]
        if not (lines := self._plot_lines(kind)):
            return Chance(self.seed).shuffled({card: card for card in dealt}.values())
        different = dict.fromkeys([*lines, *[card for card in dealt if not card.plot]])
        return self.heard.lines_in_turn(different, self.seed + self.passed[-1])

    def _offered(self, kind: Kind) -> int:
        laid = [card.kind for card in self.story.cards].count(kind)
        return self.passed[list(Kind).index(kind)] + len(LETTERS) * laid

    def _wanted_now(self) -> Kind:
        if not self.wanted:
            raise IllegalMove(tr("The story is finished."))
        return self.wanted

    def _with(self, card: Card) -> "Together":
        return replace(self, story=self.story.with_card(card, self.story.places(card.kind)[0], ROOM))


@checked
def begin_together(
    deck: Deck, seed: Seed = 0, bridges: Bridges = USUAL_BRIDGES, heard: Heard = NOTHING_HEARD
) -> Together:
    """Any deck will do: the room writes what it lacks. With no Bridges in it, stories have none."""
    if deck.cards and not any(card.kind is Kind.BRIDGE for card in deck.cards):
        bridges = 0
    return Together(deck, seed, bridges, Story(), heard=heard)._in_next_plot()


def write_together(together: Together) -> Data:
    """All but its deck and what has been heard, which are stored apart."""
    return {
        "seed": str(together.seed),
        "bridges": together.bridges,
        "story": write_story(together.story),
        **write_plot(together.story),
        "plot_picked": together.plot_picked,
        "passed": together.passed,
        "earlier_own": [write_card(card) for card in together.earlier_own],
    }


def read_together(saved: Field, deck: Deck) -> Together:
    story = with_plot(read_story(saved["story"], ROOM + 1, deck.language), saved)
    if story.segments and story.need.stage:
        saved["story"].refuse("should begin with its Stage")
    passed = saved["passed"].each(lambda count: count.integer(0))
    if len(passed) != len(Kind):
        saved["passed"].refuse("should have one entry for each kind of card")
    bridges = saved["bridges"].integer(0, SHORT_STORY_BRIDGES)
    own = saved["earlier_own"].each(read_card)
    picked = saved.get("plot_picked", False).flag()
    return Together(deck, read_seed(saved["seed"]), bridges, story, passed, own, plot_picked=picked)
