"""Today's deal, which is the same for everybody, and a player's record of them.

A day is a calendar date where the player is, counted from 1970-01-01.
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from storytable import arguments
from storytable.documents import Data, Field, Format
from storytable.storytime.cards.deck import builtin_deck
from storytable.storytime.play.game import Game, IllegalMove, Player
from storytable.storytime.play.rules import check_game
from storytable.storytime.solo.ladder import LADDER, Opponent, deck_in_turn, ladder_game

LAST_DAY = 2_932_896  # 9999-12-31
DAYS_FORGIVEN = 1
_RUNGS = (0, 1, 1, 2, 2, 3, 0)  # from Monday
_FIRST_SEED = 20_000_000
_DATE = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})")


def _month_lengths(year: int) -> tuple[int, ...]:
    return 31, _new_year(year + 1) - _new_year(year) - 337, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31


def _new_year(year: int) -> int:
    return 365 * (year - 1970) + (year - 1969) // 4 - (year - 1901) // 100 + (year - 1601) // 400


def day_of(date: str) -> int:
    """
    >>> day_of("1970-01-02"), date_of(day_of("2028-02-29") + 1)
    (1, '2028-03-01')
    """
    found = _DATE.fullmatch(arguments.text(date, "The date").strip())
    year, month, day = map(int, found.groups()) if found else (0, 0, 0)
    lengths = _month_lengths(year)
    if not (year >= 1970 and 1 <= month <= len(lengths) and 1 <= day <= lengths[month - 1]):
        wrong = arguments.described(date)
        raise arguments.BadArgument(
            f"The date must be a real one since 1970, such as 2027-01-31, not {wrong}."
        )
    return _new_year(year) + sum(lengths[: month - 1]) + day - 1


def date_of(day: int) -> str:
    day = _checked_day(day)
    year = 1970 + day // 365
    while _new_year(year) > day:
        year -= 1
    month, rest, lengths = 0, day - _new_year(year), _month_lengths(year)
    while rest >= lengths[month]:
        month, rest = month + 1, rest - lengths[month]
    return f"{year}-{month + 1:02}-{rest + 1:02}"


def _checked_day(day: int) -> int:
    return arguments.whole_number(day, "The day", 0, LAST_DAY)


class DailyDeal(NamedTuple):
    day: int
    deck_key: str
    rung: int
    seed: int

    @property
    def opponent(self) -> Opponent:
        return LADDER[self.rung]

    def game(self, player: str | Player) -> Game:
        return ladder_game(player, self.rung, builtin_deck(self.deck_key), self.seed)


def daily_deal(day: int) -> DailyDeal:
    """The decks take turns, and the opponent gets harder from Sunday to Saturday."""
    day = _checked_day(day)
    weekday = (day + 3) % 7  # Day 0 was a Thursday.
    return DailyDeal(day, deck_in_turn(day), _RUNGS[weekday], _FIRST_SEED + day)


class Verdict(StrEnum):
    WON = "won"
    TIED = "tied"
    LOST = "lost"


class DailyResult(NamedTuple):
    """Nothing here spoils a card. `stories` says of each whether the player finished it."""

    day: int
    verdict: Verdict
    score: int
    against: int
    stories: tuple[bool, ...]


def daily_result(day: int, game: Game) -> DailyResult:
    check_game(game)
    if not game.over:
        raise IllegalMove("The game is not over yet.")
    verdict = (
        Verdict.LOST if 0 not in game.winners else Verdict.WON if len(game.winners) == 1 else Verdict.TIED
    )
    mine, *others = game.scores
    stories = tuple([told.finisher == 0 for told in game.finished])
    return DailyResult(_checked_day(day), verdict, mine, max(others), stories)


@dataclass(frozen=True)
class DailyRecord:
    """First tries, oldest first. A streak counts days played, and outlives a single day missed."""

    results: tuple[DailyResult, ...] = ()
    begun: frozenset[int] = frozenset()  # days whose first try has no result yet

    def tried(self, day: int) -> bool:
        return day in self.begun or self.on(day) is not None

    def with_begun(self, day: int) -> "DailyRecord":
        return self.joined(DailyRecord(begun=frozenset([_checked_day(day)])))

    def on(self, day: int) -> DailyResult | None:
        return next((result for result in reversed(self.results) if result.day == day), None)

    def with_result(self, result: DailyResult) -> "DailyRecord":
        """A day that has a result keeps it."""
        written = _write_result(arguments.instance(result, DailyResult, "The result"))
        checked = _read_result(Field(written))
        return self.joined(DailyRecord((checked,)))

    def joined(self, other: "DailyRecord") -> "DailyRecord":
        """With the days that only the other has, as when a backup is restored."""
        theirs = arguments.instance(other, DailyRecord, "The other record").results
        by_day = {result.day: result for result in (*theirs, *self.results)}
        begun = (self.begun | other.begun).difference(by_day)
        return DailyRecord(tuple([by_day[day] for day in sorted(by_day)]), begun)

    @property
    def played(self) -> int:
        return len(self.results)

    @property
    def won(self) -> int:
        return sum(result.verdict is Verdict.WON for result in self.results)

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

    def _last_day_by(self, today: int) -> int | None:
        # A result can lie ahead, after a journey west or a clock set wrong.
        today = _checked_day(today)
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
    )


def _write_result(result: DailyResult) -> Data:
    data = result._asdict()
    return {"date": date_of(data.pop("day")), **data}


def _read_record(saved: Field) -> DailyRecord:
    begun = saved.get("begun", ()).each(lambda date: day_of(date.text()))
    return DailyRecord().joined(DailyRecord(saved["results"].each(_read_result), frozenset(begun)))


def _write_record(record: DailyRecord) -> Data:
    data: Data = {"results": [_write_result(result) for result in record.results]}
    return data | {"begun": [date_of(day) for day in sorted(record.begun)]} if record.begun else data


DAILY_RECORD: Format[DailyRecord] = Format(
    "storytable/daily", "record of daily deals", 1, _read_record, _write_record
)
