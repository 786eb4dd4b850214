"""Our own deck file, read card by card so that one bad card does not cost the rest."""

from storytable.documents import Data, to_json
from storytable.storytime.deck import DECK, MAX_CARDS
from storytable_web.deckfiles.labels import KIND_NAMES, kind_of, unknown_kind
from storytable_web.deckfiles.preview import BadFile, Preview, Tray


def is_ours(data: object) -> bool:
    """A file typed from memory may lack the envelope, or be only the list of cards."""
    if isinstance(data, dict):
        return "format" in data or isinstance(data.get("cards"), list)
    return isinstance(data, list) and any(isinstance(entry, dict) and "kind" in entry for entry in data[:9])


def read_ours(data: object) -> Preview:
    document: Data = data if isinstance(data, dict) else {"cards": data}
    if "format" not in document:
        document = {"format": DECK.name, "version": DECK.version, **document}
    entries = document.get("cards")
    if not isinstance(entries, list):
        entries = []
        DECK.open(document)
    name = DECK.open({**document, "cards": []}).name
    if len(entries) > MAX_CARDS:
        raise BadFile(f"The deck has {len(entries):,} cards, and the limit is {MAX_CARDS:,}.")
    tray = Tray()
    for number, entry in enumerate(entries, start=1):
        _read_card(entry, f"card {number}", tray)
    return Preview(name if document.get("name") else "", "A Storytable deck.", (tray.pack(),))


def _read_card(entry: object, place: str, tray: Tray) -> None:
    match entry:
        case {"kind": str(word), "text": str(text)}:
            if kind := kind_of(word):
                tray.add(place, kind, text)
            else:
                tray.leave_out(place, text, unknown_kind(word))
        case {"text": str(text)}:
            tray.leave_out(place, text, f"The card has no kind. Use {KIND_NAMES}.")
        case _:
            tray.leave_out(place, to_json(entry), "A card needs a “kind” and a “text”, both in quotes.")
