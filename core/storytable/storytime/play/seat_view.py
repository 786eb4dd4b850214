"""What one seat, or an onlooker, can know. It is enough to draw the table, and to choose a move."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain

from storytable.arguments import checked
from storytable.storytime.cards.card import Card, Kind, Shape
from storytable.storytime.cards.forms import written_for
from storytable.storytime.cards.plot import TitleCard
from storytable.storytime.play import rules
from storytable.storytime.play.game import Ending, Game, IllegalMove, Player, people_among
from storytable.storytime.play.house_rules import Rules
from storytable.storytime.play.moves import Applaud, Deed, Event, Move, since_last_turn
from storytable.storytime.play.plots import plot_offers, plot_picker
from storytable.storytime.play.refusals import Refusal, worded
from storytable.storytime.play.scoring import Scoring
from storytable.storytime.play.story import FinishedStory, Place, Story


class Phase(StrEnum):
    PLAYING = "playing"
    APPLAUSE = "applause"  # the last finished story waits for `Applaud`
    OVER = "over"


@dataclass(frozen=True)
class View:
    """The public table and one hand. Tuples of numbers and flags are by seat, as in `Game`."""

    seat: int | None  # None for an onlooker
    hand: tuple[Card, ...]
    moves: tuple[Move, ...]  # empty unless it is this seat's turn
    rules: Rules
    story: Story
    current: int
    target: int | None
    last_story: bool
    scores: tuple[int, ...]
    points: tuple[int, ...]
    stories_by: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    passed: tuple[bool, ...]
    left: tuple[bool, ...]
    pile_size: int
    # What counting cards would tell: the other hands, the pile and the others' Begs, all together.
    unseen: tuple[tuple[Shape, int], ...]
    events: tuple[Event, ...]
    players: tuple[Player, ...]
    deck_name: str
    finished: tuple[FinishedStory, ...]
    given_up: tuple[int, ...]  # how many cards each seat has put out of the game
    turn: int
    applauding: bool
    ending: Ending | None
    winners: tuple[int, ...]
    plot_offers: tuple[TitleCard, ...]  # for `pick_plot`, until the story's first move
    plot_picker: int | None  # None with nothing on offer, or with no person at the table
    plot_picked: bool

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def phase(self) -> Phase:
        return Phase.OVER if self.over else Phase.APPLAUSE if self.applauding else Phase.PLAYING

    @property
    def acting(self) -> bool:
        """Whether it is this seat's turn to Play, Beg, Buy or Skip."""
        return self.seat == self.current and self.phase is Phase.PLAYING

    @property
    def names(self) -> tuple[str, ...]:
        return tuple([player.shown_name for player in self.players])

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple([seat for seat, gone in enumerate(self.left) if not gone])

    @property
    def people(self) -> tuple[int, ...]:
        return people_among(self.players, self.seated)

    @property
    def scoring(self) -> Scoring:
        return self.rules.scoring

    @property
    def worth(self) -> int:
        """The least that the story on the table will score."""
        return self.rules.scoring.worth(self.story)

    @property
    def shared_story(self) -> Story:
        """As the whole room may see or hear it, without even this seat's face-down Fillers."""
        return self.story.face_down_except(None) if self.rules.face_down and not self.over else self.story

    @property
    def has_applause(self) -> bool:
        """Whether a story that was finished now would be applauded."""
        return self.rules.applause_among(len(self.people))

    @property
    def ranking(self) -> tuple[int, ...]:
        """Every seat from best to worst, and last those who left."""

        def standing(seat: int) -> tuple[bool, tuple[int, int]]:
            return not self.left[seat], self.scoring.standing(self.scores[seat], self.stories_by[seat])

        return tuple(sorted(range(len(self.left)), key=standing, reverse=True))

    @property
    def news(self) -> tuple[Event, ...]:
        """What this seat has not answered yet. An onlooker gets that of the player to move."""
        return since_last_turn(self.events, self.current if self.seat is None else self.seat)

    @property
    def last_event(self) -> int:
        """Its number, or 0 before the first."""
        return self.events[-1].number if self.events else 0

    @checked
    def events_after(self, number: int) -> tuple[Event, ...]:
        return tuple([event for event in self.events if event.number > number])

    @property
    def last_play(self) -> Event | None:
        """No card has moved since, so its `place` still holds in its `story`."""
        return next((event for event in reversed(self.events) if event.deed is Deed.PLAYED), None)

    @checked
    def places(self, card: Card) -> tuple[Place, ...]:
        return self.rules.places(self.story, card.kind)

    @checked
    def refusal(self, move: Move) -> Refusal | None:
        """Applause is the whole table's move, so any view may ask about it."""
        if self.seat != self.current and self.phase is Phase.PLAYING and not isinstance(move, Applaud):
            return Refusal.NOT_YOUR_TURN
        return rules.refusal(self, move)

    def why_not(self, move: Move) -> str | None:
        return rules.sentence_for(self.refusal(move), self, move)

    @checked
    def why_no_fit(self, card: Card) -> str | None:
        """Whoever's turn it is."""
        return worded(rules.fit_refusal(self, card), self)

    def why_no_beg(self) -> str | None:
        """With any card."""
        if self.acting:
            return worded(rules.beg_refusal(self), self)
        waiting = {Phase.OVER: Refusal.GAME_OVER, Phase.APPLAUSE: Refusal.APPLAUSE_FIRST}
        return worded(waiting.get(self.phase, Refusal.NOT_YOUR_TURN), self)

    @property
    def can_play(self) -> bool:
        return rules.can_play(self)

    @property
    def can_finish(self) -> bool:
        return rules.can_finish(self)

    @property
    def must_move(self) -> bool:
        return self.acting and rules.must_move(self)

    @property
    def skip_swaps(self) -> bool:
        return self.acting and rules.stuck_without_beg(self)

    @checked
    def preview(self, card: Card, place: Place, written: str | Card = "") -> Story:
        """The story as this seat would see it, with the card in that place.

        What is `written` on it is a text, or a Filler with its short name and forms.
        """
        seat = self.current if self.seat is None else self.seat
        if place not in self.places(card):
            raise IllegalMove("That card does not go there.")
        own = Card(Kind.FILLER, written) if isinstance(written, str) else written
        own = written_for(self.story.form_at(place), own)
        story = self.story.with_card(card, place, seat, own if own.text else None)
        return story.face_down_except(seat) if self.rules.face_down else story


@checked
def view(game: Game, seat: int) -> View:
    game.check_seat(seat)
    return _view(game, seat)


@checked
def onlooker_view(game: Game) -> View:
    """What everybody at the table can see."""
    return _view(game, None)


def _view(game: Game, seat: int | None) -> View:
    hidden = [hand + game.removed[other] for other, hand in enumerate(game.hands) if other != seat]
    unseen = tuple(sorted(Counter([card.shape for card in chain(game.pile, *hidden)]).items()))
    return view_to_draw(game, seat, rules.legal_moves(game) if seat == game.current else (), unseen)


def view_to_draw(
    game: Game, seat: int | None, moves: tuple[Move, ...] = (), unseen: tuple[tuple[Shape, int], ...] = ()
) -> View:
    """A screen leaves out `moves` and `unseen`, which are slow to find and serve only to choose a move."""
    seats = range(len(game.players))
    finishers = [told.finisher for told in game.finished]
    offers = plot_offers(game)
    return View(
        seat=seat,
        hand=() if seat is None else game.hands[seat],
        moves=moves,
        rules=game.rules,
        story=game.story.face_down_except(seat) if game.rules.face_down and not game.over else game.story,
        current=game.current,
        target=game.target,
        last_story=game.last_story,
        scores=game.scores,
        points=game.points,
        stories_by=tuple(map(finishers.count, seats)),
        hand_sizes=tuple(map(len, game.hands)),
        passed=game.passed,
        left=game.left,
        pile_size=len(game.pile),
        unseen=unseen,
        events=game.events,
        players=game.players,
        deck_name=game.deck.name,
        finished=game.finished,
        given_up=tuple(map(len, game.removed)),
        turn=game.turn,
        applauding=game.applauding,
        ending=game.ending,
        winners=game.winners,
        plot_offers=offers,
        plot_picker=plot_picker(game) if offers else None,
        plot_picked=game.picked,
    )
