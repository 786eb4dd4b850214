"""Decks of prompts and answers: JSON Against Humanity, Many Decks, Cardcast and CrCast."""

import re
from collections.abc import Sequence

from storytable.documents import Data, to_json
from storytable.language import tr, trn
from storytable.storytime.cards.card import Kind
from storytable.storytime.cards.deck import MAX_CARDS, MAX_NAME
from storytable.words import tidy
from storytable_web.storytime.deckfiles.collector import Collector, Found, Location
from storytable_web.storytime.deckfiles.decisions import Decisions
from storytable_web.storytime.deckfiles.markup import as_card_text, plain
from storytable_web.storytime.deckfiles.preview import BadFile, Pack, Preview, excerpt

MAX_IN_PACKS = 100_000
MAX_PACKS = 2_000

_KEYS = {
    Kind.BRIDGE: ("black", "blacks", "calls", "blackCards"),
    Kind.FILLER: ("white", "whites", "responses", "whiteCards"),
}
_NOUNS = {Kind.BRIDGE: "prompt", Kind.FILLER: "answer"}
_GAP = "[blank]"  # unlike underscores, two of these that touch stay two
_HOW = tr(
    "Prompts become Bridges. Answers become Fillers, with no final full stop and a small “a”, “an” or “the”."
)

Entries = dict[Kind, list[object]]


def read_prompts(data: object, decisions: Decisions) -> Preview | None:
    if isinstance(data, dict) and _is_pack(data.get("deck")):
        data = data["deck"]
    if isinstance(data, dict) and _is_pack(data):
        name, shared = _name(data), _entries(data)
        packs = _indexed(shared, _packs_in(data.get("packs")))
    else:
        name = ""
        listed = _packs_in(data.get("packs", data) if isinstance(data, dict) else data)
        packs = [(title, _entries(pack)) for title, pack in listed]
    if not packs:
        return None
    size = sum(len(cards) for _, entries in packs for cards in entries.values())
    most = MAX_CARDS if len(packs) == 1 else MAX_IN_PACKS
    if size > most:
        raise BadFile(tr("The file has {cards} cards, and the limit is {most}.", cards=size, most=most))
    if len(packs) == 1:
        title, entries = packs[0]
        return Preview(
            name or title,
            " ".join([tr("A deck of prompts and answers."), _HOW]),
            (_read(title, entries, Collector(decisions)),),
            prompts=True,
        )
    read = tuple(
        [
            _read(
                title,
                entries,
                Collector(decisions, excerpt(title), tr("Pack “{name}”", name=excerpt(title)), MAX_IN_PACKS),
            )
            for title, entries in packs
        ]
    )
    what = trn("{n} pack of prompts and answers.", "{n} packs of prompts and answers.", len(read))
    return Preview(name, f"{what} {_HOW}", read, prompts=True)


def _is_pack(data: object) -> bool:
    return isinstance(data, dict) and any(key in data for keys in _KEYS.values() for key in keys)


def _name(pack: Data) -> str:
    name = pack.get("name")
    return tidy(plain(name[:1000])) if isinstance(name, str) else ""


def _entries(pack: Data) -> Entries:
    entries: Entries = {kind: [] for kind in _KEYS}
    for kind, keys in _KEYS.items():
        for key in keys:
            if not isinstance(found := pack.get(key) or [], list):
                raise BadFile(tr("In this file, “{key}” should be a list of cards.", key=key))
            entries[kind] += found
    return entries


def _packs_in(data: object) -> list[tuple[str, Data]]:
    """Packs come in a list, or in an object by short names."""
    if not isinstance(data, dict | list):
        return []
    if len(data) > MAX_PACKS:
        raise BadFile(tr("The file lists more than the limit of {most} packs.", most=MAX_PACKS))
    named = (
        data.items()
        if isinstance(data, dict)
        else [(tr("Pack {number}", number=str(n)), each) for n, each in enumerate(data, 1)]
    )
    return [(_name(pack) or tidy(key), pack) for key, pack in named if _is_pack(pack)]


def _indexed(shared: Entries, listed: Sequence[tuple[str, Data]]) -> list[tuple[str, Entries]]:
    """In the compact form, a pack holds positions in the file's two lists."""
    packs = []
    spare = {kind: dict(enumerate(cards)) for kind, cards in shared.items()} if listed else {}
    for name, pack in listed:
        entries = _entries(pack)
        for kind, cards in entries.items():
            if len(cards) > MAX_IN_PACKS:
                raise BadFile(tr("The file has more than the limit of {most} cards.", most=MAX_IN_PACKS))
            for at, index in enumerate(cards):
                if type(index) is int and 0 <= index < len(shared[kind]):
                    cards[at] = shared[kind][index]
                    spare[kind].pop(index, None)
                elif not isinstance(index, dict):
                    cards[at] = _Missing(index)
        packs.append((name, entries))
    if any(spare.values()):
        packs.append((tr("Cards in no pack"), {kind: list(cards.values()) for kind, cards in spare.items()}))
    return packs or [("", shared)]


class _Missing(str):
    """A position that is in neither of the file's lists."""


def _read(name: str, entries: Entries, collector: Collector) -> Pack:
    for kind, cards in entries.items():
        for number, entry in enumerate(cards, start=1):
            place = Location(_NOUNS[kind], number)
            if isinstance(entry, _Missing):
                collector.leave_out(place, entry, tr("The pack points to a card that is not in the file."))
            elif (text := _text(entry, kind)) is None:
                collector.leave_out(place, to_json(entry), tr("The card has no text."))
            else:
                collector.add(place, Found(kind, as_card_text(text, kind)), exact=True)
    return collector.pack(excerpt(name, MAX_NAME))


def _text(entry: object, kind: Kind) -> str | None:
    match entry:
        case {"text": str(text), "pick": int(pick)} if len(re.findall("_+", text)) == pick:
            return re.sub("_+", _GAP, text)
        case str(text) | {"text": str(text)}:
            return text
        case {"text": list(pieces)} if all(isinstance(piece, str) for piece in pieces):
            return (_GAP if kind is Kind.BRIDGE else " ").join(pieces)
        case list(lines) if all(isinstance(line, list) for line in lines):
            parts = [_part(part) for line in lines for part in (*line, " ")]
            return None if None in parts else "".join(filter(None, parts))
    return None


def _part(part: object) -> str | None:
    match part:
        case str(text) | {"text": str(text)}:
            return text
        case dict() if part.get("text") is None:
            return _GAP
    return None
