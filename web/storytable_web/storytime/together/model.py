"""The lesson, its timer and its dialogs."""

from dataclasses import dataclass
from enum import Enum

from storytable.language import tr
from storytable.storytime import Kind, Together
from storytable.storytime.cards.builtin import ALL_BUILTIN
from storytable_web.kit.storage.store import Store
from storytable_web.storytime.own_words import OwnWords
from storytable_web.storytime.scenery import sceneries_for
from storytable_web.storytime.show import ShowModel
from storytable_web.storytime.storybook.storage import STORIES
from storytable_web.storytime.together.storage import Lesson
from storytable_web.storytime.workshop.library import Destination

PAD = "drawing"  # the key of its draft


class Box(Enum):
    OWN_WORDS = "own-words"
    OPTIONS = "options"
    SAVE_CARDS = "save-cards"


@dataclass(frozen=True)
class Room(ShowModel[Box]):
    lesson: Lesson
    seconds_left: int = 0
    paused: bool = False
    timer: int = 0  # counts those that have been started, so that only the latest ticks

    @property
    def together(self) -> Together:
        return self.lesson.together

    @property
    def backdrop(self) -> str:
        """Without plots, each story of a lesson takes the next scenery."""
        if self.picking_plot:
            return "plain"
        story = self.together.story
        choices = sceneries_for(story)
        earlier = len(self.lesson.stories) - bool(self.together.finished)
        return choices[0 if story.plot else earlier % len(choices)]

    @property
    def picking_plot(self) -> bool:
        return not self.together.plot_picked and bool(self.together.plot_offers)

    @property
    def offer_count(self) -> int:
        return len(self.together.plot_offers if self.picking_plot else self.together.offers)

    @property
    def timed(self) -> bool:
        """With no card on offer, there is nothing for the timer to pick."""
        return bool(self.lesson.seconds and self.offer_count)

    @property
    def own_filler(self) -> OwnWords | None:
        """What has been typed for the next blank, if a Filler is wanted."""
        together, place = self.together, self.together.place
        if place and together.wanted is Kind.FILLER:
            return OwnWords(self, together.deck, together.story, place)
        return None

    @property
    def destination(self) -> Destination:
        """For the room's own cards: at first, the deck in play if that is home-made."""
        home_made = "" if self.lesson.deck in ALL_BUILTIN else self.lesson.deck
        return Destination(home_made, tr("Our own cards"), self.together.deck.language).as_chosen(self)

    def stories_kept(self, store: Store) -> tuple[str, ...]:
        return tuple([id for id in self.lesson.stories if store.text(STORIES.key(id))])
