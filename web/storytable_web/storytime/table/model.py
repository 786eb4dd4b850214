"""What the table remembers besides the game, and the part of it that may be drawn."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from storytable import storytime as st
from storytable.storytime.play.plots import plot_offers
from storytable.storytime.play.seat_view import view_to_draw
from storytable_web.kit.runtime.memo import memo
from storytable_web.storytime.players import as_shown
from storytable_web.storytime.scenery import scenery_in
from storytable_web.storytime.show import ShowModel
from storytable_web.storytime.solo.storage import is_first_try, par_of
from storytable_web.storytime.storage import SavedGame


class Moment(StrEnum):
    TITLE = auto()  # a plot is being picked, and no hand is in view
    CURTAIN = auto()
    TURN = auto()  # a person's, or a computer player's
    APPLAUSE = auto()
    FINISHED = auto()  # a whole story, until the table moves on
    OVER = auto()


class Menu(StrEnum):
    MENU = auto()
    RULES = auto()
    STORIES = auto()
    PLAYERS = auto()
    SETTINGS = auto()
    END = auto()


class Swapping(NamedTuple):
    hide: bool = True  # from later games too


class Leaving(NamedTuple):
    seat: int


class Challenge(NamedTuple):
    link: str
    names: bool


class Writing(NamedTuple):
    place: st.Place
    pad_first: bool = False  # so no on-screen keyboard may cover it


TableDialog = Menu | Swapping | Leaving | Challenge | Writing


class Pick(NamedTuple):
    """What the holder of the hand has done towards a move."""

    card: int | None = None  # its id
    begging: bool = False
    hint: st.Move | None = None
    advice: str = ""
    favourite: st.Place | None = None  # for the applause


class Tabletop(NamedTuple):
    """All that is drawn. It holds no card that whoever is looking may not see."""

    view: st.View
    phase: Moment
    pick: Pick
    face_down: int  # how many new cards of the hand are not in `view`
    story_number: int  # of the story on the screen, from 0
    secret_hands: bool
    first_try: bool  # at a daily deal, which is played to its end as it was dealt
    par: int | None  # of a daily deal

    @property
    def playing(self) -> bool:
        return self.phase in (Moment.CURTAIN, Moment.TURN)

    @property
    def acting(self) -> bool:
        return self.phase is Moment.TURN and self.view.acting

    @property
    def computer(self) -> st.Level | None:
        """The level of the computer player that is about to move."""
        return self.view.players[self.view.current].level if self.phase is Moment.TURN else None

    @property
    def finished(self) -> st.FinishedStory | None:
        """The story on the screen, once it is finished."""
        return next(iter(self.view.finished[self.story_number :]), None)

    @property
    def turning_over(self) -> bool:
        """Whether the hand is being seen for the first time since the plot was picked."""
        view = self.view
        moves = [
            event
            for event in view.events_after(0)
            if event.story == self.story_number and event.deed not in (st.Deed.DREW, st.Deed.TRADED)
        ]
        return view.plot_picked and not any(len(view.people) == 1 or each.seat == view.seat for each in moves)

    @property
    def card(self) -> st.Card | None:
        return self.held(self.pick.card)

    @property
    def targets(self) -> tuple[st.Place, ...]:
        card = None if isinstance(self.pick.hint, st.Beg) else self.card
        return self.view.places(card) if card and self.acting else ()

    @property
    def to_write_on(self) -> st.Card | None:
        """The Filler that “Draw or write” turns over: the chosen card, or an empty one, or the oldest."""
        if not self.acting or self.pick.begging or self.pick.hint:
            return None
        view = self.view
        cards = [self.card] if self.card else sorted(view.hand, key=lambda card: not card.write_in)
        return next((card for card in cards if view.rules.may_write_on(card) and view.places(card)), None)

    @property
    def misfits(self) -> dict[int | None, str]:
        """Why each card that cannot be played does not fit, by its id."""
        reasons = {card.id: self.view.why_no_fit(card) for card in self.view.hand} if self.acting else {}
        return {id: reason for id, reason in reasons.items() if reason}

    @property
    def hand(self) -> list[st.Card]:
        """On its holder's turn the cards that fit come first, so that no others can hide them."""
        misfits = self.misfits
        return sorted(self.view.hand, key=lambda card: card.id in misfits)

    def held(self, id: int | None) -> st.Card | None:
        return next((card for card in self.view.hand if card.id == id), None)


@memo
def _view_of(game: st.Game, seat: int | None, seen: frozenset[int | None] | None, shared: bool) -> st.View:
    """`seen` limits the hand to those cards. On a `shared` screen, nobody sees a face-down Filler."""
    view = view_to_draw(game, seat)
    hand = tuple([card for card in view.hand if seen is None or card.id in seen])
    story = view.shared_story if shared else view.story
    return replace(view, hand=hand, story=story, players=as_shown(view.players, view.people))


@dataclass(frozen=True)
class TableModel(ShowModel[TableDialog]):
    """Only `saved` is stored, so a reload drops the curtain again. While `show` is set, it hides the rest."""

    id: str
    saved: SavedGame
    lifted: bool = False
    pick: Pick = Pick()  # noqa: RUF009 (it is a tuple)
    undo: tuple[SavedGame, ...] = ()  # the latest last; more than one only for somebody who plays alone
    seen: frozenset[int | None] = (
        frozenset()
    )  # while people who share the table can undo, other cards lie face down
    tips_closed: bool = False  # for this turn
    speaking: int | None = None  # the Segment that is being read aloud
    timer: int = 0  # counts those that have been set, so that only the latest does anything

    @property
    def game(self) -> st.Game:
        return self.saved.game

    @property
    def secret_hands(self) -> bool:
        return (len(self.game.people) > 1 or self.saved.passing) and not self.saved.open_hands

    @property
    def alone(self) -> bool:
        """One person, with nobody to hide a hand from or to keep waiting."""
        return len(self.game.people) == 1 and not self.secret_hands

    @property
    def phase(self) -> Moment:
        game = self.game
        if game.applauding:
            return Moment.APPLAUSE
        if self.saved.told < len(game.finished):
            return Moment.FINISHED
        if game.over:
            return Moment.OVER
        asked = (game.finished or self.saved.picks_first) and game.people and not game.picked
        if asked and plot_offers(game):
            return Moment.TITLE
        covered = self.secret_hands and game.current in game.people and not self.lifted
        return Moment.CURTAIN if covered else Moment.TURN

    @property
    def may_change_plot(self) -> bool:
        """In a game that went straight to a hand, unless that is the plot of the day."""
        free = self.phase is Moment.TURN and self.saved.day is None and not self.game.picked
        return free and self.game.current in self.game.people and bool(plot_offers(self.game))

    @property
    def backdrop(self) -> str:
        """Of the story on the screen. At the end of the game, the last one's stays."""
        game, phase = self.game, self.phase
        if phase is Moment.TITLE:
            return "plain"
        return scenery_in(game, max(self.saved.told - (phase is Moment.OVER), 0))

    @property
    def table(self) -> Tabletop:
        game, phase, people, secret = self.game, self.phase, self.game.people, self.secret_hands
        holder = people[0] if self.alone else game.current
        seat = holder if phase is Moment.TURN and holder in people else None
        shared = len(people) > 1 and not secret
        view = _view_of(
            game, seat, self.seen if self.undo and seat is not None and not self.alone else None, shared
        )
        face_down = 0 if seat is None else view.hand_sizes[seat] - len(view.hand)
        number = len(game.finished) - 1 if game.applauding else self.saved.told
        return Tabletop(
            view,
            phase,
            self.pick,
            face_down,
            number,
            secret,
            is_first_try(self.id, self.saved),
            par_of(self.saved),
        )


def held_id(card: st.Card) -> str:
    return f"held-{card.id}"


def laid_id(card: st.Card) -> str:
    return f"laid-{card.id}"


def seat_id(seat: int) -> str:
    return f"seat-{seat}"
