"""Today's deal, which is the same for everybody, and a player's record of them.

A day is a calendar date where the player is, counted from 1970-01-01.
"""

import datetime
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Annotated, NamedTuple

from storytable.arguments import BadArgument, Limit, checked, described
from storytable.documents import Data, Field, Format, unchanged
from storytable.language import tr
from storytable.storytime.cards.builtin import builtin_keys
from storytable.storytime.cards.deck import builtin_deck
from storytable.storytime.cards.languages import ENGLISH
from storytable.storytime.cards.plot import Heard, TitleCard
from storytable.storytime.play.card_swap import without_hidden
from storytable.storytime.play.dealing import new_game
from storytable.storytime.play.game import Game, IllegalMove, Player
from storytable.storytime.solo.ladder import LADDER, LADDER_RULES, Opponent, deck_in_turn
from storytable.storytime.solo.par import ParStep, VettedDeal, steps_along, vetted_deals

LAST_DAY = 2_932_896  # 9999-12-31
DAYS_FORGIVEN = 1
_RUNGS = (0, 1, 1, 2, 2, 3, 0)  # from Monday
_FIRST_DAY = datetime.date(1970, 1, 1)

Day = Annotated[int, Limit(0, LAST_DAY)]


@checked
def day_of(date: str) -> int:
    """
    >>> day_of("1970-01-02"), date_of(day_of("2028-02-29") + 1)
    (1, '2028-03-01')
    """
    with suppress(ValueError):
        day = (datetime.date.fromisoformat(date.strip()) - _FIRST_DAY).days
        if day >= 0 and date_of(day) == date.strip():
            return day
    raise BadArgument(
        tr("The date must be a real one since 1970, such as 2027-01-31, not {date}.", date=described(date))
    )


@checked
def date_of(day: Day) -> str:
    return (_FIRST_DAY + datetime.timedelta(day)).isoformat()


class DailyDeal(NamedTuple):
    day: int
    deck_key: str
    rung: int
    seed: int

    @property
    def opponent(self) -> Opponent:
        return LADDER[self.rung]

    @property
    def par(self) -> int:
        """A score that good play reaches, and casual play seldom does."""
        return _vetted(self.day).par

    @property
    def plot(self) -> TitleCard:
        """The plot of the day, in which the first story is told."""
        return self._plots[0]

    @property
    def _plots(self) -> tuple[TitleCard, ...]:
        deck = builtin_deck(self.deck_key)
        plots = deck.title_cards
        first = self.day // len(builtin_keys(deck.language)) % len(plots)
        return plots[first:] + plots[:first]

    def game(self, player: str | Player, hidden: Collection[str] = ()) -> Game:
        """Cards with `hidden` texts get other words, which leaves the par as it is."""
        deck = without_hidden(builtin_deck(self.deck_key), hidden, self.seed)
        in_turn = Heard(tuple([plot.title for plot in self._plots]))  # The longest untold comes first.
        game = new_game([player, self.opponent.player], deck, LADDER_RULES, self.seed, in_turn)
        return replace(game, picking=False)

    def way_to_par(self, player: str | Player, hidden: Collection[str] = ()) -> tuple[ParStep, ...]:
        """A whole game that reaches par, with a step for each of the player's moves."""
        return steps_along(self.game(player, hidden), _vetted(self.day).way)

    def par_for(self, game: Game) -> int | None:
        """None for another deal, such as the one that this day had before there were pars."""
        return self.par if game.seed == self.seed else None


def _vetted(day: int) -> VettedDeal:
    deals = vetted_deals()
    return deals[day % len(deals)]


def rung_on(day: int) -> int:
    return _RUNGS[(day + 3) % 7]  # Day 0 was a Thursday.


@checked
def daily_deal(day: Day, language: str = ENGLISH) -> DailyDeal:
    """The decks and their plots take turns, and the opponent gets harder from Sunday to Saturday.

    The language changes only the cards' words.
    """
    return DailyDeal(day, deck_in_turn(day, language), rung_on(day), _vetted(day).seed)


class Verdict(StrEnum):
    WON = "won"
    TIED = "tied"
    LOST = "lost"


class DailyResult(NamedTuple):
    """Nothing here spoils a card. `stories` says of each whether the player finished it."""

    day: Day
    verdict: Verdict
    score: Annotated[int, Limit()]
    against: Annotated[int, Limit()]
    stories: tuple[bool, ...]
    par: Annotated[int, Limit(1)] | None = None  # None from before there were pars

    @property
    def made_par(self) -> bool:
        return self.par is not None and self.score >= self.par


@checked
def daily_result(day: Day, game: Game) -> DailyResult:
    if not game.over:
        raise IllegalMove("The game is not over yet.")
    verdict = (
        Verdict.LOST if 0 not in game.winners else Verdict.WON if len(game.winners) == 1 else Verdict.TIED
    )
    mine, *others = game.scores
    stories = tuple([told.finisher == 0 for told in game.finished])
    return DailyResult(day, verdict, mine, max(others), stories, daily_deal(day).par_for(game))


@dataclass(frozen=True)
class DailyRecord:
    """First tries, oldest first. A streak counts days played, and outlives a single day missed."""

    results: tuple[DailyResult, ...] = ()
    begun: frozenset[int] = frozenset()  # days whose first try has no result yet

    def tried(self, day: int) -> bool:
        return day in self.begun or self.on(day) is not None

    @checked
    def with_begun(self, day: Day) -> "DailyRecord":
        return self.joined(DailyRecord(begun=frozenset([day])))

    def on(self, day: int) -> DailyResult | None:
        return next((result for result in reversed(self.results) if result.day == day), None)

    @checked
    def with_result(self, result: DailyResult) -> "DailyRecord":
        """A day that has a result keeps it."""
        return self.joined(DailyRecord((result,)))

    def joined(self, other: "DailyRecord") -> "DailyRecord":
        """With the days that only the other has, as when a backup is restored."""
        by_day = {result.day: result for result in (*other.results, *self.results)}
        begun = (self.begun | other.begun).difference(by_day)
        return DailyRecord(tuple([by_day[day] for day in sorted(by_day)]), begun)

    @property
    def played(self) -> int:
        return len(self.results)

    @property
    def won(self) -> int:
        return sum(result.verdict is Verdict.WON for result in self.results)

    @property
    def pars_made(self) -> int:
        return sum(result.made_par for result in self.results)

    @property
    def best_score(self) -> int:
        return max([result.score for result in self.results], default=0)

    @property
    def best_streak(self) -> int:
        return max(self._streaks.values(), default=0)

    def streak(self, today: int) -> int:
        """Today counts once it has been played, and is not missed until it is over."""
        last = self._last_day_by(today)
        return 0 if last is None or self.days_missed(today) > DAYS_FORGIVEN else self._streaks[last]

    def days_missed(self, today: int) -> int:
        """Between the last day played and today."""
        last = self._last_day_by(today)
        return 0 if last is None else max(today - last - 1, 0)

    @checked
    def _last_day_by(self, today: Day) -> int | None:
        # A result can lie ahead, after a journey west or a clock set wrong.
        return max([day for day in self._streaks if day <= today], default=None)

    @cached_property
    def _streaks(self) -> dict[int, int]:
        """By each day played, the streak as it then stood."""
        streaks, streak, last = {}, 0, 0
        for result in self.results:
            streak = streak + 1 if result.day - last - 1 <= DAYS_FORGIVEN else 1
            streaks[result.day], last = streak, result.day
        return streaks


def _read_result(entry: Field) -> DailyResult:
    return DailyResult(
        day_of(entry["date"].text()),
        entry["verdict"].choice(Verdict),
        entry["score"].integer(),
        entry["against"].integer(),
        entry["stories"].each(Field.flag),
        entry.get("par", None).maybe(lambda par: par.integer(1)),
    )


def _write_result(result: DailyResult) -> Data:
    data = result._asdict()
    return {"date": date_of(data.pop("day")), **data}


def _read_record(saved: Field) -> DailyRecord:
    begun = saved.get("begun", ()).each(lambda date: day_of(date.text()))
    return DailyRecord().joined(DailyRecord(saved["results"].each(_read_result), frozenset(begun)))


def _write_record(record: DailyRecord) -> Data:
    results = [_write_result(result) for result in record.results]
    return {"results": results, "begun": [date_of(day) for day in sorted(record.begun)]}


DAILY_RECORD: Format[DailyRecord] = Format(
    "storytable/daily", tr("Record of daily deals"), 2, _read_record, _write_record, {1: unchanged}
)
