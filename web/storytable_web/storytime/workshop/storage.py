"""Half-written cards. They are kept apart from their deck, so that a key press never rewrites 5,000 cards."""

from typing import NamedTuple

from storytable.documents import Data, Field, Format, unchanged
from storytable.language import tr
from storytable.storytime import Card, Inflection, Kind, TitleCard, as_typed
from storytable.storytime.cards.deck import card_as_object
from storytable_web.kit.storage.save_types import Label, SaveType
from storytable_web.storytime.storage import DECKS


class Change(NamedTuple):
    """Card number `at` said `was` when its editing began, and says `now` so far."""

    at: int
    was: Card
    now: Card

    @property
    def untouched(self) -> bool:
        return self.now._replace(text=as_typed(self.now.text)) == self.was._replace(
            text=as_typed(self.was.text)
        )


class PlotChange(NamedTuple):
    """The plot that `was` so titled, or without that a new one, has this title card so far."""

    was: str = ""
    now: TitleCard = TitleCard()


class Draft(NamedTuple):
    """Texts are as typed: they may be empty, or past a limit. A draft has the id of its deck."""

    new: Card = Card(Kind.FILLER, "")
    change: Change | None = None
    plot: PlotChange | None = None

    @property
    def begun(self) -> bool:
        return bool(self.change or self.plot or self.new.text or self.new.short or self.new.picture)


def _read_card(saved: Field) -> Card:
    short, picture = saved.get("short", "").text(), saved.get("picture", "").text()
    forms = saved.get("forms", {}).members()
    return Card(
        saved["kind"].choice(Kind),
        saved["text"].text(),
        short=short,
        picture=picture,
        plot=saved.get("plot", "").text(),
        forms=tuple([Inflection(form, *each.each(Field.text, most=2)) for form, each in forms.items()]),
    )


def _read_change(saved: Field) -> Change:
    return Change(saved["at"].integer(0), _read_card(saved["was"]), _read_card(saved["now"]))


def _read_plot(saved: Field) -> PlotChange:
    return PlotChange(saved["was"].text(), TitleCard(*[saved[key].text() for key in TitleCard._fields]))


def _read(saved: Field) -> Draft:
    plot = saved.get("plot", None).maybe(_read_plot)
    return Draft(_read_card(saved["new"]), saved["change"].maybe(_read_change), plot)


def _write(draft: Draft) -> Data:
    new, change, plot = draft
    return {
        "new": card_as_object(new),
        "change": change
        and {"at": change.at, "was": card_as_object(change.was), "now": card_as_object(change.now)},
        "plot": plot and {"was": plot.was, **plot.now._asdict()},
    }


def _label(draft: Draft) -> Label:
    card = draft.change.now if draft.change else draft.new
    return Label(("card-draft",), (draft.plot.now.title if draft.plot else card.text,), done=True)


_FORMAT = Format(
    "storytable/card-draft", tr("Half-written card"), 3, _read, _write, {1: unchanged, 2: unchanged}
)
DRAFTS = SaveType("card-draft", _FORMAT, _label)
SAVE_TYPES = (DRAFTS,)


def with_drafts(*keys: str) -> tuple[str, ...]:
    """Saves that are to be deleted, and the half-written card of each deck among them."""
    places = [key.partition(":") for key in keys]
    return (*keys, *[DRAFTS.key(id) for save_type, _, id in places if save_type == DECKS.name])
