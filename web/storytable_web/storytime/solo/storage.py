"""How far up the ladder this device is, and its record of daily deals."""

from typing import NamedTuple

from storytable import storytime as st
from storytable.documents import Field, Format
from storytable.language import tr
from storytable.storytime.solo.daily import DAILY_RECORD
from storytable_web.kit.storage.save_types import DEVICE, Label, SaveType
from storytable_web.kit.storage.store import Store
from storytable_web.storytime.storage import SavedGame

TOP = len(st.LADDER) - 1


class Progress(NamedTuple):
    beaten: int = 0  # how many opponents, from the bottom
    dealt: int = 0  # how many games, which says whose turn it is among the decks

    @property
    def rung(self) -> int:
        """The highest that is open."""
        return min(self.beaten, TOP)

    def joined(self, other: "Progress") -> "Progress":
        return Progress(max(self.beaten, other.beaten), max(self.dealt, other.dealt))


def _read_progress(saved: Field) -> Progress:
    return Progress(saved["beaten"].integer(0, len(st.LADDER)), saved["dealt"].integer(0))


PROGRESS = SaveType(
    "ladder",
    Format("storytable/ladder", tr("Place on the ladder"), 1, _read_progress, Progress._asdict),
    lambda progress: Label(("ladder",), (("beaten", progress.beaten, len(st.LADDER)),)),
    join=Progress.joined,
    single=True,
)
RECORD = SaveType(
    "daily",
    DAILY_RECORD,
    lambda record: Label(("daily",), (("days", record.played),)),
    join=st.DailyRecord.joined,
    single=True,
)
SAVE_TYPES = (PROGRESS, RECORD)


def progress_in(store: Store) -> Progress:
    return store.readable(PROGRESS, DEVICE) or Progress()


def record_in(store: Store) -> st.DailyRecord:
    return store.readable(RECORD, DEVICE) or st.DailyRecord()


def first_try_id(day: int) -> str:
    """The id of the one game of a day that counts, which is the same in every tab."""
    return f"daily-{st.date_of(day)}"


def par_of(saved: SavedGame) -> int | None:
    return None if saved.day is None else st.daily_deal(saved.day).par_for(saved.game)


def is_first_try(id: str, saved: SavedGame) -> bool:
    return saved.day is not None and id == first_try_id(saved.day)
