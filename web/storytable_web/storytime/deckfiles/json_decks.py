"""Our own deck file, read card by card so that one bad card does not cost the rest."""

from storytable import StorytableError
from storytable.documents import Data, Field, to_json
from storytable.language import tr
from storytable.pictures import is_picture
from storytable.storytime.cards.card import MAX_LETTERS, read_forms
from storytable.storytime.cards.deck import DECK, MAX_CARDS
from storytable.storytime.cards.marks import BLANK
from storytable_web.storytime.deckfiles.collector import Collector, Found, Location
from storytable_web.storytime.deckfiles.decisions import Decisions
from storytable_web.storytime.deckfiles.preview import BadFile, Preview

_WITH_PLOTS = 3  # the first version that has them, and forms


def is_ours(data: object) -> bool:
    """A file typed from memory may lack the envelope, or be only the list of cards."""
    if isinstance(data, dict):
        return "format" in data or isinstance(data.get("cards"), list)
    return isinstance(data, list) and any(isinstance(entry, dict) and "kind" in entry for entry in data[:9])


def read_ours(data: object, decisions: Decisions) -> Preview:
    document: Data = data if isinstance(data, dict) else {"cards": data}
    if "format" not in document:
        document = {"format": DECK.name, "version": DECK.version, **document}
    entries = document.get("cards")
    if not isinstance(entries, list):
        entries = []
        DECK.open(document)
    spares = document.get("spares")
    empty = DECK.open({**document, "cards": [], "spares": [] if isinstance(spares, list) else spares or []})
    if len(entries) > MAX_CARDS:
        raise BadFile(
            tr("The deck has {cards} cards, and the limit is {most}.", cards=len(entries), most=MAX_CARDS)
        )
    collector = Collector(decisions)
    collector.title_cards, version = {each.title: each for each in empty.title_cards}, document["version"]
    for number, entry in enumerate(entries, start=1):
        _read_card(entry, Location("card", number), collector, version)
    for number, entry in enumerate(spares if spares and version >= _WITH_PLOTS else (), start=1):
        _read_card(entry, Location("spare", number), collector, version, spare=True)
    return Preview(
        empty.name if document.get("name") else "",
        tr("A Storytable deck."),
        (collector.pack(),),
        language=empty.language,
        cover=empty.cover,
    )


def _read_card(
    entry: object, place: Location, collector: Collector, version: int, spare: bool = False
) -> None:
    if not isinstance(entry, dict) or not isinstance(entry.get("text"), str):
        problem = tr("A card needs a “kind” and a “text”, both in quotes.")
        collector.add(place, Found(None, to_json(entry), problem=problem))
        return
    word, short, picture = [_words(entry, key) for key in ("kind", "short", "picture")]
    if version == 1:  # It ignored these members, so a file may have used them for something else.
        short = short if len(short) <= MAX_LETTERS and BLANK not in short else ""
        picture = picture if is_picture(picture) else ""
    plot = _words(entry, "plot") if version >= _WITH_PLOTS else ""
    found = Found(None, entry["text"], 1, short, picture, plot=plot, spare=spare)
    try:
        found = found._replace(forms=read_forms(Field(entry)) if version >= _WITH_PLOTS else ())
    except StorytableError as error:
        reason = " ".join([str(error), tr("The card is kept without its forms.")])
        collector.remark(place, to_json(entry["forms"]), reason)
    if word.strip():
        collector.add_named(place, word, found, exact=True)
    else:
        collector.add_kindless(place, found)


def _words(entry: Data, key: str) -> str:
    value = entry.get(key)
    return value if isinstance(value, str) else ""
