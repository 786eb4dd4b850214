"""Half-written cards. They are kept apart from their deck, so that a key press never rewrites 5,000 cards."""

from typing import NamedTuple

from storytable.documents import Data, Field, Format, unchanged
from storytable.storytime import STAR, Card, Kind
from storytable_web.kit.storage.save_types import Label, SaveType
from storytable_web.storytime.storage import DECKS

TYPED_STAR = "[star]"


def as_typed(text: str) -> str:
    """A card's text for a field, with the star as people type it."""
    return text.replace(STAR, TYPED_STAR)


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


class Draft(NamedTuple):
    """Texts are as typed: they may be empty, or past a limit. A draft has the id of its deck."""

    new: Card = Card(Kind.FILLER, "")
    change: Change | None = None

    @property
    def begun(self) -> bool:
        return bool(self.change or self.new.text or self.new.short or self.new.picture)


def _read_card(saved: Field) -> Card:
    short, picture = saved.get("short", "").text(), saved.get("picture", "").text()
    return Card(saved["kind"].choice(Kind), saved["text"].text(), short=short, picture=picture)


def _read_change(saved: Field) -> Change:
    return Change(saved["at"].integer(0), _read_card(saved["was"]), _read_card(saved["now"]))


def _read(saved: Field) -> Draft:
    return Draft(_read_card(saved["new"]), saved["change"].maybe(_read_change))


def _write_card(card: Card) -> Data:
    optional = {"short": card.short, "picture": card.picture}
    return {"kind": card.kind, "text": card.text, **{key: text for key, text in optional.items() if text}}


def _write(draft: Draft) -> Data:
    new, change = draft
    return {
        "new": _write_card(new),
        "change": change
        and {"at": change.at, "was": _write_card(change.was), "now": _write_card(change.now)},
    }


def _version_needed(draft: Draft) -> int:
    cards = [draft.new, draft.change.was, draft.change.now] if draft.change else [draft.new]
    return 2 if any(card.short or card.picture for card in cards) else 1


def _label(draft: Draft) -> Label:
    card = draft.change.now if draft.change else draft.new
    return Label("Half-written card", card.text, done=True)


_FORMAT = Format(
    "storytable/card-draft", "half-written card", 2, _read, _write, {1: unchanged}, _version_needed
)
DRAFTS = SaveType("card-draft", _FORMAT, _label)
SAVE_TYPES = (DRAFTS,)


def with_drafts(*keys: str) -> tuple[str, ...]:
    """Saves that are to be deleted, and the half-written card of each deck among them."""
    places = [key.partition(":") for key in keys]
    return (*keys, *[DRAFTS.key(id) for save_type, _, id in places if save_type == DECKS.name])
