"""Half-written cards. They are kept apart from their deck, so that a key press never rewrites 5,000 cards."""

from typing import NamedTuple

from storytable.documents import Data, Field, Format
from storytable.storytime import Card, Kind
from storytable_web.kit.shelf import Label, Shelf


class Change(NamedTuple):
    """Card number `at` said `was` when its editing began, and says `now` so far."""

    at: int
    was: Card
    now: Card


class Draft(NamedTuple):
    """Texts are as typed: they may be empty, or past a limit. A draft has the id of its deck."""

    new: Card = Card(Kind.FILLER, "")
    change: Change | None = None


def _read_card(saved: Field) -> Card:
    return Card(saved["kind"].choice(Kind), saved["text"].text())


def _read_change(saved: Field) -> Change:
    return Change(saved["at"].integer(0), _read_card(saved["was"]), _read_card(saved["now"]))


def _read(saved: Field) -> Draft:
    return Draft(_read_card(saved["new"]), saved["change"].maybe(_read_change))


def _write_card(card: Card) -> Data:
    return {"kind": card.kind, "text": card.text}


def _write(draft: Draft) -> Data:
    new, change = draft
    return {
        "new": _write_card(new),
        "change": change
        and {"at": change.at, "was": _write_card(change.was), "now": _write_card(change.now)},
    }


def _label(draft: Draft) -> Label:
    card = draft.change.now if draft.change else draft.new
    return Label("Half-written card", card.text, done=True)


DRAFTS = Shelf("card-draft", Format("storytable/card-draft", "half-written card", 1, _read, _write), _label)
SHELVES = (DRAFTS,)
